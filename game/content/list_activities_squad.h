/* Activities of computer-run officers. See list_activities.h for the form of a row. */
/* clang-format off */
ACTIVITY(OFFICER_DUTY, officer_duty, "An officer does his part in his team's order, plan or tactic.")
ACTIVITY(OFFICER_FIRE, officer_fire, "An officer warns, finds a line that is clear of others, and fires his main gun.")
ACTIVITY(OFFICER_SUBDUE, officer_subdue, "An officer who is in range fires a less lethal gun.")
ACTIVITY(OFFICER_STUN, officer_stun, "An officer throws a stun grenade at a suspect in the open.")
ACTIVITY(OFFICER_SHOUT, officer_shout, "An officer shouts at a suspect to give up.")
ACTIVITY(OFFICER_CLOSE_IN, officer_close_in, "An officer moves up on a suspect.")
ACTIVITY(OFFICER_CUFF, officer_cuff, "An officer walks up to a suspect whom nobody else is seeing to, and cuffs him.")
ACTIVITY(OFFICER_REVIVE, officer_revive, "An officer goes to a downed teammate and revives him.")
ACTIVITY(OFFICER_RELOAD, officer_reload, "An officer reloads.")
ACTIVITY(OFFICER_DODGE, officer_dodge, "An officer runs clear of a live grenade.")
ACTIVITY(OFFICER_TAKE_COVER, officer_take_cover, "An officer gets out of the sight of a suspect who is aiming at him.")
ACTIVITY(OFFICER_COVER_ARREST, officer_cover_arrest, "An officer keeps a clean line on a suspect whom another is cuffing.")
#include "game/content/list_activities_doors.h"
