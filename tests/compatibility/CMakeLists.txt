# The guards of docs/compatibility.md.
slat_tests(slat-io slat-tiny)
target_compile_definitions(compatibility-exports_test PRIVATE
  SOVERSION=${SLAT_SOVERSION} SHARED=$<BOOL:${SLAT_SHARED}>)

add_executable(client-1.0 1.0/client.c)
slat_defaults(client-1.0)
set(suffix $<$<BOOL:${SLAT_SHARED}>:-shared>)
target_link_libraries(client-1.0 PRIVATE slat${suffix} slat-io${suffix} slat-tiny${suffix})
add_test(NAME compatibility-client-1.0 COMMAND client-1.0)
