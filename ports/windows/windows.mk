# Windows, from Debian. See docs/windows.md.

# Debian has no build of these for Windows, so their sources are fetched.
LGPL_LIBRARIES := libsndfile mpg123 lame adplug
WINDOWS_LIBRARIES = $(STUDIO_LIBRARIES) $(LGPL_LIBRARIES) libogg libvorbis flac opus libsdl2 \
	libsdl2-mixer cmocka
WINDOWS_PREFIX ?= $(HOME)/.cache/slat/windows
WINDOWS_PACKAGES := cmake ninja-build pkg-config clang lld gcc-mingw-w64-x86-64-win32 dpkg-dev \
	xz-utils bzip2 zip
WINE_PACKAGES := wine wine64 xvfb xauth xdotool unzip jq
WINDOWS_SOURCES := $(wildcard src/os/win32/*.c tests/support/win32/*.c)
OWN_TIDY += $(WINDOWS_SOURCES)

configure_windows = cmake --preset windows $(CMAKE_FLAGS) -DSLAT_TESTS=$(1) -DSLAT_STUDIO=ON \
	-DSLAT_WINDOWS_LIBRARIES="$(WINDOWS_PREFIX)" -DSLAT_LIBRARY_SOURCES="$(LIBRARY_SOURCES)"

.PHONY: windows windows-libraries windows-command check-windows bench-windows lint-windows
lint: lint-windows

windows-libraries:
	-@$(MAKE) studio-packages
	@$(NEED) $(WINDOWS_PACKAGES)
	@cmake/debian-sources.sh "$(LIBRARY_SOURCES)" $(WINDOWS_LIBRARIES)
	@ports/windows/libraries.sh "$(LIBRARY_SOURCES)" "$(WINDOWS_PREFIX)" $(JOBS)
	@mkdir -p build/windows
	@ports/windows/notices.sh "$(LIBRARY_SOURCES)" >build/windows/libraries.txt

windows-command: windows-libraries
	$(call configure_windows,OFF)
	cmake --build build/windows -j $(JOBS) --target slat-cli

windows: windows-command
	@ports/windows/package.sh "$(LIBRARY_SOURCES)" $(LGPL_LIBRARIES)

# WINEPATH is where the tests find cmocka.dll.
check-windows: windows-libraries
	@$(NEED) $(TEST_PACKAGES) $(WINE_PACKAGES)
	cmake --preset test $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target slat-cli engine-kernels_test
	$(call configure_windows,ON)
	cmake --build build/windows -j $(JOBS)
	WINEPATH="$(WINDOWS_PREFIX)/bin" tests/windows/with-wine.sh \
		ctest --test-dir build/windows -j $(JOBS) --output-on-failure
	tests/windows/with-wine.sh tests/windows/same-as-linux.sh
	xvfb-run -a -s '-screen 0 1280x800x24' tests/windows/with-wine.sh tests/windows/make-a-game.sh

bench-windows: windows-command
	@$(NEED) $(BUILD_PACKAGES) $(WINE_PACKAGES)
	cmake --preset release -B build/clang -DCMAKE_C_COMPILER=clang -DSLAT_WEB=OFF -DSLAT_SHARED=OFF
	cmake --build build/clang -j $(JOBS) --target slat-cli
	tests/windows/with-wine.sh tests/windows/bench.sh

# It needs only mingw-w64's headers, and cmocka's, which is the same on every system.
lint-windows:
	@$(NEED) clang-tidy mingw-w64-x86-64-dev libcmocka-dev
	@printf '%s\n' $(WINDOWS_SOURCES) src/os/pool.c | xargs -P $(JOBS) -I {} $(TIDY) {} -- \
		--target=x86_64-w64-mingw32 -std=c11 -Wall -Wextra -Wconversion -D_UCRT -DSKIP_STATUS=0 \
		-DWIN32_LEAN_AND_MEAN -Iinclude -Isrc -Itests -idirafter /usr/include
