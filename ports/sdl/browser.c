#include "cli/play.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
/* Its shell takes a path as it is, and reads an address's escapes as other than UTF-8. */
bool open_in_browser(const char *path)
{
    char *native = SDL_strdup(path);
    for (char *at = native; at && (at = strchr(at, '/'));) *at = '\\';
    const bool opened = native && SDL_OpenURL(native) == 0;
    SDL_free(native);
    return opened;
}
#else
bool open_in_browser(const char *path)
{
    char *address = malloc(sizeof "file://" + 3 * strlen(path));
    if (!address) return false;
    char *end = address + sprintf(address, "file://");
    for (const char *at = path; *at; at++)
        end += sprintf(end, SDL_isalnum(*at) || strchr("/.-_", *at) ? "%c" : "%%%02X",
                       (unsigned char)*at);
    const bool opened = SDL_OpenURL(address) == 0;
    free(address);
    return opened;
}
#endif
