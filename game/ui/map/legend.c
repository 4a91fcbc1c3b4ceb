#include "game/ui/map/legend.h"

#include "game/ui/picture/picture.h"
#include "game/ui/squad_status.h"

static const char LAST_SEEN[] = "Last seen here";

static void draw_tile(Canvas column, int y, Ink ink, Tile tile)
{
    int x = canvas_text(column, map_draw_tile(column, 0, y, tile) + 1, y, ink, tile_title(tile));
    map_draw_upright_tile(column, x + 1, y, tile);
}

static void draw_area(Canvas column, int y, Ink ink, Area area)
{
    canvas_text(column, map_draw_area(column, 0, y, area) + 1, y, ink, area_title(area));
}

static void draw_fixture(Canvas column, int y, Ink ink, FixtureKind kind)
{
    canvas_text(column, map_draw_fixture(column, 0, y, kind) + 1, y, ink,
                kind == FIXTURE_NOTE ? "Something to look at" : "Something to use");
}

static void draw_switch(Canvas column, int y, Ink ink)
{
    canvas_text(column, map_draw_switch(column, 0, y, true) + 1, y, ink, "Switch or breaker");
}

static void draw_lamp(Canvas column, int y, Ink ink)
{
    canvas_text(column, map_draw_lamp(column, 0, y, true) + 1, y, ink, "Lamp");
}

static void draw_order(Canvas column, int y, Ink ink, Team team, int turn)
{
    static const char *const OWNERS[TEAM_COUNT] = {"Everyone's", "Red's", "Blue's"};
    canvas_print(column, order_draw_mark(column, 0, y, team_ink(team), team, turn) + 1, y, ink,
                 "%s %s", OWNERS[team],
                 turn == 1   ? "order"
                 : turn == 2 ? "next order"
                             : "later order");
}

typedef struct {
    ViewPerson person;
    const char *meaning;
} PersonSample;

/* Returns the row after them. The one with id 1 is the reader. */
static int draw_figures(Canvas column, const PersonSample *samples, int count)
{
    canvas_text(column, 0, 0, INK_TITLE, "People");
    for (int i = 0; i < count; i++) {
        ViewPerson person = samples[i].person;
        person.in_sight = person.seen_at == 0;
        canvas_text(column, scene_draw_figure(&(MapScene){.you = 1}, column, 0, i + 1, &person) + 1,
                    i + 1, INK_PLAIN, samples[i].meaning);
    }
    return count + 1;
}

/* Each of these two returns the row after it. */
static int draw_post(Canvas column, int y, Ink ink)
{
    canvas_text(column, 0, y, INK_SUSPECT, canvas_picture(column, POST_MARK));
    canvas_text(column, TILE_COLUMNS + 1, y, ink, "A man is sent here");
    return y + 1;
}

static int draw_way_out(Canvas column, int y, Ink ink)
{
    canvas_text(column, 0, y, INK_EXIT, WAY_OUT_MARK);
    canvas_text(column, TILE_COLUMNS + 1, y, ink, "Way out");
    return y + 1;
}

static void draw_people_for_crew(Canvas column)
{
    static const PersonSample PEOPLE[] = {
        {{.id = 1, .role = ROLE_SUSPECT, .status = STATUS_ACTIVE}, "The man whom you have"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE}, "Another, and his facing"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .intent = INTENT_HOSTAGE},
         "Past listening"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .stunned_until = 1}, "Stunned"},
        {{.role = ROLE_SUSPECT, .status = STATUS_SURRENDERED}, "Given up"},
        {{.role = ROLE_SUSPECT, .status = STATUS_CUFFED}, "Cuffed: cut him free"},
        {{.role = ROLE_SUSPECT, .status = STATUS_DOWN}, "Down"},
        {{.id = 2, .role = ROLE_OFFICER, .status = STATUS_ACTIVE}, "An officer"},
        {{.id = 2, .role = ROLE_OFFICER, .status = STATUS_ACTIVE, .seen_at = 1}, LAST_SEEN},
        {{.role = ROLE_HOSTAGE, .status = STATUS_ACTIVE}, "Hostage"},
        {{.role = ROLE_CIVILIAN, .status = STATUS_ACTIVE}, "Civilian"},
    };
    int y = draw_figures(column, PEOPLE, COUNT_OF(PEOPLE));
    draw_way_out(column, draw_post(column, y + 1, INK_PLAIN), INK_PLAIN);
}

