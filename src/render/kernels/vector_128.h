/* The operations that need no particular instruction when a register has four lanes. */

VECTOR words v_if_below(words a, words b, words then, words otherwise)
{
    const words below = (words)((signed_words)a < (signed_words)b);
    return (then & below) | (otherwise & ~below);
}

VECTOR uint32_t v_reduce_min_halves(words a)
{
    const words two = v_min_halves(a, (words){a[2], a[3], a[0], a[1]});
    return v_min_halves(two, (words){two[1], two[0], two[3], two[2]})[0];
}

VECTOR void v_store_if_negative(slat_colour *to, words signs, words colours)
{
    v_store(to, v_if_below(signs, v_splat(0), colours, v_load(to)));
}

VECTOR words v_load_fours(const slat_colour *from, size_t stride)
{
    (void)stride;
    return v_load(from);
}

/* For a byte shuffle: the indices of the four bytes of each word. */
VECTOR words bytes_of_words(words index)
{
    return index * 0x04040404 + 0x03020100;
}
