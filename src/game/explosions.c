/* Explosions wait in a list and go off in their turn, so a chain of them needs no recursion. */
#include "game/rules.h"
#include "level/fields.h"

/* One that another sets off comes a little later, so that a chain is seen to run. */
enum { CHAIN_TICKS = 8, FILING_SLACK = 3 };

static const slat_explosion *explosion_of(const game *g, const blast *one)
{
    return &g->level->explosions[one->explosion - 1];
}

/* In a full list, one that is only to be seen gives way. */
static blast *free_blast(game *g)
{
    if (g->blast_count < g->room.blasts) return &g->blasts[g->blast_count++];
    for (uint32_t i = 0; i < g->blast_count; i++)
        if (!g->blasts[i].fuse) return &g->blasts[i];
    return NULL;
}

void explosion_start(game *g, const slat_thing_kind *kind, slat_vec at, slat_fixed z, bool hostile)
{
    blast *slot = explosion_of_kind(g->level, kind) ? free_blast(g) : NULL;
    if (!slot) return;
    *slot = (blast){.explosion = kind->explosion,
                    .at = at,
                    .z = z,
                    .fuse = g->cache->blasting ? CHAIN_TICKS : 1,
                    .hostile = hostile};
}

static slat_fixed radius_of(const game *g, const blast *one)
{
    return clamp(explosion_of(g, one)->radius, 1, MOST_RADIUS * SLAT_ONE);
}

/* How far within the radius the near side of a body is: 0 if it is beyond it, or behind a wall. */
static slat_fixed depth_in(const game *g, const blast *one, const slat_body *body)
{
    const slat_vec apart = {max32(range_between(one->at, body->at) - body->half_width, 0),
                            max32(abs32(one->z - eye_height(g, body)) - SLAT_ONE / 2, 0)};
    const slat_fixed depth = radius_of(g, one) - slat_vec_length(apart);
    const slat_body centre = {.at = one->at, .z = one->z - SLAT_ONE / 2};
    return depth > 0 && slat_line_clear(&g->world, &centre, body, SLAT_SHOTS) ? depth : 0;
}

static uint32_t damage_at(const game *g, const blast *one, slat_fixed depth)
{
    const slat_fixed radius = radius_of(g, one);
    return (uint32_t)(((int64_t)explosion_of(g, one)->damage * depth + radius / 2) / radius);
}

/* They are listed first, since a death moves things about, and what it drops is to be spared. */
static void strike_things(game *g, const blast *one)
{
    uint32_t count = 0;
    thing_search search =
        things_around(g, slat_cell_of(one->at), radius_of(g, one) / SLAT_ONE + FILING_SLACK);
    for (const thing *each; count < g->room.things && (each = things_next(g, &search));)
        if (combat_takes_shots(g, each)) g->cache->caught[count++] = (uint32_t)(each - g->things);
    for (uint32_t i = 0; i < count; i++) {
        thing *each = &g->things[g->cache->caught[i]];
        const slat_fixed depth = depth_in(g, one, &each->body);
        if (depth) combat_strike_thing(g, each, damage_at(g, one, depth));
    }
}

/* It tries the cell's middle, where a panel is, and the middles of its two near faces. */
static bool reaches_wall(const game *g, const blast *one, slat_cell cell)
{
    const slat_vec to = vec_between(one->at, slat_cell_centre(cell));
    const slat_fixed half = SLAT_ONE / 2;
    const slat_direction tries[] = {{to.x, to.y},
                                    {to.x - clamp(to.x, -half, half), to.y},
                                    {to.x, to.y - clamp(to.y, -half, half)}};
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++) {
        const slat_ray ray = {.from = one->at,
                              .along = tries[i],
                              .reach = radius_of(g, one),
                              .eye_rise = one->z - floor_under(g, one->at) - half};
        slat_hit hit;
        if (slat_hitscan(&g->world, &ray, NULL, 0, &hit) == SLAT_OK && hit.kind != SLAT_HIT_NONE &&
            same_cell(hit.cell, cell))
            return true;
    }
    return false;
}

static void strike_walls(game *g, const blast *one)
{
    const slat_cell centre = slat_cell_of(one->at);
    const int32_t reach = radius_of(g, one) / SLAT_ONE + 1;
    for (int32_t y = centre.y - reach; y <= centre.y + reach; y++)
        for (slat_cell cell = {centre.x - reach, y}; cell.x <= centre.x + reach; cell.x++) {
            const uint32_t script = rules_at(g, cell)->on_shot;
            if (script && reaches_wall(g, one, cell)) trigger_cell(g, script, cell);
        }
}

/* It takes a copy, since those that it sets off may take its place in the list. */
static void go_off(game *g, blast one)
{
    const uint8_t struck = g->player.status.struck;
    signal_sound(g, explosion_of(g, &one)->action.sound, one.at);
    g->cache->blasting = true;
    strike_things(g, &one);
    g->cache->blasting = false;
    if (one.hostile) g->player.status.struck = struck;
    if (g->room.tasks) strike_walls(g, &one);
    player_wound(g, damage_at(g, &one, depth_in(g, &one, &g->player.body)), one.at);
}

void explosions_tick(game *g)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < g->blast_count; i++) {
        blast *one = &g->blasts[i];
        if (one->fuse || action_advance(&explosion_of(g, one)->action, &one->head) != ACTION_OVER)
            g->blasts[kept++] = *one;
    }
    g->blast_count = kept;
    for (uint32_t i = 0; i < kept; i++)
        if (g->blasts[i].fuse && --g->blasts[i].fuse == 0) go_off(g, g->blasts[i]);
}
