/* Lines for the terminal. They quote names from other people's files, which must not steer it. */
#ifndef HOST_MESSAGES_H
#define HOST_MESSAGES_H

#include <stdarg.h>
#include <stdio.h>

/* Exit statuses. */
enum { STATUS_OK, STATUS_BAD_INPUT, STATUS_BAD_USAGE };

#define PRINTF_LIKE(index) __attribute__((format(printf, (index), (index) + 1)))

/* As sprintf, into memory that goes to free(). NULL if there is none. */
char *format_text(const char *format, ...) PRINTF_LIKE(1);
/* Prints one line, made printable. All text that holds a name goes through this or those below. */
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);

/* Each prints such a line to standard error, after "slat: ". */
void notify(const char *format, ...) PRINTF_LIKE(1);
/* Returns STATUS_BAD_INPUT. */
int fail(const char *format, ...) PRINTF_LIKE(1);
void notify_values(const char *format, va_list values);

/* The last of those lines on standard error, for a program that has no terminal. */
const char *last_message(void);
/* For a message that was printed in another way. */
void remember_message(const char *text);

#endif
