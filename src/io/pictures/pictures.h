/* A decoder for each format of picture. Each fills in the size and the pixels of `image`. */
#ifndef IO_PICTURES_PICTURES_H
#define IO_PICTURES_PICTURES_H

#include "io/loader.h"

typedef bool picture_decoder(io_loader *loader, const io_file *file, io_image *image);

picture_decoder slat_io_decode_png, slat_io_decode_jpeg, slat_io_decode_gif, slat_io_decode_xpm;
picture_decoder slat_io_decode_bmp_or_tga;

/* Sets the size, if that is within the limits. */
bool slat_io_set_image_size(io_loader *loader, io_image *image, uint32_t width, uint32_t height);
/* The same, and returns room for the pixels, in scratch; or NULL. */
slat_colour *slat_io_new_image(io_loader *loader, io_image *image, uint32_t width, uint32_t height);
/* Turns pixels that are bytes of red, green, blue and alpha into colours. */
void slat_io_colours_from_bytes(slat_colour *pixels, size_t count);
bool slat_io_refuse_damaged(io_loader *loader, const io_file *file, const char *format,
                            const char *cause);

/* colour_names.c: one of X11's, in any letter case and with any spaces. */
bool slat_io_named_colour(const char *name, size_t length, slat_colour *colour);

#endif
