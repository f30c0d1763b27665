#include "level/glows.h"

#include "level/fields.h"
#include "level/integers.h"

#define OFF_THE_FACE SLAT_FIXED(0.2)

/* clang-format off */
#define OWNER slat_light
static const field_desc LIGHT[] = {
    {POINT(at)}, {FIELD(rise)}, {FIELD(slope)}, {FIELD(seed)},
    {FIELD(colour), KEY("colour", COLOUR, "White", "")},
    {FIELD(radius), KEY("radius", NUMBER, "4", "Where it has faded to nothing.",
        0.0625, SLAT_MAX_LIGHT_RADIUS)},
    {FIELD(strength), KEY("strength", NUMBER, "1", "Its colour is times this.", LEAST_LENGTH, 4)},
    {FIELD(flicker), KEY_BY_CODE("flicker", NUMBER, "0",
        "The share of it that comes and goes. `true` is 0.3.", 0, 1)},
    {FIELD(cone), KEY("cone", DEGREES, "All round", "The whole width of its beam.", 2, 360)},
    {FIELD(heading), KEY("facing", DIRECTION, "East", "Of a floor tile's cone. Any other points "
        "as its thing or player does, or out of its wall.")}};
const record_desc slat_light_record = RECORD_OF(slat_light, LIGHT);
#undef OWNER

#define OWNER slat_glow
static const field_desc GLOW[] = {
    {PART(light, slat_light_record)},
    {FIELD(height), .most = SLAT_MAX_HEIGHT * SLAT_ONE,
        KEY("height", NUMBER, "The sprite's middle, the player's eye, or 0.5", "Above the floor.",
        LEAST_LENGTH, SLAT_MAX_HEIGHT)},
    {PART(condition, slat_expression_record), KEY_BY_CODE("if", EXPRESSION, "Always",
        "It shines while this is not 0.")}};
const record_desc slat_glow_record = RECORD_OF(slat_glow, GLOW);
/* clang-format on */

uint32_t slat_count_glowing_cells(const slat_level *level)
{
    bool any = false;
    for (uint32_t i = 0; i < level->tile_rule_count; i++) any = any || glow_of_tile(level, i);
    uint32_t count = 0;
    for (int32_t i = 0; any && i < level->world.width * level->world.height; i++)
        count += glow_of_tile(level, level->world.cells[i]) != 0;
    return count;
}

static slat_light light_at(const slat_glow *glow, slat_vec at, int64_t usual_height, uint32_t seed)
{
    slat_light light = glow->light;
    light.at = at;
    light.rise =
        clamp((glow->height ? glow->height : usual_height) - SLAT_ONE / 2, INT32_MIN, INT32_MAX);
    light.seed = (uint16_t)(seed * 40503U >> 3);
    return light;
}

slat_light slat_light_of_sprite(const slat_glow *glow, const slat_sprite *sprite, uint32_t seed)
{
    const int64_t middle = (int64_t)sprite->lift + (sprite->height ? sprite->height : SLAT_ONE) / 2;
    slat_light light = light_at(glow, sprite->at, middle, seed);
    light.heading = sprite->heading;
    return light;
}

slat_light slat_light_of_camera(const slat_glow *glow, const slat_camera *camera)
{
    slat_light light = light_at(glow, camera->at, (int64_t)camera->eye_rise + SLAT_ONE / 2, 0);
    light.heading = camera->angle;
    light.slope = camera->shear;
    return light;
}

/* The entry that began in a cell, or NULL. They are in the order of their cells. */
static const slat_pushwall *pushwall_from(const slat_world *world, uint32_t index)
{
    for (uint32_t low = 0, high = world->pushwall_count; low < high;) {
        const slat_pushwall *middle = &world->pushwalls[(low + high) / 2];
        const uint32_t its =
            (uint32_t)middle->cell.y * (uint32_t)world->width + (uint32_t)middle->cell.x;
        if (its == index) return middle;
        if (its < index)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return NULL;
}

static bool is_block(const slat_world *world, slat_cell cell, const slat_pushwall *but_for)
{
    const slat_tile *tile = slat_world_tile(world, cell);
    if (!tile || tile->kind == SLAT_TILE_WALL) return !tile || !(tile->passes & SLAT_SIGHT);
    const slat_pushwall *there =
        tile->kind == SLAT_TILE_PUSHWALL ? slat_pushwall_at(world, cell) : NULL;
    return there && there != but_for;
}

uint32_t slat_lights_of_cell(const slat_glow *glow, const slat_world *world, uint32_t index,
                             slat_light lights[MAX_LIGHTS_OF_CELL])
{
    static const slat_cell OUTWARDS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const slat_cell cell = {(int32_t)index % world->width, (int32_t)index / world->width};
    const slat_tile *tile = slat_world_tile(world, cell);
    slat_light middle = light_at(glow, slat_cell_centre(cell), SLAT_ONE / 2, index);
    const slat_pushwall *pushed =
        tile->kind == SLAT_TILE_PUSHWALL ? pushwall_from(world, index) : NULL;
    if (pushed) {
        const slat_fixed moved = clamp(pushed->moved, 0, 2 * SLAT_ONE);
        middle.at.x += OUTWARDS[pushed->towards & 3].x * moved;
        middle.at.y += OUTWARDS[pushed->towards & 3].y * moved;
    }
    const bool is_panel = (tile->kind == SLAT_TILE_DOOR || tile->kind == SLAT_TILE_THIN) &&
                          !(tile->passes & SLAT_SIGHT);
    lights[0] = middle;
    if (!is_panel && !pushed && !is_block(world, cell, NULL)) return 1;

    const slat_fixed reach = OFF_THE_FACE + (is_panel ? 0 : SLAT_ONE / 2);
    uint32_t count = 0;
    for (uint32_t face = SLAT_EAST; face <= SLAT_NORTH; face++) {
        const slat_cell out = OUTWARDS[face];
        const slat_vec at = {middle.at.x + out.x * reach, middle.at.y + out.y * reach};
        if (is_panel ? (out.y != 0) != tile->east_west : is_block(world, slat_cell_of(at), pushed))
            continue;
        lights[count] = middle;
        lights[count].at = at;
        lights[count++].heading = face << 30;
    }
    return count;
}
