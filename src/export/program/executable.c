#include "export/program/executable.h"

#include "export/program/pe.h"
#include "export/zip.h"
#include "host/input.h"
#include "host/output.h"
#include "level/presentation.h"
#include "os/files.h"
#include "os/process.h"

#include <stdlib.h>
#include <string.h>

/* Every build of the command holds this text, by which another knows it. A game's copy has a Y for
 * the N, so a game that has lost its zip does not take itself for the command. */
static const char MARK[] = "Slat " SLAT_VERSION " has a game attached: N";
enum { MARK_ANSWER = sizeof MARK - 2 };

/* Where things are in a zip's last record, and in each record of its directory. */
enum { END_COUNT = 10, END_DIRECTORY = 16, END_BYTES = 22 };
enum { ENTRY_LENGTHS = 28, ENTRY_OFFSET = 42, ENTRY_BYTES = 46 };
/* Readers look so far from the end for that record, and a code signature must fit there. */
enum { SIGNATURE_BYTES = 65535 };

typedef struct {
    uint8_t *bytes;
    size_t size;
} contents;

/* Through a volatile, or the compiler could answer from the text as it was compiled. */
static const char *own_mark(void)
{
    const char *volatile mark = MARK;
    return mark;
}

bool is_exported_game(void)
{
    return own_mark()[MARK_ANSWER] == 'Y';
}

/* The zip is our own, with no comment, and too small to need Zip64. */
static void move_zip(contents zip, size_t start)
{
    uint8_t *end = zip.bytes + zip.size - END_BYTES;
    uint8_t *entry = zip.bytes + get_little(end + END_DIRECTORY, 4);
    for (uint32_t left = get_little(end + END_COUNT, 2); left; left--) {
        const uint8_t *lengths = entry + ENTRY_LENGTHS; /* Of its name, extras and comment. */
        put_little(entry + ENTRY_OFFSET, 4, get_little(entry + ENTRY_OFFSET, 4) + (uint32_t)start);
        entry += ENTRY_BYTES + get_little(lengths, 2) + get_little(lengths + 2, 2) +
                 get_little(lengths + 4, 2);
    }
    put_little(end + END_DIRECTORY, 4, get_little(end + END_DIRECTORY, 4) + (uint32_t)start);
}

/* The mark's last letter. NULL if this is not the same version of Slat, for that system. */
static uint8_t *find_answer(contents program, bool for_windows)
{
    const char *magic = for_windows ? "MZ" : "\177ELF", *mark = own_mark();
    if (program.size < sizeof MARK || memcmp(program.bytes, magic, strlen(magic)) != 0) return NULL;
    for (uint8_t *at = program.bytes; at <= program.bytes + program.size - sizeof MARK; at++)
        if (*at == (uint8_t)*mark && !memcmp(at, mark, MARK_ANSWER)) return at + MARK_ANSWER;
    return NULL;
}

/* Beside this command, or where `make windows` and `make install` put it. NULL once it has said
 * why not. */
static char *find_player(bool for_windows)
{
    static const char *const PLACES[] = {"slat.exe", "windows/slat.exe", "../share/slat/slat.exe"};
#ifdef _WIN32
    const bool is_this_one = for_windows;
#else
    const bool is_this_one = !for_windows;
#endif
    char *own = os_own_path();
    if (own && is_this_one) return own;
    char *found = NULL;
    for (size_t i = 0; own && for_windows && !found && i < sizeof PLACES / sizeof *PLACES; i++) {
        char *path = format_text("%.*s%s", (int)(slat_io_base_name(own) - own), own, PLACES[i]);
        if (path && slat_os_stat(path).kind == OS_FILE)
            found = path;
        else
            free(path);
    }
    free(own);
    if (!found && for_windows)
        fail("a game for Windows is made from slat.exe, which is not here; run 'make windows' in "
             "Slat's source, or name a copy with --player");
    else if (!found)
        fail("a game for Linux is made from Linux's slat; export it there, or name a copy with "
             "--player");
    return found;
}

/* With its mark changed to a game's. */
static contents read_player(const char *path, const char *destination, bool for_windows)
{
    contents program = {0};
    const os_stat facts = slat_os_stat(path);
    if (facts.kind == OS_SPECIAL)
        fail("%s: it is a pipe or a device; name a plain file", path);
    else if (os_same_file(facts, slat_os_stat(destination)))
        fail("%s: the game is made from this file; name another to write", destination);
    else
        program.bytes = read_whole_file(path, SLAT_MAX_FILE_BYTES, &program.size);
    if (!program.bytes) return program;
    uint8_t *answer = find_answer(program, for_windows);
    if (answer && *answer == 'N') {
        *answer = 'Y';
        return program;
    }
    if (answer)
        fail("%s: this is a game already; --player wants slat itself", path);
    else
        fail("%s: this is not Slat " SLAT_VERSION " for %s", path,
             for_windows ? "Windows; 'make windows' builds that" : "Linux");
    free(program.bytes);
    return (contents){0};
}

static bool write_both(contents program, contents zip, const char *path)
{
    if (program.size + zip.size + SIGNATURE_BYTES > SLAT_MAX_FILE_BYTES) {
        fail("%s: the game would be past the limit of %zu MB", path, SLAT_MAX_FILE_BYTES >> 20);
        return false;
    }
    output out;
    if (!output_open(&out, path)) return false;
    move_zip(zip, program.size);
    fwrite(program.bytes, 1, program.size, out.file);
    fwrite(zip.bytes, 1, zip.size, out.file);
    os_output_make_runnable(&out);
    return output_commit(&out);
}

bool export_executable(const slat_loaded *first, const char *path, const char *player)
{
    const bool for_windows = slat_io_ends_with(path, ".exe");
    char *found = player ? NULL : find_player(for_windows);
    if (!player) player = found;
    const contents program = player ? read_player(player, path, for_windows) : (contents){0};
    const slat_level *level = first->level;
    const char *name = game_name(level) ? game_name(level) : level->name;
    contents zip = {0};
    if (program.bytes && for_windows &&
        !pe_make_game(program.bytes, program.size, name, level->presentation.icon))
        fail("%s: this copy of slat.exe is damaged", player);
    else if (program.bytes)
        zip.bytes = zip_of_game(first, path, true, &zip.size);
    const bool written = zip.bytes && write_both(program, zip, path);
    if (written)
        print_line(stdout, "%s: %s", path,
                   for_windows ? "ship it with its notices and the sources of its LGPL libraries, "
                                 "as docs/windows.md says"
                               : "it runs where the libraries that slat needs are installed");
    free(zip.bytes);
    free(program.bytes);
    free(found);
    return written;
}
