#include "app/hud/hud.h"

#include "app/hud/layout.h"
#include "level/integers.h"

enum { PADDING = 14, DEATH_HEAD = 80, DEATH_HINTS = 36, DEATH_FOOT = 20 };

static const slat_colour BLOOD = 0xFFC01810;
static const slat_colour GLEAM = 0xFFFFE9A8;

/* Of `length` pixels that show `texels`, the first whose centre is past that texel. */
static int32_t end_of_texel(int32_t texel, int32_t texels, int32_t length)
{
    return (int32_t)((2 * (int64_t)(texel + 1) * length + texels - 1) / (2 * texels));
}

static int32_t texel_at(int32_t pixel, int32_t texels, int32_t length)
{
    return scaled(2 * pixel + 1, texels, 2 * length);
}

/* Lights take it no further than its own colour, as a weapon is always next to the player's. */
static slat_colour lit_texel(slat_colour texel, const slat_game_hand *hand)
{
    slat_colour lit = colour_mix(texel, 0, hand->dim);
    for (int shift = 0; hand->glow && shift < 24; shift += 8) {
        const int32_t own = (uint8_t)(texel >> shift), had = (uint8_t)(lit >> shift);
        lit += (slat_colour)clamp(own * (int32_t)(hand->glow >> shift & 255) >> 8, 0,
                                  max32(own - had, 0))
               << shift;
    }
    return lit;
}

/* A block for each texel that shows, as most of a weapon's picture is empty and all of it large.
 * Columns come in batches, so that finding their edges takes no division for each texel. */
static void draw_blocks(const canvas *target, rect area, const slat_texture *art,
                        const slat_colour *texels, const slat_game_hand *hand)
{
    enum { BATCH = 64 };
    const rect shown = rect_overlap(area, target->clip);
    const slat_colour *columns[BATCH];
    int32_t edges[BATCH + 1];
    for (int32_t x = shown.x - area.x, count; x < shown.x + shown.width - area.x;) {
        edges[0] = x;
        for (count = 0; count < BATCH && x < shown.x + shown.width - area.x; count++) {
            const int32_t u = texel_at(x, art->width, area.width);
            columns[count] = &texels[u * art->height];
            x = edges[count + 1] = end_of_texel(u, art->width, area.width);
        }
        for (int32_t y = shown.y - area.y, end_y; y < shown.y + shown.height - area.y; y = end_y) {
            const int32_t v = texel_at(y, art->height, area.height);
            end_y = end_of_texel(v, art->height, area.height);
            for (int32_t i = 0; i < count; i++)
                if (columns[i][v] >> 31)
                    canvas_fill(
                        target,
                        (rect){area.x + edges[i], area.y + y, edges[i + 1] - edges[i], end_y - y},
                        lit_texel(columns[i][v], hand));
        }
    }
}

void hud_draw_hand(const screen *on, const slat_game_hand *hand, slat_fixed aspect)
{
    enum { LARGEST = 1 << 20 };
    const slat_texture *art = hand->texture;
    if (!art || !art->texels || !art->width || !art->height) return;
    const int32_t height = clamp((int64_t)on->height * hand->height >> 16, 1, LARGEST);
    const int64_t square_width = (int64_t)height * art->width / art->height;
    const int32_t width = clamp(square_width * SLAT_ONE / (aspect ? aspect : SLAT_ONE), 1, LARGEST);
    const rect area = {(on->width - width) / 2 + scaled(on->height, hand->right, SLAT_ONE),
                       on->height - height + scaled(on->height, hand->down, SLAT_ONE), width,
                       height};
    const int32_t picture = hand->frame % max32(art->frames, 1) * max32(art->views, 1);
    draw_blocks(&on->canvas, area, art, art->texels + (size_t)picture * art->width * art->height,
                hand);
}

void hud_draw_flashes(const screen *on, const slat_game_status *status)
{
    const canvas *target = &on->canvas;
    if (status->phase == SLAT_GAME_DYING || status->phase == SLAT_GAME_DEAD)
        canvas_fill(target, target->clip, colour_with_alpha(colour_mix(BLOOD, 0, 130), 120));
    else if (status->hurt)
        canvas_fill(target, target->clip, colour_with_alpha(BLOOD, status->hurt * 3U / 8));
    else if (status->bonus)
        canvas_fill(target, target->clip, colour_with_alpha(GLEAM, status->bonus / 6U));
}

