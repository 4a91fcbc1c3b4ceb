/* The floor plan at full size, on which a room's players lay routes and go-codes together. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/map/door_order.h"
#include "game/ui/map/map_view.h"
#include "game/ui/map/place_names.h"
#include "game/ui/map/plan_route.h"
#include "game/ui/map/pointers.h"
#include "game/ui/screens/briefing/plan_files.h"
#include "game/ui/screens/briefing/plan_tools.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { PANEL_WIDTH = 26, LONGEST_BAR_COLUMNS = 150 };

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

static const Sketch *sketch_of(const Client *client)
{
    return &link_board(client->link)->sketch;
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

static KeyBar keys_of(const Planner *planner, Client *client)
{
    const Sketch *sketch = sketch_of(client);
    bool shared = !link_lobby(client->link)->solo;
    KeyBar bar = {0};
    bool plans = client_may(client, REQUEST_PLAN);
    if (plans) {
        plan_tools_offer(&bar, client, &planner->terrain, planner->cursor);
        key_bar_add(&bar, plan_tools_key(client, 'q'), "next door");
        key_bar_break(&bar);
        key_bar_add(&bar, PRESS_TAB, TEAM_NAMES[next_team(client, planner->team)]);
        key_bar_add(&bar, PRESS_BACKSPACE, sketch_last_step(sketch, planner->team) ? "undo" : NULL);
        key_bar_add(&bar, 'p', "plans");
    }
    key_bar_add(&bar, 'S', sketch->count > 0 ? "save" : NULL);
    key_bar_add(&bar, '!', shared ? "ping" : NULL);
    key_bar_add(&bar, 't', shared ? "chat" : NULL);
    key_bar_add(&bar, '?', plans ? "more" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "done");
    return bar;
}

/* As a plan's file has it, but that a place goes by its name if it has one. */
static void describe_step(const Command *step, const Blueprint *blueprint, char out[STEP_TEXT_SIZE])
{
    char place[PLACE_NAME_SIZE];
    if (point_is_somewhere(step->at) && step->option != STEP_MARKSMAN &&
        step->option != STEP_THROW && place_name(blueprint, step->at, place))
        text_format(out, STEP_TEXT_SIZE, "%s %s", STEP_NAMES[step->option],
                    place + (text_starts_with(place, "the ") ? strlen("the ") : 0));
    else
        sketch_step_text(step, blueprint, out);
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
        int x = canvas_print(rows, 0, y, team_ink(team), "%2d ", number);
        canvas_text_fit(rows, x, y, rows.width - x,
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
    int most_bar_rows = LONGEST_BAR_COLUMNS / max_int(1, canvas.width) + 1;
    Canvas map = canvas_part(body, 0, 0, body.width - PANEL_WIDTH,
                             body.height + bar_rows - most_bar_rows - 1);
    map_view_draw(&planner->map, map, &scene);
    draw_panel(planner, client, canvas_part(body, map.width, 0, PANEL_WIDTH, body.height));
    const char *hint = client_may(client, REQUEST_PLAN)
                           ? "Move the cursor, and lay steps for the chosen team."
                           : "";
    canvas_text_fit(body, 1, body.height - 1, map.width - 1,
                    planner->refusal ? INK_WARNING : INK_DIM,
                    planner->refusal ? planner->refusal : hint);
}

static void move_cursor(Planner *planner, Client *client, Point to)
{
    planner->cursor = to;
    pointers_send(client, to, false);
}

static void use_tool(Planner *planner, Client *client, uint32_t key)
{
    PlanSpot spot = {&planner->nav, &planner->terrain, planner->team,
                     trace_route(planner, client, planner->team), planner->cursor};
    planner->refusal = plan_tools_use(client, &spot, key);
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
    DoorOrder doors = {&planner->terrain, entrance_of(client), NOWHERE};
    if (plan_tools_have_key(client, press.code) && !press.control &&
        client_may(client, REQUEST_PLAN))
        use_tool(planner, client, press.code);
    else if (key == plan_tools_key(client, 'q'))
        move_cursor(planner, client, door_order_next(doors, planner->cursor, 1));
    else if (key == '?')
        plan_tools_open_help(client);
    else if (key == PRESS_TAB)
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
    else
        move_cursor(planner, client,
                    press_map_cursor(client, press, &planner->map, link_blueprint(client->link),
                                     planner->cursor));
}

static void take_up_map(Planner *planner, Client *client)
{
    blueprint_terrain(link_blueprint(client->link), NULL, &planner->terrain);
    move_cursor(planner, client, entrance_of(client));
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
