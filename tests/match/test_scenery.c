/* What a client is told of light and places, and what it is not. */
#include <stdlib.h>
#include <string.h>

#include "game/match/notice.h"
#include "game/sim/view/blueprint.h"
#include "tests/support/props.h"

static const PersonId GUARD = FIRST_OTHER;

static const View *view_of(const Scene *scene, ViewScope scope)
{
    static View view;
    match_view(scene->match, SIDE_POLICE, scope, &view);
    return &view;
}

static bool gleams(const View *view, Point at)
{
    int count = 0;
    for (int i = 0; i < view->gleam_count; i++)
        count += point_equal(view->gleams[i].at, at);
    assert_true(count <= 1);
    return count > 0;
}

static void an_unseen_torch_shows_its_light_and_never_its_bearer(void **state)
{
    (void)state;
    Scene *scene =
        scene_open("[map]\nlight = night\n[layout]\n"
                   "###########\n#@........#\n#########.#\n#########.#\n"
                   "#########S#\n#########T#\n###########\n" STATUES STATUE(
                       "guard", "S") "facing = north\n" STATUE("mate", "T") "facing = north\n");
    for (PersonId who = GUARD; who < GUARD + 2; who++) {
        match_set_control(scene->match, who, CONTROL_PLAYER); /* his own mind would put it out */
        assert_int_equal(puppet(scene, who, WITH(SEE_BY, AID_TORCH)), REFUSAL_NONE);
    }
    scene_run(scene, 1);
    const View *view = view_of(scene, SCOPE_SIDE);
    assert_int_equal(view->person_count, 1);
    assert_true(gleams(view, (Point){10, 2}));
    assert_int_equal(view->gleam_count, 1);
    assert_int_equal(view_of(scene, SCOPE_EVERYTHING)->gleam_count, 0);
    scene_close(scene);
}

/* The officer is at 2,2, before a door. The guard is in the cellar beyond the den, with the switch.
 */
static Scene *two_rooms_off(const char *den, const char *wiring)
{
    return scene_open(
        "[map]\nlight = night\n[layout]\n"
        "##############\n#@+.....+.SW.#\n##############\n" STATUES STATUE(
            "guard",
            "S") "[room den]\nat = 4,2\n%s[room cellar]\nat = S\nlight = lit\n"
                 "[lamp bulb]\nat = 13,2\n[object sw]\nkind = switch\nat = W\nuse_time = 0\n%s",
        den, wiring);
}

static void guard_does(Scene *scene, Command command)
{
    assert_int_equal(puppet(scene, GUARD, command), REFUSAL_NONE);
    scene_run(scene, SECONDS(1));
}

static int notices_of(const Scene *scene, EventKind kind)
{
    Notice notice;
    int count = 0;
    for (const Event *event = scene->events; event < scene->events + scene->event_count; event++)
        count += event->kind == kind &&
                 notice_from_event(&notice, scene->world, event, VIEWPOINT_POLICE, YOU);
    return count;
}

static void lights_that_change_out_of_sight_are_learnt_only_by_looking(void **state)
{
    (void)state;
    Scene *scene = two_rooms_off("light = lit\n", "controls = den, bulb\n");
    guard_does(scene, AT(USE, 12, 2));
    assert_true(light_state_equal(&view_of(scene, SCOPE_SIDE)->lights, &(LightState){0}));
    assert_true(circuits_have(&view_of(scene, SCOPE_EVERYTHING)->lights.flipped, 0));
    assert_int_equal(notices_of(scene, EVENT_SWITCHED), 0);
    MUST(scene, AT(OPEN, 3, 2));
    const LightState *known = &view_of(scene, SCOPE_SIDE)->lights;
    assert_true(circuits_have(&known->flipped, circuit_of_room(0)));
    assert_false(circuits_have(&known->flipped, 0));
    scene_close(scene);
}

