/* One mind laid open for the inspector. It works on a copy, so looking changes nothing. */
#include "ai/minds/brain.h"
#include "ai/minds/minds.h"
#include "game/base/text.h"

static void add_belief(Inspection *out, const char *format, ...) PRINTF_LIKE(2, 3);

static void add_belief(Inspection *out, const char *format, ...)
{
    if (out->belief_count == COUNT_OF(out->beliefs))
        return;
    InspectedLine *line = &out->beliefs[out->belief_count++];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line->text, sizeof line->text, format, arguments);
    va_end(arguments);
}

static void add_place(const Agent *agent, const char *what, const Belief *belief, Inspection *out)
{
    if (believes(belief))
        add_belief(out, "%s at %d,%d, %d s ago", what, belief->at.x, belief->at.y,
                   (agent->now - belief->since) / TICKS_PER_SECOND);
}

static void list_beliefs(const Agent *agent, Inspection *out)
{
    const Mind *mind = agent->mind;
    const Knowledge *known = agent->known;

    add_belief(out, "alert %d, morale %.2f%s", mind->alert, mind->morale,
               mind->shout_refused ? ", refused a shout" : "");
    if (known->crew.level != CREW_CALM)
        add_belief(out, "crew %s, suspicion %d%s", CREW_ALERT_NAMES[known->crew.level],
                   known->crew.suspicion,
                   known->crew.passed_on < known->crew.level ? ", untold" : "");
    if (point_is_somewhere(known->room.way.at))
        add_belief(out, "expects them by %d,%d", known->room.way.at.x, known->room.way.at.y);
    if (mind->intent == INTENT_HOSTAGE)
        add_belief(out, "means to shoot %s", senses_title_of(agent, mind->victim));
    if (point_is_somewhere(mind->sent_to))
        add_belief(out, "sent to %d,%d by the plot", mind->sent_to.x, mind->sent_to.y);
    if (mind->intent == INTENT_OBJECT && agent->def->object != NO_INDEX)
        add_belief(out, "means to use %s", agent->content->map.objects[agent->def->object].title);
    add_place(agent, "misses the light of the switch", &known->light.wanted, out);
    if (mind->faking)
        add_belief(out, "has a weapon hidden");
    if (known->officers_in_sight != 0)
        add_belief(out, "sees %s", senses_title_of(agent, agent_nearest_officer(agent)));
    add_place(agent, "officer", &known->threat, out);
    add_place(agent, "gunfire", &known->gunfire, out);
    add_place(agent, known->lead_is_body ? "body" : "noise", &known->lead, out);
    add_place(agent, "friend missing", &known->concern, out);
    add_place(agent, "grenade", &known->grenade, out);
    if (known->locate_chance > 0)
        add_belief(out, "locate chance %d", known->locate_chance);
    if (known->hostage_seen_last != NOBODY)
        add_belief(out, "last saw %s", senses_title_of(agent, known->hostage_seen_last));
    if (known->alarmed)
        add_belief(out, "calms down in %d s",
                   (known->contact_at + agent->tuning->senses_calm_after - agent->now) /
                       TICKS_PER_SECOND);
}

/* The latest first. */
static void list_rolls(const Mind *mind, Inspection *out)
{
    out->roll_count = min_int(mind->check_count, min_int(MAX_CHECKS_KEPT, COUNT_OF(out->rolls)));
    for (int i = 0; i < out->roll_count; i++) {
        const KeptRoll *check = &mind->checks[(mind->check_count - 1 - i) % MAX_CHECKS_KEPT];
        char clock[16];
        text_clock(clock, sizeof clock, check->tick);
        text_format(out->rolls[i].text, sizeof out->rolls[i].text, "%s %s %d vs %d %s", clock,
                    check->what, check->die.roll, check->die.chance,
                    check->die.passed ? "passed" : "failed");
    }
}

void minds_inspect(const Minds *minds, const World *world, Nav *nav, PersonId who, Inspection *out)
{
    *out = (Inspection){.who = NOBODY};

    Mind mind = minds->minds[who];
    SharedKnowledge shared = minds->shared;
    Agent agent = agent_of(world, who, &mind, &shared);
    if (!person_on_map(agent.self))
        return;
    agent.nav = nav;
    Brain brain = brain_of(&agent);

    out->who = who;
    text_copy(out->title, sizeof out->title, agent.self->title);
    utility_inspect(&brain, &mind.choice, out);
    list_beliefs(&agent, out);
    list_rolls(&mind, out);
}
