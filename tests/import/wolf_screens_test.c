/* VGAGRAPH: its pictures and texts, and the screens that are made of them. */
#include "io/loader.h"
#include "io/wolf3d/screens/graphics.h"
#include "wolf_graphics.h"
#include "wolf_set.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { PAPER = 0x11 };

static void put_set(const char *ending, uint64_t slots, const char *text)
{
    wolf_plan plan = wolf_room();
    plan.ending = ending;
    plan.slots = slots;
    put_wolf_set(&plan);
    put_wolf_graphics(ending, text);
}

static const slat_level *floor_of(uint32_t map)
{
    use_plain_palette();
    memfs_options.map = map;
    const slat_level *level = memfs_level(".");
    assert_string_equal(memfs_warnings(), "");
    return level;
}

static const slat_screen *screen_of(const slat_level *level, slat_screen_kind kind, int page)
{
    for (uint32_t i = 0; i < level->hud.screen_count; i++)
        if (level->hud.screens[i].kind == kind && !page--) return &level->hud.screens[i];
    return NULL;
}

/* The chunk that each picture starts with, in order. */
static const char *chunks_in(const slat_hud_element *elements, uint32_t count)
{
    static char list[256];
    size_t length = 0;
    list[1] = '\0';
    for (uint32_t i = 0; i < count; i++)
        if (elements[i].picture)
            length += (size_t)snprintf(list + length, sizeof list - length, " %d",
                                       index_at(elements[i].picture, 0, 0, 0));
    return list + 1;
}

static const char *chunks_on(const slat_level *level, slat_screen_kind kind, int page)
{
    const slat_screen *screen = screen_of(level, kind, page);
    assert_non_null(screen);
    return chunks_in(screen->elements, screen->element_count);
}

#define REGISTERED_BAR "86 99 99 99 109 99 99 96 97 91"
#define SPEAR_BAR "90 109 109 109 119 109 109 106 107 101"

TEST(the_registered_game_has_the_pictures_that_its_source_names)
{
    put_set("WL6", (1ULL << 60) - 1, "^P\n^G16,16,%d\n^E");
    const slat_level *level = floor_of(0);
    assert_string_equal(chunks_in(level->hud.elements, level->hud.element_count), REGISTERED_BAR);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_TITLE, 0), "87");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_MENU, 0), "10 11 18");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_EPISODES, 0), "11 30 31 32 33 34 35 18");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_SKILLS, 0), "11 19 20 21 22 18");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_SCORES, 0), "90 38 39 40");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_TALLY, 0), "43 " REGISTERED_BAR);
    assert_null(screen_of(level, SLAT_SCREEN_ENDING, 0));
    const slat_texture *title = screen_of(level, SLAT_SCREEN_TITLE, 0)->elements->picture;
    assert_int_equal(index_at(title, 0, 5, 2), 200);

    level = floor_of(39);
    assert_false(level->presentation.title.shown);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_TALLY, 0), "85 " REGISTERED_BAR);
    assert_int_equal(
        index_at(screen_of(level, SLAT_SCREEN_ENDING, 0)->elements->picture, 0, 16, 16), 4);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_ENDING, 1), "89");
}

TEST(the_episodes_are_those_that_the_set_has)
{
    put_set("WL6", 1 | 1 << 20 | 1ULL << 50, "");
    const slat_level *level = floor_of(0);
    const slat_episode *episodes = level->presentation.episodes;
    assert_true(level->presentation.title.shown);
    assert_int_equal(level->presentation.episode_count, 3);
    assert_int_equal(episodes[0].destination, 0);
    assert_mentions(episodes[1].name, "Episode 3");
    assert_string_equal(level->events.destinations[episodes[1].destination - 1].path, "#21");
    assert_string_equal(level->events.destinations[episodes[2].destination - 1].path, "#51");
}

