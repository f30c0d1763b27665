slat_tests(slat-app slat-io)
target_link_libraries(app-wolf_game_test PRIVATE game-helpers)
