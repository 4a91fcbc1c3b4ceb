#include "ai/minds/driving.h"

#include "ai/minds/brain.h"
#include "ai/minds/morale.h"
#include "ai/minds/senses/senses.h"

bool driving_is_overruled(const Person *self, const Mind *mind)
{
    return self->status == STATUS_SURRENDERED || self->intent != INTENT_NONE ||
           mind->intent != INTENT_NONE;
}

/* Ruses and human shields are a matter of personality, which a player does not choose. */
static bool is_for_minds_only(const Command *command)
{
    switch (command->kind) {
    case COMMAND_STANCE:
        return command->option > STANCE_CROUCHED;
    case COMMAND_SURRENDER:
        return command->flag;
    case COMMAND_GRAB:
    case COMMAND_SAY:
    case COMMAND_TRANSMIT:
    case COMMAND_SELF_HARM:
        return true;
    default:
        return false;
    }
}

Refusal driving_forbids(const Minds *minds, const World *world, PersonId who,
                        const Command *command)
{
    Agent agent = {0};
    senses_embody(&agent, world, who);
    if (driving_is_overruled(agent.self, &minds->minds[who]))
        return REFUSAL_COMPELLED;
    if (is_for_minds_only(command))
        return REFUSAL_INVALID;
    if (command->kind == COMMAND_INTEND ||
        (command->kind == COMMAND_USE && !senses_is_only_a_switch(&agent, command->at)))
        return REFUSAL_NO_CAUSE;
    return senses_check_shot(&agent, command);
}

void driving_note(Minds *minds, const World *world, PersonId who, const Command *command)
{
    Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
    if (command->kind != COMMAND_SURRENDER)
        return;
    agent.mind->gave_up_at = agent.now;
    agent.mind->faking = false;
}

void driving_stand_by(Agent *agent)
{
    agent->mind->running = false;
    brain_stand_by(agent);
    if (agent_has_given_up(agent))
        return;
    if (agent->self->holding != NOBODY)
        agent_command(agent, (Command){.kind = COMMAND_RELEASE});
    if (agent->known->officers_in_sight > 0 && brain_would_give_up(agent))
        morale_give_up(agent, false);
}

const char *driving_tell(const Person *self, Ticks now)
{
    if (self->work.command.kind == COMMAND_RELOAD)
        return "reloading";
    if (now <= self->threat_until)
        return "aiming";
    return now <= self->step_ready + TICKS_PER_SECOND / 2 ? "searching" : "watching";
}
