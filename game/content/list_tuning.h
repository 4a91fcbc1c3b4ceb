/* Every tuning list. See tuning.h for the form of a row. */
#include "game/content/list_tuning_minds.h"
#include "game/content/list_tuning_squad.h"
#include "game/content/list_tuning_world.h"
