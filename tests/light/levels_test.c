/* Glows, the skyline and glass as level files ask for them, and as games show them. */
#include "engine/shot.h"
#include "game/arena.h"
#include "host/still.h"
#include "io/fixture.h"

#include <stdlib.h>
#include <string.h>

#define ROOM "grid: |\n  #####\n  #E..#\n  #####\n"
#define SKY "ceiling: sky\n"
#define TOWER                                                                                      \
    "tiles: {T: {wall: \"#d02020\", ceiling_height: 6}}\ngrid: |\n  ..........T\n  E...#.....T\n " \
    " ..........T\n"

enum { WIDTH = 160, HEIGHT = 100 };

static shot shot_of(const slat_level *level, slat_fixed shear)
{
    still shown;
    assert_true(still_open(
        &shown, level, (slat_camera){.at = level->start, .angle = level->angle, .shear = shear}));
    const shot taken = shot_take(&shown.scene, WIDTH, HEIGHT);
    still_close(&shown);
    return taken;
}

static int pixels_with_id(const slat_level *level, slat_id id)
{
    const shot taken = shot_of(level, 0);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) count += taken.ids[i] == id;
    shot_free(taken);
    return count;
}

static uint32_t lights_in(game *g)
{
    return slat_game_scene(g, SLAT_ONE).light_count;
}

TEST(a_glow_has_defaults_short_forms_and_a_like)
{
    const slat_level *level = clean_yaml(
        "things:\n  a: {glow: true}\n  b: {glow: \"#ff8000\"}\n"
        "  c: {like: b, glow: {radius: 2, flicker: true, cone: 90, strength: 2, height: 0.25}}\n"
        "  d: {like: c, glow: false}\n  e: {glow: {radius: 4}}\n" ROOM);
    const slat_glow *like = &level->glows[level->kinds[2].glow - 1];
    assert_int_equal(level->glows[level->kinds[0].glow - 1].light.radius, 4 * SLAT_ONE);
    assert_true(like->light.colour == 0xFFFF8000 && like->light.radius == 2 * SLAT_ONE);
    assert_true(like->light.flicker == 77 && like->light.cone == SLAT_DEGREES(90));
    assert_true(like->light.strength == 2 * SLAT_ONE && like->height == SLAT_ONE / 4);
    assert_int_equal(level->kinds[3].glow, 0);
    assert_int_equal(level->kinds[4].glow, level->kinds[0].glow);
}

TEST(a_bad_glow_is_refused_with_its_place)
{
    static const mistake MISTAKES[] = {
        {"player: {glow: 5}\n" ROOM, ":1:16", "keys such as {colour"},
        {"player: {glow: {radius: 65}}\n" ROOM, ":1:25", "64"},
        {"player: {glow: {flicker: 2}}\n" ROOM, ":1:26", "flicker"},
        {"vars: {power: 0}\nplayer: {glow: {if: powr}}\n" ROOM, ":2:21", "power"},
        {"player: {glow: {if: random(2)}}\n" ROOM, ":1:21", "a glow cannot use random"}};
    assert_refused("level.yaml", MISTAKES, COUNT_OF(MISTAKES));
}

TEST(events_turn_lights_on_and_off)
{
    game *g = arena_with(
        "######/#EL.c#/#.####/######",
        "vars: {power: 0}\nplayer: {glow: {if: power}}\n"
        "things: {lamp: {glow: true, tag: lamp}}\ntiles:\n"
        "  c: {tag: cell}\n  C: {glow: true}\n"
        "  L: {wall: \"#fff\", on_use: [{set: {power: 1}}, {wait: 0.5}, {change: cell, to: C},"
        " {wait: 0.5}, {spawn: lamp, at: cell}, {wait: 0.5}, {remove: lamp}, {change: cell, to: "
        "c}]}\n",
        (slat_game_options){0});
    assert_int_equal(lights_in(g), 0);
    press(g, SLAT_GAME_USE);
    assert_int_equal(lights_in(g), 1);
    stand(g, SECONDS(0.5));
    assert_int_equal(lights_in(g), 2);
    stand(g, SECONDS(0.5));
    assert_int_equal(lights_in(g), 3);

    const size_t size = slat_game_snapshot(g, NULL);
    void *saved = malloc(size);
    slat_game_snapshot(g, saved);
    stand(g, SECONDS(0.5));
    assert_int_equal(lights_in(g), 1);
    press(g, SLAT_GAME_RESTART);
    assert_int_equal(lights_in(g), 0);
    assert_true(slat_game_restore(g, saved, size));
    assert_int_equal(lights_in(g), 3);
    free(saved);
}

