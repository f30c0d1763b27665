# A thin front on the CMake presets. Plain `make` only builds; the other targets first install the
# system packages that they need.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
PRESET ?= release
NEED := cmake/need-packages.sh
# `pkg-config --static sndfile` names LAME, which libsndfile1-dev does not bring in.
BUILD_PACKAGES := gcc libc6-dev cmake pkg-config libsdl2-dev libsdl2-mixer-dev libpng-dev \
	libyaml-dev libexpat1-dev libjansson-dev zlib1g-dev libzstd-dev libgif-dev libfreetype-dev \
	libsndfile1-dev libmp3lame-dev libutf8proc-dev libzip-dev libjpeg-dev libstb-dev libadplug-dev
# For export to HTML.
WASM_PACKAGES := clang lld
TEST_PACKAGES := $(BUILD_PACKAGES) libcmocka-dev
MAKEFLAGS += --no-print-directory

# What `make checks` runs, beyond `make test` and `make lint`. The included files add their own.
CHECKS := check-sanitize check-packaging

.PHONY: all ready complete with-studio run test install uninstall package amalgamation art clean
.PHONY: checks sanitized check-sanitize check-packaging
# The targets share build/, and each runs JOBS jobs by itself.
.NOTPARALLEL:

all:
	cmake --preset $(PRESET) $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS)

# The build, on a machine that may lack its packages.
ready:
	@$(NEED) $(BUILD_PACKAGES)
	@$(MAKE) all

# The same, and the command can export to HTML.
complete:
	@$(NEED) $(BUILD_PACKAGES) $(WASM_PACKAGES)
	@$(MAKE) all

run: complete
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then \
		build/slat play $(if $(LEVEL),"$(call at_home,$(LEVEL))"); \
	else \
		build/slat render $(if $(LEVEL),"$(call at_home,$(LEVEL))") -o build/slat.png && \
		echo "There is no display, so one frame was written to build/slat.png."; \
	fi

# Not every shell expands the ~ of `make PREFIX=~/.local`.
at_home = $(patsubst ~/%,$(HOME)/%,$(1))

test:
	@$(NEED) $(TEST_PACKAGES) $(WASM_PACKAGES)
	@$(MAKE) all PRESET=test
	ctest --test-dir build -j $(JOBS) --output-on-failure

# The same, with the studio. Where its packages cannot be had, the build says what it lacks.
with-studio:
	-@$(MAKE) studio-packages
	@$(MAKE) complete $(WITH_STUDIO)

install: with-studio
	cmake --install build --prefix "$(call at_home,$(PREFIX))"

uninstall:
	awk '{ print ENVIRON["DESTDIR"] $$0 }' build/install_manifest.txt | tr '\n' '\0' | xargs -0 rm -f

package: with-studio
	@$(NEED) dpkg-dev file
	cpack --config build/CPackSourceConfig.cmake
	cpack --config build/CPackConfig.cmake

amalgamation:
	@$(NEED) cmake
	cmake -D OUTPUT=build/amalgamation -P cmake/amalgamate.cmake
	@echo "Wrote slat.c and slat.h in build/amalgamation."

art:
	@$(NEED) python3-numpy python3-pil vorbis-tools
	/usr/bin/python3 levels/generator $(PARTS)

sanitized:
	@$(NEED) $(TEST_PACKAGES) clang libclang-rt-dev llvm
	cmake --preset sanitize
	cmake --build build/sanitize -j $(JOBS)

check-sanitize: sanitized
	ctest --test-dir build/sanitize -j $(JOBS) --output-on-failure $(if $(SLAT_BRIEF),-E lighthouse)

check-packaging: package amalgamation
	@$(NEED) git g++ clang gcc-mingw-w64-x86-64-win32 gcc-i686-linux-gnu libc6-dev-i386-cross \
		qemu-user groff-base
	tests/packaging/check.sh

clean:
	rm -rf build

include cmake/lint.mk $(wildcard ports/*/*.mk studio/*.mk fuzz/*.mk bench/*.mk tests/*/*.mk)

checks: $(CHECKS)
