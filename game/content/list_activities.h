/* What an action can do. ai/ binds a state machine to each.
 *
 *     ACTIVITY(ID, name, "help") */
/* clang-format off */
ACTIVITY(WAIT, wait, "Stands still.")
ACTIVITY(TAKE_COVER, take_cover, "Moves to where the threat cannot easily hit him.")
ACTIVITY(ATTACK_HOSTAGE, attack_hostage, "After a passed roll: chases his victim, aims and fires.")
ACTIVITY(WORK_OBJECT, work_object, "After a trigger: runs to his object and works it.")

#include "game/content/list_activities_squad.h"
