/* Starting levels. */
#include "app/app_state.h"
#include "level/integers.h"
#include "level/roles.h"
#include "slat/body.h"

enum { FARTHEST_NUDGE = 3 };

size_t app_level_bytes(const slat_level *level)
{
    return sizeof(stage) + slat_game_bytes(level) + automap_bytes(&level->world);
}

static bool has_room(const slat_level *level, slat_vec at)
{
    const slat_body body = {
        .at = at, .z = -SLAT_MAX_HEIGHT * SLAT_ONE, .half_width = level->half_width};
    return slat_body_fits(&level->world, &body);
}

/* An edit may have put a wall there, and every door is shut again. */
static slat_vec nearest_room(const slat_level *level, slat_vec wanted)
{
    if (has_room(level, wanted)) return wanted;
    const slat_cell middle = slat_cell_of(wanted);
    slat_vec best = level->start;
    slat_fixed least = SLAT_FAR;
    for (int32_t y = middle.y - FARTHEST_NUDGE; y <= middle.y + FARTHEST_NUDGE; y++) {
        for (int32_t x = middle.x - FARTHEST_NUDGE; x <= middle.x + FARTHEST_NUDGE; x++) {
            const slat_vec at = slat_cell_centre((slat_cell){x, y});
            const slat_fixed range = slat_vec_length((slat_vec){at.x - wanted.x, at.y - wanted.y});
            if (range >= least || !has_room(level, at)) continue;
            least = range;
            best = at;
        }
    }
    return best;
}

slat_status stage_make_game(stage *on)
{
    on->options.variables = &on->variables;
    return slat_game_init(&on->game, on + 1, slat_game_bytes(&on->level), &on->level, &on->options);
}

void stage_open_automap(stage *on, const automap *earlier)
{
    const slat_level *level = on->original;
    on->automap =
        automap_open((char *)(on + 1) + slat_game_bytes(level), &level->world,
                     on->options.explore || !level_has_role(level, SLAT_ROLE_ENEMY), earlier);
}

static void move_start(stage *on, slat_vec start, slat_angle angle, uint64_t arrival)
{
    on->level.start = start;
    on->level.angle = angle;
    on->variables.arrival = arrival;
}

static uint8_t chosen_skill(const app *a, const stage *on)
{
    const slat_level *first = a->first ? a->first : on->original;
    /* The setting is shared with other games, and here it could not be seen. */
    if (first->presentation.hidden.skill && !a->desc.skill) return SLAT_GAME_DEFAULT_SKILL;
    return (uint8_t)a->settings.values[SETTING_SKILL];
}

static void bring_in(app *a, stage *on, app_entry entry)
{
    const stage *last = a->stage;
    on->options = (slat_game_options){.skill = chosen_skill(a, on), .explore = a->desc.explore};
    if (entry == APP_AFRESH) return;
    on->options.carry = last->options.carry;
    on->variables = last->variables;
    on->variables.arrival = last->arrival;
    if (entry == APP_ONWARD) {
        on->options.carry = slat_game_status_of(last->game).player;
        if (!slat_game_pass_on(last->game, &on->variables))
            app_say(a, app_word(a, WORD_TOO_MANY_VARIABLES));
    }
    on->arrival = on->variables.arrival;
}

/* Someone who walks from one level into another walks on. */
static void keep_walking(app *a)
{
    for (int key = 1; key < KEY_COUNT; key++)
        if (a->down[key] && settings_control_of(&a->settings, (key_code)key) <= CONTROL_RUN)
            controls_press(&a->controls, &a->settings, (key_code)key);
}

/* Nothing that was heard or said in the last game carries over. */
static void turn_over(app *a)
{
    a->sound_count = 0;
    a->wants_silence = true;
    app_clear_screens(a);
    notices_forget_news(&a->notices);
    notices_follow_news(&a->notices, slat_game_message(a->stage->game));
}

static void begin(app *a, stage *on)
{
    a->stage = on;
    turn_over(a);
    a->controls.taken = (glance){0};
    if (a->desc.started) a->desc.started(a->desc.user, &on->level, &on->options);
    if (!a->explainer) a->explained.width = 0;
    app_reopen_explainer(a);
}

slat_status app_start(app *a, void *memory, const slat_level *level, app_entry entry)
{
    if (!a->stage || (entry == APP_ONWARD && a->screens.onward)) entry = APP_AFRESH;
    stage *on = memory;
    *on = (stage){.original = level, .level = *level};
    bring_in(a, on, entry);
    const slat_status status = stage_make_game(on);
    if (status != SLAT_OK) return status;

    const bool in_place = entry == APP_IN_PLACE;
    stage_open_automap(on, in_place ? &a->stage->automap : NULL);
    if (in_place && !app_is_finished(a)) {
        const slat_camera camera = slat_game_scene(a->stage->game, SLAT_ONE).camera;
        move_start(on, nearest_room(level, camera.at), camera.angle, 0);
        stage_make_game(on);
        a->controls.waiting.look += camera.shear;
        on->age = a->stage->age;
    } else {
        a->shows_plan = false;
        app_let_go(a);
        if (entry == APP_ONWARD && slat_game_status_of(a->stage->game).skips_tally) keep_walking(a);
    }
    begin(a, on);
    /* The first level's start is what New game gives, so it leaves the autosave as it is. */
    if (entry == APP_ONWARD) app_ask_save(a, SLOT_AUTO);
    return SLAT_OK;
}

void app_take_on(app *a, stage *on)
{
    /* Its skill goes on to its later levels, without becoming the stored setting. */
    a->settings.values[SETTING_SKILL] = a->last_values[SETTING_SKILL] = on->options.skill;
    a->shows_plan = false;
    a->explainer = NULL;
    menu_open(&a->menu, PAGE_CLOSED);
    app_let_go(a);
    a->controls.waiting = (glance){0};
    begin(a, on);
}

void app_restart(app *a)
{
    stage *on = a->stage;
    on->options.skill = chosen_skill(a, on);
    on->age = on->finished_age = 0;
    move_start(on, on->original->start, on->original->angle, on->arrival);
    stage_make_game(on); /* It has started from there before. */
    begin(a, on);
}

/* A game has one skill, so another skill takes another game, which a recording then notes. A
 * checkpoint is worth more than that, and so is the count of lives. */
static void follow_return(app *a)
{
    stage *on = a->stage;
    if (on->options.skill == chosen_skill(a, on) || slat_game_status_of(on->game).tally.ticks ||
        on->level.lives.variable) {
        turn_over(a);
        return;
    }
    on->options.skill = chosen_skill(a, on);
    if (on->options.carry.health) on->options.carry = slat_game_status_of(on->game).player;
    stage_make_game(on);
    app_let_go(a);
    begin(a, on);
}

void app_follow_tick(app *a)
{
    const unsigned news = slat_game_news(a->stage->game);
    if (news & SLAT_GAME_WENT_BACK) follow_return(a);
    if (news & SLAT_GAME_TOOK_CHECKPOINT) app_ask_save(a, SLOT_AUTO);
}

bool app_is_dead(const app *a)
{
    return slat_game_status_of(a->stage->game).phase == SLAT_GAME_DEAD;
}

bool app_is_finished(const app *a)
{
    return slat_game_status_of(a->stage->game).phase == SLAT_GAME_FINISHED;
}

uint32_t app_onward(const app *a)
{
    return a->screens.onward ? a->screens.onward : slat_game_status_of(a->stage->game).onward;
}

const char *app_next_level(const app *a)
{
    return slat_game_next_level(a->stage->original, app_onward(a));
}
