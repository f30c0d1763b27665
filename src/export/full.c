/* A level as C for libslat, written from the table of its fields. */
#include "export/c_source.h"
#include "export/export.h"
#include "host/messages.h"
#include "host/still.h"
#include "level/fields.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *file;
    const char *name;
    footprint *needs;
    json_t *textures; /* The number of each that is written, by its address. */
    size_t number;    /* That of the texture in hand, which ends the name of its texels. */
    size_t map_width;
    bool failed;
} writer;

static bool is_written(const field_desc *row, const void *data)
{
    if (row->type == FIELD_LIST && !*field_count(row, data)) return false;
    return row->type && !row->game_only;
}

static json_t *texture_entry(writer *to, const void *texture, json_t *fresh)
{
    char key[32];
    snprintf(key, sizeof key, "%p", texture);
    if (fresh) to->failed |= json_object_set_new(to->textures, key, fresh) != 0;
    return json_object_get(to->textures, key);
}

static void write_value(writer *to, const field_desc *row, const void *data, size_t index)
{
    if (field_is_number(row)) {
        fprintf(to->file, "%" PRId64, slat_field_value(row, data, index));
    } else if (row->type == FIELD_TEXT) {
        c_string(to->file, field_pointer(row, data));
        to->needs->flash += strlen(field_pointer(row, data)) + 1;
    } else if (row->type == FIELD_TEXTURE) {
        fprintf(to->file, "&%s_texture_%d", to->name,
                (int)json_integer_value(texture_entry(to, field_pointer(row, data), NULL)));
    } else {
        fprintf(to->file, "%s_%s", to->name, row->member);
        if (to->number) fprintf(to->file, "_%zu", to->number);
    }
}

/* The members that are not 0, each under its path from the outermost struct. Returns how many. */
static int write_members(writer *to, const record_desc *form, const void *data, const char *owner)
{
    int written = 0;
    EACH_FIELD (row, form) {
        if (!is_written(row, data)) continue;
        char path[128];
        snprintf(path, sizeof path, "%s.%s", owner, row->member);
        if (row->type == FIELD_PART) {
            written += write_members(to, row->of, field_in(row, data, 0), path);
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

static void write_record(writer *to, const record_desc *form, const void *data)
{
    fputs("{", to->file);
    fputs(write_members(to, form, data, "") ? " }" : "0}", to->file);
    to->needs->flash += form->size;
}

static void define_array(writer *to, const field_desc *row, const void *data)
{
    const uint8_t *integers = field_pointer(row, data);
    const size_t count = (size_t)row->length(data), size = row->element_size;
    fprintf(to->file, "\nstatic const uint%zu_t ", 8 * size);
    write_value(to, row, data, 0);
    fputs("[] = {", to->file);
    for (size_t i = 0; i < count; i++)
        c_element(to->file, i, to->number ? 8 : to->map_width, to->number ? 8 : 2,
                  (uint32_t)slat_integer_get(integers + i * size, size));
    fputs("\n};\n", to->file);
    to->needs->flash += count * size;
}

static void define_referents(writer *to, const record_desc *form, const void *data);

static void define_texture(writer *to, const void *texture)
{
    if (!texture || texture_entry(to, texture, NULL)) return;
    define_texture(to, ((const slat_texture *)texture)->smaller);
    to->number = json_object_size(to->textures) + 1;
    texture_entry(to, texture, json_integer((json_int_t)to->number));
    define_referents(to, &slat_texture_record, texture);
    fprintf(to->file, "static const slat_texture %s_texture_%zu = ", to->name, to->number);
    write_record(to, &slat_texture_record, texture);
    fputs(";\n", to->file);
    to->number = 0;
}

/* A list that moves is not const, so that a copy of the world can move it. */
static void define_list(writer *to, const field_desc *row, const void *data)
{
    const uint8_t *list = field_pointer(row, data);
    const size_t size = row->of->size, bytes = *field_count(row, data) * size;
    for (size_t at = 0; at < bytes; at += size) define_referents(to, row->of, list + at);
    fprintf(to->file, "\nstatic %s%s %s_%s[] = {", row->moves ? "" : "const ", row->of->type,
            to->name, row->member);
    for (size_t at = 0; at < bytes; at += size) {
        fputs(at ? ",\n    " : "\n    ", to->file);
        write_record(to, row->of, list + at);
    }
    fputs("\n};\n", to->file);
    if (row->moves) to->needs->ram += bytes;
}

/* All that a record points to, which C wants defined before it. */
static void define_referents(writer *to, const record_desc *form, const void *data)
{
    EACH_FIELD (row, form) {
        if (!is_written(row, data)) continue;
        if (row->type == FIELD_PART) define_referents(to, row->of, field_in(row, data, 0));
        if (row->type == FIELD_TEXTURE) define_texture(to, field_pointer(row, data));
        if (row->type == FIELD_ARRAY) define_array(to, row, data);
        if (row->type == FIELD_LIST) define_list(to, row, data);
    }
}

#define OWNER slat_scene
static const field_desc SCENE[] = {{LIST(sprites, sprite_count, slat_sprite_record)},
                                   {LIST(lights, light_count, slat_light_record)},
                                   {POINT(camera.at)},
                                   {FIELD(camera.angle)},
                                   {FIELD(camera.aspect)}};
static const record_desc SCENE_RECORD = RECORD_OF(slat_scene, SCENE);

static void write_level(writer *to, const slat_level *level, const slat_scene *scene)
{
    const char *name = to->name;
    fprintf(to->file,
            "/* Made by slat export. Declare what you use:\n"
            " *     extern const slat_level %s;\n"
            " *     extern const slat_scene %s_scene;   The view from its start, with things and "
            "lights.\n"
            " */\n#include <slat/level.h>\n",
            name, name);
    define_referents(to, &slat_level_record, level);
    define_referents(to, &SCENE_RECORD, scene);
    fprintf(to->file, "\nconst slat_level %s = ", name);
    write_record(to, &slat_level_record, level);
    fprintf(to->file, ";\n\nconst slat_scene %s_scene = {.world = &%s.world,", name, name);
    write_members(to, &SCENE_RECORD, scene, "");
    fputs("};\n", to->file);
    to->needs->flash += sizeof *scene;
}

/* Kinds that stand nowhere in the level go without their art. */
static slat_thing_kind *kinds_with_needed_art(const slat_level *level)
{
    slat_thing_kind *kinds = calloc(level->kind_count + 1U, sizeof *kinds);
    for (uint32_t i = 0; kinds && i < level->kind_count; i++) {
        kinds[i] = level->kinds[i];
        kinds[i].sprite.texture = NULL;
    }
    for (uint32_t i = 0; kinds && i < level->thing_count; i++)
        kinds[level->things[i].kind] = level->kinds[level->things[i].kind];
    return kinds;
}

bool export_full(FILE *file, const slat_level *level, const char *name, footprint *needs)
{
    const slat_camera start = {.at = level->start, .angle = level->angle, .aspect = level->aspect};
    still shown;
    if (!still_open(&shown, level, start)) return false;
    slat_thing_kind *kinds = kinds_with_needed_art(level);
    slat_level trimmed = *level;
    trimmed.kinds = kinds;
    if (!level->thing_count) trimmed.kind_count = 0;
    writer to = {file,
                 name,
                 needs,
                 json_object(),
                 .map_width = (size_t)level->world.width,
                 .failed = !kinds};
    if (kinds) write_level(&to, &trimmed, &shown.scene);
    if (to.failed) fail("out of memory");
    json_decref(to.textures);
    free(kinds);
    still_close(&shown);
    return !to.failed;
}
