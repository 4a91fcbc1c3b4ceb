/* The prediction has people and stairs do to a move just what the server has them do. */
#include "tests/support/net_table.h"

static const Command CLIMB = {.kind = COMMAND_CLIMB};

static Table *open_stairs(void)
{
    char path[PATH_SIZE];
    Paths paths = net_data_make();
    net_data_write(&paths, "maps/missions/03-stairs.ini",
                   "[layout]\n"
                   "######  ########\n"
                   "#H@U.#  #V...#S#\n"
                   "######  ########\n"
                   "[stairs up]\nat = U, V\n[hostage clerk]\nat = H\narchetype = stoic\n"
                   "[suspect guard]\nat = S\nhears = nothing\n",
                   path);
    return table_open(
        (ServerCoreOptions){.paths = &paths, .room = {.map = "stairs", .skip_briefing = true}});
}

/* It shows at once, and the server then agrees. */
static void assert_leads_to(Table *table, Player *player, Command move, int x)
{
    table_run(table, 1000);
    client_core_command(player->client, &move, table->now_ms);
    Predicted predicted = prediction_result(&player->client->prediction);
    assert_int_equal(predicted.at.x, x);
    assert_false(client_core_can_step(player->client, table->now_ms));
    table_run(table, 1000);
    assert_int_equal(player_sees(player, predicted.id).x, x);
}

static void a_climber_comes_out_beside_a_teammate_whether_or_not_he_is_stacked(void **state)
{
    (void)state;
    for (int stacked = 0; stacked <= 1; stacked++) {
        Table *table = open_stairs();
        Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
        /* The stairs were the nearest free tile when he joined. */
        assert_leads_to(table, bo, CLIMB, 10);
        if (stacked)
            table_do(table, bo, (Command){.kind = COMMAND_STANCE, .option = STANCE_STACKED});
        table_walk(table, ash, DIR_EAST, 1);
        assert_leads_to(table, ash, CLIMB, 11);
        table_close(table);
    }
}

static void a_step_past_a_hostage_shows_at_once(void **state)
{
    (void)state;
    Table *table = open_stairs();
    Player *ash = table_join(table, "Ash");
    assert_leads_to(table, ash, (Command){.kind = COMMAND_STEP, .option = DIR_WEST}, 2);
    table_close(table);
}

static void a_climb_with_no_stairs_moves_nobody_and_takes_no_time(void **state)
{
    (void)state;
    Table *table = open_stairs();
    Player *ash = table_join(table, "Ash");
    client_core_command(ash->client, &CLIMB, table->now_ms);
    assert_int_equal(prediction_result(&ash->client->prediction).at.x, 3);
    assert_true(client_core_can_step(ash->client, table->now_ms));
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_climber_comes_out_beside_a_teammate_whether_or_not_he_is_stacked),
        cmocka_unit_test(a_step_past_a_hostage_shows_at_once),
        cmocka_unit_test(a_climb_with_no_stairs_moves_nobody_and_takes_no_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
