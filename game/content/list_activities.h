/* What an action can do. Each row has its ID_ACTIVITY in ai/minds/activities/. The help ends with
 * what the action is scored for, where that is more than one thing. Officers have their own, in
 * list_activities_squad.h.
 *
 *     ACTIVITY(ID, name, "help") */
/* clang-format off */
ACTIVITY(WAIT, wait, "Stands still.")
ACTIVITY(HOLD_POST, hold_post, "Goes back to where he started, and faces as he did.")
ACTIVITY(IDLE, idle, "Sits, leans or phones at his post.")
ACTIVITY(PATROL, patrol, "Walks his patrol, pausing at each stop.")
ACTIVITY(WATCH, watch, "Faces the threat, gunfire or noise; with none, looks about.")
ACTIVITY(INVESTIGATE, investigate, "Goes to a noise or a body, and searches there.")
ACTIVITY(SEARCH, search, "Goes to where he believes an officer to be, and searches there.")

ACTIVITY(FIRE, fire, "Aims and fires a burst. Scored for each officer in sight.")
ACTIVITY(PEEK_AND_FIRE, peek_and_fire, "From cover: ducks, shows himself, fires a burst and ducks again.")
ACTIVITY(SUPPRESS, suppress, "Fires at where he believes an officer to be.")
ACTIVITY(RUSH, rush, "Charges with his weapon up. Scored for each officer in sight.")
ACTIVITY(RELOAD, reload, "Reloads.")
ACTIVITY(TAKE_COVER, take_cover, "Faces the threat, and crouches where it cannot easily hit him. Scored for each such tile nearby and for his own.")
ACTIVITY(FLANK, flank, "Moves to a new line of fire. Scored for each tile that has one.")
ACTIVITY(RETREAT, retreat, "Gets away from the threat. Scored for each tile that is further from it.")
ACTIVITY(HIDE, hide, "Cowers out of the threat's sight. Scored for each such tile.")
ACTIVITY(AMBUSH, ambush, "Crouches out of sight, facing the way that the threat must come. Scored for each such tile.")
ACTIVITY(FLEE_GRENADE, flee_grenade, "Stares at a grenade, runs clear and waits. For a flashbang he has time only to look.")

ACTIVITY(CALL_FOR_HELP, call_for_help, "Calls his group, or with none the suspects in earshot, and tells them where the threat is.")
ACTIVITY(RALLY, rally, "Restores some morale to the suspects in earshot.")
ACTIVITY(PICK_UP_WEAPON, pick_up_weapon, "Walks to a dropped weapon and takes it. Scored for each that he has seen.")
ACTIVITY(OPEN_DOOR, open_door, "Opens a door. Scored for each closed one nearby.")
ACTIVITY(LOCK_DOOR, lock_door, "Shuts and locks a door. Scored for each unlocked one nearby.")
ACTIVITY(BREACH_DOOR, breach_door, "Kicks at the wedged door that stopped him.")

ACTIVITY(WORK_OBJECT, work_object, "After a trigger: runs to his object and works it.")
ACTIVITY(ATTACK_HOSTAGE, attack_hostage, "After a passed roll: chases his victim, aims and fires.")
ACTIVITY(GUARD_HOSTAGE, guard_hostage, "Stands beside a hostage, facing the threat. Scored for each that he knows of.")
ACTIVITY(HUMAN_SHIELD, human_shield, "Grabs a hostage, and fires at officers from behind her. Scored for each that he knows of.")

ACTIVITY(SURRENDER, surrender, "Drops his weapon and keeps his hands up.")
ACTIVITY(FAKE_SURRENDER, fake_surrender, "Gives up with a weapon hidden, and draws it when a lone officer comes close or his `patience` ends.")
ACTIVITY(RESUME, resume, "Gets up again after giving up.")
ACTIVITY(PLAY_DEAD, play_dead, "Lies still for his `patience`, and then until no officer is looking his way.")
ACTIVITY(SELF_HARM, self_harm, "In crisis. Unless he is talked down, stunned or cuffed within his `patience`, he dies.")

ACTIVITY(COWER, cower, "Curls up on the floor.")
ACTIVITY(FREEZE, freeze, "Stands rooted, staring at what frightens her.")
ACTIVITY(FLEE, flee, "Runs from the trouble and cowers. Scored for each tile that is further from it.")
ACTIVITY(RUN_TO_OFFICER, run_to_officer, "Runs to an officer and stays by him. Scored for each in sight.")
ACTIVITY(COMPLY, comply, "Kneels, facing the officer.")
ACTIVITY(REFUSE, refuse, "Stands her ground for her `patience`.")
ACTIVITY(FOLLOW, follow, "Follows her escort, and walks into the extraction zone once he stands in it.")
ACTIVITY(GIVE_AWAY, give_away, "Tells the suspects in earshot where she saw an officer.")
ACTIVITY(INFORM, inform, "Runs to where she last knew a suspect to be, and tells him.")
