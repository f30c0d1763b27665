/* What fans' editors and changed engines write: other planes, larger art, and any ending. */
#include "adlib_data.h"
#include "bare_loader.h"
#include "io/adlib/opl.h"
#include "io/wolf3d/set.h"

enum { BARREL = 24, BARREL_SPRITE = 3, TRANS = 125, HANS = 214 };

static const slat_level *load_plan(const wolf_plan *plan, const char *path)
{
    put_wolf_set(plan);
    use_plain_palette();
    return memfs_level(path);
}

TEST(a_map_may_have_any_number_of_planes)
{
    for (int kind = 0; kind < 4 * 15; kind++) {
        wolf_plan plan = wolf_room();
        plan.planes = (uint16_t)(2 + kind / 4);
        plan.runs_only = kind & 1;
        plan.head_has_count = kind & 2;
        plan.slots = 6;
        plan.walls[2][5] = 7;
        const slat_level *level = load_plan(&plan, ".");
        assert_string_equal(level->name, "Sixteen letters!");
        assert_string_equal(level->next, "#3");
        assert_int_equal(level->world.width, MAP_WIDTH);
        assert_int_equal(level->start.x, SLAT_FIXED(1.5));
        assert_int_equal(page_of(tile_at(level, 5, 2)->wall), 12);
        assert_string_equal(memfs_warnings(), "");
    }
}

TEST(a_further_plane_that_is_used_is_pointed_out)
{
    wolf_plan plan = wolf_room();
    plan.last_plane_used = true;
    plan.planes = 3;
    load_plan(&plan, ".");
    assert_mentions(memfs_warnings(), "map 1: plane 3 of 3 is left out");
    plan.planes = 4;
    plan.head_has_count = true;
    load_plan(&plan, ".");
    assert_mentions(memfs_warnings(), "map 1: plane 4 of 4 is left out");
    assert_true(memfs_damage(".", "GAMEMAPS.WL6", 1) > 100);
}

static void assert_sides(uint16_t walls, uint16_t shift, int sprites)
{
    wolf_plan plan = wolf_room();
    plan.wall_side = walls;
    plan.sprite_shift = shift;
    plan.things[2][2] = BARREL;
    const slat_level *level = load_plan(&plan, ".");
    const slat_texture *wall = tile_at(level, 0, 0)->wall,
                       *sprite = kind_in(level, 2, 2)->sprite.texture;
    assert_true(wall->width == walls && wall->height == walls);
    assert_int_equal(wall->texels[walls * walls - 1], 0xFF000000);
    assert_true(sprite->width == sprites && sprite->height == sprites);
    const slat_colour *texel = &sprite->texels[(3 + shift) * sprites + 20 + shift];
    assert_int_equal(texel[0], 0xFF000000 | BARREL_SPRITE);
    assert_int_equal(texel[-1], 0);
}

TEST(art_may_be_larger)
{
    assert_sides(128, 70, 128);
    assert_sides(256, 200, 256);
    assert_sides(128, 50, 128); /* Only its rows show it. */
    assert_sides(128, 42, 64);
    assert_sides(64, 70, 128);

    wolf_plan plan = wolf_room();
    plan.wall_side = 100;
    put_wolf_set(&plan);
    assert_mentions(memfs_error("."), "page 0, a wall, is damaged");
}

TEST(one_damaged_sprite_does_not_resize_the_rest)
{
    const wolf_plan plan = wolf_room();
    put_wolf_set(&plan);
    io_loader loader = bare_loader();
    loader.loaded.options = memfs_options;
    wolf_set set;
    assert_true(slat_wolf_open_set(&loader, ".", &set));
    uint8_t *sprite = (uint8_t *)slat_wolf_page(&set.pages, WALL_PAGES).data;
    sprite[0] = sprite[2] = 100;
    assert_null(slat_wolf_open_pages(set.pages.file, &set.pages));
    assert_int_equal(set.pages.sprite_side, 64);
    slat_io_free_all(&loader);
}

