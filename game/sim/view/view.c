/* The fields of a View, for the wire and for recordings. Within a struct those that change most
 * often come first, which keeps the mask of changes short. */
#include "game/sim/view/view.h"

#include "game/base/text.h"

#define PERSON_FIELD(type, name) ENUM_FIELD(type, name, MAX_PERSON_IDS)

static const Field PERSON_FIELDS[] = {
    POINT_FIELD(ViewPerson, at),
    ENUM_FIELD(ViewPerson, facing, DIR_COUNT),
    TEXT_FIELD(ViewPerson, tell),
    BOOL_FIELD(ViewPerson, in_sight),
    TICKS_FIELD(ViewPerson, seen_at),
    PERSON_FIELD(ViewPerson, aiming_at),
    INT_FIELD(ViewPerson, urgency, 0, 1000),
    ENUM_FIELD(ViewPerson, stance, STANCE_COUNT),
    INT_FIELD(ViewPerson, health, 0, FULL_HEALTH),
    ENUM_FIELD(ViewPerson, force, FORCE_COUNT),
    ENUM_FIELD(ViewPerson, status, STATUS_COUNT),
    BOOL_FIELD(ViewPerson, armed),
    BOOL_FIELD(ViewPerson, cuffable),
    TICKS_FIELD(ViewPerson, stunned_until),
    ENUM_FIELD(ViewPerson, intent, INTENT_COUNT),
    BOOL_FIELD(ViewPerson, freed),
    PERSON_FIELD(ViewPerson, escort),
    PERSON_FIELD(ViewPerson, holding),
    PERSON_FIELD(ViewPerson, held_by),
    PERSON_FIELD(ViewPerson, id),
    ENUM_FIELD(ViewPerson, role, ROLE_COUNT),
    TEXT_FIELD(ViewPerson, title),
    BOOL_FIELD(ViewPerson, armoured),
    BOOL_FIELD(ViewPerson, radio),
    TICKS_FIELD(ViewPerson, flash_dulled_until),
    ENUM_FIELD(ViewPerson, aid, SIGHT_AID_COUNT),
    ENUM_FIELD(ViewPerson, light, LIGHT_COUNT),
    ENUM_FIELD(ViewPerson, order, CREW_ORDER_COUNT),
    POINT_FIELD(ViewPerson, ordered_to),
    BOOL_FIELD(ViewPerson, compelled),
    ENUM_FIELD(ViewPerson, staff, STAFF_COUNT),
    BOOL_FIELD(ViewPerson, has_coffee),
};
static const Shape PERSON_SHAPE = SHAPE(ViewPerson, PERSON_FIELDS);

static const Field CARRIED_FIELDS[] = {
    ENUM_FIELD(Carried, item, MAX_ITEMS),
    AMOUNT_FIELD(Carried, count),
    AMOUNT_FIELD(Carried, loaded),
    AMOUNT_FIELD(Carried, spare),
};
static const Shape CARRIED_SHAPE = SHAPE(Carried, CARRIED_FIELDS);

static const Field TEAMMATE_FIELDS[] = {
    TICKS_FIELD(ViewTeammate, stepped_at),
    TICKS_FIELD(ViewTeammate, step_ready),
    TICKS_FIELD(ViewTeammate, noise_at),
    INT_FIELD(ViewTeammate, commands_done, 0, INT32_MAX),
    AMOUNT_FIELD(ViewTeammate, noise_m),
    LIST_FIELD(ViewTeammate, kit, kit_count, CARRIED_SHAPE),
    ENUM_FIELD(ViewTeammate, pace, PACE_COUNT),
    ENUM_FIELD(ViewTeammate, work, COMMAND_KIND_COUNT),
    TICKS_FIELD(ViewTeammate, work_began),
    TICKS_FIELD(ViewTeammate, work_ends),
    INT_FIELD(ViewTeammate, in_hand, NO_INDEX, MAX_KIT_SLOTS + 1),
    TICKS_FIELD(ViewTeammate, dazzled_until),
    POINT_FIELD(ViewTeammate, peeking),
    INT_FIELD(ViewTeammate, awaited_code, 0, MAX_GO_CODES),
    PERSON_FIELD(ViewTeammate, id),
    ENUM_FIELD(ViewTeammate, team, TEAM_COUNT),
    BOOL_FIELD(ViewTeammate, bot),
    POINT_FIELD(ViewTeammate, stack_door),
    ENUM_FIELD(ViewTeammate, engagement, ENGAGEMENT_COUNT),
    BOOL_FIELD(ViewTeammate, loud),
    ENUM_FIELD(ViewTeammate, vision, VISION_DAZZLED + 1),
    PERSON_FIELD(ViewTeammate, commander),
    BOOL_FIELD(ViewTeammate, ready),
};
static const Shape TEAMMATE_SHAPE = SHAPE(ViewTeammate, TEAMMATE_FIELDS);

