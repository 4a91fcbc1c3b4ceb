#include "ai/squad/stealth.h"

static bool in_doubt(const void *context, Point at)
{
    const Bot *bot = context;
    return knowledge_doubts(&bot->squad->knowledge, bot->terrain, at);
}

/* One search looks a little further than asked, and its answer then serves for a few steps. */
bool stealth_risks_noise(Bot *bot, int range_m)
{
    enum { MARGIN_M = 2, SPARE_M = 3, KEEPS = TICKS_PER_SECOND };
    Officer *officer = bot->officer;
    int reach_dm = (range_m + MARGIN_M) * STRAIGHT_DM;
    int moved_dm = distance_walk_dm(officer->hush_at, bot->self->at);
    if (officer->hush_dm - moved_dm > reach_dm)
        return false;
    if (officer->hush_found && moved_dm == 0 && bot->senses->now < officer->hush_until)
        return true;

    int search_m = range_m + MARGIN_M + SPARE_M;
    int nearest_dm = noise_nearest_dm(bot->flood, bot->terrain, noise_loss(bot->tuning),
                                      bot->self->at, search_m, in_doubt, bot);
    officer->hush_found = nearest_dm != NOISE_FALLS_SHORT;
    officer->hush_dm = officer->hush_found ? nearest_dm : search_m * STRAIGHT_DM;
    officer->hush_at = bot->self->at;
    officer->hush_until = bot->senses->now + KEEPS;
    return officer->hush_dm <= reach_dm;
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
