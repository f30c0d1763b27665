/* slat explain -o. */
#include "lesson.h"
#include "support/run.h"

#include <gif_lib.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 360, PIXELS = WIDTH * HEIGHT };
#define POSE                                                                                       \
    "--at", "1.5,2.25", "--angle", "10", "--fov", "90", "--size", "640x360", "--columns", "32"

static void read_png(const char *path, slat_colour pixels[PIXELS])
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_int_equal(image.width, WIDTH);
    assert_int_equal(image.height, HEIGHT);
    image.format = PNG_FORMAT_BGRA;
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
}

TEST(a_png_is_the_view_itself)
{
    static slat_colour written[PIXELS];
    const char *level = scratch_text("door.txt", DOORWAY);
    const run_result run =
        run_slat("explain", level, POSE, "--column", "20", "--step", "1", "--mistake", "marching",
                 "--zoom", "-1", "-o", scratch_path("step.PNG"));
    assert_int_equal(run.status, 0);
    read_png(scratch_path("step.PNG"), written);

    const slat_loaded *loaded = slat_load(level, NULL);
    const slat_scene scene = {
        .world = &loaded->level->world,
        .camera = {{SLAT_FIXED(1.5), SLAT_FIXED(2.25)}, SLAT_DEGREES(10), .fov = SLAT_DEGREES(90)}};
    lesson open = lesson_of(&scene, (explain_desc){WIDTH, HEIGHT, 32, 18, .no_controls = true});
    open.loaded = loaded;
    explain_do(open.view, EXPLAIN_MARCHING);
    explain_do(open.view, EXPLAIN_ZOOM_OUT);
    explain_go(open.view, (explain_place){true, 20, 1});
    lesson_draw(&open);
    assert_int_equal(memcmp(written, open.page.pixels, sizeof written), 0);
    lesson_close(&open);
}

/* Lays the frames over each other, and returns how many they are. */
static int play_gif(const char *path, GifColorType screen[PIXELS])
{
    GifFileType *film = DGifOpenFileName(path, NULL);
    assert_non_null(film);
    assert_int_equal(DGifSlurp(film), GIF_OK);
    const int count = film->ImageCount;
    for (int i = 0; i < count; i++) {
        GraphicsControlBlock control;
        assert_int_equal(DGifSavedExtensionToGCB(film, i, &control), GIF_OK);
        assert_true(control.DelayTime > 1);
        const GifImageDesc *box = &film->SavedImages[i].ImageDesc;
        const GifByteType *entry = film->SavedImages[i].RasterBits;
        for (int y = box->Top; y < box->Top + box->Height; y++)
            for (int x = box->Left; x < box->Left + box->Width; x++, entry++)
                if (*entry != control.TransparentColor)
                    screen[y * WIDTH + x] = film->SColorMap->Colors[*entry];
    }
    DGifCloseFile(film, NULL);
    return count;
}

TEST(a_gif_has_a_frame_for_each_column_and_step)
{
    static GifColorType last[PIXELS];
    const char *level = scratch_text("door.txt", DOORWAY);
    const char *path = scratch_path("walk.gif");
    assert_int_equal(run_slat("explain", level, POSE, "--column", "15", "-o", path).status, 0);
    assert_int_equal(play_gif(path, last), 3);
    assert_int_equal(
        run_slat("explain", level, POSE, "--column", "15", "--sweep", "-o", path).status, 0);
    assert_int_equal(play_gif(path, last), 32 + 3);
}

TEST(a_gif_of_rich_art_ends_close_to_the_png)
{
    static slat_colour exact[PIXELS];
    static GifColorType last[PIXELS];
    for (int i = 0; i < 2; i++)
        assert_int_equal(run_slat("explain", "--size", "640x360", "--column", "300", "-o",
                                  scratch_path(i ? "end.gif" : "end.png"))
                             .status,
                         0);
    play_gif(scratch_path("end.gif"), last);
    read_png(scratch_path("end.png"), exact);
    long error = 0;
    for (int i = 0; i < PIXELS; i++)
        error += abs(last[i].Red - (int)(exact[i] >> 16 & 255)) +
                 abs(last[i].Green - (int)(exact[i] >> 8 & 255)) +
                 abs(last[i].Blue - (int)(exact[i] & 255));
    assert_true(error < 3L * PIXELS * 2);
}

TEST(mistakes_are_named_and_lose_nothing)
{
    const char *old = scratch_text("old.gif", "kept");
    const struct {
        run_result run;
        int status;
        const char *cause;
    } cases[] = {
        {run_slat("explain", "--column", "1280", "-o", old), 2, "1279"},
        {run_slat("explain", "--columns", "8", "--column", "8", "-o", old), 2, "7"},
        {run_slat("explain", "--mistake", "fish", "-o", old), 2, "fisheye, angles or marching"},
        {run_slat("explain", "-o", scratch_path("view.jpg")), 2, ".png, .gif or .html"},
        {run_slat("explain", "--step", "1"), 2, "-o"},
        {run_slat("explain", scratch_path("absent.txt"), "-o", old), 1, "absent.txt"},
        {run_slat("explain", "--size", "64x36", "-o", scratch_path("absent/a.gif")), 1,
         "absent/a.gif"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(cases[i].run.status, cases[i].status);
        assert_mentions(cases[i].run.err, cases[i].cause);
    }
    assert_string_equal(file_bytes(old, NULL), "kept");
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_png_is_the_view_itself),
                                       cmocka_unit_test(a_gif_has_a_frame_for_each_column_and_step),
                                       cmocka_unit_test(a_gif_of_rich_art_ends_close_to_the_png),
                                       cmocka_unit_test(mistakes_are_named_and_lose_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
