/* How large an element is, and where it goes. */
#include "app/hud/element.h"

#include "app/hud/hud.h"
#include "app/hud/layout.h"
#include "level/integers.h"

/* In units. */
enum { USUAL_WIDTH = 320, USUAL_HEIGHT = 240, LINE = 14, BAR_LENGTH = 64, BAR_THICKNESS = 6 };
enum { BETWEEN_KEYS = 6, LARGEST_LINE = 2048, FARTHEST = 1 << 20, LONGEST_TIME = 99 * 60 + 59 };

static int32_t pixels_of(const placing *each, int64_t length)
{
    const int64_t half = length < 0 ? -each->units / 2 : each->units / 2;
    return clamp((length * each->pixels + half) / each->units, -FARTHEST, FARTHEST);
}

static int32_t rows_of(const placing *each, int64_t length)
{
    return pixels_of(each, length * each->aspect / SLAT_ONE);
}

/* These two are in pixels, and at least one. */
static int32_t width_or(const placing *each, slat_fixed given, int32_t usual)
{
    return max32(pixels_of(each, given > 0 ? given : (int64_t)usual * SLAT_ONE), 1);
}

static int32_t height_or(const placing *each, slat_fixed given, int32_t usual)
{
    return max32(rows_of(each, given > 0 ? given : (int64_t)usual * SLAT_ONE), 1);
}

rect placing_fit(placing *each, rect room, slat_vec size, slat_fixed aspect)
{
    const slat_fixed width = size.x > 0 ? size.x : USUAL_WIDTH * SLAT_ONE;
    const slat_fixed height = size.y > 0 ? size.y : USUAL_HEIGHT * SLAT_ONE;
    /* A whole multiple of the size is filled exactly, which keeps every texel square and sharp. */
    const bool exact = (int64_t)room.width * height == (int64_t)room.height * width &&
                       (int64_t)room.width * SLAT_ONE % width == 0;
    each->aspect = aspect > 0 && !exact ? aspect : SLAT_ONE;
    const slat_fixed stretched = max32(scaled(height, each->aspect, SLAT_ONE), 1);
    const bool by_width = (int64_t)room.width * stretched <= (int64_t)room.height * width;
    each->room = room;
    each->units = by_width ? width : stretched;
    each->pixels = by_width ? room.width : room.height;
    return (rect){0, 0, pixels_of(each, width), rows_of(each, height)};
}

/* Given one side, the other keeps the picture's shape. Those of rows are not their cursor's. */
rect element_picture_size(const placing *each)
{
    const slat_hud_element *element = each->element;
    const bool is_cursor = element->kind == SLAT_HUD_ROWS;
    const slat_fixed width = is_cursor ? 0 : element->width;
    const slat_fixed height = is_cursor ? 0 : element->height;
    const int64_t across = max32(element->picture->width, 1),
                  down = max32(element->picture->height, 1);
    rect size = {0, 0, width_or(each, width, (int32_t)across),
                 height_or(each, height, (int32_t)down)};
    if (width > 0 && height <= 0)
        size.height = clamp(size.width * down * each->aspect / (across * SLAT_ONE), 1, FARTHEST);
    if (height > 0 && width <= 0)
        size.width = clamp(size.height * across * SLAT_ONE / (down * each->aspect), 1, FARTHEST);
    return size;
}

text_style element_style(const placing *each)
{
    const slat_hud_element *element = each->element;
    const slat_texture *sheet = element->letters;
    static const text_align ALIGNS[] = {ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT};
    const int32_t line = sheet ? max32(sheet->height, 1) : LINE;
    text_style style = {.size = min32(height_or(each, element->height, line), LARGEST_LINE),
                        .colour = element->colour ? element->colour : ink(each->on),
                        .align = ALIGNS[(unsigned)element->align % 3],
                        .bold = element->kind == SLAT_HUD_NUMBER || element->kind == SLAT_HUD_TIME,
                        .halo = element->background ? 0 : background(each->on),
                        .font = each->on->font};
    if (!sheet) return style;
    const int64_t height = element->height > 0 ? element->height : line * SLAT_ONE;
    const int64_t width = clamp(height * sheet->width / line, 1, INT32_MAX);
    style.bitmap = (bitmap_font){
        sheet, element->characters, element->proportional ? element->advances : NULL,
        clamp(width * each->pixels * SUBPIXELS / each->units, 1, LARGEST_LINE * SUBPIXELS),
        element->colour != 0};
    return style;
}

int32_t element_indent(const placing *each)
{
    const slat_hud_element *element = each->element;
    if (element->indent > 0) return width_or(each, element->indent, 0);
    return element->picture ? element_picture_size(each).width : 0;
}

static rect text_size(const placing *each, int32_t least_width)
{
    const text_style style = element_style(each);
    const int32_t spare = !style.bitmap.sheet; /* For a pen that swells past the last advance. */
    const int32_t own = min32(max32(text_width(&style, each->text), least_width) + spare,
                              max32(each->room.width, 1));
    rect size = {.width = each->element->width > 0 ? width_or(each, each->element->width, 0) : own};
    size.height = text_draw_wrapped(NULL, size, &style, each->text);
    return size;
}

