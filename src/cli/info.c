#include "cli/info_plan.h"
#include "cli/level.h"
#include "export/outside.h"
#include "host/output.h"
#include "level/roles.h"
#include "ui/font.h"

#include <math.h>
#include <string.h>

typedef struct {
    uint32_t walls, thin_walls, enemies, treasures;
} census;

static census take_census(const slat_level *level)
{
    const slat_world *world = &level->world;
    census counts = {0};
    for (int32_t i = 0; i < world->width * world->height; i++) {
        const slat_tile_kind kind = world->tiles[world->cells[i]].kind;
        counts.walls += kind == SLAT_TILE_WALL || kind == SLAT_TILE_PUSHWALL;
        counts.thin_walls += kind == SLAT_TILE_THIN;
    }
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing_kind *kind = &level->kinds[level->things[i].kind];
        counts.enemies += kind_has_role(level, kind, SLAT_ROLE_ENEMY);
        counts.treasures += kind->pickup.treasure;
    }
    return counts;
}

/* To four decimals, so that 32.3 reads as it was written. */
static double in_cells(slat_fixed length)
{
    return round(length * 1e4 / SLAT_ONE) / 1e4;
}

/* To a millionth, which is all that an angle keeps of what was written. */
static double in_degrees(slat_angle angle)
{
    return fmod(round(angle * (360e6 / 4294967296.0)) / 1e6, 360);
}

/* The first word of the code. */
static uint32_t count_scripts(const slat_level *level)
{
    return level->events.code_length ? (uint32_t)level->events.code[0] : 0;
}

static bool print_as_json(const slat_level *level, json_t *warnings)
{
    const slat_world *world = &level->world;
    const census counts = take_census(level);
    return print_json(json_pack(
        "{ss si si s[oo] so si si si si si si si si si si ss? sO}", "name", level->name, "width",
        world->width, "height", world->height, "start", json_figure(in_cells(level->start.x)),
        json_figure(in_cells(level->start.y)), "angle", json_figure(in_degrees(level->angle)),
        "walls", counts.walls, "doors", world->door_count, "pushwalls", world->pushwall_count,
        "thin_walls", counts.thin_walls, "things", level->thing_count, "enemies", counts.enemies,
        "treasures", counts.treasures, "scripts", count_scripts(level), "variables",
        level->events.variable_count, "tags", level->events.tag_count, "next", level->next,
        "warnings", warnings));
}

static void print_words(const char *label, const char *words)
{
    if (words && *words) print_line(stdout, "%-11s%s", label, words);
}

static void print_count(const char *label, uint32_t count)
{
    if (count) printf("%-11s%u\n", label, count);
}

static void print_warnings(FILE *stream, const json_t *warnings)
{
    for (size_t i = 0; i < json_array_size(warnings); i++)
        print_line(stream, "warning: %s", json_string_value(json_array_get(warnings, i)));
}

static bool print_as_text(const slat_level *level, json_t *warnings)
{
    const slat_world *world = &level->world;
    const census counts = take_census(level);
    print_words("name", level->name);
    printf("size       %dx%d\n", world->width, world->height);
    printf("start      %.8g,%.8g at %g degrees\n", in_cells(level->start.x),
           in_cells(level->start.y), in_degrees(level->angle));
    printf("walls      %u\ndoors      %u\npushwalls  %u\n", counts.walls, world->door_count,
           world->pushwall_count);
    print_count("thin walls", counts.thin_walls);
    print_count("things", level->thing_count);
    print_count("enemies", counts.enemies);
    print_count("treasures", counts.treasures);
    print_count("scripts", count_scripts(level));
    print_count("variables", level->events.variable_count);
    print_count("tags", level->events.tag_count);
    print_words("next", level->next);
    puts(json_array_size(warnings) ? "" : "\nNothing is wrong with it.");
    print_warnings(stdout, warnings);
    return true;
}

/* The checker has seen the level's own start, and not the one that --at gives. */
static phrase fault_of_given_start(const slat_level *level)
{
    const slat_cell cell = slat_cell_of(level->start);
    const slat_tile *tile = slat_world_tile(&level->world, cell);
    if (tile && tile->kind != SLAT_TILE_WALL && tile->kind != SLAT_TILE_PUSHWALL)
        return (phrase){""};
    return text_format("--at: the start in cell (%d,%d) is %s", cell.x, cell.y,
                       tile ? "in a wall" : "outside the map");
}

static json_t *gather_warnings(const arguments *args, const slat_loaded *loaded)
{
    const phrase fault = args->has_at ? fault_of_given_start(loaded->level) : (phrase){""};
    json_t *warnings = *fault.chars ? json_pack("[s]", fault.chars) : json_array();
    for (uint32_t i = 0; i < loaded->warning_count; i++)
        json_array_append_new(warnings, json_string(loaded->warnings[i]));

    outside_files outside = outside_open(loaded);
    /* It is usual for a cub3D scene's pictures to be above it. */
    if (!slat_io_ends_with(loaded->path, ".cub")) outside_add_level(&outside, loaded);
    outside_add_next(&outside, loaded);
    const char *real = NULL;
    json_t *line = NULL;
    json_object_foreach(outside.warnings, real, line) json_array_append(warnings, line);
    outside_close(&outside);
    return warnings;
}

static int describe(const arguments *args, const slat_loaded *loaded)
{
    const char *path = option_text(args, "output");
    level_adjust(loaded->level, args);
    if (!level_spares(loaded, path) || !may_replace(path, ".png", PNG_FIRST_BYTES))
        return STATUS_BAD_INPUT;
    if (!name_suits(args, path, ".png")) return STATUS_BAD_USAGE;
    if (path && !write_plan(path, loaded->level)) return STATUS_BAD_INPUT;
    json_t *warnings = gather_warnings(args, loaded);
    bool done = true;
    if (path && strcmp(path, "-") == 0)
        print_warnings(stderr, warnings);
    else
        done = (option_text(args, "json") ? print_as_json : print_as_text)(loaded->level, warnings);
    json_decref(warnings);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

static int run(const arguments *args)
{
    const char *path = option_text(args, "output");
    if (path && strcmp(path, "-") == 0 && option_text(args, "json"))
        return misuse(args, "--json and -o - cannot share standard output");
    slat_load_options options = level_options(args);
    options.check = true;
    const slat_loaded *loaded = slat_load(args->operand, &options);
    if (loaded->error) level_print_messages(loaded);
    const int status = loaded->error ? STATUS_BAD_INPUT : describe(args, loaded);
    slat_unload(loaded);
    return status;
}

const command info_command = {
    .name = "info",
    .usage = "[LEVEL]",
    .summary = "Say what a level holds and what is wrong with it",
    .about = "Counts what a level holds, and checks it for missing art, a bad start, doors\n"
             "without jambs, rooms, keys, exits and events that cannot be reached, actions\n"
             "that do nothing, and missing levels. Those are warnings: the exit status is 1\n"
             "only if it cannot be loaded.\n",
    .options = (const option[]){{"json", NULL, "print one line of JSON", 0},
                                {"output", "FILE", "also draw the plan, as a PNG", 'o'},
                                {0}},
    .takes = TAKES_LEVEL,
    .examples = "  slat info my-level/level.yaml\n"
                "  slat info room.txt -o plan.png\n"
                "  slat info wolf3d --map 2 --json\n",
    .run = run};
