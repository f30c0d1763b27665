/* The title, the menus, the episodes and the high scores. */
#include "io/wolf3d/screens/screens.h"

#include <stdio.h>

enum { BLACK = 0, WHITE = 0x0F, TEXT = 0x17, CHOSEN = 0x13, HEADING = 0x47, UNAVAILABLE = 0x6B };
enum { LINE = 13, EPISODES = 6, SCORES = 7 };

typedef struct {
    uint8_t border, window, shadow, highlight, stripe;
} scheme;

static const scheme RED = {0x29, 0x2D, 0x2B, 0x23, 0x2C}, BLUE = {0x99, 0x9D, 0x9B, 0x93, BLACK};

static const char *const EPISODE_NAMES[EPISODES] = {
    "Episode 1\nEscape from Wolfenstein", "Episode 2\nOperation: Eisenfaust",
    "Episode 3\nDie, Fuhrer, Die!",       "Episode 4\nA Dark Secret",
    "Episode 5\nTrail of the Madman",     "Episode 6\nConfrontation"};

static const slat_word WORDS[] = {
    {"easy", "Can I play, Daddy?"},      {"normal", "Don't hurt me."},   {"hard", "Bring 'em on!"},
    {"fierce", "I am Death incarnate!"}, {"new_game", "New Game"},       {"load_game", "Load Game"},
    {"save_game", "Save Game"},          {"high_scores", "View Scores"}, {"resume", "Back to Game"},
    {"restart", "Restart Floor"},        {"explain", "Watch the Rays"}};

static const scheme *scheme_of(const wolf_screens *s)
{
    return s->import->set.spear ? &BLUE : &RED;
}

/* It is repeated to each side, for a wide frame. */
static void put_backdrop(wolf_screens *s)
{
    for (int x = -WOLF_WIDTH; s->has.backdrop && x <= WOLF_WIDTH; x += WOLF_WIDTH)
        slat_wolf_put_picture(s, x, 0, s->has.backdrop);
}

static void put_stripes(wolf_screens *s)
{
    slat_wolf_put_band(s, 10, s->import->set.spear ? 22 : 24, BLACK);
    slat_wolf_put_band(s, s->import->set.spear ? 33 : 32, 1, scheme_of(s)->stripe);
}

static void put_window(wolf_screens *s, int x, int y, int width, int height)
{
    slat_wolf_put_box(s, x, y, width + 1, height + 1, scheme_of(s)->highlight);
    slat_wolf_put_box(s, x, y, width, height, scheme_of(s)->shadow);
    slat_wolf_put_box(s, x + 1, y + 1, width - 1, height - 1, scheme_of(s)->window);
}

/* The cursor glints for 8 ticks in each 72. */
static slat_hud_element *put_rows(wolf_screens *s, int x, int y, int width, int indent)
{
    const int dull = s->has.cursor;
    const int frames[] = {dull, dull, dull, dull, dull, dull, dull, dull, dull + 1};
    slat_hud_element *rows = slat_wolf_put(s, SLAT_HUD_ROWS, x, y);
    slat_wolf_use_letters(rows, &s->large);
    rows->picture = slat_wolf_frames(s, frames, IO_COUNT(frames), 8);
    rows->width = width * SLAT_ONE;
    rows->indent = indent * SLAT_ONE;
    rows->colour = wolf_colour(s, TEXT);
    rows->chosen_colour = wolf_colour(s, CHOSEN);
    rows->sound = slat_wolf_effect(s->import, SND_MENU_MOVE);
    return rows;
}

static void end_menu(wolf_screens *s, slat_screen_kind kind)
{
    slat_wolf_put_picture(s, 112, 184, s->has.menu_keys);
    slat_wolf_end_screen(s, kind, wolf_colour(s, scheme_of(s)->border), TUNE_MENU);
}

static void add_title(wolf_screens *s)
{
    const wolf_catalogue *has = &s->has;
    slat_wolf_put(s, SLAT_HUD_PICTURE, 0, 0)->picture =
        has->title_palette ? slat_wolf_plate(s, has->title, has->title + 1, has->title_palette)
                           : slat_wolf_run(s, has->title, 1, 0);
    slat_wolf_end_screen(s, SLAT_SCREEN_TITLE, wolf_colour(s, BLACK), TUNE_TITLE);
}

static void add_options(wolf_screens *s, slat_screen_kind kind, int rows)
{
    put_backdrop(s);
    put_stripes(s);
    slat_wolf_put_picture(s, 80, 0, s->has.options);
    put_window(s, 68, 52, 178, rows * LINE + 6);
    put_rows(s, 72, 55, 172, 28);
    end_menu(s, kind);
}

static bool has_episode(const wolf_screens *s, int episode)
{
    return slat_wolf_slot_offset(&s->import->set.maps, episode * WOLF_FLOORS) != 0;
}

static uint32_t destination_of(wolf_screens *s, int slot)
{
    io_array *destinations = &s->loader->events.destinations;
    if (slot == s->import->slot) return 0;
    char link[16];
    snprintf(link, sizeof link, "#%d", slot + 1);
    slat_destination *added = slat_io_push(s->loader, destinations, 1, sizeof *added);
    if (added) added->path = slat_io_keep_text(s->loader, link);
    return (uint32_t)destinations->count;
}

