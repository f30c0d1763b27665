#include "render/light/receivers.h"

/* Off a surface, so that it lies in no shadow of its own. */
#define NUDGE (SLAT_ONE / 1024)
/* A sprite's edges may stand in a wall, so its shadows are those that fall this near its middle. */
#define SPRITE_CORE (SLAT_ONE / 5)
/* Q22 cells a row. A lane's heights cannot wrap between the samples round its rows. */
#define MAX_Z_STEP (1 << 24)
#define MAX_SITE (1 << 29)

enum { MAX_SPACING = 16, ROUNDING = 4 };

static void include_site(site_box *box, int axis, int32_t at)
{
    box->low[axis] = min32(box->low[axis], at);
    box->high[axis] = max32(box->high[axis], at);
}

static const site_box NO_SITES = {{INT32_MAX, INT32_MAX, INT32_MAX},
                                  {INT32_MIN, INT32_MIN, INT32_MIN}};

static int32_t power_of_two_within(uint64_t rows)
{
    return 1 << (bit_length((uint64_t)clamp64((int64_t)rows, 1, MAX_SPACING)) - 1);
}

/* From one sample to the next, a plane's depth changes by at most an eighth, and an upright's
 * height by at most a 32nd of its depth. */
static int32_t spacing_in_block(const surface_sites *sites, int32_t y)
{
    const lens *view = &sites->target->renderer->view;
    if (!sites->job.on.level) return power_of_two_within((uint64_t)view->row_focal >> 21);
    const int32_t top = y & -GLOW_ROWS;
    const int64_t nearest = max64(-below_horizon(view, top + GLOW_ROWS), below_horizon(view, top));
    return power_of_two_within((uint64_t)max64(nearest, 0) >> 27);
}

/* Rays are held to 2^33, and depths are under 2^29. */
static inline row_site site_in_block(const surface_sites *sites, const plane_block *block,
                                     int32_t y)
{
    const int64_t depth = block->depth[(uint32_t)y % BLOCK_ROWS];
    const slat_vec from = sites->target->renderer->view.from;
    row_site site = {.clear = (uint32_t)min32(
                         (256 - (int32_t)block->fog[(uint32_t)y % BLOCK_ROWS]) << 7, INT16_MAX)};
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        site.first[i] =
            clamp32(vec_part(from, i) + (depth * sites->ray[i] >> 24), -MAX_SITE, MAX_SITE);
        site.step[i] = clamp32(depth * sites->ray_step[i] >> 28, -(1 << 26), 1 << 26);
    }
    return site;
}

static const plane_block *depths_of_rows(const surface_sites *sites, int32_t first, int32_t end)
{
    band *target = sites->target;
    return slat_plane_rows(&target->plane_rows, &target->renderer->view, sites->z, first, end);
}

static row_site site_of_row(const surface_sites *sites, int32_t y)
{
    return site_in_block(sites, depths_of_rows(sites, y, y + 1), y);
}

static void include_row(site_box *box, row_site row)
{
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        const int32_t last = row.first[i] + ((STRIP - 1) * row.step[i] >> 4);
        include_site(box, i, min32(row.first[i], last) - ROUNDING);
        include_site(box, i, max32(row.first[i], last) + ROUNDING);
    }
}

/* The row whose site ends the samples. With a sample in every row the last counts for nothing, and
 * may be over the horizon, so the one before stands in for it. */
static int32_t last_site_row(int32_t end, int32_t spacing)
{
    return spacing == 1 ? end - 1 : (end + spacing - 1) & -spacing;
}

site_box slat_lay_plane(surface_sites *sites, band *target, slat_fixed z, int32_t first,
                        int32_t end)
{
    const lens *view = &target->renderer->view;
    const int64_t max_ray = (int64_t)1 << 33;
    receiver *on = &sites->job.on;
    sites->target = target;
    sites->z = on->z = z;
    on->level = true;
    on->up = z <= view->eye ? 1 : -1;
    on->shaded_z = z + on->up * NUDGE;
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        sites->ray[i] = clamp64(ramp_at(view->unit_ray[i], target->x) >> 16, -max_ray, max_ray);
        sites->ray_step[i] = clamp64(view->unit_ray[i].step >> 8, -max_ray, max_ray);
    }
    sites->boxes = (patch_boxes){NO_SITES, NO_SITES};
    include_site(&sites->boxes.lit, AXIS_Z, z);
    include_site(&sites->boxes.shaded, AXIS_Z, on->shaded_z);

    site_box whole = NO_SITES;
    include_row(&whole, site_of_row(sites, first & -spacing_in_block(sites, first)));
    include_row(&whole, site_of_row(sites, last_site_row(end, spacing_in_block(sites, end - 1))));
    return whole;
}

