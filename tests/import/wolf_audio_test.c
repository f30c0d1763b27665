/* A set's music and effects: which is which, damage, and the tunes of real releases. */
#include "adlib_data.h"
#include "bare_loader.h"
#include "io/adlib/opl.h"
#include "io/wolf3d/import.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static void put_set(const char *ending, size_t effects, size_t tunes)
{
    if (slat_opl_bytes() == 0) skip();
    wolf_plan plan = wolf_room();
    plan.ending = ending;
    plan.slots = UINT64_MAX;
    put_wolf_set(&plan);
    put_wolf_audio(ending, effects, tunes, 0, NULL);
}

/* Its place in the set's list, or -1. */
static int tune_of_map(uint32_t map)
{
    memfs_options.map = map;
    const slat_level *level = memfs_level(".");
    return level->music ? (int)level->tracks[level->music - 1].sample_count - 100 : -1;
}

TEST(each_floor_has_its_tune)
{
    static const int maps[][2] = {{1, 3}, {9, 2}, {10, 0}, {17, 4}, {30, 26}, {60, 15}, {62, 11}};
    put_set("WL6", 87, 27);
    for (size_t i = 0; i < COUNT_OF(maps); i++)
        assert_int_equal(tune_of_map((uint32_t)maps[i][0]), maps[i][1]);
    assert_string_equal(memfs_warnings(), "");
    put_set("SOD", 81, 24);
    assert_int_equal(tune_of_map(1), 4);
    assert_int_equal(tune_of_map(21), 17);
}

TEST(a_mod_may_have_other_counts)
{
    static const size_t counts[][2] = {{73, 27}, {69, 27}, {120, 40}, {90, 18}, {5, 4}};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        put_set("WL6", counts[i][0], counts[i][1]);
        assert_int_equal(tune_of_map(1), 3);
    }
    assert_int_equal(tune_of_map(2), -1);
    put_wolf_audio("WL6", 87, 27, 2 * 87 - 1, &(adlib_chunk){0});
    assert_int_equal(tune_of_map(1), 3);
}

/* NULL if the set lacks it. */
static const slat_sound *effect_in(io_loader *loader, wolf_effect effect)
{
    loader->loaded.options = memfs_options;
    wolf_import import = {.loader = loader};
    assert_true(slat_wolf_open_set(loader, ".", &import.set));
    slat_wolf_open_sounds(&import);
    const uint16_t number = slat_wolf_effect(&import, effect);
    assert_int_equal(slat_wolf_effect(&import, effect), number);
    assert_true(slat_wolf_finish_sounds(&import));
    return number ? &loader->level.sounds[number - 1] : NULL;
}

static void assert_adlib(wolf_effect effect, unsigned index)
{
    io_loader loader = bare_loader();
    const slat_sound *sound = effect_in(&loader, effect);
    assert_in_range(sound->sample_count, 7 * CHIP_RATE / 140, 11 * CHIP_RATE / 140);
    const double hertz = hertz_of(100 + index, 6), step = hertz_of(1, 6);
    assert_tone(sound->samples + 100, 2300, hertz);
    for (int side = -1; side <= 1; side += 2)
        assert_true(amplitude_at(sound->samples + 100, 2300, hertz) >
                    amplitude_at(sound->samples + 100, 2300, hertz + side * step));
    slat_io_free_all(&loader);
}

static void assert_digitised(wolf_effect effect, int index)
{
    io_loader loader = bare_loader();
    const slat_sound *sound = effect_in(&loader, effect);
    assert_int_equal(sound ? sound_of(&loader.level, 1) : -1, index);
    slat_io_free_all(&loader);
}

TEST(an_effect_is_the_adlibs_unless_it_is_digitised)
{
    put_set("WL6", 87, 27);
    assert_adlib(SND_GET_KEY, 12);
    assert_adlib(SND_GET_CHAIN_GUN, 38);
    assert_adlib(SND_ROCKET_HITS, 86);
    assert_digitised(SND_DOG_DIES, 16);
    assert_digitised(SND_GET_SPEAR, -1);
    assert_digitised(SND_NONE, -1);
    memfs_put("VSWAP.WL6", NULL, 0);
    assert_adlib(SND_DOG_DIES, 10);

    put_set("WL1", 73, 27);
    assert_digitised(SND_ROCKET_HITS, -1);

    put_set("SOD", 81, 24);
    assert_adlib(SND_ROCKET_HITS, 1);
    assert_digitised(SND_GET_CHAIN_GUN, 38);
    assert_digitised(SND_DOG_DIES, 14);
}

