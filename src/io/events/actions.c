/* Each action, from its keys to its instructions. */
#include "io/events/compiler.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_WAIT = 86400, MAX_LIST_DEPTH = 64 };

typedef struct {
    io_loader *loader;
    const io_node *map, *verb; /* The action's keys, and the one that names it. */
    script_op op;
} action;

static int32_t here(const io_loader *loader)
{
    return (int32_t)loader->events.code.count;
}

static void patch(io_loader *loader, int32_t address, int32_t word)
{
    if (!io_failed(loader)) ((int32_t *)loader->events.code.items)[address] = word;
}

/* Appends an instruction, with the expression if there is one, and returns its address. */
static int32_t put(const action *each, script_op op, const int32_t *operands, size_t count,
                   const io_node *expression)
{
    io_loader *loader = each->loader;
    const int32_t start = here(loader);
    io_action_place *noted = slat_io_push(loader, &loader->events.places, 1, sizeof *noted);
    if (noted) *noted = (io_action_place){(uint32_t)start, each->verb->place};
    slat_io_emit(loader, (int32_t)op);
    slat_io_emit(loader, 0);
    for (size_t i = 0; i < count; i++) slat_io_emit(loader, operands[i]);
    if (expression && !io_failed(loader)) slat_io_compile_expression(loader, expression);
    patch(loader, start + 1, here(loader) - start);
    return start;
}
#define PUT(each, op, expression, ...)                                                             \
    put(each, op, (const int32_t[]){__VA_ARGS__}, IO_COUNT(((const int32_t[]){__VA_ARGS__})),      \
        expression)

/* Makes the jump at that address lead to the next instruction. */
static void land(io_loader *loader, int32_t jump)
{
    patch(loader, jump + 2, here(loader));
}

/* These give an operand. A failure shows in io_failed. */

static const io_node *required(const action *each, const char *key)
{
    const io_node *node = slat_io_get(each->map, key);
    if (!node)
        slat_io_error(each->loader, each->verb->key_place, "'%s' also needs '%s'", each->verb->key,
                      key);
    return node;
}

static int32_t value_of(io_loader *loader, const io_node *node, io_reader *read, double low,
                        double high)
{
    uint32_t value = 0;
    slat_io_read_one(loader, node, (io_key){read, sizeof value, low, high}, &value);
    return (int32_t)value;
}

static int32_t target_of(io_loader *loader, const io_node *node)
{
    const char *name = node ? slat_io_text_of(loader, node, "a tag, or self") : NULL;
    return !name || slat_io_same_key(name, "self") ? TARGET_SELF
                                                   : (int32_t)slat_io_tag_named(loader, node, name);
}

static int32_t spot_of(io_loader *loader, const io_node *node, slat_vec *point)
{
    if (!node || (node->kind == IO_TEXT && !strchr(node->text, ',')))
        return target_of(loader, node);
    if (slat_io_point(loader, node, NULL, point) &&
        !io_has_cell(&loader->level.world, slat_cell_of(*point)))
        slat_io_error(loader, node->place, "this point is outside the map");
    return TARGET_POINT;
}

static int32_t add_phrase(io_loader *loader, slat_phrase phrase)
{
    slat_phrase *added = slat_io_push(loader, &loader->events.phrases, 1, sizeof *added);
    if (added) *added = phrase;
    return (int32_t)loader->events.phrases.count;
}

void slat_io_check_inserts(io_loader *loader, const io_node *node)
{
    int count = 0;
    for (const char *at = node->text; (at = strchr(at, '{')) && !io_failed(loader);
         at += at[1] == '{' ? 2 : 1) {
        const size_t length = insert_length(at);
        if (length && ++count > SCRIPT_MAX_INSERTS)
            slat_io_error(loader, node->place, "this text has more variables than the limit of %d",
                          SCRIPT_MAX_INSERTS);
        if (!length || slat_script_find(&loader->level.events, at + 1, length, (int32_t[2]){0}))
            continue;
        const char *name = slat_io_copy(loader, at + 1, length);
        if (name) slat_io_variable_named(loader, node, name);
    }
}

