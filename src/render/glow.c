/* Lights a patch, a block of rows at a time. The box round a block's pixels tells, for most lights,
 * that they miss it, are hidden from all of it, or reach all of it. Only for the rest is each pixel
 * tested against a shadow. */
#include "render/shadows.h"

/* Off a surface, so that it lies in no shadow of its own. */
#define NUDGE (SLAT_ONE / 1024)
/* A sprite's edges may stand in a wall, so its shadows are those that fall this near its middle. */
#define SPRITE_CORE (SLAT_ONE / 5)
/* Q22 cells a row. A block's heights cannot wrap. */
#define MAX_Z_STEP (1 << 24)

enum { MAX_SPACING = 4, WORD_BITS = 32 };

/* A bit for each lamp. */
typedef struct {
    uint32_t words_used;
    uint32_t bits[SLAT_MAX_LIGHTS / WORD_BITS];
} lamp_set;

/* Whether a light reaches into the first `axes` of a box. `offsets` gets those, in its units. */
static bool reaches_box(const lamp *light, const site_box *box, int axes, site_box *offsets)
{
    const int shift = light->shadows->shift;
    uint32_t square = 0;
    for (int i = 0; i < axes; i++) {
        offsets->low[i] = offset_in_units(box->low[i] - light->at[i], shift);
        offsets->high[i] = offset_in_units(box->high[i] - light->at[i], shift);
        const uint32_t gap = (uint32_t)max32(max32(offsets->low[i], -offsets->high[i]), 0);
        square += gap * gap;
    }
    return square / 4 < light->reach;
}

/* The lamps of this strip that reach a box, seen from above. */
static bool find_lamps(const band *target, const site_box *box, lamp_set *found)
{
    const slat_renderer *renderer = target->renderer;
    found->words_used = 0;
    for (uint32_t i = 0; i < renderer->stats.lights_drawn; i++) {
        const lamp *light = &renderer->lights->lamps[i];
        site_box offsets;
        if (light->first >= target->x + STRIP || light->end <= target->x ||
            !reaches_box(light, box, 2, &offsets))
            continue;
        while (found->words_used <= i / WORD_BITS) found->bits[found->words_used++] = 0;
        found->bits[i / WORD_BITS] |= 1U << i % WORD_BITS;
    }
    return found->words_used != 0;
}

/* What lies wholly above or below the way from a light to a plane cannot shade it. */
static bool is_beside_plane(const occluder *from, int32_t plane)
{
    const int side = from->axis == AXIS_X;
    return from->axis != AXIS_Z &&
           (from->high[side] <= min32(plane, 0) || from->low[side] >= max32(plane, 0));
}

/* Returns how many shadows cross the box, or -1 if one covers it. */
static int shadows_on_box(const lamp *light, const site_box *box, const plane_patch *plane,
                          shadow *shadows)
{
    const shadow_set *set = light->shadows;
    const int32_t z = plane ? offset_in_units(plane->z - light->at[AXIS_Z], set->shift) : 0;
    int count = 0;
    for (const occluder *from = set->occluders; from < set->occluders + set->count; from++) {
        if (plane && is_beside_plane(from, z)) continue;
        shadows[count] = shadow_of(from, light->eye[from->axis]);
        const shadow_reach reach = shadow_on_box(&shadows[count], box);
        if (reach == SHADOW_COVERS) return -1;
        count += reach == SHADOW_CROSSES;
    }
    return count;
}

typedef struct {
    _Alignas(SLAT_ALIGN) glow_job job;
    const band *target;
    lamp_set near;
    site_box box;                     /* Round the sites of the block, and their nudges. */
    const plane_patch *plane;         /* NULL for an upright. */
    slat_fixed depths[GLOW_ROWS + 1]; /* Of a plane's rows. */
    int64_t ray[2], ray_step[2];      /* Q24 and Q32: a plane's first lane's, and to the next. */
    int32_t located;                  /* Every so many rows have their sites. 0: none has. */
} patch_lighting;

