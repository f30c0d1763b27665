/* `hud` and `screens`: the elements that a level lays out for itself. */
#include "level/hud.h"
#include "io/events/compiler.h"

#include <string.h>

/* In the order of slat_hud_kind. */
static const char *const KINDS[] = {"picture",   "text", "number", "bar",  "keys",
                                    "crosshair", "box",  "time",   "rows", NULL};
#define THE_KINDS "picture, text, number, bar, keys, crosshair, box, time or rows"

static bool read_kind(io_loader *loader, const io_node *map, slat_hud_element *element)
{
    const io_node *found = NULL;
    for (slat_hud_kind kind = 0; KINDS[kind]; kind++) {
        const io_node *node = slat_io_get(map, KINDS[kind]);
        if (!node) continue;
        if (found)
            return io_fail(
                loader, node->key_place,
                "this element has both '%s' and '%s'; make each an element, with its own -",
                found->key, node->key);
        found = node;
        element->kind = kind;
    }
    return found || io_fail(loader, map->place, "this element shows nothing; give it " THE_KINDS);
}

static void warn_of_idle_keys(io_loader *loader, const io_node *map, slat_hud_kind kind)
{
    enum {
        PICTURE = 1 << SLAT_HUD_PICTURE,
        TEXT = 1 << SLAT_HUD_TEXT,
        NUMBER = 1 << SLAT_HUD_NUMBER,
        BAR = 1 << SLAT_HUD_BAR,
        KEYS = 1 << SLAT_HUD_KEYS,
        CROSSHAIR = 1 << SLAT_HUD_CROSSHAIR,
        BOX = 1 << SLAT_HUD_BOX,
        TIME = 1 << SLAT_HUD_TIME,
        ROWS = 1 << SLAT_HUD_ROWS,
        WRITTEN = TEXT | NUMBER | TIME | ROWS
    };
    static const struct {
        const char *key;
        int kinds;
    } USES[] = {{"frame", PICTURE | CROSSHAIR},
                {"digits", NUMBER},
                {"places", NUMBER},
                {"align", WRITTEN},
                {"most", BAR},
                {"vertical", BAR},
                {"colour", WRITTEN | BAR},
                {"width", ~KEYS},
                {"height", ~KEYS},
                {"anchor", ~CROSSHAIR},
                {"background", ~BOX},
                {"letters", WRITTEN},
                {"row_height", ROWS},
                {"indent", ROWS},
                {"chosen_colour", ROWS},
                {"count_up", NUMBER | TIME}};
    for (size_t i = 0; i < IO_COUNT(USES); i++) {
        const io_node *node = slat_io_get(map, USES[i].key);
        if (node && !(USES[i].kinds & 1 << kind))
            slat_io_warn(loader, node->key_place, "'%s' does nothing with '%s'", node->key,
                         KINDS[kind]);
    }
}

static bool read_pair(io_loader *loader, const io_node *node, double least, slat_vec *pair)
{
    if (!node) return true;
    const io_key length = {slat_io_length, sizeof pair->x, least, HUD_MAX_UNITS};
    const io_node *items[2] = {0};
    if (slat_io_items(loader, node, 2, items) != 2)
        return slat_io_mismatch(loader, node, "two numbers, such as [8, 4]");
    return slat_io_read_one(loader, items[0], length, &pair->x) &&
           slat_io_read_one(loader, items[1], length, &pair->y);
}

static int choice_among(const io_node *node, const char *const *words, int centre)
{
    return slat_io_same_key(node->text, "center") ? centre : slat_io_word_among(node, words);
}

