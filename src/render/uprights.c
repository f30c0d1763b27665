/* Works out each lane's texel column, v and light, for faces and sprites. */
#include "cast/line.h"
#include "render/detail.h"
#include "render/strip.h"

#define FINE_ONE (1 << 24)
/* Q32. More than rounding can carry v past a texture's end. */
#define WRAP_GUARD (4U * TIE_BREAK)

/* Rounding must not let a wall's first row wrap to its last texel, or its last row to the first. */
static uint32_t keep_ends_inside(uint32_t v, uint32_t step, int32_t top, int32_t bottom)
{
    const uint32_t at_top = v + (uint32_t)top * step, at_bottom = v + (uint32_t)(bottom - 1) * step;
    if (at_top < 0 - WRAP_GUARD && at_bottom >= WRAP_GUARD) return v;
    if (at_top >= 0 - WRAP_GUARD) return v - at_top;
    return bottom - 1 > top ? v - at_bottom - 1 : v;
}

static uint32_t face_light(const strip *part, const span *edge, facing look)
{
    const uint32_t light =
        FULL_LIGHT -
        (look.over_roof ? part->world->roof_dim : tile_by_index(part->world, edge->from)->dim);
    return span_axis(edge) == AXIS_X ? light * (256U - part->world->side_dim) >> 8 : light;
}

/* Q24: how far past the low end of its edge a column's ray lands. */
static int64_t along_edge(const lens *view, const span *edge, uint64_t t, int32_t column)
{
    const int other = !span_axis(edge);
    const int64_t drift = (int64_t)(t * (uint64_t)(int64_t)ray_part(view, other, column)) >> 26;
    return drift + (int64_t)(vec_part(view->from, other) - edge->low) * 256;
}

/* The span of one of a group's lanes. */
static const span *span_of_lane(const span_group *group, int lane)
{
    const segment *its = group->from;
    while (its->end <= lane) its++;
    return &its->spans[group->rank];
}

static void mark_face(const strip *part, const span_group *group, facing look, upright_patch *patch,
                      int first, int end)
{
    const lens *view = part->view;
    const span *edge = group->edge;
    const bool behind_line = (span_sense(edge) < 0) != look.from_within;
    const uint32_t across = (uint32_t)(edge->at - behind_line) >> 16;
    const bool panel = edge->kind == SPAN_PANEL || edge->kind == SPAN_BARS;
    for (int lane = first; lane < end; lane++) {
        edge = span_of_lane(group, lane);
        const slat_fixed last = panel ? edge->low | (SLAT_ONE - 1) : edge->low + SLAT_ONE - 1;
        const int32_t column = part->target->x + lane;
        const uint64_t t = t_across(span_gap(view, edge), span_pace(view, edge, column));
        const int64_t position = edge->low + (along_edge(view, edge, t, column) >> 8);
        const uint32_t along = (uint32_t)clamp32(position, edge->low, last) >> 16;
        patch->depth[lane] = depth_at_t(view, t);
        patch->id[lane] = span_axis(edge) == AXIS_X ? cell_id((slat_face)edge->face, across, along)
                                                    : cell_id((slat_face)edge->face, along, across);
    }
}

/* One part of the rays from `column` on, times 2^30, or its negative. It rounds as ray_part does.
 */
static ramp ray_from(const lens *view, int axis, int32_t column, int32_t sense)
{
    const int64_t first = ramp_at(view->ray[axis], column), step = view->ray[axis].step;
    return sense > 0 ? (ramp){first, step} : (ramp){(1 << 30) - 1 - first, -step};
}

/* Each lane's texture coordinates, from t = gap / pace (Q50; see t_across):
 *
 *     u     = from - low + t * drift                     Q24; 1 - u if it runs backwards
 *     depth = t * forward
 *     v(y)  = -z = -eye + depth * (y + 1/2 - horizon) / Fy
 *           = -eye + t * drop_at_top + y * t * drop_per_row
 *
 * `drift` is the ray's part along the face, so t * drift is a distance in the map, and fits. The
 * drops are Q14, so their products with t are Q64, and v keeps the top 32 bits. These do overflow,
 * on purpose: all that is lost is whole cells, and the texture repeats in each. */
