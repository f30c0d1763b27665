/* Reads keys into the structs that src/level describes. */
#ifndef IO_KEYS_SCHEMA_H
#define IO_KEYS_SCHEMA_H

#include "io/loader.h"
#include "level/fields.h"

typedef struct io_key io_key;
typedef bool io_reader(io_loader *loader, const io_node *node, const io_key *key, void *field);

/* How to read one value. */
struct io_key {
    io_reader *read;
    size_t size;      /* Of an integer that it fills. */
    double low, high; /* For numbers, as they are written. */
};

/* Reads a map's keys into `target`, but for those that are left to code, and warns of the ones that
 * the record lacks. */
bool slat_io_read_keys(io_loader *loader, const io_node *map, const record_desc *form,
                       void *target);
/* A record's key of that name, or NULL. */
const field_key *slat_io_find_key(const record_desc *form, const char *name);
/* How to read a key that the record does have, into an integer of that size. */
io_key slat_io_key_of(const record_desc *form, const char *name, size_t size);
#define IO_READ_KEY(loader, map, form, name, variable)                                             \
    slat_io_read_one(loader, slat_io_get(map, name), slat_io_key_of(form, name, sizeof(variable)), \
                     &(variable))
/* Reads one node, if there is one, into a whole variable. */
bool slat_io_read_one(io_loader *loader, const io_node *node, io_key key, void *variable);
/* Whether the node is a map, or has no value at all. If not, the error shows the example. */
bool slat_io_expect_map(io_loader *loader, const io_node *node, const char *example);
/* The text of a node, or NULL if it is a list, a map or empty. `wanted` goes into the error. */
const char *slat_io_text_of(io_loader *loader, const io_node *node, const char *wanted);
/* Says that the node is not what is `wanted`, and returns false. */
bool slat_io_mismatch(io_loader *loader, const io_node *node, const char *wanted);
/* Fills `items` from a list, or from a text with commas. Returns how many, or 0 on an error. */
size_t slat_io_items(io_loader *loader, const io_node *node, size_t most, const io_node **items);
/* The place of the node's text among words that end in NULL, or -1, which is no error. */
int slat_io_word_among(const io_node *node, const char *const *words);
/* 1 for true, 0 for false, or -1 for anything else, which is no error. */
int slat_io_truth_of(const io_node *node);
/* Says that nothing of the node's name is under `section`, and returns false. */
bool slat_io_no_such(io_loader *loader, const io_node *node, const char *section,
                     const io_guess *guess);

/* Reads the entry that a `like` names, unless the chain of them is a loop. */
bool slat_io_follow_like(io_loader *loader, const io_node *like,
                         bool (*read)(io_loader *, io_value *), io_value *entry);

/* idle.c. If the map has the key and its need is never met, a warning will give the reason. */
void slat_io_need(io_loader *loader, const io_node *map, const char *key, bool met,
                  const char *reason);
void slat_io_note_thrown(io_loader *loader, const io_node *map, const slat_tile *tile);
/* Another tile is like this one, and may meet its keys' needs. */
void slat_io_note_base(io_loader *loader, const io_node *map);

/* numbers.c. Each takes its range from the key; the first three fill an integer of any size. */
io_reader slat_io_whole, slat_io_seconds, slat_io_chance;
io_reader slat_io_length;         /* slat_fixed */
io_reader slat_io_degrees;        /* slat_angle */
io_reader slat_io_shade;          /* uint8_t: the dim of a light from 0 to 1 */
io_reader slat_io_facing;         /* slat_angle, from degrees or a compass word */
io_reader slat_io_point;          /* slat_vec */
io_reader slat_io_ceiling_height; /* slat_fixed, less 1 */

/* values.c */
io_reader slat_io_truth;   /* bool */
io_reader slat_io_text;    /* const char *: one that the player sees */
io_reader slat_io_colour;  /* slat_colour */
io_reader slat_io_picture; /* const slat_texture * */
io_reader slat_io_sound;   /* uint16_t: its number */
io_reader slat_io_music;   /* uint16_t: the number of a track */
/* Each warns at the node, if there is one, of a picture that will not look as was meant. */
void slat_io_warn_if_opaque(io_loader *loader, const io_node *node, const slat_texture *texture);
/* Warns of a picture's `opacity` unless it `blends`. */
void slat_io_need_blending(io_loader *loader, const io_node *picture, bool blends);
void slat_io_check_sprite(io_loader *loader, const io_node *node, const slat_sprite *sprite);
/* The path that a node names, from the file that holds it. */
const char *slat_io_path_of(io_loader *loader, const io_node *node, const char *wanted);

/* tiles.c and things.c */
bool slat_io_read_ceiling(io_loader *loader, const io_node *node, const slat_texture **ceiling,
                          bool *sky);
bool slat_io_read_tiles(io_loader *loader, const io_node *tiles);
/* Kinds get their numbers first, so that one can name another. */
bool slat_io_name_things(io_loader *loader, const io_node *things);
bool slat_io_read_things(io_loader *loader, const io_node *things);
bool slat_io_read_places(io_loader *loader, const io_node *list);
/* Notes whether the keys that only an enemy or a friend heeds have one. `kind` is 1 + its place, or
 * 0. */
void slat_io_need_enemy(io_loader *loader, const io_node *map, uint32_t kind);
io_reader slat_io_kind_number; /* uint32_t: 1 + its place in the kinds */

/* The draft of one of the level's `tiles`, or of a plain floor, wall or door. */
bool slat_io_tile_named(io_loader *loader, const io_node *node, io_draft *draft);

/* events/names.c. Each fills a uint32_t with a number. */
io_reader slat_io_tag, slat_io_actions;

/* rules.c */
io_reader slat_io_key_number;    /* uint8_t */
io_reader slat_io_weapon_number; /* uint8_t */
io_reader slat_io_exit;          /* slat_exit */
io_reader slat_io_by_skill;      /* uint16_t[SLAT_SKILLS] */
bool slat_io_read_presentation(io_loader *loader, const io_node *map);
bool slat_io_read_key_colours(io_loader *loader, const io_node *keys);

/* glows.c */
io_reader slat_io_glow; /* uint32_t: its number */

/* hud.c: an expression that drawing works out, for `whose` sake. `node` may be NULL. */
bool slat_io_read_shown_expression(io_loader *loader, const io_node *node, const char *whose,
                                   slat_expression *expression);

/* words.c */
bool slat_io_read_words(io_loader *loader, const io_node *words);

/* combat.c */
bool slat_io_read_weapons(io_loader *loader, const io_node *weapons);
/* A kind's `enemy`, `walks` or `breaks`. `was` is the sprite of the kind that this one is like. */
bool slat_io_read_role(io_loader *loader, const io_node *map, slat_thing_kind *kind,
                       const slat_texture *was);
/* `node` may be NULL. */
bool slat_io_read_explosion(io_loader *loader, const io_node *node, slat_thing_kind *kind);

/* lives.c. `node` may be NULL. */
bool slat_io_read_lives(io_loader *loader, const io_node *node);
bool slat_io_read_totals(io_loader *loader, const io_node *node);

/* ammo.c */
bool slat_io_read_ammo_kinds(io_loader *loader, const io_node *kinds);
io_reader slat_io_ammo_kind_number; /* uint8_t */

#endif
