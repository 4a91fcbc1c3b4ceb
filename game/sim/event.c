#include "game/sim/event.h"

static const char *const PENALTY_NAMES[PENALTY_KIND_COUNT] = {
    "hostage_wounded", "unlawful_shot", "friendly_fire", "tripped_trap", "needless_force"};
static const char *const INTENT_NAMES[INTENT_COUNT] = {"none", "hostage", "object"};

/* A row that gives a member the wrong type does not compile. Enums are unsigned. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type or a member cannot stand in brackets. */
#define AT(member, type) .offset = _Generic(((Event *)0)->member, type: offsetof(Event, member))
#define PERSON(key, member) {(key), HOLDS_PERSON, AT(member, PersonId)}
#define NUMBER(key, member) \
    {(key), HOLDS_NUMBER, .offset = _Generic(((Event *)0)->member, int: offsetof(Event, member), \
                                             unsigned: offsetof(Event, member))}
#define DECIMAL(key, member) {(key), HOLDS_DECIMAL, AT(member, double)}
#define FLAG(key, member) {(key), HOLDS_FLAG, AT(member, bool)}
#define TEXT(key, member) {(key), HOLDS_TEXT, AT(member, const char *)}
#define WORD(key, member, names) {(key), HOLDS_WORD, AT(member, unsigned), .words = (names)}
#define ITEM(key, member) {(key), HOLDS_ITEM, AT(member, ItemId)}
#define DIE(kind) \
    NUMBER("chance", kind.die.chance), NUMBER("roll", kind.die.roll), FLAG("passed", kind.die.passed)
#define NO_FIELDS {.name = NULL}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

const EventInfo EVENT_INFO[EVENT_KIND_COUNT] = {
#define EVENT(id, name, who_learns, says, means, ...) \
    {AUDIENCE_##who_learns, (says), (means), {__VA_ARGS__}},
#include "game/content/list_events.h"
#undef EVENT
};

static const void *member_of(const Event *event, const EventField *field)
{
    return (const char *)event + field->offset;
}

int event_number(const Event *event, const EventField *field)
{
    const void *member = member_of(event, field);
    return field->type == HOLDS_FLAG ? *(const bool *)member : *(const int *)member;
}

double event_decimal(const Event *event, const EventField *field)
{
    return *(const double *)member_of(event, field);
}

const char *event_text(const Event *event, const EventField *field, const Content *content)
{
    if (field->type == HOLDS_TEXT)
        return *(const char *const *)member_of(event, field);
    int index = event_number(event, field);
    if (field->type == HOLDS_WORD)
        return field->words[index];
    return index == NO_ITEM ? NULL : content->items[index].name;
}

void event_blank(Event *event, const EventField *field)
{
    *(int *)((char *)event + field->offset) = 0;
}

void events_add(EventLog *log, Event event)
{
    event.tick = log->now;
    if (log->count < MAX_TICK_EVENTS)
        log->events[log->count++] = event;
}