TEST(a_glowing_wall_has_a_light_before_each_open_face)
{
    game *g = arena_with("#####/#E..#/##T.#/#####", "tiles: {T: {wall: \"#fff\", glow: true}}\n",
                         (slat_game_options){0});
    const slat_scene scene = slat_game_scene(g, SLAT_ONE);
    assert_int_equal(scene.light_count, 2);
    assert_true(scene.lights[0].at.x == SLAT_FIXED(3.2) && scene.lights[0].heading == 0);
    assert_true(scene.lights[1].at.y == SLAT_FIXED(1.8) &&
                scene.lights[1].heading == SLAT_DEGREES(270));
}

TEST(a_shot_flashes_and_a_broken_lamp_goes_out)
{
    game *g = arena_with("#######/#E..l.#/#######",
                         "weapons: {pistol: {owned: true, rounds: 1, attack: {frames: [0, 0, 0], "
                         "seconds: 0.1, damage: 10, glow: \"#ff0000\"}}}\n"
                         "things: {lamp: {solid: true, breaks: {health: 1}, glow: "
                         "\"#0000ff\"}}\ntiles: {l: {thing: lamp}}\n",
                         (slat_game_options){0});
    int flashes = 0;
    assert_int_equal(lights_in(g), 1);
    assert_in_range(slat_game_hand_of(g, SLAT_ONE).glow, 1, 255);
    hold(g, (slat_game_input){.buttons = SLAT_GAME_FIRE}, 1);
    for (int tick = 0; tick < SECONDS(1); tick++, stand(g, 1)) {
        const slat_scene scene = slat_game_scene(g, SLAT_ONE);
        flashes += scene.light_count && scene.lights[scene.light_count - 1].colour == 0xFFFF0000;
    }
    assert_int_equal(flashes, SECONDS(0.1));
    assert_int_equal(lights_in(g), 0);
}

TEST(a_tower_shows_over_a_low_wall_and_can_be_shot_there)
{
    const slat_id tower = 1U << 30 | (slat_id)SLAT_WEST << 24 | 1U << 12 | 10;
    slat_ray shot_up = {
        .from = {SLAT_FIXED(0.5), SLAT_FIXED(1.5)}, .along = {1, 0}, .slope = SLAT_FIXED(0.3)};
    slat_hit hit;
    const slat_level *level = clean_yaml(SKY TOWER);
    assert_int_equal(pixels_with_id(level, tower), 0);
    slat_hitscan(&level->world, &shot_up, NULL, 0, &hit);
    assert_int_equal(hit.kind, SLAT_HIT_NONE);
    level = clean_yaml("skyline: true\n" SKY TOWER);
    assert_true(pixels_with_id(level, tower) > 200);
    slat_hitscan(&level->world, &shot_up, NULL, 0, &hit);
    assert_true(hit.kind == SLAT_HIT_WALL && hit.cell.x == 10);
}

TEST(the_checker_names_the_skyline_until_the_level_decides)
{
    static const mistake NEEDS = {SKY TOWER, ":", "add skyline: true"};
    assert_warned("level.yaml", &NEEDS, 1, true);
    static const char *const QUIET[] = {"skyline: true\n" SKY TOWER, "skyline: false\n" SKY TOWER,
                                        SKY ROOM, TOWER};
    for (size_t i = 0; i < COUNT_OF(QUIET); i++) {
        put_text("level.yaml", QUIET[i]);
        assert_string_equal(messages_of(load_file("level.yaml", true)), "");
    }
}

