#include "ai/minds/crew.h"

/* A sign that goes on, as a string of shots does, counts again only after this long without it. */
enum { SIGN_LAPSES = SECONDS(5) };

static const struct {
    const char *cause;
    size_t weight_at; /* in Tuning */
} SIGNS[SIGN_COUNT] = {
    [SIGN_NOISE] = {"a noise", offsetof(Tuning, crew_noise)},
    [SIGN_BANG] = {"a bang", offsetof(Tuning, crew_bang)},
    [SIGN_SMOKE] = {"smoke", offsetof(Tuning, crew_smoke)},
    [SIGN_NO_ANSWER] = {"a missed radio check", offsetof(Tuning, crew_no_answer)},
    [SIGN_EMPTY_POST] = {"an empty post", offsetof(Tuning, crew_empty_post)},
    [SIGN_BROKEN_DOOR] = {"a broken door", offsetof(Tuning, crew_broken_door)},
    [SIGN_MIRROR] = {"a mirror", offsetof(Tuning, crew_mirror)},
    [SIGN_GUNFIRE] = {"gunfire", offsetof(Tuning, crew_gunfire)},
    [SIGN_POLICE] = {"the police", offsetof(Tuning, crew_police)},
    [SIGN_LOST_FRIEND] = {"a lost friend", offsetof(Tuning, crew_lost_friend)},
    [SIGN_HOSTAGE_GONE] = {"a missing hostage", offsetof(Tuning, crew_hostage_gone)},
    [SIGN_LIGHTS_OUT] = {"the lights going out", offsetof(Tuning, crew_lights_out)},
    [SIGN_STILL_DARK] = {"the lights staying out", offsetof(Tuning, crew_still_dark)},
    [SIGN_TORCH] = {CAUSE_TORCH, offsetof(Tuning, crew_torch)},
};

static int weight_of(const Agent *agent, Sign sign)
{
    return *(const int *)(const void *)((const char *)agent->tuning + SIGNS[sign].weight_at);
}

static int threshold_of(const Agent *agent, CrewAlert level)
{
    const Tuning *tuning = agent->tuning;
    const int thresholds[CREW_ALERT_COUNT] = {0, tuning->crew_uneasy, tuning->crew_alarmed,
                                              tuning->crew_siege};
    return thresholds[level];
}

void crew_start(CrewBeliefs *crew)
{
    for (int sign = 0; sign < SIGN_COUNT; sign++)
        crew->signs_at[sign] = LONG_AGO;
}

bool crew_heeds(const Agent *agent, Sign sign)
{
    return agent->self->role == ROLE_SUSPECT && weight_of(agent, sign) > 0;
}

CrewAlert crew_wariness(const Agent *agent)
{
    return agent->known->crew.curious ? CREW_CALM : agent->known->crew.level;
}

static void lose_curiosity(Agent *agent)
{
    agent->known->crew.curious = agent->known->crew.off_guard = false;
    agent_reconsider(agent);
}

void crew_rise_to(Agent *agent, CrewAlert level, const char *cause)
{
    CrewBeliefs *crew = &agent->known->crew;
    if (level <= crew->level)
        return;
    crew->level = level;
    crew->rose_at = agent->now;
    crew->suspicion = max_int(crew->suspicion, threshold_of(agent, level));
    crew->siege_is_news = level == CREW_SIEGE;
    lose_curiosity(agent);
    if (level >= CREW_ALARMED)
        agent_set_alert(agent, min_int(agent->mind->alert, ALERT_WARY), cause);
    agent_log(agent, (Event){EVENT_CREW_ALERT, .crew_alert = {level, cause}});
}

void crew_note(Agent *agent, Sign sign, Point at)
{
    CrewBeliefs *crew = &agent->known->crew;
    bool fresh = agent->now - crew->signs_at[sign] >= SIGN_LAPSES;
    crew->signs_at[sign] = agent->now;
    if (!fresh || !crew_heeds(agent, sign))
        return;

    int most = sign == SIGN_NOISE ? threshold_of(agent, CREW_ALARMED) - 1 : INT16_MAX;
    crew->suspicion =
        max_int(crew->suspicion, min_int(crew->suspicion + weight_of(agent, sign), most));
    crew->trouble = at;
    /* He may well hear more on his way to see what the first noise was. */
    if (sign != SIGN_NOISE)
        lose_curiosity(agent);
    CrewAlert level = CREW_SIEGE;
    while (crew->suspicion < threshold_of(agent, level))
        level--;
    crew_rise_to(agent, level, SIGNS[sign].cause);
}

void crew_hear(Agent *agent, Sign sign, Point at)
{
    CrewBeliefs *crew = &agent->known->crew;
    bool first = crew->level == CREW_CALM || (crew->curious && crew->rose_at == agent->now);
    crew_note(agent, sign, at);
    crew->curious |= first && crew->level != CREW_CALM;
}

void crew_learn(Agent *agent, const Call *call)
{
    CrewBeliefs *crew = &agent->known->crew;
    if (call->level > crew->level)
        crew->trouble = call->threat_at;
    crew_rise_to(agent, call->level, call->by_radio ? "the radio" : "a voice");
    /* What came by voice is still news to those on his radio. */
    if (call->level > crew->passed_on && (call->by_radio || !agent->self->radio)) {
        crew->passed_on = call->level;
        agent_reconsider(agent);
    }
}

void crew_pass_time(Agent *agent)
{
    const CrewBeliefs *crew = &agent->known->crew;
    if (crew->curious &&
        agent_has_reached(agent, crew->rose_at + agent->tuning->crew_first_scare) &&
        !agent_is_at(agent, ACTIVITY_INVESTIGATE))
        lose_curiosity(agent);
    if (crew->level == CREW_ALARMED &&
        agent_has_reached(agent,
                          crew->rose_at + agent->tuning->crew_siege_after[agent->difficulty]))
        crew_rise_to(agent, CREW_SIEGE, "time");
}
