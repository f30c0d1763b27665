#include "io/loader.h"
#include "os/files.h"

#include <string.h>

const char *slat_io_built_in_name(const char *path)
{
    const size_t length = strlen(SLAT_BUILT_IN);
    return strncmp(path, SLAT_BUILT_IN, length) ? NULL : path + length;
}

const char *slat_io_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (slash) return slash + 1;
    const char *built_in = slat_io_built_in_name(path);
    return built_in ? built_in : path;
}

static char *join(io_loader *loader, const char *start, size_t length, bool slash, const char *name)
{
    const size_t name_bytes = strlen(name) + 1;
    char *path = slat_io_resize(loader, NULL, length + slash + name_bytes);
    if (!path) return NULL;
    memcpy(path, start, length);
    if (slash) path[length] = '/';
    memcpy(path + length + slash, name, name_bytes);
    return path;
}

const char *slat_io_local_name(const char *name)
{
    const size_t slashes = strspn(name, "/\\");
    return slashes ? name + slashes - 1 : name;
}

char *slat_io_beside(io_loader *loader, const char *holder, const char *name)
{
    if (!holder) holder = loader->loaded.path;
    const bool whole = os_is_rooted(name) || name[0] == '\\' || slat_io_built_in_name(name);
    size_t length = whole ? 0 : (size_t)(slat_io_base_name(holder) - holder);
    const bool is_own = name == loader->loaded.path;
    if (!is_own) name = slat_io_local_name(name);
    while (name[0] == '.' && (name[1] == '/' || name[1] == '\\')) name += 2;
    char *path = join(loader, holder, length, false, name);
    for (; path && path[length]; length++)
        if (path[length] == '\\') path[length] = '/';
    return path && (is_own || slat_io_keep_in_zip(loader, path, io_in_file(holder))) ? path : NULL;
}

bool slat_io_leads_up(const char *path)
{
    return !strncmp(path, "..", 2) && (!path[2] || path[2] == '/');
}

void slat_io_shorten(char *path)
{
    char *const root = path + (*path == '/');
    char *end = root, *floor = root; /* What is kept lies before `end`; its ".." before `floor`. */
    for (const char *part = root; *part;) {
        const size_t name = strcspn(part, "/"), length = name + (part[name] == '/');
        const bool up = slat_io_leads_up(part);
        if (up && end > floor) {
            for (end--; end > floor && end[-1] != '/';) end--;
        } else if (name > 1 || (name && *part != '.')) {
            memmove(end, part, length);
            end += length;
            if (up) floor = end;
        }
        part += length;
    }
    *end = '\0';
}

char *slat_io_inside(io_loader *loader, const char *folder, const char *name)
{
    return join(loader, folder, strlen(folder), *slat_io_base_name(folder) != '\0', name);
}

char *slat_io_folder(io_loader *loader, const char *path)
{
    const size_t length = (size_t)(slat_io_base_name(path) - path);
    if (!length) return slat_io_copy(loader, ".", 1);
    return slat_io_copy(loader, path, length - (length > 1 && path[length - 1] == '/'));
}

bool slat_io_ends_with(const char *path, const char *ending)
{
    const size_t length = strlen(path);
    const size_t count = strlen(ending);
    if (count > length) return false;
    for (size_t i = 0; i < count; i++)
        if (io_lower(path[length - count + i]) != io_lower(ending[i])) return false;
    return true;
}
