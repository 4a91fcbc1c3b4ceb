/* Breach and BSD hunt as players meet them: real servers, and real clients in terminals. */
#pragma once

#include "net/lobby.h"
#include "tests/support/terminal.h"

typedef struct {
    Tty *tty;
    char address[ADDRESS_SIZE];
} Host;

typedef struct {
    Tty *tty;
    /* A key to face west and one to face east, and what each makes the client draw. */
    const char *keys[2], *glyphs[2];
    int presses;
} Player;

/* With no map, the server's usual one. */
Host breach_host(const char *map);
/* Fills the seats of one room, and returns once all are in the mission and set to run. */
void breach_join(Player *players, int count, const char *address, const char *room);

/* The same for one player at a walk, in a terminal of 160 x 50 with 24-bit colour. */
void breach_join_large(Player *player, const char *address, const char *room);
TtyOptions in_large_terminal(TtyOptions options);

/* Says why not, unless hunt is installed and its broadcasts can reach nobody. */
bool hunt_is_at_hand(void);
/* Its server, which ends with the namespace. */
pid_t hunt_host(void);
void hunt_join(Player *players, int count);

/* The next of his two keys. */
void player_press(Player *player);
/* The same, and returns how long it took until the glyph had come through the emulator. */
double player_time_press_ms(Player *player);
/* Takes in what their clients write, for that long. */
void players_watch(Player *players, int count, int ms);
void players_leave(Player *players, int count);

/* Waits until the text is among what was written from byte `from` on. It is much quicker than
 * looking at the screen. */
void tty_wait_for_output(Tty *tty, size_t from, const char *text);
size_t tty_bytes_written(const Tty *tty);
