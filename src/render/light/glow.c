/* Lights a patch. The box round some of its rows tells, for most lights, that they miss it, are
 * hidden from all of it, or reach all of it. The rest are tried again for each block of rows, and
 * only where a shadow's edge may cross that is each pixel tested. */
#include "render/light/receivers.h"
#include "render/light/shadows.h"

enum { WORD_BITS = 32, MAX_HINTS = 32 };

/* A bit for each lamp. */
typedef struct {
    uint32_t words_used;
    uint32_t bits[SLAT_MAX_LIGHTS / WORD_BITS];
} lamp_set;

#define EACH_LAMP(index, set)                                                                      \
    for (uint32_t word = 0, index; word < (set)->words_used; word++)                               \
        for (uint32_t bits = (set)->bits[word];                                                    \
             bits && ((index) = word * WORD_BITS + (uint32_t)lowest_bit(bits), true);              \
             bits &= bits - 1)

typedef struct {
    surface_sites sites;
    const lighting *all;
    lamp_set near;    /* The patch. */
    lamp_set crossed; /* Some shadow of theirs may cross the samples in hand. */
    /* For the first of those, a bit for each index of an occluder, modulo 32, that may cast it. */
    uint32_t hints[MAX_HINTS];
    bool has_sums;
    const block_painter *painter;
} patch_lighting;

static void add_to_set(lamp_set *set, uint32_t index)
{
    while (set->words_used <= index / WORD_BITS) set->bits[set->words_used++] = 0;
    set->bits[index / WORD_BITS] |= 1U << index % WORD_BITS;
}

static site_box box_in_units(const lamp *light, const site_box *box)
{
    site_box offsets;
    for (int i = 0; i < AXES; i++) {
        offsets.low[i] = offset_in_units(box->low[i] - light->at[i], light->shift);
        offsets.high[i] = offset_in_units(box->high[i] - light->at[i], light->shift);
    }
    return offsets;
}

/* By the first `axes` of the box. */
static bool reaches_box(const lamp *light, const site_box *box, int axes)
{
    uint32_t square = 0;
    for (int i = 0; i < axes; i++) {
        const int32_t nearest = clamp32(light->at[i], box->low[i], box->high[i]);
        const int32_t gap = offset_in_units(nearest - light->at[i], light->shift);
        square += (uint32_t)(gap * gap);
    }
    return square / 4 < light->reach;
}

/* What lies wholly above or below the way from a light to a plane cannot shade it. */
static bool is_beside_plane(const occluder *from, int32_t plane)
{
    const int side = from->axis == AXIS_X;
    return from->axis != AXIS_Z &&
           (from->high[side] <= min32(plane, 0) || from->low[side] >= max32(plane, 0));
}

/* Tries the occluders that `hint` names, and leaves there those whose shadows cross the box.
 * Returns how many they are, or -1 if a shadow covers it. */
static int shadows_on_box(const patch_lighting *work, const lamp *light, const site_box *box,
                          uint32_t *hint, shadow *shadows)
{
    const shadow_set *set = light->shadows;
    const site_box offsets = box_in_units(light, box);
    const bool level = work->sites.job.on.level;
    uint32_t tried = set->count < WORD_BITS ? *hint & ((1U << set->count) - 1) : *hint;
    int count = 0;
    for (*hint = 0; tried; tried &= tried - 1) {
        for (int i = lowest_bit(tried); i < set->count; i += WORD_BITS) {
            const occluder *from = &set->occluders[i];
            const int axis = from->axis;
            if (from->at < 0 ? offsets.low[axis] >= from->at + SHADOW_BIAS
                             : offsets.high[axis] <= from->at - SHADOW_BIAS)
                continue;
            if (level && is_beside_plane(from, offsets.low[AXIS_Z])) continue;
            shadows[count] = shadow_of(from, light->eye[axis]);
            const shadow_reach reach = shadow_on_box(&shadows[count], &offsets);
            if (reach == SHADOW_COVERS) return -1;
            if (reach == SHADOW_MISSES) continue;
            count++;
            *hint |= 1U << i % WORD_BITS;
        }
    }
    return count;
}

