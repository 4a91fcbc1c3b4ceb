/* The floor plan at full size, on which a room's players lay routes and go-codes together. */
#include "game/base/text.h"
#include "game/ui/map/map_view.h"
#include "game/ui/map/plan_route.h"
#include "game/ui/map/pointers.h"
#include "game/ui/screens/briefing/plan_files.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum {
    PANEL_WIDTH = 26,
    USUAL_BAR_ROWS = 3,
    THROW_DEPTH = 3,
};

typedef struct {
    MapView map;
    Terrain terrain;
    Nav nav;
    PlanRoute routes[TEAM_COUNT];
    Pointers pointers;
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

/* Where the team stands after all its steps. */
static Point trace_route(Planner *planner, const Client *client, Team team)
{
    const Sketch *sketch = sketch_of(client);
    planner->routes[team].team = team;
    return plan_route_trace(&planner->nav, &planner->terrain, entrance_of(client), sketch->steps,
                            sketch->count, 0, &planner->routes[team]);
}

/* "Ash, Bo"; or empty. */
static void list_players(const Lobby *lobby, Team team, char *out, size_t size)
{
    out[0] = '\0';
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++)
        if (participant_plays_in(it, team))
            text_append_item(out, size, it->name);
}

/* The lead team never has bots, so it has steps only while it has a player or had them before. */
static bool is_in_plan(const Client *client, Team team)
{
    return team != TEAM_LEAD || lobby_team_has_player(link_lobby(client->link), team) ||
           sketch_last_step(sketch_of(client), team);
}

