# What every target of the project shares. Nothing here is global, so embedding Slat is harmless.

function(slat_defaults target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wvla
      $<$<BOOL:${SLAT_WERROR}>:-Werror>)
  endif()
endfunction()

# Sets `result` to the C files of the folders that follow.
function(slat_sources result)
  list(TRANSFORM ARGN APPEND /*.c OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A static library of the C files in the folders that follow.
function(slat_library target)
  set(sources)
  if(ARGN)
    slat_sources(sources ${ARGN})
  endif()
  add_library(${target} STATIC ${sources})
  slat_defaults(${target})
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endfunction()

# Compiles the sources that follow with the command `compile`, and appends their objects to the list
# `result`. Each is named by its path from `root`.
function(slat_wasm_objects result root compile)
  foreach(source ${ARGN})
    file(RELATIVE_PATH name ${root} ${source})
    string(MAKE_C_IDENTIFIER ${name} stem)
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${stem}.o)
    add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${compile} -MD -MF ${object}.d -MT ${object}
        -c ${source} -o ${object}
      COMMENT "Building ${name} for WebAssembly" VERBATIM COMMAND_EXPAND_LISTS)
    list(APPEND ${result} ${object})
  endforeach()
  set(${result} ${${result}} PARENT_SCOPE)
endfunction()

# For code that must link with no C library.
function(slat_freestanding target)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -ffreestanding -fno-stack-protector)
  endif()
endfunction()

# Puts `prefix` before the symbol of each function and variable that the headers that follow declare,
# so that a static library takes no name from a program. Declarations start at a line's start.
function(slat_prefix_symbols target prefix)
  set(pragmas "")
  foreach(header IN LISTS ARGN)
    file(READ ${header} text)
    string(REGEX REPLACE "\n(static|typedef|enum|struct) " "\n " text "${text}")
    string(REGEX MATCHALL "\n[a-z_][^\n(;]*\\(|\nextern [^;(]*" declarations "${text}")
    string(REGEX REPLACE "\\[[^]]*]" "" declarations "${declarations};")
    string(REPLACE ";" "," declarations "${declarations}")
    string(REGEX MATCHALL "[A-Za-z0-9_]+[(,]" names "${declarations}")
    string(REGEX REPLACE "([A-Za-z0-9_]+)[(,];?" "#pragma redefine_extname \\1 ${prefix}\\1\n"
      lines "${names}")
    string(APPEND pragmas "${lines}")
  endforeach()
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${target}-symbols.h)
  file(CONFIGURE OUTPUT ${output} CONTENT "${pragmas}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  target_compile_options(${target} PRIVATE -include ${output})
endfunction()

# Offers a static library to users as slat::NAME, and with SLAT_SHARED, as slat::NAME-shared.
function(slat_publish target name)
  add_library(slat::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} INTERFACE c_std_11)
  if(NOT SLAT_SHARED)
    return()
  endif()

  # Both are made of the same objects, in which calls to public functions stay direct.
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  add_library(${target}-shared SHARED $<TARGET_OBJECTS:${target}>)
  add_library(slat::${name}-shared ALIAS ${target}-shared)
  add_dependencies(${target}-shared ${target})
  set_target_properties(${target}-shared PROPERTIES
    OUTPUT_NAME ${target} EXPORT_NAME ${name}-shared LINKER_LANGUAGE C
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    VERSION ${SLAT_SOVERSION}.${PROJECT_VERSION_MINOR}.${PROJECT_VERSION_PATCH}
    SOVERSION ${SLAT_SOVERSION})
  target_compile_features(${target}-shared INTERFACE c_std_11)
  target_include_directories(${target}-shared INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
endfunction()
