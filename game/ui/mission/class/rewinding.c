/* The instructor picks the moment to which the whole room goes back. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum {
    FIRST_OFFER = SECONDS(5),
    LEAP = SECONDS(10),
    RUN_UP = SECONDS(2), /* before an event, so that the class can do otherwise */
    PANEL_WIDTH = 44,
    MOST_ROWS = 8,
    CLOCK_COLUMNS = 6,
};

static Ticks run_up_to(const Play *play, int moment)
{
    return max_int(0, play->past.moments[moment].tick - RUN_UP);
}

/* The cursor shows where the next thing happened. */
static void choose(Play *play, Ticks tick, int moment)
{
    const Past *past = &play->past;
    play->rewind.tick = clamp_int(tick, 0, play->scene.now);
    play->rewind.moment = moment;
    play->cursor = moment < past->moment_count ? past->moments[moment].at : NOWHERE;
}

static void choose_time(Play *play, Ticks tick)
{
    int moment = 0;
    while (moment < play->past.moment_count && play->past.moments[moment].tick < tick)
        moment++;
    choose(play, tick, moment);
}

/* The first step back is to the run-up of the event that is marked, unless it is there already. */
static void choose_moment(Play *play, int step)
{
    int count = play->past.moment_count, moment = play->rewind.moment;
    if (count == 0)
        return;
    if (step > 0 || moment >= count || run_up_to(play, moment) >= play->rewind.tick)
        moment = clamp_int(moment + step, 0, count - 1);
    choose(play, run_up_to(play, moment), moment);
}

static bool press_rewind(Play *play, Press press, Binding binding)
{
    bool shifted;
    keymap_find(&play->client->settings.keymap, press, &shifted);
    Ticks by = shifted ? LEAP : TICKS_PER_SECOND;
    if (binding == BIND_WEST || binding == BIND_EAST) {
        choose_time(play, play->rewind.tick + (binding == BIND_EAST ? by : -by));
    } else if (binding == BIND_NORTH || binding == BIND_SOUTH) {
        choose_moment(play, binding == BIND_SOUTH ? 1 : -1);
    } else if (press.code == PRESS_ENTER) {
        link_ask(play->client->link, REQUEST_REWIND, play->rewind.tick);
        play_prompt(play, NULL, NOWHERE);
    } else {
        return false;
    }
    return true;
}

static void describe_rewind(Play *play, KeyLine *line)
{
    char clock[16];
    text_clock(clock, sizeof clock, play->rewind.tick);
    line_lead(line, INK_WARNING, "Back to %s:", clock);
    line_key(line, PRESS_ENTER, "rewind all");
    line_keys_named(line, "Left/Right", "seconds");
    if (play->past.moment_count > 0)
        line_keys_named(line, "Up/Down", "events");
}

static void draw_moment(const Play *play, Canvas row, int index)
{
    const PastMoment *moment = &play->past.moments[index];
    char clock[16];
    if (index == play->rewind.moment) {
        canvas_shade(row, PAPER_SELECTED);
        canvas_rest_cursor(row, 0, 0);
    }
    text_clock(clock, sizeof clock, moment->tick);
    canvas_text_right(row, CLOCK_COLUMNS - 1, 0, INK_PLAIN, clock);
    canvas_text_fit(row, CLOCK_COLUMNS, 0, row.width - CLOCK_COLUMNS,
                    index < play->rewind.moment    ? INK_DIM
                    : index == play->rewind.moment ? INK_BRIGHT
                                                   : tone_ink(moment->tone),
                    moment->text);
}

static void draw_rewind(Play *play, Canvas body)
{
    int count = play->past.moment_count, rows = min_int(count, MOST_ROWS);
    int first = clamp_int(play->rewind.moment - rows / 2, 0, count - rows);
    Canvas panel = layout_panel(body, "Rewind", PANEL_WIDTH, rows + 1);
    for (int y = 0; y < rows; y++)
        draw_moment(play, canvas_part(panel, 0, y, panel.width, 1), first + y);
    char clock[16];
    text_clock(clock, sizeof clock, play->scene.now);
    int x = canvas_bar(panel, 0, rows, panel.width - 2 * CLOCK_COLUMNS, INK_TITLE,
                       play->rewind.tick, max_int(1, play->scene.now));
    canvas_print(panel, x + 1, rows, INK_PLAIN, "now %s", clock);
}

static const Prompt REWIND_PROMPT = {
    .press = press_rewind, .describe = describe_rewind, .draw_panel = draw_rewind};

void rewinding_begin(Play *play)
{
    link_ask(play->client->link, REQUEST_PAUSE, true);
    play_prompt(play, &REWIND_PROMPT, NOWHERE);
    choose_time(play, play->scene.now - FIRST_OFFER);
}
