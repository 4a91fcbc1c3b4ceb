#include "game/match/notice.h"

#include <string.h>

#include "game/base/text.h"
#include "game/sim/view/observe.h"

static const Field NOTICE_FIELDS[] = {
    ENUM_FIELD(Notice, kind, EVENT_KIND_COUNT),
    TICKS_FIELD(Notice, tick),
    ENUM_FIELD(Notice, who, MAX_PERSON_IDS),
    POINT_FIELD(Notice, at),
    POINT_FIELD(Notice, to),
    ENUM_FIELD(Notice, item, MAX_ITEMS),
    TEXT_FIELD(Notice, text),
    ENUM_FIELD(Notice, tone, TONE_COUNT),
    ENUM_FIELD(Notice, other, MAX_PERSON_IDS),
    INT_FIELD(Notice, radius_m, 0, MAX_THING_RADIUS_M),
    DURATION_FIELD(Notice, time),
    ENUM_FIELD(Notice, fixture, FIXTURE_KIND_COUNT),
    ENUM_FIELD(Notice, hint_on, EVENT_KIND_COUNT),
    INT_FIELD(Notice, code, 0, MAX_GO_CODES),
    ENUM_FIELD(Notice, hat, HAT_COUNT),
    ENUM_FIELD(Notice, callout, CALLOUT_COUNT),
};
const Shape NOTICE_SHAPE = SHAPE(Notice, NOTICE_FIELDS);

Tone event_tone(const World *world, const Event *event)
{
    bool suspect = world->people[event->who].appears_as == ROLE_SUSPECT;
    switch (event->kind) {
    case EVENT_SURRENDERED:
    case EVENT_CUFFED:
    case EVENT_FREED:
    case EVENT_TAKEN:
    case EVENT_EXTRACTED:
    case EVENT_REVIVED:
    case EVENT_OBJECT_SECURED:
    case EVENT_TRAP_DISARMED:
    case EVENT_DANGER_OVER:
    case EVENT_DRILL_DONE:
        return TONE_GOOD;
    case EVENT_THREAT:
    case EVENT_GRABBED:
    case EVENT_RESUMED:
    case EVENT_UNCUFFED:
    case EVENT_UNMASKED:
    case EVENT_PENALTY:
    case EVENT_CLATTERED:
    case EVENT_OBJECT_USED:
    case EVENT_LEFT:
        return TONE_BAD;
    case EVENT_WOUNDED:
    case EVENT_DOWNED:
    case EVENT_KILLED:
        return suspect ? TONE_PLAIN : TONE_BAD;
    case EVENT_REFUSED:
    case EVENT_STEP_FAILED:
    case EVENT_TRAP_FOUND:
    case EVENT_DOOR_HELD:
    case EVENT_BARRICADED:
    case EVENT_HOSTAGE_MOVED:
    case EVENT_SHRUGGED_OFF:
    case EVENT_COUNTDOWN:
    case EVENT_POWER:
    case EVENT_ANNOUNCED:
    case EVENT_REVEALED:
        return TONE_WARNING;
    case EVENT_CONTACT:
        return suspect ? TONE_WARNING : TONE_PLAIN;
    case EVENT_SAID:
    case EVENT_TALKED:
    case EVENT_OVERHEARD:
    case EVENT_SHOUT:
    case EVENT_CALLED_OUT:
    case EVENT_MARKSMAN:
    case EVENT_REPORT:
    case EVENT_CALLOUT:
    case EVENT_SIGNAL:
        return TONE_SPEECH;
    case EVENT_OBJECTIVE:
        return event->objective.state == GOAL_FAILED ? TONE_BAD : TONE_GOOD;
    case EVENT_END:
        return world->result == RESULT_WIN ? TONE_GOOD : TONE_BAD;
    default:
        return TONE_PLAIN;
    }
}

static const char *name_of(const World *world, PersonId who, PersonId viewer)
{
    return who == NOBODY ? "someone" : who == viewer ? "you" : world->people[who].title;
}