TEST(a_sound_may_pass_16_bits_of_length)
{
    static const uint32_t lengths[] = {5000, 65535, 65536, 140000};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        wolf_plan plan = wolf_room();
        plan.long_sound = lengths[i];
        put_wolf_set(&plan);
        io_loader loader = bare_loader();
        loader.loaded.options = memfs_options;
        wolf_set set;
        assert_true(slat_wolf_open_set(&loader, ".", &set));
        assert_int_equal(slat_wolf_read_sound(&set.pages, 45, NULL), lengths[i]);
        assert_int_equal(slat_wolf_read_sound(&set.pages, 44, NULL), 2);
        slat_io_free_all(&loader);
    }
}

TEST(a_set_may_have_any_ending)
{
    wolf_plan plan = wolf_room();
    plan.ending = "Ab1";
    const char *const paths[] = {".", "GAMEMAPS.Ab1", "MAPHEAD.Ab1", "VSWAP.Ab1"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        assert_int_equal(page_of(tile_at(load_plan(&plan, paths[i]), 0, 0)->wall), 0);
        assert_string_equal(memfs_warnings(), "");
    }
    memfs_options.files.list = NULL;
    assert_int_equal(memfs_level("VSWAP.Ab1")->world.width, MAP_WIDTH);
    memfs_put("MAPHEAD.Ab1", NULL, 0);
    assert_mentions(memfs_error("GAMEMAPS.Ab1"), "MAPHEAD.Ab1 is missing");

    plan.ending = "WL1";
    put_wolf_set(&plan);
    memfs_print("maphead.mod", "x");
    memfs_print("gamemaps.mod", "x");
    memfs_level(".");
    assert_mentions(memfs_warnings(), "opened the .WL1 files; for the other set here, open");
}

TEST(another_level_may_have_a_sets_name)
{
    memfs_clear();
    memfs_print("gamemaps.txt", "#E.\n");
    memfs_print("maptemp.yaml", "slat: 1\ngrid: E.\n");
    memfs_put("vswap.txt", "\xFF\xFE#\0E\0.\0.\0", 10);
    assert_int_equal(memfs_level("gamemaps.txt")->world.width, 3);
    assert_int_equal(memfs_level("maptemp.yaml")->world.width, 2);
    assert_int_equal(memfs_level("vswap.txt")->world.width, 4);
}

/* By the first floor's ceiling. */
static bool is_spear(void)
{
    use_plain_palette();
    return (memfs_level(".")->world.ceiling->texels[0] & 0xFF) == 0x6F;
}

TEST(a_mods_game_is_told_by_what_it_holds)
{
    wolf_plan plan = wolf_room();
    plan.ending = "XYZ";
    plan.things[2][2] = TRANS;
    put_wolf_set(&plan);
    assert_false(is_spear());
    memfs_put("VSWAP.XYZ", NULL, 0);
    assert_true(is_spear());
    assert_mentions(memfs_warnings(), "read as a mod of Spear of Destiny");
    memfs_starve(".");

    plan.things[2][2] = HANS;
    plan.sprites = 421;
    put_wolf_set(&plan);
    assert_true(is_spear());
    memfs_put("VSWAP.XYZ", NULL, 0);
    assert_false(is_spear());
    assert_mentions(memfs_warnings(), "read as a mod of Wolfenstein 3D");
}

TEST(a_mission_pack_has_spears_music)
{
    if (slat_opl_bytes() == 0) skip();
    wolf_plan plan = wolf_room();
    plan.ending = "SD2";
    put_wolf_set(&plan);
    put_wolf_audio("SOD", 81, 24, 0, NULL);
    const slat_level *level = memfs_level("GAMEMAPS.SD2");
    assert_int_equal(level->tracks[level->music - 1].sample_count, 100 + 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_may_have_any_number_of_planes),
        cmocka_unit_test(a_further_plane_that_is_used_is_pointed_out),
        cmocka_unit_test(art_may_be_larger),
        cmocka_unit_test(one_damaged_sprite_does_not_resize_the_rest),
        cmocka_unit_test(a_sound_may_pass_16_bits_of_length),
        cmocka_unit_test(a_set_may_have_any_ending),
        cmocka_unit_test(another_level_may_have_a_sets_name),
        cmocka_unit_test(a_mods_game_is_told_by_what_it_holds),
        cmocka_unit_test(a_mission_pack_has_spears_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
