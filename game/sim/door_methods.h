/* The ways to work a door: which command does which DoorAction, with what tool, how slowly and how
 * loudly. The rules carry them out from this table, and the door's menu is made from it. */
#pragma once

#include "game/content/tuning.h"
#include "game/sim/command.h"
#include "game/terrain/door.h"

typedef enum { ALWAYS, IF_FLAGGED, IF_FLAGGED_OR_SNEAKING } MethodCondition;

typedef struct {
    CommandKind command;
    MethodCondition when;
    DoorAction action;
    const char *title; /* in the menu; NULL to leave it out */
    const char *doing; /* as the debrief tells of its noise */
    ItemKind tool;     /* or NO_TOOL */
    bool in_place;     /* the tool is on the door already, so he needs none */
    /* Members of Tuning, or SIZE_MAX for none. With a tool, its own figures hold instead. */
    size_t time_at, noise_at;
} DoorMethod;

extern const DoorMethod DOOR_METHODS[];
extern const int DOOR_METHOD_COUNT;

/* The one that the command means at that tile, whether or not the tile allows it; NULL for a
 * command that is not about a door. */
const DoorMethod *door_method(const Command *command, Pace pace, Tile tile);
/* Whether it opens or breaks a door, or sets a charge that will. */
bool command_opens_door(const Command *command);
/* `tool` is not read for a method that takes none. */
Ticks door_method_time(const DoorMethod *method, const Tuning *tuning, const ItemDef *tool);
int door_method_noise_m(const DoorMethod *method, const Tuning *tuning, const ItemDef *tool);
/* Whether it makes that noise at that tile. A boot through a window is heard only as glass. */
bool door_method_is_heard(CommandKind command, Tile tile);
/* Why the tile does not allow that action, if it does not. */
Refusal door_refusal(Tile tile, DoorAction action);
/* Why nobody walks through that tile, which blocks the way. */
Refusal door_obstacle(Tile tile);
