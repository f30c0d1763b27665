/* How a game starts, and the order of a tick. */
#include "game/lights.h"

enum { LEAVING_TICKS = 45 };

static void start_world(game *g)
{
    const slat_world *original = &g->level->world;
    slat_world *world = &g->world;
    world->tick = original->tick;
    world->pushed_columns = original->pushed_columns;
    world->pushed_rows = original->pushed_rows;
    world->door_count = original->door_count;
    world->pushwall_count = original->pushwall_count;
    for (uint32_t i = 0; i < original->door_count; i++) {
        world->doors[i] = original->doors[i];
        g->door_flags[i] = 0;
    }
    for (uint32_t i = 0; i < original->pushwall_count; i++)
        world->pushwalls[i] = original->pushwalls[i];
    for (uint32_t i = 0; i < g->room.cells; i++) g->cells[i] = original->cells[i];
    glowing_cells_list(g);
}

/* The rng runs on, so that a second try does not go as the first did. */
static void start(game *g)
{
    start_world(g);
    g->missile_count = g->blast_count = 0;
    for (uint32_t i = 0; i < g->room.routes; i++) g->routes[i] = (flood){0};
    player_start(g);
    things_start(g);
    hand_start(g);
    soundscape_start(g);
    events_start(g);
}

static void settle_checkpoint(game *g)
{
    if (g->cache->wants_checkpoint && g->checkpoint &&
        g->player.status.phase == SLAT_GAME_PLAYING) {
        state_copy(g->checkpoint, g);
        g->checkpoint_count = 1;
        g->cache->news |= SLAT_GAME_TOOK_CHECKPOINT;
    }
    g->cache->wants_checkpoint = false;
}

static void return_to_checkpoint(game *g)
{
    const uint64_t rng = g->rng;
    const uint8_t held = g->held;
    state_copy(g, g->checkpoint);
    g->rng = rng;
    g->held = held;
    g->player.view_was = g->player.view;
    caches_rebuild(g);
}

slat_status slat_game_init(game **made, void *memory, size_t bytes, const slat_level *level,
                           const slat_game_options *options)
{
    if (!made || !memory || !level) return SLAT_NULL_ARGUMENT;
    const slat_status status = slat_world_check(&level->world);
    if (status != SLAT_OK) return status;
    if (level->thing_count > SLAT_MAX_SPRITES) return SLAT_TOO_MANY_SPRITES;
    if (bytes < slat_game_bytes(level)) return SLAT_BAD_MEMORY;
    if (!is_in_the_open(&level->world, level->start)) return SLAT_BLOCKED;

    void *aligned = (unsigned char *)memory + -(uintptr_t)memory % GAME_ALIGNMENT;
    game_lay_out(level, aligned);
    game *g = aligned;
    if (options) g->options = *options;
    g->options.skill =
        (uint8_t)min32(or_default(g->options.skill, SLAT_GAME_DEFAULT_SKILL), SLAT_SKILLS);
    g->options.rules = (uint16_t)or_default(g->options.rules, SLAT_GAME_RULES_VERSION);
    g->rng = g->options.seed;
    variables_bring(g, g->options.variables);
    g->cache->call = g->options.call;
    g->cache->user = g->options.user;
    g->options.variables = NULL;
    g->options.call = NULL;
    g->options.user = NULL;
    g->cache->is_fresh = true;
    start(g);
    settle_checkpoint(g);
    *made = g;
    return SLAT_OK;
}

/* Nobody should have to try again and again on the last drop of health that they came in with. */
static void start_again(game *g)
{
    slat_game_carry *carry = &g->options.carry;
    if (carry->health) {
        carry->health = g->player.status.most_health;
        carry->ammo = (uint16_t)max32(carry->ammo, g->level->player.ammo);
    }
    ammo_top_up(g);
    start(g);
}

