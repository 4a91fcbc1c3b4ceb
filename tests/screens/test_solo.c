#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/text.h"
#include "game/content/page.h"
#include "game/match/recording/shelf.h"
#include "tests/support/authoring.h"
#include "tests/support/frozen.h"
#include "tests/support/homes.h"
#include "tests/support/playing.h"

#define BACKSPACE "\177"
#define END "\033[F"

#define OFFICE_LAYOUT  \
    "[layout]\n"       \
    "##############\n" \
    "#@@@..+......#\n" \
    "#.....#......#\n" \
    "#.....+......#\n" \
    "#.....########\n" \
    "#@....#S#\n"      \
    "#########\n"      \
    "[suspect guard]\nat = S\nhears = nothing\n"
#define OFFICE "[map]\nname = Office\n" OFFICE_LAYOUT

/* The guard sees the officer at once, and shoots. */
#define DOOMED                                                                \
    "[map]\nname = Doomed\n[layout]\n###########\n#@......SH#\n###########\n" \
    "[hostage clerk]\nat = H\n"                                               \
    "[suspect boss]\nat = S\nfacing = west\nhostages = clerk\nhostage_shoot_chance = 100\n"

static Tty *brief(const char *map)
{
    Tty *tty = TTY_RUN("play", home_file("office.ini", map), "--seed", "1");
    tty_wait_for(tty, "Enter start");
    return tty;
}

static void choose_from_menu(Tty *tty, const char *key, const char *text)
{
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, key, text);
}

static void let_him_shoot(Tty *tty)
{
    playing_answer(tty, "Boss is going for a hostage", "p");
    tty_wait_for(tty, "v replay");
}

static Tty *lose_to_a_roll(void)
{
    Tty *tty = brief(DOOMED);
    tty_send(tty, ENTER);
    let_him_shoot(tty);
    return tty;
}

static void newest_recording(char path[PATH_SIZE], int count)
{
    RecordingShelf shelf;
    Paths paths = home_paths();
    shelf_open(&shelf, &paths);
    assert_int_equal(shelf.count, count);
    shelf_path(&shelf, &shelf.recordings[0], path);
    shelf_close(&shelf);
}

static void the_briefings_choices_hold_in_the_mission(void **state)
{
    (void)state;
    Tty *tty = brief(OFFICE);
    tty_do(tty, "d", "elite");
    tty_do(tty, "g", "rescue");
    tty_do(tty, "e", "2 of 2");
    tty_do(tty, "s", "1 bot");
    tty_do(tty, ENTER, "o order");
    assert_true(tty_shows(tty, "elite"));
    tty_do(tty, ENTER, "go there");
    int x, y, guard_wall_y;
    assert_true(tty_find(tty, "██@", &x, &y));
    assert_true(tty_find(tty, "██  ██", &x, &guard_wall_y));
    assert_int_equal(y, guard_wall_y);
    tty_close(tty);
}

static void the_briefings_small_plan_names_the_rooms(void **state)
{
    (void)state;
    Tty *tty = TTY_RUN("play", FROZEN("garage"));
    tty_wait_for(tty, "Enter start");
    assert_true(tty_shows(tty, "Workshop") && tty_shows(tty, "Stock"));
    tty_close(tty);
}

static void a_briefing_of_thousands_of_characters_can_be_read_to_its_end(void **state)
{
    (void)state;
    Writer map = {0};
    page_print(&map, "[map]\nbriefing = Opening.");
    for (int i = 0; i < 600; i++)
        page_print(&map, " word%d", i);
    page_print(&map, " Closing.\n%s", OFFICE_LAYOUT);
    Tty *tty = brief(page_text(&map));
    writer_free(&map);
    tty_wait_for(tty, "read on");
    assert_false(tty_shows(tty, "Closing."));
    tty_do(tty, END, "word599");
    tty_wait_for(tty, "Closing.");
    tty_wait_gone(tty, "Opening.");
    tty_close(tty);
}

