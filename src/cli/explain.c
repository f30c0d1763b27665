/* slat explain: the teaching view in a window, or as a picture, a recording or a page. */
#include "explain/explain.h"
#include "cli/gif.h"
#include "cli/level.h"
#include "cli/play.h"
#include "export/export.h"
#include "host/numbers.h"
#include "host/painter.h"
#include "host/still.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, SWEEP_FRAMES = 48, MOST_NOTCHES = 8 };
/* In hundredths of a second. A long ray takes its steps faster. */
enum {
    SWEEP_DELAY = 7,
    STEP_DELAY = 110,
    LEAST_STEP_DELAY = 8,
    WALK_TIME = 1500,
    REST_DELAY = 300
};

typedef struct {
    const char *path;
    explain_desc desc;
    int32_t column; /* Below 0: none was named. */
    int32_t row, step, zoom;
    bool sweep;
    int32_t topic, mistake; /* Places in these lists. */
} request;

static const char *const TOPIC_NAMES[] = {"walls", "floor", "sprites", "shadow", "tiny", NULL};
static const char *const MISTAKE_NAMES[] = {"", "fisheye", "angles", "marching", NULL};

typedef struct {
    explainer *view;
    canvas page;
} stage;

static void show(const stage *set, explain_place place)
{
    explain_go(set->view, place);
    explain_draw(set->view, &set->page);
}

static bool is_walking(const request *asked)
{
    return !asked->sweep && (asked->topic || asked->column >= 0 || asked->step < INT32_MAX);
}

static bool write_picture(const request *asked, const stage *set)
{
    const bool walking = is_walking(asked);
    const int32_t usual = walking ? asked->desc.picture_width / 2 : INT32_MAX;
    show(set, (explain_place){walking, asked->column >= 0 ? asked->column : usual, asked->step});
    return write_png(asked->path, set->page.pixels, asked->desc.width, asked->desc.height,
                     set->page.stride);
}

/* A line every two seconds, so a short recording says nothing. */
static void report_progress(time_t *reported, const char *path, int32_t done, int32_t total)
{
    const time_t now = time(NULL);
    if (difftime(now, *reported) < 2) return;
    *reported = now;
    notify("%s: frame %d of %d", path, done, total);
}

static bool add_frames(const request *asked, const stage *set, gif *film, explain_place end)
{
    const int32_t width = asked->desc.picture_width;
    const int32_t sweeps = (asked->column >= 0 || asked->topic) && !asked->sweep ? 0
                           : width < SWEEP_FRAMES                                ? width
                                                                                 : SWEEP_FRAMES;
    const int32_t total = sweeps + end.step + 1;
    int delay = WALK_TIME / (end.step + 1);
    delay = delay > STEP_DELAY ? STEP_DELAY : delay < LEAST_STEP_DELAY ? LEAST_STEP_DELAY : delay;
    time_t reported = time(NULL);
    for (int32_t i = 0; i < total; i++) {
        const bool walking = i >= sweeps;
        show(set, (explain_place){walking, walking ? end.column : (i + 1) * width / sweeps - 1,
                                  i - sweeps});
        const int lasts = i == total - 1    ? REST_DELAY
                          : i == sweeps - 1 ? STEP_DELAY
                          : walking         ? delay
                                            : SWEEP_DELAY;
        if (!gif_add(film, set->page.pixels, lasts)) return false;
        report_progress(&reported, asked->path, i + 1, total);
    }
    return true;
}

/* The page has room for two frames: the palette is chosen from the ends of sweep and walk. */
static bool write_recording(const request *asked, const stage *set)
{
    const explain_desc *desc = &asked->desc;
    stage second = *set;
    second.page.pixels += (size_t)desc->width * (size_t)desc->height;
    show(set, (explain_place){.column = INT32_MAX});
    show(&second,
         (explain_place){true, asked->column >= 0 ? asked->column : desc->picture_width / 2,
                         asked->step});
    output out = {0};
    if (!output_open(&out, asked->path)) return false;
    gif *film = gif_open(&out, desc->width, desc->height, set->page.pixels, 2);
    bool done = film && add_frames(asked, set, film, explain_where(set->view));
    gif_close(film);
    done = done && output_commit(&out);
    output_discard(&out);
    return done;
}

