/* One guard, one hostage and one door, with a plan that takes them well and several that do not.
 * Each of those gives a signal just before its mistake. */
#pragma once

#define DEPOT_ROOMS                                                                                \
    "[map]\nkit = suppressed_smg, flashbang 3, mirror\n"                                           \
    "[layout]\n"                                                                                   \
    "#############################\n"                                                              \
    "#@_.....#...................#\n"                                                              \
    "#.......+....a..b...........#\n"                                                              \
    "#################D###########\n"                                                              \
    "           #............#\n"                                                                  \
    "           #.....i......#\n"                                                                  \
    "           #.G..x.....H.#\n"                                                                  \
    "           ##############\n"                                                                  \
    "[room store]\nat = x\n[room bay]\nat = a\n[door door]\nat = D\n"                              \
    "[suspect guard]\nat = G\nfacing = northeast\nmay_leave = no\narchetype = hardened\nhostages " \
    "= driver\n"                                                                                   \
    "hostage_shoot_chance = 50\n[hostage driver]\nat = H\narchetype = stoic\n"

#define DEPOT_UP "step = pace sneak\nstep = go b\n"
#define DEPOT_SLIP "step = signal alpha\n"
#define DEPOT_BANG "step = bang door 15,7\n"
#define DEPOT_OUT \
    "step = pace run\nstep = clear store\nstep = escort driver\nstep = go _\nstep = wait 6s\n"

#define DEPOT                                                                                 \
    DEPOT_ROOMS                                                                               \
    "[plan clean]\n" DEPOT_UP DEPOT_BANG DEPOT_OUT "[plan shout]\n" DEPOT_UP DEPOT_SLIP       \
    "step = shout\nstep = wait 1s\n" DEPOT_BANG DEPOT_OUT "[plan kick]\n" DEPOT_UP DEPOT_SLIP \
    "step = kick door\n" DEPOT_OUT "[plan glimpses]\n" DEPOT_UP DEPOT_SLIP                    \
    "step = go i\nstep = go a\nstep = wait 6s\n"                                              \
    "step = go i\n" DEPOT_OUT "[plan slow]\n" DEPOT_UP DEPOT_BANG DEPOT_SLIP                  \
    "step = wait 6s\n" DEPOT_OUT "[plan wide]\n" DEPOT_UP DEPOT_SLIP                          \
    "step = bang door 23,7\n" DEPOT_OUT "[plan uncuffed]\n" DEPOT_UP DEPOT_BANG               \
    "step = go i\nstep = shout\n" DEPOT_SLIP "step = go 4,3\nstep = wait 15s\n" DEPOT_OUT
