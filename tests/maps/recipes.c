/* `recipes RUNS FIRST [RECIPE...]` plays every mission by one recipe at a time, and prints the
 * table of docs/missions.md. Bots play the recipes of recipes.ini. Where a recipe has a habit, a
 * player takes an officer over for as long as it lasts, and acts by Commands on what that officer
 * sees. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/memory.h"
#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/match/match.h"

enum { MISSIONS = 24, SQUAD = 4, STRAY_M = 6, GIVE_UP_AFTER = SECONDS(30 * 60) };

/* What he does to whomever he sees, lawful or not. */
typedef enum { NO_HABIT, STUNS, DOWNS, WOUNDS, SHOOTS_LAMPS } Habit;

typedef struct {
    const char *name;
    const char *tactic; /* an archetype */
    const char *kit[3]; /* and then a mirror and night vision; with none, a bot's own */
    Habit habit;
    const char *gun;
    int range_m; /* from which he fires */
    int stalk_m; /* from which he walks up to that range */
} Recipe;

#define QUIET "suppressed_smg"
#define USUAL QUIET, "taser"

/* The first is what the rest are held against. */
static const Recipe RECIPES[] = {
    {"adaptive", .tactic = "tactic.adaptive"},
    {"bang", "recipe.bang", .kit = {USUAL, "flashbang"}},
    {"bang_blind", "recipe.bang_blind", .kit = {USUAL, "flashbang"}},
    {"walk_in", "recipe.walk_in", .kit = {USUAL}},
    {"open", "recipe.open", .kit = {USUAL}},
    {"taser", "recipe.open", {USUAL}, STUNS, "taser", .range_m = 4, .stalk_m = 8},
    {"dark", "recipe.dark", {USUAL}, SHOOTS_LAMPS, QUIET, .range_m = 15},
    {"marksman", "recipe.marksman", .kit = {USUAL}},
    {"camp", "recipe.camp", .kit = {USUAL}},
    {"gas", "recipe.gas", .kit = {USUAL, "gas"}},
    {"lure", "recipe.lure", .kit = {USUAL}},
    {"call_out", "recipe.call_out", .kit = {USUAL}},
    {"shield", "recipe.open", .kit = {"pistol", "taser", "shield"}},
    {"beanbag", "recipe.open", {"beanbag", USUAL}, DOWNS, "beanbag", .range_m = 12},
    {"wound", "recipe.open", {USUAL}, WOUNDS, QUIET, .range_m = 12},
    {"kill", "recipe.open", {USUAL}, DOWNS, QUIET, .range_m = 12},
};

typedef struct {
    const Recipe *recipe;
    ItemId gun;
    Match match;
    Workspace work;
    Ticks in_view_since[MAX_PERSON_IDS]; /* of the team, or NEVER */
    Ticks fired_at[MAX_PERSON_IDS];
} Run;

static const Command NOTHING = {.kind = COMMAND_NONE};

static bool has_rounds(const Person *self, ItemId gun, bool loaded)
{
    for (const Carried *slot = self->kit; slot < self->kit + self->kit_count; slot++)
        if (slot->item == gun)
            return slot->loaded + (loaded ? 0 : slot->spare) > 0;
    return false;
}

/* Nobody else is in the way or, for a bullet, behind him; and no glass, unless he is a threat. */
static bool has_clean_line(const Run *run, Point from, PersonId target)
{
    const World *world = &run->match.world;
    Point to = world->people[target].at;
    int steps = distance_steps(from, to);
    int beyond = world_item(world, run->gun)->lethal ? STRAY_M : 0;
    for (int step = 1; step <= steps + beyond; step++) {
        Point at = line_point(from, to, step);
        if (!terrain_contains(&world->terrain, at) ||
            (step > steps && terrain_has(&world->terrain, at, BLOCKS_SHOTS)))
            break;
        PersonId there = world_occupant(world, at);
        if ((step > 1 && there != NOBODY && there != target &&
             world->people[there].held_by != target) ||
            (step < steps && terrain_tile(&world->terrain, at) == TILE_WINDOW &&
             world_force_allowed(world, target) != FORCE_LETHAL))
            return false;
    }
    return true;
}

