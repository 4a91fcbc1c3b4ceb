/* What is sent of a mission's Views, how often, and what becomes of one that is lost. */
#include <string.h>

#include "game/base/text.h"
#include "tests/support/net_table.h"

static const ServerCoreOptions SHARED = {.room = {.map = "yard", .skip_briefing = true}};

static void nothing_is_sent_while_nothing_happens(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "annex", .skip_briefing = true}});
    Player *ash = table_join(table, "Ash");
    table_run(table, 500);
    size_t before = ash->messages.length + ash->snapshots.length + ash->sent.length;
    table_run(table, 3000);
    assert_int_equal(ash->messages.length + ash->snapshots.length + ash->sent.length, before);
    assert_in_range(client_core_tick(ash->client, table->now_ms),
                    room_match(player_room(ash))->world.tick - 1,
                    room_match(player_room(ash))->world.tick + 1);
    table_close(table);
}

static int count_blobs(const Writer *log, size_t from, bool after_channels)
{
    int count = 0;
    for (Reader all = reader_over(log->data + from, log->length - from); reader_left(&all) > 0;
         count++) {
        if (after_channels)
            read_uint(&all, CHANNEL_COUNT);
        read_blob(&all);
    }
    return count;
}

/* He turns in every tick, and so the View never rests. */
static void spin(Table *table, Player *player, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        client_core_command(player->client,
                            &(Command){.kind = COMMAND_FACE, .option = i % DIR_COUNT},
                            table->now_ms);
        table_run(table, 35);
    }
}

static void snapshots_are_acknowledged_one_by_one_only_after_a_loss(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    Player *bea = table_join_with(table, (LinkOptions){.watch = true}, 2);
    spin(table, ash, 3);
    size_t sent = bea->sent.length;
    spin(table, ash, 30);
    table_run(table, 1000);
    assert_int_equal(count_blobs(&bea->sent, sent, true), 1);
    assert_has_the_servers_view(bea);

    bea->loss = 100;
    spin(table, ash, 2);
    bea->loss = 0;
    sent = bea->sent.length;
    spin(table, ash, 3);
    assert_int_equal(bea->client->snapshot, ash->client->snapshot);
    spin(table, ash, 10);
    assert_in_range(count_blobs(&bea->sent, sent, true), 12, 15);
    table_close(table);
}

static void the_last_snapshot_is_repeated_if_it_is_lost(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    Player *bea = table_join_with(table, (LinkOptions){.watch = true}, 2);
    spin(table, ash, 5);
    bea->loss = 100;
    spin(table, ash, 1);
    table_run(table, 35);
    bea->loss = 0;
    assert_int_not_equal(bea->client->snapshot, ash->client->snapshot);
    table_run(table, 200);
    assert_has_the_servers_view(bea);
    table_close(table);
}

static void a_crowd_takes_two_ticks_at_a_turn_and_is_answered_at_its_end(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    for (int i = 1; i < CROWD; i++)
        table_join(table, "Bea");
    Ticks began = room_match(player_room(ash))->world.tick;
    size_t seen = ash->snapshots.length;
    int turns = 0;
    for (int64_t end_ms = table->now_ms + 2000; table->now_ms < end_ms; turns++) {
        client_core_command(ash->client,
                            &(Command){.kind = COMMAND_FACE, .option = turns % DIR_COUNT},
                            table->now_ms);
        table_run(table, 1);
        table->now_ms = server_core_deadline_ms(table->core);
        table_run(table, 1);
        assert_true(turns == 0 || prediction_result(&ash->client->prediction).settled);
    }
    assert_in_range(turns, 29, 31);
    assert_in_range(count_blobs(&ash->snapshots, seen, false), 29, 32);
    assert_in_range(room_match(player_room(ash))->world.tick - began, SECONDS(2),
                    SECONDS(2) + 2 * CROWD_TICKS);
    table_close(table);
}

static void at_any_rate_of_loss_a_crowd_keeps_up_and_ends_with_the_servers_view(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    for (int i = 0; i < MAX_OFFICERS; i++)
        table_join(table, "Ash");
    Player *ash = table->players, *end = ash + table->count;
    for (Player *it = ash; it < end; it++)
        it->loss = 4 * (int)(it - ash);
    for (int burst = 0; burst < 40; burst++) {
        spin(table, ash, 60);
        for (const Player *it = ash; it < end; it++)
            assert_in_range(ash->client->snapshot - it->client->snapshot, 0, 8);
        table_run(table, 1500);
        for (const Player *it = ash; it < end; it++)
            assert_has_the_servers_view(it);
    }
    table_close(table);
}

static void a_client_whose_base_is_forgotten_gets_a_whole_snapshot(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    bo->cut = true;
    for (int i = 0; i < HISTORY_LENGTH + 2; i++)
        table_do(table, ash, (Command){.kind = COMMAND_FACE, .option = i % DIR_COUNT});
    bo->cut = false;
    table_run(table, 300);
    assert_has_the_servers_view(bo);
    table_close(table);
}

static void a_view_too_large_for_a_packet_arrives(void **state)
{
    (void)state;
    static const char text[] = "[layout]\n"
                               "@....................\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "..CCCCCCCCCCCCCCCCCCC\n"
                               "E\n[civilian crowd]\nat = C\ncount = 120\n"
                               "[objective out]\nkind = reach\ntarget = E\n";
    char path[PATH_SIZE];
    Paths paths = net_data_make();
    net_data_write(&paths, "crowd.ini", text, path);
    Table *table = table_open(
        (ServerCoreOptions){.paths = &paths, .room = {.map = path, .skip_briefing = true}});
    Player *ash = table_join(table, "Ash");
    table_walk(table, ash, DIR_EAST, 3);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_true(snapshot_history_bytes(&ash->client->history, ash->client->snapshot)->length >
                2 * (size_t)MAX_PACKET_BYTES);
    assert_has_the_servers_view(ash);
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_sent_while_nothing_happens),
        cmocka_unit_test(snapshots_are_acknowledged_one_by_one_only_after_a_loss),
        cmocka_unit_test(the_last_snapshot_is_repeated_if_it_is_lost),
        cmocka_unit_test(a_crowd_takes_two_ticks_at_a_turn_and_is_answered_at_its_end),
        cmocka_unit_test(at_any_rate_of_loss_a_crowd_keeps_up_and_ends_with_the_servers_view),
        cmocka_unit_test(a_client_whose_base_is_forgotten_gets_a_whole_snapshot),
        cmocka_unit_test(a_view_too_large_for_a_packet_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
