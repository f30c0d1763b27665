/* Each enemy of Wolfenstein 3D and Spear of Destiny, against the figures in id Software's source.
 */
#include "game/stored/replay.h"
#include "wolf_play.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_ATTACK = 400, TEXT = 128 };

static game *meet(const char *ending, uint16_t code, int x, int y)
{
    wolf_plan plan = wolf_room();
    plan.ending = ending;
    plan.slots = 3;
    plan.things[1][1] = 0;
    plan.things[4][2] = 20;
    plan.things[y][x] = code;
    game *g = play_wolf_room(&plan);
    assert_string_equal(memfs_warnings(), "");
    return g;
}

/* Plays a tick, and undoes its wounds. Returns what they came to. */
static int endure(game *g)
{
    slat_game_status *status = &g->player.status;
    status->player.health = status->most_health = 1000;
    stand(g, 1);
    return 1000 - status->player.health;
}

/* What was seen at each tick of an attack, over many of them. */
typedef struct {
    bool wounds[LONGEST_ATTACK], missiles[LONGEST_ATTACK], ends[LONGEST_ATTACK];
    const char *missile;
} sightings;

static sightings watch(game *g, const thing *foe)
{
    sightings seen = {.missile = ""};
    for (int tick = 0, age = -1; tick < SECONDS(180); tick++) {
        const int damage = endure(g);
        if (age >= 0 || foe->state == THING_ATTACKING) age++;
        if (age < 0) continue;
        seen.wounds[age] |= damage > 0;
        seen.missiles[age] |= g->missile_count > 0;
        if (g->missile_count)
            seen.missile = kind_numbered(g->level, attack_of(g, g->missiles)->missile)->name;
        g->missile_count = 0;
        if (foe->state == THING_ATTACKING) continue;
        seen.ends[age] = true;
        age = -1;
    }
    return seen;
}

static const char *listed(const bool *at)
{
    static char text[TEXT];
    text[0] = '\0';
    for (int tick = 0; tick < LONGEST_ATTACK; tick++)
        if (at[tick]) snprintf(text + strlen(text), TEXT - strlen(text), " %d", tick);
    return text + (*text != '\0');
}

static void kill(game *g, thing *foe)
{
    actor_wound(g, foe, foe->health);
    for (int tick = 0; tick < SECONDS(6); tick++) endure(g);
}

typedef struct {
    const char *name, *ending;
    uint16_t code, health, score;
    const char *wounds, *missile, *throws, *ends; /* Ticks into an attack. */
    const char *leaves;                           /* NULL: its death wins the game. */
} foe_facts;

/* clang-format off */
static const foe_facts FOES[] = {
    {"guard", "WL6", 110, 25, 100, "40", "", "", "60", "part-used clip"},
    {"officer", "WL6", 118, 50, 400, "26", "", "", "36", "part-used clip"},
    {"SS", "WL6", 128, 100, 500, "40 60 80 100", "", "", "110", "machine gun"},
    {"mutant", "WL6", 218, 55, 700, "6 36", "", "", "56", "part-used clip"},
    {"dog", "WL6", 140, 1, 200, "20", "", "", "50", "dog"},
    {"Hans", "WL6", 214, 1050, 5000, "40 50 60 70 80 90", "", "", "100", "gold key"},
    {"Gretel", "WL6", 197, 1050, 5000, "40 50 60 70 80 90", "", "", "100", "gold key"},
    {"Schabbs", "WL6", 196, 1550, 5000, "", "syringe", "40", "41", NULL},
    {"fake Hitler", "WL6", 160, 400, 2000, "", "flame", "8 16 24 32 40 48 56 64", "72", "fake Hitler"},
    {"armoured Hitler", "WL6", 178, 1050, 5000, "40 50 60 70 80", "", "", "81", "Hitler"},
    {"Giftmacher", "WL6", 215, 1050, 5000, "", "rocket", "40", "41", NULL},
    {"Fettgesicht", "WL6", 179, 1050, 5000, "50 60 70 80", "rocket", "40", "81", NULL},
    {"Trans", "SOD", 125, 1050, 5000, "40 50 60 70 80 90", "", "", "100", "gold key"},
    {"Wilhelm", "SOD", 143, 1150, 5000, "50 60 70 80", "rocket", "40", "81", "gold key"},
    {"Ubermutant", "SOD", 142, 1250, 5000, "42 54 66 78 90", "", "", "102", "gold key"},
    {"Death Knight", "SOD", 161, 1450, 5000, "40 50 60 70", "heavy rocket", "40 60", "71", "gold key"},
    {"Angel of Death", "SOD", 107, 1650, 5000, "", "spark", "30 60 90", "40 70 381", NULL}};
