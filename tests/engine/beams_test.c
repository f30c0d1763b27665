/* A beam that spreads over bare ground draws what beams that end at every corner do. */
#include "random_scene.h"
#include "seeds.h"
#include "shot.h"
#include "support/test.h"

#include <string.h>

/* Most floors become like the first, but for one member or none. */
static void spread_ground(random_scene *made)
{
    for (slat_tile *tile = &made->tiles[1]; tile->kind == SLAT_TILE_FLOOR; tile++) {
        const slat_tile own = *tile;
        *tile = made->tiles[0];
        switch (rng_between(&made->random, 0, 11)) {
        case 0: tile->jamb = made->world.floor; break;
        case 1: tile->floor = own.floor; break;
        case 2: tile->ceiling = own.ceiling; break;
        case 3: tile->floor_height = own.floor_height; break;
        case 4: tile->ceiling_rise = own.ceiling_rise; break;
        case 5: tile->dim = own.dim; break;
        case 6: tile->sky = own.sky; break;
        default: tile->riser = own.riser; tile->lintel = own.lintel;
        }
    }
}

/* On a grid line or midway between two, so that rays go exactly through corners. */
static void square_up(random_scene *made)
{
    slat_camera *camera = &made->scene.camera;
    camera->at.x &= -SLAT_ONE / 2;
    camera->at.y &= -SLAT_ONE / 2;
    camera->angle &= 0 - SLAT_DEGREES(45);
    camera->fov = SLAT_DEGREES(90);
}

static void check_view(random_scene *made, unsigned seed)
{
    const int32_t width = rng_between(&made->random, 1, 200), height = 24;
    const shot spread = shot_take(&made->scene, width, height);
    /* No cell is bare where a pushed wall may stand. */
    const slat_world world = made->world;
    made->world.pushed_columns = made->world.pushed_rows = UINT32_MAX;
    const shot narrow = shot_take(&made->scene, width, height);
    made->world = world;

    const size_t pixels = (size_t)width * (size_t)height;
    if (memcmp(spread.pixels, narrow.pixels, pixels * sizeof *spread.pixels) != 0 ||
        memcmp(spread.depths, narrow.depths, pixels * sizeof *spread.depths) != 0 ||
        memcmp(spread.ids, narrow.ids, pixels * sizeof *spread.ids) != 0)
        fail_msg("seed %u: the frames differ", seed);
    shot_free(spread);
    shot_free(narrow);
}

TEST(wide_beams_draw_the_same)
{
    for (unsigned seed = first_seed(); seed < end_seed(120); seed++) {
        random_scene *made =
            random_scene_new(seed, seed % 2 ? EVERYTHING : EVERYTHING & ~WITH_PUSHWALLS);
        spread_ground(made);
        for (int view = 0; view < 12; view++) {
            random_scene_look(made);
            if (view % 2) square_up(made);
            check_view(made, seed);
        }
        random_scene_free(made);
    }
}

/* A long walk through scattered pillars narrows its beam more often than it has marks. */
TEST(a_full_trail_draws_the_same)
{
    enum { SIDE = 300 };
    static uint16_t cells[SIDE * SIDE];
    for (unsigned seed = first_seed(); seed < end_seed(6); seed++) {
        random_scene *made = random_scene_new(seed, WITH_FLOORS);
        const uint16_t wall = made->cells[0];
        /* A row of them runs beside the view, and each narrows it a little more. */
        for (int i = 0; i < SIDE * SIDE; i++)
            cells[i] = one_in(&made->random, 500) || (i / SIDE == SIDE / 2 + 2 && i % 2) ? wall : 0;
        made->world.cells = cells;
        made->world.width = made->world.height = SIDE;
        for (int view = 0; view < 8; view++) {
            made->scene.camera = (slat_camera){
                .at = slat_cell_centre((slat_cell){0, SIDE / 2}),
                .angle = (slat_angle)rng_between(&made->random, -(int32_t)SLAT_DEGREES(0.5), 0),
                .fov = SLAT_DEGREES(1) << view};
            check_view(made, seed);
        }
        random_scene_free(made);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(wide_beams_draw_the_same),
                                       cmocka_unit_test(a_full_trail_draws_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
