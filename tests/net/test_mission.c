/* A room while it plays: prediction, coming and going, and the solo extras. */
#include <glob.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/recording/replay.h"
#include "tests/support/net_table.h"

static const ServerCoreOptions SHARED = {.room = {.map = "yard", .skip_briefing = true}};
static const ServerCoreOptions SOLO = {.room = {.map = "yard", .skip_briefing = true},
                                       .solo = true};
static const Command EAST = {.kind = COMMAND_STEP, .option = DIR_EAST};

static const World *world_of(const Player *player)
{
    return &mission_match(player_room(player)->mission)->world;
}

static Predicted predicted(const Player *player)
{
    return prediction_result(&player->client->prediction);
}

static void a_step_shows_before_the_server_hears_of_it(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    ash->cut = true;
    assert_int_equal(client_core_command(ash->client, &EAST, table->now_ms), REFUSAL_NONE);
    assert_int_equal(predicted(ash).at.x, 3);
    assert_false(predicted(ash).settled);
    table_run(table, 200);
    assert_int_equal(world_of(ash)->people[FIRST_OFFICER].at.x, 2);
    ash->cut = false;
    table_run(table, 200);
    assert_int_equal(world_of(ash)->people[FIRST_OFFICER].at.x, 3);
    assert_true(predicted(ash).settled);
    table_close(table);
}

static void at_most_one_move_waits_and_stop_drops_it(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    for (int i = 0; i < 10; i++)
        client_core_command(ash->client, &EAST, table->now_ms);
    assert_int_equal(predicted(ash).at.x, 3);
    assert_int_equal(predicted(ash).bound_for.x, 4);
    assert_false(client_core_can_step(ash->client, table->now_ms));
    assert_true(client_core_deadline_ms(ash->client, table->now_ms) <= table->now_ms + 334);
    table_run(table, 2000);
    assert_int_equal(player_sees(ash, FIRST_OFFICER).x, 4);

    client_core_command(ash->client, &EAST, table->now_ms);
    client_core_command(ash->client, &EAST, table->now_ms);
    table_do(table, ash, (Command){.kind = COMMAND_STOP});
    table_run(table, 2000);
    assert_int_equal(player_sees(ash, FIRST_OFFICER).x, 5);
    table_close(table);
}

static void a_step_into_a_wall_only_turns_him(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    Command west = {.kind = COMMAND_STEP, .option = DIR_WEST};
    assert_int_equal(client_core_command(ash->client, &west, table->now_ms), REFUSAL_BLOCKED);
    assert_true(client_core_can_step(ash->client, table->now_ms));
    table_run(table, 200);
    assert_int_equal(world_of(ash)->people[FIRST_OFFICER].facing, DIR_WEST);
    Command off_the_map = {.kind = COMMAND_THROW, .to = {-1, 900}};
    assert_int_equal(client_core_command(ash->client, &off_the_map, table->now_ms),
                     REFUSAL_INVALID);
    table_close(table);
}

static void a_step_through_a_door_that_he_is_opening_is_not_lost(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "annex"}});
    Player *ash = table_join(table, "Ash");
    for (int eased = 0; eased <= 1; eased++) {
        Command open = {.kind = COMMAND_OPEN, .at = {5, 2}, .flag = eased};
        table_ask(table, ash, REQUEST_START, 0);
        table_walk(table, ash, DIR_EAST, 2);
        assert_int_equal(client_core_command(ash->client, &EAST, table->now_ms),
                         REFUSAL_DOOR_CLOSED);
        client_core_command(ash->client, &open, table->now_ms);
        table_run(table, eased * 100);
        table_walk(table, ash, DIR_EAST, 1);
        table_run(table, 2000);
        assert_int_equal(predicted(ash).at.x, 5);

        table_ask(table, ash, REQUEST_BRIEFING, 0);
        assert_int_equal(terrain_tile(&ash->client->terrain, open.at), TILE_DOOR);
    }
    table_close(table);
}

static void a_run_under_heavy_loss_is_never_pulled_back(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    ash->loss = 40;
    table_do(table, ash, (Command){.kind = COMMAND_PACE, .option = PACE_RUN});
    for (int turn = 0, x = 0; turn < 800; turn++) {
        if (predicted(ash).at.x < 10 && client_core_can_step(ash->client, table->now_ms))
            client_core_command(ash->client, &EAST, table->now_ms);
        assert_true(predicted(ash).at.x >= x);
        x = predicted(ash).at.x;
        table_run(table, 5);
    }
    assert_int_equal(world_of(ash)->people[FIRST_OFFICER].at.x, 10);
    assert_has_the_servers_view(ash);
    table_close(table);
}

