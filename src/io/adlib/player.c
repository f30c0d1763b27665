/* Synthesises a tune as it plays. */
#include "io/adlib/imf.h"
#include "io/adlib/opl.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    sample_source source;
    opl_chip *chip;
    uint32_t tick_rate;
    /* Until the next command, in 1 / (OPL_RATE * tick_rate) seconds, so that nothing is rounded. */
    int64_t wait;
    size_t next, size;
    uint8_t commands[];
} tune_loop;

/* A sample takes one command at most, which is about what the real chip could. It also lets the
 * chip see a key go up before it goes down again. The time is made up at the next wait. */
static void read_tune(sample_source *source, float *frames, size_t count)
{
    tune_loop *loop = (tune_loop *)source;
    for (size_t i = 0; i < count; i++, loop->wait -= loop->tick_rate) {
        if (loop->wait <= 0) {
            const uint8_t *command = loop->commands + loop->next;
            slat_opl_write(loop->chip, command[0], command[1]);
            loop->wait += (int64_t)(command[2] | command[3] << 8) * OPL_RATE;
            loop->next = (loop->next + IMF_COMMAND_BYTES) % loop->size;
        }
        frames[2 * i] = frames[2 * i + 1] = (float)slat_opl_step(loop->chip) / 32768;
    }
}

static void close_tune(sample_source *source)
{
    free(((tune_loop *)source)->chip);
    free(source);
}

sample_source *slat_imf_loop(const slat_track *track)
{
    const size_t size = track->file_size - track->file_size % IMF_COMMAND_BYTES;
    opl_chip *chip = slat_opl_bytes() ? malloc(slat_opl_bytes()) : NULL;
    tune_loop *loop = chip ? malloc(sizeof *loop + size) : NULL;
    if (!loop) {
        free(chip);
        return NULL;
    }
    *loop = (tune_loop){{OPL_RATE, read_tune, close_tune}, chip, track->rate, .size = size};
    memcpy(loop->commands, track->file, size);
    slat_opl_reset(chip);
    return &loop->source;
}
