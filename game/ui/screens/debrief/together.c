#include "game/ui/screens/debrief/together.h"

#include "game/base/clock.h"

/* While it plays, those who follow run their own clocks, and are put right this often. */
enum { RESEND_MS = 1000, MOST_DRIFT_TICKS = SECONDS(1) / 2 };

const Participant *together_shower(const Client *client)
{
    int by = link_board(client->link)->showing.by;
    return by == link_participant(client->link)->id
               ? NULL
               : lobby_participant(link_lobby(client->link), by);
}

void together_set_mode(Together *together, Client *client, WatchMode mode)
{
    if (together->mode == WATCH_SHOWING && mode != WATCH_SHOWING)
        link_request(client->link, &(Request){.kind = REQUEST_SHOW});
    *together = (Together){.mode = mode};
}

static int drift_allowed(const Showing *showing)
{
    return showing->running ? MOST_DRIFT_TICKS * max_int(100, showing->speed_percent) / 100 : 0;
}

static void show(Together *together, Client *client, const Playback *playback, PersonId followed)
{
    Showing now = {link_participant(client->link)->id, playback->tick,  playback->running,
                   playback_speed_percent(playback),   playback->scope, followed};
    Showing expected = together->latest;
    int64_t since_ms = clock_now_ms() - together->sent_ms;
    if (expected.running && since_ms < RESEND_MS) {
        expected.tick += (Ticks)(since_ms * expected.speed_percent * TICKS_PER_SECOND / 100000);
        if (abs(expected.tick - now.tick) <= drift_allowed(&now))
            expected.tick = now.tick;
    }
    if (fields_equal(&SHOWING_SHAPE, &expected, &now))
        return;
    together->latest = now;
    together->sent_ms = clock_now_ms();
    link_request(client->link, &(Request){.kind = REQUEST_SHOW, .showing = now});
}

static void follow(Together *together, const Showing *showing, Playback *playback,
                   PersonId *followed)
{
    if (fields_equal(&SHOWING_SHAPE, &together->latest, showing))
        return;
    together->latest = *showing;
    *followed = showing->followed;
    if (playback->scope != showing->scope)
        playback_change_scope(playback);
    playback_set_speed(playback, showing->speed_percent);
    playback->running = showing->running;
    if (abs(playback->tick - showing->tick) > drift_allowed(showing))
        playback_seek(playback, showing->tick);
}

void together_update(Together *together, Client *client, Playback *playback, PersonId *followed)
{
    const Participant *shower = together->mode == WATCH_ALONE ? NULL : together_shower(client);
    /* Another got in first; or he has lost the lead, or the connection. */
    if (together->mode == WATCH_SHOWING &&
        (shower || !client_may(client, REQUEST_SHOW) || link_state(client->link) != LINK_JOINED))
        together_set_mode(together, client, shower ? WATCH_FOLLOWING : WATCH_ALONE);
    if (together->mode == WATCH_SHOWING)
        show(together, client, playback, *followed);
    if (together->mode == WATCH_FOLLOWING && shower)
        follow(together, &link_board(client->link)->showing, playback, followed);
    if (together->mode == WATCH_FOLLOWING && !shower) {
        together_set_mode(together, client, WATCH_ALONE);
        playback->running = false;
        messages_add_chat(
            &client->messages, 0,
            &(ChatLine){CHAT_NEWS, .text = "The showing is over. This replay is your own."});
    }
}
