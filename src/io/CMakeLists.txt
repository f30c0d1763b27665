pkg_check_modules(SLAT_IO REQUIRED IMPORTED_TARGET ${SLAT_IO_MODULES})
find_package(GIF 5.1 REQUIRED)
find_path(SLAT_STB_FOLDER stb_image.h PATH_SUFFIXES stb DOC "Without it, BMP and TGA are not read")
# Only its C is used. Its .pc file would bring in C++.
find_path(SLAT_ADPLUG_FOLDER adplug/nukedopl.h)
find_library(SLAT_ADPLUG_LIBRARY adplug)
option(SLAT_ADLIB "Play AdLib music and effects, if libadplug is here" ON)

set(levels ${PROJECT_SOURCE_DIR}/levels)
set(patterns *.yaml *.tmx *.tsx *.png *.wav *.ogg)
list(TRANSFORM patterns PREPEND ${levels}/)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${levels} ${patterns})
list(TRANSFORM names PREPEND ${levels}/ OUTPUT_VARIABLE paths)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
add_custom_command(OUTPUT ${embedded} DEPENDS embed.cmake ${paths} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${levels} "-DFILES=${names}" -DOUTPUT=${embedded}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  COMMENT "Embedding levels/")

slat_library(slat-io . adlib check events grid keys pictures source yaml tiled wolf3d
  wolf3d/screens zip)
file(GLOB system ../os/${SLAT_OS_HALF}/files.c ../os/${SLAT_OS_HALF}/wide.c)
target_sources(slat-io PRIVATE ${embedded} ${system} $<TARGET_OBJECTS:slat-level>)
add_dependencies(slat-io slat-level)
set_source_files_properties(${system} PROPERTIES
  COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;_DARWIN_C_SOURCE")
target_link_libraries(slat-io PUBLIC slat PRIVATE PkgConfig::SLAT_IO GIF::GIF)

if(SLAT_STB_FOLDER)
  target_include_directories(slat-io SYSTEM PRIVATE ${SLAT_STB_FOLDER})
endif()
set(adplug)
if(SLAT_ADLIB AND SLAT_ADPLUG_FOLDER AND SLAT_ADPLUG_LIBRARY)
  set(adplug ${SLAT_ADPLUG_LIBRARY})
  set_source_files_properties(adlib/opl.c PROPERTIES COMPILE_DEFINITIONS SLAT_HAS_ADPLUG)
  target_include_directories(slat-io SYSTEM PRIVATE ${SLAT_ADPLUG_FOLDER})
  target_link_libraries(slat-io PRIVATE ${adplug})
  set(SLAT_HAS_ADPLUG TRUE PARENT_SCOPE)
else()
  message(STATUS "AdLib music and effects are left out: they need libadplug and SLAT_ADLIB")
endif()
set_target_properties(slat-io PROPERTIES EMBEDDED ${embedded})

slat_publish(slat-io io)
if(SLAT_SHARED)
  target_link_libraries(slat-io-shared PUBLIC slat-shared PRIVATE slat-level PkgConfig::SLAT_IO GIF::GIF
    ${adplug})
endif()
