/* Which triggers can ever fire for whom, as far as that can be told before play. Each reason is the
 * want of something without which ai/minds/senses/ never notes that trigger. */
#pragma once

#include "game/content/content.h"
#include "game/content/ini/document.h"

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
enum { VICTIM_NAME_SIZE = MAX_NAME_LENGTH + 8 };
/* Names the nth, from 0, of those whom he may shoot; false when there are no more. */
bool victim_name(const MapDef *map, const PersonDef *suspect, Mode mode, int nth,
                 char name[VICTIM_NAME_SIZE]);
/* Why he makes no hostage roll as the map has him, in a few words; or NULL. */
const char *roll_obstacle(const TriggerSurvey *survey, const PersonDef *suspect, Mode mode);
/* Whether that step of a plot has that verb, and names him. */
bool step_concerns(const MapDef *map, const PlotStep *step, Verb verb, const PersonDef *suspect);
/* "20 s after start, if free boss, at a chance of 70%" */
void when_summarise(const WhenDef *when, char *out, size_t size);
