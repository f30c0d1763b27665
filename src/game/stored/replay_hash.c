/* The sum of a game that replays of format 1 store. It leaves some of the state out, and must stay
 * as it is; slat_game_full_hash has all of it. */
#include "game/digest.h"
#include "game/rules.h"

static uint64_t sum_body(uint64_t sum, const slat_body *body)
{
    return DIGEST(sum, body->at.x, body->at.y, body->z, body->fall_speed);
}

static uint64_t sum_player(uint64_t sum, const player_state *player)
{
    const slat_game_status *status = &player->status;
    const slat_game_carry *carry = &status->player;
    const slat_game_tally *tally = &status->tally;
    const hand_state *hand = &player->hand;
    sum = sum_body(sum, &player->body);
    sum = DIGEST(sum, player->view.angle, player->view.shear, status->phase, player->phase_ticks);
    sum = DIGEST(sum, carry->score, carry->health, carry->ammo, carry->weapons, carry->weapon,
                 status->keys);
    sum = DIGEST(sum, tally->kills.got, tally->secrets.got, tally->treasure.got, tally->ticks);
    return DIGEST(sum, hand->head.pose, hand->head.ticks, hand->attacking, hand->wanted,
                  hand->ran_dry, hand->coming, hand->lowered, hand->since_strike);
}

/* Doors and pushwalls that have not moved add nothing, which keeps a large map quick. */
uint64_t sum_moving_parts(uint64_t sum, const slat_world *world)
{
    for (uint32_t i = 0; i < world->door_count; i++) {
        const slat_door *door = &world->doors[i];
        if (door->open || door->state) sum = DIGEST(sum, i, door->open, door->state, door->waited);
    }
    for (uint32_t i = 0; i < world->pushwall_count; i++) {
        const slat_pushwall *wall = &world->pushwalls[i];
        if (wall->moved || wall->moving)
            sum = DIGEST(sum, i, wall->moved, wall->towards, wall->moving);
    }
    return digest(sum, world->tick);
}

static uint64_t sum_thing(uint64_t sum, const thing *one)
{
    if (!one->actor) return DIGEST(sum, one->state, one->body.at.x, one->body.at.y);
    return DIGEST(sum_body(sum, &one->body), one->state, one->cell.x, one->cell.y, one->heading,
                  one->head.pose, one->head.ticks, one->health, one->reaction, one->held_up,
                  one->leg);
}

uint64_t slat_game_hash(const game *g)
{
    uint64_t sum =
        DIGEST(g->rng, g->options.skill, g->options.explore, g->options.invulnerable, g->held);
    sum = sum_moving_parts(sum_player(sum, &g->player), &g->world);
    for (uint32_t i = 0; i < g->thing_count; i++) sum = sum_thing(sum, &g->things[i]);
    for (uint32_t i = 0; i < g->missile_count; i++) {
        const missile *shot = &g->missiles[i];
        sum = DIGEST(sum, shot->at.x, shot->at.y, shot->z, shot->slope, shot->heading);
    }
    for (uint32_t i = 0; i < g->room.variables; i++) sum = digest(sum, (uint32_t)g->variables[i]);
    return sum;
}
