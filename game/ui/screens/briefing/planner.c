/* The floor plan at full size, on which routes and go-codes are laid for the red and blue teams. */
#include <string.h>

#include "ai/nav.h"
#include "game/base/text.h"
#include "game/ui/map/map_view.h"
#include "game/ui/screens/briefing/plan_files.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum {
    PANEL_WIDTH = 26,
    LEAP_TILES = 5,
    THROW_DEPTH = 3,
    DOOR_TOLL_DM = 40,
    WALL_TOLL_DM = 200,
    MOST_STEPS_OF_A_KEY = 3
};

typedef struct {
    MapView map;
    Terrain terrain;
    Nav nav;
    Point cursor;
    Team team;
    const char *refusal; /* of the latest key */
} Planner;

typedef enum {
    ON_FLOOR = 1 << 0,
    ON_DOOR = 1 << 1,
    ON_WEAK_WALL = 1 << 2,
    ON_WALL = 1 << 3,
    ON_OUTER_WINDOW = 1 << 4,
    ON_ANYTHING = ON_FLOOR | ON_DOOR | ON_WEAK_WALL | ON_WALL | ON_OUTER_WINDOW,
} Ground;

typedef struct {
    uint32_t key;
    Ground ground;
    StepKind step;
    bool then_clears; /* the room beyond */
    const char *label;
} Tool;

/* Bang, breach, mirror, wedge and cover have the letters that they have as orders. */
static const Tool TOOLS[] = {
    {' ', ON_FLOOR, STEP_GO, false, "go here"},
    {'c', ON_FLOOR, STEP_CLEAR, false, "clear the room"},
    {'v', ON_FLOOR, STEP_COVER, false, "cover"},
    {' ', ON_DOOR, STEP_STACK, false, "stack"},
    {'g', ON_DOOR, STEP_BANG, true, "bang in"},
    {'o', ON_DOOR, STEP_OPEN, true, "open"},
    {'b', ON_DOOR, STEP_BREACH, true, "breach"},
    {'b', ON_WEAK_WALL, STEP_CHARGE, true, "blow the wall"},
    {'m', ON_DOOR, STEP_PEEK, false, "mirror"},
    {'x', ON_DOOR, STEP_WEDGE, false, "wedge"},
    {'i', ON_DOOR, STEP_LISTEN, false, "listen"},
    {'r', ON_DOOR, STEP_KNOCK, false, "knock"},
    {'c', ON_DOOR, STEP_CALL_OUT, false, "call out"},
    {'G', ON_DOOR, STEP_GAS, false, "gas"},
    {'f', ON_OUTER_WINDOW, STEP_MARKSMAN, false, "marksman"},
    {'n', ON_ANYTHING, STEP_AWAIT, false, "await go-code"},
    {'N', ON_ANYTHING, STEP_SIGNAL, false, "give go-code"},
    {'z', ON_ANYTHING, STEP_PACE, false, "pace"},
};

static const Sketch *sketch_of(const Client *client)
{
    return &link_board(client->link)->sketch;
}

static Ground ground_at(const Planner *planner, const Client *client)
{
    const Blueprint *blueprint = link_blueprint(client->link);
    if (way_find(blueprint->windows, blueprint->window_count, planner->cursor))
        return ON_OUTER_WINDOW;
    Tile tile = terrain_tile(&planner->terrain, planner->cursor);
    return tile_has(tile, IS_DOOR)       ? ON_DOOR
           : tile == TILE_WEAK_WALL      ? ON_WEAK_WALL
           : tile_has(tile, BLOCKS_WALK) ? ON_WALL
                                         : ON_FLOOR;
}

static Point entrance_of(const Client *client)
{
    return link_blueprint(client->link)->entrances[link_lobby(client->link)->entrance].at;
}

static void mark_tile(const Planner *planner, Point at, Team team)
{
    Canvas tile = map_view_tile(&planner->map, at);
    const Cell *cell = canvas_cell(&tile, team == TEAM_BLUE, 0);
    if (cell && cell->ink != INK_LABEL && terrain_tile(&planner->terrain, at) == TILE_FLOOR)
        canvas_text(
            tile, team == TEAM_BLUE, 0, team_ink(team),
            canvas_picture(tile, team == TEAM_BLUE ? (Picture){"◦", "o"} : (Picture){"•", "*"}));
}

