/* Who gets in, and what a room does between missions. */
#include <string.h>

#include "game/base/text.h"
#include "net/deadline.h"
#include "tests/support/net_table.h"

static const ServerCoreOptions YARD = {.room = {.map = "yard"}};

static void a_room_with_no_map_starts_in_the_station(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    assert_true(ash->client->lobby.station);
    assert_int_equal(bo->client->lobby.phase, PHASE_PLAYING);
    Point before = player_sees(ash, bo->client->self.officer);
    table_walk(table, bo, DIR_EAST, 4);
    assert_int_equal(player_sees(ash, bo->client->self.officer).x, before.x + 4);

    table_disconnect(table, ash, true);
    table_run(table, 200);
    assert_int_equal(bo->client->view.teammate_count, 1);
    assert_int_equal(player_sees(bo, bo->client->self.officer).x, before.x + 4);
    table_close(table);
}

static void a_kit_chosen_in_the_station_is_in_hand_at_once(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash");
    ItemId rifle = content_find_item(player_room(ash)->content, "rifle");
    table_walk(table, ash, DIR_EAST, 5);
    client_core_request(ash->client, &(Request){.kind = REQUEST_KIT, .kit = {{{rifle, 1}}, 1}});
    table_run(table, 200);
    const ViewTeammate *officer = &ash->client->view.teammates[0];
    assert_int_equal(officer->kit[officer->in_hand].item, rifle);
    table_walk(table, ash, DIR_EAST, 1);
    assert_int_equal(player_sees(ash, officer->id).x, 8);
    table_close(table);
}

static void commands_that_a_change_of_kit_cuts_short_are_not_awaited_for_ever(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.solo = true});
    Player *ash = table_join(table, "Ash");
    table_ask(table, ash, REQUEST_PAUSE, 1);
    table_do(table, ash, (Command){.kind = COMMAND_RELOAD});
    table_ask(table, ash, REQUEST_KIT, 0);
    table_ask(table, ash, REQUEST_PAUSE, 0);
    table_run(table, 200);
    assert_true(prediction_result(&ash->client->prediction).settled);
    table_close(table);
}

static void a_mission_starts_when_every_player_is_ready(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_join_with(table, (LinkOptions){.name = "Cy", .watch = true}, 3);
    assert_string_equal(bo->client->blueprint.name, "The Yard");
    table_ask(table, ash, REQUEST_READY, 1);
    assert_int_equal(bo->client->lobby.phase, PHASE_BRIEFING);
    assert_true(bo->client->lobby.participants[0].ready);
    table_ask(table, bo, REQUEST_READY, 1);
    assert_int_equal(bo->client->lobby.phase, PHASE_PLAYING);
    assert_int_equal(bo->client->view.teammate_count, 2);
    table_close(table);
}

static void the_leaders_choices_reach_the_mission(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_MODE, MODE_RESCUE);
    table_ask(table, ash, REQUEST_DIFFICULTY, DIFFICULTY_ELITE);
    table_ask(table, ash, REQUEST_BOTS, 2);
    table_ask(table, ash, REQUEST_ENTRANCE, 0);
    table_ask(table, ash, REQUEST_SELF_HARM, 0);
    table_ask(table, bo, REQUEST_TEAM, TEAM_BLUE);
    assert_int_equal(bo->client->blueprint.difficulty, DIFFICULTY_ELITE);
    table_ask(table, ash, REQUEST_START, 0);

    const MatchSetup *setup = &mission_match(player_room(ash)->mission)->setup;
    assert_int_equal(setup->mode, MODE_RESCUE);
    assert_int_equal(setup->difficulty, DIFFICULTY_ELITE);
    assert_int_equal(setup->officer_count, 4);
    assert_int_equal(setup->officers[1].spec.team, TEAM_BLUE);
    assert_true(setup->no_self_harm);
    table_close(table);
}

static void a_request_is_checked_against_the_senders_role(void **state)
{
    (void)state;
    static const RequestKind KINDS[] = {
        REQUEST_MAP,         REQUEST_NEXT_MAP, REQUEST_MODE,   REQUEST_BOTS,
        REQUEST_START,       REQUEST_KICK,     REQUEST_LEADER, REQUEST_INSTRUCTOR,
        REQUEST_PAUSE,       REQUEST_STEP,     REQUEST_SCOPE,  REQUEST_INSPECT,
        REQUEST_DEMONSTRATE, REQUEST_SPEED,    REQUEST_REWIND, REQUEST_ABANDON};
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard", .skip_briefing = true}});
    table_join(table, "Ash");
    Player *bo = table_join(table, "Bo");
    Lobby before = player_room(bo)->lobby;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        table_ask(table, bo, KINDS[i], 1);
        table_run(table, 400);
        assert_int_equal(player_heard(bo, "nly"), 1);
    }
    assert_true(fields_equal(&LOBBY_SHAPE, &before, &player_room(bo)->lobby));
    assert_int_equal(bo->client->view.scope, SCOPE_SIDE);
    table_close(table);
}

