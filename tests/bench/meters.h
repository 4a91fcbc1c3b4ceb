/* What Linux counts of a process and of the loopback interface. Counts run on, so a rate is the
 * difference of two readings. */
#pragma once

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    double seconds;
    double cpu_ms, wakeups; /* of the process's first thread, which does a server's work */
    double wire_bytes;      /* both ways, with IP headers */
} Reading;

Reading meter_read(pid_t pid);
/* Each count for one second of the time since `before`. */
Reading meter_rates(pid_t pid, Reading before);
/* A line of /proc/PID/smaps_rollup, such as "Rss:". */
double meter_memory_mb(pid_t pid, const char *label);
/* Of the calling thread. */
double meter_own_cpu_us(void);
/* Whether run.sh made a network namespace, in which the only traffic is the benchmark's. */
bool meter_has_own_network(void);
/* Zeroed memory that stays shared with children after a fork. */
void *meter_shared_memory(size_t size);
