/* The tables that describe structs leave nothing out, and agree with the docs. */
#include "reference.h"

#include "game/state.h"
#include "io/build.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Only the compiler can tell padding from a member that lies where padding might. */
#if __has_builtin(__builtin_clear_padding)
#define CLEAR_PADDING(object) __builtin_clear_padding(object)
#else
#define CLEAR_PADDING(object) skip()
#endif

static const record_desc *checked[2 * MOST_RECORDS];
static size_t checked_count;

/* `members` is 0 where the struct has padding. */
static void assert_covers(const record_desc *form, unsigned char *members, size_t size)
{
    assert_int_equal(form->size, size);
    EACH_FIELD (row, form) {
        memset(members + row->offset, 0, row->size * row->repeats);
        if (row->type == FIELD_LIST) *field_count(row, members) = 0;
    }
    for (size_t at = 0; at < size; at++)
        if (members[at])
            fail_msg("%s has a member at byte %zu that its table lacks", form->type, at);
    checked[checked_count++] = form;
}

#define ASSERT_COVERS(form, type)                                                                  \
    do {                                                                                           \
        type object;                                                                               \
        memset(&object, 1, sizeof object);                                                         \
        CLEAR_PADDING(&object);                                                                    \
        assert_covers(form, (unsigned char *)&object, sizeof object);                              \
    } while (0)
#define ASSERT_DESCRIBED(type) ASSERT_COVERS(&type##_record, type)

static void assert_checked(const record_desc *form)
{
    size_t i = 0;
    while (i < checked_count && checked[i] != form) i++;
    if (i == checked_count) fail_msg("add %s to this test", form->type);
    EACH_FIELD (row, form)
        if (row->of && row->of != form) assert_checked(row->of);
}

TEST(each_member_of_a_level_has_a_row)
{
    ASSERT_DESCRIBED(slat_texture);
    ASSERT_DESCRIBED(slat_tile);
    ASSERT_DESCRIBED(slat_door);
    ASSERT_DESCRIBED(slat_pushwall);
    ASSERT_DESCRIBED(slat_fog);
    ASSERT_DESCRIBED(slat_world);
    ASSERT_DESCRIBED(slat_sprite);
    ASSERT_DESCRIBED(slat_light);
    ASSERT_DESCRIBED(slat_glow);
    ASSERT_DESCRIBED(slat_pickup);
    ASSERT_DESCRIBED(slat_thing_kind);
    ASSERT_DESCRIBED(slat_thing);
    ASSERT_DESCRIBED(slat_pose);
    ASSERT_DESCRIBED(slat_action);
    ASSERT_DESCRIBED(slat_falloff);
    ASSERT_DESCRIBED(slat_attack);
    ASSERT_DESCRIBED(slat_actor);
    ASSERT_DESCRIBED(slat_weapon);
    ASSERT_DESCRIBED(slat_explosion);
    ASSERT_DESCRIBED(slat_ammo_kind);
    ASSERT_DESCRIBED(slat_sound);
    ASSERT_DESCRIBED(slat_track);
    ASSERT_DESCRIBED(slat_glyph);
    ASSERT_DESCRIBED(slat_key);
    ASSERT_DESCRIBED(slat_title);
    ASSERT_DESCRIBED(slat_ending);
    ASSERT_DESCRIBED(slat_colours);
    ASSERT_DESCRIBED(slat_hidden);
    ASSERT_DESCRIBED(slat_episode);
    ASSERT_DESCRIBED(slat_presentation);
    ASSERT_DESCRIBED(slat_word);
    ASSERT_DESCRIBED(slat_expression);
    ASSERT_DESCRIBED(slat_hud_element);
    ASSERT_DESCRIBED(slat_screen);
    ASSERT_DESCRIBED(slat_hud);
    ASSERT_DESCRIBED(slat_player_rules);
    ASSERT_DESCRIBED(slat_lives);
    ASSERT_DESCRIBED(slat_bonus);
    ASSERT_DESCRIBED(slat_level_sounds);
    ASSERT_DESCRIBED(slat_tile_rules);
    ASSERT_DESCRIBED(slat_thing_events);
    ASSERT_DESCRIBED(slat_variable);
    ASSERT_DESCRIBED(slat_tag);
    ASSERT_DESCRIBED(slat_phrase);
    ASSERT_DESCRIBED(slat_destination);
    ASSERT_DESCRIBED(slat_events);
    ASSERT_DESCRIBED(slat_level);
    assert_checked(&slat_level_record);
    ASSERT_COVERS(&slat_io_draft_record, io_draft);
}

static const record_desc *find_record(const record_desc *form, const char *type)
{
    const record_desc *found = strcmp(form->type, type) == 0 ? form : NULL;
    EACH_FIELD (row, form) {
        assert_true(row->type != FIELD_TEXT && row->type != FIELD_TEXTURE);
        if (row->of && row->of != form && !found) found = find_record(row->of, type);
    }
    return found;
}
#define ASSERT_STATE(type) ASSERT_COVERS(find_record(&GAME_RECORD, #type), type)

TEST(each_member_of_a_game_has_a_row)
{
    ASSERT_DESCRIBED(slat_door);
    ASSERT_DESCRIBED(slat_pushwall);
    ASSERT_STATE(slat_body);
    ASSERT_STATE(thing);
    ASSERT_STATE(missile);
    ASSERT_STATE(blast);
    ASSERT_STATE(flood);
    ASSERT_STATE(viewpoint);
    ASSERT_STATE(slat_game_carry);
    ASSERT_STATE(slat_game_status);
    ASSERT_STATE(player_state);
    ASSERT_STATE(script_task);
    ASSERT_STATE(slide);
    ASSERT_STATE(mover);
    ASSERT_STATE(game);
    assert_checked(&GAME_RECORD);
}

static void claim_slots(const record_desc *form, bool *taken)
{
    EACH_FIELD (row, form) {
        if (row->play == PLAY_WITHIN) claim_slots(row->of, taken);
        for (size_t i = 0; row->play && row->play <= PLAY_SLOTS && i < row->repeats; i++) {
            const size_t slot = row->play - 1U + i;
            if (slot >= PLAY_SLOTS || taken[slot])
                fail_msg("%s.%s: its slot is not free", form->type, row->member);
            taken[slot] = true;
        }
    }
}

TEST(no_two_fields_share_a_slot_of_the_identity)
{
    const record_desc *records[MOST_RECORDS];
    list_level_records(records);
    for (size_t i = 0; records[i]; i++) claim_slots(records[i], (bool[PLAY_SLOTS]){0});
}

TEST(the_key_reference_is_up_to_date)
{
    char *fresh = NULL;
    size_t size = 0;
    FILE *page = fopen("docs/keys.md", "r"), *out = open_memstream(&fresh, &size);
    assert_true(write_key_reference(page, out));
    fclose(page);
    fclose(out);
    if (strcmp(fresh, file_bytes("docs/keys.md", NULL)) != 0) fail_msg("run `make keys`");
    free(fresh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_member_of_a_level_has_a_row),
                                       cmocka_unit_test(each_member_of_a_game_has_a_row),
                                       cmocka_unit_test(no_two_fields_share_a_slot_of_the_identity),
                                       cmocka_unit_test(the_key_reference_is_up_to_date)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
