#include "ai/squad/commanders.h"

static int claim_on(const SquadSenses *senses, PersonId officer, Team team)
{
    const Person *body = officer_body(senses, officer);
    if (body->control != CONTROL_PLAYER || !person_on_map(body))
        return 0;
    return 1 + 4 * officer_is_able(senses, officer) + 2 * (body->team == team) +
           (body->team == TEAM_LEAD);
}

PersonId commander_of(const SquadSenses *senses, Team team)
{
    PersonId commander = NOBODY;
    int strongest = 0;
    if (!senses->content->tuning.squad_commanders)
        return NOBODY;
    FOR_EACH_OFFICER (id, senses)
        if (claim_on(senses, id, team) > strongest) {
            strongest = claim_on(senses, id, team);
            commander = id;
        }
    return commander;
}
