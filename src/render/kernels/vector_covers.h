/* The kernels for covers. */

/* `then` in those lanes of a part. */
VECTOR words v_in_lanes(int p, lane_range lanes, words then, words otherwise)
{
    const words after_first = v_iota(p) - (uint32_t)lanes.first;
    return v_if_below(after_first ^ SIGN_BIT,
                      v_splat((uint32_t)(lanes.end - lanes.first) ^ SIGN_BIT), then, otherwise);
}

/* row_below in 32 bits: whole rows and their 24-bit fractions are stepped apart. A step is under
 * 2^43 (see project_height), so a start held to 2^30 rows stays as far outside any frame. */
VECTOR words v_rows_below(int p, ramp line)
{
    const int64_t start = line.first + (1 << 23) - 1;
    const uint32_t whole = (uint32_t)clamp32(start >> 24, -(1 << 30), 1 << 30);
    const words fractions =
        v_iota(p) * (uint32_t)(line.step & 0xFFFFFF) + (uint32_t)(start & 0xFFFFFF);
    return v_iota(p) * (uint32_t)(line.step >> 24) + whole + (fractions >> 24);
}

/* Rows fit in 16 bits, so one reduction finds the least top and the greatest bottom. */
VECTOR row_range v_range_between(const words top[PARTS], const words bottom[PARTS],
                                 lane_range lanes)
{
    words ends = v_splat(UINT32_MAX);
    EACH_PART (p) {
        const words own = v_if_below(top[p], bottom[p], top[p] | ~bottom[p] << 16, ends);
        ends = v_min_halves(ends, v_in_lanes(p, lanes, own, ends));
    }
    const uint32_t least = v_reduce_min_halves(ends);
    return (row_range){least == UINT32_MAX ? INT32_MAX : (int32_t)(least & 0xFFFF),
                       (int32_t)(~least >> 16)};
}

static TARGETED row_range v_range_of(const cover *rows, lane_range lanes)
{
    words top[PARTS], bottom[PARTS];
    EACH_PART (p) {
        top[p] = v_load(&rows->top[p * LANES]);
        bottom[p] = v_load(&rows->bottom[p * LANES]);
    }
    return v_range_between(top, bottom, lanes);
}

VECTOR row_range v_take(cover *open, ramp line, lane_range lanes, cover *taken, bool above)
{
    words top[PARTS], bottom[PARTS];
    EACH_PART (p) {
        top[p] = v_load(&open->top[p * LANES]);
        bottom[p] = v_load(&open->bottom[p * LANES]);
        const words cut = v_min(v_max(v_rows_below(p, line), top[p]), bottom[p]);
        v_store(above ? &open->top[p * LANES] : &open->bottom[p * LANES],
                v_in_lanes(p, lanes, cut, above ? top[p] : bottom[p]));
        *(above ? &bottom[p] : &top[p]) = cut;
        v_store(&taken->top[p * LANES], top[p]);
        v_store(&taken->bottom[p * LANES], bottom[p]);
    }
    return v_range_between(top, bottom, lanes);
}

static TARGETED row_range v_take_above(cover *open, ramp line, lane_range lanes, cover *taken)
{
    return v_take(open, line, lanes, taken, true);
}

static TARGETED row_range v_take_below(cover *open, ramp line, lane_range lanes, cover *taken)
{
    return v_take(open, line, lanes, taken, false);
}

static TARGETED void v_hide_above(cover *rows, ramp line, lane_range lanes)
{
    EACH_PART (p) {
        const words top = v_load(&rows->top[p * LANES]);
        const words cut = v_min(v_max(v_rows_below(p, line), top), v_splat(SLAT_MAX_FRAME_SIDE));
        v_store(&rows->top[p * LANES], v_in_lanes(p, lanes, cut, top));
    }
}

static TARGETED void v_hide_below(cover *rows, ramp line, lane_range lanes)
{
    EACH_PART (p) {
        const words bottom = v_load(&rows->bottom[p * LANES]);
        const words cut = v_min(v_max(v_rows_below(p, line), v_splat(0)), bottom);
        v_store(&rows->bottom[p * LANES], v_in_lanes(p, lanes, cut, bottom));
    }
}

static TARGETED void v_copy_lanes(cover *to, const cover *from, lane_range lanes)
{
    EACH_PART (p) {
        int32_t *top = &to->top[p * LANES], *bottom = &to->bottom[p * LANES];
        v_store(top, v_in_lanes(p, lanes, v_load(&from->top[p * LANES]), v_load(top)));
        v_store(bottom, v_in_lanes(p, lanes, v_load(&from->bottom[p * LANES]), v_load(bottom)));
    }
}
