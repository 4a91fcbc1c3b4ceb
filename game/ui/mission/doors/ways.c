/* Which ways in make most sense at a door, by its state and what the team knows of the room. */
#include "game/ui/mission/play.h"

enum { BEHIND_M = 12 };

typedef enum { SENSE_NONE, SENSE_LITTLE, SENSE_SOME, SENSE_GOOD, SENSE_MUCH, SENSE_MOST } Sense;

typedef struct {
    bool barred, trapped;
    bool guarded, hostages; /* as far as the team knows */
    bool alarmed;
    const Offer *breach; /* what the breach key does */
} Situation;

static bool is_behind(const MapScene *scene, Point door, Point at)
{
    Point inside = terrain_far_side(scene->terrain, door, scene->you_at);
    return terrain_contains(scene->terrain, inside) && within_m(inside, at, BEHIND_M) &&
           distance_squared(at, inside) < distance_squared(at, door) &&
           sight_line(scene->terrain, inside, at);
}

static Situation survey(const MapScene *scene, const Offers *offers)
{
    const View *view = scene->view;
    Situation here = {.barred = door_is_barred(terrain_tile(scene->terrain, offers->door)),
                      .trapped = scene_thing_at(scene, THING_TRAP, offers->door) != NULL,
                      .alarmed = view->crew_alert >= CREW_ALARMED,
                      .breach = offers_breach(offers)};
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        if (!person_is_standing(it) || !terrain_contains(scene->terrain, it->at) ||
            !is_behind(scene, offers->door, it->at))
            continue;
        here.guarded |= person_is_danger(it);
        here.hostages |= it->role == ROLE_HOSTAGE;
    }
    return here;
}

/* Looking, listening, wedging and closing get nobody in or out. */
static bool is_way_in(const Offer *offer)
{
    DoorAction action = offer->method ? offer->method->action : DOOR_NO_ACTION;
    CommandKind kind = offer->command.kind;
    return door_action_opens(action) || action == DOOR_UNLOCK || action == DOOR_UNWEDGE ||
           action == DOOR_UNBARRICADE || kind == COMMAND_KNOCK || kind == COMMAND_CALL_OUT ||
           kind == COMMAND_FEED_GAS;
}

/* A charge takes a trap with it, and all else that moves the door sets it off. */
static Sense sense_of_opening(const Situation *here, const Offer *offer)
{
    CommandKind kind = offer->command.kind;
    if (kind == COMMAND_CHARGE)
        return !here->hostages && (here->barred || here->trapped) ? SENSE_MUCH : SENSE_LITTLE;
    if (here->trapped)
        return SENSE_NONE;
    if (offer == here->breach)
        return here->barred ? SENSE_MOST : SENSE_SOME;
    if (kind == COMMAND_BANG)
        return SENSE_MOST;
    return kind == COMMAND_OPEN || here->barred ? SENSE_SOME : SENSE_LITTLE;
}

/* The ways that leave the door shut give a guard time, which is dear where he has a hostage. */
static Sense sense_of(const Situation *here, const Offer *offer)
{
    switch (offer->command.kind) {
    case COMMAND_KNOCK:
        return here->alarmed ? SENSE_NONE : here->hostages ? SENSE_SOME : SENSE_GOOD;
    case COMMAND_CALL_OUT:
        return here->hostages ? SENSE_LITTLE : here->guarded ? SENSE_MUCH : SENSE_GOOD;
    case COMMAND_FEED_GAS:
        return here->hostages ? SENSE_SOME : SENSE_MUCH;
    default:
        return offer->obvious || !command_opens_door(&offer->command)
                   ? SENSE_MOST
                   : sense_of_opening(here, offer);
    }
}

/* Of two that make equal sense, the one that is listed first goes first. */
static int page_of(const Situation *here, const Offers *offers, const Offer *way)
{
    int better = 0;
    for (const Offer *it = offers->entries; it < offers->entries + offers->count; it++) {
        int lead = (int)sense_of(here, it) - (int)sense_of(here, way);
        better += is_way_in(it) && (lead > 0 || (lead == 0 && it < way));
    }
    return better / MOST_WAYS_SHOWN;
}

/* Within a page they keep the order of the offers, so that a method is found where it was. */
void ways_choose(const Play *play, const Offers *offers, Offers *ways, Offers *rest)
{
    const Offer *end = offers->entries + offers->count;
    Situation here = survey(&play->scene, offers);
    *ways = *rest = (Offers){.door = offers->door};
    for (int page = 0; page * MOST_WAYS_SHOWN < offers->count; page++)
        for (const Offer *it = offers->entries; it < end; it++)
            if (is_way_in(it) && page_of(&here, offers, it) == page)
                ways->entries[ways->count++] = *it;
    for (const Offer *it = offers->entries; it < end; it++)
        if (!is_way_in(it))
            rest->entries[rest->count++] = *it;
}