static bool calls_for_habit(const Run *run, PersonId target)
{
    const World *world = &run->match.world;
    const Contact *seen = &world->knowledge[SIDE_POLICE].contacts[target];
    const ItemDef *gun = world_item(world, run->gun);
    if (seen->role != ROLE_SUSPECT || seen->status != STATUS_ACTIVE ||
        (gun->lethal && seen->holding != NOBODY))
        return false;
    switch (run->recipe->habit) {
    case STUNS:
        return !seen->armoured && world->tick >= seen->stunned_until;
    case WOUNDS:
        return seen->health > gun->damage;
    default:
        return true;
    }
}

static PersonId choose_target(const Run *run, PersonId who)
{
    const World *world = &run->match.world;
    const Recipe *recipe = run->recipe;
    Point from = world->people[who].at;
    PersonId best = NOBODY;
    int best_worth = INT32_MIN;
    FOR_EACH_IN_SET (id, &world->knowledge[SIDE_POLICE].in_sight) {
        Point at = world->people[id].at;
        bool stalks = world_force_allowed(world, id) != FORCE_LETHAL;
        int worth = 1000 * (int)world_urgency(world, id) - distance_squared(from, at);
        if (worth > best_worth && world_sees(world, who, id) && calls_for_habit(run, id) &&
            within_m(from, at, max_int(recipe->range_m, stalks ? recipe->stalk_m : 0)) &&
            has_clean_line(run, from, id) &&
            (world_hit_chance(world, who, id) > 0 || recipe->stalk_m > 0)) {
            best = id;
            best_worth = worth;
        }
    }
    return best;
}

static Command step_toward(const World *world, PersonId who, Point to)
{
    Point from = world->people[who].at;
    Command step = {COMMAND_STEP, .option = (int)dir_toward(from, to)};
    return world_occupant(world, point_step(from, (Dir)step.option)) == NOBODY &&
                   step_check(&world->terrain, from, (Dir)step.option) == REFUSAL_NONE
               ? step
               : NOTHING;
}

/* COMMAND_FACE while he only waits. */
static Command attack(Run *run, PersonId who, PersonId target)
{
    const World *world = &run->match.world;
    const Person *self = &world->people[who];
    Point at = world->people[target].at;
    Command wait = {COMMAND_FACE, .option = (int)dir_toward(self->at, at)};
    if (!within_m(self->at, at, run->recipe->range_m) &&
        step_toward(world, who, at).kind == COMMAND_NONE)
        return NOTHING;
    if (person_weapon(self)->item != run->gun && self->work.command.kind != COMMAND_SWITCH)
        return (Command){COMMAND_SWITCH, .item = run->gun};
    if (!within_m(self->at, at, run->recipe->range_m))
        return step_toward(world, who, at);
    if (world->tick < run->in_view_since[target] + world->content->tuning.squad_reaction ||
        run->fired_at[target] == world->tick)
        return wait;
    Command fire = {COMMAND_FIRE, .target = target};
    if (world_check(world, who, &fire) != REFUSAL_NONE)
        return wait;
    run->fired_at[target] = world->tick;
    return fire;
}

static Command shoot_a_lamp(const Run *run, PersonId who)
{
    const World *world = &run->match.world;
    const LightPlan *plan = &world->content->map.lights;
    const Person *self = &world->people[who];
    if (world_carried(world, who, ITEM_NIGHT_VISION) == NO_ITEM ||
        !set_is_empty(&run->match.squad.knowledge.fighting))
        return NOTHING;
    for (int lamp = 0; lamp < plan->lamp_count; lamp++) {
        Command fire = {COMMAND_FIRE, .at = plan->lamps[lamp].at, .flag = true};
        if (lamp_shines(plan, &world->lights, lamp) &&
            within_m(self->at, fire.at, run->recipe->range_m) && has_rounds(self, run->gun, true) &&
            world_check(world, who, &fire) == REFUSAL_NONE)
            return fire;
    }
    return NOTHING;
}

