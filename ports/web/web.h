/* What the files of the WebAssembly module share. exports.d.ts lists what the page may call. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include "app/app.h"
#include "pack/pack.h"

#define EXPORT(name) __attribute__((export_name(name)))

/* Zeroed memory that is never given back, or NULL. It starts on a multiple of SLAT_ALIGN. */
void *web_allocate(size_t bytes);
/* The same, as a pack_allocator. */
void *web_allocate_for_pack(void *user, size_t bytes);

/* NULL until the levels have been opened. */
extern app *web_app;
extern pack web_campaign;
extern const packed_level *web_playing;

/* Where the next level may start, and what to call once it has. */
void *web_spare_memory(void);
void web_note_started(const packed_level *started);

/* What the page had stored, over the usual settings. */
settings *web_starting_settings(void);

#endif
