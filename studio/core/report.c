/* What a loaded level is made of, as JSON. core.js has the types. */
#include "core.h"
#include "game/game.h"
#include "io/keys/schema.h"
#include "level/script.h"

#include <string.h>

static double real(slat_fixed value)
{
    return (double)value / SLAT_ONE;
}

static double degrees(slat_angle angle)
{
    return angle * (360.0 / 4294967296.0);
}

static json_t *address_of(const slat_texture *texture)
{
    return json_integer((json_int_t)(uintptr_t)texture);
}

static json_t *describe_node(const io_node *node, bool is_top)
{
    /* The grid is given as cells. */
    const bool is_grid = is_top && slat_io_same_key(node->key, "grid");
    /* An unknown key may be a few aliases that stand for a million values. */
    const bool is_skipped = is_grid || (is_top && !slat_io_find_key(&slat_level_record, node->key));
    json_t *items = node->kind == IO_TEXT || is_skipped ? NULL : json_array();
    for (const io_node *item = node->first; items && item; item = item->next)
        json_array_append_new(items, describe_node(item, !*node->key));
    const io_place written = node->key_place.file ? node->key_place : node->place;
    return json_pack("{ss ss? si so}", "key", node->key, "file", written.file, "line",
                     (int)written.line,
                     !items                  ? "text"
                     : node->kind == IO_LIST ? "list"
                                             : "map",
                     items ? items : json_string(is_grid ? "" : node->text));
}

/* The tags that scripts aim at, with those of the scripts that they run. */
typedef struct {
    const slat_events *events;
    uint32_t *visits; /* For each script, the last search that came to it. */
    uint32_t search;
    json_t *tags;
} aims;

static bool has_target(script_op op)
{
    return op >= OP_OPEN && op <= OP_TELEPORT;
}

static void add_aims(aims *found, uint32_t script, int depth)
{
    if (!script_address(found->events, script) || found->visits[script] == found->search ||
        depth > SCRIPT_MAX_CALLS)
        return;
    found->visits[script] = found->search;
    EACH_ACTION_OF (each, found->events, script) {
        const int32_t first = operand(&each, 0);
        if (each.op == OP_RUN) add_aims(found, (uint32_t)first, depth + 1);
        if (has_target(each.op) && first > 0)
            json_array_append_new(found->tags, json_integer(first));
    }
}

static json_t *aims_of(aims *found, const uint32_t scripts[5])
{
    found->search++;
    found->tags = json_array();
    for (int i = 0; i < 5; i++) add_aims(found, scripts[i], 0);
    return found->tags;
}

static const char *const TILE_KINDS[] = {[SLAT_TILE_FLOOR] = "floor",
                                         [SLAT_TILE_WALL] = "wall",
                                         [SLAT_TILE_DOOR] = "door",
                                         [SLAT_TILE_PUSHWALL] = "pushwall",
                                         [SLAT_TILE_THIN] = "thin"};

static json_t *describe_tile(const io_loader *loader, aims *found, uint16_t number)
{
    const slat_world *world = &loader->level.world;
    const slat_tile *tile = &world->tiles[number];
    const io_draft draft = slat_io_draft(loader, number);
    const slat_tile_rules *rules = &draft.rules;
    const uint32_t scripts[] = {rules->on_use, rules->on_shot, rules->on_enter, rules->on_stay,
                                rules->on_leave};
    const bool has_event = scripts[0] | scripts[1] | scripts[2] | scripts[3] | scripts[4];
    return json_pack(
        "{ss so so sb sf sf sf si si sb sb sb sb so}", "kind", TILE_KINDS[tile->kind], "wall",
        address_of(tile->wall), "floor", address_of(tile->floor ? tile->floor : world->floor),
        "eastWest", tile->east_west, "floorHeight", real(tile->floor_height), "ceilingHeight",
        1 + real(tile->ceiling_rise), "light", 1 - tile->dim / 256.0, "thing", (int)draft.thing - 1,
        "tag", (int)rules->tag, "glows", rules->glow != 0, "exits",
        (tile->flags & (SLAT_FLAG_EXIT | SLAT_FLAG_SWITCH)) != 0, "blocks",
        (tile->blocks & SLAT_BODIES) != 0, "eventful", has_event, "aims", aims_of(found, scripts));
}

static json_t *describe_kind(const slat_thing_kind *kind, aims *found)
{
    const slat_thing_events *events = &kind->events;
    const uint32_t scripts[] = {events->on_use, events->on_shot, events->on_touch, events->on_take,
                                events->on_die};
    return json_pack("{ss? so si sb sb so}", "name", kind->name, "sprite",
                     address_of(kind->sprite.texture), "tag", (int)events->tag, "acts",
                     kind->actor != 0, "glows", kind->glow != 0, "aims", aims_of(found, scripts));
}

static json_t *describe_thing(const slat_thing *thing)
{
    return json_pack("{si sf sf sf si}", "kind", (int)thing->kind, "x", real(thing->at.x), "y",
                     real(thing->at.y), "angle", degrees(thing->heading), "tag", (int)thing->tag);
}

static json_t *name_tiles(const io_loader *loader)
{
    json_t *named = json_array();
    const io_node *tiles = slat_io_get(loader->keys, "tiles");
    for (const io_node *tile = tiles ? tiles->first : NULL; tile; tile = tile->next) {
        const io_value *draft = slat_io_find(&loader->tiles, tile->key, strlen(tile->key));
        if (draft && draft->number)
            json_array_append_new(named, json_pack("[si]", tile->key, (int)draft->number - 1));
    }
    return named;
}

#define LIST_OF(list, count, item)                                                                 \
    json_t *(list) = json_array();                                                                 \
    for (uint32_t i = 0; i < (count); i++) json_array_append_new(list, item)

json_t *report_of(io_loader *loader)
{
    const slat_level *level = &loader->level;
    const slat_world *world = &level->world;
    const slat_events *events = &level->events;
    aims found = {.events = events,
                  .visits = slat_io_scratch(loader, events->code_length + 1, sizeof(uint32_t))};
    if (!found.visits) return NULL;
    LIST_OF(tiles, world->tile_count, describe_tile(loader, &found, (uint16_t)i));
    LIST_OF(kinds, level->kind_count, describe_kind(&level->kinds[i], &found));
    LIST_OF(things, level->thing_count, describe_thing(&level->things[i]));
    LIST_OF(tags, events->tag_count, json_string(events->tags[i].name));
    LIST_OF(keys, level->key_count, json_string(level->keys[i].name));
    LIST_OF(variables, events->variable_count, json_string(events->variables[i].name));
    page_give(world->cells, (size_t)world->width * (size_t)world->height * sizeof *world->cells);
    return json_pack(
        "{si si s{sf sf sf} so* so* so so so so so so so}", "width", world->width, "height",
        world->height, "start", "x", real(level->start.x), "y", real(level->start.y), "angle",
        degrees(level->angle), "root", loader->keys ? describe_node(loader->keys, false) : NULL,
        "grid", give_symbols(loader), "namedTiles", name_tiles(loader), "tiles", tiles, "kinds",
        kinds, "things", things, "tags", tags, "keys", keys, "variables", variables);
}
