/* visitors SERVER-PROGRAM MINUTES
 * Players come, play and go on a real server, each over a bad network of his own. The server must
 * go on answering each of them, and must use no more of the machine at the end than earlier on. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/rng.h"
#include "game/base/text.h"
#include "tests/soak/served.h"
#include "tests/support/net_party.h"
#include "tests/support/relay.h"

enum { VISITORS = 8, ROOMS_AT_ONCE = 3, QUARTERS = 4 };
enum { TURN_MS = 50, ROOM_LIFE_MS = 60000, ASK_EVERY_MS = 5000, STALL_MS = 60000 };
/* In this long, chance cannot keep the rooms from versus or on a few maps. */
enum { LONG_RUN_MINUTES = 10 };
/* Memory goes up and down with the maps in play. */
enum { GROWTH_PERCENT = 20, GROWTH_KB = 4096 };

typedef struct {
    Link *link; /* NULL while nobody has this place */
    Relay relay;
    int64_t leaves_ms, asks_ms, answered_ms;
} Visitor;

typedef struct {
    const char *program;
    int minutes;
    Served server;
    Rng dice;
    Visitor visitors[VISITORS];
    int visits, vanished, turned_away, answers, recordings;
    int crew_turns; /* that players have had in versus */
    bool played[MAX_LISTED_MAPS];
    struct {
        int64_t resident_kb, samples;
        int fewest_descriptors;
    } quarters[QUARTERS];
} Soak;

static void arrive(Soak *soak, Visitor *visitor, int64_t now_ms)
{
    char name[NAME_SIZE], room[NAME_SIZE];
    Failure why;
    Weather weather = {.duplicate_percent = 2, .delay_ms = 40, .jitter_ms = 20};
    weather.loss_percent = rng_between(&soak->dice, 2, 20);
    text_format(name, sizeof name, "guest%d", ++soak->visits);
    text_format(room, sizeof room, "room%d",
                (int)(now_ms / ROOM_LIFE_MS) + rng_below(&soak->dice, ROOMS_AT_ONCE));
    *visitor = (Visitor){.relay = relay_start(soak->server.address, weather),
                         .leaves_ms = now_ms + rng_between(&soak->dice, 2000, 90000),
                         .answered_ms = now_ms};
    visitor->link = link_open(&(LinkOptions){.address = visitor->relay.address,
                                             .name = name,
                                             .room = room,
                                             .watch = rng_chance(&soak->dice, 15)},
                              &why);
    assert_non_null(visitor->link);
}

/* One who vanishes says no goodbye, and the server keeps his place for a while. */
static void leave(Soak *soak, Visitor *visitor, bool vanishes)
{
    if (vanishes)
        relay_stop(&visitor->relay);
    link_close(visitor->link);
    if (!vanishes)
        relay_stop(&visitor->relay);
    soak->vanished += vanishes;
    visitor->link = NULL;
}

static void lead(Link *link, Rng *dice)
{
    const Lobby *lobby = link_lobby(link);
    const MapList *maps = link_maps(link);
    if (lobby->phase == PHASE_BRIEFING) {
        link_ask(link, REQUEST_VERSUS, rng_chance(dice, 70));
        link_ask(link, REQUEST_BOTS, rng_below(dice, 4));
        link_ask(link, REQUEST_START, 0);
    } else if (lobby->station || lobby->phase == PHASE_DEBRIEF) {
        link_ask_text(link, REQUEST_MAP, maps->maps[rng_below(dice, maps->count)].id);
    } else if (rng_chance(dice, 25)) {
        link_ask(link, rng_chance(dice, 70) ? REQUEST_ABANDON : REQUEST_START, 0);
    }
}

static void run_the_crew(Link *link, Rng *dice)
{
    const View *view = link_view(link);
    const Blueprint *map = link_blueprint(link);
    Direction direction = {rng_below(dice, DIRECTION_KIND_COUNT),
                           view->people[rng_below(dice, max_int(1, view->person_count))].id,
                           {rng_between(dice, 1, map->width), rng_between(dice, 1, map->height)}};
    link_request(link, &(Request){.kind = REQUEST_DIRECT, .direction = direction});
    link_ask(link, REQUEST_TAKE_OVER, direction.who);
    link_ask(link, REQUEST_READY, link_lobby(link)->placing);
}

static void act(Visitor *visitor, Rng *dice, int64_t now_ms)
{
    Link *link = visitor->link;
    if (link_view(link) && link_participant(link)->officer != NOBODY && rng_chance(dice, 20)) {
        Command command = {.kind = COMMAND_STEP, .at = link_predicted(link).at};
        command.option = rng_below(dice, DIR_COUNT);
        if (rng_chance(dice, 20))
            command.kind = rng_below(dice, COMMAND_KIND_COUNT);
        link_command(link, &command);
    }
    if (now_ms < visitor->asks_ms)
        return;
    visitor->asks_ms = now_ms + ASK_EVERY_MS;
    link_ask_text(link, REQUEST_CHAT, "Anyone there?");
    if (link_view(link) && link_participant(link)->side == SIDE_SUSPECTS)
        run_the_crew(link, dice);
    if (link_lobby(link)->leader == link_participant(link)->id)
        lead(link, dice);
}

