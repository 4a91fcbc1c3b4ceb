/* What many runs of a mission come to. Each is a field of `breach sim --json`, and a key of
 * [expect].
 *
 *     METRIC(ID, name, KIND, member of BatchSummary that holds its sum, "help")
 *
 * The kinds are in metrics.h. */
/* clang-format off */
METRIC(TICKS, ticks, SUM, ticks, "The length of the runs, at 30 ticks a second.")
METRIC(WINS, wins, RUNS, results[RESULT_WIN], "Runs that were won.")
METRIC(LOSSES, losses, RUNS, results[RESULT_LOSS], "Runs that were lost, other than by time.")
METRIC(TIMEOUTS, timeouts, RUNS, results[RESULT_TIMEOUT], "Runs in which time ran out.")
METRIC(PLANS_ENDED, plans_ended, RUNS, results[RESULT_PLAN_ENDED], "Runs in which the plan ran out of steps.")
METRIC(PASSES, wins_at_pass_mark, RUNS, passes, "Runs that were won with a score that passes.")
METRIC(HOSTAGES_KILLED, hostages_killed, SUM, hostages_killed, "Hostages who were killed.")
METRIC(RUNS_WITH_HOSTAGE_KILLED, runs_with_hostage_killed, RUNS, runs_with_hostage_killed, "Runs in which a hostage was killed.")
METRIC(HOSTAGES_RESCUED, hostages_rescued, SUM, hostages_rescued, "Hostages who were rescued.")
METRIC(OFFICERS_DOWN, officers_down, SUM, officers_down, "Times that an officer fell.")
METRIC(ROLLS, rolls, SUM, rolls[ROLL_FOR_HOSTAGE].rolls, "Rolls for a hostage.")
METRIC(ROLLS_PASSED, rolls_passed, SUM, rolls[ROLL_FOR_HOSTAGE].passed, "Rolls that sent a suspect after a hostage.")
METRIC(OBJECT_ROLLS, object_rolls, SUM, rolls[ROLL_FOR_OBJECT].rolls, "Rolls for an object.")
METRIC(OBJECT_ROLLS_PASSED, object_rolls_passed, SUM, rolls[ROLL_FOR_OBJECT].passed, "Rolls that sent a suspect to his object.")
METRIC(SCORE, mean_score, MEAN_POINTS, score_sum, "The mean score, from 0 to 100. A run that is not won scores 0.")
METRIC(RISK, mean_risk, MEAN_CHANCE, risk_sum_ppm, "The mean chance that one of a run's hostage rolls passes, from 0 to 1.")
METRIC(OBJECT_RISK, mean_object_risk, MEAN_CHANCE, object_risk_sum_ppm, "The same for the rolls that send a suspect to a bomb or to evidence.")
