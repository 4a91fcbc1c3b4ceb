/* The small prompts: the cursor that looks and travels, a ping, chat, the question before a risk,
 * and the way in which to keep going. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

/* Whoever locks or barricades a door is heard at it, just when its own name matters most. */
static const char *title_of_thing_at(const MapScene *scene, Point at)
{
    const View *view = scene->view;
    bool door = terrain_has(scene->terrain, at, IS_DOOR);
    for (const ViewThing *it = view->things; it < view->things + view->thing_count; it++)
        if (point_equal(it->at, at) && thing_title(it) && !(door && it->kind == THING_SOUND))
            return thing_title(it);
    return NULL;
}

static void name_tile(const Play *play, Point at, char *out, size_t size)
{
    const MapScene *scene = &play->scene;
    const FixtureCard *fixture = scene_fixture_at(scene, at);
    const SwitchCard *fitting = blueprint_switch(scene->blueprint, at);
    const SurfaceCard *kind = blueprint_furniture(scene->blueprint, at);
    const char *title = fixture   ? fixture->title
                        : fitting ? fitting->title
                                  : title_of_thing_at(scene, at);
    Tile tile = terrain_tile(scene->terrain, at);
    int room = blueprint_room(scene->blueprint, at);
    char way[STOREY_WAY_SIZE];
    if (scene_is_crews(scene) && scene_thing_at(scene, THING_LEFTOVER, at))
        text_copy(out, size, "Way out");
    else if (title)
        text_copy(out, size, title);
    else if (kind && tile_has(tile, IS_FURNITURE))
        text_format(out, size, "%s, %s", kind->title, TILE_NAMES[tile]);
    else if (tile == TILE_STAIRS &&
             scene_storey_way(scene->blueprint, scene->terrain, play->map.canvas, at,
                              terrain_stairs_from(scene->terrain, at), way))
        text_format(out, size, "Stairs %s", way);
    else
        text_copy(out, size,
                  tile == TILE_FLOOR && room != NO_INDEX ? scene->blueprint->rooms[room].title
                                                         : tile_title(tile));
}

void describe_tile(Play *play, Point at, KeyLine *line)
{
    const MapScene *scene = &play->scene;
    const ViewPerson *person = scene_person_at(scene, at);
    char place[16] = "";
    if (scene->shown & SHOW_COORDINATES)
        text_format(place, sizeof place, "%d,%d ", at.x, at.y);

    char what[sizeof line->lead], orders[ORDER_TEXT_SIZE] = "";
    if (person && person->id != scene->you)
        text_format(what, sizeof what, "%s, %s%s%s", person->title,
                    person->in_sight ? person_doing(person) : "last seen here",
                    person_gear(person)[0] ? ", " : "", person_gear(person));
    else
        name_tile(play, at, what, sizeof what);
    Light light = map_view_light(&play->map, at);
    if (light != LIGHT_LIT && terrain_tile(scene->terrain, at) == TILE_FLOOR)
        text_append(what, sizeof what, light == LIGHT_DIM ? ", dim" : ", dark");
    /* For a door that he only stands at, the line is needed for its keys. */
    if (point_equal(at, play->cursor))
        orders_describe_at(scene, at, orders);
    line_lead(line, INK_BRIGHT, orders[0] ? "%s%s (%s):" : "%s%s%s:", place, what, orders);
}

static bool press_travel(Play *play, Press press, Binding binding)
{
    Point at = play->cursor;
    if (binding == BIND_TRAVEL || binding == BIND_USE) {
        play_prompt(play, NULL, NOWHERE);
        if (play_officer(play))
            act_on_tile(play, at);
        return true;
    }
    Offer shot;
    if (binding == BIND_FIRE && play_officer(play) && darkness_shoot_lamp(play, at, &shot)) {
        play_prompt(play, NULL, NOWHERE);
        act_on_offer(play, &shot);
        return true;
    }
    if (binding == BIND_ORDER && play_officer(play) && !play_runs_crew(play)) {
        order_begin(play, at);
        return true;
    }
    if (binding == BIND_TARGET) {
        play->cursor = order_next_door(play, at, press.shift ? -1 : 1);
        return true;
    }
    return play_move_cursor(play, press);
}

