#include "game/match/campaign/dossier.h"

#include "game/content/page.h"

static void write_doors(Writer *page, const MapDef *map)
{
    int locked = 0, trapped = 0;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++) {
        locked += door->locked_chance > 0 ? door->at.tile_count : 0;
        trapped += door->trapped_chance > 0 ? door->at.tile_count : 0;
    }
    if (locked == 0 && trapped == 0)
        page_print(page, "Nobody has been seen working on a door.\n");
    else
        page_print(page, "Doors that may be locked: %d. That may be trapped: %d.\n", locked,
                   trapped);
}

static const ArchetypeDef *likeliest_archetype(const Content *content, const PersonDef *person)
{
    const ArchetypeChoice *best = person->archetypes;
    for (int i = 1; i < person->archetype_count; i++)
        if (person->archetypes[i].weight > best->weight)
            best = &person->archetypes[i];
    return &content->archetypes[best->archetype];
}

static void write_person(Writer *page, const Content *content, const PersonDef *person)
{
    page_print(page, "%s", person->false_title);
    if (person->count_most > 1)
        page_print(page, " (up to %d)", person->count_most);
    if (person->spawn_chance < 100)
        page_print(page, ", perhaps");
    if (person->appears_as != ROLE_SUSPECT)
        page_print(page, ", %s.",
                   person->appears_as == ROLE_HOSTAGE ? "held hostage" : "a bystander");
    else
        page_print(page, ", %s%s%s. %s",
                   person->weapon == NO_ITEM ? "unarmed" : content->items[person->weapon].title,
                   person->armour != 0 ? ", vest" : "",
                   person->hostages.count > 0 ? ", on guard" : "",
                   likeliest_archetype(content, person)->description);
    page_print(page, "\n");
}

void dossier_write(Writer *page, const Content *content, Intelligence hour)
{
    const MapDef *map = &content->map;
    size_t before = page->length;
    if (hour == INTELLIGENCE_DOORS) {
        write_doors(page, map);
        return;
    }
    /* In the order of the roles that they pass for, since a map's own would tell. */
    for (Role role = 0; role < ROLE_COUNT; role++)
        for (const PersonDef *it = map->people; it < map->people + map->person_count; it++)
            if (it->appears_as == role && !plot_may(it, VERB_SPAWN) &&
                (role == ROLE_SUSPECT) == (hour == INTELLIGENCE_SUSPECTS))
                write_person(page, content, it);
    if (page->length == before)
        page_print(page, "None was seen.\n");
}
