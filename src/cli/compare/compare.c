#include "cli/compare/compare.h"

#include "cli/compare/advice.h"
#include "cli/compare/chart.h"
#include "host/output.h"

#include <string.h>

static bool report(const verdict *result, const distances *given)
{
    sentence advice[MAX_SENTENCES];
    const int count = advise(advice, result, given);
    for (int i = 0; i < count; i++) notify("%s", advice[i].chars);
    const bool matches = result->wrong_columns == 0;
    if (!matches) notify("%s", describe_worst(result, given).chars);
    return print_json(json_pack("{s:b,s:s?,s:o}", "matches", matches, "likely", likely_name(result),
                                "worst_column",
                                matches ? json_null() : json_integer(result->worst_column)));
}

static bool is_in_the_open(const slat_world *world, slat_vec at)
{
    const slat_tile *tile = slat_world_tile(world, (slat_cell){at.x >> 16, at.y >> 16});
    return tile && tile->kind != SLAT_TILE_WALL;
}

int compare_view(const arguments *args, const slat_loaded *loaded, const slat_camera *camera,
                 int32_t columns)
{
    static distances given;
    static verdict result;
    const char *path = option_text(args, "compare");
    const char *picture = option_text(args, "output");
    if (picture && (strcmp(picture, "-") == 0 || same_output(picture, path)))
        return misuse(args, "the picture needs a file of its own, as in -o compare.png");
    if (!name_suits(args, picture, ".png")) return STATUS_BAD_USAGE;
    if (!level_spares(loaded, picture) || !may_replace(picture, ".png", PNG_FIRST_BYTES))
        return STATUS_BAD_INPUT;

    const slat_world *world = &loaded->level->world;
    if (!is_in_the_open(world, camera->at))
        return fail("the camera is in a wall or outside the map; --at is in cells, east and south");
    if (!distances_read(&given, path)) return STATUS_BAD_INPUT;
    if (columns && given.count != columns)
        return fail("%s: it has %d distances, but the view is %d columns wide",
                    strcmp(path, "-") ? path : "standard input", given.count, columns);

    judge(&result, world, camera, &given);
    if (picture && !chart_write(picture, &result, &given)) return STATUS_BAD_INPUT;
    return report(&result, &given) ? STATUS_OK : STATUS_BAD_INPUT;
}
