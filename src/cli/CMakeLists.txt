# EGifCloseFile's error code came in 5.1.
find_package(GIF 5.1 REQUIRED)

# All of the command but main(), so that tests can link its parts. ports/sdl adds the window.
slat_sources(sources . compare simulate)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")

set(SLAT_NOTICES "" CACHE FILEPATH "The notices of the libraries that are linked statically")
set(notices "")
foreach(file ${PROJECT_SOURCE_DIR}/LICENSE ${SLAT_NOTICES})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} bytes HEX)
  string(APPEND notices ${bytes})
endforeach()
string(REGEX REPLACE "(..)" "\\\\x\\1" notices ${notices})
file(CONFIGURE OUTPUT notices.c CONTENT [[
const char PROGRAM_NOTICES[] = "Slat ${PROJECT_VERSION}\n\n${notices}";
]])

add_library(slat-commands STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/notices.c)
slat_defaults(slat-commands)
# The baseline gets the compiler's best.
set_source_files_properties(bench_textbook.c PROPERTIES COMPILE_OPTIONS -O3)
target_link_libraries(slat-commands PUBLIC slat-app slat-export GIF::GIF)

add_executable(slat-cli main.c)
slat_defaults(slat-cli)
target_link_libraries(slat-cli PRIVATE slat-commands)
set_target_properties(slat-cli PROPERTIES
  OUTPUT_NAME slat RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
