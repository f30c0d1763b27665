#include "cli/play.h"

#include "slat/level.h"

#include <stdlib.h>

/* Each level that is dropped on the window follows, without the options that were for the first. */
static int play_each(arguments args, const play_options *options)
{
    char *playing = NULL, *dropped = NULL;
    if (!options->record) catch_dropped_level(&dropped);
    int status = play_in_window(&args, options);
    while (dropped && status == STATUS_OK) {
        free(playing);
        playing = dropped;
        dropped = NULL;
        args = (arguments){.command = args.command,
                           .operand = playing,
                           .fov = args.fov,
                           .width = args.width,
                           .height = args.height,
                           .cpu = args.cpu,
                           .threads = args.threads};
        status = play_in_window(&args, options);
    }
    catch_dropped_level(NULL);
    free(dropped);
    free(playing);
    return status;
}

static int run(const arguments *args)
{
    int32_t skill = 0;
    if (!option_whole(args, "skill", 1, SLAT_SKILLS, &skill)) return STATUS_BAD_USAGE;
    const play_options options = {.explore = option_text(args, "explore") != NULL,
                                  .skill = (uint8_t)skill,
                                  .record = option_text(args, "record")};
    if (!replay_name_suits(args, options.record)) return STATUS_BAD_USAGE;
    return play_each(*args, &options);
}

const command play_command = {
    .name = "play",
    .usage = "[LEVEL]",
    .summary = "Play a level in a window",
    .about = "Plays the level in a window, and loads it again whenever one of its files is\n"
             "saved. WASD and the mouse move, E opens doors, T shows how the picture is made,\n"
             "F1 lists the keys and Esc opens the menu.\n",
    .options =
        (const option[]){{"explore", NULL, "play with no enemies", 0},
                         {"skill", "N", "1 to 4, easiest first (default: as in the menu)", 0},
                         {"record", "FILE", "store the game, for slat replay", 0},
                         {0}},
    .takes = TAKES_ALL,
    .examples = "  slat play\n"
                "  slat play my-level/level.yaml --explore\n"
                "  slat play wolf3d --map 2 --skill 3 --record run.replay\n",
    .run = run};
