/* The map and the sidebar with orders that a player cannot readily bring about, or no sound server
 * would send. */
#include <stdlib.h>
#include <string.h>

#include "game/ui/map/legend.h"
#include "game/ui/map/map_view.h"
#include "game/ui/sidebar.h"
#include "game/ui/squad_status.h"
#include "tests/support/props.h"

enum { WIDTH = 80, HEIGHT = 20, MAP_WIDTH = 54 };

static const Point DOOR = {5, 2};

typedef struct {
    Blueprint blueprint;
    View view;
    MapView map;
    MapScene scene;
    char text[WIDTH * HEIGHT + 1];
} Shown;

static Shown *shown_open(void)
{
    Scene *scene = scene_open("[layout]\n#########\n#@..+...#\n#########\n");
    Shown *it = memory_alloc(1, sizeof *it);
    blueprint_make(&it->blueprint, scene->content, MODE_MISSION, DIFFICULTY_VETERAN);
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, &it->view);
    it->scene = (MapScene){&it->blueprint, &it->view, .now = it->view.tick};
    scene_close(scene);
    return it;
}

static void add(Shown *it, TeamOrder order)
{
    it->view.orders[it->view.order_count++] = order;
}

static bool shows(Shown *it, const char *text)
{
    static Cell cells[WIDTH * HEIGHT];
    Canvas canvas = canvas_over(cells, WIDTH, HEIGHT, (Look){.ascii = true});
    canvas_fill(canvas, PAPER_SCREEN);
    it->scene.terrain = NULL;
    map_view_draw(&it->map, canvas_part(canvas, 0, 0, MAP_WIDTH, HEIGHT), &it->scene);
    it->scene.terrain = it->map.terrain;
    legend_draw_shown(
        sidebar_draw(canvas_part(canvas, MAP_WIDTH, 0, WIDTH - MAP_WIDTH, HEIGHT), &it->scene),
        &it->map, &it->scene);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        it->text[i] = (char)cells[i].character;
    return strstr(it->text, text) != NULL;
}

static void a_go_code_that_the_map_lacks_is_left_out(void **state)
{
    (void)state;
    char words[ORDER_TEXT_SIZE];
    Shown *it = shown_open();
    add(it, (TeamOrder){TEAM_RED, ORDER_COVER, DOOR, .code = it->blueprint.go_code_count + 1});
    assert_true(shows(it, "r1 cover      "));
    orders_describe_at(&it->scene, DOOR, words);
    assert_string_equal(words, "red now: cover");
    free(it);
}

static void an_order_off_the_map_is_listed_and_has_no_mark(void **state)
{
    (void)state;
    Shown *it = shown_open();
    add(it, (TeamOrder){TEAM_RED, ORDER_COVER, .at = {10, 2}});
    add(it, (TeamOrder){TEAM_BLUE, ORDER_MOVE, .at = {FIELD_MAX_COORDINATE, FIELD_MAX_COORDINATE}});
    assert_true(shows(it, "r1 cover") && shows(it, "b1 move"));
    assert_false(shows(it, "##r1") || shows(it, "Red's order"));
    free(it);
}

static void a_turn_past_nine_still_takes_two_columns(void **state)
{
    (void)state;
    Shown *it = shown_open();
    for (int i = 1; i <= MAX_TEAM_ORDERS; i++)
        add(it, (TeamOrder){TEAM_RED, ORDER_MOVE, i == MAX_TEAM_ORDERS ? DOOR : NOWHERE,
                            .queued = true});
    assert_true(shows(it, ". r+  "));
    free(it);
}

static void an_order_to_everyone_takes_its_turn_after_the_longer_queue(void **state)
{
    (void)state;
    Shown *it = shown_open();
    add(it, (TeamOrder){TEAM_RED, ORDER_MOVE, .queued = true});
    add(it, (TeamOrder){TEAM_RED, ORDER_CUFF, .queued = true});
    add(it, (TeamOrder){TEAM_BLUE, ORDER_MOVE, .queued = true});
    add(it, (TeamOrder){TEAM_LEAD, ORDER_HOLD, .queued = true});
    assert_true(shows(it, "r3 cuff") && shows(it, "b2 move") && shows(it, "e4 hold"));
    free(it);
}

static void both_teams_at_one_door_share_a_mark_and_a_trap_covers_it(void **state)
{
    (void)state;
    Shown *it = shown_open();
    add(it, (TeamOrder){TEAM_RED, ORDER_STACK, .at = DOOR});
    add(it, (TeamOrder){TEAM_BLUE, ORDER_COVER, .at = DOOR});
    assert_true(shows(it, ". e1  "));
    it->view.things[it->view.thing_count++] = (ViewThing){THING_TRAP, .at = DOOR};
    assert_true(shows(it, ". !!  "));
    free(it);
}

static void a_door_that_bots_are_going_through_shows_open_and_not_its_mark(void **state)
{
    (void)state;
    Shown *it = shown_open();
    add(it, (TeamOrder){TEAM_LEAD, ORDER_TAKE, .at = DOOR});
    it->view.teammates[0].bot = true;
    it->view.people[0].at = (Point){DOOR.x - 2, DOOR.y};
    assert_true(shows(it, ". e1  "));
    it->view.changes[it->view.change_count++] = (TileChange){DOOR, TILE_OPEN_DOOR};
    assert_true(shows(it, ". / . "));
    free(it);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_go_code_that_the_map_lacks_is_left_out),
        cmocka_unit_test(an_order_off_the_map_is_listed_and_has_no_mark),
        cmocka_unit_test(a_turn_past_nine_still_takes_two_columns),
        cmocka_unit_test(an_order_to_everyone_takes_its_turn_after_the_longer_queue),
        cmocka_unit_test(both_teams_at_one_door_share_a_mark_and_a_trap_covers_it),
        cmocka_unit_test(a_door_that_bots_are_going_through_shows_open_and_not_its_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
