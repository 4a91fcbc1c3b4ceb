/* Which triggers can ever fire for whom, as far as that can be told before play. Each reason is the
 * want of something without which ai/minds/senses/ never notes that trigger. */
#pragma once

#include "game/content/content.h"

typedef struct {
    const char *reason; /* why it can never fire; NULL when it can */
    const char *remedy;
} TriggerObstacle;

typedef struct {
    const Content *content;
    bool can_stun, can_shoot;    /* by anything that may be carried on the map */
    int suspects;                /* at the most */
    bool called[MAX_MAP_PEOPLE]; /* for each PersonDef */
} TriggerSurvey;

TriggerSurvey trigger_survey(const Content *content);
/* Whether or not it is one of his triggers. `suspect` is one of the map's people. */
TriggerObstacle trigger_obstacle(const TriggerSurvey *survey, const PersonDef *suspect,
                                 Trigger trigger);
/* Those of his own that can fire, and `script` if a plot names him. */
TriggerSet triggers_that_can_fire(const TriggerSurvey *survey, const PersonDef *suspect);
