/* A Sketch in the player's maps folder, as a map that holds an ordinary [plan]. */
#pragma once

#include "net/sketch.h"

enum { SKETCH_NAME_SIZE = 20, STEP_TEXT_SIZE = 80 };

/* The file that a plan was last saved to or loaded from. Zeroed, there is none. */
typedef struct {
    char map_id[MAP_ID_SIZE], name[SKETCH_NAME_SIZE];
} SavedPlan;

/* As a [plan] has it, less the team: "bang 12,4 15,4". */
void sketch_step_text(const Command *step, const Blueprint *blueprint, char out[STEP_TEXT_SIZE]);

/* Empty unless it is for that map. */
const char *saved_plan_name(const SavedPlan *saved, const Blueprint *blueprint);
/* Writes MAP-plan-NAME.ini. It replaces only the file of `saved`, which it then sets. */
bool sketch_save(const Sketch *sketch, SavedPlan *saved, const Blueprint *blueprint,
                 const Paths *paths, const char *name, char path[PATH_SIZE], Failure *why);
/* NAME if that is such a file for this map, else NULL. */
const char *sketch_saved_name(const CatalogueEntry *entry, const Blueprint *blueprint);
/* On failure the first two are as they were. */
bool sketch_load(Sketch *sketch, SavedPlan *saved, const Blueprint *blueprint, const Paths *paths,
                 const CatalogueEntry *entry, Failure *why);
