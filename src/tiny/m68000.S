/* kernels.c, cast.c and faces.c for the 68000. Build all with -DSLAT_TINY_M68000 to use it.
 * Arguments are on the stack, four bytes each, as gcc has them. Only d0, d1, a0 and a1 change. */

#ifdef SLAT_TINY_M68000

#define CELL 64
#define STRIP_WIDTH 32
#define UNROLLED_PAIRS 64 /* A TI-92 Plus's screen. Taller walls take a slower loop. */
#define TEXEL_BITS 10
#define STEP_TOO_FAR 0xFFFF
#define PAIR_GREYS 0x55
#define PAIR_HOLES 0xAA

#define COLUMN_STEP 4
#define COLUMN_PAIRS 6
#define COLUMN_OFFSET 10
#define COLUMN_BYTES 12

#define STRIDE 0 /* Of a heading. */
#define LINE 2
#define EDGE 4
#define RAY 8
#define RAY_STEP 12
#define ALONG 0 /* Of an octant. */
#define ACROSS 16
#define MIRROR 32
#define ORIGIN 34
#define EYE_DRIFT 36
#define CELLS 48
#define TEXELS 52
#define BOUNDS 56
#define COARSE 60
#define PAIRS 62

/* Argument n as a long, a word and a byte, once `saved` registers have been pushed. */
#define LONG(n) (4 * saved + 4 * (n) + 4)(%sp)
#define WORD(n) (4 * saved + 4 * (n) + 6)(%sp)
#define BYTE(n) (4 * saved + 4 * (n) + 7)(%sp)

.macro function name, registers, count
    .text
    .even
    .globl \name
\name:
    movem.l \registers, -(%sp)
    .set saved, \count
.endm

/* Turns the step in d2, a long, into what `addx.l d2, d0` takes v down a texture with: whole texels
 * in the low word, ready to index with, and the fraction in the high. A carry out of the fraction
 * reaches the texels at the next addx, so the fraction is kept a step ahead. `halves` is all ones
 * to start half a step out, or 0. The half bit that this keeps and C drops never carries. */
.macro start_scaling halves
    lsl.l   #15 - TEXEL_BITS, %d2
    move.l  %d2, %d0
    and.l   \halves, %d0
    add.l   %d2, %d2
    add.w   %d2, %d0
    swap    %d0
    swap    %d2
.endm

.macro halves_for height, halves
    moveq   #1, \halves
    and.w   \height, \halves
    subq.l  #1, \halves
.endm

/* slat_tiny_cast_ray, in registers. It takes the octant in a6 and the column in a0, and keeps a3 to
 * a6. It gives the face's cell in a2, or 0; its distance and end in d3 and d5; and `passed` and
 * `is_ahead` in the halves of d2. */
    .text
    .even
cast_ray:
    move.w  MIRROR(%a6), %d0
    move.w  COLUMN_OFFSET(%a0), %d7
    eor.w   %d0, %d7
    add.w   ORIGIN(%a6), %d7
    lsr.w   #3, %d7                     /* slope */
    move.w  %d7, %d6
    add.w   %d6, %d6
    lea     slat_tiny_tangents, %a1
    move.w  (%a1, %d6.w), %d6           /* tangent */
    movem.w ALONG(%a6), %d1/%d3/%a1     /* stride, ahead, edge */
    move.w  ACROSS + LINE(%a6), %d5     /* beside */
    movem.l EYE_DRIFT(%a6), %d0/%a2
    move.w  %d6, %d4
    mulu.w  %d3, %d4
    lsr.l   #6, %d4
    add.l   %d0, %d4                    /* drift */
    moveq   #CELL, %d0
    moveq   #0, %d2
    tst.b   (%a2)
    beq.s   1f
    bsr.s   try_door
1:  cmp.l   #0x10000, %d4
    blo.s   cross_ahead
cross_beside:
    cmp.w   ACROSS + EDGE(%a6), %d5
    beq.s   left_map
    add.w   ACROSS + STRIDE(%a6), %a2
    add.w   %d0, %d5
    tst.b   (%a2)
    bgt.s   wall_beside
    beq.s   cross_ahead
    bsr.s   try_door
cross_ahead:
    cmp.w   %a1, %d3
    beq.s   left_map
    add.w   %d1, %a2
    add.w   %d0, %d3
    tst.b   (%a2)
    bne.s   2f
1:  add.w   %d6, %d4
    bcc.s   cross_ahead
    bra.s   cross_beside
