/* What a light adds to a block of pixels. Plain C builds this too, with one lane to a register. */

VECTOR words v_clamp(words a, int32_t low, int32_t high)
{
    return v_max(v_min(a, v_splat((uint32_t)high)), v_splat((uint32_t)low));
}

static TARGETED void v_locate(glow_job *job, int32_t every)
{
    const receiver *on = &job->on;
    for (int32_t row = job->first; row <= job->end; row += every) {
        for (int p = 0; p < PARTS; p++) {
            const int lane = p * LANES;
            for (int i = AXIS_X; i <= AXIS_Y; i++) {
                const words along = v_iota(p) * (uint32_t)on->row_step[i][row];
                v_store(&job->sites[row][i][lane], v_load(&on->lane[i][lane]) +
                                                       (uint32_t)on->row[i][row] +
                                                       (words)((signed_words)along >> 4));
            }
            const words z = v_load(&on->lane[AXIS_Z][lane]) +
                            v_load(&on->z_step[lane]) * (uint32_t)(job->top + row);
            v_store(&job->sites[row][AXIS_Z][lane], (words)((signed_words)z >> 6));
        }
    }
}

/* As offset_in_units. */
VECTOR words v_offset(const glow_job *job, int32_t row, int axis, int p, words origin, int shift)
{
    const words offset = v_load(&job->sites[row][axis][p * LANES]) - origin;
    return v_clamp((words)((signed_words)offset >> shift), -MAX_OFFSET, MAX_OFFSET);
}

/* The light's colour as these lanes take it. It comes in over the first eighth of a cell before a
 * surface, so that it does not jump as a light walks round a corner. False if they take none. */
VECTOR bool v_facing(const glow_job *job, const lamp *light, int p, words colour[AXES])
{
    const receiver *on = &job->on;
    words before = v_splat(0), sided = before;
    UNROLLED
    for (int i = 0; i < AXES; i++) {
        const words normal = v_load(&on->normal[i][p * LANES]);
        before += normal * ((uint32_t)light->at[i] - v_load(&job->sites[job->first][i][p * LANES]));
        sided |= normal;
    }
    const words facing = v_clamp((words)((signed_words)before >> 5) + ((~sided & 1) << 8), 0, 256);
    const words share = facing * v_load(&on->share[p * LANES]) >> 8;
    UNROLLED
    for (int i = 0; i < AXES; i++) colour[i] = share * light->colour[i] >> 4;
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
    along = (words)((signed_words)along >> 14);
    const words whole = (square >> 15) * light->spread + ((square & 0x7FFF) * light->spread >> 15);
    words left = v_max(whole - square + along * v_max(along, 0 - along), v_splat(0));
    left = v_min(left, whole);
    words t = v_splat(0);
    UNROLLED
    for (int bit = 0; bit < 8; bit++) {
        left += left;
        const words short_of = (words)((signed_words)(left - whole) >> 31);
        left -= whole & ~short_of;
        t += t + 1 + short_of;
    }
    const words edge = v_min(t + (t >> 1), v_splat(256));
    return edge * edge >> 8;
}

/* A sample, as in a glow_block. Colours are Q4 and up to 2^14, and the falloff is Q14. */
VECTOR void v_glow_of(const glow_job *job, const lamp *light, const words colour[AXES], int32_t row,
                      int p, words glow[2])
{
    words offset[AXES], square = v_splat(0);
    UNROLLED
    for (int i = 0; i < AXES; i++) {
        offset[i] =
            v_offset(job, row, i, p, v_splat((uint32_t)light->at[i]), light->shadows->shift);
        square += offset[i] * offset[i];
    }
    const words within = v_max(light->reach - (square >> 2), v_splat(0));
    const words left = (within >> light->reach_shift) * light->per_reach >> 15;
    words falloff = left * left >> 14;
    if (light->spread) falloff = falloff * v_beam(light, offset, square) >> 8;
    words channels[AXES];
    UNROLLED
    for (int i = 0; i < AXES; i++) channels[i] = (falloff * colour[i] + (1 << 17)) >> 18 << 4;
    glow[0] = channels[0] << 16 | channels[2];
    glow[1] = channels[1];
}

VECTOR void v_add_to(uint32_t *sum, words value, bool begun)
{
    v_store(sum, begun ? v_add_saturated(v_load(sum), value) : value);
}