/* Rays are held to 2^33, and depths are under 2^29. */
static void aim_row(patch_lighting *work, int32_t row)
{
    const lens *view = &work->target->renderer->view;
    receiver *on = &work->job.on;
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        const int64_t depth = work->depths[row];
        on->row[i][row] =
            clamp32(vec_part(view->from, i) + (depth * work->ray[i] >> 24), -(1 << 29), 1 << 29);
        on->row_step[i][row] = clamp32(depth * work->ray_step[i] >> 28, -(1 << 26), 1 << 26);
    }
}

static void locate_rows(patch_lighting *work, int32_t every)
{
    if (work->located == 1 || work->located == every) return;
    for (int32_t row = work->job.first; work->plane && row <= work->job.end; row += every)
        aim_row(work, row);
    work->target->renderer->lights->kernels->locate(&work->job, every);
    work->located = every;
}

static void add_lamp(patch_lighting *work, const lamp *light)
{
    const shine_kernels *kernels = work->target->renderer->lights->kernels;
    site_box offsets;
    shadow shadows[MAX_OCCLUDERS];
    if (!reaches_box(light, &work->box, AXES, &offsets)) return;
    const int count = shadows_on_box(light, &offsets, work->plane, shadows);
    if (count < 0) return;
    locate_rows(work, count ? 1 : 1 << work->job.spacing);
    if (count)
        kernels->add_shadowed(&work->job, light, shadows, count);
    else
        kernels->add(&work->job, light);
}

/* Returns the block's glow, or NULL if it has none. */
static const glow_block *light_block(patch_lighting *work)
{
    const lighting *all = work->target->renderer->lights;
    glow_job *job = &work->job;
    job->has_sums = job->has_glow = false;
    work->located = 0;
    for (uint32_t word = 0; word < work->near.words_used; word++)
        for (uint32_t bits = work->near.bits[word]; bits; bits &= bits - 1)
            add_lamp(work, &all->lamps[word * WORD_BITS + (uint32_t)lowest_bit(bits)]);
    if (job->has_sums) all->kernels->spread(job);
    return job->has_sums || job->has_glow ? &job->glow : NULL;
}

static void open_block(glow_job *job, int32_t first, int32_t end, int spacing)
{
    const int32_t every = 1 << spacing;
    job->top = first & -GLOW_ROWS;
    job->first = (first - job->top) & -every;
    job->end = (end - job->top + every - 1) & -every;
    job->spacing = spacing;
}

static void include_site(site_box *box, int axis, int32_t at)
{
    box->low[axis] = min32(box->low[axis], at - 2 * NUDGE);
    box->high[axis] = max32(box->high[axis], at + 2 * NUDGE);
}

static void empty_box(site_box *box, int axis)
{
    box->low[axis] = INT32_MAX;
    box->high[axis] = INT32_MIN;
}

/* Round the rows of a plane from one to the other. */
static void box_rows(patch_lighting *work, int32_t one, int32_t other)
{
    const receiver *on = &work->job.on;
    aim_row(work, one);
    aim_row(work, other);
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        empty_box(&work->box, i);
        for (int each = 0; each < 2; each++) {
            const int32_t row = each ? one : other;
            include_site(&work->box, i, on->row[i][row]);
            include_site(&work->box, i,
                         on->row[i][row] + ((STRIP - 1) * on->row_step[i][row] >> 4));
        }
    }
}

/* Into `depths`, from its entry `row` on. */
static void read_depths(patch_lighting *work, band *target, int32_t row, int32_t first, int32_t end)
{
    for (int32_t y = first; y < end;) {
        const int32_t stop = min32((y | (BLOCK_ROWS - 1)) + 1, end);
        const plane_block *block =
            slat_plane_rows(&target->plane_rows, &target->renderer->view, work->plane->z, y, stop);
        for (; y < stop; y++) work->depths[row++] = block->depth[y % BLOCK_ROWS];
    }
}

