#include "host/recorder.h"

#include "game/stored/replay.h"
#include "host/output.h"
#include "os/paths.h"

#include <stdlib.h>
#include <string.h>

enum { TEXTS = 4, FIRST_ROOM = 1024 };
/* The whole file is written each time, so a longer one waits longer, to spare the disk. */
enum { BYTES_WORTH_A_SECOND = 128 << 10, MOST_SECONDS = 5, SECONDS_AFTER_FAILURE = 30 };

/* A part, and what it points to. */
typedef struct take {
    replay_part part;
    uint64_t layout; /* The level's identity, wherever the player was put. */
    char *texts[TEXTS];
    uint8_t *runs, *variables, *snapshot;
    uint32_t room;
    struct take *next;
} take;

struct recorder {
    const char *path;
    char *target; /* NULL for a device or a pipe, which is written once, at the end. */
    output out;   /* Stays open for one of those alone. */
    take *first, *last;
    size_t size;        /* When last written. */
    uint64_t next_save; /* In microseconds. */
    bool unsaved, out_of_memory;
    bool needs_format_2;
};

/* `slat play --record level.yaml` is an easy slip. */
static bool holds_something_else(const char *path)
{
    FILE *file = slat_os_stat(path).kind == OS_FILE ? fopen(path, "rb") : NULL;
    if (!file) return false;
    uint8_t header[REPLAY_HEADER_BYTES];
    const size_t size = fread(header, 1, sizeof header, file);
    fclose(file);
    return size && replay_open(header, size).fault == REPLAY_NOT_ONE;
}

recorder *recorder_open(const char *path)
{
    if (holds_something_else(path)) {
        fail("%s: --record would write over this file, which is not a replay; name another", path);
        return NULL;
    }
    recorder *tape = calloc(1, sizeof *tape);
    if (!tape) {
        fail("out of memory");
        return NULL;
    }
    if (!output_open(&tape->out, path)) {
        free(tape);
        return NULL;
    }
    tape->path = path;
    tape->target = tape->out.target;
    tape->out.target = NULL;
    if (tape->target) output_discard(&tape->out);
    return tape;
}

void recorder_use_full_hash(recorder *tape)
{
    tape->needs_format_2 = true;
}

static char *copy_of(const char *text)
{
    return format_text("%s", text ? text : "");
}

/* Both are absolute. With no folder in common, the path stays as it is. */
static char *relative(const char *path, const char *holder)
{
    size_t common = 0;
    for (size_t i = 0; path[i] && path[i] == holder[i]; i++)
        if (path[i] == '/') common = i + 1;
    if (common <= 1) return copy_of(path);

    char *way = copy_of(path + common);
    for (const char *rest = holder + common; way && (rest = strchr(rest, '/')); rest++) {
        char *longer = format_text("../%s", way);
        free(way);
        way = longer;
    }
    return way;
}

/* So that a replay and its level can be moved together. */
static char *path_to_store(const recorder *tape, const char *path)
{
    if (!path || slat_io_built_in_name(path)) return copy_of(path);
    char *target = absolute_path(path);
    if (!target || !tape->target) return target;
    char *holder = absolute_path(tape->target);
    char *way = holder ? relative(target, holder) : NULL;
    free(holder);
    free(target);
    return way;
}

char *recorded_path(const char *replay_path, const char *stored)
{
    stored = slat_io_local_name(stored);
    if (!*stored || os_is_rooted(stored) || slat_io_built_in_name(stored)) return copy_of(stored);
    char *holder = os_real_path(replay_path);
    const int folder = holder ? (int)(slat_io_base_name(holder) - holder) : 0;
    char *path = holder ? format_text("%.*s%s", folder, holder, stored) : copy_of(stored);
    free(holder);
    return path;
}

const char *recorded_name(const slat_loaded *loaded)
{
    return *loaded->level->name ? loaded->level->name : slat_io_base_name(loaded->path);
}

static void drop_takes(recorder *tape)
{
    while (tape->first) {
        take *old = tape->first;
        tape->first = old->next;
        for (int i = 0; i < TEXTS; i++) free(old->texts[i]);
        free(old->runs);
        free(old->variables);
        free(old->snapshot);
        free(old);
    }
    tape->last = NULL;
}

static bool describe(take *made, const recorder *tape, const slat_loaded *loaded)
{
    made->part.name = made->texts[0] = copy_of(recorded_name(loaded));
    made->part.path = made->texts[1] = path_to_store(tape, loaded->path);
    made->part.walls = made->texts[2] = copy_of(loaded->options.walls);
    made->part.palette = made->texts[3] = path_to_store(tape, loaded->options.palette);
    made->part.map = loaded->options.map;
    return made->part.name && made->part.path && made->part.walls && made->part.palette;
}

static void note_options(take *made, recorder *tape, const slat_game_options *options)
{
    replay_part *part = &made->part;
    const slat_game_variables *store = options->variables;
    part->options = *options;
    part->options.variables = NULL;
    part->arrival = store ? store->arrival : 0;
    if (store && store->count) {
        part->variables = made->variables = malloc((size_t)store->count * REPLAY_VARIABLE_BYTES);
        if (!made->variables) tape->out_of_memory = true;
        replay_write_variables(made->variables, store);
        part->variable_count = store->count;
    }
    tape->needs_format_2 |= options->seed || part->arrival || part->variable_count;
}

