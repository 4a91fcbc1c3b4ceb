/* What holds on any map, for any archetypes and any seed. The tick is taken apart here, so that
 * minds can be examined between thinking and acting. */
#include <math.h>
#include <string.h>

#include "ai/minds/brain.h"
#include "tests/support/stage.h"

enum { WIDTH = 26, HEIGHT = 13, PEOPLE = 7, SUSPECTS = 4, ROUNDS = 60, LENGTH = SECONDS(40) };
enum { FIRST_DARK_ROUND = 40 }; /* these begin with a power cut */

/* Where a second officer is walled in. */
static const Point CELL = {WIDTH + 24, 1};

typedef struct {
    char text[8192];
    size_t used;
    Rng rng;
} Author;

static void PRINTF_LIKE(2, 3) put(Author *author, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    author->used += vsnprintf(author->text + author->used, sizeof author->text - author->used,
                              format, arguments);
    va_end(arguments);
}

static char random_tile(Rng *rng, int x, int y)
{
    static const char IN_WALL[] = "######++//=*", ON_FLOOR[] = "..............&#";
    bool wall = x % 9 == 0 || y == 7;
    return wall ? IN_WALL[rng_below(rng, sizeof IN_WALL - 1)]
                : ON_FLOOR[rng_below(rng, sizeof ON_FLOOR - 1)];
}

static void write_layout(Author *author)
{
    char rows[HEIGHT][WIDTH];
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        rows[i / WIDTH][i % WIDTH] = random_tile(&author->rng, i % WIDTH + 1, i / WIDTH + 1);
    for (const char *mark = "@ABCDEFGPQ"; *mark;) {
        int i = rng_below(&author->rng, WIDTH * HEIGHT);
        if (rows[i / WIDTH][i % WIDTH] == '.')
            rows[i / WIDTH][i % WIDTH] = *mark++;
    }
    put(author, "[layout]\n");
    for (int y = 0; y < HEIGHT; y++)
        put(author, "%.*s%s\n", WIDTH, rows[y], y == 0 ? "#######################." : "");
}

/* Any activity behind any gates, which is the worst that an author can do. */
static void write_random_archetype(Author *author)
{
    Rng *rng = &author->rng;
    put(author, "[archetype random]\nrole = suspect\nactions = r0, r1, r2, r3, r4, r5, r6, r7\n");
    for (int i = 0; i < 8; i++) {
        put(author, "[action r%d]\nactivity = %s\n", i,
            ACTIVITY_NAMES[rng_below(rng, ACTIVITY_INFORM + 1)]);
        put(author, "commit = %d\n", rng_below(rng, 4));
        put(author, "interrupted_by = r%d\n", (i + 1 + rng_below(rng, 7)) % 8);
        put(author, "gate = cooldown %d\n", rng_between(rng, 1, 3));
        put(author, "gate = %s < 1\n", INPUT_NAMES[rng_below(rng, INPUT_TENDS_TO_RUN + 1)]);
        for (int method = 0; method < METHOD_COUNT; method++)
            if (rng_chance(rng, 50))
                put(author, "consider = %s %s range 0 3 curve logistic\n", METHOD_NAMES[method],
                    INPUT_NAMES[rng_below(rng, INPUT_TENDS_TO_RUN + 1)]);
    }
}

static const char *pick_archetype(Author *author, const Content *shipped, Role role)
{
    if (role == ROLE_SUSPECT && rng_chance(&author->rng, 30))
        return "random";
    for (;;) {
        const ArchetypeDef *archetype =
            &shipped->archetypes[rng_below(&author->rng, shipped->archetype_count)];
        if (archetype->role == role)
            return archetype->name;
    }
}

