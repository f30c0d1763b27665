/* Filling in a web page that has marks such as @TITLE@. */
#ifndef EXPORT_MARKUP_H
#define EXPORT_MARKUP_H

#include <stdio.h>

/* Copies the page as far as the mark, and returns what follows that. */
const char *put_up_to(FILE *file, const char *page, const char *mark);
void put_as_text(FILE *file, const char *text);
void put_base64(FILE *file, const unsigned char *bytes, size_t size);

#endif
