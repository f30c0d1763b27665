#include "caption.h"

#include "game/digest.h"
#include "ui/font.h"

enum { MARGIN = 4 };

static uint64_t hash_of(const char *text, int32_t first_line)
{
    uint64_t hash = (uint64_t)first_line + 1;
    for (; *text; text++) hash = digest(hash, (uint8_t)*text);
    return hash;
}

static void paint(caption *shown, const char *text, int32_t first_line, slat_colour *scratch)
{
    static const text_style STYLE = {.size = LINE_ROWS, .colour = 0xFFFFFFFF};
    const rect area = {MARGIN, 0, SCREEN_WIDTH - 2 * MARGIN, LINE_ROWS};
    const int32_t left = text_draw_wrapped(NULL, area, &STYLE, text) / LINE_ROWS - first_line;
    shown->has_more = left > CAPTION_LINES;
    const int32_t lines = shown->has_more ? CAPTION_LINES : left, rows = lines * LINE_ROWS;
    for (uint32_t i = 0; i < CAPTION_GREYS; i++) shown->greys[i] = 0xFF000000U | 0x111111U * i;
    shown->art = (slat_texture){.width = SCREEN_WIDTH,
                                .height = (uint16_t)rows,
                                .indices = shown->indices,
                                .palette = shown->greys};
    const canvas strip = canvas_of(scratch, SCREEN_WIDTH, LINE_ROWS, SCREEN_WIDTH);
    for (int32_t line = 0; line < lines; line++) {
        canvas_fill(&strip, strip.clip, 0xFF111111);
        text_draw_lines(&strip, area, &STYLE, text, first_line + line);
        for (int32_t y = 0; y < LINE_ROWS; y++)
            for (int32_t x = 0; x < SCREEN_WIDTH; x++)
                shown->indices[x * rows + line * LINE_ROWS + y] =
                    (uint8_t)scratch[y * SCREEN_WIDTH + x] / (256 / CAPTION_GREYS);
    }
}

slat_overlay caption_show(caption *shown, const char *text, int32_t first_line,
                          slat_colour *scratch)
{
    if (!text) return (slat_overlay){0};
    const uint64_t hash = hash_of(text, first_line);
    if (hash != shown->hash) paint(shown, text, first_line, scratch);
    shown->hash = hash;
    return (slat_overlay){
        .texture = &shown->art, .width = SCREEN_WIDTH, .height = (int16_t)shown->art.height};
}
