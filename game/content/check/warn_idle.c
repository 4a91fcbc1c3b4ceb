/* What is written and would do nothing. Release 1.0.0 took all of these, so none is an error. */
#include "game/content/check/check.h"

static void warn_of_paces(Loader *loader)
{
    const Content *content = loader->content;
    for (int i = 0; i < content->action_count; i++) {
        Section *section = loader->of[SECTION_ACTION].sections[i];
        const Entry *pace = section_entry(section, "pace");
        if (pace && section_is_judged(loader, section) &&
            mind_of_activity(content->actions[i].activity) == MIND_OF_OFFICER)
            WARN(loader, pace->origin,
                 "'pace' does nothing here: an officer chooses his own, by who could hear him");
    }
}

static void warn_of_clouds(Loader *loader)
{
    for (int i = 0; i < loader->of[SECTION_ITEM].count; i++) {
        Section *section = loader->of[SECTION_ITEM].sections[i];
        const ItemDef *item = &loader->content->items[NO_ITEM + 1 + i];
        if (item_is_cloud(item->kind) && item->lethal && section_is_judged(loader, section))
            WARN(loader, item->origin, "'%s' is listed as lethal, but no %s wounds anyone",
                 item->name, ITEM_KIND_NAMES[item->kind]);
    }
}

void warn_of_idle_config(Loader *loader)
{
    warn_of_paces(loader);
    warn_of_clouds(loader);
}

void warn_of_idle_sections(Loader *loader)
{
    const MapDef *map = loader->map;
    for (int i = 0; i < map->hint_count && kinds_are_sound(loader, KIND_BIT(SECTION_HINT)); i++)
        if (map->hints[i].on.kind == EVENT_END)
            WARN(loader, map->hints[i].origin,
                 "the hint '%s' is never shown, since the debrief opens at the end",
                 map->hints[i].name);
    int traps = 0;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        if (door->trapped_chance > 0 && (traps += door->at.tile_count) > MAX_TRAPS) {
            WARN(loader, door->origin,
                 "more doors may be trapped than the limit of %d, and any past it are left without",
                 MAX_TRAPS);
            break;
        }
}
