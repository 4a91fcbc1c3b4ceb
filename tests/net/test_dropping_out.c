/* Clients in processes of their own are killed and frozen, and hosts come and go. */
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/app/local_server.h"
#include "net/address.h"
#include "net/client/discovery.h"
#include "net/client/key_file.h"
#include "tests/support/net_party.h"

enum { BO = FIRST_OFFICER + 1 };

/* Walks to that column, and stays until he is killed or the game ends. */
static pid_t start_walker(const LocalServer *server, const Paths *paths, const char *room,
                          int column)
{
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid > 0)
        return pid;
    close(server->lifeline);
    Party party = {0};
    Link *link = party_add(
        &party, (LinkOptions){.address = server->address,
                              .name = "Bo",
                              .room = room,
                              .key = key_file_get(&(KeyFile){0}, paths->user_data, false)});
    for (int64_t end_ms = clock_now_ms() + PARTY_PATIENCE_MS;
         link_state(link) != LINK_CLOSED && clock_now_ms() < end_ms; party_turn(&party))
        if (link_predicted(link).at.x < column)
            party_step(link, DIR_EAST);
    _exit(link_farewell(link));
}

static LocalServer start_host(const Paths *paths, bool shared)
{
    LocalServer server;
    Diagnostics problems = {0};
    Failure why;
    LocalServerOptions options = {.paths = paths,
                                  .room = {.map = "yard", .skip_briefing = true},
                                  .shared = shared,
                                  .bind = "127.0.0.1"};
    assert_true(local_server_start(&server, &options, &problems, &why));
    diagnostics_free(&problems);
    return server;
}

/* The server confirms each step, so he could not finish if it had stalled. */
static void pace_about(Party *party, Link *link)
{
    int from = party_sees(link, FIRST_OFFICER).x, to = from == 2 ? 4 : 2;
    PARTY_UNTIL (party, party_sees(link, FIRST_OFFICER).x == to)
        if (link_predicted(link).at.x != to)
            party_step(link, to > from ? DIR_EAST : DIR_WEST);
    assert_int_equal(link_state(link), LINK_JOINED);
}

static void a_client_that_is_killed_or_frozen_gets_its_officer_back(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServer server = start_host(&paths, true);
    Party party = {0};
    Link *ash = party_join(&party, (LinkOptions){.address = server.address, .name = "Ash"});
    const Lobby *lobby = link_lobby(ash);
    pid_t walker = start_walker(&server, &paths, MAIN_ROOM, 4);
    PARTY_AWAIT(&party, party_sees(ash, BO).x == 4);

    kill(walker, SIGKILL);
    waitpid(walker, NULL, 0);
    pace_about(&party, ash);
    walker = start_walker(&server, &paths, NULL, 11);
    PARTY_AWAIT(&party, party_sees(ash, BO).x >= 5);
    assert_int_equal(lobby->participant_count, 2);

    kill(walker, SIGSTOP);
    PARTY_UNTIL (&party, lobby->participants[1].away)
        pace_about(&party, ash);
    kill(walker, SIGCONT);
    PARTY_AWAIT(&party, !lobby->participants[1].away && party_sees(ash, BO).x == 11);
    assert_int_equal(lobby->participant_count, 2);
    assert_int_equal(link_view(ash)->teammate_count, 2);

    int status;
    party_close(&party);
    local_server_stop(&server);
    waitpid(walker, &status, 0);
    assert_int_equal(WEXITSTATUS(status), FAREWELL_HOST_LEFT);
}

static void a_second_player_of_one_name_on_one_machine_takes_nobodys_place(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServer server = start_host(&paths, true);
    Party party = {0};
    Link *ash = party_join(&party, (LinkOptions){.address = server.address, .name = "Ash"});
    pid_t walker = start_walker(&server, &paths, NULL, 3);
    PARTY_AWAIT(&party, party_sees(ash, BO).x == 3);
    Link *twin = party_join(
        &party, (LinkOptions){.address = server.address,
                              .name = "Bo",
                              .key = key_file_get(&(KeyFile){0}, paths.user_data, false)});
    assert_string_equal(link_participant(twin)->name, "Bo 2");
    party_close(&party);
    local_server_stop(&server);
    waitpid(walker, NULL, 0);
}

static void the_server_outlives_a_stopped_host_but_not_a_killed_one(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServer server;
    int report[2];
    assert_int_equal(pipe(report), 0);
    pid_t host = fork();
    if (host == 0) {
        setpgid(0, 0);
        server = start_host(&paths, true);
        if (write(report[1], &server, sizeof server) > 0)
            sleep(PARTY_PATIENCE_MS / 1000);
        _exit(0);
    }
    assert_int_equal(read(report[0], &server, sizeof server), sizeof server);

    Party party = {0};
    kill(-host, SIGSTOP);
    Link *guest = party_join(&party, (LinkOptions){.address = server.address});
    pace_about(&party, guest);
    kill(host, SIGKILL);
    waitpid(host, NULL, 0);
    PARTY_AWAIT(&party, link_state(guest) == LINK_CLOSED);
    assert_non_null(strstr(link_status(guest), "host left"));
    party_close(&party);
}

static void a_solo_game_admits_only_its_own_client(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServer server = start_host(&paths, false);
    Party party = {0};
    assert_memory_equal(server.address, "127.0.0.1:", 10);
    LinkOptions options = {.address = server.address, .password_is_random = true};
    assert_int_equal(link_farewell(party_join(&party, options)), FAREWELL_NEEDS_PASSWORD);
    options.password = "guess";
    assert_int_equal(link_farewell(party_join(&party, options)), FAREWELL_WRONG_PASSWORD);
    options.password = server.password;
    Link *own = party_join(&party, options);
    assert_true(link_lobby(own)->solo);
    assert_string_equal(link_lobby(own)->address, "");
    assert_int_equal(link_farewell(party_join(&party, options)), FAREWELL_FULL);
    party_close(&party);
    local_server_stop(&server);
}

static void a_busy_port_or_a_bad_map_is_an_error_before_the_fork(void **state)
{
    (void)state;
    Paths paths = net_data_make();
    LocalServer first = start_host(&paths, true), second;
    Diagnostics problems = {0};
    Failure why;
    ENetAddress taken;
    assert_true(address_parse(first.address, DEFAULT_PORT, &taken, &why));
    LocalServerOptions options = {
        .paths = &paths, .shared = true, .bind = "127.0.0.1", .port = taken.port};
    assert_false(local_server_start(&second, &options, &problems, &why));
    assert_non_null(strstr(why.text, "in use"));
    local_server_stop(&first);

    options.room.map = "yarb";
    assert_false(local_server_start(&second, &options, &problems, &why));
    assert_int_equal(problems.errors, 1);
    diagnostics_free(&problems);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_that_is_killed_or_frozen_gets_its_officer_back),
        cmocka_unit_test(a_second_player_of_one_name_on_one_machine_takes_nobodys_place),
        cmocka_unit_test(the_server_outlives_a_stopped_host_but_not_a_killed_one),
        cmocka_unit_test(a_solo_game_admits_only_its_own_client),
        cmocka_unit_test(a_busy_port_or_a_bad_map_is_an_error_before_the_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
