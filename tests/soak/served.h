/* A real breach-server on a free loopback port, and what it is using of the machine. */
#pragma once

#include <sys/types.h>

#include "game/base/files.h"
#include "net/lobby.h"

typedef struct {
    pid_t pid;
    char address[ADDRESS_SIZE];
} Served;

typedef struct {
    int resident_kb, descriptors;
} Usage;

/* Its log goes to a file beside `program`. It ends if the caller does. */
Served served_start(const char *program);
/* Fails the test if it has ended. */
Usage served_usage(const Served *served);
/* Fails the test unless it ends well, which under LeakSanitizer means with nothing lost. */
void served_stop(const Served *served);