void slat_box_cover(surface_sites *sites, const cover *rows, int32_t first, int32_t end)
{
    site_box box = sites->boxes.shaded;
    for (int side = 0; side < 2; side++) {
        row_site row = {0};
        for (int32_t lane = 0, known = -1; lane < STRIP; lane++) {
            const int32_t top = max32(rows->top[lane], first),
                          bottom = min32(rows->bottom[lane], end);
            const int32_t y = side ? bottom - 1 : top;
            if (top >= bottom) continue;
            if (y != known) row = site_of_row(sites, y);
            known = y;
            for (int i = AXIS_X; i <= AXIS_Y; i++) {
                box.low[i] = min32(box.low[i], row.first[i] + (lane * row.step[i] >> 4) - ROUNDING);
                box.high[i] =
                    max32(box.high[i], row.first[i] + (lane * row.step[i] >> 4) + ROUNDING);
            }
        }
    }
    /* Rows between two that are covered may have no pixel. */
    if (box.low[AXIS_X] > box.high[AXIS_X])
        box.low[AXIS_X] = box.high[AXIS_X] = box.low[AXIS_Y] = box.high[AXIS_Y] = 0;
    sites->boxes.shaded = box;
}

static void turn_lane(const slat_renderer *renderer, receiver *on, int lane, slat_id id)
{
    if (SLAT_ID_IS_SPRITE(id)) {
        const slat_sprite *sprite = &renderer->sprites[SLAT_ID_SPRITE(id)];
        on->share[lane] = sprite->bright ? 0 : FULL_LIGHT;
        for (int i = AXIS_X; i <= AXIS_Y; i++) {
            const int32_t middle = clamp32(vec_part(sprite->at, i), -MAX_SITE, MAX_SITE);
            on->normal[i][lane] = 0;
            on->shaded[i][lane] =
                clamp32(on->at[i][lane], middle - SPRITE_CORE, middle + SPRITE_CORE);
        }
        return;
    }
    const slat_face face = SLAT_ID_FACE(id);
    const int axis = (int)face & 1;
    on->share[lane] = axis == AXIS_X ? 256 - renderer->world->side_dim : 256;
    for (int i = AXIS_X; i <= AXIS_Y; i++) {
        on->normal[i][lane] = i != axis ? 0 : face >= SLAT_WEST ? -1 : 1;
        on->shaded[i][lane] = on->at[i][lane] + on->normal[i][lane] * NUDGE;
    }
}

/* At a depth d a lane stands at from + d * U, and its row y is at z = eye - d * (y + 1/2 - horizon)
 * / Fy. `per_row` is 1 / Fy in Q40, which times a depth gives the step. */
static void stand_lane(const band *target, const upright_patch *patch, int from, receiver *on,
                       int lane, int64_t per_row)
{
    const lens *view = &target->renderer->view;
    const int64_t depth = patch->depth[from];
    for (int i = AXIS_X; i <= AXIS_Y; i++)
        on->at[i][lane] =
            clamp32(vec_part(view->from, i) +
                        wide_product(depth, ramp_at(view->unit_ray[i], target->x + from), 40),
                    -MAX_SITE, MAX_SITE);
    const int64_t fine_step = wide_product(depth, per_row, 24); /* Q32. */
    const int32_t top = patch->rows.top[from];
    const int64_t at_top =
        (int64_t)view->eye * 64 - wide_product(fine_step, below_horizon(view, top), 34);
    const int32_t step = -(int32_t)min64((fine_step + 512) >> 10, MAX_Z_STEP);
    on->z_step[lane] = step;
    on->z_first[lane] =
        (int32_t)((uint32_t)clamp32(at_top, -(1 << 30), 1 << 30) - (uint32_t)top * (uint32_t)step);
    turn_lane(target->renderer, on, lane, patch->id[from]);
    on->share[lane] = on->share[lane] * (256 - (int32_t)(patch->shade[from] >> 16)) >> 8;
}

