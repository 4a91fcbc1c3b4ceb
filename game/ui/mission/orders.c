/* Orders to the squad. Each is on the key with which the player would do the like himself, so the
 * keys that move the cursor stay free whatever the bindings. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"
#include "game/ui/sidebar.h"

enum { HEAD_ROWS = 3, SECOND_COLUMN_X = 15 };

typedef struct {
    Binding binding;
    Order order;
    bool beside; /* in the panel, the one before it, if there is room */
} OrderKey;

static const OrderKey ORDER_KEYS[] = {
    {BIND_STACK, ORDER_STACK, false},   {BIND_USE, ORDER_OPEN, false},
    {BIND_BREACH, ORDER_BREACH, false}, {BIND_THROW, ORDER_BANG, false},
    {BIND_MIRROR, ORDER_MIRROR, false}, {BIND_RUN, ORDER_WEDGE, true},
    {BIND_TRAVEL, ORDER_MOVE, false},   {BIND_SWITCH, ORDER_COVER, true},
    {BIND_FIRE, ORDER_FALL_IN, false},  {BIND_STOP, ORDER_HOLD, true},
    {BIND_MORE, ORDER_ESCORT, false},   {BIND_SHOUT, ORDER_CUFF, true},
    {BIND_SNEAK, ORDER_COLLECT, false},
};

static const char *const TEAM_TITLES[TEAM_COUNT] = {"Everyone", "Red team", "Blue team"};

static bool takes_orders(const View *view, int teammate, Team team)
{
    return view->teammates[teammate].bot && view->people[teammate].status == STATUS_ACTIVE &&
           (team == TEAM_LEAD || view->teammates[teammate].team == team);
}

static bool team_has_bot(const Play *play, Team team)
{
    for (int i = 0; i < play->scene.view->teammate_count; i++)
        if (takes_orders(play->scene.view, i, team))
            return true;
    return false;
}

bool has_squad(const Play *play)
{
    return team_has_bot(play, TEAM_LEAD);
}

int squad_code(const Play *play)
{
    int lowest = 0;
    for (int i = 0; i < play->scene.view->teammate_count; i++) {
        int code = play->scene.view->teammates[i].awaited_code;
        if (code > 0 && code <= play->scene.blueprint->go_code_count &&
            (lowest == 0 || code < lowest))
            lowest = code;
    }
    return lowest;
}

/* The marksman goes on waiting after his code, so the squad's has its turn next. */
int awaited_code(const Play *play)
{
    int squad = squad_code(play), marksman = marksman_awaited_code(play);
    bool his_turn = marksman != 0 && marksman < squad && marksman != play->code_given;
    return squad == 0 || his_turn ? marksman : squad;
}

void order_signal(Play *play)
{
    play->code_given = awaited_code(play);
    play_send(play, (Command){.kind = COMMAND_SIGNAL, .code = play->code_given});
    play->order_team = TEAM_LEAD;
    play->order_code = 0;
}

/* The squad's own door comes first. The rest come in order of their distance from the player, and
 * then in reading order. */
static int64_t door_rank(const Play *play, Point at)
{
    if (point_equal(at, play->order_door))
        return 1;
    return (int64_t)distance_squared(play->scene.you_at, at) * GRID_CELLS + cell_of(at);
}

/* After the last it starts again. */
static Point next_door(const Play *play, Point after, int step)
{
    const Terrain *terrain = play->scene.terrain;
    const int64_t round = INT64_C(1) << 40;
    int64_t least = 2 * round,
            from = terrain_has(terrain, after, IS_DOOR) ? door_rank(play, after) : 0;
    Point best = after;
    for (int y = 1; y <= terrain->height; y++)
        for (int x = 1; x <= terrain->width; x++) {
            Point at = {x, y};
            int64_t gap = ((door_rank(play, at) - from) * step + round - 1) % round;
            if (terrain_has(terrain, at, IS_DOOR) && gap < least) {
                least = gap;
                best = at;
            }
        }
    return best;
}

