/* How a struct is described, once, for all that would otherwise list its fields by hand: the keys
 * of level files with their reference and forms, the pack, exported C, comparing, identity and
 * snapshots. */
#ifndef LEVEL_RECORD_H
#define LEVEL_RECORD_H

#include "slat/level.h"

/* What a level file writes for a key. */
typedef enum {
    VALUE_OTHER, /* Its help says what. */
    VALUE_WHOLE,
    VALUE_NUMBER,         /* Kept as a slat_fixed. */
    VALUE_CEILING_HEIGHT, /* The same, less 1. */
    VALUE_SECONDS,        /* Kept in ticks. */
    VALUE_CHANCE,         /* Per cent, kept in 256ths. */
    VALUE_LIGHT,          /* From 0 to 1, kept as the 256ths that are taken away. */
    VALUE_DEGREES,
    VALUE_BY_SKILL,
    VALUE_DIRECTION,
    VALUE_POINT,
    VALUE_TRUTH,
    VALUE_TEXT,
    VALUE_COLOUR,
    VALUE_PICTURE,
    VALUE_SOUND,
    VALUE_MUSIC, /* Kept as the number of a track, in a uint16_t. */
    VALUE_THING, /* This and the next three are names, kept as numbers. */
    VALUE_WEAPON,
    VALUE_AMMO_KIND,
    VALUE_KEY,
    VALUE_EXIT,
    VALUE_TAG,
    VALUE_ACTIONS, /* Kept as the number of a script. */
    VALUE_GLOW,    /* Kept as its number. */
    VALUE_KEYS,    /* Those of the key's `keys`, or else of the field's own record. */
    VALUE_WORD,    /* One of the key's `words`. This and the rest are read by code. */
    VALUE_EXPRESSION,
    VALUE_TILE,
    VALUE_LEVEL, /* The path of one, or of a file that one includes. */
    VALUE_FONT,
    VALUE_TARGET, /* A tag that is aimed at, or self. */
    VALUE_SCRIPT,
    VALUE_ASSIGNMENTS,
    VALUE_TYPES
} value_type;

/* A key may take many such values. */
typedef enum { JUST_ONE, BY_NAME, IN_A_LIST } value_count;

typedef struct record_desc record_desc;

typedef struct {
    const char *name;
    value_type value;
    const char *usual; /* The default, and what the key means, in Markdown. */
    const char *help;
    double low, high;    /* For a number, as it is written. */
    const char *example; /* For VALUE_KEYS: what an error says that it takes. */
    const char *warning; /* It is known only so that this can be said of it. */
    bool by_code;        /* It takes more than storing the value, so src/io/keys asks for it. */
    value_count many;
    const record_desc *keys;
    const char *words; /* With spaces between. */
} field_key;

typedef enum {
    FIELD_NONE, /* A key that has no member of its own, or a cache. */
    FIELD_UNSIGNED,
    FIELD_SIGNED,
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_TEXTURE,
    FIELD_ARRAY, /* Points to integers. */
    FIELD_PART,  /* A struct. If it has no key, its own keys stand among those of its owner. */
    FIELD_LIST   /* Points to structs; or in a game's state, with no `of`, to integers. */
} field_type;

/* For `play`: a part whose slots are among its owner's, and what is summed before its owner. */
enum { PLAY_SLOTS = 64, PLAY_WITHIN, PLAY_APART };

typedef struct {
    const char *member, *count_member; /* As C names it, and a list's count. */
    const field_key *key;
    field_type type;
    uint32_t offset;
    uint32_t size, repeats; /* Of one element of the member, and how many it has. */
    uint32_t most;          /* The highest number, or count, that is safe to play. 0: any. */
    const record_desc *of;
    uint32_t count_offset; /* A list's. */
    uint32_t room_offset;  /* For the count of a list that grows in play: where its limit is. */
    uint64_t (*length)(const void *data); /* An array's, given its owner. */
    uint8_t element_size;
    /* If it bears on play, its slot in the level's identity, from 1. Replays store identities, so
     * a slot never changes; a new field takes a free one, and adds nothing while it is 0. */
    uint8_t play;
    bool play_if_set; /* Only whether it is 0 counts. */
    bool game_only;   /* Exported C, which is for the engine, goes without it. */
    bool derived;     /* Whoever reads a pack makes it again. */
    bool moves;       /* A list that changes as the world ticks. */
} field_desc;

struct record_desc {
    const char *type; /* As C names it. */
    size_t size;
    const field_desc *fields, *end;
};

/* A freestanding build reads no level file and writes no C, so it carries no keys or names of
 * members, but for those that saved games go by. */
