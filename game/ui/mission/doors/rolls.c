/* Whom a way in may make roll, by what the team knows. It cannot know who has a hostage to go for,
 * or who is deaf, so every armed man counts. */
#include "game/ui/mission/play.h"

static bool could_roll(const Play *play, const ViewPerson *person, Ticks delay)
{
    const LastSeen *seen = &play->last_seen[person->id];
    bool armed = person->in_sight ? person->armed : seen->armed;
    Intent intent = person->in_sight ? person->intent : seen->intent;
    return person_is_danger(person) && armed && intent == INTENT_NONE &&
           person->stunned_until <= play->scene.now + delay;
}

/* Then neither a noise nor the sight of another is a new contact. */
static bool sees_an_officer(const MapScene *scene, const ViewPerson *person)
{
    for (int i = 0; person->in_sight && i < scene->view->teammate_count; i++) {
        const ViewPerson *officer = &scene->view->people[i];
        if (officer->status == STATUS_ACTIVE &&
            sight_sees(scene->terrain, scene_eye(scene, person), scene_place(scene, officer)) &&
            sight_makes_out(scene_eye(scene, person), scene_place(scene, officer), officer->light))
            return true;
    }
    return false;
}

/* A grenade's own noise fires no trigger. */
static int triggering_noise_m(const Offer *offer)
{
    CommandKind kind = offer->command.kind;
    return kind == COMMAND_FEED_GAS ? 0
           : kind == COMMAND_BANG   ? max_int(offer->method->noise_m, offer->crash_m)
                                    : offer->noise_m;
}

/* Coming round from a stun is a trigger, and so is the first breath of gas. */
static bool is_overcome(const Play *play, const Offer *offer, const ViewPerson *person)
{
    const MapScene *scene = &play->scene;
    const Command *command = &offer->command;
    Throw throw;
    if (command->kind == COMMAND_FEED_GAS)
        throw.burst = blueprint_burst(scene->blueprint, offer->method->needs,
                                      terrain_far_side(scene->terrain, offer->at, scene->you_at));
    else if (command->kind == COMMAND_BANG)
        throw = throw_trace(play, command);
    else
        return false;
    return throw.burst.kind != ITEM_FRAG && throw_harms(play, &throw, person);
}

/* Leaves in play->imagined the way as it will stand, and in the map's flood where that is heard. */
static void imagine(Play *play, const Offer *offer)
{
    const MapScene *scene = &play->scene;
    Tile tile = terrain_tile(scene->terrain, offer->at);
    play->imagined = *scene->terrain;
    terrain_set(&play->imagined, offer->at, door_after(tile, offer->method->action));
    noise_spread(&play->map.flood, &play->imagined, scene->blueprint->noise_loss,
                 offer->command.kind == COMMAND_BLAST_LOCK ? scene->you_at : offer->at,
                 triggering_noise_m(offer));
}

static bool notices(const Play *play, const Offer *offer, const ViewPerson *person)
{
    const MapScene *scene = &play->scene;
    bool laid_open = terrain_has(scene->terrain, offer->at, BLOCKS_SIGHT) &&
                     !terrain_has(&play->imagined, offer->at, BLOCKS_SIGHT);
    Eye eye = eye_of(person->role, person->status, false, person->at, person->facing);
    return (triggering_noise_m(offer) > 0 && noise_reached(&play->map.flood, person->at)) ||
           (laid_open && sight_sees(&play->imagined, eye, offer->at));
}

PersonSet rolls_risked(Play *play, const Offer *offer)
{
    const View *view = play->scene.view;
    PersonSet guards = {0};
    if (!offer->method)
        return guards;
    imagine(play, offer);
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (could_roll(play, it, offer->time))
            set_put(&guards, it->id,
                    is_overcome(play, offer, it) ||
                        (notices(play, offer, it) && !sees_an_officer(&play->scene, it)));
    return guards;
}
