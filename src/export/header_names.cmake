# Writes C_HEADER_NAMES of c_names.h from the public headers, so that it cannot fall behind them.

# Sets `result` to the code of slat/`header` and of those that it includes.
function(slat_header_code result header)
  set(path ${PROJECT_SOURCE_DIR}/include/slat/${header})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} code)
  string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" code "${code}")
  string(REGEX MATCHALL "slat/[a-z_]+\\.h" includes "${code}")
  foreach(include ${includes})
    cmake_path(GET include FILENAME name)
    slat_header_code(more ${name})
    string(APPEND code "${more}")
  endforeach()
  set(${result} "${code}" PARENT_SCOPE)
endfunction()

# Tags, C++'s namespace and macros that take arguments are left out: a variable may share their names.
function(slat_header_names result header)
  slat_header_code(code ${header})
  string(REGEX MATCHALL "#define [A-Z0-9_]+\\(" macros "${code}")
  string(REGEX REPLACE "#define |\\(" "" macros "${macros}")
  string(REGEX REPLACE "(struct|enum|namespace) slat_[a-z0-9_]+|slat_[a-z_]+::" "" code "${code}")
  string(REGEX MATCHALL "(slat|SLAT)_[A-Za-z0-9_]+" names "${code}")
  list(REMOVE_DUPLICATES names)
  list(REMOVE_ITEM names ${macros})
  list(JOIN names " " names)
  set(${result} "${names}" PARENT_SCOPE)
endfunction()

function(slat_write_header_names output)
  foreach(header tiny level game)
    slat_header_names(${header} ${header}.h)
  endforeach()
  file(CONFIGURE OUTPUT ${output} CONTENT [[
#include "export/c_names.h"

const char *const C_HEADER_NAMES[C_TARGETS] = {
    [C_FOR_TINY] = " ${tiny} ",
    [C_FOR_ENGINE] = " ${level} ",
    [C_FOR_GAME] = " ${game} "};
]])
endfunction()
