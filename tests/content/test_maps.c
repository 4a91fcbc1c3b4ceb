/* What a map's sections come to once loaded. */
#include "tests/support/authoring.h"

static void assert_at(Point point, int x, int y)
{
    assert_int_equal(point.x, x);
    assert_int_equal(point.y, y);
}

static void every_key_but_at_has_a_default(void **state)
{
    (void)state;
    Content *content = authoring_load(TWO_ROOMS "[suspect bank_robber]\nat = S\n");
    const MapDef *map = &content->map;
    const PersonDef *robber = &map->people[0];
    assert_string_equal(map->name, "m");
    assert_int_equal(map->difficulty, DIFFICULTY_VETERAN);
    assert_int_equal(map->rescue_shoot_chance, 40);
    assert_int_equal(map->kit.slots[0].item, content_find_item(content, "suppressed_smg"));
    assert_int_equal(map->kit.slots[1].count, 2);
    assert_int_equal(map->allowed[content_find_item(content, "frag")], 9);
    assert_string_equal(robber->title, "Bank robber");
    assert_int_equal(robber->facing, DIR_SOUTH);
    assert_int_equal(robber->weapon, content_find_item(content, "pistol"));
    assert_int_equal(robber->archetypes[0].archetype, content_find_archetype(content, "suspect"));
    assert_int_equal(robber->triggers, 0x3f);
    assert_int_equal(robber->retrigger, SECONDS(5));
    assert_true(robber->may_leave && !robber->numbered && robber->count_most == 1);
    content_free(content);
}

static void a_suspects_key_overrides_the_maps_and_his_archetypes(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[map]\ntriggers = classic\nretrigger = 2m\n[suspect a]\nat = A\n"
                  "[suspect b]\nat = B\ntriggers = flash, body\nretrigger = 500ms\nmorale = 0,25\n"
                  "archetype = thug 3, jumpy\nfacing = north-east\ncount = 1 - 2\ngroup = Den\n");
    const PersonDef *a = &content->map.people[0], *b = a + 1;
    assert_int_equal(a->triggers, 0xf2);
    assert_int_equal(a->retrigger, SECONDS(120));
    assert_int_equal(b->triggers, 1 << TRIGGER_FLASH | 1 << TRIGGER_BODY);
    assert_int_equal(b->retrigger, 15);
    assert_int_equal(b->archetypes[0].weight, 3);
    assert_true(b->archetypes[0].traits.morale == 0.25 && b->archetypes[1].traits.morale == 0.25);
    assert_int_equal(b->facing, DIR_NORTHEAST);
    assert_true(b->numbered && b->count_least == 1 && b->count_most == 2);
    assert_string_equal(content->map.groups[b->group], "den");
    content_free(content);
}

static void a_drawing_loses_its_indentation_and_is_padded(void **state)
{
    (void)state;
    Content *content = authoring_load("[layout]\n\t ####\n\n; note\n\t#@*=%&/_ \t\n\t@  @\n");
    const MapDef *map = &content->map;
    static const uint8_t ROW[] = {TILE_WALL,      TILE_FLOOR, TILE_LOCKED_DOOR, TILE_WINDOW,
                                  TILE_WEAK_WALL, TILE_COVER, TILE_OPEN_DOOR,   TILE_EXTRACTION};
    assert_at((Point){map->width, map->height}, 8, 3);
    assert_memory_equal(map->tiles + 8, ROW, sizeof ROW);
    assert_int_equal(map_tile(map, (Point){1, 1}), TILE_OUTSIDE);
    assert_int_equal(map_tile(map, (Point){8, 1}), TILE_OUTSIDE);
    assert_int_equal(map->entrance_count, 2);
    assert_int_equal(map->entrances[0].tile_count, 2);
    content_free(content);
}

static void places_are_markers_coordinates_and_names_in_any_order(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[suspect guard]\nat = near clerk\npatrol = 3,2,4,3, B, den\nhostages = clerk.2\n"
                  "[hostage clerk]\nat = den\ncount = 2\n[room den]\nat = S\n");
    const PersonDef *guard = &content->map.people[0];
    assert_true(guard->at.near && guard->at.kind == PLACE_PERSON && guard->at.index == 1);
    assert_int_equal(guard->at.tile_count, 8);
    assert_int_equal(guard->patrol.count, 4);
    assert_at(guard->patrol.places[1].tiles[0], 4, 3);
    assert_int_equal(guard->patrol.places[2].tile_count, 2);
    assert_int_equal(guard->patrol.places[3].kind, PLACE_ROOM);
    assert_int_equal(guard->hostages.places[0].copy, 2);
    content_free(content);
}

