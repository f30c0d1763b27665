/* Maps as other programs have them: among code, in other alphabets, and as cub3D scenes. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

#define ROOM "#####\n#..##\n#...#\n#####"
#define LISTS(open, close)                                                                         \
    open "1,1,1,1,1" close ",\n" open "1,0,0,1,1" close ",\n" open "1,0,0,0,1" close ",\n" open    \
         "1,1,1,1,1" close
#define STRINGS(before, after)                                                                     \
    before "#####" after before "#..##" after before "#...#" after before "#####" after

static void assert_read_as(const char *name, const char *text, const char *grid)
{
    const uint64_t right = digest_of(clean_grid(grid));
    const slat_loaded *loaded = load_text(name, text);
    if (!loaded->level || digest_of(loaded->level) != right)
        fail_msg("misread:\n%s\n%s", text, messages_of(loaded));
}

TEST(a_map_is_found_among_the_code_of_each_language)
{
    static const char *const PROGRAMS[] = {
        "#include <math.h>\nint dirs[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\nint world[4][5] = "
        "{" LISTS("{", "}") "};\nint main() { printf(\"it's {\"); draw(1, 2, 3); }",
        "int mapX = 5, mapY = 4;\nint map[] = {1,1,1,1,1,1,0,0,1,1,1,0,0,0,1,1,1,1,1,1};\nvoid f() "
        "{}",
        "wstring map;\n" STRINGS("map += L\"", "\";\n") "wchar_t shade = ' ';",
        "const char cells[] =\n" STRINGS(" \"", "\"\n") ";\nint main(void) { return 0; }",
        "class Game { string map = @\"\n" ROOM "\"; void Run() {} }",
        "class G { int[][] map = {" LISTS("new int[] {", "}") "}; }",
        "class M { constructor() { this.grid = [" LISTS("[", "]") "]; this.size = 5; } }",
        "const level = `\n" ROOM "`;\nrun(level, [1, 2]);",
        "_ = False\nmini_map = [[1,1,1,1,1],[1,_,_,1,1],[1,_,_,_,1],[1,1,1,1,1]] # it's\nf()",
        "MAP = (\n" STRINGS(" '", "'\n") ")\ndef cast(): pass",
        "MAP = \"\"\"\n    #####\n    #..##\n    #...#\n    #####\n\"\"\"\nprint(MAP)",
        "package main\nvar world = [][]int{\n" LISTS("{", "}") ",\n}\nfunc main() {}",
        "fn f<'a>(x: &'a u8) {}\nconst MAP: [[u8; 5]; 4] = [" LISTS("[", "]") "];\nfn main() {}",
        "const MAP: &str = \"#####\\\n    #..##\\\n    #...#\\\n    #####\";\nfn main() {}",
        "-- the map's rows\nmap = {\n width = 5,\n" LISTS("{", "}") ", name = 3}\nprint(#map)",
        "map = {--walls\n[0]= " LISTS("{[0]= ", "}") "--last\n}\nf()",
        "auto map = R\"MAP(\n" ROOM "\n)MAP\";\nf();",
        "m.AppendLine(\"#####\"); m.AppendLine(\"#..##\"); m.AppendLine(\"#...#\"); "
        "m.Append(\"#####\"); f();",
        "#define MAP_W 5\nchar map[] = \"######..##\"\n\"#...######\";\nint x;",
        "#define MAP_W 5\nint map[] = {1,1,1,1,1,1,0,0,1,1,\n1,0,0,0,1,1,1,1,1,1};\nint x;",
        "#define NO_WALL 0\nlet x = 0;\nconst x = 1; const O int = 0\nmap = "
        "[[x,x,x,x,x],[x,O,O,x,x],[0x1,NO_WALL,b'.',0x0,L'#'],[x,x,x,x,x]]\nf()",
        "X, O = 1, 0\nmap = [[X,X,X,X,X],[X,O,O,X,X],[X,O,O,O,X],[X,X,X,X,X]]\nf()",
        "level = ['#####', '#--##', '#---#', '#####']\nf()",
        "int mask = 0b11110000;\nint map[4][5] = {" LISTS("{", "}") "};",
        "export default {\ngrid: [" LISTS("[", "]") "]}",
        "map = [[\n" ROOM "\n]]\nprint(map)",
        "enum {EMPTY, WALL};\nint m[][5] = "
        "{{WALL,WALL,WALL,WALL,WALL},{WALL,EMPTY,EMPTY,WALL,WALL},"
        "{WALL,EMPTY,EMPTY,EMPTY,WALL},{WALL,WALL,WALL,WALL,WALL}};"};
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++) assert_read_as("g.txt", PROGRAMS[i], ROOM);
    assert_read_as("g.json", "{\"map\": [" LISTS("[", "]") "], \"name\": \"a\"}", ROOM);
    assert_read_as("g.json", "[[1, 0x0B], [1, 0]]", "12\n10");
    assert_read_as("g.txt", "const char cells[] = \"111\"\n \"1 1\"\n \"111\";", "###\n#.#\n###");
    assert_read_as("g.txt", "map = [1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1];\nf()",
                   "#...\n.#..\n..#.\n...#");
}

TEST(among_several_maps_the_plain_winner_is_named_or_all_are_listed)
{
    const char *const layers =
        "floors = [[1,0,1],[0,0,0],[1,0,0]]\nother = [[1,0,1],[0,0,0],[1,0,0]]\n"
        "map = [" LISTS("[", "]") "]\n";
    assert_read_as("g.py", layers, ROOM);
    assert_mentions(messages_of(load_text("g.py", layers)), "the one on line 3; --map N");
    const slat_loaded *loaded =
        load_text("g.py", "a = ['###','#.#','###']\nb = [" LISTS("[", "]") "]\n");
    assert_mentions(loaded->error, "choose one with --map N: 1 is 3x3 on line 1");
    assert_mentions(loaded->error, "2 is 5x4 on line 2");

    put_text("g.txt", "###\n#.#\n###\n\n" ROOM);
    assert_mentions(messages_of(load_file("g.txt", false)), "g.txt:5:1: the file holds 2 maps");
    for (int i = 0; i < 2; i++) {
        slat_load_options options = fixture_options();
        options.map = 2;
        loaded = slat_load(i ? "g.txt" : "g.py", &options);
        assert_int_equal(loaded->level->world.width, 5);
        slat_unload(loaded);
        options.map = 3;
        loaded = slat_load(i ? "g.txt" : "g.py", &options);
        assert_mentions(loaded->error, "there is no map 3");
        slat_unload(loaded);
    }
}

TEST(other_alphabets_are_read)
{
    static const char *const GRIDS[] = {
        "11111\n1__11\n1___1\n11111",
        "XXXXX\nX..XX\nX   X\nXXXXX",
        "WWWWW\nW..WW\nW...W\nWWWWW",
        "+---+\n|  -+\n|   |\n+---+",
        "```csv\n0,0,0,0,9.0\n0,-1.0,-1e+00,0,0\n0,-1,-1,-1,0\n0,0,0,0,0\n```",
        "XXXXX\nXOOXX\nXOOOX\nXXXXX",
        "*****\n*..**\n*...*\n*****",
        "0,0,0,0,0\n0,-1,-1,0,0\n0,-1,-1,-1,0\n0,0,0,0,0"};
    for (size_t i = 0; i < COUNT_OF(GRIDS); i++) assert_read_as("g.txt", GRIDS[i], ROOM);
    assert_int_equal(clean_grid("####\n#.W#\n####")->angle, SLAT_DEGREES(180));
}

TEST(a_title_of_cell_characters_is_not_a_row)
{
    static const char *const TITLES[] = {"1\n" ROOM, "NEW\n" ROOM, "# 1\n" ROOM};
    assert_read_as("g.txt", "5 4\n" ROOM "\n5 4\n" ROOM, ROOM);
    assert_read_as("g.txt", "#1\n" ROOM "\n#2\n" ROOM, ROOM);
    for (size_t i = 0; i < COUNT_OF(TITLES); i++) {
        assert_read_as("g.txt", TITLES[i], ROOM);
        assert_mentions(messages_of(load_text("g.txt", TITLES[i])), "g.txt:1:1:");
    }
}

TEST(a_refusal_names_the_cause)
{
    static const mistake MISTAKES[] = {
        {"{\"__header__\": {\"fileType\": \"LDtk Project JSON\"}}", "g.txt:", "an LDtk project"},
        {"pico-8 cartridge // http\nversion 41\n__lua__", "g.txt:", "a PICO-8 cart"},
        {"PWAD\1\1", "g.txt:", "a Doom WAD"},
        {"int main() {\n  return sum(1, 2);\n}", "g.txt:", "no map was found"},
        {"steps = [[0,1],[1,0]]\ncolours = [[255,0,0],[9,9,9]]", "g.txt:", "no map was found"},
        {"Dear friend,\nhere is my level; enjoy it", "g.txt:", "this is text"},
        {"MAP = [0b1111,\n0b1001,\n0b1111]", "g.txt:1:8:", "the bits of numbers"},
        {"m = [[1,1,1],[1,0,1],[1,1,1],[1] * 3]\nf()", "g.txt:1:", "not a row of plain cells"},
        {"map = [1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1,0]\nf(1, 2)", "g.txt:1:7:", "where a row ends"},
        {"m.append([1]*4)\nm.append([1,0,0,1])\nm.append([1,0,1,1])\nm.append([1,0,0,1])\nf()",
         "g.txt:1:10:", "written another way"},
        {"m = '####' +\n'#..#' +\n'#..#' +\n'#'.repeat(4)\nf()",
         "g.txt:4:1:", "written another way"},
        {"int m[][5] = {\n#if A\n" LISTS("{", "}") "\n#else\n" LISTS("{", "}") "\n#endif\n};",
         "g.txt:7:1:", "only a compiler"},
        {"map = [[A,A,A],[A,B,C],[A,A,A]]\nf()", "g.txt:1:", "is not a cell"},
        {"1,1,1,1,1\n1,0,0,-1,1\n1,1,1,1,1", "g.txt:2:7:", "Tiled's CSV"}};
    assert_refused("g.txt", MISTAKES, COUNT_OF(MISTAKES));
    assert_mentions(load_text("l.yaml", "grid:\n  - '######'\n  - 1E. #1\n  - '######'")->error,
                    "l.yaml:3:");
}

#define FACES "NO ./art/n.png\nSO art/s.png\nWE\t./art/w.png\nEA   ./art/e.png  \n"
#define COLOURS "F 220,100,0\nC 1 , 2,3\n"
#define SCENE FACES COLOURS "\n"

static const slat_loaded *load_scene(const char *text)
{
    put_picture("art/n.png", 1, 1, -1);
    put_picture("art/s.png", 2, 2, -1);
    put_picture("art/w.png", 3, 3, -1);
    put_picture("art/e.png", 4, 4, -1);
    return load_text("s.cub", text);
}

TEST(a_scene_is_the_level_that_it_describes)
{
    const slat_loaded *loaded = load_scene(COLOURS "\n" FACES "\n  111\n111W1\n10D01\n11111\n\n");
    assert_string_equal(messages_of(loaded), "");
    const uint64_t scene = digest_of(loaded->level);
    assert_int_equal(loaded->level->world.floor->texels[0], 0xFFDC6400);
    assert_int_equal(
        digest_of(clean_yaml(
            "floor: '#dc6400'\nceiling: '#010203'\nside_light: 1\ntiles:\n"
            "  1: {north: art/n.png, south: art/s.png, west: art/w.png, east: art/e.png}\n"
            "  '~': {floor: '#000', blocks: bodies}\n  D: {door: true}\n"
            "grid: |\n  ~~111\n  111W1\n  10D01\n  11111\n")),
        scene);
}

TEST(the_older_subject_has_sprites_and_may_space_its_cells)
{
    const slat_loaded *loaded =
        load_scene("R 640 480\nS art/s.png\n" SCENE "1 1 1 1\n1 N 2 1\n1 1 1 1");
    assert_string_equal(messages_of(loaded), "");
    assert_int_equal(loaded->level->world.width, 4);
    assert_int_equal(loaded->level->thing_count, 1);
    assert_int_equal(load_scene(SCENE "\t\t111\n\t\t1N1\n\t\t111")->level->world.width, 3);
}

TEST(a_scene_s_faults_are_named)
{
    load_scene(SCENE "1");
    static const mistake DOUBTS[] = {
        {SCENE "1111\n1N01\n11 1\n1111", "s.cub:9:3:", "open at cell (2,1)"},
        {SCENE "111\n1N0\n111", "s.cub:9:3:", "open at cell (2,1)"},
        {SCENE "11111\n1N701\n11111", "s.cub:9:3:", "'7' is not in the subject"},
        {"2 art/a.png\n" SCENE "111\n1N1\n111", "s.cub:1:1:", "is ignored"},
        {"SO_LOOP 1\n" SCENE "111\n1N1\n111", "s.cub:1:1:", "'SO_LOOP' is no element"},
        {FACES "C 1,2,3\n111\n1N1\n111", "s.cub:", "no F line"}};
    assert_warned("s.cub", DOUBTS, COUNT_OF(DOUBTS), false);
    static const mistake MISTAKES[] = {
        {SCENE, "s.cub:", "no map"},
        {FACES "F 256,0,0\nC 1,2,3\n111", "s.cub:5:1:", "from 0 to 255"},
        {FACES SCENE "111", "s.cub:5:1:", "line 1 gives this"},
        {SCENE "111\n1N1\n\n111", "s.cub:11:1:", "no empty line"},
        {SCENE "1111\n1NS1\n1111", "s.cub:9:3:", "two starts"}};
    assert_refused("s.cub", MISTAKES, COUNT_OF(MISTAKES));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_found_among_the_code_of_each_language),
        cmocka_unit_test(among_several_maps_the_plain_winner_is_named_or_all_are_listed),
        cmocka_unit_test(other_alphabets_are_read),
        cmocka_unit_test(a_title_of_cell_characters_is_not_a_row),
        cmocka_unit_test(a_refusal_names_the_cause),
        cmocka_unit_test(a_scene_is_the_level_that_it_describes),
        cmocka_unit_test(the_older_subject_has_sprites_and_may_space_its_cells),
        cmocka_unit_test(a_scene_s_faults_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
