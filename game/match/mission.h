/* A Match together with its history and its recording: what a server room runs. */
#pragma once

#include "game/match/recording/recording.h"

typedef struct Mission Mission;

/* `content` and `work` must outlive it. */
Mission *mission_start(const Content *content, const MatchSetup *setup, Workspace *work);
void mission_free(Mission *mission);

/* As their namesakes in match.h, and recorded. */
void mission_submit(Mission *mission, PersonId who, const Command *command, int sequence);
PersonId mission_add_person(Mission *mission, const PersonSetup *person);
void mission_set_control(Mission *mission, PersonId who, Control control);
void mission_remove_officer(Mission *mission, PersonId officer);
void mission_abandon(Mission *mission);
void mission_tick(Mission *mission);
/* Why not, in a sentence for the player; or NULL. Any bytes are safe here. An instructor's makes it
 * practice. */
const char *mission_direct(Mission *mission, Director director, const Direction *direction);
/* Any of the above but a tick, as a value. Returns whom it added, if anyone. */
PersonId mission_input(Mission *mission, const MatchInput *input);
/* Fresh dice from here on, which makes it practice. */
void mission_reseed(Mission *mission, uint64_t seed);

const Match *mission_match(const Mission *mission);
/* Rewound, edited, or changed by an instructor. */
bool mission_is_practice(const Mission *mission);
/* As of the latest call above. Outside versus the suspects have none, and it is NULL. */
const View *mission_view(const Mission *mission, Viewpoint viewpoint);
/* Goes up whenever that View changes in anything but its tick. */
int mission_view_version(const Mission *mission, Viewpoint viewpoint);
/* Every event so far, valid until the next call that changes the mission. */
const Event *mission_events(const Mission *mission, int *count);
/* So far. None of them ever falls. */
Deeds mission_deeds(const Mission *mission, PersonId officer);
/* NULL until it is over. */
const Debrief *mission_debrief(const Mission *mission);
/* The recording so far. It only ever grows, and any prefix of it plays as far as it goes. It holds
 * the map, the seed and the rolls, so it is not for players' eyes until the debrief. A call
 * ends a block, so to ask at every tick would make it larger. */
Reader mission_recording(Mission *mission);
