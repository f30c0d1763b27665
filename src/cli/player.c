#include "cli/player.h"

#include "cli/play.h"
#include "host/output.h"
#include "os/paths.h"
#include "os/process.h"

#include <stdlib.h>
#include <string.h>

/* A program with no console shows them in the user's editor. */
static int show_notices(void)
{
    if (os_has_output()) {
        fputs(PROGRAM_NOTICES, stdout);
        return STATUS_OK;
    }
    char *path = os_user_path(OS_DATA, "notices.txt");
    if (!path) return fail("there is nowhere to put the notices, as %s", OS_NO_USER_FOLDER);
    os_make_folders(path, true, &(size_t){0}); /* If it fails, the writing says why. */
    int status =
        write_file(path, PROGRAM_NOTICES, strlen(PROGRAM_NOTICES)) ? STATUS_OK : STATUS_BAD_INPUT;
    if (status == STATUS_OK && !open_in_browser(path)) status = fail("the notices are in %s", path);
    free(path);
    return status;
}

static const command PLAYER = {.name = "play",
                               .options = (const option[]){{"notices", NULL, "", 0}, {0}},
                               .takes = TAKES_VIEW | TAKES_CPU};

static int print_help(const char *program)
{
    print_line(stdout, "Usage: %s [OPTION]...\n", slat_io_base_name(program));
    puts("  --size WxH   play in a window of that size\n"
         "  --fov DEG    the field of view\n"
         "  --threads N  the threads that draw\n"
         "  --notices    show the licences of Slat and of the libraries in this game");
    return STATUS_OK;
}

int play_attached_game(const char *program, int count, char *const *words)
{
    arguments args;
    if (!arguments_parse(&args, &PLAYER, count, words)) return STATUS_BAD_INPUT;
    if (args.help) return print_help(program);
    if (option_text(&args, "notices")) return show_notices();
    if (args.operand) return fail("this program plays its own game, and not '%s'", args.operand);
    /* The slash leads into it, whatever it has been renamed. */
    char *game = format_text("%s/", program);
    args.operand = game;
    const int status =
        game ? play_in_window(&args, &(play_options){.on_title = true}) : fail("out of memory");
    free(game);
    return status;
}