static const Field THING_FIELDS[] = {
    POINT_FIELD(ViewThing, at),
    TICKS_FIELD(ViewThing, until),
    ENUM_FIELD(ViewThing, kind, THING_KIND_COUNT),
    ENUM_FIELD(ViewThing, variant, NOISE_KIND_COUNT),
    ENUM_FIELD(ViewThing, item, MAX_ITEMS),
    PERSON_FIELD(ViewThing, owner),
    INT_FIELD(ViewThing, radius_m, 0, MAX_THING_RADIUS_M),
    ENUM_FIELD(ViewThing, state, OBJECT_STATE_COUNT),
    POINT_FIELD(ViewThing, far_side),
};
static const Shape THING_SHAPE = SHAPE(ViewThing, THING_FIELDS);

static const Field CHANGE_FIELDS[] = {
    POINT_FIELD(TileChange, at),
    ENUM_FIELD(TileChange, tile, TILE_COUNT),
};
static const Shape CHANGE_SHAPE = SHAPE(TileChange, CHANGE_FIELDS);

static const Field OBJECTIVE_FIELDS[] = {
    ENUM_FIELD(ViewObjective, state, GOAL_STATE_COUNT),
    AMOUNT_FIELD(ViewObjective, done),
    AMOUNT_FIELD(ViewObjective, total),
    BOOL_FIELD(ViewObjective, hidden),
    BOOL_FIELD(ViewObjective, waiting),
    TEXT_FIELD(ViewObjective, title),
};
static const Shape OBJECTIVE_SHAPE = SHAPE(ViewObjective, OBJECTIVE_FIELDS);

static const Field TIE_FIELDS[] = {
    POINT_FIELD(ViewTie, from),
    POINT_FIELD(ViewTie, to),
    ENUM_FIELD(ViewTie, kind, TIE_KIND_COUNT),
    PERSON_FIELD(ViewTie, who),
};
static const Shape TIE_SHAPE = SHAPE(ViewTie, TIE_FIELDS);

static const Field MARKSMAN_FIELDS[] = {
    POINT_FIELD(Marksman, window),
    ENUM_FIELD(Marksman, facing, DIR_COUNT),
    TICKS_FIELD(Marksman, ready_at),
    INT_FIELD(Marksman, code, 0, MAX_GO_CODES),
};
static const Shape MARKSMAN_SHAPE = SHAPE(Marksman, MARKSMAN_FIELDS);

static const Field ORDER_FIELDS[] = {
    ENUM_FIELD(TeamOrder, team, TEAM_COUNT),
    ENUM_FIELD(TeamOrder, order, ORDER_COUNT),
    POINT_FIELD(TeamOrder, at),
    INT_FIELD(TeamOrder, code, 0, MAX_GO_CODES),
    BOOL_FIELD(TeamOrder, queued),
};
static const Shape ORDER_SHAPE = SHAPE(TeamOrder, ORDER_FIELDS);

static const Field CIRCUITS_FIELDS[CIRCUIT_WORDS] = {
    U64_FIELD(Circuits, bits[0]), U64_FIELD(Circuits, bits[1]), U64_FIELD(Circuits, bits[2]),
    U64_FIELD(Circuits, bits[3]), U64_FIELD(Circuits, bits[4]), U64_FIELD(Circuits, bits[5])};