static int32_t phrase_of(io_loader *loader, const io_node *node, const io_node *picture)
{
    slat_phrase phrase = {0};
    if (!node) return 0;
    if (node->kind != IO_TEXT)
        slat_io_error(loader, node->place, "'%s' takes a text; " IO_QUOTE_ADVICE, node->key);
    if (strlen(node->text) > SCRIPT_MAX_TEXT)
        slat_io_error(loader, node->place, "this text is past the limit of %d bytes",
                      SCRIPT_MAX_TEXT);
    slat_io_check_inserts(loader, node);
    if (io_failed(loader)) return 0;
    slat_io_text(loader, node, NULL, &phrase.text);
    if (picture) slat_io_picture(loader, picture, NULL, &phrase.picture);
    return add_phrase(loader, phrase);
}

/* With no folders, since a game is handed on. */
static int32_t place_phrase(const action *each)
{
    const io_place place = each->verb->key_place;
    const char *file = place.file ? place.file : each->loader->loaded.path,
               *slash = strrchr(file, '/');
    char text[256];
    snprintf(text, sizeof text, "%.200s:%u:%u", slash ? slash + 1 : file, place.line, place.column);
    return add_phrase(each->loader, (slat_phrase){.text = slat_io_keep_text(each->loader, text)});
}

static void compile_list(io_loader *loader, const io_node *list);

static void compile_if(const action *each)
{
    const io_node *otherwise = slat_io_get(each->map, "else");
    int32_t jump = PUT(each, OP_UNLESS, each->verb, 0);
    compile_list(each->loader, otherwise ? slat_io_get(each->map, "then") : required(each, "then"));
    if (otherwise) {
        const int32_t test = jump;
        jump = PUT(each, OP_JUMP, NULL, 0);
        land(each->loader, test);
        compile_list(each->loader, otherwise);
    }
    land(each->loader, jump);
}

static void compile_while(const action *each)
{
    const int32_t test = PUT(each, OP_UNLESS, each->verb, 0);
    compile_list(each->loader, required(each, "do"));
    PUT(each, OP_LOOP, NULL, test, place_phrase(each));
    land(each->loader, test);
}

static void compile_once(const action *each)
{
    const int32_t jump = PUT(each, OP_ONCE, NULL, 0);
    compile_list(each->loader, each->verb);
    land(each->loader, jump);
}

static void compile_run(const action *each)
{
    PUT(each, OP_RUN, NULL, (int32_t)slat_io_script_named(each->loader, each->verb),
        place_phrase(each));
}

static void compile_wait(const action *each)
{
    PUT(each, OP_WAIT, NULL, value_of(each->loader, each->verb, slat_io_seconds, 0, LONGEST_WAIT));
}

static bool refuse_cut(io_loader *loader, const io_node *node)
{
    return io_fail(loader, node->key_place,
                   "'%.60s' is cut off from what comes before it; " IO_QUOTE_ADVICE, node->key);
}

static void compile_assignments(const action *each)
{
    if (each->verb->kind != IO_MAP)
        slat_io_mismatch(each->loader, each->verb, "names and values, such as {coins: 3}");
    for (const io_node *node = each->verb->first; node && !io_failed(each->loader);
         node = node->next) {
        if (node != each->verb->first && node->kind == IO_TEXT && !*node->text)
            refuse_cut(each->loader, node);
        PUT(each, each->op, node,
            (int32_t)slat_io_variable_named(each->loader, &(io_node){.place = node->key_place},
                                            node->key));
    }
}

static void compile_aimed(const action *each)
{
    PUT(each, each->op, NULL, target_of(each->loader, each->verb));
}

