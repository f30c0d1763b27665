#include "cli/play.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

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
