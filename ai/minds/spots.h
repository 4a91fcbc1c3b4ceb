/* Tiles worth going to: cover, hiding places, lines of fire, ways out and doors. */
#pragma once

#include "ai/minds/agent.h"

/* The best few of that kind, with the threat at `threat`. An answer is kept until he, the threat or
 * the floor plan changes. */
const Spots *spots_find(Agent *agent, SpotKind kind, Point threat);
/* Whether low cover or a wall is between that tile and the threat. */
bool spots_is_sheltered(const Terrain *terrain, Point at, Point threat);
/* From 0, when the two tiles lie the same way from the threat, to 1, when they lie opposite. */
double spots_angle(Point threat, Point a, Point b);
/* The nearest tile that a burst would not catch, or NOWHERE. One who must keep to his room makes do
 * with its far end. */
Point spots_clear_of_burst(Agent *agent, Point centre, int radius_m);
/* A random tile a few steps from `centre`, with no door to open on the way. */
Point spots_around(Agent *agent, Point centre);
