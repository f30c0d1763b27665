/* What must hold at every tick of seeded random play, in seeded random levels. */
#include "arena.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 14, SEEDS = 60, TICKS = SECONDS(40) };

static const char KEYS[] =
    "door_wait_seconds: 0.2\npushwall_seconds: 0.3\nplayer: {ammo: 99}\nlives: {every: 150}\n"
    "things:\n"
    "  boss: {like: guard, enemy: {hunts: true, keeps_off: 3, pause: 0.5, drops: guard, remains: "
    "coin,\n"
    "         also: [{strikes: [1], damage: 5, missile: bolt, veer: 20, missile_reach: 1}]}}\n"
    "  riser: {like: guard, enemy: {health: 5, revive_health: 5, die: {frames: [0], seconds: 3}}}\n"
    "tiles: {B: {thing: boss}, R: {thing: riser}, m: {push_again: true}, 1: {area: 1}, 2: {area: "
    "2}}";

static game *random_arena(rng *random)
{
    static const char CELLS[] =
        "............................#####DDDGPP_H=|o><^v7ggppdtackrlBRmm12";
    char rows[SIDE * (SIDE + 1)];
    for (size_t i = 0; i < sizeof rows; i++) {
        rows[i] = CELLS[rng_between(random, 0, (int32_t)strlen(CELLS) - 1)];
        if (i % (SIDE + 1) == SIDE) rows[i] = '/';
    }
    rows[sizeof rows / 2] = 'E';
    rows[sizeof rows - 1] = '\0';
    return arena_with(rows, KEYS, (slat_game_options){.invulnerable = true});
}

static void fumble(rng *random, slat_game_input *input)
{
    input->buttons = (uint8_t)(rng_next(random) % SLAT_GAME_NEXT_WEAPON);
    if (rng_between(random, 0, 20)) return;
    input->turn = (int32_t)rng_next(random) / 32;
    input->forward = (int8_t)rng_between(random, -64, 127);
    input->right = (int8_t)rng_between(random, -128, 127);
    input->weapon = (uint8_t)rng_between(random, 0, 12);
}

static bool is_embedded(const game *g, const slat_body *body)
{
    slat_body flat = *body;
    flat.climb = SLAT_ONE; /* A body that is falling past a ledge is not stuck in it. */
    return !slat_body_fits(&g->world, &flat);
}

static void check_bodies(const game *g, uint64_t seed)
{
    if (is_embedded(g, &g->player.body)) fail_msg("seed %d: the player is stuck", (int)seed);
    for (uint32_t i = 0; i < g->thing_count; i++) {
        const thing *one = &g->things[i];
        if (!is_alive(one)) continue;
        if (is_embedded(g, &one->body))
            fail_msg("seed %d, tick %u: thing %u is stuck", (int)seed, g->world.tick, i);
        if (gap_between(one->body.at, g->player.body.at) <
            one->body.half_width + g->player.body.half_width)
            fail_msg("seed %d, tick %u: thing %u is in the player", (int)seed, g->world.tick, i);
    }
}

TEST(nobody_is_ever_in_a_wall_a_door_or_the_player)
{
    uint32_t secrets = 0;
    uint32_t kills = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        rng random = {seed};
        game *g = random_arena(&random);
        slat_game_input input = {0};
        for (int tick = 0; tick < TICKS; tick++) {
            fumble(&random, &input);
            slat_game_tick(g, &input);
            check_bodies(g, seed);
        }
        secrets += STATUS(g).tally.secrets.got;
        kills += STATUS(g).tally.kills.got;
    }
    assert_true(secrets > SEEDS / 4 && kills > SEEDS); /* Or the play was too tame to tell. */
}

static uint64_t hash_of_play(uint64_t seed, bool watched)
{
    rng random = {seed};
    game *g = random_arena(&random);
    slat_game_input input = {0};
    for (int tick = 0; tick < TICKS / 4; tick++) {
        fumble(&random, &input);
        slat_game_tick(g, &input);
        if (!watched) continue;
        assert_true(slat_game_scene(g, tick).sprite_count <= slat_game_max_sprites(g->level));
        assert_true(slat_game_hand_of(g, tick).down >= 0);
    }
    return slat_game_hash(g);
}

TEST(the_same_inputs_give_the_same_game_whether_or_not_it_is_drawn)
{
    for (uint64_t seed = 1; seed <= SEEDS / 6; seed++) {
        assert_int_equal(hash_of_play(seed, false), hash_of_play(seed, true));
        assert_int_not_equal(hash_of_play(seed, false), hash_of_play(seed + 1, false));
    }
}