TEST(an_enemy_sees_over_a_low_wall_only_with_the_skyline)
{
    for (int skyline = 0; skyline < 2; skyline++) {
        game *g = arena_with("#######/#E.l.t#/#######",
                             skyline ? "skyline: true\n" SKY
                                       "tiles: {l: {wall: \"#888\", ceiling_height: 0.3}, t: "
                                       "{thing: turret, facing: west}}\n"
                                     : SKY "tiles: {l: {wall: \"#888\", ceiling_height: 0.3}, t: "
                                           "{thing: turret, facing: west}}\n",
                             (slat_game_options){0});
        stand(g, SECONDS(1));
        assert_int_equal(has_noticed(enemy(g, 0)), skyline);
    }
}

TEST(tops_that_are_not_given_keep_the_height_that_they_had)
{
    const slat_level *level =
        clean_yaml("skyline: true\ntiles:\n  o: {sky: true, ceiling_height: 2, light: 0.5}\n  H: "
                   "{wall: \"#888\", ceiling_height: 3}\n"
                   "  l: {wall: \"#888\", ceiling_height: 0.5}\ngrid: |\n  #E..H\n  #.HDH\n  "
                   "ooooo\n  ooloo\n");
    assert_int_equal(tile_in(level, 0, 0)->roof_height, 0);
    assert_int_equal(tile_in(level, 0, 1)->roof_height, 2 * SLAT_ONE);
    assert_int_equal(tile_in(level, 1, 1)->roof_height, 2 * SLAT_ONE);
    assert_int_equal(tile_in(level, 3, 1)->roof_height, 3 * SLAT_ONE);
    assert_int_equal(tile_in(level, 2, 3)->roof_height, 0);
    assert_int_equal(level->world.roof_dim, 128);
}

TEST(a_changed_cell_gets_the_top_that_it_would_have_had)
{
    game *g = arena_with("######/#ELoa#/#oo###/#bt#a#/######",
                         "skyline: true\ntiles:\n  o: {sky: true, ceiling_height: 2}\n"
                         "  t: {sky: true, ceiling_height: 3}\n  l: {wall: \"#888\"}\n"
                         "  a: {wall: \"#fff\", tag: all}\n  b: {like: a}\n"
                         "  L: {like: a, on_use: [{change: all, to: l}]}\n",
                         (slat_game_options){0});
    const slat_world *world = slat_game_scene(g, SLAT_ONE).world;
    const slat_texture *before = slat_world_tile(world, (slat_cell){2, 1})->wall;
    press(g, SLAT_GAME_USE);
    assert_ptr_not_equal(slat_world_tile(world, (slat_cell){2, 1})->wall, before);
    assert_int_equal(slat_world_tile(world, (slat_cell){2, 1})->roof_height, 2 * SLAT_ONE);
    assert_int_equal(slat_world_tile(world, (slat_cell){1, 3})->roof_height, 3 * SLAT_ONE);
    assert_int_equal(slat_world_tile(world, (slat_cell){4, 3})->roof_height, 0);
}

TEST(a_thrown_switch_keeps_its_top_and_a_wall_may_have_a_low_one)
{
    const slat_level *level =
        clean_yaml("skyline: true\ntiles:\n  o: {sky: true, ceiling_height: 2}\n"
                   "  X: {wall: \"#fff\", exit: true, thrown: \"#000\"}\n"
                   "  w: {wall: \"#fff\", roof_height: 0.25}\ngrid: |\n  EoXw\n");
    const uint32_t thrown = SLAT_FLAG_THROWN_OF(tile_in(level, 2, 0)->flags);
    assert_int_equal(level->world.tiles[thrown].roof_height, 2 * SLAT_ONE);
    assert_int_equal(tile_in(level, 3, 0)->ceiling_rise + SLAT_ONE, SLAT_ONE / 4);
}

TEST(a_pushwall_takes_its_light_along)
{
    game *g = arena_with("######/#EP..#/######", "tiles: {P: {pushwall: \"#fff\", glow: true}}\n",
                         (slat_game_options){0});
    press(g, SLAT_GAME_USE);
    stand(g, SECONDS(5));
    const slat_scene scene = slat_game_scene(g, SLAT_ONE);
    assert_int_equal(scene.light_count, 1);
    assert_in_range(scene.lights[0].at.x, SLAT_FIXED(3.5), SLAT_FIXED(4));
}

