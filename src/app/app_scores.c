/* High scores: earning a place, typing a name, and what is stored. */
#include "app/app_state.h"

#include "app/saves.h"
#include "level/integers.h"
#include "level/repertoire.h"

static void refresh(scoreboard *board)
{
    board->shown = board->stored;
    scores_remove(&board->shown, &board->stored_entry);
    if (board->entry.points) board->place = scores_insert(&board->shown, &board->entry);
}

bool app_note_scores(app *a, const uint8_t *bytes, size_t size)
{
    const bool whole = scores_read(&a->scores.stored, bytes, size);
    refresh(&a->scores);
    return whole || !bytes;
}

bool app_take_score(app *a)
{
    const bool wanted = a->scores.wants_storing;
    a->scores.wants_storing = false;
    return wanted;
}

size_t app_store_scores(app *a, uint8_t bytes[HIGH_SCORES_MAX_BYTES])
{
    a->scores.stored = a->scores.shown;
    a->scores.stored_entry = a->scores.entry;
    return scores_write(&a->scores.stored, bytes);
}

/* It is stored at once, under the last name, so that closing the window does not lose it. */
void app_enter_score(app *a)
{
    scoreboard *board = &a->scores;
    const uint32_t points = slat_game_status_of(a->stage->game).player.score;
    if (!board->is_provisional) {
        board->stored = board->shown;
        board->stored_entry.points = 0;
    }
    board->is_provisional = true;
    board->entry.points = a->stage->options.explore ? 0 : points;
    score_text_copy(board->entry.level, a->stage->level.name);
    refresh(board);
    if (board->place >= app_presentation(a).high_scores) board->entry.points = 0;
    board->wants_storing = board->entry.points && a->desc.saves;
}

static hint_row name_hints(const screen *on)
{
    const bool pad = on->pad_in_use, has_keys = !pad && !on->touch.finger;
    hint_row row = {
        .count = 4,
        .hints = {{pad ? KEY_PAD_UP : KEY_UP, translate(on, WORD_LETTER)},
                  {pad ? KEY_PAD_RIGHT : KEY_RIGHT, translate(on, WORD_ADD_LETTER)},
                  {pad ? KEY_PAD_LEFT : KEY_BACKSPACE, translate(on, WORD_ERASE_LETTER)},
                  {pad ? KEY_PAD_A : KEY_ENTER, translate(on, WORD_DONE)}}};
    if (has_keys) row.hints[0].key = row.hints[1].key = KEY_NONE;
    return row;
}

void app_lay_out_scores(app *a)
{
    enum { WIDTH = 280, HEAD = 30, LINE = 14, ROW = 16 };
    const screen on = app_screen(a, NULL);
    scoreboard *board = &a->scores;
    board->usual_elements[0] = (slat_hud_element){.kind = SLAT_HUD_TEXT,
                                                  .across = SLAT_HUD_MIDDLE,
                                                  .at.y = HEAD / 3 * SLAT_ONE,
                                                  .height = HEAD * SLAT_ONE,
                                                  .colour = accent(&on),
                                                  .text = translate(&on, WORD_HIGH_SCORES)};
    board->usual_elements[1] = (slat_hud_element){.kind = SLAT_HUD_ROWS,
                                                  .across = SLAT_HUD_MIDDLE,
                                                  .at.y = (HEAD + ROW) * SLAT_ONE,
                                                  .width = WIDTH * SLAT_ONE,
                                                  .height = LINE * SLAT_ONE,
                                                  .row_height = ROW * SLAT_ONE};
    board->usual =
        (slat_screen){SLAT_SCREEN_SCORES, board->usual_elements, 2, .background = background(&on)};
}

void app_show_scores(const app *a, passage *shown)
{
    const scoreboard *board = &a->scores;
    const screen on = app_screen(a, NULL);
    const bool is_new = a->screens.showing == SCREEN_NEW_SCORES && board->entry.points;
    shown->own.rows =
        (row_list){.count = min32(board->shown.count, app_presentation(a).high_scores),
                   .chosen = is_new ? board->place : -1,
                   .scores = board->shown.places,
                   .typing = board->typing};
    if (board->typing) shown->extras = name_hints(&on);
    if (shown->own.layout) return;
    shown->own.layout = &board->usual;
    if (!board->typing)
        shown->extras = (hint_row){
            .count = 1,
            .hints = {{on.pad_in_use ? KEY_PAD_A : KEY_ENTER, translate(&on, WORD_GO_ON)}}};
}

typedef struct {
    size_t last, end; /* Where its last character starts, and where it ends. */
    int letters;
} name_extent;

static name_extent extent_of(const char *name)
{
    name_extent extent = {0};
    for (; name[extent.end]; extent.end++) {
        if ((name[extent.end] & 0xC0) == 0x80) continue;
        extent.last = extent.end;
        extent.letters++;
    }
    return extent;
}

/* As UTF-8. All that the built-in font has fits in three bytes. */
static void append(char *name, uint32_t character)
{
    const name_extent extent = extent_of(name);
    if (extent.letters >= SCORE_NAME_LETTERS || (character == ' ' && !extent.letters)) return;
    char *to = name + extent.end;
    const int more = (character > 0x7F) + (character > 0x7FF);
    *to++ = (char)(more ? (more == 1 ? 0xC0 : 0xE0) | character >> 6 * more : character);
    for (int left = more; left--;) *to++ = (char)(0x80 | (character >> 6 * left & 0x3F));
    *to = '\0';
}

/* For a pad or a finger: the last letter goes round the alphabet. */
static void turn_letter(char *name, int way)
{
    static const char WHEEL[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-";
    enum { COUNT = sizeof WHEEL - 1 };
    char *last = name + extent_of(name).last;
    int place = 0;
    while (place < COUNT && WHEEL[place] != *last) place++;
    last[0] = WHEEL[place == COUNT ? 0 : (place + way + COUNT) % COUNT];
    last[1] = '\0';
}

bool app_name_takes_key(app *a, key_code key)
{
    scoreboard *board = &a->scores;
    char *name = board->entry.name;
    switch (key) {
    case KEY_UP: turn_letter(name, 1); break;
    case KEY_DOWN: turn_letter(name, -1); break;
    case KEY_RIGHT: append(name, 'A'); break;
    case KEY_LEFT:
    case KEY_DELETE: name[extent_of(name).last] = '\0'; break;
    case KEY_ENTER:
    case KEY_ESCAPE:
        if (a->reader.age < READER_SETTLING_TICKS) break;
        board->typing = false;
        board->wants_storing = a->desc.saves;
        break;
    default: return false;
    }
    refresh(board);
    return true;
}

bool app_name_takes_character(app *a, uint32_t character)
{
    if (!a->scores.typing || a->menu.page != PAGE_CLOSED || character < ' ' ||
        !font_has_built_in(character))
        return false;
    if (a->reader.age >= READER_SETTLING_TICKS) append(a->scores.entry.name, character);
    refresh(&a->scores);
    return true;
}
