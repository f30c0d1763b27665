/* Made by slat export. Declare what you use:
 *     extern const slat_level old;
 *     extern const slat_scene old_scene;   The view from its start, with its things.
 */
#include <slat/level.h>

static const slat_colour old_texels_0[] = {
    0xFF070707,
};
static const slat_texture old_texture_0 = {.width = 1, .height = 1, .texels = old_texels_0};

static const slat_colour old_texels_1[] = {
    0xFF090909,
};
static const slat_texture old_texture_1 = {.width = 1, .height = 1, .texels = old_texels_1};

static const slat_colour old_texels_2[] = {
    0xFF0A0A0A,
};
static const slat_texture old_texture_2 = {.width = 1, .height = 1, .texels = old_texels_2};

static const slat_colour old_texels_3[] = {
    0xFF0B0B0B,
};
static const slat_texture old_texture_3 = {.width = 1, .height = 1, .texels = old_texels_3};

static const slat_colour old_texels_4[] = {
    0xFF080808,
};
static const slat_texture old_texture_4 = {.width = 1, .height = 1, .texels = old_texels_4};

static const slat_colour old_texels_5[] = {
    0xFF0C0C0C,
};
static const slat_texture old_texture_5 = {.width = 1, .height = 1, .texels = old_texels_5};

static const slat_colour old_texels_6[] = {
    0xFF0D0D0D,
};
static const slat_texture old_texture_6 = {.width = 1, .height = 1, .texels = old_texels_6};

static const slat_colour old_texels_7[] = {
    0xFF0E0E0E,
};
static const slat_texture old_texture_7 = {.width = 1, .height = 1, .texels = old_texels_7};

static const slat_colour old_texels_8[] = {
    0xFF101010,
};
static const slat_texture old_texture_8 = {.width = 1, .height = 1, .texels = old_texels_8};

static const slat_colour old_texels_9[] = {
    0xFF0F0F0F,
};
static const slat_texture old_texture_9 = {.width = 1, .height = 1, .texels = old_texels_9};

static const slat_colour old_texels_10[] = {
    0xFF000000, 0xFF004000, 0xFF008000, 0xFF00C000, 0xFF100000, 0xFF104000, 0xFF108000, 0xFF10C000,
    0xFF200000, 0xFF204000, 0xFF208000, 0xFF20C000, 0xFF300000, 0xFF304000, 0xFF308000, 0xFF30C000,
    0xFF400000, 0xFF404000, 0xFF408000, 0xFF40C000, 0xFF500000, 0xFF504000, 0xFF508000, 0xFF50C000,
    0xFF600000, 0xFF604000, 0xFF608000, 0xFF60C000, 0xFF700000, 0xFF704000, 0xFF708000, 0xFF70C000,
    0xFF800000, 0xFF804000, 0xFF808000, 0xFF80C000, 0xFF900000, 0xFF904000, 0xFF908000, 0xFF90C000,
    0xFFA00000, 0xFFA04000, 0xFFA08000, 0xFFA0C000, 0xFFB00000, 0xFFB04000, 0xFFB08000, 0xFFB0C000,
    0xFFC00000, 0xFFC04000, 0xFFC08000, 0xFFC0C000, 0xFFD00000, 0xFFD04000, 0xFFD08000, 0xFFD0C000,
    0xFFE00000, 0xFFE04000, 0xFFE08000, 0xFFE0C000, 0xFFF00000, 0xFFF04000, 0xFFF08000, 0x00F0C000,
};
static const slat_texture old_texture_10 = {.width = 16, .height = 4, .texels = old_texels_10};

static const slat_colour old_texels_11[] = {
    0xFF111111,
};
static const slat_texture old_texture_11 = {.width = 1, .height = 1, .texels = old_texels_11};

static const slat_colour old_texels_12[] = {
    0xFF121212,
};
static const slat_texture old_texture_12 = {.width = 1, .height = 1, .texels = old_texels_12};

static const slat_colour old_texels_13[] = {
    0xFF131313,
};
static const slat_texture old_texture_13 = {.width = 1, .height = 1, .texels = old_texels_13};