static ALWAYS_INLINE void map_face(const strip *part, const span_group *group, facing look,
                                   const picture art[2], upright_patch *restrict patch, int first,
                                   int end, bool foggy, bool layered)
{
    const lens *restrict view = part->view;
    const span edge = *group->edge;
    const picture own = art[0];
    const size_t column = column_bytes(own);
    const bool forward = edge.kind == SPAN_PANEL || edge.kind == SPAN_BARS ||
                         face_runs_forward((slat_face)edge.face) != look.from_within;
    const uint32_t gap = span_gap(view, &edge), light = face_light(part, &edge, look);
    const uint32_t v_at_eye = TIE_BREAK - ((uint32_t)view->eye << 16);
    const int other = !span_axis(&edge);
    const segment *next = group->from;
    while (next->end <= first) next++;
    int64_t u_at_eye = 0;
    ramp pace = ray_from(view, span_axis(&edge), part->target->x + first, span_sense(&edge));
    ramp drift = ray_from(view, other, part->target->x + first, forward ? 1 : -1);
    patch->shaded = patch->shaded || light != FULL_LIGHT || (foggy && view->fog_rate);

    for (int lane = first, stop = first; lane < end;
         lane++, pace.first += pace.step, drift.first += drift.step) {
        if (lane == stop) {
            const int64_t from_low =
                (int64_t)(vec_part(view->from, other) - next->spans[group->rank].low) * 256;
            u_at_eye = (forward ? from_low : FINE_ONE - from_low) + (TIE_BREAK >> 8);
            stop = next++->end;
        }
        const uint64_t t = t_across(gap, (int32_t)(pace.first >> 30));
        const int64_t along = (int64_t)(t * (uint64_t)(drift.first >> 30)) >> 26;
        const uint64_t u = (uint64_t)clamp64(u_at_eye + along, 0, FINE_ONE - 1);
        const uint32_t step = (uint32_t)((t * view->drop_per_row + HALF_TURN) >> 32);
        const uint32_t v = v_at_eye + (uint32_t)(t * view->drop_at_top >> 32);
        patch->bytes[lane] = own.bytes + (u * own.width >> 24) * column;
        patch->step[lane] = step;
        patch->v[lane] = keep_ends_inside(v, step, patch->rows.top[lane], patch->rows.bottom[lane]);
        patch->shade[lane] =
            foggy ? shade_of(light, fog_at(view, fine_depth_at_t(view, t))) : light;
        if (!layered) continue;
        patch->depth[lane] = depth_at_t(view, t);
        patch->id[lane] = cell_id((slat_face)edge.face, 0, 0);
        if (art[1].texels)
            patch->smaller[lane] = art[1].bytes + (u * art[1].width >> 24) * column_bytes(art[1]);
    }
}

/* Puts in `art` the pictures of a level of detail, and returns how they are drawn. Where smaller
 * copies have holes they blend, since what is thinner than a texel would come and go. */
static ALWAYS_INLINE upright_style choose_mipmaps(const slat_texture *texture, uint32_t index,
                                                  detail shown, alpha_use alpha, picture art[2])
{
    art[0] = mipmap_of(texture, index, shown.level);
    art[1] = shown.mix ? mipmap_of(texture, index, shown.level + 1) : (picture){0};
    return (upright_style){(uint16_t)art[0].height, (uint16_t)art[1].height,
                           (uint8_t)(alpha == ALPHA_CUTS && shown.level ? ALPHA_BLENDS : alpha),
                           art[0].palette || art[1].palette};
}

static inline void set_palettes(upright_patch *patch, const picture art[2], int first, int end)
{
    for (int lane = first; patch->style.paletted && lane < end; lane++) {
        patch->palettes[0][lane] = art[0].palette;
        patch->palettes[1][lane] = art[1].palette;
    }
}

static ALWAYS_INLINE upright_patch *add_face_at(strip *part, const span_group *group, facing look,
                                                const cover *rows, int first, int end,
                                                row_range covered, detail shown)
{
    const slat_texture *texture = drawable(look.texture);
    const uint32_t index = picture_index(texture, part->world->tick, 0, 0);
    picture art[2];
    const upright_style style = choose_mipmaps(texture, index, shown, (alpha_use)look.alpha, art);
    upright_patch *patch = slat_claim_upright(part, style, covered, first, end);
    part->covers->copy(&patch->rows, rows, (lane_range){first, end});
    set_palettes(patch, art, first, end);
    if (HAS_EFFECTS && (part->lit || shown.mix))
        map_face(part, group, look, art, patch, first, end, true, true);
    else if (part->view->fog_rate)
        map_face(part, group, look, art, patch, first, end, true, false);
    else
        map_face(part, group, look, art, patch, first, end, false, false);
    if (part->marked) mark_face(part, group, look, patch, first, end);
    return patch;
}

/* With depth = gap * forward / pace, a pixel covers depth / Fy cells down a face, and
 * depth^2 / (gap * F) along it. */
