# Each engine on the micro:bit's Cortex-M0.

M0 := build/cortex-m0
M0_FLAGS := -mcpu=cortex-m0 -mthumb -std=c11 -O2 -ffreestanding -ffunction-sections \
	-fdata-sections -DSLAT_NO_EFFECTS -Iinclude -Isrc -Wall -Wextra -Wconversion -Werror
M0_STACK := 1024
M0_LINK = arm-none-eabi-gcc -mcpu=cortex-m0 -mthumb -nostdlib -T ports/cortex-m0/microbit.ld \
	-Wl,--gc-sections,--defsym=stack_bytes=$(M0_STACK) $(filter %.o,$^) -lgcc -o $@

m0_objects = $(patsubst %,$(M0)/%.o,$(1))
M0_START := $(call m0_objects,ports/cortex-m0/start.c ports/bare/memory.c) ports/cortex-m0/microbit.ld
M0_TINY := $(call m0_objects,$(wildcard src/tiny/*.c))
M0_FULL := $(call m0_objects,$(wildcard $(addsuffix /*.c,src/world src/cast src/render src/render/kernels src/render/light)))

.PHONY: cortex-m0 m0-tools

cortex-m0: $(M0)/full.elf $(M0)/tiny.elf
	@arm-none-eabi-size $^

m0-tools:
	@$(NEED) gcc-arm-none-eabi

$(M0)/%.o: % $(wildcard include/slat/*.h src/*/*.h src/*/*/*.h tests/tiny/*.h) ports/cortex-m0/cortex-m0.mk | m0-tools
	@mkdir -p $(@D)
	@arm-none-eabi-gcc $(M0_FLAGS) -c $< -o $@

# A level depends on files that only slat can list, so it is exported every time.
$(M0)/full-level.c $(M0)/tiny-level.c: $(M0)/%-level.c: ready
	@mkdir -p $(@D)
	@build/slat export ports/cortex-m0/room.yaml $(if $(filter tiny,$*),--tiny,--paletted) -o $@

$(M0)/full.elf: M0_STACK := 4096
$(M0)/full.elf: $(M0_START) $(M0_FULL) $(call m0_objects,ports/cortex-m0/full.c $(M0)/full-level.c)
	@$(M0_LINK)

$(M0)/tiny.elf: $(M0_START) $(M0_TINY) $(call m0_objects,ports/cortex-m0/tiny.c $(M0)/tiny-level.c)
	@$(M0_LINK)