static void compile_change(const action *each)
{
    io_loader *loader = each->loader;
    const int32_t target = target_of(loader, each->verb);
    const io_node *to = required(each, "to");
    io_draft draft = {0};
    uint16_t tiles[2] = {0};
    if (!to || !slat_io_tile_named(loader, to, &draft)) return;
    const bool turns = io_is_panel(&draft.tile) && !draft.axis_given;
    for (int east_west = 0; east_west < 2; east_west++)
        slat_io_add_tile_for_any_roof(loader, &draft, turns ? east_west : draft.tile.east_west,
                                      &tiles[east_west]);
    PUT(each, OP_CHANGE, NULL, target, tiles[0], tiles[1]);
    if (draft.thing) PUT(each, OP_SPAWN, NULL, target, 0, 0, (int32_t)draft.thing);
}

static void compile_move(const action *each)
{
    io_loader *loader = each->loader;
    const io_node *floor = slat_io_get(each->map, "floor"),
                  *ceiling = slat_io_get(each->map, "ceiling");
    const io_node *light = slat_io_get(each->map, "light"),
                  *seconds = slat_io_get(each->map, "seconds");
    const int32_t slides =
        !!floor << SLIDE_FLOOR | !!ceiling << SLIDE_CEILING | !!light << SLIDE_DIM;
    if (!slides)
        slat_io_error(loader, each->verb->key_place,
                      "'move' also needs 'floor', 'ceiling' or 'light'");
    PUT(each, OP_MOVE, NULL, target_of(loader, each->verb),
        seconds ? value_of(loader, seconds, slat_io_seconds, 0, MOST_SECONDS)
                : SLAT_TICKS_PER_SECOND,
        slides, value_of(loader, floor, slat_io_length, ANY_HEIGHT),
        value_of(loader, ceiling, slat_io_ceiling_height, ANY_HEIGHT),
        value_of(loader, light, slat_io_shade, 0, 1));
}

static void compile_spawn(const action *each)
{
    slat_vec point = {0};
    const int32_t kind = value_of(each->loader, each->verb, slat_io_kind_number, 0, 0);
    const int32_t spot = spot_of(each->loader, slat_io_get(each->map, "at"), &point);
    PUT(each, OP_SPAWN, NULL, spot, point.x, point.y, kind);
}

static void compile_teleport(const action *each)
{
    slat_vec point = {0};
    const io_node *facing = slat_io_get(each->map, "facing");
    const int32_t spot = spot_of(each->loader, each->verb, &point);
    PUT(each, OP_TELEPORT, NULL, spot, point.x, point.y, facing != NULL,
        value_of(each->loader, facing, slat_io_facing, 0, 0));
}

static void compile_amount(const action *each)
{
    put(each, each->op, NULL, 0, each->verb);
}

static void compile_give(const action *each)
{
    PUT(each, OP_GIVE, NULL, value_of(each->loader, each->verb, slat_io_kind_number, 0, 0));
}

static void compile_take(const action *each)
{
    const char *name = slat_io_text_of(each->loader, each->verb, "the name of a key");
    if (name) PUT(each, OP_TAKE, NULL, (int32_t)slat_io_key_named(each->loader, each->verb, name));
}

static void compile_phrase(const action *each)
{
    PUT(each, each->op, NULL,
        phrase_of(each->loader, each->verb, slat_io_get(each->map, "picture")));
}

static bool check_keys(const action *each, const field_key *options);

/* Returns the address of its jump to the end of the page. */
static int32_t compile_choice(io_loader *loader, const io_node *node)
{
    const action choice = {loader, node, node->kind == IO_MAP ? slat_io_get(node, "text") : node,
                           OP_CHOICE};
    if (!choice.verb)
        slat_io_error(loader, node->place, "a choice needs a 'text'; " IO_QUOTE_ADVICE);
    if (!choice.verb || (node->kind == IO_MAP && !check_keys(&choice, slat_io_choice_keys + 1)))
        return 0;
    const int32_t start =
        PUT(&choice, OP_CHOICE, slat_io_get(node, "if"), 0, phrase_of(loader, choice.verb, NULL));
    compile_list(loader, slat_io_get(node, "do"));
    const int32_t jump = PUT(&choice, OP_JUMP, NULL, 0);
    land(loader, start);
    return jump;
}

