/* The fields of the map: its pictures and its tiles. */
#include "level/fields.h"

enum { MOST_PICTURES = 4096 };

static uint64_t texel_count(const void *data)
{
    return texels_in(data);
}

static uint64_t cell_count(const void *data)
{
    const slat_world *world = data;
    return (uint64_t)world->width * (uint64_t)world->height;
}

/* clang-format off */
#define OWNER slat_texture
static const field_desc TEXTURE[] = {
    {FIELD(width), .most = SLAT_MAX_TEXTURE_SIDE},
    {FIELD(height), .most = SLAT_MAX_TEXTURE_SIDE},
    {KEY("image", OTHER, "Required", "The path of the picture.")},
    {FIELD(frames), KEY("frames", WHOLE, "1",
        "They run down the sheet, or across it if it is one row of squares.", 1, MOST_PICTURES)},
    {FIELD(views), KEY("views", WHOLE, "1", "For sprites. They run across the sheet: first the "
        "front and, of eight, the third faces the screen's left.", 1, 64)},
    {FIELD(frame_ticks), KEY("seconds", SECONDS, "Still", "For each frame.", 0, MOST_SECONDS)},
    {KEY("columns", WHOLE, "As above", "For other layouts: the pictures in a row of the sheet. "
        "They are read row by row.", 1, MOST_PICTURES)},
    {KEY("opacity", NUMBER, "1", "Its alpha is times this, for what is `translucent`.", 0, 1)},
    {FIELD(smaller), .derived = true},
    {UNKEPT(indices)}, {UNKEPT(palette)}, /* No level is loaded with them: src/export makes them. */
    {ARRAY(texels, texel_count)}};
const record_desc slat_texture_record = RECORD_OF(slat_texture, TEXTURE);
#undef OWNER

#define OWNER slat_tile
static const field_desc TILE[] = {
    {KEY("like", TILE, "None", "Another tile, whose keys this one starts from; or a cell "
        "that every grid has, such as `.` or `D`.")},
    {FIELD(kind), .most = SLAT_TILE_THIN, .play = 1},
    {FIELD(wall), KEY_BY_CODE("wall", PICTURE, "None", "The cell is a wall.")},
    {KEY("door", PICTURE, "None", "A panel that slides open.")},
    {KEY("pushwall", PICTURE, "None", "A wall that moves up to two cells when used.")},
    {KEY("thin", TRUTH, "`false`", "The wall is a panel through the middle of the cell.")},
    {FIELD(faces[SLAT_NORTH]), KEY("north", PICTURE, "`wall`", "The face that points north.")},
    {FIELD(faces[SLAT_EAST]), KEY("east", PICTURE, "`wall`", "The face that points east.")},
    {FIELD(faces[SLAT_SOUTH]), KEY("south", PICTURE, "`wall`", "The face that points south.")},
    {FIELD(faces[SLAT_WEST]), KEY("west", PICTURE, "`wall`", "The face that points west.")},
    {FIELD(east_west), .play = 7, KEY_BY_CODE("axis", WORD, "As the walls beside it",
        "How a panel runs.", .words = "north-south east-west")},
    {FIELD(see_through), KEY("see_through", TRUTH, "In a panel, and not in a wall",
        "The holes in its picture show what lies behind.")},
    {FIELD(translucent), KEY("translucent", TRUTH, "`false`",
        "It is see-through, and its picture [blends](light.md#glass-and-ghosts) by its alpha.")},
    {FIELD(passes), .play = 5},
    {FIELD(blocks), .play = 6, KEY_BY_CODE("blocks", OTHER,
        "Floor stops none, what is see-through stops bodies, and the rest stops all",
        "What it stops: a list of `bodies`, `sight` and `shots`, or `all` or `none`.")},
    {FIELD(floor), KEY("floor", PICTURE, "The level's", "")},
    {FIELD(ceiling), KEY_BY_CODE("ceiling", PICTURE, "The level's", "Or `sky`, for none.")},
    {FIELD(sky), .play = 8, KEY_BY_CODE("sky", TRUTH, "The level's",
        "The same as `ceiling: sky`. With no [skyline](light.md#the-skyline), a wall rises to "
        "its own `ceiling_height` or that of the open cell it is seen from, whichever is higher.")},
    {FIELD(riser), KEY("riser", PICTURE, "The level's", "This floor's sides, seen from below.")},
    {FIELD(lintel), KEY("lintel", PICTURE, "The level's", "This ceiling's sides.")},
    {FIELD(jamb), KEY("jamb", PICTURE, "A door has the level's", "Walls seen from this cell.")},
    {FIELD(floor_height), .play = 3, KEY("floor_height", NUMBER, "The level's", "", ANY_HEIGHT)},
    {FIELD(ceiling_rise), .play = 4,
        KEY("ceiling_height", CEILING_HEIGHT, "The level's", "", ANY_HEIGHT)},
    {FIELD(roof_height), .play = 9, KEY("roof_height", NUMBER, "See [the skyline](light.md#the-skyline)",
        "Of the top of a wall, or of a cell that has a ceiling.", ANY_HEIGHT)},
    {FIELD(roof), KEY("roof", PICTURE, "Its `wall`, or else its `lintel`", "That top.")},
    {FIELD(dim), KEY("light", LIGHT, "The level's",
        "A wall takes the light of the cell that it is seen from.", 0, 1)},
    {KEY("start", DIRECTION, "None", "The player starts here. It may also be `true`.")},
    {FIELD(flags), .play = 2},
    {KEY("key", KEY, "None", "The key that this door or switch needs.")},
    {KEY("exit", EXIT, "`false`", "A wall is a switch to use; a floor ends the level when it is "
        "stepped on.")},
    {KEY("thrown", PICTURE, "`wall`", "A switch once it has been used.")},
    {KEY("turn", DIRECTION, "None", "A patrol turns here, to one of the eight compass points.")}};
