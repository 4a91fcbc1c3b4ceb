/* The fuzz targets without a fuzzer, so that any compiler keeps them working. */
#include "tests/fuzz/targets.h"
#include "tests/support/net_data.h"

typedef struct {
    const FuzzTarget *target;
    Rig *rig;
    int seeds;
} Trial;

static void try_seed(void *context, Reader seed)
{
    Trial *trial = context;
    trial->seeds++;
    if (!trial->target->feed(trial->rig, seed))
        fail_msg("%s refuses its seed %d", trial->target->name, trial->seeds);
}

/* A seed that is refused at its first bytes leads a fuzzer nowhere. */
static void every_target_accepts_its_own_seeds(void **state)
{
    for (const FuzzTarget *const *target = TARGETS; *target; target++) {
        Trial trial = {*target, *state, 0};
        (*target)->sow(*state, &(Seedbed){try_seed, &trial});
        assert_true(trial.seeds > 0);
    }
}

static void every_target_refuses_junk(void **state)
{
    static const char JUNK[] = "\033[9999z\001\377(]";
    for (const FuzzTarget *const *target = TARGETS; *target; target++)
        if ((*target)->feed(*state, reader_over(JUNK, sizeof JUNK - 1)))
            fail_msg("%s accepts junk", (*target)->name);
}

static void a_view_whose_officer_is_not_among_its_people_can_be_drawn(void **state)
{
    Rig *rig = *state;
    rig->blueprint = (Blueprint){.width = 1, .height = 1};
    rig->view = (View){.teammate_count = 1, .teammates = {{.id = FIRST_OFFICER}}};
    rig_draw(rig, &rig->blueprint, &rig->view, FIRST_OFFICER);
    assert_null(view_teammate(&rig->view, FIRST_OFFICER));
}

static int open_rig(void **state)
{
    *state = rig_open();
    return 0;
}

static int free_rig(void **state)
{
    rig_free(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_accepts_its_own_seeds),
        cmocka_unit_test(every_target_refuses_junk),
        cmocka_unit_test(a_view_whose_officer_is_not_among_its_people_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, open_rig, free_rig);
}