static void a_wrong_guess_is_put_right_a_tile_at_a_time(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    ash->cut = true;
    table_walk(table, bo, DIR_NORTHEAST, 1);
    table_do(table, bo, (Command){.kind = COMMAND_STANCE, .option = STANCE_STACKED});
    table_run(table, 500);
    for (int i = 0; i < 3; i++) {
        client_core_command(ash->client, &EAST, table->now_ms);
        table_run(table, 350);
    }
    assert_int_equal(predicted(ash).at.x, 5);

    ash->cut = false;
    for (int turn = 0, x = 5; turn < 100; turn++, x = predicted(ash).at.x) {
        table_run(table, 5);
        assert_in_range(predicted(ash).at.x, x - 1, x);
    }
    assert_int_equal(predicted(ash).at.x, 2);
    table_close(table);
}

static void what_is_missed_while_cut_off_comes_exactly_once(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    PersonId officer = bo->client->self.officer;
    Command callout = {.kind = COMMAND_CALLOUT, .option = CALLOUT_READY};
    table_do(table, ash, callout);
    bo->cut = true;
    table_run(table, 2000);
    table_do(table, ash, callout);
    table_disconnect(table, bo, false);
    table_run(table, 2000);
    table_do(table, ash, callout);
    table_ask_text(table, ash, REQUEST_CHAT, "still there?");
    assert_true(ash->client->lobby.participants[1].away);

    table_reconnect(table, bo);
    assert_int_equal(player_noticed(bo, EVENT_CALLOUT), 3);
    assert_int_equal(player_heard(bo, "still there?"), 1);
    assert_int_equal(bo->client->self.officer, officer);
    table_walk(table, bo, DIR_EAST, 2);
    assert_int_equal(player_sees(ash, officer).x, 4);
    table_close(table);
}

static void a_place_is_kept_for_two_minutes_and_then_goes_to_a_bot(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_disconnect(table, bo, false);
    table_run(table, REJOIN_WINDOW_MS - 1000);
    assert_false(ash->client->view.teammates[1].bot);
    table_run(table, 2000);
    assert_int_equal(ash->client->lobby.participant_count, 1);
    assert_true(ash->client->view.teammates[1].bot);
    table_close(table);
}

static void a_joiner_takes_over_a_bot_before_a_free_place(void **state)
{
    (void)state;
    ServerCoreOptions options = SHARED;
    options.room.has_bots = true;
    options.room.bots = 1;
    Table *table = table_open(options);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    assert_int_equal(bo->client->self.officer, FIRST_OFFICER + 1);
    assert_int_equal(ash->client->view.teammate_count, 2);
    assert_false(ash->client->view.teammates[1].bot);
    table_join(table, "Cy");
    assert_int_equal(ash->client->view.teammate_count, 3);
    table_close(table);
}

static void put_out_of_action(Table *table, Player *player)
{
    const Person *body = &world_of(player)->people[player->client->self.officer];
    ItemId frag = content_find_item(player_room(player)->content, "frag");
    table_walk(table, player, DIR_SOUTHEAST, 6);
    for (int i = 0; i < 4 && body->status == STATUS_ACTIVE; i++) {
        table_do(
            table, player,
            (Command){.kind = COMMAND_THROW, .item = frag, .to = point_step(body->at, DIR_EAST)});
        table_run(table, 6000);
    }
    assert_int_not_equal(body->status, STATUS_ACTIVE);
}

static void joining_again_gives_no_fresh_life_but_a_bot_may_be_taken_over(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    table_join(table, "Ash");
    Player *bo = table_join(table, "Bo"), *cy = table_join(table, "Cy");
    PersonId fallen = bo->client->self.officer, spare = cy->client->self.officer;
    table_ask(table, bo, REQUEST_TAKE_OVER, NOBODY);
    assert_int_equal(player_heard(bo, "still in action"), 1);
    put_out_of_action(table, bo);

    table_ask(table, bo, REQUEST_SEAT, SEAT_WATCHER);
    table_ask(table, bo, REQUEST_SEAT, SEAT_PLAYER);
    assert_int_equal(bo->client->self.officer, fallen);
    table_disconnect(table, bo, true);
    bo = table_join_with(table, (LinkOptions){.name = "Not Bo", .key = &bo->key}, bo->host + 50);
    assert_int_equal(bo->client->self.officer, fallen);

    table_ask(table, bo, REQUEST_TAKE_OVER, spare);
    assert_int_equal(player_heard(bo, "no bot"), 1);
    table_disconnect(table, cy, true);
    table_ask(table, bo, REQUEST_TAKE_OVER, NOBODY);
    assert_int_equal(predicted(bo).id, spare);
    table_close(table);
}

