/* The traits of an archetype, each of which a suspect's own section may override.
 *
 *     TRAIT(key, TYPE, least, most, "default", "help")      with the types of tuning.h */
/* clang-format off */
TRAIT(morale, NUMBER, 0, 10, "0.8", "Will to fight. A shout works with chance 1 - morale.")
