pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip yaml-0.1)

include(header_names.cmake)
slat_write_header_names(header_names.c)

slat_library(slat-export . firmware program)
target_sources(slat-export PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/header_names.c)
target_include_directories(slat-export PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(slat-export PUBLIC slat-host slat-pack slat-tiny slat-web slat-studio
  PkgConfig::zip)
