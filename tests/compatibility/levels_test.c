/* The level files of 1.0 still load, with no warning, as the same levels. */
#include "slat/io.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>

#define FROZEN "tests/compatibility/1.0/"
#define assert_grey(texture, grey)                                                                 \
    assert_int_equal((texture)->texels[0], 0xFF000000U + 0x010101 * (grey))

static const slat_loaded *load(const char *path)
{
    const slat_loaded *loaded = slat_load(path, NULL);
    if (loaded->error) fail_msg("%s", loaded->error);
    if (loaded->warning_count) fail_msg("%s", loaded->warnings[0]);
    return loaded;
}

static const slat_tile *tile_at(const slat_level *level, int32_t x, int32_t y)
{
    return slat_world_tile(&level->world, (slat_cell){x, y});
}

static const slat_thing *thing_facing(const slat_level *level, slat_angle heading)
{
    assert_int_equal(level->thing_count, 2);
    const slat_thing *thing = &level->things[level->things[0].heading != heading];
    assert_int_equal(thing->heading, heading);
    return thing;
}

TEST(grids_and_tiled_maps)
{
    static const char *const paths[] = {FROZEN "grid.txt", FROZEN "grid.csv", FROZEN "map.tmx"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const slat_loaded *loaded = load(paths[i]);
        const slat_level *level = loaded->level;
        assert_true(level->world.width == 6 && level->world.height == 4);
        assert_true(level->start.x == SLAT_FIXED(1.5) && level->start.y == SLAT_FIXED(1.5));
        assert_int_equal(tile_at(level, 2, 1)->kind, SLAT_TILE_FLOOR);
        assert_int_equal(tile_at(level, 2, 2)->kind, SLAT_TILE_WALL);
        assert_int_equal(tile_at(level, 3, 1)->kind, SLAT_TILE_DOOR);
        assert_int_equal(tile_at(level, 3, 2)->kind, SLAT_TILE_PUSHWALL);
        slat_unload(loaded);
    }
}

static void check_world(const slat_world *world)
{
    assert_grey(world->floor, 1);
    assert_grey(world->ceiling, 2);
    assert_grey(world->riser, 3);
    assert_grey(world->lintel, 4);
    assert_true(world->sky->width == 16 && world->side_dim == 128);
    assert_int_equal(world->fog.colour & 0xFFFFFF, 0x060606);
    assert_true(world->fog.start == 2 * SLAT_ONE && world->fog.end == 9 * SLAT_ONE);
    assert_true(world->door_ticks == 70 && world->door_wait_ticks == 140);
    assert_int_equal(world->pushwall_ticks, 210);
}

static void check_walls(const slat_level *level)
{
    const slat_tile *wall = tile_at(level, 0, 0);
    assert_grey(wall->wall, 7);
    assert_grey(wall->faces[SLAT_NORTH], 8);
    assert_grey(wall->faces[SLAT_EAST], 9);
    assert_grey(wall->faces[SLAT_SOUTH], 10);
    assert_grey(wall->faces[SLAT_WEST], 11);
    const slat_tile *door = tile_at(level, 5, 1);
    assert_true(door->kind == SLAT_TILE_DOOR && !door->east_west && door->flags == 1);
    assert_grey(door->jamb, 13);
    assert_int_equal(tile_at(level, 7, 1)->kind, SLAT_TILE_PUSHWALL);
    const uint32_t exit = tile_at(level, 4, 3)->flags;
    assert_int_equal(exit & 0xFFFF, SLAT_FLAG_SWITCH | SLAT_FLAG_SECRET_EXIT);
    assert_grey(level->world.tiles[SLAT_FLAG_THROWN_OF(exit)].wall, 16);
    const slat_tile *grate = tile_at(level, 5, 2);
    assert_true(grate->kind == SLAT_TILE_THIN && grate->see_through && grate->passes == SLAT_SIGHT);
}

