/* Several players on one side: whose the bots are, and what the players hear of each other. */
#include "tests/support/versus_scene.h"

enum { ASH = YOU, BEA, RED_BOT, BLUE_BOT };

static Scene *open_with_bea(Team team, int bots)
{
    Scene *scene = scene_open(HOUSE);
    match_setup_add_player(&scene->setup, "Bea", team, NULL);
    match_setup_add_bots(&scene->setup, scene->content, bots);
    scene_start(scene, 1);
    return scene;
}

static const ViewTeammate *teammate(const Scene *scene, PersonId who)
{
    return view_teammate(versus_view(scene, SIDE_POLICE), who);
}

static Command hold_fire(Team team)
{
    return (Command){COMMAND_ORDER, ORDER_HOLD_FIRE, .team = team};
}

/* Of the first event of that kind; zeroed if he is not told. */
static Notice notice_for(const Scene *scene, EventKind kind, PersonId viewer)
{
    Notice notice = {0};
    notice_from_event(&notice, scene->world, scene_event(scene, kind, NOBODY, 0), VIEWPOINT_POLICE,
                      viewer);
    return notice;
}

static void a_teams_bots_obey_its_own_player_and_else_the_lead(void **state)
{
    (void)state;
    Scene *scene = open_with_bea(TEAM_RED, 2);
    assert_int_equal(teammate(scene, RED_BOT)->commander, BEA);
    assert_int_equal(teammate(scene, BLUE_BOT)->commander, ASH);
    scene_do(scene, ASH, hold_fire(TEAM_RED));
    assert_string_equal(notice_for(scene, EVENT_REFUSED, ASH).text,
                        "Can't: those bots take their orders from Bea.");
    assert_int_equal(teammate(scene, RED_BOT)->engagement, ENGAGE_FREELY);

    match_set_control(scene->match, BEA, CONTROL_BOT);
    assert_int_equal(teammate(scene, RED_BOT)->commander, ASH);
    scene_close(scene);
}

static void an_order_to_everyone_goes_to_his_own_teams_and_says_who_gave_it(void **state)
{
    (void)state;
    Scene *scene = open_with_bea(TEAM_RED, 2);
    scene_do(scene, BEA, hold_fire(TEAM_LEAD));
    assert_int_equal(teammate(scene, RED_BOT)->engagement, ENGAGE_NEVER);
    assert_int_equal(teammate(scene, BLUE_BOT)->engagement, ENGAGE_FREELY);
    assert_string_equal(notice_for(scene, EVENT_ORDER, ASH).text, "Bea orders red: hold fire.");
    assert_string_equal(notice_for(scene, EVENT_ORDER, BEA).text, "");
    scene_close(scene);
}

static void command_passes_on_when_the_commander_is_down(void **state)
{
    (void)state;
    Scene *scene = open_with_bea(TEAM_LEAD, 2);
    scene_do(scene, BEA, hold_fire(TEAM_LEAD));
    assert_int_equal(scene_count(scene, EVENT_ORDER), 0);
    scene->match->world.people[ASH].status = STATUS_DOWN;
    scene_do(scene, BEA, hold_fire(TEAM_LEAD));
    assert_string_equal(notice_for(scene, EVENT_ORDER, ASH).text,
                        "Bea orders the squad: hold fire.");
    scene_close(scene);
}

static void anyone_hands_in_the_plan_before_the_start_and_a_bots_signal_is_heard(void **state)
{
    (void)state;
    Scene *scene = open_with_bea(TEAM_RED, 2);
    Command signal = {COMMAND_PLAN_STEP, STEP_SIGNAL, .team = TEAM_RED, .code = 1};
    scene_do(scene, ASH, signal);
    assert_true(scene_run_until(scene, EVENT_SIGNAL, SECONDS(2)));
    assert_int_equal(notice_for(scene, EVENT_SIGNAL, BEA).code, 2);
    assert_int_equal(scene_count(scene, EVENT_REFUSED), 0);
    scene_do(scene, ASH, signal);
    assert_int_equal(scene_count(scene, EVENT_REFUSED), 1);
    scene_close(scene);
}

static void a_players_go_code_is_heard_with_no_bot_there(void **state)
{
    (void)state;
    Scene *scene = open_with_bea(TEAM_RED, 0);
    scene_do(scene, BEA, (Command){COMMAND_SIGNAL, .code = 1});
    assert_string_equal(notice_for(scene, EVENT_SIGNAL, ASH).text, "Bea: \"alpha, go!\"");
    assert_int_equal(notice_for(scene, EVENT_SIGNAL, ASH).code, 1);
    scene_close(scene);
}

static void he_is_ready_until_he_says_wait_or_moves_or_the_go_comes(void **state)
{
    (void)state;
    const struct {
        PersonId by;
        Command command;
    } endings[] = {{BEA, WITH(CALLOUT, CALLOUT_WAIT)},
                   {BEA, WITH(STEP, DIR_SOUTH)},
                   {ASH, {COMMAND_SIGNAL, .code = 1}},
                   {ASH, JUST(COUNTDOWN)}};
    Scene *scene = open_with_bea(TEAM_RED, 0);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        scene_do(scene, BEA, WITH(CALLOUT, CALLOUT_READY));
        scene_do(scene, ASH, WITH(CALLOUT, CALLOUT_WAIT));
        scene_run(scene, SECONDS(4));
        assert_true(teammate(scene, BEA)->ready && !teammate(scene, ASH)->ready);
        scene_do(scene, endings[i].by, endings[i].command);
        scene_run(scene, SECONDS(4));
        assert_false(teammate(scene, BEA)->ready);
    }
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teams_bots_obey_its_own_player_and_else_the_lead),
        cmocka_unit_test(an_order_to_everyone_goes_to_his_own_teams_and_says_who_gave_it),
        cmocka_unit_test(command_passes_on_when_the_commander_is_down),
        cmocka_unit_test(anyone_hands_in_the_plan_before_the_start_and_a_bots_signal_is_heard),
        cmocka_unit_test(a_players_go_code_is_heard_with_no_bot_there),
        cmocka_unit_test(he_is_ready_until_he_says_wait_or_moves_or_the_go_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
