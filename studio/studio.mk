# The studio. `make studio` writes its page, and builds it into the command.

# Debian has no build of these for WebAssembly, so their sources are fetched.
STUDIO_LIBRARIES := libyaml zlib libpng1.6 utf8proc freetype jansson expat libzip libzstd \
	libjpeg-turbo giflib libstb
LIBRARY_SOURCES ?= $(HOME)/.cache/slat/sources
WITH_STUDIO = CMAKE_FLAGS='$(CMAKE_FLAGS) -DSLAT_STUDIO=ON -DSLAT_LIBRARY_SOURCES="$(LIBRARY_SOURCES)"'
NODE_TOOLS := studio/node_modules/.bin
STUDIO_SOURCES := $(wildcard studio/core/*.c)
STUDIO_SCRIPTS := 'studio/**/*.{js,jsx,css}' 'tests/studio/*.{js,mjs}' 'bench/*.js'
OWN_TIDY += $(STUDIO_SOURCES)
CHECKS += check-studio

.PHONY: studio studio-packages check-studio lint-studio format-studio bench-studio
lint: lint-studio
format: format-studio

# A Node.js that is not Debian's comes with its own npm.
studio-packages:
	@$(NEED) $(BUILD_PACKAGES) $(WASM_PACKAGES) wasi-libc libclang-rt-dev-wasm32 dpkg-dev xz-utils \
		$(if $(shell command -v npm),,nodejs npm)
	@cmake/debian-sources.sh "$(LIBRARY_SOURCES)" $(STUDIO_LIBRARIES)
	@$(MAKE) -s studio/node_modules

studio/node_modules: studio/package-lock.json
	npm ci --prefix studio --ignore-scripts --no-audit --no-fund

studio: studio-packages
	@$(MAKE) all $(WITH_STUDIO)
	@build/slat studio -o build/studio.html
	@echo "Open build/studio.html in a browser, or run build/slat studio."

check-studio: studio-packages
	@$(NEED) $(BROWSER_PACKAGES)
	@$(MAKE) all PRESET=test $(WITH_STUDIO)
	cmake --build build --target web-parts
	ctest --test-dir build -R cli-zip --output-on-failure
	node --test tests/studio/*_test.mjs
	@$(call in_each_browser,tests/studio/page_test.js)

bench-studio: studio-packages
	@$(NEED) $(BROWSER_PACKAGES)
	@$(MAKE) all $(WITH_STUDIO)
	NODE_PATH=/usr/share/nodejs node bench/studio.js $(BROWSER)

format-studio: studio-packages
	@$(NODE_TOOLS)/prettier --log-level warn --write $(STUDIO_SCRIPTS)

lint-studio: studio-packages
	@$(NEED) eslint clang-tidy $(TEST_PACKAGES)
	$(NODE_TOOLS)/prettier --log-level warn --check $(STUDIO_SCRIPTS)
	NODE_PATH=/usr/share/nodejs eslint --format unix --ignore-pattern node_modules --ext .js,.jsx,.mjs \
		studio tests/studio bench
	$(NODE_TOOLS)/tsc --project studio
	@$(WITH_STUDIO); eval "cmake --preset test -B build/tidy $$CMAKE_FLAGS" >/dev/null
	@printf '%s\n' $(STUDIO_SOURCES) | xargs -n 1 $(TIDY) -p build/tidy/studio
