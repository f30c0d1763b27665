/* A number for each of some addresses, kept in a JSON object. */
#ifndef PACK_ADDRESSES_H
#define PACK_ADDRESSES_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* 0 for one that has none. */
static inline uintptr_t note_at(const json_t *notes, const void *address)
{
    char key[32];
    snprintf(key, sizeof key, "%p", address);
    return (uintptr_t)json_integer_value(json_object_get(notes, key));
}

/* False if there is no memory. */
static inline bool set_note_at(json_t *notes, const void *address, uintptr_t note)
{
    char key[32];
    snprintf(key, sizeof key, "%p", address);
    return json_object_set_new(notes, key, json_integer((json_int_t)note)) == 0;
}

#endif