2:  bgt.s   wall_ahead
    bsr.s   try_door
    bra.s   1b
wall_beside:
    exg     %d3, %d5
    sub.w   %d0, %d3
    rts
wall_ahead:
    addq.w  #1, %d2
    sub.w   %d0, %d3
    rts
left_map:
    sub.l   %a2, %a2
    rts
/* Comes back if the ray goes on, and otherwise returns from cast_ray. */
try_door:
    movem.l %d0-%d1/%a1, -(%sp)
    movem.l %d1-%d2, -(%sp)             /* A cell_face. */
    move.l  %a2, -(%sp)
    move.l  %sp, %a0
    movem.l %d3/%d5/%a0, -(%sp)
    move.l  %d7, -(%sp)
    move.l  %a6, -(%sp)
    jsr     slat_tiny_stops_at_door
    lea     24(%sp), %sp
    tst.b   %d0
    bne.s   1f
    movem.l (%sp)+, %d0/%d2
    clr.w   %d2
    movem.l (%sp)+, %d0-%d1/%a1
    rts
1:  movem.w (%sp)+, %d3/%d5
    move.l  (%sp), %d2
    lea     20(%sp), %sp
    rts

/* The locals of slat_tiny_show_faces: a cell_face, and then these. */
#define FACE_CELL 0
#define FACE_DISTANCE 4
#define FACE_PASSED 8
#define WAY 12
#define DONE 16
#define TRIED 18
#define LAID 20
#define LOCALS 32

/* (view, columns, count). a5 is the face's first column. */
function slat_tiny_show_faces, %d2-%d7/%a2-%a6, 11 + LOCALS / 4
    lea     -LOCALS(%sp), %sp
    move.l  LONG(0), %a6
    move.l  LONG(1), %a5
    clr.w   DONE(%sp)
next_face:
    move.l  %a5, %a0
    bsr     cast_ray
    move.l  %a2, FACE_CELL(%sp)
    beq     show_nothing
    move.w  %d3, FACE_DISTANCE(%sp)
    move.l  %d2, FACE_PASSED(%sp)
    move.w  MIRROR(%a6), %d7
    move.l  %a6, %a4
    lea     slat_tiny_tangents, %a3
    moveq   #0, %d4
    tst.w   %d2
    bne.s   1f
    not.w   %d7
    lea     ACROSS(%a6), %a4
    lea     slat_tiny_cotangents, %a3
    moveq   #6, %d4
1:  move.l  %a4, WAY(%sp)
    move.l  %a2, %a0
    sub.w   STRIDE(%a4), %a0
    move.b  (%a2), %d0
    move.b  (%a0), %d1
    or.b    %d0, %d1
    bmi     lay_by_door
    /* slat_tiny_lay_texture, where no door is near. d7 is -1 if it runs backwards. */
    ext.w   %d0
    subq.w  #1, %d0
    sub.w   %d7, %d0
    mulu.w  #CELL * CELL / 2, %d0
    add.l   TEXELS(%a6), %d0
    move.l  %d0, %a2
    moveq   #CELL, %d6
    sub.w   %d6, %d5
    and.w   #-CELL / 2, %d7
texture_columns:
    move.w  WORD(2), %d2
    sub.w   DONE(%sp), %d2
    tst.w   FACE_PASSED(%sp)
    bpl.s   1f
    moveq   #1, %d2
1:  move.w  %d2, TRIED(%sp)
    subq.w  #1, %d2
    movem.w MIRROR(%a6), %d1/%a1
    move.l  %a5, %a0
1:  move.w  COLUMN_OFFSET(%a0), %d0
    eor.w   %d1, %d0
    add.w   %a1, %d0
    lsr.w   #3, %d0
    add.w   %d0, %d0
    move.w  (%a3, %d0.w), %d0
    mulu.w  %d3, %d0
    lsl.l   %d4, %d0
    swap    %d0
    sub.w   %d5, %d0                    /* u */
    cmp.w   %d6, %d0
    bhs     off_face
on_face:
    lsl.w   #5, %d0
    eor.w   %d7, %d0
    lea     (%a2, %d0.w), %a4
    move.l  %a4, (%a0)
    lea     COLUMN_BYTES(%a0), %a0
    dbra    %d2, 1b

unhidden:
    not.w   %d2
    add.w   TRIED(%sp), %d2
    move.w  #1, %a3                     /* least */
    move.w  %d2, %a4                    /* most */
    cmp.w   %a3, %d2
    beq.s   project_columns