/* `angle` is clockwise from straight up. */
static point around(const screen *on, slat_angle angle, int32_t radius)
{
    const slat_vec out = slat_vec_along(angle, dots(on, radius) * SUBPIXELS);
    return (point){on->width * (SUBPIXELS / 2) + out.y, on->height * (SUBPIXELS / 2) - out.x};
}

void hud_draw_crosshair(const screen *on, const slat_game_status *status)
{
    const int32_t pen = dots(on, 2) * SUBPIXELS;
    canvas_disc(&on->canvas, around(on, 0, 0), 2 * pen, colour_with_alpha(background(on), 150));
    canvas_disc(&on->canvas, around(on, 0, 0), pen * 5 / 4, ink(on));
    for (slat_angle arm = 0; arm < 4 && status->struck; arm++) {
        const slat_angle angle = SLAT_DEGREES(45) + arm * SLAT_DEGREES(90);
        canvas_line(&on->canvas, around(on, angle, 8), around(on, angle, 15), pen,
                    colour_with_alpha(ink(on), status->struck));
    }
}

/* An arc on the side that the wound came from. */
void hud_draw_wound(const screen *on, const slat_game_status *status)
{
    enum { PIECES = 10, RADIUS = 120 };
    const slat_angle piece = SLAT_DEGREES(4);
    segment arc[PIECES];
    slat_angle angle = status->hurt_from - PIECES / 2 * piece;
    for (int i = 0; i < PIECES; i++, angle += piece)
        arc[i] = (segment){around(on, angle, RADIUS), around(on, angle + piece, RADIUS)};
    canvas_stroke(&on->canvas, arc, PIECES, dots(on, 6) * SUBPIXELS,
                  colour_with_alpha(alarm_ink(on), (uint32_t)min32(status->hurt * 3, 230)));
}

typedef struct {
    const char *name;
    int32_t value, most; /* With `most` 0 there is nothing to count. */
    slat_colour colour;
} gauge;

static void draw_gauge(const screen *on, rect plate, gauge shown)
{
    const int32_t padding = dots(on, PADDING);
    const text_style figure_style = bold(flush_right(lettering(on, 50, shown.colour)));
    const phrase figure = shown.most ? text_format("%d", shown.value) : text_format("∞");
    rect inside = {plate.x + padding, plate.y + dots(on, 5), plate.width - 2 * padding, 0};
    rect line = take_top(&inside, dots(on, 46));
    draw_plate(on, plate);
    draw_label(on, line, figure_style, figure.chars);
    draw_bar(on, take_top(&inside, dots(on, 6)), shown.value, shown.most, shown.colour);
    line.width -= text_width(&figure_style, figure.chars) + dots(on, 6);
    line.y += dots(on, 7);
    draw_fitted(on, line, lettering(on, 22, faint_ink(on)), shown.name);
}

static void draw_health(const screen *on, rect plate, const slat_game_status *status)
{
    const bool low = status->player.health * 4 <= status->most_health;
    draw_gauge(on, plate,
               (gauge){translate(on, WORD_HEALTH), status->player.health, status->most_health,
                       low ? alarm_ink(on) : ink(on)});
}

/* The numbers of the weapons that the player has, with the one in hand lit. */
static void draw_arsenal(const screen *on, rect area, const slat_level *level,
                         const slat_game_carry *player)
{
    const int32_t side = area.height;
    rect slot = {area.x + area.width - side, area.y, side, side};
    for (int32_t number = (int32_t)level->weapon_count; number > 0; number--) {
        if (!(player->weapons >> (number - 1) & 1)) continue;
        const bool in_hand = number == player->weapon;
        canvas_fill_rounded(&on->canvas, slot, dots(on, 6),
                            in_hand ? accent(on) : colour_with_alpha(background(on), 200));
        draw_label(on, slot,
                   bold(centred(lettering(on, 22, in_hand ? background(on) : faint_ink(on)))),
                   text_format("%d", number).chars);
        slot.x -= side + dots(on, HUD_BETWEEN_SLOTS);
    }
}

static void draw_weapon(const screen *on, rect plate, const slat_level *level,
                        const slat_game_status *status)
{
    const slat_weapon *weapon = &level->weapons[status->player.weapon - 1];
    const bool low = weapon->rounds && status->hand_ammo < 4 * weapon->rounds;
    phrase name = text_format("%s", weapon->name ? weapon->name : "");
    slat_word_capitalise(name.chars, sizeof name.chars, level);
    draw_gauge(on, plate,
               (gauge){name.chars, weapon->rounds ? status->hand_ammo : 0,
                       weapon->rounds ? status->most_hand_ammo : 0,
                       low ? alarm_ink(on) : accent(on)});
}

