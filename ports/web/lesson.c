/* The teaching view, for the page's links and its text. */
#include "web/web.h"

static explain_state state;

/* NULL outside the view. */
EXPORT("lessonState") const explain_state *web_lesson_state(void)
{
    if (!app_explainer(web_app)) return NULL;
    explain_save(app_explainer(web_app), &state);
    return &state;
}

/* The page writes a state here, and then opens it. */
EXPORT("lessonRoom") explain_state *web_lesson_room(void)
{
    return &state;
}

EXPORT("openLesson") void web_open_lesson(void)
{
    app_explain_from(web_app, &state);
}

/* These three need the view to be open. */
EXPORT("lessonText") const char *web_lesson_text(void)
{
    return explain_text(app_explainer(web_app));
}

EXPORT("lessonButton") const rect *web_lesson_button(explain_command command)
{
    static rect area;
    area = explain_button(app_explainer(web_app), command);
    return &area;
}

EXPORT("lessonLeastText") int32_t web_lesson_least_text(void)
{
    return explain_least_text(app_explainer(web_app));
}

EXPORT("type") bool web_type(uint32_t character)
{
    return app_type(web_app, character);
}

EXPORT("mapWidth") int32_t web_map_width(void)
{
    return web_playing->level.world.width;
}

EXPORT("mapHeight") int32_t web_map_height(void)
{
    return web_playing->level.world.height;
}
