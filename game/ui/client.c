#include "game/ui/client.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/clock.h"
#include "game/base/memory.h"
#include "game/base/text.h"
#include "game/ui/dialog.h"

static const int64_t NO_WAKING = INT64_MAX;

void client_init(Client *client, const Paths *paths, Launcher launcher)
{
    client->paths = paths;
    client->launcher = launcher;
    client->wake_ms = NO_WAKING;
    client->watched = -1;
}

static bool refuse_to_start(void *context, const RoomSetup *room, bool shared, LinkOptions *link,
                            Failure *why)
{
    (void)context, (void)room, (void)shared, (void)link;
    return fail_with(why, "A visitor plays only on the club's server.");
}

void client_init_visitor(Client *client, const Paths *paths, int idle_s)
{
    client_init(client, paths, (Launcher){.start = refuse_to_start});
    client->visitor = true;
    client->idle = idle_limit(idle_s);
}

bool client_open(Client *client, Failure *why)
{
    if (!client->terminal)
        client->terminal = terminal_open(why);
    return client->terminal != NULL;
}

static void free_closed(Client *client)
{
    for (int i = 0; i < client->closed_count; i++) {
        if (client->closed[i].screen->close)
            client->closed[i].screen->close(client->closed[i].state);
        free(client->closed[i].state);
    }
    client->closed_count = 0;
}

void client_close(Client *client)
{
    client_pop_to(client, 0);
    free_closed(client);
    if (client->terminal)
        terminal_close(client->terminal);
    free(client->closed);
    client_leave(client);
    key_file_close(&client->key_file);
    puzzle_free(&client->puzzle);
    playthrough_free_all(&client->campaigns.all);
}

void *client_push(Client *client, const Screen *screen, size_t size)
{
    if (client->depth == MAX_SCREENS)
        client_pop(client);
    void *state = memory_alloc(1, size > 0 ? size : 1);
    client->stack[client->depth++] = (OpenScreen){screen, state};
    client->stale = true;
    return state;
}

void client_pop(Client *client)
{
    client_pop_to(client, max_int(0, client->depth - 1));
}

void client_pop_to(Client *client, int depth)
{
    while (client->depth > depth) {
        client->closed = memory_grow(client->closed, &client->closed_capacity,
                                     client->closed_count + 1, sizeof *client->closed);
        client->closed[client->closed_count++] = client->stack[--client->depth];
    }
    client->stale = true;
}

bool client_is_top(const Client *client, const void *state)
{
    return client->depth > 0 && client->stack[client->depth - 1].state == state;
}

void client_wake_in(Client *client, int ms)
{
    int64_t when_ms = clock_now_ms() + ms;
    if (when_ms < client->wake_ms)
        client->wake_ms = when_ms;
}

void client_watch(Client *client, int fd)
{
    client->watched = fd;
}

static void finish(Client *client)
{
    client->finished = true;
}

bool client_has_stake(const Client *client)
{
    const Playthrough *playthrough = client_campaign(client);
    return playthrough && playthrough->progress.one_try &&
           link_lobby(client->link)->phase == PHASE_PLAYING && !link_lobby(client->link)->practice;
}

static void abandon(Client *client)
{
    link_ask(client->link, REQUEST_ABANDON, 0);
}

void client_give_up(Client *client)
{
    if (client_has_stake(client))
        dialog_confirm(client, "Give up the call?",
                       "This career has no retries. The only way out of a call is to give it up, "
                       "and it is then lost for good.",
                       "give it up", abandon);
    else
        abandon(client);
}

/* A second Ctrl-C always gets out, as a kill would. */
void client_quit(Client *client)
{
    int others = client_others_connected(client);
    bool insists = dialog_is_asking(client, finish) || dialog_is_asking(client, abandon);
    char warning[200] = "";
    Failure why;
    if (others > 0)
        text_format(
            warning, sizeof warning,
            "You are the host, and %d other%s playing. If you quit, the game ends for everyone. ",
            others, others == 1 ? " is" : "s are");
    if (!playthrough_save_all(client->campaigns.all, &why))
        text_append(warning, sizeof warning,
                    "Your campaign still cannot be saved, and what you have done since it was will "
                    "be lost.");
    if (!insists && client_has_stake(client))
        client_give_up(client);
    else if (!insists && warning[0])
        dialog_confirm(client, "Quit?", warning, "quit", finish);
    else
        finish(client);
}

