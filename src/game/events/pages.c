/* Texts with variables in them, and the pages that hold the game until they are answered. */
#include "game/events/events.h"

typedef struct {
    char *at, *last;
} pen;

static void put_number(pen *out, int32_t value)
{
    char digits[12];
    int count = 0;
    for (int32_t rest = value; rest || !count; rest /= 10)
        digits[count++] = (char)('0' + abs32(rest % 10));
    if (value < 0) digits[count++] = '-';
    while (count && out->at < out->last) *out->at++ = digits[--count];
}

void text_fill_in(const game *g, const char *text, char *filled, size_t size, int32_t *values,
                  bool recall)
{
    const slat_events *events = &g->level->events;
    pen out;
    out.at = filled;
    out.last = filled + size - 1;
    for (int count = 0; text && *text && out.at < out.last; text++) {
        const size_t length = insert_length(text);
        int32_t term[2] = {0};
        if (!length || !slat_script_find(events, text + 1, length, term)) {
            *out.at++ = *text;
            text += text[0] == '{' && text[1] == '{';
            continue;
        }
        int32_t value = term_value(g, (script_term)term[0], term[1]);
        if (values && count < SCRIPT_MAX_INSERTS) {
            if (recall) value = values[count];
            values[count++] = value;
        }
        put_number(&out, value);
        text += length + 1;
    }
    for (; text && out.at > filled && (*text & 0xC0) == 0x80; text--) out.at--;
    *out.at = '\0';
}

void slat_game_fill_in(const game *g, const char *text, char *filled, size_t size)
{
    text_fill_in(g, text, filled, size, NULL, false);
}

/* The choice after a page's own instruction, or after another choice; OP_RETURN past the last. */
static instruction next_choice(const game *g, const instruction *say, const instruction *last)
{
    const uint32_t address = last->op == OP_SAY ? last->next : (uint32_t)operand(last, 0);
    const instruction choice = instruction_at(&g->level->events, address);
    const bool belongs = address > last->address && address < (uint32_t)operand(say, 0);
    return belongs && choice.op == OP_CHOICE ? choice : (instruction){0};
}

void page_open(game *g, const instruction *say)
{
    g->page = say->address;
    g->choices_shown = 0;
    instruction choice = *say;
    for (int i = 0; i < SCRIPT_MAX_CHOICES && (choice = next_choice(g, say, &choice)).op; i++)
        if (evaluate(g, &choice, 2, 1)) g->choices_shown |= (uint16_t)(1U << i);
}

/* The choice that shows with that number, from 1; or OP_RETURN. */
static instruction shown_choice(const game *g, const instruction *say, uint32_t number)
{
    instruction choice = *say;
    for (int i = 0; i < SCRIPT_MAX_CHOICES && (choice = next_choice(g, say, &choice)).op; i++)
        if (g->choices_shown >> i & 1 && --number == 0) return choice;
    return (instruction){0};
}

bool page_can_be_answered(const game *g, const instruction *say)
{
    return !g->choices_shown || shown_choice(g, say, 1).op;
}

void page_answer(game *g, uint32_t answer)
{
    const instruction say = instruction_at(&g->level->events, g->page);
    const instruction choice = shown_choice(g, &say, answer);
    if (g->choices_shown ? !choice.op : answer != 1) return;
    g->page = 0;
    g->choices_shown = 0;
    scripts_resume(g, choice.op ? choice.next : (uint32_t)operand(&say, 0));
}

static const char *filled_phrase(const game *g, const slat_phrase *phrase, size_t slot)
{
    char *filled = g->cache->texts + TEXT_BYTES + slot * g->room.page_bytes;
    slat_game_fill_in(g, phrase ? phrase->text : NULL, filled, g->room.page_bytes);
    return filled;
}

slat_game_page slat_game_page_of(game *g)
{
    const instruction say = instruction_at(&g->level->events, g->page);
    const slat_phrase *phrase =
        NUMBERED(g, phrase, g->page ? (uint32_t)operand(&say, 1) : g->ending);
    if (!g->room.tasks || (!g->page && !phrase)) return (slat_game_page){0};
    slat_game_page page = {.text = filled_phrase(g, phrase, 0),
                           .picture = phrase ? phrase->picture : NULL};
    for (instruction choice; g->page && (choice = shown_choice(g, &say, page.choice_count + 1)).op;
         page.choice_count++)
        page.choices[page.choice_count] =
            filled_phrase(g, NUMBERED(g, phrase, operand(&choice, 1)), 1 + page.choice_count);
    return page;
}
