/* Plays a recorded part, and sums up what it looked like. */
#include "game/digest.h"
#include "game/stored/replay.h"

enum { WIDTH = 320, HEIGHT = 200, PIXELS = WIDTH * HEIGHT, SPANS = 96 };

replay_placing replay_placing_of(const slat_level *level)
{
    const slat_world *world = &level->world;
    replay_placing placing = {.given = true, .start = level->start, .angle = level->angle};
    if (world->door_count) placing.open = world->doors[0].open;
    for (uint32_t i = 1; i < world->door_count; i++)
        if (world->doors[i].open != world->doors[0].open) placing.open = -1;
    return placing;
}

void replay_place(slat_level *level, const replay_placing *placing)
{
    if (!placing->given) return;
    level->start = placing->start;
    level->angle = placing->angle;
    for (uint32_t i = 0; placing->open >= 0 && i < level->world.door_count; i++)
        level->world.doors[i].open = placing->open;
}

bool replay_step(const replay_part *part, replay_cursor *cursor, game *g)
{
    slat_game_input *input = &cursor->input;
    uint8_t answer = 0;
    while (!cursor->ticks_left) {
        if (cursor->run == part->run_count) return false;
        cursor->ticks_left = replay_run(part, cursor->run++, input);
        if (cursor->ticks_left || !part->is_format_2) continue;
        game_turn(g, (slat_angle)input->turn);
        answer = input->answer;
    }
    cursor->ticks_left--;
    input->answer = answer;
    slat_game_tick(g, input);
    return true;
}

slat_renderer_desc replay_renderer_desc(const slat_level *level, slat_cpu cpu)
{
    return (slat_renderer_desc){.width = WIDTH,
                                .height = HEIGHT,
                                .max_sprites = slat_game_max_sprites(level),
                                .max_spans = SPANS,
                                .cpu = cpu};
}

static size_t light_bytes(const slat_level *level)
{
    return level->glow_count ? SLAT_LIGHT_BYTES(slat_game_max_lights(level)) : 0;
}

static size_t renderer_bytes(const slat_level *level)
{
    return light_bytes(level) +
           SLAT_RENDERER_BYTES_WITH_SPANS(WIDTH, HEIGHT, slat_game_max_sprites(level), SPANS);
}

size_t replay_play_bytes(const slat_level *level)
{
    return PIXELS * sizeof(slat_colour) + sizeof(slat_game_variables) + renderer_bytes(level) +
           slat_game_bytes(level);
}

typedef struct {
    slat_frame frame;
    replay_draw *draw;
    void *user;
    game *played;
} stage;

static slat_status sum_frame(const stage *set, uint64_t *sum)
{
    const slat_scene scene = slat_game_scene(set->played, SLAT_ONE);
    const slat_status status = set->draw(set->user, &scene, &set->frame);
    if (status != SLAT_OK) return status;
    const slat_colour *pixels = set->frame.pixels;
    uint64_t running = *sum;
    for (size_t i = 0; i < PIXELS; i += 2)
        running = digest(running, (uint64_t)pixels[i] << 32 | pixels[i + 1]);
    *sum = running;
    return SLAT_OK;
}

/* The variables and then the game follow the pixels. */
static slat_status make_game(stage *set, const replay_part *part, const slat_level *level)
{
    slat_game_variables *brought = (void *)(set->frame.pixels + PIXELS);
    slat_game_options options = part->options;
    replay_read_variables(part, brought);
    options.variables = brought;
    return slat_game_init(&set->played, brought + 1, slat_game_bytes(level), level, &options);
}

slat_status replay_play_with(const replay_part *part, const slat_level *level, replay_draw *draw,
                             void *user, void *memory, replay_outcome *outcome)
{
    stage set = {.frame = {.pixels = memory}, .draw = draw, .user = user};
    slat_status status = make_game(&set, part, level);
    outcome->strayed = status == SLAT_OK && part->snapshot_size &&
                       !slat_game_restore(set.played, part->snapshot, part->snapshot_size);
    if (outcome->strayed) return SLAT_OK;
    for (replay_cursor cursor = {0}; status == SLAT_OK && replay_step(part, &cursor, set.played);)
        if (++outcome->ticks % SLAT_TICKS_PER_SECOND == 0)
            status = sum_frame(&set, &outcome->frame_hash);
    if (status != SLAT_OK) return status;
    outcome->state_hash = slat_game_hash(set.played);
    outcome->strayed = part->run_count && outcome->state_hash != part->state_hash;
    if (part->is_format_2) outcome->state_hash = slat_game_full_hash(set.played);
    outcome->status = slat_game_status_of(set.played);
    return sum_frame(&set, &outcome->frame_hash);
}

static slat_status render(void *renderer, const slat_scene *scene, const slat_frame *frame)
{
    return slat_render(renderer, scene, frame);
}

slat_status replay_play(const replay_part *part, const slat_level *level, slat_cpu cpu,
                        void *memory, replay_outcome *outcome)
{
    const slat_renderer_desc desc = replay_renderer_desc(level, cpu);
    const size_t bytes = renderer_bytes(level);
    const size_t lights = light_bytes(level);
    unsigned char *spare = (unsigned char *)memory + replay_play_bytes(level) - bytes;
    slat_renderer *renderer = NULL;
    const slat_status status = slat_renderer_init(&renderer, spare + lights, bytes - lights, &desc);
    if (status != SLAT_OK) return status;
    if (lights) slat_renderer_set_light_memory(renderer, spare, lights);
    return replay_play_with(part, level, render, renderer, memory, outcome);
}