/* The first whom it names besides `who`, or NOBODY. */
static PersonId other_person(const Event *event)
{
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        if (field->type == HOLDS_PERSON)
            return event_number(event, field);
    return NOBODY;
}

static void append_field(char *out, size_t size, const EventField *field, const World *world,
                         const Event *event, PersonId viewer)
{
    char made[32];
    const char *text = made;
    if (field->type == HOLDS_PERSON)
        text = name_of(world, event_number(event, field), viewer);
    else if (field->type == HOLDS_DECIMAL)
        text_format(made, sizeof made, "%.1f", event_decimal(event, field));
    else if (field->type == HOLDS_NUMBER || field->type == HOLDS_FLAG)
        text_format(made, sizeof made, "%d", event_number(event, field));
    else
        text = event_text(event, field, world->content);
    text_append(out, size, text ? text : "");
}

static void append_member(char *out, size_t size, const char *member, const World *world,
                          const Event *event, PersonId viewer)
{
    bool you = event->who != NOBODY && event->who == viewer;
    char made[OBJECTIVE_TITLE_SIZE] = "";
    const char *text = made;
    if (strcmp(member, "who") == 0)
        text = name_of(world, event->who, viewer);
    else if (strcmp(member, "s") == 0)
        text = you ? "" : "s";
    else if (strcmp(member, "is") == 0)
        text = you ? "are" : "is";
    else if (strcmp(member, "by_whom") == 0 && you && other_person(event) != NOBODY)
        text_format(made, sizeof made, " by %s", world->people[other_person(event)].title);
    else if (strcmp(member, "bots") == 0)
        text = event->order.team == TEAM_LEAD ? "the squad" : TEAM_NAMES[event->order.team];
    else if (strcmp(member, "commander") == 0 && event->refused.commander != NOBODY)
        text = world->people[event->refused.commander].title;
    else if (strcmp(member, "aim") == 0)
        objective_title(&world->content->map, &world->objectives[event->objective.index], made,
                        sizeof made);
    text_append(out, size, text);
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        if (strcmp(member, field->name) == 0)
            append_field(out, size, field, world, event, viewer);
}

static void fill_in(const char *message, const World *world, const Event *event, PersonId viewer,
                    char *out, size_t size)
{
    out[0] = '\0';
    for (const char *rest = message; *rest;) {
        char piece[80];
        bool member = *rest == '{';
        size_t length = strcspn(rest + member, member ? "}" : "{");
        text_copy_bytes(piece, sizeof piece, rest + member, length);
        if (member)
            append_member(out, size, piece, world, event, viewer);
        else
            text_append(out, size, piece);
        rest += length + (member ? 2 : 0);
    }
    /* A player's name is spelt as he spells it. */
    if (!text_starts_with(message, "{who}") || event->who == viewer ||
        !world_is_officer(world, event->who) || world->people[event->who].control != CONTROL_PLAYER)
        text_capitalise(out);
}

void event_describe(const World *world, const Event *event, PersonId viewer, char *out, size_t size)
{
    fill_in(EVENT_INFO[event->kind].message, world, event, viewer, out, size);
}

/* Where the crew learns of an event otherwise than its row says. It has no radio net that hears
 * all, as the police have, so it goes by eye and ear. */
static const struct {
    Audience audience;
    const char *message; /* NULL for the row's */
} FOR_CREW[EVENT_KIND_COUNT] = {
    [EVENT_SPOTTED] = {AUDIENCE_SEEN, "{who} notice{s} {by}."},
    [EVENT_MISSED] = {AUDIENCE_SEEN, "{who} find{s} a hostage gone."},
    [EVENT_SHOUT] = {.audience = AUDIENCE_HEARD},
    [EVENT_CALLED_OUT] = {.audience = AUDIENCE_HEARD},
    [EVENT_KNOCKED] = {.audience = AUDIENCE_HEARD},
    [EVENT_CUFFED] = {.audience = AUDIENCE_SEEN},
    [EVENT_FREED] = {.audience = AUDIENCE_SEEN},
    [EVENT_REVIVED] = {.audience = AUDIENCE_SEEN},
    [EVENT_PICKED] = {.audience = AUDIENCE_SEEN},
    [EVENT_LOOSENED] = {.audience = AUDIENCE_SEEN},
    [EVENT_TRAP_DISARMED] = {.audience = AUDIENCE_SEEN},
    [EVENT_CLATTERED] = {.audience = AUDIENCE_HEARD},
    [EVENT_BURST] = {.audience = AUDIENCE_SEEN},
    [EVENT_LEFT] = {AUDIENCE_SEEN, "{who} get{s} away."},
    [EVENT_SPAWNED] = {.audience = AUDIENCE_SEEN},
};

