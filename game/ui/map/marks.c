/* What stands on one tile of the map, or names it: labels, orders, things, people, and an author's
 * aids. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/map/layers.h"
#include "game/ui/squad_status.h"
#include "game/ui/stuns.h"

typedef struct {
    Picture picture;
    Ink ink;
} MarkLook;

/* clang-format off */
static const MarkLook THING_LOOKS[THING_KIND_COUNT] = {
    [THING_GRENADE]  = {{"● ", "o "}, INK_FIRE},
    [THING_CHARGE]   = {{"◘◘", "[]"}, INK_FIRE},
    [THING_WEAPON]   = {{"¬ ", ") "}, INK_ITEM},
    [THING_TRAP]     = {{"!!", "!!"}, INK_BAD},
    [THING_SOUND]    = {{"? ", "? "}, INK_WARNING},
    [THING_PING]     = {{"◆◆", "><"}, INK_TITLE},
    [THING_TARGET]   = {{"◎ ", "O "}, INK_SUSPECT},
};

static const MarkLook OBJECT_LOOKS[OBJECT_KIND_COUNT] = {
    [OBJECT_BOMB]     = {{"B!", "B!"}, INK_BAD},
    [OBJECT_EVIDENCE] = {{"$ ", "$ "}, INK_ITEM},
    [OBJECT_ALARM]    = {{"A!", "A!"}, INK_ITEM},
};
/* clang-format on */

/* Floor in view, with nothing on it. */
static bool can_bear_label(const MapView *map, const MapScene *scene, Point at)
{
    Canvas cells = map_view_tile(map, at);
    const Cell *cell = canvas_cell(&cells, 0, 0);
    return cell && terrain_tile(map->terrain, at) == TILE_FLOOR && cell->ink != INK_LABEL &&
           cell->ink != INK_FIXTURE && !scene_person_at(scene, at) &&
           !scene_thing_at(scene, THING_SOUND, at) && !scene_fixture_at(scene, at) &&
           !order_at(scene, at);
}

/* The x of the first tile of a place for it on that row, as near to the middle as may be; or 0. */
static int place_label(const MapView *map, const MapScene *scene, Point middle, const char *text)
{
    int tiles = (text_columns(text) + 1) / TILE_COLUMNS;
    Point first = middle, last = middle;
    if (!can_bear_label(map, scene, middle))
        return 0;
    while (middle.x - first.x < tiles && can_bear_label(map, scene, point_step(first, DIR_WEST)))
        first.x--;
    while (last.x - middle.x < tiles && can_bear_label(map, scene, point_step(last, DIR_EAST)))
        last.x++;
    return last.x - first.x + 1 < tiles
               ? 0
               : clamp_int(middle.x - tiles / 2, first.x, last.x - tiles + 1);
}

static void write_label(const MapView *map, Point at, Ink ink, const char *text)
{
    canvas_text(map->canvas, (at.x - map->corner.x) * TILE_COLUMNS, at.y - map->corner.y, ink,
                text);
}

/* On one row if it fits, else on two, else not at all. */
static void draw_label(const MapView *map, const MapScene *scene, Point at, Ink ink,
                       const char *title)
{
    static const int ROWS[] = {0, -1, 1};
    char head[TITLE_SIZE];
    const char *space = strrchr(title, ' ');
    text_copy_bytes(head, sizeof head, title, space ? (size_t)(space - title) : 0);
    for (int i = 0; i < COUNT_OF(ROWS) * (space ? 2 : 1); i++) {
        bool split = i >= COUNT_OF(ROWS);
        Point upper = {at.x, at.y + ROWS[i % COUNT_OF(ROWS)]}, lower = {upper.x, upper.y + 1};
        upper.x = place_label(map, scene, upper, split ? head : title);
        lower.x = split ? place_label(map, scene, lower, space + 1) : upper.x;
        if (upper.x == 0 || lower.x == 0)
            continue;
        write_label(map, upper, ink, split ? head : title);
        write_label(map, lower, ink, split ? space + 1 : "");
        return;
    }
}

/* There, a letter of its name could be taken for a suspect. */
static bool holds_a_suspect(const MapScene *scene, int room)
{
    for (int i = 0; scene->view && i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (person_is_danger(person) && blueprint_room(scene->blueprint, person->at) == room)
            return true;
    }
    return false;
}

/* One of several alike names them all. */
static bool needs_label(const Blueprint *blueprint, int index)
{
    const FixtureCard *fixture = &blueprint->fixtures[index];
    return fixture->kind != FIXTURE_NOTE &&
           (index == 0 || strcmp(fixture[-1].title, fixture->title) != 0);
}

