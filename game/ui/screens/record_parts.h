/* What the screens that show the training record have in common. */
#pragma once

#include "game/match/training_record.h"
#include "game/ui/screens/widgets.h"

/* What went wrong, if anything did, is told in a box over the top screen. */
void record_load_or_tell(Client *client, TrainingRecord *record);

/* A table with a row for each map and a column for each difficulty. */
void bests_draw_titles(Canvas row);
void bests_draw_row(Canvas row, const TrainingRecord *record, const char *map_id, const char *name);

/* The map that teaches it. False if there is none. */
bool lesson_find(const Paths *paths, Skill skill, CatalogueEntry *lesson);
/* The same, for the one that treats a habit, which may be HABIT_NONE. */
bool habit_lesson_find(const Paths *paths, Habit habit, CatalogueEntry *lesson);
/* A column of a small chart, for 0 to 100. */
Glyph level_glyph(int percent);
