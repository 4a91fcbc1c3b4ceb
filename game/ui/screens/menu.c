/* The menu on Esc, which reaches everything in one more key. */
#include "game/ui/dialog.h"
#include "game/ui/mission/mission_screen.h"
#include "game/ui/picture/art.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"

enum { BOX_WIDTH = 47, FRAME_ROWS = 4, WORTH_ASKING_TICKS = SECONDS(30) };

/* What must hold for an entry to be offered. */
enum {
    IF_LEADER = 1 << 0,
    IF_PLAYER = 1 << 1,
    IF_IN_MISSION = 1 << 2,
    IF_OUT_OF_MISSION = 1 << 3,
    IF_OUT_OF_STATION = 1 << 4,
    IF_SOLO = 1 << 5,
    IF_SHARED = 1 << 6,
    IF_DEMONSTRABLE = 1 << 7,
    IF_CAMPAIGNING = 1 << 8,
    IF_OWN_MACHINE = 1 << 9,
    IF_MAY_GIVE_UP = 1 << 10,
    IF_IN_NO_CAMPAIGN = 1 << 11,
    IF_MAY_CHANGE_MAP = 1 << 12,
    IF_NOTHING_AT_STAKE = 1 << 13,

};

typedef struct {
    uint32_t key;
    unsigned needs;
    const char *label;
    DialogAction *action;
    const char *drops; /* a verb for the action, if it throws away the mission under way */
} MenuEntry;

static void restart(Client *client)
{
    link_ask(client->link, REQUEST_START, 0);
}

static void back_to_briefing(Client *client)
{
    link_ask(client->link, REQUEST_BRIEFING, 0);
}

bool demonstration_is_offered(const Client *client)
{
    const Blueprint *blueprint = link_blueprint(client->link);
    return blueprint->teaches[0] && blueprint->plan_count > 0 &&
           client_may(client, REQUEST_DEMONSTRATE);
}

static void demonstration_watch(Client *client)
{
    link_ask(client->link, REQUEST_DEMONSTRATE, 0);
}

bool lobby_press(Client *client, uint32_t code)
{
    DialogAction *action = code == 'D'            ? demonstration_watch
                           : code == 'm'          ? missions_open
                           : code == 'T'          ? standings_open
                           : code == 't'          ? chat_open
                           : code == PRESS_ESCAPE ? menu_open
                                                  : NULL;
    if (action)
        action(client);
    return action != NULL;
}

static void go_to_station(Client *client)
{
    link_ask_text(client->link, REQUEST_MAP, STATION_MAP_ID);
}

static void open_station(Client *client, bool shared)
{
    Failure why;
    client->wishes.room = NULL;
    client->wishes.watch = false;
    if (!client_play(client, &(RoomSetup){0}, shared, &why))
        dialog_tell(client, "That did not start", why.text);
}

static void host(Client *client)
{
    open_station(client, true);
}

void play_alone(Client *client)
{
    open_station(client, false);
}

static void leave(Client *client)
{
    if (client_has_stake(client))
        client_give_up(client);
    else if (client_others_connected(client) == 0)
        play_alone(client);
    else
        dialog_confirm(client, "Leave?",
                       "You are the host. If you leave, the game ends for everyone.", "leave",
                       play_alone);
}

enum { END_OF_GROUP = PRESS_NONE };

