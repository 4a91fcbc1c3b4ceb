/* A chapter on the server: how it is asked for, and how long its flags last. */
#include "game/base/text.h"
#include "net/server/room.h"
#include "tests/campaign/heist.h"
#include "tests/support/net_table.h"

/* The court's only flag is `fled`. */
static void ask_for_chapter(Table *table, Player *player, const char *address, int flags)
{
    Request request = {.kind = REQUEST_CHAPTER, .number = flags};
    text_copy(request.text, sizeof request.text, address);
    client_core_request(player->client, &request);
    table_run(table, 500);
}

static void write_heist(const Paths *paths, const char *folder)
{
    static const char *const FILES[][2] = {
        {"raid.ini", HEIST_RAID}, {"court.ini", HEIST_COURT}, {"campaign.ini", HEIST_CAMPAIGN}};
    char name[PATH_SIZE], path[PATH_SIZE];
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        path_join(name, folder, FILES[i][0]);
        net_data_write(paths, name, FILES[i][1], path);
    }
}

static void a_client_names_only_the_campaigns_that_the_server_lists(void **state)
{
    (void)state;
    static const char *const TRIES[] = {
        "private/raid", "../private/raid", "heist/raid.ini", "heist", "/", ""};
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash");
    write_heist(&table->paths, "private");
    write_heist(&table->paths, "maps/heist");
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        ask_for_chapter(table, ash, TRIES[i], 0);
        assert_int_equal(player_heard(ash, "no such chapter"), 1);
    }
    assert_true(ash->client->lobby.station);
    table_close(table);
}

static void its_flags_go_into_the_recording_and_end_with_the_chapter(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.solo = true});
    Player *ash = table_join(table, "Ash");
    write_heist(&table->paths, "maps/heist");
    ask_for_chapter(table, ash, "heist/chase", -1);
    table_ask(table, ash, REQUEST_START, 0);
    table_run(table, 1000);
    table_ask(table, ash, REQUEST_REWIND, 0);
    assert_true(player_room(ash)->lobby.practice);
    assert_int_equal(player_room(ash)->content->map.plot.remembered, 1);
    assert_string_equal(ash->client->lobby.chapter, "chase");

    table_ask_text(table, ash, REQUEST_MAP, "yard");
    assert_string_equal(ash->client->lobby.chapter, "");
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_names_only_the_campaigns_that_the_server_lists),
        cmocka_unit_test(its_flags_go_into_the_recording_and_end_with_the_chapter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
