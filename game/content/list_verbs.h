/* What a [when] can `do`. Each row has a function of its name in game/match/plot/verbs.c. The words
 * of its arguments are read by game/content/load/plot/arguments.c.
 *
 *     VERB(ID, name, "ARGUMENTS", "help") */
/* clang-format off */
VERB(SPAWN, spawn, "PERSON", "Brings them in at their `at`. Until then they are absent. Done again, it brings more.")
VERB(TRIGGER, trigger, "SUSPECT", "He makes his check for an object or a hostage, on `script`, whatever his `triggers`. He does so once all the steps are done.")
VERB(ALERT, alert, "GROUP uneasy|alarmed|siege", "They learn that their crew has that much to fear. An alert never falls.")
VERB(SEND, send, "PERSON PLACE", "He runs there, whatever his `may_leave`, and makes it his post. A stun only delays him, and the run makes no force lawful.")
VERB(LEAVE, leave, "PERSON", "He gets away, with what he carries, unless he has been stopped. After a `send` in the same section, he does so when he arrives.")
VERB(UNMASK, unmask, "SUSPECT", "He drops his disguise.")
VERB(SET, set, "SUSPECT KEY VALUE", "Changes his `hostage_shoot_chance`, `hostages`, `object`, `object_chance`, `triggers`, `retrigger`, `hears`, `may_leave` or `patrol`, or a trait.")
VERB(OPEN, open, "DOOR", "Opens it, locked or not. A wedge or a barricade holds.")
VERB(CLOSE, close, "DOOR", "Closes it, unless someone is in the way.")
VERB(LOCK, lock, "DOOR", "Closes and locks it, unless someone is in the way.")
VERB(UNLOCK, unlock, "DOOR", "Unlocks it, and leaves it closed.")
VERB(LIGHTS, lights, "on|off [LIGHT]", "Works the lights of a room or a lamp, or a switch. With no name, the power.")
VERB(SAY, say, "[PERSON] TEXT", "Tells the team that text, which goes in quotes. With a person, he calls it out, for those in earshot.")
VERB(REVEAL, reveal, "OBJECTIVE", "Shows one that is `hidden`, which counts from then on.")
VERB(COMPLETE, complete, "OBJECTIVE", "It is done, whatever happens later.")
VERB(FAIL, fail, "OBJECTIVE", "It has failed, which loses the mission unless it is `optional`.")
VERB(CANCEL, cancel, "WHEN", "It never fires again, and its countdown goes.")
VERB(DELAY, delay, "WHEN TIME", "Adds to its wait or, if that has not begun, to the next. A time such as `-20s` hurries it.")
VERB(REMEMBER, remember, "FLAG", "Any word, for `if = remembered FLAG` here and in later chapters.")
VERB(WIN, win, "TEXT", "Ends the mission as won, for that reason.")
VERB(LOSE, lose, "TEXT", "Ends the mission as lost, for that reason.")