static bool opens_on_the_unseen(const Play *play, Point door)
{
    const Terrain *terrain = play->scene.terrain;
    Point inside = terrain_far_side(terrain, door, play->scene.you_at);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point at = point_step(inside, dir);
        if (terrain_tile(terrain, at) == TILE_FLOOR && play->map.light[cell_of(at)] == LIGHT_UNSEEN)
            return true;
    }
    return false;
}

/* The door that he would stack on, unless the very nearest stands open on a room still to be
 * cleared. */
static Point first_door(Play *play)
{
    Point nearest = next_door(play, NOWHERE, 1);
    bool inviting = terrain_tile(play->scene.terrain, nearest) == TILE_OPEN_DOOR &&
                    scene_in_view(&play->scene, nearest) && opens_on_the_unseen(play, nearest);
    return inviting ? nearest : stack_door(play);
}

/* It stands open, and the player is on the other side of it from that bot. */
static bool is_left_behind(const MapScene *scene, Point door, Point bot_at)
{
    Point inside = terrain_far_side(scene->terrain, door, bot_at);
    return !terrain_has(scene->terrain, door, BLOCKS_WALK) &&
           distance_squared(scene->you_at, inside) < distance_squared(scene->you_at, door);
}

/* Of the doors at which that team is stacked, the nearest; or NOWHERE. */
static Point team_door(const MapScene *scene, Team team)
{
    Point best = NOWHERE;
    for (int i = 0; i < scene->view->teammate_count; i++) {
        Point door = scene->view->teammates[i].stack_door;
        if (takes_orders(scene->view, i, team) && terrain_contains(scene->terrain, door) &&
            !is_left_behind(scene, door, scene->view->people[i].at) &&
            (!point_is_somewhere(best) ||
             distance_squared(scene->you_at, door) < distance_squared(scene->you_at, best)))
            best = door;
    }
    return best;
}

/* The cursor goes with the choice of team, until the player points it himself. */
static void address(Play *play, Team team)
{
    play->order_team = team;
    play->order_door = team_door(&play->scene, team);
    if (play->order_pointed)
        return;
    Point door = point_is_somewhere(play->order_door) ? play->order_door : first_door(play);
    play->cursor = point_is_somewhere(door) ? door : play->scene.you_at;
}

static Team next_team(const Play *play, Team team)
{
    do
        team = (team + 1) % TEAM_COUNT;
    while (team != TEAM_LEAD && !team_has_bot(play, team));
    return team;
}

static void give_order(Play *play, Order order)
{
    const ViewPerson *person = scene_person_at(&play->scene, play->cursor);
    Tile tile = terrain_tile(play->scene.terrain, play->cursor);
    if (order == ORDER_MIRROR && tile_has(tile, BLOCKS_WALK) && !door_allows(tile, DOOR_PEEK)) {
        play_say(play, "%s: a mirror needs a door to go under.", tile_title(tile));
        return;
    }
    play_send(play,
              (Command){.kind = COMMAND_ORDER,
                        .option = (int)order,
                        .team = play->order_team,
                        .at = play->cursor,
                        .target = person && person->role != ROLE_OFFICER ? person->id : NOBODY,
                        .code = play->order_code});
    play_prompt(play, NULL, NOWHERE);
    /* One team on a go-code is half of a plan: the next order is likely the other half. */
    bool half = play->order_code != 0 && play->order_team != TEAM_LEAD;
    Team other = play->order_team == TEAM_RED ? TEAM_BLUE : TEAM_RED;
    play->order_team = half && team_has_bot(play, other) ? other : TEAM_LEAD;
    play->order_code = half ? play->order_code : 0;
}

