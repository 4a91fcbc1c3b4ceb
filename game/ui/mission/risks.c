/* No single key press loses a mission: these are the commands that the player is asked about. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

static Force force_of(const ItemCard *item)
{
    return item->lethal ? FORCE_LETHAL : FORCE_LESSER;
}

bool vest_defeats_weapon(const Play *play, const ViewPerson *person)
{
    const ItemCard *weapon = play_weapon(play);
    return weapon && weapon->needs_skin && person->armoured;
}

static bool shot_is_risky(const Play *play, const Command *command, char *out, size_t size)
{
    const ItemCard *weapon = play_weapon(play);
    const ViewPerson *target = view_person(play->scene.view, command->target);
    if (!target || !weapon)
        return false;
    if (target->force < force_of(weapon)) {
        text_format(out, size, "%s is no threat: firing is unlawful.", target->title);
        return true;
    }
    text_format(out, size, "%s's vest would stop it.", target->title);
    return vest_defeats_weapon(play, target);
}

static bool warn_of_harm(const Play *play, const ViewPerson *person, char *out, size_t size)
{
    text_format(out, size, "The blast would hit %s.",
                person->id == play->scene.you ? "you" : person->title);
    return true;
}

static bool must_be_spared(const ViewPerson *person)
{
    return person->force != FORCE_LETHAL;
}

static bool throw_is_risky(const Play *play, const Command *command, char *out, size_t size)
{
    if (play->scene.blueprint->items[command->item].kind != ITEM_FRAG)
        return false;
    Throw throw = throw_trace(play, command);
    for (int i = 0; i < play->scene.view->person_count; i++) {
        const ViewPerson *person = &play->scene.view->people[i];
        if (must_be_spared(person) && throw_harms(play, &throw, person))
            return warn_of_harm(play, person, out, size);
    }
    text_copy(out, size, "A frag kills whoever is in there.");
    return command->kind == COMMAND_BANG;
}

static bool charge_harms(const MapScene *scene, const ViewThing *charge, const ViewPerson *person)
{
    ChargeBlast blast = blueprint_charge_blast(scene->blueprint, charge);
    return person_is_standing(person) &&
           charge_effect(scene->terrain, &blast, scene_place(scene, person)) >= CHARGE_WOUNDS;
}

static bool charge_is_risky(const Play *play, char *out, size_t size)
{
    const MapScene *scene = &play->scene;
    for (int i = 0; i < scene->view->thing_count; i++) {
        const ViewThing *charge = &scene->view->things[i];
        for (int j = 0; charge->kind == THING_CHARGE && charge->owner == scene->you &&
                        j < scene->view->person_count;
             j++) {
            const ViewPerson *person = &scene->view->people[j];
            if (must_be_spared(person) && charge_harms(scene, charge, person))
                return warn_of_harm(play, person, out, size);
        }
    }
    return false;
}

/* A charge takes the trap with it. */
const ViewThing *trap_sprung_by(const Play *play, const Command *command)
{
    return command_opens_door(command) && command->kind != COMMAND_CHARGE
               ? scene_thing_at(&play->scene, THING_TRAP, command->at)
               : NULL;
}

bool command_is_risky(const Play *play, const Command *command, char *out, size_t size)
{
    if (scene_is_crews(&play->scene))
        return false;
    const ViewThing *trap = trap_sprung_by(play, command);
    if (trap) {
        text_copy(out, size,
                  trap->variant == TRAP_BOTTLES ? "That would bring the bottles down."
                                                : "That would set off the trap.");
        return true;
    }
    switch (command->kind) {
    case COMMAND_FIRE:
        return shot_is_risky(play, command, out, size);
    case COMMAND_THROW:
    case COMMAND_BANG:
        return throw_is_risky(play, command, out, size);
    case COMMAND_DETONATE:
        return charge_is_risky(play, out, size);
    default:
        return false;
    }
}
