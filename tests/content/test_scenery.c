/* What [furniture], [lamp], [storey] and their like make of a map. */
#include "tests/support/authoring.h"

static void an_object_that_is_only_called_switch_is_a_bomb(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[object switch]\nat = A\n");
    assert_int_equal(content->map.objects[0].kind, OBJECT_BOMB);
    assert_int_equal(content->map.switch_count, 0);
    assert_false(content->map.has_shadows);
    content_free(content);
}

static void furniture_goes_on_a_marker_an_area_or_the_low_cover_of_a_room(void **state)
{
    (void)state;
    Content *content = authoring_load("[layout]\n#########\n#@.AA.&&#\n#.....&.#\n#########\n"
                                      "[furniture rest]\nat = den\nkind = counter\n"
                                      "[furniture books]\nat = A, 7,2\nkind = shelf\n"
                                      "[furniture mat]\nat = 3,3-8,3\nkind = rug\n"
                                      "[room den]\nat = @\n");
    static const Tile ROWS[2][6] = {
        {TILE_FLOOR, TILE_SCREEN, TILE_SCREEN, TILE_FLOOR, TILE_SCREEN, TILE_HARD_COVER},
        {TILE_FLOOR, TILE_FLOOR, TILE_FLOOR, TILE_FLOOR, TILE_HARD_COVER, TILE_FLOOR}};
    for (int y = 0; y < 2; y++)
        for (int x = 0; x < 6; x++)
            assert_int_equal(map_tile(&content->map, (Point){3 + x, 2 + y}), ROWS[y][x]);
    assert_int_equal(content->map.rooms[0].tile_count, 9);
    content_free(content);
}

static void a_lamp_hangs_on_each_tile_of_a_marker_and_in_the_middle_of_a_room(void **state)
{
    (void)state;
    Content *content = authoring_load("[layout]\n###########\n#@BB+.....#\n###########\n"
                                      "[room den]\nat = 6,2\n[lamp ll]\nat = B, den\n");
    assert_int_equal(content->map.lights.lamp_count, 3);
    assert_true(point_equal(content->map.lights.lamps[2].at, (Point){8, 2}));
    content_free(content);
}

static void a_maps_own_kind_takes_the_place_of_the_games(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[kind desk]\nheight = tall\n"
                                                "[furniture ff]\nat = A\nkind = desk\n");
    assert_int_equal(map_tile(&content->map, (Point){4, 2}), TILE_SCREEN);
    content_free(content);
}

static void a_variant_with_its_own_drawing_leaves_the_scenery_of_the_old_one_behind(void **state)
{
    (void)state;
    Writer text = {0};
    page_print(
        &text, "[map]\ninclude = %s\n",
        authoring_write("dressed.ini", TWO_ROOMS
                        "[lamp ll]\nat = 10,3\n[furniture ff]\nat = B\nkind = desk\n"
                        "[storey ss]\nat = S\n[object mains.breaker]\nkind = switch\nat = 9,2\n"));
    Content *content = authoring_load(page_text(&text));
    assert_true(content->map.lights.lamp_count == 1 && content->map.switch_count == 1);
    content_free(content);

    page_print(&text, "[layout]\n####\n#@.#\n####\n[lamp own]\nat = 3,2\n");
    content = authoring_load(page_text(&text));
    assert_int_equal(content->map.lights.lamp_count, 1);
    assert_int_equal(content->map.lights.lamps[0].at.x, 3);
    assert_int_equal(content->map.object_count + content->map.storey_count, 0);
    content_free(content);
    writer_free(&text);
}

static void parts_that_stairs_join_are_storeys_in_name_only(void **state)
{
    (void)state;
    Content *content =
        authoring_load("[layout]\n#### ####\n#1.# #@1#\n#### ####\n[stairs up]\nat = 1\n");
    assert_int_equal(content->map.storey_count, 2);
    assert_string_equal(content->map.storeys[0].title, "Storey 1");
    assert_int_equal(content->map.storeys[0].storey.bounds.x, 6);
    assert_int_not_equal(content->map.storeys[0].storey.stack,
                         content->map.storeys[1].storey.stack);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_that_is_only_called_switch_is_a_bomb),
        cmocka_unit_test(furniture_goes_on_a_marker_an_area_or_the_low_cover_of_a_room),
        cmocka_unit_test(a_lamp_hangs_on_each_tile_of_a_marker_and_in_the_middle_of_a_room),
        cmocka_unit_test(a_maps_own_kind_takes_the_place_of_the_games),
        cmocka_unit_test(a_variant_with_its_own_drawing_leaves_the_scenery_of_the_old_one_behind),
        cmocka_unit_test(parts_that_stairs_join_are_storeys_in_name_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
