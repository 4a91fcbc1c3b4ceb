/* A player of the crew who is in no man's body: he places the men before the start, and then gives
 * them orders. His cursor is always out. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"
#include "game/ui/sidebar.h"

enum { ACTION_SIZE = 64, PANEL_WIDTH = 32, BEFORE_THE_PANELS_KEY = 5 };

/* `describe` is false when it cannot be done now. */
typedef struct {
    Binding binding;
    bool (*describe)(const Play *play, char out[ACTION_SIZE]);
    void (*perform)(Play *play);
} CrewAction;

bool commanding_now(const Play *play)
{
    return play_runs_crew(play) && !play_officer(play);
}

static bool is_placing(const Play *play)
{
    return play_lobby(play)->placing;
}

static bool say(char out[ACTION_SIZE], const char *text)
{
    text_copy(out, ACTION_SIZE, text);
    return true;
}

static bool say_of_chosen(const Play *play, char out[ACTION_SIZE], const char *verb,
                          const char *rest)
{
    text_format(out, ACTION_SIZE, "%s %s%s", verb, directing_man(play) ? "him" : "all", rest);
    return true;
}

static bool points_at_trap_door(const Play *play)
{
    return is_placing(play) && terrain_has(play->scene.terrain, play->cursor, IS_DOOR);
}

static bool describe_use(const Play *play, char out[ACTION_SIZE])
{
    const ViewPerson *there = directing_man_at(play, play->cursor);
    if (there)
        return there != directing_man(play) ? say(out, "pick him")
                                            : is_placing(play) && say(out, "turn him");
    if (points_at_trap_door(play))
        return say(out, scene_thing_at(&play->scene, THING_TRAP, play->cursor) ? "lift it"
                                                                               : "set a trap");
    return say_of_chosen(play, out, is_placing(play) ? "place" : "send", "");
}

static void use(Play *play)
{
    const ViewPerson *there = directing_man_at(play, play->cursor);
    if (there && there->id != play->man)
        directing_pick(play, there->id);
    else if (points_at_trap_door(play))
        directing_send(play, DIRECTION_TRAP, NOBODY, play->cursor);
    else
        directing_send(play, is_placing(play) ? DIRECTION_PLACE : DIRECTION_SEND, play->man,
                       play->cursor);
}

static bool describe_ready(const Play *play, char out[ACTION_SIZE])
{
    return is_placing(play) &&
           say(out, link_participant(play->client->link)->ready ? "not ready" : "ready");
}

static void toggle_ready(Play *play)
{
    link_ask(play->client->link, REQUEST_READY, !link_participant(play->client->link)->ready);
}

static const ViewPerson *man_to_take_over(const Play *play)
{
    const ViewPerson *there = directing_man_at(play, play->cursor);
    return there ? there : directing_man(play);
}

static bool describe_take_over(const Play *play, char out[ACTION_SIZE])
{
    return !is_placing(play) && man_to_take_over(play) && say(out, "take over");
}

static void take_over(Play *play)
{
    play->man = man_to_take_over(play)->id;
    link_ask(play->client->link, REQUEST_TAKE_OVER, play->man);
}

static bool describe_next_man(const Play *play, char out[ACTION_SIZE])
{
    (void)play;
    return say(out, "next man");
}

static void pick_next(Play *play)
{
    directing_pick_next(play, 1);
}

static bool describe_everyone(const Play *play, char out[ACTION_SIZE])
{
    return !is_placing(play) && directing_man(play) && say(out, "pick all the crew");
}

static void pick_everyone(Play *play)
{
    play->man = NOBODY;
}

static bool describe_next_door(const Play *play, char out[ACTION_SIZE])
{
    return !is_placing(play) && say(out, "next door");
}

static bool describe_door_to_trap(const Play *play, char out[ACTION_SIZE])
{
    return is_placing(play) && say(out, "trap a door");
}

static void point_at_next_door(Play *play)
{
    play->cursor = order_next_door(play, play->cursor, 1);
}

static bool describe_release(const Play *play, char out[ACTION_SIZE])
{
    return !is_placing(play) && say_of_chosen(play, out, "leave", " to judge");
}

static void release(Play *play)
{
    directing_send(play, DIRECTION_RELEASE, play->man, NOWHERE);
}

static bool describe_escape(const Play *play, char out[ACTION_SIZE])
{
    return !is_placing(play) && say_of_chosen(play, out, "tell", " to get away");
}

static void escape(Play *play)
{
    directing_send(play, DIRECTION_ESCAPE, play->man, NOWHERE);
}

static bool describe_ping(const Play *play, char out[ACTION_SIZE])
{
    (void)play;
    return say(out, "mark it for the crew");
}

static void ping(Play *play)
{
    play_ping(play, play->cursor);
}

/* The most useful first. */
static const CrewAction ACTIONS[] = {
    {BIND_USE, describe_use, use},
    {BIND_TARGET, describe_next_man, pick_next},
    {BIND_TRAVEL, describe_ready, toggle_ready},
    {BIND_STACK, describe_door_to_trap, point_at_next_door},
    {BIND_TRAVEL, describe_take_over, take_over},
    {BIND_ORDER_TEAM, describe_everyone, pick_everyone},
    {BIND_STACK, describe_next_door, point_at_next_door},
    {BIND_STOP, describe_release, release},
    {BIND_RUN, describe_escape, escape},
    {BIND_PING, describe_ping, ping},
};

