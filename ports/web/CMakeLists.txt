# The browser's player, compiled by clang whatever compiles the rest, and kept inside the command.
option(SLAT_WEB "Build export to HTML, if clang and lld are installed" ON)
set(clangs clang)
if(CMAKE_C_COMPILER_ID STREQUAL Clang)
  list(APPEND clangs ${CMAKE_C_COMPILER}) # Such as clang-22, where none has the plain name.
endif()
find_program(SLAT_WASM_COMPILER NAMES ${clangs} DOC "A clang that compiles and links for wasm32")

# WebAssembly has no 128-bit product, so the engine's own is used and not a run-time library's.
set(wasm_compile ${SLAT_WASM_COMPILER} --target=wasm32 -std=c11 -O2 -msimd128 -mbulk-memory
  -U__SIZEOF_INT128__ -ffreestanding
  -Wall -Wextra -Wconversion $<$<BOOL:${SLAT_WERROR}>:-Werror>
  -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/src -I${PROJECT_SOURCE_DIR}/ports)
set(wasm_link ${SLAT_WASM_COMPILER} --target=wasm32 -nostdlib
  -Wl,--no-entry,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576)

set(failed TRUE)
if(SLAT_WEB AND SLAT_WASM_COMPILER)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/trial.c "#include <wasm_simd128.h>\n")
  execute_process(COMMAND ${wasm_link} -msimd128 -ffreestanding trial.c -o trial.wasm
    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failed ERROR_QUIET)
endif()

if(failed)
  message(STATUS "Export to HTML is left out: it needs SLAT_WEB, clang and lld")
else()
  set(folders world cast render render/kernels render/light)
  # These take little of a frame's time, and much of a page's size.
  set(small_folders level game game/events game/stored explain explain/topics tiny
    ui app app/hud app/menu app/reader)
  list(TRANSFORM folders PREPEND ${PROJECT_SOURCE_DIR}/src/)
  list(TRANSFORM small_folders PREPEND ${PROJECT_SOURCE_DIR}/src/)
  slat_sources(sources ${folders} ${CMAKE_CURRENT_SOURCE_DIR})
  slat_sources(small_sources ${small_folders})
  # But these of them go through pixels.
  set(drawing_sources ${small_sources})
  list(FILTER drawing_sources INCLUDE REGEX "/(canvas[^/]*|font_strokes\\.c|hud/hud\\.c)$")
  list(REMOVE_ITEM small_sources ${drawing_sources})
  list(APPEND sources ${drawing_sources})
  slat_wasm_objects(objects ${PROJECT_SOURCE_DIR} "${wasm_compile}" ${sources})
  slat_wasm_objects(objects ${PROJECT_SOURCE_DIR} "${wasm_compile};-Oz" ${small_sources}
    ${PROJECT_SOURCE_DIR}/src/pack/read.c)
  set(module ${CMAKE_CURRENT_BINARY_DIR}/slat.wasm)
  add_custom_command(OUTPUT ${module} DEPENDS ${objects} VERBATIM
    COMMAND ${wasm_link} ${objects} -o ${module})
endif()

set(scripts engine.js settings.js saves.js packets.js decode.js music.js sound.js
  input.js pads.js touch.js links.js lesson.js main.js)
list(TRANSFORM scripts PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_custom_command(OUTPUT web_parts.c DEPENDS embed.cmake page.html ${scripts} ${module} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=web_parts.c -DPAGE=${CMAKE_CURRENT_SOURCE_DIR}/page.html
    "-DSCRIPTS=${scripts}" -DMODULE=${module} -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
add_library(slat-web STATIC web_parts.c)
slat_defaults(slat-web)

# For the studio and the tests, which link modules of their own.
set_target_properties(slat-web PROPERTIES PARTS ${CMAKE_CURRENT_BINARY_DIR}/web_parts.c
  WASM_COMPILE "${wasm_compile}" WASM_LINK "${wasm_link}" WASM_OBJECTS "${objects}")
