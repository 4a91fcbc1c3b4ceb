/* One piece of work on several threads at once. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

enum { MAX_JOBS = 256 };

/* As many as this machine can run at once. */
int parallel_cores(void);
/* Calls `work` on up to `jobs` threads, of which the caller's is number 0, and waits for them all.
 * Fewer may start, so each must take whatever is left to do. */
void parallel_run(int jobs, void (*work)(void *context, int thread), void *context);
/* As pthread_create, but signals are left to the threads that there were before. */
bool parallel_start(pthread_t *thread, void *(*run)(void *context), void *context);
