/* Pieces of map text, and commands, that the tests of the world's rules share. */
#pragma once

#include "tests/support/scene.h"

/* People who do nothing at all, so that only the world's rules are at work. */
#define STATUES                                                            \
    "[action stand]\nactivity = wait\n"                                    \
    "[archetype statue]\nextends = suspect\nactions = stand\nmorale = 9\n" \
    "[archetype still_hostage]\nextends = hostage\nactions = stand\n"      \
    "[archetype still_civilian]\nextends = civilian\nactions = stand\n"
#define STATUE(name, at) "[suspect " name "]\nat = " at "\narchetype = statue\ntriggers = none\n"
#define STILL_HOSTAGE(name, at) "[hostage " name "]\nat = " at "\narchetype = still_hostage\n"
#define STILL_CIVILIAN(name, at) "[civilian " name "]\nat = " at "\narchetype = still_civilian\n"

#define AT(command, x, y) ((Command){.kind = COMMAND_##command, .at = {x, y}})
#define ON(command, who) ((Command){.kind = COMMAND_##command, .target = (who)})
#define WITH(command, choice) ((Command){.kind = COMMAND_##command, .option = (choice)})
#define JUST(command) ((Command){.kind = COMMAND_##command})

/* The player's officer does it, and it is not refused. */
#define MUST(scene, command) assert_int_equal(scene_do(scene, YOU, command), REFUSAL_NONE)
#define REFUSED(scene, command, why) assert_int_equal(scene_do(scene, YOU, command), REFUSAL_##why)

Tile tile_at(const Scene *scene, int x, int y);
/* Has anyone act at once, as his mind would have him. */
Refusal puppet(Scene *scene, PersonId who, Command command);
void walk_puppet(Scene *scene, PersonId who, Dir dir, int steps);
/* Throws it, and runs until it has burst. */
void throw_and_wait(Scene *scene, const char *item, Point to);
/* Fires until he is down or the mission is over, and returns the number of shots. */
int shoot_down(Scene *scene, PersonId target);
/* The points of all penalties of that kind so far. */
int penalty_points(const Scene *scene, PenaltyKind kind);
