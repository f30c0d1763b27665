# The command's icon, version and manifest.
enable_language(RC)
configure_file(slat.rc.in slat.rc @ONLY)
add_library(slat-rc OBJECT ${CMAKE_CURRENT_BINARY_DIR}/slat.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/slat.rc PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/slat.ico;${CMAKE_CURRENT_SOURCE_DIR}/slat.manifest")

# What a program links to get them. Its stack is as large as Linux's.
add_library(slat-resources INTERFACE)
add_dependencies(slat-resources slat-rc)
target_link_options(slat-resources INTERFACE LINKER:--stack,8388608,--gc-sections)
target_link_libraries(slat-resources INTERFACE $<TARGET_OBJECTS:slat-rc>)
target_link_libraries(slat-cli PRIVATE slat-resources)
