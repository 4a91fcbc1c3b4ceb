/* The parts that are measured through terminals, most of them beside hunt. */
#include <ctype.h>
#include <string.h>

#include "game/base/clock.h"
#include "game/base/rng.h"
#include "game/base/text.h"
#include "tests/bench/games.h"
#include "tests/bench/maps.h"
#include "tests/bench/meters.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/frozen.h"
#include "tests/support/relay.h"

/* An officer cannot step more than a few times a second, so several take turns. */
enum { TYPISTS = 4, PRESSES = 300, LEAST_GAP_MS = 24, MOST_GAP_MS = 32, ROUND_TRIP_MS = 100 };
enum { KEYS_PER_SECOND = 5, TYPING_S = 6, IDLE_MS = 2000, STARTS = 15 };

enum { NEAR, FAR, LARGE, HUNTER, CONTENDER_COUNT };

static void report_key_times(double ms[CONTENDER_COUNT][PRESSES], bool has_hunt)
{
    static const struct {
        const char *what;
        int percent;
        double ratio;
    } RANKS[] = {{"a step, median", 50, 1.2}, {"a step, 99th percentile", 99, 2}};
    for (int i = 0; i < COUNT_OF(RANKS); i++) {
        Row row = {RANKS[i].what,
                   "ms",
                   percentile(ms[NEAR], PRESSES, RANKS[i].percent),
                   has_hunt ? "hunt" : NULL,
                   percentile(ms[HUNTER], PRESSES, RANKS[i].percent),
                   {RATIO_AT_MOST, RANKS[i].ratio}};
        report_row(row);
        row.what = "  with 100 ms of network delay";
        row.value = percentile(ms[FAR], PRESSES, RANKS[i].percent);
        report_row(row);
        row.what = "  in bank, 160 x 50, 24 bits";
        row.value = percentile(ms[LARGE], PRESSES, RANKS[i].percent);
        row.target = (Bound){RATIO_AT_MOST, 5};
        report_row(row);
    }
}

/* The four sides are pressed by turns, so that whatever else the machine does falls on all. */
void measure_keys(void)
{
    bool has_hunt = hunt_is_at_hand();
    Host host = breach_host(map_of_calm()), bank = breach_host(FROZEN("bank"));
    Relay relay = relay_start(host.address, (Weather){.delay_ms = ROUND_TRIP_MS / 2});
    Player players[HUNTER * TYPISTS + 1];
    int count = HUNTER * TYPISTS + has_hunt, sides = HUNTER + has_hunt;
    for (int i = 0; i < HUNTER * TYPISTS; i++) {
        char room[NAME_SIZE];
        text_format(room, sizeof room, "room%d", i);
        if (i / TYPISTS == LARGE)
            breach_join_large(&players[i], bank.address, room);
        else
            breach_join(&players[i], 1, i / TYPISTS == FAR ? relay.address : host.address, room);
    }
    if (has_hunt) {
        hunt_host();
        hunt_join(&players[HUNTER * TYPISTS], 1);
    }
    for (int i = 0; i < count; i++)
        player_press(&players[i]); /* so that the next is sure to change something */
    players_watch(players, count, IDLE_MS / 4);

    double ms[CONTENDER_COUNT][PRESSES] = {0};
    Rng dice = rng_stream(1, 0, 0);
    for (int press = 0; press < PRESSES; press++)
        for (int contender = 0; contender < CONTENDER_COUNT; contender++) {
            Player *player =
                &players[contender * TYPISTS + (contender == HUNTER ? 0 : press % TYPISTS)];
            players_watch(players, count, rng_between(&dice, LEAST_GAP_MS, MOST_GAP_MS));
            if (contender < sides)
                ms[contender][press] = player_time_press_ms(player);
        }
    report_key_times(ms, has_hunt);
    players_leave(players, count);
    relay_stop(&relay);
    tty_close(bank.tty);
    tty_close(host.tty);
}

typedef struct {
    Reading empty;
    double memory_mb, output_bytes, stray_changes;
} Idleness;

static Idleness watch_empty(pid_t pid)
{
    players_watch(NULL, 0, IDLE_MS / 10);
    Reading before = meter_read(pid);
    players_watch(NULL, 0, IDLE_MS);
    return (Idleness){.empty = meter_rates(pid, before), .memory_mb = meter_memory_mb(pid, "Rss:")};
}

static void watch_still_player(Player *player, Idleness *idleness)
{
    players_watch(player, 1, IDLE_MS / 2);
    size_t from = tty_bytes_written(player->tty);
    char *before = strdup(tty_screen(player->tty));
    players_watch(player, 1, IDLE_MS);
    idleness->output_bytes = (tty_bytes_written(player->tty) - from) * 1000.0 / IDLE_MS;
    const char *after = tty_screen(player->tty);
    for (int i = 0; before[i] && after[i]; i++)
        idleness->stray_changes += before[i] != after[i] && !isdigit((unsigned char)after[i]);
    free(before);
    players_leave(player, 1);
}

