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
                    memchr(map->tiles, TILE_HARD_COVER, area));
        content_free(content);
        writer_free(&text);
    }
}

static bool is_rectangle(const SpaceDef *space, const MapDef *map)
{
    Point least = space->tiles[0], most = least;
    for (const Point *at = space->tiles; at < space->tiles + space->tile_count; at++) {
        least = (Point){min_int(least.x, at->x), min_int(least.y, at->y)};
        most = (Point){max_int(most.x, at->x), max_int(most.y, at->y)};
    }
    for (Point at = least; at.y <= most.y; at.y++)
        for (at.x = least.x; at.x <= most.x; at.x++)
            if (map_tile(map, at) == TILE_WALL)
                return false;
    return true;
}

static void the_rooms_of_hostages_set_different_problems(void **state)
{
    (void)state;
    enum { BUILDINGS = 60 };
    int bent = 0, two_doors = 0, windows = 0, by_the_door = 0, radios = 0, two_crews = 0;
    for (int seed = 0; seed < BUILDINGS; seed++) {
        Writer text = {0};
        generate_map(&text, (uint64_t)seed, SIZE_MEDIUM, DIFFICULTY_VETERAN);
        Content *content = authoring_load((const char *)text.data);
        const MapDef *map = &content->map;
        for (const PersonDef *it = map->people; it < map->people + map->person_count; it++) {
            if (it->role != ROLE_HOSTAGE)
                continue;
            const SpaceDef *room = &map->spaces[map_space(map, it->at.tiles[0])];
            bent += !is_rectangle(room, map);
            two_doors += room->way_count > 1;
            windows += room->window_count > 0;
            by_the_door += within_m(room->ways[0].at, it->at.tiles[0], 2);
        }
        radios += strstr((const char *)text.data, "radio = yes") &&
                  strstr((const char *)text.data, "radio = no");
        two_crews += map->group_count > 1;
        content_free(content);
        writer_free(&text);
    }
    const int counts[] = {bent, two_doors, windows, by_the_door, radios, two_crews};
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], BUILDINGS / 6, 4 * BUILDINGS);
}

static int count_tiles(const MapDef *map, Tile tile)
{
    int count = 0;
    for (int i = 0; i < map->width * map->height; i++)
        count += map->tiles[i] == tile;
    return count;
}

static bool kit_has(const Content *content, ItemKind kind)
{
    for (int i = 0; i < content->map.kit.count; i++)
        if (content->items[content->map.kit.slots[i].item].kind == kind)
            return true;
    return false;
}

static void buildings_are_dressed_and_those_after_dark_have_lamps_and_a_breaker(void **state)
{
    (void)state;
    enum { BUILDINGS = 90 };
    int skies[SKY_COUNT] = {0}, tall = 0, solid = 0;
    for (int seed = 0; seed < BUILDINGS; seed++) {
        Writer text = {0};
        generate_map(&text, (uint64_t)seed, (MapSize)(seed % 3), DIFFICULTY_VETERAN);
        Content *content = authoring_load((const char *)text.data);
        const MapDef *map = &content->map;
        bool late = map->sky != SKY_DAY;
        assert_int_equal(map->has_shadows, late);
        assert_int_equal(map->lights.lamp_count > 2, late);
        assert_int_equal(map->switch_count == 1 && map->switches[0].wiring.is_breaker, late);
        assert_int_equal(kit_has(content, ITEM_NIGHT_VISION), map->sky == SKY_NIGHT);
        assert_int_not_equal(map->surroundings, NO_INDEX);
        for (int i = 0; i < map->room_count; i++)
            assert_int_not_equal(map->rooms[i].floor, NO_INDEX);
        for (ItemId item = NO_ITEM + 1; item < content->item_count; item++)
            assert_true(map->allowed[item] > 0 || content->items[item].bulk == 0);
        skies[map->sky]++;
        tall += count_tiles(map, TILE_SCREEN) + count_tiles(map, TILE_BULK) > 0;
        solid += count_tiles(map, TILE_HARD_COVER) > 0;
        content_free(content);
        writer_free(&text);
    }
    for (Sky sky = SKY_DAY; sky < SKY_COUNT; sky++)
        assert_true(skies[sky] >= BUILDINGS / 9);
    assert_true(tall >= BUILDINGS / 4 && solid >= BUILDINGS / 4);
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
        cmocka_unit_test(the_rooms_of_hostages_set_different_problems),
        cmocka_unit_test(buildings_are_dressed_and_those_after_dark_have_lamps_and_a_breaker),
        cmocka_unit_test(a_seed_gives_one_building),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
