#include "export/route.h"

#include "game/game.h"
#include "host/loaded.h"
#include "host/messages.h"
#include "io/loader.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

/* Levels in the order that they were met. Each is loaded until it has been visited. */
typedef struct {
    struct {
        const slat_loaded *loaded;
        char *place;
        uint32_t map;
    } met[PACK_MAX_LEVELS];
    uint32_t count;
    bool warns;
} route;

/* One name for a file, however it was reached. A built-in file has only the one. */
static char *place_of(const slat_loaded *loaded)
{
    char *place = os_real_path(loaded->path);
    return place ? place : format_text("%s", loaded->path);
}

/* The level's number, or 0 once an error has been printed. `is_new` says that it has been kept. */
static uint32_t meet(route *way, const slat_loaded *loaded, bool *is_new)
{
    const uint32_t map = loaded->options.map ? loaded->options.map : 1;
    char *place = place_of(loaded);
    uint32_t i = 0;
    while (place && i < way->count &&
           (way->met[i].map != map || strcmp(way->met[i].place, place) != 0))
        i++;
    *is_new = place && i == way->count && i < PACK_MAX_LEVELS;
    if (*is_new) {
        way->met[i].loaded = loaded;
        way->met[i].place = place;
        way->met[i].map = map;
        return ++way->count;
    }
    if (!place) fail("out of memory");
    if (i == PACK_MAX_LEVELS)
        fail("%s: an export holds %d levels at most", loaded->path, PACK_MAX_LEVELS);
    const bool known = i < way->count && place;
    free(place);
    return known ? i + 1 : 0;
}

static bool follow(route *way, const slat_loaded *from, const char *name, uint32_t *number)
{
    if (!name) return true;
    const slat_loaded *next = slat_load_next(from, name);
    bool is_new = false;
    if (!next->error) *number = meet(way, next, &is_new);
    if (next->error || (is_new && way->warns)) level_print_messages(next);
    if (next->error) fail("%s: its next level, %s, cannot be loaded", from->path, name);
    if (!is_new) slat_unload(next);
    return *number != 0;
}

/* One that cannot be read is left for the real load to report. The maps of a set are few. */
static bool follow_outline(route *way, const slat_loaded *from, const char *name)
{
    if (!name || name[0] == '#') return true;
    const slat_loaded *next = slat_io_outline_next(from, name);
    bool is_new = false;
    const bool fine = next->error || meet(way, next, &is_new);
    if (!is_new) slat_unload(next);
    return fine;
}

/* Counts the levels, without the cost of loading them. */
static bool is_within_the_limit(const slat_loaded *first)
{
    route way = {0};
    bool is_new = false;
    bool fine = meet(&way, first, &is_new);
    for (uint32_t i = 0; i < way.count; i++) {
        const slat_loaded *from = way.met[i].loaded;
        for (uint32_t onward = 1; fine && onward <= slat_game_onward_count(from->level); onward++)
            fine = follow_outline(&way, from, slat_game_next_level(from->level, onward));
        if (i > 0) slat_unload(from);
    }
    for (uint32_t i = 0; i < way.count; i++) free(way.met[i].place);
    return fine;
}

/* A hub may name one level many times, and loading it is dear. */
static bool follow_all(route *way, const slat_loaded *from, uint32_t *numbers)
{
    for (uint32_t onward = 1; onward <= slat_game_onward_count(from->level); onward++) {
        const char *name = slat_game_next_level(from->level, onward);
        for (uint32_t same = 1; name && same < onward && !numbers[onward]; same++) {
            const char *earlier = slat_game_next_level(from->level, same);
            if (earlier && !strcmp(earlier, name)) numbers[onward] = numbers[same];
        }
        if (!numbers[onward] && !follow(way, from, name, &numbers[onward])) return false;
    }
    return true;
}

static bool stop_at(route *way, const slat_loaded *loaded, route_visitor *visit, void *user)
{
    uint32_t *numbers = calloc((size_t)slat_game_onward_count(loaded->level) + 1, sizeof *numbers);
    if (!numbers) fail("out of memory");
    const bool fine = numbers && follow_all(way, loaded, numbers) &&
                      visit(user, &(route_stop){way->met[0].loaded, loaded, numbers});
    free(numbers);
    return fine;
}

bool route_follow(const slat_loaded *first, bool warns, route_visitor *visit, void *user)
{
    route way = {.warns = warns};
    bool fine = is_within_the_limit(first) && meet(&way, first, &(bool){false});
    for (uint32_t i = 0; i < way.count; i++) {
        fine = fine && stop_at(&way, way.met[i].loaded, visit, user);
        if (i > 0) slat_unload(way.met[i].loaded);
    }
    for (uint32_t i = 0; i < way.count; i++) free(way.met[i].place);
    return fine;
}
