/* What each order asks of a fireteam. */
#pragma once

#include "ai/squad/plans/call.h"

typedef struct {
    Task task;
    bool needs_place;
    const char *accepted, *done; /* what they answer */
} OrderInfo;

extern const OrderInfo ORDER_INFO[ORDER_COUNT];

/* For those members. It has a `failure` if they could not begin it. */
Task order_task(const RadioCall *call, const Members *members);
/* Where it is shown on the map, or NOWHERE. */
Point order_place(const SquadSenses *senses, const Command *order);
