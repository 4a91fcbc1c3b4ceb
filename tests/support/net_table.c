#include "tests/support/net_table.h"

#include <string.h>

#include "game/base/text.h"

enum { TURN_MS = 5, ANSWER_MS = 150, FIRST_HOST = 1000 };

Table *table_open(ServerCoreOptions options)
{
    Table *table = memory_alloc(1, sizeof *table);
    Diagnostics problems = {0};
    Failure why;
    table->paths = options.paths ? *options.paths : net_data_make();
    table->now_ms = 1000000;
    table->dice = rng_stream(1, 0, 0);
    options.paths = &table->paths;
    table->core = server_core_open(&options, &problems, &why);
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    if (!table->core)
        fail_msg("%s", why.text);
    return table;
}

void table_close(Table *table)
{
    for (Player *player = table->players; player < table->players + table->count; player++) {
        client_core_free(player->client);
        writer_free(&player->messages);
        writer_free(&player->snapshots);
        writer_free(&player->sent);
    }
    server_core_free(table->core);
    free(table);
}

void table_disconnect(Table *table, Player *player, bool left)
{
    server_core_disconnect(table->core, player->connection, left, table->now_ms);
    client_core_disconnect(player->client);
    player->connection = NULL;
}

static Reader next_datagram(Table *table, const Player *player, MessageBuffers *buffers)
{
    Reader datagram = reader_over(buffers->datagram.data, buffers->datagram.length);
    assert_true(datagram.length <= MAX_PACKET_BYTES);
    buffers->datagram.length = 0;
    return rng_chance(&table->dice, player->loss) ? (Reader){0} : datagram;
}

static void send_up(Table *table, Player *player, Channel channel, Reader packet)
{
    write_u8(&player->sent, channel);
    write_blob(&player->sent, packet.data, packet.length);
    server_core_receive(table->core, player->connection, channel, packet, table->now_ms);
}

static void carry(Table *table, Player *player)
{
    MessageBuffers *down = &player->connection->buffers, *up = &player->client->buffers;
    Reader packet;
    Queue coming = down->out;
    for (Message it; queue_take(&coming, MAX_SERVER_MESSAGE_BYTES, &it) == TAKE_MESSAGE;)
        if (it.kind == MESSAGE_SNAPSHOT)
            write_blob(&player->snapshots, it.body.data + it.body.position, reader_left(&it.body));
    while ((packet = message_buffers_next_packet(down)).length > 0) {
        write_bytes(&player->messages, packet.data, packet.length);
        client_core_receive(player->client, CHANNEL_MESSAGES, packet, table->now_ms);
    }
    down->delivered = down->sent;
    if ((packet = next_datagram(table, player, down)).length > 0) {
        write_blob(&player->snapshots, packet.data, packet.length);
        client_core_receive(player->client, CHANNEL_DATAGRAMS, packet, table->now_ms);
    }

    client_core_update(player->client, table->now_ms);
    while ((packet = message_buffers_next_packet(up)).length > 0)
        send_up(table, player, CHANNEL_MESSAGES, packet);
    if ((packet = next_datagram(table, player, up)).length > 0)
        send_up(table, player, CHANNEL_DATAGRAMS, packet);

    player->farewell =
        player->connection->farewell ? player->connection->farewell : player->client->farewell;
    if (player->farewell != FAREWELL_NONE)
        table_disconnect(table, player, true);
}

void table_run(Table *table, int ms)
{
    for (int64_t end_ms = table->now_ms + ms; table->now_ms < end_ms; table->now_ms += TURN_MS) {
        server_core_update(table->core, table->now_ms);
        for (int i = 0; i < table->count; i++)
            if (table->players[i].connection && !table->players[i].cut)
                carry(table, &table->players[i]);
    }
}

void table_reconnect(Table *table, Player *player)
{
    player->cut = false;
    player->connection =
        server_core_connect(table->core, player->host, "here", PROTOCOL_VERSION, table->now_ms);
    server_core_identify(table->core, player->connection, CALLER_PLAYER,
                         player->knows_password ? &player->key : NULL, table->now_ms);
    client_core_greet(player->client);
    table_run(table, ANSWER_MS);
}

Player *table_join_with(Table *table, LinkOptions options, uint32_t host)
{
    assert_true(table->count < MAX_TABLE_PLAYERS);
    Player *player = &table->players[table->count++];
    *player = (Player){.client = client_core_new(&options),
                       .host = host,
                       .key = options.key ? *options.key : secret_key()};
    const char *password = table->core->context.options.password;
    player->knows_password =
        !password || (options.password && strcmp(options.password, password) == 0);
    table_reconnect(table, player);
    return player;
}

Player *table_join(Table *table, const char *name)
{
    return table_join_with(table, (LinkOptions){.name = name}, FIRST_HOST + table->count);
}

void table_request(Table *table, Player *player, Request request)
{
    client_core_request(player->client, &request);
    table_run(table, ANSWER_MS);
}

void table_ask(Table *table, Player *player, RequestKind kind, int number)
{
    table_request(table, player, (Request){.kind = kind, .number = number});
}

void table_ask_text(Table *table, Player *player, RequestKind kind, const char *text)
{
    Request request = {.kind = kind};
    memcpy(request.text, text, min_int((int)strlen(text), CHAT_SIZE - 1));
    table_request(table, player, request);
}

void table_do(Table *table, Player *player, Command command)
{
    assert_int_equal(client_core_command(player->client, &command, table->now_ms), REFUSAL_NONE);
    table_run(table, ANSWER_MS);
}

void table_walk(Table *table, Player *player, Dir dir, int steps)
{
    for (int i = 0; i < steps && player->client->lobby.phase == PHASE_PLAYING; i++) {
        table_do(table, player, (Command){.kind = COMMAND_STEP, .option = dir});
        table_run(table, 200);
    }
}

Room *player_room(const Player *player)
{
    assert_non_null(player->connection);
    return player->connection->room;
}

Point player_sees(const Player *player, PersonId who)
{
    const ViewPerson *person = view_person(&player->client->view, who);
    return person && player->client->has_view ? person->at : NOWHERE;
}

void assert_has_the_servers_view(const Player *player)
{
    assert_true(fields_equal(&VIEW_SHAPE, &player->client->view,
                             mission_view(player_room(player)->mission, VIEWPOINT_POLICE)));
}

int player_heard(Player *player, const char *text)
{
    int count = 0;
    for (ChatLine line; client_core_take_chat(player->client, &line);)
        count += strstr(line.text, text) != NULL;
    return count;
}

int player_noticed(Player *player, EventKind kind)
{
    int count = 0;
    for (Notice notice; client_core_take_notice(player->client, &notice);)
        count += notice.kind == kind;
    return count;
}
