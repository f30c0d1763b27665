#include "exported.h"

#include "support/test.h"

#include <dlfcn.h>
#include <stdio.h>

void *compile_and_load(const char *source)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "exported-%d.so", count++);
    const char *library = scratch_path(name);
    const run_result compiled = run_program(
        "", (const char *const[]){SLAT_CC, "-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                                  "-Iinclude", "-shared", "-fPIC", source, "-o", library, NULL});
    assert_string_equal(compiled.err, "");
    void *loaded = dlopen(library, RTLD_NOW);
    assert_non_null(loaded);
    return loaded;
}