const record_desc slat_tile_record = RECORD_OF(slat_tile, TILE);
#undef OWNER

#define OWNER slat_fog
static const field_desc FOG[] = {
    {FIELD(colour), KEY("colour", COLOUR, "Black", "")},
    {FIELD(start), KEY("start", NUMBER, "0", "Its nearest depth.", 0, 2 * SLAT_MAX_MAP_SIDE)},
    {FIELD(end), KEY("end", NUMBER, "16", "Where it hides all.", 0, 2 * SLAT_MAX_MAP_SIDE)}};
const record_desc slat_fog_record = RECORD_OF(slat_fog, FOG);
#undef OWNER

#define OWNER slat_world
static const field_desc WORLD[] = {
    {FIELD(width), .most = SLAT_MAX_MAP_SIDE, .play = 1},
    {FIELD(height), .most = SLAT_MAX_MAP_SIDE, .play = 2},
    {ARRAY(cells, cell_count), KEY_BY_CODE("grid", OTHER, "Required", "`grid: |` and then the "
        "rows, indented alike; or a list of rows. The cells are written as in a bare grid.")},
    {LIST(tiles, tile_count, slat_tile_record), .most = SLAT_MAX_TILES,
        KEY_BY_CODE("tiles", KEYS, "None", "[Tiles](#tiles), by what the grid calls them.",
        .many = BY_NAME)},
    {LIST(doors, door_count, slat_door_record), .moves = true},
    {LIST(pushwalls, pushwall_count, slat_pushwall_record), .moves = true},
    {FIELD(pushed_columns)}, {FIELD(pushed_rows)}, {FIELD(tick)},
    {FIELD(floor), KEY("floor", PICTURE, "Grey", "For each cell that names none.")},
    {FIELD(ceiling), KEY_BY_CODE("ceiling", PICTURE, "Grey", "Likewise. `sky` leaves it open.")},
    {FIELD(riser), KEY("riser", PICTURE, "That cell's floor", "Where floors differ in height.")},
    {FIELD(lintel), KEY("lintel", PICTURE, "That cell's ceiling", "Where ceilings do.")},
    {KEY("jamb", PICTURE, "The walls' own", "The walls beside each door.")},
    {KEY("floor_height", NUMBER, "0", "For each cell that names none.", ANY_HEIGHT)},
    {KEY("ceiling_height", CEILING_HEIGHT, "1", "Likewise.", ANY_HEIGHT)},
    {KEY("light", LIGHT, "1", "Likewise.", 0, 1)},
    {FIELD(side_dim), KEY("side_light", LIGHT, "0.75",
        "The share of that light that east and west faces get.", 0, 1)},
    {FIELD(sky), KEY("sky", PICTURE, "The fog's colour, or else the ceiling's and floor's",
        "A panorama of one turn, starting east, with the horizon halfway down. It also shows "
        "beyond the map's edge.")},
    {PART(fog, slat_fog_record), KEY_BY_CODE("fog", KEYS, "None", "See [fog](#fog).")},
    {FIELD(skyline), .play = 6, KEY("skyline", TRUTH, "`false`",
        "Walls and roofs have [tops](light.md#the-skyline), and what lies beyond shows over them.")},
    {FIELD(roof_dim)},
    {FIELD(mipmaps), KEY("mipmaps", TRUTH, "`false`",
        "What is distant is drawn from [smaller copies](light.md#mipmaps), and does not shimmer.")},
    {FIELD(door_ticks), .play = 3,
        KEY("door_seconds", SECONDS, "0.91", "For a door to slide.", 0.01, MOST_SECONDS)},
    {FIELD(door_wait_ticks), .play = 4,
        KEY("door_wait_seconds", SECONDS, "4.3", "For it to stay open.", 0.01, MOST_SECONDS)},
    {FIELD(pushwall_ticks), .play = 5,
        KEY("pushwall_seconds", SECONDS, "1.8", "For one to move a cell.", 0.01, MOST_SECONDS)}};
const record_desc slat_world_record = RECORD_OF(slat_world, WORLD);
/* clang-format on */
