/* Switches that change nothing, and lamps that can never shine. */
#include "game/content/check/check.h"

/* A lamp counts even where it is only for looks. */
static bool changes_something(const Ground *ground, const LightState *a, const LightState *b)
{
    const LightPlan *plan = &ground->map->lights;
    for (int i = 0; i < plan->lamp_count; i++)
        if (lamp_shines(plan, a, i) != lamp_shines(plan, b, i))
            return true;
    for (Point at = {1, 1}; at.y <= plan->height; at.y++)
        for (at.x = 1; at.x <= plan->width; at.x++)
            if (map_space(ground->map, at) != NO_INDEX &&
                light_ambient(plan, a, ground->terrain, at) !=
                    light_ambient(plan, b, ground->terrain, at))
                return true;
    return false;
}

static void warn_of_switch(const Ground *ground, const SwitchDef *def, const LightState *all_on)
{
    const MapDef *map = ground->map;
    const Section *section = ground->loader->of[SECTION_OBJECT].sections[def->object];
    const SwitchDef *first = map_switch(map, def->wiring.at);
    LightState off = *all_on;
    switch_set(&map->lights, &off, &def->wiring, false);
    if (first != def)
        WARN(ground->loader, key_origin(section, "at"),
             "'%s' can never be worked: the switch '%s' is on the same tile", section->name,
             map->objects[first->object].name);
    else if (!changes_something(ground, all_on, &off))
        WARN(ground->loader, key_origin(section, def->wiring.is_breaker ? "kind" : "controls"),
             def->wiring.is_breaker
                 ? "the breaker '%s' changes nothing: no light is on indoors; give a room 'light = "
                   "lit', or a lamp"
                 : "the switch '%s' changes nothing: what it controls is as light with it off, by "
                   "the map's own 'light'",
             section->name);
}

void warn_of_lights(const Ground *ground)
{
    Loader *loader = ground->loader;
    const MapDef *map = ground->map;
    if (!kinds_are_sound(loader, KIND_BIT(SECTION_ROOM) | KIND_BIT(SECTION_LAMP) |
                                     KIND_BIT(SECTION_OBJECT) | KIND_BIT(SECTION_WHEN)))
        return;
    LightState all_on = {0};
    for (int i = 0; i < map->switch_count; i++)
        switch_set(&map->lights, &all_on, &map->switches[i].wiring, true);
    FOR_EACH_PLOT_STEP (when, step, &map->plot)
        if (step->verb == VERB_LIGHTS && step->with.index != 0)
            switch_set(&map->lights, &all_on, &step->with.lights, true);
    for (int i = 0; i < map->switch_count; i++)
        warn_of_switch(ground, &map->switches[i], &all_on);

    const Sections *lamps = &loader->of[SECTION_LAMP];
    for (int i = 0; i < lamps->count; i++)
        for (int lamp = 0; lamp < map->lights.lamp_count; lamp++)
            if (circuits_have(&loader->lamps_of[i], lamp) &&
                !lamp_shines(&map->lights, &all_on, lamp)) {
                WARN(loader, key_origin(lamps->sections[i], "on"),
                     "the lamp '%s' can never shine: it is off, and no switch 'controls' it",
                     lamps->sections[i]->name);
                break;
            }
}