/* From one sample to the next, a plane's depth changes by at most a sixteenth. */
static int plane_spacing(const lens *view, int32_t top)
{
    const int64_t above = -below_horizon(view, top + GLOW_ROWS), below = below_horizon(view, top);
    return clamp32(bit_length((uint64_t)max64(max64(above, below), 0) >> 28) - 1, 0, MAX_SPACING);
}

static void lay_plane(receiver *on, slat_fixed z, int32_t up)
{
    for (int lane = 0; lane < STRIP; lane++) {
        for (int i = 0; i < AXES; i++) {
            on->lane[i][lane] = i == AXIS_Z ? z * 64 : 0;
            on->normal[i][lane] = i == AXIS_Z ? up : 0;
            on->nudge[i][lane] = i == AXIS_Z ? up * NUDGE : 0;
        }
        on->z_step[lane] = 0;
        on->share[lane] = FULL_LIGHT;
    }
}

bool slat_light_plane(band *target, const plane_patch *patch, int32_t first, int32_t end,
                      block_painter *paint, void *user)
{
    const lens *view = &target->renderer->view;
    const int64_t max_ray = (int64_t)1 << 33;
    patch_lighting work;
    work.target = target;
    work.plane = patch;
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        work.ray[i] = clamp64(ramp_at(view->unit_ray[i], target->x) >> 16, -max_ray, max_ray);
        work.ray_step[i] = clamp64(view->unit_ray[i].step >> 8, -max_ray, max_ray);
    }
    /* The outermost samples. */
    glow_job *job = &work.job;
    open_block(job, first, first + 1, plane_spacing(view, first & -GLOW_ROWS));
    read_depths(&work, target, 0, job->top + job->first, job->top + job->first + 1);
    open_block(job, end - 1, end, plane_spacing(view, (end - 1) & -GLOW_ROWS));
    read_depths(&work, target, 1, job->top + job->end - !job->spacing,
                job->top + job->end - !job->spacing + 1);
    box_rows(&work, 0, 1);
    if (!find_lamps(target, &work.box, &work.near)) return false;

    lay_plane(&job->on, patch->z, patch->z <= view->eye ? 1 : -1);
    empty_box(&work.box, AXIS_Z);
    include_site(&work.box, AXIS_Z, patch->z);
    for (int32_t y = first, stop; y < end; y = stop) {
        stop = end_of_block(y, end);
        open_block(job, y, stop, plane_spacing(view, y & -GLOW_ROWS));
        /* With a sample in every row the last counts for nothing, and may be over the horizon. */
        const int32_t last = job->end - !job->spacing;
        read_depths(&work, target, job->first, job->top + job->first, job->top + last + 1);
        work.depths[job->end] = work.depths[last];
        box_rows(&work, job->first, job->end);
        paint(user, y, stop, light_block(&work));
    }
    return true;
}

static void turn_lane(const slat_renderer *renderer, receiver *on, int lane, slat_id id)
{
    for (int i = 0; i < AXES; i++) on->normal[i][lane] = on->nudge[i][lane] = 0;
    if (SLAT_ID_IS_SPRITE(id)) {
        const slat_sprite *sprite = &renderer->sprites[SLAT_ID_SPRITE(id)];
        on->share[lane] = sprite->bright ? 0 : FULL_LIGHT;
        for (int i = AXIS_X; i <= AXIS_Y; i++) {
            const int32_t off =
                clamp32((int64_t)on->lane[i][lane] - vec_part(sprite->at, i), -(1 << 29), 1 << 29);
            on->nudge[i][lane] = clamp32(off, -SPRITE_CORE, SPRITE_CORE) - off;
        }
        return;
    }
    const slat_face face = SLAT_ID_FACE(id);
    const int axis = face & 1;
    on->normal[axis][lane] = face >= SLAT_WEST ? -1 : 1;
    on->nudge[axis][lane] = on->normal[axis][lane] * NUDGE;
    on->share[lane] = axis == AXIS_X ? 256 - renderer->world->side_dim : 256;
}