static void assert_silent(const char *warning)
{
    assert_int_equal(tune_of_map(1), -1);
    assert_mentions(memfs_warnings(), warning);
}

TEST(damage_is_a_warning)
{
    put_set("WL6", 87, 27);
    put_wolf_audio("WL6", 87, 27, 3 * 87 + 3, &(adlib_chunk){{200, 0, 1, 2, 3, 4}, 6});
    assert_silent("AUDIOT.WL6: tune 3 is damaged, and silent: it is cut short");
    assert_int_equal(tune_of_map(2), 11);
    memfs_print("AUDIOT.WL6", "short");
    assert_silent("AUDIOT.WL6: there is no music and no AdLib effect: it is cut short");
    memfs_print("AUDIOHED.WL6", "zzzzaaaa");
    assert_silent("AUDIOHED is not a list");
    memfs_put("AUDIOHED.WL6", NULL, 0);
    assert_silent("AUDIOHED is missing");

    put_wolf_audio("WL6", 87, 27, 87 + 12, &(adlib_chunk){{2}, 24});
    io_loader loader = bare_loader();
    assert_null(effect_in(&loader, SND_GET_KEY));
    assert_mentions(*(char **)loader.warnings.items, "effect 12 is damaged");
    slat_io_free_all(&loader);
}

/* It outlasts any list that put_wolf_audio writes. */
static void put_long_data(uint8_t filler)
{
    static uint8_t bytes[1 << 15];
    memset(bytes, filler, sizeof bytes);
    memfs_put("AUDIOT.WL6", bytes, sizeof bytes);
}

TEST(another_sets_list_is_one_warning_and_no_noise)
{
    put_set("WL6", 87, 27);
    put_long_data(4);
    assert_silent("there is no music and no AdLib effect: AUDIOHED is from another set");
    assert_int_equal(memfs_load(".")->warning_count, 1);
    put_long_data(0);
    assert_silent("its end is not used");
}

TEST(no_damage_refuses_the_set)
{
    put_set("WL6", 5, 4);
    assert_int_equal(memfs_damage(".", "AUDIOHED.WL6", 3), 0);
    assert_int_equal(memfs_damage(".", "AUDIOT.WL6", 17), 0);
    memfs_starve(".");
}

/* A note that a tune holds, by a reading of its registers that shares nothing with the player. */
typedef struct {
    size_t start;
    double hertz;
} held_note;

enum { HEARD_TICKS = 12 * 700, FEWEST_CYCLES = 16, LONGEST_TICKS = 280 };

static double carrier_hertz(const uint8_t *registers, unsigned channel)
{
    static const double multiples[] = {0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 12, 12, 15, 15};
    const unsigned high = registers[0xB0 + channel], carrier = channel / 3 * 8 + channel % 3 + 3;
    if (!(high & 0x20)) return 0;
    return hertz_of((high & 3) << 8 | registers[0xA0 + channel], high >> 2 & 7) *
           multiples[registers[0x20 + carrier] & 15];
}

typedef struct {
    int notes, heard;
} note_count;

/* Modulation may leave little at the carrier itself, so its overtones count too. */
static double power_of(const int16_t *samples, size_t count, double hertz)
{
    double power = 0;
    for (int i = 1; i <= 3; i++) power += pow(amplitude_at(samples, count, i * hertz), 2);
    return power;
}