static Command follow_habit(Run *run, PersonId who)
{
    const World *world = &run->match.world;
    const Person *self = &world->people[who];
    CommandKind work = self->work.command.kind;
    if (self->status != STATUS_ACTIVE || work == COMMAND_CUFF ||
        !has_rounds(self, run->gun, run->recipe->habit == STUNS))
        return NOTHING;
    if (run->recipe->habit == SHOOTS_LAMPS)
        return person_is_working(self) ? NOTHING : shoot_a_lamp(run, who);
    PersonId target = choose_target(run, who);
    return target == NOBODY ? NOTHING : attack(run, who, target);
}

static void drive(Run *run)
{
    Match *match = &run->match;
    const World *world = &match->world;
    FOR_EACH_IN_SET (id, &world->from_map)
        run->in_view_since[id] = set_has(&world->knowledge[SIDE_POLICE].in_sight, id)
                                     ? min_int(run->in_view_since[id], world->tick)
                                     : NEVER;
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        Command command = follow_habit(run, who);
        bool in_passing = run->recipe->habit == SHOOTS_LAMPS;
        Control control = command.kind == COMMAND_NONE || in_passing ? CONTROL_BOT : CONTROL_PLAYER;
        if (control != world->people[who].control)
            match_set_control(match, who, control);
        if (command.kind != COMMAND_NONE && command.kind != COMMAND_FACE &&
            match->queues[who].count == 0)
            match_submit(match, who, &command, 0);
    }
}

static Kit kit_for(const Recipe *recipe, const Content *content)
{
    enum { MOST = 4 };
    Kit kit = {.count = 0};
    for (int i = 0; i < COUNT_OF(recipe->kit) && recipe->kit[i]; i++) {
        ItemId item = content_find_item(content, recipe->kit[i]);
        kit.slots[kit.count++] = (KitSlot){item, content->items[item].kind == ITEM_GUN ? 1 : MOST};
    }
    kit.slots[kit.count++] = (KitSlot){content_find_item(content, "mirror"), 1};
    kit.slots[kit.count++] = (KitSlot){content_find_item(content, "night_vision"), 1};
    return kit;
}

static void start(Run *run, const Content *content, uint64_t seed)
{
    const Recipe *recipe = run->recipe;
    MatchSetup setup = match_setup(content, seed);
    setup.difficulty = DIFFICULTY_VETERAN;
    setup.tactic = TACTIC_ADAPTIVE;
    setup.give_up_at = GIVE_UP_AFTER;
    match_setup_add_bots(&setup, content, SQUAD);
    for (int i = 0; i < SQUAD && recipe->kit[0]; i++)
        setup.officers[i].spec.kit = kit_for(recipe, content);
    match_start(&run->match, content, &setup, &run->work);
    run->match.squad.door_archetype = content_find_archetype(content, recipe->tactic);
    run->gun = recipe->gun ? content_find_item(content, recipe->gun) : NO_ITEM;
    for (int id = 0; id < MAX_PERSON_IDS; id++)
        run->in_view_since[id] = run->fired_at[id] = NEVER;
}

typedef struct {
    Content *missions[MISSIONS];
    char ids[MISSIONS][MAP_ID_SIZE];
    int runs; /* of each */
    uint64_t first_seed;
} Trial;

typedef struct {
    int wins[MISSIONS], all_wins, passes;
} Outcome;

/* No two runs share a seed, which would give the nth man on every map the same dice. */
static Outcome play(const Trial *trial, const Recipe *recipe)
{
    Run *run = memory_alloc(1, sizeof *run);
    const World *world = &run->match.world;
    Outcome outcome = {0};
    run->recipe = recipe;
    for (int i = 0; i < MISSIONS * trial->runs; i++) {
        start(run, trial->missions[i / trial->runs], trial->first_seed + i);
        while (!match_is_over(&run->match)) {
            if (recipe->habit != NO_HABIT)
                drive(run);
            match_tick(&run->match, &run->work);
        }
        outcome.wins[i / trial->runs] += world->result == RESULT_WIN;
        outcome.all_wins += world->result == RESULT_WIN;
        outcome.passes += score_mission(&run->match.tally, world).total >=
                          world->content->tuning.score_pass_mark[world->difficulty];
    }
    free(run);
    return outcome;
}

