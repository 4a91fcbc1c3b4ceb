/* A tiny career for tests, in the folder heist/ under $HOME. It has the raid of heist.h three times
 * over, and a side call. Two of its three officers serve, and both go. */
#pragma once

#include "tests/campaign/heist.h"

#define WATCH_CAREER                                                                             \
    "[campaign]\nname = Night Watch\nroster = 2\ntakes = 2\nending = It fizzled out.\n"          \
    "[chapter one]\nmap = raid.ini\ntitle = First Call\n"                                        \
    "[chapter side]\nmap = court\ntitle = Side Call\nafter = one\nuntil = two\nif = remembered " \
    "fled\n"                                                                                     \
    "[chapter two]\nmap = raid.ini\ntitle = Second Call\nafter = one\n"                          \
    "[chapter three]\nmap = raid.ini\ntitle = Third Call\nafter = two\nending = All is well.\n"  \
    "[passage ran]\nafter = one\nresult = won\nif = remembered fled\ntext = One of them ran.\n"  \
    "[passage shame]\nafter = one\nresult = lost\ntext = The papers are unkind.\n"               \
    "[passage aside]\nafter = two\nby = bo\ntext = That was the same raid.\n"                    \
    "[officer ann]\ntitle = Ann\nabout = She bakes.\ntraits = steady\nsays = Morning.\nsays = "  \
    "Evening.\n"                                                                                 \
    "says_hurt = Ouch.\nsays_mourning = I miss {lost} badly.\n"                                  \
    "[officer bo]\ntitle = Bo\nsays = Hello.\nsays_shaken = Never again.\nsays_strained = So "   \
    "tired.\n"                                                                                   \
    "[officer cy]\ntitle = Cy\nexperience = 22\n"                                                \
    "[trait steady]\nnerves = 50\naim = +10%\n"                                                  \
    "[trait brew]\ntitle = Good brew\nfixture = coffee\nnerves = 50\narmour = 5\n"
