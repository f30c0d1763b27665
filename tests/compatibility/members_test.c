/* The level files of 1.1 still fill in the members of slat_level as they did. */
#include "game/digest.h"
#include "io/files.h"
#include "level/fields.h"
#include "slat/io.h"
#include "support/run.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FROZEN "tests/compatibility/1.1/"

/* In the order of the struct, which is public, and not of its table. */
static const field_desc *row_after(const record_desc *form, const field_desc *last)
{
    const field_desc *next = NULL;
    EACH_FIELD (row, form)
        if (row->type && !row->derived && (!last || row->offset > last->offset) &&
            (!next || row->offset < next->offset))
            next = row;
    return next;
}

static uint32_t sum_array(const field_desc *row, const void *data)
{
    const char *integers = field_pointer(row, data);
    uint64_t sum = 0;
    for (size_t i = 0; i < row->length(data); i++)
        sum = digest(sum, slat_integer_get(integers + i * row->element_size, row->element_size));
    return (uint32_t)sum;
}

/* What is 0 is left out, as a new member is in an old level. */
static void write_members(FILE *out, const record_desc *form, const void *data, const char *owner)
{
    for (const field_desc *row = NULL; (row = row_after(form, row));)
        for (size_t i = 0; row->type != FIELD_LIST && i < row->repeats; i++) {
            char name[128];
            snprintf(name, sizeof name, row->repeats > 1 ? "%s%s[%zu]" : "%s%s", owner, row->member,
                     i);
            const bool is_part = row->type == FIELD_PART;
            if (!is_part && !slat_field_value(row, data, i)) continue;
            if (is_part || row->type == FIELD_TEXTURE) {
                snprintf(name + strlen(name), sizeof name - strlen(name), ".");
                write_members(out, is_part ? row->of : &slat_texture_record,
                              is_part ? field_in(row, data, i) : field_pointer(row, data), name);
            } else if (row->type == FIELD_TEXT) {
                fprintf(out, " %s=\"", name);
                for (const char *at = field_pointer(row, data); *at; at++)
                    putc(*at == '\n' ? '/' : *at, out);
                putc('"', out);
            } else if (row->type == FIELD_ARRAY) {
                fprintf(out, " %s#%08" PRIx32, name, sum_array(row, data));
            } else {
                fprintf(out, " %s=%" PRId64, name, slat_field_value(row, data, i));
            }
        }
}

/* A line for each entry of each list. */
static void write_lists(FILE *out, const record_desc *form, const void *data, const char *owner)
{
    for (const field_desc *row = NULL; (row = row_after(form, row));) {
        if (row->type == FIELD_PART) write_lists(out, row->of, field_in(row, data, 0), owner);
        for (uint32_t i = 0; row->type == FIELD_LIST && i < *field_count(row, data); i++) {
            const void *entry = (const char *)field_pointer(row, data) + i * row->of->size;
            char name[128];
            snprintf(name, sizeof name, "%s%s[%u]", owner, row->member, i);
            fprintf(out, "\n%s", name);
            write_members(out, row->of, entry, "");
            write_lists(out, row->of, entry, name);
        }
    }
}

static void assert_same_lines(const char *is, const char *was)
{
    while (*is || *was) {
        const size_t length = strcspn(was, "\n") + 1;
        if (strncmp(is, was, length) != 0)
            fail_msg("was %.*s\nis  %.*s", (int)length - 1, was, (int)strcspn(is, "\n"), is);
        is += length;
        was += length;
    }
}

static const slat_loaded *load(const char *path)
{
    const slat_loaded *loaded = slat_load(path, NULL);
    if (loaded->error || loaded->warning_count)
        fail_msg("%s", loaded->error ? loaded->error : loaded->warnings[0]);
    return loaded;
}

TEST(every_key_keeps_its_meaning_in_a_folder_and_in_a_zip)
{
    static const char *const PATHS[] = {FROZEN "game", FROZEN "game.zip"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        const slat_loaded *loaded = load(PATHS[i]);
        FILE *out = fopen(scratch_path("members.txt"), "wb");
        assert_non_null(out);
        fputs("level", out);
        write_members(out, &slat_level_record, loaded->level, "");
        write_lists(out, &slat_level_record, loaded->level, "");
        putc('\n', out);
        assert_int_equal(fclose(out), 0);
        slat_unload(loaded);
        assert_same_lines(file_bytes(scratch_path("members.txt"), NULL),
                          file_bytes(FROZEN "members.txt", NULL));
    }
}

/* A word that has gone gets a warning. */
TEST(every_word_is_still_known)
{
    const slat_loaded *loaded = load(FROZEN "game/cellar.yaml");
    assert_int_equal(loaded->level->word_count, 188);
    slat_unload(loaded);
}

TEST(every_built_in_file_that_a_level_may_name_is_still_there)
{
    char *names = (char *)file_bytes(FROZEN "built-in.txt", NULL), *rest = NULL;
    assert_mentions(names, "art/sky.png");
    for (char *name = strtok_r(names, " \n", &rest); name; name = strtok_r(NULL, " \n", &rest)) {
        size_t i = 0;
        while (i < slat_io_embedded_count && strcmp(slat_io_embedded[i].name, name) != 0) i++;
        if (i == slat_io_embedded_count) fail_msg("builtin:%s has gone", name);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_keeps_its_meaning_in_a_folder_and_in_a_zip),
        cmocka_unit_test(every_word_is_still_known),
        cmocka_unit_test(every_built_in_file_that_a_level_may_name_is_still_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