static void compile_say(const action *each)
{
    io_loader *loader = each->loader;
    const io_node *choices = slat_io_get(each->map, "choices");
    if (choices && choices->kind != IO_LIST)
        slat_io_mismatch(loader, choices, "a list such as [{text: Leave}]");
    int32_t jumps[1 + SCRIPT_MAX_CHOICES], count = 0;
    jumps[count++] = PUT(each, OP_SAY, NULL, 0,
                         phrase_of(loader, each->verb, slat_io_get(each->map, "picture")));
    for (const io_node *node = choices ? choices->first : NULL; node && !io_failed(loader);
         node = node->next) {
        if (count <= SCRIPT_MAX_CHOICES)
            jumps[count++] = compile_choice(loader, node);
        else
            slat_io_error(loader, node->place, "this page has more choices than the limit of %d",
                          SCRIPT_MAX_CHOICES);
    }
    while (count) land(loader, jumps[--count]);
}

static void compile_sound(const action *each)
{
    uint16_t number = 0;
    (each->op == OP_MUSIC ? slat_io_music : slat_io_sound)(each->loader, each->verb, NULL, &number);
    PUT(each, each->op, NULL, number);
}

static void compile_go(const action *each)
{
    io_loader *loader = each->loader;
    const io_node *at = slat_io_get(each->map, "at");
    if (!slat_io_path_of(loader, each->verb, "the path of a level") ||
        (at && !slat_io_text_of(loader, at, "a tag in that level")))
        return;
    slat_destination *added = slat_io_push(loader, &loader->events.destinations, 1, sizeof *added);
    if (!added) return;
    added->path = slat_io_keep_text(loader, each->verb->text);
    added->tag = at ? slat_io_keep_text(loader, at->text) : NULL;
    PUT(each, OP_GO, NULL, (int32_t)loader->events.destinations.count);
}

static void compile_checkpoint(const action *each)
{
    bool wanted = false;
    if (slat_io_truth(each->loader, each->verb, NULL, &wanted) && wanted)
        put(each, OP_CHECKPOINT, NULL, 0, NULL);
}

static void compile_call(const action *each)
{
    io_loader *loader = each->loader;
    const char *name =
        slat_io_text_of(loader, each->verb, "the name of an action of the program's own");
    if (name)
        PUT(each, OP_CALL, slat_io_get(each->map, "value"),
            add_phrase(loader, (slat_phrase){.text = slat_io_keep_text(loader, name)}));
}

typedef struct {
    void (*compile)(const action *each);
    script_op op;
    const field_key *keys; /* The one that names it, then the others, then one with no name. */
} verb;

/* clang-format off */
#define KEYS(...) (const field_key[]){__VA_ARGS__, {0}}
#define TAKES(label, kind, ...) {.name = label, VALUE_##kind, "", __VA_ARGS__}
#define PICTURE_KEY TAKES("picture", PICTURE, "It shows with the text.")

const field_key slat_io_choice_keys[] = {
    TAKES("text", TEXT, "What the player may answer."),
    TAKES("if", EXPRESSION, "It is offered only while this holds."),
    TAKES("do", ACTIONS, "What follows from that answer."), {0}};

