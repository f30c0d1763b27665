#include "io/wolf3d/maps.h"

/* MAPHEAD opens with the marker of runs. With over three planes, the editor WDC adds their count.
 */
enum { USUAL_LIST_START = 2, LATE_LIST_START = 4 };
enum { NEAR_COPY = 0xA7, FAR_COPY = 0xA8 };

static const char CUT_SHORT[] = "the file is cut short";
static const char ENDS_EARLY[] = "its data ends early";

typedef struct {
    uint16_t *words;
    size_t count, capacity;
} word_list;

uint32_t slat_wolf_slot_offset(const wolf_maps *maps, int slot)
{
    if (slot < 0 || slot >= WOLF_MAX_SLOTS) return 0;
    const size_t entry = maps->list_start + 4 * (size_t)slot;
    if (!wolf_holds(maps->head, entry, 4)) return 0;
    const uint32_t offset = wolf_u32(maps->head.data + entry);
    return offset == UINT32_MAX ? 0 : offset;
}

static void read_name(const uint8_t *stored, char *name)
{
    size_t length = 0;
    for (; length < WOLF_NAME_BYTES && stored[length] != 0; length++) {
        const bool printable = stored[length] >= ' ' && stored[length] <= '~';
        name[length] = (char)(printable ? stored[length] : '?');
    }
    while (length > 0 && name[length - 1] == ' ') length--;
    name[length] = '\0';
}

const char *slat_wolf_read_map(const wolf_maps *maps, int slot, wolf_map *map)
{
    const uint32_t offset = slat_wolf_slot_offset(maps, slot);
    /* Each plane's offset, each plane's size, the width, the height and the name. */
    const size_t planes = (size_t)maps->planes;
    if (!wolf_holds(maps->data, offset, 6 * planes + 4 + WOLF_NAME_BYTES)) return CUT_SHORT;

    const uint8_t *header = maps->data.data + offset, *shape = header + 6 * planes;
    for (size_t plane = 0; plane < planes; plane++) {
        map->plane_offsets[plane] = wolf_u32(header + 4 * plane);
        map->plane_sizes[plane] = wolf_u16(header + 4 * planes + 2 * plane);
    }
    map->width = wolf_u16(shape);
    map->height = wolf_u16(shape + 2);
    read_name(shape + 4, map->name);

    const uint32_t cells = (uint32_t)map->width * map->height;
    return cells == 0 || cells > WOLF_MAX_CELLS ? "its width and height are impossible" : NULL;
}

/* Whether a plane says that it unpacks to the map's size: in its first word, or under Carmack's
 * layer in its second, which may be escaped. */
static bool plane_fits(const wolf_maps *maps, const wolf_map *map, int plane)
{
    const size_t size = map->plane_sizes[plane], wanted = 2 * (size_t)map->width * map->height;
    if (size < 4 || !wolf_holds(maps->data, map->plane_offsets[plane], size)) return false;
    const uint8_t *stored = maps->data.data + map->plane_offsets[plane];
    return wolf_u16(stored) == wanted || wolf_u16(stored + 2) == wanted ||
           (size > 4 && stored[2] == 0 && ((size_t)stored[3] << 8 | stored[4]) == wanted);
}

static int count_fitting(const wolf_maps *maps)
{
    int count = 0;
    for (int slot = 0; slot < WOLF_MAX_SLOTS; slot++) {
        wolf_map map = {0};
        count += slat_wolf_slot_offset(maps, slot) != 0 && !slat_wolf_read_map(maps, slot, &map) &&
                 plane_fits(maps, &map, WOLF_WALL_PLANE) &&
                 plane_fits(maps, &map, WOLF_THING_PLANE);
    }
    return count;
}

wolf_maps slat_wolf_open_maps(wolf_bytes head, wolf_bytes data)
{
    wolf_maps best = {head, data, WOLF_USUAL_PLANES, USUAL_LIST_START};
    int most = count_fitting(&best);
    for (size_t start = USUAL_LIST_START; start <= LATE_LIST_START; start += 2) {
        for (int planes = 2; planes <= WOLF_MAX_PLANES; planes++) {
            const wolf_maps trial = {head, data, planes, start};
            const int count = count_fitting(&trial);
            if (count <= most) continue;
            best = trial;
            most = count;
        }
    }
    return best;
}

bool slat_wolf_head_is_whole(const wolf_maps *maps)
{
    if (maps->head.size <= maps->list_start) return false;
    const size_t size = maps->head.size - maps->list_start;
    return size >= 4 * WOLF_MAX_SLOTS || size % 4 == 0;
}