void client_fail(Client *client, const char *message)
{
    fail_with(&client->failure, "%s", message);
    finish(client);
}

bool client_may(const Client *client, RequestKind kind)
{
    const Lobby *lobby = client->link ? link_lobby(client->link) : NULL;
    return lobby && !lobby_forbids(lobby, link_participant(client->link)->id, kind);
}

Playthrough *client_campaign(const Client *client)
{
    const Lobby *lobby = client->serving ? link_lobby(client->link) : NULL;
    Playthrough *playing = client->campaigns.playing;
    return lobby && playing && strcmp(lobby->campaign, playing->campaign->id) == 0 ? playing : NULL;
}

const Puzzle *client_puzzle(const Client *client)
{
    const Content *content = client->puzzle.script.content;
    const Lobby *lobby = client->serving && content ? link_lobby(client->link) : NULL;
    return lobby && lobby->solo && strcmp(lobby->map_id, PUZZLE_MAP_ID) == 0 &&
                   strcmp(link_blueprint(client->link)->name, content->map.name) == 0
               ? &client->puzzle
               : NULL;
}

int client_others_connected(const Client *client)
{
    const Lobby *lobby = client->serving ? link_lobby(client->link) : NULL;
    return lobby ? lobby->participant_count - 1 : 0;
}

static bool is_too_small(const Client *client)
{
    return !terminal_is_large_enough(client->terminal);
}

bool client_is_paused(const Client *client)
{
    return link_lobby(client->link)->paused && !client->paused_by_screen;
}

void client_toggle_pause(Client *client)
{
    link_ask(client->link, REQUEST_PAUSE, !client_is_paused(client));
    client->paused_by_screen = false;
}

/* A pause that the player asked for himself outlasts any screen. `paused_by_screen` holds until
 * the server is seen to run again, so that no key is turned away in between. */
static void hold_mission(Client *client, bool held)
{
    const Lobby *lobby = client->link ? link_lobby(client->link) : NULL;
    if (!lobby || !lobby->solo || lobby->phase != PHASE_PLAYING) {
        client->holding = client->paused_by_screen = false;
    } else if (held != client->holding) {
        client->holding = held;
        client->paused_by_screen |= held && !lobby->paused;
        if (client->paused_by_screen)
            link_ask(client->link, REQUEST_PAUSE, held);
    } else if (!held && !lobby->paused) {
        client->paused_by_screen = false;
    }
}

static bool wants_pause(const Client *client)
{
    for (const OpenScreen *it = client->stack; it < client->stack + client->depth; it++)
        if (it->screen->pauses || (it->screen->holds && it->screen->holds(it->state)))
            return true;
    return is_too_small(client);
}

static void press_key(Client *client, Press press)
{
    bool answers_warning = press.stroke != STROKE_RELEASE && idle_note_key(&client->idle);
    if (answers_warning || client->depth == 0 || is_too_small(client))
        return;
    client->shows_title = false;
    OpenScreen top = client->stack[client->depth - 1];
    bool typing = top.screen->takes_text && top.screen->takes_text(top.state);
    if (!typing && press.code == PRESS_TEXT)
        return;
    if (!typing)
        press = keyboard_layout_translate(&client->layout, &client->settings.keymap, press);
    if (!typing && press.stroke != STROKE_RELEASE)
        client->tip = NULL;
    if (top.screen->press && (press.stroke != STROKE_RELEASE || top.screen->releases))
        top.screen->press(top.state, client, press);
}

static void suspend(Client *client)
{
    hold_mission(client, true);
    if (client->link)
        client->unseen_changes |= link_update(client->link);
    terminal_suspend(client->terminal);
}

