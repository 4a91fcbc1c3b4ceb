/* The table of activities, and what each could be about. */
#include "ai/activities.h"

#include "ai/spots.h"

static int officers_in_sight(Agent *agent, Target out[MAX_CANDIDATES])
{
    int count = 0;
    for (PersonId id = FIRST_OFFICER; id < FIRST_OTHER; id++)
        if (agent_sees_officer(agent, id))
            out[count++] = (Target){.person = id};
    return count;
}

static int officers_to_shoot(Agent *agent, Target out[MAX_CANDIDATES])
{
    return person_weapon(agent->self) ? officers_in_sight(agent, out) : 0;
}

static int free_spots(Agent *agent, SpotKind kind, Point threat, Target *out)
{
    if (!point_is_somewhere(threat))
        return 0;
    const Spots *spots = spots_find(agent, kind, threat);
    int count = 0;
    for (int i = 0; i < spots->count; i++)
        if (!senses_tile_is_taken(agent, spots->tiles[i]))
            out[count++] = (Target){.at = spots->tiles[i]};
    return count;
}

/* With no cover to be had, he can still get down where he is. */
static int cover(Agent *agent, Target out[MAX_CANDIDATES])
{
    int count = free_spots(agent, SPOT_COVER, agent_danger(agent), out);
    out[count] = (Target){.at = agent->self->at};
    return count + 1;
}

static int hiding_places(Agent *agent, Target out[MAX_CANDIDATES])
{
    return free_spots(agent, SPOT_HIDDEN, agent_focus(agent), out);
}

static int vantages(Agent *agent, Target out[MAX_CANDIDATES])
{
    return free_spots(agent, SPOT_VANTAGE, agent->known->threat.at, out);
}

static int ways_out(Agent *agent, Target out[MAX_CANDIDATES])
{
    return free_spots(agent, SPOT_AWAY, agent_focus(agent), out);
}

static int doors(Agent *agent, bool open_too, Target *out)
{
    const Spots *spots = spots_find(agent, SPOT_DOOR, NOWHERE);
    int count = 0;
    for (int i = 0; i < spots->count; i++)
        if (open_too || terrain_tile(agent->terrain, spots->tiles[i]) == TILE_DOOR)
            out[count++] = (Target){.at = spots->tiles[i]};
    return count;
}

static int closed_doors(Agent *agent, Target out[MAX_CANDIDATES])
{
    return doors(agent, false, out);
}

static int unlocked_doors(Agent *agent, Target out[MAX_CANDIDATES])
{
    return doors(agent, true, out);
}

static int recalled(const Recollection *memory, Target *out)
{
    for (int i = 0; i < memory->count; i++)
        out[i] = memory->entries[i];
    return memory->count;
}

static int hostages(Agent *agent, Target out[MAX_CANDIDATES])
{
    return recalled(&agent->known->hostages, out);
}

static int weapons(Agent *agent, Target out[MAX_CANDIDATES])
{
    return person_weapon(agent->self) ? 0 : recalled(&agent->known->weapons, out);
}

/* The one candidate, when the activity is possible at all. */
static int only(bool possible, Point at, Target *out)
{
    out[0] = (Target){.at = at};
    return possible;
}

static int place(Point at, Target *out)
{
    return only(point_is_somewhere(at), at, out);
}

static int own_tile(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(believes(&agent->known->threat), agent->self->at, out);
}

static int lead(Agent *agent, Target out[MAX_CANDIDATES])
{
    return place(agent->known->lead.at, out);
}

static int threat(Agent *agent, Target out[MAX_CANDIDATES])
{
    return place(agent->known->threat.at, out);
}

static int grenade(Agent *agent, Target out[MAX_CANDIDATES])
{
    return place(agent->known->grenade.at, out);
}

static int barred_door(Agent *agent, Target out[MAX_CANDIDATES])
{
    return place(agent->known->barred_door, out);
}

static int suspect_to_tell(Agent *agent, Target out[MAX_CANDIDATES])
{
    return believes(&agent->known->threat) ? place(agent->known->suspect_at, out) : 0;
}

static int if_patrolling(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(agent->def->patrol.count > 0, NOWHERE, out);
}

/* Whatever gates an archetype gives them, these two wait on a passed roll. */
static int if_after_victim(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(agent->mind->intent == INTENT_HOSTAGE, NOWHERE, out);
}

static int if_after_object(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(agent->mind->intent == INTENT_OBJECT, NOWHERE, out);
}

static int if_self_harm_allowed(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(agent->shared->self_harm && person_weapon(agent->self), NOWHERE, out);
}

