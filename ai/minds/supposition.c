#include "ai/minds/supposition.h"

#include "ai/minds/brain.h"
#include "ai/minds/inputs.h"

/* Four officers with grenades and time, who have just come to the shut door of an unseen room. */
static void suppose_a_team_at_a_door(Supposition *supposed)
{
    double *values = supposed->values;
    values[INPUT_TEAM_SIZE] = values[INPUT_TEAM_GRENADES] = values[INPUT_TEAM_SPARE_GRENADES] = 4;
    values[INPUT_TEAM_CLOCK] = NO_CLOCK_S;
    values[INPUT_WAY_SHUT] = values[INPUT_INSIDE_TO_CLEAR] = values[INPUT_INSIDE_DOORS] = 1;
    values[INPUT_INSIDE_UNSEEN] = 30;
    values[INPUT_INSIDE_DEPTH] = 6;
    values[INPUT_TEAM_BREAKER] = NO_BREAKER_M;
}

/* The real inputs are read from someone who stands alone, in no world. Knowing of nothing, he has
 * nothing to ask of his senses. */
void supposition_start(Supposition *supposed, const Content *content, int archetype)
{
    const ArchetypeDef *kind = &content->archetypes[archetype];
    PersonDef def = {.role = kind->role,
                     .may_leave = true,
                     .alert = ALERT_USUAL,
                     .object = NO_INDEX,
                     .group = NO_INDEX};
    ItemId pistol = content_find_item(content, "pistol");
    Person self = {
        .role = kind->role,
        .appears_as = kind->role,
        .status = STATUS_ACTIVE,
        .at = {1, 1},
        .post = {1, 1},
        .health = FULL_HEALTH,
        .kit = {{pistol, 1, content->items[pistol].magazine, content->items[pistol].spare_rounds}},
        .in_hand = kind->role == ROLE_SUSPECT || kind->role == ROLE_OFFICER ? 0 : NO_INDEX,
    };
    Mind mind;
    SharedKnowledge shared = {.self_harm = true};
    Agent agent = {.content = content,
                   .tuning = &content->tuning,
                   .def = &def,
                   .archetype = kind,
                   .traits = &kind->traits,
                   .self = &self,
                   .mind = &mind,
                   .known = &mind.known,
                   .task = &mind.task,
                   .shared = &shared};
    brain_start(&agent);
    mind.whim = 0.5;
    for (int input = 0; input < INPUT_COUNT; input++)
        supposed->values[input] = inputs_read(&agent, (InputId)input, (Target){0});
    suppose_a_team_at_a_door(supposed);
}

static double read_value(void *supposed, InputId input, Target target)
{
    (void)target;
    return ((const Supposition *)supposed)->values[input];
}

static bool reads_no_target(InputId input)
{
    (void)input;
    return false;
}

static int one_candidate(void *supposed, const ActionDef *action, Target out[MAX_CANDIDATES])
{
    (void)supposed, (void)action, (void)out;
    return 1;
}

Brain supposition_brain(Supposition *supposed, const Content *content, int archetype)
{
    static const Wiring WIRING = {read_value, reads_no_target, one_candidate};
    return (Brain){&WIRING, supposed, content, &content->archetypes[archetype], .now = 0};
}