static bool write_view(const request *asked, const stage *set)
{
    explain_state state;
    explain_save(set->view, &state);
    state.topic = asked->topic;
    state.mistake = asked->mistake;
    state.row = asked->row;
    state.zoom = asked->zoom;
    explain_restore(set->view, &state);
    return slat_io_ends_with(asked->path, ".gif") ? write_recording(asked, set)
                                                  : write_picture(asked, set);
}

static bool explain_level(const arguments *args, const request *asked, const slat_level *level)
{
    still shown;
    if (!still_open(&shown, level, level_camera(level, args))) return false;
    const explain_desc *desc = &asked->desc;
    const size_t bytes = explain_bytes(desc);
    void *memory = malloc(bytes);
    slat_colour *pixels = calloc((size_t)desc->width * (size_t)desc->height, 2 * sizeof *pixels);
    stage set = {.page = canvas_of(pixels, desc->width, desc->height, desc->width)};
    const slat_status status = memory && pixels
                                   ? explain_open(&set.view, memory, bytes, desc, &shown.scene)
                                   : SLAT_BAD_MEMORY;
    if (status != SLAT_OK)
        fail("%s", memory && pixels ? slat_status_text(status) : "out of memory");
    const bool done = status == SLAT_OK && write_view(asked, &set);
    free(pixels);
    free(memory);
    still_close(&shown);
    return done;
}

static bool write_lesson(const arguments *args, const request *asked, const slat_loaded *loaded)
{
    const slat_camera camera = level_camera(loaded->level, args);
    const explain_desc *desc = &asked->desc;
    const double degree = 4294967296.0 / 360;
    char link[320];
    int used = snprintf(link, sizeof link,
                        "at=%.5f,%.5f&angle=%.5f&fov=%.5f&size=%dx%d&topic=%s&mistake=%s&zoom=%d",
                        (double)camera.at.x / SLAT_ONE, (double)camera.at.y / SLAT_ONE,
                        camera.angle / degree, camera.fov / degree, desc->picture_width,
                        desc->picture_height, TOPIC_NAMES[asked->topic],
                        MISTAKE_NAMES[asked->mistake], asked->zoom);
    if (asked->row >= 0)
        used += snprintf(link + used, sizeof link - (size_t)used, "&row=%d", asked->row);
    if (asked->column >= 0 || is_walking(asked))
        used += snprintf(link + used, sizeof link - (size_t)used, "&column=%d",
                         asked->column >= 0 ? asked->column : desc->picture_width / 2);
    if (is_walking(asked))
        snprintf(link + used, sizeof link - (size_t)used, "&step=%d", asked->step);
    return export_lesson(loaded, asked->path, link);
}

static bool read_choice(const arguments *args, const char *name, const char *const *names,
                        const char *choices, int32_t *chosen)
{
    const char *given = option_text(args, name);
    for (int32_t i = 0; given && names[i]; i++) {
        if (!*given || strcmp(given, names[i]) != 0) continue;
        *chosen = i;
        return true;
    }
    if (given) misuse(args, "--%s is %s, not '%s'", name, choices, given);
    return !given;
}

static bool read_request(const arguments *args, request *asked)
{
    explain_desc *desc = &asked->desc;
    *asked = (request){.path = option_text(args, "output"),
                       .desc = {.width = args->width ? args->width : USUAL_WIDTH,
                                .height = args->height ? args->height : USUAL_HEIGHT,
                                .cpu = args->cpu,
                                .no_controls = true},
                       .column = -1,
                       .row = -1,
                       .step = INT32_MAX,
                       .sweep = option_text(args, "sweep") != NULL};
    desc->span_pool = &shared_span_pool;
    desc->picture_width = desc->width;
    if (!option_whole(args, "columns", 1, SLAT_MAX_FRAME_SIDE, &desc->picture_width)) return false;
    const int32_t rows = (desc->picture_width * desc->height + desc->width / 2) / desc->width;
    desc->picture_height = rows < 1 ? 1 : rows > SLAT_MAX_FRAME_SIDE ? SLAT_MAX_FRAME_SIDE : rows;
    /* A window's width is not known until it opens. */
    const int32_t columns = asked->path || args->width ? desc->picture_width : SLAT_MAX_FRAME_SIDE;
    return option_whole(args, "column", 0, columns - 1, &asked->column) &&
           option_whole(args, "step", 0, 2 * SLAT_MAX_MAP_SIDE, &asked->step) &&
           option_whole(args, "zoom", -MOST_NOTCHES, MOST_NOTCHES, &asked->zoom) &&
           option_whole(args, "row", 0, desc->picture_height - 1, &asked->row) &&
           read_choice(args, "topic", TOPIC_NAMES, "walls, floor, sprites, shadow or tiny",
                       &asked->topic) &&
           read_choice(args, "mistake", MISTAKE_NAMES, "fisheye, angles or marching",
                       &asked->mistake);
}

