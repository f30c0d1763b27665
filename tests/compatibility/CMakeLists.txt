# The guards of docs/compatibility.md.
slat_tests(slat-commands)
target_compile_definitions(compatibility-exports_test PRIVATE
  SOVERSION=${SLAT_SOVERSION} SHARED=$<BOOL:${SLAT_SHARED}>)

set(libraries slat slat-io slat-tiny)
foreach(release 1.0 1.1)
  add_executable(client-${release} ${release}/client.c)
  slat_defaults(client-${release})
  if(release STREQUAL 1.1)
    list(PREPEND libraries slat-game)
  endif()
  list(TRANSFORM libraries APPEND $<$<BOOL:${SLAT_SHARED}>:-shared> OUTPUT_VARIABLE linked)
  target_link_libraries(client-${release} PRIVATE ${linked})
  add_test(NAME compatibility-client-${release} COMMAND client-${release}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
