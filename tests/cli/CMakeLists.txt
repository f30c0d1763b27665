pkg_check_modules(cli_tests REQUIRED IMPORTED_TARGET sndfile)
slat_tests(slat-commands PkgConfig::cli_tests)
# Wine starts its desktop for this test, and that holds the test's output open while any other runs.
if(WIN32)
  set_tests_properties(cli-devices_test PROPERTIES RUN_SERIAL ON)
endif()
