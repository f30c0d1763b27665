/* Which names exported C can give a level. */
#ifndef EXPORT_C_NAMES_H
#define EXPORT_C_NAMES_H

#include <stdbool.h>

typedef enum { C_FOR_TINY, C_FOR_ENGINE, C_FOR_GAME, C_TARGETS } c_target;

bool c_name_is_identifier(const char *name);

/* The file defines `name`, and names that add an ending to it. Returns the ending, which may be "",
 * with which it is a keyword or is declared by the file's headers; or NULL if all are free. */
const char *c_name_clash(const char *name, c_target target);

/* Whether an identifier is free in freestanding C11, but is taken in GNU C, in C23 or by a
 * compiler's built-in functions. */
bool c_name_needs_plain_c11(const char *name);

/* For each target, the names that its Slat header declares, with a space before and after each.
 * header_names.cmake writes them. */
extern const char *const C_HEADER_NAMES[C_TARGETS];

#endif
