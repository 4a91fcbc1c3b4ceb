/* Reading what follows a verb or a fact, by the form that its row gives. */
#pragma once

#include "game/content/load/loader.h"

/* `form` is such as "PERSON PLACE". `lead` is the verb or the fact, for errors. */
bool read_plot_arguments(Value rest, const char *lead, const char *form, PlotArguments *out);
/* False, and no error, for a word that names nobody. A section comes before a group of its name,
 * and that before a role, unless `group_first`. */
bool find_people(const Value *word, bool group_first, People *people);
/* Offers it every name that could stand for people. */
void suggest_people(const Loader *loader, Suggestion *suggestion);
