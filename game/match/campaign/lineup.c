#include "game/match/campaign/lineup.h"

static const Field OFFICER_FIELDS[] = {
    TEXT_FIELD(LineupOfficer, name),
    TEXT_FIELD(LineupOfficer, line),
    STRUCT_FIELD(LineupOfficer, aptitude, APTITUDE_SHAPE),
    BOOL_FIELD(LineupOfficer, goes),
};
static const Shape OFFICER_SHAPE = SHAPE(LineupOfficer, OFFICER_FIELDS);

static const Field LINEUP_FIELDS[] = {
    TEXT_FIELD(Lineup, campaign),
    BOOL_FIELD(Lineup, one_try),
    ENUM_FIELD(Lineup, intelligence, INTELLIGENCE_COUNT),
    LIST_FIELD(Lineup, officers, count, OFFICER_SHAPE),
};
const Shape LINEUP_SHAPE = SHAPE(Lineup, LINEUP_FIELDS);

int lineup_going(const Lineup *lineup)
{
    int going = 0;
    for (int i = 0; i < lineup->count; i++)
        going += lineup->officers[i].goes;
    return going;
}

void lineup_deploy(const Lineup *lineup, MatchSetup *setup, const Content *content)
{
    int nth = 0;
    setup->intelligence = lineup->intelligence;
    for (const LineupOfficer *it = lineup->officers; it < lineup->officers + lineup->count; it++)
        if (it->goes)
            match_setup_add_rostered(setup, content, nth++, it->name, it->aptitude);
}
