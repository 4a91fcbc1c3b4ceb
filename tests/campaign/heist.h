/* A tiny campaign for tests, in the folder heist/ under $HOME. Its raid ends by itself, and the
 * difficulty says how: on veteran it is won; on elite it is won, and `fled` is remembered; on
 * recruit that is remembered too, but it is lost. */
#pragma once

#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define HEIST_CELL "[layout]\n#######\n#@@.#S#\n#######\n[suspect guard]\nat = S\n"

#define HEIST_RAID                                                      \
    "[map]\nname = The Raid\nbriefing = In by the roof.\n" HEIST_CELL   \
    "[when flees]\nif = difficulty != veteran\ndo = remember fled\n"    \
    "[when lost]\nif = difficulty = recruit\ndo = lose \"Too slow.\"\n" \
    "[when won]\nafter = 200ms\ndo = win \"Raided.\"\n"

#define HEIST_COURT                                    \
    HEIST_CELL "[when absent]\nif = remembered fled\n" \
               "do = win \"The dock is empty.\"\n"     \
               "[when present]\nafter = 200ms\ndo = win \"He is in the dock.\"\n"

#define HEIST_CAMPAIGN                                                                   \
    "[campaign]\nformat = 1\nname = The Café Job\nauthor = Bo\nbriefing = It begins.\n" \
    "ending = Justice is done.\n"                                                        \
    "[chapter raid]\nmap = raid.ini\n"                                                   \
    "[chapter chase]\nmap = court\ntitle = The Chase\nafter = raid\n"                    \
    "if = remembered fled\nbriefing = He ran.\nending = He is still out there.\n"        \
    "[chapter trial]\nmap = court\ntitle = The Trial\nafter = raid\n"                    \
    "if = not remembered fled\n"

/* Returns the path of its campaign.ini, which lasts until the next file is written. */
static inline const char *heist_write(const char *campaign)
{
    authoring_write("heist/raid.ini", HEIST_RAID);
    authoring_write("heist/court.ini", HEIST_COURT);
    return authoring_write("heist/campaign.ini", campaign);
}
