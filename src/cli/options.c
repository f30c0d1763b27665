/* Reads a command line. Unlike getopt_long it takes no abbreviations, which a later option could
 * make ambiguous in someone's script. */
#include "cli/command.h"
#include "host/numbers.h"
#include "host/painter.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static bool read_map(arguments *args, const char *text)
{
    int32_t map = 0;
    if (!parse_whole(text, 1, INT32_MAX, &map)) return false;
    args->map = (uint32_t)map;
    return true;
}

static bool read_walls(arguments *args, const char *text)
{
    args->walls = text;
    return true;
}

static bool read_palette(arguments *args, const char *text)
{
    args->palette = text;
    return true;
}

static bool read_at(arguments *args, const char *text)
{
    double x = 0;
    double y = 0;
    args->has_at = true;
    if (!scan_number(&text, &x) || *text++ != ',') return false;
    text += strspn(text, " ");
    return scan_number(&text, &y) && *text == '\0' && to_fixed(x, &args->at.x) &&
           to_fixed(y, &args->at.y);
}

static bool read_angle(arguments *args, const char *text)
{
    double degrees = 0;
    if (!scan_number(&text, &degrees) || *text != '\0') return false;
    args->has_angle = true;
    args->angle = to_angle(degrees);
    return true;
}

static bool read_open(arguments *args, const char *text)
{
    double open = 0;
    args->has_open = true;
    return parse_number(text, 0, 1, &open) && to_fixed(open, &args->open);
}

static bool read_aspect(arguments *args, const char *text)
{
    double aspect = 0;
    return parse_number(text, 1.0 / 16, 16, &aspect) && to_fixed(aspect, &args->aspect);
}

static bool read_fov(arguments *args, const char *text)
{
    double degrees = 0;
    if (!parse_number(text, 0, 180, &degrees)) return false;
    args->fov = to_angle(degrees);
    return args->fov > 0 && args->fov < SLAT_DEGREES(180);
}

static bool read_size(arguments *args, const char *text)
{
    char width[16];
    int used = 0;
    return sscanf(text, "%15[0-9]%*1[xX]%n", width, &used) == 1 && used > 0 &&
           parse_whole(width, 1, SLAT_MAX_FRAME_SIDE, &args->width) &&
           parse_whole(text + used, 1, SLAT_MAX_FRAME_SIDE, &args->height);
}

static bool read_cpu(arguments *args, const char *text)
{
    for (slat_cpu cpu = SLAT_CPU_SCALAR; cpu <= SLAT_CPU_NEON; cpu++)
        if (strcmp(text, cpu_name(cpu)) == 0) {
            args->cpu = cpu;
            return true;
        }
    return false;
}

static bool read_threads(arguments *args, const char *text)
{
    return parse_whole(text, 1, MAX_THREADS, &args->threads);
}

typedef struct {
    option option;
    unsigned group;
    bool (*read)(arguments *args, const char *text);
    const char *wants;
} common_option;

static const common_option COMMON[] = {
    {{"map", "N", "which map of a file that has several, from 1", 0},
     TAKES_LEVEL,
     read_map,
     "a whole number from 1"},
    {{"walls", "LAYER", "the layer of a Tiled map that holds the walls", 0},
     TAKES_LEVEL,
     read_walls,
     "a layer's name"},
    {{"palette", "FILE", "another palette for Wolfenstein art", 0},
     TAKES_LEVEL,
     read_palette,
     "a file"},
    {{"at", "X,Y", "stand here, in cells east and south of the corner", 0},
     TAKES_LEVEL,
     read_at,
     "two numbers within 32767 of 0, as in 2.5,3.5"},
    {{"angle", "DEG", "face this way: 0 is east and 90 south", 0},
     TAKES_LEVEL,
     read_angle,
     "a number of degrees"},
    {{"open", "F", "open every door this far, from 0 to 1", 0},
     TAKES_LEVEL,
     read_open,
     "a number from 0 to 1"},
    {{"aspect", "A", "how tall a cell looks for its width", 0},
     TAKES_LEVEL,
     read_aspect,
     "a number from 0.0625 to 16"},
    {{"fov", "DEG", "horizontal field of view (default: 72 at 4:3)", 0},
     TAKES_VIEW,
     read_fov,
     "degrees above 0 and below 180"},
    {{"size", "WxH", "the frame's size in pixels", 0},
     TAKES_VIEW,
     read_size,
     "a size such as 640x400, each side from 1 to the limit of 8192"},
    {{"cpu", "NAME", "scalar, avx2, avx512 or neon (default: the best here)", 0},
     TAKES_CPU,
     read_cpu,
     "scalar, avx2, avx512 or neon"},
    {{"threads", "N", "how many threads draw a frame", 0},
     TAKES_CPU,
     read_threads,
     "a whole number from 1 to 256"},
};
enum { COMMON_COUNT = sizeof COMMON / sizeof *COMMON };

