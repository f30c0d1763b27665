# The studio's page, kept inside the command. `make studio` fetches what it needs and turns it on.
option(SLAT_STUDIO "Build the studio, if all that it needs is here" OFF)
set(SLAT_LIBRARY_SOURCES $ENV{HOME}/.cache/slat/sources CACHE PATH
  "Where the sources of libslat-io's libraries lie, to be built for WebAssembly")
set(SLAT_WASI_FLAGS "" CACHE STRING "What clang needs to find wasi-libc, such as --sysroot=FOLDER")
set(wasi ${SLAT_WASM_COMPILER} --target=wasm32-wasi ${SLAT_WASI_FLAGS})
get_target_property(player_objects slat-web WASM_OBJECTS)
find_program(SLAT_NODE node)

set(lacks)
set(failed TRUE)
if(player_objects)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/trial.c "#include <stdio.h>\nint main(void) {}\n")
  execute_process(COMMAND ${wasi} -O0 trial.c -o trial.wasm
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failed ERROR_QUIET)
else()
  list(APPEND lacks "clang and lld")
endif()
if(failed)
  list(APPEND lacks "wasi-libc")
endif()
if(NOT EXISTS ${SLAT_LIBRARY_SOURCES}/libzstd)
  list(APPEND lacks "the sources of the C libraries")
endif()
if(NOT SLAT_NODE OR NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/node_modules/esbuild)
  list(APPEND lacks "Node.js with the packages of studio/package.json")
endif()
if(NOT lacks AND NOT SLAT_STUDIO)
  set(lacks "the option SLAT_STUDIO")
endif()

if(lacks)
  list(JOIN lacks ", " lacks)
  message(STATUS "The studio is left out: it needs ${lacks}")
  set(source ${CMAKE_CURRENT_BINARY_DIR}/no_studio.c)
  file(CONFIGURE OUTPUT ${source} CONTENT [[
#include "export/web_parts.h"

const char studio_page[] = "";
const char studio_lacks[] = "${lacks}";
]])
else()
  include(core/module.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/studio_page.c)
  file(GLOB_RECURSE parts CONFIGURE_DEPENDS core/*.js model/* page/*)
  add_custom_command(OUTPUT ${source} DEPENDS build.js package-lock.json tsconfig.json ${parts} ${module}
    COMMAND ${SLAT_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/build.js ${module} ${source} ${licences}
    COMMENT "Building the studio's page" VERBATIM COMMAND_EXPAND_LISTS)
endif()

add_library(slat-studio STATIC ${source})
slat_defaults(slat-studio)
# The module takes objects and sources that these make.
add_dependencies(slat-studio slat-web slat-io)
