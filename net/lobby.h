/* What a room tells its participants about itself, and what they can ask of it. Plain data, shared
 * by both ends. */
#pragma once

#include "game/content/catalogue.h"
#include "game/match/campaign/lineup.h"
#include "game/match/direction.h"
#include "game/sim/view/blueprint.h"
#include "net/sketch.h"

enum {
    DEFAULT_PORT = 27414,
    MAX_WATCHERS = 8,
    MAX_CREW_PLAYERS = 4,
    MAX_PARTICIPANTS = MAX_OFFICERS + MAX_WATCHERS,
    NAME_SIZE = 32,
    ADDRESS_SIZE = 24, /* "255.255.255.255:65535" */
    CHAT_SIZE = 200,
    PASSWORD_SIZE = 128,
    MAX_LISTED_MAPS = 200,
    MAX_LISTED_ERRORS = 12,
    MAX_PING_MS = 9999,
    SLOWEST_SPEED_PERCENT = 25,
    MAX_WAIT_S = 120,
};

#define MAIN_ROOM "main"
#define RANDOM_MAP_ID "random"
#define TO_BOTH_SIDES '!'

typedef enum { PHASE_BRIEFING, PHASE_PLAYING, PHASE_DEBRIEF, PHASE_COUNT } Phase;
/* An instructor is a watcher who sees everything and can pause. */
typedef enum { SEAT_PLAYER, SEAT_WATCHER, SEAT_INSTRUCTOR, SEAT_COUNT } Seat;

/* Someone in a room, playing or watching, as everyone there sees him. */
typedef struct {
    int id;     /* from 1; he keeps it for as long as he is in the room */
    int player; /* as the ResultLines of his key have it */
    char name[NAME_SIZE];
    Seat seat;
    Team team;
    Kit kit; /* empty for the map's */
    Hat hat;
    bool ready;
    bool away; /* cut off, and his place is being kept */
    int ping_ms;
    PersonId officer;       /* or the suspect whom he has taken over; NOBODY when he has none */
    Side side;              /* that he plays or watches; the police, outside versus */
    bool seen_whole;        /* he has seen this mission as instructor, so he may not play in it */
    bool reviewing;         /* he has a replay open */
    char vote[MAP_ID_SIZE]; /* the map that he would play next, or empty */
} Participant;

typedef struct {
    char room[NAME_SIZE];
    char address[ADDRESS_SIZE]; /* what others type to join; empty in a solo game */
    Phase phase;
    int round;  /* goes up with every start, retry, rewind and reload */
    int leader; /* a participant's id */
    char map_id[MAP_ID_SIZE];
    char campaign[MAP_ID_SIZE], chapter[FLAG_SIZE]; /* empty unless the map is played as one */
    Mode mode;
    Difficulty difficulty;
    int bots, entrance;
    int speed_percent;
    bool paused;
    bool solo, editing;
    bool station;       /* it is PHASE_PLAYING, but there is nothing to win */
    bool demonstration; /* a plan drives the officers, and nobody has one */
    bool practice;      /* rewound, edited, demonstrated, or changed or shown by an instructor */
    bool fixed_terms;   /* as in RoomSetup */
    bool versus;
    bool placing;  /* it is PHASE_PLAYING, but time stands still while the crew takes its places */
    int wait_s;    /* until that ends; or, in a debrief, until the room moves on; or 0 */
    int paused_by; /* a participant's id, or 0 */
    int shown_by;  /* the instructor whose view everyone has, or 0 */
    int participant_count;
    Participant participants[MAX_PARTICIPANTS]; /* in order of arrival */
    Lineup squad;                               /* of the career that the leader keeps */
} Lobby;

typedef struct {
    char id[MAP_ID_SIZE], name[MAP_NAME_SIZE], summary[MAP_SUMMARY_SIZE], teaches[MAP_ID_SIZE];
    Shelf shelf;
    bool broken; /* it had errors when the server last loaded it */
} MapCard;

/* The server's catalogue, without the station, and with the random mission after the missions. */
typedef struct {
    int count;
    MapCard maps[MAX_LISTED_MAPS];
} MapList;

typedef struct {
    char text[400];   /* "file:line:column: error: message" */
    char source[200]; /* that line of the file; may be empty */
    int column;
} MapError;

/* What is wrong with the latest save of a map that is being edited. `total` counts its errors;
 * with none, those listed are warnings. */
typedef struct {
    int count, total;
    MapError errors[MAX_LISTED_ERRORS];
} MapErrors;

typedef enum {
    CHAT_SAID,         /* by the participant named in `from` */
    CHAT_SAID_TO_SIDE, /* likewise, and the other side of versus did not hear it */
    CHAT_NEWS,         /* "Ash joined." */
    CHAT_REFUSAL,      /* why a request of yours was not carried out */
    CHAT_PASSING,      /* news that holds only until the room moves on */
    CHAT_KIND_COUNT
} ChatKind;

typedef struct {
    ChatKind kind;
    char from[NAME_SIZE];
    char text[2 * CHAT_SIZE];
} ChatLine;

/* Where the replay stands that one participant shows to the others. */
typedef struct {
    int by; /* his id; 0 when none is being shown */
    Ticks tick;
    bool running;
    int speed_percent;
    ViewScope scope;
    PersonId followed;
} Showing;

typedef enum {
#define REQUEST(id, who) REQUEST_##id,
#include "net/list_requests.h"
#undef REQUEST
    REQUEST_KIND_COUNT
} RequestKind;

/* list_requests.h says which members each kind reads. */
typedef struct {
    RequestKind kind;
    int number;
    char text[CHAT_SIZE];
    Kit kit;
    Point at;
    Direction direction;
    Showing showing;
    SketchEdit edit;
    Lineup squad;
} Request;

extern const Shape LOBBY_SHAPE, MAP_LIST_SHAPE, MAP_ERRORS_SHAPE, CHAT_LINE_SHAPE, REQUEST_SHAPE,
    SHOWING_SHAPE;
extern const char *const PHASE_NAMES[PHASE_COUNT];
extern const char *const SEAT_NAMES[SEAT_COUNT];

static inline bool participant_plays_in(const Participant *participant, Team team)
{
    return participant->seat == SEAT_PLAYER && participant->side == SIDE_POLICE &&
           participant->team == team;
}

/* NULL when nobody has that id. */
const Participant *lobby_participant(const Lobby *lobby, int id);
/* The other participants watch. */
int lobby_players(const Lobby *lobby);
int lobby_side_players(const Lobby *lobby, Side side);
bool lobby_team_has_player(const Lobby *lobby, Team team);
bool lobby_crew_has_room(const Lobby *lobby);
int lobby_votes_for(const Lobby *lobby, const char *map_id);
/* The id with most votes, and of those the vote of whoever came first; NULL with no vote. */
const char *lobby_favourite_map(const Lobby *lobby);
/* Whether the map is a chapter of the career whose squad the room has. */
bool lobby_is_in_career(const Lobby *lobby);
/* Whether he may have the full View and the inspector. */
bool lobby_shows_all(const Lobby *lobby, const Participant *participant);
/* Why that participant may not make that kind of request, or NULL when he may. */
const char *lobby_forbids(const Lobby *lobby, int participant, RequestKind kind);

enum { JOIN_WORDS_SIZE = ADDRESS_SIZE + NAME_SIZE + sizeof " --room ''" };
/* What a friend types after `breach join`, to come to this room. */
void lobby_join_words(const Lobby *lobby, char out[JOIN_WORDS_SIZE]);
