/* The marksman. He watches one outer window from off the map, tells the team what he sees, and
 * fires one shot on his go-code. */
#include "game/sim/rules.h"

enum { REPORT_GAP = SECONDS(3) };

static const WayIn *window_at(const World *world, Point at)
{
    const MapDef *map = &world->content->map;
    return way_find(map->outer_windows, map->outer_window_count, at);
}

static void report(World *world, EventLog *log, const char *text, bool fired)
{
    events_add(log,
               (Event){EVENT_MARKSMAN, .at = world->marksman.window, .marksman = {text, fired}});
    world->scope.report = text;
    world->scope.reported_at = world->tick;
}

static void take_up_place(World *world)
{
    world->marksman.ready_at = world->tick + max_int(1, world->content->tuning.marksman_setup);
    world->scope.ordered_by = NOBODY;
    side_knowledge_outdate(world);
}

static Refusal check_marksman(const Attempt *attempt)
{
    const Command *command = attempt->command;
    if (command->code < 1 || command->code > attempt->world->content->map.go_code_count)
        return REFUSAL_INVALID;
    return window_at(attempt->world, command->at) ? REFUSAL_NONE : REFUSAL_NO_WINDOW;
}

static void send_marksman(const Act *act)
{
    World *world = act->world;
    const WayIn *window = window_at(world, act->command->at);
    world->marksman.code = act->command->code;
    if (point_equal(world->marksman.window, window->at))
        return;
    world->marksman.window = window->at;
    world->marksman.facing = dir_toward(window->at, window->inside);
    take_up_place(world);
    report(world, act->log, "Moving to that window.", false);
}

const Rule MARKSMAN_RULE = {
    .check = check_marksman, .perform = send_marksman, .manner = MANNER_LIGHT};

void world_give_go_code(World *world, PersonId by, int code)
{
    if (world->marksman.code != code + 1)
        return;
    world->scope.ordered_by = by;
    world->scope.until = world->tick + world->content->tuning.marksman_patience;
}

static bool holds_a_hostage(const World *world, PersonId who)
{
    const Person *person = &world->people[who];
    FOR_EACH_IN_SET (other, &world->lines[who]) {
        const Person *hostage = &world->people[other];
        if (hostage->role == ROLE_HOSTAGE && hostage->status == STATUS_ACTIVE && !hostage->freed &&
            within_m(person->at, hostage->at, world->content->tuning.marksman_hostage_range))
            return person_weapon(person) != NULL;
    }
    return false;
}

static bool line_is_free(const World *world, Point from, Point to)
{
    for (int step = 1; step < distance_steps(from, to); step++)
        if (world_occupant(world, line_point(from, to, step)) != NOBODY)
            return false;
    return true;
}

typedef struct {
    int suspects;
    PersonId target; /* the most urgent at whom he has a lawful, clear shot */
} Sighting;

static Sighting look(const World *world, Eye eye)
{
    Sighting seen = {0};
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS]) {
        const Person *person = &world->people[who];
        Urgency urgency = world_urgency(world, who);
        if (urgency == URGENCY_NONE || !world_eye_sees_person(world, eye, who))
            continue;
        seen.suspects++;
        if (urgency > world_urgency(world, seen.target) && urgency != URGENCY_STUNNED &&
            (is_threat(world, who) || holds_a_hostage(world, who)) &&
            line_is_free(world, eye.at, person->at) && !is_sheltered(world, person, eye.at))
            seen.target = who;
    }
    return seen;
}

bool world_marksman_has_shot(const World *world)
{
    return look(world, eye_of_marksman(&world->marksman, world->tick)).target != NOBODY;
}

static void shoot(World *world, EventLog *log, PersonId target)
{
    const Tuning *tuning = &world->content->tuning;
    Point window = world->marksman.window;
    Person *person = &world->people[target];
    PersonId by = world->scope.ordered_by;
    int chance = tuning->marksman_hit_chance;
    if (terrain_gives_cover(&world->terrain, person->at, window))
        chance = percent_of(chance, tuning->aim_cover);
    bool hit = rng_chance(&world->dice, chance);

    report(world, log, hit ? "Shot out. He's hit." : "Shot out. Missed!", true);
    make_noise(world, (Noise){NOISE_SHOT, by, window, tuning->marksman_noise,
                              .cause = "calling in the marksman"});
    /* After the shot, so that whoever hears both looks to the window and not to the officer. */
    if (terrain_tile(&world->terrain, window) == TILE_WINDOW)
        break_glass(world, log, by, window, NOISE_IMPACT);
    if (hit)
        harm_person(world, log, target,
                    (Harm){by, .cause = "marksman", .damage = tuning->marksman_damage,
                           .lethal = true, .saves_hostage = holds_a_hostage(world, target),
                           .excused = true});
    take_up_place(world);
}

static const char *describe(Sighting seen)
{
    if (seen.target != NOBODY)
        return seen.suspects > 1 ? "Several suspects. I have a shot on one." : "I have the shot.";
    if (seen.suspects == 0)
        return "No suspect in view.";
    return seen.suspects > 1 ? "Several suspects, and no shot." : "One suspect, and no shot.";
}

void advance_marksman(World *world, EventLog *log)
{
    Eye eye = eye_of_marksman(&world->marksman, world->tick);
    Sighting seen = look(world, eye);
    bool arrives = world->tick == world->marksman.ready_at;
    if (arrives)
        side_knowledge_outdate(world);

    if (world->scope.ordered_by != NOBODY && seen.target != NOBODY) {
        shoot(world, log, seen.target);
    } else if (world->scope.ordered_by != NOBODY && world->tick >= world->scope.until) {
        world->scope.ordered_by = NOBODY;
        report(world, log, "No shot. Holding.", false);
    } else if (point_is_somewhere(eye.at) && describe(seen) != world->scope.report &&
               (arrives || world->tick >= world->scope.reported_at + REPORT_GAP)) {
        report(world, log, describe(seen), false);
    }
}
