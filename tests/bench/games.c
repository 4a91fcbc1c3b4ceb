#include "tests/bench/games.h"

#include <poll.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "tests/bench/meters.h"
#include "tests/bench/report.h"
#include "tests/support/authoring.h"

#define HUNT "/usr/games/hunt"
#define HUNTD "/usr/sbin/huntd"
#define HUNT_PORT "26740"

enum { SETTLE_MS = 300, HUNT_ENTRY_MS = 1500, WATCH_GAP_MS = 10 };

typedef struct {
    size_t from;
    const char *text;
} Awaited;

static bool has_come(Tty *tty, const void *context)
{
    const Awaited *awaited = context;
    size_t length;
    const char *output = tty_output(tty, &length);
    return length > awaited->from && memmem(output + awaited->from, length - awaited->from,
                                            awaited->text, strlen(awaited->text));
}

void tty_wait_for_output(Tty *tty, size_t from, const char *text)
{
    tty_wait_until(tty, has_come, &(Awaited){from, text}, text);
}

size_t tty_bytes_written(const Tty *tty)
{
    size_t length;
    tty_output(tty, &length);
    return length;
}

static bool at_once(Tty *tty, const void *context)
{
    (void)tty, (void)context;
    return true;
}

static void catch_up(const Player *player)
{
    tty_wait_until(player->tty, at_once, NULL, "nothing");
}

void players_watch(Player *players, int count, int ms)
{
    int64_t end_ms = clock_now_ms() + ms;
    for (int left_ms = ms; left_ms > 0; left_ms = end_ms - clock_now_ms()) {
        for (int i = 0; i < count; i++)
            catch_up(&players[i]);
        poll(NULL, 0, min_int(left_ms, WATCH_GAP_MS));
    }
}

void player_press(Player *player)
{
    tty_send(player->tty, player->keys[player->presses++ % 2]);
}

double player_time_press_ms(Player *player)
{
    catch_up(player);
    const char *glyph = player->glyphs[player->presses % 2];
    size_t from = tty_bytes_written(player->tty);
    int64_t start_us = clock_now_us();
    player_press(player);
    tty_wait_for_output(player->tty, from, glyph);
    return (clock_now_us() - start_us) / 1e3;
}

void players_leave(Player *players, int count)
{
    for (int i = 0; i < count; i++)
        tty_close(players[i].tty);
}

Host breach_host(const char *map)
{
    char program[PATH_SIZE];
    assert_true(path_join(program, getenv("BREACH_BUILD"), "breach-server"));
    Host host = {
        .tty = tty_start((TtyOptions){.program = program,
                                      .arguments = {"--bind", "127.0.0.1", "--port", "0", "--seed",
                                                    "1", map ? "--map" : NULL, map}})};
    tty_wait_for_address(host.tty, host.address, sizeof host.address);
    return host;
}

void breach_join(Player *players, int count, const char *address, const char *room)
{
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%s%d", room, i);
        players[i] = (Player){.tty = TTY_RUN("join", address, "--room", room, "--name", name),
                              .keys = {"a", "d"},
                              .glyphs = {"←", "→"}};
        tty_wait_for(players[i].tty, "eady");
    }
    for (int i = 0; i < count; i++)
        tty_send(players[i].tty, ENTER);
    for (int i = 0; i < count; i++) {
        tty_wait_for(players[i].tty, "walk");
        tty_do(players[i].tty, "x", "run");
    }
}

TtyOptions in_large_terminal(TtyOptions options)
{
    options.width = 160;
    options.height = 50;
    options.environment[0] = "COLORTERM=truecolor";
    return options;
}

void breach_join_large(Player *player, const char *address, const char *room)
{
    *player = (Player){.tty = tty_start(in_large_terminal((TtyOptions){
                           .arguments = {"join", address, "--room", room, "--name", room}})),
                       .keys = {"a", "d"},
                       .glyphs = {"←", "→"}};
    tty_wait_for(player->tty, "eady");
    tty_do(player->tty, ENTER, "walk");
}

bool hunt_is_at_hand(void)
{
    if (access(HUNT, X_OK) != 0 || access(HUNTD, X_OK) != 0)
        report_note("hunt is not installed: Debian's package is bsdgames");
    else if (!meter_has_own_network())
        report_note("hunt is left out: it broadcasts, and no network namespace could be made");
    else
        return true;
    return false;
}

/* The program forks and leaves its child to serve. In a process namespace of our own, that child
 * has the next id. */
pid_t hunt_host(void)
{
    assert_true(meter_has_own_network());
    pid_t starter;
    char *arguments[] = {HUNTD, "-s", "-p", HUNT_PORT, NULL};
    assert_int_equal(posix_spawn(&starter, HUNTD, NULL, NULL, arguments, environ), 0);
    assert_int_equal(waitpid(starter, NULL, 0), starter);
    poll(NULL, 0, SETTLE_MS);
    return starter + 1;
}

/* It first asks for a team, and then takes a moment to find its server. */
void hunt_join(Player *players, int count)
{
    assert_true(meter_has_own_network());
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "p%d", i);
        TtyOptions options = {.program = HUNT,
                              .arguments = {"-n", name, "-p", HUNT_PORT, "127.0.0.1"}};
        players[i] = (Player){tty_start(options), .keys = {"H", "L"}, .glyphs = {"<", ">"}};
    }
    players_watch(players, count, SETTLE_MS);
    for (int i = 0; i < count; i++)
        tty_send(players[i].tty, "\n");
    for (int i = 0; i < count; i++)
        tty_wait_for(players[i].tty, "Ammo");
    players_watch(players, count, HUNT_ENTRY_MS);
}