static const verb VERBS[] = {
    {compile_assignments, OP_SET, KEYS(TAKES("set", ASSIGNMENTS, "Sets variables."))},
    {compile_assignments, OP_ADD, KEYS(TAKES("add", ASSIGNMENTS, "Adds to variables."))},
    {compile_if, OP_UNLESS, KEYS(
        TAKES("if", EXPRESSION, "Tests something, such as `coins >= 3` or `has(gold)`."),
        TAKES("then", ACTIONS, "If it holds."), TAKES("else", ACTIONS, "If it does not."))},
    {compile_while, OP_LOOP, KEYS(
        TAKES("while", EXPRESSION, "Repeats for as long as a test holds."),
        TAKES("do", ACTIONS, "A loop that goes on for long needs a `wait`."))},
    {compile_once, OP_ONCE, KEYS(TAKES("once", ACTIONS, "Does these only the first time."))},
    {compile_run, OP_RUN, KEYS(TAKES("run", SCRIPT, "Runs one of the level's `scripts`."))},
    {compile_wait, OP_WAIT, KEYS(
        TAKES("wait", SECONDS, "Waits, while the game goes on.", 0, LONGEST_WAIT))},
    {compile_aimed, OP_OPEN, KEYS(TAKES("open", TARGET, "Opens the doors that have a tag."))},
    {compile_aimed, OP_SHUT, KEYS(TAKES("shut", TARGET, "Shuts the doors that have a tag."))},
    {compile_change, OP_CHANGE, KEYS(
        TAKES("change", TARGET, "Turns cells into another tile."),
        TAKES("to", TILE, "They keep their tag."))},
    {compile_move, OP_MOVE, KEYS(
        TAKES("move", TARGET, "Slides the floor, ceiling or light of cells."),
        TAKES("floor", NUMBER, "Its height at the end.", ANY_HEIGHT),
        TAKES("ceiling", CEILING_HEIGHT, "Its height at the end.", ANY_HEIGHT),
        TAKES("light", LIGHT, "At the end.", 0, 1),
        TAKES("seconds", SECONDS, "One, unless given.", 0, MOST_SECONDS))},
    {compile_spawn, OP_SPAWN, KEYS(
        TAKES("spawn", THING, "Makes a thing appear."),
        TAKES("at", TARGET, "A tag or a point. Without one, at `self`."))},
    {compile_aimed, OP_REMOVE, KEYS(TAKES("remove", TARGET, "Takes things away."))},
    {compile_teleport, OP_TELEPORT, KEYS(
        TAKES("teleport", TARGET, "Sends the player to a tag or a point."),
        TAKES("facing", DIRECTION, "On arriving."))},
    {compile_amount, OP_HURT, KEYS(TAKES("hurt", EXPRESSION, "Takes health from the player."))},
    {compile_amount, OP_HEAL, KEYS(TAKES("heal", EXPRESSION, "Gives health to the player."))},
    {compile_give, OP_GIVE, KEYS(TAKES("give", THING, "Acts as picking a thing up."))},
    {compile_take, OP_TAKE, KEYS(TAKES("take", KEY, "Takes a key from the player."))},
    {compile_phrase, OP_MESSAGE, KEYS(TAKES("message", TEXT, "Shows a line over the game."))},
    {compile_say, OP_SAY, KEYS(
        TAKES("say", TEXT, "Shows a page, and waits until it is read or answered."), PICTURE_KEY,
        TAKES("choices", KEYS, "The answers.", .many = IN_A_LIST))},
    {compile_sound, OP_SOUND, KEYS(TAKES("sound", SOUND, "Plays a sound."))},
    {compile_sound, OP_MUSIC, KEYS(TAKES("music", MUSIC, "Changes the music."))},
    {compile_go, OP_GO, KEYS(
        TAKES("go", LEVEL, "Starts another level."),
        TAKES("at", OTHER, "A tag in that level, where the player arrives."))},
    {compile_phrase, OP_END, KEYS(TAKES("end", TEXT, "Ends the game."), PICTURE_KEY)},
    {compile_checkpoint, OP_CHECKPOINT, KEYS(
        TAKES("checkpoint", TRUTH, "A death now comes back to this moment."))},
    {compile_call, OP_CALL, KEYS(
        TAKES("call", OTHER, "Calls the C program that runs the game."),
        TAKES("value", EXPRESSION, "What that is given."))}};
/* clang-format on */

const field_key *slat_io_action_keys(size_t index)
{
    return index < IO_COUNT(VERBS) ? VERBS[index].keys : NULL;
}

static const verb *verb_named(const char *name)
{
    for (const verb *each = VERBS; each < VERBS + IO_COUNT(VERBS); each++)
        if (slat_io_same_key(name, each->keys->name)) return each;
    return NULL;
}

