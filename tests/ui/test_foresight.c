/* What the client offers and warns of is what the server then does. */
#include "game/ui/stuns.h"
#include "tests/support/client_scene.h"

static void a_throw_is_said_to_catch_just_those_whom_it_does(void **state)
{
    (void)state;
    static const char *const GRENADES[] = {"flashbang", "frag", "stinger", "gas", "smoke"};
    int caught = 0;
    for (int i = 0; i < COUNT_OF(GRENADES); i++)
        for (Point to = {3, 2}; to.x < 14; to.x += 2) {
            Scene *scene = scene_open(
                "[map]\nkit = pistol, "
                "%s\n[layout]\n###############\n#@.......S....#\n###############\n" STATUES STATUE(
                    "guard", "S"),
                GRENADES[i]);
            const Play *play = play_of(scene);
            Throw throw = throw_trace(
                play, &(Command){COMMAND_THROW, .item = scene_item(scene, GRENADES[i]), .to = to});
            throw_and_wait(scene, GRENADES[i], to);
            scene_run(scene, SECONDS(3));
            for (int n = 0; n < play->scene.view->person_count; n++) {
                const ViewPerson *person = &play->scene.view->people[n];
                bool harmed = scene_event(scene, EVENT_STUNNED, person->id, 0) ||
                              scene_event(scene, EVENT_WOUNDED, person->id, 0) ||
                              scene_event(scene, EVENT_GASSED, person->id, 0);
                if (throw_harms(play, &throw, person) != harmed)
                    fail_msg("%s at %d, and %s", GRENADES[i], to.x, person->title);
                caught += harmed;
            }
            scene_close(scene);
        }
    assert_true(caught > 0);
}

static void a_doors_menu_offers_just_what_the_server_would_take(void **state)
{
    (void)state;
    static const struct {
        char drawn;
        CommandKind first;
    } DOORS[] = {{'+', COMMAND_NONE},  {'/', COMMAND_NONE}, {'*', COMMAND_NONE},
                 {'=', COMMAND_NONE},  {'%', COMMAND_NONE}, {'+', COMMAND_BANG},
                 {'+', COMMAND_WEDGE}, {'*', COMMAND_KICK}};
    for (int i = 0; i < COUNT_OF(DOORS); i++) {
        Scene *scene =
            scene_open("[map]\nkit = pistol, smoke 2, mirror, ram, breaching_shotgun, charge, "
                       "wedge\n[layout]\n"
                       "###################\n#@%c...............#\n###################\n",
                       DOORS[i].drawn);
        Command command = {DOORS[i].first, .at = {3, 2}, .to = {17, 2},
                           .item = scene_item(scene, "smoke")};
        MUST(scene, command);
        Offers offers;
        offers_list(play_of(scene), &offers);
        for (const DoorMethod *it = DOOR_METHODS; it < DOOR_METHODS + DOOR_METHOD_COUNT; it++) {
            command.kind = it->command;
            bool taken = world_check(scene->world, YOU, &command) == REFUSAL_NONE;
            if ((offers_find(&offers, it->command) != NULL) != taken)
                fail_msg("%s at a %s", COMMAND_NAMES[it->command],
                         TILE_NAMES[tile_at(scene, 3, 2)]);
        }
        scene_close(scene);
    }
}

static void a_charge_is_questioned_just_when_it_would_wound_someone(void **state)
{
    (void)state;
    int questioned = 0, tried = 0;
    for (Point at = {2, 2}; at.y <= 6; at.y++)
        for (at.x = 2; at.x <= 10; at.x++) {
            Scene *scene = scene_open("[map]\nkit = pistol, charge\n[layout]\n"
                                      "###########\n"
                                      "#....#....#\n"
                                      "#....###..#\n"
                                      "#...@+....#\n"
                                      "#....#....#\n"
                                      "#....#....#\n"
                                      "###########\n");
            MUST(scene, AT(CHARGE, 6, 4));
            scene_walk(scene, YOU, DIR_WEST, 3);
            if (tile_at(scene, at.x, at.y) == TILE_FLOOR) {
                char warning[100];
                match_add_person(scene->match, &(PersonSetup){.spec = {"Bo", .start = at}});
                bool risky =
                    command_is_risky(play_of(scene), &JUST(DETONATE), warning, sizeof warning);
                MUST(scene, JUST(DETONATE));
                if (risky != (scene_count(scene, EVENT_WOUNDED) > 0))
                    fail_msg("with Bo at %d,%d", at.x, at.y);
                questioned += risky;
                tried++;
            }
            scene_close(scene);
        }
    assert_in_range(questioned, 1, tried - 1);
}

