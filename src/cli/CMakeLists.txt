# EGifCloseFile's error code came in 5.1.
find_package(GIF 5.1 REQUIRED)

# All of the command but main(), so that tests can link its parts. ports/sdl adds the window.
slat_sources(sources . compare simulate)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(slat-commands STATIC ${sources})
slat_defaults(slat-commands)
# The baseline gets the compiler's best.
set_source_files_properties(bench_textbook.c PROPERTIES COMPILE_OPTIONS -O3)
target_link_libraries(slat-commands PUBLIC slat-app slat-export GIF::GIF)

add_executable(slat-cli main.c)
slat_defaults(slat-cli)
target_link_libraries(slat-cli PRIVATE slat-commands)
set_target_properties(slat-cli PROPERTIES
  OUTPUT_NAME slat RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
