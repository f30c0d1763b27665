/* The levels of a game, found by following each way on from the first. Each function that fails has
 * said why. */
#ifndef EXPORT_ROUTE_H
#define EXPORT_ROUTE_H

#include "pack/pack.h"
#include "slat/io.h"

typedef struct {
    const slat_loaded *first, *loaded;
    const uint32_t *onward; /* The number, from 1, of the level that each way on leads to; or 0. */
} route_stop;

typedef bool route_visitor(void *user, const route_stop *stop);

/* Visits each level once, in the order of their numbers. With `warns`, it prints the warnings of
 * all but the first. */
bool route_follow(const slat_loaded *first, bool warns, route_visitor *visit, void *user);

#endif
