# Makes BUILD/arduino/Slat.zip, from a finished build: cmake -D BUILD=FOLDER -P package.cmake
cmake_minimum_required(VERSION 3.21)
cmake_path(ABSOLUTE_PATH BUILD)
cmake_path(SET root NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../..")
set(library "${BUILD}/arduino/Slat")
file(REMOVE_RECURSE "${library}")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/Slat/" "${root}/LICENSE" DESTINATION "${library}")

file(STRINGS "${root}/include/slat/base.h" version_line REGEX "define SLAT_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
foreach(manifest library.properties library.json)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/Slat/${manifest}" "${library}/${manifest}" @ONLY)
endforeach()

# Only src is on the include path, and all of it is compiled with the board's flags. So each file
# names its own: the game's symbols get the prefix that they have in libslat-game.
file(COPY "${root}/include/slat" DESTINATION "${library}/src" PATTERN io.h EXCLUDE)
foreach(folder world cast render tiny level game)
  file(COPY "${root}/src/${folder}" DESTINATION "${library}/src" FILES_MATCHING REGEX "\\.[ch]$")
  set(start "#include \"slat/config.h\"\n")
  if(folder MATCHES "level|game")
    string(APPEND start "#include \"game/symbols.h\"\n")
  endif()
  file(GLOB_RECURSE sources "${library}/src/${folder}/*.c")
  foreach(source IN LISTS sources)
    file(READ "${source}" text)
    file(WRITE "${source}" "${start}${text}")
  endforeach()
endforeach()
file(COPY_FILE "${BUILD}/src/game/slat-game-symbols.h" "${library}/src/game/symbols.h")

function(export_level sketch level)
  execute_process(COMMAND "${BUILD}/slat" export ports/${level} ${ARGN}
    -o "${library}/examples/${sketch}/level.c"
    WORKING_DIRECTORY "${root}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()
export_level(SSD1306 ti89/demo.yaml --tiny)
export_level(ST7789 cortex-m0/room.yaml --game --paletted)

execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf Slat.zip --format=zip Slat
  WORKING_DIRECTORY "${BUILD}/arduino" COMMAND_ERROR_IS_FATAL ANY)
