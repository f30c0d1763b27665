#include "io/wolf3d/pages.h"

#include <string.h>

enum { HEADER_BYTES = 6, SPAN_BYTES = 6 };
/* Sizes are stored in 16 bits, so those of larger things have wrapped. */
enum { SIZE_WRAP = 1 << 16 };

static const char CUT_SHORT[] = "the file is cut short";

static size_t page_offset(const wolf_pages *pages, size_t page)
{
    return wolf_u32(pages->file.data + HEADER_BYTES + 4 * page);
}

static size_t next_offset(const wolf_pages *pages, size_t page)
{
    while (++page < (size_t)pages->count) {
        if (page_offset(pages, page) != 0) return page_offset(pages, page);
    }
    return pages->file.size;
}

static size_t page_size(const wolf_pages *pages, size_t page)
{
    const size_t offset = page_offset(pages, page);
    if (offset == 0) return 0;
    const size_t size =
        wolf_u16(pages->file.data + HEADER_BYTES + 4 * (size_t)pages->count + 2 * page);
    if (size > 0 || page >= (size_t)pages->first_sprite) return size;
    const size_t next = next_offset(pages, page);
    return next > offset ? (next - offset) / SIZE_WRAP * SIZE_WRAP : 0;
}

int slat_wolf_wall_side(wolf_bytes page)
{
    for (int side = WOLF_USUAL_SIDE; side <= WOLF_MAX_SIDE; side *= 2) {
        if (page.size == (size_t)side * (size_t)side) return side;
    }
    return 0;
}

/* A span is twice its end row, a bias from row to byte that wraps, and twice its top row. Spans
 * do not overlap, so there are no more of them than rows. `column` may be NULL. */
static const char *read_column(wolf_bytes page, size_t at, size_t side, uint16_t *column)
{
    for (size_t spans = 0; spans <= side; spans++, at += SPAN_BYTES) {
        if (wolf_holds(page, at, 2) && wolf_u16(page.data + at) == 0) return NULL;
        if (!wolf_holds(page, at, SPAN_BYTES)) return "a column runs off the page";

        const size_t end = wolf_u16(page.data + at) / 2, top = wolf_u16(page.data + at + 4) / 2;
        const size_t from = (wolf_u16(page.data + at + 2) + top) % SIZE_WRAP;
        if (top > end || end > side) return "a column is taller than the set's sprites";
        if (!wolf_holds(page, from, end - top)) return "its pixels lie off the page";
        for (size_t row = top; column && row < end; row++)
            column[row] = page.data[from + row - top];
    }
    return "a column has more spans than rows";
}

static const char *read_columns(wolf_bytes page, size_t side, uint16_t *texels)
{
    if (page.size < 4) return "the page is too short";
    const size_t first = wolf_u16(page.data), last = wolf_u16(page.data + 2);
    for (size_t x = first; x <= last; x++) {
        const size_t entry = 4 + 2 * (x - first);
        if (x >= side) return "it is wider than the set's sprites";
        if (!wolf_holds(page, entry, 2)) return "the page is too short";
        const char *damage =
            read_column(page, wolf_u16(page.data + entry), side, texels ? texels + x * side : NULL);
        if (damage) return damage;
    }
    return NULL;
}

const char *slat_wolf_read_sprite(wolf_bytes page, int side, uint16_t *texels)
{
    for (int i = 0; i < side * side; i++) texels[i] = WOLF_HOLE;
    return read_columns(page, (size_t)side, texels);
}

/* Whether sprites need more than that side: most of them, or any if the walls have more too. One
 * alone is otherwise damage, and must not halve the rest. */
static bool sprites_outgrow(const wolf_pages *pages, int side)
{
    enum { MOST_TRIED = 1024 };
    int within = 0, beyond = 0;
    for (int i = pages->first_sprite;
         i < pages->first_sound && i < pages->first_sprite + MOST_TRIED; i++) {
        const wolf_bytes page = slat_wolf_page(pages, i);
        if (!read_columns(page, (size_t)side, NULL))
            within++;
        else if (!read_columns(page, WOLF_MAX_SIDE, NULL))
            beyond++;
    }
    return beyond > (slat_wolf_wall_side(slat_wolf_page(pages, 0)) > side ? 0 : within);
}

const char *slat_wolf_open_pages(wolf_bytes file, wolf_pages *pages)
{
    if (file.size < HEADER_BYTES) return CUT_SHORT;
    *pages = (wolf_pages){.file = file,
                          .count = wolf_u16(file.data),
                          .first_sprite = wolf_u16(file.data + 2),
                          .first_sound = wolf_u16(file.data + 4),
                          .sprite_side = WOLF_USUAL_SIDE};
    if (pages->count == 0 || pages->first_sprite > pages->first_sound ||
        pages->first_sound > pages->count) {
        return "it does not begin with a list of pages";
    }
    if (!wolf_holds(file, HEADER_BYTES, 6 * (size_t)pages->count)) return CUT_SHORT;
    for (size_t page = 0; page < (size_t)pages->count; page++) {
        const size_t size = page_size(pages, page);
        if (size > 0 && !wolf_holds(file, page_offset(pages, page), size)) return CUT_SHORT;
    }
    while (pages->sprite_side < WOLF_MAX_SIDE && sprites_outgrow(pages, pages->sprite_side))
        pages->sprite_side *= 2;
    return NULL;
}

wolf_bytes slat_wolf_page(const wolf_pages *pages, int page)
{
    const size_t size = page >= 0 && page < pages->count ? page_size(pages, (size_t)page) : 0;
    if (size == 0) return (wolf_bytes){0};
    return (wolf_bytes){pages->file.data + page_offset(pages, (size_t)page), size};
}

/* Its pages, which end where another sound's begin, show how often a sound's length wrapped. */
static size_t sound_length(const wolf_pages *pages, wolf_bytes list, const uint8_t *entry)
{
    const int first = wolf_u16(entry);
    int end = pages->count - 1 - pages->first_sound;
    for (size_t at = 0; wolf_holds(list, at, 4); at += 4) {
        const int other = wolf_u16(list.data + at);
        if (other > first && other < end) end = other;
    }
    size_t room = 0;
    for (int i = first; i < end; i++) room += slat_wolf_page(pages, pages->first_sound + i).size;
    /* Pages may overlap, and so add up to any amount. */
    if (room > pages->file.size) room = 0;
    const size_t length = wolf_u16(entry + 2);
    return room > length ? length + (room - length) / SIZE_WRAP * SIZE_WRAP : length;
}

size_t slat_wolf_read_sound(const wolf_pages *pages, int sound, uint8_t *samples)
{
    /* The last page lists each sound's first page and length. */
    const int list_page = pages->count - 1;
    const wolf_bytes list = slat_wolf_page(pages, list_page);
    if (sound < 0 || !wolf_holds(list, 4 * (size_t)sound, 4)) return 0;

    const uint8_t *entry = list.data + 4 * (size_t)sound;
    const size_t length = sound_length(pages, list, entry);
    size_t done = 0;
    for (int page = pages->first_sound + wolf_u16(entry); page < list_page; page++) {
        const wolf_bytes part = slat_wolf_page(pages, page);
        const size_t size = part.size < length - done ? part.size : length - done;
        if (size == 0) break;
        if (samples) memcpy(samples + done, part.data, size);
        done += size;
    }
    return done;
}
