#include "tests/bench/meters.h"

#include <string.h>
#include <sys/mman.h>
#include <time.h>

#include "game/base/clock.h"
#include "game/base/text.h"
#include "net/address.h"
#include "tests/support/authoring.h"

/* Number `index`, from 0, of those that follow the label in a file of /proc/PID. */
static double number_in(pid_t pid, const char *file, const char *label, int index)
{
    char path[PATH_SIZE];
    Writer text = {0};
    Failure why;
    text_format(path, sizeof path, "/proc/%d/%s", (int)pid, file);
    if (!file_read(path, 1 << 20, &text, &why))
        fail_msg("%s: %s", path, why.text);
    char *at = strstr(page_text(&text), label);
    assert_non_null(at);
    double number = strtod(at + strlen(label), &at);
    while (index-- > 0)
        number = strtod(at, &at);
    writer_free(&text);
    return number;
}

Reading meter_read(pid_t pid)
{
    return (Reading){.seconds = clock_now_us() / 1e6,
                     .cpu_ms = number_in(pid, "schedstat", "", 0) / 1e6,
                     .wakeups = number_in(pid, "schedstat", "", 2),
                     .wire_bytes = number_in(pid, "net/dev", " lo:", 0)};
}

Reading meter_rates(pid_t pid, Reading before)
{
    Reading now = meter_read(pid);
    double seconds = now.seconds - before.seconds;
    return (Reading){.seconds = 1,
                     .cpu_ms = (now.cpu_ms - before.cpu_ms) / seconds,
                     .wakeups = (now.wakeups - before.wakeups) / seconds,
                     .wire_bytes = (now.wire_bytes - before.wire_bytes) / seconds};
}

double meter_memory_mb(pid_t pid, const char *label)
{
    return number_in(pid, "smaps_rollup", label, 0) * 1024 / 1e6;
}

double meter_own_cpu_us(void)
{
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
}

bool meter_has_own_network(void)
{
    Interface reaching_out[MAX_INTERFACES];
    return getenv("BENCH_NAMESPACE") && address_interfaces(0, reaching_out) == 0;
}

void *meter_shared_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(memory != MAP_FAILED);
    return memory;
}