/* Where a team that stands at `from` does that step, or NOWHERE if it cannot get there. */
static Point walk_to(Planner *planner, Point from, const Command *step, bool marks)
{
    if (!point_is_somewhere(step->at) || step->option == STEP_COVER ||
        step->option == STEP_MARKSMAN)
        return from;
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_UNLOCK, DOOR_TOLL_DM);
    rules.toll_dm[TILE_WEAK_WALL] = WALL_TOLL_DM;
    bool beside = terrain_has(&planner->terrain, step->at, IS_DOOR | BLOCKS_WALK);
    Route route;
    do {
        if (!nav_route(&planner->nav, &planner->terrain, &rules, from, step->at, beside, &route))
            return NOWHERE;
        for (int i = 0; i < route.count; i++) {
            from = nav_step(&planner->terrain, from, route.steps[i]);
            if (marks)
                mark_tile(planner, from, step->team);
        }
    } while (route.count == MAX_ROUTE_STEPS);
    return from;
}

/* Where the team stands after all its steps. */
static Point walk_plan(Planner *planner, const Client *client, Team team, bool marks)
{
    const Sketch *sketch = sketch_of(client);
    Point at = entrance_of(client);
    for (const Command *step = sketch->steps; step < sketch->steps + sketch->count; step++) {
        Point next = step->team == team ? walk_to(planner, at, step, marks) : NOWHERE;
        at = point_is_somewhere(next) ? next : at;
        if (point_is_somewhere(next) && step->option == STEP_CHARGE)
            at = terrain_far_side(&planner->terrain, step->at, at);
    }
    return at;
}

/* A few steps straight on from a way in. */
static Point place_beyond(const Terrain *terrain, Point way_in, Point from)
{
    Point at = terrain_far_side(terrain, way_in, from);
    Dir dir = dir_toward(way_in, at);
    for (int depth = 1;
         depth < THROW_DEPTH && terrain_tile(terrain, point_step(at, dir)) == TILE_FLOOR; depth++)
        at = point_step(at, dir);
    return at;
}

static void add_step(Sketch *sketch, Command step, StepKind kind)
{
    step.option = (int)kind;
    sketch->steps[sketch->count++] = step;
}

/* Its key, pressed again, moves on to the next code or pace. */
static void lay_setting(SketchEdit *edit, const Client *client, Command step)
{
    const Command *last = sketch_last_step(sketch_of(client), step.team);
    int choices =
        step.option == STEP_PACE ? PACE_COUNT : link_blueprint(client->link)->go_code_count;
    edit->undoes = last && last->option == step.option && point_equal(last->at, step.at);
    step.code = edit->undoes               ? ring_step(last->code, 1, choices)
                : step.option == STEP_PACE ? PACE_SNEAK
                                           : 0;
    add_step(&edit->added, step, (StepKind)step.option);
}

/* Returns why not, or NULL. */
static const char *lay(Planner *planner, const Client *client, const Tool *tool, SketchEdit *edit)
{
    Sketch *sketch = &edit->added;
    Command step = {COMMAND_PLAN_STEP, .option = (int)tool->step, .team = planner->team,
                    .at = planner->cursor};
    if (sketch_of(client)->count + MOST_STEPS_OF_A_KEY > MAX_SKETCH_STEPS)
        return "The plan has no room for more steps.";
    if (tool->ground == ON_ANYTHING || tool->step == STEP_MARKSMAN) {
        step.at = tool->step == STEP_MARKSMAN ? step.at : NOWHERE;
        lay_setting(edit, client, step);
        return NULL;
    }
    Point from = walk_to(planner, walk_plan(planner, client, planner->team, false), &step, false);
    if (!point_is_somewhere(from))
        return "There is no way there.";
    Point beyond = tool->then_clears ? place_beyond(&planner->terrain, step.at, from) : NOWHERE;
    bool quietly = tool->step == STEP_BANG || tool->step == STEP_OPEN;
    if (quietly && door_allows(terrain_tile(&planner->terrain, step.at), DOOR_UNLOCK))
        add_step(sketch, step, STEP_PICK);
    step.to = tool->step == STEP_BANG ? beyond : NOWHERE;
    add_step(sketch, step, tool->step);
    if (point_is_somewhere(beyond))
        add_step(sketch, (Command){step.kind, .team = step.team, .at = beyond}, STEP_CLEAR);
    return NULL;
}