static bool read_position(io_loader *loader, const io_node *map, slat_hud_element *element)
{
    static const char *const ANCHORS[] = {"top_left",     "top",   "top_right",   "left",
                                          "centre",       "right", "bottom_left", "bottom",
                                          "bottom_right", NULL};
    static const char *const SIDES[] = {"left", "centre", "right", NULL};
    enum { CENTRE = 4 };
    const io_node *anchor = slat_io_get(map, "anchor"), *align = slat_io_get(map, "align");
    int place = anchor ? choice_among(anchor, ANCHORS, CENTRE) : 0;
    if (place < 0)
        return slat_io_mismatch(loader, anchor,
                                "top_left, top, top_right, left, centre, right, "
                                "bottom_left, bottom or bottom_right");
    if (element->kind == SLAT_HUD_CROSSHAIR) place = CENTRE;
    element->across = (slat_hud_side)(place % 3);
    element->down = (slat_hud_side)(place / 3);
    const int usual = element->places ? SLAT_HUD_END : place % 3;
    const int side = align ? choice_among(align, SIDES, SLAT_HUD_MIDDLE) : usual;
    if (side < 0) return slat_io_mismatch(loader, align, "left, centre or right");
    element->align = (slat_hud_side)side;
    return read_pair(loader, slat_io_get(map, "at"), -HUD_MAX_UNITS, &element->at);
}

/* It is kept apart from the scripts' code, which is part of the level's identity. */
bool slat_io_read_shown_expression(io_loader *loader, const io_node *node, const char *whose,
                                   slat_expression *expression)
{
    if (!node) return true;
    const io_array scripts = loader->events.code;
    loader->events.code = (io_array){0};
    const bool compiled = slat_io_compile_expression(loader, node);
    const io_array terms = loader->events.code;
    loader->events.code = scripts;
    if (!compiled) return false;
    *expression = (slat_expression){slat_io_retain(terms.items), (uint32_t)terms.count};
    return !expression_is_random(expression) ||
           io_fail(loader, node->place,
                   "%s cannot use random, as drawing it would change the game; set a "
                   "variable in a script, and use that",
                   whose);
}

static bool read_expression(io_loader *loader, const io_node *node, slat_expression *expression)
{
    return slat_io_read_shown_expression(loader, node, "the HUD", expression);
}

static bool read_digits(io_loader *loader, const io_node *node, slat_hud_element *element)
{
    if (!node) return true;
    if (!slat_io_picture(loader, node, NULL, &element->picture)) return false;
    if (element->picture == slat_io_placeholder()) element->picture = NULL;
    return !element->picture || element->picture->frames >= 10 ||
           io_fail(loader, node->place,
                   "'digits' needs a frame for each of 0 to 9; write {image: digits.png, frames: "
                   "10, columns: 10} for a row of them");
}

/* One past the last column that has ink, and one more for the gap. A blank takes half a frame. */
static uint8_t advance_of(const slat_texture *sheet, size_t frame)
{
    const size_t size = (size_t)sheet->width * sheet->height;
    const slat_colour *texels = sheet->texels + frame * (sheet->views ? sheet->views : 1) * size;
    size_t end = size;
    while (end && !(texels[end - 1] >> 31)) end--;
    const size_t advance = end ? (end - 1) / sheet->height + 2 : (sheet->width + 1U) / 2;
    return advance < UINT8_MAX ? (uint8_t)advance : UINT8_MAX;
}

static bool read_letters(io_loader *loader, const io_node *map, slat_hud_element *element)
{
    const io_node *node = slat_io_get(map, "letters");
    if (!node && (element->characters || element->proportional))
        slat_io_warn(loader, map->place, "'%s' does nothing without 'letters'",
                     element->characters ? "characters" : "proportional");
    if (element->letters == slat_io_placeholder()) element->letters = NULL;
    const slat_texture *sheet = element->letters;
    if (!node || !sheet) return true;
    size_t count = 0;
    for (const char *at = element->characters; at && *at; at++) count += (*at & 0xC0) != 0x80;
    if (sheet->frames < 2 || count > sheet->frames)
        return io_fail(loader, node->place,
                       "'letters' needs a frame for each character; write {image: font.png, "
                       "frames: 96, columns: 16} for six rows of them");
    if (!element->proportional) return true;
    uint8_t *advances = slat_io_keep(loader, sheet->frames, 1);
    for (size_t i = 0; advances && i < sheet->frames; i++) advances[i] = advance_of(sheet, i);
    element->advances = advances;
    return advances != NULL;
}

