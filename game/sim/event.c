#include "game/sim/event.h"

const EventInfo EVENT_INFO[EVENT_KIND_COUNT] = {
#define EVENT(id, name, who_learns, says, means, ...) \
    {.audience = AUDIENCE_##who_learns, .message = (says), .help = (means), __VA_ARGS__},
#include "game/content/list_events.h"
#undef EVENT
};

void events_add(EventLog *log, Event event)
{
    event.tick = log->now;
    if (log->count < MAX_TICK_EVENTS)
        log->events[log->count++] = event;
}
