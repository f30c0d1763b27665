#include "export/recordings.h"

#include "host/messages.h"
#include "io/adlib/imf.h"

#include <stdlib.h>

typedef struct recording {
    struct recording *next;
    uint32_t tune_size, tune_checksum;
    slat_track track;
} recording;

static const slat_track *recording_of(recordings *all, const slat_track *tune)
{
    for (const recording *each = all->made; each; each = each->next) {
        if (each->tune_size == tune->file_size && each->tune_checksum == tune->checksum)
            return &each->track;
    }
    if (!all->made) notify("recording the AdLib music for the page, a second or two for each tune");
    recording *made = malloc(sizeof *made);
    if (!made) return NULL;
    *made = (recording){all->made, tune->file_size, .tune_checksum = tune->checksum};
    all->made = made;
    return slat_io_record_track(tune, &made->track) ? &made->track : NULL;
}

const char *recordings_replace_tunes(recordings *all, slat_level *level)
{
    if (level->track_count == 0) return NULL;
    free(all->tracks);
    all->tracks = calloc(level->track_count, sizeof *all->tracks);
    if (!all->tracks) return "out of memory";
    for (uint32_t i = 0; i < level->track_count; i++) {
        const slat_track *track = &level->tracks[i];
        if (imf_is_track(track)) track = recording_of(all, track);
        if (!track)
            return "a tune cannot be recorded: memory ran out, or libsndfile cannot write Ogg "
                   "Vorbis";
        all->tracks[i] = *track;
    }
    level->tracks = all->tracks;
    return NULL;
}

void recordings_free(recordings *all)
{
    for (recording *each = all->made; each; each = all->made) {
        all->made = each->next;
        free((void *)each->track.file);
        free(each);
    }
    free(all->tracks);
}
