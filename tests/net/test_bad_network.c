/* Eight real clients, and a network that does its worst. */
#include "game/match/recording/replay.h"
#include "tests/support/net_party.h"
#include "tests/support/relay.h"

static const Weather STORM = {
    .loss_percent = 20, .duplicate_percent = 10, .delay_ms = 100, .jitter_ms = 40};

static bool all(const Party *party, bool (*holds)(const Link *link))
{
    for (int i = 0; i < party->count; i++) {
        assert_string_equal(FAREWELL_TEXTS[link_farewell(party->links[i])], "");
        if (!holds(party->links[i]))
            return false;
    }
    return true;
}

static bool sees_a_full_room(const Link *link)
{
    return link_state(link) == LINK_JOINED && link_lobby(link)->participant_count == MAX_OFFICERS;
}

static bool has_an_officer(const Link *link)
{
    return link_predicted(link).id != NOBODY;
}

static bool is_at_the_line(const Link *link)
{
    return link_predicted(link).at.x == 11 && link_predicted(link).settled;
}

static bool has_the_ending(const Link *link)
{
    return link_debrief(link) && link_recording(link).length > 0 &&
           link_view(link)->result != RESULT_NONE;
}

/* The recording holds the View and the debrief that the server itself had. */
static void assert_ends_as_the_server_did(Link *link)
{
    Failure why;
    Reader recording = link_recording(link);
    Replay *replay = replay_open(recording.data, recording.length, &why);
    assert_non_null(replay);
    replay_seek(replay, replay_length(replay));
    assert_true(fields_equal(&VIEW_SHAPE, link_view(link), replay_view(replay, SCOPE_SIDE)));
    assert_true(fields_equal(&DEBRIEF_SHAPE, link_debrief(link), replay_debrief(replay)));
    replay_free(replay);

    int counts[EVENT_KIND_COUNT] = {0};
    for (Notice notice; link_take_notice(link, &notice);)
        counts[notice.kind]++;
    assert_int_equal(counts[EVENT_CALLOUT], MAX_OFFICERS);
    assert_int_equal(counts[EVENT_END], 1);
}

static void eight_clients_finish_a_mission_through_loss_and_delay(void **state)
{
    (void)state;
    Serving *serving = serving_start((ServerCoreOptions){.room = {.map = "yard"}});
    Relay relay = relay_start(serving->address, STORM);
    Party party = {0};
    for (int i = 0; i < MAX_OFFICERS; i++)
        party_add(&party, (LinkOptions){.address = relay.address});
    PARTY_AWAIT(&party, all(&party, sees_a_full_room));
    for (int i = 0; i < party.count; i++)
        link_ask(party.links[i], REQUEST_READY, 1);
    PARTY_AWAIT(&party, all(&party, has_an_officer));

    for (int i = 0; i < party.count; i++) {
        link_command(party.links[i], &(Command){.kind = COMMAND_PACE, .option = PACE_RUN});
        link_command(party.links[i], &(Command){.kind = COMMAND_CALLOUT, .option = CALLOUT_READY});
    }
    PARTY_UNTIL (&party, all(&party, is_at_the_line))
        for (int i = 0; i < party.count; i++)
            if (link_predicted(party.links[i]).at.x < 11)
                party_step(party.links[i], DIR_EAST);
    PARTY_UNTIL (&party, all(&party, has_the_ending))
        party_step(party.links[0], DIR_EAST);

    for (int i = 0; i < party.count; i++) {
        assert_ends_as_the_server_did(party.links[i]);
        assert_int_equal(link_debrief(party.links[i])->result, RESULT_WIN);
        assert_true(fields_equal(&DEBRIEF_SHAPE, link_debrief(party.links[i]),
                                 link_debrief(party.links[0])));
    }
    party_close(&party);
    relay_stop(&relay);
    serving_stop(serving);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(eight_clients_finish_a_mission_through_loss_and_delay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
