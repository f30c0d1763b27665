/* slat replay: runs a recorded game without a display. */
#include "game/stored/replay.h"
#include "cli/level.h"
#include "host/input.h"
#include "host/output.h"
#include "host/painter.h"
#include "host/recorder.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_REPLAY_BYTES = 64 << 20, HASH_TEXT_BYTES = 17 };

typedef struct {
    const arguments *args;
    replay file;
    replay_part first, last;
    const slat_loaded *loaded; /* The level last played. */
    replay_outcome outcome;
    json_t *levels;
} session;

static int refuse(const char *path, const replay *file)
{
    switch (file->fault) {
    case REPLAY_NEWER_FORMAT:
        return fail("%s: its format is version %u, and this slat reads up to %d; use a newer slat",
                    path, file->format, REPLAY_FORMAT);
    case REPLAY_NEWER_RULES:
        return fail("%s: it was recorded under rules version %u, and this slat has %d; use a "
                    "newer slat",
                    path, file->rules, SLAT_GAME_RULES_VERSION);
    case REPLAY_CUT_SHORT:
        return fail("%s: the replay is cut short: it ends after %zu bytes", path, file->size);
    case REPLAY_DAMAGED: return fail("%s: the replay is damaged near byte %zu", path, file->at);
    default: return fail("%s: this is not a replay; `slat play --record FILE` makes one", path);
    }
}

static const slat_loaded *load_with_options(const session *run, const replay_part *part,
                                            const char *instead)
{
    char *path = recorded_path(run->args->operand, part->path);
    char *palette = recorded_path(run->args->operand, part->palette);
    const slat_loaded *loaded = NULL;
    if (path && palette) {
        const slat_load_options options = {.map = part->map,
                                           .walls = *part->walls ? part->walls : NULL,
                                           .palette = *palette ? palette : NULL,
                                           .rules = part->options.rules};
        loaded = slat_load(instead ? instead : path, &options);
    }
    free(palette);
    free(path);
    return loaded;
}

/* A level in or below the first one's folder has moved with it. */
static const slat_loaded *load_by_path(const session *run, const replay_part *part)
{
    const char *instead = option_text(run->args, "level");
    const char *first = run->first.path;
    const size_t folder = (size_t)(slat_io_base_name(first) - first);
    if (strcmp(part->path, first) == 0) return load_with_options(run, part, instead);
    if (!instead || strncmp(part->path, first, folder) != 0)
        return load_with_options(run, part, NULL);
    const slat_loaded *moved = load_with_options(run, &run->first, instead);
    const slat_loaded *loaded = moved ? slat_load_next(moved, part->path + folder) : NULL;
    slat_unload(moved);
    return loaded;
}

static bool is_its_level(const slat_loaded *loaded, const replay_part *part)
{
    if (!loaded || loaded->error) return false;
    replay_place(loaded->level, &part->placing);
    return replay_identity(loaded->level) == part->identity;
}

/* The last level again, or one that it led to, is found as it was in play, and so follows --level.
 * From a tally, though, the player may also have loaded a game of any other. */
static const slat_loaded *find_level(const session *run, const replay_part *part)
{
    if (!run->loaded) return load_by_path(run, part);
    if (part->map == run->last.map && strcmp(part->path, run->last.path) == 0)
        return slat_load(run->loaded->path, &run->loaded->options);
    const slat_game_status *before = &run->outcome.status;
    if (before->phase != SLAT_GAME_FINISHED || !before->onward || !part->options.carry.health ||
        part->snapshot_size)
        return load_by_path(run, part);

    const slat_loaded *onward =
        slat_load_next(run->loaded, slat_game_next_level(run->loaded->level, before->onward));
    const slat_loaded *named = is_its_level(onward, part) ? NULL : load_by_path(run, part);
    const bool is_named = is_its_level(named, part);
    slat_unload(is_named ? onward : named);
    return is_named ? named : onward;
}

static int load(session *run, const replay_part *part)
{
    const slat_loaded *loaded = find_level(run, part);
    run->last = *part;
    slat_unload(run->loaded);
    run->loaded = loaded;
    if (!loaded) return fail("out of memory");
    if (loaded->error) {
        level_print_messages(loaded);
        return fail("%s: its level cannot be loaded; if that has moved, name it with --level",
                    run->args->operand);
    }
    if (is_its_level(loaded, part)) return STATUS_OK;
    return fail("%s: it was recorded on \"%s\", and %s is another level or has changed since",
                run->args->operand, part->name, loaded->path);
}

static json_t *json_count(slat_game_count count)
{
    return json_pack("[II]", (json_int_t)count.got, (json_int_t)count.of);
}

