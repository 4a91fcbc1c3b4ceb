/* The painted map, drawn from real matches onto a canvas. */
#include <stdlib.h>
#include <string.h>

#include "game/ui/map/layers.h"
#include "tests/support/props.h"

enum { MOST_CELLS = 200 * 60 };

typedef struct {
    Scene *scene;
    Blueprint blueprint;
    View view;
    MapView map;
    MapScene shown;
    Canvas canvas;
    Cell cells[MOST_CELLS];
} Easel;

static const Look TRUE_COLOUR = {.depth = DEPTH_24_BIT};

static const char HOUSE[] = "[map]\nlight = night\nkit = pistol, night_vision, smoke, flashbang\n"
                            "[layout]\n"
                            "########################\n"
                            "#.....#........#.......#\n"
                            "#..L..+...&&...=...S...#\n"
                            "#.@.B.#........+.......#\n"
                            "#.....#..T.....#.......#\n"
                            "########################\n"
                            "[room hall]\nat = 9,2\nlight = dim\n"
                            "[room den]\nat = S\nlight = lit\n"
                            "[lamp porch]\nat = L\nrange = 1\n"
                            "[furniture shelf]\nat = T\nkind = shelf\n"
                            "[object fuses]\nkind = switch\nat = B\nuse_time = 0s\n"
                            "[suspect guard]\nat = S\nfacing = east\nhears = nothing\n";

static Easel *easel_open(const char *map, int width, int height, Look look)
{
    Easel *it = memory_alloc(1, sizeof *it);
    it->scene = scene_open("%s", map);
    it->canvas = canvas_over(it->cells, width, height, look);
    blueprint_make(&it->blueprint, it->scene->content, MODE_MISSION, DIFFICULTY_VETERAN);
    it->shown = (MapScene){&it->blueprint, &it->view, .you = YOU, .shown = SHOW_CONES};
    return it;
}

static void easel_close(Easel *it)
{
    scene_close(it->scene);
    free(it);
}

static void draw(Easel *it, ViewScope scope)
{
    match_view(it->scene->match, SIDE_POLICE, scope, &it->view);
    it->shown.now = it->view.tick;
    canvas_fill(it->canvas, PAPER_SCREEN);
    map_view_draw(&it->map, it->canvas, &it->shown);
}

static const Cell *cell_at(const Easel *it, Point at)
{
    Canvas tile = map_view_tile(&it->map, at);
    const Cell *cell = canvas_cell(&tile, 0, 0);
    assert_non_null(cell);
    return cell;
}

static Rgb back_at(const Easel *it, Point at)
{
    const Cell *cell = cell_at(it, at);
    return style_appearance(it->canvas.look.palette, DEPTH_24_BIT, cell_colouring(cell)).background;
}

/* Mostly steps; now and then a door, the torch, the goggles, the breaker or smoke. */
static void act_at_random(Scene *scene, Rng *dice)
{
    const Person *you = &scene->world->people[YOU];
    Point beside = point_step(you->at, (Dir)rng_below(dice, DIR_COUNT));
    const Command choices[] = {
        {COMMAND_STEP, .option = rng_below(dice, DIR_COUNT)},
        {COMMAND_STEP, .option = DIR_EAST},
        {COMMAND_FACE, .option = rng_below(dice, DIR_COUNT)},
        {COMMAND_SEE_BY, .option = rng_below(dice, SIGHT_AID_COUNT)},
        {COMMAND_OPEN, .at = beside},
        {COMMAND_OPEN, .at = point_step(you->at, DIR_EAST)},
        {COMMAND_USE, .at = beside},
    };
    scene_do(scene, YOU, choices[rng_below(dice, COUNT_OF(choices))]);
    scene_run(scene, 10);
}

