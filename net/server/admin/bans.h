/* The keys and addresses that an admin keeps off a server, and their file. */
#pragma once

#include "game/base/files.h"
#include "net/lobby.h"
#include "net/secret.h"

#define BANS_HEADING "Breach bans, format 1"

enum { MAX_BANS = 1000 };

typedef struct {
    char whom[ADDRESS_SIZE]; /* a key's fingerprint, or an address with no port */
    char name[NAME_SIZE];    /* that he had; may be empty */
} Ban;

/* Zeroed, it is empty and has no file. */
typedef struct {
    Ban *list;
    int count, capacity;
    char path[PATH_SIZE];
} Bans;

/* From the file `bans` in that folder, which may be NULL and need not exist. */
bool bans_load(Bans *bans, const char *folder, Failure *why);
/* From the text of such a file. Any is safe. */
bool bans_read(Bans *bans, const char *text, Failure *why);
bool bans_save(const Bans *bans, Failure *why);
void bans_free(Bans *bans);

/* Whether it is a fingerprint or an address. */
bool bans_can_name(const char *whom);
/* Whether it is that key's fingerprint, or that address. */
bool bans_names(const char *whom, const CryptoKey *key, uint32_t host);
bool bans_bar(const Bans *bans, const CryptoKey *key, uint32_t host);
/* False when the list is full. */
bool bans_add(Bans *bans, const char *whom, const char *name);
/* Those with that fingerprint, address or name. Returns how many. */
int bans_lift(Bans *bans, const char *whom);