static void a_number_out_of_range_is_refused_in_words(void **state)
{
    (void)state;
    static const RequestKind KINDS[] = {REQUEST_SEAT,   REQUEST_TEAM,       REQUEST_MODE,
                                        REQUEST_BOTS,   REQUEST_DIFFICULTY, REQUEST_ENTRANCE,
                                        REQUEST_KICK,   REQUEST_INSTRUCTOR, REQUEST_LEADER,
                                        REQUEST_SCOPE,  REQUEST_INSPECT,    REQUEST_DEMONSTRATE,
                                        REQUEST_REWIND, REQUEST_TAKE_OVER,  REQUEST_ABANDON};
    Table *table =
        table_open((ServerCoreOptions){.solo = true, .room = {.map = "yard", .edit = true}});
    Player *ash = table_join(table, "Ash");
    for (int i = 0; i < 2 * COUNT_OF(KINDS); i++) {
        table_ask(table, ash, KINDS[i / 2], i % 2 ? INT32_MIN : 999);
        table_run(table, 400);
        assert_int_equal(player_heard(ash, ""), 1);
    }
    table_close(table);
}

static void a_client_never_makes_the_server_open_a_path(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash");
    net_data_write(&table->paths, "private.ini", YARD_MAP, path);
    const char *const tries[] = {path, "../private", "../private.ini", "missions/01-yard.ini", ""};
    for (int i = 0; i < COUNT_OF(tries); i++) {
        table_ask_text(table, ash, REQUEST_MAP, tries[i]);
        assert_int_equal(player_heard(ash, "no such map"), 1);
    }
    assert_true(ash->client->lobby.station);
    table_close(table);
}

static void the_map_list_follows_the_servers_folder(void **state)
{
    (void)state;
    char path[PATH_SIZE], folder[PATH_SIZE];
    Paths paths = net_data_make();
    net_data_write(&paths, "extra/broken.ini", "[layout]\n###\n", path);
    path_join(folder, paths.shipped, "extra");
    Table *table = table_open((ServerCoreOptions){.paths = &paths, .maps_folder = folder});
    Player *ash = table_join(table, "Ash");
    const MapList *list = &ash->client->maps;
    assert_int_equal(list->count, 4);
    assert_string_equal(list->maps[2].id, RANDOM_MAP_ID);

    table_ask_text(table, ash, REQUEST_MAP, "broken");
    assert_int_equal(player_heard(ash, "has errors"), 1);
    net_data_write(&paths, "extra/fresh.ini", YARD_MAP, path);
    table_ask_text(table, ash, REQUEST_MAP, "fresh");
    assert_string_equal(ash->client->lobby.map_id, "fresh");
    assert_int_equal(list->count, 5);
    table_close(table);
}

static void each_random_mission_is_a_new_building(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash");
    table_ask_text(table, ash, REQUEST_MAP, RANDOM_MAP_ID);
    int version = player_room(ash)->blueprint_version;
    table_ask(table, ash, REQUEST_NEXT_MAP, 0);
    assert_string_equal(ash->client->lobby.map_id, RANDOM_MAP_ID);
    assert_int_not_equal(player_room(ash)->blueprint_version, version);
    table_ask(table, ash, REQUEST_START, 0);
    assert_true(ash->client->has_view);
    table_close(table);
}

static void the_group_stays_together_for_a_retry_and_the_next_map(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard", .skip_briefing = true}});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_int_equal(bo->client->lobby.phase, PHASE_DEBRIEF);
    assert_int_equal(bo->client->debrief.result, RESULT_LOSS);
    uint64_t seed = bo->client->debrief.seed;

    bo->client->changes = 0;
    table_ask(table, bo, REQUEST_READY, 1);
    table_ask(table, ash, REQUEST_START, 0);
    assert_true(bo->client->changes & CHANGED_ROUND);
    assert_int_equal(bo->client->view.teammate_count, 2);
    assert_int_not_equal(mission_match(player_room(bo)->mission)->setup.seed, seed);

    table_ask(table, ash, REQUEST_NEXT_MAP, 0);
    assert_string_equal(bo->client->blueprint.name, "The Annex");
    assert_int_equal(bo->client->lobby.phase, PHASE_BRIEFING);
    assert_int_equal(bo->client->lobby.difficulty, DIFFICULTY_RECRUIT);
    table_ask_text(table, ash, REQUEST_MAP, STATION_MAP_ID);
    assert_true(bo->client->lobby.station && bo->client->has_view);
    table_close(table);
}

