/* Who takes part in a match, and on what terms. */
#include "game/base/text.h"
#include "game/match/match.h"
#include "game/sim/view/blueprint.h"

static const Field SPEC_FIELDS[] = {
    TEXT_FIELD(PersonSpec, name),
    ENUM_FIELD(PersonSpec, team, TEAM_COUNT),
    STRUCT_FIELD(PersonSpec, kit, KIT_SHAPE),
    POINT_FIELD(PersonSpec, start),
    INT_FIELD(PersonSpec, section, 0, MAX_MAP_PEOPLE),
    BOOL_FIELD(PersonSpec, from_roster),
    STRUCT_FIELD(PersonSpec, aptitude, APTITUDE_SHAPE),
};
static const Shape SPEC_SHAPE = SHAPE(PersonSpec, SPEC_FIELDS);

static const Field PERSON_FIELDS[] = {
    STRUCT_FIELD(PersonSetup, spec, SPEC_SHAPE),
    ENUM_FIELD(PersonSetup, control, CONTROL_COUNT),
};
const Shape PERSON_SETUP_SHAPE = SHAPE(PersonSetup, PERSON_FIELDS);

static const Field SETUP_FIELDS[] = {
    U64_FIELD(MatchSetup, seed),
    ENUM_FIELD(MatchSetup, difficulty, DIFFICULTY_COUNT),
    ENUM_FIELD(MatchSetup, mode, MODE_COUNT),
    ENUM_FIELD(MatchSetup, entrance, MAX_ENTRANCES),
    INT_FIELD(MatchSetup, plan, NO_INDEX, INT32_MAX),
    ENUM_FIELD(MatchSetup, tactic, TACTIC_COUNT),
    TICKS_FIELD(MatchSetup, give_up_at),
    BOOL_FIELD(MatchSetup, no_self_harm),
    BOOL_FIELD(MatchSetup, editing),
    LIST_FIELD(MatchSetup, officers, officer_count, PERSON_SETUP_SHAPE),
    BOOL_FIELD(MatchSetup, versus),
    ENUM_FIELD(MatchSetup, intelligence, INTELLIGENCE_COUNT),
};
const Shape MATCH_SETUP_SHAPE = SHAPE(MatchSetup, SETUP_FIELDS);

MatchSetup match_setup(const Content *content, uint64_t seed)
{
    return (MatchSetup){.seed = seed,
                        .difficulty = content->map.difficulty,
                        .mode = content->map.mode,
                        .plan = NO_INDEX};
}

static void add(MatchSetup *setup, const char *name, Control control, PersonSpec spec)
{
    if (setup->officer_count == MAX_OFFICERS)
        return;
    text_copy(spec.name, sizeof spec.name, name);
    setup->officers[setup->officer_count++] = (PersonSetup){spec, control};
}

void match_setup_add_player(MatchSetup *setup, const char *name, Team team, const Kit *kit)
{
    add(setup, name, CONTROL_PLAYER,
        (PersonSpec){.team = team, .kit = kit ? *kit : (Kit){.count = 0}});
}

static PersonSpec nth_bot(const MatchSetup *setup, const Content *content, int nth)
{
    return (PersonSpec){.team = nth % 2 == 0 ? TEAM_RED : TEAM_BLUE,
                        .kit = squad_choose_kit(content, setup->tactic, nth)};
}

void match_setup_add_rostered(MatchSetup *setup, const Content *content, int nth, const char *name,
                              Aptitude aptitude)
{
    PersonSpec spec = nth_bot(setup, content, nth);
    spec.from_roster = true;
    spec.aptitude = aptitude;
    add(setup, name, CONTROL_BOT, spec);
}

void match_setup_add_bots(MatchSetup *setup, const Content *content, int count)
{
    /* None is a go-code, which the radio would confuse them with. */
    static const char *const NAMES[MAX_OFFICERS] = {"Reyes", "Okafor", "Lind",  "Tanaka",
                                                    "Moss",  "Varga",  "Quinn", "Dace"};
    for (int nth = 0; nth < min_int(count, MAX_OFFICERS); nth++)
        add(setup, NAMES[nth], CONTROL_BOT, nth_bot(setup, content, nth));
}

/* In reading order, across all the entrances; NOWHERE when there are not so many. */
static Point nth_start(const MapDef *map, int nth)
{
    Point last = NOWHERE;
    for (; nth >= 0; nth--) {
        Point next = NOWHERE;
        for (const EntranceDef *it = map->entrances; it < map->entrances + map->entrance_count;
             it++)
            for (const Point *at = it->tiles; at < it->tiles + it->tile_count; at++)
                if (cell_of(*at) > cell_of(last) &&
                    (!point_is_somewhere(next) || cell_of(*at) < cell_of(next)))
                    next = *at;
        if (!point_is_somewhere(next))
            return NOWHERE;
        last = next;
    }
    return last;
}

void match_setup_use_plan(MatchSetup *setup, const Content *content, int plan)
{
    const PlanDef *def = &content->map.plans[plan];
    bool has_steps[TEAM_COUNT] = {[TEAM_LEAD] = def->step_count == 0};
    for (int i = 0; i < def->step_count; i++)
        has_steps[def->steps[i].team] = true;

    setup->plan = plan;
    for (Team team = TEAM_LEAD; team < TEAM_COUNT; team++)
        if (has_steps[team])
            add(setup, TEAM_NAMES[team], CONTROL_PLAN,
                (PersonSpec){.team = team, .start = nth_start(&content->map, (int)team)});
}
