/* What ports/web and studio/ build into the command. */
#ifndef EXPORT_WEB_PARTS_H
#define EXPORT_WEB_PARTS_H

#include <stddef.h>

/* The page, with its scripts, and with @TITLE@, @ICON@, @MODULE@, @LEVELS@ and @SOURCES@ in that
 * order. */
extern const char web_page[];

/* The WebAssembly module. Its size is 0 in a build that had no compiler for it. */
extern const char web_module[];
extern const size_t web_module_size;

/* The studio's page, with @PROJECT@. It is empty in a build that lacked what the next lists. */
extern const char studio_page[];
extern const char studio_lacks[];

#endif
