#include "slat/base.h"

const char *slat_status_text(slat_status status)
{
    switch (status) {
    case SLAT_OK: return "no error";
    case SLAT_NULL_ARGUMENT: return "a pointer that is needed is NULL";
    case SLAT_BAD_MAP_SIZE: return "a map's sides must be 1 to 4096 cells";
    case SLAT_BAD_TILE_COUNT: return "a world needs 1 to 65536 tiles";
    case SLAT_BAD_FRAME_SIZE: return "a frame's sides must be 1 to 8192 pixels";
    case SLAT_BAD_STRIDE: return "the stride is less than the frame's width";
    case SLAT_BAD_BAND: return "those rows or columns are not in the frame";
    case SLAT_BAD_FOV: return "the field of view must be under 180 degrees";
    case SLAT_BAD_ASPECT: return "the aspect must be 1/16 to 16";
    case SLAT_BAD_MAX_SPANS: return "a column has room for 2 to 255 spans";
    case SLAT_BAD_MEMORY: return "the memory is smaller than is needed";
    case SLAT_TOO_MANY_SPRITES: return "the limit is 65535 sprites";
    case SLAT_NO_DIRECTION: return "the ray or push has no direction";
    case SLAT_NO_SUCH_CPU: return "this machine or build lacks that instruction set";
    case SLAT_NOT_CAST: return "no scene has been cast";
    case SLAT_NOT_PUSHABLE: return "there is nothing there to push";
    case SLAT_BLOCKED: return "blocked";
    case SLAT_NOT_IN_BUILD: return "SLAT_NO_EFFECTS left lights and the skyline out of this build";
    }
    return "unknown status";
}