static const MenuEntry ENTRIES[] = {
    {PRESS_ESCAPE, 0, "Carry on", NULL, NULL},
    {'r', IF_LEADER | IF_IN_MISSION, "Restart the mission", restart, "restart"},
    {'g', IF_MAY_GIVE_UP | IF_IN_MISSION, "Give up, and see the debrief", client_give_up, NULL},
    {'b', IF_LEADER | IF_IN_MISSION, "Back to the briefing", back_to_briefing,
     "go to the briefing"},
    {'D', IF_DEMONSTRABLE, "Demonstration of this lesson", demonstration_watch, "watch"},
    {.key = END_OF_GROUP},
    {'c', IF_CAMPAIGNING, "Campaign", campaign_return, NULL},
    {'c', IF_IN_NO_CAMPAIGN, "Career", campaign_return, NULL},
    {'m', IF_NOTHING_AT_STAKE, "Missions and lessons", missions_open, NULL},
    {'p', IF_OWN_MACHINE | IF_SOLO | IF_OUT_OF_MISSION, "Puzzles: one door at a time",
     puzzle_open_next, NULL},
    {'d', IF_OWN_MACHINE | IF_SOLO | IF_OUT_OF_MISSION, "Daily mission", daily_open_today, NULL},
    {'h', IF_MAY_CHANGE_MAP | IF_OUT_OF_STATION, "Home to the station", go_to_station, "go home"},
    {.key = END_OF_GROUP},
    {'l', IF_PLAYER | IF_OUT_OF_MISSION, "Loadout", loadout_open, NULL},
    {'t', 0, "Training record", record_open, NULL},
    {'e', IF_OUT_OF_MISSION, "Evidence room", evidence_open, NULL},
    {'v', IF_OUT_OF_MISSION, "Recordings", recordings_open, NULL},
    {.key = END_OF_GROUP},
    {'o', IF_SHARED, "People in this game", roster_open, NULL},
    {'H', IF_OWN_MACHINE | IF_SOLO | IF_OUT_OF_MISSION, "Host a game on the LAN", host, NULL},
    {'J', IF_OWN_MACHINE | IF_SOLO | IF_OUT_OF_MISSION, "Join a game on the LAN", servers_open,
     NULL},
    {'L', IF_OWN_MACHINE | IF_SHARED, "Leave, and play alone", leave, NULL},
    {.key = END_OF_GROUP},
    {'s', 0, "Settings", settings_open, NULL},
    {'?', 0, "Keys and symbols", help_open, NULL},
    {'q', 0, "Quit", client_quit, "quit"},
};

static bool is_in_mission(const Lobby *lobby)
{
    return lobby->phase == PHASE_PLAYING && !lobby->station;
}

bool career_is_offered(const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    return client->serving && (!is_in_mission(lobby) || (lobby->solo && !lobby->chapter[0]));
}

bool puzzles_are_offered(const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    return lobby->solo && !is_in_mission(lobby);
}

/* Returns how many. */
static int offered_entries(const Client *client, const MenuEntry *out[COUNT_OF(ENTRIES)])
{
    const Lobby *lobby = link_lobby(client->link);
    const Playthrough *shown = client->campaigns.shown;
    unsigned holds = (client_may(client, REQUEST_START) ? IF_LEADER : 0U) |
                     (client_may(client, REQUEST_MAP) ? IF_MAY_CHANGE_MAP : 0U) |
                     (client_has_stake(client) ? 0U : IF_NOTHING_AT_STAKE) |
                     (client_may(client, REQUEST_ABANDON) ? IF_MAY_GIVE_UP : 0U) |
                     (client_may(client, REQUEST_KIT) ? IF_PLAYER : 0U) |
                     (demonstration_is_offered(client) ? IF_DEMONSTRABLE : 0U) |
                     (is_in_mission(lobby) ? IF_IN_MISSION : IF_OUT_OF_MISSION) |
                     (!career_is_offered(client)        ? 0U
                      : shown && shown->slot == NO_SLOT ? IF_CAMPAIGNING
                                                        : IF_IN_NO_CAMPAIGN) |

                     (client->visitor ? 0U : IF_OWN_MACHINE) |
                     (lobby->station ? 0U : IF_OUT_OF_STATION) |
                     (lobby->solo ? IF_SOLO : IF_SHARED);
    int count = 0;
    for (const MenuEntry *entry = ENTRIES; entry < ENTRIES + COUNT_OF(ENTRIES); entry++)
        if (entry->key != END_OF_GROUP && (entry->needs & ~holds) == 0)
            out[count++] = entry;
    return count;
}

static bool begins_group(const MenuEntry *const *entries, int index)
{
    for (const MenuEntry *it = entries[max_int(0, index - 1)]; it < entries[index]; it++)
        if (it->key == END_OF_GROUP)
            return true;
    return false;
}

