cmake_minimum_required(VERSION 3.21)

file(STRINGS include/slat/base.h version_line REGEX "define SLAT_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(slat VERSION ${version} DESCRIPTION "A raycasting engine in integers" LANGUAGES C)

# The number in the shared libraries' names. It goes up whenever a public struct grows.
set(SLAT_SOVERSION 2)

# A project that embeds Slat gets the engines and the game, which need no other library.
include(CMakeDependentOption)
option(SLAT_IO "Build libslat-io, which reads level files" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(SLAT_COMMAND "Build the slat command" ${PROJECT_IS_TOP_LEVEL} SLAT_IO OFF)
cmake_dependent_option(SLAT_TESTS "Build the tests and examples" OFF SLAT_COMMAND OFF)
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
cmake_dependent_option(SLAT_SHARED "Build shared libraries too" ${PROJECT_IS_TOP_LEVEL}
  "can_share;CMAKE_EXECUTABLE_FORMAT STREQUAL ELF" OFF)
cmake_dependent_option(SLAT_FUZZ "Build the libFuzzer targets" OFF SLAT_COMMAND OFF)
option(SLAT_INSTALL "Add the install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(SLAT_WERROR "Treat warnings as errors" OFF)

include(cmake/targets.cmake)

slat_library(slat src/world src/cast src/render src/render/kernels src/render/light)
slat_freestanding(slat)
slat_publish(slat slat)

add_subdirectory(src/tiny)
slat_publish(slat-tiny tiny)

# It needs GNU C, which must not keep another compiler from the engines.
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  add_subdirectory(src/game)
endif()

if(SLAT_IO)
  if(WIN32)
    set(SLAT_OS_HALF win32)
  else()
    set(SLAT_OS_HALF posix)
  endif()
  find_package(PkgConfig REQUIRED)
  # json_error_code came in jansson 2.11.
  set(SLAT_IO_MODULES libpng yaml-0.1 expat jansson>=2.11 zlib libzstd freetype2 sndfile
    libutf8proc libzip libjpeg)
  add_subdirectory(src/level)
  add_subdirectory(src/io)
endif()

if(SLAT_COMMAND)
  foreach(folder os pack ui explain app host export cli)
    add_subdirectory(src/${folder})
  endforeach()
  add_subdirectory(ports/web)
  add_subdirectory(ports/sdl)
  add_subdirectory(studio)
  if(WIN32)
    add_subdirectory(ports/windows)
  endif()
endif()

if(SLAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(SLAT_TESTS AND NOT WIN32)
  add_subdirectory(examples)
  add_subdirectory(bench)
endif()

if((SLAT_TESTS OR SLAT_FUZZ) AND NOT WIN32)
  add_subdirectory(fuzz)
endif()

if(SLAT_INSTALL)
  add_subdirectory(packaging)
endif()
