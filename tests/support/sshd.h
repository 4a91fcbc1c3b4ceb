/* A real sshd on the loopback address, run as the present user with the shipped lines for the
 * kiosk. Its config and keys, and those of its clients, are in $HOME. */
#pragma once

#include "game/base/paths.h"
#include "tests/support/terminal.h"

typedef struct {
    Tty *process;
    int port;
} Sshd;

/* False, after saying why, where OpenSSH is not installed. $BREACH_NEEDS_SSHD makes that a failure.
 */
bool sshd_is_installed(void);
/* The arguments follow `breach kiosk`. With `any_key`, the lines that admit any are turned on. */
void sshd_start(Sshd *sshd, const char *kiosk_arguments, bool any_key);
/* Fine for one that is zeroed. */
void sshd_stop(Sshd *sshd);
/* The key's file is $HOME/NAME. */
void sshd_make_key(const char *name, bool listed);
/* A shell's command line in a terminal, in $HOME. To ssh, sftp and scp, `$TO club` is then
 * this sshd, reached with that key. */
Tty *sshd_client(const Sshd *sshd, const char *key, const char *command);
