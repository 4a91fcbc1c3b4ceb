/* One call on the radio, and the bots to whom it is addressed. */
#pragma once

#include "ai/squad/fireteam.h"

typedef struct {
    Squad *squad;
    const SquadSenses *senses;
    EventLog *log;
    PersonId from;
    const Command *command;
} Call;

void call_refuse(const Call *call, const char *text);
/* Whether its team and its item exist. */
bool call_is_sound(const Call *call);
bool call_addresses(const Call *call, Team team, PersonId id);
/* The first of that team who is on his feet, or NOBODY. */
PersonId call_listener(const Call *call, Team team);
/* Makes that team one fireteam. The lead's stands for everyone together. */
void call_muster(const Call *call, Team team);