TEST(spear_of_destiny_has_its_own_pictures_and_palettes)
{
    put_set("SOD", (1 << 21) - 1, "");
    const slat_level *level = floor_of(0);
    assert_int_equal(level->presentation.episode_count, 0);
    assert_string_equal(chunks_in(level->hud.elements, level->hud.element_count), SPEAR_BAR);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_MENU, 0), "3 3 3 16 5 4");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_SKILLS, 0), "3 3 3 20 5 21 22 23 24 4");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_SCORES, 0), "3 3 3 29");
    assert_int_equal(screen_of(level, SLAT_SCREEN_TITLE, 0)->elements->picture->texels[199],
                     0xFF0C0000);

    level = floor_of(21);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_TALLY, 0), "31 32 33 34");
    assert_string_equal(chunks_on(level, SLAT_SCREEN_ENDING, 0), "78 " SPEAR_BAR);
    static const int PALETTES[] = {154, 156, 157, 158, 159, 160, 161, 162, 155};
    for (int i = 0; i < (int)COUNT_OF(PALETTES); i++)
        assert_int_equal(
            screen_of(level, SLAT_SCREEN_ENDING, 1 + i)->elements->picture->texels[0] >> 18 & 63,
            PALETTES[i] - 150);
}

TEST(an_end_text_flows_round_its_pictures)
{
    put_set("WL6", 1 << 8,
            "^P\r\n^;no ink\r\n^G16,16,30\r\n^C2aab  c\r\n\r\n\r\nd\r\n^L100,290\r\nwide\r\n"
            "^pAGE\r\n^>e\r\n^E\r\nlost");
    const slat_level *level = floor_of(9);
    const slat_texture *page = screen_of(level, SLAT_SCREEN_ENDING, 0)->elements->picture;
    /* The picture is 48 by 24, so three lines start 8 past it. A space is 7. */
    static const int DOTS[][3] = {{0, 0, 6},        {16, 16, 30},    {71, 16, PAPER},
                                  {72, 16, 0x2A},   {75, 16, PAPER}, {76, 22, 0x2A},
                                  {93, 16, PAPER},  {94, 16, 0x2A},  {16, 46, 0x2A},
                                  {290, 96, PAPER}, {16, 106, 0x2A}, {213, 183, 0x4F}};
    for (size_t i = 0; i < COUNT_OF(DOTS); i++)
        assert_int_equal(index_at(page, 0, DOTS[i][0], DOTS[i][1]), DOTS[i][2]);
    page = screen_of(level, SLAT_SCREEN_ENDING, 1)->elements->picture;
    assert_int_equal(index_at(page, 0, 16, 16), PAPER);
    assert_int_equal(index_at(page, 0, 160, 16), 0);
    assert_string_equal(chunks_on(level, SLAT_SCREEN_ENDING, 2), "89");
}

static void assert_goes_without(const char *warning)
{
    const slat_level *level = memfs_level(".");
    assert_mentions(memfs_warnings(), warning);
    assert_false(level->hud.own || level->hud.screen_count || level->presentation.title.shown ||
                 level->font.glyph_count);
}

