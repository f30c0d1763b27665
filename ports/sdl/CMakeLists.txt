# The versions are those that brought SDL_clamp and Mix_OpenAudioDevice. It is not made a target,
# since its compiler flags, from the libraries behind it, would bring in POSIX.
pkg_check_modules(sdl REQUIRED sdl2>=2.0.18 SDL2_mixer>=2.0.2)

slat_sources(sources .)
target_sources(slat-commands PRIVATE ${sources})
target_include_directories(slat-commands PUBLIC ${PROJECT_SOURCE_DIR}/ports)
target_include_directories(slat-commands SYSTEM PUBLIC ${sdl_INCLUDE_DIRS})
target_link_libraries(slat-commands PUBLIC ${sdl_LINK_LIBRARIES})
target_compile_definitions(slat-commands PUBLIC SDL_MAIN_HANDLED)
