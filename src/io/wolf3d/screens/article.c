/* An end text, set in pages as the game sets it. Its marks, in either case:
 *
 *     ^P  starts a page, and ^E ends the last     ^Cxx      a colour, in hexadecimal
 *     ^Gy,x,chunk  a picture, which text avoids   ^Ty,x,chunk,ticks  one that it does not
 *     ^Ly,x        moves the pen, and ^> to the middle      ^By,x,width,height  erases
 *     ^;  a comment. All but ^C and ^> take the rest of their line.
 */
#include "io/wolf3d/screens/screens.h"
#include "level/hud.h"

#include <stdio.h>
#include <string.h>

enum { PAPER = 0x11, FOLIO_COLOUR = 0x4F, MARGIN = 16, BESIDE_PICTURE = 8, SPACE = 7 };
enum { LINE = 10, LINES = 15, MOST_PAGES = HUD_MAX_SCREENS - 16, MOST_NUMBER = 9999 };

typedef struct {
    wolf_screens *s;
    const uint8_t *at, *end;
    slat_colour *texels;
    int x, line; /* Past the last line, the rest of the page is lost. */
    int left[LINES], right[LINES];
    uint8_t colour;
} setter;

static void plot(const setter *page, int x, int y, uint8_t colour)
{
    if (x < WOLF_WIDTH && y < WOLF_HEIGHT)
        page->texels[x * WOLF_HEIGHT + y] = wolf_colour(page->s, colour);
}

static void erase(const setter *page, int left, int top, int width, int height)
{
    for (int x = left; x < left + width && x < WOLF_WIDTH; x++)
        for (int y = top; y < top + height && y < WOLF_HEIGHT; y++) plot(page, x, y, PAPER);
}

static wolf_image draw_picture(const setter *page, int left, int top, int chunk)
{
    const wolf_image image = slat_wolf_image(&page->s->graphics, chunk);
    for (int x = 0; x < image.width; x++)
        for (int y = 0; y < image.height; y++)
            plot(page, left / 8 * 8 + x, top + y, wolf_pixel(image, x, y));
    return image;
}

/* Returns its width. With a `top` below 0 it only measures. */
static int draw_word(const setter *page, int left, int top, const uint8_t *word, size_t length)
{
    int width = 0;
    for (size_t i = 0; i < length && width <= WOLF_WIDTH; i++) {
        const wolf_glyph glyph = slat_wolf_glyph(&page->s->graphics, WOLF_SMALL_FONT, word[i]);
        for (int dot = 0; top >= 0 && dot < glyph.width * glyph.height; dot++)
            if (glyph.ink[dot])
                plot(page, left + width + dot % glyph.width, top + dot / glyph.width, page->colour);
        width += glyph.width;
    }
    return width;
}

static int peek(const setter *page)
{
    return page->at < page->end ? *page->at : -1;
}

static int take(setter *page)
{
    return page->at < page->end ? *page->at++ : -1;
}

static bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

/* Those of the rest of the line, which it takes. */
static void take_numbers(setter *page, int numbers[4])
{
    for (int count = 0, next = 0; (next = take(page)) >= 0 && next != '\n';) {
        if (!is_digit(next) || count == 4) continue;
        if (numbers[count] <= MOST_NUMBER) numbers[count] = numbers[count] * 10 + next - '0';
        count += !is_digit(peek(page));
    }
}

static int take_hex(setter *page)
{
    const int next = take(page), letter = next | ' ';
    return is_digit(next) ? next - '0' : letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : 0;
}

static void new_line(setter *page)
{
    if (page->line < LINES) page->line++;
    if (page->line < LINES) page->x = page->left[page->line];
}

static void set_picture(setter *page, int x, int y, int chunk)
{
    const wolf_image image = draw_picture(page, x, y, chunk);
    const int first = y > MARGIN ? (y - MARGIN) / LINE : 0;
    for (int line = first; line < LINES && line <= (y + image.height - MARGIN) / LINE; line++)
        if (x + image.width / 2 > WOLF_WIDTH / 2)
            page->right[line] = x - BESIDE_PICTURE;
        else
            page->left[line] = x + image.width + BESIDE_PICTURE;
    if (page->line < LINES && page->x < page->left[page->line]) page->x = page->left[page->line];
}

