#include "game/ui/screens/debrief/figures.h"

#include "game/base/text.h"
#include "game/ui/screens/widgets.h"

enum { CARD_ROWS = LARGE_ROWS + 2, NUMBER_COLUMNS = 10 };

bool debrief_is_a_pass(const Debrief *debrief)
{
    return score_passes(debrief->result, debrief->score, debrief->pass_mark);
}

static const struct {
    const char *words;
    Ink ink;
} RESULTS[RESULT_COUNT] = {
    [RESULT_NONE] = {"UNFINISHED", INK_DIM},
    [RESULT_WIN] = {"MISSION COMPLETE", INK_GOOD},
    [RESULT_LOSS] = {"MISSION FAILED", INK_BAD},
    [RESULT_TIMEOUT] = {"OUT OF TIME", INK_BAD},
    [RESULT_PLAN_ENDED] = {"THE PLAN ENDED", INK_BRIGHT},
};

/* Returns the part beside the number. */
static Canvas draw_gauge(Canvas card, const char *title, Ink ink, int percent)
{
    Canvas inside = canvas_box(card, title);
    large_number_draw(inside, 0, 0, ink, percent);
    Canvas beside =
        canvas_part(inside, NUMBER_COLUMNS, 0, inside.width - NUMBER_COLUMNS, LARGE_ROWS);
    canvas_bar(beside, 0, 0, beside.width, ink, percent, 100);
    return beside;
}

static void draw_score(Canvas card, const Debrief *debrief, bool new_best)
{
    char title[32];
    bool passed = debrief_is_a_pass(debrief);
    Ink ink = passed ? INK_GOOD : debrief->score > 0 ? INK_WARNING : INK_BAD;
    text_format(title, sizeof title, "Score %d", debrief->score);
    Canvas beside = draw_gauge(card, title, ink, debrief->score);
    canvas_print(beside, 0, 1, INK_DIM, "pass mark %d", debrief->pass_mark);
    canvas_print(beside, 0, 2, ink, "%s %s",
                 canvas_glyph(beside, new_best ? GLYPH_STAR
                                      : passed ? GLYPH_DONE
                                               : GLYPH_FAILED),
                 new_best ? "your best"
                 : passed ? "passed"
                          : "not passed");
}

static void draw_risk(Canvas card, const Debrief *debrief)
{
    char title[32];
    int percent = risk_percent(debrief->risk_permille);
    text_format(title, sizeof title, "Risk %d%%", percent);
    Canvas beside = draw_gauge(card, title, risk_ink(debrief->risk_permille), percent);
    canvas_text(beside, 0, 1, INK_DIM, "to hostages");
    canvas_print(beside, 0, 2, INK_PLAIN, "%d roll%s made", debrief->rolls,
                 debrief->rolls == 1 ? "" : "s");
    if (debrief->object_risk_permille > 0)
        canvas_print(card, 2, card.height - 1, risk_ink(debrief->object_risk_permille),
                     " bombs, evidence %d%% ", risk_percent(debrief->object_risk_permille));
}

static void draw_times(Canvas card, const Debrief *debrief)
{
    char clock[16], text[32];
    text_clock(clock, sizeof clock, debrief->time);
    text_format(text, sizeof text, "Time %s", clock);
    Canvas inside = canvas_box(card, text);

    canvas_print(inside, 0, 0, INK_PLAIN, "%d arrested, %d rescued", debrief->arrests,
                 debrief->rescued);
    int y = 1;
    if (debrief->par > 0) {
        bool beaten = debrief->result == RESULT_WIN && debrief->time <= debrief->par;
        text_clock(clock, sizeof clock, debrief->par);
        text_append(clock, sizeof clock, beaten ? ", beaten" : "");
        canvas_text(inside, 0, y, INK_DIM, "par");
        canvas_text_right(inside, inside.width, y++, beaten ? INK_GOOD : INK_PLAIN, clock);
    }
    Ticks control = debrief->flash_to_control;
    if (control > 0) {
        text_format(text, sizeof text, "%.1f s", ticks_to_seconds(control));
        canvas_text(inside, 0, y, INK_DIM, "flash to control");
        canvas_text_right(inside, inside.width, y, control == NEVER ? INK_BAD : INK_PLAIN,
                          control == NEVER ? "never" : text);
    }
}

int debrief_result_draw(Canvas row, int x, const Debrief *debrief)
{
    return canvas_text(row, x, 0, RESULTS[debrief->result].ink, RESULTS[debrief->result].words);
}

static void draw_sides_score(Canvas card, const char *side, Ink ink, int score)
{
    char title[32];
    text_format(title, sizeof title, "%s %d", side, score);
    draw_gauge(card, title, ink, score);
}

/* Returns the x after it. */
static int draw_readers_result(Canvas row, int x, const Debrief *debrief, DebriefReader reader)
{
    if (!reader.of_crew)
        return debrief_result_draw(row, x, debrief);
    return reader.crew_won ? canvas_text(row, x, 0, INK_GOOD, "THE CREW WON")
                           : canvas_text(row, x, 0, INK_BAD, "THE CREW LOST");
}

int debrief_figures_draw_folded(Canvas canvas, const Debrief *debrief, DebriefReader reader)
{
    char clock[16];
    text_clock(clock, sizeof clock, debrief->time);
    int x = draw_readers_result(canvas, 1, debrief, reader) + 2;
    if (reader.of_crew)
        canvas_print(canvas, x, 0, INK_PLAIN, "Your crew %d, the police %d, time %s",
                     debrief->crew_score, debrief->score, clock);
    else
        canvas_print(canvas, x, 0, INK_PLAIN, "Score %d, risk %d%%, time %s", debrief->score,
                     risk_percent(debrief->risk_permille), clock);
    return 1;
}

int debrief_figures_draw(Canvas canvas, const Debrief *debrief, DebriefReader reader)
{
    Canvas text = canvas_part(canvas, 1, 0, canvas.width - 2, canvas.height);
    Ink crews_ink = reader.crew_won ? INK_GOOD : INK_BAD;
    int x = draw_readers_result(text, 0, debrief, reader);
    bool beaten = reader.of_crew && debrief->result == RESULT_WIN;
    int y = max_int(1, canvas_wrap(text, x + 2, 0, INK_PLAIN,
                                   beaten ? "The police met their objectives." : debrief->reason));

    int width = (canvas.width - 2) / 3;
    Canvas first = canvas_part(canvas, 0, y, width, CARD_ROWS),
           second = canvas_part(canvas, width, y, width, CARD_ROWS);
    if (reader.of_crew) {
        draw_sides_score(first, "Your crew", crews_ink, debrief->crew_score);
        draw_sides_score(second, "The police", INK_DIM, debrief->score);
    } else {
        draw_score(first, debrief, reader.new_best);
        draw_risk(second, debrief);
    }
    draw_times(canvas_part(canvas, 2 * width, y, canvas.width - 2 * width, CARD_ROWS), debrief);
    y += CARD_ROWS;
    return y + canvas_wrap(text, 0, y, INK_BRIGHT,
                           reader.of_crew ? debrief->crew_reason : debrief->verdict);
}
