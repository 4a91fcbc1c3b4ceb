#include "tests/bench/crowd.h"

#include <poll.h>
#include <sys/resource.h>

#include "game/base/rng.h"
#include "game/base/text.h"
#include "tests/bench/maps.h"
#include "tests/support/net_party.h"

enum { KEY_GAP_MS = 200, TURN_GAP_MS = 4, MOST_PLAYERS = MOST_ROOMS * MAX_OFFICERS };

typedef struct {
    Link *link;
    int64_t key_due_ms, update_due_ms;
    Dir heading;
    int shots;
} Extra;

struct Crowd {
    const char *address;
    bool fights;
    Rng dice;
    int count;
    Extra extras[MOST_PLAYERS];
    struct pollfd waits[MOST_PLAYERS];
};

Crowd *crowd_start(const char *address, bool fight)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    Crowd *crowd = memory_alloc(1, sizeof *crowd);
    crowd->address = address;
    crowd->fights = fight;
    crowd->dice = rng_stream(1, 0, 0);
    return crowd;
}

void crowd_stop(Crowd *crowd)
{
    for (int i = 0; i < crowd->count; i++)
        link_close(crowd->extras[i].link);
    free(crowd);
}

static PersonId any_target(Crowd *crowd, const View *view)
{
    PersonId chosen = NOBODY;
    int seen = 0;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->urgency > 0 && rng_below(&crowd->dice, ++seen) == 0)
            chosen = it->id;
    return chosen;
}

static Command next_command(Crowd *crowd, Extra *extra)
{
    Predicted self = link_predicted(extra->link);
    if (self.pace != PACE_RUN)
        return (Command){.kind = COMMAND_PACE, .option = PACE_RUN};
    PersonId target = crowd->fights && rng_chance(&crowd->dice, 50)
                          ? any_target(crowd, link_view(extra->link))
                          : NOBODY;
    if (target != NOBODY)
        return (Command){.kind = COMMAND_FIRE, .target = target};
    if (self.at.x <= LANE_WEST || self.at.x >= LANE_EAST)
        extra->heading = self.at.x <= LANE_WEST ? DIR_EAST : DIR_WEST;
    return (Command){.kind = COMMAND_STEP, .option = extra->heading};
}

static void press_key(Crowd *crowd, Extra *extra)
{
    const Lobby *lobby = link_lobby(extra->link);
    if (link_view(extra->link)) {
        assert_int_equal(lobby->phase, PHASE_PLAYING);
        Command command = next_command(crowd, extra);
        link_command(extra->link, &command);
    } else if (lobby && lobby->phase == PHASE_BRIEFING &&
               lobby->participant_count == MAX_OFFICERS) {
        link_ask(extra->link, REQUEST_READY, 1);
    }
}

static void tend(Crowd *crowd, Extra *extra, bool has_mail, int64_t now_ms)
{
    if (!has_mail && now_ms < extra->update_due_ms && now_ms < extra->key_due_ms)
        return;
    link_update(extra->link);
    if (link_state(extra->link) == LINK_CLOSED)
        fail_msg("%s", link_status(extra->link));
    for (Notice notice; link_take_notice(extra->link, &notice);)
        extra->shots += notice.kind == EVENT_SHOT;
    if (now_ms >= extra->key_due_ms) {
        extra->key_due_ms += KEY_GAP_MS;
        press_key(crowd, extra);
    }
    extra->update_due_ms = now_ms + link_timeout_ms(extra->link);
}

/* It sleeps and then looks, because to wait on a thousand sockets would slow whoever sends. */
static void take_turn(Crowd *crowd)
{
    poll(NULL, 0, TURN_GAP_MS);
    poll(crowd->waits, crowd->count, 0);
    int64_t now_ms = clock_now_ms();
    for (int i = 0; i < crowd->count; i++)
        tend(crowd, &crowd->extras[i], crowd->waits[i].revents != 0, now_ms);
}

void crowd_play(Crowd *crowd, int ms)
{
    for (int64_t end_ms = clock_now_ms() + ms; clock_now_ms() < end_ms;)
        take_turn(crowd);
}

static void add_extra(Crowd *crowd)
{
    char room[NAME_SIZE];
    Failure why;
    text_format(room, sizeof room, "room%d", crowd->count / MAX_OFFICERS);
    Link *link = link_open(&(LinkOptions){.address = crowd->address, .room = room}, &why);
    if (!link)
        fail_msg("%s", why.text);
    crowd->waits[crowd->count] = (struct pollfd){.fd = link_descriptor(link), .events = POLLIN};
    crowd->extras[crowd->count++] =
        (Extra){.link = link,
                .key_due_ms = clock_now_ms() + rng_below(&crowd->dice, KEY_GAP_MS),
                .heading = DIR_EAST};
}

void crowd_grow(Crowd *crowd, int rooms)
{
    int64_t end_ms = clock_now_ms() + PARTY_PATIENCE_MS;
    for (int playing = 0; playing < rooms * MAX_OFFICERS; take_turn(crowd)) {
        assert_true(clock_now_ms() < end_ms);
        bool is_last_in =
            crowd->count == 0 || link_lobby(crowd->extras[crowd->count - 1].link) != NULL;
        for (int i = 0; i < 2 * MAX_OFFICERS && is_last_in && crowd->count < rooms * MAX_OFFICERS;
             i++)
            add_extra(crowd);
        while (playing < crowd->count && link_view(crowd->extras[playing].link))
            playing++;
    }
}

int crowd_shots(const Crowd *crowd)
{
    return crowd->extras[0].shots;
}
