# What `make install` installs, and `make package` packs.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/slat)
set(pc_folder ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
# Paths from the .pc file, so that an installed tree can be moved.
file(RELATIVE_PATH pc_to_headers ${pc_folder} ${CMAKE_INSTALL_FULL_INCLUDEDIR})

# Each library is a set of its own, so that finding the engine asks for no other library.
function(slat_install target description)
  cmake_parse_arguments(PARSE_ARGV 2 pc "" "REQUIRES;PRIVATE_LIBS" "")
  install(TARGETS ${target} EXPORT ${target}-static)
  install(EXPORT ${target}-static NAMESPACE slat:: DESTINATION ${cmake_folder})
  if(SLAT_SHARED)
    install(TARGETS ${target}-shared EXPORT ${target}-shared)
    install(EXPORT ${target}-shared NAMESPACE slat:: DESTINATION ${cmake_folder})
  endif()
  configure_file(slat.pc.in ${target}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${target}.pc
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

slat_install(slat "${PROJECT_DESCRIPTION}")
slat_install(slat-tiny "A 16-bit raycasting engine")
if(TARGET slat-game)
  slat_install(slat-game "The rules of play for Slat's levels" REQUIRES slat)
endif()
if(SLAT_IO)
  # Not Requires.private, with which users of the shared library would need each one's .pc file.
  list(JOIN SLAT_IO_STATIC_LDFLAGS " " flags)
  string(APPEND flags " -lgif") # It has no .pc file.
  if(SLAT_HAS_ADPLUG)
    string(APPEND flags " -ladplug")
  endif()
  slat_install(slat-io "Reads Slat's levels from files" REQUIRES slat PRIVATE_LIBS "${flags}")
  install(DIRECTORY ../include/slat TYPE INCLUDE)
else()
  install(DIRECTORY ../include/slat TYPE INCLUDE PATTERN io.h EXCLUDE)
endif()

configure_file(slat-config.cmake.in slat-config.cmake @ONLY)
write_basic_package_version_file(slat-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
  ${CMAKE_CURRENT_BINARY_DIR}/slat-config.cmake
  ${CMAKE_CURRENT_BINARY_DIR}/slat-config-version.cmake
  DESTINATION ${cmake_folder})

install(FILES ../README.md ../CONTRIBUTING.md ../LICENSE TYPE DOC)
install(DIRECTORY ../docs ../examples TYPE DOC)

if(SLAT_COMMAND)
  install(TARGETS slat-cli)
  # For export to Windows, if `make windows` has built it.
  install(FILES ${PROJECT_BINARY_DIR}/windows/slat.exe DESTINATION share/slat OPTIONAL)
  install(FILES completion.bash
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME slat)
  install(FILES completion.zsh
    DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _slat)
endif()

# The man page is made by running the command, which a cross build cannot do.
if(SLAT_COMMAND AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  add_custom_command(OUTPUT slat.1
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page.sh $<TARGET_FILE:slat-cli> > slat.1
    DEPENDS slat-cli man-page.sh VERBATIM)
  add_custom_target(slat-man-page ALL DEPENDS slat.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/slat.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Slat authors")
  set(CPACK_PACKAGE_DESCRIPTION "Slat draws Wolfenstein-style worlds from a grid, one ray a column.
This package has the slat command, the libraries, their headers and the manual.")
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR})
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
  set(CPACK_SOURCE_GENERATOR TGZ)
  set(CPACK_SOURCE_PACKAGE_FILE_NAME slat-${PROJECT_VERSION})
  # Anchored, as the checkout may itself lie in a folder called build.
  string(REGEX REPLACE "[^A-Za-z0-9/]" "." root "${PROJECT_SOURCE_DIR}")
  set(CPACK_SOURCE_IGNORE_FILES
    "^${root}/(build|[.]git|[.]mypy_cache)(/|$)" "/(__pycache__|node_modules)/")
  set(CPACK_VERBATIM_VARIABLES ON)
  include(CPack)
endif()