1:  move.w  %d2, TRIED(%sp)
    lea     -COLUMN_BYTES(%a0), %a0
    bsr     cast_ray
    move.w  TRIED(%sp), %d0
    cmp.l   FACE_CELL(%sp), %a2
    bne.s   2f
    cmp.l   FACE_PASSED(%sp), %d2
    bne.s   2f
    move.w  %d0, %a3
    bra.s   3f
2:  subq.w  #1, %d0
    move.w  %d0, %a4
3:  cmp.l   %a3, %a4
    beq.s   project_columns
    lea     1(%a3, %a4.w), %a0
    move.w  %a0, %d2
    lsr.w   #1, %d2
    moveq   #COLUMN_BYTES, %d0
    mulu.w  %d2, %d0
    lea     (%a5, %d0.w), %a0
    bra.s   1b

project_columns:
    move.l  WAY(%sp), %a0
    move.l  RAY_STEP(%a0), %a1
    move.w  DONE(%sp), %d0
    move.w  RAY_STEP(%a0), %d3
    mulu.w  %d0, %d3
    swap    %d3
    clr.w   %d3
    move.w  %a1, %d1
    mulu.w  %d0, %d1
    add.l   %d1, %d3
    add.l   RAY(%a0), %d3               /* ray */
    movem.w COARSE(%a6), %d0/%d4        /* pairs */
    move.l  FACE_DISTANCE(%sp), %d2
    clr.w   %d2
    lsr.l   %d0, %d2                    /* distance */
    move.l  %d2, %d5
    swap    %d5
    move.w  FACE_CELL + 2(%sp), %d6
    sub.w   CELLS + 2(%a6), %d6         /* cell */
    move.l  BOUNDS(%a6), %a2
    add.w   %d4, %a2
    add.w   %d4, %a2                    /* It stays at the bound of those pairs. */
    move.w  %a3, %d7
    add.w   %d7, DONE(%sp)
    subq.w  #1, %d7
    addq.l  #COLUMN_STEP, %a5
project_column:
    move.l  %d3, %d1
    swap    %d1
    move.l  %d2, %d0
    cmp.w   %d1, %d5
    bge.s   too_far
    divu.w  %d1, %d0
count_pairs:
    cmp.w   (%a2), %d0
    bhs.s   2f
    addq.l  #2, %a2
    addq.w  #1, %d4
    bra.s   count_pairs
1:  subq.l  #2, %a2
    subq.w  #1, %d4
2:  cmp.w   -2(%a2), %d0
    bhs.s   1b
    move.w  %d0, (%a5)+
    move.w  %d4, (%a5)+
projected:
    move.w  %d6, (%a5)
    addq.l  #COLUMN_BYTES - 4, %a5
    add.l   %a1, %d3
    dbra    %d7, project_column
    subq.l  #COLUMN_STEP, %a5
    move.w  %d4, PAIRS(%a6)
face_done:
    move.w  DONE(%sp), %d0
    cmp.w   WORD(2), %d0
    blo     next_face
    lea     LOCALS(%sp), %sp
    movem.l (%sp)+, %d2-%d7/%a2-%a6
    rts

too_far:
    tst.l   %d0
    beq.s   count_pairs
    move.l  #STEP_TOO_FAR << 16, (%a5)+
    bra.s   projected
show_nothing:
    addq.l  #COLUMN_STEP, %a5
    move.l  #STEP_TOO_FAR << 16, (%a5)+
    move.w  #-1, (%a5)
    addq.l  #4, %a5
    addq.w  #1, DONE(%sp)
    bra.s   face_done
off_face:
    cmp.l   %a0, %a5
    bne     unhidden
    move.w  #1, TRIED(%sp)
    moveq   #0, %d2
    add.w   %d5, %d0
    and.w   #0xFFF, %d0                 /* A run has 16 bits in C. */
    cmp.w   %d5, %d0
    sge     %d0
    subq.w  #1, %d6
    and.w   %d6, %d0
    bra     on_face
lay_by_door:
    move.w  %d5, FACE_DISTANCE + 2(%sp)
    pea     LAID(%sp)
    pea     4(%sp)
    move.l  %a6, -(%sp)
    jsr     slat_tiny_lay_texture
    lea     12(%sp), %sp
    move.l  LAID(%sp), %a2
    movem.w LAID + 4(%sp), %d5-%d7
    bra     texture_columns

