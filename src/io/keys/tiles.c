/* The keys of a tile. */
#include "io/keys/schema.h"
#include "level/roofs.h"

#include <string.h>

enum { EVERYTHING = SLAT_BODIES | SLAT_SIGHT | SLAT_SHOTS };

#define OF_A_THING(name)                                                                           \
    KEY(name, OTHER,                                                                               \
        .warning = "is ignored, since it belongs to a thing; put it under 'things', "              \
                   "and give the tile 'thing:' and that name")

#define OWNER io_draft
static const field_desc DRAFT[] = {
    {KEY("at", OTHER, .warning = "is ignored, since a tile stands where the grid has it")},
    {PART(tile, slat_tile_record)},
    {PART(rules, slat_tile_rules_record)},
    {PART(placed, slat_thing_record)},
    {FIELD(thing)},
    {FIELD(start)},
    {FIELD(axis_given)},
    {FIELD(see_through_given)},
    {FIELD(passes_given)},
    {FIELD(height_given)},
    {OF_A_THING("sprite")},
    {OF_A_THING("solid")},
    {OF_A_THING("pickup")},
    {OF_A_THING("enemy")}};
const record_desc slat_io_draft_record = RECORD_OF(io_draft, DRAFT);

io_draft slat_io_plain_draft(const io_loader *loader)
{
    return loader->plain;
}

bool slat_io_read_ceiling(io_loader *loader, const io_node *node, const slat_texture **ceiling,
                          bool *sky)
{
    if (!node) return true;
    *sky = slat_io_same_key(node->text, "sky");
    return *sky || slat_io_picture(loader, node, NULL, ceiling);
}

/* A tile is read when its turn comes, or sooner if another is like it. */
static bool read_entry(io_loader *loader, io_value *entry)
{
    if (entry->number) return true;
    io_draft draft = loader->plain;
    uint16_t number = 0;
    if (!slat_io_read_tile_keys(loader, entry->pointer, &draft) ||
        !slat_io_add_draft(loader, &draft, &number))
        return false;
    entry->number = number + 1U;
    const io_node *wall = slat_io_get(entry->pointer, "wall");
    if (loader->loaded.options.check && wall && draft.tile.kind == SLAT_TILE_WALL &&
        !draft.see_through_given && !draft.tile.translucent &&
        slat_io_has_holes(loader, draft.tile.wall))
        slat_io_warn(loader, wall->place,
                     "this picture has holes, which a solid wall fills in; add thin: true, or "
                     "see_through: true or false");
    return true;
}

/* A cell that every grid has. Some of those borrow from the level's own floor or wall. */
static bool read_like_usual(io_loader *loader, const io_node *node, io_draft *draft)
{
    const char *lender = !strcmp(node->text, "P") || !strcmp(node->text, "p")   ? "#"
                         : !strcmp(node->text, "0") || !strcmp(node->text, " ") ? "."
                                                                                : NULL;
    io_value *lent = lender ? slat_io_find(&loader->tiles, lender, 1) : NULL;
    if (lent && !slat_io_follow_like(loader, node, read_entry, lent)) return false;
    *draft = loader->plain;
    return slat_io_draft_usual(loader, node->text, draft)
               ? !io_failed(loader)
               : slat_io_no_such(loader, node, "tiles", &(io_guess){0});
}

static bool read_like(io_loader *loader, const io_node *node, io_draft *draft)
{
    if (!node) return true;
    const char *symbol = slat_io_text_of(loader, node, "a tile, in quotes");
    if (!symbol) return false;
    io_value *other = slat_io_find(&loader->tiles, symbol, strlen(symbol));
    if (!other) return read_like_usual(loader, node, draft);
    if (!slat_io_follow_like(loader, node, read_entry, other)) return false;
    slat_io_note_base(loader, other->pointer);
    *draft = slat_io_draft(loader, (uint16_t)(other->number - 1));
    return true;
}

bool slat_io_tile_named(io_loader *loader, const io_node *node, io_draft *draft)
{
    io_guess guess = {.typed = slat_io_text_of(loader, node, "a tile, in quotes")};
    if (!guess.typed) return false;
    const io_value *known = slat_io_find(&loader->tiles, guess.typed, strlen(guess.typed));
    *draft = known ? slat_io_draft(loader, (uint16_t)(known->number - 1)) : loader->plain;
    if (known || slat_io_draft_usual(loader, guess.typed, draft)) return !io_failed(loader);
    const io_node *tiles = slat_io_get(loader->keys, "tiles");
    for (const io_node *each = tiles ? tiles->first : NULL; each; each = each->next)
        slat_io_guess(&guess, each->key);
    return slat_io_no_such(loader, node, "tiles", &guess);
}

