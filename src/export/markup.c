#include "export/markup.h"

#include <stdint.h>
#include <string.h>

const char *put_up_to(FILE *file, const char *page, const char *mark)
{
    const char *found = strstr(page, mark);
    fwrite(page, 1, (size_t)(found - page), file);
    return found + strlen(mark);
}

void put_as_text(FILE *file, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            fprintf(file, "&#%d;", *text);
        else
            putc(*text, file);
    }
}

void put_base64(FILE *file, const unsigned char *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) group = group << 8 | (at + i < size ? bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            putc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', file);
    }
}
