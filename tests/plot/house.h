/* The building that the tests of plots share. */
#pragma once

#include <string.h>

#include "tests/support/props.h"

/* A yard, a hall, an office and a garage in a row. The doors are `front` at 6,3, `inner` at 13,3
 * and one with no name at 21,3. */
#define HOUSE                                                                               \
    "[layout]\n"                                                                            \
    "############################\n"                                                        \
    "#_...#......#.......#......#\n"                                                        \
    "#@A..1..B...2..S..H.+....VV#\n"                                                        \
    "#.K..#......#..T....#......#\n"                                                        \
    "############################\n"                                                        \
    "[door front]\nat = 1\n[door inner]\nat = 2\n"                                          \
    "[room yard]\nat = A\n[room hall]\nat = B\n[room office]\nat = S\n[room garage]\nat = " \
    "V\n" STATUES

/* He does nothing unless a plot makes him. */
#define BOSS STATUE("boss", "S") "facing = east\n"
#define CLERK STILL_HOSTAGE("clerk", "H")

static inline Scene *open_house(const char *sections)
{
    return scene_open(HOUSE "%s", sections);
}

static inline void run_to(Scene *scene, double seconds)
{
    scene_run(scene, SECONDS(seconds) - scene->world->tick);
}

static inline int firings(const Scene *scene, const char *name)
{
    int count = 0;
    for (const Event *it = scene->events; it < scene->events + scene->event_count; it++)
        count += it->kind == EVENT_WHEN && strcmp(it->when.name, name) == 0;
    return count;
}

/* Has him give up, brings the officer to him, and cuffs him. */
static inline void arrest(Scene *scene, const char *name)
{
    PersonId who = scene_id(scene, name);
    Point at = scene->world->people[who].at;
    puppet(scene, who, JUST(SURRENDER));
    puppet(scene, YOU, AT(TELEPORT, at.x, at.y - 1));
    MUST(scene, ON(CUFF, who));
}

/* It lasts until the next call. */
static inline const View *team_view(const Scene *scene)
{
    static View view;
    match_view(scene->match, SIDE_POLICE, SCOPE_SIDE, &view);
    return &view;
}