static bool read_content(io_loader *loader, const io_node *map, slat_hud_element *element)
{
    const io_node *own = slat_io_get(map, KINDS[element->kind]);
    switch (element->kind) {
    case SLAT_HUD_TEXT:
        if (strlen(own->text) > HUD_MAX_TEXT)
            return io_fail(loader, own->place, "this text is past the limit of %d bytes",
                           HUD_MAX_TEXT);
        slat_io_check_inserts(loader, own);
        return !io_failed(loader);
    case SLAT_HUD_NUMBER:
        return read_expression(loader, own, &element->value) &&
               read_digits(loader, slat_io_get(map, "digits"), element);
    case SLAT_HUD_BAR:
        return read_expression(loader, own, &element->value) &&
               read_expression(loader, slat_io_get(map, "most"), &element->most);
    case SLAT_HUD_KEYS: return slat_io_truth_of(own) == 1 || slat_io_mismatch(loader, own, "true");
    case SLAT_HUD_BOX: return slat_io_colour(loader, own, NULL, &element->background);
    case SLAT_HUD_TIME: return read_expression(loader, own, &element->value);
    case SLAT_HUD_ROWS:
    case SLAT_HUD_CROSSHAIR:
        if (slat_io_truth_of(own) == 1) return true;
        if (slat_io_truth_of(own) == 0) return slat_io_mismatch(loader, own, "true, or a picture");
        if (!slat_io_picture(loader, own, NULL, &element->picture)) return false;
        break;
    case SLAT_HUD_PICTURE: break;
    }
    return read_expression(loader, slat_io_get(map, "frame"), &element->value);
}

static bool read_element(io_loader *loader, const io_node *map, slat_hud_element *element)
{
    if (map->kind != IO_MAP)
        return slat_io_mismatch(loader, map,
                                "elements such as {number: health} or {crosshair: true}");
    if (!slat_io_read_keys(loader, map, &slat_hud_element_record, element) ||
        !read_kind(loader, map, element))
        return false;
    warn_of_idle_keys(loader, map, element->kind);
    return read_position(loader, map, element) && read_content(loader, map, element) &&
           read_letters(loader, map, element) &&
           read_expression(loader, slat_io_get(map, "if"), &element->condition);
}

typedef enum { IN_HUD, ON_PAGE, ON_MENU } element_home;

static void warn_of_misplaced(io_loader *loader, const io_node *map,
                              const slat_hud_element *element, element_home home)
{
    if (home != ON_MENU && (element->kind == SLAT_HUD_ROWS || element->choice))
        slat_io_warn(loader, map->place, "there are no rows here, so this never shows");
    if (home == IN_HUD && element->sound)
        slat_io_warn(loader, map->place, "'sound' is heard only on one of the 'screens'");
    if (home != IN_HUD && (element->ends_view || element->lifts_weapon))
        slat_io_warn(loader, map->place, "'%s' works only in the 'hud'",
                     element->ends_view ? "ends_view" : "lifts_weapon");
}

static bool read_elements(io_loader *loader, const io_node *list, element_home home,
                          const slat_hud_element **read, uint32_t *count)
{
    io_array elements = {0};
    for (const io_node *node = list ? list->first : NULL; node; node = node->next) {
        if (elements.count == HUD_MAX_ELEMENTS)
            return io_fail(loader, node->place, "'%s' has more elements than the limit of %d",
                           list->key, HUD_MAX_ELEMENTS);
        slat_hud_element *added = slat_io_push(loader, &elements, 1, sizeof *added);
        if (!added || !read_element(loader, node, added)) return false;
        warn_of_misplaced(loader, node, added, home);
    }
    *read = slat_io_retain(elements.items);
    *count = (uint32_t)elements.count;
    return true;
}

