#include "export/export.h"

#include "cli/firmware.h"
#include "cli/level.h"
#include "export/c_names.h"
#include "export/level_file.h"
#include "export/outside.h"
#include "export/program/executable.h"
#include "export/zip.h"
#include "host/output.h"
#include "io/zip/zip.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

static void print_shares(const footprint *needs)
{
    size_t rest = needs->flash;
    for (int i = 0; i < FOOTPRINT_SHARES && needs->shares[i].bytes; i++) {
        const flash_share *share = &needs->shares[i];
        print_line(stdout, "%10zu  %s%s", share->bytes, share->kind, share->name);
        rest -= share->bytes;
    }
    if (rest < needs->flash) print_line(stdout, "%10zu  the rest", rest);
}

static bool write_source(const arguments *args, const firmware_options *options,
                         const slat_loaded *loaded, const char *path)
{
    const char *name = option_text(args, "name") ? option_text(args, "name") : "level";
    const bool tiny = option_text(args, "tiny") != NULL;
    output out;
    if (!output_open(&out, path)) return false;

    outside_files outside = outside_open(loaded);
    outside_add_level(&outside, loaded);
    outside_print(&outside);
    outside_close(&outside);

    footprint needs = {0};
    const bool written = (tiny ? export_tiny(out.file, loaded->level, name, &needs)
                               : export_full(out.file, loaded->level, name, options, &needs)) &&
                         output_commit(&out);
    output_discard(&out);
    if (!written) return false;
    print_line(stdout, "%s: %zu bytes of flash, and %zu of RAM for %s", path, needs.flash,
               needs.ram,
               tiny            ? "a 96x96 view"
               : options->game ? "the game"
                               : "what moves");
    print_shares(&needs);
    return true;
}

/* Returns a status, as does the next. */
static int check_name(const arguments *args)
{
    const char *name = option_text(args, "name");
    if (!name) return STATUS_OK;
    if (!c_name_is_identifier(name))
        return misuse(args, "--name wants a letter and then letters, digits or _, not '%s'", name);
    const char *ending = c_name_clash(name, option_text(args, "tiny")   ? C_FOR_TINY
                                            : option_text(args, "game") ? C_FOR_GAME
                                                                        : C_FOR_ENGINE);
    if (ending)
        return misuse(args,
                      "--name %s: the file would define %s%s, which C or Slat's headers keep for "
                      "themselves; choose another name",
                      name, name, ending);
    if (c_name_needs_plain_c11(name))
        print_line(
            stderr,
            "warning: --name %s: some compilers keep that name for themselves; choose another, or "
            "compile with -std=c11 -ffreestanding",
            name);
    return STATUS_OK;
}

static int read_source_options(const arguments *args, bool source, firmware_options *options)
{
    static const char *const FOR_C[] = {"tiny", "name",   "paletted", "texture-size",
                                        "game", "sounds", "ram"};
    for (size_t i = 0; !source && i < sizeof FOR_C / sizeof FOR_C[0]; i++)
        if (option_text(args, FOR_C[i])) return misuse(args, "--%s is for C alone", FOR_C[i]);
    options->game = option_text(args, "game") != NULL;
    options->sounds = option_text(args, "sounds") != NULL;
    if (options->game && option_text(args, "tiny"))
        return misuse(args, "--game needs the full engine, not --tiny");
    if (!options->game && (options->sounds || option_text(args, "ram")))
        return misuse(args, "--%s needs --game", options->sounds ? "sounds" : "ram");
    if (!option_whole(args, "ram", 1, 1 << 20, &options->ram)) return STATUS_BAD_USAGE;
    return read_art_options(args, options) ? check_name(args) : STATUS_BAD_USAGE;
}

static bool write_zip(const slat_loaded *loaded, const char *path)
{
    size_t size = 0;
    void *bytes = zip_of_game(loaded, path, true, &size);
    const bool written = bytes && write_file(path, bytes, size);
    free(bytes);
    return written;
}

