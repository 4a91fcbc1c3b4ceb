/* The training record: trends, mistakes by kind, the weakest skill, puzzles, drill times and bests.
 */
#include <string.h>

#include "game/base/text.h"
#include "game/match/training_trends.h"
#include "game/ui/screens/record_parts.h"
#include "game/ui/screens/screens.h"
#include "game/ui/stage.h"

enum { WIDEST = 120, TALL = 34, WIDEST_RUN = 3 };

typedef struct {
    TrainingRecord record;
    CatalogueEntry lesson; /* for the weakest skill; its id is empty if there is none */
    CatalogueEntry cure;   /* the same, for the commonest mistake */
    const TrainingBest *maps[MAX_BESTS]; /* one for each map, the latest played first */
    int map_count;
    ListCursor list;
} RecordPage;

/* A column for each of the latest missions, `canvas` high. */
static void draw_chart(Canvas canvas, const TrainingRecord *record, bool of_risk)
{
    int run_width = clamp_int(canvas.width / max_int(1, record->run_count), 1, WIDEST_RUN);
    int shown = min_int(record->run_count, canvas.width / run_width);
    for (int x = 0; x < shown * run_width; x++) {
        const TrainingRun *run = &record->runs[record->run_count - shown + x / run_width];
        int height = (of_risk ? risk_percent(run->risk_permille) : run->score) * canvas.height;
        Ink ink = of_risk                     ? risk_ink(run->risk_permille)
                  : run->result == RESULT_WIN ? INK_GOOD
                                              : INK_BAD;
        if (run_width > 1 && x % run_width == run_width - 1)
            continue;
        for (int row = 0; row == 0 || height > 0; row++, height -= 100)
            canvas_text(canvas, x, canvas.height - 1 - row, ink,
                        canvas_glyph(canvas, level_glyph(min_int(height, 100))));
    }
}

static int draw_trends(const TrainingRecord *record, Canvas body, int y)
{
    int rows = body.height >= TALL ? 8 : 5, half = body.width / 2;
    if (record->run_count == 0)
        return y;
    draw_chart(canvas_box(canvas_part(body, 0, y, half, rows), "Score, mission by mission"), record,
               false);
    draw_chart(canvas_box(canvas_part(body, half, y, body.width - half, rows), "Risk"), record,
               true);
    return y + rows;
}

static int draw_notes(const RecordPage *page, Canvas body, int y)
{
    const TrainingRecord *record = &page->record;
    Skill weakest = training_weakest_skill(record);
    int x = canvas_text(body, 1, y, INK_DIM, "Weakest skill  ");
    if (weakest == SKILL_COUNT) {
        canvas_text(body, x, y, INK_PLAIN, "none shows in your latest missions");
    } else {
        int end = canvas_text(body, x, y, INK_WARNING, SKILL_NAMES[weakest]);
        if (page->lesson.id[0])
            canvas_print(body, end, y, INK_PLAIN, ". Its lesson is %s.", page->lesson.name);
    }
    for (int i = 0; i < min_int(record->drill_count, body.height / 6); i++) {
        const DrillTime *drill = &record->drills[i];
        canvas_text(body, 1, ++y, INK_DIM, i == 0 ? "Drills" : "");
        canvas_print(body, x, y, INK_PLAIN, "%s: best %.1f s, latest %.1f s", drill->title,
                     ticks_to_seconds(drill->best), ticks_to_seconds(drill->latest));
    }
    return y + 1;
}

/* A mark for each of the latest missions, as high as he made that mistake often in it. */
static void draw_habit(Canvas row, const TrainingRecord *record, const HabitTrend *trend,
                       bool worst)
{
    enum { TITLE_COLUMNS = 27, COUNT_COLUMNS = 24, MOST_RUNS_SHOWN = 40 };
    int shown = min_int(record->run_count,
                        min_int(MOST_RUNS_SHOWN, row.width - TITLE_COLUMNS - COUNT_COLUMNS));
    canvas_text(row, 1, 0, worst ? INK_WARNING : INK_PLAIN, HABITS[trend->habit].title);
    canvas_print(row, TITLE_COLUMNS, 0, INK_PLAIN, "%6d %6d", trend->lately, trend->before);
    for (int i = 0; i < shown; i++) {
        int made =
            training_run_mistakes(&record->runs[record->run_count - shown + i], trend->habit);
        canvas_text(row, TITLE_COLUMNS + COUNT_COLUMNS - 7 + i, 0, made > 0 ? INK_WARNING : INK_DIM,
                    canvas_glyph(row, made > 0 ? level_glyph(min_int(100, 40 * made)) : GLYPH_DOT));
    }
}

