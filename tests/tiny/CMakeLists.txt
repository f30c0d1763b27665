slat_tests(slat-tiny slat-commands firmware-helpers)
