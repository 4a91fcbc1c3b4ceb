/* What the player has planned for the squad on one map: steps that he laid on the blueprint, or one
 * of the map's own plans. Laid steps are saved as a map that holds an ordinary [plan]. */
#pragma once

#include "game/content/catalogue.h"
#include "game/sim/view/blueprint.h"

enum { MAX_SKETCH_STEPS = 64, SKETCH_NAME_SIZE = 20, STEP_TEXT_SIZE = 80 };

/* Zeroed, it is no plan. */
typedef struct {
    char map_id[MAP_ID_SIZE];
    int width, height;
    char name[SKETCH_NAME_SIZE]; /* that it was saved or loaded by */
    bool follows_map_plan;
    int map_plan;
    int count;
    Command steps[MAX_SKETCH_STEPS]; /* each a COMMAND_PLAN_STEP */
} Sketch;

/* An empty one for that map. */
Sketch sketch_blank(const Blueprint *blueprint);
bool sketch_fits(const Sketch *sketch, const Blueprint *blueprint);
/* The commands that set the squad going, from 0. False past the last. */
bool sketch_command(const Sketch *sketch, int index, Command *out);
/* As a [plan] has it, less the team: "bang 12,4 15,4". */
void sketch_step_text(const Command *step, const Blueprint *blueprint, char out[STEP_TEXT_SIZE]);

/* Writes MAP-plan-NAME.ini in the user's maps folder. It replaces only the file that this sketch
 * came from. */
bool sketch_save(Sketch *sketch, const Blueprint *blueprint, const Paths *paths, const char *name,
                 char path[PATH_SIZE], Failure *why);
/* NAME if that is such a file for this map, else NULL. */
const char *sketch_saved_name(const CatalogueEntry *entry, const Blueprint *blueprint);
/* On failure the sketch is as it was. */
bool sketch_load(Sketch *sketch, const Blueprint *blueprint, const Paths *paths,
                 const CatalogueEntry *entry, Failure *why);