/* It is heard if it is stronger than a semitone either side, as a third would be by chance. */
static void add_note(const int16_t *samples, held_note note, size_t end, note_count *count)
{
    const size_t ticks = end - note.start < LONGEST_TICKS ? end - note.start : LONGEST_TICKS;
    if (note.hertz * (double)ticks < FEWEST_CYCLES * 700 || note.start + ticks > HEARD_TICKS)
        return;
    double powers[3];
    for (int i = 0; i < 3; i++) {
        powers[i] = power_of(samples + note.start * CHIP_RATE / 700, ticks * CHIP_RATE / 700,
                             note.hertz * pow(2, (i - 1) / 12.0));
    }
    count->notes++;
    count->heard += powers[1] > fmax(powers[0], powers[2]);
}

static void check_tune(const uint8_t *chunk, const slat_track *track)
{
    int16_t *samples = capture(track, (size_t)HEARD_TICKS * CHIP_RATE / 700);
    uint8_t registers[256] = {0};
    held_note held[9] = {0};
    note_count count = {0};
    size_t tick = 0;
    for (const uint8_t *at = chunk + 2; at < chunk + 2 + wolf_u16(chunk); at += 4) {
        registers[at[0]] = at[1];
        for (unsigned channel = 0; channel < 9; channel++) {
            const double hertz = carrier_hertz(registers, channel);
            if (fabs(hertz - held[channel].hertz) < 0.001) continue;
            add_note(samples, held[channel], tick, &count);
            held[channel] = (held_note){tick, hertz};
        }
        tick += wolf_u16(at + 2);
    }
    free(samples);
    assert_int_equal(track->sample_count, tick);
    assert_int_equal(track->rate, 700);
    assert_true(count.notes >= 3 && 3 * count.heard >= 2 * count.notes);
}

TEST(the_releases_tunes_have_the_length_and_notes_of_their_data)
{
    static const struct {
        const char *folder, *head, *data;
        uint32_t map, chunk;
        const char *name; /* Which follows its commands. */
    } tunes[] = {{"shareware-1.0", "AUDIOHED.WL1", "AUDIOT.WL1", 1, 222, "GETTHEM"},
                 {"shareware-1.0", "AUDIOHED.WL1", "AUDIOT.WL1", 10, 219, "CORNER"},
                 {"shareware-1.4", "AUDIOHED.WL1", "AUDIOT.WL1", 2, 272, "SEARCHN"},
                 {"shareware-1.4", "AUDIOHED.WL1", "AUDIOT.WL1", 3, 270, "POW"},
                 {"shareware-1.4", "AUDIOHED.WL1", "AUDIOT.WL1", 4, 273, "SUSPENSE"},
                 {"shareware-1.4", "AUDIOHED.WL1", "AUDIOT.WL1", 9, 263, "WARMARCH"},
                 {"spear-demo", "audiohed.sdm", "audiot.sdm", 1, 247, "XTIPTOE"},
                 {"spear-demo", "audiohed.sdm", "audiot.sdm", 2, 243, "XFUNKIE"}};
    if (slat_opl_bytes() == 0) skip();
    for (size_t i = 0; i < COUNT_OF(tunes); i++) {
        char path[64];
        snprintf(path, sizeof path, "wolf3d/%s/%s", tunes[i].folder, tunes[i].head);
        const uint8_t *head = (const uint8_t *)file_bytes(test_data(path), NULL);
        snprintf(path, sizeof path, "wolf3d/%s/%s", tunes[i].folder, tunes[i].data);
        const uint8_t *chunk = (const uint8_t *)file_bytes(test_data(path), NULL) +
                               wolf_u32(head + 4 * (size_t)tunes[i].chunk);
        assert_string_equal((const char *)chunk + 4 + wolf_u16(chunk), tunes[i].name);
        memfs_options = (slat_load_options){.map = tunes[i].map};
        const slat_level *level = memfs_level(test_data(path));
        assert_in_range(level->music, 1, level->track_count);
        check_tune(chunk, &level->tracks[level->music - 1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_floor_has_its_tune),
        cmocka_unit_test(a_mod_may_have_other_counts),
        cmocka_unit_test(an_effect_is_the_adlibs_unless_it_is_digitised),
        cmocka_unit_test(damage_is_a_warning),
        cmocka_unit_test(another_sets_list_is_one_warning_and_no_noise),
        cmocka_unit_test(no_damage_refuses_the_set),
        cmocka_unit_test(the_releases_tunes_have_the_length_and_notes_of_their_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
