#include "ai/minds.h"

void minds_start(Minds *minds, const World *world, bool self_harm)
{
    (void)world;
    minds->self_harm = self_harm;
}

void minds_reseed(Minds *minds, const World *world, uint64_t seed)
{
    (void)minds, (void)world, (void)seed;
}

void minds_think(Minds *minds, const World *world, Nav *nav, EventLog *log, CommandList *out)
{
    (void)minds, (void)world, (void)nav, (void)log, (void)out;
}

const char *minds_tell(const Minds *minds, const World *world, PersonId who)
{
    (void)minds, (void)world, (void)who;
    return "";
}

void minds_inspect(const Minds *minds, const World *world, Nav *nav, PersonId who, Inspection *out)
{
    (void)minds, (void)world, (void)nav, (void)who;
    out->who = NOBODY;
}
