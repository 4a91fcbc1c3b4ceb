/* Real traffic, damaged at random, into each end. Run under the sanitizers it finds bad reads. */
#include <string.h>

#include "game/base/text.h"
#include "tests/support/net_table.h"

enum { ROUNDS = 150 };

static Writer damaged(const void *bytes, size_t length, Rng *dice, int one_in)
{
    Writer copy = {0};
    write_bytes(&copy, bytes, length);
    for (size_t i = 0; i < length; i++)
        if (rng_below(dice, one_in) == 0)
            copy.data[i] = (uint8_t)(rng_chance(dice, 50) ? rng_next(dice) : copy.data[i] + 2U);
    return copy;
}

static Table *play_a_mission(void)
{
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard"}});
    Player *ash = table_join(table, "Ash");
    table_ask_text(table, ash, REQUEST_CHAT, "Go.");
    table_ask(table, ash, REQUEST_BOTS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_walk(table, ash, DIR_EAST, 5);
    table_do(table, ash, (Command){.kind = COMMAND_ORDER, .option = ORDER_MOVE, .at = {4, 4}});
    return table;
}

static void no_bytes_from_a_server_break_a_client(void **state)
{
    (void)state;
    Table *table = play_a_mission();
    const Player *ash = &table->players[0];
    int refused = 0, shown = 0;
    for (int round = 0; round < ROUNDS; round++) {
        ClientCore *client = client_core_new(&(LinkOptions){0});
        Writer bytes = damaged(ash->messages.data, ash->messages.length, &table->dice, 3000);
        client_core_receive(client, CHANNEL_MESSAGES, reader_over(bytes.data, bytes.length), 0);
        writer_free(&bytes);

        Reader all = reader_over(ash->snapshots.data, ash->snapshots.length);
        for (int64_t now_ms = 0; reader_left(&all) > 0; now_ms += 100) {
            Reader datagram = read_blob(&all);
            bytes = damaged(datagram.data, datagram.length, &table->dice, 200);
            client_core_receive(client, CHANNEL_DATAGRAMS, reader_over(bytes.data, bytes.length),
                                now_ms);
            client_core_command(client, &(Command){.kind = COMMAND_STEP, .option = round % 8},
                                now_ms);
            client_core_update(client, now_ms);
            writer_free(&bytes);
        }
        refused += client->farewell == FAREWELL_NONSENSE;
        shown += client->has_view;
        client_core_free(client);
    }
    assert_true(refused > 0 && shown > 0);
    table_close(table);
}

static void no_bytes_from_a_client_disturb_another(void **state)
{
    (void)state;
    Table *table = play_a_mission();
    Player *ash = &table->players[0];
    Writer sent = {0};
    int refused = 0;
    write_bytes(&sent, ash->sent.data, ash->sent.length);
    table_ask_text(table, ash, REQUEST_MAP, STATION_MAP_ID);
    for (int round = 0; round < ROUNDS; round++) {
        Connection *connection =
            server_core_connect(table->core, 5, "there", PROTOCOL_VERSION, table->now_ms);
        server_core_identify(table->core, connection, CALLER_PLAYER, &(CryptoKey){{5}},
                             table->now_ms);
        for (Reader all = reader_over(sent.data, sent.length); reader_left(&all) > 0;) {
            Channel channel = read_u8(&all);
            Reader packet = read_blob(&all);
            Writer bytes = damaged(packet.data, packet.length, &table->dice, 100);
            server_core_receive(table->core, connection, channel,
                                reader_over(bytes.data, bytes.length), table->now_ms);
            table_run(table, 5);
            writer_free(&bytes);
        }
        refused += connection->farewell == FAREWELL_NONSENSE;
        server_core_disconnect(table->core, connection, true, table->now_ms);
    }
    table_run(table, 200);
    assert_in_range(refused, 1, ROUNDS - 1);
    assert_int_equal(ash->farewell, FAREWELL_NONE);
    assert_int_equal(ash->client->lobby.participant_count, 1);
    writer_free(&sent);
    table_close(table);
}

static void do_anything(Table *table, Player *player)
{
    static const char *const MAPS[] = {"yard", "annex", STATION_MAP_ID, "none"};
    Rng *dice = &table->dice;
    Request request = {.kind = rng_below(dice, REQUEST_KIND_COUNT), .kit.count = 1};
    request.number = rng_below(dice, 4);
    request.at = (Point){rng_below(dice, 20), rng_below(dice, 9)};
    request.direction =
        (Direction){rng_below(dice, DIRECTION_KIND_COUNT), rng_below(dice, 12), request.at};
    request.showing.by = request.edit.added.count = rng_below(dice, 2);
    request.edit.added.steps[0] =
        (Command){COMMAND_PLAN_STEP, rng_below(dice, 30), .at = request.at, .team = TEAM_RED};
    request.kit.slots[0] = (KitSlot){rng_below(dice, MAX_ITEMS), 2};
    text_copy(request.text, sizeof request.text, MAPS[rng_below(dice, COUNT_OF(MAPS))]);
    if (request.kind != REQUEST_KICK)
        client_core_request(player->client, &request);

    Command command = {.kind = rng_below(dice, COMMAND_KIND_COUNT), .at.y = 2};
    command.option = command.at.x = rng_below(dice, 9);
    client_core_command(player->client, &command, table->now_ms);
}

static void any_request_in_any_phase_leaves_every_client_in_step(void **state)
{
    (void)state;
    for (int solo = 0; solo <= 1; solo++) {
        Table *table = table_open((ServerCoreOptions){.solo = solo, .room.edit = solo});
        for (int i = 0; i < (solo ? 1 : 5); i++)
            table_join(table, "Ash");
        for (int turn = 0; turn < 1000; turn++) {
            Player *player = &table->players[rng_below(&table->dice, table->count)];
            do_anything(table, player);
            table_run(table, 5 * rng_below(&table->dice, 20));
            assert_int_equal(player->farewell, FAREWELL_NONE);
        }
        table_run(table, 1000 * MAX_WAIT_S);
        for (Player *player = table->players; player < table->players + table->count; player++) {
            Lobby lobby;
            Board board;
            Room *room = player_room(player);
            room_show_to(room, room_participant(room, player->client->participant), &lobby, &board);
            assert_true(fields_equal(&LOBBY_SHAPE, &player->client->lobby, &lobby));
            assert_true(fields_equal(&BOARD_SHAPE, &player->client->board_base, &board));
        }
        table_close(table);
    }
}

static void a_client_that_reads_nothing_is_dropped_before_its_queue_grows_large(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard"}});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    bo->cut = true;
    for (int turn = 0; turn < 5000 && bo->connection->farewell == FAREWELL_NONE; turn++)
        table_ask(table, ash, REQUEST_DIFFICULTY, turn % 2);
    assert_int_equal(bo->connection->farewell, FAREWELL_LOST);
    assert_in_range(queue_size(&bo->connection->buffers.out), 0, 1100 * 1024);
    table_close(table);
}

static void an_answer_is_never_larger_than_its_query(void **state)
{
    (void)state;
    uint8_t bytes[BEACON_BYTES];
    Query query;
    beacon_write_query(bytes, &(Query){.stamp = 7});
    assert_true(beacon_read_query(reader_over(bytes, sizeof bytes), &query));
    assert_false(beacon_read_query(reader_over(bytes, sizeof bytes - 1), &query));

    Answer fullest = {UINT64_MAX, UINT64_MAX, PROTOCOL_VERSION, .count = ROOMS_PER_ANSWER}, read;
    for (FoundRoom *room = fullest.rooms; room < fullest.rooms + fullest.count; room++) {
        memset(room->room, 'r', sizeof room->room - 1);
        memset(room->map, 'm', sizeof room->map - 1);
    }
    size_t length = beacon_write_answer(bytes, &fullest);
    assert_true(beacon_read_answer(reader_over(bytes, length), &read));
    for (size_t cut = 0; cut < length; cut++)
        assert_false(beacon_read_answer(reader_over(bytes, cut), &read));
}

/* Servers of every version must go on being found, so these bytes never change. */
static void this_version_and_release_1_0_0_list_each_other(void **state)
{
    (void)state;
    /* What that release sent, and the part of an answer that it reads. */
    static const uint8_t QUERY[BEACON_BYTES] = "\377\377BREACH?\x01\xa4\xd3\xff\x0b";
    static const uint8_t ANSWER[] =
        "\377\377BREACH!\x07\xa4\xd3\xff\x0b\xf2\x91\xec\xdc\xdd\x86\xa8\xb0\xcf\x01"
        "\x02\x09\rBreach server\x01\x01\x03\x04main\x0bThe Station";
    enum { BEFORE_THE_VERSION = 24 };
    uint8_t bytes[BEACON_BYTES];
    Query query;
    Answer answer;
    assert_true(beacon_read_query(reader_over(QUERY, sizeof QUERY), &query));
    beacon_write_query(bytes, &query);
    assert_memory_equal(bytes, QUERY, sizeof QUERY);

    assert_true(beacon_read_answer(reader_over(ANSWER, sizeof ANSWER), &answer));
    assert_int_equal(answer.version, 1);
    assert_int_equal(answer.stamp, query.stamp);
    answer.version = PROTOCOL_VERSION;
    beacon_write_answer(bytes, &answer);
    assert_memory_equal(bytes, ANSWER, BEFORE_THE_VERSION);
    assert_int_equal(bytes[BEFORE_THE_VERSION], 2 * PROTOCOL_VERSION);
}

static void an_answer_from_another_version_is_still_understood(void **state)
{
    (void)state;
    static const uint8_t BYTES[] = "\377\377BREACH!\007\005\011\306\001whatever follows";
    Answer answer;
    assert_true(beacon_read_answer(reader_over(BYTES, sizeof BYTES), &answer));
    assert_int_equal(answer.stamp, 5);
    assert_int_equal(answer.server, 9);
    assert_int_equal(answer.version, 99);
    assert_int_equal(answer.count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_bytes_from_a_server_break_a_client),
        cmocka_unit_test(no_bytes_from_a_client_disturb_another),
        cmocka_unit_test(any_request_in_any_phase_leaves_every_client_in_step),
        cmocka_unit_test(a_client_that_reads_nothing_is_dropped_before_its_queue_grows_large),
        cmocka_unit_test(an_answer_is_never_larger_than_its_query),
        cmocka_unit_test(this_version_and_release_1_0_0_list_each_other),
        cmocka_unit_test(an_answer_from_another_version_is_still_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