static void note_level(session *run, uint64_t ticks)
{
    const slat_game_status *status = &run->outcome.status;
    const slat_game_tally *tally = &status->tally;
    const char *name = recorded_name(run->loaded);
    const bool finished = status->phase == SLAT_GAME_FINISHED || status->phase == SLAT_GAME_LEAVING;
    if (!option_text(run->args, "json"))
        print_line(
            stdout,
            "%s: %s in %" PRIu64 ":%02" PRIu64 "; kills %u/%u, secrets %u/%u, treasure %u/%u, "
            "health %u, score %u",
            name, finished ? "finished" : "left unfinished", ticks / SLAT_TICKS_PER_SECOND / 60,
            ticks / SLAT_TICKS_PER_SECOND % 60, tally->kills.got, tally->kills.of,
            tally->secrets.got, tally->secrets.of, tally->treasure.got, tally->treasure.of,
            status->player.health, status->player.score);
    json_array_append_new(
        run->levels,
        json_pack("{s:o?,s:I,s:b,s:o,s:o,s:o,s:i,s:I}", "name", json_string(name), "ticks",
                  (json_int_t)ticks, "finished", finished, "kills", json_count(tally->kills),
                  "secrets", json_count(tally->secrets), "treasure", json_count(tally->treasure),
                  "health", status->player.health, "score", (json_int_t)status->player.score));
}

static slat_status paint(void *artist, const slat_scene *scene, const slat_frame *frame)
{
    return painter_draw(artist, scene, frame);
}

static int run_inputs(session *run, const replay_part *part)
{
    const slat_level *level = run->loaded->level;
    const slat_renderer_desc desc = replay_renderer_desc(level, run->args->cpu);
    painter artist;
    if (!painter_open(&artist, &desc, run->args->threads)) return STATUS_BAD_INPUT;
    void *memory = malloc(replay_play_bytes(level));
    const slat_status status =
        memory ? replay_play_with(part, level, paint, &artist, memory, &run->outcome)
               : SLAT_BAD_MEMORY;
    free(memory);
    painter_close(&artist);
    if (status == SLAT_OK) return STATUS_OK;
    return fail("%s: cannot play it: %s", run->args->operand, slat_status_text(status));
}

static int play(session *run, const replay_part *part)
{
    const char *path = run->args->operand;
    const uint64_t ticks_before = run->outcome.ticks;
    if (run_inputs(run, part) != STATUS_OK) return STATUS_BAD_INPUT;

    const bool strayed = run->outcome.strayed;
    if (strayed && run->file.rules == SLAT_GAME_RULES_VERSION)
        return fail("%s: the replay is damaged: \"%s\" does not end as it was recorded", path,
                    part->name);
    if (strayed) print_line(stderr, "warning: %s: \"%s\" went differently", path, part->name);
    note_level(run, run->outcome.ticks - ticks_before);
    return STATUS_OK;
}

/* Play goes on into the next level by itself, so one that was merely begun spoils nothing. */
static bool any_finished(const json_t *levels)
{
    for (size_t i = 0; i < json_array_size(levels); i++)
        if (json_is_true(json_object_get(json_array_get(levels, i), "finished"))) return true;
    return false;
}

static int report(const session *run)
{
    char state[HASH_TEXT_BYTES];
    char frame[HASH_TEXT_BYTES];
    snprintf(state, sizeof state, "%016" PRIx64, run->outcome.state_hash);
    snprintf(frame, sizeof frame, "%016" PRIx64, run->outcome.frame_hash);
    if (!option_text(run->args, "json")) {
        printf("%" PRIu64 " ticks, state hash %s, frame hash %s\n", run->outcome.ticks, state,
               frame);
        return STATUS_OK;
    }
    json_t *result = json_pack("{s:I,s:b,s:s,s:s,s:O}", "ticks", (json_int_t)run->outcome.ticks,
                               "finished", any_finished(run->levels), "state_hash", state,
                               "frame_hash", frame, "levels", run->levels);
    return print_json(result) ? STATUS_OK : STATUS_BAD_INPUT;
}

static int play_all(session *run)
{
    if (run->file.fault) return refuse(run->args->operand, &run->file);
    if (run->file.rules < SLAT_GAME_RULES_VERSION)
        print_line(stderr,
                   "warning: %s: it was recorded under rules version %u, which have since been "
                   "corrected; it is played by those rules, and a new game may go differently",
                   run->args->operand, run->file.rules);
    replay_part part;
    while (replay_next(&run->file, &part)) {
        if (!run->loaded) run->first = part;
        if (load(run, &part) != STATUS_OK || play(run, &part) != STATUS_OK) return STATUS_BAD_INPUT;
    }
    return report(run);
}

static int run(const arguments *args)
{
    if (!args->operand) return misuse(args, "name the replay to run");
    size_t size = 0;
    void *bytes = read_whole_file(args->operand, MAX_REPLAY_BYTES, &size);
    if (!bytes) return STATUS_BAD_INPUT;
    session playing = {.args = args, .file = replay_open(bytes, size), .levels = json_array()};
    const int status = play_all(&playing);
    json_decref(playing.levels);
    slat_unload(playing.loaded);
    free(bytes);
    return status;
}

const command replay_command = {
    .name = "replay",
    .usage = "FILE",
    .summary = "Run a recorded game without a display",
    .about = "Runs the inputs that --record stored, in `slat play` or `slat simulate`, and\n"
             "prints how the game went, with a hash of its last state and one of its frames.\n"
             "The hashes are the same on every machine.\n",
    .options =
        (const option[]){
            {.name = "level", .value = "LEVEL", .help = "where its first level is now"},
            {.name = "json", .help = "print one line of JSON"},
            {0}},
    .takes = TAKES_CPU,
    .examples = "  slat replay run.replay\n"
                "  slat replay run.replay --level ~/games/wolf3d --json\n",
    .run = run,
};
