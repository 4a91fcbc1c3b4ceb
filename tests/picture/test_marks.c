/* What the plain map and a short sidebar must keep apart, and keep in view. */
#include <stdlib.h>

#include "game/base/memory.h"
#include "game/ui/map/map_view.h"
#include "game/ui/map/plan_route.h"
#include "game/ui/sidebar.h"
#include "tests/support/authoring.h"
#include "tests/support/client_scene.h"

enum { WIDTH = 26, HEIGHT = 12 };

#define HALL "[layout]\n###########\n#@..+./.+S#\n###########\n" STATUES STATUE("guard", "S")

typedef struct {
    Scene *scene;
    Play *play;
    View view;
    Cell cells[WIDTH * HEIGHT];
    char text[(WIDTH + 1) * HEIGHT + 1];
} Sheet;

static Sheet *sheet_open(const char *map)
{
    Sheet *sheet = memory_alloc(1, sizeof *sheet);
    sheet->scene = scene_open("%s", map);
    sheet->play = play_of(sheet->scene);
    sheet->view = *sheet->play->scene.view;
    sheet->play->scene.view = &sheet->view;
    return sheet;
}

static void sheet_close(Sheet *sheet)
{
    scene_close(sheet->scene);
    free(sheet);
}

static Canvas blank(Sheet *sheet, int rows)
{
    Canvas canvas = canvas_over(sheet->cells, WIDTH, HEIGHT, (Look){.ascii = true});
    canvas_fill(canvas, PAPER_SCREEN);
    return canvas_part(canvas, 0, 0, WIDTH, rows);
}

static const char *drawn(Sheet *sheet)
{
    char *end = sheet->text;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        *end++ = (char)sheet->cells[i].character;
        if (i % WIDTH == WIDTH - 1)
            *end++ = '\n';
    }
    return sheet->text;
}

static const char *map_of(Sheet *sheet)
{
    map_view_draw(&sheet->play->map, blank(sheet, HEIGHT), &sheet->play->scene);
    return drawn(sheet);
}

static const char *sidebar_of(Sheet *sheet, int rows)
{
    sidebar_draw(blank(sheet, rows), &sheet->play->scene);
    return drawn(sheet);
}

static void a_trap_lets_it_show_whether_its_door_is_open(void **state)
{
    (void)state;
    Sheet *sheet = sheet_open(HALL);
    View *view = &sheet->view;
    view->things[view->thing_count++] = (ViewThing){THING_TRAP, .at = {5, 2}};
    view->things[view->thing_count++] = (ViewThing){THING_TRAP, .at = {7, 2}};
    assert_contains(map_of(sheet), "!!  /!");
    sheet_close(sheet);
}

static void in_ascii_routes_look_like_no_door_or_lamp(void **state)
{
    (void)state;
    static const PlanRoute ROUTES[] = {{TEAM_LEAD, .count = 1, .tiles = {{3, 2}}},
                                       {TEAM_RED, .count = 1, .tiles = {{4, 2}}},
                                       {TEAM_BLUE, .count = 1, .tiles = {{4, 2}}}};
    Sheet *sheet = sheet_open(HALL);
    sheet->play->scene.routes = ROUTES;
    sheet->play->scene.route_count = COUNT_OF(ROUTES);
    assert_contains(map_of(sheet), "- rb++");
    sheet_close(sheet);
}

static void later_countdowns_give_way_to_the_objectives(void **state)
{
    (void)state;
    Sheet *sheet = sheet_open("[map]\nkit = pistol\n" HALL);
    view_add_countdown(&sheet->view, "Getaway", SECONDS(60));
    view_add_countdown(&sheet->view, "Round ends", SECONDS(90));
    const char *text = sidebar_of(sheet, 8);
    assert_contains(text, "Round ends");
    assert_contains(text, "Secure suspects");
    text = sidebar_of(sheet, 7);
    assert_contains(text, "Getaway");
    assert_contains(text, "Secure suspects");
    sheet_close(sheet);
}

static void nobody_is_told_to_fire_at_a_man_with_his_hands_up(void **state)
{
    (void)state;
    Ink ink;
    ViewPerson man = {.role = ROLE_SUSPECT, .status = STATUS_SURRENDERED, .force = FORCE_LETHAL};
    assert_contains(force_verdict(&man, &ink), "hold fire");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_trap_lets_it_show_whether_its_door_is_open),
        cmocka_unit_test(in_ascii_routes_look_like_no_door_or_lamp),
        cmocka_unit_test(later_countdowns_give_way_to_the_objectives),
        cmocka_unit_test(nobody_is_told_to_fire_at_a_man_with_his_hands_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
