# A game on the Raspberry Pi Pico. `make pico LEVEL=my.yaml` takes another level.

PICO := build/pico
TEXTURE_SIZE ?= 64
GAME_RAM ?= 86
PICO_EXPORT := --game --paletted --texture-size $(TEXTURE_SIZE) --ram $(GAME_RAM)
PICO_FLAGS := -mcpu=cortex-m0plus -mthumb -std=c11 -O2 -ffreestanding -ffunction-sections \
	-fdata-sections -Iinclude -Isrc -Wall -Wextra -Wconversion -Werror
# What is the same on the desktop: the game, and the font that its captions are in.
PICO_GAME := ports/pico/main.c ports/pico/caption.c
PICO_BOARD := $(filter-out $(PICO_GAME),$(wildcard ports/pico/*.c))
PICO_FONT := $(wildcard src/ui/canvas*.c src/ui/font*.c)
PICO_ENGINE := $(wildcard $(addsuffix /*.c,src/world src/cast src/render src/render/* src/level \
	src/game src/game/*))

pico_objects = $(patsubst %,$(PICO)/%.o,$(1))
PICO_PROGRAM := $(call pico_objects,$(PICO_BOARD) $(PICO_GAME) $(PICO_FONT) $(PICO_ENGINE))
PICO_LINK := arm-none-eabi-gcc $(PICO_FLAGS) -nostdlib -T ports/pico/pico.ld \
	-Wl,--gc-sections,--no-warn-rwx-segments

.PHONY: pico pico-program

pico: $(PICO)/slat.uf2
	@arm-none-eabi-size $(PICO)/slat.elf

# Apart, so that its many files are compiled side by side.
pico-program: m0-tools
	@$(MAKE) -s -j $(JOBS) -f ports/pico/pico.mk $(PICO_PROGRAM)

$(PICO)/%.o: % ports/pico/pico.mk
	@mkdir -p $(@D)
	@arm-none-eabi-gcc $(PICO_FLAGS) -MMD -MP -c $< -o $@
-include $(PICO_PROGRAM:.o=.d)

# A level depends on files that only slat can list, so it is exported every time.
$(PICO)/slat.c: ready
	@mkdir -p $(@D)
	@build/slat export $(if $(LEVEL),"$(call at_home,$(LEVEL))") $(if $(MAP),--map $(MAP)) \
		$(PICO_EXPORT) -o $@

$(PICO)/%.elf: pico-program $(PICO)/%.c ports/pico/pico.ld
	@$(PICO_LINK) $(PICO_PROGRAM) $(PICO)/$*.c -lgcc -o $@

$(PICO)/%.uf2: $(PICO)/%.elf
	@$(NEED) python3
	@arm-none-eabi-objcopy -O binary $< $(PICO)/$*.bin
	@python3 ports/pico/make_uf2.py $(PICO)/$*.bin $@

.PRECIOUS: $(PICO)/%.elf $(PICO)/%.uf2