/* Each with its name, so that no key is known by its colour alone. */
void hud_draw_key(const screen *on, rect plate, const slat_key *key)
{
    const char *name = key->name ? key->name : "";
    const slat_colour colour = key->colour ? colour_with_alpha(key->colour, 255) : ink(on);
    const int32_t step = dots(on, 26) * SUBPIXELS / 26;
    const point bow = {plate.x * SUBPIXELS + 15 * step, (2 * plate.y + plate.height) * 128};
    const segment blade[] = {
        {{bow.x + 5 * step, bow.y}, {bow.x + 20 * step, bow.y}},
        {{bow.x + 20 * step, bow.y}, {bow.x + 20 * step, bow.y + 5 * step}},
        {{bow.x + 14 * step, bow.y}, {bow.x + 14 * step, bow.y + 4 * step}},
    };
    const int32_t indent = dots(on, HUD_KEY_INDENT);
    draw_plate(on, plate);
    canvas_ring(&on->canvas, bow, 5 * step, 5 * step / 2, colour);
    canvas_stroke(&on->canvas, blade, 3, 5 * step / 2, colour);
    draw_label(on, (rect){plate.x + indent, plate.y, plate.width - indent, plate.height},
               hud_key_style(on), name);
}

static void draw_score(const screen *on, rect plate, uint32_t score)
{
    const rect line = {plate.x + dots(on, PADDING), plate.y, plate.width - 2 * dots(on, PADDING),
                       plate.height};
    draw_plate(on, plate);
    draw_label(on, line, lettering(on, 22, faint_ink(on)), translate(on, WORD_SCORE));
    draw_label(on, line, hud_score_style(on), hud_score_figure(score).chars);
}

void hud_draw(const screen *on, const slat_level *level, const slat_game_status *status,
              bool aiming)
{
    const bool armed = status->player.weapon > 0;
    const hud_layout at = hud_lay_out(on, level, status);
    if (status->phase == SLAT_GAME_PLAYING) {
        if (armed && aiming && on->settings->values[SETTING_CROSSHAIR])
            hud_draw_crosshair(on, status);
        if (status->hurt) hud_draw_wound(on, status);
    }
    if (at.health.width) draw_health(on, at.health, status);
    if (at.weapon.width) draw_weapon(on, at.weapon, level, status);
    if (at.arsenal.width) draw_arsenal(on, at.arsenal, level, &status->player);
    for (int i = 0; i < SLAT_MAX_KEYS; i++)
        if (at.keys[i].width) hud_draw_key(on, at.keys[i], &level->keys[i]);
    if (at.score.width) draw_score(on, at.score, status->player.score);
}

static rect death_plate(const screen *on)
{
    return centre_on(on, dots(on, 340),
                     dots(on, DEATH_HEAD + DEATH_FOOT) + hints_height(on, DEATH_HINTS));
}

/* A touch screen's own buttons are put away by then. */
hint_row hud_death_hints(const screen *on, bool game_over)
{
    const key_code use = key_for(on, CONTROL_USE);
    rect area = rect_inset(death_plate(on), dots(on, PADDING));
    take_top(&area, dots(on, DEATH_HEAD - PADDING));
    return (hint_row){take_top(&area, hints_height(on, DEATH_HINTS)),
                      on->touch.finger ? 2 : 1,
                      {{use && !on->touch.finger ? use : KEY_ENTER,
                        translate(on, game_over ? WORD_GO_ON : WORD_TRY_AGAIN)},
                       {KEY_ESCAPE, translate(on, WORD_MENU)}}};
}

void hud_draw_death(const screen *on, bool game_over)
{
    const hint_row hints = hud_death_hints(on, game_over);
    rect area = death_plate(on);
    draw_plate(on, area);
    take_top(&area, dots(on, PADDING));
    area.x += dots(on, PADDING);
    area.width -= 2 * dots(on, PADDING);
    draw_fitted(on, take_top(&area, dots(on, DEATH_HEAD - PADDING)),
                bold(centred(lettering(on, 60, ink(on)))),
                translate(on, game_over ? WORD_GAME_OVER : WORD_DIED));
    draw_hints(on, &hints);
}
