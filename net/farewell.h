/* The reasons for which a connection ends. */
#pragma once

typedef enum {
#define FAREWELL(id, text) FAREWELL_##id,
#include "net/list_farewells.h"
#undef FAREWELL
    FAREWELL_COUNT
} Farewell;

extern const char *const FAREWELL_TEXTS[FAREWELL_COUNT];