/* clang-format on */

TEST(each_foe_attacks_and_dies_in_its_own_way)
{
    for (const foe_facts *facts = FOES; facts < FOES + COUNT_OF(FOES); facts++) {
        print_message("%s\n", facts->name);
        game *g = meet(facts->ending, facts->code, 8, 4);
        thing *foe = g->things;
        assert_string_equal(kind_of(g, foe)->name, facts->name);
        assert_int_equal(foe->health, facts->health);
        const sightings seen = watch(g, foe);
        assert_string_equal(listed(seen.wounds), facts->wounds);
        assert_string_equal(seen.missile, facts->missile);
        assert_string_equal(listed(seen.missiles), facts->throws);
        assert_string_equal(listed(seen.ends), facts->ends);

        kill(g, foe);
        const slat_game_status status = slat_game_status_of(g);
        assert_int_equal(status.phase, facts->leaves ? SLAT_GAME_PLAYING : SLAT_GAME_FINISHED);
        assert_null(slat_game_destination(g));
        assert_int_equal(status.player.score - status.tally_bonus, facts->score);
        if (facts->leaves) assert_int_equal(count_named(g, facts->leaves), 1);
    }
}

TEST(hitler_leaves_his_armour_and_fights_on)
{
    game *g = meet("WL6", 178, 8, 4);
    kill(g, g->things);
    assert_int_equal(count_named(g, "wrecked armour"), 1);
    assert_int_equal(g->things->health, 800);
    while (g->things->state == THING_ATTACKING) endure(g);
    assert_string_equal(listed(watch(g, g->things).wounds), "40 50 60 70 80");
    kill(g, g->things);
    assert_int_equal(g->player.status.phase, SLAT_GAME_FINISHED);
}

TEST(the_death_knights_rockets_go_to_either_side)
{
    game *g = meet("SOD", 161, 14, 4);
    while (g->missile_count < 2) endure(g);
    const slat_angle aim = angle_towards(g->things->body.at, g->player.body.at);
    assert_int_equal(g->missiles[0].heading, aim + SLAT_DEGREES(4));
    assert_int_equal(g->missiles[1].heading, aim + SLAT_DEGREES(-4));
}

TEST(a_missile_hits_from_three_quarters_of_a_cell)
{
    for (int wide = 0; wide < 2; wide++) {
        game *g = meet("WL6", 215, 12, 4);
        while (!g->missile_count) endure(g);
        thing_remove(g, g->things);
        g->missiles->heading = SLAT_DEGREES(180);
        g->missiles->at.y = g->player.body.at.y + (wide ? SLAT_FIXED(0.8) : SLAT_FIXED(0.7));
        int damage = 0;
        while (g->missile_count) damage += endure(g);
        assert_in_range(damage, wide ? 0 : 30, wide ? 0 : 61);
        assert_int_equal(g->blast_count, 1);
    }
}

/* The mean range over a minute, in tenths of a cell. */
static int usual_range(uint16_t code)
{
    game *g = meet("WL6", code, 3, 4);
    int64_t sum = 0;
    for (int tick = 0; tick < SECONDS(60); tick++) {
        endure(g);
        sum += gap_between(g->things->body.at, g->player.body.at);
    }
    return (int)(sum * 10 / SECONDS(60) / SLAT_ONE);
}

TEST(throwers_keep_their_distance_and_hans_does_not)
{
    assert_in_range(usual_range(196), 28, 45);
    assert_in_range(usual_range(214), 7, 12);
}

TEST(the_ubermutants_cleavers_never_miss_from_the_next_cell)
{
    game *g = meet("SOD", 142, 3, 4);
    int least = INT32_MAX, most = 0;
    for (int strike = 0; strike < 2000; strike++) {
        g->player.status.player.health = 100;
        combat_strike_player(g, g->things, 1);
        least = min32(least, 100 - g->player.status.player.health);
        most = max32(most, 100 - g->player.status.player.health);
    }
    assert_int_equal(least, 10);
    assert_int_equal(most, 10);
    g = meet("SOD", 142, 4, 4);
    combat_strike_player(g, g->things, 1);
    assert_int_equal(g->player.status.player.health, 100);
}

