# `make check-pico` runs the Pico's programs in rp2040js, and compares their frames with the desktop's.

CHECKS += check-pico
EMULATE_PICO := node tests/pico/emulate.js
PICO_KEYS := none use down use none use up*3 none*5 up*3 right fire*4 up*6 sidestep+left weapon
BARE_PICO := $(wildcard ports/pico/*.c) tests/pico/arithmetic.c
OWN_TIDY += $(BARE_PICO)

.PHONY: check-pico bench-pico lint-pico

tests/pico/node_modules: tests/pico/package-lock.json
	@$(NEED) $(if $(shell command -v npm),,nodejs npm)
	npm ci --prefix tests/pico --ignore-scripts --no-audit --no-fund

$(PICO)/test.c: ready
	@mkdir -p $(@D)
	@build/slat export tests/pico/level.yaml $(PICO_EXPORT) -o $@ >/dev/null

$(PICO)/arithmetic.elf: pico-program tests/pico/arithmetic.c
	@$(PICO_LINK) $(call pico_objects,$(PICO_BOARD)) tests/pico/arithmetic.c -lgcc -o $@

$(PICO)/test.program: $(PICO_GAME) $(PICO_FONT) $(PICO)/test.c
$(PICO)/arithmetic.program: tests/pico/arithmetic.c
$(PICO)/%.program: tests/pico/desktop.c
	@$(CC) -Iinclude -Isrc $^ build/src/game/libslat-game.a build/libslat.a -o $@

check-pico: tests/pico/node_modules $(foreach name,test arithmetic,$(PICO)/$(name).uf2 $(PICO)/$(name).program)
	@$(EMULATE_PICO) $(PICO)/test.uf2 "$(PICO_KEYS)" $(PICO)/test
	@$(EMULATE_PICO) $(PICO)/arithmetic.uf2 none $(PICO)/arithmetic >/dev/null
	@for name in $(PICO)/test $(PICO)/arithmetic; do \
		$$name.program <$$name.polls | cmp - $$name.pico || exit 1; \
		echo "$$name.pico: all $$(wc -c <$$name.pico) bytes equal the desktop's"; \
	done

bench-pico: tests/pico/node_modules pico
	@$(EMULATE_PICO) $(PICO)/slat.uf2 "up*30 use up*10 right*10" $(PICO)/slat

lint: lint-pico
lint-pico:
	@$(NEED) clang-tidy eslint
	NODE_PATH=/usr/share/nodejs eslint --format unix --env node tests/pico/emulate.js
	@$(TIDY) $(BARE_PICO) -- --target=thumbv6m-none-eabi -ffreestanding -Iinclude -Isrc
