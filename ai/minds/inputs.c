#include "ai/minds/inputs.h"

#include <math.h>

#include "ai/minds/crew.h"
#include "ai/minds/ground.h"
#include "ai/minds/input_measures.h"
#include "ai/minds/senses/senses.h"
#include "ai/minds/spots.h"

static double armed(Agent *agent)
{
    return person_weapon(agent->self) != NULL;
}

static double health(Agent *agent)
{
    return (double)agent->self->health / FULL_HEALTH;
}

static double morale(Agent *agent)
{
    return agent->mind->morale;
}

static double ammo(Agent *agent)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon ? (double)weapon->loaded / max_int(agent_item(agent, weapon->item)->magazine, 1)
                  : 0;
}

static double has_spare_ammo(Agent *agent)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon && weapon->spare > 0;
}

static double gassed(Agent *agent)
{
    return agent->now < agent->self->gassed_until;
}

static double surrendered(Agent *agent)
{
    return agent_has_given_up(agent);
}

static double hiding_weapon(Agent *agent)
{
    return agent->mind->faking;
}

static double alert(Agent *agent)
{
    return agent->mind->alert;
}

static double alarmed(Agent *agent)
{
    return agent->known->alarmed;
}

static double aggression(Agent *agent)
{
    return agent->traits->aggression;
}

static double caution(Agent *agent)
{
    return agent->traits->caution;
}

static double whim(Agent *agent)
{
    return agent->mind->whim;
}

static double self_harm_allowed(Agent *agent)
{
    return agent->shared->self_harm;
}

static double may_leave(Agent *agent)
{
    return agent->self->role != ROLE_SUSPECT ||
           (agent_may_leave(agent) && ground_bounds(agent) == NO_INDEX);
}

static double has_patrol(Agent *agent)
{
    return agent->def->patrol.count > 0;
}

static double has_idle(Agent *agent)
{
    return agent->def->idle != IDLE_NONE;
}

static double has_group(Agent *agent)
{
    return agent->self->role == ROLE_SUSPECT && agent->def->group != NO_INDEX;
}

static double post_distance(Agent *agent)
{
    return metres_to(agent, agent->self->post);
}

static double has_victim(Agent *agent)
{
    return agent->mind->intent == INTENT_HOSTAGE;
}

static double wants_object(Agent *agent)
{
    return agent->mind->intent == INTENT_OBJECT;
}

static double sees_officer(Agent *agent)
{
    return agent->known->officers_in_sight != 0;
}

static double officers_in_sight(Agent *agent)
{
    return agent->known->officers_in_sight;
}

static double nearest_officer(Agent *agent)
{
    PersonId nearest = agent_nearest_officer(agent);
    return nearest == NOBODY ? INPUT_FAR : metres_to(agent, agent_sighting(agent, nearest)->at);
}

static double aimed_at(Agent *agent)
{
    FOR_EACH_IN_SET (id, &agent->known->officers_seen)
        if (agent_sighting(agent, id)->aims_at_me)
            return true;
    return false;
}

static double outnumbered(Agent *agent)
{
    return agent->known->officers_in_sight > agent->known->suspects_in_sight + 1;
}

static double sight_age(Agent *agent)
{
    return agent->known->officers_in_sight != 0
               ? 0
               : seconds_since(agent, INPUT_SIGHT_AGE, agent->known->saw_officer_at);
}

static double knows_threat(Agent *agent)
{
    return believes(&agent->known->threat);
}

static double threat_distance(Agent *agent)
{
    return metres_to(agent, agent->known->threat.at);
}

static double threat_age(Agent *agent)
{
    const Belief *threat = &agent->known->threat;
    if (agent->known->officers_in_sight != 0)
        return 0;
    return believes(threat) ? seconds_since(agent, INPUT_THREAT_AGE, threat->since) : INPUT_FAR;
}

static double threat_in_line(Agent *agent)
{
    Point threat = agent->known->threat.at;
    if (!point_is_somewhere(threat) ||
        !sight_line(senses_floor_plan(agent), agent->self->at, threat))
        return false;
    agent->inputs_hold_until = agent->now + 1; /* anyone may cross it */
    return senses_line_is_clear(agent, threat);
}

static double in_cover(Agent *agent)
{
    Point danger = agent_danger(agent);
    return point_is_somewhere(danger) &&
           spots_is_sheltered(senses_floor_plan(agent), agent->self->at, danger);
}

static double cornered(Agent *agent)
{
    Point danger = agent_danger(agent);
    return point_is_somewhere(danger) && spots_find(agent, SPOT_AWAY, danger)->count == 0;
}

