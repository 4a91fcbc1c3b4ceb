#include "ai/squad/stealth.h"

static bool in_doubt(const void *context, Point at)
{
    const Bot *bot = context;
    return knowledge_doubts(&bot->squad->knowledge, bot->terrain, at);
}

typedef enum { GUESS_NONE, GUESS_UNHEARD, GUESS_HEARD } Guess;

/* What holds a few steps away holds here too, give or take those steps. */
static Guess guess_from(const Bot *bot, const Earshot *earshot, int reach_dm)
{
    if (bot->senses->now >= earshot->until)
        return GUESS_NONE;
    int apart_dm = distance_walk_dm(earshot->from, bot->self->at);
    const NoiseGoal *nearest = &earshot->nearest;
    Guess guess = nearest->carried_dm - apart_dm > reach_dm ? GUESS_UNHEARD
                  : nearest->carried_dm + apart_dm <= reach_dm && in_doubt(bot, nearest->at)
                      ? GUESS_HEARD
                      : GUESS_NONE;
    return guess != GUESS_NONE && sight_line(bot->terrain, earshot->from, bot->self->at)
               ? guess
               : GUESS_NONE;
}

/* One search looks a little further than asked, and then serves all who are near for a while. */
bool stealth_risks_noise(Bot *bot, int range_m)
{
    enum { MARGIN_M = 2, SPARE_M = 3, KEEPS = SECONDS(3) };
    int reach_dm = (range_m + MARGIN_M) * STRAIGHT_DM;
    FOR_EACH_OFFICER (id, bot->senses) {
        Guess guess = guess_from(bot, &officer_of(bot->squad, id)->earshot, reach_dm);
        if (guess != GUESS_NONE)
            return guess == GUESS_HEARD;
    }
    NoiseGoal nearest = noise_nearest(bot->flood, bot->terrain, noise_loss(bot->tuning),
                                      bot->self->at, range_m + MARGIN_M + SPARE_M, in_doubt, bot);
    bot->officer->earshot = (Earshot){bot->self->at, nearest, bot->senses->now + KEEPS};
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
