/* The names and contents of a zip in memory, through libzip. */
#include "io/loader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <zip.h>

/* macOS takes accents apart in the names of files, and editors do not in a level's text. */
static char *composed(io_loader *loader, const char *name)
{
    char *made = (char *)utf8proc_NFC((const utf8proc_uint8_t *)name);
    char *copy = slat_io_copy(loader, made ? made : name, strlen(made ? made : name));
    free(made);
    return copy;
}

static bool is_litter(const char *name)
{
    const char *base = slat_io_base_name(name);
    return !strncmp(name, "__MACOSX/", 9) || !strncmp(base, "._", 2) ||
           !strcmp(base, ".DS_Store") || !strcmp(base, "Thumbs.db") || !strcmp(base, "desktop.ini");
}

static bool add_entry(io_loader *loader, const zip_stat_t *facts)
{
    io_zip *archive = &loader->zip;
    const io_place place = io_in_file(archive->path);
    if (strlen(facts->name) > IO_ZIP_MAX_NAME)
        return io_fail(loader, place, "a name in it is longer than the limit of %d bytes",
                       IO_ZIP_MAX_NAME);
    char *name = composed(loader, facts->name);
    if (!name) return false;
    for (char *at = name; (at = strchr(at, '\\'));) *at = '/';
    if (!*slat_io_base_name(name) || is_litter(name)) return true;
    slat_io_shorten(name);
    if (!*name || *name == '/' || slat_io_leads_up(name) || slat_io_built_in_name(name))
        return io_fail(loader, place, "the name '%s' in it leads outside it; zip the folder again",
                       facts->name);
    io_zip_entry *added = slat_io_push(loader, &archive->entries, 1, sizeof *added);
    if (added) *added = (io_zip_entry){name, facts->index, (size_t)facts->size};
    return added != NULL;
}

static int compare_entries(const void *one, const void *other)
{
    return strcmp(((const io_zip_entry *)one)->name, ((const io_zip_entry *)other)->name);
}

/* A file is never read past the size that it claims, so the claims are enough to stop a bomb. */
static bool list_entries(io_loader *loader)
{
    io_zip *archive = &loader->zip;
    const io_place place = io_in_file(archive->path);
    const zip_int64_t count = zip_get_num_entries(archive->handle, 0);
    if (count > IO_ZIP_MAX_FILES)
        return io_fail(loader, place, "it holds more files than the limit of %d", IO_ZIP_MAX_FILES);
    uint64_t room = IO_ZIP_MAX_BYTES;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t facts;
        if (zip_stat_index(archive->handle, (zip_uint64_t)i, ZIP_FL_ENC_GUESS, &facts) != 0)
            return io_fail(loader, place, "this zip is damaged; make it again");
        if (facts.size > room)
            return io_fail(loader, place, "it unpacks to more than the limit of %zu MB",
                           IO_ZIP_MAX_BYTES >> 20);
        room -= facts.size;
        if (!add_entry(loader, &facts)) return false;
    }
    io_zip_entry *entries = archive->entries.items;
    if (entries) qsort(entries, archive->entries.count, sizeof *entries, compare_entries);
    for (size_t i = 1; entries && i < archive->entries.count; i++)
        if (!compare_entries(&entries[i - 1], &entries[i]))
            return io_fail(loader, place, "it holds two files named '%s'; zip the folder again",
                           entries[i].name);
    return true;
}

bool slat_io_is_program(const io_file *file)
{
    return (!strncmp(file->bytes, "MZ", 2) || !strncmp(file->bytes, "\177ELF", 4)) &&
           strlen(file->bytes) < file->size;
}

bool slat_io_open_zip(io_loader *loader, const io_file *file)
{
    zip_error_t fault;
    zip_error_init(&fault);
    zip_source_t *source = zip_source_buffer_create(file->bytes, file->size, 0, &fault);
    zip_t *handle = source ? zip_open_from_source(source, ZIP_RDONLY, &fault) : NULL;
    zip_error_fini(&fault);
    if (!handle) {
        zip_source_free(source);
        return io_fail(loader, io_in_file(file->path),
                       slat_io_is_program(file)
                           ? "this program holds no game of Slat's, or it is damaged or cut short"
                           : "this is not a zip, or it is damaged or cut short");
    }
    loader->zip = (io_zip){.handle = handle, .path = file->path};
    return list_entries(loader);
}

void slat_io_close_zip(io_loader *loader)
{
    if (loader->zip.handle) zip_discard(loader->zip.handle);
    loader->zip = (io_zip){0};
}

static int refuse_entry(io_loader *loader, const io_zip_entry *entry, int code)
{
    const char *cause = code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP
                            ? "has a password; zip the folder again without one"
                        : code == ZIP_ER_COMPNOTSUPP
                            ? "is packed in an unusual way; zip the folder again with Deflate"
                            : "is damaged";
    slat_io_error(loader, io_in_file(loader->zip.path), "'%s' in it %s", entry->name, cause);
    return EIO;
}

static int unpack(io_loader *loader, const io_zip_entry *entry, slat_take *take, void *taker)
{
    zip_t *handle = loader->zip.handle;
    zip_stat_t facts;
    /* libzip knows more methods in some builds than in others. */
    if (zip_stat_index(handle, entry->index, 0, &facts) == 0 &&
        facts.encryption_method == ZIP_EM_NONE && facts.comp_method != ZIP_CM_STORE &&
        facts.comp_method != ZIP_CM_DEFLATE)
        return refuse_entry(loader, entry, ZIP_ER_COMPNOTSUPP);
    zip_file_t *file = zip_fopen_index(handle, entry->index, 0);
    if (!file) return refuse_entry(loader, entry, zip_error_code_zip(zip_get_error(handle)));
    char piece[1 << 14];
    size_t left = entry->size;
    zip_int64_t count = 0;
    bool wanted = true;
    while (wanted && (count = zip_fread(file, piece, sizeof piece)) > 0 && (size_t)count <= left) {
        left -= (size_t)count;
        wanted = take(taker, piece, (size_t)count);
    }
    zip_fclose(file);
    return wanted && (count || left) ? refuse_entry(loader, entry, ZIP_ER_CRC) : 0;
}

int slat_io_zip_read(io_loader *loader, const char *name, slat_take *take, void *taker)
{
    const io_array *entries = &loader->zip.entries;
    const io_zip_entry sought = {.name = composed(loader, name)};
    const io_zip_entry *entry =
        sought.name && entries->count
            ? bsearch(&sought, entries->items, entries->count, sizeof sought, compare_entries)
            : NULL;
    return entry ? unpack(loader, entry, take, taker) : ENOENT;
}

int slat_io_zip_list(io_loader *loader, const char *folder, slat_take *take, void *taker)
{
    const io_zip_entry *entries = loader->zip.entries.items;
    folder = composed(loader, folder);
    if (!folder) return ENOMEM;
    const size_t length = strlen(folder), skipped = length + (length > 0);
    int problem = ENOTDIR;
    for (size_t i = 0; i < loader->zip.entries.count; i++) {
        const char *name = entries[i].name;
        if (strncmp(name, folder, length) != 0 || (length && name[length] != '/')) continue;
        problem = 0;
        if (!strchr(name + skipped, '/') && !take(taker, name + skipped, strlen(name + skipped)))
            break;
    }
    return problem;
}
