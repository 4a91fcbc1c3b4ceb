#include "ai/squad/go_codes.h"

static void call_it(const SquadSenses *senses, EventLog *log, PersonId from, int code)
{
    events_add(log, (Event){.kind = EVENT_SIGNAL,
                            .who = from,
                            .at = officer_body(senses, from)->at,
                            .signal.code = senses->content->map.go_codes[code],
                            .signal.index = code});
}

void go_code_give(Squad *squad, const SquadSenses *senses, EventLog *log, PersonId from, int code)
{
    squad->signals[code]++;
    FOR_EACH_FIRETEAM (fireteam, squad)
        if (fireteam->task.code == code + 1 && fireteam->task.kind != TASK_AWAIT)
            fireteam->task.code = 0;
    call_it(senses, log, from, code);
}

void go_code_give_marksman(const Bot *bot)
{
    call_it(bot->senses, bot->log, bot->id, bot->senses->marksman->code - 1);
}

bool go_code_is_unused(const Squad *squad, const Fireteam *fireteam, int code)
{
    return squad->signals[code] > fireteam->signals_used[code];
}

static bool has_signal(const Squad *squad, const Fireteam *fireteam)
{
    return go_code_is_unused(squad, fireteam, fireteam->task.code - 1);
}

int go_code_awaited_by(const Squad *squad, PersonId officer)
{
    const Fireteam *fireteam = &squad->fireteams[squad->officers[officer_place(officer)].fireteam];
    if (!members_includes(&fireteam->members, officer))
        return 0;
    return fireteam->task.kind == TASK_AWAIT && has_signal(squad, fireteam) ? 0
                                                                            : fireteam->task.code;
}

int go_code_first_awaited(const Squad *squad, const SquadSenses *senses)
{
    int first = 0;
    FOR_EACH_OFFICER (id, senses) {
        int awaited = go_code_awaited_by(squad, id);
        if (awaited != 0 && (first == 0 || awaited < first))
            first = awaited;
    }
    /* He waits for his code again as soon as he has had it, so he comes after the squad. */
    return first != 0 ? first : senses->marksman->code;
}

static bool anyone_could_signal(const Bot *bot)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Officer *officer = officer_of(bot->squad, id);
        const Fireteam *fireteam = &bot->squad->fireteams[officer->fireteam];
        if (officer_body(bot->senses, id)->control == CONTROL_PLAYER
                ? person_on_map(officer_body(bot->senses, id))
                : officer_is_able(bot->senses, id) && !fireteam_plan_is_over(fireteam) &&
                      (fireteam->task.kind != TASK_AWAIT || has_signal(bot->squad, fireteam)))
            return true;
    }
    return false;
}

Progress go_code_await(Bot *bot)
{
    if (has_signal(bot->squad, bot->fireteam)) {
        bot->fireteam->signals_used[bot->task->code - 1]++;
        return PROGRESS_DONE;
    }
    return anyone_could_signal(bot) ? PROGRESS_RUNNING : bot_fail(bot, "nobody is left to give it");
}