static void the_loadout_keeps_to_the_maps_limits_and_is_what_you_carry(void **state)
{
    (void)state;
    home_file(".config/breach/world.ini", "[kit]\nmax_bulk = 4\n");
    Tty *tty = brief("[map]\nkit = pistol\narmoury = flashbang 2, gas 5\n" OFFICE_LAYOUT);
    tty_do(tty, "l", "Bulk  1 of 4");
    assert_false(tty_shows(tty, "Frag"));
    tty_do(tty, LEFT ENTER, "without a gun");
    tty_do(tty, RIGHT DOWN RIGHT RIGHT RIGHT, "no more of those");
    tty_do(tty, DOWN RIGHT RIGHT, "more than you can carry");
    tty_do(tty, ESCAPE, "your own");
    tty_do(tty, ENTER, "Flashbang 2  Gas 1");
    tty_close(tty);
}

static void a_laid_plan_is_saved_used_again_and_followed_on_its_go_code(void **state)
{
    (void)state;
    Tty *tty = brief(OFFICE);
    tty_do(tty, "p", "Red team");
    tty_do(tty, "g", "on a door");
    tty_do(tty, "q  ", "their last step already");
    tty_do(tty, "no", "5 clear 10,2");
    assert_true(tty_shows(tty, "1 pace sneak"));
    tty_do(tty, "\tss nnnnnoz", "6 pace run");
    tty_send(tty, BACKSPACE);
    tty_wait_gone(tty, "pace run");
    tty_do(tty, "Spincer" ENTER, "Plan saved");
    tty_close(tty);

    tty = brief(OFFICE);
    tty_do(tty, "pp", "pincer");
    tty_do(tty, DOWN ENTER, "4 open 7,4");
    tty_do(tty, ESCAPE, "2 bots");
    assert_true(tty_shows(tty, "10 steps"));
    tty_do(tty, ENTER, "n alpha, go!");
    assert_false(tty_shows(tty, "╱"));
    tty_do(tty, "n", "╱");
    tty_wait_gone(tty, "▐▌");
    tty_close(tty);
}

static void a_plan_is_laid_with_the_letters_of_the_orders_and_names_its_rooms(void **state)
{
    (void)state;
    Tty *tty = brief(OFFICE "[room study]\nat = 10,2\n");
    tty_do(tty, "p", "Red team");
    tty_do(tty, "ddddd", "b breach");
    tty_do(tty, "xb", "4 clear study");
    assert_true(tty_shows(tty, "2 wedge study door"));
    tty_close(tty);
}

static void the_squad_follows_a_plan_of_the_maps_when_it_is_picked(void **state)
{
    (void)state;
    Tty *tty = brief(OFFICE "[plan north]\nstep = open 7,2\n");
    tty_do(tty, "pp", "north");
    tty_do(tty, DOWN ENTER, "the map's");
    tty_do(tty, ESCAPE, "2 bots");
    tty_do(tty, ENTER, "╱");
    tty_close(tty);
}

static void the_debrief_shows_the_roll_and_leads_to_its_moment_and_its_lesson(void **state)
{
    (void)state;
    Tty *tty = lose_to_a_roll();
    assert_true(tty_shows(tty, "MISSION FAILED"));
    assert_true(tty_shows(tty, "Risk 100%"));
    assert_true(tty_shows(tty, "▸ 0:00  Boss saw"));
    assert_true(tty_shows(tty, "He was sure to go for"));
    tty_do(tty, "\t", "0/40");
    tty_do(tty, "\t" ENTER, "Replay");
    tty_do(tty, ESCAPE, "Timeline");
    tty_resize(tty, 160, 50);
    tty_wait_for(tty, "Where everyone was");
    tty_wait_for(tty, "Score sheet");
    tty_do(tty, "1", "D demonstration");
    tty_wait_for(tty, "Enter start");
    assert_true(tty_shows(tty, "lashbang"));
    tty_close(tty);
}

