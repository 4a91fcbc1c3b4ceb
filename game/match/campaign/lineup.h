/* A career's squad as a room needs it: who there is, who goes, and on what terms. Plain data, which
 * the client that keeps the career sends to its server. */
#pragma once

#include "game/content/campaign/officers.h"
#include "game/content/catalogue.h"
#include "game/match/match.h"

typedef struct {
    char name[OFFICER_NAME_SIZE];
    char line[OFFICER_LINE_SIZE]; /* what he has to say in the station */
    Aptitude aptitude;
    bool goes;
} LineupOfficer;

/* Zeroed, there is no career. */
typedef struct {
    char campaign[MAP_ID_SIZE]; /* they go only on its chapters */
    bool one_try;
    Intelligence intelligence;
    int count;
    LineupOfficer officers[MAX_LINEUP];
} Lineup;

extern const Shape LINEUP_SHAPE;

int lineup_going(const Lineup *lineup);
/* Adds those who go, as far as there is room, with what surveillance has found out. */
void lineup_deploy(const Lineup *lineup, MatchSetup *setup, const Content *content);