static bool write_level_file(const slat_loaded *loaded, const char *path)
{
    /* Unlike the other outputs, it is there to be edited. */
    if (os_name_is_taken(path)) {
        fail("%s is there already; delete it, or choose another name", path);
        return false;
    }
    output out;
    if (!output_open(&out, path)) return false;
    const bool written = export_level_file(out.file, loaded, path) && output_commit(&out);
    output_discard(&out);
    return written;
}

/* These change a level as it is loaded, and not its files. */
static bool alters_level(const arguments *args)
{
    return args->walls || args->palette || args->has_at || args->has_angle || args->has_open ||
           args->aspect;
}

static int run(const arguments *args)
{
    const char *path = option_text(args, "output");
    if (!path)
        return misuse(args, "export needs a file to write: -o game.html, game.exe, game.zip, "
                            "level.yaml or level.c");
    const bool source = slat_io_ends_with(path, ".c");
    const bool zip = slat_io_ends_with(path, ".zip");
    const bool yaml = slat_io_is_yaml(path);
    const bool program = slat_io_names_program(path);
    const char *player = option_text(args, "player");
    const bool with_sources = option_text(args, "sources") != NULL;
    if (!source && !zip && !yaml && !program && !slat_io_ends_with(path, ".html") &&
        !slat_io_ends_with(path, ".htm"))
        return misuse(
            args, "-o wants a file that ends in .html, .exe, .linux, .zip, .yaml or .c, not '%s'",
            path);
    if (with_sources && (source || zip || yaml || program))
        return misuse(args, "--sources is for a web page");
    if (player && !program) return misuse(args, "--player is for a .exe or a .linux");
    if (yaml && alters_level(args))
        return misuse(args, "a map becomes a level file as it is, so only --map may be given");
    if ((zip || program || with_sources) && (args->map > 1 || alters_level(args)))
        return misuse(args, "a game's files go in as they are, so no option may change the level");
    firmware_options options = {0};
    const int status = read_source_options(args, source, &options);
    if (status != STATUS_OK) return status;

    const slat_loaded *loaded = level_open(args);
    if (!loaded) return STATUS_BAD_INPUT;
    const bool done =
        level_spares(loaded, path) && (source    ? write_source(args, &options, loaded, path)
                                       : yaml    ? write_level_file(loaded, path)
                                       : zip     ? write_zip(loaded, path)
                                       : program ? export_executable(loaded, path, player)
                                                 : export_page(loaded, path, with_sources));
    slat_unload(loaded);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

const command export_command = {
    .name = "export",
    .usage = "[LEVEL] -o FILE",
    .summary = "Write a game as a page, a program or a zip, or a level as YAML or C",
    .about = "FILE.html is one page that plays the level and those after it, with no network.\n"
             "FILE.exe is one program that plays them on Windows, and FILE.linux on Linux.\n"
             "FILE.zip holds their files, and is a level wherever one is asked for.\n"
             "FILE.yaml is a level file to go on with, from a grid, a program, a cub3D scene\n"
             "or a picture.\n"
             "FILE.c gets the map, its art and its things as const data for firmware. The\n"
             "command prints the bytes that they need, and what takes the most.\n",
    .options =
        (const option[]){{"output", "FILE", "the file to write", 'o'},
                         {"sources", NULL, "put the files in the page too, for the studio", 0},
                         {"player", "FILE", "that system's slat, to make the program from", 0},
                         {"tiny", NULL, "C for the 16-bit engine, in four greys", 0},
                         FIRMWARE_ART_OPTIONS,
                         {"game", NULL, "C with the rules and events, for libslat-game", 0},
                         {"ram", "KB", "with --game, lower its limits until it fits", 0},
                         {"sounds", NULL, "with --game, the sounds' samples too", 0},
                         {"name", "NAME", "the level's name in C (default: level)", 0},
                         {0}},
    .takes = TAKES_LEVEL,
    .examples = "  slat export -o game.html\n"
                "  slat export my-game -o my-game.exe\n"
                "  slat export my-game -o my-game.zip\n"
                "  slat export room.txt -o room.yaml\n"
                "  slat export room.txt -o level.c\n"
                "  slat export --game --paletted --texture-size 64 -o level.c\n"
                "  slat export room.txt --tiny --name room -o room.c\n",
    .run = run};
