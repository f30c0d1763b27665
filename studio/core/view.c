/* The level in 3D. Pixels go to the page as bytes of red, green, blue and alpha. */
#include "core.h"
#include "host/painter.h"
#include "host/still.h"

#include <stdlib.h>

enum { MOST_SPRITES_IN_VIEW = 4096, MARK = 0xF0B860 };

static struct {
    painter artist;
    slat_frame frame;
} view;

static bool fit_view(int32_t width, int32_t height)
{
    if (view.artist.renderer && view.artist.width == width && view.artist.height == height)
        return true;
    painter_close(&view.artist);
    free(view.frame.pixels);
    const size_t count = (size_t)width * (size_t)height;
    view.frame.pixels = malloc(count * (sizeof(slat_colour) + sizeof(slat_id)));
    if (!view.frame.pixels) return false;
    view.frame.ids = view.frame.pixels + count;
    const slat_renderer_desc desc = {.width = width,
                                     .height = height,
                                     .max_sprites = MOST_SPRITES_IN_VIEW,
                                     .max_spans = SLAT_MAX_SPANS};
    return painter_open(&view.artist, &desc, 1);
}

static slat_id without_face(slat_id id)
{
    return SLAT_ID_IS_CELL(id) ? id & ~(7U << 24) : id;
}

/* Tints what has that id, and draws round it. */
static void mark(slat_id chosen, size_t width, size_t count)
{
    const slat_id *ids = view.frame.ids;
    for (size_t i = width; i + width < count; i++) {
        if (without_face(ids[i]) != chosen) continue;
        const bool inside =
            without_face(ids[i - 1]) == chosen && without_face(ids[i + 1]) == chosen &&
            without_face(ids[i - width]) == chosen && without_face(ids[i + width]) == chosen;
        const slat_colour was = view.frame.pixels[i];
        const slat_colour tinted = was - (was >> 3 & 0x1F1F1F) + (MARK >> 3 & 0x1F1F1F);
        view.frame.pixels[i] = inside ? tinted : 0xFF000000 | MARK;
    }
}

/* Returns the pixels, which the ids of what they show follow; or NULL. `chosen` may be 0. */
EXPORT("draw")
const void *core_draw(const slat_loaded *loaded, int32_t width, int32_t height, slat_fixed x,
                      slat_fixed y, slat_angle angle, slat_fixed shear, slat_id chosen)
{
    const slat_level *level = loaded->level;
    const slat_camera camera = {
        .at = {x, y}, .angle = angle, .aspect = level->aspect, .shear = shear};
    still shown;
    if (!fit_view(width, height) || !still_open(&shown, level, camera)) return NULL;
    const slat_status status = painter_draw(&view.artist, &shown.scene, &view.frame);
    still_close(&shown);
    if (status != SLAT_OK) return NULL;
    const size_t count = (size_t)width * (size_t)height;
    if (chosen) mark(chosen, (size_t)width, count);
    for (size_t i = 0; i < count; i++)
        view.frame.pixels[i] = swap_red_and_blue(view.frame.pixels[i]) | 0xFF000000;
    return view.frame.pixels;
}
