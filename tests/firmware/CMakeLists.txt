add_compile_definitions(SLAT_CC="${CMAKE_C_COMPILER}")
slat_tests(slat-commands ${CMAKE_DL_LIBS})
