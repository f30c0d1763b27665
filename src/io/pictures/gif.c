/* An animated GIF becomes a sheet, with each whole frame under the last. */
#include "io/pictures/pictures.h"

#include <gif_lib.h>
#include <string.h>

/* In hundredths of a second. Browsers give the usual delay to a frame that has under the least. */
enum { LEAST_DELAY = 2, USUAL_DELAY = 10, MAX_FRAMES = 4096 };

typedef struct {
    io_loader *loader;
    const io_file *file;
    size_t offset;
    GifFileType *gif;
    io_image *image;
    io_array frames;       /* Of slat_colour. */
    slat_colour *backdrop; /* What the next frame is drawn over. */
    GraphicsControlBlock control;
    uint64_t total_delay;
} gif_reader;

static const GraphicsControlBlock NO_CONTROL = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int supply(GifFileType *gif, GifByteType *bytes, int wanted)
{
    gif_reader *reader = gif->UserData;
    const size_t left = reader->file->size - reader->offset;
    const size_t count = (size_t)wanted < left ? (size_t)wanted : left;
    memcpy(bytes, reader->file->bytes + reader->offset, count);
    reader->offset += count;
    return (int)count;
}

static bool refuse(const gif_reader *reader, int code)
{
    const char *cause = code == D_GIF_ERR_READ_FAILED ? "it is cut short" : GifErrorString(code);
    return slat_io_refuse_damaged(reader->loader, reader->file, "GIF", cause ? cause : "unknown");
}

static bool read_extension(gif_reader *reader)
{
    int code = 0;
    GifByteType *block = NULL;
    if (!DGifGetExtension(reader->gif, &code, &block)) return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &reader->control);
    while (block)
        if (!DGifGetExtensionNext(reader->gif, &block)) return false;
    return true;
}

/* What lies outside the picture is dropped. */
static void draw_row(const gif_reader *reader, slat_colour *frame, const GifPixelType *row, int y)
{
    const GifImageDesc *part = &reader->gif->Image;
    const ColorMapObject *palette = part->ColorMap ? part->ColorMap : reader->gif->SColorMap;
    const int width = (int)reader->image->width, disposal = reader->control.DisposalMode;
    if (part->Top + y >= (int)reader->image->height) return;
    for (int x = 0; x < part->Width && part->Left + x < width; x++) {
        const size_t at = (size_t)(part->Top + y) * (size_t)width + (size_t)(part->Left + x);
        if (row[x] != reader->control.TransparentColor && palette && row[x] < palette->ColorCount) {
            const GifColorType *colour = &palette->Colors[row[x]];
            frame[at] =
                0xFF000000 | (uint32_t)(colour->Red << 16 | colour->Green << 8 | colour->Blue);
        }
        if (disposal != DISPOSE_PREVIOUS)
            reader->backdrop[at] = disposal == DISPOSE_BACKGROUND ? 0 : frame[at];
    }
}

static bool read_frame(gif_reader *reader)
{
    static const int FIRST_ROWS[] = {0, 4, 2, 1}, STEPS[] = {8, 8, 4, 2};
    io_image *image = reader->image;
    const GifImageDesc *part = &reader->gif->Image;
    const size_t count = (size_t)image->width * image->height;
    if (!DGifGetImageDesc(reader->gif)) return false;
    if (++image->frames > MAX_FRAMES || reader->frames.count + count > IO_MAX_IMAGE_PIXELS)
        return io_fail(reader->loader, io_in_file(image->path),
                       "the GIF is past the limit of %d frames, and %d pixels in all", MAX_FRAMES,
                       IO_MAX_IMAGE_PIXELS);
    slat_colour *frame = slat_io_push(reader->loader, &reader->frames, count, sizeof *frame);
    GifPixelType *row = slat_io_scratch(reader->loader, (size_t)part->Width, sizeof *row);
    if (!frame || !row || !part->Width || !part->Height) return false;
    memcpy(frame, reader->backdrop, count * sizeof *frame);
    for (int pass = 0; pass < (part->Interlace ? 4 : 1); pass++) {
        for (int y = FIRST_ROWS[pass]; y < part->Height; y += part->Interlace ? STEPS[pass] : 1) {
            if (!DGifGetLine(reader->gif, row, part->Width)) return false;
            draw_row(reader, frame, row, y);
        }
    }
    slat_io_release(reader->loader, row);
    const int delay = reader->control.DelayTime;
    reader->total_delay += (uint64_t)(delay < LEAST_DELAY ? USUAL_DELAY : delay);
    reader->control = NO_CONTROL;
    return true;
}

static bool read_frames(gif_reader *reader)
{
    io_image *image = reader->image;
    if (!slat_io_set_image_size(reader->loader, image, (uint32_t)reader->gif->SWidth,
                                (uint32_t)reader->gif->SHeight))
        return false;
    reader->backdrop =
        slat_io_scratch(reader->loader, (size_t)image->width * image->height, sizeof(slat_colour));
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    /* Some writers leave out the last record. */
    while (type != TERMINATE_RECORD_TYPE &&
           !(image->frames && reader->offset == reader->file->size))
        if (!reader->backdrop || !DGifGetRecordType(reader->gif, &type) ||
            (type == EXTENSION_RECORD_TYPE && !read_extension(reader)) ||
            (type == IMAGE_DESC_RECORD_TYPE && !read_frame(reader)))
            return refuse(reader, reader->gif->Error);
    if (!image->frames) return refuse(reader, D_GIF_ERR_NO_IMAG_DSCR);
    slat_io_release(reader->loader, reader->backdrop);
    const uint64_t mean = reader->total_delay * SLAT_TICKS_PER_SECOND / image->frames;
    image->frame_ticks = (uint16_t)((mean + 50) / 100);
    image->pixels = reader->frames.items;
    return true;
}

bool slat_io_decode_gif(io_loader *loader, const io_file *file, io_image *image)
{
    gif_reader reader = {.loader = loader, .file = file, .image = image, .control = NO_CONTROL};
    int code = 0;
    reader.gif = DGifOpen(&reader, supply, &code);
    if (!reader.gif) return refuse(&reader, code);
    const bool read = read_frames(&reader);
    DGifCloseFile(reader.gif, NULL);
    return read;
}