static void leadership_passes_on_and_comes_back_after_a_drop(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Player *cy = table_join(table, "Cy");
    table_disconnect(table, ash, false);
    table_run(table, 100);
    assert_int_equal(cy->client->lobby.leader, bo->client->participant);
    table_reconnect(table, ash);
    assert_int_equal(cy->client->lobby.leader, ash->client->participant);
    table_ask(table, ash, REQUEST_LEADER, cy->client->participant);
    assert_int_equal(bo->client->lobby.leader, cy->client->participant);
    table_disconnect(table, cy, true);
    table_run(table, 100);
    assert_int_equal(bo->client->lobby.leader, ash->client->participant);
    table_close(table);
}

static void a_kick_keeps_out_a_key_for_a_while_and_not_its_neighbours(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_KICK, bo->client->participant);
    assert_int_equal(bo->farewell, FAREWELL_KICKED);
    assert_int_equal(ash->client->lobby.participant_count, 1);
    LinkOptions disguised = {.name = "Other", .key = &bo->key};
    assert_int_equal(table_join_with(table, disguised, bo->host + 50)->farewell, FAREWELL_KICKED);
    assert_true(table_join_with(table, (LinkOptions){.name = "Bo"}, bo->host)->client->joined);
    table_run(table, 5 * 60 * 1000);
    assert_true(table_join_with(table, disguised, bo->host)->client->joined);
    table_close(table);
}

static void a_room_holds_eight_players_and_eight_watchers(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard"}, .max_rooms = 2});
    for (int i = 0; i < MAX_OFFICERS; i++)
        assert_true(table_join(table, "Ash")->client->joined);
    assert_string_equal(table->players[7].client->self.name, "Ash 8");
    assert_int_equal(table_join(table, "Ash")->farewell, FAREWELL_FULL);
    for (int i = 0; i <= MAX_WATCHERS; i++)
        assert_int_equal(table_join_with(table, (LinkOptions){.watch = true}, i)->farewell,
                         i < MAX_WATCHERS ? FAREWELL_NONE : FAREWELL_FULL);
    table_ask(table, &table->players[0], REQUEST_SEAT, SEAT_WATCHER);
    assert_int_equal(player_heard(&table->players[0], "taken"), 1);

    Player *other = table_join_with(table, (LinkOptions){.room = "two"}, 50);
    assert_int_equal(other->client->lobby.participant_count, 1);
    assert_int_equal(table_join_with(table, (LinkOptions){.room = "three"}, 51)->farewell,
                     FAREWELL_FULL);
    table_close(table);
}

static void guesses_are_limited_by_address_but_lock_out_nobody_who_has_a_place(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.password = "open sesame"});
    LinkOptions right = {.password = "open sesame"}, wrong = {.password = "open barley"};
    Player *friend = table_join_with(table, right, 7);
    for (int i = 0; i < 5; i++)
        assert_int_equal(table_join_with(table, wrong, 7)->farewell, FAREWELL_WRONG_PASSWORD);
    assert_int_equal(table_join_with(table, wrong, 7)->farewell, FAREWELL_TOO_MANY_TRIES);
    assert_int_equal(table_join_with(table, right, 7)->farewell, FAREWELL_TOO_MANY_TRIES);
    assert_true(table_join_with(table, right, 8)->client->joined);

    table_disconnect(table, friend, false);
    table_reconnect(table, friend);
    assert_true(friend->client->joined);
    table_run(table, 60000);
    assert_true(table_join_with(table, right, 7)->client->joined);
    table_close(table);
}

static void connections_are_limited_by_version_address_and_time(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.max_connections_per_address = 2});
    ServerCore *core = table->core;
    assert_int_equal(
        server_core_connect(core, 1, "", PROTOCOL_VERSION + 1, table->now_ms)->farewell,
        FAREWELL_VERSION);
    Connection *silent = server_core_connect(core, 1, "", PROTOCOL_VERSION, table->now_ms);
    assert_true(table_join_with(table, (LinkOptions){0}, 1)->client->joined);
    assert_int_equal(table_join_with(table, (LinkOptions){0}, 1)->farewell,
                     FAREWELL_TOO_MANY_CONNECTIONS);
    table_run(table, 16000);
    assert_int_equal(silent->farewell, FAREWELL_LOST);
    table_close(table);
}

