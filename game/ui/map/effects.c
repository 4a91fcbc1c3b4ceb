/* What shows for a moment: a tracer, a grenade in the air, a burst. Each appears once and fades;
 * nothing blinks. */
#include <string.h>

#include "game/ui/map/layers.h"

enum { TRACER_TICKS = 7, FLIGHT_TICKS = 8, FLASH_TICKS = 5, GLOW_TICKS = 14 };

static Ticks lifetime(EventKind kind)
{
    return kind == EVENT_SHOT     ? TRACER_TICKS
           : kind == EVENT_THROWN ? FLIGHT_TICKS
           : kind == EVENT_BURST  ? GLOW_TICKS
                                  : 0;
}

static bool is_live(const Effect *effect, Ticks now)
{
    return now >= effect->began && now - effect->began < lifetime(effect->kind);
}

void map_view_notice(MapView *map, const Blueprint *blueprint, const Notice *notice, Ticks now)
{
    bool travels = notice->kind != EVENT_BURST;
    if (lifetime(notice->kind) == 0 || !point_is_somewhere(notice->at) ||
        (travels && !point_is_somewhere(notice->to)))
        return;
    if (map->effect_count == MAX_EFFECTS)
        memmove(map->effects, map->effects + 1, (size_t)--map->effect_count * sizeof(Effect));
    map->effects[map->effect_count++] = (Effect){.kind = notice->kind,
                                                 .at = notice->at,
                                                 .to = notice->to,
                                                 .item = blueprint->items[notice->item].kind,
                                                 .radius_m = max_int(notice->radius_m, 1),
                                                 .began = now};
}

void map_view_forget_effects(MapView *map)
{
    map->effect_count = 0;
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
    bool moving = false;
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
    bool bright = !scene->less_flashing && scene->now - burst->began < FLASH_TICKS;
    if (burst->item != ITEM_GAS && burst->item != ITEM_SMOKE)
        map_draw_burst(map, burst->at, burst->radius_m,
                       scene->less_flashing ? PAPER_LIT
                       : bright             ? PAPER_FLASH
                                            : PAPER_GLOW,
                       &SPARK);
}

void map_draw_effects(MapView *map, const MapScene *scene)
{
    int kept = 0;
    for (int i = 0; i < map->effect_count; i++) {
        Effect effect = map->effects[i];
        if (scene->now - effect.began < lifetime(effect.kind))
            map->effects[kept++] = effect;
        if (!is_live(&effect, scene->now))
            continue;
        if (effect.kind == EVENT_BURST)
            draw_burst(map, scene, &effect);
        else if (effect.kind == EVENT_THROWN)
            draw_flight(map, &effect, scene->now - effect.began);
        else if (!scene->less_flashing)
            draw_tracer(map, &effect);
    }
    map->effect_count = kept;
}
