/* What each script does to cells, to keys and to other scripts. */
#include "io/check/events.h"

#include <string.h>

static uint8_t effects_of_change(const slat_level *level, uint32_t number)
{
    const slat_tile *tile = &level->world.tiles[number];
    if (tile->kind == SLAT_TILE_DOOR)
        return rules_of(level, number)->remote ? MADE_DOOR : MADE_DOOR | CLEARED;
    return is_solid(tile) || tile->blocks & SLAT_BODIES ? 0 : CLEARED;
}

static uint8_t effects_of(const slat_level *level, const instruction *action)
{
    switch (action->op) {
    case OP_OPEN: return OPENED;
    case OP_CHANGE: return effects_of_change(level, (uint32_t)operand(action, 1));
    case OP_MOVE: return operand(action, 2) & ~(1 << SLIDE_DIM) ? MOVED : 0;
    case OP_REMOVE: return EMPTIED;
    case OP_TELEPORT: return ENTERED;
    default: return 0;
    }
}

/* The scripts that an action makes possible where it aims. */
static script_set sequels_of(const slat_level *level, const instruction *action)
{
    if (action->op == OP_CHANGE) return scripts_of_tile(level, (uint32_t)operand(action, 1));
    if (action->op == OP_SPAWN) return scripts_of_kind(level, (uint32_t)operand(action, 3) - 1);
    return (script_set){{action->op == OP_RUN ? (uint32_t)operand(action, 0) : 0}};
}

static void study_action(const survey *state, uint32_t script, const instruction *action)
{
    event_survey *events = state->events;
    const script_op op = action->op;
    const int32_t target = is_aimed(action) ? operand(action, 0) : TARGET_POINT;
    events->scripts[script].waits |= pauses(op);
    if (target != TARGET_SELF && op != OP_RUN) return;
    events->scripts[script].on_self |= effects_of(state->level, action);
    const script_set sequels = sequels_of(state->level, action);
    for (int i = 0; i < EVENTS_EACH; i++)
        if (sequels.scripts[i])
            add_link(state, &events->scripts[sequels.scripts[i]].callers, script);
}

/* A script comes up again only when it has gained a bit. */
static void study_scripts(const survey *state)
{
    event_survey *events = state->events;
    for (uint32_t script = 1; script <= events->script_count; script++) {
        EACH_ACTION (each, state, script) study_action(state, script, &each);
        add_number(state, &events->due, script);
    }
    while (events->due.count) {
        const script_facts callee =
            events->scripts[((uint32_t *)events->due.items)[--events->due.count]];
        EACH_LINK (link, events, callee.callers) {
            script_facts *caller = &events->scripts[link.value];
            if (!(callee.on_self & ~caller->on_self) && callee.waits <= caller->waits) continue;
            caller->on_self |= callee.on_self;
            caller->waits |= callee.waits;
            add_number(state, &events->due, link.value);
        }
    }
}

static void add_effects(survey *state, slat_cell cell, uint8_t effects)
{
    const size_t index = index_of(&state->level->world, cell);
    state->effects[index] |= effects;
    if (!state->events->walking) return;
    if (effects & ENTERED) state->marks[index] |= WALKED;
    if (state->marks[index] & WALKED) put_off(state, cell);
    for (int face = SLAT_EAST; face <= SLAT_NORTH; face++)
        if (has_mark(state, cell_towards(cell, face), WALKED))
            put_off(state, cell_towards(cell, face));
}

void slat_io_affect(survey *state, slat_cell cell, uint8_t effects)
{
    const slat_world *world = &state->level->world;
    if (!io_has_cell(world, cell) || !(effects & ~effects_at(state, cell))) return;
    add_effects(state, cell, effects);
    /* A pushwall beside it may now have somewhere to go. */
    for (int face = SLAT_EAST; face <= SLAT_NORTH && effects & RESHAPED; face++) {
        const slat_tile *beside = slat_world_tile(world, cell_towards(cell, face));
        if (beside && beside->kind == SLAT_TILE_PUSHWALL)
            add_effects(state, cell_towards(cell, face), CLEARED);
    }
}

/* A teleport goes to the tag's first cell, or else to whichever of its things is first by then. */
static void affect_tag(survey *state, uint32_t number, uint8_t effects)
{
    const slat_level *level = state->level;
    const slat_tag *tag = &level->events.tags[number - 1];
    tag_facts *facts = &state->events->tags[number];
    facts->aimed_at = true;
    effects &= (uint8_t)~facts->effects;
    if (!effects) return;
    facts->effects |= effects;
    for (uint32_t i = 0; i < tag->cell_count; i++)
        slat_io_affect(state, cell_numbered(&level->world, tag->cells[i]),
                       (uint8_t)(effects & ~(i ? ENTERED | EMPTIED : EMPTIED)));
    EACH_LINK (link, state->events, facts->things)
        slat_io_affect(state, slat_cell_of(level->things[link.value - 1].at),
                       effects & (tag->cell_count ? EMPTIED : ENTERED | EMPTIED));
}

static uint8_t fire(const survey *state, uint32_t script)
{
    script_facts *facts = &state->events->scripts[script];
    if (script && !facts->fired) add_number(state, &state->events->due, script);
    facts->fired = true;
    return facts->on_self;
}

static uint8_t fire_all(const survey *state, script_set set)
{
    uint8_t effects = 0;
    for (int i = 0; i < EVENTS_EACH; i++) effects |= fire(state, set.scripts[i]);
    return effects;
}

