/* Orders to the squad. Each is on the key with which the player would do the like himself, so the
 * keys that move the cursor stay free whatever the bindings. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { PANEL_WIDTH = 26 };

static const struct {
    Binding binding;
    Order order;
} ORDER_KEYS[ORDER_COUNT] = {
    {BIND_STACK, ORDER_STACK},   {BIND_MIRROR, ORDER_MIRROR}, {BIND_USE, ORDER_OPEN},
    {BIND_BREACH, ORDER_BREACH}, {BIND_THROW, ORDER_BANG},    {BIND_RUN, ORDER_WEDGE},
    {BIND_TRAVEL, ORDER_MOVE},   {BIND_SWITCH, ORDER_COVER},  {BIND_STOP, ORDER_HOLD},
    {BIND_FIRE, ORDER_FALL_IN},  {BIND_SHOUT, ORDER_CUFF},    {BIND_MORE, ORDER_ESCORT},
    {BIND_SNEAK, ORDER_COLLECT},
};

static const char *const TEAM_TITLES[TEAM_COUNT] = {"Everyone", "Red team", "Blue team"};

static bool team_has_bot(const Play *play, Team team)
{
    const View *view = play->scene.view;
    for (int i = 0; i < view->teammate_count; i++)
        if (view->teammates[i].bot && view->people[i].status == STATUS_ACTIVE &&
            (team == TEAM_LEAD || view->teammates[i].team == team))
            return true;
    return false;
}

bool has_squad(const Play *play)
{
    return team_has_bot(play, TEAM_LEAD);
}

int awaited_code(const Play *play)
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

void order_signal(Play *play)
{
    play_send(play, (Command){.kind = COMMAND_SIGNAL, .code = awaited_code(play)});
    play->order_team = TEAM_LEAD;
    play->order_code = 0;
}

/* Doors come in order of their distance from the player, and then in reading order. */
static int64_t door_rank(const Play *play, Point at)
{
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
    if (binding == BIND_RELOAD)
        play->order_team = next_team(play, play->order_team);
    else if (binding == BIND_GO)
        play->order_code = (play->order_code + 1) % (play->scene.blueprint->go_code_count + 1);
    else if (binding == BIND_TARGET)
        play->cursor = next_door(play, play->cursor, press.shift ? -1 : 1);
    else if (binding == BIND_ORDER)
        play_prompt(play, NULL, NOWHERE);
    else
        return play_move_cursor(play, press);
    return true;
}

static void draw_orders(Play *play, Canvas body)
{
    const Keymap *keymap = &play->client->settings.keymap;
    Canvas panel = layout_panel(body, "Order", PANEL_WIDTH, ORDER_COUNT + 3);
    char when[TITLE_SIZE + 8] = "at once";
    if (play->order_code > 0)
        text_format(when, sizeof when, "on %s",
                    play->scene.blueprint->go_codes[play->order_code - 1].title);
    layout_panel_row(panel, 0, keymap_key(keymap, BIND_RELOAD), team_ink(play->order_team),
                     TEAM_TITLES[play->order_team]);
    layout_panel_row(panel, 1, keymap_key(keymap, BIND_GO),
                     play->order_code ? INK_WARNING : INK_BRIGHT, when);
    canvas_rule(panel, 0, 2, panel.width);
    for (int i = 0; i < COUNT_OF(ORDER_KEYS); i++)
        layout_panel_row(panel, 3 + i, keymap_key(keymap, ORDER_KEYS[i].binding), INK_PLAIN,
                         ORDER_NAMES[ORDER_KEYS[i].order]);
}

static void describe_order(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_TARGET, "next door");
    line_move(line, play, "point");
}

static const Prompt ORDER_PROMPT = {
    .press = press_order, .describe = describe_order, .draw_panel = draw_orders};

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

/* The nearest closed door, unless the very nearest stands open on a room still to be cleared. */
static Point first_door(Play *play)
{
    Point nearest = next_door(play, NOWHERE, 1);
    bool inviting = terrain_tile(play->scene.terrain, nearest) == TILE_OPEN_DOOR &&
                    scene_in_view(&play->scene, nearest) && opens_on_the_unseen(play, nearest);
    return inviting ? nearest : walking_nearest_door(play);
}

void order_begin(Play *play, Point at)
{
    if (!has_squad(play)) {
        play_say(play, "You have no squad to order.");
        return;
    }
    if (!point_is_somewhere(at))
        at = first_door(play);
    play_prompt(play, &ORDER_PROMPT, point_is_somewhere(at) ? at : play->scene.you_at);
}
