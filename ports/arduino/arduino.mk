# The library for the Arduino IDE and PlatformIO.

.PHONY: arduino
arduino: ready
	@cmake -D BUILD=build -P ports/arduino/package.cmake
	@echo "Wrote build/arduino/Slat.zip."