static void one_key_tries_again_and_every_mission_is_recorded_once(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    Tty *tty = lose_to_a_roll();
    tty_wait_for(tty, "v replay");
    choose_from_menu(tty, "v", "keep for good");
    tty_do(tty, "K", "K stop keeping");
    newest_recording(path, 1);
    assert_contains(path, "/kept/");
    tty_send(tty, ESCAPE ESCAPE "r");
    let_him_shoot(tty);
    tty_wait_for(tty, "v replay");
    newest_recording(path, 2);
    choose_from_menu(tty, "v", "loss after");
    tty_do(tty, ENTER, "Replay");
    tty_close(tty);
}

static void the_viewer_steps_seeks_hides_inspects_and_takes_over(void **state)
{
    (void)state;
    char path[PATH_SIZE], arguments[2 * PATH_SIZE];
    tty_close(lose_to_a_roll());
    newest_recording(path, 1);
    text_format(arguments, sizeof arguments, "replay --json '%s'", path);
    assert_contains(breach_output(arguments, 0), "\"result\":\"loss\"");

    Tty *tty = TTY_RUN("replay", path);
    tty_wait_for(tty, "Replay");
    tty_do(tty, "," LEFT, "0:00.0 /");
    tty_do(tty, "......", "0:00.2 /");
    tty_do(tty, LEFT "]", "He was sure to go for");
    tty_do(tty, "i", "attack_hostage");
    tty_do(tty, UP, "at 200%");
    tty_do(tty, "v", "Replay, team's view");
    tty_do(tty, LEFT "g", "practice");
    playing_answer(tty, "Boss is going for a hostage", "p");
    tty_wait_for(tty, "practice: not recorded");
    tty_close(tty);
    assert_contains(breach_output("record --json", 0), "\"missions\":1,");
}

/* At 0:40 of a mission in which the team only waits, and long before it ends. */
static Tty *take_over_a_long_wait(void)
{
    char path[PATH_SIZE], arguments[3 * PATH_SIZE];
    text_copy(path, sizeof path, home_file("wait.breach", ""));
    text_format(arguments, sizeof arguments, "sim '%s' --plan idle --record '%s'",
                home_file("office.ini", OFFICE "[hint start]\ntext = Mind the step.\n"
                                               "[plan idle]\nstep = wait 90s\n"),
                path);
    breach_output(arguments, 0);
    Tty *tty = TTY_RUN("replay", path);
    tty_wait_for(tty, "Replay");
    tty_do(tty, RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT "g", "practice");
    tty_wait_for(tty, "? help");
    return tty;
}

static void a_saved_mission_that_is_taken_over_has_the_hint_of_its_moment(void **state)
{
    (void)state;
    Tty *tty = take_over_a_long_wait();
    tty_wait_for(tty, "▸ Mind the step.");
    tty_close(tty);
}

static void a_mission_well_under_way_is_not_dropped_by_one_stray_key(void **state)
{
    (void)state;
    Tty *tty = take_over_a_long_wait();
    choose_from_menu(tty, "q", "y quit");
    tty_send(tty, ESCAPE);
    tty_wait_gone(tty, "y quit");
    choose_from_menu(tty, "r", "y restart");
    tty_do(tty, "y", " 0:0");
    tty_send(tty, ESCAPE "q");
    assert_int_equal(tty_wait_exit(tty), 0);
    tty_close(tty);
}

static void a_recording_that_was_cut_short_plays_as_far_as_it_goes(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    struct stat file;
    tty_close(lose_to_a_roll());
    newest_recording(path, 1);
    assert_int_equal(stat(path, &file), 0);
    assert_int_equal(truncate(path, file.st_size - 20), 0);

    Tty *tty = TTY_RUN("replay");
    tty_wait_for(tty, "cut short after");
    tty_do(tty, ENTER, "Replay (cut short)");
    tty_do(tty, END, "killed");
    tty_close(tty);
}