static int if_escorted(Agent *agent, Target out[MAX_CANDIDATES])
{
    return only(senses_escort(agent) != NULL, NOWHERE, out);
}

const Activity ACTIVITIES[ACTIVITY_COUNT] = {
    [ACTIVITY_WAIT] = {.run = activity_wait, .when = EITHER_WAY},
    [ACTIVITY_HOLD_POST] = {.run = activity_hold_post},
    [ACTIVITY_IDLE] = {.run = activity_idle},
    [ACTIVITY_PATROL] = {activity_patrol, .candidates = if_patrolling},
    [ACTIVITY_WATCH] = {.run = activity_watch},
    [ACTIVITY_INVESTIGATE] = {activity_investigate, .candidates = lead},
    [ACTIVITY_SEARCH] = {activity_search, .candidates = threat},

    [ACTIVITY_FIRE] = {activity_fire, officers_to_shoot, .attention = HEEDS_THREATS},
    [ACTIVITY_PEEK_AND_FIRE] = {activity_peek_and_fire, own_tile, .attention = HEEDS_THREATS},
    [ACTIVITY_SUPPRESS] = {activity_suppress, threat, .attention = HEEDS_THREATS},
    [ACTIVITY_RUSH] = {activity_rush, officers_in_sight, .attention = HEEDS_THREATS},
    [ACTIVITY_RELOAD] = {activity_reload, .attention = HEEDS_THREATS},
    [ACTIVITY_TAKE_COVER] = {activity_take_cover, .candidates = cover},
    [ACTIVITY_FLANK] = {activity_flank, vantages, .attention = HEEDS_THREATS},
    [ACTIVITY_RETREAT] = {activity_retreat, .candidates = ways_out},
    [ACTIVITY_HIDE] = {activity_hide, .candidates = hiding_places},
    [ACTIVITY_AMBUSH] = {activity_ambush, .candidates = hiding_places},
    [ACTIVITY_FLEE_GRENADE] = {activity_flee_grenade, grenade, .attention = HEEDS_GRENADES},

    [ACTIVITY_CALL_FOR_HELP] = {activity_call_for_help, .candidates = threat},
    [ACTIVITY_RALLY] = {.run = activity_rally},
    [ACTIVITY_PICK_UP_WEAPON] = {activity_pick_up_weapon, .candidates = weapons},
    [ACTIVITY_OPEN_DOOR] = {activity_open_door, .candidates = closed_doors},
    [ACTIVITY_LOCK_DOOR] = {activity_lock_door, .candidates = unlocked_doors},
    [ACTIVITY_BREACH_DOOR] = {activity_breach_door, .candidates = barred_door},

    [ACTIVITY_WORK_OBJECT] = {activity_work_object, if_after_object, .attention = HEEDS_NOTHING},
    [ACTIVITY_ATTACK_HOSTAGE] = {activity_attack_hostage, if_after_victim,
                                 .attention = HEEDS_GRENADES},
    [ACTIVITY_GUARD_HOSTAGE] = {activity_guard_hostage, .candidates = hostages},
    [ACTIVITY_HUMAN_SHIELD] = {activity_human_shield, hostages, .attention = HEEDS_THREATS},

    [ACTIVITY_SURRENDER] = {activity_surrender, .when = EITHER_WAY},
    [ACTIVITY_FAKE_SURRENDER] = {activity_fake_surrender, .when = EITHER_WAY},
    [ACTIVITY_RESUME] = {activity_resume, .when = WHILE_GIVEN_UP},
    [ACTIVITY_PLAY_DEAD] = {.run = activity_play_dead},
    [ACTIVITY_SELF_HARM] = {activity_self_harm, .candidates = if_self_harm_allowed},

    [ACTIVITY_COWER] = {.run = activity_cower},
    [ACTIVITY_FREEZE] = {.run = activity_freeze},
    [ACTIVITY_FLEE] = {activity_hide, .candidates = ways_out},
    [ACTIVITY_RUN_TO_OFFICER] = {activity_run_to_officer, .candidates = officers_in_sight},
    [ACTIVITY_COMPLY] = {.run = activity_comply},
    [ACTIVITY_REFUSE] = {.run = activity_refuse},
    [ACTIVITY_FOLLOW] = {activity_follow, .candidates = if_escorted},
    [ACTIVITY_GIVE_AWAY] = {activity_give_away, .candidates = threat},
    [ACTIVITY_INFORM] = {activity_inform, .candidates = suspect_to_tell},
};
