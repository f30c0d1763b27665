/* Mixes, lights and blends rows of texels into the frame. See `layers`. */

/* (from * (256 - share) + to * share) >> 8 in all four channels. */
VECTOR words v_mix(words from, words to, words share)
{
    const halves more = (halves)(share | share << 16), less = (halves)v_splat(0x01000100) - more;
    const halves outer = (halves)(from & RED_AND_BLUE) * less + (halves)(to & RED_AND_BLUE) * more;
    const halves inner = ((halves)from >> 8) * less + ((halves)to >> 8) * more;
    return (words)(outer >> 8) | ((words)inner & ~RED_AND_BLUE);
}

VECTOR words v_layered_texels(const layers *from, size_t at, words mix, bool holes)
{
    words texels = v_load(from->texels + at);
    if (holes && from->alpha == ALPHA_CUTS)
        texels = v_if_below(texels, v_splat(0), texels | OPAQUE_ALPHA, v_splat(0));
    if (!from->smaller) return texels;
    const words smaller = v_load(from->smaller + at);
    if (holes) texels = v_if_below(texels >> 24, v_splat(1), smaller & ~OPAQUE_ALPHA, texels);
    return v_mix(texels, smaller, mix);
}

/* Two channels of texels, times their light and their glow. `clear` is what the fog leaves. */
VECTOR halves v_light(halves texels, halves light, halves fog, words glow, halves clear)
{
    const halves held = (halves)(v_add_saturated(glow, v_splat(0xF000F000)) >> 4 & RED_AND_BLUE);
    return (halves)v_add_saturated((words)(texels * light + fog),
                                   (words)(texels * (held * clear >> 8)));
}

/* A shade, and what its fog leaves of a glow. */
typedef struct {
    v_tint tint;
    halves clear;
} v_lighting;

VECTOR v_lighting v_lighting_of(words shade, slat_colour fog_colour)
{
    const words clear = 256 - (shade >> 16);
    return (v_lighting){v_tint_of(shade, fog_colour), (halves)(clear | clear << 16)};
}

VECTOR words v_lit(words texels, const v_lighting *by, const glow_block *glow, int row, int p)
{
    const v_tint *tint = &by->tint;
    const halves outer =
        v_light((halves)(texels & RED_AND_BLUE), tint->outer_light, tint->outer_fog,
                v_load(&glow->red_blue[row][p * LANES]), by->clear);
    const halves inner = v_light((halves)texels >> 8, tint->inner_light, tint->inner_fog,
                                 v_load(&glow->green[row][p * LANES]), by->clear);
    return (words)(outer >> 8) | ((words)inner & ~RED_AND_BLUE);
}

VECTOR void v_compose_rows(const layers *given, const v_stencil *stencil, slat_colour fog,
                           bool by_row, bool holes)
{
    const layers from = *given;
    const v_stencil where = *stencil;
    v_lighting lighting_of_lanes[PARTS];
    if (!by_row)
        EACH_PART (p) lighting_of_lanes[p] = v_lighting_of(v_load(&from.shade[p * LANES]), fog);
    for (int32_t y = from.first; y < from.end; y++) {
        const int row = y - from.first;
        words colours[PARTS];
        EACH_PART (p) {
            const v_lighting by =
                by_row ? v_lighting_of(v_splat(from.shade[row]), fog) : lighting_of_lanes[p];
            const words mix = !from.smaller ? v_splat(0)
                              : by_row      ? v_splat(from.mix[row])
                                            : v_load(&from.mix[p * LANES]);
            const words texels =
                v_layered_texels(&from, (size_t)(row * STRIP + p * LANES), mix, holes);
            colours[p] = from.glow
                             ? v_lit(texels, &by, from.glow, (int)((uint32_t)y % GLOW_ROWS), p)
                             : v_shade(texels, &by.tint);
            if (holes) {
                const slat_colour *out = where.out + (y - where.first) * where.stride;
                colours[p] =
                    v_mix(v_load(out + p * LANES), colours[p], (texels >> 24) + (texels >> 31));
            }
            colours[p] |= OPAQUE_ALPHA;
        }
        v_put_row(&where, y, colours, false);
    }
}

static TARGETED void v_compose(const band *target, const layers *from)
{
    v_stencil where;
    if (!v_stencil_of(&where, target, from->rows)) return;
    const slat_colour fog = target->renderer->view.fog.colour;
    if (from->by_row)
        v_compose_rows(from, &where, fog, true, false);
    else if (from->alpha == ALPHA_IGNORED)
        v_compose_rows(from, &where, fog, false, false);
    else
        v_compose_rows(from, &where, fog, false, true);
}