/* One of wall, thin, pushwall and door: a picture, or true to keep the one that it has. */
static bool read_kind(io_loader *loader, const io_node *node, slat_tile_kind kind, slat_tile *tile)
{
    if (!node) return true;
    const int truth = slat_io_truth_of(node);
    if (truth != 0)
        tile->kind = kind;
    else if (tile->kind == kind)
        tile->kind = kind == SLAT_TILE_WALL ? SLAT_TILE_FLOOR : SLAT_TILE_WALL;
    return truth >= 0 || slat_io_picture(loader, node, NULL, &tile->wall);
}

static bool is_set(const io_node *node)
{
    return node && slat_io_truth_of(node) != 0;
}

static bool read_shape(io_loader *loader, const io_node *map, slat_tile *tile)
{
    const io_node *wall = slat_io_get(map, "wall");
    const io_node *thin = slat_io_get(map, "thin");
    const io_node *pushwall = slat_io_get(map, "pushwall");
    const io_node *door = slat_io_get(map, "door");
    if (is_set(pushwall) && (is_set(door) || is_set(thin)))
        return io_fail(loader, pushwall->key_place,
                       "a pushwall cannot also be a door or thin; keep one");
    const bool stays_thin = tile->kind == SLAT_TILE_THIN && wall && slat_io_truth_of(wall) < 0;
    if (!read_kind(loader, wall, stays_thin ? SLAT_TILE_THIN : SLAT_TILE_WALL, tile) ||
        !read_kind(loader, thin, SLAT_TILE_THIN, tile) ||
        !read_kind(loader, pushwall, SLAT_TILE_PUSHWALL, tile) ||
        !read_kind(loader, door, SLAT_TILE_DOOR, tile))
        return false;

    for (int face = SLAT_EAST; face <= SLAT_NORTH && !tile->wall; face++) {
        tile->wall = tile->faces[face];
        if (tile->wall && tile->kind == SLAT_TILE_FLOOR && !wall) tile->kind = SLAT_TILE_WALL;
    }
    const bool is_door = tile->kind == SLAT_TILE_DOOR;
    if (is_door && !tile->jamb) tile->jamb = loader->jamb;
    if (!tile->wall && tile->kind != SLAT_TILE_FLOOR)
        tile->wall = slat_io_built_in_art(loader, is_door ? "door" : "wall1");
    return !io_failed(loader);
}

static bool read_axis(io_loader *loader, const io_node *node, io_draft *draft)
{
    if (!node) return true;
    const int axis =
        slat_io_word_among(node, (const char *const[]){"north_south", "east_west", NULL});
    draft->axis_given = true;
    draft->tile.east_west = axis == 1;
    return axis >= 0 || slat_io_mismatch(loader, node, "north-south or east-west");
}

/* On floor the whole cell stops them; otherwise the wall or panel stops only them. */
static bool read_blocks(io_loader *loader, const io_node *node, io_draft *draft)
{
    static const char *const WORDS[] = {"bodies", "sight", "shots", "all", "none", NULL};
    static const uint8_t MEANINGS[] = {SLAT_BODIES, SLAT_SIGHT, SLAT_SHOTS, EVERYTHING, 0};
    if (!node) return true;
    enum { MOST = 3 };
    const io_node *items[MOST];
    const bool empty = node->kind == IO_LIST && !node->first;
    const size_t count = empty ? 0 : slat_io_items(loader, node, MOST, items);
    uint8_t stopped = 0;
    for (size_t i = 0; i < count; i++) {
        const int word = slat_io_word_among(items[i], WORDS);
        if (word < 0)
            return slat_io_mismatch(loader, items[i],
                                    "a list of bodies, sight and shots; or all, or none");
        stopped |= MEANINGS[word];
    }
    const bool is_floor = draft->tile.kind == SLAT_TILE_FLOOR;
    draft->tile.blocks = is_floor ? stopped : 0;
    draft->tile.passes = (uint8_t)(is_floor ? 0 : EVERYTHING & ~stopped);
    draft->passes_given = true;
    return empty || count;
}

