#include "game/match/score.h"

void tally_start(Tally *tally)
{
    *tally = (Tally){.chance_of_no_pass = 1, .chance_of_no_run = 1};
}

bool event_risks_object(const Event *event)
{
    if (event->kind != EVENT_OBJECT_ROLL || event->object_roll.die.chance == 0)
        return false;
    ObjectKind kind = event->object_roll.kind;
    return kind == OBJECT_BOMB || kind == OBJECT_EVIDENCE;
}

void tally_count(Tally *tally, const World *world, const Event *event)
{
    switch (event->kind) {
    case EVENT_ROLL:
        tally->rolls++;
        tally->rolls_passed += event->roll.die.passed;
        tally->chance_of_no_pass *= 1 - event->roll.die.chance / 100.0;
        break;
    case EVENT_OBJECT_ROLL:
        if (event_risks_object(event))
            tally->chance_of_no_run *= 1 - event->object_roll.die.chance / 100.0;
        break;
    case EVENT_PENALTY:
        tally->penalty_points += event->penalty.points;
        break;
    case EVENT_WOUNDED:
        tally->officer_hurt = tally->officer_hurt || world_is_officer(world, event->who);
        break;
    case EVENT_DOWNED:
    case EVENT_KILLED:
        tally->officer_down = tally->officer_down || world_is_officer(world, event->who);
        set_put(&tally->stopped_in_the_act, event->who, event->harm.in_the_act);
        break;
    default:
        break;
    }
}

double tally_risk(const Tally *tally)
{
    return 1 - tally->chance_of_no_pass;
}

double tally_object_risk(const Tally *tally)
{
    return 1 - tally->chance_of_no_run;
}

/* An average of percentages. With nothing to average, nothing was left undone. */
typedef struct {
    int sum, count;
} Share;

static void share_add(Share *share, int percent)
{
    share->sum += percent;
    share->count++;
}

static int share_of(Share share, int points)
{
    return share.count == 0 ? points
                            : (points * share.sum + 50 * share.count) / (100 * share.count);
}

static int suspect_credit(const Tally *tally, const World *world, PersonId who)
{
    const Tuning *tuning = &world->content->tuning;
    switch (world->people[who].status) {
    case STATUS_CUFFED:
        return 100;
    case STATUS_ESCAPED:
        return 0;
    case STATUS_DOWN:
        return tuning->score_incapacitated;
    case STATUS_DEAD:
        return set_has(&tally->stopped_in_the_act, who) ? tuning->score_incapacitated
                                                        : tuning->score_killed;
    default:
        /* One whom the mission did not ask for is no loss. */
        for (int i = 0; i < world->objective_count; i++)
            if (set_has(&world->objectives[i].people, who) && !world->objectives[i].hidden)
                return 0;
        return 100;
    }
}

static void count_shares(const Tally *tally, const World *world, Share shares[PART_COUNT])
{
    for (const Objective *goal = world->objectives;
         goal < world->objectives + world->objective_count; goal++) {
        bool met = goal->state == GOAL_DONE || (goal->standing && goal->state == GOAL_OPEN);
        if (!goal->hidden)
            share_add(&shares[PART_OBJECTIVES], met ? 100 : 0);
    }
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        if (person->role == ROLE_SUSPECT)
            share_add(&shares[PART_SUSPECTS], suspect_credit(tally, world, who));
        if (person->role == ROLE_CIVILIAN)
            share_add(&shares[PART_CIVILIANS], person->health == FULL_HEALTH ? 100 : 0);
    }
    for (int i = 0; i < world->content->map.object_count; i++)
        if (world->content->map.objects[i].kind == OBJECT_EVIDENCE &&
            object_has_come(&world->objects[i]))
            share_add(&shares[PART_EVIDENCE], world->objects[i].state == OBJECT_SECURED ? 100 : 0);
    share_add(&shares[PART_NO_OFFICER_DOWN], tally->officer_down ? 0 : 100);
    share_add(&shares[PART_UNHURT], tally->officer_hurt ? 0 : 100);
}

Score score_mission(const Tally *tally, const World *world)
{
    const Tuning *tuning = &world->content->tuning;
    Score score = {.possible = {tuning->score_objectives, tuning->score_suspects,
                                tuning->score_civilians, tuning->score_no_officer_down,
                                tuning->score_unhurt, tuning->score_evidence}};
    Share shares[PART_COUNT] = {0};
    count_shares(tally, world, shares);
    for (ScorePart part = PART_OBJECTIVES; part < PART_COUNT; part++) {
        score.earned[part] = share_of(shares[part], score.possible[part]);
        score.total += score.earned[part];
    }
    score.total =
        world->result == RESULT_WIN ? clamp_int(score.total - tally->penalty_points, 0, 100) : 0;
    return score;
}
