/* A host and a guest in real terminals, on a map that is small enough to walk by counted keys. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/homes.h"
#include "tests/support/playing.h"

/* Officers start at 2,3. The vault's door is at 9,3, and the office's at 15,3. */
#define DEPOT                                                                         \
    "[map]\nname = Depot\nbots = 0\n[layout]\n"                                       \
    "#####################\n"                                                         \
    "#...y...#..v..#..o..#\n"                                                         \
    "#@......+.....+...S.#\n"                                                         \
    "#.......#.....#.....#\n"                                                         \
    "#####################\n"                                                         \
    "[room yard]\nat = y\noutdoors = yes\n[room vault]\nat = v\n[room office]\nat = " \
    "o\n" DEAF_GUARD

#define TO_THE_VAULT_DOOR RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT

typedef struct {
    Tty *ash, *bo;
    char address[32];
} Club;

/* Each guest has a home, and so a key, of his own. */
static inline Tty *club_join(const Club *club, const char *name)
{
    assert_int_equal(move_to_new_home(NULL), 0);
    Tty *guest = TTY_RUN("join", club->address, "--name", name);
    tty_wait_for(guest, "Ash ★");
    tty_wait_for(club->ash, name);
    return guest;
}

/* Ash hosts, and both are in the briefing. */
static inline Club club_open(const char *map)
{
    Club club = {.ash = TTY_RUN("host", home_file("depot.ini", map), "--bind", "127.0.0.1",
                                "--port", "0", "--name", "Ash")};
    tty_wait_for_address(club.ash, club.address, sizeof club.address);
    club.bo = club_join(&club, "Bo");
    return club;
}

/* Bo, who is on red, lays them. His own screen shows them before the room has them, so he then says
 * what the last was, and Ash waits to hear it. */
static inline void club_lay_steps(Club *club, const char *keys, const char *last)
{
    tty_do(club->bo, "p", "Floor plan");
    tty_do(club->bo, keys, last);
    tty_do(club->bo, ESCAPE, "o people");
    tty_send(club->bo, "t");
    tty_send(club->bo, last);
    tty_send(club->bo, ENTER);
    tty_wait_for(club->ash, last);
}

static inline void club_close(Club *club)
{
    tty_close(club->bo);
    tty_close(club->ash);
}
