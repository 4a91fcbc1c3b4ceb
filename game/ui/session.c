/* A game from the client's side: connecting, and keeping the right screen open for the room's
 * phase. It is itself the bottom screen, which shows only while there is nothing else to show. */
#include <stdio.h>

#include "game/base/clock.h"
#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/mission/mission_screen.h"
#include "game/ui/screens/screens.h"

/* How long the last moment of a mission stays up, so that it is seen, and so that keys meant for
 * the fight do not land on the debrief. */
enum { LINGER_MS = 1400 };

typedef struct {
    bool showing;
    Phase phase;
    int round;
    int64_t linger_ends_ms;
    bool asked;        /* for a name or a password */
    int speed_percent; /* as the server was last told */
    bool no_self_harm; /* likewise */
    SentSquad squad;   /* likewise */
    Hat hat;           /* likewise */
} Session;

static void send_preferences(Session *session, Client *client)
{
    const Settings *settings = &client->settings;
    if (settings->speed_percent != session->speed_percent && client_may(client, REQUEST_SPEED)) {
        session->speed_percent = settings->speed_percent;
        link_ask(client->link, REQUEST_SPEED, settings->speed_percent);
    }
    bool no_self_harm = !settings->self_harm;
    /* While he cannot ask, another leader or a new server may have put it back in. */
    if (link_state(client->link) != LINK_JOINED || !client_may(client, REQUEST_SELF_HARM)) {
        session->no_self_harm = false;
    } else if (no_self_harm != session->no_self_harm) {
        session->no_self_harm = no_self_harm;
        link_ask(client->link, REQUEST_SELF_HARM, settings->self_harm);
    }
    if (client->wardrobe.worn != session->hat) {
        session->hat = client->wardrobe.worn;
        link_ask(client->link, REQUEST_HAT, (int)session->hat);
    }
}

static bool phase_has_come(const Link *link, Phase phase)
{
    return phase == PHASE_PLAYING ? link_view(link) != NULL
                                  : phase == PHASE_BRIEFING || link_debrief(link);
}

static bool is_lingering(Session *session, Client *client, Phase phase)
{
    if (!session->showing || session->phase != PHASE_PLAYING || phase != PHASE_DEBRIEF ||
        client->depth > 2)
        return false;
    if (session->linger_ends_ms == 0)
        session->linger_ends_ms = clock_now_ms() + LINGER_MS;
    return clock_now_ms() < session->linger_ends_ms;
}

static void dismiss_coach(Client *client)
{
    coach_free(client->coach);
    client->coach = NULL;
}

/* The recording comes a little after the debrief. */
static void call_coach(const Session *session, Client *client)
{
    enum { MOST_THREADS = 8 };
    Reader recording = link_recording(client->link);
    Failure unused;
    if (client->coach || !session->showing || session->phase != PHASE_DEBRIEF ||
        recording.length == 0)
        return;
    client->coach = coach_open(recording, min_int(parallel_cores(), MOST_THREADS), &unused);
    if (client->coach)
        coach_work_in_background(client->coach);
    client->stale = true;
}

static void follow_phase(Session *session, Client *client)
{
    static void (*const OPENERS[PHASE_COUNT])(Client *) = {[PHASE_BRIEFING] = briefing_open,
                                                           [PHASE_PLAYING] = mission_screen_open,
                                                           [PHASE_DEBRIEF] = debrief_open};
    const Lobby *lobby = link_lobby(client->link);
    bool same_phase = session->showing && session->phase == lobby->phase;
    /* The mission screen starts a new round by itself, and keeps an author's overlays. */
    if (same_phase && (session->round == lobby->round || lobby->phase == PHASE_BRIEFING))
        return;
    if (same_phase && lobby->phase == PHASE_PLAYING) {
        session->round = lobby->round;
        client_pop_to(client, 2);
        return;
    }
    if (is_lingering(session, client, lobby->phase)) {
        client_wake_in(client, (int)(session->linger_ends_ms - clock_now_ms()));
        return;
    }
    client_pop_to(client, 1);
    dismiss_coach(client);
    session->showing = phase_has_come(client->link, lobby->phase);
    session->phase = lobby->phase;
    session->round = lobby->round;
    session->linger_ends_ms = 0;
    messages_keep_chat(&client->messages);
    if (session->showing && lobby->station && client->serving)
        career_resume(client);
    if (session->showing)
        OPENERS[lobby->phase](client);
    if (session->showing && client->campaigns.opens[0]) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s", client->campaigns.opens);
        client->campaigns.opens[0] = '\0';
        campaign_open(client, path);
    }
}

static void return_to_list(Client *client)
{
    client_pop_to(client, 0);
    client_leave(client);
    servers_open(client);
}

/* A game that was named on the command line takes the program with it. */
static void end_session(Client *client)
{
    Failure why;
    bool had_joined = link_lobby(client->link) != NULL;
    fail_with(&why, "%s", link_status(client->link));
    if (client->picked.from_list && !client->serving) {
        return_to_list(client);
        dialog_tell(client, had_joined ? "The game is over" : "Cannot join", why.text);
    } else {
        client_fail(client, why.text);
    }
}

