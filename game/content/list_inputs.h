/* What gates and considerations can read. ai/ binds a function to each.
 *
 *     FACT(ID, name, "help")     yes or no, which reads as 1 or 0
 *     INPUT(ID, name, "help")    a number */
/* clang-format off */
FACT(ARMED, armed, "He has a weapon in hand.")
INPUT(HEALTH, health, "Health, from 0 to 1.")
INPUT(MORALE, morale, "Will to fight.")
INPUT(AMMO, ammo, "How full his magazine is, from 0 to 1.")

#include "game/content/list_inputs_squad.h"
