/* Things that stay where they are: furniture and pick-ups. */
#include "io/wolf3d/import.h"

enum { FIRST_CODE = 23, FIRST_SPRITE = 2, CLIP = 49, DEAD_GUARD_SPRITE = 95 };

typedef struct {
    const char *name;
    wolf_effect sound;
    bool solid;
    slat_pickup pickup;
} scenery;

#define CODE(code) [(code)-FIRST_CODE]

static const scenery WOLFENSTEIN[] = {
    CODE(23) = {.name = "puddle"},
    CODE(24) = {"green barrel", .solid = true},
    CODE(25) = {"table and chairs", .solid = true},
    CODE(26) = {"floor lamp", .solid = true},
    CODE(27) = {.name = "chandelier"},
    CODE(28) = {"hanging skeleton", .solid = true},
    CODE(29) = {"dog food", SND_GET_FOOD, .pickup = {.health = 4}},
    CODE(30) = {"pillar", .solid = true},
    CODE(31) = {"tree", .solid = true},
    CODE(32) = {.name = "skeleton"},
    CODE(33) = {"sink", .solid = true},
    CODE(34) = {"plant", .solid = true},
    CODE(35) = {"urn", .solid = true},
    CODE(36) = {"table", .solid = true},
    CODE(37) = {.name = "ceiling light"},
    CODE(38) = {.name = "utensils"},
    CODE(39) = {"armour", .solid = true},
    CODE(40) = {"cage", .solid = true},
    CODE(41) = {"cage with bones", .solid = true},
    CODE(42) = {.name = "bones"},
    CODE(43) = {"gold key", SND_GET_KEY, .pickup = {.key = 1}},
    CODE(44) = {"silver key", SND_GET_KEY, .pickup = {.key = 2}},
    CODE(45) = {"bed", .solid = true},
    CODE(46) = {.name = "basket"},
    CODE(47) = {"meal", SND_GET_FOOD, .pickup = {.health = 10}},
    CODE(48) = {"first aid", SND_GET_FIRST_AID, .pickup = {.health = 25}},
    CODE(49) = {"clip", SND_GET_AMMO, .pickup = {.ammo = 8}},
    CODE(50) = {"machine gun", SND_GET_MACHINE_GUN, .pickup = {.ammo = 6, .weapon = 3}},
    CODE(51) = {"chain gun", SND_GET_CHAIN_GUN, .pickup = {.ammo = 6, .weapon = 4}},
    CODE(52) = {"cross", SND_GET_CROSS, .pickup = {.score = 100, .treasure = true}},
    CODE(53) = {"chalice", SND_GET_CHALICE, .pickup = {.score = 500, .treasure = true}},
    CODE(54) = {"chest", SND_GET_CHEST, .pickup = {.score = 1000, .treasure = true}},
    CODE(55) = {"crown", SND_GET_CROWN, .pickup = {.score = 5000, .treasure = true}},
    CODE(56) = {"extra life", SND_EXTRA_LIFE,
                .pickup = {.health = 99, .ammo = 25, .lives = 1, .treasure = true}},
    CODE(57) = {"bloody bones", SND_SLURP, .pickup = {.health = 1, .health_below = 11}},
    CODE(58) = {"barrel", .solid = true},
    CODE(59) = {"well", .solid = true},
    CODE(60) = {"dry well", .solid = true},
    CODE(61) = {"blood", SND_SLURP, .pickup = {.health = 1, .health_below = 11}},
    CODE(62) = {"flag", .solid = true},
    CODE(63) = {"sign", .solid = true},
    CODE(64) = {.name = "remains 1"},
    CODE(65) = {.name = "remains 2"},
    CODE(66) = {.name = "remains 3"},
    CODE(67) = {.name = "pans"},
    CODE(68) = {"stove", .solid = true},
    CODE(69) = {"spears", .solid = true},
    CODE(70) = {.name = "vines"},
    CODE(71) = {"part-used clip", SND_GET_AMMO, .pickup = {.ammo = 4}},
};

/* Only where it differs. */
static const scenery SPEAR[] = {
    CODE(38) = {"hanging cage", .solid = true},
    CODE(63) = {.name = "red light"},
    CODE(67) = {"skull cage", .solid = true},
    CODE(71) = {"marble pillar", .solid = true},
    CODE(72) = {"ammo box", SND_GET_AMMO_BOX, .pickup = {.ammo = 25}},
    CODE(73) = {"truck", .solid = true},
    CODE(74) = {"Spear of Destiny", SND_GET_SPEAR,
                .pickup = {.exit = SLAT_EXIT_NEXT, .keeps_place = true}},
};

static uint32_t kind_of(wolf_import *import, const scenery *piece, wolf_frames frames)
{
    uint32_t number = 0;
    if (slat_io_find_kind(import->loader, piece->name, &number)) return number + 1;

    slat_thing_kind kind = {
        .name = piece->name,
        .sprite = slat_wolf_billboard(import, slat_wolf_sprites(import, frames, 1, 0), piece->name),
        .solid = piece->solid,
        .half_width = piece->solid ? SLAT_ONE / 2 : 0,
        .pickup = piece->pickup};
    kind.pickup.sound = slat_wolf_effect(import, piece->sound);
    if (import->first_rules) {
        kind.pickup.lives = 0;
        kind.pickup.keeps_place = false;
    } else if (kind.pickup.exit) {
        kind.pickup.exit = slat_wolf_spear_exit(import);
    }
    return slat_io_add_kind(import->loader, &kind, &number) ? number + 1 : 0;
}

static wolf_frames picture_of(int code)
{
    return (wolf_frames){{(uint16_t)(code - FIRST_CODE + FIRST_SPRITE)}};
}

uint32_t slat_wolf_dropped(wolf_import *import, int code)
{
    const wolf_frames picture = picture_of(code == WOLF_USED_CLIP ? CLIP : code);
    return kind_of(import, &WOLFENSTEIN[code - FIRST_CODE], slat_wolf_shift(import, picture));
}

uint32_t slat_wolf_remains(wolf_import *import, const char *name, uint16_t sprite)
{
    return kind_of(import, &(scenery){.name = name},
                   slat_wolf_shift(import, (wolf_frames){{sprite}}));
}

uint32_t slat_wolf_scenery(wolf_import *import, int code)
{
    if (code == WOLF_DEAD_GUARD) return slat_wolf_remains(import, "dead guard", DEAD_GUARD_SPRITE);
    const size_t index = (size_t)code - FIRST_CODE;
    if (import->set.spear && index < IO_COUNT(SPEAR) && SPEAR[index].name) {
        return kind_of(import, &SPEAR[index], picture_of(code));
    }
    return index < IO_COUNT(WOLFENSTEIN) ? slat_wolf_dropped(import, code) : 0;
}
