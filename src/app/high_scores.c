#include "app/high_scores.h"

#include "game/digest.h"
#include "game/stored/byte_stream.h"
#include "level/same_text.h"

#define MAGIC 0x524F435354414C53U /* "SLATSCOR" */

void score_text_copy(char to[SCORE_TEXT_BYTES], const char *text)
{
    size_t length = 0;
    while (text[length] && length < SCORE_TEXT_BYTES - 1) length++;
    while (length && (text[length] & 0xC0) == 0x80) length--;
    __builtin_memset(to, 0, SCORE_TEXT_BYTES);
    __builtin_memcpy(to, text, length);
}

int32_t scores_insert(score_table *table, const high_score *score)
{
    int32_t place = table->count;
    for (; place && table->places[place - 1].points < score->points; place--)
        if (place < SLAT_MAX_HIGH_SCORES) table->places[place] = table->places[place - 1];
    if (place < SLAT_MAX_HIGH_SCORES) table->places[place] = *score;
    table->count += table->count < SLAT_MAX_HIGH_SCORES;
    return place;
}

void scores_remove(score_table *table, const high_score *score)
{
    for (int32_t place = table->count; place--;) {
        high_score *each = &table->places[place];
        if (each->points != score->points || !is_same_text(each->name, score->name) ||
            !is_same_text(each->level, score->level))
            continue;
        __builtin_memmove(each, each + 1, (size_t)(--table->count - place) * sizeof *each);
        return;
    }
}

bool scores_read(score_table *table, const uint8_t *bytes, size_t size)
{
    byte_reader in = {.bytes = bytes, .size = size};
    *table = (score_table){0};
    bool whole = bytes_get(&in, 8) == MAGIC && bytes_get(&in, 2) == HIGH_SCORES_FORMAT;
    const uint64_t count = bytes_get(&in, 1);
    whole &= count <= SLAT_MAX_HIGH_SCORES;
    for (uint64_t i = 0; whole && i < count; i++) {
        byte_reader block = bytes_get_block(&in);
        high_score score = {.points = (uint32_t)bytes_get(&block, 4)};
        score_text_copy(score.name, bytes_get_text(&block));
        score_text_copy(score.level, bytes_get_text(&block));
        whole = !block.failed && scores_insert(table, &score) == (int32_t)i;
    }
    const uint64_t sum = digest_bytes(bytes, in.at);
    whole = whole && bytes_get(&in, 8) == sum && !in.failed && in.at == size;
    if (!whole) table->count = 0;
    return whole;
}

size_t scores_write(const score_table *table, uint8_t bytes[HIGH_SCORES_MAX_BYTES])
{
    byte_writer out = {.bytes = bytes};
    bytes_put(&out, MAGIC, 8);
    bytes_put(&out, HIGH_SCORES_FORMAT, 2);
    bytes_put(&out, (uint64_t)table->count, 1);
    for (const high_score *each = table->places; each < table->places + table->count; each++) {
        const size_t start = bytes_begin_block(&out);
        bytes_put(&out, each->points, 4);
        bytes_put_text(&out, each->name);
        bytes_put_text(&out, each->level);
        bytes_end_block(&out, start);
    }
    bytes_put(&out, digest_bytes(bytes, out.at), 8);
    return out.at;
}
