slat_tests(engine-helpers game-helpers io-helpers)
