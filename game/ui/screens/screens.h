/* The ways into every screen but the mission's. Each pushes its screen onto the client's stack. */
#pragma once

#include "game/match/recording/replay.h"
#include "game/ui/client.h"

/* These two open when their phase begins, and the client closes them, with all that is above them,
 * when the phase or the round changes. They never close themselves. */
void briefing_open(Client *client);
void debrief_open(Client *client);

/* On Esc, in a mission or the station. */
void menu_open(Client *client);
/* Closes the top screen, whose player has chosen something, and the menu if that led to it. */
void menu_pop_chosen(Client *client);
/* The same, and asks the room for that map; but first the player, if it would cost a scored try. */
void menu_choose_map(Client *client, const char *id);

/* From the station's fixtures, and the menu. */
void missions_open(Client *client);
void loadout_open(Client *client);
void record_open(Client *client);
void evidence_open(Client *client);

/* For the one whose campaign.ini that is, in a game that this client serves; or it says why not. */
void campaign_open(Client *client, const char *path);
/* The same for that of the chapter in hand, or else the one that was last shown, or else the
 * career. */
void campaign_return(Client *client);
/* After career_send_squad: starts the chapter that was chosen, if its briefing is to be skipped. */
void campaign_skip_briefing(Client *client);
/* Before client_play: the game is to open on that campaign's screen. */
bool campaign_begin_with(Client *client, const char *path, bool skips_briefings, Failure *why);

/* The calls of the career in hand; or with none, the choice of one. */
void career_open(Client *client);
/* To a host between missions; and alone, from any mission that is no chapter. */
bool career_is_offered(const Client *client);
/* Dispatch, in the station: the career's calls if one is in hand, and else every mission. */
void dispatch_open(Client *client);
void surveillance_open(Client *client);
/* Who goes on the chapter in its briefing. */
void squad_open_for_briefing(Client *client);
/* Resumes the shipped career that was last played, if there is one, with no screen. */
void career_resume(Client *client);
/* The squad that a room was last told of, and what that was made from. Zeroed, it is none. */
typedef struct {
    Lineup lineup;
    const Playthrough *career;
    int revision, chapter;
} SentSquad;

/* Before each frame: keeps the room's squad as the career has it. */
void career_send_squad(Client *client, SentSquad *sent);
/* The player has used that fixture of the station, which may be of help to the squad. */
void career_note_fixture(Client *client, Point at);

void settings_open(Client *client);
void rebinding_open(Client *client);
/* Who is in the room, and what the leader can do about it. */
void roster_open(Client *client);
/* Routes and go-codes on the blueprint, from the briefing. */
void planner_open(Client *client);

/* A lesson's first plan, played by the computer. It is for solo play. */
bool demonstration_is_offered(const Client *client);

/* Shows what the team knows of that one, and from there starts a game of its own. */
bool puzzle_open(Client *client, uint64_t seed, Failure *why);
/* The same for one that suits the player's record; or it says why not. */
void puzzle_open_next(Client *client);
/* Only alone and between missions, since one leaves the game that is going on. */
bool puzzles_are_offered(const Client *client);
uint64_t puzzle_seed_for_player(const Paths *paths);
/* How each way in does, once client_puzzle has been played. */
void puzzle_answer_open(Client *client);

/* The saved recordings. */
void recordings_open(Client *client);
/* Copies the recording, and plays it from `start`, following that person unless he is NOBODY. */
bool viewer_open(Client *client, Reader recording, Ticks start, PersonId who, Failure *why);
/* The recording of the room's debrief. In a shared game a leader or instructor shows it to the
 * others, unless someone is doing so already; then, if he `follows`, he watches that. */
bool viewer_open_latest(Client *client, Ticks start, PersonId who, bool follows, Failure *why);
bool viewer_is_open(const Client *client);
/* For one that has just been made, which it frees. */
void viewer_open_example(Client *client, Writer *recording, Ticks start, PersonId who,
                         const char *caption);
bool viewer_open_file(Client *client, const char *path, Failure *why);

/* The keys that the briefing and the debrief share: `D`, `m`, `T`, `t` and Esc. False for any
 * other. */
bool lobby_press(Client *client, uint32_t code);
/* The one with that id in the server's list, or NULL. */
const MapCard *listed_map(const Client *client, const char *id);
/* What the server's list calls the map with that id; or the id. */
const char *listed_map_name(const Client *client, const char *id);
/* Each officer's line of the mission in the debrief, and the evening's table. */
void standings_open(Client *client);
/* Leaves any game for a station of one's own. */
void play_alone(Client *client);
/* For `breach join` with no address. Choosing a server calls client_join. */
void servers_open(Client *client);
/* The server at client->address wants a password, or another one. Answering calls client_join. */
void password_open(Client *client, bool was_wrong);
/* Likewise for the name of a player whose settings have none, which they then keep. */
void naming_open(Client *client);

/* The id of the map that `breach` alone begins with: a new player's first lesson, or NULL for the
 * station. */
const char *first_map(const Paths *paths, char id[MAP_ID_SIZE]);