/* A game of the same level, in memory that held anything, with other options. */
static game *restored_copy(const game *g, void **memory, int filler)
{
    const size_t size = slat_game_snapshot(g, NULL), bytes = slat_game_bytes(g->level);
    uint8_t *snapshot = malloc(size);
    assert_int_equal(slat_game_snapshot(g, snapshot), size);
    void *old = *memory;
    *memory = memset(malloc(bytes), filler, bytes);
    free(old);
    game *copy = NULL;
    assert_int_equal(
        slat_game_init(&copy, *memory, bytes, g->level, &(slat_game_options){.explore = true}),
        SLAT_OK);
    assert_false(slat_game_restore(copy, snapshot, size - 1));
    assert_true(slat_game_restore(copy, snapshot, size));
    free(snapshot);
    return copy;
}

static void assert_same_game(game *one, game *other)
{
    assert_int_equal(slat_game_full_hash(one), slat_game_full_hash(other));
    assert_int_equal(slat_game_hash(one), slat_game_hash(other));
    assert_int_equal(slat_game_scene(one, 0).sprite_count, slat_game_scene(other, 0).sprite_count);
    assert_int_equal(!slat_game_message(one), !slat_game_message(other));
    if (slat_game_message(one))
        assert_string_equal(slat_game_message(one), slat_game_message(other));
}

TEST(a_fight_restored_elsewhere_at_any_tick_goes_on_in_the_same_way)
{
    int with_missiles = 0, with_messages = 0, deaths = 0;
    for (uint64_t seed = 1; seed <= SEEDS / 4; seed++) {
        rng random = {seed};
        game *g = random_arena(&random), *copy = NULL;
        g->options.invulnerable = seed % 2;
        void *memory = NULL;
        slat_game_input input = {0};
        for (int tick = 0; tick < TICKS / 2; tick++) {
            if (!copy || !rng_between(&random, 0, 100)) {
                copy = restored_copy(g, &memory, tick);
                with_missiles += g->missile_count > 0;
                with_messages += slat_game_message(g) != NULL;
                deaths += STATUS(g).phase == SLAT_GAME_DYING;
            }
            assert_same_game(g, copy);
            fumble(&random, &input);
            slat_game_tick(g, &input);
            slat_game_tick(copy, &input);
        }
        free(memory);
    }
    assert_true(with_missiles && with_messages && deaths);
}

TEST(the_full_hash_sees_what_that_of_replays_does_not)
{
    game *g = arena("#######/#E.D.g#/#######");
    thing *one = enemy(g, 0);
    const thing was = *one;
    const uint64_t full = slat_game_full_hash(g), brief = slat_game_hash(g);
    for (int change = 0; change < 3; change++) {
        *one = was;
        one->deaf = change == 0;
        one->kind += change == 1;
        one->doorway = change == 2;
        assert_int_not_equal(slat_game_full_hash(g), full);
        assert_int_equal(slat_game_hash(g), brief);
    }
}

static slat_vec chaser_after_a_while(uint32_t seed)
{
    game *g =
        arena_with("E.........../............/...........g", "", (slat_game_options){.seed = seed});
    stand(g, SECONDS(3));
    return enemy(g, 0)->body.at;
}

TEST(the_seed_decides_what_is_left_to_chance)
{
    assert_int_equal(gap_between(chaser_after_a_while(7), chaser_after_a_while(7)), 0);
    assert_int_not_equal(gap_between(chaser_after_a_while(7), chaser_after_a_while(8)), 0);
}

TEST(a_crowd_gets_through_one_door)
{
    game *g = arena_with("###############/#......#.ggggg#/#......#.ggggg#/#E.....D.ggggg#/"
                         "#......#.ggggg#/#......#.ggggg#/###############",
                         "door_wait_seconds: 0.02", (slat_game_options){.invulnerable = true});
    for (uint32_t i = 0; i < g->thing_count; i++) g->things[i].state = THING_CHASING;
    bool came[25] = {0};
    for (int tick = 0; tick < SECONDS(180); tick++) {
        stand(g, 1);
        check_bodies(g, 0);
        for (uint32_t i = 0; i < g->thing_count; i++) came[i] |= g->things[i].cell.x < 7;
    }
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(came); i++) count += came[i];
    assert_int_equal(count, COUNT_OF(came));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nobody_is_ever_in_a_wall_a_door_or_the_player),
        cmocka_unit_test(the_same_inputs_give_the_same_game_whether_or_not_it_is_drawn),
        cmocka_unit_test(a_fight_restored_elsewhere_at_any_tick_goes_on_in_the_same_way),
        cmocka_unit_test(the_full_hash_sees_what_that_of_replays_does_not),
        cmocka_unit_test(the_seed_decides_what_is_left_to_chance),
        cmocka_unit_test(a_crowd_gets_through_one_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
