/* What has become of a career's officers: their skill, wounds and stress. None of it is stored. It
 * follows from the calls in the progress, so playing the latest again puts it all back. */
#pragma once

#include "game/match/campaign/lineup.h"
#include "game/match/campaign/progress.h"

enum {
    /* Before each call. Those that are not spent on surveillance are slept. */
    HOURS_IN_HAND = INTELLIGENCE_COUNT - 1,
    RELIEF_OF_AN_HOUR = 5,
    STRESS_THAT_TELLS = 30,
    STRESS_THAT_UNFITS = 80,
    MOST_STRESS = 100,
    RANK_COUNT = 5,
};

typedef enum { POST_RESERVE, POST_SERVING, POST_INVALIDED, POST_KILLED } RosterPost;

typedef struct {
    const OfficerDef *def;
    RosterPost post;
    int since;              /* how many chapters had been played when he came to that post */
    TraitSet traits;        /* his own, and those that were found */
    int experience_percent; /* a hundred to the point */
    int stress;
    int calls_off; /* until his wound has healed */
    int calls, arrests, times_downed;
    bool shaken; /* by the latest call */
    bool goes;
} RosterOfficer;

typedef struct {
    const Campaign *campaign;
    RosterOfficer officers[MAX_CAREER_OFFICERS]; /* as the campaign has them */
    int count;
    int calls; /* that have been played */
} Roster;

extern const char *const RANK_NAMES[RANK_COUNT];

/* As they go, or went, on that chapter. With NULL, as they would on a call with no surveillance. */
void roster_make(Roster *roster, const Campaign *campaign, const CampaignProgress *progress,
                 const Chapter *chapter);
/* As they were after so many calls, and before they slept. Nobody goes. */
void roster_make_after(Roster *roster, const Campaign *campaign, const CampaignProgress *progress,
                       int calls);
int roster_hours_watched(const CampaignProgress *progress, const Chapter *chapter);

int roster_rank(const RosterOfficer *officer);
/* The points that he lacks for the next; 0 at the highest. */
int roster_points_to_rank(const RosterOfficer *officer);
/* From his traits, his rank and his stress. */
Aptitude roster_aptitude(const Roster *roster, const RosterOfficer *officer);
bool roster_is_fit(const RosterOfficer *officer);
/* The names of those who go. */
FlagNames roster_going(const Roster *roster);

/* lineup_make.c. The squad for that chapter, which may be NULL, with what each has to say. */
void lineup_make(Lineup *lineup, const Campaign *campaign, const CampaignProgress *progress,
                 const Chapter *chapter);