static void only_the_instructor_sees_everything_and_can_pause(void **state)
{
    (void)state;
    Table *table = table_open(SHARED);
    Player *ash = table_join(table, "Ash");
    Player *bo = table_join_with(table, (LinkOptions){.name = "Bo", .watch = true}, 2);
    assert_null(view_person(&bo->client->view, FIRST_OTHER));
    assert_int_equal(client_core_command(bo->client, &EAST, table->now_ms), REFUSAL_OUT_OF_ACTION);

    table_ask(table, ash, REQUEST_INSTRUCTOR, bo->client->participant);
    table_ask(table, bo, REQUEST_INSPECT, FIRST_OTHER);
    table_ask(table, bo, REQUEST_PAUSE, 1);
    assert_non_null(view_person(&bo->client->view, FIRST_OTHER));
    assert_int_equal(bo->client->inspection.who, FIRST_OTHER);
    assert_null(view_person(&ash->client->view, FIRST_OTHER));
    assert_true(ash->client->lobby.paused);

    table_ask(table, bo, REQUEST_SEAT, SEAT_PLAYER);
    table_run(table, 200);
    assert_false(ash->client->lobby.paused);
    assert_int_equal(bo->client->self.officer, NOBODY);
    assert_int_equal(bo->client->inspection.who, NOBODY);
    assert_null(view_person(&bo->client->view, FIRST_OTHER));
    table_close(table);
}

static void a_pause_stops_time_but_not_the_radio(void **state)
{
    (void)state;
    Table *table = table_open(SOLO);
    Player *ash = table_join(table, "Ash");
    assert_int_equal(table_join(table, "Bo")->farewell, FAREWELL_FULL);
    table_ask(table, ash, REQUEST_PAUSE, 1);
    Ticks tick = world_of(ash)->tick;
    int things = ash->client->view.thing_count;
    table_do(table, ash, EAST);
    table_do(table, ash, (Command){.kind = COMMAND_CALLOUT, .at = {5, 5}});
    assert_int_equal(player_noticed(ash, EVENT_CALLOUT), 1);
    assert_int_equal(ash->client->view.thing_count, things + 1);
    assert_int_equal(predicted(ash).at.x, 2);
    assert_int_equal(client_core_tick(ash->client, table->now_ms), tick);

    table_ask(table, ash, REQUEST_STEP, 0);
    assert_int_equal(client_core_tick(ash->client, table->now_ms), tick + 1);
    table_ask(table, ash, REQUEST_SPEED, 50);
    table_ask(table, ash, REQUEST_PAUSE, 0);
    tick = world_of(ash)->tick;
    table_run(table, 2000);
    assert_int_equal(world_of(ash)->tick, tick + SECONDS(1));
    assert_int_equal(player_sees(ash, FIRST_OFFICER).x, 3);
    table_close(table);
}

static void commands_that_must_wait_cause_no_storm_and_none_is_lost(void **state)
{
    (void)state;
    Table *table = table_open(SOLO);
    Player *ash = table_join(table, "Ash");
    table_ask(table, ash, REQUEST_PAUSE, 1);
    for (int i = 0; i < 3 * MAX_WAITING_COMMANDS; i++)
        table_do(table, ash, (Command){.kind = COMMAND_FACE, .option = i % DIR_COUNT});
    size_t before = ash->snapshots.length;
    table_run(table, 500);
    assert_int_equal(ash->snapshots.length, before);

    table_ask(table, ash, REQUEST_PAUSE, 0);
    table_run(table, 1000);
    assert_int_equal(ash->client->view.teammates[0].commands_done, 3 * MAX_WAITING_COMMANDS);
    table_close(table);
}

static void a_solo_game_waits_for_its_player_however_long(void **state)
{
    (void)state;
    Table *table = table_open(SOLO);
    Player *ash = table_join(table, "Ash");
    table_disconnect(table, ash, false);
    table_run(table, 3 * REJOIN_WINDOW_MS);
    table_reconnect(table, ash);
    assert_int_equal(ash->client->participant, 1);
    assert_true(ash->client->lobby.paused);
    assert_false(server_core_answer(table->core, &(Query){0}, &(Answer){0}, table->now_ms));
    table_close(table);
}

