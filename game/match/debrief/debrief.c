/* The debrief's figures and its score sheet. */
#include <math.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/debrief/history.h"
#include "game/match/versus/versus.h"

/* When that part of the score was last moved, for better or worse; else the end. */
static Ticks settled_at(const History *history, ScorePart part)
{
    Ticks tick = history->world->tick;
    for (const Event *event = history->first; event < history->end; event++) {
        Role role = history->world->people[event->who].role;
        bool fell = event->kind == EVENT_DOWNED || event->kind == EVENT_KILLED;
        bool hurt = event->kind == EVENT_WOUNDED;
        if ((part == PART_NO_OFFICER_DOWN && fell && role == ROLE_OFFICER) ||
            (part == PART_UNHURT && hurt && role == ROLE_OFFICER) ||
            (part == PART_CIVILIANS && hurt && role == ROLE_CIVILIAN))
            return event->tick;
        if ((part == PART_OBJECTIVES && event->kind == EVENT_OBJECTIVE) ||
            (part == PART_SUSPECTS && role == ROLE_SUSPECT &&
             (fell || event->kind == EVENT_CUFFED)) ||
            (part == PART_EVIDENCE && event->kind == EVENT_OBJECT_SECURED))
            tick = event->tick;
    }
    return tick;
}

static void describe_suspects(const World *world, bool full_marks, char *out, size_t size)
{
    static const char *const FATES[STATUS_COUNT] = {
        [STATUS_ACTIVE] = "at large", [STATUS_SURRENDERED] = "left uncuffed",
        [STATUS_CUFFED] = "arrested", [STATUS_DOWN] = "incapacitated",
        [STATUS_DEAD] = "dead",       [STATUS_ESCAPED] = "got away"};
    int counts[STATUS_COUNT] = {0};
    FOR_EACH_IN_SET (who, &world->from_map)
        counts[world->people[who].status] += world->people[who].role == ROLE_SUSPECT;

    const char *joint = ":";
    text_copy(out, size, "Suspects");
    for (Status status = STATUS_ACTIVE; status < STATUS_COUNT; status++)
        if (counts[status] > 0) {
            size_t used = strlen(out);
            text_format(out + used, size - used, "%s %d %s", joint, counts[status], FATES[status]);
            joint = ",";
        }
    if (full_marks && counts[STATUS_ACTIVE] > 0)
        text_append(out, size, " (not asked for)");
}

static void write_score(Debrief *debrief, const History *history, const Score *score)
{
    static const char *const REASONS[PART_COUNT][2] = {
        [PART_OBJECTIVES] = {"Not every objective was met", "Every objective met"},
        [PART_CIVILIANS] = {"A civilian was hurt", "No civilian hurt"},
        [PART_NO_OFFICER_DOWN] = {"An officer went down", "No officer down"},
        [PART_UNHURT] = {"An officer was hurt", "No officer hurt"},
        [PART_EVIDENCE] = {"Evidence was lost or left behind", "No evidence left behind"},
    };
    for (ScorePart part = PART_OBJECTIVES; part < PART_COUNT; part++) {
        ScoreLine *line = &debrief->score_lines[debrief->score_line_count++];
        *line = (ScoreLine){settled_at(history, part), score->earned[part],
                            .possible = score->possible[part]};
        if (part == PART_SUSPECTS)
            describe_suspects(history->world, line->points == line->possible, line->text,
                              sizeof line->text);
        else
            text_copy(line->text, sizeof line->text, REASONS[part][line->points == line->possible]);
    }
    for (const Event *event = history->first; event < history->end; event++)
        if (event->kind == EVENT_PENALTY && debrief->score_line_count < MAX_SCORE_LINES) {
            ScoreLine *line = &debrief->score_lines[debrief->score_line_count++];
            *line = (ScoreLine){event->tick, .points = -event->penalty.points};
            text_format(line->text, sizeof line->text, "Penalty: %s", event->penalty.reason);
        }
}

