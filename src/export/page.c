/* One web page that holds the player and its levels. */
#include "export/campaign.h"
#include "export/export.h"
#include "export/favicon.h"
#include "export/markup.h"
#include "export/web_parts.h"
#include "export/zip.h"
#include "host/output.h"
#include "level/presentation.h"

#include <stdlib.h>
#include <zlib.h>

static bool put_compressed(FILE *file, const void *bytes, size_t size)
{
    uLongf length = compressBound((uLong)size);
    Bytef *compressed = malloc(length);
    const bool done = compressed && compress2(compressed, &length, bytes, (uLong)size, 7) == Z_OK;
    if (done)
        put_base64(file, compressed, length);
    else
        fail("out of memory");
    free(compressed);
    return done;
}

/* What follows "data:". Even an empty one keeps the browser from asking for a file. */
static bool put_icon(FILE *file, const slat_texture *icon)
{
    size_t size = 0;
    void *png = icon ? favicon_encode(icon, &size) : NULL;
    if (icon && !png) {
        fail("out of memory");
        return false;
    }
    fputs(png ? "image/png;base64," : ",", file);
    put_base64(file, png, size);
    free(png);
    return true;
}

typedef struct {
    const void *sources;
    size_t sources_size;
    const char *lesson;
} page_extras;

static bool put_page(FILE *file, const slat_level *first, const void *levels, size_t size,
                     page_extras extras)
{
    const char *rest = put_up_to(file, web_page, "@TITLE@");
    const char *title = game_name(first) ? game_name(first) : first->name;
    put_as_text(file, *title ? title : "Slat");
    rest = put_up_to(file, rest, "@ICON@");
    if (!put_icon(file, first->presentation.icon)) return false;
    rest = put_up_to(file, rest, "@LESSON@");
    put_as_text(file, extras.lesson);
    rest = put_up_to(file, rest, "@MODULE@");
    if (!put_compressed(file, web_module, web_module_size)) return false;
    rest = put_up_to(file, rest, "@LEVELS@");
    if (!put_compressed(file, levels, size)) return false;
    rest = put_up_to(file, rest, "@SOURCES@");
    put_base64(file, extras.sources, extras.sources_size);
    fputs(rest, file);
    return true;
}

static bool put_game(FILE *file, const slat_loaded *first, const char *destination,
                     page_extras extras)
{
    size_t size = 0;
    void *levels = campaign_pack_recorded(first, destination, &size);
    const bool done = levels && put_page(file, first->level, levels, size, extras);
    free(levels);
    return done;
}

bool export_page_to(FILE *file, const slat_loaded *first, const char *destination,
                    const void *sources, size_t sources_size)
{
    return put_game(file, first, destination, (page_extras){sources, sources_size, ""});
}

static bool write_page(const slat_loaded *first, const char *path, bool with_sources,
                       const char *lesson)
{
    if (web_module_size == 0) {
        fail("export to HTML is missing from this build, which had no compiler for WebAssembly.");
        print_line(
            stderr,
            "Install clang and lld (on Debian: apt install clang lld), then run make again.");
        return false;
    }
    size_t size = 0;
    void *sources = with_sources ? zip_of_game(first, path, false, &size) : NULL;
    output out = {0};
    const bool done = (sources || !with_sources) && output_open(&out, path) &&
                      put_game(out.file, first, path, (page_extras){sources, size, lesson}) &&
                      output_commit(&out);
    output_discard(&out);
    free(sources);
    return done;
}

bool export_page(const slat_loaded *first, const char *path, bool with_sources)
{
    return write_page(first, path, with_sources, "");
}

bool export_lesson(const slat_loaded *first, const char *path, const char *link)
{
    return write_page(first, path, false, link);
}
