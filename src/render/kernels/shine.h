/* What a light adds to a block of pixels. Plain C builds this too, with one lane to a register.
 * `level` is whether they are of a plane, whose z is the same in all, or else of an upright, whose
 * x and y are the same down each lane. */

VECTOR words v_clamp(words a, int32_t low, int32_t high)
{
    return v_max(v_min(a, v_splat((uint32_t)high)), v_splat((uint32_t)low));
}

VECTOR words v_shift_signed(words a, int shift)
{
    return (words)((signed_words)a >> (int)shift_count((uint32_t)shift));
}

VECTOR words v_along_row(const row_site *row, int axis, int p)
{
    return (uint32_t)row->first[axis] + v_shift_signed(v_iota(p) * (uint32_t)row->step[axis], 4);
}

VECTOR words v_height(const receiver *on, int32_t y, int p)
{
    return v_shift_signed(
        v_load(&on->z_first[p * LANES]) + v_load(&on->z_step[p * LANES]) * (uint32_t)y, 6);
}

static TARGETED void v_locate(glow_job *job)
{
    for (int sample = 0; sample <= job->sample_count; sample++) {
        for (int p = 0; p < PARTS; p++) {
            const row_site *row = &job->sample_sites[sample];
            v_store(&job->sums[sample].channels[0][p * LANES], v_splat(0));
            v_store(&job->sums[sample].channels[1][p * LANES], v_splat(0));
            v_store(&job->sites[sample][0][p * LANES],
                    job->on.level ? v_along_row(row, AXIS_X, p)
                                  : v_height(&job->on, job->sample_rows[sample], p));
            if (job->on.level)
                v_store(&job->sites[sample][1][p * LANES], v_along_row(row, AXIS_Y, p));
        }
    }
}

/* As offset_in_units. */
VECTOR words v_offset(const lamp *light, int axis, words site)
{
    return v_clamp(v_shift_signed(site - (uint32_t)light->at[axis], light->shift), -MAX_OFFSET,
                   MAX_OFFSET);
}

/* What a light has in common at all the samples of some lanes. */
typedef struct {
    words offset[AXES], square; /* Along the axes that do not change. */
    words colour[2];            /* As in a glow_row, but whole. */
} v_exposure;

/* A light comes in over the first eighth of a cell before a surface, so that it does not jump as
 * it walks round a corner. False if these lanes take none of it. */
VECTOR bool v_expose(const receiver *on, const lamp *light, int p, bool level, v_exposure *made)
{
    words share;
    if (level) {
        share = v_splat((uint32_t)clamp32((light->at[AXIS_Z] - on->z) * on->up >> 5, 0, 256));
        made->offset[AXIS_Z] =
            v_splat((uint32_t)offset_in_units(on->z - light->at[AXIS_Z], light->shift));
        made->square = made->offset[AXIS_Z] * made->offset[AXIS_Z];
    } else {
        words before = v_splat(0), sided = before;
        made->square = before;
        UNROLLED
        for (int i = AXIS_X; i <= AXIS_Y; i++) {
            const words normal = v_load(&on->normal[i][p * LANES]),
                        at = v_load(&on->at[i][p * LANES]);
            before += normal * ((uint32_t)light->at[i] - at);
            sided |= normal;
            made->offset[i] = v_offset(light, i, at);
            made->square += made->offset[i] * made->offset[i];
        }
        const words facing = v_clamp(v_shift_signed(before, 5) + ((~sided & 1) << 8), 0, 256);
        share = facing * v_load(&on->share[p * LANES]) >> 8;
    }
    const words fraction = v_min(share << 7, v_splat(INT16_MAX));
    made->colour[0] =
        v_times(fraction | fraction << 16, v_splat(light->colour[0] << 16 | light->colour[2]));
    made->colour[1] = v_times(fraction, v_splat(light->colour[1]));
    return v_any_negative(0 - share);
}

/* How much of a beam is left, of 256. With an angle a off its middle, and A at its edge,
 *
 *     t = 1 - (1 - cos a * |cos a|) / (1 - cos A * |cos A|),   which is about 1 - (a / A)^2
 *
 * Times d^2, the fraction's parts are d^2 - along * |along| and d^2 * spread, each at most 2^29
 * within the radius. Vectors have no division, so t's eight bits are found by long division. */