static TARGETED void v_add_samples(glow_job *job, const lamp *light)
{
    words colour[PARTS][AXES];
    bool any = false;
    for (int p = 0; p < PARTS; p++) any |= v_facing(job, light, p, colour[p]);
    if (!any) return;
    for (int32_t row = job->first; row <= job->end; row += 1 << job->spacing) {
        for (int p = 0; p < PARTS; p++) {
            words glow[2];
            v_glow_of(job, light, colour[p], row, p, glow);
            v_add_to(&job->sums[row][0][p * LANES], glow[0], job->has_sums);
            v_add_to(&job->sums[row][1][p * LANES], glow[1], job->has_sums);
        }
    }
    job->has_sums = true;
}

/* From one sample to the next in each row. Both halves of a word stay in range all the way, so one
 * sum moves them both. */
VECTOR words v_slope(words from, words to, int spacing)
{
    return (to >> spacing) - (from >> spacing);
}

/* All ones in the lanes of a row that no shadow falls on. Each product is under 2^30. */
VECTOR words v_unshadowed(const glow_job *job, const words origin[AXES], int shift, int32_t row,
                          int p, const shadow *shadows, int count)
{
    words offset[AXES], lit = v_splat(UINT32_MAX);
    UNROLLED
    for (int i = 0; i < AXES; i++) offset[i] = v_offset(job, row, i, p, origin[i], shift);
    for (const shadow *one = shadows; one < shadows + count; one++) {
        const words a = (offset[one->axis] ^ (uint32_t)one->flip) - (uint32_t)one->flip;
        words outside = a - (uint32_t)one->beyond - 1;
        UNROLLED
        for (int i = 0; i < 2; i++) {
            const words side = offset[one->side[i]] * (uint32_t)one->gap;
            outside |= (side - a * (uint32_t)one->low[i]) | (a * (uint32_t)one->high[i] - side);
        }
        lit &= outside;
    }
    return (words)((signed_words)lit >> 31);
}

static TARGETED void v_add_shadowed(glow_job *job, const lamp *light, const shadow *shadows,
                                    int count)
{
    words colour[PARTS][AXES];
    bool any = false;
    for (int p = 0; p < PARTS; p++) any |= v_facing(job, light, p, colour[p]);
    if (!any) return;
    const int32_t every = 1 << job->spacing, end = job->end;
    const int shift = light->shadows->shift;
    const bool begun = job->has_glow;
    for (int p = 0; p < PARTS; p++) {
        words origin[AXES], glow[2], next[2];
        UNROLLED
        for (int i = 0; i < AXES; i++)
            origin[i] = (uint32_t)light->at[i] - v_load(&job->on.nudge[i][p * LANES]);
        v_glow_of(job, light, colour[p], job->first, p, glow);
        for (int32_t row = job->first; row < end;) {
            v_glow_of(job, light, colour[p], row + every, p, next);
            const words slope[2] = {v_slope(glow[0], next[0], job->spacing),
                                    v_slope(glow[1], next[1], job->spacing)};
            for (const int32_t stop = row + every; row < stop; row++) {
                const words lit = v_unshadowed(job, origin, shift, row, p, shadows, count);
                v_add_to(&job->glow.red_blue[row][p * LANES], glow[0] & lit, begun);
                v_add_to(&job->glow.green[row][p * LANES], glow[1] & lit, begun);
                glow[0] += slope[0];
                glow[1] += slope[1];
            }
        }
    }
    job->has_glow = true;
}

/* A sum that has saturated is still so large that a sixteenth of it is full. */
static TARGETED void v_spread(glow_job *job)
{
    const int32_t every = 1 << job->spacing, end = job->end;
    const bool begun = job->has_glow;
    for (int half = 0; half < 2; half++) {
        uint32_t(*out)[STRIP] = half ? job->glow.green : job->glow.red_blue;
        for (int p = 0; p < PARTS; p++) {
            words glow = v_load(&job->sums[job->first][half][p * LANES]) & 0xFFF0FFF0;
            for (int32_t row = job->first; row < end;) {
                const words next = v_load(&job->sums[row + every][half][p * LANES]) & 0xFFF0FFF0;
                const words slope = v_slope(glow, next, job->spacing);
                for (const int32_t stop = row + every; row < stop; row++, glow += slope)
                    v_add_to(&out[row][p * LANES], glow, begun);
            }
        }
    }
}

const shine_kernels slat_shine = {v_locate, v_add_samples, v_add_shadowed, v_spread};
