/* The officers of a career and their traits, as its campaign.ini defines them. What becomes of them
 * is for game/match/campaign/roster.h. */
#pragma once

#include "game/base/diagnostics.h"
#include "game/content/aptitude.h"

enum {
    MAX_CAREER_OFFICERS = 32,
    MAX_CAREER_TRAITS = 32,
    MAX_LINEUP = 8, /* on the roster at one time */
    OFFICER_NAME_SIZE = 24,
    OFFICER_LINE_SIZE = 160,
    MAX_PARAGRAPHS = 16,
    MAX_PARAGRAPH_BYTES = 2000,
};

/* Stands for the officer who was lost, in what the others say of it. */
#define LOST_OFFICER_PLACEHOLDER "{lost}"

typedef struct {
    const char *const *texts;
    int count;
} Paragraphs;

/* Bit n is trait n. */
typedef uint32_t TraitSet;

typedef struct {
    const char *name, *title, *description;
    Origin origin;
    const char *fixture; /* of the station, whose use gives it to everyone; or empty */
    Aptitude aptitude;
    int nerves, rest, learning; /* percent better, like an Aptitude */
} TraitDef;

/* What an officer has on his mind. Of several, the last. */
typedef enum { MOOD_CALM, MOOD_STRAINED, MOOD_SHAKEN, MOOD_HURT, MOOD_MOURNING, MOOD_COUNT } Mood;

typedef struct {
    const char *name, *about;
    char title[OFFICER_NAME_SIZE];
    TraitSet traits;
    int experience;
    Paragraphs lines[MOOD_COUNT];
} OfficerDef;