static Audience audience_of(const Observer *observer, EventKind kind)
{
    bool differs = observer->side == SIDE_SUSPECTS && FOR_CREW[kind].audience != AUDIENCE_NOBODY;
    return differs ? FOR_CREW[kind].audience : EVENT_INFO[kind].audience;
}

static const char *message_of(const Observer *observer, EventKind kind)
{
    bool differs = observer->side == SIDE_SUSPECTS && FOR_CREW[kind].message;
    return differs ? FOR_CREW[kind].message : EVENT_INFO[kind].message;
}

static Tone tone_for_crew(const World *world, const Event *event)
{
    Side side = world->people[event->who].side;
    switch (event->kind) {
    case EVENT_WOUNDED:
    case EVENT_DOWNED:
    case EVENT_KILLED:
        return side == SIDE_POLICE ? TONE_PLAIN : TONE_BAD;
    case EVENT_SURRENDERED:
    case EVENT_CUFFED:
    case EVENT_THREAT:
    case EVENT_OBJECT_USED:
        return TONE_BAD;
    case EVENT_SPOTTED:
    case EVENT_MISSED:
    case EVENT_FREED:
    case EVENT_REVIVED:
    case EVENT_TRAP_DISARMED:
        return TONE_WARNING;
    case EVENT_LEFT:
    case EVENT_UNCUFFED:
    case EVENT_RESUMED:
        return TONE_GOOD;
    case EVENT_END:
        return world->result == RESULT_WIN ? TONE_BAD : TONE_GOOD;
    default:
        return event_tone(world, event);
    }
}

static bool is_perceived(const Observer *observer, const Event *event, PersonId viewer)
{
    bool seen = event->who == NOBODY || observe_sees(observer, event->who);
    /* These happen away from whoever does them. */
    if (event->kind == EVENT_LAMP_BROKEN && observer->scope == SCOPE_SIDE)
        seen = seen && lamp_at(&observer->world->content->map.lights,
                               &observer_knowledge(observer)->lights, event->at) == NO_INDEX;
    if (event->kind == EVENT_GLASS_BROKEN)
        seen = seen && observe_sees_tile(observer, event->at);
    if (observer->side == SIDE_SUSPECTS &&
        (event->kind == EVENT_BURST || event->kind == EVENT_BREACHED))
        seen = observe_sees_tile(observer, event->at);
    /* He has his bots' answer, and needs no echo. */
    if (event->kind == EVENT_ORDER && event->who == viewer)
        return false;
    /* A plot's turning of a lock is found out at the door. */
    if (event->kind == EVENT_LOCKED || event->kind == EVENT_UNLOCKED)
        seen = seen && event->who != NOBODY;
    switch (audience_of(observer, event->kind)) {
    case AUDIENCE_NOBODY:
        return false;
    case AUDIENCE_SELF:
        return event->who == viewer;
    case AUDIENCE_SEEN:
        return seen;
    case AUDIENCE_HEARD:
        return seen || set_has(&observer_knowledge(observer)->heard, event->who);
    case AUDIENCE_POLICE:
        return observer->side == SIDE_POLICE;
    default:
        return true;
    }
}

/* Someone who has just left the map, or been dealt with by hand, was seen a moment ago. */
static bool can_be_named(const Observer *observer, const Event *event, PersonId who)
{
    bool lately = audience_of(observer, event->kind) == AUDIENCE_POLICE &&
                  set_has(&observer_knowledge(observer)->known, who);
    return observe_sees(observer, who) || lately;
}