static int32_t counted_value(const placing *each)
{
    const slat_hud_element *element = each->element;
    const int32_t value = game_value_of(each->game, &element->value, 0);
    const int32_t counted = each->age - element->after;
    return counted < element->count_up ? scaled(value, counted, element->count_up) : value;
}

/* Returns its length. */
static int32_t spell(placing *each, const char *text)
{
    int32_t length = 0;
    while ((each->text[length] = text[length])) length++;
    return length;
}

/* Returns how many characters it has. */
static int32_t spell_number(placing *each)
{
    const slat_hud_element *element = each->element;
    int32_t most = element->places ? 0 : INT32_MAX;
    for (int i = 0; i < element->places && i < HUD_MAX_PLACES; i++) most = most * 10 + 9;
    int32_t least = element->places ? -(most / 10) : -most;
    if (element->picture && element->picture->frames <= MINUS_FRAME) least = 0;
    return spell(each, text_format("%d", clamp(counted_value(each), least, most)).chars);
}

static rect number_size(placing *each)
{
    const int32_t places = max32(spell_number(each), each->element->places);
    const text_style style = element_style(each);
    if (!each->element->picture)
        return text_size(each, each->element->places * text_width(&style, "0"));
    rect size = element_picture_size(each);
    size.width *= places;
    return size;
}

static rect time_size(placing *each)
{
    const int32_t seconds = clamp(counted_value(each), 0, LONGEST_TIME);
    spell(each, text_format("%02d:%02d", seconds / 60, seconds % 60).chars);
    return text_size(each, 0);
}

/* They close up rather than run off the room. */
static rect rows_size(const placing *each)
{
    const slat_hud_element *element = each->element;
    const int32_t count = each->rows ? each->rows->count : 0;
    const int32_t wanted = element->row_height > 0 ? height_or(each, element->row_height, 0)
                                                   : element_style(each).size;
    const int32_t room =
        each->room.height - (element->down == SLAT_HUD_MIDDLE ? 0 : rows_of(each, element->at.y));
    return (rect){0, 0, width_or(each, element->width, USUAL_WIDTH / 2),
                  count * clamp(room / max32(count, 1), 1, wanted)};
}

rect element_stack_keys(const placing *each, const rect *area)
{
    const screen *on = each->on;
    const uint32_t held = slat_game_status_of(each->game).keys;
    rect size = {0};
    for (uint32_t i = 0; i < on->level->key_count && i < SLAT_MAX_KEYS; i++) {
        if (!(held >> i & 1)) continue;
        rect plate = hud_key_size(on, &on->level->keys[i]);
        if (size.height) size.height += dots(on, BETWEEN_KEYS);
        if (area) {
            plate.x = area->x + (area->width - plate.width) * (int32_t)each->element->across / 2;
            plate.y = area->y + size.height;
            hud_draw_key(on, plate, &on->level->keys[i]);
        }
        size = (rect){0, 0, max32(size.width, plate.width), size.height + plate.height};
    }
    return size;
}

static rect size_of(placing *each)
{
    const slat_hud_element *element = each->element;
    switch (element->kind) {
    case SLAT_HUD_TEXT:
        slat_game_fill_in(each->game, element->text, each->text, sizeof each->text);
        return text_size(each, 0);
    case SLAT_HUD_NUMBER: return number_size(each);
    case SLAT_HUD_TIME: return time_size(each);
    case SLAT_HUD_ROWS: return rows_size(each);
    case SLAT_HUD_BOX:
        return (rect){
            0, 0, element->width > 0 ? width_or(each, element->width, 0) : each->room.width,
            element->height > 0 ? height_or(each, element->height, 0) : each->room.height};
    case SLAT_HUD_BAR:
        return (rect){
            0, 0, width_or(each, element->width, element->vertical ? BAR_THICKNESS : BAR_LENGTH),
            height_or(each, element->height, element->vertical ? BAR_LENGTH : BAR_THICKNESS)};
    case SLAT_HUD_KEYS: return element_stack_keys(each, NULL);
    default: return element->picture ? element_picture_size(each) : (rect){0};
    }
}

/* The centre is where the player aims, whatever the room. */
static rect area_of(placing *each)
{
    const slat_hud_element *element = each->element;
    const bool central = element->across == SLAT_HUD_MIDDLE && element->down == SLAT_HUD_MIDDLE;
    const rect room = central ? each->sight : each->room;
    rect area = size_of(each);
    area.x = room.x +
             start_along(element->across, room.width - area.width, pixels_of(each, element->at.x));
    area.y = room.y +
             start_along(element->down, room.height - area.height, rows_of(each, element->at.y));
    return area;
}

bool placing_next(placing *each)
{
    while (each->left) {
        const slat_hud_element *element = each->element = each->next++;
        each->left--;
        if (each->age < element->after || !game_value_of(each->game, &element->condition, 1) ||
            (element->choice && (!each->rows || each->rows->chosen != element->choice - 1)))
            continue;
        each->area = area_of(each);
        return true;
    }
    return false;
}
