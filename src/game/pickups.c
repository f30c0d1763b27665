#include "game/rules.h"

#define GRASP SLAT_FIXED(0.125)

/* The bit for a number from 1 to `most`, or none. */
static uint16_t bit_for(uint32_t number, uint32_t count, uint32_t most)
{
    return number && number <= count && number <= most ? (uint16_t)(1U << (number - 1)) : 0;
}

static bool heals(const slat_game_status *status, const slat_pickup *gift)
{
    const int32_t below = or_default(gift->health_below, status->most_health);
    return gift->health && status->player.health < min32(below, status->most_health);
}

static bool is_of_use(const game *g, const slat_thing_kind *kind)
{
    const slat_pickup *gift = &kind->pickup;
    const slat_game_status *status = &g->player.status;
    const uint16_t weapon = bit_for(gift->weapon, g->level->weapon_count, SLAT_MAX_WEAPONS);
    const bool only_words = (gift->message || kind->events.on_take) && !gift->health &&
                            !gift->ammo && !gift->weapon && !gift->lives;
    return heals(status, gift) ||
           (gift->ammo && ammo_count(g, gift->ammo_kind) < ammo_most(g, gift->ammo_kind)) ||
           weapon & ~status->player.weapons || gift->key || gift->score || gift->treasure ||
           gift->exit || (gift->lives && lives_have_room(g)) || only_words;
}

void pickup_give(game *g, uint32_t kind, const thing *taken)
{
    const slat_thing_kind *its = kind_numbered(g->level, kind);
    enum { FLASH = 160 };
    const slat_pickup *gift = &its->pickup;
    slat_game_status *status = &g->player.status;
    slat_game_carry *player = &status->player;
    if (heals(status, gift))
        player->health = (uint16_t)min32(player->health + gift->health, status->most_health);
    ammo_add(g, gift->ammo_kind, gift->ammo);
    if (gift->ammo) hand_rearm(g);
    lives_add(g, gift->lives);
    player_add_score(g, gift->score);
    status->keys |= bit_for(gift->key, SLAT_MAX_KEYS, SLAT_MAX_KEYS);
    status->tally.treasure.got += gift->treasure;
    status->tally.treasure.of += gift->treasure && !taken;

    const uint16_t weapon = bit_for(gift->weapon, g->level->weapon_count, SLAT_MAX_WEAPONS);
    if (weapon > player->weapons) g->player.hand.coming = gift->weapon; /* The best so far. */
    player->weapons |= weapon;

    status->bonus = FLASH;
    signal_sound(g, gift->sound, g->player.body.at);
    if (gift->message || its->name) signal_message(g, MESSAGE_PICKUP, kind);
    trigger_thing(g, its->events.on_take, taken);
    if (!gift->exit) return;
    if (gift->keeps_place && status->phase == SLAT_GAME_PLAYING)
        g->player.keeps_place = status->skips_tally = true;
    player_leave(g, gift->exit);
}

/* A hand goes where a shot does, whatever the heights. */
bool is_walled_off(const game *g, const thing *one)
{
    const slat_vec from = g->player.body.at;
    const slat_vec to = vec_between(from, one->body.at);
    const slat_ray ray = {.from = from, .along = {to.x, to.y}, .reach = slat_vec_length(to)};
    slat_hit hit;
    return slat_cast(&g->world, &ray, &(slat_rule){.as = SLAT_SHOTS, .flat = true}, &hit) ==
               SLAT_OK &&
           hit.kind != SLAT_HIT_NONE;
}

void pickups_take(game *g)
{
    const slat_body *body = &g->player.body;
    thing_search search = things_around(g, slat_cell_of(body->at), 1 + body->half_width / SLAT_ONE);
    for (thing *one; (one = things_next(g, &search));) {
        const slat_fixed grasp = body->half_width + one->body.half_width + GRASP;
        if (one->state == THING_LYING && gap_between(body->at, one->body.at) <= grasp &&
            abs32(body->z - one->body.z) <= SLAT_ONE / 2 && is_of_use(g, kind_of(g, one)) &&
            !is_walled_off(g, one)) {
            pickup_give(g, one->kind, one);
            thing_remove(g, one);
        }
    }
}
