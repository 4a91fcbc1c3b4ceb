/* The real breach-server, at its console and by `breach admin`; and what it keeps. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/recording/replay.h"
#include "game/match/recording/shelf.h"
#include "net/server/admin/archive.h"
#include "tests/support/net_party.h"

#include "tests/support/authoring.h"
#include "tests/support/homes.h"
#include "tests/support/terminal.h"

#define SHED "[map]\nname = Shed\n[layout]\n#######\n#@@.#S#\n#######\n[suspect guard]\nat = S\n"

typedef struct {
    Tty *console;
    char address[ADDRESS_SIZE];
    Party party;
} Club;

static Tty *start_server(const char *environment)
{
    char program[PATH_SIZE];
    path_join(program, getenv("BREACH_BUILD"), "breach-server");
    return tty_start(
        (TtyOptions){.program = program,
                     .arguments = {"--bind", "127.0.0.1", "--port", "0", "--map", "shed"},
                     .environment = {environment},
                     .width = 160,
                     .height = 50});
}

static void open_club(Club *club, const char *environment)
{
    authoring_write(".local/share/breach/maps/shed.ini", SHED);
    *club = (Club){.console = start_server(environment)};
    tty_wait_for_address(club->console, club->address, sizeof club->address);
}

static void close_club(Club *club)
{
    party_close(&club->party);
    tty_close(club->console);
}

static Link *join(Club *club, const char *name, uint8_t key)
{
    return party_join(
        &club->party,
        (LinkOptions){.address = club->address, .name = name, .key = &(CryptoKey){{1, key}}});
}

static void await_farewell(Club *club, Link *link, Farewell farewell)
{
    PARTY_AWAIT(&club->party, link_state(link) == LINK_CLOSED);
    assert_int_equal(link_farewell(link), farewell);
}

static const char *admin(const Club *club, const char *password, const char *command, int status)
{
    char line[300];
    setenv("BREACH_ADMIN_PASSWORD", password, 1);
    text_format(line, sizeof line, "admin %s %s", club->address, command);
    const char *output = breach_output(line, status);
    unsetenv("BREACH_ADMIN_PASSWORD");
    return output;
}

static bool is_marked_broken(const Link *link, const char *id)
{
    const MapList *list = link_maps(link);
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->maps[i].id, id) == 0)
            return list->maps[i].broken;
    return false;
}

static size_t read_state(const char *name, Writer *out)
{
    Failure why;
    out->length = 0;
    assert_true(file_read(home_data_path(name), MAX_RECORDING_BYTES, out, &why));
    write_u8(out, '\0');
    return out->length - 1;
}

static RecordingShelf kept_recordings(void)
{
    Paths paths = {0};
    RecordingShelf shelf;
    text_copy(paths.user_data, PATH_SIZE, home_data_path("server"));
    shelf_open(&shelf, &paths);
    return shelf;
}

static void the_console_lists_tells_and_kicks(void **state)
{
    (void)state;
    Club club;
    ChatLine line = {0};
    open_club(&club, NULL);
    tty_do(club.console, "who\n", "Nobody is on");
    Link *ash = join(&club, "Ash", 1), *bo = join(&club, "Bo Peep", 2);
    tty_do(club.console, "who\n", "Ash (leads)");
    tty_do(club.console, "dance\n", "no command 'dance'");
    tty_do(club.console, "kick Cy\n", "Nobody called 'Cy'");
    tty_do(club.console, "say Last round\n", "Told 2 people");
    PARTY_AWAIT(&club.party, link_take_chat(ash, &line) && strstr(line.text, "admin: Last round"));
    tty_send(club.console, "kick bo peep\n");
    await_farewell(&club, bo, FAREWELL_REMOVED);
    assert_int_equal(link_state(join(&club, "Bo", 2)), LINK_JOINED);

    /* With its console closed, it serves on. */
    tty_send(club.console, "\004");
    assert_int_equal(link_state(join(&club, "Cy", 3)), LINK_JOINED);
    close_club(&club);
}

static void a_ban_goes_by_key_and_outlasts_the_server(void **state)
{
    (void)state;
    Club club;
    open_club(&club, NULL);
    Link *bo = join(&club, "Bo", 2);
    tty_do(club.console, "ban Bo\n", "is banned");
    await_farewell(&club, bo, FAREWELL_BANNED);
    close_club(&club);

    open_club(&club, NULL);
    assert_int_equal(link_farewell(join(&club, "Not Bo", 2)), FAREWELL_BANNED);
    Link *neighbour = join(&club, "Bo", 3);
    assert_int_equal(link_state(neighbour), LINK_JOINED);
    tty_do(club.console, "unban Bo\n", "may join again");
    assert_int_equal(link_state(join(&club, "Bo", 2)), LINK_JOINED);
    tty_do(club.console, "ban 127.0.0.1\n", "127.0.0.1 is banned");
    await_farewell(&club, neighbour, FAREWELL_BANNED);
    assert_int_equal(link_farewell(join(&club, "Cy", 4)), FAREWELL_BANNED);
    close_club(&club);
}

