/* Moving the player's officer: one step for a tap, and more by himself when told to keep going, and
 * for a held key, a click or an errand. He never opens a door unasked while there may be danger
 * behind it. */
#include "game/base/clock.h"
#include "game/ui/mission/play.h"

enum {
    TAP_MS = 180,           /* a key that is down for longer is being held */
    LOST_RELEASE_MS = 1200, /* a held key repeats well within this */
    CLOSED_DOOR_DM = 120,
    LOCKED_DOOR_DM = 250,
    BARRICADED_DOOR_DM = NAV_BARRED - 1,
    MOST_CLIMBS = 3, /* of one flight in one walk: up, back for a better way, and up after all */
    ENTRY_DEPTH = 2,
};

static void step(Play *play, Dir dir)
{
    play_send(play, (Command){.kind = COMMAND_STEP, .option = (int)dir});
}

void walking_stop(Play *play)
{
    play->walking.going = GOING_NOWHERE;
}

static void set_off(Play *play, Going going, Point goal, Command then)
{
    threat_pause_end(play);
    play->walking = (Walking){.going = going, .goal = goal, .then = then};
}

/* A step at the wall beside an open doorway is meant for the doorway, so it goes in front of it. */
static Dir round_door_frame(const Terrain *terrain, Point from, Dir dir)
{
    Dir way = dir;
    if (dir_is_diagonal(dir) || terrain_tile(terrain, point_step(from, dir)) != TILE_WALL)
        return dir;
    for (int turn = -2; turn <= 2; turn += 4) {
        Dir aside = dir_turn(dir, turn);
        Point front = point_step(from, aside);
        if (step_check(terrain, from, aside) != REFUSAL_NONE ||
            step_check(terrain, front, dir) != REFUSAL_NONE ||
            !terrain_has(terrain, point_step(front, dir), IS_DOOR))
            continue;
        if (way != dir)
            return dir;
        way = aside;
    }
    return way;
}

void walking_press(Play *play, Press press, Dir dir, bool keep_going)
{
    Walking *walking = &play->walking;
    walking->held_heard_ms = clock_now_ms();
    if (press.stroke == STROKE_RELEASE)
        walking->held &= ~(1U << dir);
    if (press.stroke != STROKE_PRESS)
        return;
    if (terminal_tells_releases(play->client->terminal) && !keep_going) {
        walking->held |= 1U << dir;
        walking->held_since_ms = walking->held_heard_ms;
    }
    walking->going = keep_going ? GOING_STRAIGHT : GOING_NOWHERE;
    walking->dir = dir;
    walking->doors_from = play->scene.you_at;
    walking->entering = false;
    step(play, round_door_frame(play->scene.terrain, play->scene.you_at, dir));
}

/* Two keys held at once make a diagonal, and he slides along a wall that stops it. */
static void follow_held_keys(Play *play)
{
    Walking *walking = &play->walking;
    int64_t now_ms = clock_now_ms();
    if (now_ms - walking->held_heard_ms > LOST_RELEASE_MS)
        walking->held = 0;
    Point at = play->scene.you_at, ahead = at;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        if (walking->held >> dir & 1)
            ahead = point_step(ahead, dir);
    if (point_equal(ahead, at) || now_ms - walking->held_since_ms < TAP_MS)
        return;
    Dir wanted = dir_toward(at, ahead),
        ways[] = {wanted, dir_turn(wanted, 1), dir_turn(wanted, -1)};
    for (int i = 0; i < (dir_is_diagonal(wanted) ? COUNT_OF(ways) : 1); i++)
        if (step_check(play->scene.terrain, at, ways[i]) == REFUSAL_NONE) {
            step(play, ways[i]);
            return;
        }
}

/* A door or stairs that has come within reach since he was at `before`. */
static bool has_come_to_a_door(const Terrain *terrain, Point at, Point before)
{
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point beside = point_step(at, dir);
        if (terrain_has(terrain, beside, IS_DOOR) && distance_steps(before, beside) > 1)
            return true;
    }
    return terrain_tile(terrain, at) == TILE_STAIRS && !point_equal(at, before);
}

