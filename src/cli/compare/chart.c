#include "cli/compare/chart.h"

#include "cli/compare/advice.h"
#include "host/output.h"
#include "ui/font.h"

#include <math.h>
#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 800, MARGIN = 32, AXIS_ROOM = 56, LINE = 26, MOST_TICKS = 8 };

static const slat_colour PAPER = 0xFFFFFFFF, PANEL = 0xFFF4F5F7, GRID = 0x30000000,
                         INK = 0xFF1D2330, OURS = 0xFFA5C8EA, THEIRS = 0xFFD9480F,
                         WORST = 0xFF6B2FB3;

typedef struct {
    canvas page;
    const verdict *result;
    const distances *given;
    double nearest, farthest; /* Of the distances that the panels have room for. */
} chart;

static void label(const chart *plot, int32_t x, int32_t y, text_align align, const char *text)
{
    text_draw(&plot->page, x, y, &(text_style){.size = 22, .colour = INK, .align = align}, text);
}

/* In cells, or another unit would leave nothing of ours to see. */
static double theirs_at(const chart *plot, int32_t column)
{
    return plot->given->values[column] / plot->result->theirs.scale;
}

static void find_extent(chart *plot)
{
    double ours = 0;
    double theirs = 0;
    plot->nearest = INFINITY;
    for (int32_t column = 0; column < plot->given->count; column++) {
        const double right = plot->result->ours[column];
        if (isfinite(right)) ours = fmax(ours, right);
        if (isfinite(theirs_at(plot, column))) theirs = fmax(theirs, theirs_at(plot, column));
        plot->nearest = fmin(plot->nearest, right);
    }
    plot->farthest = 1.1 * fmax(fmax(ours, fmin(theirs, 3 * ours)), 0.1);
    plot->nearest = fmin(fmax(0.85 * plot->nearest, 0.01), plot->farthest);
}

/* 1, 2 or 5 times a power of ten. */
static double tick_spacing(double span)
{
    const double power = pow(10, floor(log10(span / (double)MOST_TICKS)));
    const double least = span / (double)MOST_TICKS / power;
    return power * (least <= 1 ? 1 : least <= 2 ? 2 : least <= 5 ? 5 : 10);
}

/* `share` runs from 0 at the panel's foot to 1 at its top. What is beyond stays on the edge. */
static point locate(const chart *plot, rect panel, int32_t column, double share)
{
    const double x = panel.x + panel.width * (column + 0.5) / plot->given->count;
    const double y = panel.y + panel.height * (1 - fmin(fmax(share, 0), 1));
    return (point){(int32_t)(x * (double)SUBPIXELS), (int32_t)(y * (double)SUBPIXELS)};
}

typedef double (*share_of)(const chart *plot, double distance);

static double distance_share(const chart *plot, double distance)
{
    return distance / plot->farthest;
}

static double wall_top(const chart *plot, double distance)
{
    return 0.5 + plot->nearest / fmax(distance, plot->nearest) / 2;
}

static double wall_foot(const chart *plot, double distance)
{
    return 1 - wall_top(plot, distance);
}

/* With no `foot`, from the foot of the panel. */
static void fill_ours(const chart *plot, rect panel, share_of top, share_of foot)
{
    canvas_fill(&plot->page, panel, PANEL);
    for (int32_t x = 0; x < panel.width; x++) {
        const double ours = plot->result->ours[x * plot->given->count / panel.width];
        const int32_t from = locate(plot, panel, 0, top(plot, ours)).y / SUBPIXELS;
        const int32_t to = locate(plot, panel, 0, foot ? foot(plot, ours) : 0).y / SUBPIXELS;
        if (isfinite(ours)) canvas_fill(&plot->page, (rect){panel.x + x, from, 1, to - from}, OURS);
    }
}

static void trace_theirs(const chart *plot, rect panel, share_of share)
{
    const bool sparse = plot->given->count * 8 < panel.width;
    point before = {0};
    bool joined = false;
    for (int32_t column = 0; column < plot->given->count; column++) {
        const double theirs = theirs_at(plot, column);
        const point here = locate(plot, panel, column, share(plot, theirs));
        if (isfinite(theirs)) {
            if (joined) canvas_line(&plot->page, before, here, 2 * SUBPIXELS, THEIRS);
            canvas_disc(&plot->page, here, (sparse ? 3 : 1) * SUBPIXELS, THEIRS);
        }
        joined = isfinite(theirs);
        before = here;
    }
}

static void mark_worst(const chart *plot, rect panel)
{
    const int32_t column = plot->result->worst_column;
    if (plot->result->wrong_columns)
        canvas_dashes(&plot->page, locate(plot, panel, column, 1), locate(plot, panel, column, 0),
                      2 * SUBPIXELS, 6 * SUBPIXELS, WORST);
}

