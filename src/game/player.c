/* How the player moves, is hurt, dies and leaves. */
#include "game/rules.h"

#define DEFAULT_SPEED SLAT_FIXED(3.5)
#define DEFAULT_HALF_WIDTH SLAT_FIXED(0.25)
#define FALLEN_EYE SLAT_FIXED(0.125)
#define STRIDE_PER_CELL SLAT_DEGREES(100)
enum { DEFAULT_HEALTH = 100, EASING = 5 };

static const uint16_t DEFAULT_DAMAGE[SLAT_SKILLS] = {40, 70, 100, 130};

bool is_in_the_open(const slat_world *world, slat_vec at)
{
    const slat_tile *tile = slat_world_tile(world, slat_cell_of(at));
    if (!tile) return false;
    return (tile->kind != SLAT_TILE_WALL && tile->kind != SLAT_TILE_PUSHWALL) ||
           tile->passes & SLAT_BODIES;
}

void player_start(game *g)
{
    const slat_level *level = g->level;
    player_state *player = &g->player;
    *player = (player_state){0};

    slat_game_status *status = &player->status;
    status->most_health = (uint16_t)or_default(level->player.health, DEFAULT_HEALTH);
    status->most_ammo =
        (uint16_t)or_default(level->player.most_ammo, max32(DEFAULT_MOST_AMMO, level->player.ammo));
    status->player = g->options.carry;
    if (!status->player.health)
        status->player =
            (slat_game_carry){.health = status->most_health, .ammo = level->player.ammo};
    status->player.health = (uint16_t)min32(status->player.health, status->most_health);
    status->player.ammo = (uint16_t)min32(status->player.ammo, status->most_ammo);
    status->tally.secrets.of = count_secrets(level);
    status->keys = g->keys_brought;

    player->body.half_width =
        clamp(or_default(level->half_width, DEFAULT_HALF_WIDTH), 1, 8 * SLAT_ONE);
    if (g->place.given) {
        player_put(g, g->place.at, g->place.angle);
        if (!slat_body_fits(&g->world, &player->body))
            player_put(g, slat_cell_centre(player->cell), g->place.angle);
        return;
    }
    if (!g->arrival) {
        player_put(g, level->start, level->angle);
        return;
    }
    const slat_tag *tag = &level->events.tags[g->arrival - 1];
    const int32_t index = (int32_t)tag->cells[0];
    player_put(g, slat_cell_centre((slat_cell){index % g->world.width, index / g->world.width}),
               tag->facing);
}

void player_put(game *g, slat_vec at, slat_angle angle)
{
    player_state *player = &g->player;
    player->body =
        (slat_body){.at = at, .z = floor_under(g, at), .half_width = player->body.half_width};
    player->view = (viewpoint){
        .at = at, .eye = eye_height(g, &player->body), .angle = angle, .shear = player->view.shear};
    player->view_was = player->view;
    player->cell = slat_cell_of(at);

    slat_door *door = slat_door_at(&g->world, player->cell);
    if (door) door_open(g, door);
}

/* A share of the way, and in the end all of it. */
static int32_t eased(int32_t from, int32_t to)
{
    const int32_t step = (to - from) / EASING;
    return step ? from + step : to;
}

static slat_vec wanted_move(const game *g, const slat_game_input *input)
{
    const slat_player_rules *rules = &g->level->player;
    slat_fixed speed = or_default(rules->speed, DEFAULT_SPEED);
    if (input->buttons & SLAT_GAME_RUN) speed = or_default(rules->run_speed, scaled(speed, 5, 3));

    const slat_vec push = {input->forward * SLAT_ONE, input->right * SLAT_ONE};
    const slat_fixed effort = min32(slat_vec_length(push), SLAT_GAME_FULL_SPEED * SLAT_ONE);
    const slat_fixed pace =
        scaled(speed, effort, (int64_t)SLAT_GAME_FULL_SPEED * SLAT_ONE * SLAT_TICKS_PER_SECOND);
    const slat_angle bearing = slat_direction_angle((slat_direction){push.x, push.y});
    return slat_vec_along(g->player.view.angle + bearing, clamp(pace, 0, SLAT_ONE));
}

static void move(game *g, const slat_game_input *input)
{
    player_state *player = &g->player;
    viewpoint *view = &player->view;
    view->angle += (slat_angle)input->turn;
    view->shear =
        clamp((int64_t)view->shear + input->look, -SLAT_GAME_MAX_LOOK, SLAT_GAME_MAX_LOOK);

    if (input->forward || input->right) {
        const int32_t radius = 3 + player->body.half_width / SLAT_ONE;
        const uint32_t count = things_gather(g, slat_cell_of(player->body.at), radius, 0);
        g->cache->push = wanted_move(g, input);
        slat_body_move(&g->world, &player->body, g->cache->push, g->cache->nearby, count);
    }
    const slat_fixed moved = range_between(view->at, player->body.at);
    view->at = player->body.at;
    view->stride += (slat_angle)((uint64_t)STRIDE_PER_CELL * (uint32_t)moved / SLAT_ONE);
    player->moving = moved > 0;
}

