/* One-bit screens, by rows or by pages, through Bayer's 2 x 2 matrix.
 *
 * The matrix is fixed to the screen, and a pixel that is black in one grey is black in all darker
 * ones. So a pixel flips only when the grey under it crosses its own threshold.
 */
#include "kernels.h"

enum { PAGE_ROWS = 8 };

/* A strip that has been drawn, and where it goes. */
typedef struct {
    const slat_tiny_renderer *renderer;
    uint16_t used;   /* Rows of pairs. */
    strip_row plain; /* Stands for all the others. */
    uint16_t width, stride;
    uint32_t invert;
} drawn_strip;

/* Word n gets, in the low bit of each byte, whether that pixel of the strip's word n is black. */
static inline void dither_row(const drawn_strip *strip, uint16_t y, uint32_t black[8])
{
    const slat_tiny_renderer *renderer = strip->renderer;
    const uint16_t horizon = renderer->height - renderer->pairs;
    const uint16_t pair = y >= horizon ? y - horizon : renderer->pairs - 1 - y;
    const uint32_t *words = (pair < strip->used ? &renderer->strip[pair] : &strip->plain)->words;
    const int half = y >= horizon ? 4 : 0;
    /* Even columns turn black at grey 1 in even rows, and at 3 in odd rows. Odd columns, at 2. */
    for (int n = 0; n < 8; n += 2) {
        const uint32_t light = words[n] >> half, dark = light >> 2;
        black[n] = (y & 1 ? dark & light : dark | light) & EACH_BYTE(1);
        black[n + 1] = words[n + 1] >> (half + 2) & EACH_BYTE(1);
    }
}

static void write_rows(const drawn_strip *strip, uint8_t *to)
{
    for (uint16_t y = 0; y < strip->renderer->height; y++) {
        uint32_t black[8];
        dither_row(strip, y, black);
        packed row = {0};
        for (int n = 0; n < 8; n++) row.word = row.word << 1 | black[n];
        row.word ^= strip->invert;
        uint8_t *bytes = to + multiply(y, strip->stride);
        for (uint16_t x = 0; x < strip->width; x += 8) *bytes++ = row.bytes[x / 8];
    }
}

static void write_pages(const drawn_strip *strip, uint8_t *to)
{
    for (uint16_t top = 0; top < strip->renderer->height; top += PAGE_ROWS) {
        strip_row page = {0};
        for (uint16_t y = top + PAGE_ROWS; y-- > top;) {
            uint32_t black[8];
            dither_row(strip, y, black);
            for (int n = 0; n < 8; n++) page.words[n] = page.words[n] << 1 | black[n];
        }
        uint8_t *bytes = to + multiply(top / PAGE_ROWS, strip->stride);
        for (uint16_t x = 0; x < strip->width; x++)
            bytes[x] = (uint8_t)(page.pairs[strip_index(x)] ^ strip->invert);
    }
}

slat_tiny_status slat_tiny_render_dithered(slat_tiny_renderer *renderer,
                                           const slat_tiny_world *world,
                                           const slat_tiny_bitmap *bitmap)
{
    if (!renderer || !world || !world->level || !bitmap || !bitmap->bytes)
        return SLAT_TINY_NULL_ARGUMENT;
    const uint16_t least = bitmap->paged ? renderer->width : (uint16_t)(renderer->width + 7) / 8;
    drawn_strip strip = {.renderer = renderer,
                         .stride = bitmap->stride ? bitmap->stride : least,
                         .invert = bitmap->one_is_white ? UINT32_MAX : 0};
    if (strip.stride < least || strip.stride > INT16_MAX) return SLAT_TINY_BAD_STRIDE;

    slat_tiny_cast_columns(renderer, world);
    slat_tiny_place_billboards(renderer, world);
    const uint8_t plain = plain_pair(world->level);
    slat_tiny_clear_rows(&strip.plain, 1, plain);
    for (uint16_t first = 0; first < renderer->width; first += STRIP_WIDTH) {
        strip.used = slat_tiny_draw_strip(renderer, first, plain);
        strip.width = strip_width(renderer, first);
        if (bitmap->paged)
            write_pages(&strip, bitmap->bytes + first);
        else
            write_rows(&strip, bitmap->bytes + first / 8);
    }
    return SLAT_TINY_OK;
}
