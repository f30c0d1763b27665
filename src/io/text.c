#include "io/loader.h"

#include <string.h>
#include <utf8proc.h>

/* The byte-order mark says which byte of a pair comes first. Past the end, it is 0. */
static int32_t utf16_unit(const io_file *file, size_t at)
{
    const uint8_t *bytes = (const uint8_t *)file->bytes;
    const bool is_big_endian = bytes[0] == 0xFE;
    return at + 1 < file->size ? bytes[at + !is_big_endian] << 8 | bytes[at + is_big_endian] : 0;
}

static bool from_utf16(io_loader *loader, io_file *file)
{
    enum { LEAD = 0xD800, TRAIL = 0xDC00, PAYLOAD = 0x3FF };
    uint8_t *text = slat_io_resize(loader, NULL, file->size / 2 * 3 + 1);
    if (!text) return false;
    size_t at = 2, size = 0;
    for (; at + 1 < file->size; at += 2) {
        int32_t code = utf16_unit(file, at);
        if ((code & ~PAYLOAD) == LEAD && (utf16_unit(file, at + 2) & ~PAYLOAD) == TRAIL)
            code = 0x10000 + ((code & PAYLOAD) << 10 | (utf16_unit(file, at += 2) & PAYLOAD));
        if (!utf8proc_codepoint_valid(code)) break;
        size += (size_t)utf8proc_encode_char(code, text + size);
    }
    if (at != file->size)
        return io_fail(loader, io_in_file(file->path), "cannot read this UTF-16; save it as UTF-8");
    slat_io_release(loader, file->bytes);
    text[size] = '\0';
    file->bytes = (char *)text;
    file->size = size;
    return true;
}

bool slat_io_decode_text(io_loader *loader, io_file *file)
{
    const bool wide = !strncmp(file->bytes, "\xFF\xFE", 2) || !strncmp(file->bytes, "\xFE\xFF", 2);
    if (wide && !from_utf16(loader, file)) return false;
    if (memchr(file->bytes, '\0', file->size))
        return io_fail(
            loader, io_in_file(file->path),
            "this is not a text file; save a level as UTF-8 text, CSV, YAML or a Tiled map");

    const char *from = file->bytes + (strncmp(file->bytes, "\xEF\xBB\xBF", 3) ? 0 : 3);
    char *to = file->bytes;
    for (; *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
    file->size = (size_t)(to - file->bytes);
    return true;
}

size_t slat_io_character(const char *text, uint32_t *code)
{
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text[0];
    *code = lead;
    if (lead < 0x80) return lead ? 1 : 0;
    if (lead < 0xC0 || lead > 0xF4) return 0;

    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    *code = lead & 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!io_continues_character(text[i])) return 0;
        *code = *code << 6 | ((unsigned char)text[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code < 0xE000;
    return *code < LEAST[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

io_place slat_io_place_after(io_place start, const char *from, const char *to)
{
    io_place place = start;
    for (const char *end = NULL; (end = memchr(from, '\n', (size_t)(to - from))) != NULL;
         from = end + 1)
        place.line++;
    for (; from < to; from++) place.column += !io_continues_character(*from);
    return place;
}

static const char *read_digits(const char *text, double *value, int *count)
{
    for (*count = 0; *text >= '0' && *text <= '9' && *count < 40; text++, ++*count)
        *value = *value * 10 + (*text - '0');
    return text;
}

bool slat_io_parse_decimal(const char *text, double *value)
{
    const double sign = *text == '-' ? -1 : 1;
    int whole = 0;
    int places = 0;
    *value = 0;
    text = read_digits(text + (*text == '-' || *text == '+'), value, &whole);
    if (*text == '.') text = read_digits(text + 1, value, &places);
    if (io_lower(*text) == 'e') {
        const bool smaller = text[1] == '-';
        double exponent = 0;
        int digits = 0;
        text = read_digits(text + 1 + (smaller || text[1] == '+'), &exponent, &digits);
        if (!digits || digits > 2) return false;
        if (!whole && !places) return false;
        whole = 1;
        places += (int)(smaller ? exponent : -exponent);
    }
    double scale = 1;
    for (int i = 0; i < places || i < -places; i++) scale *= 10;
    *value = sign * (places < 0 ? *value * scale : *value / scale);
    return (whole || places) && !*text;
}