static bool read_start(io_loader *loader, const io_node *node, io_draft *draft)
{
    if (!node) return true;
    const bool is_number = *node->text == '0' || *node->text == '1';
    const int truth = is_number ? -1 : slat_io_truth_of(node);
    draft->start = truth != 0;
    return truth >= 0 || slat_io_facing(loader, node, NULL, &draft->placed.heading);
}

static bool read_key(io_loader *loader, const io_node *node, slat_tile *tile)
{
    if (!node) return true;
    uint8_t number = 0;
    const bool unlocked = slat_io_truth_of(node) == 0 && *node->text != '0';
    if (!unlocked && !slat_io_key_number(loader, node, NULL, &number)) return false;
    tile->flags = (tile->flags & ~(uint32_t)SLAT_FLAG_KEY) | number;
    if (number && tile->kind != SLAT_TILE_DOOR && !(tile->flags & SLAT_FLAG_SWITCH))
        slat_io_warn(loader, node->key_place,
                     "'key' locks a door or an exit switch, and this is neither; a key to take is "
                     "a thing with pickup: {key: %s}",
                     node->text);
    return true;
}

static bool read_exit(io_loader *loader, const io_node *node, slat_tile *tile)
{
    if (!node) return true;
    slat_exit exit = SLAT_EXIT_NONE;
    if (!slat_io_exit(loader, node, NULL, &exit)) return false;
    const bool walked_into = tile->kind == SLAT_TILE_FLOOR || tile->kind == SLAT_TILE_DOOR;
    tile->flags &= ~(uint32_t)(SLAT_FLAG_EXIT | SLAT_FLAG_SWITCH | SLAT_FLAG_SECRET_EXIT |
                               SLAT_FLAG_LAST_EXIT);
    if (exit != SLAT_EXIT_NONE) tile->flags |= walked_into ? SLAT_FLAG_EXIT : SLAT_FLAG_SWITCH;
    if (exit == SLAT_EXIT_SECRET) tile->flags |= SLAT_FLAG_SECRET_EXIT;
    if (exit == SLAT_EXIT_END) tile->flags |= SLAT_FLAG_LAST_EXIT;
    return true;
}

static bool read_turn(io_loader *loader, const io_node *node, slat_tile *tile)
{
    if (!node) return true;
    slat_angle angle = 0;
    if (!slat_io_facing(loader, node, NULL, &angle)) return false;
    if (angle % SLAT_DEGREES(45))
        return slat_io_mismatch(loader, node, "a word such as north, or a multiple of 45 degrees");
    tile->flags =
        (tile->flags & ~SLAT_FLAG_TURN_TO(7)) | SLAT_FLAG_TURN_TO(angle / SLAT_DEGREES(45));
    return true;
}

static bool read_thrown(io_loader *loader, const io_node *node, io_draft *draft)
{
    if (!node) return true;
    draft->tile.flags &= ~SLAT_FLAG_THROWN(UINT16_MAX);
    io_draft thrown = *draft;
    uint16_t number = 0;
    if (!slat_io_picture(loader, node, NULL, &thrown.tile.wall) ||
        !slat_io_add_draft(loader, &thrown, &number))
        return false;
    draft->tile.flags |= SLAT_FLAG_THROWN(number);
    return true;
}

