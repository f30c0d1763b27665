/* Files and paths, through the caller's callbacks or from inside the library. */
#ifndef IO_FILES_H
#define IO_FILES_H

#include "io/report.h"

typedef struct {
    const char *path;
    char *bytes; /* Scratch, with a zero after it. Release a big one early. */
    size_t size;
} io_file;

/* Reads a whole file and notes it for reloading. `from` is the place that named it, if any. */
bool slat_io_read(io_loader *loader, const char *path, io_place from, io_file *file);
/* The same, but it returns 0 or an errno value, and records no error unless memory ran out or the
 * file is past the limit: test io_failed. */
int slat_io_try_read(io_loader *loader, const char *path, io_file *file);
/* Records the error for what slat_io_try_read returned, and returns false. */
bool slat_io_unreadable(io_loader *loader, const char *path, io_place from, int problem);
/* As slat_io_read, but a missing file is only a warning, and has no bytes. */
bool slat_io_read_art(io_loader *loader, const char *path, io_place from, io_file *file);
/* Fills an array of `char *` with the sorted names in a folder. It returns as slat_io_try_read. */
int slat_io_list(io_loader *loader, const char *folder, io_array *names);

/* Drops a byte-order mark and turns UTF-16 into UTF-8 and every line end into "\n". */
bool slat_io_decode_text(io_loader *loader, io_file *file);
/* The bytes in the UTF-8 character that starts there, or 0 if it is none. */
size_t slat_io_character(const char *text, uint32_t *code);
/* Such as -1.5 or 2e-3. Unlike strtod, the same in every locale. */
bool slat_io_parse_decimal(const char *text, double *value);
/* The place of `to`, in a text whose first line, like the others, starts in start.column. */
io_place slat_io_place_after(io_place start, const char *from, const char *to);

static inline bool io_continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Unlike tolower, the same in every locale. */
static inline char io_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

/* What follows SLAT_BUILT_IN, or NULL if the path does not start with it. */
const char *slat_io_built_in_name(const char *path);
/* The path that `name` means when it is written in the file `holder`; backslashes are slashes.
 * One that leads out of a zip is an error. */
char *slat_io_beside(io_loader *loader, const char *holder, const char *name);
/* A name from a file, with no more than one slash at its start. Windows would take two for a
 * server's name, and sign in there. */
const char *slat_io_local_name(const char *name);
/* Takes out each "./" and "folder/../". */
void slat_io_shorten(char *path);
/* Whether it starts with the folder "..". */
bool slat_io_leads_up(const char *path);
/* The path of a name in a folder. */
char *slat_io_inside(io_loader *loader, const char *folder, const char *name);
/* The folder of a file; "." if the path has none. */
char *slat_io_folder(io_loader *loader, const char *path);
/* What follows the last slash. */
const char *slat_io_base_name(const char *path);
/* Whether the path ends so, such as ".tmx", in any letter case. */
bool slat_io_ends_with(const char *path, const char *ending);

static inline bool slat_io_is_yaml(const char *path)
{
    return slat_io_ends_with(path, ".yaml") || slat_io_ends_with(path, ".yml");
}

/* The files of levels/, which the build embeds. Their names have no SLAT_BUILT_IN. */
typedef struct {
    const char *name;
    const void *bytes;
    size_t size;
} io_embedded;

extern const io_embedded slat_io_embedded[];
extern const size_t slat_io_embedded_count;

#endif