static bool is_in_the_way(const Play *play, const ViewPerson *person)
{
    return person && person->in_sight && person_is_standing(person) &&
           !scene_is_friend(&play->scene, person) &&
           (!person->freed || scene_is_crews(&play->scene));
}

static bool can_go_straight(const Play *play)
{
    const Walking *walking = &play->walking;
    Point at = play->scene.you_at;
    return !has_come_to_a_door(play->scene.terrain, at, walking->doors_from) &&
           step_check(play->scene.terrain, at, walking->dir) == REFUSAL_NONE &&
           !is_in_the_way(play, scene_person_at(&play->scene, point_step(at, walking->dir)));
}

static void go_straight(Play *play)
{
    if (!can_go_straight(play)) {
        walking_stop(play);
        return;
    }
    play->walking.doors_from = play->scene.you_at;
    step(play, play->walking.dir);
}

bool walking_is_still(const Play *play)
{
    Predicted you = link_predicted(play->client->link);
    Going going = play->walking.going;
    return (going == GOING_NOWHERE || (going == GOING_STRAIGHT && !can_go_straight(play))) &&
           !play->walking.held && point_equal(you.bound_for, you.at);
}

static NavRules open_ways(void)
{
    NavRules rules = nav_walking_rules();
    rules.toll_dm[TILE_DOOR] = NAV_BARRED;
    return rules;
}

NavRules walking_floor_rules(void)
{
    NavRules rules = open_ways();
    rules.one_floor = true;
    return rules;
}

NavRules walking_all_rules(void)
{
    NavRules rules = nav_walking_rules();
    rules.toll_dm[TILE_DOOR] = CLOSED_DOOR_DM;
    nav_toll_doors(&rules, DOOR_UNLOCK, LOCKED_DOOR_DM);
    nav_toll_doors(&rules, DOOR_UNWEDGE, LOCKED_DOOR_DM);
    nav_toll_doors(&rules, DOOR_UNBARRICADE, BARRICADED_DOOR_DM);
    return rules;
}

static bool is_obstacle(const Play *play, const ViewPerson *person)
{
    return is_in_the_way(play, person) ||
           (person->stance == STANCE_STACKED && person->id != play->scene.you);
}

/* It also goes round those of `remembered`, where they were last seen. */
static bool route_round(Play *play, NavRules rules, const PersonSet *remembered, Point goal,
                        bool beside, Route *route)
{
    Point taken[MAX_PERSON_IDS];
    rules.avoid = taken;
    for (int i = 0; i < play->scene.view->person_count; i++) {
        const ViewPerson *person = &play->scene.view->people[i];
        if (is_obstacle(play, person) || set_has(remembered, person->id))
            taken[rules.avoid_count++] = person->at;
    }
    return nav_route(&play->nav, play->scene.terrain, &rules, play->scene.you_at, goal, beside,
                     route);
}

bool walking_route(Play *play, NavRules rules, Point goal, bool beside, Route *route)
{
    return route_round(play, rules, &(PersonSet){0}, goal, beside, route);
}

/* One who was forgotten as soon as the way round him hid him would make the short way look free,
 * and the walk would turn back and forth for ever. */
static void remember_obstacles(Play *play)
{
    const View *view = play->scene.view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->in_sight)
            set_put(&play->walking.obstacles, it->id, is_obstacle(play, it));
}

bool walking_can_reach(Play *play, Point at)
{
    Route route;
    return within_reach(play->scene.terrain, play->scene.you_at, at) ||
           walking_route(play, open_ways(), at, true, &route);
}

static void face(Play *play, Point at)
{
    if (point_is_somewhere(at) && !point_equal(at, play->scene.you_at))
        play_send(play, (Command){.kind = COMMAND_FACE,
                                  .option = (int)dir_toward(play->scene.you_at, at)});
}

