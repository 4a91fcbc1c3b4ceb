#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define YARD \
    "[map]\nname = Yard\n[layout]\n#########\n#@@...#S#\n#########\n[suspect guard]\nat = S\n"

typedef struct {
    Tty *host, *guest;
    char address[32];
} Game;

/* From then on $HOME is the guest's. */
static Game begin_game(const char *password)
{
    Game game;
    game.host = tty_start((TtyOptions){.arguments = {"host", home_file("yard.ini", YARD), "--bind",
                                                     "127.0.0.1", "--port", "0", "--name", "Ash"},
                                       .environment = {password}});
    tty_wait_for_address(game.host, game.address, sizeof game.address);
    assert_int_equal(move_to_new_home(NULL), 0);
    game.guest = TTY_RUN("join", game.address, "--name", "Bo");
    return game;
}

static void end_game(Game *game)
{
    tty_close(game->guest);
    tty_close(game->host);
}

static void friends_chat_get_ready_and_each_keep_the_result_and_the_recording(void **state)
{
    (void)state;
    Game game = begin_game(NULL);
    tty_wait_for(game.guest, "Ash ★");
    tty_do(game.guest, "d", "Only the leader");
    tty_send(game.guest, "tleft door?" ENTER);
    tty_wait_for(game.host, "left door?");
    assert_true(tty_shows(game.host, " red"));
    tty_send(game.guest, "c");
    tty_wait_for(game.host, " blue");
    tty_do(game.guest, ENTER, "not ready");
    tty_wait_for(game.host, "✓ Bo");
    tty_do(game.host, ENTER, "? help");
    tty_wait_for(game.guest, "? help");

    tty_do(game.host, ESCAPE, "Give up");
    tty_do(game.host, "g", "r try again");
    tty_wait_for(game.guest, "Enter watch");
    assert_false(tty_shows(game.guest, "take over"));
    assert_contains(breach_output("replay", 0), "-yard.breach");
    assert_contains(breach_output("record --json", 0), "\"missions\":1,");
    tty_do(game.guest, "r", "not ready");
    tty_send(game.host, "r");
    tty_wait_for(game.guest, "? help");
    end_game(&game);
}

static void the_leader_appoints_an_instructor_whose_missions_do_not_count(void **state)
{
    (void)state;
    Game game = begin_game(NULL);
    tty_wait_for(game.host, "○ Bo");
    tty_do(game.host, "o" DOWN "i", "dismiss instructor");
    tty_do(game.host, ESCAPE "S", "? help");
    tty_do(game.host, ESCAPE "g", "Timeline");
    tty_wait_for(game.guest, "Enter watch");
    assert_contains(breach_output("record --json", 0), "\"missions\":0,");
    end_game(&game);
}

static void a_guest_renames_himself_and_is_told_when_he_is_kicked(void **state)
{
    (void)state;
    Game game = begin_game(NULL);
    tty_wait_for(game.guest, "o people");
    tty_do(game.guest, "onb" ENTER, "○ Bob");
    assert_false(tty_shows(game.guest, "kick"));
    tty_wait_for(game.host, "○ Bob");
    tty_send(game.host, "o" DOWN "Ky");
    tty_wait_for(game.guest, "kicked you");
    end_game(&game);
}

static void a_password_is_asked_for_until_it_is_right_and_never_shown(void **state)
{
    (void)state;
    Game game = begin_game("BREACH_PASSWORD=sesame");
    tty_wait_for(game.guest, "needs a password");
    tty_do(game.guest, "barley", "••••••");
    assert_false(tty_shows(game.guest, "barley"));
    tty_do(game.guest, ENTER, "password is wrong");
    tty_do(game.guest, "sesame" ENTER, "Ash ★");
    end_game(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(friends_chat_get_ready_and_each_keep_the_result_and_the_recording,
                               move_to_new_home),
        cmocka_unit_test_setup(the_leader_appoints_an_instructor_whose_missions_do_not_count,
                               move_to_new_home),
        cmocka_unit_test_setup(a_guest_renames_himself_and_is_told_when_he_is_kicked,
                               move_to_new_home),
        cmocka_unit_test_setup(a_password_is_asked_for_until_it_is_right_and_never_shown,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
