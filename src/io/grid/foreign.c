/* Files that are taken for levels, and are not read. */
#include "io/grid/grid.h"

#include <string.h>

enum { HEAD_BYTES = 512 };

typedef struct {
    const char *start, *within; /* Of its first bytes. */
    const char *ending;
    const char *cause;
} foreign_kind;

#define LDTK                                                                                       \
    "an LDtk project, which is not read; export it from LDtk as a Tiled map, or open a layer's "   \
    "CSV"
#define PICO "a PICO-8 cart, which is not read; write its map out as a grid of numbers"
#define DOOM "a Doom WAD, which is not read, as its walls do not lie on a grid"
#define SHEET "a spreadsheet; save it as CSV"

static const foreign_kind KINDS[] = {
    {.start = "IWAD", .cause = DOOM},
    {.start = "PWAD", .cause = DOOM},
    {.within = "\"LDtk ", .cause = LDTK},
    {.ending = ".ldtk", .cause = LDTK},
    {.ending = ".ldtkl", .cause = LDTK},
    {.start = "pico-8 cartridge", .cause = PICO},
    {.ending = ".p8.png", .cause = PICO},
    {.start = "PK\3\4", .ending = ".xlsx", .cause = SHEET},
    {.start = "PK\3\4", .ending = ".ods", .cause = SHEET},
    {.start = "\xD0\xCF\x11\xE0", .ending = ".xls", .cause = SHEET},
    {.start = "PK\3\4", .cause = "a zip; if it holds a game, its name must end in .zip"},
    {.start = "RIFF", .ending = ".webp", .cause = "a WebP picture; save it as a PNG"},
    {.start = "%PDF-", .cause = "a PDF, and no level"},
    {.start = "{\\rtf", .cause = "rich text; save it as plain text"},
    {.start = "[gd_scene", .cause = "a Godot scene, which is not read"},
    {.within = "\"classname\" \"worldspawn\"",
     .cause = "a Quake map, which is not read, as its walls do not lie on a grid"}};

bool slat_io_check_not_foreign(io_loader *loader, const io_file *file)
{
    char head[HEAD_BYTES + 1] = "";
    memcpy(head, file->bytes, file->size < HEAD_BYTES ? file->size : HEAD_BYTES);
    for (const foreign_kind *kind = KINDS; kind < KINDS + IO_COUNT(KINDS); kind++)
        if ((!kind->start || !strncmp(head, kind->start, strlen(kind->start))) &&
            (!kind->within || strstr(head, kind->within)) &&
            (!kind->ending || slat_io_ends_with(file->path, kind->ending)))
            return io_fail(loader, io_in_file(file->path), "this is %s", kind->cause);
    return true;
}