static void draw_people(Canvas column)
{
    static const PersonSample PEOPLE[] = {
        {{.id = 1, .role = ROLE_OFFICER, .status = STATUS_ACTIVE}, "You"},
        {{.id = 2, .role = ROLE_OFFICER, .status = STATUS_ACTIVE}, "Another officer"},
        {{.id = 2, .role = ROLE_OFFICER, .status = STATUS_DOWN}, "Down: revive him"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .facing = DIR_WEST},
         "Suspect, and his facing"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .facing = DIR_WEST, .aiming_at = 1},
         "Aiming: you may fire"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .intent = INTENT_HOSTAGE},
         "After a hostage or bomb"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .stunned_until = 1},
         "Stunned: shout, cuff"},
        {{.role = ROLE_SUSPECT, .status = STATUS_SURRENDERED}, "Given up: cuff him"},
        {{.role = ROLE_SUSPECT, .status = STATUS_CUFFED}, "Cuffed"},
        {{.role = ROLE_SUSPECT, .status = STATUS_DOWN}, "Down"},
        {{.role = ROLE_SUSPECT, .status = STATUS_DEAD}, "Dead"},
        {{.role = ROLE_SUSPECT, .status = STATUS_ACTIVE, .seen_at = 1}, LAST_SEEN},
        {{.role = ROLE_HOSTAGE, .status = STATUS_ACTIVE}, "Hostage"},
        {{.role = ROLE_HOSTAGE, .status = STATUS_ACTIVE, .freed = true}, "Freed: lead her out"},
        {{.role = ROLE_CIVILIAN, .status = STATUS_ACTIVE}, "Civilian"},
    };
    int y = draw_figures(column, PEOPLE, COUNT_OF(PEOPLE));
    canvas_shade(canvas_part(column, 0, y, TILE_COLUMNS, 1), PAPER_SELECTED);
    canvas_text(column, TILE_COLUMNS + 1, y, INK_PLAIN, "Your target; what is left");
    int x = scene_draw_marksman(&(Marksman){.facing = DIR_EAST}, column, 0, y + 1);
    canvas_text(column, x + 1, y + 1, INK_PLAIN, "The marksman's window");
    draw_area(column, y + 2, INK_PLAIN, AREA_WATCH);
}

/* Returns the row after them. */
static int draw_tiles(Canvas column)
{
    canvas_text(column, 0, 0, INK_TITLE, "The building");
    int y = 1;
    for (Tile tile = TILE_OUTSIDE + 1; tile < TILE_COUNT; tile++)
        if (tile == TILE_COVER || !tile_has(tile, IS_FURNITURE))
            draw_tile(column, y++, INK_PLAIN, tile);
    return y;
}

static void draw_things(Canvas column)
{
    static const ViewThing THINGS[] = {{.kind = THING_SOUND},
                                       {.kind = THING_GRENADE},
                                       {.kind = THING_CHARGE},
                                       {.kind = THING_TRAP},
                                       {.kind = THING_WEAPON},
                                       {.kind = THING_OBJECT, .variant = OBJECT_BOMB},
                                       {.kind = THING_OBJECT, .variant = OBJECT_EVIDENCE},
                                       {.kind = THING_OBJECT, .variant = OBJECT_ALARM},
                                       {.kind = THING_OBJECT, .variant = OBJECT_KEY},
                                       {.kind = THING_PING},
                                       {.kind = THING_TARGET}};
    int y = 0;
    canvas_text(column, 0, y++, INK_TITLE, "Things");
    for (int i = 0; i < COUNT_OF(THINGS); i++, y++)
        canvas_text(column, map_draw_thing(column, 0, y, &THINGS[i]) + 1, y, INK_PLAIN,
                    thing_title(&THINGS[i]));
    draw_fixture(column, y++, INK_PLAIN, FIXTURE_DISPATCH);
    draw_fixture(column, y++, INK_PLAIN, FIXTURE_NOTE);
    for (Area area = 0; area < AREA_WATCH; area++, y++)
        draw_area(column, y, INK_PLAIN, area);
}