TEST(a_damaged_or_missing_file_is_a_warning)
{
    static const uint8_t ONES[1024] = {[1016] = 255, 255, 255, 255};
    static const struct {
        const char *name;
        const uint8_t *bytes;
        size_t size;
        const char *warning;
    } CASES[] = {{"VGAHEAD.WL6", NULL, 0, "VGAHEAD.WL6 is missing"},
                 {"VGAHEAD.WL6", ONES, 8, "VGAHEAD is cut short"},
                 {"VGADICT.WL6", ONES, 1000, "VGADICT is cut short"},
                 {"VGADICT.WL6", ONES, 1024, "chunk 0 is damaged: VGADICT is damaged"},
                 {"VGAGRAPH.WL6", ONES, 100, "chunk 0 is damaged: it lies outside the file"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        put_set("WL6", 1, "");
        memfs_put(CASES[i].name, CASES[i].bytes, CASES[i].size);
        assert_goes_without(CASES[i].warning);
        assert_mentions(memfs_warnings(), "VGAGRAPH.WL6: ");
    }
    put_set("WL6", 1, "");
    memfs_put("VGAGRAPH.WL6", NULL, 0);
    assert_goes_without("VGAGRAPH.WL6 is missing");
    memfs_put("VGAHEAD.WL6", NULL, 0);
    memfs_put("VGADICT.WL6", NULL, 0);
    assert_goes_without("");
    assert_string_equal(memfs_warnings(), "");

    wolf_plan plan = wolf_room();
    plan.ending = "SDM";
    put_wolf_set(&plan);
    put_wolf_graphics("SDM", ""); /* Which are numbered as Wolfenstein's. */
    assert_goes_without("not those of any release");
}

static wolf_bytes release_file(const char *folder, const char *name)
{
    char path[128];
    snprintf(path, sizeof path, "wolf3d/%s/%s", folder, name);
    wolf_bytes bytes = {0};
    bytes.data = (const uint8_t *)file_bytes(test_data(path), &bytes.size);
    return bytes;
}

/* The sums are of all their pixels, row by row, as a second decoder gave them. */
TEST(each_picture_of_the_real_releases_has_the_size_listed)
{
    static const struct {
        const char *folder, *dictionary, *head, *data;
        int pictures, status_bar;
        uLong sum;
    } RELEASES[] = {
        {"shareware-1.0", "VGADICT.WL1", "VGAHEAD.WL1", "VGAGRAPH.WL1", 136, 90, 0xa85923aa},
        {"shareware-1.4", "VGADICT.WL1", "VGAHEAD.WL1", "VGAGRAPH.WL1", 144, 98, 0x8c4c0672},
        {"spear-demo", "vgadict.sdm", "vgahead.sdm", "vgagraph.sdm", 125, 76, 0x7535eb57}};
    for (size_t i = 0; i < COUNT_OF(RELEASES); i++) {
        const char *folder = RELEASES[i].folder;
        const wolf_bytes dictionary = release_file(folder, RELEASES[i].dictionary);
        io_loader *loader = slat_io_open_loader(".", &(slat_load_options){0});
        wolf_graphics graphics;
        assert_null(slat_wolf_read_graphics(loader, dictionary,
                                            release_file(folder, RELEASES[i].head),
                                            release_file(folder, RELEASES[i].data), &graphics));
        assert_int_equal(graphics.end_of_pictures - WOLF_FIRST_PICTURE, RELEASES[i].pictures);
        uLong sum = 0;
        for (int chunk = WOLF_FIRST_PICTURE; chunk < graphics.end_of_pictures; chunk++) {
            const wolf_image image = slat_wolf_image(&graphics, chunk);
            assert_int_equal(graphics.chunks[chunk].size, image.width * image.height);
            for (int at = 0; at < image.width * image.height; at++)
                sum = crc32(sum, &(uint8_t){wolf_pixel(image, at % image.width, at / image.width)},
                            1);
        }
        assert_int_equal(sum, RELEASES[i].sum);
        wolf_catalogue found;
        const bool spear = i == 2;
        assert_true(slat_wolf_find_pictures(&graphics, spear, &found));
        assert_int_equal(found.status_bar, RELEASES[i].status_bar);
        assert_int_equal(slat_wolf_end_text(&graphics, 0).size, spear ? 0 : 789);
        slat_unload(&loader->loaded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_registered_game_has_the_pictures_that_its_source_names),
        cmocka_unit_test(the_episodes_are_those_that_the_set_has),
        cmocka_unit_test(spear_of_destiny_has_its_own_pictures_and_palettes),
        cmocka_unit_test(an_end_text_flows_round_its_pictures),
        cmocka_unit_test(a_damaged_or_missing_file_is_a_warning),
        cmocka_unit_test(each_picture_of_the_real_releases_has_the_size_listed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