static void a_stun_lasts_just_as_long_as_the_throw_cursor_says(void **state)
{
    (void)state;
    int full = 0, partial = 0;
    for (Point to = {5, 2}; to.x < 14; to.x++) {
        Scene *scene = scene_open(
            "[layout]\n###############\n#@.......&S...#\n###############\n" STATUES STATUE(
                "guard", "S") "facing = east\n");
        PersonId guard = scene_id(scene, "guard");
        for (int round = 0; round < 2; round++) {
            const Play *play = play_of(scene);
            Throw throw = throw_trace(
                play, &(Command){COMMAND_THROW, .item = scene_item(scene, "flashbang"), .to = to});
            Stun stun =
                scene_stun_foreseen(&play->scene, &throw, view_person(play->scene.view, guard));
            throw_and_wait(scene, "flashbang", to);
            const Event *event = scene_event(scene, EVENT_STUNNED, guard, round);
            assert_int_equal(event ? SECONDS(event->harm.seconds + 0.001) : 0, stun.time);
            *(stun.full ? &full : &partial) += stun.time > 0;
            scene_run(scene, SECONDS(6));
        }
        scene_close(scene);
    }
    assert_true(full > 0 && partial > 0);
}

static void a_recording_that_tells_no_shares_has_only_full_stuns(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[layout]\n#########\n#@.....S#\n#########\n" STATUES STATUE("guard", "S"));
    const Play *play = play_of(scene);
    const ViewPerson *guard = view_person(play->scene.view, scene_id(scene, "guard"));
    Throw throw = {.burst = {ITEM_FLASHBANG, {3, 2}, .radius_m = 6}};
    Stun stun = scene_stun_foreseen(&play->scene, &throw, guard);
    assert_true(stun.full && stun.time == 0);
    scene_close(scene);
}

/* Whether that offer triggers a guard there. It fails if the menu said otherwise. */
static bool triggers_as_foretold(int x, Dir facing, int index)
{
    Scene *scene = scene_open(
        "[map]\nkit = pistol, flashbang, gas, mirror, ram, breaching_shotgun, wedge\n[layout]\n"
        "########################\n"
        "#..#...................#\n"
        "#..#...................#\n"
        "#..#...................#\n"
        "#.@+...................#\n"
        "########################\n" STATUES
        "[suspect guard]\nat = %d,4\narchetype = statue\nfacing = %s\n",
        x, DIR_NAMES[facing]);
    PersonId guard = scene_id(scene, "guard");
    MUST(scene, AT(MIRROR, 4, 5));
    Play *play = play_of(scene);
    Offers offers;
    offers_list(play, &offers);
    Offer offer = offers.entries[index % offers.count];
    if (offer.command.kind == COMMAND_BANG)
        offer.command = throw_best(play, throw_grenade(play));
    PersonSet guards = rolls_risked(play, &offer);
    MUST(scene, offer.command);
    scene_run(scene, SECONDS(8));
    bool triggered = scene_event(scene, EVENT_TRIGGER, guard, 0) != NULL;
    if (set_has(&guards, guard) != triggered)
        fail_msg("%s, with him at %d facing %s", offer.title, x, DIR_NAMES[facing]);
    scene_close(scene);
    return triggered;
}

static void a_doors_menu_names_just_the_guards_whom_each_method_triggers(void **state)
{
    (void)state;
    enum { METHODS = 12 };
    int triggered = 0, tried = 0;
    for (int x = 6; x < 23; x += 4)
        for (Dir facing = DIR_EAST; facing < DIR_COUNT; facing += DIR_COUNT / 2)
            for (int method = 0; method < METHODS; method++, tried++)
                triggered += triggers_as_foretold(x, facing, method);
    assert_in_range(triggered, 1, tried - 1);
}

static bool space_fetches_the_hostage(const char *row)
{
    Scene *scene = scene_open(
        "[layout]\n############\n%s\n#..........#\n############\n" STATUES STATUE("guard", "S")
            STILL_HOSTAGE("clerk", "H"),
        row);
    Offers offers;
    offers_list(play_of(scene), &offers);
    scene_close(scene);
    return offers_find(&offers, COMMAND_ESCORT) != NULL;
}

static void space_does_not_walk_past_a_guard_to_his_hostage(void **state)
{
    (void)state;
    assert_false(space_fetches_the_hostage("#@....S..H.#"));
    assert_true(space_fetches_the_hostage("#S....@..H.#"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_is_said_to_catch_just_those_whom_it_does),
        cmocka_unit_test(a_doors_menu_offers_just_what_the_server_would_take),
        cmocka_unit_test(a_stun_lasts_just_as_long_as_the_throw_cursor_says),
        cmocka_unit_test(a_recording_that_tells_no_shares_has_only_full_stuns),
        cmocka_unit_test(a_doors_menu_names_just_the_guards_whom_each_method_triggers),
        cmocka_unit_test(a_charge_is_questioned_just_when_it_would_wound_someone),
        cmocka_unit_test(space_does_not_walk_past_a_guard_to_his_hostage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
