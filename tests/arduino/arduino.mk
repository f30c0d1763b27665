# The Arduino library's sketches, built and run. CI leaves it to `make checks`.

CHECKS += $(if $(SLAT_BRIEF),,check-arduino)
SKETCHES := $(wildcard ports/arduino/Slat/examples/*/*.ino)
DESKTOP_CORE := tests/arduino/hardware/slat/desktop/cores/desktop

.PHONY: check-arduino lint-arduino
check-arduino: arduino
	@$(NEED) arduino-builder g++ python3-numpy python3-pil
	/usr/bin/python3 tests/arduino/check.py

lint: lint-arduino
lint-arduino:
	@$(NEED) clang-format clang-tidy g++
	@clang-format --dry-run --Werror $(SKETCHES)
	@clang-tidy --quiet $(SKETCHES) $(DESKTOP_CORE)/main.cpp -- -x c++ -std=gnu++11 -include Arduino.h \
		-fno-caret-diagnostics -I$(DESKTOP_CORE) -isystem ports/arduino/Slat/src -isystem include