static void describe_travel(Play *play, KeyLine *line)
{
    Offer offer;
    describe_tile(play, play->cursor, line);
    if (play_officer(play))
        line_binding(line, play, BIND_TRAVEL,
                     play->trail.walked < play->trail.count ? "go to the closed door"
                     : offer_at(play, play->cursor, &offer) ? offer.title
                                                            : "go there");
    if (play_officer(play) && darkness_shoot_lamp(play, play->cursor, &offer))
        line_binding(line, play, BIND_FIRE, offer.title);
    line_move(line, play, "look");
    line_storeys(line, play);
    line_binding(line, play, BIND_TARGET, "next door");
    if (play_officer(play) && has_squad(play))
        line_binding(line, play, BIND_ORDER, "order");
}

const Prompt TRAVEL_PROMPT = {.press = press_travel, .describe = describe_travel};

static bool press_ping(Play *play, Press press, Binding binding)
{
    bool moved = play_move_cursor(play, press);
    if (binding != BIND_PING && binding != BIND_TRAVEL && binding != BIND_USE &&
        press.code != PRESS_CLICK)
        return moved;
    play_ping(play, play->cursor);
    play_prompt(play, NULL, NOWHERE);
    return true;
}

static void describe_ping(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_PING, "mark it for the team");
    line_move(line, play, "point");
    line_storeys(line, play);
}

const Prompt PING_PROMPT = {.press = press_ping, .describe = describe_ping};

static bool press_chat(Play *play, Press press, Binding binding)
{
    (void)binding;
    if (press.code != PRESS_ENTER) {
        press_edit_line(press, play->typed, sizeof play->typed);
        return true;
    }
    if (play->typed[0])
        link_ask_text(play->client->link, REQUEST_CHAT, play->typed);
    play->typed[0] = '\0';
    play_prompt(play, NULL, NOWHERE);
    return true;
}

static void describe_chat(Play *play, KeyLine *line)
{
    enum { MOST_COLUMNS = 48, MOST_BESIDE_A_SIDE = 35 };
    bool versus = play_lobby(play)->versus, to_both = play->typed[0] == TO_BOTH_SIDES;
    const char *tail = play->typed;
    while (text_columns(tail) > (versus ? MOST_BESIDE_A_SIDE : MOST_COLUMNS) ||
           (*tail & 0xc0) == 0x80)
        tail++;
    line_lead(line, INK_BRIGHT, "%s: %s_",
              !versus   ? "Say"
              : to_both ? "To both"
                        : "To your side",
              tail);
    line_key(line, PRESS_ENTER, "send");
    if (versus && !play->typed[0])
        line_key(line, TO_BOTH_SIDES, "first, for both sides");
}

const Prompt CHAT_PROMPT = {.press = press_chat, .describe = describe_chat};

/* Not the same key again, which is just what a finger in a firefight presses. */
static bool press_risk(Play *play, Press press, Binding binding)
{
    (void)binding;
    if (press.code != PRESS_ENTER)
        return false;
    play_prompt(play, NULL, NOWHERE);
    play_send(play, play->risky);
    return true;
}

static void describe_risk(Play *play, KeyLine *line)
{
    line_lead(line, INK_BAD, "%s", play->warning);
    line_key(line, PRESS_ENTER, "do it anyway");
    if (play->risky.kind != COMMAND_FIRE)
        return;
    const ViewPerson *target = view_person(play->scene.view, play->risky.target);
    if (target && vest_defeats_weapon(play, target))
        line_binding(line, play, BIND_SWITCH, "switch");
    line_binding(line, play, BIND_SHOUT, "shout");
}

const Prompt RISK_PROMPT = {.press = press_risk, .describe = describe_risk};

static bool press_keep_going(Play *play, Press press, Binding binding)
{
    if (binding > BIND_NORTHWEST && binding != BIND_STOP)
        return false;
    play_prompt(play, NULL, NOWHERE);
    if (binding != BIND_STOP && !client_is_paused(play->client))
        walking_press(play, press, (Dir)binding, true);
    return true;
}

static void describe_keep_going(Play *play, KeyLine *line)
{
    line_lead(line, INK_WARNING, "Keep going:");
    line_move(line, play, "which way");
}

const Prompt KEEP_GOING_PROMPT = {.press = press_keep_going, .describe = describe_keep_going};
