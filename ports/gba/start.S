/* The cartridge's header, start-up, and the interrupt that counts the screen's refreshes. */

#define IO 0x04000000
#define IE 0x200 /* These are from IO. */
#define IF 0x202
#define WAITCNT 0x204
#define IME 0x208
#define DISPSTAT 0x004
#define BIOS_IF -8
#define BIOS_HANDLER -4

#define VBLANK 1
#define SIGNAL_VBLANK 8
#define FAST_ROM 0x4317 /* Three wait states, then one, with prefetch: what cartridges use. */
#define VBLANK_INTR_WAIT 0x050000

    .arm
    .section .header, "ax"
    .globl  header
header:
    b       reset
    .fill   156                         /* Nintendo's logo, which gbafix writes. */
    .ascii  "SLAT"                      /* The title, */
    .fill   8 + 4 + 2                   /* and no code for the game or its maker. */
    .byte   0x96
    .fill   10
    .byte   -('S' + 'L' + 'A' + 'T' + 0x96 + 0x19) & 0xFF
    .fill   2

reset:
    ldr     sp, =stack_top
    mov     r4, #IO
    ldr     r0, =FAST_ROM
    str     r0, [r4, #WAITCNT]

    ldr     r0, =iwram_start
    ldr     r1, =iwram_in_rom
    ldr     r2, =bss_start
    ldr     r3, =bss_end
1:  cmp     r0, r2
    ldrlo   r5, [r1], #4
    movhs   r5, #0
    str     r5, [r0], #4
    cmp     r0, r3
    blo     1b

    ldr     r0, =on_vblank
    str     r0, [r4, #BIOS_HANDLER]
    mov     r0, #SIGNAL_VBLANK
    strh    r0, [r4, #DISPSTAT]
    mov     r0, #VBLANK
    str     r0, [r4, #IE]
    str     r0, [r4, #IME]
    ldr     pc, =main

    .text
/* The BIOS calls this, and watches its own copy of IF to end a wait. */
on_vblank:
    mov     r0, #IO
    add     r2, r0, #IE
    mov     r1, #VBLANK
    strh    r1, [r2, #IF - IE]
    strh    r1, [r0, #BIOS_IF]
    ldr     r0, =refreshes
    ldr     r1, [r0]
    add     r1, r1, #1
    str     r1, [r0]
    bx      lr

    .globl  await_refresh
    .type   await_refresh, %function
await_refresh:
    swi     VBLANK_INTR_WAIT
    ldr     r0, =refreshes
    ldr     r0, [r0]
    bx      lr

    .bss
    .balign 4
refreshes:
    .space  4
