#include "game/ui/inspector.h"

#include "game/base/text.h"

enum { TITLE_WIDTH = 15, BAR_WIDTH = 8, HEAD_ROWS = 2, LEAST_ACTION_ROWS = 6, PAGE_ROWS = 8 };

static void draw_action(Canvas row, const InspectedAction *action, int best_milli)
{
    bool open = !action->closed_gate[0];
    if (action->chosen) {
        canvas_shade(row, PAPER_SELECTED);
        canvas_text(row, 0, 0, INK_BRIGHT, canvas_glyph(row, GLYPH_POINTER));
    }
    int name_width = row.width * 4 / 9;
    canvas_text_fit(row, 1, 0, name_width,
                    action->chosen ? INK_BRIGHT
                    : open         ? INK_PLAIN
                                   : INK_DIM,
                    action->name);
    int x = name_width + 2;
    if (!open) {
        canvas_text_fit(row, canvas_text(row, x, 0, INK_DIM, canvas_glyph(row, GLYPH_FAILED)) + 1,
                        0, row.width - x - 2, INK_DIM, action->closed_gate);
    } else if (action->held_off) {
        canvas_text(row, x, 0, INK_DIM, "held off");
    } else {
        x = canvas_bar(row, x, 0, BAR_WIDTH, action->chosen ? INK_GOOD : INK_TITLE,
                       action->score_milli, best_milli);
        canvas_print(row, x + 1, 0, INK_PLAIN, "%.2f", action->score_milli / 1000.0);
    }
}

/* The chosen one first, then the open ones by score. The closed ones follow from the end of his
 * list, since those that his own archetype adds stand there and a small panel cuts the rest off. */
static bool goes_above(const InspectedAction *a, const InspectedAction *b)
{
    bool a_open = !a->closed_gate[0], b_open = !b->closed_gate[0];
    if (a->chosen != b->chosen)
        return a->chosen;
    if (a_open != b_open)
        return a_open;
    if (!a_open)
        return a > b;
    return a->score_milli != b->score_milli ? a->score_milli > b->score_milli : a < b;
}

static int draw_actions(Canvas canvas, const Inspection *mind)
{
    int best_milli = 1, count = mind->action_count;
    int shown = count > canvas.height ? canvas.height - 1 : count;
    for (int i = 0; i < count; i++)
        best_milli = max_int(best_milli, mind->actions[i].score_milli);
    for (int i = 0; i < count; i++) {
        int place = 0;
        for (int j = 0; j < count; j++)
            place += goes_above(&mind->actions[j], &mind->actions[i]);
        if (place < shown)
            draw_action(canvas_part(canvas, 0, place, canvas.width, 1), &mind->actions[i],
                        best_milli);
    }
    if (shown < count)
        canvas_print(canvas, 1, shown, INK_DIM, "and %d more: PgDn", count - shown);
    return min_int(count, canvas.height);
}

static int draw_lines(Canvas canvas, int y, const InspectedLine *lines, int count, Ink ink)
{
    if (count > 0)
        canvas_rule(canvas, 0, y++, canvas.width);
    for (int i = 0; i < count; i++)
        y += canvas_wrap(canvas, 0, y, ink, lines[i].text);
    return y;
}

static int draw_account(Canvas canvas, int y, const Inspection *mind)
{
    y = draw_lines(canvas, y, mind->rolls, mind->roll_count, INK_WARNING);
    y = draw_lines(canvas, y, mind->plot, mind->plot_count, INK_SPEECH);
    return draw_lines(canvas, y, mind->beliefs, mind->belief_count, INK_PLAIN);
}

static void draw_body(Canvas body, const Inspection *mind, int *scroll)
{
    int account_rows = draw_account((Canvas){.width = body.width}, 0, mind);
    *scroll = clamp_int(*scroll, 0, max_int(0, mind->action_count + account_rows - body.height));
    int room =
        *scroll > 0 ? mind->action_count : max_int(LEAST_ACTION_ROWS, body.height - account_rows);
    int rows = draw_actions(canvas_part(body, 0, -*scroll, body.width, room), mind);
    draw_account(body, rows - *scroll, mind);
}

void inspector_draw(Canvas canvas, const Inspection *inspection, Ticks now, int *scroll)
{
    canvas_side_panel(canvas);
    canvas = canvas_part(canvas, 2, 0, canvas.width - 2, canvas.height);
    if (!inspection || inspection->who == NOBODY) {
        int rows = canvas_wrap(canvas, 0, 0, INK_DIM,
                               "No mind to show. Choose someone whom the computer runs.");
        if (inspection)
            draw_account(canvas, rows, inspection);
        return;
    }
    int x = canvas_text_fit(canvas, 0, 0, TITLE_WIDTH, INK_TITLE, inspection->title);
    canvas_text(canvas, x + 1, 0, INK_DIM, inspection->archetype);
    if (inspection->committed_until > now && inspection->committed_until != NEVER)
        canvas_print(canvas, 0, 1, INK_PLAIN, "committed for %.1f s",
                     ticks_to_seconds(inspection->committed_until - now));
    else
        canvas_text(canvas, 0, 1, INK_DIM, "free to choose");
    draw_body(canvas_part(canvas, 0, HEAD_ROWS, canvas.width, canvas.height - HEAD_ROWS),
              inspection, scroll);
    if (*scroll > 0)
        canvas_text_right(canvas, canvas.width - 1, 1, INK_DIM, "PgUp");
}

bool inspector_press(Press press, int *scroll)
{
    int rows = press.code == PRESS_PAGE_DOWN    ? PAGE_ROWS
               : press.code == PRESS_PAGE_UP    ? -PAGE_ROWS
               : press.code == PRESS_WHEEL_DOWN ? 1
               : press.code == PRESS_WHEEL_UP   ? -1
                                                : 0;
    *scroll += rows;
    return rows != 0;
}
