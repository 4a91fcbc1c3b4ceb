/* Whether the files in the user's config folder change a result, which anyone else who plays the
 * map would then not get. It is found by playing the same runs again without them. */
#pragma once

#include "game/app/cli.h"
#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/match/batch.h"

typedef struct {
    json_t *files;   /* their paths; NULL when they change nothing */
    json_t *without; /* the report without them; NULL if there could be none */
    bool needed;     /* the map does not load without them */
} ConfigEffect;

/* On the `summary` of the batch that this command line has played. */
ConfigEffect user_config_effect(const Cli *cli, const Batch *batch, const BatchSummary *summary);
void user_config_effect_free(ConfigEffect *effect);
/* These do nothing when there is no effect. */
void user_config_print(const ConfigEffect *effect, FILE *out);
void user_config_add_json(const ConfigEffect *effect, json_t *report);
/* A line for each of `files`. */
void user_config_print_files(const json_t *files, FILE *out);
