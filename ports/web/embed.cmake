# Writes OUTPUT, a C file that holds PAGE, with SCRIPTS inside it, and MODULE if there is one.
cmake_minimum_required(VERSION 3.21)

function(as_c_string result path)
  file(READ ${path} bytes HEX)
  string(REPEAT . 64 line)
  string(REGEX REPLACE "(${line})" "\\1\"\n\"" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" bytes "${bytes}")
  set(${result} "${bytes}" PARENT_SCOPE)
endfunction()

set(code "")
foreach(script ${SCRIPTS})
  file(READ ${script} text)
  string(APPEND code "${text}")
endforeach()
# Indentation and whole lines of comment are a third of the scripts.
string(REGEX REPLACE "\n +" "\n" code "${code}")
string(REGEX REPLACE "\n(//|\\*)[^\n]*" "" code "${code}")
string(REGEX REPLACE "\n/\\*\\*([^\n]*\\*/)?\n" "\n" code "${code}")
file(READ ${PAGE} page)
string(REPLACE "@SCRIPTS@" "${code}" page "${page}")
file(WRITE ${OUTPUT}.html "${page}")
as_c_string(page ${OUTPUT}.html)
if(MODULE)
  as_c_string(module ${MODULE})
endif()

file(WRITE ${OUTPUT} "#include \"export/web_parts.h\"\n\n"
  "const char web_page[] =\n\"${page}\";\n"
  "const char web_module[] =\n\"${module}\";\n"
  "const size_t web_module_size = sizeof web_module - 1;\n")