static void in_any_light_the_floor_that_is_shown_is_where_a_man_would_be_seen(void **state)
{
    (void)state;
    int shadowed = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        Easel *it = easel_open(HOUSE, 60, 10, TRUE_COLOUR);
        Rng dice = rng_stream(seed, 0, 0);
        for (int turn = 0; turn < 120 && it->scene->world->result == RESULT_NONE; turn++) {
            act_at_random(it->scene, &dice);
            draw(it, SCOPE_SIDE);
            FOR_EACH_TILE (at, it->map.shown) {
                Fog fog = it->map.fog[cell_of(at)];
                shadowed += fog == FOG_SHADOWED;
                if (terrain_tile(it->map.terrain, at) == TILE_FLOOR &&
                    (fog == FOG_SEEN) != world_side_sees(it->scene->world, SIDE_POLICE, at))
                    fail_msg("seed %d, turn %d: they differ at %d,%d", (int)seed, turn, at.x, at.y);
            }
        }
        easel_close(it);
    }
    assert_true(shadowed > 0);
}

static void a_frame_painted_in_part_is_the_same_as_one_painted_afresh(void **state)
{
    (void)state;
    static Cell in_part[MOST_CELLS];
    for (int zoom = UNZOOMED; zoom <= MOST_ZOOM; zoom++) {
        Easel *it = easel_open(HOUSE, 24 * zoom + 1, 6 * zoom + 1, TRUE_COLOUR);
        Rng dice = rng_stream((uint64_t)zoom, 0, 0);
        for (int turn = 0; turn < 60; turn++) {
            act_at_random(it->scene, &dice);
            draw(it, SCOPE_SIDE);
            memcpy(in_part, it->cells, sizeof in_part);
            it->map.backdrop.key = (BackdropKey){0};
            it->map.light.stamp = 0;
            draw(it, SCOPE_SIDE);
            for (int i = 0; i < it->canvas.width * it->canvas.height; i++)
                if (!cell_looks_same(&in_part[i], &it->cells[i]))
                    fail_msg("zoom %d, turn %d: cell %d,%d", zoom, turn, i % it->canvas.width,
                             i / it->canvas.width);
        }
        assert_int_equal(it->map.zoom, zoom);
        easel_close(it);
    }
}

static void at_every_zoom_a_click_on_a_tiles_characters_is_on_that_tile(void **state)
{
    (void)state;
    for (int zoom = UNZOOMED; zoom <= MOST_ZOOM; zoom++)
        for (int spare = 0; spare < 4; spare++) {
            Easel *it = easel_open(HOUSE, 24 * zoom + spare, 6 * zoom + spare, TRUE_COLOUR);
            draw(it, SCOPE_SIDE);
            Rect inside = {2, 2, 22, 4};
            FOR_EACH_TILE (at, inside) {
                Canvas tile = map_view_tile(&it->map, at);
                for (int i = 0; i < TILE_COLUMNS; i++)
                    assert_true(
                        point_equal(map_view_tile_at(&it->map, tile.left + i, tile.top), at));
            }
            easel_close(it);
        }
}

static void the_plain_look_and_ascii_and_few_colours_never_zoom(void **state)
{
    (void)state;
    const Look looks[] = {{.depth = DEPTH_24_BIT, .plain = true},
                          {.depth = DEPTH_24_BIT, .ascii = true},
                          {.depth = DEPTH_8},
                          {.depth = DEPTH_MONO}};
    for (int i = 0; i < COUNT_OF(looks); i++) {
        Easel *it = easel_open(HOUSE, 160, 50, looks[i]);
        draw(it, SCOPE_SIDE);
        assert_int_equal(it->map.zoom, UNZOOMED);
        for (int cell = 0; cell < 160 * 50; cell++) {
            assert_true(look_is_painted(looks[i]) || !it->cells[cell].back);
            assert_true(!looks[i].ascii || it->cells[cell].character <= '~');
        }
        easel_close(it);
    }
}

