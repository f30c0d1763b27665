slat_library(slat-explain . topics)
slat_freestanding(slat-explain)
target_include_directories(slat-explain PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(slat-explain PUBLIC slat-ui slat-tiny)
