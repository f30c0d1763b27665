/* slat cast. It prints only numbers and words of its own, and by the million, so it writes its
 * JSON directly. */
#include "cli/compare/compare.h"
#include "cli/level.h"
#include "cli/rows.h"
#include "host/numbers.h"
#include "host/painter.h"

#include <math.h>
#include <stdlib.h>

static const char *const FACES[] = {"east", "south", "west", "north", "up", "down"};
static const char *const CROSSINGS[] = {"nothing", "vertical", "horizontal", "corner"};

typedef struct {
    const slat_world *world;
    bool with_depth, with_trace;
} caster;

/* Standard output is written a line at a time: a call for each character is slow. */
static void put_char(char next)
{
    static char line[BUFSIZ];
    static size_t length;
    line[length++] = next;
    if (next != '\n' && length < sizeof line) return;
    fwrite(line, 1, length, stdout);
    length = 0;
}

static void put(const char *text)
{
    while (*text) put_char(*text++);
}

static void put_whole(uint32_t number)
{
    if (number >= 10) put_whole(number / 10);
    put_char((char)('0' + number % 10));
}

/* Six decimals tell every slat_fixed from the next. Rounding away from zero keeps a value that is
 * on the edge of a texel in that texel. */
static void put_fixed(const char *before, slat_fixed value)
{
    enum { MILLION = 1000000 };
    put(before);
    if (value == SLAT_FAR) {
        put("null");
        return;
    }
    if (value < 0) put("-");
    const uint64_t size = (uint64_t)llabs(value);
    put_whole((uint32_t)(size / SLAT_ONE));
    uint64_t millionths = (size % SLAT_ONE * MILLION + SLAT_ONE - 1) / SLAT_ONE;
    if (millionths) put(".");
    for (; millionths; millionths = millionths * 10 % MILLION)
        put_whole((uint32_t)(millionths * 10 / MILLION));
}

static void put_point(const char *before, slat_vec point)
{
    put(before);
    put_fixed("[", point.x);
    put_fixed(",", point.y);
    put("]");
}

static void put_cell(const char *before, slat_cell cell)
{
    put_point(before, (slat_vec){cell.x * SLAT_ONE, cell.y * SLAT_ONE});
}

static void put_word(const char *before, const char *word)
{
    put(before);
    put("\"");
    put(word);
    put("\"");
}

static const char *kind_name(slat_hit_kind kind)
{
    if (kind == SLAT_HIT_DOOR) return "door";
    return kind == SLAT_HIT_PUSHWALL ? "pushwall" : "wall";
}

static void put_hit(const slat_hit *hit, bool with_depth)
{
    put_word("\"hit\":true,\"kind\":", kind_name(hit->kind));
    put_cell(",\"cell\":", hit->cell);
    put_word(",\"face\":", FACES[hit->face]);
    put_point(",\"point\":", hit->point);
    put_fixed(",\"range\":", hit->range);
    put_fixed(",\"u\":", hit->u);
    if (with_depth) put_fixed(",\"depth\":", hit->depth);
}

static void put_walked_cell(const slat_walk *walk)
{
    put_cell("", walk->cell);
}

static void put_step(const slat_walk *walk)
{
    const slat_walk_figures figures = slat_walk_measure(walk);
    put_word("{\"crossed\":", CROSSINGS[walk->crossed]);
    put_fixed(",\"entered\":", figures.entered);
    put_fixed(",\"next_vertical\":", figures.next_vertical);
    put_fixed(",\"next_horizontal\":", figures.next_horizontal);
    if (figures.panel != SLAT_FAR) put_fixed(",\"panel\":", figures.panel);
    put("}");
}

/* An item for each cell of the map that the walk tries. */
static void put_list(const char *before, const slat_world *world, slat_walk walk,
                     void (*put_item)(const slat_walk *))
{
    put(before);
    put("[");
    for (const char *comma = ""; slat_world_tile(world, walk.cell); comma = ",") {
        put(comma);
        put_item(&walk);
        if (walk.state != SLAT_WALK_GOING) break;
        slat_walk_step(&walk);
    }
    put("]");
}

static void put_trace(const slat_world *world, const slat_walk *start)
{
    const slat_walk_figures figures = slat_walk_measure(start);
    put_list(",\"cells\":", world, *start, put_walked_cell);
    put_list(",\"steps\":", world, *start, put_step);
    put_fixed(",\"step_vertical\":", figures.step_vertical);
    put_fixed(",\"step_horizontal\":", figures.step_horizontal);
}