static const slat_colour old_texels_14[] = {
    0xFF141414,
};
static const slat_texture old_texture_14 = {.width = 1, .height = 1, .texels = old_texels_14};

static const slat_colour old_texels_15[] = {
    0xFF010101,
};
static const slat_texture old_texture_15 = {.width = 1, .height = 1, .texels = old_texels_15};

static const slat_colour old_texels_16[] = {
    0xFF020202,
};
static const slat_texture old_texture_16 = {.width = 1, .height = 1, .texels = old_texels_16};

static const slat_colour old_texels_17[] = {
    0xFF030303,
};
static const slat_texture old_texture_17 = {.width = 1, .height = 1, .texels = old_texels_17};

static const slat_colour old_texels_18[] = {
    0xFF040404,
};
static const slat_texture old_texture_18 = {.width = 1, .height = 1, .texels = old_texels_18};

static const slat_colour old_texels_19[] = {
    0xFF000000, 0xFF004000, 0xFF100000, 0xFF104000, 0xFF200000, 0xFF204000, 0xFF300000, 0xFF304000,
    0xFF400000, 0xFF404000, 0xFF500000, 0xFF504000, 0xFF600000, 0xFF604000, 0xFF700000, 0xFF704000,
    0xFF800000, 0xFF804000, 0xFF900000, 0xFF904000, 0xFFA00000, 0xFFA04000, 0xFFB00000, 0xFFB04000,
    0xFFC00000, 0xFFC04000, 0xFFD00000, 0xFFD04000, 0xFFE00000, 0xFFE04000, 0xFFF00000, 0xFFF04000,
    0xFF008000, 0xFF00C000, 0xFF108000, 0xFF10C000, 0xFF208000, 0xFF20C000, 0xFF308000, 0xFF30C000,
    0xFF408000, 0xFF40C000, 0xFF508000, 0xFF50C000, 0xFF608000, 0xFF60C000, 0xFF708000, 0xFF70C000,
    0xFF808000, 0xFF80C000, 0xFF908000, 0xFF90C000, 0xFFA08000, 0xFFA0C000, 0xFFB08000, 0xFFB0C000,
    0xFFC08000, 0xFFC0C000, 0xFFD08000, 0xFFD0C000, 0xFFE08000, 0xFFE0C000, 0xFFF08000, 0x00F0C000,
};
static const slat_texture old_texture_19 = {.width = 16, .height = 2, .frames = 2, .frame_ticks = 35, .texels = old_texels_19};

static const slat_colour old_texels_20[] = {
    0xFF000000, 0xFF004000, 0xFF100000, 0xFF104000, 0xFF200000, 0xFF204000, 0xFF300000, 0xFF304000,
    0xFF400000, 0xFF404000, 0xFF500000, 0xFF504000, 0xFF600000, 0xFF604000, 0xFF700000, 0xFF704000,
    0xFF800000, 0xFF804000, 0xFF900000, 0xFF904000, 0xFFA00000, 0xFFA04000, 0xFFB00000, 0xFFB04000,
    0xFFC00000, 0xFFC04000, 0xFFD00000, 0xFFD04000, 0xFFE00000, 0xFFE04000, 0xFFF00000, 0xFFF04000,
    0xFF008000, 0xFF00C000, 0xFF108000, 0xFF10C000, 0xFF208000, 0xFF20C000, 0xFF308000, 0xFF30C000,
    0xFF408000, 0xFF40C000, 0xFF508000, 0xFF50C000, 0xFF608000, 0xFF60C000, 0xFF708000, 0xFF70C000,
    0xFF808000, 0xFF80C000, 0xFF908000, 0xFF90C000, 0xFFA08000, 0xFFA0C000, 0xFFB08000, 0xFFB0C000,
    0xFFC08000, 0xFFC0C000, 0xFFD08000, 0xFFD0C000, 0xFFE08000, 0xFFE0C000, 0xFFF08000, 0x00F0C000,
};
static const slat_texture old_texture_20 = {.width = 2, .height = 2, .frames = 2, .views = 8, .texels = old_texels_20};

