/* Who sits in the station's squad room, as the leader's career comes, changes and goes. */
#include "game/base/text.h"
#include "tests/support/net_table.h"

static const char STATION[] =
    "[layout]\n#######\n#@A.B.#\n#.....#\n#######\n"
    "[civilian first]\nat = A\ntitle = Reyes\nstaff = squad\nline = Ready.\nline = Still ready.\n"
    "[civilian second]\nat = B\ncount = 0\nstaff = squad\nline = Here.\n";

static Table *open_station(void)
{
    char path[PATH_SIZE];
    Paths paths = net_data_make();
    net_data_write(&paths, "maps/station.ini", STATION, path);
    return table_open((ServerCoreOptions){.paths = &paths, .solo = true});
}

static void send_squad(Table *table, Player *leader, Lineup squad)
{
    table_request(table, leader, (Request){.kind = REQUEST_SQUAD, .squad = squad});
    table_run(table, 200);
}

static const char *staff_seen(const Player *player)
{
    static char names[200];
    const View *view = &player->client->view;
    names[0] = '\0';
    for (int i = view->teammate_count; i < view->person_count; i++)
        text_append_item(names, sizeof names, view->people[i].title);
    return names;
}

static const char *talk_to_first(Table *table, Player *player)
{
    static Notice answer;
    const View *view = &player->client->view;
    table_do(table, player,
             (Command){COMMAND_TALK, .target = view->people[view->teammate_count].id});
    table_run(table, 200);
    while (client_core_take_notice(player->client, &answer) && answer.kind != EVENT_TALKED)
        continue;
    return answer.text;
}

static const Lineup TWO = {.count = 2, .officers = {{"Ibarra", "My {arm} hurts."}, {"Novak", ""}}};

static void a_careers_officers_take_the_squads_places_with_no_new_round(void **state)
{
    (void)state;
    Table *table = open_station();
    Player *ash = table_join(table, "Ash");
    int round = ash->client->lobby.round;
    assert_string_equal(staff_seen(ash), "Reyes");
    send_squad(table, ash, TWO);
    assert_string_equal(staff_seen(ash), "Ibarra, Novak");
    assert_string_equal(talk_to_first(table, ash), "Ibarra: \"My {arm} hurts.\"");
    assert_string_equal(talk_to_first(table, ash), "Ibarra: \"Still ready.\"");
    send_squad(table, ash, (Lineup){0});
    assert_string_equal(staff_seen(ash), "Reyes");
    assert_string_equal(talk_to_first(table, ash), "Reyes: \"Ready.\"");
    assert_int_equal(ash->client->lobby.round, round);
    table_close(table);
}

static void they_are_there_again_after_a_mission(void **state)
{
    (void)state;
    Table *table = open_station();
    Player *ash = table_join(table, "Ash");
    table_ask_text(table, ash, REQUEST_MAP, "yard");
    send_squad(table, ash, TWO);
    table_ask_text(table, ash, REQUEST_MAP, STATION_MAP_ID);
    table_run(table, 200);
    assert_string_equal(staff_seen(ash), "Ibarra, Novak");
    table_close(table);
}

static void the_squad_can_change_more_often_than_there_are_ids(void **state)
{
    (void)state;
    Table *table = open_station();
    Player *ash = table_join(table, "Ash");
    for (int i = 0; i <= MAX_MAP_PEOPLE; i++)
        send_squad(table, ash, i % 2 ? (Lineup){0} : TWO);
    assert_string_equal(staff_seen(ash), "Ibarra, Novak");
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_careers_officers_take_the_squads_places_with_no_new_round),
        cmocka_unit_test(they_are_there_again_after_a_mission),
        cmocka_unit_test(the_squad_can_change_more_often_than_there_are_ids),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