VECTOR words v_beam(const lamp *light, const words offset[AXES], words square)
{
    words along = v_splat(1 << 13);
    UNROLLED
    for (int i = 0; i < AXES; i++) along += offset[i] * (uint32_t)light->aim[i];
    along = v_shift_signed(along, 14);
    const words whole = (square >> 15) * light->spread + ((square & 0x7FFF) * light->spread >> 15);
    words left = v_max(whole - square + along * v_max(along, 0 - along), v_splat(0));
    left = v_min(left, whole);
    words t = v_splat(0);
    UNROLLED
    for (int bit = 0; bit < 8; bit++) {
        left += left;
        const words short_of = v_shift_signed(left - whole, 31);
        left -= whole & ~short_of;
        t += t + 1 + short_of;
    }
    const words edge = v_min(t + (t >> 1), v_splat(256));
    return edge * edge >> 8;
}

/* A sample, as in a glow_row. */
VECTOR void v_glow_of(const glow_job *job, const lamp *light, v_exposure lanes, int sample, int p,
                      bool level, words glow[2])
{
    UNROLLED
    for (int i = 0; i <= level; i++) {
        const int axis = level ? i : AXIS_Z;
        lanes.offset[axis] = v_offset(light, axis, v_load(&job->sites[sample][i][p * LANES]));
        lanes.square += lanes.offset[axis] * lanes.offset[axis];
    }
    const words within =
        v_max(light->reach - (lanes.square >> 2), v_splat(0)) >> shift_count(light->reach_shift);
    const words left = within + v_times(within, v_splat(light->per_reach));
    words falloff = v_times(left, left);
    if (level) falloff = v_times(falloff, v_splat(job->sample_sites[sample].clear));
    if (light->spread) falloff = falloff * v_beam(light, lanes.offset, lanes.square) >> 8;
    glow[0] = v_times(falloff | falloff << 16, lanes.colour[0]) << 4;
    glow[1] = v_times(falloff, lanes.colour[1]) << 4;
}

VECTOR void v_add_to(uint32_t *sum, words value, bool begun)
{
    v_store(sum, begun ? v_add_saturated(v_load(sum), value) : value);
}

VECTOR bool v_add_samples_of(glow_job *job, int first, int last, const lamp *given, bool level)
{
    const lamp light = *given;
    bool any = false;
    for (int p = 0; p < PARTS; p++) {
        v_exposure lanes;
        if (!v_expose(&job->on, &light, p, level, &lanes)) continue;
        any = true;
        for (int sample = first; sample <= last; sample++) {
            words glow[2];
            v_glow_of(job, &light, lanes, sample, p, level, glow);
            v_add_to(&job->sums[sample].channels[0][p * LANES], glow[0], true);
            v_add_to(&job->sums[sample].channels[1][p * LANES], glow[1], true);
        }
    }
    return any;
}

static TARGETED bool v_add_samples(glow_job *job, int first, int last, const lamp *light)
{
    return job->on.level ? v_add_samples_of(job, first, last, light, true)
                         : v_add_samples_of(job, first, last, light, false);
}

/* What each row adds on the way from one sample to the next. Both halves of a word stay in range
 * all the way, so one sum moves them both. */
VECTOR words v_slope(words from, words to, int32_t rows)
{
    const uint32_t shift = shift_count((uint32_t)lowest_bit((uint32_t)rows));
    return (to >> shift) - (from >> shift);
}

/* A sum that has saturated is still so large that a sixteenth of it is full. */
VECTOR void v_spread_over(glow_job *job, int first, int last, bool begun)
{
    const int32_t rows = job->sample_rows[first + 1] - job->sample_rows[first];
    glow_row *out = &job->glow[job->sample_rows[first] % GLOW_ROWS];
    for (int sample = first; sample < last; sample++, out += rows) {
        for (int i = 0; i < 2; i++) {
            words glow[PARTS], slope[PARTS];
            EACH_VECTOR (p) {
                const words next = v_load(&job->sums[sample + 1].channels[i][p * LANES]);
                glow[p] = v_load(&job->sums[sample].channels[i][p * LANES]) & 0xFFF0FFF0;
                slope[p] = v_slope(glow[p], next & 0xFFF0FFF0, rows);
            }
            for (int32_t row = 0; row < rows; row++) {
                EACH_VECTOR (p) {
                    v_add_to(&out[row].channels[i][p * LANES], glow[p], begun);
                    glow[p] += slope[p];
                }
            }
        }
    }
}

