/* A picture of a game that is played elsewhere. */
#include "app/app_state.h"

enum { WHOLE_TICK = 1000000, LONG_AGO = 1 << 20 };

void app_show_still(app *a, game *played)
{
    a->stage->game = played;
    a->stage->age = LONG_AGO;
    a->stage->finished_age = LONG_AGO;
    a->first_keys_ticks = 0;
    a->time_owed = WHOLE_TICK;
    notices_forget_news(&a->notices);
    notices_follow_news(&a->notices, slat_game_message(played));
}
