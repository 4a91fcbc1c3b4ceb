#include "game/ui/hints.h"

#include "game/base/text.h"

enum { WARNING_TICKS = SECONDS(6), NOTE_TICKS = SECONDS(15) };

static bool is_alarming(EventKind cause)
{
    return cause == EVENT_TRIGGER || cause == EVENT_ROLL || cause == EVENT_THREAT ||
           cause == EVENT_RESUMED;
}

void hints_add(Hints *hints, const Notice *notice)
{
    bool note = notice->kind != EVENT_HINT;
    EventKind cause = note ? notice->kind : notice->hint_on;
    Hint hint = {.given = notice->tick,
                 .from = LONG_AGO,
                 .until = note ? notice->tick + NOTE_TICKS : NEVER,
                 .warns = is_alarming(cause)};
    text_copy(hint.text, sizeof hint.text, notice->text);

    /* Walking on must not wipe out a warning: the hint of a place waits its turn. */
    const Hint *current = hints_current(hints, notice->tick);
    if (cause == EVENT_START && current && current->warns)
        hint.from = current->given + WARNING_TICKS;
    hints->count = min_int(hints->count + 1, HINTS_KEPT);
    hints->given[hints->count - 1] = hint;
}

void hints_rewind(Hints *hints, Ticks tick)
{
    while (hints->count > 0 && hints->given[hints->count - 1].given >= tick)
        hints->count--;
}

const Hint *hints_current(const Hints *hints, Ticks now)
{
    for (int i = hints->count - 1; i >= 0; i--)
        if (hints->given[i].from <= now)
            return now < hints->given[i].until ? &hints->given[i] : NULL;
    return NULL;
}