TEST(ghosts_come_unbidden_and_take_two_points_a_tick)
{
    for (uint16_t code = 224; code <= 227; code++) {
        game *g = meet("WL6", code, 14, 1);
        assert_int_equal(g->things->state, THING_CHASING);
        assert_false(combat_takes_shots(g, g->things));
        for (int tick = 0; !endure(g); tick++) assert_true(tick < SECONDS(15));
        int damage = 0;
        for (int tick = 0; tick < 100; tick++) damage += endure(g);
        assert_int_equal(damage, 200);
    }
}

TEST(a_spectre_rises_again)
{
    game *g = meet("SOD", 106, 14, 1);
    thing *spectre = g->things;
    assert_int_equal(spectre->health, 15);
    for (uint32_t deaths = 1; deaths <= 2; deaths++) {
        actor_wound(g, spectre, spectre->health);
        stand(g, 339);
        assert_false(is_alive(spectre));
        stand(g, 1);
        assert_int_equal(spectre->health, 1);
        assert_int_equal(g->player.status.player.score, 200 * deaths);
    }
    for (int tick = 0; !endure(g); tick++) assert_true(tick < SECONDS(30));
}

TEST(an_ss_drops_a_clip_for_one_who_has_his_gun_or_better)
{
    for (uint16_t weapon = 3; weapon <= 4; weapon++) {
        game *g = meet("WL6", 128, 8, 4);
        g->player.status.player.weapons |= (uint16_t)(1U << (weapon - 1));
        kill(g, g->things);
        assert_int_equal(count_named(g, "part-used clip"), 1);
        assert_int_equal(count_named(g, "machine gun"), 0);
    }
}

enum { SHOTS = 16384 };

/* A hit for no damage looks like a miss, and one in `most` + 1 is that. */
static void assert_shots(int wounds, int worst, int chance, int most)
{
    const int wanted = SHOTS / 256 * chance * most / (most + 1);
    assert_int_equal(worst, most);
    assert_in_range(wounds, wanted - SHOTS / 80, wanted + SHOTS / 80);
}