static Scene *random_scene(const Content *shipped, int seed)
{
    static const char *const EXTRAS[] = {"",
                                         "patrol = P, Q",
                                         "idle = sit",
                                         "group = gang",
                                         "may_leave = no",
                                         "object = bell",
                                         "weapon = none",
                                         "triggers = classic\ngroup = gang"};
    Author author = {.rng = rng_stream(seed, 0, 0)};
    put(&author, "mode = %s\n", MODE_NAMES[seed % MODE_COUNT]);
    put(&author, "light = %s\n", seed < FIRST_DARK_ROUND ? "day" : seed % 3 ? "dusk" : "night");
    write_layout(&author);
    write_random_archetype(&author);
    put(&author, "[object bell]\nat = Q\nkind = alarm\n");
    if (seed >= FIRST_DARK_ROUND)
        put(&author, "[object breaker]\nat = P\nkind = switch\n[lamp bulb]\nat = A, B\n");
    for (int i = 0; i < PEOPLE; i++) {
        Role role = i < SUSPECTS ? ROLE_SUSPECT : i < PEOPLE - 1 ? ROLE_HOSTAGE : ROLE_CIVILIAN;
        put(&author, "[%s p%d]\nat = %c\narchetype = %s\n", ROLE_NAMES[role], i, 'A' + i,
            pick_archetype(&author, shipped, role));
        put(&author, "facing = %s\n", DIR_NAMES[rng_below(&author.rng, DIR_COUNT)]);
        if (role == ROLE_SUSPECT)
            put(&author, "hostages = p4, p5\nhostage_shoot_chance = 15\n%s\n",
                EXTRAS[rng_below(&author.rng, COUNT_OF(EXTRAS))]);
    }
    Scene *scene = stage_open("%s", author.text);
    scene->setup.officers[scene->setup.officer_count++] =
        (PersonSetup){.spec = {"Bo", .start = CELL}};
    scene_start(scene, seed);
    scene->match->world.lights.power_cut = seed >= FIRST_DARK_ROUND;
    return scene;
}

static Command random_command(const Scene *scene, Rng *rng)
{
    const Person *you = &scene->world->people[YOU];
    Dir dir = rng_chance(rng, 85) ? you->facing : (Dir)rng_below(rng, DIR_COUNT);
    Point near = point_step(point_step(you->at, dir), dir);
    PersonId someone = FIRST_OTHER + rng_below(rng, PEOPLE);
    int draw = rng_below(rng, 300);
    return draw < 2    ? (Command){.kind = COMMAND_SHOUT}
           : draw < 4  ? (Command){.kind = COMMAND_FIRE, .at = near}
           : draw < 8  ? (Command){.kind = COMMAND_FIRE, .target = FIRST_OTHER + someone % SUSPECTS}
           : draw < 9  ? (Command){.kind = COMMAND_THROW,
                                   .item = scene_item(scene, "flashbang"),
                                   .to = near}
           : draw < 40 ? (Command){.kind = COMMAND_ESCORT, .target = someone}
           : draw < 80 ? (Command){.kind = COMMAND_OPEN, .at = point_step(you->at, dir)}
           : draw < 90 ? (Command){.kind = COMMAND_FACE, .option = rng_below(rng, DIR_COUNT)}
                       : (Command){.kind = COMMAND_STEP, .option = dir};
}

/* The officer is kept on his feet, and the world is never asked whether the mission is over. */
static void begin_tick(Scene *scene, Command command)
{
    Match *match = scene->match;
    match->log.count = 0;
    match->world.people[YOU].health = FULL_HEALTH;
    world_begin_tick(&match->world, &match->log);
    world_apply(&match->world, &match->log, YOU, &command);
}

static void think(Scene *scene)
{
    Match *match = scene->match;
    world_advance(&match->world, &match->log, &scene->work->flood);
    scene->work->commands.count = 0;
    minds_think(&match->minds, &match->world, &scene->work->nav, &scene->work->flood, &match->log,
                &scene->work->commands);
}

static void act(Scene *scene)
{
    Match *match = scene->match;
    const CommandList *commands = &scene->work->commands;
    world_forget_stimuli(&match->world);
    for (int i = 0; i < commands->count; i++)
        world_apply(&match->world, &match->log, commands->entries[i].who,
                    &commands->entries[i].command);
}

