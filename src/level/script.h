/* The code that a level's events compile to. Exported C holds it, so numbers here never change, and
 * an operation only gains operands at its end.
 *
 * Word n of the code, from 1, is the address of script number n; word 0 is how many there are.
 * An instruction is its operation, its length in words, and its operands. An expression, where
 * there is one, comes last and fills the rest. */
#ifndef LEVEL_SCRIPT_H
#define LEVEL_SCRIPT_H

#include "slat/level.h"

enum {
    SCRIPT_MAX_VARIABLES = 1024,
    SCRIPT_MAX_ACTIONS = 1 << 16, /* In a level. */
    SCRIPT_MAX_TERMS = 32,        /* That an expression holds at once. */
    SCRIPT_MAX_CHOICES = 9,
    SCRIPT_MAX_TEXT = 4096,  /* Bytes. */
    SCRIPT_MAX_INSERTS = 16, /* Variables in one text. */
    SCRIPT_MAX_CALLS = 16,   /* Of `run`, within each other. */
    SCRIPT_MAX_STEPS = 10000 /* Actions without a wait. */
};

/* A target is a tag's number or TARGET_SELF. A spot is a target or TARGET_POINT, and then x, y. */
enum { TARGET_SELF = 0, TARGET_POINT = -1 };
enum { SLIDE_FLOOR, SLIDE_CEILING, SLIDE_DIM, SLIDES };

typedef enum {
    OP_RETURN,
    OP_JUMP,     /* address, which is further on, as for all but OP_LOOP */
    OP_LOOP,     /* address, phrase that gives its place */
    OP_UNLESS,   /* address, expression */
    OP_ONCE,     /* address to go to after the first time */
    OP_RUN,      /* script, phrase that gives its place */
    OP_WAIT,     /* ticks */
    OP_SET,      /* variable, expression */
    OP_ADD,      /* variable, expression */
    OP_OPEN,     /* target */
    OP_SHUT,     /* target */
    OP_CHANGE,   /* target, index of the tile, and of that for a panel that runs east to west */
    OP_MOVE,     /* target, ticks, a bit for each slide, where each ends */
    OP_SPAWN,    /* spot, kind */
    OP_REMOVE,   /* target */
    OP_TELEPORT, /* spot, whether it turns the player, angle */
    OP_HURT,     /* expression */
    OP_HEAL,     /* expression */
    OP_GIVE,     /* kind */
    OP_TAKE,     /* key */
    OP_MESSAGE,  /* phrase */
    OP_SAY,      /* address after its choices, which follow it; phrase */
    OP_CHOICE,   /* address of the next, phrase, expression; what it does follows it */
    OP_SOUND,    /* sound */
    OP_GO,       /* destination */
    OP_END,      /* phrase */
    OP_CHECKPOINT,
    OP_CALL,  /* phrase that names it, expression */
    OP_MUSIC, /* track */
    OP_COUNT
} script_op;

/* An expression is in reverse Polish notation. The first four terms are followed by a word. */
typedef enum {
    TERM_NUMBER,
    TERM_VARIABLE,
    TERM_HAS,   /* key */
    TERM_COUNT, /* tag */
    TERM_HEALTH,
    TERM_AMMO,
    TERM_SCORE,
    TERM_RANDOM, /* These three take a value. */
    TERM_NEGATE,
    TERM_NOT,
    TERM_ADD, /* The rest take two. */
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REMAINDER,
    TERM_EQUAL,
    TERM_UNEQUAL,
    TERM_LESS,
    TERM_AT_MOST,
    TERM_GREATER,
    TERM_AT_LEAST,
    TERM_AND,
    TERM_OR,
    TERM_WEAPON, /* From here on they take none. */
    TERM_TICKS,
    TERM_SECONDS,
    TERM_BONUS,
    TERM_KILLS, /* These three are per cent. */
    TERM_SECRETS,
    TERM_TREASURE,
    TERMS
} script_term;

typedef struct {
    script_op op;
    const int32_t *operands;
    uint32_t operand_count;
    uint32_t address, next;
} instruction;

/* Code may come from anywhere, so what is not a whole instruction reads as OP_RETURN with no next.
 */
static inline instruction instruction_at(const slat_events *events, uint32_t address)
{
    const uint32_t left =
        address && address < events->code_length ? events->code_length - address : 0;
    const uint32_t length = left >= 2 ? (uint32_t)events->code[address + 1] : 0;
    if (length < 2 || length > left || (uint32_t)events->code[address] >= OP_COUNT)
        return (instruction){0};
    return (instruction){(script_op)events->code[address], &events->code[address + 2], length - 2,
                         address, address + length};
}

/* 0 for one that it lacks. */
static inline int32_t operand(const instruction *action, uint32_t index)
{
    return index < action->operand_count ? action->operands[index] : 0;
}

/* 0 for a script that there is not. */
static inline uint32_t script_address(const slat_events *events, uint32_t script)
{
    const bool known =
        script && script < events->code_length && script <= (uint32_t)events->code[0];
    return known ? (uint32_t)events->code[script] : 0;
}

#define EACH_INSTRUCTION(each, events)                                                             \
    for (instruction each = instruction_at(events, script_address(events, 1)); (each).next;        \
         (each) = instruction_at(events, (each).next))

#define EACH_ACTION_OF(each, events, script)                                                       \
    for (instruction each = instruction_at(events, script_address(events, script));                \
         (each).op != OP_RETURN; (each) = instruction_at(events, (each).next))

static inline bool expression_is_random(const slat_expression *expression)
{
    for (uint32_t i = 0; i < expression->length; i++) {
        if (expression->terms[i] == TERM_RANDOM) return true;
        i += (uint32_t)expression->terms[i] <= TERM_COUNT;
    }
    return false;
}

/* Whether a byte may be part of a variable's name. Any letter outside ASCII may. */
static inline bool is_name_byte(char byte)
{
    return (unsigned char)byte >= 0x80 || byte == '_' || (byte >= '0' && byte <= '9') ||
           (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* The length of the name if the text starts with "{name}", or else 0. */
static inline size_t insert_length(const char *text)
{
    size_t length = 0;
    while (*text == '{' && is_name_byte(text[1 + length])) length++;
    return length && text[1 + length] == '}' ? length : 0;
}

/* The term for a variable, or for health, ammo or score, and the variable's number. False for none.
 */
bool slat_script_find(const slat_events *events, const char *name, size_t length, int32_t term[2]);

#endif