static void obey(setter *page, int mark)
{
    int numbers[4] = {0};
    if (mark > 0 && strchr("gtlb;", mark)) take_numbers(page, numbers);
    const int y = numbers[0], x = numbers[1];
    if (mark == 'c') {
        const int high = take_hex(page);
        page->colour = (uint8_t)(high * 16 + take_hex(page));
    }
    if (mark == '>') page->x = WOLF_WIDTH / 2;
    if (mark == 'g') set_picture(page, x, y, numbers[2]);
    if (mark == 't') draw_picture(page, x, y, numbers[2]);
    if (mark == 'b') erase(page, x, y, numbers[2], numbers[3]);
    if (mark == 'l') {
        page->line = y > MARGIN ? (y - MARGIN) / LINE : 0;
        page->x = x;
    }
}

static void set_word(setter *page)
{
    const uint8_t *word = page->at;
    while (peek(page) > ' ') take(page);
    const size_t length = (size_t)(page->at - word);
    const int width = draw_word(page, 0, -1, word, length);
    while (page->line < LINES && page->x + width > page->right[page->line]) new_line(page);
    if (page->line >= LINES) return;
    page->x += draw_word(page, page->x, MARGIN + page->line * LINE, word, length);
    for (; peek(page) == ' ' && page->x < WOLF_WIDTH; take(page)) page->x += SPACE;
}

static void begin_page(setter *page)
{
    const int frame = page->s->has.text_frame;
    take_numbers(page, (int[4]){0});
    erase(page, 0, 0, WOLF_WIDTH, WOLF_HEIGHT);
    if (frame) {
        draw_picture(page, 0, 0, frame);
        draw_picture(page, 0, 8, frame + 1);
        draw_picture(page, 312, 8, frame + 2);
        draw_picture(page, 8, 176, frame + 3);
    }
    for (int line = 0; line < LINES; line++) {
        page->left[line] = MARGIN;
        page->right[line] = WOLF_WIDTH - MARGIN;
    }
    page->x = MARGIN;
    page->line = page->colour = 0;
}

/* Returns whether another follows. A page is held to as many marks as it could have use for. */
static bool set_page(setter *page)
{
    enum { MOST_MARKS = 256 };
    begin_page(page);
    for (int marks = 0, next = 0; (next = peek(page)) >= 0;) {
        if (next > ' ' && next != '^') {
            set_word(page);
            continue;
        }
        take(page);
        if (next == '\n') new_line(page);
        if (next == '\t' && page->x < WOLF_WIDTH) page->x = (page->x + 8) / 8 * 8;
        if (next != '^') continue;
        const int mark = take(page) | ' ';
        if (mark == 'p' || mark == 'e') return mark == 'p';
        if (marks++ < MOST_MARKS) obey(page, mark);
    }
    return false;
}

void slat_wolf_add_article(wolf_screens *s, wolf_bytes text)
{
    if (!text.size) return;
    setter page = {.s = s, .at = text.data, .end = text.data + text.size};
    slat_colour *pages[MOST_PAGES];
    int count = 0;
    for (bool more = true; more && count < MOST_PAGES; count++) {
        const slat_texture *texture = slat_io_new_texture(
            s->loader, (slat_texture){.width = WOLF_WIDTH, .height = WOLF_HEIGHT}, &pages[count]);
        if (!texture) return;
        page.texels = pages[count];
        more = set_page(&page);
        slat_wolf_put(s, SLAT_HUD_PICTURE, 0, 0)->picture = texture;
        slat_wolf_end_screen(s, SLAT_SCREEN_ENDING, wolf_colour(s, 0), TUNE_ENDING);
    }
    page.colour = FOLIO_COLOUR;
    for (int i = 0; i < count; i++) {
        char folio[32];
        const int length = snprintf(folio, sizeof folio, "pg %d of %d", i + 1, count);
        page.texels = pages[i];
        draw_word(&page, 213, 183, (const uint8_t *)folio, (size_t)length);
    }
}
