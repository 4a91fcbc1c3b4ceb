/* Giving orders to the squad: to whom, where and when. order_panel.c has the keys. */
#include "game/ui/map/door_order.h"
#include "game/ui/mission/play.h"

bool has_squad(const Play *play)
{
    return !scene_is_crews(&play->scene) && squad_has_your_team(&play->scene, TEAM_LEAD);
}

int squad_code(const Play *play)
{
    int lowest = 0;
    for (int i = 0; i < play->scene.view->teammate_count; i++) {
        int code = scene_awaited_code(&play->scene, i);
        if (code > 0 && code <= play->scene.blueprint->go_code_count &&
            (lowest == 0 || code < lowest))
            lowest = code;
    }
    return lowest;
}

/* The player's own plan comes first. The marksman goes on waiting after his code, so the squad's
 * has its turn next. */
int awaited_code(const Play *play)
{
    int own = own_steps_code_to_give(play);
    if (own != 0)
        return own;
    int squad = squad_code(play), marksman = marksman_awaited_code(play);
    bool his_turn = marksman != 0 && marksman < squad && marksman != play->code_given;
    return squad == 0 || his_turn ? marksman : squad;
}

void order_signal(Play *play)
{
    play->code_given = awaited_code(play);
    play_send(play, (Command){.kind = COMMAND_SIGNAL, .code = play->code_given});
    play->order.team = TEAM_LEAD;
    play->order.code = 0;
}

/* The squad's own door comes first. */
Point order_next_door(const Play *play, Point after, int step)
{
    return door_order_next((DoorOrder){play->scene.terrain, play->scene.you_at, play->order.door},
                           after, step);
}

static bool opens_on_the_unseen(const Play *play, Point door)
{
    const Terrain *terrain = play->scene.terrain;
    Point inside = terrain_far_side(terrain, door, play->scene.you_at);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point at = point_step(inside, dir);
        if (terrain_tile(terrain, at) == TILE_FLOOR && play->map.fog[cell_of(at)] == FOG_UNSEEN)
            return true;
    }
    return false;
}

/* The door that he would stack on, unless the very nearest stands open on a room still to be
 * cleared. */