static void turn_to_killer(game *g)
{
    viewpoint *view = &g->player.view;
    const int32_t turn = (int32_t)(angle_towards(view->at, g->player.attacker) - view->angle);
    view->angle += (slat_angle)(turn / (2 * EASING));
    view->shear = eased(view->shear, 0);
}

static void settle_view(game *g)
{
    player_state *player = &g->player;
    viewpoint *view = &player->view;
    slat_fixed eye = eye_height(g, &player->body);
    if (!player->status.player.health) {
        const int32_t fallen = clamp(2 * (int64_t)player->phase_ticks, 0, DYING_TICKS);
        eye -= scaled(SLAT_ONE / 2 - FALLEN_EYE, fallen, DYING_TICKS);
    }
    /* It trails only upwards: on the way down, a low ceiling may be waiting. */
    view->eye = eye < view->eye ? eye : eased(view->eye, eye);
    view->sway = eased(view->sway, player->moving ? SLAT_ONE : 0);
}

void player_tick(game *g, const slat_game_input *input)
{
    player_state *player = &g->player;
    player->moving = false;
    g->cache->push = (slat_vec){0};
    if (player->status.phase == SLAT_GAME_DYING) turn_to_killer(g);
    if (player->status.phase == SLAT_GAME_PLAYING) {
        player->status.tally.ticks++;
        move(g, input);
        pickups_take(g);
        if (g->cache->pressed & SLAT_GAME_USE) doors_use(g);
        const uint32_t flags = slat_world_tile(&g->world, slat_cell_of(player->body.at))->flags;
        if (flags & SLAT_FLAG_EXIT) player_leave(g, exit_of_flags(flags));
    }
    slat_body_fall(&g->world, &player->body);
    settle_view(g);
}

static void enter_phase(game *g, slat_game_phase phase, uint16_t sound)
{
    g->player.status.phase = phase;
    g->player.phase_ticks = 0;
    signal_sound(g, sound, g->player.body.at);
}

static void die(game *g)
{
    enter_phase(g, SLAT_GAME_DYING, g->level->sound_of.die);
    lives_take(g);
}

void player_wound(game *g, uint32_t damage, slat_vec from)
{
    const int skill = g->options.skill - 1;
    const slat_player_rules *rules = &g->level->player;
    const int64_t hundredths =
        (int64_t)damage * or_default(rules->damage[skill], DEFAULT_DAMAGE[skill]);
    if (rules->damage_rounds_down)
        player_hurt(g, clamp(hundredths / 100, 0, UINT16_MAX), from);
    else if (damage)
        player_hurt(g, clamp((hundredths + 50) / 100, 1, UINT16_MAX), from);
}

void player_add_score(game *g, uint32_t points)
{
    uint32_t *score = &g->player.status.player.score;
    *score = points > UINT32_MAX - *score ? UINT32_MAX : *score + points;
}

void player_heal(game *g, int32_t health)
{
    slat_game_status *status = &g->player.status;
    if (status->player.health && health > 0)
        status->player.health =
            (uint16_t)clamp((int64_t)status->player.health + health, 0, status->most_health);
}

void player_hurt(game *g, int32_t damage, slat_vec from)
{
    enum { FAINTEST_FLASH = 96, FLASH_PER_CENT = 5 };
    slat_game_status *status = &g->player.status;
    if (status->phase != SLAT_GAME_PLAYING || damage <= 0) return;
    const int32_t taken = min32(damage, UINT16_MAX);

    const int32_t flash = FAINTEST_FLASH + FLASH_PER_CENT * 100 * taken / status->most_health;
    status->hurt = (uint8_t)clamp(flash, status->hurt, UINT8_MAX);
    status->hurt_from = angle_towards(g->player.body.at, from) - g->player.view.angle;
    g->player.attacker = from;
    if (!g->options.invulnerable)
        status->player.health = (uint16_t)max32(status->player.health - taken, 0);
    if (status->player.health)
        signal_sound(g, g->level->sound_of.hurt, g->player.body.at);
    else
        die(g);
}

void player_leave(game *g, slat_exit exit)
{
    const slat_level *level = g->level;
    if (g->player.status.phase != SLAT_GAME_PLAYING) return;
    const bool secret = exit == SLAT_EXIT_SECRET && level->secret_next;
    g->player.status.onward = secret                                 ? SLAT_EXIT_SECRET
                              : level->next && exit != SLAT_EXIT_END ? SLAT_EXIT_NEXT
                                                                     : SLAT_EXIT_NONE;
    enter_phase(g, SLAT_GAME_LEAVING, level->sound_of.exit);
}
