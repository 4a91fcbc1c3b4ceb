#include "game/sim/event_pattern.h"

#include <string.h>

#include "game/base/text.h"
#include "game/content/ini/values.h"
#include "game/sim/world.h"

static bool field_carries(const World *world, const EventTerm *term, const Event *event,
                          const EventField *field)
{
    bool named = term->field[0], yes = true;
    double number = 0;
    const char *text;
    switch (field->type) {
    case HOLDS_PERSON:
        return (term->may_be_doer || strcmp(field->name, "by") != 0) &&
               world_is_among(world, term->people, event_number(event, field));
    case HOLDS_NUMBER:
        return named && scan_number(term->word, true, &number) &&
               event_number(event, field) == number;
    case HOLDS_DECIMAL:
        return named && scan_number(term->word, true, &number) &&
               event_decimal(event, field) == number;
    case HOLDS_FLAG:
        return (named ? scan_bool(term->word, &yes) : text_same_name(term->word, field->name)) &&
               event_number(event, field) == yes;
    default:
        text = event_text(event, field, world->content);
        return text && text_same_name(text, term->word);
    }
}

static bool carries(const World *world, const EventTerm *term, const Event *event)
{
    bool anywhere = !term->field[0];
    if ((anywhere || strcmp(term->field, "who") == 0) &&
        world_is_among(world, term->people, event->who))
        return true;
    if (term->place.kind != PLACE_NONE &&
        place_holds(&world->content->map, &term->place, event->at))
        return true;
    for (const EventField *field = EVENT_INFO[event->kind].fields; field->name; field++)
        if ((anywhere || strcmp(term->field, field->name) == 0) &&
            field_carries(world, term, event, field))
            return true;
    return false;
}

bool event_matches(const World *world, const EventPattern *pattern, const Event *event)
{
    if (event->kind != pattern->kind)
        return false;
    for (int i = 0; i < pattern->term_count; i++)
        if (!carries(world, &pattern->terms[i], event))
            return false;
    return true;
}