static const uint16_t old_cells[] = {
    0x01, 0x01, 0x01, 0x01, 0x01, 0x01, 0x01, 0x01, 0x01,
    0x01, 0x0A, 0x0A, 0x07, 0x08, 0x0B, 0x0A, 0x03, 0x0A,
    0x01, 0x0A, 0x0A, 0x0A, 0x0A, 0x06, 0x0A, 0x0A, 0x01,
    0x01, 0x01, 0x01, 0x01, 0x05, 0x01, 0x01, 0x01, 0x01,
};

static const slat_tile old_tiles[] = {
    {.kind = 0},
    {.wall = &old_texture_0, .faces[SLAT_EAST] = &old_texture_1, .faces[SLAT_SOUTH] = &old_texture_2, .faces[SLAT_WEST] = &old_texture_3, .faces[SLAT_NORTH] = &old_texture_4, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 1},
    {.wall = &old_texture_5, .jamb = &old_texture_6, .flags = 1, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 2},
    {.wall = &old_texture_7, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 3},
    {.wall = &old_texture_8, .flags = 752, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 1},
    {.wall = &old_texture_9, .flags = 262896, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 1},
    {.wall = &old_texture_10, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .passes = 2, .see_through = 1, .kind = 4},
    {.floor = &old_texture_11, .ceiling = &old_texture_12, .riser = &old_texture_13, .lintel = &old_texture_14, .floor_height = 16384, .ceiling_rise = 65536, .dim = 128, .kind = 0},
    {.floor = &old_texture_11, .ceiling = &old_texture_12, .riser = &old_texture_13, .lintel = &old_texture_14, .flags = 9216, .floor_height = 32768, .ceiling_rise = 131072, .dim = 128, .sky = 1, .kind = 0},
    {.floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 0},
    {.floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 0},
    {.wall = &old_texture_5, .jamb = &old_texture_6, .flags = 1, .floor_height = 16384, .ceiling_rise = 65536, .dim = 64, .kind = 2},
};

static slat_door old_doors[] = {
    {.cell = {5, 1}, },
};

static slat_pushwall old_pushwalls[] = {
    {.cell = {7, 1}, },
};

static const slat_thing_kind old_kinds[] = {
    {.name = "bolt", .sprite = {.at = {0, 0}, .texture = &old_texture_19, .width = 16384, .height = 32768, .lift = 49152, .frame = 1, .bright = 1, },},
    {.name = "prize", .sprite = {.at = {0, 0}, .texture = &old_texture_19, .width = 16384, .height = 32768, .lift = 49152, .frame = 1, .bright = 1, },},
    {.name = "guard", .solid = 1, .half_width = 16384, .sprite = {.at = {0, 0}, .texture = &old_texture_20, },},
};

static const slat_thing old_things[] = {
    {.kind = 1, .at = {98304, 163840}, .heading = 2147483648, },
    {.kind = 2, .at = {163840, 98304}, .heading = 3221225472, .skill = 3, },
};

static const slat_sprite old_sprites[] = {
    {.at = {98304, 163840}, .texture = &old_texture_19, .width = 16384, .height = 32768, .lift = 49152, .heading = 2147483648, .frame = 1, .bright = 1, },
    {.at = {163840, 98304}, .texture = &old_texture_20, .heading = 3221225472, },
};

const slat_level old = {
    .name = "Frozen",
    .world = {.cells = old_cells, .width = 9, .height = 4, .tiles = old_tiles, .tile_count = 12, .doors = old_doors, .door_count = 1, .pushwalls = old_pushwalls, .pushwall_count = 1, .floor = &old_texture_15, .ceiling = &old_texture_16, .riser = &old_texture_17, .lintel = &old_texture_18, .sky = &old_texture_10, .fog.colour = 4278584838, .fog.start = 131072, .fog.end = 589824, .side_dim = 128, .door_ticks = 70, .door_wait_ticks = 140, .pushwall_ticks = 210, },
    .start = {81920, 98304}, .angle = 1073741824, .aspect = 81920, .half_width = 8192, .kinds = old_kinds, .kind_count = 3, .things = old_things, .thing_count = 2, 
};

const slat_scene old_scene = {
    .world = &old.world, .sprites = old_sprites, .sprite_count = 2, .camera = {.at = {81920, 98304}, .angle = 1073741824, .aspect = 81920, }
};
