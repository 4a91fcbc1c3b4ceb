/* What a room of several does together: its plan, votes, debrief, table and lessons. */
#include <string.h>

#include "tests/support/net_table.h"

static const ServerCoreOptions YARD = {.room = {.map = "yard"}};
static const ServerCoreOptions UNDER_WAY = {.room = {.map = "yard", .skip_briefing = true}};

static Request step_for(Team team, StepKind kind, Point at)
{
    return (Request){
        .kind = REQUEST_PLAN,
        .edit.added = {.count = 1, .steps = {{COMMAND_PLAN_STEP, kind, .team = team, .at = at}}}};
}

static const Lobby *lobby_of(const Player *player)
{
    return &player->client->lobby;
}

static const World *world_of(const Player *player)
{
    return &room_match(player_room(player))->world;
}

static Player *come_back(Table *table, Player *player)
{
    table_disconnect(table, player, true);
    return table_join_with(table, (LinkOptions){.name = "Back", .key = &player->key},
                           player->host + 100);
}

static void fire(Table *table, Player *player, int shots)
{
    while (shots-- > 0) {
        table_do(table, player, (Command){.kind = COMMAND_FIRE, .at = {1, 4}});
        table_run(table, 1000);
    }
}

static void two_who_plan_at_once_lose_nothing_and_the_bots_follow_it(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Request red = step_for(TEAM_RED, STEP_GO, (Point){9, 3});
    client_core_request(ash->client, &red);
    assert_int_equal(ash->client->board.sketch.count, 1);
    table_request(table, bo, step_for(TEAM_LEAD, STEP_GO, (Point){5, 2}));
    table_request(table, bo, step_for(TEAM_LEAD, STEP_GO, (Point){6, 2}));
    table_request(table, ash,
                  (Request){.kind = REQUEST_PLAN, .edit = {.undoes = true, .team = TEAM_LEAD}});
    const Sketch *sketch = &table_join(table, "Cy")->client->board.sketch;
    assert_int_equal(sketch->count, 2);
    assert_true(fields_equal(&SKETCH_SHAPE, sketch, &ash->client->board.sketch));

    table_ask(table, ash, REQUEST_BOTS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_run(table, 8000);
    assert_true(point_equal(player_sees(ash, officer_in_place(3)), (Point){9, 3}));
    assert_int_equal(player_noticed(ash, EVENT_REFUSED), 0);
    table_ask(table, ash, REQUEST_BRIEFING, 0);
    assert_int_equal(sketch->count, 2);
    table_ask_text(table, ash, REQUEST_MAP, "annex");
    assert_int_equal(sketch->count, 0);
    table_close(table);
}

static void a_bot_leaves_his_teams_go_code_to_its_player(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_request(table, bo, step_for(TEAM_RED, STEP_SIGNAL, NOWHERE));
    table_request(table, bo, step_for(TEAM_RED, STEP_GO, (Point){9, 3}));
    table_ask(table, ash, REQUEST_BOTS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_run(table, 8000);
    assert_int_equal(player_noticed(ash, EVENT_SIGNAL), 0);
    assert_true(player_sees(ash, officer_in_place(2)).x < 9);
    table_do(table, bo, (Command){.kind = COMMAND_SIGNAL, .code = 1});
    table_run(table, 8000);
    assert_true(point_equal(player_sees(ash, officer_in_place(2)), (Point){9, 3}));
    table_close(table);
}

static void a_plan_carries_no_other_command_and_a_refused_edit_is_taken_back(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Player *watcher = table_join_with(table, (LinkOptions){.watch = true}, 3);
    table_request(table, watcher, step_for(TEAM_RED, STEP_GO, (Point){9, 3}));
    assert_int_equal(player_heard(watcher, "Only the team"), 1);
    assert_int_equal(watcher->client->board.sketch.count, 0);

    Request forged = step_for(TEAM_RED, STEP_GO, (Point){1, 4});
    forged.edit.added.steps[0].kind = COMMAND_FIRE;
    table_request(table, bo, forged);
    table_request(table, bo, step_for(TEAM_RED, STEP_KIND_COUNT, (Point){200, 200}));
    assert_int_equal(ash->client->board.sketch.count, 0);
    table_ask(table, ash, REQUEST_BOTS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_run(table, 1000);
    assert_int_equal(player_noticed(ash, EVENT_SHOT), 0);
    table_close(table);
}

static void more_than_half_of_the_room_carries_a_map(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Player *cy = table_join(table, "Cy"), *di = table_join(table, "Di");
    table_ask_text(table, bo, REQUEST_VOTE, "../yard");
    assert_int_equal(player_heard(bo, "no such map"), 1);
    table_ask_text(table, bo, REQUEST_VOTE, "annex");
    table_ask_text(table, cy, REQUEST_VOTE, "annex");
    assert_int_equal(player_heard(ash, "proposes The Annex"), 1);
    assert_string_equal(lobby_of(ash)->map_id, "yard");
    table_ask_text(table, di, REQUEST_VOTE, "annex");
    assert_string_equal(lobby_of(ash)->map_id, "annex");
    assert_null(lobby_favourite_map(lobby_of(ash)));
    table_close(table);
}

static void a_vote_ends_no_mission_or_debrief_but_chooses_what_follows(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask_text(table, ash, REQUEST_VOTE, RANDOM_MAP_ID);
    table_ask_text(table, bo, REQUEST_VOTE, RANDOM_MAP_ID);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_run(table, 20000);
    assert_int_equal(lobby_of(bo)->phase, PHASE_DEBRIEF);
    table_ask(table, ash, REQUEST_READY, 1);
    table_ask(table, bo, REQUEST_READY, 1);
    assert_string_equal(lobby_of(bo)->map_id, RANDOM_MAP_ID);
    assert_int_equal(lobby_of(bo)->phase, PHASE_BRIEFING);
    table_close(table);
}

static void nobody_leaves_a_debrief_unwarned_however_often_the_leader_asks(void **state)
{
    (void)state;
    static const RequestKind WAYS_ON[] = {REQUEST_START, REQUEST_BRIEFING, REQUEST_NEXT_MAP};
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    for (int i = 0; i < COUNT_OF(WAYS_ON); i++) {
        table_ask(table, ash, REQUEST_START, 0);
        table_ask(table, ash, REQUEST_ABANDON, 0);
        table_ask(table, bo, REQUEST_REVIEW, 1);
        table_ask(table, ash, WAYS_ON[i], 0);
        table_ask(table, ash, WAYS_ON[i], 0);
        assert_int_equal(lobby_of(bo)->wait_s, 10);
        table_run(table, 9000);
        assert_int_equal(lobby_of(bo)->phase, PHASE_DEBRIEF);
        assert_int_equal(lobby_of(bo)->wait_s, 1);
        table_run(table, 1000);
        assert_int_not_equal(lobby_of(bo)->phase, PHASE_DEBRIEF);
        assert_int_equal(player_heard(bo, "moves the room on"), 1);
    }
    table_close(table);
}

static void the_room_is_told_who_is_ready_and_whom_it_waits_for(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo"),
           *cy = table_join(table, "cy");
    table_ask(table, ash, REQUEST_READY, 1);
    assert_int_equal(player_heard(cy, "ready"), 0);
    table_ask(table, bo, REQUEST_READY, 1);
    assert_int_equal(player_heard(cy, "Everyone is ready but cy."), 1);
    table_ask(table, cy, REQUEST_READY, 1);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_ask(table, cy, REQUEST_READY, 1);
    assert_int_equal(player_heard(ash, "cy is ready for another (1 of 3)."), 1);
    table_close(table);
}

static void a_newcomer_to_the_station_is_told_who_leads(void **state)
{
    (void)state;
    Table *table = table_open((ServerCoreOptions){0});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    assert_int_equal(player_heard(bo, "Ash leads"), 1);
    assert_int_equal(player_heard(ash, "leads"), 0);
    table_close(table);
}

static void a_dismissed_instructors_client_knows_that_he_may_not_play(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    int id = bo->client->participant;
    table_ask(table, ash, REQUEST_INSTRUCTOR, id);
    table_ask(table, ash, REQUEST_INSTRUCTOR, id);
    table_ask(table, bo, REQUEST_SEAT, SEAT_PLAYER);
    assert_non_null(lobby_forbids(lobby_of(bo), id, REQUEST_TAKE_OVER));
    table_ask(table, ash, REQUEST_START, 0);
    assert_null(lobby_forbids(lobby_of(bo), id, REQUEST_TAKE_OVER));
    table_close(table);
}

static void the_clock_of_a_player_who_is_cut_off_runs_on(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    bo->cut = true;
    table_run(table, 4000);
    table_disconnect(table, bo, false);
    assert_in_range(client_core_tick(bo->client, table->now_ms), world_of(ash)->tick - 1,
                    world_of(ash)->tick + 1);
    table_close(table);
}

static void a_leader_who_watches_is_warned_when_the_players_are_ready(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_INSTRUCTOR, ash->client->participant);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_ask(table, ash, REQUEST_REVIEW, 1);
    table_ask(table, bo, REQUEST_READY, 1);
    assert_int_equal(lobby_of(ash)->wait_s, 10);
    table_ask(table, ash, REQUEST_REVIEW, 0);
    assert_int_equal(lobby_of(ash)->phase, PHASE_PLAYING);
    table_close(table);
}

static void what_a_guide_began_ends_when_he_is_one_no_more(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_request(table, ash, (Request){.kind = REQUEST_SHOW, .showing.by = 1});
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, ash, REQUEST_LEADER, bo->client->participant);
    assert_int_equal(bo->client->board.showing.by, 0);
    table_run(table, 6000);
    assert_int_equal(lobby_of(bo)->phase, PHASE_DEBRIEF);
    table_close(table);
}

static void one_guide_shows_the_replay_and_it_stops_when_he_goes(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo"),
           *cy = table_join(table, "Cy");
    Request show = {.kind = REQUEST_SHOW, .showing = {.by = 99, .tick = 7}};
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_request(table, bo, show);
    assert_int_equal(cy->client->board.showing.by, 0);
    table_ask(table, ash, REQUEST_INSTRUCTOR, bo->client->participant);
    table_request(table, bo, show);
    table_request(table, ash, show);
    assert_int_equal(cy->client->board.showing.by, bo->client->participant);
    assert_int_equal(cy->client->board.showing.tick, 7);
    table_disconnect(table, bo, false);
    table_run(table, 100);
    assert_int_equal(cy->client->board.showing.by, 0);
    table_close(table);
}

static void a_stranger_at_the_leavers_address_gets_neither_his_officer_nor_his_name(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    table_join(table, "Ash");
    Player *bo = table_join(table, "Bo");
    PersonId left = bo->client->self.officer;
    table_disconnect(table, bo, true);
    Player *stranger = table_join_with(table, (LinkOptions){.name = "Cy"}, bo->host);
    assert_string_equal(world_of(stranger)->people[stranger->client->self.officer].title, "Cy");
    bo = table_join_with(table, (LinkOptions){.key = &bo->key}, 77);
    assert_int_equal(bo->client->self.officer, left);
    table_close(table);
}

static void an_instructor_who_comes_back_cannot_play_the_round_that_he_saw(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_INSTRUCTOR, bo->client->participant);
    table_ask(table, ash, REQUEST_INSTRUCTOR, bo->client->participant);
    bo = come_back(table, bo);
    table_ask(table, bo, REQUEST_TAKE_OVER, NOBODY);
    assert_int_equal(player_heard(bo, "as its instructor"), 1);
    assert_int_equal(bo->client->self.officer, NOBODY);
    table_ask(table, ash, REQUEST_START, 0);
    assert_int_not_equal(bo->client->self.officer, NOBODY);
    table_close(table);
}

