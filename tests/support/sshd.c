#include "tests/support/sshd.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmocka.h>

#include "game/base/text.h"

#define WITH_SBIN "PATH=$PATH:/usr/sbin:/usr/local/sbin; "

/* What a lax host might have, so that it is the shipped lines which forbid. The login shell gets
 * the test's home, and so reads none of the user's files. */
static const char HOSTS_OWN[] = "ListenAddress 127.0.0.1:%d\n"
                                "HostKey $HOME/host\n"
                                "PidFile none\n"
                                "StrictModes no\n"
                                "SetEnv HOME=$HOME\n"
                                "AcceptEnv *\n"
                                "X11Forwarding yes\n"
                                "PermitTunnel yes\n"
                                "Subsystem sftp internal-sftp\n";

static bool shell(const char *command)
{
    return system(command) == 0; // NOLINT(cert-env33-c): the tests' own words
}

bool sshd_is_installed(void)
{
    if (shell(WITH_SBIN "for p in sshd ssh ssh-keygen sftp scp; do command -v $p || exit; done "
                        ">/dev/null"))
        return true;
    if (getenv("BREACH_NEEDS_SSHD"))
        fail_msg("OpenSSH's server and client are not both installed");
    puts("[  SKIPPED ] kiosk_through_sshd: OpenSSH's server and client are not both installed");
    return false;
}

void sshd_make_key(const char *name, bool listed)
{
    char command[400];
    text_format(command, sizeof command,
                "cd && ssh-keygen -q -t ed25519 -N '' -f %s && cat %s.pub >>%s", name, name,
                listed ? "kiosk_keys" : "/dev/null");
    assert_true(shell(command));
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static void write_config(int port, const char *kiosk_arguments, bool any_key)
{
    char own[600], command[2000];
    snprintf(own, sizeof own, HOSTS_OWN, port);
    snprintf(command, sizeof command,
             "{ echo \"%s\"; sed -e \"s|User play|User $(id -un)|; s|User nobody|User $(id -un)|\" "
             "-e \"s|@PREFIX@/bin/breach kiosk|$BREACH_BUILD/breach kiosk %s|\" "
             "-e \"s|/etc/breach/|$HOME/|; %s\" game/package/sshd-kiosk.conf; } >~/sshd_config",
             own, kiosk_arguments, any_key ? "s|#Authorized|Authorized|" : "");
    assert_true(shell(command));
}

static bool is_listening(Tty *tty, const void *unused)
{
    (void)tty, (void)unused;
    return shell("grep -qs 'Server listening' ~/sshd.log");
}

static Tty *run_in_terminal(const char *command)
{
    return tty_start((TtyOptions){.program = "/bin/sh", .arguments = {"-c", command}});
}

void sshd_start(Sshd *sshd, const char *kiosk_arguments, bool any_key)
{
    /* Debian's, when run by root, needs this empty folder, which only its service would make. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    sshd->port = free_port();
    sshd_make_key("host", false);
    write_config(sshd->port, kiosk_arguments, any_key);
    sshd->process =
        run_in_terminal(WITH_SBIN "exec \"$(command -v sshd)\" -D -f ~/sshd_config -E ~/sshd.log");
    tty_wait_until(sshd->process, is_listening, NULL, "sshd to listen");
}

void sshd_stop(Sshd *sshd)
{
    if (sshd->process)
        tty_close(sshd->process);
    sshd->process = NULL;
}

Tty *sshd_client(const Sshd *sshd, const char *key, const char *command)
{
    char line[1000];
    snprintf(
        line, sizeof line,
        "TO=\"-F /dev/null -o HostName=127.0.0.1 -o Port=%d -i ./%s -o IdentitiesOnly=yes "
        "-o IdentityAgent=none -o UserKnownHostsFile=./known_hosts -o BatchMode=yes "
        "-o GlobalKnownHostsFile=/dev/null -o StrictHostKeyChecking=accept-new\"; cd && exec %s",
        sshd->port, key, command);
    return run_in_terminal(line);
}
