#include "fixture.h"

#include <stdio.h>
#include <string.h>

TEST(each_character_has_its_meaning)
{
    const slat_level *level = clean_grid("#1234\n#S. #\n#D#P#\n#0.D#\n#####\n");
    assert_int_equal(level->world.width, 5);
    assert_int_equal(level->world.height, 5);
    assert_int_equal(level->start.x, SLAT_FIXED(1.5));
    assert_int_equal(level->start.y, SLAT_FIXED(1.5));
    assert_int_equal(level->angle, SLAT_DEGREES(90));
    assert_ptr_equal(tile_in(level, 0, 0), tile_in(level, 1, 0));
    assert_ptr_not_equal(tile_in(level, 1, 0)->wall, tile_in(level, 2, 0)->wall);
    for (int32_t x = 1; x < 4; x++) assert_ptr_equal(tile_in(level, x, 1), tile_in(level, 1, 3));
    assert_int_equal(tile_in(level, 1, 3)->kind, SLAT_TILE_FLOOR);
    assert_int_equal(tile_in(level, 3, 2)->kind, SLAT_TILE_PUSHWALL);
    assert_int_equal(level->world.door_count, 2);
    assert_int_equal(level->world.pushwall_count, 1);
    assert_non_null(slat_door_at(&level->world, (slat_cell){3, 3}));
    assert_non_null(tile_in(level, 1, 2)->jamb);
}

TEST(with_no_start_it_is_the_first_floor_cell)
{
    const slat_level *level = clean_grid("###\n#D.\n#..");
    assert_int_equal(level->start.x, SLAT_FIXED(2.5));
    assert_int_equal(level->start.y, SLAT_FIXED(1.5));
    assert_int_equal(level->angle, 0);
}

TEST(a_door_is_set_between_its_walls)
{
    assert_true(tile_in(clean_grid("...\n#D#\n..."), 1, 1)->east_west);
    assert_true(tile_in(clean_grid(".#.\n#D#\n..."), 1, 1)->east_west);
    assert_true(tile_in(clean_grid("....\n#DD#\n...."), 1, 1)->east_west);
    assert_true(tile_in(clean_grid("#D#\n#D#\n#D#\n..."), 1, 1)->east_west);
    assert_false(tile_in(clean_grid(".#.\n.D.\n.#."), 1, 1)->east_west);
    assert_false(tile_in(clean_grid("...\n#D.\n..."), 1, 1)->east_west);
    assert_false(tile_in(clean_grid(".#.\n#D#\n.#."), 1, 1)->east_west);
}

TEST(an_open_border_shows_the_ceiling_and_the_floor)
{
    const slat_world *world = &clean_grid("..\n..")->world;
    assert_int_equal(world->sky->height, 2);
    assert_int_equal(world->sky->texels[0], world->ceiling->texels[0]);
    assert_int_equal(world->sky->texels[1], world->floor->texels[0]);
}