static int32_t detail_of_face(const lens *view, const span *edge, const slat_texture *texture,
                              int32_t pace)
{
    const int32_t slant = log2_of((uint32_t)view->forward) - log2_of((uint32_t)max32(pace, 1));
    const int32_t down = log2_of(texture->height) - view->log_row_focal;
    const int32_t along = log2_of(texture->width) - view->log_focal - SLANT_ALLOWED + slant;
    return log2_of(span_gap(view, edge)) + slant + max32(down, along);
}

/* A face is deepest at one of its ends. Returns false, having added nothing, if it needs none. */
static NEVER_INLINE bool add_face_by_mipmaps(strip *part, const span_group *group, facing look,
                                             const cover *rows, int first, int end)
{
    const lens *view = part->view;
    const span *edge = group->edge;
    const int32_t x = part->target->x;
    const int32_t least_pace =
        min32(span_pace(view, edge, x + first), span_pace(view, edge, x + end - 1));
    const int32_t most = detail_of_face(view, edge, look.texture, least_pace);
    if (!is_minified(most)) return false;
    const int levels = slat_mipmap_count(look.texture, most);
    detail shown[STRIP];
    for (int lane = first; lane < end; lane++)
        shown[lane] = detail_at(
            detail_of_face(view, edge, look.texture, span_pace(view, edge, x + lane)), levels);
    for (int stop = first; first < end; first = stop) {
        while (stop < end && same_layers(shown[first], shown[stop])) stop++;
        const row_range covered = rows_covered(part->target, rows, first, stop);
        if (!in_band(part->target, covered)) continue;
        upright_patch *patch =
            add_face_at(part, group, look, rows, first, stop, covered, shown[first]);
        for (int lane = first; lane < stop; lane++) patch->mix[lane] = shown[lane].mix;
    }
    return true;
}

void slat_add_face(strip *part, const span_group *group, facing look, const cover *rows,
                   lane_range lanes, row_range covered)
{
    if (!in_band(part->target, covered)) return;
    if (has_mipmaps(part->world) && drawable(look.texture)->smaller &&
        add_face_by_mipmaps(part, group, look, rows, lanes.first, lanes.end))
        return;
    add_face_at(part, group, look, rows, lanes.first, lanes.end, covered, (detail){0});
}

/* A pixel covers depth / F cells across a billboard, and depth / Fy down it. */
static detail detail_of_billboard(const lens *view, const slat_sprite *sprite, slat_fixed depth)
{
    const slat_texture *texture = sprite->texture;
    const int32_t across =
        log2_of(texture->width) - log2_of((uint32_t)size_or_one(sprite->width)) - view->log_focal;
    const int32_t down = log2_of(texture->height) - log2_of((uint32_t)size_or_one(sprite->height)) -
                         view->log_row_focal;
    const int32_t level = log2_of((uint32_t)depth) + max32(across, down) + 16 * OCTAVE;
    return detail_at(level, slat_mipmap_count(texture, level));
}

void slat_add_billboard(strip *part, const billboard *sprite, const cover *rows, int first, int end)
{
    const row_range covered = rows_covered(part->target, rows, first, end);
    if (!in_band(part->target, covered)) return;
    const slat_sprite *source = &part->target->renderer->sprites[sprite->index];
    const slat_texture *texture = drawable(source->texture);
    const bool shrinks = has_mipmaps(part->world) && texture->smaller;
    const detail shown =
        shrinks ? detail_of_billboard(part->view, source, sprite->depth) : (detail){0};
    picture art[2];
    const upright_style style =
        choose_mipmaps(texture, sprite->picture_index, shown, alpha_of(source->translucent), art);
    const picture own = art[0];
    const billboard_side across = sprite->across, down = sprite->down;
    const uint32_t shade = sprite->shade;
    upright_patch *patch = slat_claim_upright(part, style, covered, first, end);
    patch->shaded = patch->shaded || shade != FULL_LIGHT;
    part->covers->copy(&patch->rows, rows, (lane_range){first, end});
    set_palettes(patch, art, first, end);
    const uint32_t start =
        across.start + (uint32_t)(part->target->x + first - across.first) * across.step;
    uint32_t u = start;
    for (int lane = first; lane < end; lane++, u += across.step) {
        patch->bytes[lane] = own.bytes + texel_at(u, own.width) * column_bytes(own);
        patch->step[lane] = down.step;
        patch->v[lane] = down.start - (uint32_t)down.first * down.step;
        patch->shade[lane] = shade;
        patch->depth[lane] = sprite->depth;
        patch->id[lane] = 1U << 31 | sprite->index;
    }
    u = start;
    for (int lane = first; shown.mix && lane < end; lane++, u += across.step) {
        patch->smaller[lane] = art[1].bytes + texel_at(u, art[1].width) * column_bytes(art[1]);
        patch->mix[lane] = shown.mix;
    }
}