int slat_wolf_first_lost_slot(const wolf_maps *maps)
{
    for (int slot = 0; slot < WOLF_MAX_SLOTS; slot++) {
        if (slat_wolf_slot_offset(maps, slot) == 0) continue;
        wolf_map map = {0};
        if (slat_wolf_read_map(maps, slot, &map) == CUT_SHORT) return slot;
        for (int plane = WOLF_WALL_PLANE; plane <= WOLF_THING_PLANE; plane++) {
            if (!wolf_holds(maps->data, map.plane_offsets[plane], map.plane_sizes[plane])) {
                return slot;
            }
        }
    }
    return -1;
}

/* A word at a time, as the source may run into what the copy itself writes. */
static const char *copy_words(word_list *out, size_t from, size_t count)
{
    if (from >= out->count) return "a copy points outside the plane";
    if (count > out->capacity - out->count) return "a copy runs past the plane's end";
    for (size_t i = 0; i < count; i++) out->words[out->count++] = out->words[from + i];
    return NULL;
}

/* Carmack's scheme: a word is itself unless its high byte marks a copy of earlier words. */
static const char *expand_copies(wolf_bytes in, word_list *out)
{
    size_t at = 0;
    while (out->count < out->capacity) {
        if (!wolf_holds(in, at, 2)) return ENDS_EARLY;
        const uint8_t *item = in.data + at;
        const uint8_t count = item[0], tag = item[1];
        const bool marked = tag == NEAR_COPY || tag == FAR_COPY;
        const size_t size = !marked ? 2 : tag == FAR_COPY && count > 0 ? 4 : 3;
        if (!wolf_holds(in, at, size)) return ENDS_EARLY;
        at += size;

        if (!marked || count == 0) {
            out->words[out->count++] = (uint16_t)(tag << 8 | (marked ? item[2] : count));
            continue;
        }
        const size_t from = tag == FAR_COPY ? wolf_u16(item + 2) : out->count - item[2];
        const char *damage = copy_words(out, from, count);
        if (damage) return damage;
    }
    return NULL;
}

/* RLEW: a word is itself unless it is the marker, which a count and a value follow. */
static const char *expand_runs(const uint16_t *in, size_t size, uint16_t marker, word_list *out)
{
    size_t at = 0;
    while (out->count < out->capacity) {
        if (at == size) return ENDS_EARLY;
        size_t count = 1;
        if (in[at] == marker) {
            if (size - at < 3) return ENDS_EARLY;
            count = in[at + 1];
            at += 2;
        }
        if (count > out->capacity - out->count) return "a run goes past the plane's end";
        while (count-- > 0) out->words[out->count++] = in[at];
        at++;
    }
    return NULL;
}

/* Each layer of compression opens with the size of its output. `runs` gets the inner layer. */
static const char *read_runs(wolf_bytes stored, size_t plane_bytes, word_list *runs)
{
    /* With two layers, the plane's size is the second word, whatever the first happens to be. */
    if (wolf_u16(stored.data + 2) == plane_bytes || wolf_u16(stored.data) != plane_bytes) {
        runs->capacity = wolf_u16(stored.data) / 2;
        return expand_copies((wolf_bytes){stored.data + 2, stored.size - 2}, runs);
    }
    for (; runs->count < stored.size / 2; runs->count++) {
        runs->words[runs->count] = wolf_u16(stored.data + 2 * runs->count);
    }
    return NULL;
}

const char *slat_wolf_read_plane(const wolf_maps *maps, const wolf_map *map, int plane,
                                 uint16_t *cells, uint16_t *scratch)
{
    const size_t offset = map->plane_offsets[plane], size = map->plane_sizes[plane];
    if (!wolf_holds(maps->data, offset, size)) return CUT_SHORT;
    if (size < 4) return ENDS_EARLY;

    word_list runs = {0}, out = {.capacity = (size_t)map->width * map->height};
    runs.words = scratch;
    out.words = cells;
    const wolf_bytes stored = {maps->data.data + offset, size};
    const char *damage = read_runs(stored, 2 * out.capacity, &runs);
    if (damage) return damage;
    if (runs.count == 0 || runs.words[0] != 2 * out.capacity) return "its size is not the map's";
    return expand_runs(runs.words + 1, runs.count - 1, wolf_u16(maps->head.data), &out);
}
