/* The small prompts: the cursor that looks and travels, a ping, chat, the menu of what can be done
 * here, the question before a risk, and the way in which to keep going. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { MENU_WIDTH = 42 };

static const char *title_of_thing_at(const MapScene *scene, Point at)
{
    for (int i = 0; i < scene->view->thing_count; i++)
        if (point_equal(scene->view->things[i].at, at) && thing_title(&scene->view->things[i]))
            return thing_title(&scene->view->things[i]);
    return NULL;
}

void describe_tile(const Play *play, Point at, KeyLine *line)
{
    const MapScene *scene = &play->scene;
    const ViewPerson *person = scene_person_at(scene, at);
    const FixtureCard *fixture = scene_fixture_at(scene, at);
    const char *title = fixture ? fixture->title : title_of_thing_at(scene, at);
    Tile tile = terrain_tile(scene->terrain, at);
    int room = blueprint_room(scene->blueprint, at);
    char place[16] = "";
    if (scene->shown & SHOW_COORDINATES)
        text_format(place, sizeof place, "%d,%d ", at.x, at.y);
    if (!title)
        title = tile == TILE_FLOOR && room != NO_INDEX ? scene->blueprint->rooms[room].title
                                                       : tile_title(tile);

    if (person && person->id != scene->you)
        line_lead(line, INK_BRIGHT, "%s%s, %s:", place, person->title,
                  person->in_sight ? person_doing(person) : "last seen here");
    else
        line_lead(line, INK_BRIGHT, "%s%s:", place, title);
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
    if (binding == BIND_ORDER && play_officer(play)) {
        order_begin(play, at);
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
    line_move(line, play, "look");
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
    play_send(play, (Command){.kind = COMMAND_CALLOUT, .option = CALLOUT_PING, .at = play->cursor});
    play_prompt(play, NULL, NOWHERE);
    return true;
}

static void describe_ping(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_PING, "mark it for the team");
    line_move(line, play, "point");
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
    enum { MOST_COLUMNS = 48 };
    const char *tail = play->typed;
    while (text_columns(tail) > MOST_COLUMNS || (*tail & 0xc0) == 0x80)
        tail++;
    line_lead(line, INK_BRIGHT, "Say: %s_", tail);
    line_key(line, PRESS_ENTER, "send");
}

const Prompt CHAT_PROMPT = {.press = press_chat, .describe = describe_chat};

static bool press_menu(Play *play, Press press, Binding binding)
{
    int count = play->menu.count, picked = NO_INDEX;
    if (press.code >= PRESS_ITEM)
        picked = (int)(press.code - PRESS_ITEM) - MAX_PERSON_IDS;
    else if (press.code >= '1' && press.code <= '9')
        picked = (int)(press.code - '1');
    else if (binding == BIND_USE || binding == BIND_TRAVEL)
        picked = play->selected;
    else if (binding == BIND_NORTH || binding == BIND_SOUTH)
        play->selected = (play->selected + count + (binding == BIND_SOUTH ? 1 : -1)) % count;
    else if (binding == BIND_MORE)
        play_prompt(play, NULL, NOWHERE);
    else
        return false;

    if (picked >= 0 && picked < count) {
        play_prompt(play, NULL, NOWHERE);
        act_on_offer(play, &play->menu.entries[picked]);
    }
    return true;
}

static void draw_offer(Canvas row, const Offer *offer, int index)
{
    canvas_hotspot(row, PRESS_ITEM + MAX_PERSON_IDS + (uint32_t)index);
    if (index < 9)
        canvas_print(row, 0, 0, INK_KEY, "%d", index + 1);
    canvas_text_fit(row, 2, 0, row.width - (offer->timed ? 15 : 2), INK_PLAIN, offer->title);
    if (!offer->timed)
        return;
    canvas_print(row, row.width - 12, 0, INK_PLAIN, "%4.1f s", ticks_to_seconds(offer->time));
    canvas_print(row, row.width - 5, 0, noise_ink(offer->noise_m), "%3d m", offer->noise_m);
}

static void draw_menu(Play *play, Canvas body)
{
    const Offers *menu = &play->menu;
    bool door = point_is_somewhere(menu->door);
    Canvas panel = layout_panel(
        body, door ? tile_title(terrain_tile(play->scene.terrain, menu->door)) : "Here", MENU_WIDTH,
        menu->count + door);
    if (door)
        canvas_text_right(panel, panel.width, 0, INK_DIM, "time noise");
    for (int i = 0; i < menu->count; i++) {
        Canvas row = canvas_part(panel, 0, i + door, panel.width, 1);
        if (i == play->selected) {
            canvas_shade(row, PAPER_SELECTED);
            canvas_rest_cursor(row, 0, 0);
        }
        draw_offer(row, &menu->entries[i], i);
    }
}

static void describe_menu(Play *play, KeyLine *line)
{
    line_binding(line, play, BIND_USE, play->menu.entries[play->selected].title);
    line_move(line, play, "choose");
}

const Prompt MENU_PROMPT = {
    .press = press_menu, .describe = describe_menu, .draw_panel = draw_menu};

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
    if (play->risky.kind == COMMAND_FIRE)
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
