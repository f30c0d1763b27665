/* How a game looks, between one tick and the next. Nothing here changes it. */
#include "game/lights.h"

#define SWAY_ACROSS SLAT_FIXED(0.025)
#define SWAY_DOWN SLAT_FIXED(0.02)
#define BLAST_NEARER SLAT_FIXED(0.125)
#define LOWEST_EYE SLAT_FIXED(-0.4375)

static int32_t blended(int32_t was, int32_t is, slat_fixed blend)
{
    return was + scaled(is - was, blend, SLAT_ONE);
}

static slat_vec blended_vec(slat_vec was, slat_vec is, slat_fixed blend)
{
    return (slat_vec){blended(was.x, is.x, blend), blended(was.y, is.y, blend)};
}

static slat_angle blended_angle(slat_angle was, slat_angle is, slat_fixed blend)
{
    return was + (slat_angle)((int64_t)(int32_t)(is - was) * blend / SLAT_ONE);
}

static viewpoint view_at(const game *g, slat_fixed blend)
{
    const viewpoint *was = &g->player.view_was;
    const viewpoint *is = &g->player.view;
    return (viewpoint){.at = blended_vec(was->at, is->at, blend),
                       .eye = blended(was->eye, is->eye, blend),
                       .angle = blended_angle(was->angle, is->angle, blend),
                       .shear = blended(was->shear, is->shear, blend),
                       .stride = blended_angle(was->stride, is->stride, blend),
                       .sway = blended(was->sway, is->sway, blend)};
}

/* The frame that a texture has reached by itself. */
static uint16_t running_frame(const game *g, const slat_texture *texture)
{
    if (!texture || !texture->frames || !texture->frame_ticks) return 0;
    return (uint16_t)(g->world.tick / texture->frame_ticks % texture->frames);
}

static const slat_action *action_of(const game *g, const thing *one)
{
    switch (one->state) {
    case THING_DEAD:
    case THING_DYING: return &actor_of(g, one)->die;
    case THING_ATTACKING: return &actor_of(g, one)->attack.action;
    case THING_FLINCHING: return &actor_of(g, one)->pain;
    default: return one->striding ? &actor_of(g, one)->walk : NULL;
    }
}

/* The renderer adds the running frame, and a pose must not move with it. */
static void show_frame(const game *g, slat_sprite *sprite, uint16_t frame)
{
    const uint16_t running = running_frame(g, sprite->texture);
    sprite->frame = frame;
    if (running)
        sprite->frame =
            (uint16_t)((frame + sprite->texture->frames - running) % sprite->texture->frames);
}

static void strike_pose(const game *g, slat_sprite *sprite, const thing *one)
{
    const slat_action *action = action_of(g, one);
    if (!action) return;
    if (!action_shows(action)) {
        if (!is_alive(one)) sprite->texture = NULL;
        return;
    }
    if (action->texture) sprite->texture = action->texture;
    const slat_pose pose = action_pose(action, one->head.pose);
    show_frame(g, sprite, pose.frame);
    const bool muzzle_flash =
        one->state == THING_ATTACKING && pose.strikes &&
        (actor_of(g, one)->attack.reach <= 0 || actor_of(g, one)->attack.missile);
    sprite->bright = sprite->bright || muzzle_flash;
}

static void raise_sprite(slat_sprite *sprite, slat_fixed by)
{
    sprite->lift = clamp((int64_t)sprite->lift + by, INT32_MIN, INT32_MAX);
}

static slat_sprite sprite_of_thing(const game *g, const thing *one, slat_fixed blend)
{
    slat_sprite sprite = kind_of(g, one)->sprite;
    sprite.at = blended_vec(one->was, one->body.at, blend);
    sprite.heading = one->heading;
    if (!one->actor) return sprite;
    if (one->reaction && has_role(g, one, SLAT_ROLE_FRIEND))
        sprite.heading = angle_towards(sprite.at, g->player.body.at);
    raise_sprite(&sprite, max32(one->body.z - floor_under(g, sprite.at), 0));
    strike_pose(g, &sprite, one);
    return sprite;
}

static slat_sprite sprite_of_missile(const game *g, const missile *shot, slat_fixed blend)
{
    slat_sprite sprite = kind_numbered(g->level, attack_of(g, shot)->missile)->sprite;
    sprite.at = blended_vec(shot->was, shot->at, blend);
    sprite.heading = shot->heading;
    raise_sprite(&sprite, shot->z - floor_under(g, sprite.at) - SLAT_ONE / 2);
    return sprite;
}

