/* Objects: the start, things, and areas whose properties go to the cells that they cover. */
#include "io/keys/schema.h"
#include "io/tiled/shapes.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const io_node *object;
    tiled_tilesets tilesets;
    tiled_outline outline;
} object_template;

static const object_template *read_template(tiled_import *import, const io_node *object,
                                            const char *name)
{
    io_loader *loader = import->loader;
    const char *path = slat_io_beside(loader, object->place.file, name);
    io_value *known = path ? slat_io_enter(loader, &import->templates, path, strlen(path)) : NULL;
    if (!known || known->pointer) return known ? known->pointer : NULL;

    const io_node *root = slat_tiled_read_document(loader, path, "template", object->place);
    object_template *read = root ? slat_io_scratch(loader, 1, sizeof *read) : NULL;
    if (!read || !slat_tiled_read_tilesets(loader, &import->library, root, &read->tilesets)) {
        return NULL;
    }
    read->object = slat_tiled_child(root, "object");
    known->pointer = read;
    return slat_tiled_read_outline(loader, read->object, &read->outline) ? read : NULL;
}

static bool find_instance(tiled_import *import, const io_node *object, tiled_object *found)
{
    *found = (tiled_object){.own = object, .tilesets = &import->tilesets};
    const char *name = slat_tiled_text(object, "template");
    if (*name == '\0') return true;
    const object_template *from = read_template(import, object, name);
    if (!from) return false;
    found->base = from->object;
    found->outline = from->outline;
    if (*slat_tiled_text(object, "gid") == '\0') found->tilesets = &from->tilesets;
    return true;
}

static bool read_brush(tiled_import *import, const tiled_layer *layer, const tiled_object *object,
                       tiled_brush *brush)
{
    io_loader *loader = import->loader;
    int64_t gid = 0;
    if (!slat_tiled_whole(loader, tiled_holder(object, "gid"), "gid", 0, UINT32_MAX, &gid) ||
        !slat_tiled_start_brush(import, layer, object->tilesets, (uint32_t)gid, brush) ||
        !slat_tiled_set_keys(loader, object->base, brush->keys) ||
        !slat_tiled_set_keys(loader, object->own, brush->keys)) {
        return false;
    }
    brush->place = brush->keys->place = object->own->place;
    const char *name = slat_tiled_text(tiled_holder(object, "name"), "name");
    if (*slat_tiled_class(object->base)) brush->class_name = slat_tiled_class(object->base);
    if (*slat_tiled_class(object->own)) brush->class_name = slat_tiled_class(object->own);
    if (!slat_tiled_imply(import, brush, brush->class_name)) return false;
    if (*name) brush->class_name = name;
    return slat_tiled_imply(import, brush, name);
}

static bool is_inside(const slat_world *world, const tiled_shape *object)
{
    return object->x >= 0 && object->x < world->width && object->y >= 0 &&
           object->y < world->height;
}

static slat_fixed size_of(double cells)
{
    return cells < SLAT_MAX_HEIGHT ? SLAT_FIXED(cells) : SLAT_MAX_HEIGHT * SLAT_ONE;
}

static slat_thing thing_at(const tiled_shape *object)
{
    return (slat_thing){
        .at = {(slat_fixed)(object->x * SLAT_ONE), (slat_fixed)(object->y * SLAT_ONE)},
        .heading = object->rotation};
}

static bool add_start(io_loader *loader, const tiled_brush *brush, const tiled_shape *object)
{
    if (!is_inside(&loader->level.world, object)) {
        return io_fail(loader, brush->place, "the start lies outside the map");
    }
    const slat_thing start = thing_at(object);
    io_draft draft = {.placed.heading = start.heading};
    return slat_io_read_tile_keys(loader, brush->keys, &draft) &&
           slat_io_set_start(loader, start.at, draft.placed.heading, brush->place);
}

static bool add_thing(tiled_import *import, tiled_brush *brush, const tiled_shape *object)
{
    io_loader *loader = import->loader;
    if (!is_inside(&loader->level.world, object)) {
        slat_io_warn(loader, brush->place, "this thing lies outside the map, and is left out");
        return true;
    }
    slat_thing thing = thing_at(object);
    brush->width = size_of(object->width);
    brush->height = size_of(object->height);
    return slat_tiled_take_kind(import, brush, &thing.kind) &&
           slat_io_read_thing_keys(loader, brush->keys, &thing) &&
           slat_io_add_thing(loader, thing, brush->place);
}

/* The cells whose centres it covers along one axis; if none, the one under its own centre. */
static bool find_span(double centre, double size, int32_t cells, int32_t *first, int32_t *last)
{
    const double radius = size > 1 ? (size - 1) / 2 : 0;
    const double low = centre - radius, high = centre + radius;
    if (!(high >= 0 && low < cells)) return false;
    *first = low > 0 ? (int32_t)low : 0;
    *last = high < cells ? (int32_t)high : cells - 1;
    return true;
}