static void use_tool(Planner *planner, Client *client, uint32_t key)
{
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++) {
        if (tool->key == key && tool->ground & ground_at(planner, client)) {
            Request request = {.kind = REQUEST_PLAN, .edit.team = planner->team};
            planner->refusal = lay(planner, client, tool, &request.edit);
            if (!planner->refusal)
                link_request(client->link, &request);
            return;
        }
        if (tool->key == key && !planner->refusal)
            planner->refusal = tool->ground == ON_FLOOR ? "Put the cursor on a floor for that."
                               : tool->ground == ON_OUTER_WINDOW
                                   ? "Put the cursor on an outer window for that."
                                   : "Put the cursor on a door for that.";
    }
}

/* Bots join red and blue by turns, so a plan for blue needs two. */
static void bring_bots(Client *client)
{
    const Sketch *sketch = sketch_of(client);
    int bots =
        sketch->follows_map_plan || sketch_last_step(sketch, TEAM_BLUE) ? 2 : sketch->count > 0;
    if (link_lobby(client->link)->bots < bots && client_may(client, REQUEST_BOTS))
        link_ask(client->link, REQUEST_BOTS, bots);
}

static KeyBar keys_of(const Planner *planner, Client *client)
{
    const Sketch *sketch = sketch_of(client);
    KeyBar bar = {0};
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        key_bar_add(&bar, tool->key,
                    tool->ground & ground_at(planner, client) ? tool->label : NULL);
    key_bar_add(&bar, PRESS_TAB, planner->team == TEAM_RED ? "blue" : "red");
    key_bar_add(&bar, PRESS_BACKSPACE, sketch_last_step(sketch, planner->team) ? "undo" : NULL);
    key_bar_add(&bar, 'p', "plans");
    key_bar_add(&bar, 'S', sketch->count > 0 ? "save" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "done");
    return bar;
}

/* As a plan's file has it, but that a room goes by its name. */
static void describe_step(const Command *step, const Blueprint *blueprint, char out[STEP_TEXT_SIZE])
{
    int room = step->option == STEP_CLEAR ? blueprint_room(blueprint, step->at) : NO_INDEX;
    if (room == NO_INDEX)
        sketch_step_text(step, blueprint, out);
    else
        text_format(out, STEP_TEXT_SIZE, "%s %s", STEP_NAMES[STEP_CLEAR],
                    blueprint->rooms[room].title);
}

/* Lists the team's latest steps, and numbers their places on the map. */
static void draw_steps(const Planner *planner, const Client *client, Canvas panel, Team team)
{
    const Sketch *sketch = sketch_of(client);
    int total = 0, number = 0;
    for (int i = 0; i < sketch->count; i++)
        total += sketch->steps[i].team == team;
    if (team == planner->team)
        canvas_fill(canvas_part(panel, 0, 0, panel.width, 1), PAPER_SELECTED);
    canvas_print(panel, 0, 0, team == planner->team ? INK_BRIGHT : team_ink(team), "%s %s team",
                 team == planner->team ? canvas_glyph(panel, GLYPH_POINTER) : " ",
                 team == TEAM_RED ? "Red" : "Blue");
    Canvas rows = canvas_part(panel, 0, 1, panel.width, panel.height - 1);
    if (total == 0)
        canvas_text(rows, 2, 0, INK_DIM, "stays with you");
    for (const Command *step = sketch->steps; step < sketch->steps + sketch->count; step++) {
        char text[STEP_TEXT_SIZE];
        if (step->team != team)
            continue;
        int y = number++ - max_int(0, total - rows.height);
        describe_step(step, link_blueprint(client->link), text);
        canvas_text(rows, canvas_print(rows, 0, y, team_ink(team), "%2d ", number), y,
                    point_is_somewhere(step->at) ? INK_PLAIN : INK_WARNING, text);
        if (point_is_somewhere(step->at))
            canvas_print(map_view_tile(&planner->map, step->at), 0, 0, team_ink(team),
                         number < 10 ? "%d%c" : "%d", number, TEAM_NAMES[team][0]);
    }
}

