/* Speech, shown for a moment beside whoever is seen to say it. The log has all of it. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/map/layers.h"

enum { BUBBLE_TICKS = SECONDS(2.5), MOST_COLUMNS = 34 };

static bool is_live(const Bubble *bubble, Ticks now)
{
    return bubble->who != NOBODY && now >= bubble->began && now - bubble->began < BUBBLE_TICKS;
}

bool map_has_bubbles(const MapView *map, Ticks now)
{
    bool any = false;
    for (int i = 0; i < MAX_BUBBLES; i++)
        any |= is_live(&map->bubbles[i], now);
    return any;
}

/* His new words take the place of his last, or else of the oldest. */
void map_add_bubble(MapView *map, const Notice *notice, Ticks now)
{
    const char *words = strstr(notice->text, ": \"");
    if (notice->tone != TONE_SPEECH || notice->who == NOBODY || !words ||
        notice->kind == EVENT_OVERHEARD || notice->kind == EVENT_MARKSMAN ||
        notice->kind == EVENT_TALKED)
        return;
    Bubble *slot = map->bubbles;
    for (Bubble *it = slot; it < map->bubbles + MAX_BUBBLES && slot->who != notice->who; it++)
        if (it->who == notice->who || it->who == NOBODY ||
            (slot->who != NOBODY && it->began < slot->began))
            slot = it;
    *slot = (Bubble){.who = notice->who,
                     .began = now,
                     .by_radio = notice->kind != EVENT_SAID && notice->kind != EVENT_SHOUT &&
                                 notice->kind != EVENT_CALLED_OUT};
    text_copy(slot->text, sizeof slot->text, words + strlen(": "));
}

static bool covers(Canvas box, Canvas cells)
{
    return cells.width > 0 && cells.top == box.top && cells.left + cells.width > box.left &&
           cells.left < box.left + box.width;
}

bool map_is_free_for_words(const MapView *map, const MapScene *scene, Canvas box)
{
    const View *view = scene->view;
    for (int x = 0; x < box.width; x++) {
        const Cell *cell = canvas_cell(&box, x, 0);
        Point at = map_view_tile_at(map, box.left + x, box.top);
        if (!cell || cell->paper == PAPER_SPEECH || terrain_has(map->terrain, at, IS_DOOR))
            return false;
    }
    for (int i = 0; view && i < view->person_count; i++)
        if (covers(box, map_view_tile(map, scene_place(scene, &view->people[i]))))
            return false;
    for (int i = 0; view && i < view->thing_count; i++)
        if (covers(box, map_view_tile(map, view->things[i].at)))
            return false;
    return true;
}

static void draw_bubble(const MapView *map, const MapScene *scene, const Bubble *bubble)
{
    Canvas speaker = map_view_tile(map, scene_place(scene, view_person(scene->view, bubble->who)));
    int width = min_int(text_columns(bubble->text), MOST_COLUMNS) + 2;
    int x = speaker.left - map->canvas.left + 1, y = speaker.top - map->canvas.top;
    int near = 1 + (map->zoom > UNZOOMED + 1);
    const int rows[] = {y - near, y + near, y - near - 1, y + near + 1};
    const int lefts[] = {x - width / 2, x - 2, x + 2 - width};
    for (int i = 0; canvas_cell(&speaker, 0, 0) && i < COUNT_OF(rows) * COUNT_OF(lefts); i++) {
        int left = clamp_int(lefts[i % COUNT_OF(lefts)], 0, map->canvas.width - width);
        Canvas box = canvas_part(map->canvas, left, rows[i / COUNT_OF(lefts)], width, 1);
        if (map_is_free_for_words(map, scene, box)) {
            canvas_fill(box, PAPER_SPEECH);
            canvas_text_fit(box, 1, 0, width - 2, bubble->by_radio ? INK_SPEECH : INK_BRIGHT,
                            bubble->text);
            return;
        }
    }
}

/* Unzoomed there is room only for the latest words, and none for the team's own. A throw needs all
 * its floor. */
void map_draw_bubbles(const MapView *map, const MapScene *scene)
{
    const Bubble *latest = NULL;
    for (const Bubble *it = map->bubbles; it < map->bubbles + MAX_BUBBLES && !scene->throw; it++) {
        const ViewPerson *person =
            is_live(it, scene->now) ? view_person(scene->view, it->who) : NULL;
        if (!person || !person->in_sight)
            continue;
        if (map_is_zoomed(map))
            draw_bubble(map, scene, it);
        else if (person->role != ROLE_OFFICER && (!latest || it->began > latest->began))
            latest = it;
    }
    if (latest)
        draw_bubble(map, scene, latest);
}
