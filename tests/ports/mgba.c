/* Usage: mgba ROM SHEET.pgm
 * Plays the Game Boy Advance ROM in mGBA with scripted keys, and the same game on the desktop. At
 * every refresh, the emulated screen must hold the desktop's bytes. SHEET gets some of them. */
#include "../../ports/gba/game.h"

/* The layout of mGBA's structs depends on its flags. */
#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/core/timing.h>
#include <mgba/internal/arm/arm.h>

extern const slat_tiny_level level;

enum { BIOS_END = 0x4000, DISPCNT = 0x04000000, BG0CNT = 0x04000008, SHOW_BG0 = 0x100 };
enum { LONGEST_WAIT = 60 };

/* For ports/gba/demo.yaml: to the door, through it, round the hall, and a look back. */
static const struct {
    uint16_t keys;
    int refreshes;
} SCRIPT[] = {{0, 4},
              {KEY_UP, 72},
              {KEY_A, 24},
              {0, 16},
              {KEY_UP | KEY_B, 24},
              {KEY_RIGHT, 16},
              {KEY_UP, 30},
              {KEY_UP | KEY_LEFT, 16},
              {KEY_UP | KEY_B, 36},
              {KEY_R, 16},
              {KEY_LEFT, 84},
              {KEY_DOWN | KEY_L, 20}};
enum { MOVES = sizeof SCRIPT / sizeof *SCRIPT };

typedef struct {
    struct mCore *core;
    color_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
    uint32_t page;      /* What the display registers last held. */
    uint32_t refreshes; /* Since that changed. */
    int64_t cycles;     /* All but those in the BIOS, where it sleeps. */
} console;

static void require(bool holds, const char *otherwise)
{
    if (holds) return;
    fprintf(stderr, "mgba: %s\n", otherwise);
    exit(1);
}

/* The emulator reports whatever real hardware would ignore or mangle. */
static void on_log(struct mLogger *logger, int category, enum mLogLevel severity,
                   const char *format, va_list arguments)
{
    (void)logger;
    (void)category;
    if (!(severity & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR))) return;
    vfprintf(stderr, format, arguments);
    require(false, "the ROM misused the hardware");
}

static void switch_on(console *gba, const char *rom)
{
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    gba->core = mCoreFind(rom);
    require(gba->core && gba->core->init(gba->core), "that is no ROM");
    mCoreInitConfig(gba->core, NULL);
    gba->core->setVideoBuffer(gba->core, &gba->pixels[0][0], SCREEN_WIDTH);
    require(mCoreLoadFile(gba->core, rom), "the ROM does not load");
    gba->core->reset(gba->core);
}

/* Returns whether the ROM turned to a new frame, which it does as the refresh begins. */
static bool refresh(console *gba, uint16_t keys)
{
    struct mCore *core = gba->core;
    const struct ARMCore *cpu = core->cpu;
    core->setKeys(core, keys);
    for (const uint32_t count = core->frameCounter(core); core->frameCounter(core) == count;) {
        const bool awake = (uint32_t)cpu->gprs[ARM_PC] >= BIOS_END;
        const int32_t before = mTimingCurrentTime(core->timing);
        core->step(core);
        if (awake) gba->cycles += mTimingCurrentTime(core->timing) - before;
    }
    const uint32_t before = gba->page;
    gba->page = core->busRead16(core, DISPCNT) & SHOW_BG0 ? core->busRead16(core, BG0CNT) : 0;
    require(++gba->refreshes < LONGEST_WAIT, "no frame came");
    return gba->page != before;
}

static uint8_t grey_at(const console *gba, int x, int y)
{
    static const color_t GREYS[] = {0xFFFFFF, 0xADADAD, 0x525252, 0x000000};
    uint8_t grey = 0;
    while (grey < 4 && (gba->pixels[y][x] & 0xFFFFFF) != GREYS[grey]) grey++;
    require(grey < 4, "a pixel is none of the four greys");
    return grey;
}

static bool shows(const console *gba, const screen_planes *wanted)
{
    screen_planes seen = {0};
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            const uint8_t grey = grey_at(gba, x, y);
            ((uint8_t *)seen.dark[y])[x / 8] |= (uint8_t)(grey / 2 << (7 - x % 8));
            ((uint8_t *)seen.light[y])[x / 8] |= (uint8_t)(grey % 2 << (7 - x % 8));
        }
    return memcmp(&seen, wanted, sizeof seen) == 0;
}

static void add_to_sheet(FILE *sheet, const console *gba)
{
    for (int y = 0; y < SCREEN_HEIGHT; y++)
        for (int x = 0; x < SCREEN_WIDTH; x++) fputc(3 - grey_at(gba, x, y), sheet);
}

/* The desktop's game, which takes the keys when the ROM does: just after each turn of the page. */
typedef struct {
    game played;
    screen_planes planes;
    int frames, late_frames;
    bool went_through_door, saw_sprites;
} follower;

static bool sprites_show(follower *desktop)
{
    static screen_planes bare;
    slat_tiny_level emptied = level;
    emptied.sprite_count = 0;
    desktop->played.world.level = &emptied;
    game_draw(&desktop->played, &bare);
    desktop->played.world.level = &level;
    return memcmp(&bare, &desktop->planes, sizeof bare) != 0;
}

static void follow(follower *desktop, uint16_t keys, uint32_t refreshes)
{
    const slat_tiny_pose eye = desktop->played.world.eye;
    const int cell = eye.y / SLAT_TINY_CELL * level.width + eye.x / SLAT_TINY_CELL;
    game_draw(&desktop->played, &desktop->planes);
    desktop->went_through_door |= level.cells[cell] >= SLAT_TINY_DOOR;
    desktop->saw_sprites = desktop->saw_sprites || sprites_show(desktop);
    desktop->frames++;
    desktop->late_frames += refreshes > 2;
    game_advance(&desktop->played, keys, refreshes);
}

int main(int count, char **arguments)
{
    static console gba;
    static follower desktop;
    require(count == 3, "usage: mgba ROM SHEET.pgm");
    FILE *sheet = fopen(arguments[2], "wb");
    require(sheet, "the sheet cannot be written");
    fprintf(sheet, "P5 %d %d 3\n", SCREEN_WIDTH, SCREEN_HEIGHT * MOVES);
    require(game_start(&desktop.played, &level), "the level does not start");
    game_draw(&desktop.played, &desktop.planes);

    switch_on(&gba, arguments[1]);
    while (!refresh(&gba, 0)) continue;
    gba.refreshes = 0;
    gba.cycles = 0;
    for (int move = 0; move < MOVES; move++) {
        for (int i = 0; i < SCRIPT[move].refreshes; i++) {
            if (refresh(&gba, SCRIPT[move].keys)) {
                follow(&desktop, SCRIPT[move].keys, gba.refreshes);
                gba.refreshes = 0;
            }
            require(shows(&gba, &desktop.planes), "a frame differs from the desktop's");
        }
        add_to_sheet(sheet, &gba);
    }
    require(desktop.went_through_door && desktop.saw_sprites, "the script missed a door or sprite");
    require(fclose(sheet) == 0, "the sheet cannot be written");
    printf("%s: all %d frames equal the desktop's; mean %lld cycles; %d late for 30 a second\n",
           arguments[1], desktop.frames, (long long)(gba.cycles / desktop.frames),
           desktop.late_frames);
    return 0;
}