static void chat_and_names_stay_text_and_chat_is_limited(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask_text(table, bo, REQUEST_NAME, "\033[2JBo");
    assert_string_equal(ash->client->lobby.participants[1].name, "?[2JBo");
    table_ask_text(table, bo, REQUEST_CHAT, "%n\033]0;x\a");
    assert_int_equal(player_heard(ash, "%n?]0;x?"), 1);
    for (int i = 0; i < 100; i++)
        client_core_request(bo->client, &(Request){.kind = REQUEST_CHAT, .text = "spam"});
    table_run(table, 100);
    assert_int_equal(player_heard(ash, "spam"), 4);
    table_close(table);
}

static void a_server_with_nobody_on_it_has_nothing_due(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){0});
    assert_true(server_core_deadline_ms(table->core) == NO_DEADLINE);
    Player *ash = table_join(table, "Ash");
    Room *room = player_room(ash);
    assert_in_range(server_core_deadline_ms(table->core), table->now_ms - 5, table->now_ms + 34);

    table_disconnect(table, ash, false);
    Ticks tick = mission_match(room->mission)->world.tick;
    table_run(table, 1000);
    assert_int_equal(mission_match(room->mission)->world.tick, tick);
    assert_true(server_core_deadline_ms(table->core) > table->now_ms + 100000);
    table_run(table, REJOIN_WINDOW_MS);
    assert_int_equal(table->core->room_count, 0);
    assert_true(server_core_deadline_ms(table->core) == NO_DEADLINE);
    table_close(table);
}

static void a_search_is_told_of_every_room_in_pages(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "yard"}, .name = "Precinct"});
    Answer answer, read;
    assert_true(server_core_answer(table->core, &(Query){0}, &answer, table->now_ms));
    assert_string_equal(answer.rooms[0].map, "The Yard");
    for (int i = 0; i < 11; i++) {
        char name[NAME_SIZE];
        text_format(name, sizeof name, "room %d", i);
        table_join_with(table, (LinkOptions){.room = name}, i);
    }

    int players = 0, first = 0;
    do {
        uint8_t bytes[BEACON_BYTES];
        assert_true(
            server_core_answer(table->core, &(Query){.first = first}, &answer, table->now_ms));
        assert_true(
            beacon_read_answer(reader_over(bytes, beacon_write_answer(bytes, &answer)), &read));
        for (int i = 0; i < read.count; i++)
            players += read.rooms[i].players;
    } while ((first = read.next) != 0);
    assert_int_equal(players, 11);
    assert_string_equal(read.name, "Precinct");

    int answered = 0;
    for (int i = 0; i < 1000; i++)
        answered += server_core_answer(table->core, &(Query){0}, &answer, table->now_ms);
    assert_in_range(answered, 1, 100);
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_with_no_map_starts_in_the_station),
        cmocka_unit_test(a_kit_chosen_in_the_station_is_in_hand_at_once),
        cmocka_unit_test(commands_that_a_change_of_kit_cuts_short_are_not_awaited_for_ever),
        cmocka_unit_test(a_mission_starts_when_every_player_is_ready),
        cmocka_unit_test(the_leaders_choices_reach_the_mission),
        cmocka_unit_test(a_request_is_checked_against_the_senders_role),
        cmocka_unit_test(a_number_out_of_range_is_refused_in_words),
        cmocka_unit_test(a_client_never_makes_the_server_open_a_path),
        cmocka_unit_test(the_map_list_follows_the_servers_folder),
        cmocka_unit_test(each_random_mission_is_a_new_building),
        cmocka_unit_test(the_group_stays_together_for_a_retry_and_the_next_map),
        cmocka_unit_test(leadership_passes_on_and_comes_back_after_a_drop),
        cmocka_unit_test(a_kick_keeps_out_a_key_for_a_while_and_not_its_neighbours),
        cmocka_unit_test(a_room_holds_eight_players_and_eight_watchers),
        cmocka_unit_test(guesses_are_limited_by_address_but_lock_out_nobody_who_has_a_place),
        cmocka_unit_test(connections_are_limited_by_version_address_and_time),
        cmocka_unit_test(chat_and_names_stay_text_and_chat_is_limited),
        cmocka_unit_test(a_server_with_nobody_on_it_has_nothing_due),
        cmocka_unit_test(a_search_is_told_of_every_room_in_pages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
