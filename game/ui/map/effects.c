/* What shows for a moment: a tracer, a grenade in the air, a burst, flying debris. Each appears
 * once and fades; nothing blinks. */
#include <string.h>

#include "game/ui/map/layers.h"
#include "game/ui/picture/picture.h"

enum { TRACER_TICKS = 7, FLIGHT_TICKS = 8, FLASH_TICKS = 5, GLOW_TICKS = 14, DEBRIS_TICKS = 16 };

static Ticks lifetime(EventKind kind)
{
    static const Ticks LIFETIMES[EVENT_KIND_COUNT] = {
        [EVENT_SHOT] = TRACER_TICKS,         [EVENT_THROWN] = FLIGHT_TICKS,
        [EVENT_BURST] = GLOW_TICKS,          [EVENT_BREACHED] = DEBRIS_TICKS,
        [EVENT_GLASS_BROKEN] = DEBRIS_TICKS, [EVENT_LAMP_BROKEN] = DEBRIS_TICKS};
    return LIFETIMES[kind];
}

static bool is_live(const Effect *effect, Ticks now)
{
    return now >= effect->began && now - effect->began < lifetime(effect->kind);
}

void map_view_notice(MapView *map, const Blueprint *blueprint, const Notice *notice, Ticks now)
{
    bool travels = notice->kind == EVENT_SHOT || notice->kind == EVENT_THROWN;
    map_add_bubble(map, notice, now);
    if (lifetime(notice->kind) == 0 || !point_is_somewhere(notice->at) ||
        (travels && !point_is_somewhere(notice->to)))
        return;
    if (map->effect_count == MAX_EFFECTS)
        memmove(map->effects, map->effects + 1, (size_t)--map->effect_count * sizeof(Effect));
    map->effects[map->effect_count++] = (Effect){.kind = notice->kind,
                                                 .who = notice->who,
                                                 .at = notice->at,
                                                 .to = notice->to,
                                                 .item = blueprint->items[notice->item].kind,
                                                 .radius_m = max_int(notice->radius_m, 1),
                                                 .began = now};
}

void map_view_forget_effects(MapView *map)
{
    map->effect_count = 0;
    memset(map->bubbles, 0, sizeof map->bubbles);
}

static bool officer_is_changing(const MapScene *scene, const ViewTeammate *officer)
{
    /* Long enough for aim to settle and a noise to die away. */
    Ticks latest = max_int(max_int(officer->stepped_at, officer->noise_at), officer->dazzled_until);
    return officer->work != COMMAND_NONE ||
           (officer->id == scene->you && scene->now - latest < SECONDS(2));
}

bool map_view_is_moving(const MapView *map, const MapScene *scene)
{
    bool moving = map_has_bubbles(map, scene->now);
    for (int i = 0; scene->view && map_is_painted(map) && i < scene->view->thing_count; i++)
        moving |= scene->view->things[i].kind == THING_CLOUD;
    for (int i = 0; i < map->effect_count; i++)
        moving |= is_live(&map->effects[i], scene->now);
    for (int i = 0; scene->view && i < scene->view->teammate_count; i++)
        moving |= officer_is_changing(scene, &scene->view->teammates[i]);
    for (int i = 0; scene->view && i < scene->view->person_count; i++)
        moving |= scene_is_stunned(scene, &scene->view->people[i]);
    return moving;
}

static void draw_tracer(const MapView *map, const Effect *shot)
{
    static const Picture STREAKS[DIR_COUNT / 2] = {
        {"│ ", "| "}, {"╱ ", "/ "}, {"──", "--"}, {"╲ ", "\\ "}};
    Picture streak = STREAKS[dir_toward(shot->at, shot->to) % COUNT_OF(STREAKS)];
    for (int step = 1; step <= distance_steps(shot->at, shot->to); step++) {
        Point at = line_point(shot->at, shot->to, step);
        Canvas cells = map_view_tile(map, at);
        if (!terrain_has(map->terrain, at, BLOCKS_THINGS))
            canvas_text(cells, 0, 0, INK_FIRE, canvas_picture(cells, streak));
    }
}

static void draw_flight(const MapView *map, const Effect *throw, Ticks age)
{
    int steps = distance_steps(throw->at, throw->to);
    if (steps > 0)
        map_draw_thing(
            map_view_tile(map, line_point(throw->at, throw->to, 1 + steps * age / FLIGHT_TICKS)), 0,
            0, &(ViewThing){.kind = THING_GRENADE});
}

static void draw_burst(const MapView *map, const MapScene *scene, const Effect *burst)
{
    static const Picture SPARK = {"· ", "* "};
    Ticks age = scene->now - burst->began;
    if (item_is_cloud(burst->item))
        return;
    if (map_is_painted(map) && !scene->less_flashing)
        picture_bloom(map, burst, 100 * age / GLOW_TICKS);
    else
        map_draw_burst(map, burst->at, burst->radius_m,
                       scene->less_flashing ? PAPER_LIT
                       : age < FLASH_TICKS  ? PAPER_FLASH
                                            : PAPER_GLOW,
                       &SPARK);
}

static void draw_shot(const MapView *map, const Effect *shot, Ticks age)
{
    if (map_is_painted(map))
        picture_shot(map, shot, 100 * age / TRACER_TICKS);
    if (!map_is_zoomed(map))
        draw_tracer(map, shot);
}

/* It flies away from whoever broke it, as he stood then. */
static void aim_debris(const MapView *map, const MapScene *scene, Effect *effect)
{
    const ViewPerson *person = view_person(scene->view, effect->who);
    if (point_is_somewhere(effect->to))
        return;
    effect->to = person && effect->kind != EVENT_LAMP_BROKEN
                     ? terrain_far_side(map->terrain, effect->at, person->at)
                     : effect->at;
}

static void draw_debris(const MapView *map, const Effect *effect, Ticks age)
{
    enum { FLIES_TILES = 3 };
    if (map_is_painted(map)) {
        picture_debris(map, effect, 100 * age / DEBRIS_TICKS);
        return;
    }
    Point at = point_equal(effect->at, effect->to)
                   ? effect->at
                   : line_point(effect->at, effect->to, 1 + FLIES_TILES * age / DEBRIS_TICKS);
    if (burst_catches(map->terrain, effect->at, FLIES_TILES, at) &&
        terrain_tile(map->terrain, at) == TILE_FLOOR)
        canvas_text(map_view_tile(map, at), 0, 0,
                    effect->kind == EVENT_BREACHED ? INK_DOOR : INK_GLASS, "',");
}

void map_draw_effects(MapView *map, const MapScene *scene)
{
    int kept = 0;
    for (int i = 0; i < map->effect_count; i++) {
        Effect effect = map->effects[i];
        Ticks age = scene->now - effect.began;
        aim_debris(map, scene, &effect);
        if (age < lifetime(effect.kind))
            map->effects[kept++] = effect;
        if (!is_live(&effect, scene->now) || !rect_has(map->shown, effect.at))
            continue;
        if (effect.kind == EVENT_BURST)
            draw_burst(map, scene, &effect);
        else if (effect.kind == EVENT_THROWN)
            draw_flight(map, &effect, age);
        else if (effect.kind != EVENT_SHOT)
            draw_debris(map, &effect, age);
        else if (!scene->less_flashing)
            draw_shot(map, &effect, age);
    }
    map->effect_count = kept;
}