int map_draw_fixture(Canvas canvas, int x, int y, FixtureKind kind)
{
    static const MarkLook NOTE = {{"◇ ", "()"}, INK_ITEM}, USEFUL = {{"▣ ", "[]"}, INK_KEY};
    const MarkLook *look = kind == FIXTURE_NOTE ? &NOTE : &USEFUL;
    return canvas_text(canvas, x, y, look->ink, canvas_picture(canvas, look->picture));
}

void map_draw_labels(const MapView *map, const MapScene *scene)
{
    const Blueprint *blueprint = scene->blueprint;
    for (int i = 0; i < blueprint->fixture_count; i++) {
        const FixtureCard *fixture = &blueprint->fixtures[i];
        map_draw_fixture(map_view_tile(map, fixture->at), 0, 0, fixture->kind);
        if (needs_label(blueprint, i))
            draw_label(map, scene, fixture->at, INK_FIXTURE, fixture->title);
    }
    for (int i = 0; i < blueprint->room_count; i++)
        if (!holds_a_suspect(scene, i))
            draw_label(map, scene, blueprint->rooms[i].at, INK_LABEL, blueprint->rooms[i].title);
    for (int i = 0; (scene->shown & SHOW_ENTRANCES) && i < blueprint->entrance_count; i++)
        canvas_print(map_view_tile(map, blueprint->entrances[i].at), 0, 0, INK_YOU,
                     i < 9 ? "@%d" : "%d", i + 1);
}

void map_draw_trail(const MapView *map, const Trail *trail)
{
    static const MarkLook WALKED = {{"• ", "o "}, INK_KEY}, BEYOND = {{"◦ ", "- "}, INK_KEY};
    for (int i = 0; i < trail->count; i++) {
        const MarkLook *look = i < trail->walked ? &WALKED : &BEYOND;
        Canvas cells = map_view_tile(map, trail->tiles[i]);
        if (terrain_tile(map->terrain, trail->tiles[i]) == TILE_FLOOR)
            canvas_text(cells, 0, 0, look->ink, canvas_picture(cells, look->picture));
    }
}

void map_draw_ties(const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->tie_count; i++) {
        const ViewTie *tie = &scene->view->ties[i];
        bool patrol = tie->kind == TIE_PATROL;
        if (!(scene->shown & (patrol ? SHOW_PATROLS : SHOW_LINKS)))
            continue;
        for (int step = 1; step <= distance_steps(tie->from, tie->to); step++) {
            Canvas cells = map_view_tile(map, line_point(tie->from, tie->to, step));
            canvas_text(cells, 1, 0, patrol ? INK_TITLE : INK_BAD,
                        patrol ? canvas_glyph(cells, GLYPH_ARROW + dir_toward(tie->from, tie->to))
                               : canvas_glyph(cells, GLYPH_BULLET));
        }
    }
}

/* Red and blue at one place on the same turn are everyone. */
static Team team_marked(const View *view, const TeamOrder *order)
{
    for (const TeamOrder *it = view->orders; it < view->orders + view->order_count; it++)
        if (it->team != order->team && point_equal(it->at, order->at) &&
            order_turn(view, it) == order_turn(view, order))
            return TEAM_LEAD;
    return order->team;
}

/* Once they are going through it, that the door is open matters more. */
static bool is_being_entered(const MapView *map, const View *view, const TeamOrder *order)
{
    enum { NEAR_STEPS = 2 };
    Tile tile = terrain_tile(map->terrain, order->at);
    if (order->queued || !tile_has(tile, IS_DOOR) || tile_has(tile, BLOCKS_WALK))
        return false;
    for (int i = 0; i < view->teammate_count; i++)
        if (squad_takes_orders(view, i, order->team) &&
            distance_steps(view->people[i].at, order->at) <= NEAR_STEPS)
            return true;
    return false;
}

void map_draw_orders(const MapView *map, const MapScene *scene)
{
    const View *view = scene->view;
    for (const TeamOrder *it = view->orders; it < view->orders + view->order_count; it++) {
        if (order_at(scene, it->at) != it || is_being_entered(map, view, it))
            continue;
        Team team = team_marked(view, it);
        /* Blue could not be read on the cursor. */
        Ink ink = point_equal(it->at, scene->cursor) ? INK_BRIGHT : team_ink(team);
        order_draw_mark(map_view_tile(map, it->at), 0, 0, ink, team, order_turn(view, it));
    }
}

int map_draw_thing(Canvas canvas, int x, int y, const ViewThing *thing)
{
    MarkLook look = THING_LOOKS[thing->kind];
    if (thing_object(thing) != OBJECT_KIND_COUNT) {
        look = OBJECT_LOOKS[thing->variant];
        if (thing->state != OBJECT_LIVE) {
            canvas_text(canvas, x, y, INK_DIM, look.picture.ascii);
            return canvas_text(
                canvas, x + 1, y, INK_DIM,
                canvas_glyph(canvas, thing->state == OBJECT_SECURED ? GLYPH_DONE : GLYPH_FAILED));
        }
    }
    return look.picture.ascii
               ? canvas_text(canvas, x, y, look.ink, canvas_picture(canvas, look.picture))
               : x;
}

