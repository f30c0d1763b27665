#include "level/words.h"

#include "level/same_text.h"
#include "level/script.h"

static const slat_word WORDS[WORD_COUNT] = {
    {"", ""},
#define WORD(id, name, english) {name, english},
#include "level/word_list.h"
#undef WORD
};

static bool starts_with(const char *text, const char *start, size_t length)
{
    size_t same = 0;
    while (same < length && text[same] == start[same]) same++;
    return same == length;
}

const char *slat_word_name(word_id id)
{
    return WORDS[id].name;
}

word_id slat_word_named(const char *name)
{
    for (word_id id = WORD_NONE + 1; id < WORD_COUNT; id++)
        if (is_same_text(WORDS[id].name, name)) return id;
    return WORD_NONE;
}

const char *slat_word_text(const slat_level *level, word_id id)
{
    for (uint32_t i = 0; level && i < level->word_count; i++) {
        const slat_word *own = &level->words[i];
        if (own->name && own->text && is_same_text(own->name, WORDS[id].name)) return own->text;
    }
    return WORDS[id].text;
}

int slat_word_placeholder(word_id id, const char *text)
{
    int index = 0;
    for (const char *english = WORDS[id].text; *english; english++) {
        const size_t length = insert_length(english);
        if (length && starts_with(text, english, length + 2)) return index;
        index += length > 0;
    }
    return -1;
}

void slat_word_fill(char *to, size_t size, const slat_level *level, word_id id,
                    const char *const *values)
{
    size_t length = 0;
    for (const char *text = slat_word_text(level, id); *text && length < size;) {
        const int index = *text == '{' ? slat_word_placeholder(id, text) : -1;
        if (index < 0) {
            to[length++] = *text++;
            continue;
        }
        for (const char *value = values[index]; value && *value && length < size; value++)
            to[length++] = *value;
        text += insert_length(text) + 2;
    }
    if (length == size)
        for (length--; length > 0 && (to[length] & 0xC0) == 0x80;) length--;
    to[length] = '\0';
}
