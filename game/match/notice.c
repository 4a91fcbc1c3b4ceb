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
    else if (strcmp(member, "aim") == 0)
        objective_title(&world->content->map, &world->objectives[event->objective.index], made,
                        sizeof made);
    text_append(out, size, text);
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        if (strcmp(member, field->name) == 0)
            append_field(out, size, field, world, event, viewer);
}

void event_describe(const World *world, const Event *event, PersonId viewer, char *out, size_t size)
{
    out[0] = '\0';
    for (const char *rest = EVENT_INFO[event->kind].message; *rest;) {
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
    text_capitalise(out);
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
    /* A plot's turning of a lock is found out at the door. */
    if (event->kind == EVENT_LOCKED || event->kind == EVENT_UNLOCKED)
        seen = seen && event->who != NOBODY;
    switch (EVENT_INFO[event->kind].audience) {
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
    bool lately = EVENT_INFO[event->kind].audience == AUDIENCE_POLICE &&
                  set_has(&observer_knowledge(observer)->known, who);
    return observe_sees(observer, who) || lately;
}

static Event as_perceived(const Observer *observer, Event event)
{
    bool unknown = event.who != NOBODY && !can_be_named(observer, &event, event.who);
    if (unknown) {
        event.who = NOBODY;
        event.at = NOWHERE;
    }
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

bool notice_from_event(Notice *notice, const World *world, const Event *event, ViewScope scope,
                       PersonId viewer)
{
    Side side = viewer == NOBODY ? SIDE_POLICE : world->people[viewer].side;
    const Observer *observer = &(Observer){world, side, scope};
    bool worth_telling = EVENT_INFO[event->kind].message[0] != '\0' || has_effect(event->kind);
    if (!worth_telling || side == SIDE_NONE || !is_perceived(observer, event, viewer))
        return false;

    Event known = as_perceived(observer, *event);
    *notice = (Notice){known.kind,    known.tick,           event_tone(world, event),
                       known.who,     other_person(&known), .at = known.at,
                       .to = known.to};
    add_particulars(notice, &known);
    event_describe(world, &known, viewer, notice->text, sizeof notice->text);
    return notice->text[0] || event->kind != EVENT_OBJECT_SECURED;
}
