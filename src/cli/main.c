#include "cli/command.h"
#include "cli/play.h"
#include "cli/player.h"
#include "export/program/executable.h"
#include "io/files.h"
#include "os/files.h"
#include "os/process.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern const command play_command, explain_subcommand, render_command, cast_command, info_command,
    bench_command, new_command, replay_command, simulate_command, export_command, studio_command;

static const command *const COMMANDS[] = {&play_command,     &explain_subcommand, &render_command,
                                          &cast_command,     &info_command,       &bench_command,
                                          &new_command,      &studio_command,     &replay_command,
                                          &simulate_command, &export_command,     NULL};

static const command *find_command(const char *name)
{
    for (const command *const *each = COMMANDS; *each; each++)
        if (strcmp((*each)->name, name) == 0) return *each;
    return NULL;
}

static int print_help(void)
{
    puts("Usage: slat [COMMAND] [LEVEL] [OPTION]...\n"
         "\n"
         "Slat is a raycasting engine. LEVEL is a grid, a level file, a Tiled map, a\n"
         "zip of a game or a folder of Wolfenstein 3D data; left out, it is the built-in\n"
         "one. With no command, slat plays.\n"
         "\n"
         "Commands:");
    for (const command *const *each = COMMANDS; *each; each++)
        printf("  %-8s  %s\n", (*each)->name, (*each)->summary);
    puts("\n"
         "Options:\n"
         "  -h, --help  show this text; after a command, show its options\n"
         "  --version   show the version\n"
         "  --notices   show the licences of Slat and of what is built into it\n"
         "\n"
         "Examples:\n"
         "  slat\n"
         "  slat new my-level\n"
         "  slat render my-level/level.yaml -o frame.png\n"
         "\n"
         "The exit status is 0, or 1 for bad input, or 2 for bad usage.");
    return STATUS_OK;
}

static int no_such_command(const char *word)
{
    notify("'%s' is neither a command nor a file", word);
    print_line(stderr, "Try 'slat --help'.");
    return STATUS_BAD_USAGE;
}

static int print_help_on(const char *name)
{
    const command *chosen = find_command(name);
    if (!chosen) return no_such_command(name);
    print_command_help(chosen);
    return STATUS_OK;
}

/* A bare word that names no file is more likely a mistyped command than a missing level. */
static bool could_be_for_play(const char *word)
{
    return word[0] == '-' || strpbrk(word, "./") || slat_os_stat(word).kind != OS_ABSENT;
}

static int dispatch(int count, char *const *words)
{
    const char *first = count > 0 ? words[0] : "--";
    if (strcmp(first, "--version") == 0) {
        puts("slat " SLAT_VERSION);
        return STATUS_OK;
    }
    if (strcmp(first, "--notices") == 0) {
        fputs(PROGRAM_NOTICES, stdout);
        return STATUS_OK;
    }
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return count > 1 ? print_help_on(words[1]) : print_help();

    const command *chosen = find_command(first);
    const int skipped = chosen ? 1 : 0;
    if (!chosen && could_be_for_play(first)) chosen = find_command("play");
    if (!chosen) return no_such_command(first);

    arguments args;
    if (!arguments_parse(&args, chosen, count - skipped, words + skipped)) return STATUS_BAD_USAGE;
    if (!args.help) return chosen->run(&args);
    print_command_help(chosen);
    return STATUS_OK;
}

int main(int argc, char **argv)
{
    os_start(argv);
    const bool is_game = is_exported_game();
    char *own = is_game ? os_own_path() : NULL;
    if (is_game && !own) return fail("the game cannot find its own file");
    const int status =
        is_game ? play_attached_game(own, argc - 1, argv + 1) : dispatch(argc - 1, argv + 1);
    /* With no command, it was opened from the desktop, or had a level dropped on it. */
    const bool unseen = is_game || (os_lacks_terminal() && (argc < 2 || !find_command(argv[1])));
    if (status == STATUS_BAD_INPUT && unseen)
        show_error_box(is_game ? slat_io_base_name(own) : "Slat", last_message());
    free(own);
    if (status == STATUS_OK && (fflush(stdout) != 0 || ferror(stdout)))
        return fail("cannot write to standard output: %s", strerror(errno));
    return status;
}