static void bans_of_format_1_open_as_people_save_them_and_others_stop_the_server(void **state)
{
    (void)state;
    Club club;
    authoring_write(".local/share/breach/server/bans",
                    "\xef\xbb\xbf"
                    "Breach bans, format 1 \r\n\r\n0123456789ABCDEF Bo Peep\r\n 10.0.0.7");
    open_club(&club, NULL);
    tty_do(club.console, "bans\n", "10.0.0.7");
    assert_true(tty_shows(club.console, "0123456789ABCDEF  Bo Peep"));
    close_club(&club);

    authoring_write(".local/share/breach/server/bans", "Breach bans, format 1\nBo\n");
    Tty *console = start_server(NULL);
    tty_wait_for(console, "line 2: 'Bo' is neither a key nor an address");
    assert_int_not_equal(tty_wait_exit(console), 0);
    tty_close(console);
}

static void only_the_admins_own_password_makes_an_admin(void **state)
{
    (void)state;
    Club club;
    open_club(&club, NULL);
    assert_contains(admin(&club, "anything", "who", 1), "no admin password");
    close_club(&club);

    open_club(&club, "BREACH_ADMIN_PASSWORD=open sesame");
    Link *ash = join(&club, "Ash\033[2J", 1);
    assert_contains(admin(&club, "open barley", "ban 127.0.0.1", 1), "password is wrong");
    assert_contains(admin(&club, "open sesame", "", 0), "Ash?[2J (leads)");
    party_turn(&club.party);
    assert_contains(admin(&club, "open sesame", "kick", 1), "kick WHOM");
    assert_contains(admin(&club, "open sesame", "kick 127.0.0.1", 0), "is out");
    await_farewell(&club, ash, FAREWELL_REMOVED);
    close_club(&club);
}

static void a_reload_marks_a_broken_map_and_brings_a_mended_one(void **state)
{
    (void)state;
    Club club;
    authoring_write(".local/share/breach/maps/barn.ini", "[layout]\n###\n");
    open_club(&club, NULL);
    Link *ash = join(&club, "Ash", 1);
    assert_true(is_marked_broken(ash, "barn"));
    assert_false(is_marked_broken(ash, "shed"));
    authoring_write(".local/share/breach/maps/barn.ini", SHED);
    authoring_write(".local/share/breach/maps/hut.ini", "[layout]\n###\n");
    authoring_write(".local/share/breach/maps/shed.ini",
                    "[map]\ninclude = barn\nname = New shed\n");
    tty_do(club.console, "reload\n", "found 1 broken");
    PARTY_AWAIT(&club.party, is_marked_broken(ash, "hut") && !is_marked_broken(ash, "barn"));
    assert_string_equal(link_blueprint(ash)->name, "New shed");
    close_club(&club);
}

static void the_server_keeps_each_result_and_recording(void **state)
{
    (void)state;
    Club club;
    Writer file = {0};
    open_club(&club, NULL);
    Link *ash = join(&club, "=Ash", 1);
    link_ask(ash, REQUEST_START, 0);
    link_ask(ash, REQUEST_ABANDON, 0);
    PARTY_AWAIT(&club.party, link_recording(ash).length > 0);
    read_state("server/results.csv", &file);
    assert_contains((const char *)file.data, "penalties\r\n\"'=Ash\",\"main\",\"shed\",");
    assert_contains((const char *)file.data, ",police,lost,no,0,");
    RecordingShelf shelf = kept_recordings();
    assert_non_null(shelf_find(&shelf, link_recording(ash)));
    shelf_close(&shelf);
    writer_free(&file);
    close_club(&club);
}

static void what_is_kept_stays_within_its_limit(void **state)
{
    (void)state;
    enum { LIMIT = 32 * 1024 };
    static const uint8_t RECORDING[LIMIT];
    char folder[PATH_SIZE];
    text_copy(folder, sizeof folder, home_data_path("server"));
    Archive archive = {folder, LIMIT};
    Failure why;
    for (int i = 0; i < 90; i++) {
        assert_true(archive_keep_results(&archive, "main", &(ResultLine){.name = "Ash", .score = i},
                                         1, &why));
        assert_true(archive_keep_recording(&archive, "shed", reader_over(RECORDING, 5000), &why));
    }
    assert_false(archive_keep_recording(&archive, "shed", reader_over(RECORDING, LIMIT), &why));

    Writer file = {0};
    size_t total =
        read_state("server/results-older.csv", &file) + read_state("server/results.csv", &file);
    read_state("server/results.csv", &file);
    assert_contains((const char *)file.data, "name,room,map");
    assert_contains((const char *)file.data, ",no,89,");
    RecordingShelf shelf = kept_recordings();
    assert_in_range(total + 5000 * shelf.count, LIMIT * 3 / 4, LIMIT);
    shelf_close(&shelf);
    writer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_console_lists_tells_and_kicks, move_to_new_home),
        cmocka_unit_test_setup(a_ban_goes_by_key_and_outlasts_the_server, move_to_new_home),
        cmocka_unit_test_setup(bans_of_format_1_open_as_people_save_them_and_others_stop_the_server,
                               move_to_new_home),
        cmocka_unit_test_setup(only_the_admins_own_password_makes_an_admin, move_to_new_home),
        cmocka_unit_test_setup(a_reload_marks_a_broken_map_and_brings_a_mended_one,
                               move_to_new_home),
        cmocka_unit_test_setup(the_server_keeps_each_result_and_recording, move_to_new_home),
        cmocka_unit_test_setup(what_is_kept_stays_within_its_limit, move_to_new_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
