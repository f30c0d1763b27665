#include "io/tiled/document.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

bool slat_tiled_append(io_loader *loader, io_array *bytes, const void *piece, size_t size)
{
    if (size == 0) return true;
    char *end = slat_io_push(loader, bytes, size, 1);
    if (end) memcpy(end, piece, size);
    return end != NULL;
}

bool slat_tiled_is(const io_node *node, const char *tag)
{
    return node->kind == IO_MAP && strcmp(node->key, tag) == 0;
}

static const io_node *find(const io_node *element, io_node_kind kind, const char *key)
{
    for (const io_node *child = element ? element->first : NULL; child; child = child->next) {
        if (child->kind == kind && strcmp(child->key, key) == 0) return child;
    }
    return NULL;
}

const io_node *slat_tiled_child(const io_node *element, const char *tag)
{
    return find(element, IO_MAP, tag);
}

const char *slat_tiled_text(const io_node *element, const char *name)
{
    const io_node *attribute = find(element, IO_TEXT, name);
    return attribute ? attribute->text : "";
}

const char *slat_tiled_class(const io_node *element)
{
    const char *type = slat_tiled_text(element, "type");
    return *type ? type : slat_tiled_text(element, "class");
}

bool slat_tiled_real(io_loader *loader, const io_node *element, const char *name, double *value)
{
    const io_node *attribute = find(element, IO_TEXT, name);
    if (!attribute) return true;
    /* Unlike strtod, jansson takes a point whatever the program's locale. */
    json_t *number = json_loads(attribute->text, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    const bool read = json_is_real(number);
    if (read) *value = json_real_value(number);
    json_decref(number);
    return read || io_fail(loader, attribute->place, "the %s's %s, \"%s\", is not a number",
                           element->key, name, attribute->text);
}

bool slat_tiled_whole(io_loader *loader, const io_node *element, const char *name, int64_t low,
                      int64_t high, int64_t *value)
{
    const io_node *attribute = find(element, IO_TEXT, name);
    if (!attribute) return true;
    char *end = NULL;
    const int64_t number = strtoll(attribute->text, &end, 10);
    if (end == attribute->text || *end != '\0' || number < low || number > high) {
        return io_fail(loader, attribute->place,
                       "the %s's %s is \"%s\"; it must be a whole number from %" PRId64
                       " to the limit of %" PRId64,
                       element->key, name, attribute->text, low, high);
    }
    *value = number;
    return true;
}

const io_node *slat_tiled_read_document(io_loader *loader, const char *path, const char *root,
                                        io_place from)
{
    io_file file;
    if (!slat_io_read(loader, path, from, &file) || !slat_io_check_not_foreign(loader, &file) ||
        !slat_io_decode_text(loader, &file)) {
        return NULL;
    }
    const char first = file.bytes[strspn(file.bytes, " \t\n")];
    if (first == '[') {
        slat_io_error(loader, io_in_file(path),
                      "this is an array, not a Tiled %s; to open it as a grid, name it .txt", root);
        return NULL;
    }
    if (first != '<' && first != '{') {
        slat_io_error(loader, io_in_file(path), "%s, not a Tiled %s in XML or JSON",
                      first ? "this is some other file" : "the file is empty", root);
        return NULL;
    }
    const io_node *element = first == '<' ? slat_tiled_parse_xml(loader, &file)
                                          : slat_tiled_parse_json(loader, &file, root);
    if (!element || slat_tiled_is(element, root)) return element;
    slat_io_error(loader, element->place, "this is a \"%s\", not a Tiled %s", element->key, root);
    return NULL;
}
