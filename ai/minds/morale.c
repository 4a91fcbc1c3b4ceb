#include "ai/minds/morale.h"

#include <math.h>

static void set_morale(Agent *agent, double morale, const char *cause)
{
    Mind *mind = agent->mind;
    /* Thousandths, so that 0.8 - 0.6 is the 0.2 that an author's gate compares it with. */
    morale = round(morale * 1000) / 1000;
    if (agent->self->role != ROLE_SUSPECT || morale == mind->morale)
        return;
    mind->morale = morale;
    mind->shout_refused = false;
    agent_reconsider(agent);
    agent_log(agent, (Event){EVENT_MORALE, .morale = {morale, cause}});
}

void morale_lose(Agent *agent, double amount, const char *cause)
{
    double loss = amount * (100 - agent->traits->composure) / 100;
    set_morale(agent, fmax(agent->mind->morale - loss, 0), cause);
}

void morale_regain(Agent *agent, const char *cause)
{
    double regained = agent->mind->morale + agent->tuning->morale_regained;
    set_morale(agent, fmin(regained, agent->traits->morale), cause);
}

void morale_give_up(Agent *agent, bool hides_weapon)
{
    agent->mind->gave_up_at = agent->now;
    agent->mind->faking = hides_weapon;
    agent->mind->intent = INTENT_NONE;
    agent->known->grenade.at = NOWHERE;
    agent_reconsider(agent);
    agent_command(agent, (Command){.kind = COMMAND_SURRENDER, .flag = hides_weapon});
    agent_call_out(agent, SAYING_SURRENDER);
}

void morale_hear_shout(Agent *agent, PersonId officer)
{
    Mind *mind = agent->mind;
    if (agent->self->role != ROLE_SUSPECT || agent_has_given_up(agent) || mind->shout_refused ||
        mind->intent == INTENT_OBJECT)
        return;
    int chance = clamp_int((int)lround(100 * (1 - mind->morale)), 0, 100);
    int roll = rng_below(&mind->dice[DICE_SHOUT], 100);
    DieRoll die = {chance, roll, .passed = roll < chance};
    mind->shout_refused = !die.passed;
    agent_keep_roll(agent, "shout", die);
    agent_log(agent, (Event){EVENT_SHOUT_ROLL, .shout_roll = {officer, die}});
    if (die.passed) {
        utility_end(&mind->choice, agent->now);
        morale_give_up(agent, false);
    }
}

static void endure_standoff(Agent *agent)
{
    Mind *mind = agent->mind;
    PersonId officer = mind->shout_refused ? agent_nearest_officer(agent) : NOBODY;
    bool standing_off = officer != NOBODY && agent->now > agent->self->threat_until &&
                        within_m(agent->self->at, agent_sighting(agent, officer)->at,
                                 agent->tuning->morale_shout_range);
    mind->standoff = standing_off ? mind->standoff + 1 : 0;
    if (mind->standoff >= agent->tuning->morale_standoff_time)
        set_morale(agent, fmax(mind->morale - agent->tuning->morale_standoff, 0), "standoff");
}

void morale_wear_down(Agent *agent)
{
    endure_standoff(agent);
    if (agent->now >= agent->self->gassed_until)
        return;
    agent_stay_awake(agent);
    if (agent->now % TICKS_PER_SECOND != 0 ||
        agent->mind->choked >= agent->tuning->morale_choking_time)
        return;
    agent->mind->choked += TICKS_PER_SECOND;
    morale_lose(agent, agent->tuning->morale_choking, "choking");
}