void legend_draw_all(Canvas page, Side side)
{
    Canvas middle = canvas_part(page, 30, 0, 20, page.height);
    int y = draw_tiles(middle);
    if (side == SIDE_SUSPECTS) {
        draw_people_for_crew(canvas_part(page, 0, 0, 28, page.height));
    } else {
        draw_people(canvas_part(page, 0, 0, 28, page.height));
        draw_order(middle, y, INK_PLAIN, TEAM_LEAD, 1);
        draw_order(middle, y + 1, INK_PLAIN, TEAM_RED, 2);
    }
    draw_things(canvas_part(page, 51, 0, page.width - 51, page.height));
}

int legend_draw_places(Canvas page)
{
    static const char *const SEEN[LIGHT_COUNT] = {"Lit: seen within 20 m", "Dim: within 8 m",
                                                  "Dark: within 3 m"};
    _Static_assert(SIGHT_RANGE_M == 20 && DIM_SIGHT_M == 8 && DARK_SIGHT_M == 3, "as those say");
    Canvas right = canvas_part(page, 30, 0, page.width - 30, page.height);
    int y = 1;
    canvas_text(page, 0, 0, INK_TITLE, "Light");
    for (Light light = 0; light < LIGHT_COUNT; light++, y++)
        canvas_text(page, map_draw_floor(page, 0, y, light) + 1, y, INK_PLAIN, SEEN[light]);
    draw_lamp(page, y++, INK_PLAIN);
    draw_switch(page, y++, INK_PLAIN);

    static const struct {
        Tile tile;
        const char *meaning;
    } FURNITURE[] = {{TILE_COVER, "Low cover: harder to hit behind"},
                     {TILE_HARD_COVER, "Hard cover: safe behind it, if you crouch"},
                     {TILE_SCREEN, "Tall: blocks sight, but not bullets"},
                     {TILE_BULK, "Tall and solid: blocks both"}};
    canvas_text(right, 0, 0, INK_TITLE, "Furniture");
    for (int i = 0; i < COUNT_OF(FURNITURE); i++)
        canvas_text(right, map_draw_tile(right, 0, i + 1, FURNITURE[i].tile) + 1, i + 1, INK_PLAIN,
                    FURNITURE[i].meaning);
    if (look_is_painted(page.look))
        canvas_text(right, 0, 1 + COUNT_OF(FURNITURE), INK_DIM,
                    "Each kind has its looks: point at it to ask.");
    return y;
}

static bool is_shown(const MapView *map, Point at)
{
    Canvas cells = map_view_tile(map, at);
    return canvas_cell(&cells, 0, 0) != NULL;
}

/* Each of these returns the row after it. */
static int draw_shown_things(Canvas column, int y, const MapView *map, const MapScene *scene)
{
    const View *view = scene->view;
    bool listed[THING_KIND_COUNT][OBJECT_KIND_COUNT + 1] = {0};
    for (const ViewThing *thing = view->things; thing < view->things + view->thing_count; thing++) {
        bool *done = &listed[thing->kind][thing_object(thing)];
        if (!*done && thing_title(thing) && is_shown(map, thing->at) &&
            !scene_person_at(scene, thing->at)) {
            int x = map_draw_thing_in_place(map, column, y, thing);
            canvas_text(column, x + 1, y++, INK_DIM, thing_title(thing));
            *done = true;
        }
    }
    return y;
}

