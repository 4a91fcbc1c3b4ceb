/* What libFuzzer calls. $FUZZ_TARGET names the target; without it the names are listed. If
 * $FUZZ_SOW names a folder, the target's seeds are first written there. $FUZZ_CPU_SECONDS ends the
 * run: libFuzzer's own limit goes by the wall, and so would test less on a busy machine. */
#include <sanitizer/lsan_interface.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#include "game/base/text.h"
#include "tests/fuzz/targets.h"

/* libFuzzer's calls carry no context. */
static const FuzzTarget *target;
static Rig *rig;

static void save_seed(void *count, Reader seed)
{
    char path[PATH_SIZE];
    Failure why;
    text_format(path, sizeof path, "%s/seed-%d", getenv("FUZZ_SOW"), ++*(int *)count);
    require(file_replace(path, seed.data, seed.length, &why), path);
}

static volatile sig_atomic_t time_is_up;

static void note_time_up(int number)
{
    (void)number;
    time_is_up = true;
}

static void limit_cpu_time(const char *seconds)
{
    struct sigaction action = {.sa_handler = note_time_up, .sa_flags = SA_RESTART};
    struct itimerval once = {.it_value.tv_sec = strtol(seconds, NULL, 10)};
    require(sigaction(SIGPROF, &action, NULL) == 0 && setitimer(ITIMER_PROF, &once, NULL) == 0,
            "FUZZ_CPU_SECONDS");
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    (void)count, (void)arguments;
    const char *name = getenv("FUZZ_TARGET");
    for (const FuzzTarget *const *each = TARGETS; *each; each++)
        if (!name || !name[0])
            puts((*each)->name);
        else if (strcmp((*each)->name, name) == 0)
            target = *each;
    if (!name || !name[0])
        exit(0);
    if (!target) {
        fprintf(stderr, "there is no fuzz target '%s'\n", name);
        exit(2);
    }
    rig = rig_open();
    if (getenv("FUZZ_SOW"))
        target->sow(rig, &(Seedbed){save_seed, &(int){0}});
    const char *seconds = getenv("FUZZ_CPU_SECONDS");
    if (seconds)
        limit_cpu_time(seconds);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->feed(rig, reader_over(bytes, length));
    if (time_is_up) {
        __lsan_do_leak_check(); /* libFuzzer leaves by _Exit when it is asked to stop */
        raise(SIGUSR1);
    }
    return 0;
}
