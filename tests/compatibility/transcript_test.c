/* Runs 1.1/commands.txt, which says what the commands of 1.1 printed and drew. */
#include "support/run.h"
#include "support/test.h"

#include <jansson.h>
#include <png.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_WORDS = 24, STATUS_BAD_USAGE = 2, MOST_PIXELS = 192 * 120 };
/* Pixels are promised only to the stated accuracy, so a few on the edges of texels may change. */
enum { SHADE_SLACK = 3, PIXELS_PER_STRAY = 500 };

typedef struct {
    const char *command; /* For messages. */
    char input[1024];
    const char *unread; /* Of what it printed. */
} session;

static const char *expand(const char *word)
{
    return strncmp(word, "OUT/", 4) == 0 ? scratch_path(word + 4) : word;
}

static void add_input(session *s, const char *line)
{
    const char *path = strstr(line, "OUT/");
    const size_t used = strlen(s->input), plain = path ? (size_t)(path - line) : strlen(line);
    snprintf(s->input + used, sizeof s->input - used, "%.*s%s\n", (int)plain, line,
             path ? expand(path) : "");
}

static void run(session *s, const char *line, bool must_succeed)
{
    char text[256], *rest = NULL;
    const char *words[MOST_WORDS] = {SLAT_PROGRAM};
    snprintf(text, sizeof text, "%s", line);
    int count = 1;
    for (char *word = strtok_r(text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        assert_in_range(count, 1, MOST_WORDS - 2);
        words[count++] = expand(word);
    }
    const run_result result = run_program(s->input, words);
    if (must_succeed ? result.status != 0 : result.status >= STATUS_BAD_USAGE)
        fail_msg("slat %s: status %d\n%s", line, result.status, result.err);
    *s = (session){.command = line, .unread = result.out};
}

/* Keys may be added. */
static bool still_holds(json_t *was, json_t *is)
{
    if (!is) return false;
    if (json_is_string(was) && strcmp(json_string_value(was), "*") == 0) return true;
    if (json_typeof(was) != json_typeof(is)) return false;
    bool holds = json_array_size(was) == json_array_size(is);
    for (size_t i = 0; i < json_array_size(was); i++)
        holds &= still_holds(json_array_get(was, i), json_array_get(is, i));
    for (void *at = json_object_iter(was); at; at = json_object_iter_next(was, at))
        holds &=
            still_holds(json_object_iter_value(at), json_object_get(is, json_object_iter_key(at)));
    return json_is_object(was) || json_is_array(was) ? holds : json_equal(was, is);
}

static void check_json(session *s, const char *line)
{
    const size_t length = strcspn(s->unread, "\n");
    json_t *was = json_loads(line, JSON_DECODE_INT_AS_REAL, NULL);
    json_t *is = json_loadb(s->unread, length, JSON_DECODE_INT_AS_REAL, NULL);
    assert_non_null(was);
    const bool holds = still_holds(was, is);
    json_decref(was);
    json_decref(is);
    if (!holds) fail_msg("slat %s\nwas %s\nis  %.*s", s->command, line, (int)length, s->unread);
    s->unread += length + (s->unread[length] != '\0');
}

static size_t read_picture(const char *path, uint8_t pixels[MOST_PIXELS][3])
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    image.format = PNG_FORMAT_RGB;
    const size_t count = (size_t)image.width * image.height;
    assert_in_range(count, 1, MOST_PIXELS);
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
    return count;
}

static void check_picture(const session *s, const char *name)
{
    static uint8_t was[MOST_PIXELS][3], is[MOST_PIXELS][3];
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "looks/%s", name);
    const size_t count = read_picture(path, was);
    assert_int_equal(read_picture(scratch_path(name), is), count);
    size_t strays = 0;
    for (size_t i = 0; i < count; i++) {
        bool differs = false;
        for (int c = 0; c < 3; c++) differs |= abs(was[i][c] - is[i][c]) > SHADE_SLACK;
        strays += differs;
    }
    if (strays > count / PIXELS_PER_STRAY)
        fail_msg("slat %s: %zu of %zu pixels differ from %s", s->command, strays, count, path);
}

TEST(the_commands_of_1_1_give_what_they_gave)
{
    assert_int_equal(chdir("tests/compatibility/1.1"), 0);
    char *text = (char *)file_bytes("commands.txt", NULL), *rest = NULL;
    assert_mentions(text, "\n$ ");
    session s = {.command = "", .unread = ""};
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        switch (*line) {
        case '#': break;
        case '<': add_input(&s, line + 2); break;
        case '$':
        case '?': run(&s, line + 2, *line == '$'); break;
        case '=': check_picture(&s, line + 2); break;
        default: check_json(&s, line);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_commands_of_1_1_give_what_they_gave)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
