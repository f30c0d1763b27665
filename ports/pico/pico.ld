/* The Raspberry Pi Pico. */
MEMORY
{
    flash (rx) : ORIGIN = 0x10000000, LENGTH = 2048K
    ram (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

ENTRY(reset)
SECTIONS
{
    /* make_uf2.py puts its checksum in the last four bytes. */
    .second_stage : { KEEP(*(.second_stage)) . = 252; LONG(0) } > flash
    .vectors : { KEEP(*(.vectors)) } > flash

    /* The stack is lowest, so that an overflow faults rather than spoils the data. */
    .stack (NOLOAD) : { . += 20K; stack_top = .; } > ram
    /* What draws pixels runs from RAM, and leaves the flash's cache to the art. */
    .data : ALIGN(4) {
        data_start = .;
        */rgb565.c.o(.text*) */uprights.c.o(.text*) */plane_rows.c.o(.text*) */solids.c.o(.text*)
        */strip.c.o(.text*) */pico/memory.c.o(.text*) */arithmetic.c.o(.text*)
        *libgcc.a:*(.text*) *(.data*)
        . = ALIGN(4);
        data_end = .;
    } > ram AT > flash
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : { *(.bss* COMMON) . = ALIGN(4); bss_end = .; } > ram
    ram_end = ORIGIN(ram) + LENGTH(ram);
    .text : { *(.text* .rodata*) } > flash
    /DISCARD/ : { *(.ARM.exidx*) }
}
/* main.c's two bands must each hold a line of a caption. */
ASSERT(!DEFINED(level_game_memory) || bss_end + 30K <= ram_end,
       "The game leaves too little RAM to draw in: lower GAME_RAM")
