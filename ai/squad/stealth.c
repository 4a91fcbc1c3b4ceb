#include "ai/squad/stealth.h"

static bool in_doubt(const void *context, Point at)
{
    const Bot *bot = context;
    return knowledge_doubts(&bot->squad->knowledge, bot->terrain, at);
}

static int earshot_version(const Bot *bot)
{
    return bot->senses->known->terrain_version + bot->squad->knowledge.doubts_renewed;
}

typedef enum { ANSWER_NONE, ANSWER_UNHEARD, ANSWER_HEARD } Answer;

/* What holds some way off holds here too, give or take that way. Within one version ground is only
 * ever taken out of doubt, so a noise that reached none still reaches none. */
static Answer answer_at(const Bot *bot, const NoiseGoal *nearest, int apart_dm, int reach_dm)
{
    if (nearest->carried_dm - apart_dm > reach_dm)
        return ANSWER_UNHEARD;
    return nearest->carried_dm + apart_dm <= reach_dm && in_doubt(bot, nearest->at) ? ANSWER_HEARD
                                                                                    : ANSWER_NONE;
}

static Answer answer_from(const Bot *bot, const Earshot *earshot, int reach_dm)
{
    Point from = earshot->from, here = bot->self->at;
    if (earshot->version != earshot_version(bot) || !point_is_somewhere(from) ||
        answer_at(bot, &earshot->nearest, distance_walk_dm(from, here), reach_dm) == ANSWER_NONE)
        return ANSWER_NONE;
    int apart_dm = noise_straight_way_dm(bot->terrain, noise_loss(bot->tuning), from, here);
    return answer_at(bot, &earshot->nearest, apart_dm, reach_dm);
}

/* One search looks a little further than asked, and then serves all who come near. */
bool stealth_risks_noise(Bot *bot, int range_m)
{
    enum { MARGIN_M = 2, SPARE_M = 3 };
    int reach_dm = (range_m + MARGIN_M) * STRAIGHT_DM;
    FOR_EACH_OFFICER (id, bot->senses) {
        Answer answer = answer_from(bot, &officer_of(bot->squad, id)->earshot, reach_dm);
        if (answer != ANSWER_NONE)
            return answer == ANSWER_HEARD;
    }
    NoiseGoal nearest = noise_nearest(bot->flood, bot->terrain, noise_loss(bot->tuning),
                                      bot->self->at, range_m + MARGIN_M + SPARE_M, in_doubt, bot);
    bot->officer->earshot = (Earshot){bot->self->at, nearest, earshot_version(bot)};
    return nearest.carried_dm <= reach_dm;
}

static bool anything_is_at_stake(const SquadSenses *senses)
{
    for (const Objective *objective = senses->objectives;
         objective < senses->objectives + senses->objective_count; objective++)
        if (objective->state == GOAL_OPEN && !objective->hidden &&
            objective->kind != OBJECTIVE_CLEAR && objective->kind != OBJECTIVE_ARREST &&
            objective->kind != OBJECTIVE_REACH)
            return true;
    return false;
}

bool stealth_risks_shout(Bot *bot)
{
    const SquadSenses *senses = bot->senses;
    if (bot->officer->loud || !anything_is_at_stake(senses))
        return false;
    FOR_EACH_IN_SET (id, &bot->squad->knowledge.at_large) {
        if (!knowledge_is_covered(senses, id) &&
            within_m(known_position(senses, id), bot->self->at, bot->tuning->noise_shout))
            return true;
    }
    return stealth_risks_noise(bot, bot->tuning->noise_shout);
}

bool stealth_calls_for_silence(Bot *bot)
{
    return bot->self->control == CONTROL_BOT && stealth_risks_shout(bot);
}
