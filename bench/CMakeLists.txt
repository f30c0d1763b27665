foreach(name scaling ticks)
  add_executable(bench-${name} ${name}.c)
  slat_defaults(bench-${name})
  target_compile_definitions(bench-${name} PRIVATE _XOPEN_SOURCE=700)
  target_link_libraries(bench-${name} PRIVATE slat-game-core slat-io slat)
endforeach()

add_executable(bench-widths widths.c)
slat_defaults(bench-widths)
target_link_libraries(bench-widths PRIVATE slat-commands)

get_target_property(objects slat-web WASM_OBJECTS)
if(objects)
  get_target_property(compile slat-web WASM_COMPILE)
  get_target_property(link slat-web WASM_LINK)
  add_custom_target(bench-browser DEPENDS slat-cli VERBATIM COMMAND_EXPAND_LISTS
    COMMAND ${compile} -c ${CMAKE_CURRENT_SOURCE_DIR}/browser.c -o browser.o
    COMMAND ${link} ${objects} browser.o -o browser.wasm)
endif()
