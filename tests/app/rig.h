/* An app with a level, and all the memory that a platform would give it. */
#ifndef TESTS_APP_RIG_H
#define TESTS_APP_RIG_H

#include "app/saves.h"
#include "slat/io.h"

enum { TICK = 14286 }; /* Microseconds, rounded up. */

typedef struct {
    uint8_t *bytes; /* NULL: there is none. */
    size_t size;
} rig_file;

typedef struct {
    app *app;
    const slat_loaded *loaded;
    void *level_memory, *screen_memory;
    int32_t width, height;
    game *game; /* NULL until the first tick. */
    slat_game_options options;
    slat_game_input input; /* The last tick's. */
    uint32_t ticks, presses[8];

    /* For a whole game: see rig_open_game. */
    const slat_loaded *first;
    rig_file slots[SLOT_COUNT], scores;
    bool has_quit;
} rig;

/* A hall 38 cells long and 5 wide, entered from the west. */
extern const char HALL[];

const slat_loaded *load_grid(const char *grid);
/* Adds a gun that makes a sound, and makes every wall the way out, to "next.txt". */
const slat_loaded *with_rules(const slat_loaded *loaded);

/* The load becomes the rig's. `desc` may be NULL. */
void rig_open(rig *r, const slat_loaded *loaded, const app_desc *desc);
slat_status rig_start(rig *r, const slat_loaded *loaded, app_entry entry);
void rig_resize(rig *r, int32_t width, int32_t height);
void rig_close(rig *r);

/* rig_game.c: a whole game, as a platform runs it, with memory in the place of a disk. It opens on
 * its title if it has one. Its levels lie in one folder, or are the maps of one set. */
void rig_open_game(rig *r, const char *path, const slat_load_options *options);
/* Quits, and runs it again with what it had stored. */
void rig_reopen_game(rig *r);
/* What a platform does between two frames: starts levels, saves, loads and stores scores. */
void rig_serve(rig *r);
/* Waits until a page will take a press, taps the key, and serves. */
void rig_press(rig *r, key_code key);
/* Moves to the row that starts with this text, of the title or a screen after it, and takes it. */
void rig_choose(rig *r, const char *text);

void rig_tap(rig *r, key_code key);
/* Taps each of a list that ends in KEY_NONE. */
void rig_tap_all(rig *r, const key_code *keys);
#define rig_taps(r, ...) rig_tap_all(r, (const key_code[]){__VA_ARGS__, KEY_NONE})
void rig_wait(rig *r, int ticks);
void rig_hold(rig *r, key_code key, int ticks);
slat_camera rig_camera(rig *r);

/* Draws over a grey frame, checks that nothing outside it changed, and sums up its pixels. */
uint64_t rig_picture(rig *r);

#endif
