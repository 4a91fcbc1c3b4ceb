#include "game/match/puzzle/intel.h"

#include <string.h>

#include "game/base/text.h"

static void append_item(char *list, size_t size, const ItemDef *item, int count)
{
    char words[80];
    text_format(words, sizeof words, count > 1 ? "%s x%d" : "%s", item->title, count);
    text_append_item(list, size, words);
}

static void describe_stake(const MapDef *map, const PersonDef *man, char *out, size_t size)
{
    const char *alarm = man->triggers >> TRIGGER_MOVEMENT & 1
                            ? "Any sight or sound of you, or coming round from a stun,"
                            : "Noise only makes him curious, but the sight of you";
    if (man->object != NO_INDEX)
        text_format(out, size, " %s sends him to the %s, which takes him %.0f s to set off.", alarm,
                    map->objects[man->object].name,
                    ticks_to_seconds(map->objects[man->object].use_time));
    else if (man->hostages.count > 0 &&
             map_shoot_chance(map, man, map->mode, map->difficulty) == 100)
        text_format(out, size, " %s is sure to send him for the hostage.", alarm);
    else if (man->hostages.count > 0)
        text_format(out, size, " %s sends him for the hostage %d times in 100.", alarm,
                    map_shoot_chance(map, man, map->mode, map->difficulty));
    else
        out[0] = '\0';
}

static void describe_man(const Content *content, const PersonDef *man, char out[INTEL_SIZE])
{
    char stake[160];
    describe_stake(&content->map, man, stake, sizeof stake);
    text_format(out, INTEL_SIZE, "%s%s, facing %s%s.%s %s", content->items[man->weapon].title,
                man->armour != 0 ? " and a vest" : "", DIR_NAMES[man->facing],
                man->idle == IDLE_PHONE ? ", on the phone" : "", stake,
                content->archetypes[man->archetypes[0].archetype].description);
}

void intel_write(Intel *intel, const Content *content)
{
    const MapDef *map = &content->map;
    char names[INTEL_SIZE] = "", kit[INTEL_SIZE] = "", his[INTEL_SIZE], next[INTEL_SIZE];
    intel->count = 0;
    for (int i = 0; i < map->person_count && intel->count < MAX_INTEL_LINES - 1; i++) {
        const PersonDef *man = &map->people[i];
        if (man->role != ROLE_SUSPECT)
            continue;
        text_append_item(names, sizeof names, man->title);
        describe_man(content, man, his);
        if (i + 1 < map->person_count && man[1].role == ROLE_SUSPECT) {
            describe_man(content, man + 1, next);
            if (strcmp(his, next) == 0)
                continue;
        }
        text_format(intel->lines[intel->count++], INTEL_SIZE, "%s: %s", names, his);
        names[0] = '\0';
    }
    for (const KitSlot *slot = map->kit.slots; slot < map->kit.slots + map->kit.count; slot++)
        append_item(kit, sizeof kit, &content->items[slot->item], slot->count);
    text_format(intel->lines[intel->count++], INTEL_SIZE, "You: alone, on %s, with %s.%s",
                DIFFICULTY_NAMES[map->difficulty], kit,
                map->outer_window_count > 0 ? " A marksman can cover the window." : "");
}
