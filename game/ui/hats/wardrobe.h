/* The hats that the player has found, and the one that he wears: hats.ini in his data folder. */
#pragma once

#include "game/base/diagnostics.h"
#include "game/base/files.h"
#include "game/content/words.h"

enum { WARDROBE_FORMAT = 1 };

/* Zeroed, it is empty. */
typedef struct {
    bool found[HAT_COUNT];
    Hat worn;
} Wardrobe;

/* Adds what is stored. A file that cannot be read adds nothing, and wardrobe_save says why. */
void wardrobe_load(Wardrobe *wardrobe, const char *folder);
/* Keeps what another game has found meanwhile. A file that cannot be read is left alone. */
bool wardrobe_save(Wardrobe *wardrobe, const char *folder, Failure *why);
int wardrobe_count(const Wardrobe *wardrobe);
