/* Visitors with a real ssh, through a real sshd that has the shipped lines. */
#include <arpa/inet.h>
#include <netinet/in.h>
#include <poll.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "tests/kiosk/club.h"
#include "tests/support/homes.h"
#include "tests/support/sshd.h"

static Sshd sshd;
static Tty *server;

static void open_kiosk(const char *flags, bool any_key)
{
    char address[32], arguments[300];
    server = club_open("BREACH_PASSWORD=sesame", address);
    home_file("password", "sesame\n");
    text_format(arguments, sizeof arguments,
                "%s --folder $HOME/kiosk --password-file $HOME/password %s", address, flags);
    sshd_make_key("ash", true);
    sshd_start(&sshd, arguments, any_key);
}

static int close_kiosk(void **state)
{
    (void)state;
    sshd_stop(&sshd);
    if (server)
        tty_close(server);
    server = NULL;
    return 0;
}

static Tty *visit(const char *key)
{
    return sshd_client(&sshd, key, "ssh $TO club");
}

static Tty *come_back(const char *key, const char *name, const char *record)
{
    Tty *visitor = visit(key);
    tty_wait_for(visitor, name);
    assert_false(tty_shows(visitor, "Your name"));
    tty_do(visitor, ESCAPE, "Training record");
    tty_do(visitor, "t", record);
    return visitor;
}

static void two_visitors_play_a_mission_and_each_key_keeps_its_own_name_and_record(void **state)
{
    (void)state;
    open_kiosk("--room club", false);
    sshd_make_key("bo", true);
    Tty *ash = club_give_name(visit("ash"), "Ash"), *bo = club_give_name(visit("bo"), "Bo");
    tty_wait_for(ash, "Bo");
    tty_wait_for(server, "[club]");
    tty_do(bo, ENTER, "not ready");
    tty_do(ash, ENTER, "? help");
    tty_wait_for(bo, "? help");
    tty_send(bo, "D");
    dash_win(ash);
    tty_wait_for(bo, "Enter watch");
    club_quit(bo);
    dash_again(ash);
    club_quit(ash);

    club_quit(come_back("bo", "Bo", "1 played, 1 won"));
    club_quit(come_back("ash", "Ash", "2 played, 2 won"));
    assert_true(club_holds(NULL, "grep -q Ash kiosk/$(ssh-keygen -lf ash.pub | cut -d ' ' -f 2 | "
                                 "tr ':+/' '\\055\\055_')/config/settings.ini"));
}

static void a_key_that_is_not_listed_is_turned_away(void **state)
{
    (void)state;
    open_kiosk("", false);
    sshd_make_key("stranger", false);
    club_assert_refused(visit("stranger"), "Permission denied (publickey)");
}

static void two_more_lines_admit_any_key(void **state)
{
    (void)state;
    open_kiosk("", true);
    sshd_make_key("stranger", false);
    club_quit(club_give_name(visit("stranger"), "Cy"));
}

static void no_command_runs_and_no_file_is_copied(void **state)
{
    (void)state;
    static const char *const COMMANDS[] = {"ssh $TO club touch $PWD/made",
                                           "ssh $TO -t club touch $PWD/made",
                                           "scp $TO -O ash.pub club:$PWD/made"};
    /* sshd passes on no words of a subsystem's. */
    static const char *const SUBSYSTEMS[] = {"sftp $TO club:$PWD/password made",
                                             "scp $TO club:$PWD/password made"};
    open_kiosk("", false);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        club_assert_refused(sshd_client(&sshd, "ash", COMMANDS[i]), "runs no command");
    for (int i = 0; i < COUNT_OF(SUBSYSTEMS); i++)
        club_assert_refused(sshd_client(&sshd, "ash", SUBSYSTEMS[i]), "Connection closed");
    club_assert_refused(sshd_client(&sshd, "ash", "ssh $TO -t -s club sftp"), "runs no command");
    club_assert_refused(sshd_client(&sshd, "ash", "ssh $TO -T club"), "needs a terminal");
    assert_true(club_holds(NULL, "[ ! -e made ] && [ ! -e kiosk ]"));
}