static void note_needs(io_loader *loader, const io_node *map, const io_draft *draft)
{
    static const char *const FACES[] = {
        [SLAT_EAST] = "east", [SLAT_SOUTH] = "south", [SLAT_WEST] = "west", [SLAT_NORTH] = "north"};
    static const char *const PICTURES[] = {"wall", "door", "pushwall", "floor", "ceiling"};
    static const char NO_SKYLINE[] = "the level lacks skyline: true";
    static const char NO_THING[] = "nothing stands here; add thing: and its name";
    const slat_tile *tile = &draft->tile;
    const bool is_block = tile->kind == SLAT_TILE_WALL || tile->kind == SLAT_TILE_PUSHWALL;
    const bool can_be_entered = tile->kind != SLAT_TILE_WALL || tile->passes & SLAT_BODIES;
    slat_io_note_thrown(loader, map, tile);
    slat_io_need(loader, map, "axis", io_is_panel(tile), "this is no door or thin wall");
    slat_io_need(loader, map, "see_through", tile->kind != SLAT_TILE_FLOOR || !tile->see_through,
                 "this is floor; give it a wall");
    slat_io_need(loader, map, "translucent",
                 !tile->translucent ||
                     (tile->kind != SLAT_TILE_FLOOR && tile->kind != SLAT_TILE_PUSHWALL),
                 "only a wall, a thin wall or a door can be seen through");
    const char *no_roof = !loader->level.world.skyline ? NO_SKYLINE
                          : is_open_to_sky(tile) ? "this is open to the sky; give it a ceiling"
                                                 : NULL;
    const bool sunk = tile->roof_height && tile->roof_height < tile->ceiling_rise + SLAT_ONE;
    slat_io_need(loader, map, "roof", !no_roof, no_roof);
    slat_io_need(loader, map, "roof_height", !no_roof && !sunk,
                 no_roof ? no_roof : "it is below the ceiling; lower ceiling_height too");
    for (size_t i = 0; i < IO_COUNT(PICTURES); i++)
        slat_io_need_blending(loader, slat_io_get(map, PICTURES[i]), i < 2 && tile->translucent);
    slat_io_need(loader, map, "turn", can_be_entered, "no patrol enters a wall; put it on floor");
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        slat_io_need(loader, map, FACES[face],
                     is_block || (io_is_panel(tile) && tile->faces[face] == tile->wall),
                     "only a whole wall has faces of its own");
    slat_io_need(loader, map, "facing", draft->thing || draft->start || draft->rules.tag, NO_THING);
    slat_io_need(loader, map, "angle", draft->thing || draft->start || draft->rules.tag, NO_THING);
    slat_io_need(loader, map, "remote", tile->kind == SLAT_TILE_DOOR || !draft->rules.remote,
                 "this is no door");
    slat_io_need(loader, map, "push_again",
                 tile->kind == SLAT_TILE_FLOOR || !draft->rules.push_again,
                 "a pushwall stops only on floor");
    slat_io_need(loader, map, "skill", draft->thing, NO_THING);
    slat_io_need_enemy(loader, map, draft->thing);
}

bool slat_io_read_tile_keys(io_loader *loader, const io_node *map, io_draft *draft)
{
    slat_tile *tile = &draft->tile;
    if (!slat_io_expect_map(loader, map, "keys such as {wall: brick.png}") ||
        !read_like(loader, slat_io_get(map, "like"), draft))
        return false;
    if (slat_io_get(map, "see_through")) draft->see_through_given = true;
    if (slat_io_get(map, "ceiling_height")) draft->height_given = loader->level.world.skyline;
    const bool read =
        slat_io_read_keys(loader, map, &slat_io_draft_record, draft) &&
        IO_READ_KEY(loader, map, &slat_thing_record, "thing", draft->thing) &&
        read_shape(loader, map, tile) &&
        slat_io_read_ceiling(loader, slat_io_get(map, "ceiling"), &tile->ceiling, &tile->sky) &&
        IO_READ_KEY(loader, map, &slat_tile_record, "sky", tile->sky) &&
        read_axis(loader, slat_io_get(map, "axis"), draft) &&
        read_blocks(loader, slat_io_get(map, "blocks"), draft) &&
        read_start(loader, slat_io_get(map, "start"), draft) &&
        read_exit(loader, slat_io_get(map, "exit"), tile) &&
        read_key(loader, slat_io_get(map, "key"), tile) &&
        read_turn(loader, slat_io_get(map, "turn"), tile) &&
        read_thrown(loader, slat_io_get(map, "thrown"), draft);
    /* A wall's ceiling is only the least that its top can be. */
    if (loader->level.world.skyline && tile->kind == SLAT_TILE_WALL && is_opaque_block(tile) &&
        tile->roof_height && tile->roof_height < tile->ceiling_rise + SLAT_ONE)
        tile->ceiling_rise = tile->roof_height - SLAT_ONE;
    if (read) note_needs(loader, map, draft);
    if (read && tile->translucent)
        slat_io_warn_if_opaque(loader, slat_io_get(map, "translucent"), tile->wall);
    return read;
}

bool slat_io_read_tiles(io_loader *loader, const io_node *tiles)
{
    if (!slat_io_expect_map(loader, tiles,
                            "a line for each tile, such as \"#\": {wall: brick.png}"))
        return false;
    const io_node *first = tiles ? tiles->first : NULL;
    for (const io_node *node = first; node; node = node->next) {
        io_value *entry = slat_io_enter(loader, &loader->tiles, node->key, strlen(node->key));
        if (!entry) return false;
        entry->pointer = node;
    }
    for (const io_node *node = first; node; node = node->next)
        if (!read_entry(loader, slat_io_find(&loader->tiles, node->key, strlen(node->key))))
            return false;
    return true;
}