static void check_floors(const slat_level *level)
{
    const slat_tile *plain = tile_at(level, 1, 1);
    assert_true(plain->floor_height == SLAT_FIXED(0.25) && plain->ceiling_rise == SLAT_ONE);
    assert_int_equal(plain->dim, 64);
    const slat_tile *own = tile_at(level, 3, 1);
    assert_grey(own->floor, 17);
    assert_grey(own->ceiling, 18);
    assert_grey(own->riser, 19);
    assert_grey(own->lintel, 20);
    const slat_tile *open = tile_at(level, 4, 1);
    assert_true(open->sky && open->dim == 128 && open->flags == SLAT_FLAG_TURN_TO(4));
    assert_true(open->floor_height == SLAT_FIXED(0.5) && open->ceiling_rise == 2 * SLAT_ONE);
}

static void check_player(const slat_level *level)
{
    const slat_player_rules *player = &level->player;
    assert_true(player->speed == 2 * SLAT_ONE && player->run_speed == 4 * SLAT_ONE);
    assert_true(player->health == 50 && player->ammo == 5 && player->most_ammo == 60);
    assert_true(player->damage[3] == 40 && level->half_width == SLAT_FIXED(0.125));
    const slat_weapon *bow = level->weapons;
    assert_true(bow->owned && bow->rounds == 2 && bow->repeat == 70 &&
                bow->aim == SLAT_DEGREES(45));
    assert_true(bow->height == SLAT_FIXED(0.5) && bow->texture->width == 4);
    assert_true(bow->attack.least == 3 && bow->attack.most == 7 && bow->attack.pellets == 4);
    const slat_pose strike = bow->attack.action.poses[1];
    assert_true(strike.frame == 3 && strike.ticks == 14 && strike.strikes);
}

static void check_prize(const slat_level *level)
{
    const slat_thing_kind *prize = &level->kinds[thing_facing(level, SLAT_DEGREES(180))->kind];
    const slat_sprite *look = &prize->sprite;
    assert_true(look->width == SLAT_FIXED(0.25) && look->height == SLAT_FIXED(0.5));
    assert_true(look->lift == SLAT_FIXED(0.75) && look->frame == 1 && look->bright);
    assert_true(look->texture->frames == 2 && look->texture->frame_ticks == 35);
    const slat_pickup *gift = &prize->pickup;
    assert_true(gift->health == 1 && gift->health_below == 2 && gift->ammo == 3 &&
                gift->score == 4);
    assert_true(gift->weapon == 1 && gift->key == 1 && gift->treasure && gift->sound == 1);
    assert_int_equal(gift->exit, SLAT_EXIT_NEXT);
    assert_string_equal(gift->message, "Mine");
}

static void check_guard(const slat_level *level)
{
    const slat_thing *placed = thing_facing(level, SLAT_DEGREES(270));
    assert_true(placed->patrols && placed->deaf && placed->skill == 3);
    const slat_thing_kind *kind = &level->kinds[placed->kind];
    assert_true(kind->solid && kind->half_width == SLAT_FIXED(0.25));
    assert_int_equal(kind->sprite.texture->views, 8);
    const slat_actor *guard = &level->actors[kind->actor - 1];
    assert_true(guard->health[3] == 4 && guard->score == 11 && guard->immortal);
    assert_true(guard->patrol_speed == SLAT_ONE && guard->chase_speed == 3 * SLAT_ONE);
    assert_true(guard->most_reaction == 140 && guard->hesitation == 35 && guard->alert_sound == 1);
    assert_true(guard->walk.pose_count == 2 && guard->pain.texture && guard->die.sound == 1);
    assert_true(guard->opens == SLAT_OPENS_ALL && guard->exit == SLAT_EXIT_SECRET);
    assert_string_equal(level->kinds[guard->drops - 1].name, "prize");
    const slat_attack *attack = &guard->attack;
    assert_true(attack->reach == 5 * SLAT_ONE && attack->half_range == 4 * SLAT_ONE);
    assert_true(attack->miss == 64 && attack->miss_per_cell == 128 && attack->miss_moving == 192);
    assert_string_equal(level->kinds[attack->missile - 1].name, "bolt");
    assert_int_equal(attack->missile_speed, 8 * SLAT_ONE);
}

