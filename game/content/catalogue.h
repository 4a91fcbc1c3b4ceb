/* The maps and campaigns that are there to choose from, found without loading them in full. */
#pragma once

#include "game/base/paths.h"
#include "game/content/ini/document.h"
#include "game/content/words.h"

enum { MAP_ID_SIZE = 64, MAP_NAME_SIZE = 64, MAP_SUMMARY_SIZE = 200 };

#define STATION_MAP_ID "station"
#define CAREER_ID "career"

typedef enum { SHELF_STATION, SHELF_LESSONS, SHELF_MISSIONS, SHELF_CUSTOM, SHELF_COUNT } Shelf;

/* Release 1.0.0 let users take any name that its own maps had not, and build on those. */
typedef enum { MAP_OF_USER, MAP_OF_FIRST_RELEASE, MAP_OF_LATER_RELEASE } MapMaker;

typedef struct {
    /* The file's name less ".ini". A shipped file's leading "NN-" sets its order, and is no part of
     * its id: maps/lessons/05-flashbang.ini is `flashbang`, though `05-flashbang` finds it too.
     * A later release's map keeps its number where the user has one of its name. */
    char id[MAP_ID_SIZE];
    char name[MAP_NAME_SIZE];
    char summary[MAP_SUMMARY_SIZE]; /* the first line of its briefing */
    char teaches[MAP_ID_SIZE];
    char path[PATH_SIZE];
    Shelf shelf;
} CatalogueEntry;

/* By shelf, then by file name; but the lessons of the basic skills come before the others. */
typedef struct {
    CatalogueEntry *entries;
    int count, capacity;
    Failure trouble; /* empty unless a folder or a file is there and cannot be read */
} Catalogue;

/* Lists maps/, then the user's maps folder, then `extra_folder` unless it is NULL. */
void catalogue_scan(Catalogue *catalogue, const Paths *paths, const char *extra_folder);
const CatalogueEntry *catalogue_find(const Catalogue *catalogue, const char *id);
void catalogue_free(Catalogue *catalogue);
/* Whether a shipped map would be found instead of a user's with that id. */
bool catalogue_hides(const Paths *paths, const char *id);
MapMaker catalogue_maker_of(const Paths *paths, const char *path);
/* As in a CatalogueEntry, for any map's file. */
void catalogue_id_of(const Paths *paths, const char *path, char id[MAP_ID_SIZE]);
/* The file of the shipped or user's map with that id. `out` is left alone when there is none. */
bool catalogue_find_file(const Paths *paths, const char *id, char out[PATH_SIZE]);
/* Fills in the name, summary and lesson of an entry that has its path and id. False for a file that
 * is no map, such as one that is only there to be included. */
bool catalogue_describe(CatalogueEntry *entry);
/* The file that a player means by `map`: a path, or the id of a shipped map or of the user's. A
 * campaign is refused, with what to give instead. */
bool catalogue_locate(const Paths *paths, const char *map, char out[PATH_SIZE], Failure *why);

/* By its name or its sections. A map that is called campaign.ini is still a map. */
bool document_is_campaign(const char *path, const Document *document);
/* The campaign.ini that a player means: its path, its folder's, or the name of a folder in maps/ or
 * in the user's maps folder. False for all else; the name of a map comes first. */
bool catalogue_locate_campaign(const Paths *paths, const char *operand, char out[PATH_SIZE]);
/* That of the shipped career, whatever else has its name. */
bool catalogue_locate_career(const Paths *paths, char out[PATH_SIZE]);
/* Progress is saved under the id. That is the folder's name where the name alone finds it; any
 * other has a hash of its real path too, so that two of one name do not share their progress. */
CatalogueEntry catalogue_campaign_at(const Paths *paths, const char *path);
/* Lists the one at `extra_path` unless that is NULL, then those in maps/, then the user's. */
void catalogue_scan_campaigns(Catalogue *catalogue, const Paths *paths, const char *extra_path);
