/* `glow`: the light of a thing, a tile, the player, an attack or an explosion. */
#include "level/glows.h"
#include "io/keys/schema.h"

#include <string.h>

#define USUAL_RADIUS (4 * SLAT_ONE)
#define USUAL_FLICKER SLAT_FIXED(0.3)

/* Its condition is compiled once every name is known. */
typedef struct {
    slat_glow glow;
    const io_node *condition;
} glow_draft;

static bool read_flicker(io_loader *loader, const io_node *node, slat_light *light)
{
    if (!node) return true;
    const int truth = *node->text == '1' ? -1 : slat_io_truth_of(node);
    slat_fixed share = truth == 1 ? USUAL_FLICKER : 0;
    if (truth < 0 &&
        !slat_io_read_one(loader, node, slat_io_key_of(&slat_glow_record, "flicker", sizeof share),
                          &share))
        return false;
    light->flicker = (uint8_t)((share * UINT8_MAX + SLAT_ONE / 2) / SLAT_ONE);
    return true;
}

static bool read_draft(io_loader *loader, const io_node *node, glow_draft *draft)
{
    if (slat_io_truth_of(node) == 1 && *node->text != '1') return true;
    if (*node->text == '#') return slat_io_colour(loader, node, NULL, &draft->glow.light.colour);
    if (node->kind != IO_MAP)
        return slat_io_mismatch(loader, node, "keys such as {colour: \"#ffb060\", radius: 4}");
    if (slat_io_get(node, "if")) draft->condition = slat_io_get(node, "if");
    return slat_io_read_keys(loader, node, &slat_glow_record, &draft->glow) &&
           read_flicker(loader, slat_io_get(node, "flicker"), &draft->glow.light);
}

/* Equal glows get one number, so that tiles that have them stay equal. */
static bool number_draft(io_loader *loader, const glow_draft *draft, uint32_t *number)
{
    const char *text = draft->condition ? draft->condition->text : "";
    const size_t size = sizeof(slat_glow) + strlen(text) + (draft->condition != NULL);
    char *key = slat_io_scratch(loader, 1, size + 1);
    if (!key) return false;
    slat_record_copy(&slat_glow_record, key, &draft->glow);
    memcpy(key + sizeof(slat_glow), text, strlen(text) + 1);
    io_value *known = slat_io_enter(loader, &loader->glow_numbers, key, size);
    slat_io_release(loader, key);
    if (known && !known->number) {
        glow_draft *added = slat_io_push(loader, &loader->glow_drafts, 1, sizeof *added);
        if (!added) return false;
        *added = *draft;
        known->number = loader->glow_drafts.count;
    }
    if (known) *number = (uint32_t)known->number;
    return known != NULL;
}

/* It starts from the glow that it takes the place of, as through `like`. */
bool slat_io_glow(io_loader *loader, const io_node *node, const io_key *key, void *field)
{
    (void)key;
    uint32_t *number = field;
    glow_draft draft = {.glow.light.radius = USUAL_RADIUS};
    if (*number) draft = ((const glow_draft *)loader->glow_drafts.items)[*number - 1];
    *number = 0;
    if (slat_io_truth_of(node) == 0 || slat_io_same_key(node->text, "none")) return true;
    return read_draft(loader, node, &draft) && number_draft(loader, &draft, number);
}

bool slat_io_finish_glows(io_loader *loader)
{
    slat_level *level = &loader->level;
    const glow_draft *drafts = loader->glow_drafts.items;
    if (!drafts) return true;
    slat_glow *glows = slat_io_keep(loader, loader->glow_drafts.count, sizeof *glows);
    if (!glows) return false;
    for (size_t i = 0; i < loader->glow_drafts.count; i++) {
        glows[i] = drafts[i].glow;
        if (!slat_io_read_shown_expression(loader, drafts[i].condition, "a glow",
                                           &glows[i].condition))
            return false;
    }
    level->glows = glows;
    level->glow_count = (uint32_t)loader->glow_drafts.count;
    const uint32_t cells = slat_count_glowing_cells(level);
    return cells <= MAX_GLOWING_CELLS ||
           io_fail(
               loader, io_in_file(NULL),
               "%u cells glow; the limit is %d. To brighten a wide area, give its tiles 'light'",
               cells, MAX_GLOWING_CELLS);
}