static void the_table_gives_each_key_its_own_deeds_whatever_he_is_called(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    fire(table, bo, 2);
    bo = come_back(table, bo);
    fire(table, bo, 1);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    table_ask(table, ash, REQUEST_READY, 1);
    table_ask(table, bo, REQUEST_READY, 1);
    fire(table, bo, 1);
    table_walk(table, ash, DIR_EAST, 12);

    Standing standings[MAX_STANDINGS];
    const Evening *evening = &table_join(table, "Late")->client->evening;
    assert_int_equal(evening_standings(evening, standings), 2);
    for (const Standing *it = standings; it < standings + 2; it++) {
        assert_int_equal(it->deeds.shots, strcmp(it->name, "Back") == 0 ? 4 : 0);
        assert_int_equal(it->missions, 2);
        assert_int_equal(it->wins, 1);
        assert_int_equal(it->points, ash->client->debrief.score);
    }
    table_close(table);
}

static void a_rewind_gives_each_his_own_officer_and_counts_for_nothing(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo"),
           *cy = table_join(table, "Cy");
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, ash, REQUEST_INSTRUCTOR, ash->client->participant);
    Point began = player_sees(cy, cy->client->self.officer);
    table_walk(table, cy, DIR_SOUTH, 1);
    table_ask(table, bo, REQUEST_REWIND, 5);
    assert_int_equal(player_heard(bo, "Only an instructor"), 1);
    table_ask(table, ash, REQUEST_REWIND, 5);
    assert_int_equal(lobby_of(cy)->paused_by, ash->client->participant);
    assert_int_equal(bo->client->self.officer, officer_in_place(1));
    assert_int_equal(cy->client->self.officer, officer_in_place(2));
    assert_true(point_equal(player_sees(cy, officer_in_place(2)), began));
    assert_int_equal(world_of(cy)->people[officer_in_place(0)].control, CONTROL_BOT);

    Standing standings[MAX_STANDINGS];
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_int_equal(cy->client->evening.count, 2);
    assert_int_equal(evening_standings(&cy->client->evening, standings), 0);
    table_close(table);
}

