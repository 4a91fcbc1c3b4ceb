/* Random buildings are ordinary, sound maps. */
#include <string.h>

#include "game/content/generate/generate.h"
#include "tests/support/authoring.h"

static void five_hundred_generated_maps_have_no_error_or_warning(void **state)
{
    (void)state;
    for (int seed = 0; seed < 500; seed++) {
        Writer text = {0};
        generate_map(&text, (uint64_t)seed, (MapSize)(seed % 3), (Difficulty)(seed / 3 % 3));
        const char *problems = authoring_problems((const char *)text.data);
        if (problems[0])
            fail_msg("seed %d:\n%s", seed, problems);
        writer_free(&text);
    }
}

static void a_building_has_rooms_ways_in_and_a_guarded_hostage(void **state)
{
    (void)state;
    for (int seed = 0; seed < 60; seed++) {
        Writer text = {0};
        generate_map(&text, (uint64_t)seed, (MapSize)(seed % 3), DIFFICULTY_ELITE);
        Content *content = authoring_load((const char *)text.data);
        const MapDef *map = &content->map;
        size_t area = (size_t)map->width * map->height;
        int guards = 0;
        for (int i = 0; i < map->person_count; i++)
            guards += map->people[i].hostages.count > 0;
        assert_true(guards >= 1 && map->room_count >= 5 && map->entrance_count == 3);
        assert_int_equal(map->difficulty, DIFFICULTY_ELITE);
        assert_true(memchr(map->tiles, TILE_EXTRACTION, area) &&
                    memchr(map->tiles, TILE_COVER, area));
        content_free(content);
        writer_free(&text);
    }
}

static void a_seed_gives_one_building(void **state)
{
    (void)state;
    Writer texts[3] = {0};
    for (int i = 0; i < 3; i++)
        generate_map(&texts[i], 7 + i / 2, SIZE_MEDIUM, DIFFICULTY_VETERAN);
    assert_string_equal(texts[0].data, texts[1].data);
    assert_string_not_equal(strstr((char *)texts[0].data, "[layout]"),
                            strstr((char *)texts[2].data, "[layout]"));
    for (int i = 0; i < 3; i++)
        writer_free(&texts[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(five_hundred_generated_maps_have_no_error_or_warning),
        cmocka_unit_test(a_building_has_rooms_ways_in_and_a_guarded_hostage),
        cmocka_unit_test(a_seed_gives_one_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
