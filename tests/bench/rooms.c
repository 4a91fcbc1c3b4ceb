/* The parts that are measured with a Crowd. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "game/match/mission.h"
#include "net/server/room.h"
#include "net/server/server.h"
#include "tests/bench/crowd.h"
#include "tests/bench/games.h"
#include "tests/bench/maps.h"
#include "tests/bench/meters.h"
#include "tests/bench/parts.h"
#include "tests/bench/report.h"
#include "tests/support/authoring.h"

enum { WARM_UP_MS = 1000, WINDOW_MS = 5000, ON_TIME_PERCENT = 99 };

void measure_firefight(void)
{
    if (!meter_has_own_network()) {
        report_note("left out: no network namespace could be made to count bytes in");
        return;
    }
    Host host = breach_host(map_of_firefight());
    Crowd *crowd = crowd_start(host.address, true);
    crowd_grow(crowd, 1);
    crowd_play(crowd, WARM_UP_MS);
    int shots = crowd_shots(crowd);
    Reading before = meter_read(tty_pid(host.tty));
    crowd_play(crowd, WINDOW_MS);
    Reading rates = meter_rates(tty_pid(host.tty), before);

    report_row((Row){"wire bytes for each player", "B/s", rates.wire_bytes / MAX_OFFICERS,
                     .target = {AT_MOST, 4000}});
    report_row((Row){"server CPU", "ms/s", .value = rates.cpu_ms});
    report_note("%.0f shots a second", (crowd_shots(crowd) - shots) * 1000.0 / WINDOW_MS);
    crowd_stop(crowd);
    tty_close(host.tty);
}

/* The clock beats 30 times a second, and a full room's ticks fall due two at a time, on every other
 * beat. One is on time if it is done before the next beat, and so two beats after the last tick
 * but one. */
typedef struct {
    int64_t first_beat, end_beat; /* those that are counted */
    int64_t on_time;
    struct {
        const Mission *mission;
        int64_t beats[CROWD_TICKS];
    } latest[MOST_ROOMS];
} Timekeeper;

/* Global, because the linker passes timed_tick nothing of ours. */
static volatile Timekeeper *timekeeper;

static int64_t beat_now(void)
{
    return clock_now_ms() * TICKS_PER_SECOND / 1000;
}

/* The linker's --wrap sends the server's calls of mission_tick here. */
void real_tick(Mission *mission) __asm__("__real_mission_tick");
void timed_tick(Mission *mission) __asm__("__wrap_mission_tick");

void timed_tick(Mission *mission)
{
    real_tick(mission);
    if (!timekeeper)
        return;
    int room = 0;
    while (timekeeper->latest[room].mission && timekeeper->latest[room].mission != mission)
        room++;
    int64_t beat = beat_now();
    volatile int64_t *before =
        &timekeeper->latest[room].beats[mission_match(mission)->world.tick % CROWD_TICKS];
    timekeeper->on_time += beat - *before == CROWD_TICKS && beat >= timekeeper->first_beat &&
                           beat < timekeeper->end_beat;
    timekeeper->latest[room].mission = mission;
    *before = beat;
}

/* It serves until this process ends. */
static pid_t start_timed_server(char address[ADDRESS_SIZE])
{
    Paths paths = authoring_paths();
    Diagnostics problems = {0};
    Failure why;
    ServerOptions options = {.bind = "127.0.0.1",
                             .core = {.paths = &paths,
                                      .room.map = map_of_calm(),
                                      .max_rooms = MOST_ROOMS,
                                      .max_connections_per_address = MOST_ROOMS * MAX_OFFICERS}};
    Server *server = server_open(&options, &problems, &why);
    if (!server)
        fail_msg("%s", why.text);
    server_local_address(server, address);

    int lifeline[2];
    assert_int_equal(pipe(lifeline), 0);
    timekeeper = meter_shared_memory(sizeof *timekeeper);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        close(lifeline[1]);
        server_run(server, lifeline[0], FAREWELL_SHUT_DOWN);
        _exit(0);
    }
    server_close(server);
    return child;
}

typedef struct {
    double on_time_percent, cpu_ms, memory_mb;
} Burden;

static Burden carry(Crowd *crowd, pid_t server, int rooms)
{
    enum { BEATS = WINDOW_MS * TICKS_PER_SECOND / 1000 };
    crowd_grow(crowd, rooms);
    crowd_play(crowd, WARM_UP_MS / 2);
    Reading before = meter_read(server);
    timekeeper->on_time = 0;
    timekeeper->first_beat = beat_now() + 2;
    timekeeper->end_beat = timekeeper->first_beat + BEATS;
    while (beat_now() <= timekeeper->end_beat)
        crowd_play(crowd, 1);

    Burden burden = {.on_time_percent = 100.0 * timekeeper->on_time / (BEATS * rooms),
                     .cpu_ms = meter_rates(server, before).cpu_ms,
                     .memory_mb = meter_memory_mb(server, "Anonymous:")};
    report_note("%3d rooms: %.1f%% of ticks on time, %.1f%% of a core", rooms,
                burden.on_time_percent, burden.cpu_ms / 10);
    return burden;
}

void measure_rooms(void)
{
    static const int ROOMS[] = {10, 100, MOST_ROOMS};
    char address[ADDRESS_SIZE];
    pid_t server = start_timed_server(address);
    double empty_mb = meter_memory_mb(server, "Anonymous:");
    Crowd *crowd = crowd_start(address, false);
    Burden burdens[COUNT_OF(ROOMS)];
    int carried = 0;
    /* The first two are wanted whatever comes of them, to be compared. */
    for (int i = 0; i < COUNT_OF(ROOMS) && (i < 2 || carried == ROOMS[i - 1]); i++) {
        burdens[i] = carry(crowd, server, ROOMS[i]);
        if (burdens[i].on_time_percent >= ON_TIME_PERCENT)
            carried = ROOMS[i];
    }

    Burden few = burdens[0], many = burdens[1];
    Bound growth = {RATIO_AT_MOST, 12};
    report_row((Row){"most of those with 99% of ticks on time", "rooms", carried,
                     .target = {AT_LEAST, 200}});
    report_row((Row){"memory for each", "MB", (many.memory_mb - empty_mb) / ROOMS[1],
                     .target = {AT_MOST, 2}});
    report_row((Row){"100 rooms, not 10: CPU", "ms/s", many.cpu_ms, "before", few.cpu_ms, growth});
    report_row((Row){"  memory", "MB", many.memory_mb, "before", few.memory_mb, growth});
    /* The crowd is left to the end of the process: for each to say goodbye would take long. */
    kill(server, SIGKILL);
    waitpid(server, NULL, 0);
}