static void nothing_is_forwarded_either_way(void **state)
{
    (void)state;
    char command[200];
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    int port = ntohs(address.sin_port);
    open_kiosk("", false);

    text_format(command, sizeof command, "ssh $TO -W 127.0.0.1:%d club", port);
    club_assert_refused(sshd_client(&sshd, "ash", command), "administratively prohibited");
    for (int on_socket = 0; on_socket < 2; on_socket++) {
        text_format(command, sizeof command,
                    "ssh $TO -o ExitOnForwardFailure=yes -N -R %s:127.0.0.1:%d club",
                    on_socket ? "$PWD/socket" : "127.0.0.1:0", port);
        Tty *client = sshd_client(&sshd, "ash", command);
        assert_int_not_equal(tty_wait_exit(client), 0);
        assert_true(tty_has_written(client, "remote port forwarding failed"));
        tty_close(client);
    }
    assert_int_equal(poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0), 0);
    close(listener);
}

/* Those that would need an agent, a display, a device or the account's own ~/.ssh to try. */
static void sshd_takes_the_other_guards_for_this_account_and_for_no_other(void **state)
{
    (void)state;
    open_kiosk("", false);
    assert_true(club_holds(
        NULL, "PATH=$PATH:/usr/sbin:/usr/local/sbin && echo \"Include $PWD/sshd_config\" >top && "
              "echo 'MaxSessions 7' >>top && sshd -T -f top -C user=$(id -un) >own && "
              "sshd -T -f top -C user=another >other && grep -qx 'maxsessions 7' other && "
              "for line in 'permituserrc no' 'allowagentforwarding no' 'x11forwarding no' "
              "'permittunnel no' 'maxsessions 1' 'authenticationmethods publickey'; do "
              "grep -qx \"$line\" own && ! grep -qx \"$line\" other || exit 1; done"));
}

static void of_a_clients_environment_only_what_tells_of_colour_counts(void **state)
{
    (void)state;
    open_kiosk("", false);
    home_file("startup", "touch ~/made\n");
    Tty *ash = sshd_client(&sshd, "ash",
                           "ssh $TO -o \"SetEnv COLORTERM=truecolor BREACH_DATA=$PWD "
                           "BASH_ENV=$PWD/startup ENV=$PWD/startup XDG_DATA_HOME=$PWD/made "
                           "TERM=../../made LANG=$PWD\" club");
    club_give_name(ash, "Ash");
    tty_do(ash, ENTER, "? help");
    tty_wait_until(ash, tty_has_written, "38;2;", "24-bit colour");
    club_quit(ash);
    assert_true(club_holds(NULL, "[ ! -e made ]"));
}

static void an_idle_visitor_is_warned_and_then_sent_away(void **state)
{
    (void)state;
    open_kiosk("--idle 4", false);
    Tty *ash = visit("ash");
    tty_wait_for(ash, "Still there?");
    club_assert_refused(ash, "no key was pressed for too long");
}

#define KIOSK_TEST(test) cmocka_unit_test_setup_teardown(test, move_to_new_home, close_kiosk)

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIOSK_TEST(two_visitors_play_a_mission_and_each_key_keeps_its_own_name_and_record),
        KIOSK_TEST(a_key_that_is_not_listed_is_turned_away),
        KIOSK_TEST(two_more_lines_admit_any_key),
        KIOSK_TEST(no_command_runs_and_no_file_is_copied),
        KIOSK_TEST(nothing_is_forwarded_either_way),
        KIOSK_TEST(sshd_takes_the_other_guards_for_this_account_and_for_no_other),
        KIOSK_TEST(of_a_clients_environment_only_what_tells_of_colour_counts),
        KIOSK_TEST(an_idle_visitor_is_warned_and_then_sent_away),
    };
    return sshd_is_installed() ? cmocka_run_group_tests(tests, NULL, NULL) : 0;
}