static void a_demonstration_plays_the_plan_and_is_only_practice(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){.room = {.map = "annex"}, .solo = true});
    Player *ash = table_join(table, "Ash");
    table_ask(table, ash, REQUEST_DEMONSTRATE, 0);
    assert_true(ash->client->lobby.demonstration);
    assert_int_equal(predicted(ash).id, NOBODY);
    table_run(table, 10000);
    assert_int_equal(ash->client->debrief.result, RESULT_WIN);
    assert_true(ash->client->debrief.practice);
    table_ask(table, ash, REQUEST_START, 0);
    assert_int_equal(predicted(ash).id, FIRST_OFFICER);
    table_close(table);
}

static void a_mission_can_be_taken_over_from_an_earlier_tick(void **state)
{
    (void)state;
    Table *table = table_open(SOLO);
    Player *ash = table_join(table, "Ash");
    table_walk(table, ash, DIR_EAST, 3);
    Ticks tick = world_of(ash)->tick - 1;
    table_run(table, 200);
    table_walk(table, ash, DIR_EAST, 7);
    assert_int_equal(ash->client->debrief.result, RESULT_WIN);
    assert_false(ash->client->debrief.practice);
    assert_true(ash->client->recording_whole);

    ServerCoreOptions options = {.paths = &table->paths, .solo = true, .room.resume_at = tick};
    options.room.recording =
        reader_over(ash->client->recording.data, ash->client->recording.length);
    Table *later = table_open(options);
    assert_int_equal(predicted(table_join(later, "Ash")).at.x, 5);
    table_close(later);

    table_ask(table, ash, REQUEST_REWIND, tick);
    assert_int_equal(predicted(ash).at.x, 5);
    table_walk(table, ash, DIR_EAST, 7);
    assert_int_equal(ash->client->lobby.phase, PHASE_DEBRIEF);
    assert_true(ash->client->debrief.practice);
    table_close(table);
}

static void only_an_author_may_teleport(void **state)
{
    (void)state;
    for (int edit = 0; edit <= 1; edit++) {
        ServerCoreOptions options = SOLO;
        options.room.edit = edit;
        Table *table = table_open(options);
        Player *ash = table_join(table, "Ash");
        table_do(table, ash, (Command){.kind = COMMAND_TELEPORT, .at = {8, 8}});
        table_ask(table, ash, REQUEST_SCOPE, SCOPE_EVERYTHING);
        assert_int_equal(predicted(ash).at.x, edit ? 8 : 2);
        assert_int_equal(ash->client->view.scope, edit ? SCOPE_EVERYTHING : SCOPE_SIDE);
        table_close(table);
    }
}

static void a_save_reloads_the_map_and_a_broken_one_keeps_the_last(void **state)
{
    (void)state;
    char path[PATH_SIZE], other[PATH_SIZE];
    Paths paths = net_data_make();
    net_data_write(&paths, "part.ini", "[objective out]\nkind = reach\ntarget = E\n", other);
    net_data_write(&paths, "mine.ini", "[map]\ninclude = part.ini\n[layout]\n@....E\n", path);
    Table *table = table_open((ServerCoreOptions){
        .paths = &paths, .solo = true, .room = {.map = path, .skip_briefing = true, .edit = true}});
    Player *ash = table_join(table, "Ash");
    table_walk(table, ash, DIR_EAST, 2);

    net_data_write(&paths, "mine.ini", "[map]\ninclude = part.ini\n[layout]\n@......E\n", path);
    table_run(table, 500);
    assert_int_equal(ash->client->blueprint.width, 8);
    assert_int_equal(predicted(ash).at.x, 3);

    net_data_write(&paths, "part.ini", "[objective out]\nkind = raech\ntarget = E\n", other);
    table_run(table, 500);
    assert_non_null(strstr(ash->client->map_errors.errors[0].text, "part.ini:2:"));
    table_walk(table, ash, DIR_EAST, 1);
    assert_int_equal(predicted(ash).at.x, 4);

    net_data_write(&paths, "mine.ini", "[layout]\n@..#\n", path);
    table_run(table, 500);
    assert_int_equal(ash->client->map_errors.total, 0);
    assert_non_null(strstr(ash->client->map_errors.errors[0].text, "warning"));
    assert_int_equal(predicted(ash).at.x, 1);
    assert_int_equal(player_heard(ash, "Reloaded"), 2);
    table_close(table);
}