static bool brings_under_control(const Event *event)
{
    return event->kind == EVENT_SURRENDERED || event->kind == EVENT_CUFFED ||
           event->kind == EVENT_DOWNED || event->kind == EVENT_KILLED;
}

static Ticks slowest_control(const History *history)
{
    const World *world = history->world;
    Ticks flashed_at[MAX_PERSON_IDS] = {0}, slowest = 0;
    PersonSet controlled = {0};
    for (const Event *event = history->first; event < history->end; event++) {
        if (world->people[event->who].role != ROLE_SUSPECT)
            continue;
        if (event->kind == EVENT_STUNNED && !set_has(&controlled, event->who) &&
            flashed_at[event->who] == 0 &&
            world_item(world, event->harm.item)->kind == ITEM_FLASHBANG)
            flashed_at[event->who] = event->tick;
        if (!brings_under_control(event))
            continue;
        if (flashed_at[event->who] > 0)
            slowest = max_int(slowest, max_int(1, event->tick - flashed_at[event->who]));
        flashed_at[event->who] = 0;
        set_put(&controlled, event->who, true);
    }
    FOR_EACH_IN_SET (who, &world->from_map)
        if (flashed_at[who] > 0)
            return NEVER;
    return slowest;
}

/* Gas through a window is gas, and a boot through one is a kick. */
static void note_way_in(Debrief *debrief, const History *history)
{
    const Event *thrown = NULL;
    for (const Event *event = history->first; event < history->end && !debrief->way_in[0];
         event++) {
        thrown = event->kind == EVENT_THROWN ? event : thrown;
        if (event->kind != EVENT_ENTRY || !event->entry.occupied)
            continue;
        const char *method = event->entry.method;
        if (strcmp(method, "window") == 0) {
            if (!thrown || thrown->tick != event->tick)
                method = "kick";
            else if (world_item(history->world, thrown->thrown.item)->kind != ITEM_FLASHBANG)
                method = ITEM_KIND_NAMES[world_item(history->world, thrown->thrown.item)->kind];
        }
        text_copy(debrief->way_in, sizeof debrief->way_in, method);
    }
}

static void count_takings(Debrief *debrief, const World *world)
{
    const MapDef *map = &world->content->map;
    FOR_EACH_IN_SET (who, &world->from_map) {
        const Person *person = &world->people[who];
        debrief->arrests += person->role == ROLE_SUSPECT && person->status == STATUS_CUFFED;
        debrief->rescued += person->role == ROLE_HOSTAGE &&
                            world_goal_for_person(world, OBJECTIVE_RESCUE, who) == GOAL_DONE;
    }
    for (int i = 0; i < map->object_count && debrief->seized_count < MAX_SEIZED; i++)
        if ((map->objects[i].kind == OBJECT_BOMB || map->objects[i].kind == OBJECT_EVIDENCE) &&
            world->objects[i].state == OBJECT_SECURED)
            text_copy(debrief->seized[debrief->seized_count++].title, TITLE_SIZE,
                      map->objects[i].title);
}

static void list_remembered(Debrief *debrief, const Match *match)
{
    const PlotDef *plot = &match->world.content->map.plot;
    for (int i = 0; i < plot->flag_count; i++)
        if (match->plot.remembered >> i & 1)
            text_copy(debrief->remembered[debrief->remembered_count++].name, FLAG_SIZE,
                      plot->flags[i]);
}

/* By the end of that tick. */
static Deeds deeds_by(const History *history, PersonId officer, Ticks tick)
{
    const Event *end = history->first;
    while (end < history->end && end->tick <= tick)
        end++;
    return deeds_count(history->world, history->first, (int)(end - history->first), officer);
}

