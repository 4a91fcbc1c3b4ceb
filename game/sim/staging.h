/* What a plot or a director may do to the world, which no Command can. Nothing here harms anyone.
 */
#pragma once

#include "game/base/rng.h"
#include "game/sim/event.h"
#include "game/sim/objective.h"
#include "game/sim/world_handle.h"
#include "game/terrain/door.h"

/* How many of that section come this time, by its `count` and `spawn_chance`. */
int staging_draw_arrivals(World *world, int section, Rng *dice);
/* He gets away, with what he carries. */
void staging_take_off(World *world, EventLog *log, PersonId who);
void staging_unmask(World *world, EventLog *log, PersonId who);
void staging_revise(World *world, PersonId who, const Setting *setting);
/* He gives up his patrol, and his place beside his hostages. */
void staging_relieve(World *world, PersonId who);
/* Where he stands becomes his post. */
void staging_post_here(World *world, PersonId who);
/* A tile that can be stood on becomes his post, where he is to face that way. He is relieved. */
void staging_post(World *world, PersonId who, Point at, Dir facing);
/* The same, and he is there at once. It must be free, or his own. */
void staging_place(World *world, EventLog *log, PersonId who, Point at, Dir facing);
/* Sets a trap on that door, if there is room for one more, or takes it off. The crew knows. */
void staging_trap(World *world, Point door, bool set);
/* DOOR_OPEN, DOOR_CLOSE, DOOR_LOCK or DOOR_UNLOCK, without a sound, on each tile that allows it. */
void staging_work_door(World *world, EventLog *log, const Place *door, DoorAction action);
void staging_work_lights(World *world, const Switch *lights, bool on);
/* `text` is the Content's. */
void staging_call_out(World *world, EventLog *log, PersonId who, const char *text);
void staging_reveal(World *world, EventLog *log, int objective);
/* The first to be forced on it stands. */
void staging_force_objective(World *world, int objective, GoalState state);
void staging_set_outlook(World *world, PlotOutlook outlook);
