/* What a suspect notices by its being out of place: a post with nobody at it, a mirror under a
 * door, a hostage who is not where he left her. */
#include "ai/minds/crew.h"
#include "ai/minds/senses/impressions.h"

enum { AT_POST_M = 2 };

void senses_survey_posts(SharedKnowledge *shared, const World *world)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const Person *person = &world->people[who];
        set_put(&shared->off_post, who,
                !within_m(person->at, person->post, AT_POST_M) && person_on_map(person) &&
                    world_person_def(world, who)->patrol.count == 0);
    }
}

static bool sees_tile(const Agent *agent, Point at)
{
    return world_eye_sees(agent->world, world_eye(agent->world, agent->id), at);
}

static bool can_touch(const Agent *agent, Point at)
{
    return within_reach(&agent->world->terrain, agent->self->at, at);
}

/* Once the crew is up and about, an empty post means nothing. */
static void look_at_posts(Agent *agent)
{
    Knowledge *known = agent->known;
    FOR_EACH_IN_SET (who, &agent->shared->off_post) {
        Point post = agent->world->people[who].post;
        if (who == agent->id || world_could_see(agent->world, agent->id, who))
            set_put(&known->seen_away, who, true);
        if (known->crew.level != CREW_CALM || set_has(&known->seen_away, who) ||
            !world_same_crew(agent->world, agent->id, who) || !sees_tile(agent, post))
            continue;
        known->concern = (Belief){post, agent->now};
        crew_note(agent, SIGN_EMPTY_POST, post);
    }
}

/* The door under which he can see one, or NOWHERE. */
static Point mirror_in_view(const Agent *agent)
{
    const World *world = agent->world;
    FOR_EACH_IN_SET (officer, &world->members[SIDE_POLICE]) {
        Eye mirror = world_mirror(world, officer);
        if (sight_sees(&world->terrain, mirror, agent->self->at) &&
            within_m(mirror.at, agent->self->at, agent->tuning->senses_mirror_range) &&
            sight_covers(world_eye(world, agent->id), mirror.at) &&
            senses_makes_out(agent, mirror.at))
            return mirror.at;
    }
    return NOWHERE;
}

static void look_under_doors(Agent *agent)
{
    Knowledge *known = agent->known;
    Point door = mirror_in_view(agent);
    Ticks before = known->mirror_in_view, needed = agent->tuning->senses_mirror[agent->difficulty];
    Ticks pace = known->crew.level == CREW_CALM ? GLANCE_EVERY : 2 * GLANCE_EVERY;
    known->mirror_in_view = point_is_somewhere(door) ? before + pace : 0;
    if (before > needed || known->mirror_in_view <= needed)
        return;
    known->threat = (Belief){door, agent->now};
    senses_rouse(agent, ALERT_WARY, "a mirror");
    crew_note(agent, SIGN_MIRROR, door);
    agent_call_out(agent, SAYING_MIRROR);
}

static void miss_hostage(Agent *agent, Target hostage)
{
    recollection_drop(&agent->known->hostages, hostage);
    agent_reconsider(agent);
    if (!senses_is_own_hostage(agent, hostage.person))
        return;
    agent_log(agent, (Event){EVENT_MISSED, .missed.target = hostage.person});
    agent->known->lead = (Belief){hostage.at, agent->now};
    senses_rouse(agent, ALERT_WARY, "a missing hostage");
    crew_note(agent, SIGN_HOSTAGE_GONE, hostage.at);
    agent_call_out(agent, SAYING_HOSTAGE_GONE);
}

/* Before he takes her to be gone, he looks round. In smoke he feels for her, and he draws
 * no conclusion from a corner that is too dark to see into. */
static void look_for_hostages(Agent *agent)
{
    Recollection *hostages = &agent->known->hostages;
    for (int i = hostages->count - 1; i >= 0; i--) {
        Target hostage = hostages->entries[i];
        const Person *person = &agent->world->people[hostage.person];
        if (point_equal(person->at, hostage.at) ||
            !(sees_tile(agent, hostage.at) || can_touch(agent, hostage.at)))
            continue;
        if (!set_has(&agent->world->lines[agent->id], hostage.person) &&
            !can_touch(agent, person->at)) {
            miss_hostage(agent, hostage);
        } else if (senses_makes_out(agent, person->at)) {
            hostages->entries[i].at = person->at;
            agent_reconsider(agent);
        }
    }
}

static void count_friends(Agent *agent, int *known)
{
    int count = 0;
    FOR_EACH_IN_SET (who, &agent->world->lines[agent->id]) {
        const Person *person = &agent->world->people[who];
        count += person->role == ROLE_SUSPECT && person->status == STATUS_ACTIVE &&
                 within_m(person->at, agent->self->at, agent->tuning->noise_talk);
    }
    if (count != *known)
        agent_reconsider(agent);
    *known = count;
}

void senses_count_backing(Agent *agent)
{
    if (senses_glances(agent))
        count_friends(agent, &agent->known->backing);
}

void senses_look_for_signs(Agent *agent)
{
    if (agent->self->holding != NOBODY)
        recollection_put(&agent->known->hostages,
                         (Target){agent->self->holding, senses_held_at(agent)});
    if (agent_has_given_up(agent) || !senses_glances(agent))
        return;
    if (agent->content->map.has_shadows) {
        senses_notice_outage(agent);
        senses_notice_beams(agent);
    }
    if (crew_heeds(agent, SIGN_HOSTAGE_GONE))
        look_for_hostages(agent);
    if (agent->known->crew.level != CREW_CALM)
        count_friends(agent, &agent->known->company);
    else if (crew_heeds(agent, SIGN_EMPTY_POST))
        look_at_posts(agent);
    if (crew_heeds(agent, SIGN_MIRROR))
        look_under_doors(agent);
}
