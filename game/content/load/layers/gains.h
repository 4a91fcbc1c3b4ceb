/* What a shipped map has gained gives way to a variant of it, or to a `--set`. Their author cannot
 * edit the shipped file, and may have written them before it had a plot. A section that he has said
 * anything of is his, and stays. */
#pragma once

#include "game/content/load/loader.h"

/* For when he gives a drawing or objectives of his own, on the line `because`. */
void drop_gains(Loader *loader, Origin because);
/* For when all is merged: takes out what the look of his files rules out. */
void drop_gains_unasked(Loader *loader);
/* Whether he has written anything over a shipped map. */
bool is_variant_of_shipped(const Loader *loader);
/* `trial` is a copy of the loader that has read the map. Takes out the shipped lines that it found
 * at fault, or else what cannot do without those. True when it took any, so that another trial is
 * due. */
bool drop_gains_at_fault(Loader *loader, const Loader *trial);
/* Takes back the warnings about lines that he cannot edit. */
void excuse_shipped_lines(Loader *loader);
