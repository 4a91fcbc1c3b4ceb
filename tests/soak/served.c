#include "tests/soak/served.h"

#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/text.h"
#include "tests/support/net_party.h"

static void become_server(const char *program, const char *log)
{
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    setenv("BREACH_DATA", ".", 1);
    /* The user's own settings and maps stay out of it. */
    setenv("XDG_CONFIG_HOME", "/dev/null", 1);
    setenv("XDG_DATA_HOME", "/dev/null", 1);
    unsetenv("BREACH_PASSWORD");
    if (freopen(log, "w", stdout))
        execl(program, program, "--bind", "127.0.0.1", "--port", "0", (char *)NULL);
    _exit(EXIT_FAILURE);
}

/* What follows `label` in a file, up to the end of its line. */
static bool read_after(const char *path, const char *label, char *out, size_t size)
{
    Writer text = {0};
    Failure why;
    file_read(path, MAX_FILE_BYTES, &text, &why);
    write_u8(&text, 0);
    const char *at = strstr((const char *)text.data, label), *end = at ? strchr(at, '\n') : NULL;
    if (end)
        text_copy_bytes(out, size, at + strlen(label), end - at - strlen(label));
    writer_free(&text);
    return end != NULL;
}

Served served_start(const char *program)
{
    char log[PATH_SIZE];
    text_format(log, sizeof log, "%s.log", program);
    unlink(log);
    Served served = {.pid = fork()};
    assert_true(served.pid >= 0);
    if (served.pid == 0)
        become_server(program, log);
    for (int64_t end_ms = clock_now_ms() + PARTY_PATIENCE_MS;
         !read_after(log, "breach join ", served.address, ADDRESS_SIZE); poll(NULL, 0, 20))
        assert_true(clock_now_ms() < end_ms && waitpid(served.pid, NULL, WNOHANG) == 0);
    return served;
}

Usage served_usage(const Served *served)
{
    char path[PATH_SIZE], resident[32];
    glob_t found;
    if (waitpid(served->pid, NULL, WNOHANG) != 0)
        fail_msg("the server has crashed");
    text_format(path, sizeof path, "/proc/%d/status", (int)served->pid);
    assert_true(read_after(path, "VmRSS:", resident, sizeof resident));
    text_format(path, sizeof path, "/proc/%d/fd/*", (int)served->pid);
    assert_int_equal(glob(path, 0, NULL, &found), 0);
    Usage usage = {(int)strtol(resident, NULL, 10), (int)found.gl_pathc};
    globfree(&found);
    return usage;
}

void served_stop(const Served *served)
{
    int status;
    assert_int_equal(kill(served->pid, SIGTERM), 0);
    assert_int_equal(waitpid(served->pid, &status, 0), served->pid);
    assert_int_equal(status, 0);
}