static void the_team_learns_of_a_power_cut_from_a_room_that_should_be_lit(void **state)
{
    (void)state;
    for (int lit = 0; lit < 2; lit++) {
        Scene *scene = two_rooms_off(lit ? "light = lit\n" : "", "");
        guard_does(scene, AT(USE, 12, 2));
        assert_false(view_of(scene, SCOPE_SIDE)->lights.power_cut);
        MUST(scene, AT(OPEN, 3, 2));
        assert_int_equal(view_of(scene, SCOPE_SIDE)->lights.power_cut, lit);
        assert_int_equal(notices_of(scene, EVENT_POWER), lit);
        scene_close(scene);
    }
}

static void a_lamp_that_a_bomb_breaks_out_of_sight_is_not_told_of(void **state)
{
    (void)state;
    Scene *scene = two_rooms_off("", "[object bomb]\nat = 13,2\ntimer = 1s\n");
    assert_true(scene_run_until(scene, EVENT_LAMP_BROKEN, SECONDS(2)));
    assert_int_equal(notices_of(scene, EVENT_LAMP_BROKEN), 0);
    scene_close(scene);
}

#define SHOP                                                                                     \
    "[layout]\n##############\n#@..#..&&....#\n#@..+....S.H.#\n#__.#..&.....#\n##############\n" \
    "[hostage clerk]\nat = H\n[suspect guard]\nat = S\nhostages = clerk\n"                       \
    "[plan go]\nstep = open 5,3\nstep = clear den\n[room den]\nat = S\ntitle = %s\n"

static Blueprint *blueprint_of(const Scene *scene)
{
    Blueprint *blueprint = memory_alloc(1, sizeof *blueprint);
    blueprint_make(blueprint, scene->content, MODE_MISSION, DIFFICULTY_VETERAN);
    return blueprint;
}

static void a_map_that_sets_nothing_is_dressed_by_its_rooms_names_in_looks_only(void **state)
{
    (void)state;
    Scene *vault = scene_open(SHOP, "Vault"), *bedroom = scene_open(SHOP, "Main bedroom");
    Blueprint *a = blueprint_of(vault), *b = blueprint_of(bedroom);
    const Point cover = {8, 2};
    assert_string_equal(blueprint_floor(a, cover)->title, "Steel plate");
    assert_string_equal(blueprint_furniture(a, cover)->title, "Safe");
    assert_string_equal(blueprint_floor(b, cover)->title, "Carpet");
    assert_string_equal(blueprint_furniture(b, cover)->title, "Bed");
    assert_int_equal(tile_at(vault, 8, 2), TILE_COVER);
    assert_false(a->has_shadows);

    scene_run(vault, SECONDS(40));
    scene_run(bedroom, SECONDS(40));
    assert_true(scene_count(vault, EVENT_CONTACT) > 0);
    assert_int_equal(vault->event_count, bedroom->event_count);
    for (int i = 0; i < vault->event_count; i++) {
        const Event *one = &vault->events[i], *other = &bedroom->events[i];
        assert_true(one->kind == other->kind && one->tick == other->tick &&
                    one->who == other->who && point_equal(one->at, other->at));
    }
    free(a);
    free(b);
    scene_close(vault);
    scene_close(bedroom);
}

static Scene *with_everything(void)
{
    return scene_open("[map]\nlight = dusk\nsurroundings = water\n[layout]\n"
                      "######## #####\n#@.+&.1# #1..#\n######## #####\n[stairs up]\nat = 1\n"
                      "[storey ground]\nat = @\n[storey loft]\nat = 12,2\nabove = ground\n"
                      "[room den]\nat = 6,2\nlight = dark\nfloor = boards\n"
                      "[lamp neon]\nat = 12,2\ncolour = #ff00c0\nrange = 2\n"
                      "[furniture books]\nat = den\nkind = shelf\n"
                      "[furniture jetty]\nat = 9,1\nfloor = deck\n"
                      "[furniture road]\nbeyond = -5,-2 to 20,0, 9,3 to 9,9\nfloor = asphalt\n"
                      "[furniture parked]\nbeyond = 3,-1\nkind = car\n"
                      "[object sw]\nkind = switch\nat = 3,2\ncontrols = den, neon\n");
}