/* (columns, count, range) */
function slat_tiny_measure_walls, %d2-%d3, 2
    move.l  LONG(0), %a0
    addq.l  #COLUMN_PAIRS, %a0
    move.w  WORD(1), %d3
    subq.w  #1, %d3
    move.w  (%a0), %d1
    move.w  %d1, %d2
1:  move.w  (%a0), %d0
    lea     COLUMN_BYTES(%a0), %a0
    cmp.w   %d1, %d0
    blo.s   3f
    cmp.w   %d2, %d0
    dbhi    %d3, 1b
    bls.s   4f
    move.w  %d0, %d2
2:  dbra    %d3, 1b
    bra.s   4f
3:  move.w  %d0, %d1
    bra.s   2b
4:  move.l  LONG(2), %a0
    movem.w %d1-%d2, (%a0)
    movem.l (%sp)+, %d2-%d3
    rts

/* (rows, count, pair) */
function slat_tiny_clear_rows, %d2-%d7/%a2, 7
    move.l  LONG(0), %a0
    move.w  WORD(1), %d0
    move.w  %d0, %d1
    lsl.w   #5, %d1
    add.w   %d1, %a0
    move.b  BYTE(2), %d1
    lsl.w   #8, %d1
    move.b  BYTE(2), %d1
    move.w  %d1, %d2
    swap    %d1
    move.w  %d2, %d1
    .irp register, %d2, %d3, %d4, %d5, %d6, %a1, %a2
    move.l  %d1, \register
    .endr
    bra.s   2f
1:  movem.l %d1-%d6/%a1-%a2, -(%a0)
2:  dbra    %d0, 1b
    movem.l (%sp)+, %d2-%d7/%a2
    rts

/* Takes the next column from a2: its texels to a0, its step to d2 and its pairs to d4. Moves a3 on
 * to its first pair in the strip. */
.macro next_column
    move.l  (%a2)+, %a0
    moveq   #0, %d2
    move.w  (%a2)+, %d2
    move.w  (%a2), %d4
    addq.l  #COLUMN_BYTES - COLUMN_PAIRS, %a2
    add.w   (%a4)+, %a3
.endm

/* (strip, columns, count, most_pairs, height) */
function slat_tiny_scale_walls, %d2-%d6/%a2-%a5, 9
    move.l  LONG(0), %a3
    move.l  LONG(1), %a2
    move.w  WORD(2), %d5
    halves_for WORD(4), %d6
    lea     strip_moves(%pc), %a4
    lea     scaled(%pc), %a5
    cmp.w   #UNROLLED_PAIRS, WORD(3)
    bls     scaled
    bra.s   3f
tall_column:
    next_column
    move.l  %a3, %a1
    start_scaling %d6
    bra.s   2f
1:  move.b  (%a0, %d0.w), (%a1)
    lea     STRIP_WIDTH(%a1), %a1
    addx.l  %d2, %d0
2:  dbra    %d4, 1b
3:  dbra    %d5, tall_column
    bra     walls_done
column:
    next_column
    /* Jump to where `pairs` copies of the loop's body remain, each 8 bytes long. The last writes at
     * -STRIP_WIDTH(a1), so a1 goes just past the wall's end. */
    lsl.w   #3, %d4
    move.w  %d4, %d1
    add.w   %d4, %d4
    add.w   %d4, %d4
    lea     (%a3, %d4.w), %a1
    neg.w   %d1
    start_scaling %d6
    jmp     (%a5, %d1.w)
    .set remaining, UNROLLED_PAIRS
    .rept UNROLLED_PAIRS
    move.b  (%a0, %d0.w), -remaining * STRIP_WIDTH(%a1)
    addx.l  %d2, %d0
    .set remaining, remaining - 1
    .endr
scaled:
    dbra    %d5, column
walls_done:
    movem.l (%sp)+, %d2-%d6/%a2-%a5
    rts

/* To each column's byte in a row of the strip, from that of the one before. */
strip_moves:
    .irp first, 0, -27, -27, -27
    .word \first, 4, 4, 4, 4, 4, 4, 4
    .endr

/* (strip, columns, first, count, sprite, height) */
function slat_tiny_scale_billboard, %d2-%d7/%a2-%a6, 11
    move.l  LONG(0), %a3
    lea     strip_moves(%pc), %a4
    moveq   #STRIP_WIDTH - 1, %d0
    and.w   WORD(2), %d0
    bra.s   2f