#if __STDC_HOSTED__ || defined RECORD_KEEPS_NAMES
#define IF_HOSTED(...) __VA_ARGS__
#else
#define IF_HOSTED(...) NULL
#endif

/* The rows of a table are made of these. OWNER is the struct that it describes. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-sizeof-expression, bugprone-macro-parentheses) */
#define MEMBER(name) (((OWNER *)0)->name)
#define PLACED(name, element) \
    .member = IF_HOSTED(#name), .offset = offsetof(OWNER, name), .size = sizeof(element), \
    .repeats = sizeof(MEMBER(name)) / sizeof(element)
#define TYPED(element) .type = _Generic(element, \
    bool: FIELD_FLAG, const char *: FIELD_TEXT, const slat_texture *: FIELD_TEXTURE, \
    signed char: FIELD_SIGNED, short: FIELD_SIGNED, int: FIELD_SIGNED, long: FIELD_SIGNED, \
    unsigned char: FIELD_UNSIGNED, unsigned short: FIELD_UNSIGNED, unsigned: FIELD_UNSIGNED, \
    unsigned long: FIELD_UNSIGNED, unsigned long long: FIELD_UNSIGNED)

#define UNKEPT(name) PLACED(name, MEMBER(name))
#define FIELD(name) UNKEPT(name), TYPED(MEMBER(name))
#define FIELDS(name) PLACED(name, MEMBER(name)[0]), TYPED(MEMBER(name)[0])
#define POINT(name) PLACED(name, MEMBER(name).x), TYPED(MEMBER(name).x)
#define PART(name, its) UNKEPT(name), .type = FIELD_PART, .of = &(its)
#define PARTS(name, its) PLACED(name, MEMBER(name)[0]), .type = FIELD_PART, .of = &(its)
#define ARRAY(name, counter) \
    UNKEPT(name), .type = FIELD_ARRAY, .length = counter, .element_size = sizeof(*MEMBER(name))
#define LIST(name, count, its) \
    UNKEPT(name), .type = FIELD_LIST, .of = &(its), \
    .count_member = IF_HOSTED(#count), .count_offset = offsetof(OWNER, count)
#define INTEGERS(name, count) \
    UNKEPT(name), .type = FIELD_LIST, .element_size = sizeof(*MEMBER(name)), \
    .count_offset = offsetof(OWNER, count)

/* Name, value, default and help; then for a number, its range. */
#define KEY(label, kind, ...) \
    .key = IF_HOSTED(&(const field_key){.name = label, VALUE_##kind, __VA_ARGS__})
#define KEY_BY_CODE(...) KEY(__VA_ARGS__, .by_code = true)

#define RECORD_OF(name, rows) \
    {#name, sizeof(name), rows, rows + sizeof(rows) / sizeof(field_desc)}
/* NOLINTEND(bugprone-sizeof-expression, bugprone-macro-parentheses) */
/* clang-format on */

#define EACH_FIELD(row, form)                                                                      \
    for (const field_desc *(row) = (form)->fields; (row) < (form)->end; (row)++)

static inline bool field_is_number(const field_desc *row)
{
    return row->type == FIELD_UNSIGNED || row->type == FIELD_SIGNED || row->type == FIELD_FLAG;
}

/* Where one of a member's repeats lies. As with strchr, the result is as const as `data`. */
static inline void *field_in(const field_desc *row, const void *data, size_t index)
{
    return (unsigned char *)data + row->offset + index * row->size;
}

static inline uint32_t *field_count(const field_desc *list, const void *data)
{
    return (uint32_t *)((unsigned char *)data + list->count_offset);
}

static inline void *field_pointer(const field_desc *row, const void *data)
{
    void *pointer = NULL;
    __builtin_memcpy(&pointer, field_in(row, data, 0), sizeof pointer);
    return pointer;
}

/* In all of a texture's frames and views. */
static inline uint64_t texels_in(const slat_texture *art)
{
    return (uint64_t)art->width * art->height * (art->frames ? art->frames : 1U) *
           (art->views ? art->views : 1U);
}

/* An integer of 1, 2, 4 or 8 bytes, as bits. */
uint64_t slat_integer_get(const void *integer, size_t size);
void slat_integer_set(void *integer, size_t size, uint64_t bits);

/* A number with its sign; for a pointer, whether it is set. */
int64_t slat_field_value(const field_desc *row, const void *data, size_t index);
/* Whether a number's bits fit its member, and its `most`. */
bool slat_field_admits(const field_desc *row, uint64_t bits);
/* For a record that holds nothing but numbers. */
bool slat_record_equal(const record_desc *form, const void *one, const void *other);
/* Copies all but the padding, so that copies into zeroed memory compare and hash as bytes. */
void slat_record_copy(const record_desc *form, void *to, const void *from);

#endif
