/* What libFuzzer calls. $FUZZ_TARGET names the target; without it the names are listed. If
 * $FUZZ_SOW names a folder, the target's seeds are first written there. */
#include <stdlib.h>
#include <string.h>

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
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    target->feed(rig, reader_over(bytes, length));
    return 0;
}