TEST(a_walking_thing_can_leave_a_trail_of_lights)
{
    game *g = arena_with(
        "############/#..........#/#..E.......#/############",
        "things:\n  wisp: {sprite: \"#fff\", half_width: 0.1, walks: {speed: 3},\n"
        "    on_touch: [{while: 1, do: [{change: self, to: f}, {wait: 0.05}]}]}\n"
        "tiles: {f: {glow: true}}\nplace: [{thing: wisp, at: [3.5, 2.85], patrol: true}]\n",
        (slat_game_options){0});
    hold(g, (slat_game_input){.forward = -SLAT_GAME_FULL_SPEED}, SECONDS(3.5));
    assert_int_equal(lights_in(g), 8);
}

TEST(an_opacity_alone_fades_the_picture_that_is_there)
{
    const slat_level *level =
        clean_yaml("tiles:\n  a: {wall: \"#ff0000\"}\n"
                   "  b: {like: a, wall: {opacity: 0.25}, translucent: true}\ngrid: |\n  Eab\n");
    assert_int_equal(tile_in(level, 2, 0)->wall->texels[0], 0x40FF0000);
}

TEST(keys_that_would_do_nothing_are_warned_of)
{
    static const mistake MISTAKES[] = {
        {"tiles: {a: {wall: {image: \"#fff\", opacity: 0.25}, thin: true}}\n" ROOM, ":1:35",
         "translucent: true"},
        {"things: {a: {sprite: {image: \"#fff\", opacity: 0.6}}}\n" ROOM, ":1:38",
         "translucent: true"},
        {"skyline: true\ntiles: {a: {sky: true, roof_height: 2}}\n" ROOM, ":2:24",
         "give it a ceiling"},
        {"skyline: true\ntiles: {a: {roof_height: 0.5}}\n" ROOM, ":2:13", "below the ceiling"}};
    assert_warned("level.yaml", MISTAKES, COUNT_OF(MISTAKES), true);
}

TEST(glass_and_ghosts_blend_from_far_to_near)
{
    const slat_level *level = clean_yaml(
        "side_light: 1\nthings: {ghost: {sprite: {image: \"#00ff00\", opacity: 0.5}, translucent: "
        "true}}\n"
        "tiles:\n  \"#\": {wall: \"#000\"}\n  g: {thing: ghost}\n"
        "  R: {wall: {image: \"#ff0000\", opacity: 0.5}, thin: true, translucent: true}\n"
        "  B: {like: R, wall: {image: \"#0000ff\", opacity: 0.5}}\ngrid: |\n  #######\n  #ERgB.#\n "
        " #######\n");
    const shot taken = shot_of(level, 0);
    assert_int_equal(taken.pixels[HEIGHT / 2 * WIDTH + WIDTH / 2], 0xFF803F1F);
    assert_int_equal(tile_in(level, 2, 1)->passes, SLAT_SIGHT | SLAT_SHOTS);
    shot_free(taken);
}

TEST(art_that_will_not_look_as_was_meant_is_warned_of)
{
    static const mistake MISTAKES[] = {
        {"things: {a: {sprite: {image: \"#fff\", opacity: 0.4}}}\n" ROOM, ":1:22",
         "nearly all of this sprite is hole"},
        {"things: {a: {sprite: tests/light/magenta.png}}\n" ROOM, ":1:22", "magenta background"},
        {"things: {a: {sprite: \"#fff\", translucent: true}}\n" ROOM, ":1:30",
         "give it an opacity"},
        {"tiles: {\"#\": {wall: \"#fff\", translucent: true}}\n" ROOM, ":1:29",
         "give it an opacity"}};
    size_t size = 0;
    const char *magenta = file_bytes("tests/light/magenta.png", &size);
    put_bytes("tests/light/magenta.png", magenta, size);
    assert_warned("level.yaml", MISTAKES, COUNT_OF(MISTAKES), false);
    clean_yaml("things: {a: {sprite: \"#ff00ff\"}, b: {sprite: builtin:art/pine.png}}\n" ROOM);
}

