/* What surveillance reports of a building, in words. It tells what the map makes likely. Where each
 * thing really is, the seed decides, and world_brief_police shows that when the team arrives. */
#pragma once

#include "game/sim/world.h"

/* What that hour adds, in lines that each end with '\n'. It gives away no disguise, and nobody who
 * is yet to come. */
void dossier_write(Writer *page, const Content *content, Intelligence hour);
