# The Game Boy Advance ROM. `make gba LEVEL=my.yaml` takes another level.

GBA := build/gba
GBA_FLAGS := -mcpu=arm7tdmi -marm -std=c11 -O2 -ffreestanding -ffunction-sections -fdata-sections \
	-Iinclude -Isrc -Wall -Wextra -Wconversion -Werror
GBA_OBJECTS := $(patsubst %,$(GBA)/%.o,$(wildcard ports/gba/*.[cS] src/tiny/*.c) ports/bare/memory.c)

.PHONY: gba gba-tools

gba: $(GBA)/slat.gba
	@echo "$<: $$(wc -c <$<) bytes"

gba-tools:
	@$(NEED) gcc-arm-none-eabi

$(GBA)/%.o: % $(wildcard src/tiny/*.h ports/gba/*.h) include/slat/tiny.h ports/gba/gba.mk | gba-tools
	@mkdir -p $(@D)
	@arm-none-eabi-gcc $(GBA_FLAGS) -c $< -o $@

# A taken branch costs three cycles, in loops of about twelve.
$(GBA)/src/tiny/kernels.c.o: GBA_FLAGS += -funroll-loops --param=max-unroll-times=4

# A level depends on files that only slat can list, so it is exported every time.
$(GBA)/level.c: ready
	@mkdir -p $(@D)
	@build/slat export --tiny "$(call at_home,$(or $(LEVEL),ports/gba/demo.yaml))" -o $@

$(GBA)/slat.elf: $(GBA_OBJECTS) $(GBA)/$(GBA)/level.c.o ports/gba/rom.ld
	@arm-none-eabi-gcc -mcpu=arm7tdmi -marm -nostdlib -T ports/gba/rom.ld \
		-Wl,--gc-sections,--no-warn-rwx-segments $(filter %.o,$^) -lgcc -o $@

$(GBA)/slat.gba: $(GBA)/slat.elf
	@arm-none-eabi-objcopy -O binary $< $@
