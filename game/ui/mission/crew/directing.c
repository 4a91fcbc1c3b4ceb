/* What an instructor and the crew's players share: picking a suspect, and telling the mission what
 * is to become of him. */
#include "game/ui/mission/play.h"

static bool can_be_directed(const ViewPerson *person)
{
    return person && person->in_sight && person_is_danger(person);
}

const ViewPerson *directing_man(const Play *play)
{
    const ViewPerson *man = view_person(play->scene.view, play->man);
    return can_be_directed(man) ? man : NULL;
}

const ViewPerson *directing_man_at(const Play *play, Point at)
{
    const ViewPerson *man = scene_person_at(&play->scene, at);
    return can_be_directed(man) ? man : NULL;
}

void directing_pick(Play *play, PersonId id)
{
    const ViewPerson *person = view_person(play->scene.view, id);
    if (can_be_directed(person))
        play->man = id;
    if (person && point_is_somewhere(person->at))
        play->cursor = play->panned = person->at;
}

const ViewPerson *directing_next_man(const Play *play, int step)
{
    for (int i = 1; i <= MAX_PERSON_IDS; i++) {
        const ViewPerson *person =
            view_person(play->scene.view, (play->man + MAX_PERSON_IDS + i * step) % MAX_PERSON_IDS);
        if (can_be_directed(person))
            return person;
    }
    return NULL;
}

void directing_pick_next(Play *play, int step)
{
    const ViewPerson *man = directing_next_man(play, step);
    if (man)
        directing_pick(play, man->id);
    else
        play_say(play, "No suspect is on his feet.");
}

void directing_send(Play *play, DirectionKind kind, PersonId who, Point at)
{
    link_request(play->client->link,
                 &(Request){.kind = REQUEST_DIRECT, .direction = {kind, who, at}});
}
