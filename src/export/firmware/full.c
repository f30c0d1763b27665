/* A level as C for libslat, or for libslat-game. */
#include "export/firmware/c_records.h"
#include "host/still.h"
#include "level/fields.h"
#include "slat/game.h"

#include <inttypes.h>
#include <string.h>

#define OWNER slat_scene
static const field_desc SCENE[] = {{LIST(sprites, sprite_count, slat_sprite_record)},
                                   {LIST(lights, light_count, slat_light_record)},
                                   {POINT(camera.at)},
                                   {FIELD(camera.angle)},
                                   {FIELD(camera.aspect)}};
static const record_desc SCENE_RECORD = RECORD_OF(slat_scene, SCENE);

/* Gives a name to the flash that has none yet, if that is among the largest shares. */
static void account(footprint *needs, size_t *since, const char *kind, const char *name)
{
    const size_t bytes = needs->flash - *since;
    *since = needs->flash;
    size_t at = FOOTPRINT_SHARES;
    while (at > 0 && needs->shares[at - 1].bytes < bytes) at--;
    if (at == FOOTPRINT_SHARES) return;
    memmove(needs->shares + at + 1, needs->shares + at,
            (FOOTPRINT_SHARES - at - 1) * sizeof *needs->shares);
    needs->shares[at] = (flash_share){kind, name ? name : "", bytes};
}

/* In an order that tells what takes the space. */
static void define_parts(c_writer *to, const slat_level *level)
{
    const slat_world *world = &level->world;
    size_t since = to->needs->flash;
    c_define_texture(to, world->sky);
    account(to->needs, &since, "the sky", NULL);
    const slat_texture *const usual[] = {world->floor, world->ceiling, world->riser, world->lintel};
    for (size_t i = 0; i < sizeof usual / sizeof usual[0]; i++) c_define_texture(to, usual[i]);
    for (uint32_t i = 0; i < world->tile_count; i++)
        c_define_referents(to, &slat_tile_record, &world->tiles[i]);
    account(to->needs, &since, "walls, floors and ceilings", NULL);
    c_define_referents(to, &slat_world_record, world);
    account(to->needs, &since, "the map", NULL);
    for (uint32_t i = 0; i < level->kind_count; i++) {
        const slat_thing_kind *kind = &level->kinds[i];
        c_define_referents(to, &slat_thing_kind_record, kind);
        if (to->game && kind->actor)
            c_define_referents(to, &slat_actor_record, &level->actors[kind->actor - 1]);
        account(to->needs, &since, "the thing ", kind->name);
    }
    for (uint32_t i = 0; to->game && i < level->weapon_count; i++) {
        c_define_referents(to, &slat_weapon_record, &level->weapons[i]);
        account(to->needs, &since, "the weapon ", level->weapons[i].name);
    }
    for (uint32_t i = 0; to->game && i < level->sound_count; i++)
        c_define_referents(to, &slat_sound_record, &level->sounds[i]);
    account(to->needs, &since, "sounds", NULL);
    c_define_referents(to, &slat_level_record, level);
}

static void write_heading(const c_writer *to)
{
    const char *name = to->name;
    fprintf(to->file,
            "/* Made by slat export. Declare what you use:\n"
            " *     extern const slat_level %s;\n"
            " *     extern const slat_scene %s_scene;   The view from its start, with things and "
            "lights.\n",
            name, name);
    if (to->game)
        fprintf(
            to->file,
            " *     extern unsigned char %s_game_memory[];   These two are for slat_game_init.\n"
            " *     extern const size_t %s_game_bytes;\n",
            name, name);
    fprintf(to->file, " */\n#include <slat/%s.h>\n", to->game ? "game" : "level");
}

static void write_game_memory(c_writer *to, const slat_level *level)
{
    const size_t bytes = slat_game_bytes(level);
    const char *name = to->name;
    fprintf(to->file,
            "\nunsigned char %s_game_memory[SLAT_GAME_BYTES_SINCE_1_1(%zu)];\n"
            "const size_t %s_game_bytes = sizeof %s_game_memory;\n",
            name, bytes, name, name);
    to->needs->ram += bytes;
}

static void write_level(c_writer *to, const slat_level *level, const slat_scene *scene)
{
    const char *name = to->name;
    write_heading(to);
    define_parts(to, level);
    c_define_referents(to, &SCENE_RECORD, scene);
    fprintf(to->file, "\nconst slat_level %s = ", name);
    c_write_record(to, &slat_level_record, level);
    fprintf(to->file, ";\n\nconst slat_scene %s_scene = {.world = &%s.world,", name, name);
    c_write_members(to, &SCENE_RECORD, scene, "");
    fputs("};\n", to->file);
    to->needs->flash += sizeof *scene;
    if (to->game) write_game_memory(to, level);
}

bool export_full(FILE *file, const slat_level *level, const char *name,
                 const firmware_options *options, footprint *needs)
{
    firmware *made = firmware_open(level, options);
    const slat_camera start = {.at = level->start, .angle = level->angle, .aspect = level->aspect};
    still shown = {0};
    const bool opened = made && still_open(&shown, firmware_level(made), start);
    c_writer to = {file,
                   name,
                   options->game,
                   needs,
                   json_object(),
                   json_object(),
                   .map_width = (size_t)level->world.width};
    if (opened) {
        slat_level trimmed = *firmware_level(made);
        if (!trimmed.thing_count && !options->game) trimmed.kind_count = 0;
        write_level(&to, &trimmed, &shown.scene);
    }
    if (to.failed) fail("out of memory");
    json_decref(to.numbers);
    json_decref(to.arrays);
    still_close(&shown);
    firmware_close(made);
    return opened && !to.failed;
}
