/* The states of a door, and what each action makes of them. A window or a weak wall counts as a
 * door for what can force it. Nothing else knows that there are locks, wedges and barricades:
 * routes, plans, menus and the rules ask here. */
#pragma once

#include "game/terrain/tile.h"

typedef enum {
    DOOR_NO_ACTION,
    DOOR_OPEN,
    DOOR_CRACK, /* just enough for a grenade */
    DOOR_CLOSE,
    DOOR_LOCK,
    DOOR_UNLOCK,
    DOOR_WEDGE,
    DOOR_UNWEDGE,
    DOOR_PEEK,   /* or anything else that is done at a shut door, and leaves it so */
    DOOR_DISARM, /* its trap */
    DOOR_FORCE,
    DOOR_SHOOT_LOCK,
    DOOR_BLOW_UP,
    DOOR_HAIL, /* whoever is behind it */
    DOOR_BARRICADE,
    DOOR_UNBARRICADE,
    DOOR_ACTION_COUNT
} DoorAction;

bool door_allows(Tile tile, DoorAction action);
/* Whether it allows any. */
bool door_is_workable(Tile tile);
/* The tile itself where it does not allow the action. */
Tile door_after(Tile tile, DoorAction action);
/* Whether it moves the door, or breaks it, toward open. */
bool door_action_opens(DoorAction action);
/* The quiet action that brings it a step nearer to standing open; DOOR_NO_ACTION when none does. */
DoorAction door_next_action(Tile tile);
/* Whether it is shut, and takes more than a hand to open. */
bool door_is_barred(Tile tile);
/* What someone who sees it from some way off takes it to be. What holds it shut does not show. */
Tile door_seen_from_afar(Tile real, Tile believed);
