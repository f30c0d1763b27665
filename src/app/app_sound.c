/* What should be heard, and how loud. */
#include "app/app_state.h"

void app_sound(app *a, slat_game_sound sound)
{
    sound.volume = (uint8_t)(sound.volume * a->settings.values[SETTING_VOLUME] / 100);
    if (sound.volume && a->sound_count < MAX_BEGUN_SOUNDS) a->sounds[a->sound_count++] = sound;
}

/* Rows sound as the choice moves, and all else as it comes up. */
void app_sound_screen(app *a)
{
    const own_screen front = app_own_screen(a);
    const slat_level *level = &a->stage->level;
    const bool moved = a->screens.heard_row >= 0 && a->screens.heard_row != front.rows.chosen;
    a->screens.heard_row = front.layout ? front.rows.chosen : -1;
    for (uint32_t i = 0; front.layout && i < front.layout->element_count; i++) {
        const slat_hud_element *each = &front.layout->elements[i];
        if (each->sound && each->sound <= level->sound_count &&
            (each->kind == SLAT_HUD_ROWS ? moved : each->after == front.age) &&
            game_value_of(front.game, &each->condition, 1))
            app_sound(a,
                      (slat_game_sound){&level->sounds[each->sound - 1], 0, SLAT_GAME_FULL_VOLUME});
    }
}

/* The number of the track that takes the place of the game's, or 0. */
static uint16_t screen_music(const app *a)
{
    const slat_screen *front = app_own_screen(a).layout;
    if (front && front->music) return front->music;
    return app_shows_title(a) ? app_presentation(a).title.music : 0;
}

/* Music goes on under the menu, where its volume is set. */
soundscape app_soundscape(const app *a)
{
    const slat_level *level = &a->stage->level;
    const game *played = a->stage->game;
    const int32_t volume = a->settings.values[SETTING_VOLUME];
    const int32_t share = a->settings.values[SETTING_MUSIC_VOLUME];
    const uint16_t chosen = screen_music(a);
    soundscape heard = {.level = level,
                        .track = chosen ? track_numbered(level, chosen) : game_music(played),
                        .music_volume =
                            (uint8_t)(SLAT_GAME_FULL_VOLUME * volume * share / (100 * 100)),
                        .music_paused = a->away};
    if (a->screens.showing) return heard;
    if (a->away || a->explainer || a->menu.page != PAGE_CLOSED || app_is_finished(a)) return heard;
    heard.ambient_count = game_ambience(played, heard.ambient);
    for (uint32_t i = 0; i < heard.ambient_count; i++)
        heard.ambient[i].volume = (uint8_t)(heard.ambient[i].volume * volume / 100);
    return heard;
}
