/* The target: the most urgent threat, unless the player has chosen another. */
#include "game/ui/mission/play.h"

static bool can_be_target(const Play *play, const ViewPerson *person)
{
    if (!person || !person->in_sight || person->id == play->scene.you)
        return false;
    if (play->inspecting)
        return status_is_on_map(person->status);
    if (scene_is_crews(&play->scene))
        return scene_is_enemy(&play->scene, person);
    return person->role == ROLE_SUSPECT &&
           (person->status == STATUS_ACTIVE || person->status == STATUS_SURRENDERED);
}

/* A line to him counts most, then his urgency, then that he is still on his feet and near. */
static int64_t priority(const Play *play, const ViewPerson *person)
{
    enum { FAR = 1 << 18 };
    int64_t rank = ((int64_t)(!play->inspecting && scene_in_view(&play->scene, person->at)) << 32) +
                   person->urgency;
    return (rank * 2 + person_is_danger(person)) * FAR -
           distance_squared(scene_origin(&play->scene), person->at);
}

static const ViewPerson *most_urgent(const Play *play)
{
    const ViewPerson *best = NULL;
    for (int i = 0; i < play->scene.view->person_count; i++) {
        const ViewPerson *person = &play->scene.view->people[i];
        if (can_be_target(play, person) && (!best || priority(play, person) > priority(play, best)))
            best = person;
    }
    return best;
}

static void say_nobody(Play *play)
{
    play_say(play, "No %s is in sight.", scene_is_crews(&play->scene) ? "officer" : "suspect");
}

void target_update(Play *play)
{
    const ViewPerson *urgent = most_urgent(play);
    bool outranked = !play->inspecting && urgent && urgent->urgency > play->urgency_when_chosen;
    if (outranked || !can_be_target(play, view_person(play->scene.view, play->chosen)))
        play->chosen = NOBODY;
    bool wanted = play_officer(play) || play->inspecting;
    play->target = !wanted                  ? NOBODY
                   : play->chosen != NOBODY ? play->chosen
                   : urgent                 ? urgent->id
                                            : NOBODY;
    play->scene.target = play->target;
}

void target_choose(Play *play, PersonId id)
{
    const ViewPerson *urgent = most_urgent(play);
    play->chosen = id;
    play->urgency_when_chosen = urgent ? urgent->urgency : 0;
    target_update(play);
}

void target_next(Play *play, int step)
{
    for (int i = 1; i <= MAX_PERSON_IDS; i++) {
        PersonId id = (play->target + MAX_PERSON_IDS + i * step) % MAX_PERSON_IDS;
        if (can_be_target(play, view_person(play->scene.view, id))) {
            target_choose(play, id);
            return;
        }
    }
    say_nobody(play);
}

const ViewThing *target_of_drill(const Play *play)
{
    const ViewThing *best = NULL;
    Point from = play->scene.you_at;
    for (int i = 0; i < play->scene.view->thing_count; i++) {
        const ViewThing *thing = &play->scene.view->things[i];
        if (thing->kind == THING_TARGET && scene_in_view(&play->scene, thing->at) &&
            (!best || distance_squared(from, thing->at) < distance_squared(from, best->at)))
            best = thing;
    }
    return best;
}

void target_fire(Play *play)
{
    const ViewThing *drill = target_of_drill(play);
    if (play->target != NOBODY)
        play_attempt(play, (Command){.kind = COMMAND_FIRE, .target = play->target});
    else if (drill)
        play_send(play, (Command){.kind = COMMAND_FIRE, .at = drill->at});
    else
        say_nobody(play);
}
