/* The fields of a level. To add one, give it a member in its header and a row in its table; then
 * `make keys` brings docs/keys.md up to date. tests/level notices a member that has no row. */
#ifndef LEVEL_FIELDS_H
#define LEVEL_FIELDS_H

#include "level/record.h"

/* Ranges that several keys share. A length that rounded to 0 would mean the default. */
#define LEAST_LENGTH 0.001
#define MOST_SECONDS 900
#define MOST_SPEED 64
#define MOST_RADIUS 16
#define MOST_SCORE 1000000
#define ANY_HEIGHT -SLAT_MAX_HEIGHT, SLAT_MAX_HEIGHT
#define GLOW_KEY(help) FIELD(glow), .game_only = true, KEY("glow", GLOW, "None", help)

/* world.c */
extern const record_desc slat_texture_record, slat_tile_record, slat_door_record,
    slat_pushwall_record, slat_fog_record, slat_world_record;
/* things.c */
extern const record_desc slat_sprite_record, slat_pickup_record, slat_thing_kind_record,
    slat_thing_record;
/* combat.c */
extern const record_desc slat_pose_record, slat_falloff_record, slat_action_record,
    slat_attack_record, slat_actor_record, slat_weapon_record, slat_explosion_record,
    slat_ammo_kind_record;
/* The keys of the actors that are no enemies. */
extern const record_desc slat_walks_record, slat_breaks_record;
/* events.c */
extern const record_desc slat_tile_rules_record, slat_thing_events_record, slat_variable_record,
    slat_tag_record, slat_phrase_record, slat_destination_record, slat_events_record;
/* presentation.c */
extern const record_desc slat_title_record, slat_ending_record, slat_colours_record,
    slat_hidden_record, slat_episode_record, slat_presentation_record;
/* hud.c */
extern const record_desc slat_expression_record, slat_hud_element_record, slat_screen_record,
    slat_hud_record;
/* glows.c */
extern const record_desc slat_light_record, slat_glow_record;
/* level.c */
extern const record_desc slat_glyph_record, slat_sound_record, slat_track_record, slat_key_record,
    slat_player_rules_record, slat_level_sounds_record, slat_word_record, slat_lives_record,
    slat_bonus_record, slat_level_record;

#endif
