/* The numbers of config/squad.ini: how computer-run officers work. */
/* clang-format off */
TUNING(squad, reaction, TIME, 0, 5, "0s", "How long a bot takes to answer a suspect who comes into view, or who turns dangerous.")
TUNING(squad, catch_up, INT, 2, 256, "8", "Metres behind a sneaking player beyond which a bot walks, where nobody could hear it.")
TUNING(squad, cover_range, INT, 2, 20, "10", "Metres from which a bot covers a place, at most.")
TUNING(squad, order_radius, INT, 1, 256, "8", "Metres round its place that an order to cuff, escort or collect takes in.")
TUNING(squad, stack_patience, TIME, 0, 120, "2s", "How long an entry with no go-code waits for a man who is late.")
TUNING(squad, entry_time, TIME, 0, 60, "5s", "How long after going in the bots put speed before quiet.")
TUNING(squad, min_hit_chance, PERCENT, 0, 100, "10", "With less chance than this a bot holds his fire, unless a life is at stake.")
TUNING(squad, sure_hit_chance, PERCENT, 0, 100, "35", "The same where a miss would fly on out of sight.")
TUNING(squad, steady_hit_chance, PERCENT, 0, 100, "70", "With this chance he fires over someone who keeps low, to save a life.")
TUNING(squad, chase_time, TIME, 0, 120, "15s", "How long the bots run after a suspect whom they saw set off for a hostage or an object.")
TUNING(squad, stall_time, TIME, 5, 600, "25s", "How long the bots go on with no headway before they try something else.")
TUNING(squad, most_stalls, INT, 1, 100, "6", "After this many of those with nothing gained, a squad with no player calls the mission off.")
