/* What stands on one tile of the map: orders, things, people, and an author's aids. */
#include "game/terrain/storeys.h"
#include "game/ui/hats/looks.h"
#include "game/ui/map/layers.h"
#include "game/ui/picture/picture.h"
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
    [OBJECT_KEY]      = {{"o╖", "o="}, INK_ITEM},
};
/* clang-format on */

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

/* Where the crew's men were sent, until they are there. */
static void draw_posts(const MapView *map, const MapScene *scene)
{
    const View *view = scene->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        Canvas cells = map_view_tile(map, it->ordered_to);
        if (it->order == CREW_ORDER_SENT && person_is_danger(it))
            canvas_text(cells, 0, 0, it->id == scene->target ? INK_BRIGHT : INK_SUSPECT,
                        canvas_picture(cells, POST_MARK));
    }
}

void map_draw_orders(const MapView *map, const MapScene *scene)
{
    const View *view = scene->view;
    draw_posts(map, scene);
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

int map_draw_thing_in_place(const MapView *map, Canvas canvas, int y, const ViewThing *thing)
{
    Tile tile = terrain_tile(map->terrain, thing->at);
    if (thing->kind != THING_TRAP || tile_has(tile, IS_SHUT))
        return map_draw_thing(canvas, 0, y, thing);
    map_draw_tile(canvas, 0, y, tile);
    return canvas_text(canvas, 1, y, THING_LOOKS[THING_TRAP].ink, "!");
}

void map_draw_edge_arrow(const MapView *map, Point at, const char *glyph, Ink ink, Paper paper)
{
    Canvas tile = map_view_tile(map, at);
    Point cell = {tile.left - map->canvas.left, tile.top - map->canvas.top};
    Point edge = {clamp_int(cell.x, 0, (map->canvas.width - TILE_COLUMNS) & ~1),
                  clamp_int(cell.y, 0, map->canvas.height - 1)};
    if (point_equal(edge, cell) || !rect_has(map->shown, at))
        return;
    Canvas cells = canvas_part(map->canvas, edge.x, edge.y, TILE_COLUMNS, 1);
    Dir dir = dir_toward((Point){edge.x, 2 * edge.y}, (Point){cell.x, 2 * cell.y});
    canvas_fill(cells, paper);
    canvas_text(cells, dir >= DIR_SOUTHWEST, 0, ink, glyph);
    canvas_text(cells, dir < DIR_SOUTHWEST, 0, ink, canvas_glyph(cells, GLYPH_ARROW + dir));
}

/* Straight above or below where he is, or else at the stairs that lead toward him. */
static Point place_for_other_storey(const MapView *map, Point at)
{
    const Terrain *terrain = map->terrain;
    Point over = storey_tile_over(terrain, at, map->storey);
    for (int i = 0; !point_is_somewhere(over) && i < 2 * terrain->stairs_count; i++) {
        Point end = i % 2 ? terrain->stairs[i / 2].a : terrain->stairs[i / 2].b;
        if (rect_has(map->shown, end) &&
            storey_at(terrain, terrain_stairs_from(terrain, end)) == storey_at(terrain, at))
            over = end;
    }
    return over;
}

static void draw_on_other_storey(const MapView *map, const MapScene *scene,
                                 const ViewPerson *person)
{
    Point at = scene_place(scene, person), over = place_for_other_storey(map, at);
    /* A whole crew would bury the storey that is shown, and the sidebar has them. */
    bool listed =
        scene_is_crews(scene) && scene_is_friend(scene, person) && person->id != scene->target;
    if (listed || !person->in_sight || !person_is_standing(person) || !point_is_somewhere(over))
        return;
    Canvas cells = map_view_tile(map, over);
    Figure figure = scene_figure(scene, cells, person);
    canvas_text(cells, canvas_text(cells, 0, 0, figure.ink, figure.glyph), 0, INK_DIM,
                storey_arrow(cells, storeys_between(map->terrain, over, at)));
}

static void draw_heard_on_other_storey(const MapView *map, Point at)
{
    Point over = place_for_other_storey(map, at);
    Canvas cells = map_view_tile(map, over);
    canvas_print(cells, 0, 0, INK_WARNING, "?%s",
                 storey_arrow(cells, storeys_between(map->terrain, over, at)));
}

static void draw_way_out(Canvas cells, const MapScene *scene)
{
    bool open = scene->now >= scene->view->getaway_at;
    canvas_fill(cells, open ? PAPER_SELECTED : PAPER_SCREEN);
    canvas_text(cells, 0, 0, open ? INK_BRIGHT : INK_EXIT, WAY_OUT_MARK);
}

void map_draw_things(const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->thing_count; i++) {
        const ViewThing *thing = &scene->view->things[i];
        Canvas cells = map_view_tile(map, thing->at);
        bool fading = thing->kind == THING_SOUND && thing->until - scene->now < SECONDS(1);
        if (map_is_painted(map) && !fading && thing_title(thing))
            canvas_shade(cells, PAPER_SCREEN);
        if (fading)
            canvas_text(cells, 0, 0, INK_DIM, "? ");
        else
            map_draw_thing_in_place(map, cells, 0, thing);
        if (thing->kind == THING_SOUND && !rect_has(map->shown, thing->at))
            draw_heard_on_other_storey(map, thing->at);
        if (thing->kind == THING_LEFTOVER && scene_is_crews(scene)) {
            draw_way_out(cells, scene);
            continue;
        }
        if (thing->kind == THING_LEFTOVER)
            canvas_shade(cells, PAPER_SELECTED);
        if (thing->kind == THING_LEFTOVER || thing->kind == THING_PING ||
            thing->kind == THING_TARGET)
            map_draw_edge_arrow(map, thing->at, "*", INK_TITLE, PAPER_SELECTED);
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
    if (map_is_zoomed(map))
        picture_person(map, scene, person);
    if (person->id == scene->target && !map_is_painted(map))
        canvas_shade(cells, PAPER_SELECTED);
    scene_draw_figure(scene, cells, 0, 0, person);
    if (scene->throw)
        draw_stun_foreseen(scene, cells, person);
    if ((scene_is_enemy(scene, person) && person->in_sight) ||
        (scene_is_friend(scene, person) && person->role == ROLE_OFFICER &&
         person->status == STATUS_DOWN))
        map_draw_edge_arrow(map, at, figure.glyph, figure.ink,
                            figure.alarming ? PAPER_ALARM : PAPER_SELECTED);
}

/* On the row above him, and never over anything that matters there. */
static void draw_hat(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    Hat hat = scene_hat(scene, person->id);
    if (hat == HAT_NONE || !person_is_standing(person))
        return;
    Canvas head = map_view_tile(map, scene_place(scene, person));
    int brim = map_is_zoomed(map), x = head.left - map->canvas.left;
    Canvas above = canvas_part(map->canvas, x - brim, head.top - map->canvas.top - 1,
                               TILE_COLUMNS + 2 * brim, 1);
    if (canvas_cell(&head, 0, 0) && map_is_free_for_words(map, scene, above))
        hat_draw(above, hat);
}

/* Beside him, with its steam. */
static void draw_cup(const MapView *map, const MapScene *scene, const ViewPerson *person)
{
    static const Picture CUP = {"ů", "u"};
    Canvas hand = map_view_tile(map, scene_place(scene, person));
    Canvas beside = canvas_part(map->canvas, hand.left - map->canvas.left + TILE_COLUMNS,
                                hand.top - map->canvas.top, 1, 1);
    if (person->has_coffee && canvas_cell(&hand, 0, 0) && map_is_free_for_words(map, scene, beside))
        canvas_text(beside, 0, 0, INK_BRIGHT, canvas_picture(beside, CUP));
}

void map_draw_people(const MapView *map, const MapScene *scene)
{
    const Marksman *marksman = &scene->view->marksman;
    if (point_is_somewhere(marksman->window))
        scene_draw_marksman(marksman, map_view_tile(map, marksman->window), 0, 0);
    for (const ViewPerson *it = scene->view->people;
         it < scene->view->people + scene->view->person_count; it++)
        if (!rect_has(map->shown, scene_place(scene, it)))
            draw_on_other_storey(map, scene, it);
        else if (map_is_zoomed(map) && person_is_standing(it))
            picture_halo(map, scene, it);
    /* Those who stand are drawn over those who lie, and officers last of all. */
    for (int standing = 0; standing <= 1; standing++)
        for (int i = scene->view->person_count - 1; i >= 0; i--) {
            const ViewPerson *person = &scene->view->people[i];
            if (status_is_on_map(person->status) && person_is_standing(person) == standing)
                draw_person(map, scene, person);
        }
    for (int i = 0; map_is_painted(map) && i < scene->view->person_count; i++) {
        draw_hat(map, scene, &scene->view->people[i]);
        draw_cup(map, scene, &scene->view->people[i]);
    }
}

void map_draw_coordinates(const MapView *map, Canvas whole)
{
    enum { EVERY = 5 };
    Rect visible = map_visible(map);
    Point corner = map_pixel(map, (Point){visible.x, visible.y});
    for (int x = visible.x; x < visible.x + visible.width; x++)
        if (x % EVERY == 0)
            canvas_print(whole, map_view_tile(map, (Point){x, visible.y}).left - whole.left,
                         max_int(0, corner.y / 2), INK_TITLE, "%d", x);
    for (int y = visible.y; y < visible.y + visible.height; y++)
        canvas_print(whole, max_int(0, corner.x),
                     map_view_tile(map, (Point){visible.x, y}).top - whole.top,
                     y % EVERY == 0 ? INK_TITLE : INK_DIM, "%3d", y);
}
