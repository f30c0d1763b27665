/* Which chunk is which picture. Nearly every release numbers them differently, and none says which
 * it is. But all keep their groups in one order, so each group is found by its pictures' sizes. */
#include "io/wolf3d/screens/graphics.h"

enum { PALETTE_BYTES = 768, FACES = 22, CAPITALS = 37 };

static bool is_sized(const wolf_graphics *graphics, int chunk, int width, int height)
{
    const wolf_image image = slat_wolf_image(graphics, chunk);
    return image.width == width && image.height == height;
}

static bool is_run(const wolf_graphics *graphics, int chunk, int count, int width, int height)
{
    while (count && is_sized(graphics, chunk + count - 1, width, height)) count--;
    return !count;
}

/* The first run of so many pictures of a size, from a chunk on; or 0. */
static int find_run(const wolf_graphics *graphics, int from, int count, int width, int height)
{
    for (int chunk = from; chunk < graphics->end_of_pictures; chunk++)
        if (is_run(graphics, chunk, count, width, height)) return chunk;
    return 0;
}

static int if_sized(const wolf_graphics *graphics, int chunk, int width, int height)
{
    return is_sized(graphics, chunk, width, height) ? chunk : 0;
}

static bool find_status_bar(const wolf_graphics *graphics, wolf_catalogue *found)
{
    found->status_bar = find_run(graphics, 0, 1, 320, 40);
    found->weapons = find_run(graphics, found->status_bar, 4, 48, 24);
    found->keys = found->weapons + 5; /* After a blank one, as the digits are. */
    found->digits = found->keys + 3;
    found->faces = found->digits + 10;
    return found->status_bar && found->weapons &&
           is_run(graphics, found->keys, found->faces - found->keys, 8, 16) &&
           is_run(graphics, found->faces, FACES, 24, 32);
}

/* A colon, the digits, a per cent sign and the alphabet; then ! and, after version 1.0, '. */
static bool find_tally(const wolf_graphics *graphics, wolf_catalogue *found)
{
    found->capitals = find_run(graphics, 0, CAPITALS, 16, 16) - 1;
    found->hero = found->capitals - 1;
    found->capital_count = CAPITALS + 2;
    if (is_sized(graphics, found->capitals + found->capital_count, 8, 16)) found->capital_count++;
    found->breathing_hero = found->capitals + found->capital_count;
    found->winner = found->breathing_hero + 1;
    return is_sized(graphics, found->hero, 104, 88) &&
           is_sized(graphics, found->breathing_hero, 104, 88);
}

static void find_wolfenstein(const wolf_graphics *graphics, wolf_catalogue *found)
{
    found->title = if_sized(graphics, found->status_bar + 1, 320, 200);
    found->credits = if_sized(graphics, found->status_bar + 3, 320, 200);
    found->scores = found->status_bar + 4;
    found->options = found->cursor - 1;
    found->episodes = find_run(graphics, 0, 6, 48, 24);
    found->score_headings = find_run(graphics, found->episodes, 3, 32, 8);
    found->text_frame = find_run(graphics, 0, 1, 320, 8);
}

static void find_spear(const wolf_graphics *graphics, wolf_catalogue *found)
{
    enum { END_PICTURES = 9, COLLAPSE_BEFORE_HERO = 5 };
    int palette = graphics->end_of_pictures;
    while (palette < graphics->chunk_count && graphics->chunks[palette].size != PALETTE_BYTES)
        palette++;
    found->title_palette = palette < graphics->chunk_count ? palette : 0;
    found->title = found->title_palette ? if_sized(graphics, found->winner + 1, 320, 80) : 0;
    found->credits = if_sized(graphics, found->status_bar + 2, 320, 200);
    found->backdrop = if_sized(graphics, WOLF_FIRST_PICTURE, 320, 200);
    found->skill_heading = found->skills - 1;
    found->options = found->skills - 5;
    found->scores = found->skills + 8;

    /* The demo has no ending. Each of its pictures has a palette, and those follow the title's. */
    bool has_ending = found->title && is_run(graphics, found->title + 2, END_PICTURES, 320, 200);
    for (int i = 1; i <= END_PICTURES; i++)
        has_ending = has_ending && palette + i < graphics->chunk_count &&
                     graphics->chunks[palette + i].size == PALETTE_BYTES;
    found->end_pictures = has_ending ? found->title + 2 : 0;
    found->collapse = has_ending ? found->hero - COLLAPSE_BEFORE_HERO : 0;
}

bool slat_wolf_find_pictures(const wolf_graphics *graphics, bool spear, wolf_catalogue *found)
{
    *found = (wolf_catalogue){.cursor = find_run(graphics, 0, 2, 24, 16),
                              .menu_keys = find_run(graphics, 0, 1, 104, 16),
                              .skills = find_run(graphics, 0, 4, 24, 32)};
    if (!find_status_bar(graphics, found) || !find_tally(graphics, found) || !found->cursor ||
        found->skills >= found->hero)
        return false;
    (spear ? find_spear : find_wolfenstein)(graphics, found);
    return found->title != 0;
}

/* Every text starts with a page mark. The first is the help. */
wolf_bytes slat_wolf_end_text(const wolf_graphics *graphics, int episode)
{
    int texts = 0;
    for (int chunk = graphics->end_of_pictures; chunk < graphics->chunk_count; chunk++) {
        const wolf_bytes text = graphics->chunks[chunk];
        size_t at = 0;
        while (at < text.size && text.data[at] && text.data[at] <= ' ') at++;
        if (at + 1 < text.size && text.data[at] == '^' && (text.data[at + 1] | ' ') == 'p' &&
            texts++ == episode + 1)
            return (wolf_bytes){text.data + at, text.size - at};
    }
    return (wolf_bytes){0};
}