static TARGETED void v_spread(glow_job *job, int first, int last)
{
    if (job->has_glow)
        v_spread_over(job, first, last, true);
    else
        v_spread_over(job, first, last, false);
    job->has_glow = true;
}

/* Negative in the lanes of a row that no shadow falls on. Each product is under 2^30. */
VECTOR void v_unshadowed(const glow_job *job, const lamp *light, int32_t y, bool level,
                         const shadow *shadows, int count, words lit[PARTS])
{
    const receiver *on = &job->on;
    words offset[AXES][PARTS];
    EACH_VECTOR (p) {
        UNROLLED
        for (int i = AXIS_X; i <= AXIS_Y; i++)
            offset[i][p] = v_offset(light, i,
                                    level ? v_along_row(&job->row_sites[y % GLOW_ROWS], i, p)
                                          : v_load(&on->shaded[i][p * LANES]));
        offset[AXIS_Z][p] =
            v_offset(light, AXIS_Z, level ? v_splat((uint32_t)on->shaded_z) : v_height(on, y, p));
        lit[p] = v_splat(UINT32_MAX);
    }
    for (const shadow *next = shadows; next < shadows + count; next++) {
        const shadow one = *next;
        EACH_VECTOR (p) {
            const words a = (offset[one.axis][p] ^ (uint32_t)one.flip) - (uint32_t)one.flip;
            words outside = a - (uint32_t)one.beyond - 1;
            UNROLLED
            for (int i = 0; i < 2; i++) {
                const words side = offset[one.side[i]][p] * (uint32_t)one.gap;
                outside |= (side - a * (uint32_t)one.low[i]) | (a * (uint32_t)one.high[i] - side);
            }
            lit[p] &= outside;
        }
    }
}

VECTOR void v_add_shadowed_of(glow_job *job, int first, int last, const lamp *given,
                              const shadow *shadows, int count, bool level)
{
    const lamp light = *given;
    const bool begun = job->has_glow;
    const int32_t rows = job->sample_rows[first + 1] - job->sample_rows[first];
    v_exposure lanes[PARTS];
    bool any = false;
    for (int p = 0; p < PARTS; p++) any |= v_expose(&job->on, &light, p, level, &lanes[p]);
    if (!any) return;
    words glow[PARTS][2] = {0}, slope[PARTS][2], lit[PARTS] = {0};
    for (int sample = first; sample <= last; sample++) {
        for (int p = 0; p < PARTS; p++) {
            words next[2];
            v_glow_of(job, &light, lanes[p], sample, p, level, next);
            for (int i = 0; i < 2; i++) {
                slope[p][i] = v_slope(glow[p][i], next[i], rows);
                if (sample == first) glow[p][i] = next[i];
            }
        }
        const int32_t end = job->sample_rows[sample];
        for (int32_t y = sample > first ? end - rows : end; y < end; y++) {
            if (y == job->sample_rows[first] || !job->shadows_upright)
                v_unshadowed(job, &light, y, level, shadows, count, lit);
            glow_row *out = &job->glow[y % GLOW_ROWS];
            EACH_VECTOR (p) {
                UNROLLED
                for (int i = 0; i < 2; i++) {
                    v_add_to(&out->channels[i][p * LANES], glow[p][i] & v_shift_signed(lit[p], 31),
                             begun);
                    glow[p][i] += slope[p][i];
                }
            }
        }
    }
    job->has_glow = true;
}

static TARGETED void v_add_shadowed(glow_job *job, int first, int last, const lamp *light,
                                    const shadow *shadows, int count)
{
    if (job->on.level)
        v_add_shadowed_of(job, first, last, light, shadows, count, true);
    else
        v_add_shadowed_of(job, first, last, light, shadows, count, false);
}

const shine_kernels slat_shine = {v_locate, v_add_samples, v_spread, v_add_shadowed};
