/* What is shown of a plot: its countdowns to the team, and all that is to come in the inspector. */
#include "game/base/text.h"
#include "game/match/plot/parts.h"
#include "game/match/plot/plot.h"

/* Those that are not spent, the soonest first, and then in file order. Returns how many. */
static int list_unspent(const Match *match, int order[MAX_WHENS])
{
    const WhenState *states = match->plot.whens;
    int count = 0;
    for (int i = 0; i < plot_def(match)->when_count; i++) {
        if (states[i].spent)
            continue;
        int place = count++;
        for (; place > 0 && states[order[place - 1]].due > states[i].due; place--)
            order[place] = order[place - 1];
        order[place] = i;
    }
    return count;
}

void plot_show_countdowns(const Match *match, View *view)
{
    if (match->world.outlook.deadline == NEVER)
        return;
    for (int i = 0; i < plot_def(match)->when_count; i++) {
        const WhenState *state = &match->plot.whens[i];
        const char *text = plot_def(match)->whens[i].countdown;
        if (text[0] && !state->spent && state->due != NEVER)
            view_add_countdown(view, text, state->due);
    }
}

static void describe(const Match *match, int index, InspectedLine *line)
{
    const WhenDef *when = &plot_def(match)->whens[index];
    Ticks due = match->plot.whens[index].due;
    char clock[16];
    if (due == NEVER) {
        text_format(line->text, sizeof line->text, "%s: on %s%s", when->name, when->on[0].text,
                    when->on_count > 1 ? ", or..." : "");
        return;
    }
    text_clock(clock, sizeof clock, max_int(0, due - match->world.tick) + TICKS_PER_SECOND - 1);
    text_format(line->text, sizeof line->text, "%s: in %s", when->name, clock);
    for (const Condition *it = when->conditions; it < when->conditions + when->condition_count;
         it++)
        if (!condition_holds(match, it)) {
            text_append(line->text, sizeof line->text, ", but needs ");
            text_append(line->text, sizeof line->text, it->gate.text);
            return;
        }
}

/* The start does not come again. */
static bool is_past(const Match *match, int index)
{
    return match->plot.whens[index].due == NEVER &&
           when_is_only_on(&plot_def(match)->whens[index], EVENT_START);
}

void plot_inspect(const Match *match, Inspection *out)
{
    int order[MAX_WHENS], count = list_unspent(match, order);
    out->plot_count = 0;
    for (int i = 0; i < count && out->plot_count < COUNT_OF(out->plot); i++)
        if (!is_past(match, order[i]))
            describe(match, order[i], &out->plot[out->plot_count++]);
}
