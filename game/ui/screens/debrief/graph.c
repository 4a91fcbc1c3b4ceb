#include "game/ui/screens/debrief/graph.h"

#include <math.h>

#include "game/base/text.h"

/* A Braille pattern has two dots across and four down. */
enum { BRAILLE = 0x2800, DOTS_ACROSS = 2, DOTS_DOWN = 4, MOST_ROWS = 8 };
enum { SCALE_COLUMNS = 5, FIGURE_COLUMNS = 21 };

/* One column of cells. */
typedef struct {
    unsigned win[MOST_ROWS], score[MOST_ROWS]; /* dots */
    int low_row, high_row;
    double chance;
} Slice;

Ink finding_ink(const Finding *finding)
{
    return finding->kind == FINDING_MISTAKE ? INK_BAD
           : finding->kind == FINDING_GOOD  ? INK_GOOD
                                            : INK_SPEECH;
}

/* From the top. */
static int dot_row(double share, int rows)
{
    return (int)lround((1 - share) * (rows * DOTS_DOWN - 1));
}

static void join(unsigned cells[MOST_ROWS], int across, int from, int to)
{
    static const unsigned BITS[DOTS_ACROSS][DOTS_DOWN] = {{0x01, 0x02, 0x04, 0x40},
                                                          {0x08, 0x10, 0x20, 0x80}};
    for (int y = min_int(from + (to > from), to); y <= max_int(from - (to < from), to); y++)
        cells[y / DOTS_DOWN] |= BITS[across][y % DOTS_DOWN];
}

static Slice slice_at(const Review *review, Canvas plot, int x)
{
    Slice slice = {.chance = 0};
    for (int across = 0; across < DOTS_ACROSS; across++) {
        int dot = x * DOTS_ACROSS + across, dots = plot.width * DOTS_ACROSS;
        Chance before =
            review_chance_at(review, review_column_tick(review, max_int(0, dot - 1), dots));
        Chance now = review_chance_at(review, review_column_tick(review, dot, dots));
        join(slice.win, across, dot_row(before.win, plot.height), dot_row(now.win, plot.height));
        if (across == 0)
            join(slice.score, across, dot_row(now.score / 100, plot.height),
                 dot_row(now.score / 100, plot.height));
        slice.high_row = dot_row(now.win_spread.high, plot.height) / DOTS_DOWN;
        slice.low_row = dot_row(now.win_spread.low, plot.height) / DOTS_DOWN;
        slice.chance = now.win;
    }
    return slice;
}

static Ink chance_ink(double chance)
{
    return chance >= 0.75 ? INK_GOOD : chance >= 0.4 ? INK_WARNING : INK_BAD;
}

static void draw_slice(Canvas plot, int x, const Slice *slice)
{
    canvas_shade(canvas_part(plot, x, slice->high_row, 1, slice->low_row - slice->high_row + 1),
                 PAPER_PANEL);
    for (int y = 0; y < plot.height; y++) {
        char dots[UTF8_MAX_BYTES + 1] = "";
        bool wins = slice->win[y] != 0;
        codepoint_to_utf8(BRAILLE | slice->win[y] | slice->score[y], dots);
        if (wins || slice->score[y] != 0)
            canvas_text(plot, x, y, wins ? chance_ink(slice->chance) : INK_DIM,
                        canvas_picture(plot, (Picture){dots, wins ? "#" : "."}));
        else if (y >= slice->high_row && y <= slice->low_row && plot.look.depth < DEPTH_256)
            canvas_text(plot, x, y, INK_DIM, ":");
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

static void draw_figures(Canvas side, const Review *review, Ticks chosen, bool known)
{
    char clock[16];
    text_clock(clock, sizeof clock, chosen);
    canvas_print(side, 0, 0, INK_DIM, "Bots, from %s", clock);
    if (known) {
        Chance it = review_chance_at(review, chosen);
        int x = canvas_print(side, 0, 1, chance_ink(it.win), "win %.0f%%", 100 * it.win);
        canvas_print(side, x, 1, INK_DIM, " (%.0f-%.0f)", 100 * it.win_spread.low,
                     100 * it.win_spread.high);
        x = canvas_print(side, 0, 2, INK_PLAIN, "score %.0f", it.score);
        canvas_print(side, x, 2, INK_DIM, " (%.0f-%.0f)", it.score_spread.low,
                     it.score_spread.high);
    }
    ReviewStage stage = review->stage;
    int mistakes = 0;
    for (int i = review->finding_count - 1; i >= 0; i--)
        mistakes += review->findings[i].kind == FINDING_MISTAKE;
    if (stage < REVIEW_DONE)
        canvas_print(side, 0, side.height - 1, INK_WARNING, "Coach: %s %d%%",
                     stage == REVIEW_JUDGING ? "judging" : "drawing", review->percent_done);
    else if (mistakes == 0)
        canvas_text(side, 0, side.height - 1, INK_PLAIN, "Coach: no mistake");
    else
        canvas_print(side, 0, side.height - 1, INK_PLAIN, "Coach: %d mistake%s", mistakes,
                     mistakes == 1 ? "" : "s");
}

void review_graph_draw(Canvas canvas, const Review *review, Ticks chosen)
{
    int count = review->chance_count, rows = min_int(canvas.height - 1, MOST_ROWS);
    Ticks drawn_to = count > 0 ? review->chances[count - 1].tick : -1;
    Canvas plot =
        canvas_part(canvas, SCALE_COLUMNS, 0, canvas.width - SCALE_COLUMNS - FIGURE_COLUMNS, rows);
    canvas_text_right(canvas, SCALE_COLUMNS - 1, 0, INK_DIM, "100");
    canvas_text_right(canvas, SCALE_COLUMNS - 1, rows / 2, INK_DIM, "win");
    canvas_text_right(canvas, SCALE_COLUMNS - 1, rows - 1, INK_DIM, "0");
    for (int x = 0; x < plot.width && review_column_tick(review, x, plot.width) <= drawn_to; x++) {
        Slice slice = slice_at(review, plot, x);
        draw_slice(plot, x, &slice);
    }
    draw_axis(canvas_part(canvas, SCALE_COLUMNS, rows, plot.width, 1), review, chosen);
    draw_figures(
        canvas_part(canvas, canvas.width - FIGURE_COLUMNS + 2, 0, FIGURE_COLUMNS - 2, rows + 1),
        review, chosen, chosen <= drawn_to);
}
