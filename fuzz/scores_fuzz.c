/* The input is a table of high scores. Its checksum is put right, so that the rest is reached. */
#include <stdlib.h>
#include <string.h>

#include "app/high_scores.h"
#include "fuzz.h"
#include "game/digest.h"

static void check(const uint8_t *bytes, size_t size)
{
    score_table table, again;
    if (!scores_read(&table, bytes, size)) require(table.count == 0);
    require(table.count <= SLAT_MAX_HIGH_SCORES);
    for (int32_t i = 1; i < table.count; i++)
        require(table.places[i].points <= table.places[i - 1].points);
    const high_score added = {1000, "A", "B"};
    if (scores_insert(&table, &added) % 2) scores_remove(&table, &added);

    uint8_t *written = fuzz_allocate(HIGH_SCORES_MAX_BYTES);
    require(scores_read(&again, written, scores_write(&table, written)));
    require(again.count == table.count);
    for (int32_t i = 0; i < table.count; i++)
        require(again.places[i].points == table.places[i].points &&
                !strcmp(again.places[i].name, table.places[i].name) &&
                !strcmp(again.places[i].level, table.places[i].level));
    free(written);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check(data, size);
    uint8_t *summed = memcpy(fuzz_allocate(size + 8), data, size);
    uint64_t sum = 0;
    for (size_t i = 0; i < size; i++) sum = digest(sum, data[i]);
    for (size_t i = 0; i < 8; i++) summed[size + i] = (uint8_t)(sum >> 8 * i);
    check(summed, size + 8);
    free(summed);
    return 0;
}