static void a_rewind_keeps_a_leavers_officer_from_whoever_came_later(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, ash, REQUEST_INSTRUCTOR, ash->client->participant);
    table_disconnect(table, bo, true);
    table_run(table, 1000);
    Player *cy = table_join(table, "Cy");
    table_ask(table, ash, REQUEST_REWIND, 2);
    assert_string_equal(world_of(cy)->people[cy->client->self.officer].title, "Cy");
    bo = table_join_with(table, (LinkOptions){.key = &bo->key}, 9);
    assert_int_equal(bo->client->self.officer, officer_in_place(1));
    table_close(table);
}

static void a_view_that_is_shown_makes_practice_and_ends_with_its_instructor(void **state)
{
    (void)state;
    Table *table = table_open(UNDER_WAY);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_SHARE_VIEW, 1);
    assert_int_equal(ash->client->view.scope, SCOPE_SIDE);
    table_ask(table, ash, REQUEST_INSTRUCTOR, bo->client->participant);
    table_ask(table, bo, REQUEST_SHARE_VIEW, 1);
    assert_int_equal(ash->client->view.scope, SCOPE_EVERYTHING);
    table_disconnect(table, bo, true);
    table_run(table, 200);
    assert_int_equal(ash->client->view.scope, SCOPE_SIDE);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_true(ash->client->debrief.practice);
    table_close(table);
}

