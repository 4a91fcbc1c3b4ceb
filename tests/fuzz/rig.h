/* What the fuzz targets share: shipped data, a place to put seeds, and checks of what comes out. */
#pragma once

#include "game/match/match.h"
#include "game/ui/map/map_view.h"

enum { RIG_COLUMNS = 100, RIG_ROWS = 30 };

/* No result depends on what an earlier input left in it. */
typedef struct {
    Paths paths;     /* from net_data_make, with the map `shop` and the career `heist` */
    Content *config; /* the shipped files less their comments, which makes them quicker to load */
    Match match;
    Workspace work;
    Blueprint blueprint;
    View view;
    MapView map;
    Cell cells[RIG_COLUMNS * RIG_ROWS];
} Rig;

/* Takes each of a target's seeds: a sound input, which the fuzzer goes on from. */
typedef struct {
    void (*take)(void *context, Reader seed);
    void *context;
} Seedbed;

/* Run from the top of the tree. */
Rig *rig_open(void);
void rig_free(Rig *rig);
/* The rig's config, and then these files. NULL when there is an error. */
Content *rig_load(const Rig *rig, const Source *files, int count, const char *override);
/* Writes the bytes to a file of that name in the user's folder. */
void rig_write(const Rig *rig, const char *name, Reader bytes, char path[PATH_SIZE]);
/* Draws the map and the sidebar, as a client would. */
void rig_draw(Rig *rig, const Blueprint *blueprint, const View *view, PersonId you);
Canvas rig_canvas(Rig *rig);

void sow_bytes(const Seedbed *bed, const void *bytes, size_t length);
void sow_text(const Seedbed *bed, const char *text);
/* Every file that matches the shell pattern. */
void sow_files(const Seedbed *bed, const char *pattern);

/* These abort, which is how a fuzzer is told of a fault. */
void require(bool holds, const char *rule);
void require_safe(const char *text);
void require_safe_lines(const char *text);
/* Frees them too. */
void require_safe_problems(Diagnostics *problems);