/* Those that the set lacks come last, in green, and cannot be chosen. */
static void add_episodes(wolf_screens *s)
{
    slat_presentation *own = &s->loader->level.presentation;
    slat_episode *episodes = slat_io_keep(s->loader, EPISODES, sizeof *episodes);
    if (!episodes) return;
    own->episodes = episodes;
    for (int i = 0; i < EPISODES; i++)
        if (has_episode(s, i))
            episodes[own->episode_count++] =
                (slat_episode){EPISODE_NAMES[i], destination_of(s, i * WOLF_FLOORS)};

    put_window(s, 6, 19, 308, 162);
    slat_hud_element *heading = slat_wolf_put_text(s, 0, 2, &s->large, "Which episode to play?");
    heading->across = SLAT_HUD_MIDDLE;
    heading->colour = wolf_colour(s, HEADING);
    put_rows(s, 8, 23, 312, 90)->row_height = 2 * LINE * SLAT_ONE;
    for (int i = 0, had = 0, lacked = (int)own->episode_count; i < EPISODES; i++) {
        const int y = 23 + 2 * LINE * (has_episode(s, i) ? had++ : lacked++);
        if (s->has.episodes) slat_wolf_put_picture(s, 40, y, s->has.episodes + i);
        if (!has_episode(s, i))
            slat_wolf_put_text(s, 98, y, &s->large, EPISODE_NAMES[i])->colour =
                wolf_colour(s, UNAVAILABLE);
    }
    end_menu(s, SLAT_SCREEN_EPISODES);
}

static void add_skills(wolf_screens *s)
{
    put_backdrop(s);
    if (s->has.skill_heading)
        slat_wolf_put_picture(s, 64, 68, s->has.skill_heading);
    else
        slat_wolf_put_text(s, 70, 68, &s->large, "How tough are you?")->colour =
            wolf_colour(s, HEADING);
    put_window(s, 45, 90, 225, 67);
    put_rows(s, 48, 100, 224, 26);
    for (uint8_t i = 0; i < SLAT_SKILLS; i++)
        slat_wolf_put_picture(s, 232, 107, s->has.skills + i)->choice = i + 1;
    end_menu(s, SLAT_SCREEN_SKILLS);
}

/* Spear of Destiny's banner has its own headings, and version 1.0 has no pictures of them. */
static void add_scores(wolf_screens *s)
{
    static const struct {
        int x;
        const char *text;
    } HEADINGS[] = {{160, "Level"}, {24, "Name"}, {264, "Score"}};
    const bool spear = s->import->set.spear;
    put_backdrop(s);
    put_stripes(s);
    slat_wolf_put_picture(s, spear ? 0 : 48, 0, s->has.scores);
    for (int i = 0; !spear && i < (int)IO_COUNT(HEADINGS); i++)
        if (s->has.score_headings)
            slat_wolf_put_picture(s, HEADINGS[i].x, 64, s->has.score_headings + i);
        else
            slat_wolf_put_text(s, HEADINGS[i].x, 62, &s->small, HEADINGS[i].text)->colour =
                wolf_colour(s, HEADING);
    slat_hud_element *rows = slat_wolf_put(s, SLAT_HUD_ROWS, spear ? 16 : 24, 76);
    slat_wolf_use_letters(rows, &s->small);
    rows->width = 272 * SLAT_ONE;
    rows->row_height = 15 * SLAT_ONE;
    rows->colour = wolf_colour(s, WHITE);
    rows->chosen_colour = wolf_colour(s, HEADING);
    slat_wolf_end_screen(s, SLAT_SCREEN_SCORES, wolf_colour(s, scheme_of(s)->border), TUNE_SCORES);
}

void slat_wolf_add_notice(wolf_screens *s, const char *text)
{
    put_backdrop(s);
    put_window(s, 20, 80, 280, 40);
    slat_hud_element *notice = slat_wolf_put_text(s, 0, 0, &s->large, text);
    notice->across = notice->down = notice->align = SLAT_HUD_MIDDLE;
    notice->colour = wolf_colour(s, CHOSEN);
    slat_wolf_end_screen(s, SLAT_SCREEN_ENDING, wolf_colour(s, scheme_of(s)->border), TUNE_TALLY);
}

/* A floor that is asked for by its number starts at once. */
void slat_wolf_add_menus(wolf_screens *s)
{
    enum { TITLE_ROWS = 7, PAUSE_ROWS = 9 };
    slat_level *level = &s->loader->level;
    const bool spear = s->import->set.spear, is_first = !s->loader->loaded.options.map;
    level->words = WORDS;
    level->word_count = IO_COUNT(WORDS);
    level->presentation =
        (slat_presentation){.title = {.shown = is_first},
                            .window_name = spear ? "Spear of Destiny" : "Wolfenstein 3D",
                            .colours = {.ink = wolf_colour(s, 0x11),
                                        .faint_ink = wolf_colour(s, 0x15),
                                        .accent = wolf_colour(s, HEADING),
                                        .background = wolf_colour(s, BLACK),
                                        .panel = wolf_colour(s, scheme_of(s)->window)},
                            .high_scores = SCORES};
    if (is_first) {
        add_title(s);
        if (!spear) add_episodes(s);
        add_skills(s);
    }
    add_options(s, SLAT_SCREEN_MENU, TITLE_ROWS);
    add_options(s, SLAT_SCREEN_PAUSE, PAUSE_ROWS);
    add_scores(s);
}
