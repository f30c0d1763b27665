/* The state of a game as a line of JSON. */
#include "cli/simulate/simulation.h"
#include "host/numbers.h"
#include "host/output.h"

#include <inttypes.h>

static const char *const PHASES[] = {
    [SLAT_GAME_PLAYING] = "playing",   [SLAT_GAME_DYING] = "dead",
    [SLAT_GAME_DEAD] = "dead",         [SLAT_GAME_LEAVING] = "finished",
    [SLAT_GAME_FINISHED] = "finished", [SLAT_GAME_READING] = "reading"};

static json_t *json_fixed(slat_fixed value)
{
    return json_figure((double)value / SLAT_ONE);
}

static json_t *json_point(slat_vec at)
{
    return json_pack("[oo]", json_fixed(at.x), json_fixed(at.y));
}

static json_t *json_variables(game *played, const slat_events *events)
{
    json_t *all = json_object();
    for (uint32_t i = 0; i < events->variable_count; i++) {
        const char *name = events->variables[i].name;
        json_object_set_new(all, name, json_integer(*slat_game_variable_named(played, name)));
    }
    return all;
}

static json_t *json_keys(const slat_level *level, uint16_t held)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < level->key_count; i++)
        if (held >> i & 1) json_array_append_new(all, json_string(level->keys[i].name));
    return all;
}

static json_t *json_page(game *played)
{
    const slat_game_page page = slat_game_page_of(played);
    if (!page.text) return json_null();
    json_t *choices = json_array();
    for (uint32_t i = 0; i < page.choice_count; i++)
        json_array_append_new(choices, json_string(page.choices[i]));
    return json_pack("{s:s,s:o}", "text", page.text, "choices", choices);
}

static json_t *json_doors(const slat_world *world)
{
    json_t *all = json_array();
    for (uint32_t i = 0; i < world->door_count; i++) {
        const slat_door *door = &world->doors[i];
        json_array_append_new(all, json_pack("{s:[ii],s:o}", "cell", door->cell.x, door->cell.y,
                                             "open", json_fixed(door->open)));
    }
    return all;
}

static json_t *json_things(const game *played)
{
    json_t *all = json_array();
    for (slat_game_thing one = {0}; slat_game_next_thing(played, NULL, &one);) {
        json_t *entry = json_pack("{s:o?,s:o}", "kind", json_string(one.kind->name), "at",
                                  json_point(one.body.at));
        if (one.kind->actor) json_object_set_new(entry, "health", json_integer(one.health));
        json_array_append_new(all, entry);
    }
    return all;
}

bool simulation_print(simulation *s)
{
    const slat_level *level = s->loaded->level;
    const slat_game_status status = slat_game_status_of(s->game);
    const slat_scene scene = slat_game_scene(s->game, SLAT_ONE);
    const slat_body body = slat_game_body_of(s->game);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, slat_game_full_hash(s->game));

    json_t *line = json_object();
    json_object_set_new(line, "tick", json_integer(scene.world->tick));
    json_object_set_new(line, "level", json_pack("o?", json_string(recorded_name(s->loaded))));
    json_object_set_new(line, "phase", json_string(PHASES[status.phase]));
    json_object_set_new(line, "at", json_point(body.at));
    json_object_set_new(line, "z", json_fixed(body.z));
    json_object_set_new(line, "angle", json_figure(to_degrees(scene.camera.angle)));
    json_object_set_new(line, "health", json_integer(status.player.health));
    json_object_set_new(line, "ammo", json_integer(status.player.ammo));
    json_object_set_new(line, "score", json_integer(status.player.score));
    json_object_set_new(line, "lives",
                        level->lives.variable ? json_integer(status.lives) : json_null());
    json_object_set_new(line, "game_over", json_boolean(status.game_over));
    json_object_set_new(line, "bonus", json_integer(status.tally_bonus));
    json_object_set_new(line, "keys", json_keys(level, status.keys));
    json_object_set_new(line, "vars", json_variables(s->game, &level->events));
    json_object_set_new(line, "message", json_pack("o?", json_string(slat_game_message(s->game))));
    json_object_set_new(line, "page", json_page(s->game));
    json_object_set_new(line, "next", json_pack("s?", slat_game_destination(s->game)));
    json_object_set_new(line, "doors", json_doors(scene.world));
    json_object_set_new(line, "things", json_things(s->game));
    json_object_set_new(line, "state_hash", json_string(hash));
    if (!print_json(line)) return false;
    /* Another program may be waiting for this, to decide on the next line. */
    return fflush(stdout) == 0 || simulation_fail(s, "cannot write to standard output");
}
