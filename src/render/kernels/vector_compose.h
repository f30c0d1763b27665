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

/* The tint of each lane or, with `by_row`, the parts of that of each row. */
typedef struct {
    v_tint lanes[PARTS];
    uint32_t rows[4 * GLOW_ROWS];
} v_tints;

VECTOR void v_make_tints(v_tints *made, const uint32_t *shade, slat_colour fog, bool by_row)
{
    for (int i = 0; i < (by_row ? GLOW_ROWS : STRIP); i += LANES) {
        const v_tint tint = v_tint_of(v_load(&shade[i]), fog);
        if (by_row)
            v_store_tint(&made->rows[i], GLOW_ROWS, &tint);
        else
            made->lanes[i / LANES] = tint;
    }
    if (by_row) KEEP_IN_MEMORY(made->rows);
}

VECTOR void v_compose_rows(const layers *given, const v_stencil *stencil, slat_colour fog,
                           bool by_row, bool holes)
{
    const layers from = *given;
    const v_stencil where = *stencil;
    v_tints tints;
    v_make_tints(&tints, from.shade, fog, by_row);
    for (int32_t y = from.first; y < from.end; y++) {
        const uint32_t row = (uint32_t)y % GLOW_ROWS;
        words colours[PARTS];
        EACH_PART (p) {
            const v_tint tint = by_row ? v_splat_tint(&tints.rows[row], GLOW_ROWS) : tints.lanes[p];
            const words mix = !from.smaller ? v_splat(0)
                              : by_row      ? v_splat(from.mix[row])
                                            : v_load(&from.mix[p * LANES]);
            const words texels = v_layered_texels(
                &from, (size_t)(y - from.first) * STRIP + (size_t)p * LANES, mix, holes);
            colours[p] = from.glow ? v_lit(texels, &tint, &from.glow[y - from.first], p)
                                   : v_shade(texels, &tint);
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