TEST(however_it_is_saved_it_is_the_same_level)
{
    static const char *const SAVINGS[] = {
        "1211\r\n1E01\r\n1D10\r\n",
        "1211\r1E01\r1D10",
        "\357\273\2771211\n1E01\n1D10",
        "\n\n1211\n\n1E01\n  \n1D10\n\n\n",
        "#2##\n#e.#\n#d#",
        "#2##  \n#E #\t\n#D#.",
        "  #2##\n  #E.#\n  #D#",
        "\t#2##\n\t#E.#\n\t#D#",
        "1,2,1,1\n1,E,0,1\n1,D,1,0",
        "1;2;1;1\n1;E;0;1\n1;D;1",
        "1\t2\t1\t1\n1\tE\t\t1\n1\tD\t1\t",
        "1,2,1,1\n1,E,,1\n1,D,1,",
        "1,2,1,1,\n1,E,,1,\n1,D,1,,",
        "1, 2, 1, 1,\n1, e, 0, 1,\n1, d, 1, 0",
        "1 2 1 1\n1 E 0 1\n1 D 1 0",
        " 10  11   1 01\n  1   E   0  1\n  1   D  19  0",
        "\"#\",\"2\",\"#\",\"#\"\n\"#\",\"E\",\"\",\"#\"\n#,D,#,.",
        "1.00e+00 2.00e+00 1.00e+00 1.90e+01\n1. E 0. 1.\n1 D 1E+00 0.0",
        "sep=;\n1;2;1;1\n1;E;0;1\n1;D;1;0",
        "1.0,2.0,1.0,1.0\n1.0,E,0.0,1.0\n1.0,D,1.0,0.0",
        ",,,,,\n,1,2,1,1,\n,1,E,0,1,\n,,,,,\n,1,D,1,0,\n,,,,,",
        "{1,2,1,1},\n{1,E,0,1},\n{1,D,1,0}",
        "#define W 4\n#define H 3 /* {rows} */\nint m[H][W]={{1,2,1,1},{1,E,0,1},{1,D,1,0}};",
        "int n = 3;\nint m[3][4]=\n{\n {1,2,1,1}, // top\n {1,E,\n  0,1},\n {1,D,1,0},\n};\n",
        "int map[] = { // 4x3\n 1,2,1,1,\n 1,E,0,1,\n 1,D,1,0,\n};",
        "/* a map */\n1,2,1,1, // top\n1,E,0,1,\n1,D,1,0",
        "world = [\n [1, 2, 1, 1],\n [1, 'E', 0, 1],\n [1, 'D', 1, 0]]",
        "const char *map[] = {\n \"#2##\",\n \"#E #\",\n \"#D#.\"\n};",
        "const char *map[] = {\"#2##\", \"#E #\", \"#D#.\"};",
        "// the grid: a <map >\nint grid[3][4] = {{1,2,1,1},{1,E,0,1},{1,D,1,0}};",
        "# define W 4\nvector<vector<int>> map{\n{1,2,1,1},{1,E,0,1},{1,D,1,0}};\n#undef W",
        "const grid: number[][] = [[1,2,1,1],[1,E,0,1],[1,D,1,0]];",
        "# my map\nm = [\n [1,2,1,1], # top [0]\n [1,'E',0,1],\n [1,'D',1,0]]",
        "int m[3][4] = {1,2,1,1,1,E,\n 0,1,1,D,1,0};",
        "int m[][4] = {1,2,1,1, 1,E,0,1, 1,D,1,0,\n};",
        "const char map[] =\n \"#2##\"\n \"#E.#\"\n \"#D#.\";",
        "[[1 2 1 1]\n [1 E 0 1]\n [1 D 1 0]]"};
    const uint64_t clean = digest_of(clean_grid("#2##\n#E.#\n#D#.\n"));
    for (size_t i = 0; i < COUNT_OF(SAVINGS); i++)
        if (digest_of(clean_grid(SAVINGS[i])) != clean) fail_msg("misread:\n%s", SAVINGS[i]);
    assert_true(digest_of(clean_grid("#3##\n#E.#\n#D#.\n")) != clean);
}

TEST(a_heading_is_skipped_with_a_warning)
{
    static const char *const SAVINGS[] = {
        "Level 1, the cellar\n\n#2##\n#E.#\n#D#.",
        "# my first level\nby me\n#2##\n#E.#\n#D#.",
        "\xD0\x9C\xD0\xB8\xD1\x80\n#2##\n#E.#\n#D#.",
        "My level,,,\n,,,\n1,2,1,1\n1,E,,1\n1,D,1,",
        "Cellar, v2;;;\nA;B;C;D\n1;2;1;1\n1;E;0;1\n1;D;1;0",
        "Column1\tColumn2\tColumn3\tColumn4\n1\t2\t1\t1\n1\tE\t0\t1\n1\tD\t1\t0",
        "4 3\n1 2 1 1\n1 E 0 1\n1 D 1 0",
        "3,4\n1,2,1,1\n1,E,0,1\n1,D,1,0",
        "4x3\n#2##\n#E.#\n#D#."};
    const uint64_t clean = digest_of(clean_grid("#2##\n#E.#\n#D#.\n"));
    for (size_t i = 0; i < COUNT_OF(SAVINGS); i++) {
        const slat_loaded *loaded = load_text("g.txt", SAVINGS[i]);
        assert_mentions(messages_of(loaded), "g.txt:1:1: this is taken as a heading");
        if (!loaded->level || digest_of(loaded->level) != clean)
            fail_msg("misread:\n%s", SAVINGS[i]);
    }
}

TEST(cells_are_not_taken_for_a_heading)
{
    assert_int_equal(clean_grid("123456789\n1E......1")->world.height, 2);
    assert_int_equal(clean_grid("1 1\n1E111\n1...1\n11111")->world.height, 4);
    assert_int_equal(clean_grid("11111\n1 1 1\n1 1 1\n11111")->world.width, 5);
    assert_int_equal(clean_grid("#  E #\n######")->world.height, 2);
    assert_int_equal(clean_grid("1,2,3,4,1\n1,E,0,0,1")->world.height, 2);
}