static int draw_mistakes(const RecordPage *page, Canvas body, int y)
{
    const TrainingRecord *record = &page->record;
    HabitTrend trends[HABIT_COUNT];
    int weights[ROOM_KIND_COUNT];
    int count = min_int(training_trends(record, trends), body.height >= TALL ? 6 : 3);
    RoomKind room = training_room_weights(record, weights);
    if (count > 0) {
        canvas_text(body, 1, y, INK_TITLE, "Mistakes");
        canvas_print(body, 26, y++, INK_DIM, "last %d before    by mission, latest last",
                     RUNS_FOR_WEAKNESS);
    }
    for (int i = 0; i < count; i++)
        draw_habit(canvas_part(body, 0, y++, body.width, 1), record, &trends[i],
                   i == 0 && trends[i].lately > 0);
    if (record->puzzles_tried == 0 && room == ROOM_KIND_NONE)
        return y;
    int x = canvas_text(body, 1, y, INK_DIM, "Puzzles  ");
    x = canvas_print(body, x, y, INK_PLAIN, "rating %d, %d of %d solved",
                     training_puzzle_rating(record), record->puzzles_solved, record->puzzles_tried);
    if (room != ROOM_KIND_NONE)
        canvas_print(body, x, y, INK_PLAIN, "; more will have %s", ROOM_KIND_TITLES[room]);
    return y + 1;
}

static void draw_bests(RecordPage *page, Canvas area)
{
    canvas_text(area, 1, 0, INK_TITLE, "Best score, and least risk");
    bests_draw_titles(canvas_part(area, 2, 0, area.width - 3, 1));
    Canvas list = canvas_part(area, 0, 1, area.width, area.height - 1);
    int end = list_scroll(&page->list, page->map_count, list.height);
    for (int i = page->list.top; i < end; i++)
        bests_draw_row(list_item(&page->list, list, i, i - page->list.top, 1), &page->record,
                       page->maps[i]->map_id, page->maps[i]->map_name);
    scroll_marks_draw(list, page->list.top > 0, end < page->map_count);
    if (page->map_count == 0)
        canvas_text(list, 2, 0, INK_DIM, "Nothing yet. Finish a lesson or a mission.");
}

/* A map that was played from a file, or on another server, may not be. */
static bool is_at_hand(const RecordPage *page, const Client *client)
{
    const char *id = page->map_count > 0 ? page->maps[page->list.selected]->map_id : NULL;
    return id && (listed_map(client, id) || text_same_name(id, link_lobby(client->link)->map_id));
}

static KeyBar keys_of(const RecordPage *page, const Client *client)
{
    bool chooses = client_may(client, REQUEST_MAP);
    KeyBar bar = {0};
    key_bar_add(&bar, '1', chooses && page->lesson.id[0] ? "take that lesson" : NULL);
    key_bar_add(&bar, '2',
                chooses && page->cure.id[0] && strcmp(page->cure.id, page->lesson.id) != 0
                    ? "lesson for the worst mistake"
                    : NULL);
    key_bar_add(&bar, 'p', puzzles_are_offered(client) ? "puzzles" : NULL);
    key_bar_add(&bar, PRESS_ENTER, chooses && is_at_hand(page, client) ? "play" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    RecordPage *page = state;
    const TrainingRecord *record = &page->record;
    char totals[120];
    text_format(totals, sizeof totals, "%d played, %d won, %d arrested, %d rescued",
                record->missions, record->wins, record->arrests, record->rescued);
    KeyBar bar = keys_of(page, client);
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Training record", totals, &bar);
    body = canvas_centred(body, WIDEST, body.height);
    int gap = body.height >= TALL;
    int y = draw_notes(page, body, draw_trends(record, body, gap) + gap) + gap;
    y = draw_mistakes(page, body, y) + 1;
    draw_bests(page, canvas_part(body, 0, y, body.width, body.height - y));
}

static void press_key(void *state, Client *client, Press press)
{
    RecordPage *page = state;
    KeyBar bar = keys_of(page, client);
    uint32_t key = key_bar_match(&bar, press);
    if (key == PRESS_NONE) {
        list_press(&page->list, client, press, page->map_count);
        return;
    }
    if (key == PRESS_ESCAPE) {
        client_pop(client);
        return;
    }
    if (key == 'p') {
        menu_pop_chosen(client);
        puzzle_open_next(client);
        return;
    }
    menu_choose_map(client, key == '1'   ? page->lesson.id
                            : key == '2' ? page->cure.id
                                         : page->maps[page->list.selected]->map_id);
}

static const Screen RECORD_PAGE = {.draw = draw, .press = press_key, .pauses = true};

void record_open(Client *client)
{
    RecordPage *page = client_push(client, &RECORD_PAGE, sizeof *page);
    record_load_or_tell(client, &page->record);
    lesson_find(client->paths, training_weakest_skill(&page->record), &page->lesson);
    habit_lesson_find(client->paths, training_worst_habit(&page->record), &page->cure);
    for (int i = page->record.best_count - 1; i >= 0; i--) {
        const TrainingBest *best = &page->record.bests[i];
        int same = 0;
        while (same < page->map_count && !text_same_name(page->maps[same]->map_id, best->map_id))
            same++;
        if (same == page->map_count)
            page->maps[page->map_count++] = best;
    }
}
