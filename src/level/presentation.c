/* The fields of a game's title, ending, colours and switches. */
#include "level/fields.h"

/* clang-format off */
#define OWNER slat_title
static const field_desc TITLE[] = {
    {FIELD(text), KEY("text", TEXT, "The level's `name`",
        "The game's name, in large letters. `\"\"` leaves it to the picture.")},
    {FIELD(subtitle), KEY("subtitle", TEXT, "None", "A line under it.")},
    {FIELD(picture), KEY("picture", PICTURE, "The level's first view", "Behind it.")},
    {FIELD(music), KEY("music", MUSIC, "The level's", "")},
    {FIELD(shown)},
    {FIELD(asks_skill), KEY("asks_skill", TRUTH, "`false`",
        "A new game begins with the choice of skill.")}};
const record_desc slat_title_record = RECORD_OF(slat_title, TITLE);
#undef OWNER

#define OWNER slat_ending
static const field_desc ENDING[] = {
    {FIELD(text), KEY("text", TEXT, "None", "Long text turns pages.")},
    {FIELD(picture), KEY("picture", PICTURE, "None", "")}};
const record_desc slat_ending_record = RECORD_OF(slat_ending, ENDING);
#undef OWNER

#define OWNER slat_colours
#define COLOUR_KEY(name, usual, help) FIELD(name), KEY(#name, COLOUR, "`\"" usual "\"`", help)
static const field_desc COLOURS[] = {
    {COLOUR_KEY(ink, "#f3f1ec", "Text.")},
    {COLOUR_KEY(faint_ink, "#a9b4c8", "Hints and labels.")},
    {COLOUR_KEY(accent, "#f0b860", "Headings, and what is chosen.")},
    {COLOUR_KEY(alarm, "#ff6f5e", "Low health, and mistakes.")},
    {COLOUR_KEY(background, "#0c1018", "Behind the title, the ending, messages and the HUD.")},
    {COLOUR_KEY(panel, "#121824", "Behind a menu, a dialogue and the tally.")}};
const record_desc slat_colours_record = RECORD_OF(slat_colours, COLOURS);
#undef OWNER

/* A file says what shows, and a level keeps what is hidden, so that zero is the default. */
#define OWNER slat_hidden
#define SHOW_KEY(name, help) FIELD(name), KEY(#name, TRUTH, "`true`", help)
static const field_desc HIDDEN[] = {
    {SHOW_KEY(teaching_view, "`slat explain` has it regardless.")},
    {SHOW_KEY(plan, "")},
    {SHOW_KEY(tally, "Without it, an exit leads straight on.")},
    {SHOW_KEY(skill, "The choice of it. Without it, the skill is 2.")}};
const record_desc slat_hidden_record = RECORD_OF(slat_hidden, HIDDEN);
#undef OWNER

#define OWNER slat_episode
static const field_desc EPISODE[] = {
    {FIELD(name), KEY("name", TEXT, "", "")},
    {FIELD(destination), KEY_BY_CODE("level", LEVEL, "This one", "Where it begins.")}};
const record_desc slat_episode_record = RECORD_OF(slat_episode, EPISODE);
#undef OWNER

#define OWNER slat_presentation
static const field_desc PRESENTATION[] = {
    {PART(title, slat_title_record), KEY_BY_CODE("title", KEYS, "None",
        "See [the title](#the-title). A text alone is its `text`.")},
    {PART(ending, slat_ending_record), KEY_BY_CODE("ending", KEYS, "None",
        "See [the ending](#the-ending). A text alone is its `text`.")},
    {FIELD(credits), KEY_BY_CODE("credits", TEXT, "None",
        "Or a list of lines. They follow any [ending](presentation.md#the-ending).")},
    {FIELD(window_name),
        KEY("window_name", TEXT, "The title's `text`", "Of the window, or the browser's tab.")},
    {FIELD(icon), KEY("icon", PICTURE, "None", "The same.")},
    {PART(colours, slat_colours_record), KEY("colours", KEYS, "", "See [colours](#colours).",
        .example = "keys such as {accent: \"#80d0ff\"}")},
    {PART(hidden, slat_hidden_record),
        KEY_BY_CODE("show", KEYS, "All", "See [what shows](#what-shows).")},
    {LIST(episodes, episode_count, slat_episode_record), .most = SLAT_MAX_EPISODES,
        KEY_BY_CODE("episodes", KEYS, "None", "Up to 9 [episodes](#episodes), for a new game.",
        .many = IN_A_LIST)},
    {FIELD(high_scores), .most = SLAT_MAX_HIGH_SCORES, KEY("high_scores", WHOLE, "0",
        "The places in a [table of the best scores](presentation.md#high-scores).",
        0, SLAT_MAX_HIGH_SCORES)}};
const record_desc slat_presentation_record = RECORD_OF(slat_presentation, PRESENTATION);
/* clang-format on */