TEST(utf16_is_read_in_either_order)
{
    const uint64_t clean = digest_of(clean_grid("#E\n.#"));
    put_bytes("g.txt", "\xFF\xFE#\0E\0\r\0\n\0.\0#\0", 14);
    assert_int_equal(digest_of(load_file("g.txt", false)->level), clean);
    put_bytes("g.txt", "\xFE\xFF\0#\0E\0\n\0.\0#", 12);
    assert_int_equal(digest_of(load_file("g.txt", false)->level), clean);
    static const uint_least16_t WIDE[] = u"\uFEFFname: 😀城\ngrid: '#E'\n";
    put_bytes("l.yaml", WIDE, sizeof WIDE - sizeof *WIDE);
    assert_string_equal(load_file("l.yaml", false)->level->name, "😀城");
    static const char *const BROKEN[] = {"\xFF\xFE\x3D\xD8#\0", "\xFF\xFE#\0\x00\xDE",
                                         "\xFF\xFE#\0E\0"};
    for (size_t i = 0; i < 3; i++) {
        put_bytes("g.txt", BROKEN[i], i < 2 ? 6 : 5);
        assert_mentions(load_file("g.txt", false)->error, "cannot read this UTF-16");
    }
    put_bytes("g.txt", "#\0E\0", 4);
    assert_mentions(load_file("g.txt", false)->error, "not a text file");
}

/* Writes the cells, which are digits, in a style that `random` picks. */
static void save_somehow(rng *random, const char *cells, int width, int height, char *text)
{
    static const char *const SEPARATORS[] = {"", ",", ";", "\t", " ", ", ", "  "};
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r", "\n\n", " \n"};
    const char *separator = SEPARATORS[rng_next(random) % COUNT_OF(SEPARATORS)];
    const char *line_end = LINE_ENDS[rng_next(random) % COUNT_OF(LINE_ENDS)];
    const bool trailing = rng_next(random) % 2;
    const bool braces = *separator == ',' && rng_next(random) % 2;
    for (int y = 0; y < height; y++) {
        if (braces) *text++ = '{';
        for (int x = 0; x < width; x++)
            text += sprintf(text, "%c%s", *cells++, trailing || x + 1 < width ? separator : "");
        text += sprintf(text, "%s%s", braces ? "}," : "", line_end);
    }
}

TEST(random_grids_survive_random_savings)
{
    rng random = {5};
    for (int round = 0; round < 300; round++) {
        const int width = rng_between(&random, 2, 7);
        const int height = rng_between(&random, 2, 6);
        char cells[64];
        char text[512];
        for (size_t i = 0; i < sizeof cells; i++) cells[i] = "0012"[i ? rng_next(&random) % 4 : 0];
        save_somehow(&random, cells, width, height, text);
        const slat_level *level = clean_grid(text);
        if (level->world.width != width || level->world.height != height)
            fail_msg("misread:\n%s", text);
        for (int i = 0; i < width * height; i++)
            assert_int_equal(tile_in(level, i % width, i / width)->kind,
                             cells[i] == '0' ? SLAT_TILE_FLOOR : SLAT_TILE_WALL);
    }
}

TEST(empty_fields_are_floor_to_the_edge)
{
    const uint64_t clean = digest_of(clean_grid("....#\n.....\n"));
    assert_int_equal(digest_of(clean_grid(",,,,1\n,,,,\n")), clean);
    assert_int_equal(digest_of(clean_grid("\t\t\t\t1\n\t\t\t\t\n")), clean);
}

