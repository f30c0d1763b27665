#include "explain/card.h"

#include "level/integers.h"

/* Returns where the text now ends. */
static char *append(char *at, const char *end, const char *text)
{
    while (*text && at + 1 < end) *at++ = *text++;
    *at = '\0';
    return at;
}

void add_figure(figure_list *list, const char *name, phrase value, slat_colour colour)
{
    figure *added = &list->each[list->count++];
    *added = (figure){.name = name, .colour = colour};
    append(added->value, added->value + sizeof added->value, value.chars);
}

void add_figure_from(card *said, int32_t step, const char *name, phrase value, slat_colour colour)
{
    add_figure(&said->figures, name, said->step >= step ? value : text_format("–"), colour);
}

phrase fixed_words(slat_fixed value)
{
    return text_format("%.3f", value);
}

phrase whole_words(int32_t value)
{
    return text_format("%d", value);
}

phrase point_words(slat_vec place)
{
    return text_format("(%.3f, %.3f)", place.x, place.y);
}

phrase cell_words(slat_cell cell)
{
    return text_format("(%d, %d)", cell.x, cell.y);
}

phrase pixel_words(int64_t pixels)
{
    if (pixels > -INT32_MAX && pixels < INT32_MAX) return text_format("%.1f", (slat_fixed)pixels);
    return whole_words(clamp(pixels / SLAT_ONE, -INT32_MAX, INT32_MAX));
}

static char *append_figures(char *at, const char *end, const figure_list *list, const char *format)
{
    for (int i = 0; i < list->count; i++)
        at = append(at, end, text_format(format, list->each[i].name, list->each[i].value).chars);
    return at;
}

void card_as_text(const card *said, char *text, size_t room)
{
    const char *end = text + room;
    text = append(append(text, end, said->title.chars), end, "\n");
    text = append(append(text, end, said->sentence.chars), end, "\n");
    text = append_figures(text, end, &said->figures, "%s: %s\n");
    append_figures(text, end, &said->variables, "%s = %s\n");
}
