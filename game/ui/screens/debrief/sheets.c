#include "game/ui/screens/debrief/sheets.h"

#include <string.h>

#include "game/base/text.h"
#include "game/ui/screens/debrief/graph.h"

enum { CLOCK_COLUMNS = 6, SIDE_BY_SIDE = 120, LINE_SIZE = 400 };

static Moment score_moment(const ScoreLine *line)
{
    Moment moment = {.tick = line->tick,
                     .tone = line->points < 0                ? TONE_BAD
                             : line->points < line->possible ? TONE_WARNING
                                                             : TONE_PLAIN};
    if (line->possible > 0)
        text_format(moment.text, sizeof moment.text, "%3d/%-2d  %s", line->points, line->possible,
                    line->text);
    else
        text_format(moment.text, sizeof moment.text, "%6d  %s", line->points, line->text);
    return moment;
}

void sheets_start(Sheets *sheets, const Debrief *debrief)
{
    sheets->won = debrief->result == RESULT_WIN;
    sheets->counts[SHEET_TIMELINE] = debrief->moment_count;
    sheets->counts[SHEET_SCORE] = debrief->score_line_count;
    for (int i = 0; i < debrief->score_line_count; i++)
        sheets->lines[SHEET_SCORE][i].moment = score_moment(&debrief->score_lines[i]);
    for (int i = debrief->moment_count - 1; i >= 0; i--) {
        sheets->lines[SHEET_TIMELINE][i].moment = debrief->moments[i];
        /* It opens on the first roll that mattered, which is where there is most to learn. */
        if (debrief->moments[i].roll && debrief->moments[i].tone != TONE_PLAIN)
            sheets->lists[SHEET_TIMELINE].selected = i;
    }
}

static void drop_findings(Sheets *sheets)
{
    SheetLine *lines = sheets->lines[SHEET_TIMELINE];
    int kept = 0;
    for (int i = 0; i < sheets->counts[SHEET_TIMELINE]; i++)
        if (!lines[i].finding)
            lines[kept++] = lines[i];
    sheets->counts[SHEET_TIMELINE] = kept;
    sheets->lists[SHEET_TIMELINE] = (ListCursor){0};
    sheets->findings = 0;
}

void sheets_follow_review(Sheets *sheets, const Review *review, const Finding *worst)
{
    SheetLine *lines = sheets->lines[SHEET_TIMELINE];
    ListCursor *list = &sheets->lists[SHEET_TIMELINE];
    int *count = &sheets->counts[SHEET_TIMELINE];
    if (sheets->findings > 0 &&
        (!review || review != sheets->review || review->finding_count < sheets->findings))
        drop_findings(sheets);
    sheets->review = review;
    for (; review && sheets->findings < review->finding_count; sheets->findings++) {
        const Finding *finding = &review->findings[sheets->findings];
        int place = *count;
        while (place > 0 && lines[place - 1].moment.tick > finding->tick)
            place--;
        memmove(&lines[place + 1], &lines[place], (size_t)(*count - place) * sizeof *lines);
        lines[place] = (SheetLine){{finding->tick, .who = finding->who}, finding};
        list->selected += place <= list->selected && *count > 0;
        ++*count;
    }
    for (int i = 0; worst && !sheets->browsed && i < *count; i++)
        if (lines[i].finding == worst)
            list->selected = i;
}

bool sheets_are_being_read(const Sheets *sheets)
{
    return sheets->shown == SHEET_SCORE ||
           (sheets->browsed && sheets->lists[SHEET_TIMELINE].selected > 0);
}

SheetLine sheets_chosen(const Sheets *sheets)
{
    return sheets->lines[sheets->shown][sheets->lists[sheets->shown].selected];
}

bool sheets_press(Sheets *sheets, const Client *client, Press press)
{
    int before = sheets->lists[SHEET_TIMELINE].selected;
    bool chosen =
        list_press(&sheets->lists[sheets->shown], client, press, sheets->counts[sheets->shown]);
    sheets->browsed |= chosen || sheets->lists[SHEET_TIMELINE].selected != before;
    return chosen;
}

