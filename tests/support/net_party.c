#include "tests/support/net_party.h"

#include <poll.h>
#include <unistd.h>

enum { LONGEST_TURN_MS = 50 };

static void *serve(void *argument)
{
    Serving *serving = argument;
    server_run(serving->server, serving->stop[0], FAREWELL_SHUT_DOWN);
    return NULL;
}

Serving *serving_start(ServerCoreOptions options)
{
    Serving *serving = memory_alloc(1, sizeof *serving);
    Diagnostics problems = {0};
    Failure why;
    serving->paths = options.paths ? *options.paths : net_data_make();
    options.paths = &serving->paths;
    serving->server =
        server_open(&(ServerOptions){.core = options, .bind = "127.0.0.1"}, &problems, &why);
    diagnostics_free(&problems);
    if (!serving->server)
        fail_msg("%s", why.text);
    server_local_address(serving->server, serving->address);
    assert_int_equal(pipe(serving->stop), 0);
    assert_int_equal(pthread_create(&serving->thread, NULL, serve, serving), 0);
    return serving;
}

void serving_stop(Serving *serving)
{
    assert_int_equal(write(serving->stop[1], "", 1), 1);
    pthread_join(serving->thread, NULL);
    close(serving->stop[0]);
    close(serving->stop[1]);
    server_close(serving->server);
    free(serving);
}

Link *party_add(Party *party, LinkOptions options)
{
    Failure why;
    Link *link = link_open(&options, &why);
    if (!link)
        fail_msg("%s", why.text);
    assert_true(party->count < COUNT_OF(party->links));
    return party->links[party->count++] = link;
}

static bool is_in(const Link *link)
{
    return link_state(link) == LINK_JOINED &&
           (link_lobby(link)->phase == PHASE_BRIEFING || link_view(link));
}

Link *party_join(Party *party, LinkOptions options)
{
    Link *link = party_add(party, options);
    PARTY_AWAIT(party, is_in(link) || link_state(link) == LINK_CLOSED);
    return link;
}

void party_turn(Party *party)
{
    struct pollfd waits[COUNT_OF(party->links)];
    int timeout_ms = LONGEST_TURN_MS;
    for (int i = 0; i < party->count; i++) {
        waits[i] = (struct pollfd){.fd = link_descriptor(party->links[i]), .events = POLLIN};
        timeout_ms = min_int(timeout_ms, link_timeout_ms(party->links[i]));
    }
    poll(waits, party->count, timeout_ms);
    for (int i = 0; i < party->count; i++)
        link_update(party->links[i]);
}

void party_close(Party *party)
{
    while (party->count > 0)
        link_close(party->links[--party->count]);
}

void party_step(Link *link, Dir dir)
{
    if (link_can_step(link))
        link_command(link, &(Command){.kind = COMMAND_STEP, .option = dir});
}

Point party_sees(const Link *link, PersonId who)
{
    const ViewPerson *person = link_view(link) ? view_person(link_view(link), who) : NULL;
    return person ? person->at : NOWHERE;
}