/* One stands for all, since the sidebar lists each beside its mark. */
static int draw_shown_order(Canvas column, int y, const MapView *map, const MapScene *scene)
{
    const View *view = scene->view;
    for (const TeamOrder *it = view->orders; it < view->orders + view->order_count; it++)
        if (order_at(scene, it->at) == it && is_shown(map, it->at)) {
            draw_order(column, y, INK_DIM, it->team, order_turn(view, it));
            return y + 1;
        }
    return y;
}

/* Those in sight have a line of their own among the contacts. */
static int draw_shown_memory(Canvas column, int y, const MapView *map, const MapScene *scene)
{
    for (int i = 0; i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (scene_is_enemy(scene, person) && !person->in_sight && is_shown(map, person->at)) {
            canvas_text(column, scene_draw_figure(scene, column, 0, y, person) + 1, y, INK_DIM,
                        LAST_SEEN);
            return y + 1;
        }
    }
    return y;
}

static int draw_shown_for_crew(Canvas column, int y, const MapScene *scene)
{
    const View *view = scene->view;
    bool sent = false;
    if (!scene_is_crews(scene))
        return y;
    for (int i = 0; i < view->person_count; i++)
        sent |= view->people[i].order == CREW_ORDER_SENT;
    return draw_way_out(column, sent ? draw_post(column, y, INK_DIM) : y, INK_DIM);
}

static int draw_shown_fixtures(Canvas column, int y, const MapView *map, const Blueprint *blueprint)
{
    for (int notes = 0; notes <= 1; notes++)
        for (int i = 0; i < blueprint->fixture_count; i++) {
            const FixtureCard *fixture = &blueprint->fixtures[i];
            if ((fixture->kind == FIXTURE_NOTE) == notes && is_shown(map, fixture->at)) {
                draw_fixture(column, y++, INK_DIM, fixture->kind);
                break;
            }
        }
    return y;
}

static int draw_shown_fittings(Canvas column, int y, const MapView *map, const Blueprint *blueprint)
{
    bool has_switch = false, has_lamp = false;
    for (int i = 0; i < blueprint->switch_count; i++)
        has_switch |= is_shown(map, blueprint->switches[i].wiring.at);
    for (int i = 0; blueprint->has_shadows && i < blueprint->lamp_count; i++)
        has_lamp |= is_shown(map, blueprint->lamps[i].at);
    if (has_switch)
        draw_switch(column, y++, INK_DIM);
    if (has_lamp)
        draw_lamp(column, y++, INK_DIM);
    return y;
}

/* The rings come and go with every step, so their line outlasts them rather than flicker. */
static bool has_shown_noise(const MapScene *scene)
{
    const ViewTeammate *you = view_teammate(scene->view, scene->you);
    return scene->probe_m > 0 || (you && (scene->shown & SHOW_OWN_NOISE) && you->noise_m > 1 &&
                                  scene->now - you->noise_at < SECONDS(3));
}

static int draw_shown_areas(Canvas column, int y, const MapScene *scene)
{
    bool cones = false;
    for (int i = 0; i < scene->view->person_count; i++)
        cones |= scene_shows_cone(scene, &scene->view->people[i]);
    if (scene->throw &&scene->throw->stun > 0)
        draw_area(column, y++, INK_DIM, AREA_FULL_STUN);
    if (scene->throw)
        draw_area(column, y++, INK_DIM, AREA_REACH);
    if (point_is_somewhere(scene->watch.at))
        draw_area(column, y++, INK_DIM, AREA_WATCH);
    if (cones)
        draw_area(column, y++, INK_DIM, AREA_CONE);
    if (has_shown_noise(scene))
        draw_area(column, y++, INK_DIM, AREA_NOISE);
    return y;
}

/* Where one of each Tile is shown, or NOWHERE. */
typedef struct {
    Point of[TILE_COUNT];
} Samples;

static Samples find_samples(const MapView *map)
{
    Samples samples = {0};
    Rect area = map_visible(map);
    FOR_EACH_TILE (at, area) {
        Point *sample = &samples.of[terrain_tile(map->terrain, at)];
        if (!point_is_somewhere(*sample) && is_shown(map, at))
            *sample = at;
    }
    return samples;
}