#define BY_A_WALL                                                                                  \
    "start: {at: [1.5, 2.5], facing: -20}\nthings: {body: {sprite: \"#ff2020\", width: 1, "        \
    "height: 0.25}}\nplace: [{thing: body, at: [3.5, 1.25]}]\n"

TEST(a_wall_does_not_cut_a_sprite_beside_it)
{
    const int whole = pixels_with_id(
        clean_yaml(BY_A_WALL "grid: |\n  #.....#\n  #.....#\n  #.....#\n  #######\n"), 1U << 31);
    assert_int_equal(
        pixels_with_id(
            clean_yaml(BY_A_WALL "grid: |\n  #######\n  #.....#\n  #.....#\n  #######\n"),
            1U << 31),
        whole);
}

TEST(nor_does_its_end_show_through_a_door_that_hides_it)
{
    const slat_level *level = clean_yaml("start: [1.5, 1.5]\nthings: {body: {sprite: \"#ff2020\", "
                                         "width: 1.5}}\nplace: [{thing: body, at: [5.5, 1.25]}]\n"
                                         "grid: |\n  #######\n  #..D..#\n  #######\n");
    assert_int_equal(pixels_with_id(level, 1U << 31), 0);
}

TEST(a_star_on_the_skys_edge_leaves_no_streak)
{
    enum { AROUND = 256, DOWN = 4 };
    static slat_colour texels[AROUND * DOWN];
    for (int i = 0; i < AROUND * DOWN; i++)
        texels[i] = i / DOWN < 2 && i % DOWN == 0 ? 0xFFFFFFFF : 0xFF102040;
    slat_level level = *clean_yaml(SKY ROOM);
    level.world.sky = &(slat_texture){.texels = texels, .width = AROUND, .height = DOWN};
    const shot taken = shot_of(&level, SLAT_ONE);
    int above = 0, within = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        *(i < WIDTH * HEIGHT / 2 ? &above : &within) += taken.pixels[i] != 0xFF102040;
    assert_int_equal(above, 0);
    assert_true(within > 0);
    shot_free(taken);
}

TEST(the_examples_have_no_fault)
{
    static const char *const PATHS[] = {"examples/light/door.yaml",
                                        "examples/light/flashlight.yaml",
                                        "examples/light/glass.yaml", "examples/light/town.yaml"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        const slat_loaded *loaded = slat_load(PATHS[i], &(slat_load_options){.check = true});
        assert_string_equal(messages_of(loaded), "");
        slat_unload(loaded);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_glow_has_defaults_short_forms_and_a_like),
        cmocka_unit_test(a_bad_glow_is_refused_with_its_place),
        cmocka_unit_test(events_turn_lights_on_and_off),
        cmocka_unit_test(a_glowing_wall_has_a_light_before_each_open_face),
        cmocka_unit_test(a_shot_flashes_and_a_broken_lamp_goes_out),
        cmocka_unit_test(a_tower_shows_over_a_low_wall_and_can_be_shot_there),
        cmocka_unit_test(the_checker_names_the_skyline_until_the_level_decides),
        cmocka_unit_test(an_enemy_sees_over_a_low_wall_only_with_the_skyline),
        cmocka_unit_test(tops_that_are_not_given_keep_the_height_that_they_had),
        cmocka_unit_test(a_changed_cell_gets_the_top_that_it_would_have_had),
        cmocka_unit_test(a_thrown_switch_keeps_its_top_and_a_wall_may_have_a_low_one),
        cmocka_unit_test(a_pushwall_takes_its_light_along),
        cmocka_unit_test(a_walking_thing_can_leave_a_trail_of_lights),
        cmocka_unit_test(an_opacity_alone_fades_the_picture_that_is_there),
        cmocka_unit_test(keys_that_would_do_nothing_are_warned_of),
        cmocka_unit_test(glass_and_ghosts_blend_from_far_to_near),
        cmocka_unit_test(art_that_will_not_look_as_was_meant_is_warned_of),
        cmocka_unit_test(a_wall_does_not_cut_a_sprite_beside_it),
        cmocka_unit_test(nor_does_its_end_show_through_a_door_that_hides_it),
        cmocka_unit_test(a_star_on_the_skys_edge_leaves_no_streak),
        cmocka_unit_test(the_examples_have_no_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
