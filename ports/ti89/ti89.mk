# The TI-89 demo, and the 68000's benchmark and test. `make ti89 LEVEL=my.yaml` takes another level.

TI89 := build/ti89
M68K_PACKAGES := gcc-m68k-linux-gnu python3
# There is no libgcc here: Debian's is for the 68020, so a call to it must fail to link.
# What is hot is in assembly, so the C is built for size.
M68K_FLAGS := -m68000 -std=c11 -Os -ffreestanding -fomit-frame-pointer -fno-pic -fcall-used-d2 \
	-ffunction-sections -fstack-usage --param=min-pagesize=0 -DSLAT_TINY_M68000 -Iinclude -Isrc \
	-Wall -Wextra -Wconversion -Werror
M68K_LINK := m68k-linux-gnu-gcc -m68000 -nostdlib -static \
	-Wl,--gc-sections,--build-id=none,--no-warn-rwx-segments

m68k_objects = $(patsubst %,$(TI89)/%.o,$(1))
M68K_ENGINE := $(call m68k_objects,$(wildcard src/tiny/*.c) src/tiny/m68000.S ports/bare/memory.c)
HATARI_START := $(call m68k_objects,ports/ti89/hatari/start.S)

.PHONY: ti89 bench-m68k m68k-tools hatari

m68k-tools:
	@$(NEED) $(M68K_PACKAGES)

hatari: m68k-tools
	@$(NEED) hatari

$(TI89)/%.o: % $(wildcard src/tiny/*.h ports/*/*.h tests/tiny/*.h) include/slat/tiny.h ports/ti89/ti89.mk | m68k-tools
	@mkdir -p $(@D)
	@m68k-linux-gnu-gcc $(M68K_FLAGS) -c $< -o $@

ti89: $(TI89)/slat.89z

# A level depends on files that only slat can list, so it is exported every time.
$(TI89)/level.c: ready
	@mkdir -p $(@D)
	@build/slat export --tiny "$(call at_home,$(or $(LEVEL),ports/ti89/demo.yaml))" -o $@

$(TI89)/slat.elf: $(call m68k_objects,$(wildcard ports/ti89/*.[cS]) $(TI89)/level.c) $(M68K_ENGINE)
	@$(M68K_LINK) -Wl,-q -T ports/ti89/program.ld $^ -o $@

$(TI89)/slat.89z: $(TI89)/slat.elf
	@python3 ports/ti89/make_89z.py $< $@

$(TI89)/bench.elf: $(HATARI_START) $(call m68k_objects,ports/ti89/hatari/bench.c) $(M68K_ENGINE)
	@$(M68K_LINK) -T ports/ti89/hatari/rom.ld $^ -o $@

bench-m68k: $(TI89)/bench.elf hatari
	@ports/ti89/hatari/run.sh $< /dev/null >$(TI89)/marks.txt
	@awk 'NR % 2 { start = $$1; next } { with = NR > 12 ? "with sprites, " : "" } \
		{ print with "pose", (NR / 2 - 1) % 6 + 1, $$1 - start; sum += $$1 - start } \
		NR % 12 == 0 { printf "%smean %d\n", with, sum / 6 + 0.5; sum = 0 } \
		END { exit NR != 24 }' $(TI89)/marks.txt