static void list_officers(Debrief *debrief, const History *history)
{
    const World *world = history->world;
    const Stint *stints = history->stints->all, *end = stints + history->stints->count;
    for (const Stint *it = stints; it < end; it++)
        debrief->stints[debrief->stint_count++] =
            (StintReport){*it, .arrests = deeds_by(history, it->officer, it->until).arrests -
                                          deeds_by(history, it->officer, it->from).arrests};
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        OfficerLine *line = &debrief->officers[debrief->officer_count++];
        *line = (OfficerLine){who, .deeds = deeds_by(history, who, NEVER)};
        text_copy(line->name, sizeof line->name, world->people[who].title);
        for (const Stint *it = stints; it < end; it++)
            line->player |= it->officer == who;
    }
}

static Fate fate_in(const Event *event)
{
    return event->kind == EVENT_KILLED    ? FATE_KILLED
           : event->kind == EVENT_DOWNED  ? FATE_DOWNED
           : event->kind == EVENT_WOUNDED ? FATE_HURT
                                          : FATE_UNHURT;
}

/* What a career needs to know of the day, once the officers are listed. */
static void count_the_cost(Debrief *debrief, const History *history, const MatchSetup *setup)
{
    const World *world = history->world;
    OfficerLine *end = debrief->officers + debrief->officer_count;
    for (const Event *event = history->first; event < history->end; event++) {
        Fate fate = fate_in(event);
        Role role = world->people[event->who].role;
        debrief->innocents_killed +=
            fate == FATE_KILLED && (role == ROLE_HOSTAGE || role == ROLE_CIVILIAN);
        for (OfficerLine *line = debrief->officers; line < end; line++) {
            line->kills += fate == FATE_KILLED && event->harm.by == line->who;
            if (event->who == line->who && fate > line->fate)
                line->fate = fate;
        }
    }
    for (OfficerLine *line = debrief->officers; line < end; line++)
        for (int i = 0; i < setup->officer_count; i++)
            line->from_roster |=
                officer_in_place(i) == line->who && setup->officers[i].spec.from_roster;
}

static void score_crew(Debrief *debrief, const Match *match)
{
    debrief->versus = true;
    debrief->crew_score = versus_score(match);
    versus_explain_score(match, debrief->crew_reason, sizeof debrief->crew_reason);
}

void debrief_make(Debrief *debrief, const Match *match, const Event *events, int event_count,
                  bool practice)
{
    const World *world = &match->world;
    const MapDef *map = &world->content->map;
    History history = {world, events, events + event_count, &match->stints};
    Score score = score_mission(&match->tally, world);
    memset(debrief, 0, sizeof *debrief);
    text_copy(debrief->map_id, sizeof debrief->map_id, map->id);
    text_copy(debrief->map_name, sizeof debrief->map_name, map->name);
    text_copy(debrief->reason, sizeof debrief->reason, world->result_reason);
    debrief->seed = world->seed;
    debrief->mode = world->mode;
    debrief->difficulty = world->difficulty;
    debrief->practice = practice;
    debrief->result = world->result;
    debrief->score = score.total;
    debrief->pass_mark = world->content->tuning.score_pass_mark[world->difficulty];
    debrief->risk_permille = (int)lround(1000 * tally_risk(&match->tally));
    debrief->object_risk_permille = (int)lround(1000 * tally_object_risk(&match->tally));
    debrief->rolls = match->tally.rolls;
    debrief->time = world->tick;
    debrief->par = map->par;
    debrief->flash_to_control = slowest_control(&history);

    count_takings(debrief, world);
    list_remembered(debrief, match);
    list_officers(debrief, &history);
    count_the_cost(debrief, &history, &match->setup);
    if (match->setup.versus)
        score_crew(debrief, match);
    write_score(debrief, &history, &score);
    note_way_in(debrief, &history);
    timeline_write(debrief, &history);
    advice_write(debrief, &history, &match->tally);
}

int risk_percent(int permille)
{
    return max_int(permille > 0, (permille + 5) / 10);
}
