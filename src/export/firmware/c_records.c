#include "export/firmware/c_records.h"

#include "export/c_source.h"
#include "level/fields.h"
#include "pack/addresses.h"

#include <inttypes.h>
#include <string.h>

typedef struct {
    const char *member;
    const void *integers;
    size_t count, size;
} c_array;

static c_array array_of(const field_desc *row, const void *data)
{
    const void *integers = field_pointer(row, data);
    return (c_array){row->member, integers, integers ? (size_t)row->length(data) : 0,
                     row->element_size};
}

static c_array indices_of(const slat_texture *art)
{
    return (c_array){"indices", art->indices, art->indices ? (size_t)texels_in(art) : 0, 1};
}

static c_array palette_of(const slat_texture *art)
{
    c_array colours = {"palette", art->palette, 0, sizeof *art->palette};
    for (size_t i = 0; i < indices_of(art).count; i++)
        if (art->indices[i] >= colours.count) colours.count = art->indices[i] + 1U;
    return colours;
}

static bool is_written(const c_writer *to, const field_desc *row, const void *data)
{
    if (row->type == FIELD_LIST && !*field_count(row, data)) return false;
    if (row->type == FIELD_ARRAY && !array_of(row, data).count) return false;
    return row_is_exported(row, to->game);
}

/* Such as level_tiles_3. Of a member's path it takes the last part. */
static void write_name(c_writer *to, const char *member, uintptr_t number)
{
    const char *dot = strrchr(member, '.');
    fprintf(to->file, "%s_%s_%" PRIuPTR, to->name, dot ? dot + 1 : member, number);
}

/* Two arrays may start at one address, as a sheet and its first frame do. */
static uintptr_t number_of_array(c_writer *to, c_array array, bool *fresh)
{
    char key[128];
    snprintf(key, sizeof key, "%s %p %zu", array.member, array.integers, array.count);
    *fresh = !json_object_get(to->arrays, key);
    const json_int_t next = (json_int_t)json_object_size(to->arrays) + 1;
    if (*fresh) to->failed |= json_object_set_new(to->arrays, key, json_integer(next)) != 0;
    return (uintptr_t)json_integer_value(json_object_get(to->arrays, key));
}

/* The cast is for members that are signed. */
static void write_array_name(c_writer *to, c_array array)
{
    bool fresh = false;
    fputs("(const void *)", to->file);
    write_name(to, array.member, number_of_array(to, array, &fresh));
}

static void write_value(c_writer *to, const field_desc *row, const void *data, size_t index)
{
    if (field_is_number(row)) {
        fprintf(to->file, "%" PRId64, slat_field_value(row, data, index));
        return;
    }
    const void *pointer = field_pointer(row, data);
    if (row->type == FIELD_TEXT) {
        c_string(to->file, pointer);
        to->needs->flash += strlen(pointer) + 1;
    } else if (row->type == FIELD_ARRAY) {
        write_array_name(to, array_of(row, data));
    } else {
        if (row->type == FIELD_TEXTURE) putc('&', to->file);
        write_name(to, row->type == FIELD_TEXTURE ? "texture" : row->member,
                   note_at(to->numbers, pointer));
    }
}

static int write_part(c_writer *to, const field_desc *row, const void *data, const char *path)
{
    int written = 0;
    for (size_t i = 0; i < row->repeats; i++) {
        char indexed[256];
        snprintf(indexed, sizeof indexed, row->repeats > 1 ? "%s[%zu]" : "%s", path, i);
        written += c_write_members(to, row->of, field_in(row, data, i), indexed);
    }
    return written;
}