static void draw_panel(Planner *planner, const Client *client, Canvas side)
{
    const Sketch *sketch = sketch_of(client);
    canvas_fill(side, PAPER_PANEL);
    Canvas panel = canvas_part(side, 1, 0, side.width - 2, side.height);
    if (sketch->follows_map_plan) {
        int rows = canvas_wrap(panel, 0, 1, INK_PLAIN, "The squad will follow the map's own plan:");
        canvas_wrap(panel, 0, rows + 1, INK_BRIGHT,
                    link_blueprint(client->link)->plans[sketch->map_plan].title);
        return;
    }
    walk_plan(planner, client, TEAM_RED, true);
    walk_plan(planner, client, TEAM_BLUE, true);
    int half = panel.height / 2;
    draw_steps(planner, client, canvas_part(panel, 0, 0, panel.width, half), TEAM_RED);
    draw_steps(planner, client, canvas_part(panel, 0, half, panel.width, panel.height - half),
               TEAM_BLUE);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Planner *planner = state;
    const Blueprint *blueprint = link_blueprint(client->link);
    int room = blueprint_room(blueprint, planner->cursor);
    char note[160];
    text_format(note, sizeof note, "Floor plan  %d,%d  %s", planner->cursor.x, planner->cursor.y,
                room != NO_INDEX ? blueprint->rooms[room].title
                                 : TILE_NAMES[terrain_tile(&planner->terrain, planner->cursor)]);
    KeyBar bar = keys_of(planner, client);
    canvas = stage_draw(canvas, blueprint);
    Canvas body = frame_draw(canvas, blueprint->name, note, &bar);
    /* The map keeps its height however many rows the keys take. */
    Canvas map = canvas_part(body, 0, 0, body.width - PANEL_WIDTH, canvas.height - 4);
    map_view_draw(&planner->map, map,
                  &(MapScene){.blueprint = blueprint,
                              .terrain = &planner->terrain,
                              .focus = planner->cursor,
                              .cursor = planner->cursor,
                              .shown = SHOW_ENTRANCES});
    draw_panel(planner, client, canvas_part(body, map.width, 0, PANEL_WIDTH, body.height));
    canvas_text_fit(
        body, 1, body.height - 1, map.width - 1, planner->refusal ? INK_WARNING : INK_DIM,
        planner->refusal ? planner->refusal : "Move the cursor, and lay steps for the squad.");
}

static void move_cursor(Planner *planner, const Client *client, Press press)
{
    bool shifted = false;
    Binding binding = keymap_find(&client->settings.keymap, press, &shifted);
    Point by = binding <= BIND_NORTHWEST
                   ? DIR_OFFSETS[binding]
                   : (Point){press_columns(client, press), sign_of(press_rows(client, press))};
    int tiles = shifted ? LEAP_TILES : 1;
    Point clicked =
        press.code == PRESS_CLICK ? map_view_tile_at(&planner->map, press.x, press.y) : NOWHERE;
    planner->cursor =
        point_is_somewhere(clicked)
            ? clicked
            : (Point){clamp_int(planner->cursor.x + by.x * tiles, 1, planner->terrain.width),
                      clamp_int(planner->cursor.y + by.y * tiles, 1, planner->terrain.height)};
}

static void press_key(void *state, Client *client, Press press)
{
    Planner *planner = state;
    KeyBar bar = keys_of(planner, client);
    press.code = press.code == PRESS_ENTER ? ' ' : press.code;
    uint32_t key = key_bar_match(&bar, press);
    planner->refusal = NULL;
    use_tool(planner, client, press.code);
    if (key == PRESS_TAB)
        planner->team = planner->team == TEAM_RED ? TEAM_BLUE : TEAM_RED;
    else if (key == PRESS_BACKSPACE)
        link_request(client->link, &(Request){.kind = REQUEST_PLAN,
                                              .edit = {.undoes = true, .team = planner->team}});
    else if (key == 'p')
        plan_choosing_open(client);
    else if (key == 'S')
        plan_saving_open(client);
    else if (key == PRESS_ESCAPE)
        client_pop(client);
    else if (key == PRESS_NONE)
        move_cursor(planner, client, press);
    if (key == PRESS_ESCAPE)
        bring_bots(client);
}

static void take_up_map(Planner *planner, Client *client)
{
    const Blueprint *blueprint = link_blueprint(client->link);

    blueprint_terrain(blueprint, NULL, &planner->terrain);
    planner->cursor = entrance_of(client);
}

static void update(void *state, Client *client, unsigned changed)
{
    if (changed & CHANGED_BLUEPRINT)
        take_up_map(state, client);
}

static const Screen PLANNER = {.draw = draw, .press = press_key, .update = update};

void planner_open(Client *client)
{
    Planner *planner = client_push(client, &PLANNER, sizeof *planner);
    planner->team = TEAM_RED;
    take_up_map(planner, client);
}