static bool press_order(Play *play, Press press, Binding binding)
{
    for (int i = 0; i < COUNT_OF(ORDER_KEYS); i++)
        if (ORDER_KEYS[i].binding == binding) {
            give_order(play, ORDER_KEYS[i].order);
            return true;
        }
    Point before = play->cursor;
    if (binding == BIND_RELOAD) {
        address(play, next_team(play, play->order_team));
        return true;
    }
    if (binding == BIND_GO)
        play->order_code = (play->order_code + 1) % (play->scene.blueprint->go_code_count + 1);
    else if (binding == BIND_TARGET)
        play->cursor = next_door(play, play->cursor, press.shift ? -1 : 1);
    else if (binding == BIND_ORDER)
        play_prompt(play, NULL, NOWHERE);
    else if (!play_move_cursor(play, press))
        return false;
    play->order_pointed |= !point_equal(play->cursor, before);
    return true;
}

/* In words, since the panel may hide the sidebar and the terminal may have no colour. */
static void draw_teams(const Play *play, Canvas row)
{
    static const char *const TITLES[TEAM_COUNT] = {[TEAM_RED] = "Red", [TEAM_BLUE] = "Blue"};
    const View *view = play->scene.view;
    int x = 0;
    for (Team team = TEAM_RED; team < TEAM_COUNT; team++) {
        if (!team_has_bot(play, team))
            continue;
        x = canvas_text(row, x, 0, team_ink(team), TITLES[team]) + 1;
        for (int i = 0; i < view->teammate_count; i++)
            if (takes_orders(view, i, team))
                x = canvas_text(row, x, 0, team_ink(team),
                                scene_figure(&play->scene, row, &view->people[i]).glyph) +
                    1;
        x += view->teammate_count < MAX_TEAMMATES;
    }
}

/* False, with nothing drawn, when it does not fit. */
static bool draw_beside(Canvas panel, int y, uint32_t code, const char *text)
{
    KeyHint hint = {.code = code, .text = text};
    return canvas_hints(panel, SECOND_COLUMN_X, y, &hint, 1) > SECOND_COLUMN_X;
}

/* Returns the row after them. Short ones share a row, to leave the sidebar's officers in view. */
static int draw_order_keys(const Keymap *keymap, Canvas panel)
{
    int y = HEAD_ROWS;
    for (const OrderKey *key = ORDER_KEYS; key < ORDER_KEYS + COUNT_OF(ORDER_KEYS); key++) {
        uint32_t code = keymap_key(keymap, key->binding);
        if (!key->beside || !draw_beside(panel, y - 1, code, ORDER_NAMES[key->order]))
            layout_panel_row(panel, y++, code, INK_PLAIN, ORDER_NAMES[key->order]);
    }
    return y;
}

static void draw_orders(Play *play, Canvas body)
{
    enum { FRAME_COLUMNS = 4 };
    const Keymap *keymap = &play->client->settings.keymap;
    int width = sidebar_width(body.width);
    int rows = draw_order_keys(keymap, (Canvas){.width = width - FRAME_COLUMNS});
    Canvas panel = layout_panel(body, "Order", width, rows);
    char when[TITLE_SIZE + 8] = "at once";
    if (play->order_code > 0)
        text_format(when, sizeof when, "on %s",
                    play->scene.blueprint->go_codes[play->order_code - 1].title);
    draw_teams(play, panel);
    layout_panel_row(panel, 1, keymap_key(keymap, BIND_RELOAD), team_ink(play->order_team),
                     TEAM_TITLES[play->order_team]);
    layout_panel_row(panel, 2, keymap_key(keymap, BIND_GO),
                     play->order_code ? INK_WARNING : INK_BRIGHT, when);
    draw_order_keys(keymap, panel);
}

static void describe_order(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_TARGET, "next door");
    line_move(line, play, "point");
}

static const Prompt ORDER_PROMPT = {
    .press = press_order, .describe = describe_order, .draw_panel = draw_orders};

void order_begin(Play *play, Point at)
{
    if (!has_squad(play)) {
        play_say(play, "You have no squad to order.");
        return;
    }
    play_prompt(play, &ORDER_PROMPT, at);
    play->order_pointed = point_is_somewhere(at);
    address(play, play->order_team);
}