int c_write_members(c_writer *to, const record_desc *form, const void *data, const char *owner)
{
    int written = 0;
    EACH_FIELD (row, form) {
        if (!is_written(to, row, data)) continue;
        char path[192];
        snprintf(path, sizeof path, "%s.%s", owner, row->member);
        if (row->type == FIELD_PART) {
            written += write_part(to, row, data, path);
        } else if (row->repeats > 1 || slat_field_value(row, data, 0)) {
            fprintf(to->file, " %s = %s", path, row->repeats > 1 ? "{" : "");
            for (size_t i = 0; i < row->repeats; i++) {
                if (i) fputs(", ", to->file);
                write_value(to, row, data, i);
            }
            fputs(row->repeats > 1 ? "}," : ",", to->file);
            written++;
        }
        if (row->type == FIELD_LIST)
            fprintf(to->file, " %s.%s = %" PRIu32 ",", owner, row->count_member,
                    *field_count(row, data));
    }
    return written;
}

void c_write_record(c_writer *to, const record_desc *form, const void *data)
{
    fputs("{", to->file);
    fputs(c_write_members(to, form, data, "") ? " }" : "0}", to->file);
    to->needs->flash += form->size;
}

static void define_array(c_writer *to, c_array array, size_t per_line)
{
    bool fresh = false;
    const uintptr_t number = number_of_array(to, array, &fresh);
    if (!fresh) return;
    fprintf(to->file, "\nstatic const uint%zu_t ", 8 * array.size);
    write_name(to, array.member, number);
    fputs("[] = {", to->file);
    for (size_t i = 0; i < array.count; i++)
        c_element(
            to->file, i, per_line, array.size == 4 ? 8 : 2,
            (uint32_t)slat_integer_get((const char *)array.integers + i * array.size, array.size));
    fputs("\n};\n", to->file);
    to->needs->flash += array.count * array.size;
}

/* Returns its new number. */
static uintptr_t number_anew(c_writer *to, const void *address)
{
    to->failed |= !set_note_at(to->numbers, address, json_object_size(to->numbers) + 1);
    return note_at(to->numbers, address);
}

void c_define_texture(c_writer *to, const slat_texture *texture)
{
    if (!texture || note_at(to->numbers, texture)) return;
    c_define_referents(to, &slat_texture_record, texture);
    const c_array paletted[] = {indices_of(texture), palette_of(texture)};
    for (int i = 0; texture->indices && i < 2; i++) define_array(to, paletted[i], i ? 8 : 16);
    fputs("static const slat_texture ", to->file);
    write_name(to, "texture", number_anew(to, texture));
    fputs(" = {", to->file);
    const int written = c_write_members(to, &slat_texture_record, texture, "");
    for (int i = 0; texture->indices && i < 2; i++) {
        fprintf(to->file, " .%s = ", paletted[i].member);
        write_array_name(to, paletted[i]);
        putc(',', to->file);
    }
    fputs(written ? " };\n" : "0};\n", to->file);
    to->needs->flash += sizeof *texture;
}

/* A list that moves is not const, so that a copy of the world can move it. */
static void define_list(c_writer *to, const field_desc *row, const void *data)
{
    const uint8_t *list = field_pointer(row, data);
    if (note_at(to->numbers, list)) return;
    const size_t size = row->of->size, bytes = *field_count(row, data) * size;
    for (size_t at = 0; at < bytes; at += size) c_define_referents(to, row->of, list + at);
    fprintf(to->file, "\nstatic %s%s ", row->moves ? "" : "const ", row->of->type);
    write_name(to, row->member, number_anew(to, list));
    fputs("[] = {", to->file);
    for (size_t at = 0; at < bytes; at += size) {
        fputs(at ? ",\n    " : "\n    ", to->file);
        c_write_record(to, row->of, list + at);
    }
    fputs("\n};\n", to->file);
    if (row->moves) to->needs->ram += bytes;
}

void c_define_referents(c_writer *to, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        if (!is_written(to, row, data)) continue;
        for (size_t i = 0; row->type == FIELD_PART && i < row->repeats; i++)
            c_define_referents(to, row->of, field_in(row, data, i));
        if (row->type == FIELD_TEXTURE) c_define_texture(to, field_pointer(row, data));
        if (row->type == FIELD_ARRAY)
            define_array(to, array_of(row, data), form == &slat_world_record ? to->map_width : 8);
        if (row->type == FIELD_LIST) define_list(to, row, data);
    }
}
