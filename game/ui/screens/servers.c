/* The games on the LAN, live. */
#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"
#include "net/client/discovery.h"

enum { WIDEST = 120, FIGURE_COLUMNS = 30 };

typedef struct {
    Client *client;
    Discovery *discovery; /* NULL when it could not begin */
    Failure why;
    ListCursor list;
} Browser;

static const FoundRoom *rooms_of(const Browser *browser, int *count)
{
    *count = 0;
    return browser->discovery ? discovery_rooms(browser->discovery, count) : NULL;
}

static void draw_room(Canvas row, const FoundRoom *room)
{
    int figures = row.width - FIGURE_COLUMNS, half = figures / 2;
    char name[2 * NAME_SIZE + 4];
    text_format(name, sizeof name,
                room->room[0] && !text_same_name(room->room, MAIN_ROOM) ? "%s / %s" : "%s",
                room->server, room->room);
    canvas_text_fit(row, 0, 0, half - 1, INK_BRIGHT, room->compatible ? name : room->address);
    canvas_text_fit(row, half, 0, half - 1, room->compatible ? INK_PLAIN : INK_WARNING,
                    room->compatible ? room->map : "another version");
    canvas_print(row, figures + 9, 0, INK_DIM, "%4d ms", room->ping_ms);
    if (room->compatible)
        canvas_print(row, figures, 0, room->players < MAX_OFFICERS ? INK_PLAIN : INK_WARNING,
                     "%d of %d", room->players, MAX_OFFICERS);
    if (room->compatible)
        canvas_text(row, figures + 19, 0, room->password ? INK_WARNING : INK_DIM,
                    room->password ? "password" : PHASE_NAMES[room->phase]);
}

static void draw_titles(Canvas row)
{
    int figures = row.width - FIGURE_COLUMNS;
    canvas_text(row, 0, 0, INK_DIM, "game");
    canvas_text(row, figures / 2, 0, INK_DIM, "map");
    canvas_text(row, figures, 0, INK_DIM, "players     ping");
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Browser *browser = state;
    int count;
    const FoundRoom *rooms = rooms_of(browser, &count);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, count > 0 ? "join" : NULL);
    key_bar_add(&bar, 'v', count > 0 ? "only watch" : NULL);
    key_bar_add(&bar, 't', "type an address");
    key_bar_add(&bar, 'p', client->link ? NULL : "play alone");
    key_bar_add(&bar, PRESS_ESCAPE, client->link ? "back" : "quit");
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Games on the LAN", "", &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
    if (browser->discovery)
        client_wake_in(client, discovery_timeout_ms(browser->discovery));
    if (count == 0) {
        canvas_text_centred(body, body.height / 2 - 2, INK_BRIGHT,
                            browser->discovery ? "Looking for games..." : browser->why.text);
        canvas_text_centred(body, body.height / 2, INK_DIM,
                            "One of you runs breach host. Some networks hide it:");
        canvas_text_centred(body, body.height / 2 + 1, INK_DIM,
                            "then type the address that is on the host's screen.");
        return;
    }

    Canvas list = canvas_part(body, 0, 2, body.width, body.height - 4);
    int end = list_scroll(&browser->list, count, list.height);
    draw_titles(canvas_part(body, 2, 1, body.width - 3, 1));
    for (int i = browser->list.top; i < end; i++)
        draw_room(list_item(&browser->list, list, i, i - browser->list.top, 1), &rooms[i]);
    scroll_marks_draw(list, browser->list.top > 0, end < count);
    const FoundRoom *chosen = &rooms[browser->list.selected];
    canvas_print(body, 2, body.height - 1, INK_DIM,
                 chosen->watchers > 0 ? "At %s, with %d watching" : "At %s", chosen->address,
                 chosen->watchers);
}

static void join(Client *client, const char *address, const char *room, bool watch)
{
    Failure why;
    client->picked.from_list = true;
    client->picked.watch = watch;
    text_copy(client->picked.room, sizeof client->picked.room, room);
    if (!client_join(client, address, NULL, &why))
        dialog_tell(client, "Cannot join", why.text);
}

static void join_address(Client *client, const char *address)
{
    join(client, address, "", false);
}

static void press_key(void *state, Client *client, Press press)
{
    Browser *browser = state;
    int count;
    const FoundRoom *rooms = rooms_of(browser, &count);
    bool chosen = list_press(&browser->list, client, press, count),
         watches = press.code == 'v' && count > 0;
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (press.code == 'p' && !client->link)
        play_alone(client);
    else if (press.code == 't')
        question_open(client, (Question){.title = "Join by address",
                                         .verb = "join",
                                         .help = "HOST, or HOST:PORT",
                                         .size = CHAT_SIZE,
                                         .answer = join_address});
    else if (chosen || watches)
        join(client, rooms[browser->list.selected].address, rooms[browser->list.selected].room,
             watches);
}

static void update(void *state, Client *client, unsigned changed)
{
    (void)changed;
    Browser *browser = state;
    if (browser->discovery && discovery_update(browser->discovery))
        client_wake_in(client, 0);
}

static void release(void *state)
{
    Browser *browser = state;
    client_watch(browser->client, -1);
    if (browser->discovery)
        discovery_close(browser->discovery);
}

static const Screen BROWSER = {
    .draw = draw, .press = press_key, .update = update, .close = release, .pauses = true};

void servers_open(Client *client)
{
    Browser *browser = client_push(client, &BROWSER, sizeof *browser);
    browser->client = client;
    browser->discovery = discovery_open(DEFAULT_PORT, &browser->why);
    if (browser->discovery)
        client_watch(client, discovery_descriptor(browser->discovery));
}
