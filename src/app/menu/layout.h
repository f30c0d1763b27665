/* What is on a page of the menu and where, for both working it and drawing it. */
#ifndef APP_MENU_LAYOUT_H
#define APP_MENU_LAYOUT_H

#include "app/hud/own_screen.h"
#include "app/menu/menu.h"
#include "ui/hints.h"

typedef enum {
    ITEM_ACTION,    /* `which` is a menu_outcome. The menu closes. */
    ITEM_PAGE,      /* A menu_page. */
    ITEM_SETTING,   /* A setting. */
    ITEM_CONTROL,   /* A control. */
    ITEM_FIXED_KEY, /* It cannot be chosen. */
    ITEM_SLOT,      /* A place for a saved game. */
    ITEM_USUAL_KEYS,
    ITEM_BACK
} item_kind;

typedef struct {
    item_kind kind;
    unsigned which;
    word_id label;
    word_id key, pad; /* The captions of a fixed key. With no `key`, it is the digits. */
} item;

enum { MAX_ITEMS = CONTROL_COUNT + 8 };

typedef struct {
    item items[MAX_ITEMS];
    int32_t count;
    int32_t first, shown; /* The rows in view. */
    int32_t row_height;
    rect sheet, head, rows;
    hint_row foot;
    own_screen own; /* The level's, for this page. Its rows have no texts yet. */
} menu_layout;

menu_layout menu_lay_out(const menu *m, const screen *on);
rect menu_row(const menu_layout *layout, int32_t row);
/* Within a setting's row. */
rect menu_slider(const screen *on, rect row);

/* Moves the rows in view, and keeps the chosen one among them. */
void menu_scroll(menu *m, const menu_layout *layout, int32_t rows);
menu_outcome menu_set_value(settings *chosen, setting which, int32_t value);

#endif
