/* Everything that a participant can ask of his room. Add rows only at the end.
 *
 *     REQUEST(ID, WHO)      then the members of Request that it reads
 *
 * WHO is ANYONE, PLAYER, LEADER, PAUSER (a solo player, an author or the instructor), SEER (an
 * author or the instructor) or SOLO. A refusal comes back as a line of chat. */
/* clang-format off */
REQUEST(CHAT, ANYONE)         /* text */
REQUEST(NAME, ANYONE)         /* text */
REQUEST(SEAT, ANYONE)         /* number: SEAT_PLAYER or SEAT_WATCHER */
REQUEST(TEAM, PLAYER)         /* number: a Team; for the next mission */
REQUEST(KIT, PLAYER)          /* kit, empty for the map's; for the next mission, or at once in the station */
REQUEST(READY, PLAYER)        /* number: 0 or 1. The mission starts when every player is ready. */
REQUEST(TAKE_OVER, PLAYER)    /* number: a bot's PersonId, or NOBODY for any; for a player who is out */

REQUEST(MAP, LEADER)          /* text: an id from the MapList, RANDOM_MAP_ID or STATION_MAP_ID. Leads to its briefing. */
REQUEST(NEXT_MAP, LEADER)     /* the one after this in the MapList */
REQUEST(MODE, LEADER)         /* number: a Mode. These four apply from the next start. */
REQUEST(DIFFICULTY, LEADER)   /* number: a Difficulty */
REQUEST(BOTS, LEADER)         /* number: how many */
REQUEST(ENTRANCE, LEADER)     /* number: one of the Blueprint's */
REQUEST(START, LEADER)        /* ready or not; later, tries again at once with fresh dice */
REQUEST(BRIEFING, LEADER)     /* back to the briefing of this map */
REQUEST(ABANDON, LEADER)      /* ends the mission as a loss, with its debrief */
REQUEST(KICK, LEADER)         /* number: a participant's id */
REQUEST(INSTRUCTOR, LEADER)   /* number: a participant's id. Appoints him, or makes him a watcher again. */
REQUEST(LEADER, LEADER)       /* number: the id of the participant who is to lead */
REQUEST(SELF_HARM, LEADER)    /* number: 0 forbids it from the next start, 1 allows it */

REQUEST(PAUSE, PAUSER)        /* number: 0 or 1. Orders still go through. */
REQUEST(STEP, PAUSER)         /* pauses, and runs one tick */
REQUEST(SCOPE, SEER)          /* number: a ViewScope */
REQUEST(INSPECT, SEER)        /* number: a PersonId, or NOBODY to stop */

REQUEST(SPEED, SOLO)          /* number: percent, from SLOWEST_SPEED_PERCENT to 100 */
REQUEST(DEMONSTRATE, SOLO)    /* number: one of the Blueprint's plans, to watch */
REQUEST(REWIND, SOLO)         /* number: the tick of this or the last mission to take over from */

REQUEST(CHAPTER, LEADER)      /* text: "CAMPAIGN/CHAPTER", by id and name; number: a bit for each of its map's flags that is remembered. Leads to its briefing. */
