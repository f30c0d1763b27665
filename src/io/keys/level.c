/* The keys at the top of a level file. */
#include "io/keys/schema.h"
#include "io/yaml/yaml.h"

enum { FORMAT = 1, USUAL_FOG_END = 16 };

static bool read_fog(io_loader *loader, const io_node *node)
{
    if (!node) return true;
    slat_fog *fog = &loader->level.world.fog;
    *fog = (slat_fog){.colour = 0xFF000000U, .end = USUAL_FOG_END * SLAT_ONE};
    if (node->kind != IO_MAP)
        return slat_io_mismatch(loader, node,
                                "keys such as {colour: \"#000000\", start: 2, end: 16}");
    if (!slat_io_read_keys(loader, node, &slat_fog_record, fog)) return false;
    return fog->end > fog->start ||
           io_fail(loader, node->place, "the fog's end must be further than its start");
}

#define OWNER slat_thing
static const field_desc START[] = {{POINT(at), KEY("at", POINT, 0)},
                                   {FIELD(heading), KEY("facing", DIRECTION, 0)},
                                   {UNKEPT(heading), KEY("angle", DIRECTION, 0)}};
static const record_desc START_RECORD = RECORD_OF(slat_thing, START);

static bool read_start(io_loader *loader, const io_node *node)
{
    if (!node) return true;
    slat_thing player = {0};
    if (node->kind == IO_MAP && !slat_io_get(node, "at"))
        return io_fail(loader, node->place,
                       "the start has no place; add one, such as at: [2.5, 3.5]");
    const bool read = node->kind == IO_MAP ? slat_io_read_keys(loader, node, &START_RECORD, &player)
                                           : slat_io_point(loader, node, NULL, &player.at);
    return read && slat_io_set_start(loader, player.at, player.heading, node->place);
}

static bool read_next(io_loader *loader, const io_node *node, const char **next, io_place *place)
{
    if (!node) return true;
    *place = node->place;
    if (!slat_io_path_of(loader, node, "the path of a level")) return false;
    *next = slat_io_keep_text(loader, node->text);
    return *next != NULL;
}

static bool check_format(io_loader *loader, const io_node *node)
{
    uint32_t format = FORMAT;
    if (!slat_io_read_one(loader, node, slat_io_key_of(&slat_level_record, "slat", sizeof format),
                          &format))
        return false;
    return format == FORMAT ||
           io_fail(loader, node->place,
                   "this level is in format %u, and this Slat reads format %d; get a newer one",
                   format, FORMAT);
}

/* What a tile has unless it says otherwise. */
static bool read_plain_tile(io_loader *loader, const io_node *map)
{
    const record_desc *form = &slat_world_record;
    slat_tile *tile = &loader->plain.tile;
    return IO_READ_KEY(loader, map, form, "light", tile->dim) &&
           IO_READ_KEY(loader, map, form, "floor_height", tile->floor_height) &&
           IO_READ_KEY(loader, map, form, "ceiling_height", tile->ceiling_rise) &&
           slat_io_read_one(loader, slat_io_get(map, "jamb"), (io_key){.read = slat_io_picture},
                            &loader->jamb) &&
           slat_io_read_ceiling(loader, slat_io_get(map, "ceiling"), &loader->level.world.ceiling,
                                &tile->sky);
}

bool slat_io_read_level_keys(io_loader *loader, const io_node *map)
{
    if (!map) return true;
    if (!check_format(loader, slat_io_get(map, "slat"))) return false;
    map = slat_io_with_includes(loader, map);
    loader->keys = map;
    slat_level *level = &loader->level;
    return map && slat_io_read_keys(loader, map, &slat_level_record, level) &&
           read_plain_tile(loader, map) &&
           IO_READ_KEY(loader, slat_io_get(map, "player"), &slat_player_rules_record, "half_width",
                       level->half_width) &&
           slat_io_read_presentation(loader, map) && read_fog(loader, slat_io_get(map, "fog")) &&
           read_start(loader, slat_io_get(map, "start")) &&
           read_next(loader, slat_io_get(map, "next"), &level->next, &loader->next_place) &&
           read_next(loader, slat_io_get(map, "secret_next"), &level->secret_next,
                     &loader->secret_next_place) &&
           slat_io_read_key_colours(loader, slat_io_get(map, "keys")) &&
           slat_io_read_words(loader, slat_io_get(map, "words")) &&
           slat_io_read_event_names(loader, map) &&
           slat_io_read_ammo_kinds(loader, slat_io_get(map, "ammo_kinds")) &&
           slat_io_read_lives(loader, slat_io_get(map, "lives")) &&
           slat_io_read_totals(loader, slat_io_get(map, "totals")) &&
           slat_io_name_things(loader, slat_io_get(map, "things")) &&
           slat_io_read_weapons(loader, slat_io_get(map, "weapons")) &&
           slat_io_read_things(loader, slat_io_get(map, "things")) &&
           slat_io_read_tiles(loader, slat_io_get(map, "tiles")) &&
           slat_io_read_places(loader, slat_io_get(map, "place"));
}