void slat_io_fire(survey *state, uint32_t script, slat_cell self)
{
    slat_io_affect(state, self, fire(state, script));
}

/* By the number of a kind, or 0. */
static uint8_t fire_own(survey *state, uint32_t number)
{
    if (!number) return 0;
    state->events->tags[state->level->kinds[number - 1].events.tag].spawned = true;
    return fire_all(state, scripts_of_kind(state->level, number - 1));
}

uint8_t slat_io_fire_kind(survey *state, uint32_t kind)
{
    const slat_level *level = state->level;
    uint8_t effects = 0;
    for (uint32_t number = kind + 1, drops = 0; number && drops < MAX_DROPS; drops++) {
        const slat_thing_kind *each = &level->kinds[number - 1];
        const slat_actor *actor = each->actor ? &level->actors[each->actor - 1] : NULL;
        effects |= fire_own(state, number);
        if (actor) effects |= fire_own(state, actor->remains);
        if (actor) effects |= fire_own(state, actor->drops_instead);
        number = actor ? actor->drops : 0;
    }
    return effects;
}

static void bring_kind(survey *state, uint32_t kind)
{
    slat_io_fire_kind(state, kind);
    state->events->exits |=
        1U << distinct_exit(state->level, slat_io_exit_from(state->level, kind));
    state->keys_given |= slat_io_keys_from(state->level, kind);
    if (state->events->walking) state->keys |= slat_io_keys_from(state->level, kind);
}

static void run_action(survey *state, const instruction *action)
{
    const slat_level *level = state->level;
    const int32_t first = operand(action, 0);
    const uint8_t effects = effects_of(level, action) | fire_all(state, sequels_of(level, action));
    state->events->hurts |= action->op == OP_HURT || action->op == OP_SPAWN;
    state->events->leaves |= action->op == OP_GO || action->op == OP_END;
    if (action->op == OP_GIVE) bring_kind(state, (uint32_t)first - 1);
    if (action->op == OP_SPAWN) bring_kind(state, (uint32_t)operand(action, 3) - 1);
    if (action->op == OP_CHANGE) {
        const uint32_t flags = level->world.tiles[operand(action, 1)].flags;
        if (flags & (SLAT_FLAG_EXIT | SLAT_FLAG_SWITCH))
            state->events->exits |= 1U << distinct_exit(level, exit_of_flags(flags));
    }
    if (!is_aimed(action)) return;
    if (first > 0) affect_tag(state, (uint32_t)first, effects);
    if (first == TARGET_POINT)
        slat_io_affect(state, slat_cell_of((slat_vec){operand(action, 1), operand(action, 2)}),
                       effects);
}

void slat_io_run_due(survey *state)
{
    io_array *due = &state->events->due;
    while (due->count) {
        const uint32_t script = ((uint32_t *)due->items)[--due->count];
        EACH_ACTION (each, state, script) run_action(state, &each);
    }
}

/* An included file may hold much that this level does not use. */
static void fire_everything(survey *state)
{
    const slat_level *level = state->level;
    const slat_world *world = &level->world;
    fire(state, level->events.on_start);
    for (uint32_t i = 0, count = (uint32_t)(world->width * world->height); i < count; i++) {
        if (world->cells[i] >= level->tile_rule_count) continue;
        const uint8_t effects = fire_all(state, scripts_of_tile(level, world->cells[i]));
        if (effects) slat_io_affect(state, cell_numbered(world, i), effects);
    }
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing *thing = &level->things[i];
        slat_io_affect(state, slat_cell_of(thing->at), slat_io_fire_kind(state, thing->kind));
    }
    slat_io_run_due(state);
}

bool slat_io_survey_events(survey *state)
{
    io_loader *loader = state->loader;
    const slat_level *level = state->level;
    event_survey *events = state->events = slat_io_scratch(loader, 1, sizeof *events);
    if (!events) return false;
    events->script_count = (uint32_t)loader->events.scripts.count;
    events->scripts = slat_io_scratch(loader, events->script_count + 1, sizeof *events->scripts);
    events->tags = slat_io_scratch(loader, level->events.tag_count + 1, sizeof *events->tags);
    if (events->script_count)
        state->effects =
            slat_io_scratch(loader, (size_t)level->world.width, (size_t)level->world.height);
    if (io_failed(loader)) return false;
    for (uint32_t i = 0; i < level->thing_count; i++) {
        const slat_thing *thing = &level->things[i];
        const uint32_t tags[] = {thing->tag, level->kinds[thing->kind].events.tag};
        for (size_t each = 0; each < IO_COUNT(tags); each++)
            if (tags[each]) add_link(state, &events->tags[tags[each]].things, i + 1);
    }
    if (!events->script_count) return !io_failed(loader);
    study_scripts(state);
    fire_everything(state);
    return !io_failed(loader);
}

void slat_io_forget_effects(survey *state)
{
    const slat_level *level = state->level;
    event_survey *events = state->events;
    memset(state->effects, 0, (size_t)level->world.width * (size_t)level->world.height);
    for (uint32_t i = 0; i <= events->script_count; i++) events->scripts[i].fired = false;
    for (uint32_t i = 0; i <= level->events.tag_count; i++) events->tags[i].effects = 0;
    events->exits = 0;
    events->walking = true;
}