static void arrive(Play *play)
{
    walking_stop(play);
    face(play, play->walking.face);
    if (play->walking.then.kind != COMMAND_NONE)
        play_attempt(play, play->walking.then);
}

static bool is_idle(const Play *play)
{
    return link_predicted(play->client->link).settled && play_officer(play)->work == COMMAND_NONE;
}

static bool opens_unasked(const Play *play, Point at)
{
    return terrain_tile(play->scene.terrain, at) == TILE_DOOR &&
           (play->scene.view->danger_over || play_lobby(play)->station ||
            scene_is_crews(&play->scene)) &&
           !scene_thing_at(&play->scene, THING_TRAP, at);
}

/* Someone who climbs after him takes his place and puts him back, and may do so every time. */
static void climb(Play *play)
{
    const Terrain *terrain = play->scene.terrain;
    int climbs = 0;
    if (play->last_sent.kind == COMMAND_CLIMB && !link_predicted(play->client->link).settled)
        return;
    for (int i = 0; i < terrain->stairs_count; i++)
        if (point_equal(terrain->stairs[i].a, play->scene.you_at) ||
            point_equal(terrain->stairs[i].b, play->scene.you_at))
            climbs = ++play->walking.climbs[i];
    if (climbs <= MOST_CLIMBS) {
        play_send(play, (Command){.kind = COMMAND_CLIMB});
    } else {
        walking_stop(play);
        play_say(play, "You stop: the stairs are too crowded.");
    }
}

static void take_route_step(Play *play, int way)
{
    Point next = nav_step(play->scene.terrain, play->scene.you_at, way);
    if (way == ROUTE_CLIMB) {
        climb(play);
    } else if (opens_unasked(play, next)) {
        if (is_idle(play))
            play_send(play, (Command){.kind = COMMAND_OPEN, .at = next});
    } else if (terrain_has(play->scene.terrain, next, IS_SHUT)) {
        walking_stop(play);
        face(play, next);
    } else {
        step(play, (Dir)way);
    }
}

static bool has_arrived(const Play *play)
{
    const Walking *walking = &play->walking;
    return walking->going == GOING_BESIDE
               ? within_reach(play->scene.terrain, play->scene.you_at, walking->goal)
               : point_equal(play->scene.you_at, walking->goal);
}

static void go_to_goal(Play *play)
{
    Walking *walking = &play->walking;
    const ViewPerson *person = view_person(play->scene.view, walking->then.target);
    if (person)
        walking->goal = person->at;
    if (has_arrived(play) &&
        point_equal(link_predicted(play->client->link).bound_for, play->scene.you_at)) {
        /* A climb shows at once, so it waits for its turn as a step does. */
        if (walking->then.kind != COMMAND_CLIMB || link_can_step(play->client->link))
            arrive(play);
        return;
    }
    if (!link_can_step(play->client->link) ||
        (walking->entering && play->scene.now < play->burst_due))
        return;

    Route route;
    remember_obstacles(play);
    if (route_round(play, walking->on_this_floor ? walking_floor_rules() : walking_all_rules(),
                    &walking->obstacles, walking->goal, walking->going == GOING_BESIDE, &route) &&
        route.count > 0) {
        take_route_step(play, route.steps[0]);
    } else {
        walking_stop(play);
        play_say(play, "There is no way there.");
    }
}

static bool faces_you(const Play *play, const ViewPerson *person)
{
    return sight_covers(scene_eye(&play->scene, person), play->scene.you_at);
}

/* An enemy who can act and has come into sight since the last look, or NULL. One who has been met
 * before, and still has his back turned, is no news. */
