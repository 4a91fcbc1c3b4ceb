/* The traits of an archetype, each of which a suspect's own section may override.
 *
 *     TRAIT(key, TYPE, least, most, "default", "help")      with the types of tuning.h */
/* clang-format off */
TRAIT(morale, NUMBER, 0, 10, "0.8", "Will to fight. A shout works with chance 1 - morale.")
TRAIT(composure, PERCENT, 0, 100, "0", "Share of every loss of morale that he shrugs off.")
TRAIT(aggression, NUMBER, 0, 1, "0.5", "Read by the input `aggression`: how soon he goes after officers.")
TRAIT(caution, NUMBER, 0, 1, "0.5", "Read by the input `caution`: how readily he dives for cover.")
TRAIT(quickness, PERCENT, 0, 90, "0", "Share of the wait before his first shot that he skips.")
TRAIT(burst, INT, 1, 100, "3", "Shots that he fires before he pauses.")
TRAIT(reckless, BOOL, 0, 1, "no", "He fires at officers even with someone else in the way.")
TRAIT(patience, TIME, 0, 600, "8s", "How long he keeps up a ruse, holds out in a crisis, or refuses.")
TRAIT(curl_chance, PERCENT, 0, 100, "40", "Chance that she is one who curls up when guarded and frightened.")
TRAIT(freeze_chance, PERCENT, 0, 100, "20", "Chance that she is one who freezes. The rest run to an officer.")
TRAIT(torch, BOOL, 0, 1, "yes", "He has a torch, for searching, patrolling and errands in the dark.")