static bool add_area(tiled_import *import, tiled_role role, const tiled_object *object,
                     const tiled_brush *brush, const tiled_shape *area)
{
    io_loader *loader = import->loader;
    const bool small = area->width <= 1 && area->height <= 1;
    const tiled_outline_kind outline = object->outline.kind;
    if (outline == TILED_POLYGON ||
        (!small && (outline == TILED_ROUND || area->rotation % SLAT_DEGREES(90) != 0))) {
        slat_io_warn(loader, brush->place,
                     "only an upright rectangle can give its properties to cells, so this object "
                     "is left out");
        return true;
    }
    const bool turned = area->rotation % SLAT_DEGREES(180) != 0;
    const slat_world *world = &loader->level.world;
    slat_cell first = {0}, last = {0};
    if (find_span(area->x, turned ? area->height : area->width, world->width, &first.x, &last.x) &&
        find_span(area->y, turned ? area->width : area->height, world->height, &first.y, &last.y)) {
        return slat_tiled_paint_area(import, role, brush, first, last);
    }
    slat_io_warn(loader, brush->place, "this object lies outside the map, and is left out");
    return true;
}

/* The start's tag and events go to its cell. */
static bool add_start_rules(tiled_import *import, const tiled_brush *brush,
                            const tiled_shape *start)
{
    const tiled_brush rules = {.keys = slat_tiled_new_keys(import->loader, brush->keys),
                               .place = brush->place};
    if (!rules.keys) return false;
    for (const io_node *node = brush->keys->first, *next; node; node = next) {
        next = node->next;
        if (slat_io_find_key(&slat_tile_rules_record, node->key)) {
            slat_tiled_move_key(brush->keys, node->key, rules.keys);
        }
    }
    if (!rules.keys->first) return true;
    if (slat_io_get(rules.keys, "tag")) slat_tiled_move_key(brush->keys, "facing", rules.keys);
    const slat_cell cell = slat_cell_of(thing_at(start).at);
    return slat_tiled_paint_area(import, TILED_OTHER, &rules, cell, cell);
}

/* Whether it is a tile that says nothing of what it is, so that its layer's name decides. */
static bool takes_role(const tiled_layer *layer, const tiled_brush *brush)
{
    return layer->object_role < TILED_THINGS && brush->has_tile && !slat_tiled_is_thing(brush) &&
           !slat_tiled_has_kind_keys(brush) && !slat_tiled_is_built(brush) &&
           !slat_tiled_has(brush->keys, "turn");
}

static bool add_object(tiled_import *import, const tiled_layer *layer, const io_node *element)
{
    tiled_object object;
    tiled_brush brush;
    tiled_shape shape;
    if (!find_instance(import, element, &object) ||
        !slat_tiled_read_outline(import->loader, element, &object.outline)) {
        return false;
    }
    if (object.outline.kind == TILED_TEXT) return true; /* A note for whoever edits the map. */
    if (!read_brush(import, layer, &object, &brush)) return false;
    if (slat_tiled_skips(import, &brush)) return true;
    if (!slat_tiled_read_shape(import, layer, &object, &brush, &shape)) return false;
    if (slat_tiled_has(brush.keys, "start")) {
        return add_start(import->loader, &brush, &shape) && add_start_rules(import, &brush, &shape);
    }
    if (takes_role(layer, &brush)) {
        return slat_tiled_fit_role(import, layer->object_role, &brush) &&
               add_area(import, layer->object_role, &object, &brush, &shape);
    }
    if (slat_tiled_is_thing(&brush) ||
        (brush.has_tile && !slat_tiled_is_built(&brush) && !slat_tiled_has(brush.keys, "turn"))) {
        return add_thing(import, &brush, &shape);
    }
    const io_node *glow = slat_io_get(brush.keys, "glow");
    if (shape.rotation && slat_io_get(glow, "cone") && !slat_io_get(glow, "facing")) {
        char degrees[32];
        snprintf(degrees, sizeof degrees, "%.3f", shape.rotation * (360 / 4294967296.0));
        if (!slat_io_set(import->loader, brush.keys, "glow.facing", degrees, brush.place))
            return false;
    }
    if (brush.keys->first) return add_area(import, TILED_OTHER, &object, &brush, &shape);
    slat_io_warn(import->loader, layer->element->place,
                 "layer \"%s\" has objects that are left out; to use one, name it \"start\" or "
                 "after a thing, or give it a tile's properties",
                 layer->name);
    return true;
}

bool slat_tiled_add_objects(tiled_import *import, const tiled_layer *layer)
{
    for (const io_node *child = layer->element->first; child; child = child->next) {
        if (slat_tiled_is(child, "object") && !add_object(import, layer, child)) return false;
    }
    return true;
}
