#include "cli/command.h"
#include "host/output.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <string.h>

static const char STARTER[] = "starter/";

typedef struct {
    char chars[2 * OS_PATH_BYTES];
} file_path;

/* Where a built-in file goes, in a folder that ends in a slash. False if it is no part of the
 * starter. */
static bool destination(const char *folder, size_t number, file_path *path)
{
    const char *name = slat_io_embedded[number].name;
    if (strncmp(name, STARTER, strlen(STARTER)) != 0) return false;
    snprintf(path->chars, sizeof path->chars, "%s%s", folder, name + strlen(STARTER));
    return true;
}

static bool is_in_the_way(const char *folder)
{
    file_path path;
    for (size_t i = 0; i < slat_io_embedded_count; i++) {
        if (!destination(folder, i, &path) || !os_name_is_taken(path.chars)) continue;
        fail("%s already exists, so nothing was written; name another folder", path.chars);
        return true;
    }
    return false;
}

/* All of the files, or none. */
static bool write_starter(const char *folder)
{
    file_path path;
    size_t done = 0;
    for (; done < slat_io_embedded_count; done++) {
        const io_embedded *file = &slat_io_embedded[done];
        if (destination(folder, done, &path) && !write_file(path.chars, file->bytes, file->size))
            break;
    }
    if (done == slat_io_embedded_count) return true;
    while (done--)
        if (destination(folder, done, &path)) remove(path.chars);
    return false;
}

/* A line that can be pasted into a shell, whatever the folder is called. */
static void print_step(const char *purpose, const char *program, const char *folder,
                       const char *file)
{
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = folder[strspn(folder, PLAIN)] ? OS_SHELL_QUOTE : "";
    printf("%s\n  %s %s%s", purpose, program, quote, *folder == '-' ? "./" : "");
    for (const char *at = folder; *at; at++) {
        if (*at == *quote) fputs("'\\'", stdout);
        putchar(*at);
    }
    printf("%s%s\n", file, quote);
}

static int run(const arguments *args)
{
    if (!args->operand || !*args->operand)
        return misuse(args, "new needs a folder to write: slat new my-level");
    char folder[OS_PATH_BYTES + 1];
    size_t length = strlen(args->operand);
    if (length >= OS_PATH_BYTES) return fail("the folder's name is too long");
    while (length > 1 && args->operand[length - 1] == '/') length--;
    snprintf(folder, sizeof folder, "%.*s/", (int)length, args->operand);
    if (is_in_the_way(folder)) return STATUS_BAD_INPUT;
    size_t first_made = 0;
    const bool made = os_make_folders(folder, false, &first_made);
    if (!made) fail("%s: cannot make this folder: %s", args->operand, strerror(errno));
    if (!made || !write_starter(folder)) {
        os_remove_folders(folder, first_made);
        return STATUS_BAD_INPUT;
    }

    slat_io_make_printable(folder);
    puts("Wrote a level, as level.yaml and as level.tmx, with its art.\n");
    print_step("Walk in it. The window follows each time you save the file:", "slat play", folder,
               "level.yaml");
    print_step("Check it:", "slat info", folder, "level.yaml");
    print_step("Or edit the same level in Tiled, and play level.tmx instead:", "tiled", folder,
               "level.tmx");
    return STATUS_OK;
}

const command new_command = {
    .name = "new",
    .usage = "DIR",
    .summary = "Write a starter level with its art",
    .about = "Writes a small level into DIR, as level.yaml and as the Tiled map level.tmx,\n"
             "with its art. If any of its files is there already, it writes none.\n",
    .options = (const option[]){{0}},
    .examples = "  slat new my-level\n"
                "  slat play my-level/level.yaml\n",
    .run = run};