static void a_door_on_a_marker_bounds_a_room(void **state)
{
    (void)state;
    Content *content = authoring_load(
        "[layout]\n#######\n#@&D.1#\n#1.#.R#\n#######\n[room back]\nat = R\n[room front]\nat = @\n"
        "[door way]\nat = D\nlocked = yes\ntrapped = 30%\n[stairs up]\nat = 1\n");
    const MapDef *map = &content->map;
    assert_int_equal(map_tile(map, (Point){4, 2}), TILE_LOCKED_DOOR);
    assert_int_equal(map->doors[0].trapped_chance, 30);
    assert_int_equal(map_room(map, (Point){5, 2}), 0);
    assert_int_equal(map_room(map, (Point){3, 2}), 1);
    assert_int_equal(map_room(map, (Point){4, 2}), NO_INDEX);
    assert_int_equal(map->rooms[1].tile_count, 2);
    assert_at(map->stairs[0].ends[1], 2, 3);
    assert_int_equal(map_tile(map, (Point){6, 2}), TILE_STAIRS);
    content_free(content);
}

static void free_text_keeps_its_hashes_and_stays_safe(void **state)
{
    (void)state;
    Content *content =
        authoring_load("[map]\nname = Room #3; go left ; a comment\nauthor = \"A ; B\" # another\n"
                       "briefing = \"Run,\" she said\nbriefing = it's \033[2J%n\n" TWO_ROOMS);
    assert_string_equal(content->map.name, "Room #3; go left");
    assert_string_equal(content->map.author, "A ; B");
    assert_string_equal(content->map.briefing, "\"Run,\" she said\nit's ?[2J%n");
    content_free(content);
}

static void a_plan_has_teams_items_and_go_codes(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS
        "[suspect guard]\nat = S\n[plan p]\nstep = Red: bang 6,3 B\nstep = await Zulu\n"
        "step = blue : throw frag guard\nstep = wait 1,5 s\nstep = cuff S\nstep: pace run\n");
    const StepDef *steps = content->map.plans[content_find_plan(content, "P")].steps;
    assert_true(steps[0].team == TEAM_RED && steps[0].second.tile_count == 2);
    assert_int_equal(steps[0].item, content_find_item(content, "flashbang"));
    assert_string_equal(content->map.go_codes[steps[1].code], "zulu");
    assert_true(steps[2].team == TEAM_BLUE && steps[2].place.kind == PLACE_PERSON);
    assert_int_equal(steps[3].time, 45);
    assert_int_equal(steps[4].place.kind, PLACE_PERSON);
    assert_int_equal(steps[5].pace, PACE_RUN);
    content_free(content);
}

static void things_take_their_kind_from_their_name(void **state)
{
    (void)state;
    Content *content = authoring_load(
        TWO_ROOMS "[map]\nkit = taser, frag 2\narmoury = frag, ram\n[suspect one]\nat = S\n"
                  "object = alarm\ngroup = g\n[object alarm]\nat = A\ngroup = G\n"
                  "[objective arrest]\ntarget = one\n[fixture drill]\nat = H\ntargets = B\n"
                  "[hint h]\ntext = Done\non = cuffed\nwho = one\n");
    const MapDef *map = &content->map;
    assert_true(map->objects[0].kind == OBJECT_ALARM && map->objects[0].group == 0);
    assert_int_equal(map->people[0].object, 0);
    assert_int_equal(map->objectives[0].kind, OBJECTIVE_ARREST);
    assert_int_equal(map->fixtures[0].targets.tile_count, 2);
    assert_true(map->hints[0].on.kind == EVENT_CUFFED &&
                map->hints[0].on.terms[0].people.kind == PEOPLE_OF_SECTION);
    assert_int_equal(map->allowed[content_find_item(content, "frag")], 3);
    assert_int_equal(map->allowed[content_find_item(content, "rifle")], 0);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_but_at_has_a_default),
        cmocka_unit_test(a_suspects_key_overrides_the_maps_and_his_archetypes),
        cmocka_unit_test(a_drawing_loses_its_indentation_and_is_padded),
        cmocka_unit_test(places_are_markers_coordinates_and_names_in_any_order),
        cmocka_unit_test(a_door_on_a_marker_bounds_a_room),
        cmocka_unit_test(free_text_keeps_its_hashes_and_stays_safe),
        cmocka_unit_test(a_plan_has_teams_items_and_go_codes),
        cmocka_unit_test(things_take_their_kind_from_their_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
