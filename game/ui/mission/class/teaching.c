/* The instructor's tools: pointing, showing his view, and setting the scene. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { POINTER_LINGERS = SECONDS(5) };

bool teaching_is_allowed(const Play *play)
{
    return client_may(play->client, REQUEST_SHARE_VIEW);
}

static bool is_showing(const Play *play)
{
    return play_lobby(play)->shown_by == link_participant(play->client->link)->id;
}

static bool is_confirmation(Press press, Binding binding)
{
    return binding == BIND_USE || binding == BIND_TRAVEL || press.code == PRESS_CLICK;
}

/* He keeps the tool in hand while he pauses, and the map stays where he leaves it. */
static bool press_in_any_tool(Play *play, Press press, Binding binding)
{
    if (binding == BIND_PAUSE)
        client_toggle_pause(play->client);
    else if (!play_move_cursor(play, press))
        return false;
    play->panned = play->cursor;
    return true;
}

static bool press_point(Play *play, Press press, Binding binding)
{
    bool taken = press_in_any_tool(play, press, binding);
    if (binding == BIND_TARGET) {
        directing_pick_next(play, press.shift ? -1 : 1);
    } else if (is_confirmation(press, binding) || binding == BIND_PING) {
        pointers_send(play->client, play->cursor, true);
        play->pointer.at = play->cursor;
    } else {
        return taken;
    }
    return true;
}

static void describe_point(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_USE, "mark it for all");
    line_move(line, play, "point");
    line_binding(line, play, BIND_TARGET, "next suspect");
    line_storeys(line, play);
}

static const Prompt POINT_PROMPT = {.press = press_point, .describe = describe_point};

static bool press_move(Play *play, Press press, Binding binding)
{
    bool taken = press_in_any_tool(play, press, binding);
    const ViewPerson *there = directing_man_at(play, play->cursor);
    if (binding == BIND_TARGET)
        directing_pick_next(play, press.shift ? -1 : 1);
    else if (!is_confirmation(press, binding))
        return taken;
    else if (there && there->id != play->man)
        directing_pick(play, there->id);
    else if (directing_man(play))
        directing_send(play, DIRECTION_PLACE, play->man, play->cursor);
    else
        play_say(play, "First pick a suspect: {target} goes to the next.");
    return true;
}

static void describe_move(Play *play, KeyLine *line)
{
    const ViewPerson *there = directing_man_at(play, play->cursor), *man = directing_man(play);
    char text[TITLE_SIZE + 16];
    describe_tile(play, play->cursor, line);
    text_format(text, sizeof text, "put %s here", man ? man->title : "");
    if (there || man)
        line_binding(line, play, BIND_USE, !there ? text : there == man ? "turn him" : "pick him");
    line_move(line, play, man ? "where to" : "point");
    line_binding(line, play, BIND_TARGET, "next suspect");
    line_storeys(line, play);
}

static const Prompt MOVE_PROMPT = {.press = press_move, .describe = describe_move};

static bool press_add(Play *play, Press press, Binding binding)
{
    bool taken = press_in_any_tool(play, press, binding);
    if (!is_confirmation(press, binding))
        return taken;
    directing_send(play, DIRECTION_ADD, NOBODY, play->cursor);
    return true;
}

static void describe_add(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_USE, "add a suspect here");
    line_move(line, play, "point");
    line_storeys(line, play);
}

static const Prompt ADD_PROMPT = {.press = press_add, .describe = describe_add};

static bool press_lock(Play *play, Press press, Binding binding)
{
    bool taken = press_in_any_tool(play, press, binding);
    if (binding == BIND_TARGET)
        play->cursor = play->panned = order_next_door(play, play->cursor, press.shift ? -1 : 1);
    else if (is_confirmation(press, binding))
        directing_send(play, DIRECTION_LOCK, NOBODY, play->cursor);
    else
        return taken;
    return true;
}

static void describe_lock(Play *play, KeyLine *line)
{
    Tile tile = terrain_tile(play->scene.terrain, play->cursor);
    describe_tile(play, play->cursor, line);
    if (tile_has(tile, IS_DOOR))
        line_binding(line, play, BIND_USE,
                     door_allows(tile, DOOR_UNLOCK) ? "unlock it" : "lock it");
    line_binding(line, play, BIND_TARGET, "next door");
    line_move(line, play, "point");
    line_storeys(line, play);
}