static void lit_dim_and_dark_floor_differ_in_brightness_and_in_their_characters(void **state)
{
    (void)state;
    static const char ROOMS[] =
        "[layout]\n#############\n#@..#...#...#\n#.a.#.b.#.c.#\n#...#...#...#\n#############\n"
        "[room one]\nat = a\noutdoors = no\ntitle = \" \"\n[room two]\nat = b\nlight = dim\ntitle "
        "= \" \"\n"
        "[room three]\nat = c\nlight = dark\ntitle = \" \"\n";
    const Point lit = {4, 4}, dim = {8, 4}, dark = {12, 4};
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++) {
        Easel *it = easel_open(ROOMS, 40, 10, (Look){palette, .depth = DEPTH_24_BIT});
        draw(it, SCOPE_EVERYTHING);
        assert_true(rgb_luma(back_at(it, lit)) > rgb_luma(back_at(it, dim)) + 10);
        assert_true(rgb_luma(back_at(it, dim)) > rgb_luma(back_at(it, dark)) + 10);
        easel_close(it);
    }
    Easel *it = easel_open(ROOMS, 40, 10, (Look){.depth = DEPTH_MONO, .ascii = true});
    draw(it, SCOPE_EVERYTHING);
    assert_int_equal(cell_at(it, lit)->character, '.');
    assert_int_equal(cell_at(it, dim)->character, ',');
    assert_int_equal(cell_at(it, dark)->character, '`');
    easel_close(it);
}

static void nothing_on_the_map_stands_out_from_the_screen_as_a_suspect_does(void **state)
{
    (void)state;
    for (Palette palette = 0; palette < PALETTE_COUNT; palette++) {
        Easel *it = easel_open(HOUSE, 60, 10, (Look){palette, .depth = DEPTH_24_BIT});
        draw(it, SCOPE_EVERYTHING);
        Point his = scene_person(it->scene, "guard")->at;
        int screen = rgb_luma(style_paper_colour(palette, PAPER_SCREEN));
        FOR_EACH_TILE (at, it->map.shown)
            if (!point_equal(at, his))
                assert_true(abs(rgb_luma(back_at(it, at)) - screen) <
                            abs(rgb_luma(back_at(it, his)) - screen));
        easel_close(it);
    }
}

static void a_cone_ends_where_the_dark_would_hide_a_man(void **state)
{
    (void)state;
    Easel *it = easel_open(
        "[map]\nlight = night\n[layout]\n##############\n#@..........S#\n##############\n"
        "[suspect guard]\nat = S\nfacing = west\n",
        40, 6, (Look){.depth = DEPTH_MONO, .ascii = true});
    draw(it, SCOPE_EVERYTHING);
    assert_int_equal(cell_at(it, (Point){10, 2})->character, ':');
    assert_int_equal(cell_at(it, (Point){9, 2})->character, '`');
    easel_close(it);
}

/* The most that any tile brightens while the effect lasts, and in how many frames it differs. */
static int play_effect(Easel *it, Notice notice, int *frames)
{
    static Cell before[MOST_CELLS], last[MOST_CELLS];
    int most = 0;
    *frames = 0;
    draw(it, SCOPE_EVERYTHING);
    memcpy(before, it->cells, sizeof before);
    memcpy(last, it->cells, sizeof last);
    map_view_notice(&it->map, &it->blueprint, &notice, it->view.tick);
    for (int tick = 0; tick < SECONDS(1); tick++, scene_run(it->scene, 1)) {
        draw(it, SCOPE_EVERYTHING);
        *frames += memcmp(last, it->cells, sizeof last) != 0;
        memcpy(last, it->cells, sizeof last);
        for (int i = 0; i < MOST_CELLS; i++)
            most = max_int(most, rgb_luma(tint_colour(it->cells[i].back)) -
                                     rgb_luma(tint_colour(before[i].back)));
    }
    assert_memory_equal(before, it->cells, sizeof before);
    return most;
}

static void shots_bursts_doors_and_glass_move_and_leave_no_trace(void **state)
{
    (void)state;
    Easel *it = easel_open(HOUSE, 100, 30, TRUE_COLOUR);
    const Notice notices[] = {
        {EVENT_SHOT, .at = {8, 4}, .to = {15, 4}},
        {EVENT_BURST, .at = {13, 4}, .item = scene_item(it->scene, "flashbang"), .radius_m = 5},
        {EVENT_BREACHED, .who = YOU, .at = {7, 3}},
        {EVENT_GLASS_BROKEN, .who = YOU, .at = {16, 3}}};
    for (int i = 0, frames; i < COUNT_OF(notices); i++) {
        play_effect(it, notices[i], &frames);
        assert_true(frames >= 6);
    }
    easel_close(it);
}

