/* The maps that are there to choose from, found without loading them in full. */
#pragma once

#include "game/base/paths.h"
#include "game/content/words.h"

enum { MAP_ID_SIZE = 64, MAP_NAME_SIZE = 64, MAP_SUMMARY_SIZE = 200 };

typedef enum { SHELF_STATION, SHELF_LESSONS, SHELF_MISSIONS, SHELF_CUSTOM, SHELF_COUNT } Shelf;

typedef struct {
    /* The file's name less ".ini". A shipped file's leading "NN-" sets its order, and is no part of
     * its id: maps/lessons/05-flashbang.ini is `flashbang`, though `05-flashbang` finds it too. */
    char id[MAP_ID_SIZE];
    char name[MAP_NAME_SIZE];
    char summary[MAP_SUMMARY_SIZE]; /* the first line of its briefing */
    char teaches[MAP_ID_SIZE];
    char path[PATH_SIZE];
    Shelf shelf;
} CatalogueEntry;

/* By shelf, then by file name. */
typedef struct {
    CatalogueEntry *entries;
    int count, capacity;
    Failure trouble; /* empty unless a folder or a file is there and cannot be read */
} Catalogue;

/* Lists maps/, then the user's maps folder, then `extra_folder` unless it is NULL. */
void catalogue_scan(Catalogue *catalogue, const Paths *paths, const char *extra_folder);
const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *id);
void catalogue_free(Catalogue *catalogue);
/* A map of the user's with such an id could never be chosen. */
bool catalogue_is_shipped(const Paths *paths, const char *id);
/* The file of the shipped or user's map with that id. `out` is left alone when there is none. */
bool catalogue_find_file(const Paths *paths, const char *id, char out[PATH_SIZE]);
/* The file that a player means by `map`: a path, or the id of a shipped map or of the user's. */
bool catalogue_locate(const Paths *paths, const char *map, char out[PATH_SIZE], Failure *why);
