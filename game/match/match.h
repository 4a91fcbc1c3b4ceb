/* One mission in progress: the world and the minds in it. A Match is a plain value that points only
 * at its Content, so a copy plays on exactly as the original would. It is large: keep it on the
 * heap. */
#pragma once

#include "ai/minds/minds.h"
#include "ai/squad/squad.h"
#include "game/match/direction.h"
#include "game/match/entries.h"
#include "game/match/plot/state.h"
#include "game/match/score.h"
#include "game/match/stints.h"
#include "game/match/versus/state.h"
#include "game/sim/view/view.h"
#include "game/sim/world.h"

/* Working memory that no result depends on. One serves all the matches of a thread. Large; start it
 * zeroed. */
typedef struct {
    Flood flood;
    Nav nav;
    CommandList commands;
} Workspace;

typedef struct {
    PersonSpec spec;
    Control control;
} PersonSetup;

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    Mode mode;
    int entrance;
    int plan; /* one of the map's, with which a run with no player ends; or NO_INDEX */
    Tactic tactic;
    Ticks give_up_at; /* a timeout for runs that nobody watches; 0 for none */
    bool no_self_harm;
    bool editing;                       /* allows COMMAND_TELEPORT */
    PersonSetup officers[MAX_OFFICERS]; /* officers[i] gets officer_in_place(i) */
    int officer_count;
    bool versus; /* players run the suspects */
    Intelligence intelligence;
} MatchSetup;

enum { MAX_WAITING_COMMANDS = 8 };

/* A player's commands, in order, each waiting until his man is ready for it. */
typedef struct {
    struct {
        Command command;
        int sequence;
    } waiting[MAX_WAITING_COMMANDS];
    int count, done;
} CommandQueue;

/* The sequence of the last command that was submitted. */
static inline int command_queue_last(const CommandQueue *queue)
{
    return queue->count > 0 ? queue->waiting[queue->count - 1].sequence : queue->done;
}

typedef struct {
    MatchSetup setup;
    World world;
    Minds minds;
    Squad squad;
    Tally tally;
    Entries entries;
    Plot plot;
    Versus versus;
    Stints stints;
    NavLedger routes;
    PersonSet waiting; /* whose queue may have a command in it */
    uint64_t hints_shown;
    Ticks countdown_ends;
    PersonId counting;
    Point ready_at[MAX_OFFICERS]; /* where each has called that he is ready, or NOWHERE */
    EventLog log;                 /* what the latest call to start, submit or tick made happen */
    CommandQueue queues[MAX_PERSON_IDS]; /* those past `people_end` are never touched */
} Match;

extern const Shape MATCH_SETUP_SHAPE, PERSON_SETUP_SHAPE;

/* The map's own mode and difficulty, no plan, and no officers. */
MatchSetup match_setup(const Content *content, uint64_t seed);
void match_setup_add_player(MatchSetup *setup, const char *name, Team team, const Kit *kit);
/* As many as there is room for, red and blue by turns, equipped for `setup->tactic`. */
void match_setup_add_bots(MatchSetup *setup, const Content *content, int count);
/* One more bot, as the nth of those would be, but with a name and an aptitude of his own. */
void match_setup_add_rostered(MatchSetup *setup, const Content *content, int nth, const char *name,
                              Aptitude aptitude);
/* Sets the plan, and adds an officer for each team that has steps in it. */
void match_setup_use_plan(MatchSetup *setup, const Content *content, int plan);

void match_start(Match *match, const Content *content, const MatchSetup *setup, Workspace *work);
/* A player's command; any bytes are safe here. Radio commands take effect at once, and the rest in
 * a later tick. ViewTeammate.commands_done gives `sequence` back. */
void match_submit(Match *match, PersonId who, const Command *command, int sequence);
/* At any tick, as world_add_person. */
PersonId match_add_person(Match *match, const PersonSetup *person);
/* The same within a tick, with no event. */
PersonId match_bring_in(Match *match, const PersonSetup *person);
/* Frees his place, as when someone leaves the station. It takes one of the staff too. */
void match_remove_officer(Match *match, PersonId officer);
/* Hands anyone to a player, or back to his own mind. A plan has steps only for officers. */
void match_set_control(Match *match, PersonId who, Control control);
/* Whether a player of the crew may take that man over. Any id is safe here. */
bool match_crew_may_drive(const Match *match, PersonId who);
/* Returns why not, as directing_forbids; or NULL. It shows at once, with no tick. */
const char *match_direct(Match *match, Workspace *work, Director director,
                         const Direction *direction);
void match_reseed(Match *match, uint64_t seed);
/* The same, and as world_redraw. */
void match_redraw(Match *match, const Clues *clues, uint64_t seed);
/* Bots play the rest by that tactic, in everyone's place and starting with that move. Those who
 * play by it already just go on. */
void match_hand_to_bots(Match *match, Tactic tactic, DoorMove move);
/* Ends it as a loss, unless it is over. */
void match_abandon(Match *match);
/* Does nothing once it is over. */
void match_tick(Match *match, Workspace *work);

static inline bool match_is_over(const Match *match)
{
    return match->world.result != RESULT_NONE;
}

/* The side must be the police, or one that has had a player, as the crew has in versus. */
void match_view(const Match *match, Side side, ViewScope scope, View *view);
void match_inspect(const Match *match, Workspace *work, PersonId who, Inspection *out);