/* A stray key is an error here, as it is most often the rest of a text that a comma cut off. */
static bool check_keys(const action *each, const field_key *options)
{
    io_loader *loader = each->loader;
    for (const io_node *node = each->map->first; node; node = node->next) {
        io_guess guess = {.typed = node->key};
        const field_key *key = options;
        while (key->name && !slat_io_same_key(node->key, key->name))
            slat_io_guess(&guess, key++->name);
        const char *option = key->name;
        if (node == each->verb || (option && slat_io_get(each->map, option) == node)) continue;
        if (node->kind == IO_TEXT && !*node->text) return refuse_cut(loader, node);
        if (option)
            return io_fail(loader, node->key_place, "'%s' is given twice; keep one", option);
        if (verb_named(node->key) && each->op != OP_CHOICE)
            return io_fail(loader, node->key_place,
                           "'%s' and '%s' are two actions; make each an item of the list",
                           each->verb->key, node->key);
        return io_fail(loader, node->key_place, "'%.60s' is no key of '%s'%s%s%s", node->key,
                       each->op == OP_CHOICE ? "choices" : each->verb->key,
                       guess.nearest ? "; did you mean '" : "", guess.nearest ? guess.nearest : "",
                       guess.nearest ? "'?" : "; " IO_QUOTE_ADVICE);
    }
    return true;
}

static void refuse_action(io_loader *loader, const io_node *node)
{
    const io_node *first = node->kind == IO_MAP ? node->first : NULL;
    io_guess guess = {.typed = first ? first->key : node->text};
    for (size_t i = 0; i < IO_COUNT(VERBS); i++) slat_io_guess(&guess, VERBS[i].keys->name);
    if (!first)
        slat_io_error(loader, node->place,
                      "an action is a name and a value, such as {open: gate}; " IO_QUOTE_ADVICE);
    else if (strchr(first->key, ':'))
        slat_io_error(loader, first->key_place, "put a space after the colon in '%.60s'",
                      first->key);
    else if (guess.nearest)
        slat_io_error(loader, first->key_place, "there is no action '%.60s'; did you mean '%s'?",
                      first->key, guess.nearest);
    else
        slat_io_error(loader, first->key_place, "there is no action '%.60s'", first->key);
}

static void compile_action(io_loader *loader, const io_node *map)
{
    if (++loader->events.action_count > SCRIPT_MAX_ACTIONS) {
        slat_io_error(loader, map->place, "the level has more actions than the limit of %d",
                      SCRIPT_MAX_ACTIONS);
        return;
    }
    for (const io_node *node = map->kind == IO_MAP ? map->first : NULL; node; node = node->next) {
        const verb *known = verb_named(node->key);
        if (!known) continue;
        const action each = {loader, map, node, known->op};
        if (check_keys(&each, known->keys + 1)) known->compile(&each);
        return;
    }
    refuse_action(loader, map);
}

/* One action may stand for a list of one. */
static void compile_list(io_loader *loader, const io_node *list)
{
    if (!list || io_failed(loader)) return;
    /* Aliases can nest them deeper than YAML itself may be. */
    if (loader->events.depth == MAX_LIST_DEPTH) {
        slat_io_error(loader, list->place, "actions are nested deeper than the limit of %d",
                      MAX_LIST_DEPTH);
        return;
    }
    loader->events.depth++;
    if (list->kind == IO_MAP) compile_action(loader, list);
    if (*list->text) slat_io_mismatch(loader, list, "a list of actions, such as [{open: gate}]");
    for (const io_node *node = list->kind == IO_LIST ? list->first : NULL;
         node && !io_failed(loader); node = node->next)
        compile_action(loader, node);
    loader->events.depth--;
}

bool slat_io_compile_script(io_loader *loader, const io_node *actions)
{
    assert(actions);
    compile_list(loader, actions);
    put(&(action){.loader = loader, .verb = actions}, OP_RETURN, NULL, 0, NULL);
    return !io_failed(loader);
}