/* Of what was brought in too, or starting again would give it back. */
static void disarm(game *g)
{
    slat_game_carry *brought = &g->options.carry, *held = &g->player.status.player;
    *brought = (slat_game_carry){.score = brought->score, .health = brought->health};
    *held = (slat_game_carry){.score = held->score, .health = held->health};
    ammo_add(g, 0, g->level->player.ammo);
    ammo_reset(g);
    g->player.hand = (hand_state){0};
    hand_start(g);
}

static void advance_phase(game *g)
{
    slat_game_status *status = &g->player.status;
    const uint32_t ticks = ++g->player.phase_ticks;
    if (status->phase == SLAT_GAME_DYING && ticks >= DYING_TICKS) status->phase = SLAT_GAME_DEAD;
    if (status->phase != SLAT_GAME_LEAVING || ticks < LEAVING_TICKS) return;
    status->phase = SLAT_GAME_FINISHED;
    if (!status->skips_tally) tally_close(g);
}

static void play_on(game *g, const slat_game_input *input)
{
    g->cache->noisy = false;
    signals_fade(g);
    player_tick(g, input);
    footsteps_tick(g);
    hand_tick(g, input);
    combat_fly_missiles(g);
    if (g->blast_count) explosions_tick(g);
    actors_tick(g);
    doors_tick(g);
    if (g->room.tasks) events_tick(g);
    advance_phase(g);
}

/* Returns whether the player has asked to. */
static bool go_back(game *g)
{
    const slat_game_status *status = &g->player.status;
    const uint8_t pressed = g->cache->pressed;
    const bool restarts = pressed & SLAT_GAME_RESTART;
    const bool rises =
        status->phase == SLAT_GAME_DEAD && pressed & (SLAT_GAME_FIRE | SLAT_GAME_USE);
    if (status->game_over || !(restarts || rises)) return false;
    g->cache->news |= SLAT_GAME_WENT_BACK;
    const bool died = !status->player.health, from_start = restarts || !g->checkpoint_count;
    if (died) lives_outlast_death(g);
    if (!from_start) return_to_checkpoint(g);
    if (died && g->level->lives.lose_weapons) disarm(g);
    if (from_start) start_again(g);
    return true;
}

void slat_game_tick(game *g, const slat_game_input *input)
{
    game_cache *cache = g->cache;
    const slat_game_phase phase = g->player.status.phase;
    if (!cache->is_fresh) cache->sound_count = cache->news = 0;
    cache->is_fresh = false;
    g->player.view_was = g->player.view;
    if (phase == SLAT_GAME_FINISHED) return;

    cache->pressed = (uint8_t)(input->buttons & ~g->held);
    g->held = input->buttons;
    if (go_back(g)) {
        /* That takes the tick. */
    } else if (g->page) {
        page_answer(g, input->answer);
    } else {
        play_on(g, input);
    }
    if (!g->player.status.game_over) lives_reward_score(g);
    settle_checkpoint(g);
}

slat_game_status slat_game_status_of(const game *g)
{
    slat_game_status status = g->player.status;
    if (g->page) status.phase = SLAT_GAME_READING;
    const slat_weapon *weapon = hand_weapon(g);
    status.hand_ammo = ammo_count(g, weapon ? weapon->ammo_kind : 0);
    status.most_hand_ammo = ammo_most(g, weapon ? weapon->ammo_kind : 0);
    status.lives = lives_left(g);
    return status;
}

unsigned slat_game_news(const game *g)
{
    return g->cache->news;
}

slat_body slat_game_body_of(const game *g)
{
    return g->player.body;
}

const char *slat_game_destination(const game *g)
{
    return slat_game_next_level(g->level, g->player.status.onward);
}

void game_turn(game *g, slat_angle angle)
{
    if (slat_game_status_of(g).phase != SLAT_GAME_PLAYING) return;
    g->player.view.angle += angle;
    g->player.view_was.angle += angle;
}

uint8_t game_buttons_held(const game *g)
{
    return g->held;
}

bool game_is_attacking(const game *g)
{
    return g->player.hand.attacking || g->player.hand.wanted;
}
