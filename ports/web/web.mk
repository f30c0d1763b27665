# The browser's player. `make web` writes the built-in campaign's page, and "How it works".

WEB_PACKAGES := $(BUILD_PACKAGES) clang lld
# These compile only for WebAssembly.
WASM_SOURCES := $(wildcard ports/web/*.c) tests/web/browser/replay.c bench/browser.c
OWN_TIDY += $(WASM_SOURCES)
CHECKS += check-web

.PHONY: web how-it-works check-web lint-web
lint: lint-web

web:
	@$(NEED) $(WEB_PACKAGES)
	@$(MAKE) all
	build/slat export $(if $(LEVEL),"$(call at_home,$(LEVEL))") -o build/game.html
	@$(MAKE) how-it-works
	@echo "Open build/game.html or build/how-it-works.html in a browser."

how-it-works:
	@$(NEED) python3-markdown-it
	/usr/bin/python3 ports/web/manual/build.py docs/how-it-works.md build/slat build/how-it-works.html

BROWSER_PACKAGES := $(WEB_PACKAGES) libcmocka-dev nodejs node-ws chromium chromium-driver \
	firefox-esr webkit2gtk-driver xvfb xauth openbox
# NODE_PATH is for a Node.js that is not Debian's own.
in_each_browser = NODE_PATH=/usr/share/nodejs node $(1)

check-web:
	@$(NEED) $(BROWSER_PACKAGES)
	@$(MAKE) all PRESET=test
	cmake --build build --target web-parts
	@$(MAKE) how-it-works
	node tests/web/spans_test.js
	@$(call in_each_browser,tests/web/browser/page_test.js)

lint-web:
	@$(NEED) eslint node-typescript clang-tidy
	NODE_PATH=/usr/share/nodejs eslint --format unix ports/web tests/web
	tsc --project ports/web
	clang-tidy --quiet $(WASM_SOURCES) -- --target=wasm32 -std=c11 -ffreestanding -mbulk-memory \
		-fno-caret-diagnostics -Iinclude -Isrc -Iports
