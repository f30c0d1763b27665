/* The fields of a level's own HUD and screens. None bears on play. */
#include "level/hud.h"
#include "level/fields.h"

static uint64_t term_count(const void *data)
{
    return ((const slat_expression *)data)->length;
}

static uint64_t advance_count(const void *data)
{
    const slat_hud_element *element = data;
    return element->proportional && element->letters ? element->letters->frames : 0;
}

/* clang-format off */
#define OWNER slat_expression
static const field_desc EXPRESSION[] = {{FIELD(length)}, {ARRAY(terms, term_count)}};
const record_desc slat_expression_record = RECORD_OF(slat_expression, EXPRESSION);
#undef OWNER

#define OWNER slat_hud_element
static const field_desc ELEMENT[] = {
    {FIELD(kind), .most = SLAT_HUD_ROWS},
    {FIELD(picture), KEY("picture", PICTURE, "", "It is a picture.")},
    {FIELD(text), KEY("text", TEXT, "", "It is a text, with any `{variables}`.")},
    {PART(value, slat_expression_record),
        KEY_BY_CODE("number", EXPRESSION, "", "It shows the value of this expression.")},
    {KEY("bar", EXPRESSION, "", "It is a bar, as full as this expression.")},
    {KEY("keys", TRUTH, "",
        "It is a column of the keys held.")},
    {KEY("crosshair", OTHER, "", "With `true` or a picture, it is the crosshair.")},
    {KEY("box", COLOUR, "", "It is a rectangle of this colour.")},
    {KEY("time", EXPRESSION, "", "It shows so many seconds, as 01:30.")},
    {KEY("rows", OTHER, "",
        "With `true` or the picture of a cursor, it is a screen's choices or high scores.")},
    {PART(condition, slat_expression_record),
        KEY_BY_CODE("if", EXPRESSION, "Always", "It shows while this expression is not 0.")},
    {FIELD(across), .most = SLAT_HUD_END, KEY_BY_CODE("anchor", WORD, "`top_left`",
        "Where on the screen it is placed from.",
        .words = "top_left top top_right left centre right bottom_left bottom bottom_right")},
    {FIELD(down), .most = SLAT_HUD_END},
    {POINT(at), KEY_BY_CODE("at", POINT, "`[0, 0]`",
        "Inwards from an edge, and right or down from the middle.")},
    {FIELD(width), KEY("width", NUMBER, "Its own; a bar's is 64",
        "A text wraps at it. With `digits`, it is that of one.", LEAST_LENGTH, HUD_MAX_UNITS)},
    {FIELD(height), KEY("height", NUMBER, "Its own; a bar's is 6",
        "For a text or a number, that of a line: 14 unless given.", LEAST_LENGTH, HUD_MAX_UNITS)},
    {KEY("frame", EXPRESSION, "It plays by its `seconds`",
        "An expression that chooses a picture's frame, from 0. It stops at the first and last.")},
    {KEY("digits", PICTURE, "The font's",
        "A number's [sheet](#sheets): frames for 0 to 9, and perhaps an eleventh for minus.")},
    {FIELD(places), .most = HUD_MAX_PLACES, KEY("places", WHOLE, "As many as it takes",
        "A number keeps room for so many, and stops at the most that they hold.",
        1, HUD_MAX_PLACES)},
    {FIELD(align), .most = SLAT_HUD_END, KEY_BY_CODE("align", WORD,
        "As its anchor; with `places`, `right`",
        "Of a text or a number, within its room.",
        .words = "left centre right")},
    {PART(most, slat_expression_record),
        KEY_BY_CODE("most", EXPRESSION, "100", "The expression at which a bar is full.")},
    {FIELD(vertical), KEY("vertical", TRUTH, "`false`", "A bar fills upwards.")},
    {FIELD(colour), KEY("colour", COLOUR, "White", "Of a text, a number or a bar. It paints `letters`.")},
    {FIELD(background), KEY("background", COLOUR, "None", "It fills the element's room first.")},
    {FIELD(lifts_weapon), KEY("lifts_weapon", TRUTH, "`false`",
        "The weapon in hand stands on its top edge, as on a status bar.")},
    {FIELD(ends_view), KEY("ends_view", TRUTH, "`false`",
        "The same, and the horizon and the crosshair move to the middle of the space above it.")},
    {FIELD(letters), KEY("letters", PICTURE, "The font's",
        "A [bitmap font](hud.md#bitmap-fonts): a [sheet](#sheets) with a frame for each character.")},
    {FIELD(characters), KEY("characters", TEXT, "From the space on",
        "Those that `letters` has, in order.")},
    {FIELD(proportional), KEY("proportional", TRUTH, "`false`",
        "Each of the `letters` ends one pixel past its last ink.")},
    {ARRAY(advances, advance_count)},
    {FIELD(row_height), KEY("row_height", NUMBER, "`height`", "From one of the `rows` to the next.",
        LEAST_LENGTH, HUD_MAX_UNITS)},
    {FIELD(indent), KEY("indent", NUMBER, "The cursor's width", "Of the text of `rows`.",
        LEAST_LENGTH, HUD_MAX_UNITS)},
    {FIELD(chosen_colour), KEY("chosen_colour", COLOUR, "The accent", "Of the row that is chosen.")},
    {FIELD(choice), KEY("choice", WHOLE, "Any", "On a screen, it shows while this row is chosen.",
        1, SLAT_MAX_HIGH_SCORES)},
    {FIELD(after), KEY("after", SECONDS, "0", "It shows once its screen or level is so old.",
        0, MOST_SECONDS)},
    {FIELD(count_up), KEY("count_up", SECONDS, "0", "A number or a time then rises from 0 for so long.",
        0, MOST_SECONDS)},
    {FIELD(sound), KEY("sound", SOUND, "None", "On a screen, it plays as the element comes up.")}};
