#include "game/ui/screens/briefing/roster.h"

#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/scene.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"

enum { BOX_WIDTH = 60, PING_COLUMNS = 9 };

typedef struct {
    ListCursor list;
    int selected_id;         /* so that the selection stays on him when others come and go */
    RequestKind asked_about; /* what is done to him if the leader agrees */
} PeoplePage;

static const Screen ROSTER;

/* Returns where it begins. The crew is not told the police's teams. */
static int draw_part(Canvas row, const Client *client, const Participant *participant)
{
    if (participant->away)
        return canvas_text_right(row, row.width, 0, INK_WARNING, "away");
    if (participant->seat != SEAT_PLAYER)
        return canvas_text_right(row, row.width, 0, INK_DIM, SEAT_NAMES[participant->seat]);
    if (participant->side == SIDE_SUSPECTS)
        return canvas_text_right(row, row.width, 0, INK_BAD, "crew");
    return canvas_text_right(row, row.width, 0, team_ink(participant->team),
                             link_participant(client->link)->side == SIDE_POLICE
                                 ? TEAM_NAMES[participant->team]
                                 : "police");
}

static void join_the_police(Client *client)
{
    link_ask(client->link, REQUEST_SIDE, SIDE_POLICE);
}

void roster_change_team(Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    const Participant *self = link_participant(client->link);
    bool may_cross = lobby->versus && lobby->phase == PHASE_BRIEFING &&
                     lobby_crew_has_room(lobby) &&
                     sketch_is_blank(&link_board(client->link)->sketch);
    if (self->side == SIDE_SUSPECTS) {
        dialog_confirm(client, "Go over to the police?",
                       "If they have a plan you will see it, and cannot come back this round.",
                       "go over", join_the_police);
        return;
    }
    if (may_cross && self->team == TEAM_COUNT - 1)
        link_ask(client->link, REQUEST_SIDE, SIDE_SUSPECTS);
    link_ask(client->link, REQUEST_TEAM, ring_step((int)self->team, 1, TEAM_COUNT));
}

void roster_draw_participant(Canvas row, const Client *client, const Participant *participant)
{
    const Lobby *lobby = link_lobby(client->link);
    const Pointer *pointer = board_pointer(link_board(client->link), participant->id);
    int right = draw_part(row, client, participant);
    if (lobby->phase == PHASE_BRIEFING && pointer && point_is_somewhere(pointer->at))
        right = canvas_text_right(row, right, 0, INK_DIM, "planning ");
    if (participant->seat == SEAT_PLAYER && lobby->phase != PHASE_PLAYING)
        canvas_text(row, 0, 0, participant->ready ? INK_GOOD : INK_DIM,
                    canvas_glyph(row, participant->ready ? GLYPH_DONE : GLYPH_OPEN));
    int x = canvas_text_fit(row, 2, 0, right - 5, INK_PLAIN, participant->name);
    if (participant->id == lobby->leader)
        canvas_text(row, x + 1, 0, INK_TITLE, canvas_glyph(row, GLYPH_STAR));
}

static KeyBar keys_of(const PeoplePage *roster, const Client *client)
{
    const Participant *self = link_participant(client->link);
    const Participant *chosen = lobby_participant(link_lobby(client->link), roster->selected_id);
    bool rules = chosen && client_may(client, REQUEST_KICK),
         other = roster->selected_id != self->id;
    KeyBar bar = {0};
    key_bar_add(&bar, 'n', "your name");
    key_bar_add(&bar, 'c', self->seat == SEAT_PLAYER ? "change team" : NULL);
    key_bar_add(&bar, 'v', self->seat == SEAT_PLAYER ? "only watch" : "play");
    if (chosen && client_may(client, REQUEST_INSTRUCTOR))
        key_bar_add(&bar, 'i',
                    chosen->seat == SEAT_INSTRUCTOR ? "dismiss instructor" : "make instructor");
    key_bar_add(&bar, 'L', rules && other ? "make leader" : NULL);
    key_bar_add(&bar, 'K', rules && other ? "kick" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    PeoplePage *roster = state;
    const Lobby *lobby = link_lobby(client->link);
    const Participant *chosen = lobby_participant(lobby, roster->selected_id);
    roster->list.selected = chosen ? (int)(chosen - lobby->participants) : NO_INDEX;
    KeyBar bar = keys_of(roster, client);
    Canvas inside = frame_draw_box(canvas, "People", BOX_WIDTH, lobby->participant_count + 1, &bar);
    for (int i = 0; i < lobby->participant_count; i++) {
        Canvas row = list_item(&roster->list, inside, i, i + 1, 1);
        roster_draw_participant(canvas_part(row, 0, 0, row.width - PING_COLUMNS, 1), client,
                                &lobby->participants[i]);
        canvas_print(row, row.width - PING_COLUMNS + 2, 0, INK_DIM, "%4d ms",
                     lobby->participants[i].ping_ms);
    }
}

static void rename_self(Client *client, const char *name)
{
    link_ask_text(client->link, REQUEST_NAME, name);
}

/* The dialog has closed by now, which leaves the roster on top. */
static void go_ahead(Client *client)
{
    const OpenScreen *top = &client->stack[client->depth - 1];
    const PeoplePage *roster = top->state;
    if (top->screen == &ROSTER)
        link_ask(client->link, roster->asked_about, roster->selected_id);
}

/* The leader can undo neither, and under the vi keys both are steps with Shift. */
static void ask_first(PeoplePage *roster, Client *client, RequestKind request)
{
    bool kicks = request == REQUEST_KICK;
    char title[PLAYER_NAME_SIZE + 24];
    text_format(title, sizeof title, kicks ? "Kick %s?" : "Make %s the leader?",
                lobby_participant(link_lobby(client->link), roster->selected_id)->name);
    roster->asked_about = request;
    dialog_confirm(client, title,
                   kicks ? "A player who is kicked cannot come back for some minutes."
                         : "Only the new leader can hand the lead back to you.",
                   kicks ? "kick" : "hand over", go_ahead);
}

static void press_key(void *state, Client *client, Press press)
{
    PeoplePage *roster = state;
    const Lobby *lobby = link_lobby(client->link);
    const Participant *self = link_participant(client->link);
    KeyBar bar = keys_of(roster, client);
    switch (key_bar_match(&bar, press)) {
    case 'n':
        question_open(client, (Question){.title = "Your name in this game",
                                         .verb = "change it",
                                         .initial = self->name,
                                         .size = PLAYER_NAME_SIZE,
                                         .answer = rename_self});
        break;
    case 'c':
        roster_change_team(client);
        break;
    case 'v':
        link_ask(client->link, REQUEST_SEAT,
                 self->seat == SEAT_PLAYER ? SEAT_WATCHER : SEAT_PLAYER);
        break;
    case 'i':
        link_ask(client->link, REQUEST_INSTRUCTOR, roster->selected_id);
        break;
    case 'L':
        ask_first(roster, client, REQUEST_LEADER);
        break;
    case 'K':
        ask_first(roster, client, REQUEST_KICK);
        break;
    case PRESS_ESCAPE:
        client_pop(client);
        break;
    default:
        list_press(&roster->list, client, press, lobby->participant_count);
        roster->selected_id = lobby->participants[roster->list.selected].id;
    }
}

static const Screen ROSTER = {.draw = draw, .press = press_key, .overlay = true};

void roster_open(Client *client)
{
    PeoplePage *roster = client_push(client, &ROSTER, sizeof *roster);
    roster->selected_id = link_lobby(client->link)->participants[0].id;
}
