/* Pictures for the page to show and to paint on. Each is given as its shape, which is four numbers,
 * and then its rows as bytes of red, green, blue and alpha. */
#include "core.h"
#include "export/favicon.h"

#include <stdlib.h>

static void give_shape(uint32_t width, uint32_t height, uint32_t frames, uint32_t views)
{
    const uint32_t shape[] = {width, height, frames ? frames : 1, views ? views : 1};
    page_give(shape, sizeof shape);
}

typedef struct {
    uint32_t left, top, right, bottom; /* The last two are just past it. */
} bounds;

static bounds visible_part(const slat_texture *texture)
{
    bounds part = {texture->width, texture->height, 0, 0};
    for (uint32_t x = 0; x < texture->width; x++) {
        for (uint32_t y = 0; y < texture->height; y++) {
            if (!(texture->texels[x * texture->height + y] >> 24)) continue;
            if (x < part.left) part.left = x;
            if (y < part.top) part.top = y;
            if (y >= part.bottom) part.bottom = y + 1;
            part.right = x + 1;
        }
    }
    return part.right ? part : (bounds){0, 0, 1, 1};
}

/* Its first picture, without a clear margin, and made no larger than `side`. */
EXPORT("thumbnail") void core_thumbnail(const slat_texture *texture, uint32_t side)
{
    const bounds part = visible_part(texture);
    const uint32_t across = part.right - part.left, down = part.bottom - part.top;
    const uint32_t step = ((across > down ? across : down) + side - 1) / side;
    const uint32_t width = (across + step - 1) / step, height = (down + step - 1) / step;
    const slat_colour *corner = texture->texels + (size_t)part.left * texture->height + part.top;
    slat_colour *rows = malloc((size_t)width * height * sizeof *rows);
    for (size_t y = 0; rows && y < height; y++)
        for (size_t x = 0; x < width; x++)
            rows[y * width + x] = swap_red_and_blue(corner[(x * texture->height + y) * step]);
    give_shape(width, height, 1, 1);
    give_and_free(rows, (size_t)width * height * sizeof *rows);
}

/* The pictures that a sheet is cut into, one under another. */
EXPORT("cut") void core_cut(const char *path, uint16_t frames, uint16_t views, uint16_t columns)
{
    io_loader *reader = open_reader(path);
    const slat_texture *sheet = slat_io_sheet_of_columns(
        reader, path, (slat_texture){.frames = frames, .views = views}, columns, io_in_file(path));
    if (sheet) {
        const size_t width = sheet->width, height = sheet->height;
        const size_t pictures =
            (size_t)(sheet->frames ? sheet->frames : 1) * (sheet->views ? sheet->views : 1);
        slat_colour *rows = slat_io_scratch(reader, pictures * width * height, sizeof *rows);
        const slat_colour *texel = sheet->texels;
        for (size_t column = 0; rows && column < pictures * width; column++)
            for (size_t y = 0; y < height; y++)
                rows[(column / width * height + y) * width + column % width] =
                    swap_red_and_blue(*texel++);
        give_shape(sheet->width, sheet->height, sheet->frames, sheet->views);
        if (rows) page_give(rows, pictures * width * height * sizeof *rows);
    }
    close_reader(reader);
}

/* A canvas would apply the file's colour profile, and round the colours of faint pixels. */
EXPORT("decodePicture") void core_decode_picture(const char *path)
{
    io_loader *reader = open_reader(path);
    const io_image *image = slat_io_image(reader, path, io_in_file(path));
    const size_t count = image && image->pixels ? (size_t)image->width * image->height : 0;
    slat_colour *rows = count ? slat_io_scratch(reader, count, sizeof *rows) : NULL;
    if (rows) {
        for (size_t i = 0; i < count; i++) rows[i] = swap_red_and_blue(image->pixels[i]);
        give_shape(image->width, image->height, 1, 1);
        page_give(rows, count * sizeof *rows);
    }
    close_reader(reader);
}

EXPORT("encodePng") void core_encode_png(const void *rows, uint32_t width, uint32_t height)
{
    size_t size = 0;
    void *file = png_of_rows(rows, width, height, &size);
    give_and_free(file, size);
}