static Point first_door(Play *play)
{
    Point nearest = order_next_door(play, NOWHERE, 1);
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
        if (squad_obeys_you(scene, i, team) && terrain_contains(scene->terrain, door) &&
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
    play->order.team = team;
    play->order.conduct_sent = false;
    play->order.door = team_door(&play->scene, team);
    if (play->order.pointed)
        return;
    Point door = point_is_somewhere(play->order.door) ? play->order.door : first_door(play);
    play->cursor = point_is_somewhere(door) ? door : play->scene.you_at;
}

static Team next_team(const Play *play, Team team)
{
    do
        team = (team + 1) % TEAM_COUNT;
    while (team != TEAM_LEAD && !squad_has_your_team(&play->scene, team));
    return team;
}

/* One team on a go-code is half of a plan: the next order is likely the other half. */
static void close_after_order(Play *play)
{
    OrderDraft *draft = &play->order;
    bool half = draft->code != 0 && draft->team != TEAM_LEAD;
    Team other = draft->team == TEAM_RED ? TEAM_BLUE : TEAM_RED;
    *draft =
        (OrderDraft){.team = half && squad_has_your_team(&play->scene, other) ? other : TEAM_LEAD,
                     .code = half ? draft->code : 0};
    play_prompt(play, NULL, NOWHERE);
}

static void give_order(Play *play, Order order)
{
    OrderDraft *draft = &play->order;
    const ViewPerson *person = scene_person_at(&play->scene, play->cursor);
    Tile tile = terrain_tile(play->scene.terrain, play->cursor);
    if (order == ORDER_MIRROR && tile_has(tile, BLOCKS_WALK) && !door_allows(tile, DOOR_PEEK)) {
        play_say(play, "%s: a mirror needs a door to go under.", tile_title(tile));
        return;
    }
    play_send(play,
              (Command){.kind = COMMAND_ORDER,
                        .option = (int)order,
                        .team = draft->team,
                        .at = play->cursor,
                        .target = person && person->role != ROLE_OFFICER ? person->id : NOBODY,
                        .code = draft->code,
                        .flag = draft->queued});
    if (!draft->queued) {
        close_after_order(play);
        return;
    }
    draft->code = 0;
    draft->used = true;
}

/* A second press may come before the View shows the first. */
BotConduct order_conduct(const Play *play)
{
    bool on_its_way = play->order.conduct_sent && !link_predicted(play->client->link).settled;
    return on_its_way ? play->order.conduct : squad_conduct(&play->scene, play->order.team);
}

static void send_conduct(Play *play, BotConduct conduct, Order order)
{
    play->order.conduct = conduct;
    play->order.conduct_sent = play->order.used = true;
    play_send(play,
              (Command){.kind = COMMAND_ORDER, .option = (int)order, .team = play->order.team});
}

/* Holding fire is one press away, and less lethal is not reached by way of weapons free. */
static void change_engagement(Play *play)
{
    static const Engagement NEXT[ENGAGEMENT_COUNT + 1] = {[ENGAGE_FREELY] = ENGAGE_NEVER,
                                                          [ENGAGE_NEVER] = ENGAGE_LESS_LETHAL,
                                                          [ENGAGE_LESS_LETHAL] = ENGAGE_FREELY,
                                                          [ENGAGEMENT_COUNT] = ENGAGE_NEVER};
    BotConduct conduct = order_conduct(play);
    conduct.engagement = NEXT[conduct.engagement];
    send_conduct(play, conduct, (Order)(ORDER_WEAPONS_FREE + (int)conduct.engagement));
}

static void change_noise(Play *play)
{
    BotConduct conduct = order_conduct(play);
    conduct.loud = !conduct.loud && !conduct.partly_loud;
    conduct.partly_loud = false;
    send_conduct(play, conduct, conduct.loud ? ORDER_LOUD : ORDER_QUIET);
}

static bool press_pointer(Play *play, Press press, Binding binding)
{
    Point before = play->cursor;
    if (binding == BIND_TARGET)
        play->cursor = order_next_door(play, play->cursor, press.shift ? -1 : 1);
    else if (!play_move_cursor(play, press))
        return false;
    play->order.pointed |= !point_equal(play->cursor, before);
    return true;
}

static bool press_order(Play *play, Press press, Binding binding)
{
    OrderDraft *draft = &play->order;
    if (order_on_key(binding) != ORDER_COUNT)
        give_order(play, order_on_key(binding));
    else if (binding == BIND_ORDER_TEAM)
        address(play, next_team(play, draft->team));
    else if (binding == BIND_GO)
        draft->code = (draft->code + 1) % (play->scene.blueprint->go_code_count + 1);
    else if (binding == BIND_ORDER_QUEUE)
        draft->queued = !draft->queued;
    else if (binding == BIND_ORDER_ENGAGEMENT)
        change_engagement(play);
    else if (binding == BIND_ORDER_NOISE)
        change_noise(play);
    else if (binding == BIND_ORDER)
        play_prompt(play, NULL, NOWHERE);
    else
        return press_pointer(play, press, binding);
    return true;
}

static void describe_order(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_TARGET, "next door");
    line_move(line, play, "point");
    line_storeys(line, play);
}

static const Prompt ORDER_PROMPT = {
    .press = press_order, .describe = describe_order, .draw_panel = order_panel_draw};

void order_begin(Play *play, Point at)
{
    OrderDraft *draft = &play->order;
    if (!has_squad(play)) {
        const ViewPerson *commander = squad_commander(play->scene.view, TEAM_LEAD);
        if (commander)
            play_say(play, "You have no bots to order: they obey %s.", commander->title);
        else
            play_say(play, "You have no squad to order.");
        return;
    }
    play_prompt(play, &ORDER_PROMPT, at);
    /* An order given in haste must not be queued, or go to one team, because the last one was. */
    if (draft->used || !squad_has_your_team(&play->scene, draft->team))
        *draft = (OrderDraft){0};
    draft->queued = false;
    draft->pointed = point_is_somewhere(at);
    address(play, draft->team);
}
