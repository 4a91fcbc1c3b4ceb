/* Most minds have nothing new to think about on most ticks. One whose tick changed nothing is
 * passed over until the world stirs him, a moment comes that he is waiting for, or it is time for
 * his next glance round. What he does is the same as if he had thought all along. */
#pragma once

#include "ai/minds/agent.h"

/* In place of a tick. False when he must think after all. */
static inline bool rest_goes_on(Mind *mind, Ticks now)
{
    if (now >= mind->rest.until || now >= mind->choice.stale_at ||
        mind->call_heard.kind != CALL_NONE || mind->scripted)
        return false;
    mind->rest.passed++;
    return true;
}

/* Before anything else reads or changes his mind. */
void rest_end(Mind *mind);
/* After a tick in which he thought, and gave no command. */
void rest_begin(const Agent *agent);