static uint64_t layout_of(const slat_level *level)
{
    slat_level unplaced = *level;
    unplaced.start = (slat_vec){0};
    unplaced.angle = 0;
    unplaced.world.door_count = 0;
    return replay_identity(&unplaced);
}

static bool outdates(const take *made, const take *old)
{
    if (strcmp(old->part.path, made->part.path) != 0 || old->part.map != made->part.map)
        return false;
    const bool both_as_filed = !old->part.placing.given && !made->part.placing.given;
    return old->layout != made->layout ||
           (both_as_filed && old->part.identity != made->part.identity);
}

void recorder_start(recorder *tape, const slat_loaded *loaded, const slat_level *level,
                    const slat_game_options *options, bool placed)
{
    take *made = calloc(1, sizeof *made);
    if (!made || !describe(made, tape, loaded)) tape->out_of_memory = true;
    if (!made) return;
    made->part.identity = replay_identity(level);
    note_options(made, tape, options);
    if (placed) made->part.placing = replay_placing_of(level);
    made->layout = layout_of(level);

    for (const take *old = tape->first; old && !tape->out_of_memory; old = old->next)
        if (outdates(made, old)) {
            notify("%s: the level has changed, so the recording starts again", tape->path);
            drop_takes(tape);
            break;
        }
    *(tape->last ? &tape->last->next : &tape->first) = made;
    tape->last = made;
    tape->unsaved = true;
}

void recorder_restored(recorder *tape, const game *played)
{
    take *current = tape->last;
    if (!current) return;
    const size_t size = slat_game_snapshot(played, NULL);
    free(current->snapshot);
    current->part.snapshot = current->snapshot = malloc(size);
    if (!current->snapshot) tape->out_of_memory = true;
    current->part.snapshot_size = (uint32_t)slat_game_snapshot(played, current->snapshot);
    tape->needs_format_2 = tape->unsaved = true;
}

/* The last take, with room for one more run and with the game's hash; or NULL. */
static take *take_for_run(recorder *tape, const game *played)
{
    take *current = tape->last;
    if (!current || tape->out_of_memory) return NULL;
    if (current->part.run_count == current->room) {
        const uint32_t room = current->room ? 2 * current->room : FIRST_ROOM;
        uint8_t *runs = realloc(current->runs, (size_t)room * REPLAY_RUN_BYTES);
        tape->out_of_memory = !runs;
        if (!runs) return NULL;
        current->part.runs = current->runs = runs;
        current->room = room;
    }
    current->part.state_hash = slat_game_hash(played);
    tape->unsaved = true;
    return current;
}

static void add_aside(recorder *tape, const game *played, slat_angle turn, uint8_t answer)
{
    take *last = take_for_run(tape, played);
    if (!last) return;
    last->part.run_count = replay_add_aside(last->runs, last->part.run_count, turn, answer);
    tape->needs_format_2 = true;
}

void recorder_tick(recorder *tape, const game *played, const slat_game_input *input)
{
    if (input->answer) add_aside(tape, played, 0, input->answer);
    take *last = take_for_run(tape, played);
    if (last) last->part.run_count = replay_add_tick(last->runs, last->part.run_count, input);
}

void recorder_turn(recorder *tape, const game *played, slat_angle angle)
{
    add_aside(tape, played, angle, 0);
}

static bool write_takes(recorder *tape)
{
    uint32_t count = 0;
    for (const take *each = tape->first; each; each = each->next) count++;
    uint8_t header[REPLAY_HEADER_BYTES];
    replay_write_header(header, tape->needs_format_2 ? 2 : 1, count);
    fwrite(header, 1, sizeof header, tape->out.file);
    tape->size = sizeof header;
    for (take *each = tape->first; each; each = each->next) {
        each->part.is_format_2 = tape->needs_format_2;
        const size_t size = replay_write_part(NULL, &each->part);
        tape->size += size;
        void *bytes = malloc(size);
        if (!bytes) return false;
        fwrite(bytes, 1, replay_write_part(bytes, &each->part), tape->out.file);
        free(bytes);
    }
    return true;
}

static bool save(recorder *tape)
{
    if (tape->target && !output_open(&tape->out, tape->path)) return false;
    if (tape->out_of_memory || !write_takes(tape)) {
        fail("%s: out of memory; the replay was not written", tape->path);
        output_discard(&tape->out);
        return false;
    }
    tape->unsaved = !output_commit(&tape->out);
    return !tape->unsaved;
}

bool recorder_keep(recorder *tape, uint64_t microseconds)
{
    if (!tape || !tape->target || !tape->unsaved || microseconds < tape->next_save) return true;
    const bool saved = save(tape);
    uint64_t seconds = 1 + tape->size / BYTES_WORTH_A_SECOND;
    if (seconds > MOST_SECONDS) seconds = MOST_SECONDS;
    tape->next_save = microseconds + (saved ? seconds : SECONDS_AFTER_FAILURE) * 1000000;
    return saved;
}

bool recorder_close(recorder *tape)
{
    if (!tape) return true;
    const bool done = !(tape->unsaved || tape->out_of_memory) || save(tape);
    recorder_discard(tape);
    return done;
}

void recorder_discard(recorder *tape)
{
    if (!tape) return;
    output_discard(&tape->out);
    drop_takes(tape);
    free(tape->target);
    free(tape);
}
