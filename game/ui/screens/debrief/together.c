#include "game/ui/screens/debrief/together.h"

#include "game/base/clock.h"
#include "game/base/text.h"
#include "game/ui/screens/question.h"

/* While it plays, those who follow run their own clocks, and are put right this often. */
enum { RESEND_MS = 1000, MOST_DRIFT_TICKS = SECONDS(1) / 2 };

const Participant *together_presenter(const Client *client)
{
    int by = link_board(client->link)->showing.by;
    return by == link_participant(client->link)->id
               ? NULL
               : lobby_participant(link_lobby(client->link), by);
}

static void set_mode(Together *together, Client *client, WatchMode mode)
{
    if (together->mode == WATCH_SHOWING && mode != WATCH_SHOWING)
        link_request(client->link, &(Request){.kind = REQUEST_SHOW});
    together->mode = mode;
    together->latest = (Showing){0};
}

/* What `f` would make of it. */
static WatchMode other_mode(const Together *together, const Client *client)
{
    if (together->mode != WATCH_ALONE)
        return WATCH_ALONE;
    return together_presenter(client)         ? WATCH_FOLLOWING
           : client_may(client, REQUEST_SHOW) ? WATCH_SHOWING
                                              : WATCH_ALONE;
}

static void point_at(Together *together, Client *client, Point at, bool pings)
{
    together->cursor = at;
    pointers_send(client, at, pings);
}

void together_begin(Together *together, Client *client, bool follows)
{
    together->of_the_room = true;
    if (follows || !together_presenter(client))
        set_mode(together, client, other_mode(together, client));
}

void together_end(Together *together, Client *client)
{
    set_mode(together, client, WATCH_ALONE);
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
    const Participant *presenter =
        together->mode == WATCH_ALONE ? NULL : together_presenter(client);
    /* Another got in first; or he has lost the lead, or the connection. */
    if (together->mode == WATCH_SHOWING &&
        (presenter || !client_may(client, REQUEST_SHOW) || link_state(client->link) != LINK_JOINED))
        set_mode(together, client, presenter ? WATCH_FOLLOWING : WATCH_ALONE);
    if (together->mode == WATCH_SHOWING)
        show(together, client, playback, *followed);
    if (together->mode == WATCH_FOLLOWING && presenter)
        follow(together, &link_board(client->link)->showing, playback, followed);
    if (together->mode == WATCH_FOLLOWING && !presenter) {
        set_mode(together, client, WATCH_ALONE);
        playback->running = false;
        messages_add_chat(
            &client->messages, link_tick(client->link),
            &(ChatLine){CHAT_NEWS, .text = "The showing is over. This replay is your own."});
    }
}

static void press_pointing(Together *together, Client *client, const Playback *playback,
                           Press press)
{
    Point at = press_map_cursor(client, press, &playback->map, replay_blueprint(playback->replay),
                                together->cursor);
    point_at(together, client, press.code == PRESS_ESCAPE ? NOWHERE : at,
             press.code == PRESS_ENTER || press.code == ' ' || press.code == PRESS_CLICK);
}

/* Pointing is for others to see, so it begins by joining them if it can. */
static void begin_pointing(Together *together, Client *client, const Playback *playback,
                           PersonId followed)
{
    MapScene scene = playback_scene(playback, followed);
    Point centre = scene_centre(&scene);
    if (together->mode == WATCH_ALONE)
        set_mode(together, client, other_mode(together, client));
    point_at(together, client, point_is_somewhere(centre) ? centre : (Point){1, 1}, false);
}

bool together_press(Together *together, Client *client, const Playback *playback, PersonId followed,
                    Press press)
{
    if (!together->of_the_room)
        return false;
    if (press.code == 't') {
        chat_open(client);
    } else if (point_is_somewhere(together->cursor)) {
        press_pointing(together, client, playback, press);
    } else if (press.code == PRESS_ENTER) {
        begin_pointing(together, client, playback, followed);
    } else if (press.code == 'f') {
        set_mode(together, client, other_mode(together, client));
    } else {
        if (together->mode == WATCH_FOLLOWING)
            set_mode(together, client, WATCH_ALONE);
        return false;
    }
    return true;
}

bool together_has_the_keys(const Together *together)
{
    return point_is_somewhere(together->cursor) || together->mode == WATCH_FOLLOWING;
}

void together_add_keys(const Together *together, const Client *client, KeyBar *bar)
{
    static const char *const TO_MODE[] = {[WATCH_ALONE] = "watch alone",
                                          [WATCH_SHOWING] = "show everyone",
                                          [WATCH_FOLLOWING] = "watch together"};
    if (!together->of_the_room)
        return;
    bool points = point_is_somewhere(together->cursor);
    WatchMode other = other_mode(together, client);
    key_bar_name(bar, "Arrows", points ? "point" : NULL);
    key_bar_add(bar, PRESS_ENTER, points ? "ping" : "point");
    key_bar_add(bar, 't', "chat");
    key_bar_add(bar, 'f', points || other == together->mode ? NULL : TO_MODE[other]);
}

/* The map keeps his own cursor in view, or else that of whoever he follows. */
void together_add_pointers(Together *together, Client *client, MapScene *scene)
{
    if (!together->of_the_room)
        return;
    const Board *board = link_board(client->link);
    const Pointer *shown =
        together->mode == WATCH_FOLLOWING ? board_pointer(board, board->showing.by) : NULL;
    scene->cursor = together->cursor;
    if (point_is_somewhere(together->cursor))
        scene->focus = together->cursor;
    else if (shown && point_is_somewhere(shown->at))
        scene->focus = shown->at;
    if (together->mode == WATCH_ALONE)
        together->pointers = (Pointers){0};
    else
        pointers_show(&together->pointers, client, scene, true);
}

void together_describe(const Together *together, const Client *client, char *out, size_t size)
{
    const Participant *presenter =
        together->mode == WATCH_FOLLOWING ? together_presenter(client) : NULL;
    if (presenter || together->mode == WATCH_SHOWING)
        text_format(out, size, "Replay shown by %s", presenter ? presenter->name : "you");
    else
        text_copy(out, size, together->of_the_room ? "Replay of your own" : "Replay");
}