static const option HELP = {"help", NULL, "show this text", 'h'};

/* Whether `word` is "--name", "--name=...", or "-l" with or without a value. */
static bool spells(const char *word, const option *candidate)
{
    if (word[1] != '-') return word[1] == candidate->letter && (!word[2] || candidate->value);
    const size_t length = strcspn(word + 2, "=");
    return strlen(candidate->name) == length && strncmp(word + 2, candidate->name, length) == 0;
}

/* The value within `word`, or else the next word. */
static const char *take_value(const arguments *args, const option *found, const char *word,
                              char *const **next, char *const *end)
{
    const char *equals = strchr(word, '=');
    const char *value = NULL;
    if (word[1] == '-' && equals) value = equals + 1;
    if (word[1] != '-' && word[2]) value = word + 2;

    if (!found->value) {
        if (value) misuse(args, "--%s takes no value", found->name);
        return value ? NULL : "";
    }
    if (!value && *next < end && strncmp(**next, "--", 2) != 0) value = *(*next)++;
    if (value && *value) return value;
    misuse(args, "--%s needs a value: --%s %s", found->name, found->name, found->value);
    return NULL;
}

static bool read_option(arguments *args, const char *word, char *const **next, char *const *end)
{
    const option *own = args->command->options;
    for (size_t i = 0; own && own[i].name; i++) {
        assert(i < MAX_OWN_OPTIONS);
        if (!spells(word, &own[i])) continue;
        args->own[i] = take_value(args, &own[i], word, next, end);
        return args->own[i] != NULL;
    }
    const unsigned takes = args->command->takes;
    for (const common_option *common = COMMON; common < COMMON + COMMON_COUNT; common++) {
        if (!(takes & (common->group | TAKES_LEVEL)) || !spells(word, &common->option)) continue;
        const char *value = take_value(args, &common->option, word, next, end);
        if (!value) return false;
        if (!common->read(args, value)) {
            misuse(args, "--%s wants %s, not '%s'", common->option.name, common->wants, value);
            return false;
        }
        /* A script may give every command that opens a level the same options. */
        if (!(takes & common->group))
            notify("--%s has no effect on %s", common->option.name, args->command->name);
        return true;
    }
    misuse(args, "%s has no option %.*s", args->command->name, (int)strcspn(word, "="), word);
    return false;
}

bool arguments_parse(arguments *args, const command *chosen, int count, char *const *words)
{
    *args = (arguments){.command = chosen};
    char *const *end = words + count;
    bool options_ended = false;
    while (words < end && !args->help) {
        const char *word = *words++;
        if (options_ended || word[0] != '-' || word[1] == '\0') {
            if (args->operand) {
                misuse(args, "%s takes one path, but was given '%s' and '%s'", chosen->name,
                       args->operand, word);
                return false;
            }
            args->operand = word;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else if (spells(word, &HELP)) {
            args->help = true;
        } else if (!read_option(args, word, &words, end)) {
            return false;
        }
    }
    return true;
}

const char *option_text(const arguments *args, const char *name)
{
    const option *own = args->command->options;
    for (size_t i = 0; own && own[i].name; i++)
        if (strcmp(own[i].name, name) == 0) return args->own[i];
    return NULL;
}

bool option_whole(const arguments *args, const char *name, int32_t low, int32_t high,
                  int32_t *value)
{
    const char *text = option_text(args, name);
    if (!text || parse_whole(text, low, high, value)) return true;
    misuse(args, "--%s wants a whole number from %d to %d, not '%s'", name, low, high, text);
    return false;
}

static void print_option(const option *shown)
{
    char letter[8] = "";
    char spelling[64];
    if (shown->letter) snprintf(letter, sizeof letter, "-%c, ", shown->letter);
    snprintf(spelling, sizeof spelling, "%s--%s %s", letter, shown->name,
             shown->value ? shown->value : "");
    printf("  %-20s  %s\n", spelling, shown->help);
}

void print_command_help(const command *chosen)
{
    printf("Usage: slat %s %s [OPTION]...\n\n%s\nOptions:\n", chosen->name, chosen->usage,
           chosen->about);
    for (const option *own = chosen->options; own && own->name; own++) print_option(own);
    for (size_t i = 0; i < COMMON_COUNT; i++)
        if (chosen->takes & COMMON[i].group) print_option(&COMMON[i].option);
    print_option(&HELP);
    printf("\nExamples:\n%s", chosen->examples);
}