static const Prompt LOCK_PROMPT = {.press = press_lock, .describe = describe_lock};

void teaching_point(Play *play)
{
    play_prompt(play, &POINT_PROMPT, play_middle(play));
}

static void show_view(Play *play)
{
    link_ask(play->client->link, REQUEST_SHARE_VIEW, !is_showing(play));
}

static void begin_setting_the_scene(Play *play, const Prompt *prompt)
{
    link_ask(play->client->link, REQUEST_SCOPE, SCOPE_EVERYTHING);
    play_prompt(play, prompt, play_middle(play));
}

static void move_suspect(Play *play)
{
    begin_setting_the_scene(play, &MOVE_PROMPT);
    const ViewPerson *there = directing_man_at(play, play->cursor);
    play->man = there ? there->id : NOBODY;
    if (!there && play->scene.view->scope == SCOPE_EVERYTHING)
        directing_pick_next(play, 1);
}

static void add_suspect(Play *play)
{
    begin_setting_the_scene(play, &ADD_PROMPT);
}

static void lock_door(Play *play)
{
    begin_setting_the_scene(play, &LOCK_PROMPT);
    if (!terrain_has(play->scene.terrain, play->cursor, IS_DOOR))
        play->cursor = order_next_door(play, play->cursor, 1);
}

static const struct {
    char key;
    const char *title;
    void (*use)(Play *play);
} TOOLS[TEACHING_TOOL_COUNT] = {
    {'o', "point", teaching_point},        {'s', "show my view", show_view},
    {'m', "move a suspect", move_suspect}, {'a', "add a suspect", add_suspect},
    {'d', "lock a door", lock_door},       {'r', "rewind the room", rewinding_begin},
};

bool teaching_press(Play *play, uint32_t code)
{
    for (int i = 0; i < COUNT_OF(TOOLS); i++)
        if (code == (uint32_t)TOOLS[i].key) {
            TOOLS[i].use(play);
            return true;
        }
    return false;
}

void teaching_draw_tools(const Play *play, Canvas panel)
{
    for (int y = 0; y < COUNT_OF(TOOLS); y++)
        if (TOOLS[y].use == show_view)
            tools_draw_switch(panel, y, TOOLS[y].key, TOOLS[y].title, is_showing(play));
        else
            layout_panel_row(panel, y, (uint32_t)TOOLS[y].key, INK_PLAIN, TOOLS[y].title);
}

/* His pointer lingers by the mission's clock, so in a pause it stays while he talks. While the
 * class has his view, it is wherever he looks. */
static void move_pointer(Play *play)
{
    bool points =
        point_is_somewhere(play->cursor) && (play->prompt == &POINT_PROMPT || is_showing(play));
    if (points)
        play->pointer.until = play->scene.now + POINTER_LINGERS;
    Point wanted = points                                  ? play->cursor
                   : play->scene.now < play->pointer.until ? play->pointer.at
                                                           : NOWHERE;
    if (!point_equal(wanted, play->pointer.at))
        pointers_send(play->client, wanted, false);
    play->pointer.at = wanted;
}

/* NOWHERE unless another, who instructs, points. */
static Point pointer_of_instructor(const Play *play)
{
    const Board *board = link_board(play->client->link);
    for (const Pointer *it = board->pointers; it < board->pointers + board->pointer_count; it++) {
        const Participant *owner = lobby_participant(play_lobby(play), it->participant);
        if (owner && owner->seat == SEAT_INSTRUCTOR &&
            owner->id != link_participant(play->client->link)->id)
            return it->at;
    }
    return NOWHERE;
}

void teaching_update(Play *play)
{
    Point followed = play_lobby(play)->paused ? pointer_of_instructor(play) : NOWHERE;
    if (teaching_is_allowed(play))
        move_pointer(play);
    if (play->prompt == &MOVE_PROMPT && directing_man(play))
        play->scene.target = play->man;
    if (terrain_contains(play->scene.terrain, followed) && !point_is_somewhere(play->cursor))
        play->scene.focus = followed;
}
