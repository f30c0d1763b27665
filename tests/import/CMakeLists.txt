pkg_check_modules(formats REQUIRED IMPORTED_TARGET libpng jansson zlib libzstd)
slat_tests(slat-io slat-game-core PkgConfig::formats)
target_sources(import-no_adlib_test PRIVATE ${PROJECT_SOURCE_DIR}/src/io/adlib/opl.c)
