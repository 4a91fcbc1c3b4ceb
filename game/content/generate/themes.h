/* What a random building is, and so what its rooms and people are called. */
#pragma once

#include "game/content/generate/building.h"

enum { THEME_COUNT = 6, THEME_ROOMS = 4, THEME_PEOPLE = 6 };

typedef enum { ROOM_SMALL, ROOM_MIDDLING, ROOM_BIG, ROOM_CLASS_COUNT } RoomClass;

typedef struct {
    const char *name;
    Furnishing furnishing;
    const char *floor, *kind; /* a material, and its furniture */
} RoomUse;

typedef struct {
    const char *title, *story;
    RoomUse rooms[ROOM_CLASS_COUNT][THEME_ROOMS];
    const char *hostages[THEME_PEOPLE], *civilians[2];
    const char *evidence;
    const char *corridor, *yard, *surroundings; /* materials */
    const char *lamp_colour;
} Theme;

extern const Theme THEMES[THEME_COUNT];
