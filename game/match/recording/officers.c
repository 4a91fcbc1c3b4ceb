#include "game/match/recording/officers.h"

#include <string.h>

#include "game/base/text.h"

static Deeds deeds_as_shown(const Replay *replay, PersonId officer)
{
    const View *view = replay_view(replay, SCOPE_EVERYTHING);
    int count;
    const Notice *notices = replay_notices(replay, SCOPE_EVERYTHING, &count);
    Deeds deeds = {.rolls_caused = DEEDS_UNKNOWN};
    Ticks unanswered_shot = LONG_AGO;
    for (const Notice *it = notices; it < notices + count; it++) {
        const ViewPerson *cuffed = it->kind == EVENT_CUFFED ? view_person(view, it->who) : NULL;
        bool fired = it->kind == EVENT_SHOT && it->who == officer;
        bool hit = (it->kind == EVENT_WOUNDED || it->kind == EVENT_STUNNED) &&
                   it->other == officer && it->tick == unanswered_shot;
        deeds.arrests += cuffed && it->other == officer && cuffed->role == ROLE_SUSPECT &&
                         cuffed->status == STATUS_CUFFED;
        deeds.shots += fired;
        deeds.hits += hit;
        deeds.penalties += it->kind == EVENT_PENALTY && it->who == officer;
        unanswered_shot = fired ? it->tick : hit ? LONG_AGO : unanswered_shot;
    }
    return deeds;
}

int replay_list_officers(Replay *replay, OfficerLine lines[MAX_OFFICERS])
{
    const Debrief *debrief = replay_debrief(replay);
    replay_seek(replay, replay_length(replay));
    if (debrief && debrief->officer_count > 0) {
        memcpy(lines, debrief->officers, sizeof debrief->officers);
        return debrief->officer_count;
    }
    Failure why;
    const Mission *again = replay_mission(replay, &why);
    const View *view = replay_view(replay, SCOPE_EVERYTHING);
    int count = min_int(view->teammate_count, view->person_count);
    for (int i = 0; i < count; i++) {
        PersonId who = view->teammates[i].id;
        lines[i] =
            (OfficerLine){who, .player = !view->teammates[i].bot,
                          .deeds = again ? mission_deeds(again, who) : deeds_as_shown(replay, who)};
        text_copy(lines[i].name, sizeof lines[i].name, view->people[i].title);
    }
    return count;
}