static bool perform(Play *play, Binding binding)
{
    char unused[ACTION_SIZE];
    for (const CrewAction *it = ACTIONS; it < ACTIONS + COUNT_OF(ACTIONS); it++)
        if (it->binding == binding && it->describe(play, unused)) {
            it->perform(play);
            return true;
        }
    return false;
}

/* Where the left button would do what Space does, the right marks the place. */
static bool press_pointer(Play *play, Press press)
{
    bool clicked = press.code == PRESS_CLICK || press.code == PRESS_RIGHT_CLICK;
    Point at = clicked ? map_view_tile_at(&play->map, press.x, press.y) : NOWHERE;
    if (press.code >= PRESS_ITEM) {
        directing_pick(play, (PersonId)(press.code - PRESS_ITEM));
    } else if (point_is_somewhere(at)) {
        play->cursor = at;
        perform(play, press.code == PRESS_CLICK ? BIND_USE : BIND_PING);
    } else if (!clicked) {
        return play_move_cursor(play, press);
    }
    return true;
}

static bool press_command(Play *play, Press press, Binding binding)
{
    bool taken = true;
    if (binding == BIND_TARGET && press.shift)
        directing_pick_next(play, -1);
    else if (binding == BIND_TRAVEL && !is_placing(play) && !man_to_take_over(play))
        play_say(play, "First pick a man: {target} goes to the next.");
    else
        taken = perform(play, binding) || press_pointer(play, press);
    play->panned = play->cursor;
    return taken;
}

static bool opens_panel(Binding binding)
{
    return binding == BIND_MORE || binding == BIND_ORDER;
}

/* The panel only lists the keys, which work as well without it. */
static bool press_panel(Play *play, Press press, Binding binding)
{
    if (!opens_panel(binding))
        return press_command(play, press, binding);
    play_prompt(play, NULL, NOWHERE);
    return true;
}

/* Returns the rows that they take. */
static int draw_actions(const Play *play, Canvas panel)
{
    int y = 0;
    char text[ACTION_SIZE];
    for (const CrewAction *it = ACTIONS; it < ACTIONS + COUNT_OF(ACTIONS); it++)
        if (it->describe(play, text))
            layout_panel_row(panel, y++, keymap_key(&play->client->settings.keymap, it->binding),
                             INK_PLAIN, text);
    return y;
}

static void draw_panel(Play *play, Canvas body)
{
    int width = max_int(PANEL_WIDTH, sidebar_width(body, play->scene.blueprint));
    draw_actions(play, layout_panel(body, is_placing(play) ? "Placing" : "Orders", width,
                                    draw_actions(play, (Canvas){0})));
}

static void describe_panel(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_move(line, play, "point");
    line_storeys(line, play);
}

static const Prompt PANEL_PROMPT = {
    .press = press_panel, .describe = describe_panel, .draw_panel = draw_panel};

/* At the start, and in place of one who is out of action. The cursor stays where it is. */
static void pick_anyone(Play *play)
{
    const ViewPerson *man = directing_next_man(play, 1);
    play->man = man ? man->id : NOBODY;
    if (!point_is_somewhere(play->panned))
        play->panned = man ? man->at : play_middle(play);
}

void commanding_update(Play *play)
{
    if (!commanding_now(play))
        return;
    if (!point_is_somewhere(play->panned) || (play->man != NOBODY && !directing_man(play)))
        pick_anyone(play);
    if (!play->prompt)
        play->cursor = play->panned;
    play->scene.cursor = play->cursor;
    play->scene.focus = play->panned;
    play->scene.target = play->man;
    play->notes.picks_all = play->man == NOBODY;
}

bool commanding_press(Play *play, Press press, Binding binding)
{
    play->cursor = play->panned;
    if (!opens_panel(binding))
        return press_command(play, press, binding);
    play_prompt(play, &PANEL_PROMPT, play->cursor);
    return true;
}

void commanding_describe(Play *play, KeyLine *line)
{
    char text[ACTION_SIZE];
    const ViewPerson *man = directing_man(play);
    bool on_him = man && point_equal(man->at, play->cursor);
    if (on_him) {
        line_lead(line, INK_BRIGHT, "%s:", man->title);
        line_move(line, play, "where to");
    } else {
        describe_tile(play, play->cursor, line);
    }
    for (const CrewAction *it = ACTIONS; it < ACTIONS + COUNT_OF(ACTIONS); it++) {
        if (it->describe(play, text) && !(on_him && it->binding == BIND_USE))
            line_binding(line, play, it->binding, it->binding == BIND_TARGET ? "next" : text);
        if (it == &ACTIONS[BEFORE_THE_PANELS_KEY - 1]) {
            line_binding(line, play, BIND_MORE, is_placing(play) ? "more" : "orders");
            line_storeys(line, play);
        }
    }
    line_binding(line, play, BIND_CHAT, "chat");
}