static bool read_screen(io_loader *loader, const io_node *map, slat_screen *screen)
{
    /* In the order of slat_screen_kind. */
    static const char *const NAMES[] = {"title", "menu",   "pause",  "episodes", "skills",
                                        "tally", "ending", "scores", NULL};
    const char *const wanted = "title, menu, pause, episodes, skills, tally, ending or scores";
    if (map->kind != IO_MAP)
        return slat_io_mismatch(loader, map, "screens such as {screen: title, elements: [...]}");
    const io_node *name = slat_io_get(map, "screen"), *list = slat_io_get(map, "elements");
    if (!name) return io_fail(loader, map->place, "say which this is with 'screen': %s", wanted);
    const int kind = slat_io_word_among(name, NAMES);
    if (kind < 0) return slat_io_mismatch(loader, name, wanted);
    if (list && list->kind != IO_LIST)
        return slat_io_mismatch(loader, list, "a list such as [{picture: title.png}]");
    screen->kind = (slat_screen_kind)kind;
    const bool has_rows =
        kind != SLAT_SCREEN_TITLE && kind != SLAT_SCREEN_TALLY && kind != SLAT_SCREEN_ENDING;
    if (!slat_io_read_keys(loader, map, &slat_screen_record, screen) ||
        !read_pair(loader, slat_io_get(map, "size"), 1, &screen->size) ||
        !read_elements(loader, list, has_rows ? ON_MENU : ON_PAGE, &screen->elements,
                       &screen->element_count))
        return false;
    uint32_t found = 0;
    for (uint32_t i = 0; i < screen->element_count; i++)
        found += screen->elements[i].kind == SLAT_HUD_ROWS;
    return !has_rows || found == 1 ||
           io_fail(loader, map->place, "this screen needs one element such as {rows: true}");
}

static bool read_screens(io_loader *loader, const io_node *list, slat_hud *hud)
{
    if (!list) return true;
    if (list->kind != IO_LIST)
        return slat_io_mismatch(loader, list, "a list such as [{screen: title, elements: [...]}]");
    io_array screens = {0};
    unsigned seen = 0;
    for (const io_node *node = list->first; node; node = node->next) {
        if (screens.count == HUD_MAX_SCREENS)
            return io_fail(loader, node->place, "there are more screens than the limit of %d",
                           HUD_MAX_SCREENS);
        slat_screen *added = slat_io_push(loader, &screens, 1, sizeof *added);
        if (!added || !read_screen(loader, node, added)) return false;
        if (seen >> added->kind & 1)
            return io_fail(loader, node->place,
                           "only a title or an ending may have several screens");
        if (added->kind != SLAT_SCREEN_TITLE && added->kind != SLAT_SCREEN_ENDING)
            seen |= 1U << added->kind;
    }
    hud->screens = slat_io_retain(screens.items);
    hud->screen_count = (uint32_t)screens.count;
    return true;
}

bool slat_io_read_hud(io_loader *loader)
{
    slat_hud *hud = &loader->level.hud;
    const io_node *list = slat_io_get(loader->keys, "hud"),
                  *size = slat_io_get(loader->keys, "hud_size");
    const io_node *idle = size ? size : slat_io_get(loader->keys, "hud_aspect");
    if (idle && !list)
        slat_io_warn(loader, idle->key_place, "'%s' does nothing without 'hud'", idle->key);
    if (loader->outline) return true;
    if (!read_screens(loader, slat_io_get(loader->keys, "screens"), hud)) return false;
    if (!list) return true;
    hud->own = true;
    if (slat_io_same_key(list->text, "none")) return true;
    if (list->kind != IO_LIST)
        return slat_io_mismatch(loader, list, "none, or a list such as [{number: health}]");
    return read_elements(loader, list, IN_HUD, &hud->elements, &hud->element_count) &&
           read_pair(loader, size, 1, &hud->size);
}