static const ViewPerson *notice_new_threat(Play *play)
{
    PersonSet before = play->threats;
    const ViewPerson *found = NULL;
    play->threats = (PersonSet){0};
    for (int i = 0; i < play->scene.view->person_count; i++) {
        const ViewPerson *person = &play->scene.view->people[i];
        if (!scene_is_enemy(&play->scene, person) || !person->in_sight)
            continue;
        set_put(&play->threats, person->id, true);
        bool in_view = scene_in_view(&play->scene, person->at);
        if (!in_view && play_is_peeking(play))
            set_put(&play->met, person->id, true);
        if (set_has(&before, person->id) || !in_view)
            continue;
        if (!scene_is_stunned(&play->scene, person) &&
            (!set_has(&play->met, person->id) || person->force == FORCE_LETHAL ||
             faces_you(play, person)))
            found = person;
        set_put(&play->met, person->id, true);
    }
    return found;
}

void walking_update(Play *play)
{
    Walking *walking = &play->walking;
    const ViewPerson *threat = play_officer(play) ? notice_new_threat(play) : NULL;
    bool halts = threat && walking->going != GOING_NOWHERE && !walking->entering;
    if (halts)
        play_say(play, "You stop at the sight of %s.", threat->title);
    if (halts || !play_officer(play))
        walking_stop(play);
    if (!play_officer(play) || play_lobby(play)->paused || threat_pause_holds(play))
        return;
    if (walking->going == GOING_TO || walking->going == GOING_BESIDE)
        go_to_goal(play);
    else if (walking->going == GOING_STRAIGHT && link_can_step(play->client->link))
        go_straight(play);
    else if (walking->held && link_can_step(play->client->link))
        follow_held_keys(play);
}

static bool is_taken(const Play *play, Point at)
{
    return terrain_has(play->scene.terrain, at, BLOCKS_WALK) ||
           is_in_the_way(play, scene_person_at(&play->scene, at));
}

void walking_travel(Play *play, Point goal)
{
    set_off(play, is_taken(play, goal) ? GOING_BESIDE : GOING_TO, goal, (Command){0});
    play->walking.face = goal;
}

void walking_trace(Play *play, Point goal, Trail *trail)
{
    Route route;
    Point at = play->scene.you_at;
    bool stopped = false;
    trail->count = trail->walked = 0;
    if (!walking_route(play, walking_all_rules(), goal, is_taken(play, goal), &route))
        return;
    for (int i = 0; i < min_int(route.count, MAX_TRAIL_TILES); i++) {
        at = nav_step(play->scene.terrain, at, route.steps[i]);
        stopped |= terrain_has(play->scene.terrain, at, IS_SHUT) && !opens_unasked(play, at);
        trail->tiles[trail->count++] = at;
        trail->walked += !stopped;
    }
}

void walking_errand(Play *play, Point at, Command command)
{
    set_off(play, command.kind == COMMAND_CLIMB ? GOING_TO : GOING_BESIDE, at, command);
    go_to_goal(play);
}

void walking_to_frame(Play *play, Point place, Point door)
{
    set_off(play, GOING_TO, place, (Command){.kind = COMMAND_STANCE, .option = STANCE_STACKED});
    play->walking.face = door;
    play->walking.on_this_floor = true;
}

void walking_enter(Play *play, Point door)
{
    const Terrain *terrain = play->scene.terrain;
    Point goal = terrain_far_side(terrain, door, play->worked_from);
    Dir inward = dir_toward(door, goal);
    for (int depth = 1; depth < ENTRY_DEPTH && step_check(terrain, goal, inward) == REFUSAL_NONE;
         depth++)
        goal = point_step(goal, inward);
    walking_travel(play, goal);
    play->walking.entering = true;
}

static bool is_extraction(const void *terrain, Point at)
{
    return terrain_tile(terrain, at) == TILE_EXTRACTION;
}

void walking_leave(Play *play)
{
    const Terrain *terrain = play->scene.terrain;
    NavRules rules = walking_all_rules();
    Point zone = nav_nearest(&play->nav, terrain, &rules, play->scene.you_at, NAV_ANY_LENGTH_DM,
                             is_extraction, terrain, NULL);
    if (point_is_somewhere(zone))
        walking_travel(play, zone);
    else
        play_say(play, "There is no way out from here.");
}
