#include "game/ui/screens/briefing/plan_tools.h"

#include "game/ui/map/plan_route.h"

enum { THROW_DEPTH = 3 };

typedef enum { ON_FLOOR, ON_DOOR, ON_WEAK_WALL, ON_OUTER_WINDOW, ANYWHERE } Ground;

static const struct {
    const char *title, *refusal;
} GROUNDS[] = {
    [ON_FLOOR] = {"On a floor", "Put the cursor on a floor for that."},
    [ON_DOOR] = {"On a door", "Put the cursor on a door for that."},
    [ON_WEAK_WALL] = {"On a weak wall", "Put the cursor on a weak wall for that."},
    [ON_OUTER_WINDOW] = {"On an outer window", "Put the cursor on an outer window for that."},
    [ANYWHERE] = {.title = "Anywhere"},
};

typedef struct {
    uint32_t key;
    Ground ground;
    StepKind step;
    const char *label; /* in the key bar; NULL for one that only the help lists */
    const char *help;
} Tool;

/* Bang, breach, mirror, wedge and cover have the letters that they have as orders. */
static const Tool TOOLS[] = {
    {' ', ON_FLOOR, STEP_GO, "go here", "go there"},
    {'c', ON_FLOOR, STEP_CLEAR, "clear the room", "clear that room"},
    {'v', ON_FLOOR, STEP_COVER, "cover", "keep it covered"},
    {' ', ON_DOOR, STEP_STACK, "stack", "stack up beside it"},
    {'g', ON_DOOR, STEP_BANG, "bang in", "flashbang, and clear"},
    {'o', ON_DOOR, STEP_OPEN, "open", "open quietly, and clear"},
    {'b', ON_DOOR, STEP_BREACH, "breach", "force it, and clear"},
    {'m', ON_DOOR, STEP_PEEK, NULL, "look under with the mirror"},
    {'x', ON_DOOR, STEP_WEDGE, NULL, "wedge it shut"},
    {'i', ON_DOOR, STEP_LISTEN, NULL, "listen"},
    {'r', ON_DOOR, STEP_KNOCK, NULL, "knock"},
    {'c', ON_DOOR, STEP_CALL_OUT, NULL, "call them out"},
    {'G', ON_DOOR, STEP_GAS, NULL, "feed gas under it"},
    {'b', ON_WEAK_WALL, STEP_CHARGE, "blow the wall", "blow it in, and clear"},
    {'f', ON_OUTER_WINDOW, STEP_MARKSMAN, "marksman", "post the marksman"},
    {'n', ANYWHERE, STEP_AWAIT, "await go-code", "await a go-code; again, the next"},
    {'N', ANYWHERE, STEP_SIGNAL, NULL, "give a go-code; likewise"},
    {'z', ANYWHERE, STEP_PACE, NULL, "change pace; likewise"},
};

uint32_t plan_tools_key(const Client *client, uint32_t usual)
{
    Binding control = usual == 'q'   ? BIND_STACK
                      : usual == 'b' ? BIND_BREACH
                      : usual == 'n' ? BIND_GO
                      : usual == 'z' ? BIND_SNEAK
                                     : BIND_COUNT;
    uint32_t bound =
        control == BIND_COUNT ? PRESS_NONE : keymap_key(&client->settings.keymap, control);
    return bound != PRESS_NONE ? bound : usual;
}

static bool works_at(const Tool *tool, const Client *client, const Terrain *terrain, Point at)
{
    const Blueprint *blueprint = link_blueprint(client->link);
    Tile tile = terrain_tile(terrain, at);
    Ground ground = way_find(blueprint->windows, blueprint->window_count, at) ? ON_OUTER_WINDOW
                    : tile_has(tile, IS_DOOR)                                 ? ON_DOOR
                    : tile == TILE_WEAK_WALL                                  ? ON_WEAK_WALL
                    : tile_has(tile, BLOCKS_WALK)                             ? ANYWHERE
                                                                              : ON_FLOOR;
    return tool->ground == ground || tool->ground == ANYWHERE;
}

