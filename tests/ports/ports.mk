# `make test-ports` runs the same programs on the desktop and in emulators, and compares the frames.

CHECKS += test-ports
.PHONY: test-ports test-gba port-tools lint-bare

DUMPS := build/test-ports
FRAMES := tests/ports/frames.c tests/tiny/scenes.c $(DUMPS)/art.c

port-tools:
	@$(NEED) $(M68K_PACKAGES) hatari gcc-arm-none-eabi qemu-system-arm libmgba-dev

$(DUMPS)/art.c: ready
	@mkdir -p $(@D)
	@build/slat export --tiny ports/ti89/demo.yaml -o $@

$(DUMPS)/frames.desktop: $(FRAMES)
$(DUMPS)/tiny.desktop: ports/cortex-m0/tiny.c $(M0)/tiny-level.c
$(DUMPS)/full.desktop: ports/cortex-m0/full.c $(M0)/full-level.c
$(DUMPS)/%.desktop: tests/ports/desktop.c
	@mkdir -p $(@D)
	@$(CC) -O1 -Iinclude -Isrc $^ build/libslat.a build/src/tiny/libslat-tiny.a -o $@.program
	@$@.program >$@

$(TI89)/frames.elf: $(HATARI_START) $(call m68k_objects,$(FRAMES)) $(M68K_ENGINE)
	@$(M68K_LINK) -T ports/ti89/hatari/rom.ld $^ -o $@

$(M0)/frames.elf: $(M0_START) $(call m0_objects,$(FRAMES)) $(M0_TINY)
	@$(M0_LINK)

$(DUMPS)/%.68000: $(TI89)/%.elf
	@ports/ti89/hatari/run.sh $< $@

$(DUMPS)/%.cortex-m0: $(M0)/%.elf
	@ports/cortex-m0/run.sh $< >$@

$(DUMPS)/mgba: tests/ports/mgba.c ports/gba/game.c $(GBA)/level.c | port-tools
	@mkdir -p $(@D)
	@$(CC) -O2 -Iinclude $^ build/src/tiny/libslat-tiny.a -lmgba -o $@

test-gba: $(GBA)/slat.gba $(DUMPS)/mgba
	@$(DUMPS)/mgba $< $(DUMPS)/gba.pgm

EMULATED := $(addprefix $(DUMPS)/,frames.68000 frames.cortex-m0 tiny.cortex-m0 full.cortex-m0)

test-ports: port-tools $(addsuffix .desktop,$(basename $(EMULATED))) $(EMULATED) ti89 bench-m68k test-gba
	@for dump in $(EMULATED); do \
		test -s $$dump && cmp $$dump $${dump%.*}.desktop || exit 1; \
		echo "$$dump: all $$(wc -c <$$dump) bytes equal the desktop's"; \
	done

# build/ compiles none of these, so it has no flags for them.
BARE_SOURCES := $(wildcard $(addsuffix /*.c,ports/bare ports/cortex-m0 ports/gba ports/ti89 ports/ti89/hatari tests/ports))
HOSTED_SOURCES := tests/ports/desktop.c tests/ports/mgba.c
OWN_TIDY += $(BARE_SOURCES)
lint: lint-bare
lint-bare:
	@$(NEED) clang-tidy libmgba-dev
	@clang-tidy --quiet $(filter-out $(HOSTED_SOURCES),$(BARE_SOURCES)) -- --target=thumbv6m-none-eabi \
		-ffreestanding -fno-caret-diagnostics -Iinclude -Isrc
	@clang-tidy --quiet $(HOSTED_SOURCES) -- -fno-caret-diagnostics -Iinclude
