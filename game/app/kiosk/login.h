/* What sshd tells a forced command: who has come, and with what terminal. */
#pragma once

#include "game/base/failure.h"
#include "net/ssh_key.h"

/* The key that he logged in with. Refuses whoever asked for a command or has no terminal. */
bool login_identify(char fingerprint[SSH_FINGERPRINT_SIZE], Failure *why);
/* A client may have sent any of the environment. This leaves only a description of the terminal,
 * made of harmless values. */
void login_replace_environment(void);