void plan_tools_offer(KeyBar *bar, const Client *client, const Terrain *terrain, Point at)
{
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        if (works_at(tool, client, terrain, at))
            key_bar_add(bar, plan_tools_key(client, tool->key), tool->label);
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

static Pace pace_laid(const Sketch *sketch, Team team)
{
    Pace pace = PACE_WALK;
    for (const Command *step = sketch->steps; step < sketch->steps + sketch->count; step++)
        if (step->team == team && step->option == STEP_PACE)
            pace = (Pace)step->code;
    return pace;
}

/* Its key, pressed again, moves on to the next code or pace. */
static void lay_setting(SketchEdit *edit, const Client *client, Command step)
{
    const Sketch *sketch = &link_board(client->link)->sketch;
    const Command *last = sketch_last_step(sketch, step.team);
    int choices =
        step.option == STEP_PACE ? PACE_COUNT : link_blueprint(client->link)->go_code_count;
    edit->undoes = last && last->option == step.option && point_equal(last->at, step.at);
    step.code = edit->undoes ? ring_step(last->code, 1, choices)
                : step.option == STEP_PACE
                    ? ring_step((int)pace_laid(sketch, step.team), 1, choices)
                    : 0;
    add_step(&edit->added, step, (StepKind)step.option);
}

/* Returns why not, or NULL. */
static const char *lay_at_place(Sketch *added, const Client *client, const PlanSpot *spot,
                                Command step)
{
    StepKind kind = (StepKind)step.option;
    const Command *last = sketch_last_step(&link_board(client->link)->sketch, step.team);
    if (last && last->option == step.option && point_equal(last->at, step.at) && kind != STEP_WEDGE)
        return "That is their last step already.";
    Point from = plan_route_to(spot->nav, spot->terrain, spot->team_at, &step, NULL);
    if (!point_is_somewhere(from))
        return "There is no way there.";
    /* Bots keep to a plan's pace, and at a walk they would be heard at its first door. */
    if (!last && !lobby_team_has_player(link_lobby(client->link), step.team))
        add_step(added, (Command){step.kind, .team = step.team, .at = NOWHERE, .code = PACE_SNEAK},
                 STEP_PACE);
    bool quietly = kind == STEP_BANG || kind == STEP_OPEN;
    bool goes_in = quietly || kind == STEP_BREACH || kind == STEP_CHARGE;
    Point beyond = goes_in ? place_beyond(spot->terrain, step.at, from) : NOWHERE;
    if (quietly && door_allows(terrain_tile(spot->terrain, step.at), DOOR_UNLOCK))
        add_step(added, step, STEP_PICK);
    step.to = kind == STEP_BANG ? beyond : NOWHERE;
    add_step(added, step, kind);
    if (point_is_somewhere(beyond))
        add_step(added, (Command){step.kind, .team = step.team, .at = beyond}, STEP_CLEAR);
    return NULL;
}

static const char *use(Client *client, const PlanSpot *spot, const Tool *tool)
{
    Request request = {.kind = REQUEST_PLAN, .edit.team = spot->team};
    Command step = {COMMAND_PLAN_STEP, .option = (int)tool->step, .team = spot->team,
                    .at = tool->ground == ANYWHERE ? NOWHERE : spot->cursor};
    const char *refusal = NULL;
    if (tool->ground == ANYWHERE || tool->step == STEP_MARKSMAN)
        lay_setting(&request.edit, client, step);
    else
        refusal = lay_at_place(&request.edit.added, client, spot, step);
    if (refusal)
        return refusal;
    Sketch trial = link_board(client->link)->sketch;
    if (!sketch_edit(&trial, &request.edit))
        return "The plan has no room for more steps.";
    link_request(client->link, &request);
    return NULL;
}

static const Tool *first_with_key(const Client *client, uint32_t key)
{
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        if (plan_tools_key(client, tool->key) == key)
            return tool;
    return NULL;
}

bool plan_tools_have_key(const Client *client, uint32_t key)
{
    return first_with_key(client, key) != NULL;
}

const char *plan_tools_use(Client *client, const PlanSpot *spot, uint32_t key)
{
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++)
        if (plan_tools_key(client, tool->key) == key &&
            works_at(tool, client, spot->terrain, spot->cursor))
            return use(client, spot, tool);
    return GROUNDS[first_with_key(client, key)->ground].refusal;
}

/* Returns the row after it. */
static int draw_tools(const Client *client, Canvas column, int y, Ground ground)
{
    enum { KEY_COLUMNS = 6 };
    canvas_text(column, 0, y++, INK_TITLE, GROUNDS[ground].title);
    for (const Tool *tool = TOOLS; tool < TOOLS + COUNT_OF(TOOLS); tool++) {
        char name[KEY_NAME_SIZE];
        if (tool->ground != ground)
            continue;
        key_name(plan_tools_key(client, tool->key), name, sizeof name);
        canvas_text_right(column, KEY_COLUMNS, y, INK_KEY, name);
        canvas_text(column, KEY_COLUMNS + 1, y++, INK_PLAIN, tool->help);
    }
    return y + 1;
}

static void draw_help(void *state, Client *client, Canvas canvas)
{
    enum { WIDTH = 78, ROWS = 16, RIGHT_X = 35 };
    (void)state;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas page = frame_draw_box(canvas, "Laying a plan", WIDTH, ROWS, &bar);
    Canvas right = canvas_part(page, RIGHT_X, 0, page.width - RIGHT_X, page.height);
    draw_tools(client, page, draw_tools(client, page, 0, ON_FLOOR), ON_DOOR);
    int y = 0;
    for (Ground ground = ON_WEAK_WALL; ground <= ANYWHERE; ground++)
        y = draw_tools(client, right, y, ground);
    canvas_wrap(
        right, 0, y, INK_PLAIN,
        "A team's bots carry out its steps, and its players are shown them. For two doors "
        "at once, stack, await and bang at one for red and the other for blue, and give the "
        "go-code in the mission.");
}

static void close_help(void *state, Client *client, Press press)
{
    (void)state;
    (void)press;
    client_pop(client);
}

void plan_tools_open_help(Client *client)
{
    static const Screen HELP = {.draw = draw_help, .press = close_help, .overlay = true};
    client_push(client, &HELP, 0);
}
