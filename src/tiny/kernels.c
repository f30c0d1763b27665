#include "kernels.h"

#ifndef SLAT_TINY_M68000

void slat_tiny_measure_walls(const tiny_column *columns, uint16_t count, pair_range *range)
{
    uint16_t least = UINT16_MAX, most = 0;
    for (; count; count--, columns++) {
        if (columns->pairs < least) least = columns->pairs;
        if (columns->pairs > most) most = columns->pairs;
    }
    *range = (pair_range){least, most};
}

void slat_tiny_clear_rows(strip_row *rows, uint16_t count, uint8_t pair)
{
    for (; count; count--, rows++)
        for (int i = 0; i < 8; i++) rows->words[i] = EACH_BYTE(pair);
}

void slat_tiny_scale_walls(strip_row *strip, const tiny_column *columns, uint16_t count,
                           uint16_t most_pairs, uint16_t height)
{
    if (!most_pairs) return;
    for (uint16_t i = 0; i < count; i++) {
        const tiny_column column = columns[i];
        const uint16_t index = strip_index(i);
        uint_fast16_t v = first_texel(column.step, height);
        for (strip_row *row = strip; row < strip + column.pairs; row++, v += column.step)
            row->pairs[index] = column.texels[v >> TEXEL_BITS];
    }
}

void slat_tiny_scale_billboard(strip_row *strip, const tiny_column *columns, uint16_t first,
                               uint16_t count, const tiny_billboard *sprite, uint16_t height)
{
    const uint16_t step = sprite->step;
    const strip_row *const end = strip + sprite->pairs;
    uint16_t u = (uint16_t)(sprite->u + multiply(first - sprite->first, sprite->u_step));
    for (uint16_t i = 0; i < count; i++, u += sprite->u_step) {
        if (step >= columns[i].step) continue;
        const uint8_t *texels = sprite->texture->pairs[u >> TEXEL_BITS];
        const uint16_t index = strip_index(first + i);
        uint_fast16_t v = first_texel(step, height);
        for (strip_row *row = strip; row < end; row++, v += step) {
            const uint8_t texel = texels[v >> TEXEL_BITS];
            row->pairs[index] = ((row->pairs[index] & texel >> 1) | texel) & PAIR_GREYS;
        }
    }
}

#endif

/* Swaps the bits of `low` under the mask with those `shift` places higher in `high`. */
static inline void delta_swap(uint32_t *low, uint32_t *high, int shift, uint32_t mask)
{
    const uint32_t difference = (*low ^ *high >> shift) & mask;
    *low ^= difference;
    *high ^= difference << shift;
}

enum { DARK_BELOW, LIGHT_BELOW, DARK_ABOVE, LIGHT_ABOVE, PARTS };

/* Two columns interleave into a byte of four two-bit fields. Four such bytes are a 4 x 4 matrix,
 * whose transpose has the eight columns of one plane in each byte. */
static inline void transpose(const strip_row *row, packed parts[PARTS])
{
    uint32_t a = row->words[0] << 1 | row->words[1], b = row->words[2] << 1 | row->words[3];
    uint32_t c = row->words[4] << 1 | row->words[5], d = row->words[6] << 1 | row->words[7];
    delta_swap(&a, &b, 2, EACH_BYTE(0x33));
    delta_swap(&c, &d, 2, EACH_BYTE(0x33));
    delta_swap(&a, &c, 4, EACH_BYTE(0x0F));
    delta_swap(&b, &d, 4, EACH_BYTE(0x0F));
    parts[DARK_BELOW].word = a;
    parts[LIGHT_BELOW].word = b;
    parts[DARK_ABOVE].word = c;
    parts[LIGHT_ABOVE].word = d;
}

/* The transpose of a row that is all one pair. */
static inline void spread(uint8_t pair, packed parts[PARTS])
{
    for (int part = 0; part < PARTS; part++)
        parts[part].word = pair << 2 * part & 0x40 ? UINT32_MAX : 0;
}

/* Light grey darkens one pixel in four, and dark grey three. */
static packed dither(packed dark, packed light, bool odd_row)
{
    const uint32_t dots = odd_row ? EACH_BYTE(0x22) : EACH_BYTE(0x88);
    return (packed){(dark.word & (light.word | ~dots)) | (light.word & dots)};
}

static inline void store(uint8_t *to, packed part, uint16_t bytes)
{
    for (uint16_t i = 0; i < bytes; i++) to[i] = part.bytes[i];
}

void slat_tiny_pack_rows(const strip_row *rows, uint16_t count, uint16_t plain_count, uint8_t plain,
                         const strip_target *target, uint16_t bytes)
{
    ptrdiff_t offset = 0;
    packed parts[PARTS] = {0};
    for (uint16_t i = 0; i < count + plain_count; i++, offset += target->stride) {
        if (i < count) transpose(&rows[i], parts);
        if (i == count) spread(plain, parts);

        packed above = parts[DARK_ABOVE], below = parts[DARK_BELOW];
        if (target->light_above) {
            store(target->light_above - offset, parts[LIGHT_ABOVE], bytes);
            store(target->light_below + offset, parts[LIGHT_BELOW], bytes);
        } else {
            const bool on_horizon = target->dark_above == target->dark_below;
            above = dither(above, parts[LIGHT_ABOVE], (i & 1) == on_horizon);
            below = dither(below, parts[LIGHT_BELOW], i & 1);
        }
        store(target->dark_above - offset, above, bytes);
        store(target->dark_below + offset, below, bytes);
    }
}

#ifndef SLAT_TINY_M68000

/* Below goes last, as it wins the middle row of an odd height. */
static inline void store_words(const strip_target *to, ptrdiff_t offset, const packed parts[PARTS])
{
    *(packed *)(to->light_above - offset) = parts[LIGHT_ABOVE];
    *(packed *)(to->dark_above - offset) = parts[DARK_ABOVE];
    *(packed *)(to->light_below + offset) = parts[LIGHT_BELOW];
    *(packed *)(to->dark_below + offset) = parts[DARK_BELOW];
}

void slat_tiny_pack_words(const strip_row *rows, uint16_t count, uint16_t plain_count,
                          uint8_t plain, const strip_target *target)
{
    /* A copy, which the stores cannot alias. */
    const strip_target to = *target;
    ptrdiff_t offset = 0;
    packed parts[PARTS];
    for (const strip_row *row = rows; row < rows + count; row++, offset += to.stride) {
        transpose(row, parts);
        store_words(&to, offset, parts);
    }
    spread(plain, parts);
    for (; plain_count; plain_count--, offset += to.stride) store_words(&to, offset, parts);
}

#endif
