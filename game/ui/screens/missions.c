/* Dispatch: the server's maps, each with the player's bests. */
#include "game/base/text.h"
#include "game/match/training_record_file.h"
#include "game/ui/screens/record_parts.h"
#include "game/ui/screens/screens.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, SUMMARY_ROWS = 3 };

typedef struct {
    TrainingRecord record;
    Shelf shelf;
    ListCursor lists[SHELF_COUNT];
    bool placed; /* the cursor, once the list has come */
} Dispatch;

static const char *const SHELF_TITLES[SHELF_COUNT] = {
    [SHELF_LESSONS] = "Lessons", [SHELF_MISSIONS] = "Missions", [SHELF_CUSTOM] = "Your maps"};

static int cards_on(const Client *client, Shelf shelf, const MapCard *out[MAX_LISTED_MAPS])
{
    const MapList *list = link_maps(client->link);
    int count = 0;
    for (int i = 0; i < list->count; i++)
        if (list->maps[i].shelf == shelf)
            out[count++] = &list->maps[i];
    return count;
}

static bool has_passed(const TrainingRecord *record, const char *map_id)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const TrainingBest *best = training_best(record, map_id, difficulty);
        if (best && best->passed)
            return true;
    }
    return false;
}

static void draw_tabs(const Dispatch *dispatch, const Client *client, Canvas row)
{
    const MapCard *cards[MAX_LISTED_MAPS];
    int x = 0;
    for (Shelf shelf = SHELF_LESSONS; shelf < SHELF_COUNT; shelf++) {
        int count = cards_on(client, shelf, cards), passed = 0, total = 0;
        char title[48];
        for (int i = 0; i < count; i++) {
            if (text_same_name(cards[i]->id, RANDOM_MAP_ID))
                continue;
            total++;
            passed += has_passed(&dispatch->record, cards[i]->id);
        }
        if (total > 0)
            text_format(title, sizeof title, "%s %d/%d", SHELF_TITLES[shelf], passed, total);
        else
            text_copy(title, sizeof title, SHELF_TITLES[shelf]);
        x = tab_draw(row, x, 0, title, shelf == dispatch->shelf,
                     PRESS_ITEM + MAX_LISTED_MAPS + shelf);
    }
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Dispatch *dispatch = state;
    const MapCard *cards[MAX_LISTED_MAPS];
    int count = cards_on(client, dispatch->shelf, cards);
    bool leads = client_may(client, REQUEST_MAP);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, leads && count > 0 ? "to its briefing" : NULL);
    key_bar_add(&bar, PRESS_TAB, "next shelf");
    key_bar_add(&bar, 'r', leads ? "random mission" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Dispatch",
                             leads ? "" : "The leader chooses the map.", &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
    draw_tabs(dispatch, client, canvas_part(body, 0, 1, body.width, 1));
    if (count == 0) {
        canvas_wrap(body, 2, 3, INK_DIM, "None yet. `breach new NAME` starts a map of your own.");
        return;
    }

    ListCursor *cursor = &dispatch->lists[dispatch->shelf];
    Canvas list =
        canvas_part(body, 0, 3, body.width, min_int(count, body.height - 3 - SUMMARY_ROWS));
    int end = list_scroll(cursor, count, list.height);
    bests_draw_titles(canvas_part(body, 2, 2, body.width - 3, 1));
    for (int i = cursor->top; i < end; i++) {
        Canvas row = list_item(cursor, list, i, i - cursor->top, 1);
        bests_draw_row(row, &dispatch->record, cards[i]->id, cards[i]->name);
    }
    scroll_marks_draw(list, cursor->top > 0, end < count);
    canvas_rule(body, 0, 3 + list.height, body.width);
    canvas_wrap(body, 2, 4 + list.height, INK_PLAIN, cards[cursor->selected]->summary);
}

static void choose(Client *client, const char *id)
{
    if (!client_may(client, REQUEST_MAP))
        return;
    link_ask_text(client->link, REQUEST_MAP, id);
    client_pop(client);
}

static void press_key(void *state, Client *client, Press press)
{
    Dispatch *dispatch = state;
    const MapCard *cards[MAX_LISTED_MAPS];
    ListCursor *cursor = &dispatch->lists[dispatch->shelf];
    int turn = press.code != PRESS_TAB ? press_columns(client, press) : press.shift ? -1 : 1;
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (press.code == 'r')
        choose(client, RANDOM_MAP_ID);
    else if (press.code >= PRESS_ITEM + MAX_LISTED_MAPS)
        dispatch->shelf = (Shelf)(press.code - PRESS_ITEM - MAX_LISTED_MAPS);
    else if (turn != 0)
        dispatch->shelf = (Shelf)(SHELF_LESSONS + ring_step((int)dispatch->shelf - SHELF_LESSONS,
                                                            turn, SHELF_COUNT - SHELF_LESSONS));
    else if (list_press(cursor, client, press, cards_on(client, dispatch->shelf, cards)))
        choose(client, cards[cursor->selected]->id);
}

/* On the map in hand, else on the first that has not been passed. */
static void update(void *state, Client *client, unsigned changed)
{
    (void)changed;
    Dispatch *dispatch = state;
    bool on_this_map = false;
    for (Shelf shelf = SHELF_COUNT - 1; shelf >= SHELF_LESSONS && !dispatch->placed; shelf--) {
        const MapCard *cards[MAX_LISTED_MAPS];
        for (int i = cards_on(client, shelf, cards) - 1; i >= 0 && !on_this_map; i--) {
            on_this_map = text_same_name(cards[i]->id, link_lobby(client->link)->map_id);
            if (!on_this_map && has_passed(&dispatch->record, cards[i]->id))
                continue;
            dispatch->shelf = shelf;
            dispatch->lists[shelf].selected = i;
        }
    }
    dispatch->placed = link_maps(client->link)->count > 0;
}

static const Screen DISPATCH = {.draw = draw, .press = press_key, .update = update, .pauses = true};

void missions_open(Client *client)
{
    Dispatch *dispatch = client_push(client, &DISPATCH, sizeof *dispatch);
    dispatch->shelf = SHELF_MISSIONS;
    record_load_or_tell(client, &dispatch->record);
    update(dispatch, client, 0);
}

const char *first_map(const Paths *paths, char id[MAP_ID_SIZE])
{
    Catalogue catalogue = {0};
    id[0] = '\0';
    if (!training_exists(paths->user_data))
        catalogue_scan(&catalogue, paths, NULL);
    for (int i = 0; i < catalogue.count && !id[0]; i++)
        if (catalogue.entries[i].shelf == SHELF_LESSONS)
            text_copy(id, MAP_ID_SIZE, catalogue.entries[i].id);
    catalogue_free(&catalogue);
    return id[0] ? id : NULL;
}