static void a_damaged_recording_is_called_so_wherever_it_is_shown(void **state)
{
    (void)state;
    char path[PATH_SIZE], arguments[PATH_SIZE + 20];
    tty_close(lose_to_a_roll());
    newest_recording(path, 1);
    FILE *file = fopen(path, "r+");
    assert_int_equal(fseek(file, -20, SEEK_END), 0);
    fputs("scratch", file);
    fclose(file);

    text_format(arguments, sizeof arguments, "replay --json %s", path);
    assert_contains(breach_output(arguments, 0), "\"complete\":false,\"damaged\":true");
    Tty *tty = TTY_RUN("replay");
    tty_wait_for(tty, "damaged after");
    tty_do(tty, ENTER, "This recording is damaged");
    tty_do(tty, ENTER END, "killed");
    tty_wait_for(tty, "Replay (damaged)");
    tty_close(tty);
}

static void a_demonstration_is_no_part_of_the_record(void **state)
{
    (void)state;
    Tty *tty = brief("[map]\nteaches = doors\n" OFFICE_LAYOUT "[plan demo]\nstep = go 4,2\n");
    tty_do(tty, "D", "try it yourself");
    tty_close(tty);
    assert_false(file_exists(home_data_path("record")));
}

static void a_home_that_cannot_be_written_is_said_once_and_the_game_goes_on(void **state)
{
    (void)state;
    home_file(".local", "a file where the folder should be");
    Tty *tty = lose_to_a_roll();
    tty_wait_for(tty, "Results cannot be saved");
    tty_send(tty, "r");
    let_him_shoot(tty);
    assert_false(tty_shows(tty, "cannot be saved"));
    tty_do(tty, "v", "Replay");
    tty_close(tty);
}

static void settings_show_at_once_and_last(void **state)
{
    (void)state;
    Tty *tty = brief(OFFICE);
    choose_from_menu(tty, "s", "Palette");
    tty_do(tty, ENTER "Ash" ENTER DOWN DOWN DOWN DOWN ENTER, "+ Settings -");
    tty_do(tty, DOWN DOWN LEFT, "75%");
    tty_do(tty, END ENTER, "step north");
    tty_do(tty, ENTER "g", "That key was for: throw");
    tty_do(tty, END BACKSPACE, "no way back");
    tty_close(tty);

    tty = brief(OFFICE);
    tty_do(tty, ENTER, "75% speed");
    tty_do(tty, "s", "@v");
    tty_do(tty, "g", "@^");
    choose_from_menu(tty, "s", "Ash");
    tty_close(tty);
}

static void dispatch_offers_lessons_missions_your_maps_and_a_random_one(void **state)
{
    (void)state;
    home_file(".local/share/breach/maps/den.ini",
              "[map]\nname = My Den\nbriefing = Cosy.\n" OFFICE_LAYOUT);
    Tty *tty = brief(OFFICE);
    tty_do(tty, "m", "▸ Doors");
    tty_wait_for(tty, "Missions 0/24");
    tty_do(tty, "\t" END, "▸ Random");
    tty_do(tty, "\t", "Cosy.");
    tty_do(tty, ENTER, "My Den  Briefing");
    tty_do(tty, "mr", "Briefing");
    tty_wait_gone(tty, "My Den");
    tty_close(tty);
}

static void what_is_seized_comes_to_the_evidence_room(void **state)
{
    (void)state;
    Tty *tty = brief("[map]\nname = Loft\n[layout]\n#####\n#@E.#\n#####\n[object ledger]\nat = "
                     "E\nkind = evidence\n"
                     "[objective find]\nkind = evidence\n");
    choose_from_menu(tty, "e", "shelves are bare");
    tty_do(tty, ESCAPE, "Carry on");
    tty_do(tty, ESCAPE ENTER, "Space bag");
    tty_do(tty, " ", "Score 100");
    choose_from_menu(tty, "e", "No. 1");
    tty_wait_for(tty, "Ledger");
    tty_close(tty);
}

/* As a held key repeats. */
static bool fire_until_done(Tty *tty, const void *context)
{
    (void)context;
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    tty_send(tty, "f");
    return tty_shows(tty, "finished the drill");
}

