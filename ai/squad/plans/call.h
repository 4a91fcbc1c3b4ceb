/* One call on the radio, and the bots to whom it is addressed. */
#pragma once

#include "ai/squad/fireteam.h"

typedef struct {
    Squad *squad;
    const SquadSenses *senses;
    EventLog *log;
    PersonId from;
    const Command *command;
} RadioCall;

void call_refuse(const RadioCall *call, const char *text);
/* Whether its team and its item exist. */
bool call_is_sound(const RadioCall *call);
bool call_addresses(const RadioCall *call, Team team, PersonId id);
/* The first of that team who is on his feet, or NOBODY. */
PersonId call_listener(const RadioCall *call, Team team);
/* Whom some of those bots answer to, if that is not the caller; else NOBODY. */
PersonId call_other_commander(const RadioCall *call, Team team);
/* Makes that team one fireteam. The lead's stands for everyone together. */
void call_muster(const RadioCall *call, Team team);