/* Sums the lights that reach all of the samples in hand, and lists those that reach some. */
static void sum_lamps(patch_lighting *work, shadow *shadows)
{
    glow_job *job = &work->sites.job;
    const shine_kernels *kernels = work->all->kernels;
    const patch_boxes boxes = slat_box_samples(&work->sites, 0, job->sample_count);
    uint32_t crossed = 0;
    bool located = false;
    work->has_sums = false;
    work->crossed.words_used = 0;
    EACH_LAMP (index, &work->near) {
        const lamp *light = &work->all->lamps[index];
        uint32_t hint = UINT32_MAX;
        if (!reaches_box(light, &boxes.lit, AXES)) continue;
        const int count = shadows_on_box(work, light, &boxes.shaded, &hint, shadows);
        if (count < 0) continue;
        if (!located) kernels->locate(job);
        located = true;
        if (!count) work->has_sums |= kernels->add(job, 0, job->sample_count, light);
        if (count) add_to_set(&work->crossed, index);
        if (count && crossed < MAX_HINTS) work->hints[crossed++] = hint;
    }
}

/* Returns whether it added to the sums. */
static bool add_crossed_lamps(patch_lighting *work, int first, int last, shadow *shadows)
{
    glow_job *job = &work->sites.job;
    const shine_kernels *kernels = work->all->kernels;
    const patch_boxes boxes = slat_box_samples(&work->sites, first, last);
    uint32_t crossed = 0;
    bool aimed = false, summed = false;
    EACH_LAMP (index, &work->crossed) {
        const lamp *light = &work->all->lamps[index];
        uint32_t hint = crossed < MAX_HINTS ? work->hints[crossed++] : UINT32_MAX;
        if (!reaches_box(light, &boxes.lit, AXES)) continue;
        const int count = shadows_on_box(work, light, &boxes.shaded, &hint, shadows);
        if (count == 0) summed |= kernels->add(job, first, last, light);
        if (count <= 0) continue;
        if (!aimed) slat_aim_rows(&work->sites, first, last);
        aimed = true;
        const site_box offsets = box_in_units(light, &boxes.shaded);
        job->shadows_upright = !job->on.level;
        for (int i = 0; i < count; i++)
            job->shadows_upright &= spans_height_of(&shadows[i], &offsets);
        kernels->add_shadowed(job, first, last, light, shadows, count);
    }
    return summed;
}

/* The block whose samples run from `first` to `last`. Returns whether it has any glow. Its
 * last sample is the next block's first, so what is added to that is taken back. */
static bool light_block(patch_lighting *work, int first, int last, shadow *shadows)
{
    glow_job *job = &work->sites.job;
    job->has_glow = false;
    if (work->crossed.words_used) {
        const glow_row shared = job->sums[last];
        if (add_crossed_lamps(work, first, last, shadows) || work->has_sums)
            work->all->kernels->spread(job, first, last);
        job->sums[last] = shared;
    } else if (work->has_sums) {
        work->all->kernels->spread(job, first, last);
    }
    return job->has_glow;
}

static bool light_rows(patch_lighting *work, const plane_patch *plane, const site_box *whole,
                       int32_t first, int32_t end)
{
    const band *target = work->sites.target;
    work->all = target->renderer->lights;
    work->near.words_used = 0;
    for (uint32_t i = 0; i < target->renderer->stats.lights_drawn; i++) {
        const lamp *light = &work->all->lamps[i];
        if (light->first < target->x + STRIP && light->end > target->x &&
            reaches_box(light, whole, 2))
            add_to_set(&work->near, i);
    }
    if (!work->near.words_used) return false;
    if (plane) slat_box_cover(&work->sites, &plane->rows, first, end);

    glow_job *job = &work->sites.job;
    const block_painter *painter = work->painter;
    shadow shadows[MAX_OCCLUDERS];
    while (first < end) {
        const int32_t stop = slat_choose_samples(&work->sites, first, end);
        sum_lamps(work, shadows);
        for (int sample = 0, last = 0; first < stop; sample = last) {
            const int32_t block_end = end_of_block(first, stop);
            while (job->sample_rows[last] < block_end) last++;
            job->glow = &painter->ring[first & -GLOW_ROWS & (painter->ring_rows - 1)];
            painter->paint(painter->user, first, block_end,
                           light_block(work, sample, last, shadows));
            first = block_end;
        }
    }
    return true;
}

bool slat_light_plane(band *target, const plane_patch *patch, int32_t first, int32_t end,
                      const block_painter *painter)
{
    patch_lighting work;
    work.painter = painter;
    const site_box whole = slat_lay_plane(&work.sites, target, patch->z, first, end);
    return light_rows(&work, patch, &whole, first, end);
}

bool slat_light_upright(band *target, const upright_patch *patch, int32_t first, int32_t end,
                        const block_painter *painter)
{
    patch_lighting work;
    work.painter = painter;
    return slat_stand_upright(&work.sites, target, patch) &&
           light_rows(&work, NULL, &work.sites.boxes.lit, first, end);
}