static double heard_gunfire(Agent *agent)
{
    return believes(&agent->known->gunfire);
}

static double locate_chance(Agent *agent)
{
    return agent->known->locate_chance;
}

static double under_fire(Agent *agent)
{
    return is_recent(agent, agent->known->shot_at);
}

static double was_shot_at(Agent *agent)
{
    return is_within(agent, agent->known->shot_at, agent->tuning->senses_calm_after);
}

static double just_hit(Agent *agent)
{
    return is_recent(agent, agent->known->hit_at);
}

static double shaken(Agent *agent)
{
    return is_recent(agent, agent->known->recovered_at);
}

static double shouted_at(Agent *agent)
{
    return is_recent(agent, agent->known->shouted_at);
}

static double shouts(Agent *agent)
{
    return agent->known->shouts;
}

static double grenade_near(Agent *agent)
{
    return believes(&agent->known->grenade);
}

static double has_lead(Agent *agent)
{
    return believes(&agent->known->lead);
}

static double lead_is_body(Agent *agent)
{
    return believes(&agent->known->lead) && agent->known->lead_is_body;
}

static double lead_distance(Agent *agent)
{
    return metres_to(agent, agent->known->lead.at);
}

static double was_called(Agent *agent)
{
    return agent->known->was_called;
}

static double has_called(Agent *agent)
{
    return agent->mind->has_called;
}

static double way_barred(Agent *agent)
{
    return point_is_somewhere(agent->known->barred_door);
}

static double suspects_in_sight(Agent *agent)
{
    return agent->known->suspects_in_sight;
}

static double suspect_distance(Agent *agent)
{
    return metres_to(agent, agent->known->suspect_at);
}

static double allies_lost(Agent *agent)
{
    return agent->known->allies_lost;
}

static double hostage_distance(Agent *agent)
{
    double least = INPUT_FAR;
    for (int i = 0; i < agent->known->hostages.count; i++)
        least = fmin(least, metres_to(agent, agent->known->hostages.entries[i].at));
    return least;
}

static double knows_weapon(Agent *agent)
{
    return !agent_has_rounds(agent) && agent->known->weapons.count > 0;
}

static double surrender_age(Agent *agent)
{
    return agent_has_given_up(agent) ? whole_seconds_since(agent, agent->mind->gave_up_at) : 0;
}

static double crew_alert(Agent *agent)
{
    return agent->known->crew.level;
}

static double wariness(Agent *agent)
{
    return crew_wariness(agent);
}

static double crew_alert_age(Agent *agent)
{
    return agent->known->crew.level == CREW_CALM
               ? INPUT_FAR
               : whole_seconds_since(agent, agent->known->crew.rose_at);
}

static double has_news(Agent *agent)
{
    return agent->known->crew.level > agent->known->crew.passed_on &&
           ((agent->self->radio && agent->known->crew.has_mates) || agent->known->company > 0);
}

static double has_radio(Agent *agent)
{
    return agent->self->radio;
}

static double company(Agent *agent)
{
    return agent->known->company;
}

static double backing(Agent *agent)
{
    return agent->known->backing;
}

static double has_concern(Agent *agent)
{
    return believes(&agent->known->concern);
}

static double lead_in_bounds(Agent *agent)
{
    return may_leave(agent) != 0 ||
           (agent_may_leave(agent) && ground_allows(agent, agent->known->lead.at));
}

static double hostage_age(Agent *agent)
{
    return agent->def->hostages.count == 0
               ? 0
               : whole_seconds_since(agent, agent->known->saw_own_hostage_at);
}

static double away_from_hostage(Agent *agent)
{
    return agent->def->guards && ground_bounds(agent) != NO_INDEX &&
           ground_bounds(agent) != agent->known->room.space;
}

static double holding(Agent *agent)
{
    return agent->self->holding != NOBODY && !point_is_somewhere(agent->self->leading_from);
}

static double room_doors(Agent *agent)
{
    return ground_room(agent) ? ground_room(agent)->way_count : 0;
}

static double disguised(Agent *agent)
{
    return person_is_disguised(agent->self);
}

static double watched(Agent *agent)
{
    return agent_is_watched(agent);
}

static double grenade_is_flash(Agent *agent)
{
    return believes(&agent->known->grenade) &&
           agent_item(agent, agent->known->grenade_item)->kind == ITEM_FLASHBANG;
}

static double hunch(Agent *agent)
{
    return agent->known->hunch;
}

static double summoned(Agent *agent)
{
    return point_is_somewhere(agent->known->summons);
}

