#include "ai/squad/plans/call.h"

#include "ai/squad/commanders.h"

void call_refuse(const RadioCall *call, const char *text)
{
    events_add(call->log, (Event){EVENT_REFUSED, .who = call->from,
                                  .refused = {call->command->kind, text, NOBODY}});
}

bool call_is_sound(const RadioCall *call)
{
    const Command *command = call->command;
    return (unsigned)command->team < TEAM_COUNT && command->item >= 0 &&
           command->item < call->senses->content->item_count && command->option >= 0 &&
           command->code >= 0;
}

bool call_addresses(const RadioCall *call, Team team, PersonId id)
{
    const Person *body = officer_body(call->senses, id);
    return body->control != CONTROL_PLAYER && person_on_map(body) &&
           (team == TEAM_LEAD || body->team == team);
}

PersonId call_listener(const RadioCall *call, Team team)
{
    FOR_EACH_OFFICER (id, call->senses)
        if (call_addresses(call, team, id) && officer_is_able(call->senses, id))
            return id;
    return NOBODY;
}

PersonId call_other_commander(const RadioCall *call, Team team)
{
    FOR_EACH_OFFICER (id, call->senses) {
        PersonId commander = commander_of(call->senses, officer_body(call->senses, id)->team);
        if (call_addresses(call, team, id) && officer_is_able(call->senses, id) &&
            commander != NOBODY && commander != call->from)
            return commander;
    }
    return NOBODY;
}

void call_muster(const RadioCall *call, Team team)
{
    FOR_EACH_OFFICER (id, call->senses) {
        Officer *officer = officer_of(call->squad, id);
        if (!call_addresses(call, team, id))
            continue;
        if (officer->fireteam != (FireteamId)team)
            officer->post = NOWHERE;
        officer->fireteam = officer->home = (FireteamId)team;
    }
    fireteam_return_men(call->squad, call->senses, (FireteamId)team);
}