/* What rows there are to spare go first to parting the groups, and last to the wordmark. */
static void draw(void *state, Client *client, Canvas canvas)
{
    if (!client_is_top(client, state))
        return;
    ListCursor *list = state;
    const MenuEntry *entries[COUNT_OF(ENTRIES)];
    int count = offered_entries(client, entries);
    KeyBar bar = {0};
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, PRESS_ENTER, "do it");
    int gaps = 0, spare = canvas.height - FRAME_ROWS - count;
    for (int i = 0; i < count; i++)
        gaps += begins_group(entries, i);
    gaps = gaps <= spare ? gaps : 0;
    bool has_wordmark = art_is_shown(canvas) && spare - gaps >= WORDMARK_ROWS + 2;
    int y = has_wordmark ? WORDMARK_ROWS + 2 : spare > gaps;
    Canvas inside = frame_draw_box(canvas, "Breach", BOX_WIDTH, y + gaps + count, &bar);
    if (has_wordmark)
        art_wordmark(canvas_part(inside, 0, 1, inside.width, WORDMARK_ROWS), 1);
    list_scroll(list, count, count);
    for (int i = 0; i < count; i++) {
        char name[KEY_NAME_SIZE];
        y += gaps > 0 && begins_group(entries, i);
        Canvas row = list_item(list, inside, i, y++, 1);
        key_name(entries[i]->key, name, sizeof name);
        canvas_text_right(row, 3, 0, INK_KEY, name);
        canvas_text(row, 5, 0, INK_PLAIN, entries[i]->label);
        canvas_hotspot(row, entries[i]->key);
    }
}

static const char DROPS_SCORED_TRY[] =
    "This is today's one scored try, and it would stay unfinished.";

/* The menu waits under these screens, so that their Esc goes back one step. */
static bool leads_back(DialogAction *action)
{
    return action == record_open || action == evidence_open || action == recordings_open ||
           action == settings_open || action == help_open || action == missions_open;
}

/* The menu's keys are also the mission's, and one Esc too many puts them under the same fingers. A
 * mission that has only begun is cheap, and is dropped unasked. */
static void choose(Client *client, const MenuEntry *entry)
{
    const Lobby *lobby = link_lobby(client->link);
    bool costly = entry->drops && !client_has_stake(client) && is_in_mission(lobby) &&
                  !lobby->editing && !lobby->demonstration &&
                  (link_tick(client->link) >= WORTH_ASKING_TICKS || daily_is_scored(client));
    if (!leads_back(entry->action))
        client_pop(client);
    if (costly)
        dialog_confirm(client, entry->label,
                       daily_is_scored(client)
                           ? DROPS_SCORED_TRY
                           : "This mission is under way, and you would lose your place in it.",
                       entry->drops, entry->action);
    else if (entry->action)
        entry->action(client);
}

static void press_key(void *state, Client *client, Press press)
{
    ListCursor *list = state;
    const MenuEntry *entries[COUNT_OF(ENTRIES)], *chosen = NULL;
    int count = offered_entries(client, entries);
    for (int i = 0; i < count; i++)
        if (entries[i]->key == press.code && !press.control)
            chosen = entries[i];
    if (!chosen && list_press(list, client, press, count))
        chosen = entries[list->selected];
    if (chosen)
        choose(client, chosen);
}

static const Screen MENU = {.draw = draw, .press = press_key, .overlay = true, .pauses = true};

void menu_open(Client *client)
{
    client_push(client, &MENU, sizeof(ListCursor));
}

void menu_pop_chosen(Client *client)
{
    client_pop(client);
    if (client->depth > 0 && client->stack[client->depth - 1].screen == &MENU)
        client_pop(client);
}

static void go_to_chosen_map(Client *client)
{
    link_ask_text(client->link, REQUEST_MAP, client->chosen_map);
}

void menu_choose_map(Client *client, const char *id)
{
    text_copy(client->chosen_map, sizeof client->chosen_map, id);
    menu_pop_chosen(client);
    if (is_in_mission(link_lobby(client->link)) && daily_is_scored(client))
        dialog_confirm(client, "Another mission", DROPS_SCORED_TRY, "leave it", go_to_chosen_map);
    else
        go_to_chosen_map(client);
}
