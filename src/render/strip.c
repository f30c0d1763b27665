/* Gathers a strip's patches, and hands them to the kernels. */
#include "render/strip.h"

static void draw_plane(strip *part, const plane_patch *patch)
{
    band *target = part->target;
    if (part->marked) slat_mark_plane(target, patch);
    if (!patch->art.texels) {
        slat_flush_uprights(part);
        slat_draw_sky(part, &patch->rows);
    } else if ((HAS_EFFECTS && part->lit) || has_mipmaps(part->world)) {
        slat_compose_plane(target, patch);
    } else {
        fill_plane_patch(target, patch);
    }
}

void slat_flush_planes(strip *part)
{
    for (uint32_t i = 0; i < part->plane_count; i++) draw_plane(part, &part->target->planes[i]);
    part->plane_count = 0;
}

plane_patch *slat_claim_plane(strip *part, const slat_texture *texture, slat_fixed z,
                              uint32_t light, int first, int end)
{
    plane_patch *patches = part->target->planes;
    if (texture) texture = drawable(texture);
    const uint32_t lanes = lane_bits(first, end);
    for (plane_patch *patch = patches; patch < patches + part->plane_count; patch++) {
        if (patch->z == z && !(patch->lanes & lanes) && patch->texture == texture &&
            patch->light == light) {
            patch->lanes |= lanes;
            return patch;
        }
    }
    /* The earliest are the nearest and largest, so they gain most from staying. */
    if (part->plane_count == part->target->plane_capacity)
        draw_plane(part, &patches[--part->plane_count]);
    plane_patch *patch = &patches[part->plane_count++];
    if (end - first < STRIP) patch->rows = (cover){{0}, {0}};
    patch->lanes = lanes;
    patch->texture = texture;
    patch->art = texture ? nth_picture(texture, picture_index(texture, part->world->tick, 0, 0))
                         : (picture){0};
    patch->raw = false;
    patch->z = z;
    patch->light = light;
    return patch;
}

void slat_flush_uprights(strip *part)
{
    band *target = part->target;
    for (uint32_t i = 0; i < part->upright_count; i++) {
        upright_patch *patch = &target->uprights[i];
        if (part->marked) slat_mark_upright(target, patch);
        if (HAS_EFFECTS && (part->lit || is_layered(patch->style)))
            slat_compose_upright(target, patch);
        else
            fill_upright_patch(target, patch);
    }
    part->upright_count = 0;
}

static bool same_style(upright_style one, upright_style other)
{
    return one.height == other.height && one.smaller_height == other.smaller_height &&
           one.alpha == other.alpha && one.paletted == other.paletted;
}

upright_patch *slat_claim_upright(strip *part, upright_style style, row_range rows, int first,
                                  int end)
{
    upright_patch *patches = part->target->uprights, *found = NULL;
    const uint32_t lanes = lane_bits(first, end);
    for (uint32_t i = part->upright_count; i-- > 0;) {
        if (patches[i].lanes & lanes) {
            if (style.alpha != ALPHA_IGNORED) break;
        } else if (same_style(patches[i].style, style) && rows.top <= patches[i].bottom &&
                   patches[i].top <= rows.bottom) {
            found = &patches[i];
        }
    }
    if (!found) {
        if (part->upright_count == part->target->upright_capacity) slat_flush_uprights(part);
        found = &patches[part->upright_count++];
        if (end - first < STRIP) found->rows = (cover){{0}, {0}};
        found->lanes = 0;
        found->style = style;
        found->top = rows.top;
        found->bottom = rows.bottom;
        found->shaded = found->raw = false;
    }
    found->lanes |= lanes;
    found->top = min32(found->top, rows.top);
    found->bottom = max32(found->bottom, rows.bottom);
    return found;
}
