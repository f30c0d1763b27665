/* The internal RAM is the only memory that gives the CPU 32 bits a cycle, so a frame's code and
 * data all go there. The BIOS keeps its last 256 bytes. */
MEMORY
{
    rom (rx) : ORIGIN = 0x08000000, LENGTH = 32M
    iwram (rwx) : ORIGIN = 0x03000000, LENGTH = 32K - 256
}

ENTRY(header)
SECTIONS
{
    .rom : {
        KEEP(*(.header))
        *(.text.slat_tiny_init .text.slat_tiny_start .text.screen_open .rodata*)
        . = ALIGN(4);
    } > rom
    .iwram : { iwram_start = .; *(.text* .data*) . = ALIGN(4); } > iwram AT > rom
    iwram_in_rom = LOADADDR(.iwram);
    .bss : { bss_start = .; *(.bss* COMMON) . = ALIGN(8); bss_end = .; } > iwram
    .stack (NOLOAD) : { . += 1024; stack_top = .; } > iwram
    /DISCARD/ : { *(.ARM.exidx*) }
}