static void with_less_flashing_a_burst_shows_but_brightens_nothing(void **state)
{
    (void)state;
    int frames;
    Easel *it = easel_open(HOUSE, 100, 30, TRUE_COLOUR);
    Notice burst = {EVENT_BURST, .at = {13, 4}, .item = scene_item(it->scene, "flashbang"),
                    .radius_m = 5};
    assert_true(play_effect(it, burst, &frames) > 150);
    it->shown.less_flashing = true;
    assert_true(play_effect(it, burst, &frames) < 30);
    assert_int_equal(frames, 2);
    play_effect(it, (Notice){EVENT_SHOT, .at = {8, 4}, .to = {15, 4}}, &frames);
    assert_int_equal(frames, 0);
    easel_close(it);
}

static bool find_word(const Easel *it, const char *word, Point *found)
{
    for (int i = 0; i + (int)strlen(word) <= it->canvas.width * it->canvas.height; i++) {
        size_t same = 0;
        while (word[same] && it->cells[i + same].character == (uint32_t)word[same])
            same++;
        *found = (Point){i % it->canvas.width, i / it->canvas.width};
        if (!word[same])
            return true;
    }
    return false;
}

static void speech_shows_beside_a_speaker_who_is_seen_and_then_goes(void **state)
{
    (void)state;
    Point at = NOWHERE;
    Easel *it = easel_open(HOUSE, 100, 30, TRUE_COLOUR);
    Notice said = {EVENT_SAID, .tone = TONE_SPEECH, .who = scene_id(it->scene, "guard"),
                   .text = "Guard: \"Who's there?\""};
    map_view_notice(&it->map, &it->blueprint, &said, 0);
    draw(it, SCOPE_SIDE);
    assert_false(find_word(it, "there?", &at));

    draw(it, SCOPE_EVERYTHING);
    Canvas speaker = map_view_tile(&it->map, scene_person(it->scene, "guard")->at);
    assert_true(find_word(it, "there?", &at));
    assert_true(abs(at.y - speaker.top) <= 3 && abs(at.x - speaker.left) <= 14);
    scene_run(it->scene, SECONDS(3));
    draw(it, SCOPE_EVERYTHING);
    assert_false(find_word(it, "there?", &at));
    easel_close(it);
}

static void someone_on_another_storey_is_marked_where_he_is_above_this_one(void **state)
{
    (void)state;
    Easel *it = easel_open(
        "[layout]\n#######  #######\n#@...1#  #....1#\n#.....#  #.S...#\n#######  #######\n"
        "[stairs up]\nat = 1\n[storey ground]\nat = @\n[storey attic]\nat = S\nabove = ground\n"
        "[suspect guard]\nat = S\n",
        60, 20, TRUE_COLOUR);
    draw(it, SCOPE_EVERYTHING);
    assert_int_equal(cell_at(it, (Point){3, 3})->character, 'S');
    assert_int_equal(cell_at(it, (Point){3, 3})[1].character, 0x25b2);
    assert_int_equal(map_view_tile(&it->map, (Point){12, 3}).width, 0);
    draw(it, SCOPE_SIDE);
    assert_int_not_equal(cell_at(it, (Point){3, 3})->character, 'S');
    easel_close(it);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_light_the_floor_that_is_shown_is_where_a_man_would_be_seen),
        cmocka_unit_test(a_frame_painted_in_part_is_the_same_as_one_painted_afresh),
        cmocka_unit_test(at_every_zoom_a_click_on_a_tiles_characters_is_on_that_tile),
        cmocka_unit_test(the_plain_look_and_ascii_and_few_colours_never_zoom),
        cmocka_unit_test(lit_dim_and_dark_floor_differ_in_brightness_and_in_their_characters),
        cmocka_unit_test(nothing_on_the_map_stands_out_from_the_screen_as_a_suspect_does),
        cmocka_unit_test(a_cone_ends_where_the_dark_would_hide_a_man),
        cmocka_unit_test(shots_bursts_doors_and_glass_move_and_leave_no_trace),
        cmocka_unit_test(with_less_flashing_a_burst_shows_but_brightens_nothing),
        cmocka_unit_test(speech_shows_beside_a_speaker_who_is_seen_and_then_goes),
        cmocka_unit_test(someone_on_another_storey_is_marked_where_he_is_above_this_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