static void the_recording_on_disk_plays_at_any_moment(void **state)
{
    (void)state;
    char folder[PATH_SIZE], pattern[PATH_SIZE];
    Paths paths = net_data_make();
    path_join(folder, paths.user_data, "recordings");
    path_join(pattern, folder, "*");
    Table *table = table_open((ServerCoreOptions){.paths = &paths, .recordings_folder = folder});
    Player *ash = table_join(table, "Ash");
    table_run(table, 2000);
    table_ask_text(table, ash, REQUEST_MAP, "yard");
    table_ask(table, ash, REQUEST_START, 0);

    for (int ended = 0; ended <= 1; ended++) {
        glob_t found;
        Failure why;
        table_walk(table, ash, DIR_EAST, 5);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        assert_int_equal(found.gl_pathc, 1);
        assert_non_null(strstr(found.gl_pathv[0], "-yard" RECORDING_SUFFIX));
        Replay *replay = replay_open_file(found.gl_pathv[0], &why);
        assert_non_null(replay);
        assert_true(replay_length(replay) > 0);
        assert_int_equal(replay_debrief(replay) != NULL, ended);
        replay_free(replay);
        globfree(&found);
    }
    table_close(table);
}

static void a_recording_that_cannot_be_saved_is_reported_once(void **state)
{
    (void)state;
    ServerCoreOptions options = SOLO;
    options.recordings_folder = "/dev/null/recordings";
    Table *table = table_open(options);
    Player *ash = table_join(table, "Ash");
    table_run(table, 3000);
    table_ask(table, ash, REQUEST_START, 0);
    table_walk(table, ash, DIR_EAST, 10);
    assert_int_equal(player_heard(ash, "cannot be saved"), 1);
    assert_true(ash->client->recording_whole);
    table_close(table);
}

static void a_map_with_nothing_to_do_leaves_no_empty_recording(void **state)
{
    (void)state;
    char folder[PATH_SIZE], map[PATH_SIZE];
    Paths paths = net_data_make();
    path_join(folder, paths.user_data, "sandbox-recordings");
    net_data_write(&paths, "sandbox.ini", "[layout]\n@..#\n", map);
    Table *table = table_open((ServerCoreOptions){
        .paths = &paths, .room = {.map = map, .skip_briefing = true}, .recordings_folder = folder});
    Player *ash = table_join(table, "Ash");
    table_run(table, 3000);
    assert_int_equal(ash->client->lobby.phase, PHASE_PLAYING);
    assert_false(file_exists(folder));
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_shows_before_the_server_hears_of_it),
        cmocka_unit_test(at_most_one_move_waits_and_stop_drops_it),
        cmocka_unit_test(a_step_into_a_wall_only_turns_him),
        cmocka_unit_test(a_step_through_a_door_that_he_is_opening_is_not_lost),
        cmocka_unit_test(a_run_under_heavy_loss_is_never_pulled_back),
        cmocka_unit_test(a_wrong_guess_is_put_right_a_tile_at_a_time),
        cmocka_unit_test(what_is_missed_while_cut_off_comes_exactly_once),
        cmocka_unit_test(a_place_is_kept_for_two_minutes_and_then_goes_to_a_bot),
        cmocka_unit_test(a_joiner_takes_over_a_bot_before_a_free_place),
        cmocka_unit_test(joining_again_gives_no_fresh_life_but_a_bot_may_be_taken_over),
        cmocka_unit_test(only_the_instructor_sees_everything_and_can_pause),
        cmocka_unit_test(a_pause_stops_time_but_not_the_radio),
        cmocka_unit_test(commands_that_must_wait_cause_no_storm_and_none_is_lost),
        cmocka_unit_test(a_solo_game_waits_for_its_player_however_long),
        cmocka_unit_test(a_demonstration_plays_the_plan_and_is_only_practice),
        cmocka_unit_test(a_mission_can_be_taken_over_from_an_earlier_tick),
        cmocka_unit_test(only_an_author_may_teleport),
        cmocka_unit_test(a_save_reloads_the_map_and_a_broken_one_keeps_the_last),
        cmocka_unit_test(the_recording_on_disk_plays_at_any_moment),
        cmocka_unit_test(a_recording_that_cannot_be_saved_is_reported_once),
        cmocka_unit_test(a_map_with_nothing_to_do_leaves_no_empty_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