const record_desc slat_hud_element_record = RECORD_OF(slat_hud_element, ELEMENT);
#undef OWNER

#define ASPECT_KEY(name) FIELD(aspect), .most = HUD_MAX_ASPECT * SLAT_ONE, \
    KEY(name, NUMBER, "1", "How tall a unit is for its width.", 0.25, HUD_MAX_ASPECT)

#define OWNER slat_screen
static const field_desc SCREEN[] = {
    {FIELD(kind), .most = SLAT_SCREEN_SCORES, KEY_BY_CODE("screen", WORD, "",
        "The one whose place it takes.",
        .words = "title menu pause episodes skills tally ending scores")},
    {LIST(elements, element_count, slat_hud_element_record), .most = HUD_MAX_ELEMENTS,
        KEY_BY_CODE("elements", KEYS, "None", "A list of [elements](#hud-elements).",
        .many = IN_A_LIST)},
    {POINT(size), KEY_BY_CODE("size", POINT, "`[320, 240]`",
        "In units. It is made as large as fits, in the middle of the frame.")},
    {ASPECT_KEY("aspect")},
    {FIELD(background), KEY("background", COLOUR, "The view, dimmed", "It fills the whole frame.")},
    {FIELD(music), KEY("music", MUSIC, "The title's, or the level's", "")}};
const record_desc slat_screen_record = RECORD_OF(slat_screen, SCREEN);
#undef OWNER

#define OWNER slat_hud
static const field_desc HUD[] = {
    {LIST(elements, element_count, slat_hud_element_record), .most = HUD_MAX_ELEMENTS,
        KEY_BY_CODE("hud", KEYS, "The usual one",
        "`none`, or a list of [elements](#hud-elements).",
        .many = IN_A_LIST)},
    {FIELD(own)},
    {POINT(size), KEY_BY_CODE("hud_size", POINT, "`[320, 240]`",
        "The frame that the HUD is [laid out](hud.md#units-and-anchors) for.")},
    {ASPECT_KEY("hud_aspect")},
    {LIST(screens, screen_count, slat_screen_record), .most = HUD_MAX_SCREENS,
        KEY_BY_CODE("screens", KEYS, "The usual ones", "A list of [screens](#screens).",
        .many = IN_A_LIST)}};
const record_desc slat_hud_record = RECORD_OF(slat_hud, HUD);
/* clang-format on */