static void handle_events(Client *client)
{
    while (!client->finished) {
        TerminalEvent event = terminal_next(client->terminal);
        if (event.kind == TERMINAL_IDLE)
            break;
        client->stale = true;
        if (event.kind == TERMINAL_KEY)
            press_key(client, event.press);
        else if (event.kind == TERMINAL_SUSPEND && !client->visitor)
            suspend(client);
        else if (event.kind == TERMINAL_INTERRUPT)
            client_quit(client);
        else if (event.kind == TERMINAL_END)
            finish(client);
        if (client->finished)
            client->signal = event.signal;
    }
}

static void take_messages(Client *client)
{
    Notice notice;
    ChatLine line;
    while (link_take_chat(client->link, &line))
        messages_add_chat(&client->messages, link_tick(client->link), &line);
    /* A round's first notices may overtake its first View, and with it the screen that shows them.
     */
    const Lobby *lobby = link_lobby(client->link);
    if (lobby && lobby->phase == PHASE_PLAYING && !link_view(client->link))
        return;
    while (client->link && link_take_notice(client->link, &notice))
        for (int i = 0; i < client->depth; i++)
            if (client->stack[i].screen->notice)
                client->stack[i].screen->notice(client->stack[i].state, client, &notice);
}

static void update_screens(Client *client)
{
    unsigned changed = client->unseen_changes | (client->link ? link_update(client->link) : 0);
    client->unseen_changes = 0;
    client->stale |= changed != 0 || clock_now_ms() >= client->wake_ms;
    for (int i = 0; i < client->depth; i++)
        if (client->stack[i].screen->update)
            client->stack[i].screen->update(client->stack[i].state, client, changed);
    if (client->link)
        take_messages(client);
    hold_mission(client, wants_pause(client));
}

static void draw_too_small(Canvas canvas)
{
    char text[100];
    text_format(text, sizeof text, "Terminal too small: it is %dx%d, and Breach needs %dx%d.",
                canvas.width, canvas.height, LEAST_COLUMNS, LEAST_ROWS);
    canvas_wrap(canvas, 0, max_int(0, (canvas.height - wrapped_rows(text, canvas.width)) / 2),
                INK_WARNING, text);
}

static void draw_tip(const char *tip, Canvas canvas)
{
    Canvas row =
        canvas_part(canvas, canvas.width - text_columns(tip) - 2, 0, text_columns(tip) + 2, 1);
    canvas_fill(row, PAPER_HINT);
    canvas_text(row, 1, 0, INK_BRIGHT, tip);
}

static void draw(Client *client)
{
    if (!client->stale || client->finished || client->depth == 0)
        return;
    client->stale = false;
    client->wake_ms = NO_WAKING;
    Canvas canvas = terminal_begin(client->terminal, settings_look(&client->settings));
    int lowest = client->depth - 1;
    while (lowest > 0 && client->stack[lowest].screen->overlay)
        lowest--;
    if (is_too_small(client))
        draw_too_small(canvas);
    else
        for (int i = lowest; i < client->depth; i++)
            client->stack[i].screen->draw(client->stack[i].state, client, canvas);
    if (client->tip && client->link && link_lobby(client->link) && !is_too_small(client))
        draw_tip(client->tip, canvas);
    client_draw_warning(client, canvas);
    keyboard_layout_draw(&client->layout, &client->settings.keymap, canvas);
    client_wake_in(client, idle_draw(&client->idle, canvas));
    terminal_show(client->terminal, client->settings.cursor);
}

static int timeout_ms(const Client *client)
{
    enum { LONGEST_MS = 60000 };
    int64_t left_ms = client->wake_ms == NO_WAKING ? LONGEST_MS : client->wake_ms - clock_now_ms();
    int wait_ms = left_ms < 0 || client->stale ? 0
                  : left_ms > LONGEST_MS       ? LONGEST_MS
                                               : (int)left_ms;
    return client->link ? min_int(wait_ms, link_timeout_ms(client->link)) : wait_ms;
}

void client_run(Client *client)
{
    while (!client->finished && client->depth > 0) {
        int link_fd = client->link ? link_descriptor(client->link) : -1;
        client->stale |=
            terminal_wait(client->terminal, link_fd, client->watched, timeout_ms(client));
        handle_events(client);
        if (idle_has_run_out(&client->idle))
            client_fail(client, "no key was pressed for too long, so your visit has ended");
        update_screens(client);
        draw(client);
        free_closed(client);
    }
}
