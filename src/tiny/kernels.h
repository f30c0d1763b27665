/* The loops that touch every pixel. kernels.c defines what they do. With
 * SLAT_TINY_M68000, m68000.S does the same in assembly, and knows the layout of each struct here.
 */
#ifndef SLAT_TINY_KERNELS_H
#define SLAT_TINY_KERNELS_H

#include "renderer.h"

/* A byte's value in each of a word's four. */
#define EACH_BYTE(value) ((uint32_t)(value)*0x01010101U)

/* Four bytes of a plane. No bit ever moves from one byte to another, so byte order is no matter. */
typedef union {
    uint32_t word;
    uint8_t bytes[4];
} packed;

typedef struct {
    uint16_t least, most;
} pair_range;

/* Where a strip's pairs unfold to: the first byte of the two rows beside the horizon. */
typedef struct {
    uint8_t *light_above, *dark_above, *light_below, *dark_below;
    int16_t stride;
} strip_target;

/* Finds how few and how many pairs the walls of one or more columns cover. */
void slat_tiny_measure_walls(const tiny_column *columns, uint16_t count, pair_range *range);

/* Sets every pair of `count` rows. */
void slat_tiny_clear_rows(strip_row *rows, uint16_t count, uint8_t pair);

/* Scales the walls of 1 to STRIP_WIDTH columns into the strip. None covers more than `most_pairs`.
 * `height` is the frame's. */
void slat_tiny_scale_walls(strip_row *strip, const tiny_column *columns, uint16_t count,
                           uint16_t most_pairs, uint16_t height);

/* Scales a sprite over those of 1 to STRIP_WIDTH columns that it is in front of. They are the
 * frame's from `first`, and all in one strip. */
void slat_tiny_scale_billboard(strip_row *strip, const tiny_column *columns, uint16_t first,
                               uint16_t count, const tiny_billboard *sprite, uint16_t height);

/* Packs `count` rows into the first `bytes` bytes, 1 to 4, of each plane's rows, and then fills
 * `plain_count` more with `plain`. */
void slat_tiny_pack_rows(const strip_row *rows, uint16_t count, uint16_t plain_count, uint8_t plain,
                         const strip_target *target, uint16_t bytes);

/* The same for all four bytes of two planes, at addresses that suit a word. */
void slat_tiny_pack_words(const strip_row *rows, uint16_t count, uint16_t plain_count,
                          uint8_t plain, const strip_target *target);

#endif
