#include "game/ui/stuns.h"

#include "game/base/text.h"

typedef enum {
    CUFFING_UNKNOWN, /* he is out of the player's own view */
    CUFFING_IN_TIME,
    CUFFING_AT_A_RUN,
    CUFFING_TOO_LATE,
    CUFFING_COUNT
} Cuffing;

/* A recording from before a flashbang weakened has no shares, and its stuns were all full. */
static int strength_of(const Terrain *terrain, const Burst *burst, Exposure exposure)
{
    const FlashShares *shares = &burst->shares;
    bool told = shares->at_edge || shares->behind_cover || shares->facing_away ||
                shares->turned_away || shares->second;
    return told ? burst_strength(terrain, burst, exposure) : FULL_STRENGTH;
}

int scene_strength(const MapScene *scene, const Burst *burst, const ViewPerson *person)
{
    return strength_of(scene->terrain, burst,
                       (Exposure){person->at, person->facing, person->stance,
                                  .dulled = scene->now < person->flash_dulled_until});
}

int least_strength(const Terrain *terrain, const Burst *burst, Point at)
{
    return strength_of(terrain, burst, (Exposure){at, .facing = dir_toward(burst->at, at)});
}

Stun scene_stun_foreseen(const MapScene *scene, const Throw *throw, const ViewPerson *person)
{
    if (!person_is_danger(person) ||
        burst_effect(scene->terrain, &throw->burst, person->role, person->at) != BURST_HITS)
        return (Stun){0};
    int strength = scene_strength(scene, &throw->burst, person);
    return (Stun){percent_of(throw->stun, strength), strength == FULL_STRENGTH};
}

static int64_t time_to_reach(const MapScene *scene, Point goal, Pace pace)
{
    Point start = scene_origin(scene), at = start;
    int64_t time = 0;
    for (int step = 1; step < distance_steps(start, goal); step++) {
        Point next = line_point(start, goal, step);
        time += step_ticks(scene->terrain, at, dir_toward(at, next),
                           scene->blueprint->paces[pace].step);
        at = next;
    }
    return time;
}

static Cuffing judge_cuffing(const MapScene *scene, const ViewPerson *stunned)
{
    const ViewTeammate *you = view_teammate(scene->view, scene->you);
    if (!you || !scene->terrain || scene->blueprint->force_cuff == 0 ||
        !person_is_danger(stunned) || !scene_in_view(scene, stunned->at))
        return CUFFING_UNKNOWN;
    if (you->work == COMMAND_CUFF && within_reach(scene->terrain, scene_origin(scene), stunned->at))
        return you->work_ends < stunned->stunned_until ? CUFFING_IN_TIME : CUFFING_TOO_LATE;
    Ticks spare = stunned->stunned_until - scene->now - scene->blueprint->force_cuff;
    if (time_to_reach(scene, stunned->at, you->pace) < spare)
        return CUFFING_IN_TIME;
    return time_to_reach(scene, stunned->at, PACE_RUN) < spare ? CUFFING_AT_A_RUN
                                                               : CUFFING_TOO_LATE;
}

Ink stun_verdict(const MapScene *scene, const ViewPerson *stunned, bool brief,
                 char out[STUN_VERDICT_SIZE])
{
    static const struct {
        const char *words, *word;
        Ink ink;
    } LOOKS[CUFFING_COUNT] = {[CUFFING_UNKNOWN] = {"", " stun", INK_SUBDUED},
                              [CUFFING_IN_TIME] = {": cuff him", ": cuff", INK_GOOD},
                              [CUFFING_AT_A_RUN] = {": run", ": run", INK_WARNING},
                              [CUFFING_TOO_LATE] = {": too late", ": late", INK_BAD}};
    Cuffing cuffing = judge_cuffing(scene, stunned);
    text_format(out, STUN_VERDICT_SIZE, "%s%.1f s%s", brief ? "" : "stun ",
                ticks_to_seconds(stunned->stunned_until - scene->now),
                brief ? LOOKS[cuffing].word : LOOKS[cuffing].words);
    return LOOKS[cuffing].ink;
}
