/* What the columns of an octant show, a face at a time.
 *
 * Two rays that end on the same face are never a cell apart, so a ray between them enters no cell
 * that neither does, and ends there too. Only a panel is thin enough to hide between them, and not
 * if both miss it on the same side. So a face takes two casts, whatever its width.
 */
#include "cast.h"

enum { TEXTURE_COLUMN = CELL / 2 };

void slat_tiny_lay_texture(const octant *view, const cell_face *face, face_texture *laid)
{
    const slat_tiny_door *doors = view->world->level->doors;
    uint8_t texture = *face->cell;
    bool backwards;
    laid->start = (int16_t)(face->end - CELL);
    laid->width = CELL;
    if (texture < SLAT_TINY_DOOR) {
        const uint8_t from = face->cell[-towards(view, face)->stride];
        if (from >= SLAT_TINY_DOOR && doors[from - SLAT_TINY_DOOR].jamb)
            texture = doors[from - SLAT_TINY_DOOR].jamb;
        backwards = face->is_ahead == (view->mirror & 1);
    } else {
        const uint8_t open = view->world->open[texture - SLAT_TINY_DOOR];
        texture = doors[texture - SLAT_TINY_DOOR].texture;
        backwards = (face->is_ahead ? view->across.name : view->along.name) >= WEST;
        laid->width -= open;
        if (!backwards) laid->start = (int16_t)(laid->start + open);
    }
    const uint16_t column = (uint16_t)((texture - 1U) * CELL + (backwards ? laid->width : 0U));
    laid->texels = view->texels + multiply(column, TEXTURE_COLUMN);
    laid->flip = backwards ? -TEXTURE_COLUMN : 0;
}

#ifndef SLAT_TINY_M68000

/* Gives texels to up to `count` columns, for as long as their rays point at the face, and returns
 * how many. The first is known to hit it, wherever the cotangent's rounding puts it. */
static uint16_t texture_columns(const octant *view, const cell_face *face, tiny_column *columns,
                                uint16_t count)
{
    face_texture laid;
    slat_tiny_lay_texture(view, face, &laid);
    for (uint16_t i = 0; i < count; i++) {
        const uint16_t slope = slope_of(view, &columns[i]);
        const uint16_t reach =
            face->is_ahead
                ? (uint16_t)(multiply((uint16_t)face->distance, slat_tiny_tangents[slope]) >> 16)
                : run_at(slat_tiny_cotangents[slope], face->distance) >> RUN_SHIFT;
        int16_t u = (int16_t)((int16_t)reach - laid.start);
        if ((uint16_t)u >= laid.width) {
            if (i) return i;
            u = (int16_t)(u < 0 ? 0 : laid.width - 1);
            count = 1;
        }
        columns[i].texels = laid.texels + (u * TEXTURE_COLUMN ^ laid.flip);
    }
    return count;
}

static bool shows_face(const octant *view, const tiny_column *column, const cell_face *face)
{
    cell_face hit;
    return slat_tiny_cast_ray(view, column, &hit) && hit.cell == face->cell &&
           hit.is_ahead == face->is_ahead && hit.passed == face->passed;
}

/* How many of the `most` columns that point at a face come before anything that hides it. The
 * first does, and most often the last. */
static uint16_t unhidden(const octant *view, const cell_face *face, const tiny_column *columns,
                         uint16_t most)
{
    uint16_t least = 1;
    for (uint16_t tried = most; least < most; tried = (uint16_t)(least + most + 1) / 2)
        if (shows_face(view, &columns[tried - 1], face))
            least = tried;
        else
            most = tried - 1;
    return least;
}

/* depth = distance * focal_y / ray, and a texel is one position high, so a row passes
 * depth / focal_y = distance / ray texels. The ray has FOCAL_BITS and the step TEXEL_BITS, 16 in
 * all, so the quotient fits just when distance < ray. */
static void project_columns(octant *view, const cell_face *face, tiny_column *columns,
                            uint16_t first, uint16_t end)
{
    const heading *way = towards(view, face);
    const uint32_t distance = (uint32_t)face->distance << 16 >> view->coarse;
    const int16_t cell = (int16_t)(face->cell - view->cells);
    uint32_t ray = way->ray + way->ray_step * first;
    uint16_t pairs = view->pairs;
    for (tiny_column *column = &columns[first]; column < &columns[end]; column++) {
        uint16_t step = distance ? STEP_TOO_FAR : 0;
        if ((int16_t)(distance >> 16) < (int16_t)(ray >> 16))
            step = divide(distance, (uint16_t)(ray >> 16));
        pairs = pairs_covered(view->bounds, step, pairs);
        column->step = step;
        column->pairs = pairs;
        column->cell = cell;
        ray += way->ray_step;
    }
    view->pairs = pairs;
}

void slat_tiny_show_faces(octant *view, tiny_column *columns, uint16_t count)
{
    for (uint16_t done = 0; done < count;) {
        tiny_column *next = &columns[done];
        cell_face face;
        if (!slat_tiny_cast_ray(view, next, &face)) {
            show_nothing(next);
            done++;
            continue;
        }
        const uint16_t most = face.passed == PAST_DOORS ? 1 : count - done;
        const uint16_t shown =
            unhidden(view, &face, next, texture_columns(view, &face, next, most));
        project_columns(view, &face, columns, done, done + shown);
        done += shown;
    }
}

#endif
