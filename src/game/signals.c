/* What the player is told: sounds, messages and flashes. None of it bears on play. */
#include "game/rules.h"
#include "level/words.h"

#define HALF_VOLUME_RANGE (8 * SLAT_ONE)
#define SILENT_RANGE (48 * SLAT_ONE)
enum { MESSAGE_TICKS = 2 * SLAT_TICKS_PER_SECOND, TICKS_PER_LETTER = 4 };

int32_t pan_towards(const game *g, slat_vec at)
{
    const viewpoint *view = &g->player.view;
    const slat_fixed range = range_between(view->at, at);
    const slat_direction bearing = slat_angle_direction(angle_towards(view->at, at) - view->angle);
    /* What is very near is in both ears. */
    const int32_t width = scaled(SLAT_GAME_FULL_PAN, range, range + SLAT_ONE / 2);
    return scaled(bearing.y, width, 1 << 30);
}

static slat_game_sound placed(const game *g, const slat_sound *sound, slat_vec at)
{
    const slat_fixed range = range_between(g->player.view.at, at);
    const int32_t loudness =
        scaled(SLAT_GAME_FULL_VOLUME, HALF_VOLUME_RANGE, HALF_VOLUME_RANGE + range);
    return (slat_game_sound){
        .sound = sound,
        .pan = (int8_t)pan_towards(g, at),
        .volume = (uint8_t)scaled(loudness, max32(SILENT_RANGE - range, 0), SILENT_RANGE)};
}

/* A sound begins once in a tick, where it is loudest; and when there are too many, the faintest
 * gives way. */
void signal_sound(game *g, uint16_t number, slat_vec at)
{
    if (!number || number > g->level->sound_count) return;
    if (gap_between(g->player.view.at, at) >= SILENT_RANGE) return;
    const slat_game_sound heard = placed(g, &g->level->sounds[number - 1], at);
    slat_game_sound *rival = NULL;
    for (uint32_t i = 0; i < g->cache->sound_count; i++) {
        slat_game_sound *other = &g->cache->sounds[i];
        if (other->sound == heard.sound) {
            if (heard.volume > other->volume) *other = heard;
            return;
        }
        if (!rival || other->volume < rival->volume) rival = other;
    }
    if (!heard.volume) return;
    if (g->cache->sound_count < MAX_SOUNDS)
        g->cache->sounds[g->cache->sound_count++] = heard;
    else if (heard.volume > rival->volume)
        *rival = heard;
}

uint32_t slat_game_sounds(const game *g, const slat_game_sound **sounds)
{
    *sounds = g->cache->sounds;
    return g->cache->sound_count;
}

/* Text that does not fit is cut between two characters. */
static size_t append(char *message, size_t length, const char *text)
{
    const size_t start = length;
    while (*text && length < PHRASE_BYTES - 1) message[length++] = *text++;
    for (; length > start && (*text & 0xC0) == 0x80; text--) length--;
    message[length] = '\0';
    return length;
}

/* For the maker, and so in English. */
static const char *diagnostic(game *g, const char *before, const char *word, const char *after)
{
    char *text = g->cache->phrase;
    append(text, append(text, append(text, 0, before), word), after);
    return text;
}

static const char *sentence(game *g, word_id id, const char *name)
{
    char *text = g->cache->phrase;
    slat_word_fill(text, PHRASE_BYTES, g->level, id, &name);
    slat_word_capitalise(text, PHRASE_BYTES, g->level);
    return text;
}

static const char *words_of(game *g, message_kind message, uint32_t about)
{
    const slat_level *level = g->level;
    static const char *const LIMITED[LIMITS] = {"scripts running", "uses of once", "things spawned",
                                                "new doors", "cells moving"};
    const slat_events *events = &level->events;
    const char *text = about - 1 < events->phrase_count ? events->phrases[about - 1].text : NULL;
    switch (message) {
    case MESSAGE_PHRASE: return text;
    case MESSAGE_RUNAWAY:
        return diagnostic(g, "The script at ", text ? text : "",
                          " ran 10,000 actions without a wait, and was stopped");
    case MESSAGE_TOO_DEEP:
        return diagnostic(g, "The script at ", text ? text : "",
                          " ran others more than 16 deep, and was stopped");
    case MESSAGE_LIMIT:
        return diagnostic(g, "This level is at the limit of ", LIMITED[about % LIMITS], "");
    case MESSAGE_REMOTE: return slat_word_text(level, WORD_REMOTE);
    case MESSAGE_START: return level->message;
    case MESSAGE_SECRET: return slat_word_text(level, WORD_SECRET_FOUND);
    case MESSAGE_NO_AMMO: return slat_word_text(level, WORD_NO_AMMO);
    case MESSAGE_PICKUP: {
        const slat_thing_kind *kind = kind_numbered(level, about);
        return kind->pickup.message ? kind->pickup.message
                                    : sentence(g, WORD_PICKED_UP, kind->name);
    }
    case MESSAGE_LOCKED: {
        const char *name = about <= level->key_count ? level->keys[about - 1].name : NULL;
        return sentence(g, name ? WORD_LOCKED : WORD_LOCKED_UNNAMED, name);
    }
    default: return NULL;
    }
}

/* A level with no events has its texts as they are written. */
void signals_word_message(game *g, bool recall)
{
    game_cache *cache = g->cache;
    cache->message = words_of(g, g->player.message, g->player.message_about);
    const char *brace = cache->message;
    while (brace && *brace && *brace != '{') brace++;
    if (!cache->texts || !brace || !*brace) return;
    text_fill_in(g, cache->message, cache->texts, TEXT_BYTES, g->player.message_values, recall);
    cache->message = cache->texts;
}

void signal_message(game *g, message_kind message, uint32_t about)
{
    g->cache->messages_given++;
    g->player.message = message;
    g->player.message_about = about;
    g->player.message_ticks = MESSAGE_TICKS;
    signals_word_message(g, false);
    const char *text = g->cache->message;
    for (int i = 0; text && i < MESSAGE_BYTES && text[i]; i++)
        g->player.message_ticks += TICKS_PER_LETTER;
}

const char *slat_game_message(const game *g)
{
    return g->player.message ? g->cache->message : NULL;
}

uint32_t game_messages_given(const game *g)
{
    return g->cache->messages_given;
}

static uint8_t faded(uint8_t flash, int by)
{
    return (uint8_t)max32(flash - by, 0);
}

void signals_fade(game *g)
{
    slat_game_status *status = &g->player.status;
    status->hurt = faded(status->hurt, 5);
    status->bonus = faded(status->bonus, 8);
    status->struck = faded(status->struck, 16);
    if (g->player.message_ticks && --g->player.message_ticks == 0) g->player.message = MESSAGE_NONE;
}