/* Through bytes, into `read`. */
static bool arrives(const Blueprint *sent, Blueprint *read)
{
    Writer bytes = {0};
    blueprint_write(&bytes, sent);
    Reader reader = reader_over(bytes.data, bytes.length);
    bool sound = blueprint_read(&reader, read);
    writer_free(&bytes);
    return sound;
}

static void a_blueprint_carries_all_the_scenery_and_gives_the_servers_light(void **state)
{
    (void)state;
    Scene *scene = with_everything();
    Blueprint *sent = blueprint_of(scene), *read = memory_alloc(1, sizeof *read);
    Terrain *terrain = memory_alloc(1, sizeof *terrain);
    assert_true(arrives(sent, read));
    assert_memory_equal(sent, read, sizeof *sent);
    assert_string_equal(blueprint_floor(read, (Point){9, 1})->title, "Deck");
    assert_string_equal(blueprint_floor(read, (Point){9, 2})->title, "Water");
    assert_string_equal(blueprint_furniture(read, (Point){5, 2})->title, "Shelf");
    assert_string_equal(blueprint_floor(read, (Point){9, 3})->title, "Asphalt");
    assert_string_equal(blueprint_floor_beyond(read, (Point){-5, -2})->title, "Asphalt");
    assert_string_equal(blueprint_floor_beyond(read, (Point){-5, -3})->title, "Water");
    assert_string_equal(blueprint_furniture_beyond(read, (Point){3, -1})->title, "Car");
    assert_null(blueprint_furniture_beyond(read, (Point){4, -1}));
    assert_string_equal(read->storeys[1].title, "Loft");
    assert_int_equal(read->lamps[0].colour, 0xff00c0);

    MUST(scene, AT(USE, 3, 2));
    const View *view = view_of(scene, SCOPE_SIDE);
    LightPlan plan = blueprint_lights(read);
    blueprint_terrain(read, view, terrain);
    assert_false(lamp_shines(&plan, &view->lights, 0));
    for (Point at = {1, 2}; at.x <= read->width; at.x++)
        assert_int_equal(light_fixed(&plan, &view->lights, terrain, at),
                         world_light(scene->world, at));
    free(terrain);
    free(sent);
    free(read);
    scene_close(scene);
}

static void a_blueprint_whose_scenery_could_not_be_drawn_is_refused(void **state)
{
    (void)state;
    Scene *scene = with_everything();
    Blueprint *read = memory_alloc(1, sizeof *read);
    for (int fault = 0; fault < 9; fault++) {
        Blueprint *sent = blueprint_of(scene);
        Texture *water = &sent->surfaces[sent->surroundings - 1].texture;
        water->width = fault == 0 ? 0 : fault == 1 ? 15 : water->width;
        water->texels[0] = fault == 2 ? 'f' : water->texels[0];
        water->colour_count *= fault != 3;
        sent->surroundings += (fault == 4) * sent->surface_count;
        sent->floor_at[0] += (fault == 5) * (sent->surface_count + 1);
        sent->lamps[0].at.y += (fault == 6) * sent->height;
        sent->switches[0].wiring.at.x += (fault == 7) * sent->width;
        sent->props[0].surface += (fault == 8) * sent->surface_count;
        assert_false(arrives(sent, read));
        free(sent);
    }
    free(read);
    scene_close(scene);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unseen_torch_shows_its_light_and_never_its_bearer),
        cmocka_unit_test(lights_that_change_out_of_sight_are_learnt_only_by_looking),
        cmocka_unit_test(the_team_learns_of_a_power_cut_from_a_room_that_should_be_lit),
        cmocka_unit_test(a_lamp_that_a_bomb_breaks_out_of_sight_is_not_told_of),
        cmocka_unit_test(a_map_that_sets_nothing_is_dressed_by_its_rooms_names_in_looks_only),
        cmocka_unit_test(a_blueprint_carries_all_the_scenery_and_gives_the_servers_light),
        cmocka_unit_test(a_blueprint_whose_scenery_could_not_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