static void handle_farewell(Session *session, Client *client)
{
    Farewell farewell = link_farewell(client->link);
    bool wrong = farewell == FAREWELL_WRONG_PASSWORD;
    bool nameless = farewell == FAREWELL_NEEDS_NAME;
    if ((wrong || nameless || farewell == FAREWELL_NEEDS_PASSWORD) && !session->asked) {
        session->asked = true;
        if (nameless)
            naming_open(client);
        else
            password_open(client, wrong);
    } else if (!session->asked || client->depth == 1) {
        end_session(client);
    }
}

static void update(void *state, Client *client, unsigned changed)
{
    Session *session = state;
    Failure why;
    /* Nobody else could start it again, so there is nothing to reconnect to. */
    if (client->serving && !client->launcher.is_running(client->launcher.context, &why)) {
        client_fail(client, why.text);
    } else if (link_state(client->link) == LINK_CLOSED) {
        handle_farewell(session, client);
    } else if (link_lobby(client->link)) {
        send_preferences(session, client);
        autosave_update(client, changed);
        follow_phase(session, client);
        career_send_squad(client, &session->squad);
        campaign_skip_briefing(client);
        call_coach(session, client);
    }
}

static void draw(void *state, Client *client, Canvas canvas)
{
    if (client->serving || link_state(client->link) == LINK_JOINED || !client_is_top(client, state))
        return;
    canvas_text_centred(canvas, canvas.height / 2 - 1, INK_PLAIN, link_status(client->link));
    canvas_hints(canvas, 1, canvas.height - 1, &(KeyHint){.code = PRESS_ESCAPE, .text = "give up"},
                 1);
}

static void press_key(void *state, Client *client, Press press)
{
    (void)state;
    if (press.code != PRESS_ESCAPE || client->serving || link_state(client->link) == LINK_JOINED)
        return;
    if (client->picked.from_list)
        return_to_list(client);
    else
        client_quit(client);
}

static void take_notice(void *state, Client *client, const Notice *notice)
{
    (void)state;
    autosave_notice(client, notice);
}

static const Screen SESSION = {
    .notice = take_notice, .draw = draw, .press = press_key, .update = update};

void client_draw_warning(const Client *client, Canvas canvas)
{
    const Lobby *lobby = client->link ? link_lobby(client->link) : NULL;
    char text[48];
    if (!lobby || lobby->phase != PHASE_DEBRIEF || lobby->wait_s == 0)
        return;
    text_format(text, sizeof text, "The room moves on in %d s", lobby->wait_s);
    canvas_alarm_row(canvas, 0, text);
}

void client_leave(Client *client)
{
    dismiss_coach(client);
    /* The server goes first, so that the others are told that the host left. */
    if (client->serving)
        client->launcher.stop(client->launcher.context);
    link_close(client->link);
    client->link = NULL;
    client->serving = false;
    writer_free(&client->resumed);
}

static Link *open_link(const Client *client, LinkOptions options, Failure *why)
{
    char name[PLAYER_NAME_SIZE];
    settings_player_name(&client->settings, name);
    options.name = client->wishes.name ? client->wishes.name : name;
    if (client->wishes.room)
        options.room = client->wishes.room;
    options.watch |= client->wishes.watch;
    return link_open(&options, why);
}

static void begin_session(Client *client, Link *link, int speed_percent)
{
    client->link = link;
    wardrobe_load(&client->wardrobe, client->paths->user_data);
    client->messages.total = client->hints.count = 0;
    client_pop_to(client, 0);
    Session *session = client_push(client, &SESSION, sizeof *session);
    session->speed_percent = speed_percent;
}

bool client_play(Client *client, const RoomSetup *room, bool shared, Failure *why)
{
    RoomSetup setup = *room;
    setup.no_self_harm = !client->settings.self_harm;
    setup.speed_percent = shared || room->fixed_terms ? 0 : client->settings.speed_percent;
    setup.campaign = client->campaigns.named[0] ? client->campaigns.named : NULL;
    LinkOptions options = {.password_is_random = !shared};
    /* The launcher may fork, which no other thread must be in the middle of. */
    dismiss_coach(client);
    if (!client->launcher.start(client->launcher.context, &setup, shared, &options, why))
        return false;

    link_close(client->link);
    client->link = NULL;
    client->serving = true;
    Writer resumed = {0};
    write_bytes(&resumed, room->recording.data, room->recording.length);
    writer_free(&client->resumed);
    client->resumed = resumed;
    Link *link = open_link(client, options, why);
    if (!link) {
        client_pop_to(client, 0);
        client_leave(client);
        client_fail(client, why->text);
        return false;
    }
    begin_session(client, link,
                  room->fixed_terms ? FULL_SPEED_PERCENT : client->settings.speed_percent);
    return true;
}

bool client_join(Client *client, const char *address, const char *password, Failure *why)
{
    LinkOptions options = {
        .address = address,
        .password = password ? password : client->wishes.password,
        .room = client->picked.room[0] ? client->picked.room : NULL,
        .watch = client->picked.watch,
        .lacks_name = !client->wishes.name && !client->settings.name[0] && !client->wishes.watch,
        .key = key_file_get(&client->key_file, client->paths->user_data, client->visitor)};
    Link *link = open_link(client, options, why);
    if (!link)
        return false;
    if (address != client->address)
        text_copy(client->address, sizeof client->address, address);
    client_leave(client);
    begin_session(client, link, FULL_SPEED_PERCENT);
    return true;
}

Reader client_taken_over(const Client *client)
{
    Reader latest = link_recording(client->link);
    return latest.length > 0 ? latest : reader_over(client->resumed.data, client->resumed.length);
}