/* It is drawn a little towards the eye, or a wall that it is beside would cut it in half. */
static slat_sprite sprite_of_blast(const game *g, const blast *one)
{
    const slat_explosion *explosion = &g->level->explosions[one->explosion - 1];
    const slat_fixed size =
        clamp(or_default(explosion->size, SLAT_ONE), 1, SLAT_MAX_HEIGHT * SLAT_ONE);
    const slat_vec eye = g->player.view.at;
    const slat_vec by = slat_vec_along(angle_towards(one->at, eye),
                                       min32(BLAST_NEARER, range_between(one->at, eye) / 2));
    slat_sprite sprite = {.at = {one->at.x + by.x, one->at.y + by.y},
                          .texture = explosion->action.texture,
                          .width = size,
                          .height = size,
                          .bright = true};
    sprite.lift = one->z - floor_under(g, sprite.at) - size / 2;
    show_frame(g, &sprite, action_pose(&explosion->action, one->head.pose).frame);
    return sprite;
}

/* What was dropped comes first, so that it shows in front of the corpse. */
static uint32_t list_sprites(game *g, slat_fixed blend)
{
    slat_sprite *sprites = g->cache->sprites;
    const bool lit = g->room.lights;
    uint32_t count = 0;
    for (uint32_t i = 0; i < g->blast_count && count < MAX_BLASTS_SEEN; i++) {
        if (g->blasts[i].fuse) continue;
        sprites[count] = sprite_of_blast(g, &g->blasts[i]);
        lights_add(g, g->level->explosions[g->blasts[i].explosion - 1].glow, &sprites[count++], 0);
    }
    for (uint32_t i = 0; i < g->missile_count && count < g->room.sprites; i++) {
        const missile *shot = &g->missiles[i];
        sprites[count] = sprite_of_missile(g, shot, blend);
        lights_add(g, kind_numbered(g->level, attack_of(g, shot)->missile)->glow, &sprites[count++],
                   shot->heading);
    }
    for (uint32_t i = 0; i < g->thing_count && count < g->room.sprites; i++) {
        const thing *one = &g->things[(i + g->level->thing_count) % g->thing_count];
        if (one->state == THING_GONE) continue;
        sprites[count++] = sprite_of_thing(g, one, blend);
        if (lit) lights_add_of_thing(g, one, &sprites[count - 1]);
    }
    return count;
}

slat_scene slat_game_scene(game *g, slat_fixed blend)
{
    blend = clamp(blend, 0, SLAT_ONE);
    const viewpoint view = view_at(g, blend);
    const slat_fixed eye_rise = view.eye - floor_under(g, view.at) - SLAT_ONE / 2;
    lights_begin(g);
    slat_scene scene = {.world = &g->world,
                        .camera = {.at = view.at,
                                   .angle = view.angle,
                                   .aspect = g->level->aspect,
                                   .eye_rise = max32(eye_rise, LOWEST_EYE),
                                   .shear = view.shear},
                        .sprites = g->cache->sprites,
                        .sprite_count = list_sprites(g, blend),
                        .lights = g->cache->lights};
    if (g->room.lights) lights_end(g, &scene.camera);
    scene.light_count = g->cache->light_count;
    return scene;
}

/* Two dips to each swing of the weapon. It never rises, since a ceiling may be close. */
slat_fixed slat_game_bob(const game *g, slat_fixed blend)
{
    if (!g->level->player.bob || !g->player.status.player.health) return 0;
    const viewpoint view = view_at(g, clamp(blend, 0, SLAT_ONE));
    const slat_fixed dip = (view.sway - slat_vec_along(2 * view.stride, view.sway).x) / 2;
    const slat_fixed room = view.eye - floor_under(g, view.at) - SLAT_ONE / 2 - LOWEST_EYE;
    return -clamp(scaled(g->level->player.bob, dip, SLAT_ONE), 0, max32(room, 0));
}

slat_game_hand slat_game_hand_of(const game *g, slat_fixed blend)
{
    const slat_weapon *weapon = hand_weapon(g);
    if (!weapon) return (slat_game_hand){0};
    const hand_state *state = &g->player.hand;
    const slat_action *action = &weapon->attack.action;
    slat_game_hand hand = {.texture = weapon->texture,
                           .frame = running_frame(g, weapon->texture),
                           .height = or_default(weapon->height, SLAT_ONE)};
    if (state->attacking && action_shows(action)) {
        if (action->texture) hand.texture = action->texture;
        hand.frame = action_pose(action, state->head.pose).frame;
    }
    if (hand.texture) hand.frame %= (uint16_t)or_default(hand.texture->frames, 1);

    const viewpoint view = view_at(g, clamp(blend, 0, SLAT_ONE));
    const slat_vec swing = slat_vec_along(view.stride, view.sway);
    hand.right = scaled(swing.y, SWAY_ACROSS, SLAT_ONE);
    hand.down = scaled(abs32(swing.x), SWAY_DOWN, SLAT_ONE) +
                scaled(hand.height, state->lowered * state->lowered, RAISE_TICKS * RAISE_TICKS);
    if (!state->flash) hand.dim = slat_world_tile(&g->world, slat_cell_of(g->player.view.at))->dim;
    const slat_scene lit = {
        .world = &g->world, .lights = g->cache->lights, .light_count = g->cache->light_count};
    hand.glow = slat_glow_at(&lit, view.at, view.eye - floor_under(g, view.at) - SLAT_ONE / 2);
    return hand;
}