static void note_play(Soak *soak, Link *link)
{
    const Lobby *lobby = link_lobby(link);
    const MapList *maps = link_maps(link);
    if (lobby->phase != PHASE_PLAYING || lobby->placing)
        return;
    soak->crew_turns += link_participant(link)->side == SIDE_SUSPECTS && !lobby->station;
    for (int i = 0; i < maps->count; i++)
        soak->played[i] |= strcmp(maps->maps[i].id, lobby->map_id) == 0;
}

static int maps_played(const Soak *soak)
{
    int count = 0;
    for (int i = 0; i < MAX_LISTED_MAPS; i++)
        count += soak->played[i];
    return count;
}

/* Hearing his own words shows that the server still serves him, both ways. */
static void listen_to(Soak *soak, Visitor *visitor, int64_t now_ms)
{
    Link *link = visitor->link;
    soak->recordings += (link_update(link) & CHANGED_RECORDING) != 0;
    for (Notice notice; link_take_notice(link, &notice);)
        continue;
    for (ChatLine line; link_take_chat(link, &line);)
        if (link_participant(link) && strcmp(line.from, link_participant(link)->name) == 0) {
            visitor->answered_ms = now_ms;
            soak->answers++;
        }
    if (now_ms - visitor->answered_ms > STALL_MS)
        fail_msg("stall: a visitor has had no answer for a minute (%s)", link_status(link));
}

static void visit(Soak *soak, Visitor *visitor, int64_t now_ms)
{
    if (!visitor->link)
        arrive(soak, visitor, now_ms);
    listen_to(soak, visitor, now_ms);
    Farewell farewell = link_farewell(visitor->link);
    /* Only a connection that has once been made is tried again. */
    bool never_got_in =
        !link_lobby(visitor->link) && (farewell == FAREWELL_NO_ANSWER || farewell == FAREWELL_LOST);
    if (farewell == FAREWELL_FULL || never_got_in) {
        printf("turned away: %s\n", link_status(visitor->link));
        soak->turned_away++;
        leave(soak, visitor, false);
    } else if (farewell != FAREWELL_NONE) {
        fail_msg("a visitor was sent away: %s", link_status(visitor->link));
    } else if (now_ms >= visitor->leaves_ms) {
        leave(soak, visitor, rng_chance(&soak->dice, 25));
    } else if (link_state(visitor->link) == LINK_JOINED) {
        note_play(soak, visitor->link);
        act(visitor, &soak->dice, now_ms);
    }
}

static void measure(Soak *soak, int quarter)
{
    Usage usage = served_usage(&soak->server);
    int *fewest = &soak->quarters[quarter].fewest_descriptors;
    *fewest = *fewest ? min_int(*fewest, usage.descriptors) : usage.descriptors;
    soak->quarters[quarter].resident_kb += usage.resident_kb;
    soak->quarters[quarter].samples++;
}

static int mean_kb(const Soak *soak, int quarter)
{
    return (int)(soak->quarters[quarter].resident_kb / soak->quarters[quarter].samples);
}

static void run_quarter(Soak *soak, int quarter)
{
    int64_t end_ms = clock_now_ms() + soak->minutes * 60000LL / QUARTERS;
    for (int turn = 0; clock_now_ms() < end_ms; turn++, poll(NULL, 0, TURN_MS)) {
        if (turn % 20 == 0)
            measure(soak, quarter);
        for (int i = 0; i < VISITORS; i++)
            visit(soak, &soak->visitors[i], clock_now_ms());
    }
    printf("quarter %d: %d kB resident on average, %d descriptors; so far %d visits (%d vanished, "
           "%d turned away), %d answers, %d recordings, %d maps, %d s played as the crew\n",
           quarter + 1, mean_kb(soak, quarter), soak->quarters[quarter].fewest_descriptors,
           soak->visits, soak->vanished, soak->turned_away, soak->answers, soak->recordings,
           maps_played(soak), soak->crew_turns * TURN_MS / 1000);
}

static void a_busy_server_does_not_crash_stall_leak_or_grow(void **state)
{
    Soak *soak = *state;
    soak->server = served_start(soak->program);
    for (int quarter = 0; quarter < QUARTERS; quarter++)
        run_quarter(soak, quarter);
    for (int i = 0; i < VISITORS; i++)
        if (soak->visitors[i].link)
            leave(soak, &soak->visitors[i], false);
    served_stop(&soak->server);

    assert_true(soak->answers > soak->visits);
    assert_true(soak->minutes < LONG_RUN_MINUTES ||
                (soak->crew_turns > 0 && maps_played(soak) > 5));
    assert_in_range(soak->turned_away, 0, soak->visits / 10);
    assert_int_equal(soak->quarters[QUARTERS - 1].fewest_descriptors,
                     soak->quarters[0].fewest_descriptors);
    /* In the first quarter it is still filling up. */
    assert_in_range(mean_kb(soak, QUARTERS - 1), 1,
                    mean_kb(soak, 1) * (100 + GROWTH_PERCENT) / 100 + GROWTH_KB);
}

int main(int count, char **arguments)
{
    Soak soak = {.minutes = count == 3 ? (int)strtol(arguments[2], NULL, 10) : 0};
    if (soak.minutes < 1) {
        fputs("Usage, from the top of the tree: visitors SERVER-PROGRAM MINUTES\n", stderr);
        return EXIT_FAILURE;
    }
    soak.program = arguments[1];
    soak.dice = rng_stream(1, 0, 0);
    setvbuf(stdout, NULL, _IOLBF, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(a_busy_server_does_not_crash_stall_leak_or_grow, &soak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