void measure_idle(void)
{
    Player player;
    Host host = breach_host(NULL);
    Idleness ours = watch_empty(tty_pid(host.tty)), theirs = {0};
    tty_close(host.tty);
    host = breach_host(map_of_calm());
    breach_join(&player, 1, host.address, "still");
    watch_still_player(&player, &ours);
    tty_close(host.tty);

    const char *hunt = hunt_is_at_hand() ? "hunt" : NULL;
    if (hunt) {
        theirs = watch_empty(hunt_host());
        hunt_join(&player, 1);
        watch_still_player(&player, &theirs);
    }
    Bound none = {AT_MOST, 0};
    report_row(
        (Row){"empty server: wakeups", "/s", ours.empty.wakeups, hunt, theirs.empty.wakeups, none});
    report_row((Row){"  memory", "MB", ours.memory_mb, hunt, theirs.memory_mb, {AT_MOST, 5}});
    report_row(
        (Row){"terminal output", "B/s", ours.output_bytes, hunt, .other = theirs.output_bytes});
    report_row((Row){"  changes other than digits", "", ours.stray_changes, .target = none});
}

/* The players' keys are spread evenly through each second. */
static Reading type_in_room(pid_t server, Player *players)
{
    enum { PER_SECOND = KEYS_PER_SECOND * MAX_OFFICERS };
    Reading before = {0};
    int64_t start_ms = clock_now_ms();
    for (int press = 0; press < (1 + TYPING_S) * PER_SECOND; press++) {
        if (press == PER_SECOND)
            before = meter_read(server);
        player_press(&players[press % MAX_OFFICERS]);
        players_watch(players, MAX_OFFICERS,
                      start_ms + (press + 1) * 1000 / PER_SECOND - clock_now_ms());
    }
    Reading rates = meter_rates(server, before);
    players_leave(players, MAX_OFFICERS);
    return rates;
}

void measure_room(void)
{
    Player players[MAX_OFFICERS];
    Host host = breach_host(map_of_calm());
    breach_join(players, MAX_OFFICERS, host.address, "full");
    Reading ours = type_in_room(tty_pid(host.tty), players), theirs = {0};
    tty_close(host.tty);

    const char *hunt = hunt_is_at_hand() ? "hunt" : NULL;
    if (hunt) {
        pid_t server = hunt_host();
        hunt_join(players, MAX_OFFICERS);
        theirs = type_in_room(server, players);
    }
    if (meter_has_own_network())
        report_row((Row){"wire bytes for each player", "B/s", ours.wire_bytes / MAX_OFFICERS, hunt,
                         theirs.wire_bytes / MAX_OFFICERS, .target = {RATIO_AT_MOST, 0.75}});
    report_row((Row){"server CPU, with 12 suspects", "ms/s", ours.cpu_ms, hunt, theirs.cpu_ms,
                     .target = {RATIO_AT_MOST, 1}});
}

/* A key of the route for each step, at walking pace. */
static double kilobytes_per_second(Player *player, const char *route, int step_ms)
{
    size_t from = tty_bytes_written(player->tty);
    int64_t start_ms = clock_now_ms();
    for (int step = 0; route[step]; step++) {
        if (route[step] != ' ')
            tty_send(player->tty, (char[]){route[step], '\0'});
        players_watch(player, 1, start_ms + (step + 1) * step_ms - clock_now_ms());
    }
    return (double)(tty_bytes_written(player->tty) - from) / (clock_now_ms() - start_ms);
}

static void report_walk(const char *what, const char *map, const char *first_keys,
                        const char *route)
{
    enum { STEP_MS = 350, SETTLE_MS = 3000 };
    Player player = {
        .tty = tty_start(in_large_terminal((TtyOptions){
            .arguments = {"play", map, "--no-briefing", "--seed", "1", "--bots", "2"}}))};
    tty_wait_for(player.tty, "walk");
    tty_send(player.tty, first_keys);
    players_watch(&player, 1, STEP_MS);
    report_row((Row){what, "kB/s", kilobytes_per_second(&player, route, STEP_MS),
                     .target = {AT_MOST, 60}});
    players_watch(&player, 1, SETTLE_MS);
    report_row((Row){"  then standing still", "kB/s", kilobytes_per_second(&player, "      ", 1000),
                     .target = {AT_MOST, 2}});
    players_leave(&player, 1);
}

void measure_output(void)
{
    static const char ROUND_THE_BANK[] = "aaaaaaaaaaaaaaaaaaaaaaaaaassssssssss";
    static const char DOWN_THE_HALL[] = "dddddddddddddddddddddddddddddddddddddddddddddddddd";
    report_walk("walking round bank, with 2 bots", FROZEN("bank"), "", ROUND_THE_BANK);
    report_walk("walking a dark hall by torch, scrolling", map_of_a_dark_hall(), "u",
                DOWN_THE_HALL);
}

static void report_start(const char *what, TtyOptions options, const char *awaited)
{
    double ms[STARTS];
    for (int i = 0; i < STARTS; i++) {
        int64_t start_us = clock_now_us();
        Tty *tty = tty_start(options);
        tty_wait_for_output(tty, 0, awaited);
        ms[i] = (clock_now_us() - start_us) / 1e3;
        tty_close(tty);
    }
    report_row((Row){what, "ms", percentile(ms, STARTS, 50), .target = {AT_MOST, 50}});
}

void measure_start(void)
{
    report_start("bank, to its briefing", (TtyOptions){.arguments = {"play", FROZEN("bank")}},
                 "Harbour");
    report_start("hotel --no-briefing, to the mission",
                 (TtyOptions){.arguments = {"play", FROZEN("hotel"), "--no-briefing"}}, "walk");
}
