/* Activities of computer-run officers. See list_activities.h for the form of a row. */
/* clang-format off */