bool slat_stand_upright(surface_sites *sites, band *target, const upright_patch *patch)
{
    const int64_t per_row = ((int64_t)1 << 56) / target->renderer->view.row_focal;
    receiver *on = &sites->job.on;
    patch_boxes boxes = {NO_SITES, NO_SITES};
    sites->target = target;
    on->level = false;
    for (int lane = 0; lane < STRIP; lane++) {
        stand_lane(target, patch, patch->lanes >> lane & 1 ? lane : lowest_bit(patch->lanes), on,
                   lane, per_row);
        for (int i = AXIS_X; i <= AXIS_Y && on->share[lane]; i++) {
            include_site(&boxes.lit, i, on->at[i][lane]);
            include_site(&boxes.shaded, i, on->shaded[i][lane]);
        }
    }
    sites->boxes = boxes;
    return boxes.lit.low[AXIS_X] != INT32_MAX;
}

int32_t slat_choose_samples(surface_sites *sites, int32_t first, int32_t end)
{
    glow_job *job = &sites->job;
    int count = 0;
    int32_t y = first, last_site = first;
    do {
        const int32_t spacing = spacing_in_block(sites, y), stop = end_of_block(y, end);
        if (count + GLOW_ROWS / spacing > MAX_SAMPLES) break;
        for (y &= -spacing; y < stop; y += spacing) job->sample_rows[count++] = y;
        last_site = stop < end ? y : last_site_row(end, spacing);
    } while (y < end);
    job->sample_rows[count] = y;
    job->sample_count = count;
    for (int i = 0; job->on.level && i <= count; i++)
        job->sample_sites[i] = site_of_row(sites, i < count ? job->sample_rows[i] : last_site);
    return min32(y, end);
}

/* Q22. Unlike the kernels' heights, it does not wrap. */
static int64_t height_in(const receiver *on, int lane, int32_t first_row, int32_t y)
{
    const uint32_t first =
        (uint32_t)on->z_first[lane] + (uint32_t)first_row * (uint32_t)on->z_step[lane];
    return (int32_t)first + (int64_t)(y - first_row) * on->z_step[lane];
}

patch_boxes slat_box_samples(const surface_sites *sites, int first, int last)
{
    const glow_job *job = &sites->job;
    patch_boxes boxes = sites->boxes;
    if (job->on.level) {
        include_row(&boxes.lit, job->sample_sites[first]);
        include_row(&boxes.lit, job->sample_sites[last]);
        for (int i = AXIS_X; i <= AXIS_Y; i++) {
            const int32_t low = boxes.shaded.low[i], high = boxes.shaded.high[i];
            boxes.shaded.low[i] = clamp32(boxes.lit.low[i], low, high);
            boxes.shaded.high[i] = clamp32(boxes.lit.high[i], low, high);
        }
        return boxes;
    }
    const int32_t top = job->sample_rows[first], bottom = job->sample_rows[last];
    int64_t low = INT32_MAX, high = INT32_MIN;
    for (int lane = 0; lane < STRIP; lane++) {
        low = min64(low, height_in(&job->on, lane, top, bottom));
        high = max64(high, height_in(&job->on, lane, top, top));
    }
    if (low < INT32_MIN) high = INT32_MAX;
    boxes.lit.low[AXIS_Z] = boxes.shaded.low[AXIS_Z] = saturate32(low) >> 6;
    boxes.lit.high[AXIS_Z] = boxes.shaded.high[AXIS_Z] = (int32_t)high >> 6;
    return boxes;
}

void slat_aim_rows(surface_sites *sites, int first, int last)
{
    glow_job *job = &sites->job;
    const int32_t end = job->sample_rows[last];
    for (int32_t y = job->sample_rows[first]; job->on.level && y < end;) {
        const int32_t stop = min32((y | (BLOCK_ROWS - 1)) + 1, end);
        const plane_block *block = depths_of_rows(sites, y, stop);
        for (; y < stop; y++) job->row_sites[y % GLOW_ROWS] = site_in_block(sites, block, y);
    }
}