static void print_row(const Trial *trial, const Recipe *recipe, const Outcome *outcome,
                      const Outcome *adaptive)
{
    int mostly_won = 0, best = 0;
    for (int i = 0; i < MISSIONS; i++) {
        mostly_won += 2 * outcome->wins[i] > trial->runs;
        if (outcome->wins[i] - adaptive->wins[i] > outcome->wins[best] - adaptive->wins[best])
            best = i;
    }
    double all = MISSIONS * trial->runs / 100.0, each = trial->runs / 100.0;
    printf("| `%s` | %.0f%% | %.0f%% | %d |", recipe->name, outcome->all_wins / all,
           outcome->passes / all, mostly_won);
    if (outcome->wins[best] > adaptive->wins[best])
        printf(" `%s`, %.0f%% to %.0f%%", trial->ids[best], outcome->wins[best] / each,
               adaptive->wins[best] / each);
    puts(" |");
    fflush(stdout);
}

static bool load_missions(Trial *trial)
{
    Paths paths = {.shipped = "."};
    Catalogue catalogue = {0};
    Diagnostics problems = {0};
    int count = 0;
    catalogue_scan(&catalogue, &paths, NULL);
    for (int i = 0; i < catalogue.count && count < MISSIONS && problems.errors == 0; i++) {
        const CatalogueEntry *entry = &catalogue.entries[i];
        if (entry->shelf != SHELF_MISSIONS)
            continue;
        ContentRequest request = {
            .paths = &paths, .map = entry->path, .config_file = "tests/maps/recipes.ini"};
        text_copy(trial->ids[count], MAP_ID_SIZE, entry->id);
        trial->missions[count] = content_load(&request, &problems);
        count += trial->missions[count] != NULL;
    }
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    catalogue_free(&catalogue);
    return count == MISSIONS;
}

/* With no names, all are. False for a name that is no recipe's. */
static bool choose_recipes(char **names, int count, bool chosen[COUNT_OF(RECIPES)])
{
    int found = 0;
    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        chosen[i] = i == 0 || count == 0;
        for (int n = 0; n < count; n++)
            if (strcmp(names[n], RECIPES[i].name) == 0) {
                chosen[i] = true;
                found++;
            }
    }
    return found == count;
}

int main(int argc, char **argv)
{
    enum { MOST_RUNS = 100000 };
    bool chosen[COUNT_OF(RECIPES)];
    long runs = argc < 3 ? 0 : strtol(argv[1], NULL, 10);
    if (runs < 1 || runs > MOST_RUNS || !choose_recipes(argv + 3, argc - 3, chosen)) {
        fputs("Usage: recipes RUNS FIRST_SEED [RECIPE...], each a name from docs/missions.md\n",
              stderr);
        return 2;
    }
    Trial trial = {.runs = (int)runs, .first_seed = strtoull(argv[2], NULL, 10)};
    if (!load_missions(&trial)) {
        fputs("The missions did not load. Run this from the top of the tree.\n", stderr);
        return 1;
    }
    puts("| recipe | won | at pass mark | missions mostly won | its best, against `adaptive` |\n"
         "|---|--:|--:|--:|---|");
    Outcome adaptive = play(&trial, RECIPES);
    for (int i = 0; i < COUNT_OF(RECIPES); i++)
        if (chosen[i]) {
            Outcome outcome = i == 0 ? adaptive : play(&trial, &RECIPES[i]);
            print_row(&trial, &RECIPES[i], &outcome, &adaptive);
        }
    for (int i = 0; i < MISSIONS; i++)
        content_free(trial.missions[i]);
    return 0;
}