/* At a depth d a lane stands at from + d * U, and its row y is at z = eye - d * (y + 1/2 - horizon)
 * / Fy. `per_row` is 1 / Fy in Q40, which times a depth gives the step. */
static void stand_lane(const band *target, const upright_patch *patch, int from, receiver *on,
                       int lane, int64_t per_row)
{
    const lens *view = &target->renderer->view;
    const int64_t depth = patch->depth[from];
    for (int i = AXIS_X; i <= AXIS_Y; i++)
        on->lane[i][lane] =
            clamp32(vec_part(view->from, i) +
                        wide_product(depth, ramp_at(view->unit_ray[i], target->x + from), 40),
                    -(1 << 29), 1 << 29);
    const int64_t fine_step = wide_product(depth, per_row, 24); /* Q32. */
    const int32_t top = patch->rows.top[from];
    const int64_t at_top =
        (int64_t)view->eye * 64 - wide_product(fine_step, below_horizon(view, top), 34);
    const int32_t step = -(int32_t)min64((fine_step + 512) >> 10, MAX_Z_STEP);
    on->z_step[lane] = step;
    on->lane[AXIS_Z][lane] =
        (int32_t)((uint32_t)clamp32(at_top, -(1 << 30), 1 << 30) - (uint32_t)top * (uint32_t)step);
    turn_lane(target->renderer, on, lane, patch->id[from]);
}

static int32_t height_in(const receiver *on, int lane, int32_t y)
{
    return (int32_t)((uint32_t)on->lane[AXIS_Z][lane] + (uint32_t)y * (uint32_t)on->z_step[lane]) >>
           6;
}

bool slat_light_upright(band *target, const upright_patch *patch, int32_t first, int32_t end,
                        block_painter *paint, void *user)
{
    const lens *view = &target->renderer->view;
    const int64_t per_row = ((int64_t)1 << 56) / view->row_focal;
    patch_lighting work;
    work.target = target;
    work.plane = NULL;
    glow_job *job = &work.job;
    receiver *on = &job->on;
    empty_box(&work.box, AXIS_X);
    empty_box(&work.box, AXIS_Y);
    for (int lane = 0; lane < STRIP; lane++) {
        stand_lane(target, patch, patch->lanes >> lane & 1 ? lane : lowest_bit(patch->lanes), on,
                   lane, per_row);
        for (int i = AXIS_X; i <= AXIS_Y && on->share[lane]; i++) {
            include_site(&work.box, i, on->lane[i][lane]);
            include_site(&work.box, i, on->lane[i][lane] + on->nudge[i][lane]);
        }
    }
    if (work.box.low[AXIS_X] == INT32_MAX || !find_lamps(target, &work.box, &work.near))
        return false;

    for (int32_t row = 0; row <= GLOW_ROWS; row++)
        on->row[AXIS_X][row] = on->row[AXIS_Y][row] = on->row_step[AXIS_X][row] =
            on->row_step[AXIS_Y][row] = 0;
    /* From one sample to the next is at most a 64th of the depth. */
    const int spacing = clamp32(bit_length((uint64_t)view->row_focal >> 22) - 1, 0, MAX_SPACING);
    for (int32_t y = first, stop; y < end; y = stop) {
        stop = end_of_block(y, end);
        open_block(job, y, stop, spacing);
        int32_t low = INT32_MAX, high = INT32_MIN;
        for (int lane = 0; lane < STRIP; lane++) {
            low = min32(low, height_in(on, lane, job->top + job->end));
            high = max32(high, height_in(on, lane, job->top + job->first));
        }
        work.box.low[AXIS_Z] = low;
        work.box.high[AXIS_Z] = high;
        paint(user, y, stop, light_block(&work));
    }
    return true;
}
