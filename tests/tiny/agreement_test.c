/* The 16-bit engine against the full one, which shares no code with it. */
#include "fixture.h"
#include "slat/render.h"
#include "support/test.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { POSITION = SLAT_ONE / SLAT_TINY_CELL, MAX_CELLS = 64 * 64 };

static const slat_tiny_desc USUAL = {96, 96, SLAT_TINY_DEGREES(60), 256};

/* The same world for the full engine. A tile's number is the tiny cell's value. */
static slat_world full_world(const scene *made)
{
    static uint16_t cells[MAX_CELLS];
    static slat_tile tiles[256];
    static slat_door doors[SCENE_DOORS];
    slat_world world = {.width = made->level.width,
                        .height = made->level.height,
                        .cells = cells,
                        .tiles = tiles,
                        .tile_count = COUNT_OF(tiles),
                        .doors = doors};
    for (int i = 0; i < world.width * world.height; i++) cells[i] = made->cells[i];
    for (int i = 1; i <= WALL_TEXTURES; i++) tiles[i].kind = SLAT_TILE_WALL;
    for (int i = 0; i < SCENE_DOORS; i++)
        tiles[SLAT_TINY_DOOR + i] =
            (slat_tile){.kind = SLAT_TILE_DOOR, .east_west = made->doors[i].east_west};
    world.door_count = slat_world_list_doors(&world, doors, SCENE_DOORS);
    for (slat_door *door = doors; door < doors + world.door_count; door++) {
        const int index = cells[door->cell.y * world.width + door->cell.x] - SLAT_TINY_DOOR;
        door->open = made->world.open[index] * POSITION;
    }
    return world;
}

static slat_hit full_hit(const slat_world *world, slat_tiny_pose eye, slat_tiny_desc desc, int x)
{
    const slat_camera camera = {.at = {eye.x * POSITION, eye.y * POSITION},
                                .angle = (slat_angle)eye.angle << 16,
                                .fov = (slat_angle)desc.fov << 16};
    slat_ray ray;
    slat_hit hit;
    assert_int_equal(slat_camera_ray(&camera, desc.width, desc.height, x, &ray), SLAT_OK);
    assert_int_equal(slat_cast(world, &ray, NULL, &hit), SLAT_OK);
    return hit;
}

static double focal(slat_tiny_desc desc)
{
    return desc.width / 2.0 / tan(desc.fov * M_PI / 65536);
}

/* How many rows something one cell high covers at that depth. */
static double rows_at(slat_tiny_desc desc, double depth)
{
    return focal(desc) * desc.aspect / 256 / fmax(depth, 1e-9);
}

static slat_tiny_desc random_view(scene *made)
{
    return (slat_tiny_desc){
        .width = (uint16_t)(32 + scene_random(made, SLAT_TINY_MAX_WIDTH - 31)),
        .height = (uint16_t)(1 + scene_random(made, SLAT_TINY_MAX_HEIGHT)),
        .fov = (uint16_t)(SLAT_TINY_DEGREES(30) + scene_random(made, SLAT_TINY_DEGREES(90))),
        .aspect = (uint16_t)(200 + scene_random(made, 57))};
}

static void compare_columns(const char *title, const slat_tiny_desc *view, int slack)
{
    scene *made = seeded_scenes(7, SLAT_TINY_MAX_MAP_SIDE);
    long columns = 0, same = 0;
    for (int pose = 0; pose < 2000; pose++) {
        assert_int_equal(scene_next(made, 0), SLAT_TINY_OK);
        const slat_tiny_desc desc = view ? *view : random_view(made);
        const slat_world world = full_world(made);
        const shot *taken = shoot(&made->world, desc, false);
        for (int x = 0; x < desc.width; x++, columns++) {
            const slat_hit hit = full_hit(&world, made->world.eye, desc, x);
            if (taken->hits[x].cell != (hit.kind ? hit.cell.y * world.width + hit.cell.x : -1))
                continue;
            same++;
            const double rows = hit.kind ? rows_at(desc, hit.depth / 65536.0) : 0;
            const int top = (int)fmax(0, ceil((desc.height - rows) / 2 - 0.5));
            if (abs(taken->hits[x].top - top) > slack)
                fail_msg("pose %d, column %d: top %d, not %d", pose, x, taken->hits[x].top, top);
        }
    }
    printf("%s: the same cell in %.2f%% of %ld columns\n", title,
           100.0 * (double)same / (double)columns, columns);
    assert_true(same * 100 >= columns * 98);
}