static Team next_team(const Client *client, Team team)
{
    Team next = (Team)ring_step((int)team, 1, TEAM_COUNT);
    return is_in_plan(client, next) ? next : TEAM_RED;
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

    if (tool->ground == ON_ANYTHING || tool->step == STEP_MARKSMAN) {
        step.at = tool->step == STEP_MARKSMAN ? step.at : NOWHERE;
        lay_setting(edit, client, step);
        return NULL;
    }
    Point from = plan_route_to(&planner->nav, &planner->terrain,
                               trace_route(planner, client, planner->team), &step, NULL);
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
    for (const Tool *tool = TOOLS;
         tool < TOOLS + COUNT_OF(TOOLS) && client_may(client, REQUEST_PLAN); tool++) {
        if (tool->key == key && tool->ground & ground_at(planner, client)) {
            Request request = {.kind = REQUEST_PLAN, .edit.team = planner->team};
            planner->refusal = lay(planner, client, tool, &request.edit);
            Sketch trial = *sketch_of(client);
            if (!planner->refusal && !sketch_edit(&trial, &request.edit))
                planner->refusal = "The plan has no room for more steps.";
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

static KeyBar keys_of(const Planner *planner, Client *client)
{
    const Sketch *sketch = sketch_of(client);
    bool shared = !link_lobby(client->link)->solo;
    KeyBar bar = {0};
    if (client_may(client, REQUEST_PLAN)) {
        for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
            key_bar_add(&bar, tool->key,
                        tool->ground & ground_at(planner, client) ? tool->label : NULL);
        key_bar_add(&bar, PRESS_TAB, TEAM_NAMES[next_team(client, planner->team)]);
        key_bar_add(&bar, PRESS_BACKSPACE, sketch_last_step(sketch, planner->team) ? "undo" : NULL);
        key_bar_add(&bar, 'p', "plans");
    }
    key_bar_add(&bar, 'S', sketch->count > 0 ? "save" : NULL);
    key_bar_add(&bar, '!', shared ? "ping" : NULL);
    key_bar_add(&bar, 't', shared ? "chat" : NULL);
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

static void draw_team_heading(const Planner *planner, const Client *client, Canvas row, Team team)
{
    static const char *const TITLES[TEAM_COUNT] = {"Lead", "Red team", "Blue team"};
    const Lobby *lobby = link_lobby(client->link);
    bool chosen = team == planner->team && client_may(client, REQUEST_PLAN);
    char names[3 * NAME_SIZE];
    list_players(lobby, team, names, sizeof names);
    if (chosen)
        canvas_fill(row, PAPER_SELECTED);
    int x = canvas_print(row, 0, 0, chosen ? INK_BRIGHT : team_ink(team), "%s %s ",
                         chosen ? canvas_glyph(row, GLYPH_POINTER) : " ", TITLES[team]);
    canvas_text_fit(row, x, 0, row.width - x, INK_PLAIN, lobby->solo && names[0] ? "you" : names);
}

static int count_steps(const Sketch *sketch, Team team)
{
    int total = 0;
    for (int i = 0; i < sketch->count; i++)
        total += sketch->steps[i].team == team;
    return total;
}

/* The latest, if not all fit. */
static void draw_steps(const Client *client, Canvas rows, Team team)
{
    const Sketch *sketch = sketch_of(client);
    int total = count_steps(sketch, team), number = 0;
    if (total == 0)
        canvas_text(rows, 2, 0, INK_DIM,
                    lobby_team_has_player(link_lobby(client->link), team) ? "no steps yet"
                                                                          : "stays with you");
    for (const Command *step = sketch->steps; step < sketch->steps + sketch->count; step++) {
        char text[STEP_TEXT_SIZE];
        if (step->team != team)
            continue;
        int y = number++ - max_int(0, total - rows.height);
        describe_step(step, link_blueprint(client->link), text);
        canvas_text(rows, canvas_print(rows, 0, y, team_ink(team), "%2d ", number), y,
                    point_is_somewhere(step->at) ? INK_PLAIN : INK_WARNING, text);
    }
}

/* Rows go round the teams, for as long as any can use one. */
static void share_rows(const Client *client, int height, int rows[TEAM_COUNT])
{
    for (int turn = 0; turn < TEAM_COUNT * MAX_SKETCH_STEPS && height > 0; turn++) {
        Team team = (Team)(turn % TEAM_COUNT);
        bool uses = is_in_plan(client, team) &&
                    rows[team] < 2 + max_int(1, count_steps(sketch_of(client), team));
        rows[team] += uses;
        height -= uses;
    }
}

static void draw_panel(const Planner *planner, const Client *client, Canvas side)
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
    if (link_participant(client->link)->side == SIDE_SUSPECTS) {
        canvas_wrap(panel, 0, 1, INK_PLAIN,
                    "The police are laying their plan. You place the crew and its traps once "
                    "everyone is ready.");
        return;
    }
    int rows[TEAM_COUNT] = {0}, y = 0;
    share_rows(client, panel.height, rows);
    for (Team team = TEAM_LEAD; team < TEAM_COUNT; y += rows[team++]) {
        Canvas part = canvas_part(panel, 0, y, panel.width, rows[team]);
        draw_team_heading(planner, client, canvas_part(part, 0, 0, part.width, 1), team);
        draw_steps(client, canvas_part(part, 0, 1, part.width, part.height - 1), team);
    }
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
    bool shared = !link_lobby(client->link)->solo;
    MapScene scene = {.blueprint = blueprint,
                      .terrain = &planner->terrain,
                      .focus = planner->cursor,
                      .cursor = planner->cursor,
                      .shown = SHOW_ENTRANCES,
                      .routes = planner->routes,
                      .route_count = TEAM_COUNT};
    for (Team team = TEAM_LEAD; team < TEAM_COUNT; team++)
        trace_route(planner, client, team);
    pointers_show(&planner->pointers, client, &scene, true);
    int bar_rows = canvas.height - 1 - body.height;
    if (shared)
        body = frame_draw_messages(body, client, 0);
    /* The map keeps its height however many rows the keys take. */
    Canvas map =
        canvas_part(body, 0, 0, body.width - PANEL_WIDTH, body.height + bar_rows - USUAL_BAR_ROWS);
    map_view_draw(&planner->map, map, &scene);
    draw_panel(planner, client, canvas_part(body, map.width, 0, PANEL_WIDTH, body.height));
    const char *hint = shared ? "" : "Move the cursor, and lay steps for the squad.";
    canvas_text_fit(body, 1, body.height - 1, map.width - 1,
                    planner->refusal ? INK_WARNING : INK_DIM,
                    planner->refusal ? planner->refusal : hint);
}

static void move_cursor(Planner *planner, Client *client, Press press)
{
    planner->cursor = press_map_cursor(client, press, &planner->map, link_blueprint(client->link),
                                       planner->cursor);
    pointers_send(client, planner->cursor, false);
}

static void leave(Client *client)
{
    pointers_send(client, NOWHERE, false);
    client_pop(client);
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
        planner->team = next_team(client, planner->team);
    else if (key == PRESS_BACKSPACE)
        link_request(client->link, &(Request){.kind = REQUEST_PLAN,
                                              .edit = {.undoes = true, .team = planner->team}});
    else if (key == 'p')
        plan_choosing_open(client);
    else if (key == 'S')
        plan_saving_open(client);
    else if (key == 't')
        chat_open(client);
    else if (key == '!')
        pointers_send(client, planner->cursor, true);
    else if (key == PRESS_ESCAPE)
        leave(client);
    else if (key == PRESS_NONE)
        move_cursor(planner, client, press);
}

static void take_up_map(Planner *planner, Client *client)
{
    const Blueprint *blueprint = link_blueprint(client->link);

    blueprint_terrain(blueprint, NULL, &planner->terrain);
    planner->cursor = entrance_of(client);
    pointers_send(client, planner->cursor, false);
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
    const Participant *self = link_participant(client->link);
    planner->team =
        link_lobby(client->link)->solo || self->seat != SEAT_PLAYER ? TEAM_RED : self->team;
    take_up_map(planner, client);
}
