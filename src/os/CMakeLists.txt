find_package(Threads REQUIRED)

# files.c and wide.c are part of libslat-io, and the rest is the command's.
slat_sources(sources . ${SLAT_OS_HALF})
list(FILTER sources EXCLUDE REGEX "/(files|wide)\\.c$")
add_library(slat-os STATIC ${sources})
slat_defaults(slat-os)
target_compile_definitions(slat-os PRIVATE _GNU_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(slat-os PUBLIC slat-io PRIVATE Threads::Threads)