static Event as_perceived(const Observer *observer, Event event)
{
    bool unknown = event.who != NOBODY && !can_be_named(observer, &event, event.who);
    /* A burst is seen for itself, whoever threw it. */
    bool in_view = observer->side == SIDE_SUSPECTS && event.kind == EVENT_BURST;
    if (unknown)
        event.who = NOBODY;
    if (unknown && !in_view)
        event.at = NOWHERE;
    if (observer->side == SIDE_SUSPECTS && event.kind == EVENT_THROWN &&
        !observe_sees_tile(observer, event.to))
        event.to = NOWHERE;
    for (const EventField *field = EVENT_INFO[event.kind].fields; field->name; field++)
        if ((field->type == HOLDS_ITEM && unknown) ||
            (field->type == HOLDS_PERSON &&
             !can_be_named(observer, &event, event_number(&event, field))))
            event_blank(&event, field);

    /* A bullet that stops out of sight would show that something stopped it. */
    if (event.kind == EVENT_SHOT && observer->scope == SCOPE_SIDE)
        for (int step = distance_steps(event.at, event.to);
             !observe_sees_tile(observer, event.to) && point_is_somewhere(event.to);)
            event.to = point_is_somewhere(event.at) && --step > 0
                           ? line_point(event.at, event.to, step)
                           : NOWHERE;
    return event;
}

static bool has_effect(EventKind kind)
{
    return kind == EVENT_SHOT || kind == EVENT_THROWN || kind == EVENT_BURST ||
           kind == EVENT_BREACHED || kind == EVENT_GLASS_BROKEN || kind == EVENT_LAMP_BROKEN ||
           kind == EVENT_FIXTURE_USED || kind == EVENT_HEARD;
}

static void add_particulars(Notice *notice, const Event *event)
{
    switch (event->kind) {
    case EVENT_SHOT:
        notice->item = event->shot.weapon;
        break;
    case EVENT_THROWN:
        notice->item = event->thrown.item;
        break;
    case EVENT_BURST:
        notice->item = event->burst.item;
        notice->radius_m = min_int(event->burst.radius_m, MAX_THING_RADIUS_M);
        break;
    case EVENT_FIXTURE_USED:
        notice->fixture = event->fixture_used.kind;
        notice->hat = event->fixture_used.hat;
        break;
    case EVENT_SIGNAL:
        notice->code = event->signal.index + 1;
        break;
    case EVENT_CALLOUT:
        notice->callout = event->callout.which;
        break;
    case EVENT_HINT:
        notice->hint_on = event->hint.on;
        break;
    case EVENT_DRILL_DONE:
        notice->time = SECONDS(event->drill_done.seconds + 0.001);
        break;
    default:
        break;
    }
}

/* It is not to find out, by missing its own words, that the police have one of its radios. */
static Event as_the_crew_has_it(const World *world, Event event)
{
    if (event.kind == EVENT_OVERHEARD) {
        event.kind = EVENT_SAID;
        event.at = world->people[event.who].at;
    }
    return event;
}

bool notice_from_event(Notice *notice, const World *world, const Event *event, Viewpoint viewpoint,
                       PersonId viewer)
{
    const Observer *observer =
        &(Observer){world, viewpoint_side(viewpoint), viewpoint_scope(viewpoint)};
    bool crew = viewpoint == VIEWPOINT_SUSPECTS;
    Event told = crew ? as_the_crew_has_it(world, *event) : *event;
    const char *message = message_of(observer, told.kind);
    if ((!message[0] && !has_effect(told.kind)) || !is_perceived(observer, &told, viewer))
        return false;

    Event known = as_perceived(observer, told);
    *notice = (Notice){known.kind,
                       known.tick,
                       crew ? tone_for_crew(world, &told) : event_tone(world, &told),
                       known.who,
                       other_person(&known),
                       .at = known.at,
                       .to = known.to};
    add_particulars(notice, &known);
    fill_in(message, world, &known, viewer, notice->text, sizeof notice->text);
    return notice->text[0] || event->kind != EVENT_OBJECT_SECURED;
}
