/* WASI has no setjmp. Here a longjmp leaves through the page, to decoders.c. */
#ifndef STUDIO_SETJMP_H
#define STUDIO_SETJMP_H

typedef int jmp_buf[1];

#define setjmp(buffer) ((void)(buffer), 0)

__attribute__((import_module("studio"), import_name("longjmp"), noreturn)) void
longjmp(jmp_buf buffer, int value);

#endif
