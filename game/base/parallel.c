#include "game/base/parallel.h"

#include <signal.h>
#include <unistd.h>

#include "game/base/units.h"

/* Some systems give a thread far less stack than they give a process. */
enum { STACK_BYTES = 8 * 1024 * 1024 };

typedef struct {
    pthread_t thread;
    void (*work)(void *context, int thread);
    void *context;
    int number;
} Helper;

int parallel_cores(void)
{
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_JOBS);
}

bool parallel_start(pthread_t *thread, void *(*run)(void *context), void *context)
{
    sigset_t all, before;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

static void *help(void *context)
{
    const Helper *helper = context;
    helper->work(helper->context, helper->number);
    return NULL;
}

void parallel_run(int jobs, void (*work)(void *context, int thread), void *context)
{
    Helper helpers[MAX_JOBS];
    int started = 0;
    for (; started + 1 < min_int(jobs, MAX_JOBS); started++) {
        helpers[started] = (Helper){.work = work, .context = context, .number = started + 1};
        if (!parallel_start(&helpers[started].thread, help, &helpers[started]))
            break;
    }
    work(context, 0);
    while (started > 0)
        pthread_join(helpers[--started].thread, NULL);
}