TEST(a_level_file_with_every_key)
{
    const slat_loaded *loaded = load(FROZEN "level.yaml");
    const slat_level *level = loaded->level;
    assert_string_equal(level->name, "Frozen");
    assert_string_equal(level->message, "Hello");
    assert_string_equal(level->next, "grid.txt");
    assert_string_equal(level->secret_next, "grid.csv");
    assert_true(level->par == 700 && level->earshot == 12 && level->aspect == SLAT_FIXED(1.25));
    assert_true(level->start.x == SLAT_FIXED(1.25) && level->angle == SLAT_DEGREES(90));
    assert_true(level->sound_count == 1 && level->sound_of.no_ammo == 1);
    check_world(&level->world);
    check_walls(level);
    check_floors(level);
    check_player(level);
    check_prize(level);
    check_guard(level);
    slat_unload(loaded);
}

/* The sum is what release 1.0 gives. Sprites are put where no wall cuts them, as it did that
 * wrongly. */
TEST(an_old_level_draws_the_same_pixels)
{
    enum { WIDTH = 160, HEIGHT = 100, MOST_SPRITES = 200, SPANS = 96 };
    static unsigned char memory[SLAT_RENDERER_BYTES_WITH_SPANS(WIDTH, HEIGHT, MOST_SPRITES, SPANS)];
    static slat_colour pixels[WIDTH * HEIGHT];
    static slat_sprite sprites[MOST_SPRITES];
    const slat_loaded *loaded = load("bench/level/keep.yaml");
    const slat_level *level = loaded->level;
    assert_in_range(level->thing_count, 1, MOST_SPRITES);
    for (uint32_t i = 0; i < level->thing_count; i++) {
        sprites[i] = level->kinds[level->things[i].kind].sprite;
        sprites[i].at = slat_cell_centre(slat_cell_of(level->things[i].at));
        if (sprites[i].width > SLAT_ONE) sprites[i].width = SLAT_ONE;
    }
    const slat_renderer_desc desc = {WIDTH, HEIGHT, MOST_SPRITES, .max_spans = SPANS};
    slat_renderer *renderer = NULL;
    assert_int_equal(slat_renderer_init(&renderer, memory, sizeof memory, &desc), SLAT_OK);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_scene scene = {.world = &level->world,
                                  .camera = {.at = level->things[i].at, .angle = i * 0x9E3779B9U},
                                  .sprites = sprites,
                                  .sprite_count = level->thing_count};
        assert_int_equal(slat_render(renderer, &scene, &(slat_frame){.pixels = pixels}), SLAT_OK);
        for (size_t at = 0; at < COUNT_OF(pixels); at++) sum = (sum ^ pixels[at]) * 0x100000001B3U;
    }
    assert_int_equal(sum, 0xF8F13FCFB81C56CEU);
    slat_unload(loaded);
}

static const slat_loaded *load_including(const char *file)
{
    char text[100];
    snprintf(text, sizeof text, "slat: 1\ninclude: %s\ngrid: \"#E.#\"\n", file);
    return load(scratch_text("includes.yaml", text));
}

static uint32_t translucent_kinds(const slat_level *level)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < level->kind_count; i++) count += level->kinds[i].sprite.translucent;
    return count;
}

/* The replays of the built-in levels pin how these play. */
TEST(a_level_that_includes_the_built_in_rules_keeps_its_light)
{
    const slat_loaded *plain = load_including("builtin:rules.yaml");
    const slat_level *level = plain->level;
    assert_int_equal(tile_at(level, 2, 0)->dim, 0);
    assert_true(!level->world.mipmaps && !level->glow_count && !translucent_kinds(level));
    slat_unload(plain);

    const slat_loaded *lit = load_including("builtin:lit-rules.yaml");
    level = lit->level;
    assert_int_equal(tile_at(level, 2, 0)->dim, 77);
    assert_true(level->world.mipmaps && level->glow_count && translucent_kinds(level) == 1);
    slat_unload(lit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grids_and_tiled_maps),
        cmocka_unit_test(a_level_file_with_every_key),
        cmocka_unit_test(an_old_level_draws_the_same_pixels),
        cmocka_unit_test(a_level_that_includes_the_built_in_rules_keeps_its_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