static int run_in_window(const arguments *args, const request *asked)
{
    static const char *const FOR_FILES[] = {"columns", "step",  "sweep", "mistake",
                                            "zoom",    "topic", "row"};
    for (size_t i = 0; i < sizeof FOR_FILES / sizeof *FOR_FILES; i++)
        if (option_text(args, FOR_FILES[i]))
            return misuse(args, "--%s is for pictures, recordings and pages: add -o FILE",
                          FOR_FILES[i]);
    return play_in_window(args, &(play_options){.explain = true, .column = asked->column});
}

static int run(const arguments *args)
{
    request asked;
    if (!read_request(args, &asked)) return STATUS_BAD_USAGE;
    if (!asked.path) return run_in_window(args, &asked);
    if (asked.topic && (asked.mistake || asked.sweep))
        return misuse(args, "--mistake and --sweep are for the topic of walls");
    const bool is_page =
        slat_io_ends_with(asked.path, ".html") || slat_io_ends_with(asked.path, ".htm");
    if (!is_page && !slat_io_ends_with(asked.path, ".png") &&
        !slat_io_ends_with(asked.path, ".gif") && strcmp(asked.path, "-") != 0)
        return misuse(args, "%s: the name must end in .png, .gif or .html", asked.path);
    if (args->cpu && !check_cpu(args->cpu)) return STATUS_BAD_INPUT;
    if (!is_page && asked.desc.width * asked.desc.height < USUAL_WIDTH * USUAL_HEIGHT / 4)
        notify(
            "the text will be too small to read; --columns explains a small frame on a full page");

    const slat_loaded *loaded = level_open(args);
    if (!loaded) return STATUS_BAD_INPUT;
    const bool done =
        level_spares(loaded, asked.path) &&
        (is_page ? write_lesson(args, &asked, loaded) : explain_level(args, &asked, loaded->level));
    slat_unload(loaded);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

const command explain_subcommand = {
    .name = "explain",
    .usage = "[LEVEL]",
    .summary = "Watch a frame being cast, ray by ray and cell by cell",
    .about = "Opens the teaching view, which T also opens during play. With -o it needs no\n"
             "display: a PNG shows the finished sweep, or one column's ray; a GIF shows the\n"
             "sweep and then a ray's walk. They are 1280x720 unless --size says otherwise.\n"
             "An HTML page opens in the view itself, and its address is a link to each step.\n"
             "The options from --columns on need -o.\n",
    .options =
        (const option[]){{"output", "FILE", "write a .png, .gif or .html; - prints a PNG", 'o'},
                         {"column", "I", "walk the ray of this column, from 0", 0},
                         {"columns", "W", "explain a frame W columns wide, not --size's", 0},
                         {"step", "N", "stop the walk after N steps", 0},
                         {"sweep", NULL, "with --column, show the sweep", 0},
                         {"mistake", "NAME", "also show fisheye, angles or marching", 0},
                         {"topic", "NAME", "walls, floor, sprites, shadow or tiny", 0},
                         {"row", "J", "with --column, the pixel that a topic is about", 0},
                         {"zoom", "N", "bring the plan closer or farther, -8 to 8", 0},
                         {0}},
    .takes = TAKES_ALL,
    .examples = "  slat explain\n"
                "  slat explain room.txt --at 2.5,3.5 --columns 320 --column 40 -o ray.png\n"
                "  slat explain --mistake fisheye -o fisheye.gif\n"
                "  slat explain room.txt --topic floor -o lesson.html\n",
    .run = run};