static void a_name_stays_text_in_a_spreadsheet(void **state)
{
    (void)state;
    static const char *const NAMES[][2] = {
        {"Ash", "\"Ash\","},      {"Zoë \"Z\", jr", "\"Zoë \"\"Z\"\", jr\","},
        {"李", "\"李\","},        {"=A1", "\"'=A1\","},
        {"+x", "\"'+x\","},       {"-x", "\"'-x\","},
        {"@x", "\"'@x\","},       {" =x", "\"' =x\","},
        {"＝x", "\"'＝x\","},     {"007", "\"'007\","},
        {"May 2", "\"'May 2\","}, {"True", "\"'True\","},
        {"a;=x", "\"a;'=x\","}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ResultLine line = {0};
        Writer csv = {0};
        memcpy(line.name, NAMES[i][0], strlen(NAMES[i][0]));
        results_write_line(&csv, &line, "=room");
        assert_memory_equal(csv.data, NAMES[i][1], strlen(NAMES[i][1]));
        assert_memory_equal(csv.data + strlen(NAMES[i][1]), "\"'=room\",", 9);
        writer_free(&csv);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_who_plan_at_once_lose_nothing_and_the_bots_follow_it),
        cmocka_unit_test(a_bot_leaves_his_teams_go_code_to_its_player),
        cmocka_unit_test(a_plan_carries_no_other_command_and_a_refused_edit_is_taken_back),
        cmocka_unit_test(more_than_half_of_the_room_carries_a_map),
        cmocka_unit_test(a_vote_ends_no_mission_or_debrief_but_chooses_what_follows),
        cmocka_unit_test(nobody_leaves_a_debrief_unwarned_however_often_the_leader_asks),
        cmocka_unit_test(the_room_is_told_who_is_ready_and_whom_it_waits_for),
        cmocka_unit_test(a_newcomer_to_the_station_is_told_who_leads),
        cmocka_unit_test(a_dismissed_instructors_client_knows_that_he_may_not_play),
        cmocka_unit_test(the_clock_of_a_player_who_is_cut_off_runs_on),
        cmocka_unit_test(a_leader_who_watches_is_warned_when_the_players_are_ready),
        cmocka_unit_test(what_a_guide_began_ends_when_he_is_one_no_more),
        cmocka_unit_test(one_guide_shows_the_replay_and_it_stops_when_he_goes),
        cmocka_unit_test(a_stranger_at_the_leavers_address_gets_neither_his_officer_nor_his_name),
        cmocka_unit_test(an_instructor_who_comes_back_cannot_play_the_round_that_he_saw),
        cmocka_unit_test(the_table_gives_each_key_its_own_deeds_whatever_he_is_called),
        cmocka_unit_test(a_rewind_gives_each_his_own_officer_and_counts_for_nothing),
        cmocka_unit_test(a_rewind_keeps_a_leavers_officer_from_whoever_came_later),
        cmocka_unit_test(a_view_that_is_shown_makes_practice_and_ends_with_its_instructor),
        cmocka_unit_test(a_name_stays_text_in_a_spreadsheet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