static void draw_distances(const chart *plot, rect panel)
{
    label(plot, panel.x, panel.y - LINE, ALIGN_LEFT, "Distance to the wall, in cells");
    fill_ours(plot, panel, distance_share, NULL);
    const double spacing = tick_spacing(plot->farthest);
    for (int tick = 0; tick * spacing <= plot->farthest; tick++) {
        const int32_t y =
            locate(plot, panel, 0, distance_share(plot, tick * spacing)).y / SUBPIXELS;
        char figure[16];
        snprintf(figure, sizeof figure, "%g", tick * spacing);
        canvas_fill(&plot->page, (rect){panel.x, y, panel.width, 1}, GRID);
        label(plot, panel.x - 8, y - 11, ALIGN_RIGHT, figure);
    }
    mark_worst(plot, panel);
    trace_theirs(plot, panel, distance_share);
}

static void draw_walls(const chart *plot, rect panel)
{
    label(plot, panel.x, panel.y - LINE, ALIGN_LEFT, "The walls that these distances draw");
    fill_ours(plot, panel, wall_top, wall_foot);
    mark_worst(plot, panel);
    trace_theirs(plot, panel, wall_top);
    trace_theirs(plot, panel, wall_foot);

    const int32_t foot = panel.y + panel.height;
    const int32_t spacing = (int32_t)fmax(tick_spacing(plot->given->count), 1);
    for (int32_t column = 0; column < plot->given->count; column += spacing) {
        const int32_t x = locate(plot, panel, column, 0).x / SUBPIXELS;
        canvas_fill(&plot->page, (rect){x, foot, 1, 5}, INK);
        label(plot, x, foot + 5, ALIGN_CENTRE, text_format("%d", column).chars);
    }
    label(plot, panel.x + panel.width / 2, foot + LINE + 2, ALIGN_CENTRE, "Column");
}

/* Returns where the next entry goes. */
static int32_t key_entry(const chart *plot, rect swatch, slat_colour colour, int32_t y,
                         const char *text)
{
    const text_style style = {.size = 22, .colour = INK};
    canvas_fill(&plot->page, swatch, colour);
    const int32_t x = swatch.x + swatch.width + 8;
    return x + text_draw(&plot->page, x, y, &style, text) + MARGIN;
}

static void draw_key(const chart *plot, int32_t x, int32_t y)
{
    const verdict *result = plot->result;
    char yours[48] = "Yours";
    if (method_has(&result->theirs, MISTAKE_SCALE))
        snprintf(yours, sizeof yours, "Yours, divided by %.4g", result->theirs.scale);
    x = key_entry(plot, (rect){x, y + 3, 28, 16}, OURS, y, "Slat's");
    x = key_entry(plot, (rect){x, y + 10, 28, 3}, THEIRS, y, yours);
    if (result->wrong_columns)
        key_entry(plot, (rect){x, y + 1, 2, 20}, WORST, y,
                  text_format("The worst column, %d", result->worst_column).chars);
}

/* Returns the y below it. */
static int32_t draw_verdict(const chart *plot)
{
    const verdict *result = plot->result;
    text_style style = {.size = 32, .colour = INK, .bold = true};
    text_draw(&plot->page, MARGIN, MARGIN / 2, &style,
              result->wrong_columns ? describe_worst(result, plot->given).chars : "They match.");
    style = (text_style){.size = 24, .colour = INK};
    rect area = {MARGIN, MARGIN + LINE, WIDTH - 2 * MARGIN, HEIGHT};
    sentence advice[MAX_SENTENCES];
    const int count = advise(advice, result, plot->given);
    for (int i = 0; i < count; i++)
        area.y += text_draw_wrapped(&plot->page, area, &style, advice[i].chars);
    return area.y;
}

bool chart_write(const char *path, const verdict *result, const distances *given)
{
    slat_colour *pixels = calloc((size_t)WIDTH * HEIGHT, sizeof *pixels);
    if (!pixels) {
        fail(IO_NO_MEMORY);
        return false;
    }
    chart plot = {
        .page = canvas_of(pixels, WIDTH, HEIGHT, WIDTH), .result = result, .given = given};
    find_extent(&plot);
    canvas_fill(&plot.page, plot.page.clip, PAPER);
    const int32_t key_y = draw_verdict(&plot) + LINE / 2;
    rect panel = {.x = MARGIN + AXIS_ROOM, .y = key_y + 5 * LINE / 2};
    panel.width = WIDTH - MARGIN - panel.x;
    panel.height = (HEIGHT - panel.y - 4 * LINE) / 2;
    draw_key(&plot, panel.x, key_y);
    draw_distances(&plot, panel);
    panel.y += panel.height + 3 * LINE / 2;
    draw_walls(&plot, panel);

    const bool done = write_png(path, pixels, WIDTH, HEIGHT, WIDTH);
    free(pixels);
    return done;
}