static void a_drills_time_goes_in_the_record(void **state)
{
    (void)state;
    Tty *tty = brief("[map]\nkit = rifle\n[layout]\n#######\n#@D.t.#\n#...t.#\n#######\n#S#\n###\n"
                     "[suspect guard]\nat = S\nhears = nothing\n"
                     "[fixture range]\nat = D\nkind = drill\ntargets = t\ntitle = Short range\n");
    tty_do(tty, ENTER, "Short range");
    tty_do(tty, " ", "◎");
    tty_wait_until(tty, fire_until_done, NULL, "the drill's end");
    choose_from_menu(tty, "t", "Short range: best");
    tty_close(tty);
}

static void every_screen_is_plain_ascii_without_colour_where_it_must_be(void **state)
{
    (void)state;
    Tty *tty = tty_start(
        (TtyOptions){.arguments = {"play", home_file("doomed.ini", DOOMED), "--seed", "1"},
                     .environment = {"LC_ALL=C", "TERM=vt100"}});
    tty_wait_for(tty, "Enter start");
    tty_do(tty, "l", "Bulk");
    tty_do(tty, ESCAPE "pd ", "2 go");
    tty_send(tty, BACKSPACE BACKSPACE ESCAPE ENTER);
    let_him_shoot(tty);
    tty_do(tty, "v", "Replay");
    tty_do(tty, ESCAPE, "Timeline");
    choose_from_menu(tty, "t", "not won");
    size_t length;
    const char *output = tty_output(tty, &length);
    for (size_t i = 0; i < length; i++)
        assert_in_range((unsigned char)output[i], 0, 127);
    tty_close(tty);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_briefings_choices_hold_in_the_mission, move_to_new_home),
        cmocka_unit_test_setup(the_briefings_small_plan_names_the_rooms, move_to_new_home),
        cmocka_unit_test_setup(a_briefing_of_thousands_of_characters_can_be_read_to_its_end,
                               move_to_new_home),
        cmocka_unit_test_setup(the_loadout_keeps_to_the_maps_limits_and_is_what_you_carry,
                               move_to_new_home),
        cmocka_unit_test_setup(a_laid_plan_is_saved_used_again_and_followed_on_its_go_code,
                               move_to_new_home),
        cmocka_unit_test_setup(a_plan_is_laid_with_the_letters_of_the_orders_and_names_its_rooms,
                               move_to_new_home),
        cmocka_unit_test_setup(the_squad_follows_a_plan_of_the_maps_when_it_is_picked,
                               move_to_new_home),
        cmocka_unit_test_setup(the_debrief_shows_the_roll_and_leads_to_its_moment_and_its_lesson,
                               move_to_new_home),
        cmocka_unit_test_setup(one_key_tries_again_and_every_mission_is_recorded_once,
                               move_to_new_home),
        cmocka_unit_test_setup(the_viewer_steps_seeks_hides_inspects_and_takes_over,
                               move_to_new_home),
        cmocka_unit_test_setup(a_saved_mission_that_is_taken_over_has_the_hint_of_its_moment,
                               move_to_new_home),
        cmocka_unit_test_setup(a_mission_well_under_way_is_not_dropped_by_one_stray_key,
                               move_to_new_home),
        cmocka_unit_test_setup(a_damaged_recording_is_called_so_wherever_it_is_shown,
                               move_to_new_home),
        cmocka_unit_test_setup(a_recording_that_was_cut_short_plays_as_far_as_it_goes,
                               move_to_new_home),
        cmocka_unit_test_setup(a_demonstration_is_no_part_of_the_record, move_to_new_home),
        cmocka_unit_test_setup(a_home_that_cannot_be_written_is_said_once_and_the_game_goes_on,
                               move_to_new_home),
        cmocka_unit_test_setup(settings_show_at_once_and_last, move_to_new_home),
        cmocka_unit_test_setup(dispatch_offers_lessons_missions_your_maps_and_a_random_one,
                               move_to_new_home),
        cmocka_unit_test_setup(what_is_seized_comes_to_the_evidence_room, move_to_new_home),
        cmocka_unit_test_setup(a_drills_time_goes_in_the_record, move_to_new_home),
        cmocka_unit_test_setup(every_screen_is_plain_ascii_without_colour_where_it_must_be,
                               move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
