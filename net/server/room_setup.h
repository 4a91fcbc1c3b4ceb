/* What a server's rooms begin with. Zeroed, it is the station and each map's own settings. */
#pragma once

#include "game/base/bytes.h"
#include "game/base/units.h"
#include "game/content/words.h"

typedef struct {
    const char *map;      /* a path or a map's id; NULL for the station */
    const char *map_text; /* when set, it is the map, and `map` is only its id */
    bool skip_briefing;
    /* The path of one whose chapters may be asked for, besides those in the catalogue; or NULL. */
    const char *campaign;

    /* Each value counts only with its flag. A seed holds for every start, retries included. */
    bool has_mode, has_difficulty, has_bots, has_seed;
    Mode mode;
    Difficulty difficulty;
    int bots;
    uint64_t seed;

    /* Solo only. `map_text` is then the same mission for everyone: it is played with `seed` and the
     * shipped config, and its terms cannot be changed. The maps that follow it are as ever. */
    bool fixed_terms;

    bool no_self_harm;
    bool edit;         /* reloads on every save, and allows the full View, teleport and inspector */
    int speed_percent; /* solo only; 0 for full speed */

    /* Solo only, and instead of `map`: a recording to take over at that tick. */
    Reader recording;
    Ticks resume_at;
} RoomSetup;
