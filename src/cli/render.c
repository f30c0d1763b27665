#include "cli/firmware.h"
#include "cli/level.h"
#include "cli/render_tiny.h"
#include "host/output.h"
#include "host/painter.h"
#include "host/still.h"

enum { USUAL_WIDTH = 960, USUAL_HEIGHT = 600 };

/* Neither file replaces an old one unless both are whole. */
static bool write_frame(const arguments *args, const slat_frame *frame, int32_t width,
                        int32_t height)
{
    const char *depth_path = option_text(args, "depth");
    output picture = {0};
    output depths = {0};
    bool written = output_open(&picture, option_text(args, "output")) &&
                   (!depth_path || output_open(&depths, depth_path)) &&
                   output_png(&picture, frame->pixels, width, height, frame->stride);
    if (written && depth_path) {
        output_pfm(&depths, frame->depths, width, height, frame->stride);
        written = output_commit(&depths);
    }
    written = written && output_commit(&picture);
    output_discard(&picture);
    output_discard(&depths);
    return written;
}

static bool draw(painter *artist, const slat_scene *scene, const slat_frame *frame)
{
    const slat_status status = painter_draw(artist, scene, frame);
    if (status != SLAT_OK) fail("%s", slat_status_text(status));
    return status == SLAT_OK;
}

static int render(const arguments *args, const slat_level *level)
{
    still shown;
    const bool opened = still_open(&shown, level, level_camera(level, args));
    slat_scene scene = shown.scene;
    if (option_text(args, "no-sprites")) scene.sprite_count = 0;
    const slat_renderer_desc desc = {.width = args->width ? args->width : USUAL_WIDTH,
                                     .height = args->height ? args->height : USUAL_HEIGHT,
                                     .max_sprites = scene.sprite_count,
                                     .max_spans = SLAT_MAX_SPANS,
                                     .cpu = args->cpu};
    painter artist = {0};
    slat_frame frame = {0};
    const bool done =
        opened && painter_open(&artist, &desc, args->threads) &&
        frame_open(&frame, desc.width, desc.height, option_text(args, "depth") != NULL) &&
        draw(&artist, &scene, &frame) && write_frame(args, &frame, desc.width, desc.height);
    frame_close(&frame);
    painter_close(&artist);
    still_close(&shown);
    return done ? STATUS_OK : STATUS_BAD_INPUT;
}

static int render_as_firmware(const arguments *args, const slat_level *level,
                              const firmware_options *options)
{
    firmware *made = firmware_open(level, options);
    const int status = made ? render(args, firmware_level(made)) : STATUS_BAD_INPUT;
    firmware_close(made);
    return status;
}

static int run(const arguments *args)
{
    const char *path = option_text(args, "output");
    const char *depth_path = option_text(args, "depth");
    if (!path) return misuse(args, "render needs a file to write: -o frame.png");
    if (depth_path && same_output(path, depth_path))
        return misuse(args, "-o and --depth name the same file");
    const bool tiny = option_text(args, "tiny") != NULL;
    if (tiny && depth_path) return misuse(args, "the tiny engine has no --depth");
    if (!tiny && option_text(args, "mono")) return misuse(args, "--mono needs --tiny");
    if (!tiny && option_text(args, "dither")) return misuse(args, "--dither needs --tiny");
    firmware_options art = {0};
    if (!read_art_options(args, &art)) return STATUS_BAD_USAGE;

    const slat_loaded *loaded = level_open(args);
    if (!loaded) return STATUS_BAD_INPUT;
    const bool safe = level_spares(loaded, path) && level_spares(loaded, depth_path) &&
                      may_replace(path, ".png", PNG_FIRST_BYTES) &&
                      may_replace(depth_path, ".pfm", "Pf");
    int status = safe ? STATUS_BAD_USAGE : STATUS_BAD_INPUT;
    if (safe && name_suits(args, path, ".png") && name_suits(args, depth_path, ".pfm"))
        status = art.paletted || art.texture_size
                     ? render_as_firmware(args, loaded->level, &art)
                     : (tiny ? render_tiny : render)(args, loaded->level);
    slat_unload(loaded);
    return status;
}

const command render_command = {
    .name = "render",
    .usage = "[LEVEL] -o FILE",
    .summary = "Draw one frame as a PNG",
    .about = "Draws the view from the level's start as a PNG, 960x600 unless --size says\n"
             "otherwise, with no weapon or HUD. It needs no display.\n",
    .options = (const option[]){{"output", "FILE", "the PNG to write; - is standard output", 'o'},
                                {"depth", "FILE", "also write each pixel's depth, as a PFM", 0},
                                {"no-sprites", NULL, "leave out the level's things", 0},
                                FIRMWARE_ART_OPTIONS,
                                {"tiny", NULL, "use the 16-bit engine: 96x96, in four greys", 0},
                                {"mono", NULL, "with --tiny, draw for a monochrome screen", 0},
                                {"dither", NULL, "the same, with a steadier, ordered dither", 0},
                                {0}},
    .takes = TAKES_ALL,
    .examples = "  slat render -o frame.png\n"
                "  slat render room.txt --at 2.5,3.5 --angle 90 --size 1920x1080 -o frame.png\n"
                "  slat render wolf3d --map 2 --open 1 -o frame.png --depth frame.pfm\n",
    .run = run};
