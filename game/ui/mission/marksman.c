/* Choosing the window that the marksman watches, and the go-code on which he fires. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

/* NULL when the cursor is on none. */
static const WayIn *window_pointed(const Play *play)
{
    const Blueprint *blueprint = play->scene.blueprint;
    return way_find(blueprint->windows, blueprint->window_count, play->cursor);
}

static const WayIn *nearest_window(const Blueprint *blueprint, Point at)
{
    return way_nearest(blueprint->windows, blueprint->window_count, at);
}

static Point next_window(const Play *play, int step)
{
    const Blueprint *blueprint = play->scene.blueprint;
    const WayIn *window = window_pointed(play);
    int count = blueprint->window_count;
    return window ? blueprint->windows[(window - blueprint->windows + count + step) % count].at
                  : nearest_window(blueprint, play->cursor)->at;
}

static void post(Play *play)
{
    Command command = {.kind = COMMAND_MARKSMAN, .at = play->cursor, .code = play->marksman_code};
    if (!window_pointed(play)) {
        play_say(play, "The marksman needs an outer window. {target} finds the nearest.");
        return;
    }
    play_prompt(play, NULL, NOWHERE);
    play_send(play, command);
    if (play_lobby(play)->paused)
        play_say(play, "The marksman will move when play goes on.");
}

static bool press_window(Play *play, Press press, Binding binding)
{
    bool again = play_clicks_cursor(play, press);
    if (binding == BIND_TARGET)
        play->cursor = next_window(play, press.shift ? -1 : 1);
    else if (binding == BIND_GO)
        play->marksman_code = play->marksman_code % play->scene.blueprint->go_code_count + 1;
    else if (binding == BIND_USE || binding == BIND_TRAVEL || again)
        post(play);
    else
        return play_move_cursor(play, press);
    return true;
}

static void describe_window(Play *play, KeyLine *line)
{
    char when[TITLE_SIZE + 16];
    text_format(when, sizeof when, "fires on %s",
                play->scene.blueprint->go_codes[play->marksman_code - 1].title);
    line_lead(line, INK_BRIGHT, "Marksman:");
    if (window_pointed(play))
        line_binding(line, play, BIND_USE, "post here");
    line_binding(line, play, BIND_TARGET, "next window");
    line_binding(line, play, BIND_GO, when);
    line_move(line, play, "point");
}

static const Prompt WINDOW_PROMPT = {.press = press_window, .describe = describe_window};

/* Orders begin at the first go-code, so the last is the one that nobody gives by accident. */
void marksman_begin(Play *play)
{
    const Blueprint *blueprint = play->scene.blueprint;
    const Marksman *marksman = &play->scene.view->marksman;
    bool posted = scene_go_code(&play->scene, marksman->code) != NULL;
    if (blueprint->go_code_count == 0)
        return;
    play->marksman_code =
        posted ? marksman->code : min_int(STANDARD_GO_CODES, blueprint->go_code_count);
    play_prompt(play, &WINDOW_PROMPT,
                posted ? marksman->window : nearest_window(blueprint, play->scene.you_at)->at);
}

Eye marksman_preview(const Play *play)
{
    const WayIn *window = play->prompt == &WINDOW_PROMPT ? window_pointed(play) : NULL;
    Marksman there = {0};
    if (window)
        there = (Marksman){.window = window->at, .facing = dir_toward(window->at, window->inside)};
    return eye_of_marksman(&there, 0);
}

int marksman_awaited_code(const Play *play)
{
    const Marksman *marksman = &play->scene.view->marksman;
    bool in_place = point_is_somewhere(eye_of_marksman(marksman, play->scene.now).at);
    return in_place && scene_go_code(&play->scene, marksman->code) ? marksman->code : 0;
}