1:  add.w   (%a4)+, %a3
2:  dbra    %d0, 1b
    move.l  LONG(4), %a6
    move.l  (%a6)+, %a5                 /* texture */
    moveq   #0, %d2
    move.w  (%a6), %d2                  /* step */
    move.w  WORD(2), %d3
    sub.w   4(%a6), %d3                 /* first */
    mulu.w  10(%a6), %d3                /* u_step */
    add.w   8(%a6), %d3                 /* u */
    halves_for WORD(5), %d6
    start_scaling %d6
    move.l  %d0, LONG(0)                /* Each column starts with this v, and this carry. */
    subx.w  %d0, %d0
    move.w  %d0, WORD(2)
    move.l  LONG(1), %a2
    move.w  WORD(3), %d1
    moveq   #PAIR_HOLES - 256, %d7
    bra.s   next_sprite_column
sprite_column:
    add.w   (%a4)+, %a3
    move.w  (%a6), %d0
    cmp.w   COLUMN_STEP(%a2), %d0
    bhs.s   5f
    move.w  %d3, %d0
    lsr.w   #TEXEL_BITS - 5, %d0
    and.w   #-32, %d0
    lea     (%a5, %d0.w), %a0
    move.l  %a3, %a1
    move.w  2(%a6), %d4                 /* pairs */
    move.l  LONG(0), %d0
    move.w  WORD(2), %d5
    add.w   %d5, %d5
    bra.s   4f
    /* Nothing here but the addx may change the carry in X, so no shift will do. */
1:  move.b  (%a0, %d0.w), %d5
    cmp.b   %d7, %d5
    beq.s   3f
    move.b  %d5, %d6
    and.b   %d7, %d6
    beq.s   2f
    ror.b   #1, %d6
    and.b   (%a1), %d6
    and.b   #PAIR_GREYS, %d5
    or.b    %d6, %d5
2:  move.b  %d5, (%a1)
3:  lea     STRIP_WIDTH(%a1), %a1
    addx.l  %d2, %d0
4:  dbra    %d4, 1b
5:  lea     COLUMN_BYTES(%a2), %a2
    add.w   10(%a6), %d3
next_sprite_column:
    dbra    %d1, sprite_column
    movem.l (%sp)+, %d2-%d7/%a2-%a6
    rts

.macro interleave into
    move.l  (%a0)+, \into
    add.l   \into, \into
    or.l    (%a0)+, \into
.endm

.macro swap_masked one, other, mask
    move.l  \one, %d4
    eor.l   \other, %d4
    and.l   \mask, %d4
    eor.l   %d4, \one
    eor.l   %d4, \other
.endm

/* Below goes last, as it wins the middle row of an odd height. */
.macro store_rows
    move.l  %d3, (%a1)
    move.l  %d2, (%a2)
    move.l  %d1, (%a3)
    move.l  %d0, (%a4)
    sub.l   %a5, %a1
    sub.l   %a5, %a2
    add.l   %a5, %a3
    add.l   %a5, %a4
.endm

/* (rows, count, plain_count, plain, target) */
function slat_tiny_pack_words, %d2-%d7/%a2-%a6, 11
    move.l  LONG(4), %a0
    movem.l (%a0)+, %a1-%a4
    move.w  (%a0), %a5
    move.l  LONG(0), %a0
    move.w  WORD(1), %d0
    lsl.w   #5, %d0
    lea     (%a0, %d0.w), %a6
    move.l  #0xCCCCCCCC, %d5
    move.l  #0x3C3C3C3C, %d6
    move.l  #0x0F0F0F0F, %d7
    bra     2f
1:  interleave %d0
    interleave %d1
    interleave %d2
    interleave %d3
    /* kernels.c's transpose with fewer shifts: skew the matrix, so that each field has only to
     * change words, and then straighten it. */
    rol.l   #2, %d0
    ror.l   #2, %d2
    ror.l   #4, %d3
    swap_masked %d0, %d1, %d5
    swap_masked %d2, %d3, %d5
    swap_masked %d0, %d2, %d6
    swap_masked %d1, %d3, %d7
    ror.l   #2, %d0
    rol.l   #2, %d2
    rol.l   #4, %d3
    store_rows
2:  cmp.l   %a0, %a6
    bne     1b

    move.b  BYTE(3), %d4
    .irp part, %d0, %d1, %d2, %d3
    lsl.b   #2, %d4
    subx.l  \part, \part
    .endr
    move.w  WORD(2), %d7
    bra.s   4f
3:  store_rows
4:  dbra    %d7, 3b
    movem.l (%sp)+, %d2-%d7/%a2-%a6
    rts

#endif

    .section .note.GNU-stack, "", @progbits
