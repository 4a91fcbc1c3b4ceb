#include "ai/minds/minds.h"

#include <math.h>

#include "ai/minds/brain.h"
#include "ai/minds/cues.h"
#include "ai/minds/driving.h"
#include "ai/minds/ground.h"
#include "ai/minds/morale.h"
#include "ai/minds/rest.h"
#include "ai/minds/senses/calls.h"
#include "ai/minds/triggers.h"
#include "ai/minds/victim.h"
#include "game/base/memory.h"

static const char *const IDLE_TELLS[IDLE_COUNT] = {
    [IDLE_SIT] = "sitting", [IDLE_LEAN] = "leaning", [IDLE_PHONE] = "on the phone"};

static void seed_dice(Minds *minds, PersonId who)
{
    for (int dice = 0; dice < DICE_COUNT; dice++)
        mind_of(minds, who)->dice[dice] = rng_stream(minds->seed, who, STREAM_AI + dice);
}

void minds_reseed(Minds *minds, const World *world, uint64_t seed)
{
    minds->seed = seed;
    FOR_EACH_IN_SET (who, senses_minded(world))
        seed_dice(minds, who);
}

void minds_add(Minds *minds, const World *world, PersonId who)
{
    Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
    brain_start(&agent);
    senses_start(&agent);
    seed_dice(minds, who);
    agent.mind->whim = rng_unit(&agent.mind->dice[DICE_MANNER]);
}

PersonSet minds_undisturbed(const Minds *minds, const World *world)
{
    PersonSet at_ease = {0};
    FOR_EACH_IN_SET (who, senses_minded(world))
        set_put(&at_ease, who,
                !minds->minds[who].known.alarmed &&
                    minds->minds[who].known.crew.level == CREW_CALM);
    return at_ease;
}

/* He knows where those people are now, and forgets any who were never there. */
static void recall_afresh(Agent *agent, const PersonSet *moved)
{
    Recollection *hostages = &agent->known->hostages;
    for (int i = hostages->count - 1; i >= 0; i--)
        if (set_has(moved, hostages->entries[i].person) ||
            !set_has(senses_minded(agent->world), hostages->entries[i].person))
            recollection_drop(hostages, hostages->entries[i]);
    senses_recall_hostages(agent, moved);
}

void minds_redraw(Minds *minds, const World *world, const Redrawn *redrawn, uint64_t seed)
{
    minds_reseed(minds, world, seed);
    FOR_EACH_IN_SET (who, &redrawn->added)
        minds_add(minds, world, who);
    FOR_EACH_IN_SET (who, senses_minded(world)) {
        Agent agent = agent_of(world, who, mind_of(minds, who), &minds->shared);
        Mind *mind = agent.mind;
        mind->whim = rng_unit(&mind->dice[DICE_MANNER]);
        recall_afresh(&agent, &redrawn->moved);
        if (set_has(&redrawn->recast, who)) {
            mind->morale =
                fmax(0, mind->morale + agent.traits->morale - redrawn->former_morale[who]);
            mind->faking = false;
        }
        if (set_has(&redrawn->moved, who))
            senses_start(&agent);
        if (set_has(&redrawn->moved, who) || set_has(&redrawn->recast, who)) {
            utility_start(&mind->choice);
            mind->logged_slot = NO_INDEX;
        }
    }
}

void minds_start(Minds *minds, const World *world, const Content *content, uint64_t seed,
                 bool self_harm)
{
    memory_clear(&minds->shared, sizeof minds->shared);
    minds->shared.self_harm = self_harm;
    minds->alarms_sounded = 0;
    for (int saying = 0; saying < SAYING_COUNT; saying++)
        minds->shared.speeches[saying] = content_find_speech(content, SAYING_NAMES[saying]);
    minds->seed = seed;
    senses_start_shared(&minds->shared, world);
    FOR_EACH_IN_SET (who, senses_minded(world))
        minds_add(minds, world, who);
}

/* A stun fails whatever he was at, but leaves his intent, which he takes up again. */
static void lie_stunned(Agent *agent)
{
    Percepts percepts;
    percepts_clear(&percepts);
    agent->mind->idling = agent->mind->running = false;
    utility_end(&agent->mind->choice, agent->now);
    agent_reconsider(agent);
    triggers_pause(agent->mind);
    senses_endure_stun(agent, &percepts);
    if (percepts.shouted_by != NOBODY)
        morale_hear_shout(agent, percepts.shouted_by);
}

static void think(Agent *agent)
{
    Percepts percepts;
    percepts_clear(&percepts);
    victim_review(agent);
    senses_perceive(agent, brain_attention(agent), &percepts);
    if (percepts.shouted_by != NOBODY)
        morale_hear_shout(agent, percepts.shouted_by);
    if (agent->self->role == ROLE_SUSPECT) {
        ground_update(agent);
        morale_wear_down(agent);
        triggers_check(agent, &percepts);
    }
    if (agent->self->control == CONTROL_PLAYER && !driving_is_overruled(agent->self, agent->mind))
        driving_stand_by(agent);
    else if (!cues_run(agent))
        brain_act(agent);
}

/* Calls go out once everyone has thought, so that file order decides nothing. */
void minds_think(Minds *minds, const World *world, Nav *nav, Flood *flood, EventLog *log,
                 CommandList *out)
{
    PersonSet callers = {0};
    calls_sound_alarms(minds, world, log);
    senses_update_shared(&minds->shared, world);

    const PersonSet *everyone = senses_minded(world), *stirred = senses_stirred(world);
    Ticks now = senses_clock(world);
    Agent agent; /* agent_become sets the rest */
    agent.shared = &minds->shared;
    agent.nav = nav;
    agent.log = log;
    agent.out = out;
    calls_check_radios(minds, world, &agent);
    calls_send_to_switches(minds, world, &agent);
    FOR_EACH_IN_SET (id, everyone) {
        Mind *mind = mind_of(minds, id);
        if (!set_has(stirred, id) && rest_goes_on(mind, now))
            continue;
        if (!senses_is_able(world, id)) {
            mind->rest.until = 0;
            continue;
        }
        int commands = out->count;
        agent_become(&agent, world, id, mind);
        if (person_is_stunned(agent.self, agent.now))
            lie_stunned(&agent);
        else
            think(&agent);
        mind->scripted = NULL;
        if (out->count == commands)
            rest_begin(&agent);
        if (mind->call_made.kind != CALL_NONE)
            set_put(&callers, id, true);
    }
    FOR_EACH_IN_SET (id, &callers)
        calls_deliver(minds, world, flood, log, id);
}

const char *minds_tell(const Minds *minds, const World *world, PersonId who)
{
    Agent agent = {0};
    senses_embody(&agent, world, who);
    const Person *person = agent.self;
    const Mind *mind = &minds->minds[who];
    if (!senses_is_able(world, who))
        return "";
    bool stunned = person_is_stunned(person, agent.now);
    if (person->status == STATUS_SURRENDERED && (stunned || mind->logged_slot == NO_INDEX))
        return "hands up";
    if (stunned)
        return "stunned";
    if (person_is_disguised(person))
        return "hands hidden";
    if (person->control == CONTROL_PLAYER && !driving_is_overruled(person, mind))
        return driving_tell(person, agent.now);
    if (mind->running)
        return TELL_SENT;
    if (mind->idling)
        return IDLE_TELLS[agent.def->idle];
    return mind->logged_slot == NO_INDEX ? "" : agent_action(&agent, mind->logged_slot)->tell;
}
