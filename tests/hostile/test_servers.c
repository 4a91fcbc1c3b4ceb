/* Servers whose log is not read or that die, and what they are given and give out. */
#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/paths.h"
#include "game/base/text.h"
#include "net/server/server_log.h"
#include "tests/hostile/dash.h"
#include "tests/support/homes.h"

static Tty *start_server(const char *flag, const char *value, char address[32])
{
    char program[PATH_SIZE];
    path_join(program, getenv("BREACH_BUILD"), "breach-server");
    Tty *server = tty_start((TtyOptions){
        .program = program,
        .arguments = {"--bind", "127.0.0.1", "--port", "0", "--map", dash_map(), flag, value}});
    tty_wait_for_address(server, address, 32);
    return server;
}

static void a_server_goes_on_while_its_log_is_stopped_and_can_still_be_ended(void **state)
{
    (void)state;
    char address[32];
    Tty *server = start_server(NULL, NULL, address);
    tty_stop_output(server, true);
    Tty *player = TTY_RUN("join", address, "--name", "Ash");
    tty_wait_for(player, "The Dash");
    tty_send(player, ENTER);
    dash_win(player);
    tty_stop_output(server, false);
    tty_wait_for(server, "dash: win");

    tty_stop_output(server, true);
    kill(tty_pid(server), SIGTERM);
    assert_int_equal(tty_wait_exit(server), 0);
    tty_close(player);
    tty_close(server);
}

static void a_log_that_was_not_read_says_how_many_lines_it_lost(void **state)
{
    (void)state;
    enum { LINES = 20000 };
    int ends[2], lines = 0, lost = 0;
    Failure why;
    assert_int_equal(pipe(ends), 0);
    ServerLog *log = server_log_open(ends[1], &why);
    for (int i = 0; i < LINES; i++)
        server_log_line(log, "someone joined, or left, or lost");

    FILE *reader = fdopen(ends[0], "r");
    char line[100];
    int later = 0;
    /* Each line that is read makes room, and the first that finds room tells of the loss. */
    while (fgets(line, sizeof line, reader) && strcmp(line, "later\n") != 0) {
        lines += line[0] == 's';
        lost += line[0] == '(' ? (int)strtol(line + 1, NULL, 10) : 0;
        server_log_line(log, "later");
        later++;
    }
    assert_true(lines < LINES);
    assert_in_range(lines + lost, LINES, LINES + later);
    server_log_close(log);
    fclose(reader);
    close(ends[1]);
}

static void a_password_file_may_be_saved_by_notepad(void **state)
{
    (void)state;
    char address[32], file[PATH_SIZE];
    text_copy(file, sizeof file, home_file("word", "\xef\xbb\xbfsesame\r\n"));
    Tty *server = start_server("--password-file", file, address);
    Tty *player = tty_start((TtyOptions){.arguments = {"join", address, "--name", "Bo"},
                                         .environment = {"BREACH_PASSWORD=sesame"}});
    tty_wait_for(player, "The Dash");
    tty_close(player);
    tty_close(server);
}

/* 0 where the system does not tell. */
static pid_t child_of(pid_t parent)
{
    char path[64], text[32] = "";
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", parent, parent);
    FILE *file = fopen(path, "r");
    if (file && !fgets(text, sizeof text, file))
        text[0] = '\0';
    if (file)
        fclose(file);
    return (pid_t)strtol(text, NULL, 10);
}

static void a_solo_game_whose_server_dies_says_so_and_ends(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", dash_map(), "--no-briefing");
    tty_wait_for(tty, "? help");
    pid_t server = child_of(tty_pid(tty));
    if (server <= 0) {
        tty_close(tty);
        skip();
    }
    kill(server, SIGKILL);
    assert_int_equal(WEXITSTATUS(tty_wait_exit(tty)), 1);
    assert_true(tty_shows(tty, "server has stopped (Killed)") && tty_is_restored(tty));
    tty_close(tty);
}

static void a_new_seed_is_one_that_jq_reads_exactly(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", dash_map(), "--no-briefing");
    dash_win(tty);
    tty_wait_for(tty, "v replay");
    tty_close(tty);
    const char *json =
        breach_output("replay \"$HOME\"/.local/share/breach/recordings/*.breach --json", 0);
    assert_true(strtoull(strstr(json, "\"seed\":") + 7, NULL, 10) < 1ULL << 53);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_goes_on_while_its_log_is_stopped_and_can_still_be_ended),
        cmocka_unit_test(a_log_that_was_not_read_says_how_many_lines_it_lost),
        cmocka_unit_test(a_password_file_may_be_saved_by_notepad),
        cmocka_unit_test(a_solo_game_whose_server_dies_says_so_and_ends),
        cmocka_unit_test_setup(a_new_seed_is_one_that_jq_reads_exactly, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