static double in_the_dark(Agent *agent)
{
    return agent->known->light.in_the_dark;
}

static double sent_to_switch(Agent *agent)
{
    return believes(&agent->known->light.errand);
}

static double freed(Agent *agent)
{
    return agent->self->freed;
}

static double has_escort(Agent *agent)
{
    return agent_is_escorted(agent);
}

static double held(Agent *agent)
{
    return agent->self->held_by != NOBODY;
}

static double guarded(Agent *agent)
{
    return agent->known->suspects_in_sight > 0;
}

static double frightened(Agent *agent)
{
    return is_within(agent, agent->known->frightened_at, agent->tuning->senses_calm_after);
}

static double tends_to_curl(Agent *agent)
{
    return 100 * agent->mind->whim < agent->traits->curl_chance;
}

static double tends_to_run(Agent *agent)
{
    return 100 * agent->mind->whim >= agent->traits->curl_chance + agent->traits->freeze_chance;
}

static double tends_to_freeze(Agent *agent)
{
    return tends_to_curl(agent) == 0 && tends_to_run(agent) == 0;
}

static double target_in_sight(Agent *agent, Target target)
{
    return agent_sees_officer(agent, target.person);
}

static double target_distance(Agent *agent, Target target)
{
    return metres_to(agent, place_of(agent, target));
}

static double target_health(Agent *agent, Target target)
{
    const Sighting *officer = agent_sighting(agent, target.person);
    return officer ? (double)officer->health / FULL_HEALTH : 0;
}

static double target_aims_at_me(Agent *agent, Target target)
{
    return agent_sees_officer(agent, target.person) &&
           agent_sighting(agent, target.person)->aims_at_me;
}

static double target_busy(Agent *agent, Target target)
{
    return agent_sees_officer(agent, target.person) && agent_sighting(agent, target.person)->busy;
}

static double target_in_range(Agent *agent, Target target)
{
    const Carried *weapon = person_weapon(agent->self);
    return weapon && target_distance(agent, target) <= agent_item(agent, weapon->item)->range_m;
}

static double target_sheltered(Agent *agent, Target target)
{
    Point danger = agent_danger(agent);
    return point_is_somewhere(danger) &&
           spots_is_sheltered(senses_floor_plan(agent), place_of(agent, target), danger);
}

static double target_threat_distance(Agent *agent, Target target)
{
    return metres_between(place_of(agent, target), agent_danger(agent));
}

static double target_post_distance(Agent *agent, Target target)
{
    return metres_between(place_of(agent, target), agent->self->post);
}

static double target_angle(Agent *agent, Target target)
{
    Point danger = agent_danger(agent), place = place_of(agent, target);
    return point_is_somewhere(danger) && point_is_somewhere(place)
               ? spots_angle(danger, agent->self->at, place)
               : 0;
}

static double target_in_room(Agent *agent, Target target)
{
    return ground_has(agent, place_of(agent, target));
}

static double target_door_distance(Agent *agent, Target target)
{
    return metres_between(place_of(agent, target), agent->known->room.way.at);
}

static double target_door_cover(Agent *agent, Target target)
{
    return point_is_somewhere(agent->known->room.way.at) &&
           terrain_gives_cover(senses_floor_plan(agent), place_of(agent, target),
                               agent->known->room.way.at);
}

static double target_friend_distance(Agent *agent, Target target)
{
    return metres_between(place_of(agent, target), agent->known->suspect_at);
}

typedef double AgentInput(Agent *agent);
typedef double TargetInput(Agent *agent, Target target);

/* Each row of the list names its function, whose type says whether it is about a target. */
/* clang-format off */
static const struct {
    AgentInput *of_agent;
    TargetInput *of_target;
} INPUTS[INPUT_COUNT] = {
#define INPUT(id, name, help)                                                  \
    [INPUT_##id] = {_Generic(name, AgentInput *: (name), TargetInput *: NULL), \
                    _Generic(name, AgentInput *: NULL, TargetInput *: (name))},
#define FACT INPUT
#define FRACTION INPUT
#include "game/content/list_inputs.h"
#undef FACT
#undef INPUT
#undef FRACTION
};
/* clang-format on */

double inputs_read(Agent *agent, InputId input, Target target)
{
    if (INPUTS[input].of_agent)
        return INPUTS[input].of_agent(agent);
    return INPUTS[input].of_target ? INPUTS[input].of_target(agent, target) : 0;
}

bool inputs_read_target(InputId input)
{
    return INPUTS[input].of_target != NULL;
}