static slat_status cast_one(const caster *job, const slat_ray *ray)
{
    slat_walk start;
    const slat_status status = slat_walk_start(&start, job->world, ray, NULL);
    if (status != SLAT_OK) return status;
    slat_walk walk = start;
    while (slat_walk_step(&walk)) continue;

    put("{");
    if (walk.state == SLAT_WALK_HIT)
        put_hit(&walk.hit, job->with_depth);
    else
        put("\"hit\":false");
    if (job->with_trace) put_trace(job->world, &start);
    put("}\n");
    return SLAT_OK;
}

/* A place too far out for a slat_fixed is outside the map like any other. */
static slat_fixed coordinate(double value)
{
    slat_fixed fixed = 0;
    return to_fixed(value, &fixed) ? fixed : -SLAT_ONE;
}

static int cast_rays(const caster *job, const char *path)
{
    rows table;
    if (!rows_open(&table, path, "x y dx dy")) return STATUS_BAD_INPUT;
    double row[4];
    while (!table.failed && !ferror(stdout) && rows_next(&table, row, 4)) {
        const slat_ray ray = {.from = {coordinate(row[0]), coordinate(row[1])},
                              .along = to_direction(row[2], row[3])};
        const slat_status status = cast_one(job, &ray);
        if (status != SLAT_OK) rows_reject(&table, slat_status_text(status));
    }
    return rows_close(&table) ? STATUS_OK : STATUS_BAD_INPUT;
}

static int cast_columns(const caster *job, const slat_camera *camera, int32_t width, int32_t height)
{
    for (int32_t column = 0; column < width; column++) {
        slat_ray ray;
        slat_status status = slat_camera_ray(camera, width, height, column, &ray);
        if (status == SLAT_OK) status = cast_one(job, &ray);
        if (status != SLAT_OK) return fail("%s", slat_status_text(status));
    }
    return STATUS_OK;
}

/* Of a frame that size, or else of 4:3, however many columns it is cut into. */
static slat_angle usual_fov(int32_t width, int32_t height)
{
    const double radians_a_degree = atan(1) / 45;
    const double widening = height ? 0.75 * width / height : 1;
    return to_angle(2 * atan(widening * tan(36 * radians_a_degree)) / radians_a_degree);
}

static int run(const arguments *args)
{
    const char *rays = option_text(args, "rays");
    int32_t columns = 0;
    if (!option_whole(args, "columns", 1, SLAT_MAX_FRAME_SIDE, &columns)) return STATUS_BAD_USAGE;
    const bool compares = option_text(args, "compare") != NULL;
    if (compares && (rays || option_text(args, "trace")))
        return misuse(args, "--compare goes with neither --rays nor --trace");
    if (!compares && option_text(args, "output")) return misuse(args, "-o needs --compare FILE");
    if (!compares && !rays == !columns)
        return misuse(args, "cast needs either --rays FILE or --columns W, or --compare FILE");
    if (args->cpu && !check_cpu(args->cpu)) return STATUS_BAD_INPUT;

    const slat_loaded *loaded = level_open(args);
    if (!loaded) return STATUS_BAD_INPUT;
    const caster job = {.world = &loaded->level->world,
                        .with_depth = columns > 0,
                        .with_trace = option_text(args, "trace") != NULL};
    slat_camera camera = level_camera(loaded->level, args);
    if (!camera.fov && (compares || columns != args->width))
        camera.fov = usual_fov(args->width, args->height);
    const int status =
        compares ? compare_view(args, loaded, &camera, columns ? columns : args->width)
        : rays   ? cast_rays(&job, rays)
                 : cast_columns(&job, &camera, columns, args->height ? args->height : 1);
    slat_unload(loaded);
    return status;
}

const command cast_command = {
    .name = "cast",
    .usage = "[LEVEL]",
    .summary = "Cast rays and print what they hit, as JSON",
    .about = "Prints a line of JSON for each ray: the rays of a file, or those of the columns\n"
             "of a view. Rays are level, and start half a cell above the floor.\n"
             "With --compare it checks your own raycaster's distances, one for each column,\n"
             "and names the likely mistake.\n",
    .options =
        (const option[]){{"rays", "FILE", "rays as lines of \"x y dx dy\"; - is standard input", 0},
                         {"columns", "W", "the rays of a view W columns wide", 0},
                         {"trace", NULL, "add the cells walked, and the distances at each", 0},
                         {"compare", "FILE", "check these distances; - is standard input", 0},
                         {"output", "FILE", "with --compare, draw yours over Slat's as a PNG", 'o'},
                         {0}},
    .takes = TAKES_ALL,
    .examples = "  slat cast --columns 8 --fov 90\n"
                "  echo 2.5 3.5 4 3 | slat cast room.txt --rays - --trace\n"
                "  slat cast room.txt --at 2.5,3.5 --fov 60 --compare mine.txt -o mine.png\n",
    .run = run};