/* A stroke of luck begins with its event, which the line above may just have told. */
static void line_text(const SheetLine *lines, int index, char text[LINE_SIZE])
{
    const Finding *it = lines[index].finding;
    const char *above = index > 0 && !lines[index - 1].finding ? lines[index - 1].moment.text : "";
    size_t told = it && text_starts_with(it->text, above) ? strlen(above) : 0;
    if (!it)
        text_copy(text, LINE_SIZE, lines[index].moment.text);
    else if (it->kind == FINDING_LUCK)
        text_format(text, LINE_SIZE, "%s%s%s", FINDING_MARKS[it->kind], told > 0 ? "" : " ",
                    it->text + told);
    else
        text_format(text, LINE_SIZE, "%s %s: %s", FINDING_MARKS[it->kind], it->name, it->text);
}

static int line_rows(const SheetLine *lines, int index, Canvas area)
{
    char text[LINE_SIZE];
    line_text(lines, index, text);
    return max_int(1, wrapped_rows(text, area.width - 3 - CLOCK_COLUMNS));
}

/* Lines differ in height, so the top is found by counting back from the selected one. */
static void scroll_lines(ListCursor *list, const SheetLine *lines, Canvas area)
{
    int highest = list->selected, rows = line_rows(lines, highest, area);
    while (highest > 0 && (rows += line_rows(lines, highest - 1, area)) <= area.height)
        highest--;
    list->top = clamp_int(list->top, highest, list->selected);
}

static void draw_line(Canvas item, const SheetLine *lines, int index, bool chosen)
{
    const SheetLine *line = &lines[index];
    char clock[16], text[LINE_SIZE];
    text_clock(clock, sizeof clock, line->moment.tick);
    line_text(lines, index, text);
    canvas_text(item, 0, 0, line->moment.roll ? INK_BRIGHT : INK_DIM, clock);
    canvas_wrap(item, CLOCK_COLUMNS, 0,
                chosen          ? INK_BRIGHT
                : line->finding ? finding_ink(line->finding)
                                : tone_ink(line->moment.tone),
                text);
}

static void draw_sheet(Sheets *sheets, Sheet sheet, Canvas canvas)
{
    Canvas area = canvas_part(canvas, 0, 1, canvas.width, canvas.height - 1);
    ListCursor *list = &sheets->lists[sheet];
    const ListCursor *shown = sheet == sheets->shown ? list : &(ListCursor){.selected = NO_INDEX};
    const SheetLine *lines = sheets->lines[sheet];
    int count = sheets->counts[sheet], y = 0;
    heading_draw(canvas, 0,
                 sheet == SHEET_SCORE
                     ? (sheets->won ? "Score sheet" : "Score sheet, which counts only in a win")
                 : sheets->findings > 0
                     ? "Timeline, with the coach's ? mistake, ! good move and ~ luck"
                     : "Timeline");
    if (count == 0)
        return;
    scroll_lines(list, lines, area);
    int index = list->top;
    for (; index < count && y < area.height; index++) {
        int rows = line_rows(lines, index, area);
        draw_line(list_item(shown, area, index, y, rows), lines, index, index == shown->selected);
        y += rows;
    }
    scroll_marks_draw(area, list->top > 0, index < count || y > area.height);
    if (sheet != sheets->shown)
        canvas_hotspot(canvas, PRESS_TAB);
}

void sheets_draw(Sheets *sheets, Canvas area)
{
    int left = area.width * 3 / 5;
    if (area.width < SIDE_BY_SIDE) {
        draw_sheet(sheets, sheets->shown, area);
        return;
    }
    draw_sheet(sheets, SHEET_TIMELINE, canvas_part(area, 0, 0, left - 2, area.height));
    draw_sheet(sheets, SHEET_SCORE, canvas_part(area, left, 0, area.width - left, area.height));
}
