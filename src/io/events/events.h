/* A level's events as they are gathered. Actions are compiled last, once all names are known. */
#ifndef IO_EVENTS_EVENTS_H
#define IO_EVENTS_EVENTS_H

#include "io/tree.h"
#include "level/record.h"

typedef struct {
    io_array variables, tags, phrases, destinations, code;
    io_array scripts; /* The node of each. */
    io_array places;  /* Of io_action_place, in the order of the code. */
    io_table tag_numbers, script_numbers, named_scripts;
    size_t action_count;
    int depth; /* Of the list that is being compiled. */
} io_events;

/* Where the instruction at an address was written. */
typedef struct {
    uint32_t address;
    io_place place;
} io_action_place;

/* Adds one, with the node's key as its name. NULL on an error. */
slat_variable *slat_io_add_variable(io_loader *loader, const io_node *node);
/* Gives the level those lives, with the variables that count them. */
bool slat_io_add_lives(io_loader *loader, slat_lives lives, uint16_t start, io_place place);
bool slat_io_add_totals(io_loader *loader, io_place place);
/* Reads `vars`, and notes the `scripts`. */
bool slat_io_read_event_names(io_loader *loader, const io_node *map);
/* While cells hold drafts: gives each tag the `facing` of the first tile that has both. */
void slat_io_note_tag_facing(io_loader *loader, uint32_t tag, uint32_t facing);
/* Once cells hold tiles, but before the drafts are all made into them. */
bool slat_io_finish_events(io_loader *loader);

/* The keys of each action in turn, and NULL past the last; and those of an answer on a page. The
 * first names it, and one with no name ends them. */
const field_key *slat_io_action_keys(size_t index);
extern const field_key slat_io_choice_keys[];

#endif