static bool passed_a_roll(const Scene *scene, PersonId who)
{
    const EventLog *log = &scene->match->log;
    for (const Event *event = log->events; event < log->events + log->count; event++)
        if (event->who == who &&
            ((event->kind == EVENT_ROLL && event->roll.die.passed) ||
             (event->kind == EVENT_OBJECT_ROLL && event->object_roll.die.passed)))
            return true;
    return false;
}

/* Some activities change, in their first tick, what their own gates read. */
static bool changes_own_gates(const Agent *agent, const ActionDef *action)
{
    return agent->mind->gave_up_at == agent->now || action->activity == ACTIVITY_RESUME ||
           action->activity == ACTIVITY_ATTACK_HOSTAGE ||
           action->activity == ACTIVITY_WORK_OBJECT || agent->task->walker.barred_by.x != 0 ||
           agent->known->shouted_at == agent->now;
}

static bool gates_are_open(const Brain *brain, const Choice *choice)
{
    const ActionDef *action = utility_action(brain, choice->slot);
    for (int i = 0; i < action->gate_count; i++)
        if (!utility_gate_is_open(brain, choice, choice->slot, &action->gates[i], choice->target))
            return false;
    return true;
}

typedef struct {
    int choices, holds, executions;
} Seen;

static void check_mind(Scene *scene, PersonId id, const Choice *before, Seen *seen)
{
    Mind *mind = &scene->match->minds.minds[id];
    Agent agent = agent_of(scene->world, id, mind, &scene->match->minds.shared);
    agent.nav = &scene->work->nav;
    Brain brain = brain_of(&agent);
    const Choice *choice = &mind->choice;
    assert_true(isfinite(choice->score) && isfinite(mind->morale));
    const ActionDef *action = utility_action(&brain, choice->slot);
    if (!action || choice->began != agent.now || changes_own_gates(&agent, action))
        return;

    seen->choices++;
    assert_true(choice->score > 0);
    assert_true(gates_are_open(&brain, choice));
    if (agent.now < before->held_until) {
        seen->holds++;
        assert_true(!utility_holds_off(&brain, before, choice->slot) ||
                    !gates_are_open(&brain, before) || passed_a_roll(scene, id));
    }
}

static void check_shots(const Scene *scene, PersonSet *licensed, Seen *seen)
{
    const EventLog *log = &scene->match->log;
    for (const Event *event = log->events; event < log->events + log->count; event++) {
        if (event->kind == EVENT_ROLL && event->roll.die.passed)
            set_put(licensed, event->who, true);
        if (event->kind == EVENT_SHOT && !is_officer(event->who) &&
            event->shot.target >= FIRST_OTHER) {
            assert_true(set_has(licensed, event->who));
            assert_int_equal(event->shot.target, scene->match->minds.minds[event->who].victim);
            seen->executions++;
        }
    }
}

static void
no_hostage_is_shot_without_a_roll_no_gate_or_commitment_is_broken_and_nothing_is_nan(void **state)
{
    (void)state;
    Content *shipped = scene_load_content("[layout]\n@\n");
    Seen seen = {0};
    for (int seed = 0; seed < ROUNDS; seed++) {
        Scene *scene = random_scene(shipped, seed);
        Rng rng = rng_stream(seed, 1, 0);
        PersonSet licensed = {0};
        for (int tick = 0; tick < LENGTH; tick++) {
            Choice before[PEOPLE];
            for (int i = 0; i < PEOPLE; i++)
                before[i] = scene->match->minds.minds[FIRST_OTHER + i].choice;
            begin_tick(scene, random_command(scene, &rng));
            think(scene);
            for (int i = 0; i < PEOPLE; i++)
                check_mind(scene, FIRST_OTHER + i, &before[i], &seen);
            act(scene);
            check_shots(scene, &licensed, &seen);
        }
        scene_close(scene);
    }
    assert_true(seen.choices > 1000 && seen.holds > 10 && seen.executions > 10);
    content_free(shipped);
}

