/* Everything that anyone can do. Recordings store a command's place in this list: add rows only at
 * the end.
 *
 *     COMMAND(ID, name, WHO)      then the members of Command that it reads
 *
 * WHO is ANYONE, OFFICER, OTHERS (all but officers), RADIO (an officer's, carried out at once by
 * the match and not by the world) or EDITOR (only while editing a map). */
/* clang-format off */
COMMAND(NONE, none, ANYONE)
COMMAND(STEP, step, ANYONE)                 /* option: a Dir. Ends work, but for a reload or a switch. */
COMMAND(CLIMB, climb, ANYONE)               /* the stairs he stands on */
COMMAND(FACE, face, ANYONE)                 /* option: a Dir */
COMMAND(PACE, pace, ANYONE)                 /* option: a Pace */
COMMAND(STANCE, stance, ANYONE)             /* option: a Stance. A step resets it. */
COMMAND(STOP, stop, ANYONE)                 /* ends any work, and any aim */

COMMAND(OPEN, open, ANYONE)                 /* at. Eased at sneaking pace, or when flag is set. */
COMMAND(CLOSE, close, ANYONE)               /* the same */
COMMAND(PICK, pick, OFFICER)                /* at. Undoes a lock or a barricade, and leaves it closed. A door that takes a key needs the team to have it. */
COMMAND(KICK, kick, ANYONE)                 /* at: a door or a window. One try. */
COMMAND(RAM, ram, OFFICER)                  /* at */
COMMAND(BLAST_LOCK, blast_lock, OFFICER)    /* at, with a breaching shotgun */
COMMAND(CHARGE, charge, OFFICER)            /* at: a door or a weak wall */
COMMAND(DETONATE, detonate, OFFICER)        /* every charge that he has placed */
COMMAND(MIRROR, mirror, OFFICER)            /* at. He keeps looking until he does something else. */
COMMAND(WEDGE, wedge, OFFICER)              /* at. Sets a wedge, or pulls the one that is there. */
COMMAND(DISARM_TRAP, disarm_trap, OFFICER)  /* at, once the team has found it */
COMMAND(LOCK, lock, OTHERS)                 /* at. A suspect has the keys; flag unlocks instead. */

COMMAND(AIM, aim, ANYONE)                   /* target, or NOBODY to lower the weapon */
COMMAND(FIRE, fire, ANYONE)                 /* target; or at, with no target, and with flag the lamp there. Reloads when empty. */
COMMAND(RELOAD, reload, ANYONE)
COMMAND(SWITCH, switch_weapon, ANYONE)      /* item; or NO_ITEM for the next gun */
COMMAND(THROW, throw_grenade, OFFICER)      /* item, to */
COMMAND(BANG, bang, OFFICER)                /* item, at (the door), to: crack and bang */
COMMAND(PICK_UP, pick_up, ANYONE)           /* at: a dropped weapon. An officer bags it. */

COMMAND(SHOUT, shout, OFFICER)
COMMAND(CUFF, cuff, OFFICER)                /* target */
COMMAND(ESCORT, escort, OFFICER)            /* target: frees her and has her follow; flag has her wait */
COMMAND(REVIVE, revive, OFFICER)            /* target */
COMMAND(USE, use, ANYONE)                   /* at: an object or a fixture. A switch is turned the other way. */

COMMAND(SAY, say, OTHERS)                   /* option: a speech; flag shouts it; code: the CrewAlert that it betrays */
COMMAND(INTEND, intend, OTHERS)             /* option: an Intent, with its target, or its object in code */
COMMAND(SURRENDER, surrender, OTHERS)       /* even while stunned. With flag he hides his weapon. */
COMMAND(RESUME, resume, OTHERS)             /* ends a surrender */
COMMAND(GRAB, grab, OTHERS)                 /* target: a human shield, who then moves with him; with flag, only to lead her elsewhere */
COMMAND(RELEASE, release, OTHERS)
COMMAND(SELF_HARM, self_harm, OTHERS)

COMMAND(ORDER, order, RADIO)                /* option: an Order; team (TEAM_LEAD is everyone), at, target, item; code: a go-code + 1 to wait for, or 0; flag queues it behind what they are doing */
COMMAND(SIGNAL, signal, RADIO)              /* code: a go-code + 1; or 0 for whichever is awaited */
COMMAND(PLAN_STEP, plan_step, RADIO)        /* adds to a team's plan. option: a StepKind; team, at, to, item; code: a go-code, Pace or seconds; flag starts afresh */
COMMAND(FOLLOW_PLAN, follow_plan, RADIO)    /* option: one of the map's plans */
COMMAND(CALLOUT, callout, RADIO)            /* option: a Callout; at, to mark the map */
COMMAND(COUNTDOWN, countdown, RADIO)
COMMAND(END_MISSION, end_mission, RADIO)    /* once the danger is over */
COMMAND(TELEPORT, teleport, EDITOR)         /* at */

COMMAND(LISTEN, listen, OFFICER)            /* at: a shut door */
COMMAND(KNOCK, knock, OFFICER)              /* at */
COMMAND(CALL_OUT, call_out, OFFICER)        /* at: a door */
COMMAND(FEED_GAS, feed_gas, OFFICER)        /* at: under a shut door */
COMMAND(MARKSMAN, marksman, OFFICER)        /* at: an outer window; code: the go-code + 1 on which he fires */
COMMAND(BARRICADE, barricade, OTHERS)       /* at; flag clears it instead */
COMMAND(UNCUFF, uncuff, OTHERS)             /* target */
COMMAND(TRANSMIT, transmit, OTHERS)         /* as SAY, but into his radio */
COMMAND(SEE_BY, see_by, ANYONE)             /* option: a SightAid */
COMMAND(TALK, talk, OFFICER)                /* target: one of the staff */