TEST(enemies_bullets_fall_off_in_steps)
{
    static const struct {
        uint16_t code;
        int cells, chance, most;
        bool moving, turned;
    } cases[] = {{110, 1, 240, 63, false, false}, {110, 2, 224, 31, false, false},
                 {110, 3, 208, 31, false, false}, {110, 4, 192, 15, false, false},
                 {110, 8, 32, 15, true, false},   {110, 8, 192, 15, false, true},
                 {128, 2, 240, 63, false, false}, {214, 3, 224, 31, false, false},
                 {214, 5, 208, 31, false, false}, {197, 5, 176, 15, false, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game *g = meet("WL6", cases[i].code, 2 + cases[i].cells, 4);
        g->player.moving = cases[i].moving;
        if (cases[i].turned) g->player.view.angle = SLAT_DEGREES(90);
        int wounds = 0, worst = 0;
        for (int shot = 0; shot < SHOTS; shot++) {
            g->player.status.player.health = 100;
            combat_strike_player(g, g->things, 0);
            wounds += g->player.status.player.health < 100;
            worst = max32(worst, 100 - g->player.status.player.health);
        }
        assert_shots(wounds, worst, cases[i].chance, cases[i].most);
    }
}

TEST(so_do_the_players)
{
    static const int cases[][3] = {
        {1, 256, 63}, {2, 256, 42}, {3, 256, 42}, {4, 208, 42}, {10, 136, 42}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game *g = meet("WL6", 214, 2 + cases[i][0], 4);
        g->things->state = THING_CHASING;
        g->cache->noisy = true;
        int wounds = 0, worst = 0;
        for (int shot = 0; shot < SHOTS; shot++) {
            g->things->health = 100;
            combat_strike_ahead(g, &g->level->weapons[1]);
            wounds += g->things->health < 100;
            worst = max32(worst, 100 - g->things->health);
        }
        assert_shots(wounds, worst, cases[i][1], cases[i][2]);
    }
}

TEST(guns_first_fire_after_twelve_ticks_and_then_at_their_own_rates)
{
    static const char *const SHOTS_AT[] = {"12", "12 24 36", "12 18 24 30 36"};
    for (uint8_t weapon = 2; weapon <= 4; weapon++) {
        const wolf_plan plan = wolf_room();
        const slat_game_carry armed = {.health = 100, .ammo = 50, .weapons = 15, .weapon = weapon};
        game *g = play_wolf(&plan, 0, (slat_game_options){.carry = armed});
        bool fired[LONGEST_ATTACK] = {0};
        for (int tick = 0; tick < 40; tick++) {
            const uint16_t before = g->player.status.player.ammo;
            slat_game_tick(g, &(slat_game_input){.buttons = SLAT_GAME_FIRE});
            fired[tick] = g->player.status.player.ammo < before;
        }
        assert_string_equal(listed(fired), SHOTS_AT[weapon - 2]);
    }
}

/* A bit for each of the set's sounds. */
static uint64_t cries_of_guards(const char *ending)
{
    game *g = meet(ending, 110, 8, 4);
    uint64_t heard = 0;
    for (int death = 0; death < 200; death++) {
        roll(g, 1);
        g->cache->sound_count = 0;
        actor_wound(g, g->things, 100);
        assert_int_equal(g->cache->sound_count, 1);
        heard |= (uint64_t)1 << sound_of(g->level,
                                         (int)(g->cache->sounds->sound - g->level->sounds) + 1);
    }
    return heard;
}

TEST(guards_have_a_choice_of_cries_and_the_player_has_none)
{
    const uint64_t bit = 1;
    assert_int_equal(cries_of_guards("WL1"), bit << 12 | bit << 13);
    assert_int_equal(cries_of_guards("WL6"), 3 * bit << 12 | 3 * bit << 34 | 7 * bit << 40);
    assert_int_equal(meet("WL6", 110, 8, 4)->level->sound_of.hurt, 0);
}

/* The sums are those that release 1.0 gives, for maps with every code from 23 to 278. */
TEST(for_an_old_replay_a_set_is_the_level_that_it_was)
{
    static const uint64_t IDENTITIES[] = {0xC2F4C92305414AC1U, 0x353B57DB16081EABU,
                                          0xB0FEE847CA5495E4U, 0x6794409559C1A1EAU};
    for (int i = 0; i < 4; i++) {
        wolf_plan plan = wolf_room();
        plan.ending = i / 2 ? "SOD" : "WL6";
        for (int cell = 0; cell < MAP_CELLS; cell++)
            plan.things[cell / MAP_WIDTH][cell % MAP_WIDTH] =
                (uint16_t)(23 + i % 2 * MAP_CELLS + cell);
        plan.things[1][1] = 20;
        put_wolf_set(&plan);
        memfs_options.rules = 1;
        assert_int_equal(replay_identity(memfs_level(".")), IDENTITIES[i]);
    }
}

TEST(skill_one_takes_a_quarter_rounded_down)
{
    static const int WOUNDS[][2] = {{1, 0}, {3, 0}, {4, 1}, {7, 1}, {63, 15}};
    for (size_t i = 0; i < COUNT_OF(WOUNDS); i++) {
        game *g = meet("WL6", 110, 5, 4);
        g->options.skill = 1;
        player_wound(g, (uint32_t)WOUNDS[i][0], g->things->body.at);
        assert_int_equal(100 - g->player.status.player.health, WOUNDS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_foe_attacks_and_dies_in_its_own_way),
        cmocka_unit_test(hitler_leaves_his_armour_and_fights_on),
        cmocka_unit_test(the_death_knights_rockets_go_to_either_side),
        cmocka_unit_test(a_missile_hits_from_three_quarters_of_a_cell),
        cmocka_unit_test(throwers_keep_their_distance_and_hans_does_not),
        cmocka_unit_test(the_ubermutants_cleavers_never_miss_from_the_next_cell),
        cmocka_unit_test(ghosts_come_unbidden_and_take_two_points_a_tick),
        cmocka_unit_test(a_spectre_rises_again),
        cmocka_unit_test(an_ss_drops_a_clip_for_one_who_has_his_gun_or_better),
        cmocka_unit_test(enemies_bullets_fall_off_in_steps),
        cmocka_unit_test(so_do_the_players),
        cmocka_unit_test(guns_first_fire_after_twelve_ticks_and_then_at_their_own_rates),
        cmocka_unit_test(guards_have_a_choice_of_cries_and_the_player_has_none),
        cmocka_unit_test(for_an_old_replay_a_set_is_the_level_that_it_was),
        cmocka_unit_test(skill_one_takes_a_quarter_rounded_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
