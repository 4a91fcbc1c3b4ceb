#include "tests/club/depot.h"

/* Wider than a screen, with the guard at its far end. */
#define LONG_HALL                                                    \
    "[map]\nname = Hall\nbots = 0\n[layout]\n"                       \
    "############################################################\n" \
    "#.......#..............................................#o..#\n" \
    "#@......+..............................................+.S.#\n" \
    "#.......#..............................................#...#\n" \
    "############################################################\n" \
    "[room office]\nat = o\n" DEAF_GUARD

typedef struct {
    Club club;
    Tty *cy;
} Class;

/* Cy instructs Ash and Bo. */
static Class open_class(const char *map)
{
    Class class = {.club = club_open(map)};
    class.cy = club_join(&class.club, "Cy");
    tty_do(class.club.ash, "o" DOWN DOWN "i", "dismiss instructor");
    tty_do(class.club.ash, ESCAPE, "o people");
    return class;
}

static void start(Class *class)
{
    tty_do(class->club.ash, "S", "? help");
    tty_wait_for(class->club.bo, "? help");
    tty_wait_for(class->cy, "/ teach");
}

static void close_class(Class *class)
{
    tty_close(class->cy);
    club_close(&class->club);
}

static void wait_for_rewind(Class *class)
{
    Tty *all[] = {class->club.ash, class->club.bo, class->cy};
    for (int i = 0; i < 3; i++) {
        tty_wait_for(all[i], "practice");
        tty_wait_for(all[i], "Cy took the room back");
    }
}

/* Nobody looks into the office, so its floor has the colour of the unseen. */
static bool vault_is_known(Tty *tty, const void *wanted)
{
    int vault, office, y;
    return tty_find(tty, "Vault", &vault, &y) && tty_find(tty, "Office", &office, &y) &&
           (tty_cell(tty, vault, y + 1).paper != tty_cell(tty, office, y + 1).paper) ==
               *(const bool *)wanted;
}

static void the_class_sees_who_paused_and_is_taken_to_where_he_points(void **state)
{
    (void)state;
    Class class = open_class(LONG_HALL);
    Tty *bo = class.club.bo;
    start(&class);
    tty_do(class.cy, "p", "PAUSED by you");
    tty_wait_for(bo, "PAUSED by Cy");
    assert_false(tty_shows(bo, "Office"));
    tty_do(class.cy, " \t", "Guard");
    tty_do(class.cy, " ", "You mark Guard.");
    tty_wait_for(bo, "Cy marks the office.");
    int x, y;
    tty_wait_for(bo, "◆◆");
    assert_true(tty_find(bo, "◆◆", &x, &y));
    assert_int_equal(tty_cell(bo, x, y - 1).codepoint, 'C'); /* above, and off the room's name */

    tty_do(class.cy, "/s", "Everyone has your view");
    tty_wait_for(bo, "You have Cy's view");
    tty_wait_for(bo, "S→ Guard");
    tty_send(class.cy, "s");
    tty_wait_gone(bo, "Cy's view");
    tty_wait_gone(bo, "S→ Guard");

    tty_send(class.cy, ESCAPE "p");
    tty_wait_gone(bo, "PAUSED");
    tty_wait_gone(bo, "◆◆Cy");
    close_class(&class);
}

static void he_moves_a_suspect_adds_one_and_locks_a_door(void **state)
{
    (void)state;
    Class class = open_class(DEPOT);
    Tty *ash = class.club.ash;
    start(&class);
    tty_do(class.cy, "p/d", "Door:  Space lock it");
    tty_do(class.cy, " ", "Locked door:  Space unlock it");
    tty_do(class.cy, ESCAPE "/m", "Space turn him");
    tty_do(class.cy, LEFT LEFT LEFT LEFT LEFT LEFT LEFT, "Vault:  Space put Guard here");
    tty_do(class.cy, " ", "Space turn him");
    tty_do(class.cy, ESCAPE "/a" LEFT LEFT LEFT LEFT LEFT LEFT, "Yard:  Space add a suspect here");
    tty_do(class.cy, " ", "Secure suspects 0/2");
    tty_do(class.cy, RIGHT RIGHT RIGHT UP " ", "Nobody can be posted there.");
    tty_send(class.cy, "p");
    tty_wait_for(ash, "Contact: ");
    assert_true(tty_shows(ash, "practice"));
    close_class(&class);
}

static void a_rewind_takes_the_class_back_with_the_fog_and_steps_of_that_moment(void **state)
{
    (void)state;
    Class class = open_class(DEPOT);
    Tty *ash = class.club.ash, *bo = class.club.bo;
    club_lay_steps(&class.club, TO_THE_VAULT_DOOR " o", "3 clear vault");
    start(&class);
    tty_do(bo, "q", "2/3 open the vault");
    tty_wait_for(bo, "Space open");
    playing_idle(bo, 3000);
    tty_do(bo, " ", "3/3 clear the vault");
    tty_wait_until(ash, vault_is_known, &(bool){true}, "the vault's floor");
    tty_send(bo, "e");
    playing_click_on(bo, "close");
    tty_wait_for(bo, "Door:  Space open");
    playing_idle(bo, 1000);

    tty_do(class.cy, "/r", "Enter rewind all");
    tty_wait_for(ash, "PAUSED by Cy");
    tty_send(class.cy, RIGHT RIGHT RIGHT RIGHT RIGHT ENTER);
    wait_for_rewind(&class);
    tty_wait_until(ash, vault_is_known, &(bool){true}, "the vault's floor, remembered");
    tty_wait_for(bo, "3/3 clear the vault");

    tty_do(class.cy, "/r", "The vault door is opened.");
    tty_send(class.cy, UP UP UP ENTER);
    tty_wait_gone(bo, "3/3");
    tty_wait_for(bo, "/3 ");
    tty_wait_until(ash, vault_is_known, &(bool){false}, "the fog to come back");
    assert_true(tty_shows(ash, "PAUSED by Cy"));
    tty_wait_for(class.cy, "p play on");
    tty_send(class.cy, "p");
    tty_wait_gone(bo, "PAUSED");
    tty_do(bo, "q", "Door:  Space open");
    close_class(&class);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_class_sees_who_paused_and_is_taken_to_where_he_points,
                               move_to_new_home),
        cmocka_unit_test_setup(he_moves_a_suspect_adds_one_and_locks_a_door, move_to_new_home),
        cmocka_unit_test_setup(a_rewind_takes_the_class_back_with_the_fog_and_steps_of_that_moment,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