/* For what is off the edge, the tile on the edge that lies toward it. */
static bool edge_toward(const MapView *map, Point at, Point *edge)
{
    Point last = {map->corner.x + map->canvas.width / TILE_COLUMNS - 1,
                  map->corner.y + map->canvas.height - 1};
    *edge = (Point){clamp_int(at.x, map->corner.x, last.x), clamp_int(at.y, map->corner.y, last.y)};
    return !point_equal(*edge, at);
}

static void draw_edge_arrow(const MapView *map, Point at, const char *glyph, Ink ink, Paper paper)
{
    Point edge;
    if (!edge_toward(map, at, &edge))
        return;
    Canvas cells = map_view_tile(map, edge);
    Dir dir = dir_toward(edge, at);
    canvas_fill(cells, paper);
    canvas_text(cells, dir >= DIR_SOUTHWEST, 0, ink, glyph);
    canvas_text(cells, dir < DIR_SOUTHWEST, 0, ink, canvas_glyph(cells, GLYPH_ARROW + dir));
}

void map_draw_things(const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->thing_count; i++) {
        const ViewThing *thing = &scene->view->things[i];
        Canvas cells = map_view_tile(map, thing->at);
        bool fading = thing->kind == THING_SOUND && thing->until - scene->now < SECONDS(1);
        if (fading)
            canvas_text(cells, 0, 0, INK_DIM, "? ");
        else
            map_draw_thing(cells, 0, 0, thing);
        if (thing->kind == THING_LEFTOVER)
            canvas_shade(cells, PAPER_SELECTED);
        if (thing->kind == THING_LEFTOVER || thing->kind == THING_PING ||
            thing->kind == THING_TARGET)
            draw_edge_arrow(map, thing->at, "*", INK_TITLE, PAPER_SELECTED);
    }
}

/* His whole seconds stand in place of his facing, so that only a full stun shows the full figure.
 */
static void draw_stun_foreseen(const MapScene *scene, Canvas cells, const ViewPerson *person)
{
    Stun stun = scene_stun_foreseen(scene, scene->throw, person);
    if (stun.time == 0)
        return;
    canvas_shade(cells, stun.full ? PAPER_FLASH : PAPER_REACH);
    canvas_print(cells, 1, 0, INK_BRIGHT, "%d", min_int(9, stun.time / TICKS_PER_SECOND));
}

static void draw_person(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Point at = scene_place(scene, person);
    Canvas cells = map_view_tile(map, at);
    Figure figure = scene_figure(scene, cells, person);
    if (person->id == scene->target)
        canvas_shade(cells, PAPER_SELECTED);
    scene_draw_figure(scene, cells, 0, 0, person);
    if (scene->throw)
        draw_stun_foreseen(scene, cells, person);
    if ((person_is_danger(person) && person->in_sight) ||
        (person->role == ROLE_OFFICER && person->status == STATUS_DOWN))
        draw_edge_arrow(map, at, figure.glyph, figure.ink,
                        figure.alarming ? PAPER_ALARM : PAPER_SELECTED);
}

void map_draw_people(const MapView *map, const MapScene *scene)
{
    const Marksman *marksman = &scene->view->marksman;
    if (point_is_somewhere(marksman->window))
        scene_draw_marksman(marksman, map_view_tile(map, marksman->window), 0, 0);
    /* Those who stand are drawn over those who lie, and officers last of all. */
    for (int standing = 0; standing <= 1; standing++)
        for (int i = scene->view->person_count - 1; i >= 0; i--) {
            const ViewPerson *person = &scene->view->people[i];
            if (person->status != STATUS_EXTRACTED && person->status != STATUS_ABSENT &&
                person_is_standing(person) == standing)
                draw_person(map, scene, person);
        }
}

void map_draw_coordinates(const MapView *map, Canvas whole)
{
    enum { EVERY = 5 };
    Rect visible = map_visible(map);
    int left = max_int(0, (visible.x - map->corner.x) * TILE_COLUMNS),
        top = max_int(0, visible.y - map->corner.y);
    for (int x = visible.x; x < visible.x + visible.width; x++)
        if (x % EVERY == 0)
            canvas_print(whole, RULER_COLUMNS + (x - map->corner.x) * TILE_COLUMNS, top, INK_TITLE,
                         "%d", x);
    for (int y = visible.y; y < visible.y + visible.height; y++)
        canvas_print(whole, left, RULER_ROWS + y - map->corner.y,
                     y % EVERY == 0 ? INK_TITLE : INK_DIM, "%3d", y);
}