TEST(it_hits_the_same_cells_with_edges_within_a_pixel)
{
    compare_columns("96x96", &USUAL, 1);
    compare_columns("400x240", &(slat_tiny_desc){400, 240, SLAT_TINY_DEGREES(60), 256}, 1);
    compare_columns("any view", NULL, 1);
}

/* The last bit of a sine then moves an edge by a row, on a wall that the eye all but touches. */
TEST(the_narrowest_view_of_the_largest_frame_is_within_two)
{
    compare_columns("400x240, narrow", &(slat_tiny_desc){400, 240, SLAT_TINY_DEGREES(30), 256}, 2);
}

static int wall_texture(const scene *made, const slat_hit *hit)
{
    const int index = hit->cell.y * made->level.width + hit->cell.x, own = made->cells[index];
    if (hit->kind == SLAT_HIT_DOOR) return made->doors[own - SLAT_TINY_DOOR].texture;
    const int towards[] = {1, made->level.width, -1, -made->level.width};
    const int from = made->cells[index + towards[hit->face]];
    const int jamb = from >= SLAT_TINY_DOOR ? made->doors[from - SLAT_TINY_DOOR].jamb : 0;
    return jamb ? jamb : own;
}

/* The texel of an upright square at that depth, or SLAT_TINY_CLEAR off its edges. */
static int square_grey(slat_tiny_desc desc, int texture, double u, double depth, int y)
{
    const double v = 0.5 + (y + 0.5 - desc.height / 2.0) / rows_at(desc, depth);
    if (u < 0 || u >= 1 || v < 0 || v >= 1) return SLAT_TINY_CLEAR;
    return texel(texture, (int)(u * SLAT_TINY_CELL), (int)(v * SLAT_TINY_CELL));
}

static void exact_column(const scene *made, slat_tiny_desc desc, const slat_hit *hit, int x,
                         int *greys)
{
    double depths[SLAT_TINY_MAX_HEIGHT];
    for (int y = 0; y < desc.height; y++) {
        depths[y] = hit->depth / 65536.0;
        greys[y] = hit->kind
                       ? square_grey(desc, wall_texture(made, hit), hit->u / 65536.0, depths[y], y)
                       : SLAT_TINY_CLEAR;
        if (greys[y] == SLAT_TINY_CLEAR)
            greys[y] = y < desc.height / 2 ? made->level.ceiling : made->level.floor;
    }
    const slat_tiny_pose eye = made->world.eye;
    const double east = cos(eye.angle * M_PI / 32768), south = sin(eye.angle * M_PI / 32768);
    for (int i = 0; i < made->level.sprite_count; i++) {
        const slat_tiny_sprite *sprite = &made->sprites[i];
        const double dx = (sprite->x - eye.x) / 64.0, dy = (sprite->y - eye.y) / 64.0;
        const double depth = dx * east + dy * south, right = dy * east - dx * south;
        const double u = 0.5 + (x + 0.5 - desc.width / 2.0) * depth / focal(desc) - right;
        for (int y = 0; y < desc.height && depth >= 0.125 && u >= 0 && u < 1; y++) {
            const int grey = square_grey(desc, sprite->texture, u, depth, y);
            if (grey == SLAT_TINY_CLEAR || depth >= depths[y]) continue;
            greys[y] = grey;
            depths[y] = depth;
        }
    }
}

TEST(its_pixels_are_those_of_an_exact_drawing)
{
    scene *made = seeded_scenes(11, 14);
    long pixels = 0, same = 0;
    for (int pose = 0; pose < 400; pose++) {
        assert_int_equal(scene_next(made, 12), SLAT_TINY_OK);
        const slat_tiny_desc desc = pose % 2 ? random_view(made) : USUAL;
        const slat_world world = full_world(made);
        const shot *taken = shoot(&made->world, desc, false);
        for (int x = 0; x < desc.width; x++, pixels += desc.height) {
            const slat_hit hit = full_hit(&world, made->world.eye, desc, x);
            int greys[SLAT_TINY_MAX_HEIGHT];
            exact_column(made, desc, &hit, x, greys);
            for (int y = 0; y < desc.height; y++) same += greys[y] == grey_at(taken, x, y);
        }
    }
    printf("the same grey in %.2f%% of %ld pixels\n", 100.0 * (double)same / (double)pixels,
           pixels);
    assert_true(same * 100 >= pixels * 99);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_hits_the_same_cells_with_edges_within_a_pixel),
        cmocka_unit_test(the_narrowest_view_of_the_largest_frame_is_within_two),
        cmocka_unit_test(its_pixels_are_those_of_an_exact_drawing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