TEST(mistakes_are_refused_with_their_place)
{
    static const mistake MISTAKES[] = {
        {"", "g.txt", "empty"},
        {"###\n#q#", "g.txt:2:2:", "'q' is not a cell"},
        {"\n\nMy map", "g.txt:3:1:", "'M' is not a cell"},
        {"#ab#\n#E.#", "g.txt:1:2:", "'a' is not a cell"},
        {"1,a,b,1\n1,E,0,1", "g.txt:1:3:", "'a' is not a cell"},
        {"about 1,1,1\n1,E,1", "g.txt:1:1:", "'about 1' is not a cell"},
        {"top####\n#E.#", "g.txt:1:1:", "'t' is not a cell"},
        {"QQ##\n#E.#", "g.txt:1:1:", "'Q' is not a cell"},
        {"#\xE2\x96\x88#", "g.txt:1:2:", "'\xE2\x96\x88' is not a cell"},
        {"#\xE9#", "g.txt:1:2:", "UTF-8"},
        {"#\x1B[2J", "g.txt:1:2:", "'?' is not a cell"},
        {"WW#\n#.#", "g.txt:1:2:", "two starts"},
        {"1,1\n1,-2", "g.txt:2:3:", "'-2' is not a cell"},
        {"1,1\n1, 0.5", "g.txt:2:4:", "'0.5' is not a cell"},
        {"1,1\n1;1", "g.txt:2:1:", "commas"},
        {"1111\n1\t1\n1111", "g.txt:1:1:", "tabs"},
        {"11\n1,0", "g.txt:1:1:", "commas"},
        {"###\n\t.#", "g.txt:2:1:", "tab"},
        {"int m[2][2] = {{1,1},{1,", "g.txt:1:15:", "never closed"},
        {"int a[] = {{1,0}};\nint b[] = {{1,0}};", "g.txt:", "no map was found"},
        {"int m[] = {1,1,1,1,\n1,0,\n1,1,1};", "g.txt:2:1:", "each row on a line"},
        {"1,0 /* oh\n1,1", "g.txt:1:5:", "no end"},
        {"slat: 1\ngrid: |\n  #E#", "g.txt:", ".yaml"}};
    assert_refused("g.txt", MISTAKES, COUNT_OF(MISTAKES));
    assert_mentions(load_file("absent.txt", false)->error,
                    "absent.txt: cannot read it: No such file");
}

TEST(doubtful_readings_are_warned_of)
{
    static const mistake DOUBTS[] = {
        {"####\n#P.#\n####", "g.txt:2:2:", "no start"},
        {"##\n##", "g.txt:", "no floor"},
        {"1 1 1\n1 0\n1 1 1", "g.txt:2:1:", "space is read as floor"},
        {"# # #\n# E #\n# # #", "g.txt:1:2:", "every second column"},
        {" ###\n#E#\n###", "g.txt:1:1:", "only this row is indented"},
        {"###\n #E#\n ###", "g.txt:1:1:", "only this row is not indented"},
        {"1 1 1\n1 . 1\n1 1 1", "g.txt:2:1:", "space is read as floor"},
        {"1111\n1 0 0 1\n1 1 1 1", "g.txt:1:1:", "space is read as floor"},
        {"0,1,2,3\n1,1,1,1\n1,E,0,1", "g.txt:1:1:", "first row counts"},
        {"1 2 3 4\n1 1 1 1\n1 E 0 1", "g.txt:1:1:", "first row counts"},
        {"  01234567890\n0 #E#", "g.txt:1:1:", "first row counts"},
        {",0,1,2\n0,1,1,1\n1,1,E,1", "g.txt:1:1:", "first row counts"},
        {"1;1;1\n2;1;E\n3;1;0\n4;1;1", "g.txt:1:1:", "first column counts"},
        {"1,0,,1\n,,,\n1,1,1,1", "g.txt:2:1:", "empty row is left out"},
        {"1,E,,1\n,,,\n1,1,1,1", "g.txt:2:1:", "empty row is read as floor"},
        {"int m[4] = {1,0,0,1};", "g.txt:1:12:", "one row"}};
    assert_warned("g.txt", DOUBTS, COUNT_OF(DOUBTS), false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_character_has_its_meaning),
        cmocka_unit_test(with_no_start_it_is_the_first_floor_cell),
        cmocka_unit_test(a_door_is_set_between_its_walls),
        cmocka_unit_test(an_open_border_shows_the_ceiling_and_the_floor),
        cmocka_unit_test(however_it_is_saved_it_is_the_same_level),
        cmocka_unit_test(a_heading_is_skipped_with_a_warning),
        cmocka_unit_test(cells_are_not_taken_for_a_heading),
        cmocka_unit_test(utf16_is_read_in_either_order),
        cmocka_unit_test(random_grids_survive_random_savings),
        cmocka_unit_test(empty_fields_are_floor_to_the_edge),
        cmocka_unit_test(mistakes_are_refused_with_their_place),
        cmocka_unit_test(doubtful_readings_are_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
