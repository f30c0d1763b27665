/* What goes from level to level by name: variables, and by `go` or `keeps_place`, keys and where to
 * arrive. */
#include "game/digest.h"
#include "game/events/events.h"

/* Saves and replays store these sums. The lowest bit tells a key from a variable. */
static uint64_t name_sum(const char *name, bool is_key)
{
    uint64_t sum = 0;
    for (; name && *name; name++) {
        const bool folds = is_key && *name >= 'A' && *name <= 'Z';
        sum = digest(sum, (unsigned char)(folds ? *name - 'A' + 'a' : *name));
    }
    return sum << 1 | is_key;
}

/* No tag's sum is odd, and a key's is as good as never so small. */
enum { ARRIVES_IN_PLACE = 1, PLACE_X = 3, PLACE_Y = 5, PLACE_ANGLE = 7 };

static uint32_t find(const slat_game_variables *store, uint64_t name)
{
    uint32_t index = 0;
    while (index < store->count && store->entries[index].name != name) index++;
    return index;
}

static int32_t get(const slat_game_variables *store, uint64_t name, int32_t otherwise)
{
    const uint32_t index = store ? find(store, name) : 0;
    return store && index < store->count ? store->entries[index].value : otherwise;
}

static bool put(slat_game_variables *store, uint64_t name, int32_t value)
{
    const uint32_t index = find(store, name);
    if (index == SLAT_GAME_MAX_VARIABLES) return false;
    store->count += index == store->count;
    store->entries[index] = (slat_game_variable){name, value};
    return true;
}

void variables_bring(game *g, const slat_game_variables *store)
{
    const slat_level *level = g->level;
    for (uint32_t i = 0; i < g->room.variables; i++) {
        const slat_variable *each = &level->events.variables[i];
        g->variables_brought[i] = get(store, name_sum(each->name, false), each->value);
    }
    for (uint32_t i = 0; i < level->key_count && i < SLAT_MAX_KEYS; i++)
        if (get(store, name_sum(level->keys[i].name, true), 0))
            g->keys_brought |= (uint16_t)(1U << i);
    for (uint32_t i = 0; store && store->arrival && i < level->events.tag_count; i++)
        if (level->events.tags[i].cell_count &&
            name_sum(level->events.tags[i].name, false) == store->arrival)
            g->arrival = i + 1;
    if (!store || store->arrival != ARRIVES_IN_PLACE) return;
    g->place.at = (slat_vec){get(store, PLACE_X, 0), get(store, PLACE_Y, 0)};
    g->place.angle = (slat_angle)get(store, PLACE_ANGLE, 0);
    g->place.given = is_in_the_open(&level->world, g->place.at);
}

bool slat_game_pass_on(const game *g, slat_game_variables *store)
{
    const slat_level *level = g->level;
    const slat_game_status *status = &g->player.status;
    const slat_destination *gone = status->onward > SLAT_EXIT_SECRET
                                       ? NUMBERED(g, destination, status->onward - SLAT_EXIT_SECRET)
                                       : NULL;
    const bool in_place = g->player.keeps_place && !gone, keeps_keys = gone || in_place;
    store->arrival = gone ? name_sum(gone->tag, false) : in_place ? ARRIVES_IN_PLACE : 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < store->count; i++)
        if (keeps_keys || !(store->entries[i].name & 1)) store->entries[kept++] = store->entries[i];
    store->count = kept;

    bool fits = !in_place || (put(store, PLACE_X, g->player.body.at.x) &&
                              put(store, PLACE_Y, g->player.body.at.y) &&
                              put(store, PLACE_ANGLE, (int32_t)g->player.view.angle));
    for (uint32_t i = 0; keeps_keys && i < level->key_count && i < SLAT_MAX_KEYS; i++)
        fits &= put(store, name_sum(level->keys[i].name, true), status->keys >> i & 1);
    for (uint32_t i = 0; i < g->room.variables; i++)
        fits &= put(store, name_sum(level->events.variables[i].name, false), g->variables[i]);
    return fits;
}

int32_t *slat_game_variable_named(game *g, const char *name)
{
    size_t length = 0;
    while (name[length]) length++;
    int32_t term[2] = {0};
    const bool found = slat_script_find(&g->level->events, name, length, term);
    return found && term[0] == TERM_VARIABLE ? &g->variables[term[1] - 1] : NULL;
}
