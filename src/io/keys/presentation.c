/* The keys of a game's title, ending and switches. */
#include "level/presentation.h"
#include "io/keys/schema.h"

#include <string.h>

static bool check_length(io_loader *loader, const io_node *node, size_t bytes)
{
    return bytes <= PRESENTATION_MAX_TEXT ||
           io_fail(loader, node->place, "'%s' has a text of %zu bytes; the limit is %d", node->key,
                   bytes, PRESENTATION_MAX_TEXT);
}

static bool read_screen(io_loader *loader, const io_node *node, const record_desc *form,
                        void *screen, const char **text)
{
    if (!node) return true;
    if (node->kind == IO_LIST)
        return slat_io_mismatch(loader, node, "a text, or keys such as {text: ..., picture: ...}");
    const bool read = node->kind == IO_MAP
                          ? slat_io_read_keys(loader, node, form, screen)
                          : !*node->text || slat_io_text(loader, node, NULL, (void *)text);
    return read && check_length(loader, node, *text ? strlen(*text) : 0);
}

static bool read_credits(io_loader *loader, const io_node *node, const char **credits)
{
    if (!node) return true;
    if (node->kind != IO_LIST)
        return slat_io_text(loader, node, NULL, (void *)credits) &&
               check_length(loader, node, strlen(*credits));
    char joined[PRESENTATION_MAX_TEXT + 1] = "";
    size_t length = 0;
    for (const io_node *line = node->first; line; line = line->next) {
        if (line->kind != IO_TEXT)
            return io_fail(loader, line->place,
                           "a line of the credits needs quotes if it has a colon or brackets");
        const size_t size = strlen(line->text);
        if (!check_length(loader, node, length + size + !!line->next)) return false;
        memcpy(joined + length, line->text, size);
        length += size;
        if (line->next) joined[length++] = '\n';
    }
    *credits = slat_io_shown_text(loader, joined, node->place);
    return *credits != NULL;
}

static bool read_switches(io_loader *loader, const io_node *node, slat_hidden *hidden)
{
    slat_hidden shown = {true, true, true, true};
    if (!slat_io_expect_map(loader, node, "keys such as {plan: false}") ||
        !slat_io_read_keys(loader, node, &slat_hidden_record, &shown))
        return false;
    *hidden = (slat_hidden){!shown.teaching_view, !shown.plan, !shown.tally, !shown.skill};
    return true;
}

/* Its level is among the destinations, so that whatever follows a game's levels finds it. */
static bool read_episode(io_loader *loader, const io_node *map, slat_episode *episode)
{
    if (map->kind != IO_MAP)
        return slat_io_mismatch(loader, map, "episodes such as {name: The Mine, level: mine.yaml}");
    if (!slat_io_read_keys(loader, map, &slat_episode_record, episode)) return false;
    if (!episode->name || !*episode->name)
        return io_fail(loader, map->place, "this episode needs a 'name'");
    const io_node *level = slat_io_get(map, "level");
    if (!level) return true;
    if (!slat_io_path_of(loader, level, "the path of a level")) return false;
    slat_destination *added = slat_io_push(loader, &loader->events.destinations, 1, sizeof *added);
    if (!added) return false;
    added->path = slat_io_keep_text(loader, level->text);
    episode->destination = (uint32_t)loader->events.destinations.count;
    return added->path != NULL;
}

static bool read_episodes(io_loader *loader, const io_node *list, slat_presentation *own)
{
    if (!list) return true;
    if (list->kind != IO_LIST)
        return slat_io_mismatch(loader, list,
                                "a list such as [{name: The Mine, level: mine.yaml}]");
    slat_episode *episodes = slat_io_keep(loader, SLAT_MAX_EPISODES, sizeof *episodes);
    own->episodes = episodes;
    for (const io_node *node = list->first; node && episodes; node = node->next) {
        if (own->episode_count == SLAT_MAX_EPISODES)
            return io_fail(loader, node->place, "there are more episodes than the limit of %d",
                           SLAT_MAX_EPISODES);
        if (!read_episode(loader, node, &episodes[own->episode_count++])) return false;
    }
    return episodes != NULL;
}

bool slat_io_read_presentation(io_loader *loader, const io_node *map)
{
    slat_presentation *own = &loader->level.presentation;
    const io_node *title = slat_io_get(map, "title");
    const io_node *episodes = slat_io_get(map, "episodes"), *screens = slat_io_get(map, "screens");
    own->title.shown = title || episodes;
    for (const io_node *each = screens ? screens->first : NULL; each; each = each->next) {
        const io_node *kind = each->kind == IO_MAP ? slat_io_get(each, "screen") : NULL;
        if (kind && slat_io_word_among(kind, (const char *const[]){"title", "menu", NULL}) >= 0)
            own->title.shown = true;
    }
    return read_screen(loader, title, &slat_title_record, &own->title, &own->title.text) &&
           read_screen(loader, slat_io_get(map, "ending"), &slat_ending_record, &own->ending,
                       &own->ending.text) &&
           read_credits(loader, slat_io_get(map, "credits"), &own->credits) &&
           read_episodes(loader, episodes, own) &&
           read_switches(loader, slat_io_get(map, "show"), &own->hidden);
}
