/* Exported C, compiled and loaded. */
#ifndef TESTS_FIRMWARE_EXPORTED_H
#define TESTS_FIRMWARE_EXPORTED_H

#include "support/run.h"

/* For dlsym. It must compile with no warning. */
void *compile_and_load(const char *source);

#endif
