#include "game/ui/screens/debrief/graph.h"

#include <math.h>

#include "game/base/text.h"
#include "game/ui/screens/record_parts.h"

enum { SCALE_COLUMNS = 6, FIGURE_COLUMNS = 25 };

Ink finding_ink(const Finding *finding)
{
    return finding->kind == FINDING_MISTAKE ? INK_BAD
           : finding->kind == FINDING_GOOD  ? INK_GOOD
                                            : INK_SPEECH;
}

static Ink chance_ink(double chance)
{
    return chance >= 0.75 ? INK_GOOD : chance >= 0.4 ? INK_WARNING : INK_BAD;
}

/* Where there are shades to be had, only its top is bright. */
static void fill_cell(Canvas plot, int x, int y, Ink ink)
{
    enum { STRENGTH = 30 };
    if (!look_is_painted(plot.look) || plot.look.ascii) {
        canvas_text(plot, x, y, ink, canvas_glyph(plot, level_glyph(100)));
        return;
    }
    for (int half = 0; half < 2; half++)
        canvas_blend(&plot, x, 2 * y + half, style_ink_colour(plot.look.palette, ink), STRENGTH);
}

/* A column as high as the share, with what is in doubt hatched. */
static void draw_column(Canvas plot, int x, Ink ink, double share, Interval spread)
{
    for (int row = 0; row < plot.height; row++) {
        int y = plot.height - 1 - row;
        double filled = share * plot.height - row;
        bool in_doubt = filled > 1 ? spread.low * plot.height - row < 0.75
                                   : spread.high * plot.height - row > 0.25;
        if (filled <= 1 && (filled > 0 || row == 0))
            canvas_text(plot, x, y, ink,
                        canvas_glyph(plot, level_glyph((int)lround(100 * filled))));
        else if (in_doubt)
            canvas_text(
                plot, x, y, ink,
                canvas_picture(plot, filled > 1 ? (Picture){"▒", "+"} : (Picture){"░", ":"}));
        else if (filled > 1)
            fill_cell(plot, x, y, ink);
    }
}

static void draw_axis(Canvas row, const Review *review, Ticks chosen)
{
    canvas_rule(row, 0, 0, row.width);
    for (int x = 0; x < row.width; x++) {
        const Finding *finding = review_finding_in_column(review, x, row.width);
        if (finding)
            canvas_text(row, x, 0, finding_ink(finding), FINDING_MARKS[finding->kind]);
    }
    canvas_shade(canvas_part(row, review_column(review, chosen, row.width), 0, 1, 1), PAPER_CURSOR);
}

static void draw_figures(Canvas side, const Chance *it)
{
    char clock[16];
    text_clock(clock, sizeof clock, it->tick);
    canvas_print(side, 0, 0, INK_DIM, "%s %s", it->runs > 0 ? "If bots play from" : "The end, at",
                 clock);
    int x = canvas_print(side, 0, 1, chance_ink(it->win), "win %.0f%%", 100 * it->win);
    int score_x = canvas_print(side, 0, 2, INK_PLAIN, "score %.0f", it->score);
    if (it->runs == 0)
        return;
    canvas_print(side, x, 1, INK_DIM, " (%.0f-%.0f)", 100 * it->win_spread.low,
                 100 * it->win_spread.high);
    canvas_print(side, score_x, 2, INK_DIM, " (%.0f-%.0f)", it->score_spread.low,
                 it->score_spread.high);
}

static void draw_progress(Canvas row, const Review *review)
{
    ReviewStage stage = review->stage;
    int mistakes = 0;
    for (int i = review->finding_count - 1; i >= 0; i--)
        mistakes += review->findings[i].kind == FINDING_MISTAKE;
    if (stage < REVIEW_DONE)
        canvas_print(row, 0, 0, INK_WARNING, "Coach: %s %d%%",
                     stage == REVIEW_JUDGING ? "judging" : "drawing", review->percent_done);
    else if (mistakes == 0)
        canvas_text(row, 0, 0, INK_PLAIN, "Coach: no mistake");
    else
        canvas_print(row, 0, 0, INK_PLAIN, "Coach: %d mistake%s", mistakes,
                     mistakes == 1 ? "" : "s");
}

void review_graph_draw(Canvas canvas, const Review *review, Ticks chosen)
{
    int count = review->chance_count, width = canvas.width - SCALE_COLUMNS - FIGURE_COLUMNS;
    int score_rows = (canvas.height - 1) / 3, win_rows = canvas.height - 1 - score_rows;
    Ticks drawn_to = count > 0 ? review->chances[count - 1].tick : -1;
    Canvas wins = canvas_part(canvas, SCALE_COLUMNS, 0, width, win_rows);
    Canvas scores = canvas_part(canvas, SCALE_COLUMNS, win_rows, width, score_rows);
    canvas_text(canvas, 0, 0, INK_DIM, "win");
    canvas_text(canvas, 0, win_rows, INK_DIM, "score");
    canvas_shade(wins, PAPER_PANEL);
    for (int x = 0; x < width && review_column_tick(review, x, width) <= drawn_to; x++) {
        Chance it = review_chance_at(review, review_column_tick(review, x, width));
        draw_column(wins, x, chance_ink(it.win), it.win, it.win_spread);
        draw_column(scores, x, INK_DIM, it.score / 100,
                    (Interval){it.score_spread.low / 100, it.score_spread.high / 100});
    }
    draw_axis(canvas_part(canvas, SCALE_COLUMNS, canvas.height - 1, width, 1), review, chosen);

    const Chance *latest = NULL;
    for (int i = 0; i < count && chosen <= drawn_to && review->chances[i].tick <= chosen; i++)
        latest = &review->chances[i];
    Canvas side = canvas_part(canvas, canvas.width - FIGURE_COLUMNS + 2, 0, FIGURE_COLUMNS - 2,
                              canvas.height);
    if (latest)
        draw_figures(side, latest);
    draw_progress(canvas_part(side, 0, side.height - 1, side.width, 1), review);
}
