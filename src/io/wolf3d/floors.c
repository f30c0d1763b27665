/* What the game's program knows of each floor. */
#include "io/wolf3d/import.h"

#include <stdio.h>

enum { FLOOR_COLOUR = 0x19, USUAL_CEILING = 0x1D, NO_SLOT = -1 };
enum { EPISODES = 6, FLOORS = 10, BOSS_FLOOR = 8, SECRET_FLOOR = 9, SPEAR_FLOORS = 21 };
enum { SPEAR_LAST = SPEAR_FLOORS - 1 };

static const uint8_t CEILINGS[EPISODES][FLOORS] = {
    {0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0xBF},
    {0x4E, 0x4E, 0x4E, 0x1D, 0x8D, 0x4E, 0x1D, 0x2D, 0x1D, 0x8D},
    {0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x2D, 0xDD, 0x1D, 0x1D, 0x98},
    {0x1D, 0x9D, 0x2D, 0xDD, 0xDD, 0x9D, 0x2D, 0x4D, 0x1D, 0xDD},
    {0x7D, 0x1D, 0x2D, 0x2D, 0xDD, 0xD7, 0x1D, 0x1D, 0x1D, 0x2D},
    {0x1D, 0x1D, 0x1D, 0x1D, 0xDD, 0xDD, 0x7D, 0xDD, 0xDD, 0xDD}};
static const uint8_t SPEAR_CEILINGS[SPEAR_FLOORS] = {0x6F, 0x4F, 0x1D, 0xDE, 0xDF, 0x2E, 0x7F,
                                                     0x9E, 0xAE, 0x7F, 0x1D, 0xDE, 0xDF, 0xDE,
                                                     0xDF, 0xDE, 0xE1, 0xDC, 0x2E, 0x1D, 0xDC};

/* In seconds. Boss and secret floors have none. */
static const uint16_t PARS[EPISODES][FLOORS] = {
    {90, 120, 120, 210, 180, 180, 150, 150}, {90, 210, 180, 120, 240, 360, 60, 180},
    {90, 90, 150, 150, 210, 150, 120, 360},  {120, 120, 90, 60, 270, 210, 120, 270},
    {150, 90, 150, 150, 240, 180, 270, 210}, {390, 240, 270, 360, 300, 330, 330, 510}};
static const uint16_t SPEAR_PARS[SPEAR_FLOORS] = {90, 210, 165, 210, 0,   270, 195, 165, 285,
                                                  0,  390, 270, 165, 270, 360, 0,   360};

/* Where each episode's secret floor leads back to. */
static const uint8_t RETURNS[EPISODES] = {1, 1, 7, 3, 5, 3};

typedef struct {
    uint8_t ceiling;
    uint16_t par;
    int next, secret_next; /* Slots. */
} floor_facts;

static floor_facts wolfenstein_floor(int slot)
{
    const int episode = slot / FLOORS, storey = slot % FLOORS, first = slot - storey;
    floor_facts facts = {.ceiling = CEILINGS[episode][storey],
                         .par = PARS[episode][storey],
                         .next = slot + 1,
                         .secret_next = storey < BOSS_FLOOR ? first + SECRET_FLOOR : NO_SLOT};
    if (storey == BOSS_FLOOR) facts.next = NO_SLOT;
    if (storey == SECRET_FLOOR) facts.next = first + RETURNS[episode];
    return facts;
}

static floor_facts spear_floor(int slot)
{
    floor_facts facts = {SPEAR_CEILINGS[slot], SPEAR_PARS[slot], slot + 1, NO_SLOT};
    switch (slot) {
    case 3: facts.secret_next = 18; break;
    case 11: facts.secret_next = 19; break;
    case 17: facts.next = 20; break;
    case 18: facts.next = 4; break;
    case 19: facts.next = 12; break;
    case 20: facts.next = NO_SLOT; break;
    default: break;
    }
    return facts;
}

static floor_facts facts_of(int slot, bool spear)
{
    if (slot >= (spear ? SPEAR_FLOORS : EPISODES * FLOORS)) {
        return (floor_facts){USUAL_CEILING, 0, slot + 1, NO_SLOT};
    }
    return spear ? spear_floor(slot) : wolfenstein_floor(slot);
}

static const char *link_to(wolf_import *import, int slot)
{
    if (slat_wolf_slot_offset(&import->set.maps, slot) == 0) return NULL;
    char link[16];
    snprintf(link, sizeof link, "#%d", slot + 1);
    return slat_io_keep_text(import->loader, link);
}

/* A floor with no par, a boss's or a secret one, has a round sum instead, unless it is the last. */
static slat_bonus bonus_of(const floor_facts *facts)
{
    enum { SECOND = 500, ALL = 10000, ROUND_SUM = 15000 };
    if (!facts->par) return (slat_bonus){.finish = facts->next == NO_SLOT ? 0 : ROUND_SUM};
    return (slat_bonus){.second = SECOND, .kills = ALL, .secrets = ALL, .treasure = ALL};
}

static bool is_floor(int code)
{
    return code == 0 || code >= WOLF_AMBUSH_FLOOR;
}

/* Its switches are on its east and west faces. */
static bool has_lift(const wolf_import *import)
{
    const int width = import->map.width;
    for (int y = 0; y < import->map.height; y++) {
        const uint16_t *row = import->walls + (ptrdiff_t)y * width;
        for (int x = 1; x < width; x++)
            if ((row[x] == WOLF_LIFT_SWITCH && is_floor(row[x - 1])) ||
                (row[x - 1] == WOLF_LIFT_SWITCH && is_floor(row[x])))
                return true;
    }
    return false;
}

static bool has_spear(const wolf_import *import)
{
    for (int i = 0; import->set.spear && i < import->map.width * import->map.height; i++)
        if (import->things[i] == WOLF_SPEAR) return true;
    return false;
}

/* With the ways on that only fans' maps have. */
static floor_facts facts_here(const wolf_import *import)
{
    floor_facts facts = facts_of(import->slot, import->set.spear);
    if (import->first_rules) return facts;
    if (!import->set.spear && facts.next == NO_SLOT && has_lift(import))
        facts.next = import->slot + 1;
    if (facts.next != SPEAR_LAST && has_spear(import)) facts.secret_next = SPEAR_LAST;
    return facts;
}

slat_exit slat_wolf_spear_exit(const wolf_import *import)
{
    return facts_here(import).next == SPEAR_LAST ? SLAT_EXIT_NEXT : SLAT_EXIT_SECRET;
}

bool slat_wolf_floor_gives_key(const wolf_import *import)
{
    return import->set.spear && import->slot == SPEAR_LAST && !import->first_rules;
}

bool slat_wolf_add_floor_facts(wolf_import *import)
{
    const floor_facts facts = facts_here(import);
    slat_level *level = &import->loader->level;
    level->world.floor = slat_io_flat(import->loader, import->set.palette[FLOOR_COLOUR]);
    level->world.ceiling = slat_io_flat(import->loader, import->set.palette[facts.ceiling]);
    level->world.side_dim = 0; /* The art has its own dark sides. */
    level->par = (uint32_t)facts.par * SLAT_TICKS_PER_SECOND;
    if (!import->first_rules) level->bonus = bonus_of(&facts);
    level->next = link_to(import, facts.next);
    level->secret_next = link_to(import, facts.secret_next);
    return !io_failed(import->loader);
}
