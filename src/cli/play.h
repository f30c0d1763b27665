/* The window and the browser, for the commands that open one. */
#ifndef CLI_PLAY_H
#define CLI_PLAY_H

#include "cli/command.h"

typedef struct {
    bool explain;   /* Start in the teaching view, */
    int32_t column; /* on this column or, below 0, sweeping. */
    bool explore;
    bool on_title;      /* Even if the game has none of its own. */
    uint8_t skill;      /* 0: the settings'. */
    const char *record; /* A file for the replay, or NULL. */
} play_options;

/* Opens the level of `args` in a window, and returns the exit status once that closes. */
int play_in_window(const arguments *args, const play_options *options);

/* From now on, a level that is dropped on the window closes it, if that level loads. Its path then
 * comes to `dropped`, for free(). NULL ends that. */
void catch_dropped_level(char **dropped);

/* Waits until it is closed. With no display, it does nothing. */
void show_error_box(const char *title, const char *text);

/* The path is absolute. False if no browser would start. */
bool open_in_browser(const char *path);

#endif