static void assert_same_commands(const Scene *a, const Scene *b)
{
    const CommandList *ours = &a->work->commands, *theirs = &b->work->commands;
    for (int i = 0; i < PEOPLE; i++)
        assert_int_equal(a->match->minds.minds[FIRST_OTHER + i].choice.slot,
                         b->match->minds.minds[FIRST_OTHER + i].choice.slot);
    assert_int_equal(ours->count, theirs->count);
    for (int i = 0; i < ours->count; i++) {
        assert_int_equal(ours->entries[i].who, theirs->entries[i].who);
        assert_true(
            fields_equal(&COMMAND_SHAPE, &ours->entries[i].command, &theirs->entries[i].command));
    }
}

/* Plays each scene twice, with `meddle` called on one of them before and after every thought. */
static void assert_makes_no_difference(void (*meddle)(Scene *scene, Rng *rng, bool before))
{
    Content *shipped = scene_load_content("[layout]\n@\n");
    for (int seed = ROUNDS; seed < 2 * ROUNDS; seed++) {
        Scene *plain = random_scene(shipped, seed), *other = random_scene(shipped, seed);
        Rng rng = rng_stream(seed, 1, 0), whims = rng_stream(seed, 2, 0);
        for (int tick = 0; tick < LENGTH; tick++) {
            Command command = random_command(plain, &rng);
            begin_tick(plain, command);
            begin_tick(other, command);
            meddle(other, &whims, true);
            think(plain);
            think(other);
            meddle(other, &whims, false);
            assert_same_commands(plain, other);
            act(plain);
            act(other);
        }
        scene_close(plain);
        scene_close(other);
    }
    content_free(shipped);
}

static void forget_every_cache(Scene *scene, Rng *rng, bool before)
{
    (void)rng;
    for (int i = 0; before && i < PEOPLE; i++) {
        Mind *mind = &scene->match->minds.minds[FIRST_OTHER + i];
        mind->choice.stale_at = 0;
        memset(mind->spots, 0, sizeof mind->spots);
    }
}

static void caching_gives_the_choice_that_scoring_afresh_would_give(void **state)
{
    (void)state;
    assert_makes_no_difference(forget_every_cache);
}

static bool can_be_perceived_at(const World *world, Point at)
{
    for (PersonId id = FIRST_OTHER; id < world->people_end; id++) {
        const Person *person = &world->people[id];
        bool facing_it = person->role != ROLE_SUSPECT || person->status != STATUS_ACTIVE ||
                         within_cone(person->at, person->facing, at, SIGHT_HALF_ANGLE);
        if (distance_steps(person->at, at) <= 1 ||
            (facing_it && sight_line(&world->terrain, person->at, at)))
            return true;
    }
    return false;
}

/* He is about only while they think, so that no bullet can find him; and not while a door swings.
 */
static void haunt(Scene *scene, Rng *rng, bool before)
{
    int cell = rng_below(rng, WIDTH * HEIGHT);
    Command move = {.kind = COMMAND_TELEPORT, .at = {cell % WIDTH + 1, cell / WIDTH + 1}};
    for (PersonId id = YOU; id < scene->world->people_end; id++)
        if (before && person_is_working(&scene->world->people[id]))
            return;
    if (!before)
        move.at = CELL;
    if (!before || !can_be_perceived_at(scene->world, move.at))
        world_apply(&scene->match->world, &scene->match->log, YOU + 1, &move);
}

static void moving_an_officer_whom_nobody_perceives_changes_no_choice(void **state)
{
    (void)state;
    assert_makes_no_difference(haunt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            no_hostage_is_shot_without_a_roll_no_gate_or_commitment_is_broken_and_nothing_is_nan),
        cmocka_unit_test(caching_gives_the_choice_that_scoring_afresh_would_give),
        cmocka_unit_test(moving_an_officer_whom_nobody_perceives_changes_no_choice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
