/* The weapon in hand: choosing it, raising it and working it. */
#include "game/rules.h"

static int weapon_count(const game *g)
{
    return g->level->weapon_count < SLAT_MAX_WEAPONS ? (int)g->level->weapon_count
                                                     : SLAT_MAX_WEAPONS;
}

static bool owns(const game *g, int number)
{
    return number >= 1 && number <= weapon_count(g) &&
           g->player.status.player.weapons & 1U << (number - 1);
}

static bool is_loaded(const game *g, const slat_weapon *weapon)
{
    return weapon->rounds <= ammo_count(g, weapon->ammo_kind);
}

/* The number of the best that can be used now, or 0. */
static uint8_t best_weapon(const game *g)
{
    int number = weapon_count(g);
    while (number && !(owns(g, number) && is_loaded(g, &g->level->weapons[number - 1]))) number--;
    return (uint8_t)number;
}

const slat_weapon *hand_weapon(const game *g)
{
    const uint8_t number = g->player.status.player.weapon;
    return number ? &g->level->weapons[number - 1] : NULL;
}

void hand_start(game *g)
{
    slat_game_carry *player = &g->player.status.player;
    for (int i = 0; i < weapon_count(g); i++)
        if (g->level->weapons[i].owned) player->weapons |= (uint16_t)(1U << i);
    g->player.hand.since_strike = UINT16_MAX;
    if (!owns(g, player->weapon)) player->weapon = (uint8_t)weapon_count(g);
    while (player->weapon && !owns(g, player->weapon)) player->weapon--;
}

void hand_rearm(game *g)
{
    hand_state *hand = &g->player.hand;
    const uint8_t best = best_weapon(g);
    if (!hand->ran_dry || best <= or_default(hand->coming, g->player.status.player.weapon)) return;
    hand->coming = best;
    hand->ran_dry = false;
}

static int neighbour(const game *g, int from, int step)
{
    const int count = weapon_count(g);
    for (int i = 1; i <= count; i++) {
        const int number = (from - 1 + 2 * count + i * step) % count + 1;
        if (owns(g, number)) return number;
    }
    return 0;
}

static void choose(game *g, const slat_game_input *input)
{
    hand_state *hand = &g->player.hand;
    const int current = or_default(hand->coming, g->player.status.player.weapon);
    int wanted = input->weapon;
    if (g->cache->pressed & SLAT_GAME_NEXT_WEAPON) wanted = neighbour(g, current, 1);
    if (g->cache->pressed & SLAT_GAME_PREVIOUS_WEAPON) wanted = neighbour(g, current, -1);
    if (!owns(g, wanted)) return;
    hand->coming = (uint8_t)wanted;
    hand->ran_dry = false;
}

/* Returns whether a weapon is up and ready. */
static bool change(game *g)
{
    hand_state *hand = &g->player.hand;
    slat_game_carry *player = &g->player.status.player;
    if (hand->coming && (hand->coming == player->weapon || hand->lowered >= RAISE_TICKS)) {
        player->weapon = hand->coming;
        hand->coming = 0;
    }
    if (hand->coming)
        hand->lowered++;
    else if (hand->lowered)
        hand->lowered--;
    return player->weapon && !hand->lowered;
}

static void begin_pose(game *g, const slat_weapon *weapon, uint16_t pose)
{
    hand_state *hand = &g->player.hand;
    hand->attacking = true;
    hand->head = (playhead){.pose = pose};
    if (!action_pose(&weapon->attack.action, pose).strikes || !is_loaded(g, weapon)) return;
    ammo_add(g, weapon->ammo_kind, -weapon->rounds);
    if (pose == action_first_strike(&weapon->attack.action)) hand->since_strike = 0;
    if (weapon->rounds) hand->flash = FLASH_TICKS;
    combat_strike_ahead(g, weapon);
}

static void go_on_attacking(game *g, const slat_weapon *weapon)
{
    hand_state *hand = &g->player.hand;
    const slat_action *action = &weapon->attack.action;
    const uint16_t first_strike = action_first_strike(action);
    if (weapon->repeat && g->held & SLAT_GAME_FIRE && !hand->coming && is_loaded(g, weapon) &&
        hand->head.pose >= first_strike && hand->since_strike >= weapon->repeat) {
        hand->wanted = false;
        begin_pose(g, weapon, first_strike);
        return;
    }
    const action_news news = action_advance(action, &hand->head);
    if (news == NEW_POSE) begin_pose(g, weapon, hand->head.pose);
    if (news != ACTION_OVER) return;
    hand->attacking = false;
    if (is_loaded(g, weapon) || hand->coming) return;
    hand->coming = best_weapon(g);
    hand->ran_dry = true;
}

static uint32_t ticks_before_strike(const slat_action *action)
{
    uint32_t ticks = 0;
    for (uint16_t i = 0; i < action_first_strike(action); i++)
        ticks += action_pose(action, i).ticks;
    return ticks;
}

static void pull_trigger(game *g, const slat_weapon *weapon)
{
    hand_state *hand = &g->player.hand;
    if (!hand->wanted && !(weapon->repeat && g->held & SLAT_GAME_FIRE)) return;
    if (hand->since_strike + ticks_before_strike(&weapon->attack.action) < weapon->repeat) return;
    if (is_loaded(g, weapon)) {
        begin_pose(g, weapon, 0);
    } else if (hand->wanted) {
        signal_sound(g, g->level->sound_of.no_ammo, g->player.body.at);
        signal_message(g, MESSAGE_NO_AMMO, 0);
        hand->coming = best_weapon(g);
        hand->ran_dry = true;
    }
    hand->wanted = false;
}

void hand_tick(game *g, const slat_game_input *input)
{
    hand_state *hand = &g->player.hand;
    if (hand->flash) hand->flash--;
    if (hand->since_strike < UINT16_MAX) hand->since_strike++;
    if (g->player.status.phase != SLAT_GAME_PLAYING) {
        hand->attacking = false;
        if (!g->player.status.player.health && hand->lowered < RAISE_TICKS) hand->lowered++;
        return;
    }
    choose(g, input);
    /* A press that comes a little early is kept, so that quick fingers lose no shots. */
    if (g->cache->pressed & SLAT_GAME_FIRE) hand->wanted = hand_weapon(g) != NULL;
    if (hand->attacking) go_on_attacking(g, hand_weapon(g));
    if (!hand->attacking && change(g)) pull_trigger(g, hand_weapon(g));
}