const Shape CIRCUITS_SHAPE = SHAPE(Circuits, CIRCUITS_FIELDS);

static const Field LIGHTS_FIELDS[] = {BOOL_FIELD(LightState, power_cut),
                                      STRUCT_FIELD(LightState, flipped, CIRCUITS_SHAPE),
                                      STRUCT_FIELD(LightState, broken, CIRCUITS_SHAPE)};
static const Shape LIGHTS_SHAPE = SHAPE(LightState, LIGHTS_FIELDS);

static const Field GLEAM_FIELDS[] = {POINT_FIELD(Gleam, at), ENUM_FIELD(Gleam, light, LIGHT_COUNT)};
static const Shape GLEAM_SHAPE = SHAPE(Gleam, GLEAM_FIELDS);

static const Field COUNTDOWN_FIELDS[] = {TICKS_FIELD(ViewCountdown, until),
                                         TEXT_FIELD(ViewCountdown, text)};
static const Shape COUNTDOWN_SHAPE = SHAPE(ViewCountdown, COUNTDOWN_FIELDS);

static const Field VIEW_FIELDS[] = {
    LIST_FIELD(View, teammates, teammate_count, TEAMMATE_SHAPE),
    LIST_FIELD(View, people, person_count, PERSON_SHAPE),
    LIST_FIELD(View, things, thing_count, THING_SHAPE),
    LIST_FIELD(View, changes, change_count, CHANGE_SHAPE),
    LIST_FIELD(View, objectives, objective_count, OBJECTIVE_SHAPE),
    LIST_FIELD(View, ties, tie_count, TIE_SHAPE),
    BOOL_FIELD(View, danger_over),
    ENUM_FIELD(View, result, RESULT_COUNT),
    ENUM_FIELD(View, scope, SCOPE_COUNT),
    ENUM_FIELD(View, crew_alert, CREW_ALERT_COUNT),
    BOOL_FIELD(View, listening_in),
    STRUCT_FIELD(View, marksman, MARKSMAN_SHAPE),
    LIST_FIELD(View, orders, order_count, ORDER_SHAPE),
    STRUCT_FIELD(View, lights, LIGHTS_SHAPE),
    LIST_FIELD(View, gleams, gleam_count, GLEAM_SHAPE),
    LIST_FIELD(View, countdowns, countdown_count, COUNTDOWN_SHAPE),
    U64_FIELD(View, keys),
    BOOL_FIELD(View, of_crew),
    INT_FIELD(View, crew_score, 0, 100),
    INT_FIELD(View, traps_left, 0, MAX_TRAPS),
    AMOUNT_FIELD(View, held_s),
    DURATION_FIELD(View, getaway_at),
};
const Shape VIEW_SHAPE = SHAPE(View, VIEW_FIELDS);

const ViewPerson *view_person(const View *view, PersonId id)
{
    for (int i = 0; i < view->person_count && id != NOBODY; i++)
        if (view->people[i].id == id)
            return &view->people[i];
    return NULL;
}

const ViewTeammate *view_teammate(const View *view, PersonId id)
{
    for (int i = 0; i < view->teammate_count && id != NOBODY; i++)
        if (view->teammates[i].id == id)
            return view_person(view, id) ? &view->teammates[i] : NULL;
    return NULL;
}

void view_add_countdown(View *view, const char *text, Ticks until)
{
    int place = view->countdown_count;
    view->countdown_count = min_int(place + 1, MAX_COUNTDOWNS);
    for (; place > 0 && view->countdowns[place - 1].until > until; place--)
        if (place < MAX_COUNTDOWNS)
            view->countdowns[place] = view->countdowns[place - 1];
    if (place == MAX_COUNTDOWNS)
        return;
    view->countdowns[place] = (ViewCountdown){.until = until};
    text_copy(view->countdowns[place].text, COUNTDOWN_SIZE, text);
}
