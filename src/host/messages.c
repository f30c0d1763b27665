#include "host/messages.h"

#include "io/report.h"

#include <stdlib.h>

/* NULL if memory ran out. */
static char *format_values(const char *format, va_list values)
{
    va_list again;
    va_copy(again, values);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    char *text = length < 0 ? NULL : malloc((size_t)length + 1);
    if (text) vsnprintf(text, (size_t)length + 1, format, values);
    return text;
}

char *format_text(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *text = format_values(format, values);
    va_end(values);
    return text;
}

static char last_complaint[1024];

void remember_message(const char *text)
{
    snprintf(last_complaint, sizeof last_complaint, "%s", text);
}

const char *last_message(void)
{
    return last_complaint;
}

static void print_values(FILE *stream, const char *prefix, const char *format, va_list values)
{
    char *text = format_values(format, values);
    if (text) slat_io_make_printable(text);
    fprintf(stream, "%s%s\n", prefix, text ? text : "out of memory");
    if (stream == stderr) remember_message(text ? text : "out of memory");
    free(text);
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    print_values(stream, "", format, values);
    va_end(values);
}

void notify(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    notify_values(format, values);
    va_end(values);
}

int fail(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    notify_values(format, values);
    va_end(values);
    return STATUS_BAD_INPUT;
}

void notify_values(const char *format, va_list values)
{
    print_values(stderr, "slat: ", format, values);
}
