#include "game/sim/command.h"

const char *const COMMAND_NAMES[COMMAND_KIND_COUNT] = {
#define COMMAND(id, name, who) #name,
#include "game/sim/list_commands.h"
#undef COMMAND
};

const CommandUser COMMAND_USERS[COMMAND_KIND_COUNT] = {
#define COMMAND(id, name, who) BY_##who,
#include "game/sim/list_commands.h"
#undef COMMAND
};

const char *const REFUSAL_TEXTS[REFUSAL_COUNT] = {
#define REFUSAL(id, text) text,
#include "game/sim/list_refusals.h"
#undef REFUSAL
};

const char *const ORDER_NAMES[ORDER_COUNT] = {
    "fall in",        "hold",          "move",           "cover",
    "stack up",       "mirror",        "open and clear", "breach and clear",
    "bang and clear", "wedge",         "cuff",           "escort",
    "collect",        "take the room", "weapons free",   "less lethal first",
    "hold fire",      "work quietly",  "go loud"};

const char *const CALLOUT_TEXTS[CALLOUT_COUNT] = {
    "Look here.", "Ready.", "Wait!", "Contact!", "Room clear.", "On me.", "I need help!"};

static const Field COMMAND_FIELDS[] = {
    ENUM_FIELD(Command, kind, COMMAND_KIND_COUNT),
    INT_FIELD(Command, option, 0, 65535),
    ENUM_FIELD(Command, target, MAX_PERSON_IDS),
    POINT_FIELD(Command, at),
    POINT_FIELD(Command, to),
    ENUM_FIELD(Command, item, MAX_ITEMS),
    ENUM_FIELD(Command, team, TEAM_COUNT),
    INT_FIELD(Command, code, 0, 65535),
    BOOL_FIELD(Command, flag),
};
const Shape COMMAND_SHAPE = SHAPE(Command, COMMAND_FIELDS);

void commands_add(CommandList *list, PersonId who, Command command)
{
    if (list->count == MAX_ISSUED)
        return;
    list->entries[list->count].who = who;
    list->entries[list->count++].command = command;
}
