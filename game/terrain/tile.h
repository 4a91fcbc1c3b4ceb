/* The kinds of tile, and what each lets through. Recordings store these values: add only at the
 * end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TILE_OUTSIDE,
    TILE_WALL,
    TILE_FLOOR,
    TILE_DOOR,
    TILE_OPEN_DOOR,
    TILE_LOCKED_DOOR,
    TILE_WINDOW,
    TILE_WEAK_WALL,
    TILE_COVER,
    TILE_EXTRACTION,
    TILE_STAIRS,
    /* No drawing has these: they come of play. */
    TILE_AJAR_DOOR, /* hides what is behind it, and opens as you walk through */
    TILE_WEDGED_DOOR,
    TILE_BROKEN_DOOR,
    TILE_BROKEN_WINDOW,
    TILE_RUBBLE,
    TILE_BARRICADED_DOOR,
    /* Nor these, which are kinds of furniture. */
    TILE_HARD_COVER, /* low, and stops bullets for whoever is down behind it */
    TILE_SCREEN,     /* tall, and bullets pass */
    TILE_BULK,       /* tall, and stops them */
    TILE_COUNT
} Tile;

/* Bit n is Tile n. */
typedef uint32_t TileKinds;

enum {
    BLOCKS_WALK = 1 << 0,
    BLOCKS_SIGHT = 1 << 1,
    BLOCKS_THINGS = 1 << 2, /* hands and gas, and whatever flies until it is broken */
    BLOCKS_CORNER = 1 << 3, /* no diagonal step may brush it */
    IS_DOOR = 1 << 4,       /* in any state but broken */
    IS_SHUT = 1 << 5,       /* a door that is closed, locked, wedged or barricaded */
    IS_FIXED = 1 << 6,      /* nothing ever changes it */
    BLOCKS_SHOTS = 1 << 7,  /* bullets, grenades and blasts, which glass does not stop */
    IS_FURNITURE = 1 << 8,
    IS_COVER = 1 << 9, /* furniture that is low */
};

extern const uint16_t TILE_FLAGS[TILE_COUNT];
extern const char *const TILE_NAMES[TILE_COUNT];

static inline bool tile_has(Tile tile, int flags)
{
    return (TILE_FLAGS[tile] & flags) != 0;
}