/* Zoomed, a tile looks as it does by the zoom, so a piece of the map itself stands for it. Each
 * kind of furniture that is painted has looks of its own, and is left out, as is a zoomed gap in a
 * wall. */
static int draw_sample(Canvas column, int y, const MapView *map, Tile tile, Point at)
{
    if (!point_is_somewhere(at) || (map_is_painted(map) && tile_has(tile, IS_FURNITURE)))
        return y;
    if (map_is_zoomed(map)) {
        bool is_a_gap = !tile_has(tile, BLOCKS_THINGS | IS_FIXED);
        if (is_a_gap)
            return y;
        backdrop_draw_sample(map, at, canvas_part(column, 0, y, TILE_COLUMNS, 1));
        canvas_text(column, TILE_COLUMNS + 1, y, INK_DIM, tile_title(tile));
    } else {
        draw_tile(column, y, INK_DIM, tile);
    }
    return y + 1;
}

static int draw_shown_tiles(Canvas column, int y, const MapView *map, const Samples *samples)
{
    static const Tile LEAST_OBVIOUS_FIRST[] = {
        TILE_BARRICADED_DOOR, TILE_EXTRACTION,    TILE_LOCKED_DOOR,
        TILE_WEAK_WALL,       TILE_STAIRS,        TILE_WEDGED_DOOR,
        TILE_RUBBLE,          TILE_BROKEN_WINDOW, TILE_BROKEN_DOOR,
        TILE_AJAR_DOOR,       TILE_DOOR,          TILE_OPEN_DOOR,
        TILE_WINDOW,          TILE_BULK,          TILE_SCREEN,
        TILE_HARD_COVER,      TILE_COVER};
    for (int i = 0; i < COUNT_OF(LEAST_OBVIOUS_FIRST); i++)
        y = draw_sample(column, y, map, LEAST_OBVIOUS_FIRST[i],
                        samples->of[LEAST_OBVIOUS_FIRST[i]]);
    return y;
}

static int draw_shown_colleague(Canvas column, int y, const MapScene *scene)
{
    const View *view = scene->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->staff >= STAFF_POLICE) {
            canvas_text(column, scene_draw_figure(scene, column, 0, y, it) + 1, y, INK_DIM,
                        "Police, to talk to");
            return y + 1;
        }
    return y;
}

/* What comes and goes is at the top, so that the rest stays where it is. */
static int draw_shown(Canvas column, const MapView *map, const MapScene *scene,
                      const Samples *samples)
{
    int y = draw_shown_memory(column, 0, map, scene);
    y = draw_shown_colleague(column, y, scene);
    y = draw_shown_order(column, y, map, scene);
    y = draw_shown_for_crew(column, y, scene);
    y = draw_shown_things(column, y, map, scene);
    y = draw_shown_fixtures(column, y, map, scene->blueprint);
    y = draw_shown_fittings(column, y, map, scene->blueprint);
    y = draw_shown_areas(column, y, scene);
    return draw_shown_tiles(column, y, map, samples);
}

static bool is_in_a_fight(const View *view)
{
    for (int i = 0; i < view->person_count; i++)
        if (person_is_danger(&view->people[i]) && view->people[i].force == FORCE_LETHAL)
            return true;
    return false;
}

void legend_draw_shown(Canvas canvas, const MapView *map, const MapScene *scene)
{
    enum { LEAST_ROWS_WORTH_IT = 3 };
    int room = canvas.height - 1;
    if (room < LEAST_ROWS_WORTH_IT || is_in_a_fight(scene->view))
        return;
    Samples samples = find_samples(map);
    int rows = min_int(draw_shown((Canvas){.width = canvas.width}, map, scene, &samples), room);
    draw_shown(canvas_part(canvas, 0, canvas.height - rows, canvas.width, rows), map, scene,
               &samples);
}
