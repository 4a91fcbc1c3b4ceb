/* Everything that a participant can ask of his room. Add rows only at the end.
 *
 *     REQUEST(ID, WHO)      then the members of Request that it reads
 *
 * lobby_forbids says who each WHO is, and a refusal comes back as a line of chat.
 *
 *     GUIDE       the leader or an instructor
 *     TEAM_GUIDE  the same; but in versus, any player of the police in place of the leader
 *     RESTARTER   a GUIDE, but not one who is playing a round of versus against other players
 *     REFEREE     the leader, likewise
 *     PLANNER     a player of the police, an instructor, or a leader who watches them
 *     PAUSER      a solo player, an author or an instructor
 *     SEER        an author or an instructor
 *     DIRECTOR    an instructor or a player of the crew */
/* clang-format off */
REQUEST(CHAT, ANYONE)            /* text. In versus it is for his own side until the debrief, unless it begins with TO_BOTH_SIDES. */
REQUEST(NAME, ANYONE)            /* text */
REQUEST(SEAT, ANYONE)            /* number: SEAT_PLAYER or SEAT_WATCHER */
REQUEST(TEAM, PLAYER)            /* number: a Team; for the next mission */
REQUEST(KIT, PLAYER)             /* kit, empty for the map's; for the next mission, or at once in the station */
REQUEST(READY, PLAYER)           /* number: 0 or 1. The mission starts when every player is ready, and the placing ends when all the crew's are. */
REQUEST(TAKE_OVER, PLAYER)       /* number: a bot's PersonId, or NOBODY for any, for an officer who is out. For the crew: any of its men, or NOBODY to let go. */

REQUEST(MAP, RESTARTER)          /* text: an id from the MapList, RANDOM_MAP_ID or STATION_MAP_ID. Leads to its briefing. */
REQUEST(NEXT_MAP, RESTARTER)     /* the one with most votes, or else the one after this in the MapList */
REQUEST(MODE, GUIDE)             /* number: a Mode. These four apply from the next start. */
REQUEST(DIFFICULTY, GUIDE)       /* number: a Difficulty */
REQUEST(BOTS, TEAM_GUIDE)        /* number: how many */
REQUEST(ENTRANCE, TEAM_GUIDE)    /* number: one of the Blueprint's */
REQUEST(START, RESTARTER)        /* ready or not; later, tries again at once with fresh dice */
REQUEST(BRIEFING, RESTARTER)     /* back to the briefing of this map */
REQUEST(ABANDON, TEAM_GUIDE)     /* ends the mission as a loss, with its debrief */
REQUEST(KICK, LEADER)            /* number: a participant's id */
REQUEST(INSTRUCTOR, REFEREE)     /* number: a participant's id. Appoints him, or makes him a watcher again. */
REQUEST(LEADER, LEADER)          /* number: the id of the participant who is to lead */
REQUEST(SELF_HARM, LEADER)       /* number: 0 forbids it from the next start, 1 allows it */

REQUEST(PAUSE, PAUSER)           /* number: 0 or 1. Orders still go through. */
REQUEST(STEP, PAUSER)            /* pauses, and runs one tick */
REQUEST(SCOPE, SEER)             /* number: a ViewScope */
REQUEST(INSPECT, SEER)           /* number: a PersonId, or NOBODY to stop */

REQUEST(SPEED, SOLO)             /* number: percent, from SLOWEST_SPEED_PERCENT to 100 */
REQUEST(DEMONSTRATE, SOLO)       /* number: one of the Blueprint's plans, to watch */
REQUEST(REWIND, PAUSER)          /* number: the tick of this or the last mission to take over from */

REQUEST(CHAPTER, REFEREE)        /* text: "CAMPAIGN/CHAPTER", by id and name; number: a bit for each of its map's flags that is remembered. Leads to its briefing. */

REQUEST(PLAN, PLANNER)           /* edit */
REQUEST(POINT, ANYONE)           /* at, or NOWHERE to stop; number: 1 pings it */
REQUEST(VOTE, ANYONE)            /* text: an id from the MapList, or empty for none. More than half the room carries it. */
REQUEST(REVIEW, ANYONE)          /* number: whether he has a replay open */
REQUEST(SHOW, GUIDE)             /* showing; its `by` is 0 to stop */
REQUEST(VERSUS, GUIDE)           /* number: 0 or 1; between missions */
REQUEST(SIDE, ANYONE)            /* number: a Side; between missions of versus */
REQUEST(DIRECT, DIRECTOR)        /* direction */
REQUEST(SHARE_VIEW, INSTRUCTOR)  /* number: 0 or 1. Everyone then sees all that there is. */

REQUEST(SQUAD, LEADER)           /* squad; for the station, and from the next start */
REQUEST(HAT, ANYONE)             /* number: a Hat */
