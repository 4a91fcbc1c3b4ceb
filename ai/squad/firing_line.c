#include "ai/squad/firing_line.h"

#include "ai/squad/movement.h"

/* Those who were last seen there count too. */
static PersonId known_at(const SquadSenses *senses, Point at)
{
    PersonId who = senses_occupant(senses, at);
    FOR_EACH_IN_SET (id, &senses->known->known)
        if (who == NOBODY && point_equal(known_position(senses, id), at) &&
            knowledge_is_innocent(senses, id))
            return id;
    return who;
}

static LineOfFire risk_at(const Bot *bot, Point at, bool in_front)
{
    PersonId who = known_at(bot->senses, at);
    const Contact *contact = contact_of(bot->senses, who);
    if (who == NOBODY || who == bot->id || contact->held_by != NOBODY)
        return LINE_CLEAR;
    if (senses_is_officer(bot->senses, who))
        return in_front ? LINE_BLOCKED : LINE_RISKS_A_MAN;
    if (contact->role != ROLE_SUSPECT)
        return in_front                                           ? LINE_BLOCKED
               : posture_is_low(contact->status, contact->stance) ? LINE_OVER_AN_INNOCENT
                                                                  : LINE_RISKS_AN_INNOCENT;
    return contact->status == STATUS_ACTIVE ? LINE_CLEAR : LINE_RISKS_A_MAN;
}

static bool is_out_of_sight(const Bot *bot, Point from, Point at)
{
    return !within_m(from, at, SIGHT_RANGE_M) ||
           (bot->senses->content->map.has_shadows &&
            knowledge_doubts(&bot->squad->knowledge, bot->terrain, at));
}

/* He fires over the shoulder of whoever is next to him. */
LineOfFire firing_line(const Bot *bot, Point from, Point to)
{
    int steps = distance_steps(from, to);
    const Contact *target = contact_of(bot->senses, senses_occupant(bot->senses, to));
    LineOfFire worst = target->holding != NOBODY && shield_faces(to, target->facing, from)
                           ? LINE_SHIELDED
                           : LINE_CLEAR;
    for (int step = 2; step <= steps + SIGHT_RANGE_M && steps > 0; step++) {
        Point at = line_point(from, to, step);
        if (step > steps && terrain_has(bot->terrain, at, BLOCKS_SHOTS))
            break;
        if (step > steps && worst == LINE_CLEAR && is_out_of_sight(bot, from, at))
            worst = LINE_INTO_THE_UNKNOWN;
        LineOfFire risk = step == steps ? LINE_CLEAR : risk_at(bot, at, step < steps);
        worst = risk > worst ? risk : worst;
    }
    return worst;
}

typedef struct {
    const Bot *bot;
    Point target;
} Shot;

static int bar_blind_and_taken(const void *context, Point at)
{
    const Shot *shot = context;
    return senses_occupant(shot->bot->senses, at) == NOBODY &&
                   sight_line(shot->bot->terrain, at, shot->target)
               ? 0
               : NAV_BARRED;
}

static bool is_clean(const void *context, Point at)
{
    const Shot *shot = context;
    return firing_line(shot->bot, at, shot->target) < LINE_RISKS_A_MAN;
}

Point firing_line_find_clean(const Bot *bot, Point target, int limit_m)
{
    Shot shot = {bot, target};
    NavRules rules = movement_open_rules();
    rules.local_toll = bar_blind_and_taken;
    rules.context = &shot;
    return nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, limit_m * STRAIGHT_DM,
                       is_clean, &shot, NULL);
}
