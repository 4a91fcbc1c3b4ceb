#include "ai/squad/movement.h"

#include "ai/squad/stealth.h"
#include "game/sim/door_methods.h"

enum {
    DOOR_TOLL_DM = 120,
    LOCK_TOLL_DM = 220,
    BARRICADE_TOLL_DM = 254,
    IN_VIEW_TOLL_DM = 100,
    YIELD = 2,                            /* ticks between looks at a teammate who is in the way */
    WAIT_IN_QUEUE = 2 * TICKS_PER_SECOND, /* behind one who is held up himself */
    WAIT_FOR_FOLLOWER = TICKS_PER_SECOND / 3, /* before the man in the lead pushes past */
    WAIT_FOR_PLAYER = TICKS_PER_SECOND,       /* before he squeezes past a player */
    CUT_OFF = 20 * TICKS_PER_SECOND, /* for which a follower with no route may pull wedges */
    BALK = TICKS_PER_SECOND,         /* before he tries again for a post out of reach */
};

static bool hides_from(const Bot *bot, Point at)
{
    return !bot->officer->loud && knowledge_is_watched(&bot->squad->knowledge, bot->senses, at);
}

bool movement_trespasses(const Bot *bot, Point at)
{
    const MapDef *map = &bot->senses->content->map;
    int space = map_space(map, at);
    return tile_set_has(&bot->fireteam->room, at) ||
           tile_set_has(&bot->squad->memory.put_off, at) ||
           (space != NO_INDEX && !map->spaces[space].outdoors &&
            !tile_set_has(&bot->squad->knowledge.swept, at));
}

/* Those who are to go in by a window come up to it along the wall. */
static bool faces_the_window(const Bot *bot, Point at)
{
    const Doorway *way = &bot->task->way;
    return bot->task->skirts && terrain_tile(bot->terrain, way->at) == TILE_WINDOW &&
           !point_equal(at, way->front) &&
           sight_sees(bot->terrain, eye_facing(way->inside, dir_toward(way->inside, way->at)), at);
}

static int local_toll(const void *context, Point at)
{
    const Bot *bot = context;
    if ((bot->task->skirts && movement_trespasses(bot, at)) ||
        (terrain_has(bot->terrain, at, IS_SHUT) && senses_lacks_key(bot->senses, at)))
        return NAV_MOST_LOCAL_DM;
    return hides_from(bot, at) || faces_the_window(bot, at) ? IN_VIEW_TOLL_DM : 0;
}

NavRules movement_rules(const Bot *bot)
{
    NavRules rules = nav_walking_rules();
    if (bot->self->control == CONTROL_BOT) {
        nav_toll_doors(&rules, DOOR_OPEN, DOOR_TOLL_DM);
        nav_toll_doors(&rules, DOOR_UNLOCK, LOCK_TOLL_DM);
        nav_toll_doors(&rules, DOOR_UNBARRICADE, BARRICADE_TOLL_DM);
        if (bot->senses->now < bot->officer->pulls_wedges_until)
            nav_toll_doors(&rules, DOOR_UNWEDGE, BARRICADE_TOLL_DM);
        rules.local_toll = local_toll;
        rules.context = bot;
    }
    return rules;
}

NavRules movement_open_rules(void)
{
    NavRules rules = nav_walking_rules();
    rules.toll_dm[TILE_DOOR] = NAV_BARRED;
    return rules;
}

static bool is_threshold(Tile tile)
{
    return tile_has(tile, IS_DOOR) || tile == TILE_BROKEN_DOOR || tile == TILE_RUBBLE ||
           tile == TILE_BROKEN_WINDOW;
}

NavRules movement_room_rules(void)
{
    NavRules rules = nav_walking_rules();
    for (int tile = 0; tile < TILE_COUNT; tile++)
        if (is_threshold((Tile)tile) || tile == TILE_STAIRS)
            rules.toll_dm[tile] = NAV_BARRED;
    return rules;
}

bool movement_in_doorway(const Terrain *terrain, Point at)
{
    if (is_threshold(terrain_tile(terrain, at)) || terrain_tile(terrain, at) == TILE_STAIRS)
        return true;
    for (int dir = 0; dir < DIR_COUNT; dir += 2)
        if (is_threshold(terrain_tile(terrain, point_step(at, (Dir)dir))))
            return true;
    return false;
}

bool movement_can_be_passed(const Terrain *terrain, Point at)
{
    int open = 0;
    for (int dir = 0; dir < DIR_COUNT; dir++)
        open += step_check(terrain, at, (Dir)dir) == REFUSAL_NONE;
    return open >= 5 && !movement_in_doorway(terrain, at);
}

/* On the loudest floor that his next step could fall on. */
static int steps_carry_m(const Bot *bot, Pace pace)
{
    int most = step_noise_m(bot->senses->content, bot->self->at, pace);
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        Point next = point_step(bot->self->at, (Dir)dir);
        if (!terrain_has(bot->terrain, next, BLOCKS_WALK))
            most = max_int(most, step_noise_m(bot->senses->content, next, pace));
    }
    return most;
}

typedef struct {
    bool stunned;  /* a suspect who must be reached before he comes round */
    bool listener; /* one who could hear him walk, and has not seen the team */
} Pressure;

static Pressure weigh_suspects(const Bot *bot)
{
    const SquadKnowledge *knowledge = &bot->squad->knowledge;
    Pressure pressure = {0};
    FOR_EACH_IN_SET (id, &knowledge->at_large) {
        const Contact *contact = contact_of(bot->senses, id);
        bool faced = (knowledge_is_covered(bot->senses, id) && set_has(&knowledge->alerted, id)) ||
                     (bot->senses->now < bot->fireteam->loud_until &&
                      tile_set_has(&bot->fireteam->room, contact->at));
        pressure.stunned |= contact->in_sight && contact_is_stunned(bot->senses, id);
        pressure.listener |=
            !faced && within_m(contact->at, bot->self->at, steps_carry_m(bot, PACE_WALK) + 2);
    }
    return pressure;
}

static Pace brisk_pace(Bot *bot, Pressure pressure)
{
    bool overheard = !bot->officer->loud &&
                     (pressure.listener || stealth_risks_noise(bot, steps_carry_m(bot, PACE_RUN)));
    return overheard ? PACE_WALK : PACE_RUN;
}

/* The quickest pace that gives no guard a new contact, unless time matters more. */
static Pace own_pace(Bot *bot)
{
    enum { SLIPPED_AWAY = TICKS_PER_SECOND };
    PersonId runner = knowledge_runner(&bot->squad->knowledge, bot->senses);
    if ((runner != NOBODY &&
         bot->senses->now > contact_of(bot->senses, runner)->seen_at + SLIPPED_AWAY) ||
        bot->officer->loud || bot->senses->danger_over)
        return PACE_RUN;
    Pressure pressure = weigh_suspects(bot);
    if (runner != NOBODY || bot->senses->now < bot->fireteam->loud_until)
        return brisk_pace(bot, pressure);
    /* Not even a stunned man is worth setting off a guard in another room. */
    bool urgent = pressure.stunned || bot->hurries;
    if (pressure.listener || stealth_risks_noise(bot, steps_carry_m(bot, PACE_WALK)))
        return urgent && knowledge_stakes(bot->senses, &bot->fireteam->room) == 0 ? PACE_WALK
                                                                                  : PACE_SNEAK;
    return urgent ? brisk_pace(bot, pressure) : PACE_WALK;
}

/* An officer in a plan goes where he is told, grenade or no grenade. */
static bool is_in_burst(const Bot *bot, Point tile)
{
    return bot->self->control == CONTROL_BOT && bot->squad->knowledge.grenade_live &&
           knowledge_burst_over(bot->senses, tile);
}

static Pace choose_pace(Bot *bot)
{
    if (is_in_burst(bot, bot->self->at))
        return brisk_pace(bot, weigh_suspects(bot));
    if (bot->hurries)
        return own_pace(bot);
    bool too_slow = bot->task->kind == TASK_CLEAR && bot->fireteam->pace == PACE_SNEAK &&
                    weigh_suspects(bot).stunned;
    if (bot->fireteam->source == SOURCE_OF_PLAN && !too_slow)
        return bot->fireteam->pace;
    if (bot->task->kind != TASK_FOLLOW)
        return own_pace(bot);
    const Person *leader = officer_body(bot->senses, bot->task->person);
    bool left_behind = !within_m(leader->at, bot->self->at, bot->tuning->squad_catch_up);
    return left_behind && leader->pace == PACE_SNEAK ? own_pace(bot) : leader->pace;
}

/* The bot who has already been told to step there in this tick, or else whoever stands there. */
static PersonId taker_of(const Bot *bot, Point tile)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Officer *other = officer_of(bot->squad, id);
        if (id != bot->id && other->stepped == bot->senses->now &&
            point_equal(other->stepping_to, tile))
            return id;
    }
    return senses_occupant(bot->senses, tile);
}

/* More than once means that he has found no way round it. */
static int times_avoided(const Walker *walker, Point tile)
{
    int times = 0;
    for (int i = 0; i < min_int(walker->obstacle_count, MAX_OBSTACLES); i++)
        times += point_equal(walker->obstacles[i], tile);
    return times;
}

/* False when his route already goes through that tile for want of another. */
static bool tries_way_round(Walker *walker, Point tile)
{
    if (times_avoided(walker, tile) > 0)
        return false;
    walker->obstacle_count %= MAX_OBSTACLES;
    walker->obstacles[walker->obstacle_count++] = tile;
    walker->route.count = 0;
    return true;
}

/* He waits for a teammate who is moving on, goes round one who is not, and swaps places only when
 * there is no way round. */
static bool gives_way(Bot *bot, Point tile)
{
    PersonId mate = taker_of(bot, tile);
    Officer *officer = bot->officer;
    Ticks now = bot->senses->now, waited = now - officer->held_up_since;
    bool yields = now - officer->yielded_at <= 1;
    /* If he took his place back from a hostage who has just pushed past, she would never get by. */
    if (!senses_is_officer(bot->senses, mate))
        return yields && mate != NOBODY && senses_is_being_led(bot->senses, mate, YIELD);
    const Officer *other = officer_of(bot->squad, mate);
    bool mate_yields = now - other->yielded_at <= 1;
    if (yields && !mate_yields && now - other->travelled_at <= TICKS_PER_SECOND)
        return true;
    bool outranks = !yields && mate_yields && waited > WAIT_FOR_FOLLOWER;
    bool moving = now <= officer_body(bot->senses, mate)->step_ready + YIELD;
    bool queueing = now <= other->walker.retry_at &&
                    !point_equal(other->stepping_to, bot->self->at) && waited < WAIT_IN_QUEUE &&
                    !is_in_burst(bot, bot->self->at);
    if (other->stepped == now || (!outranks && (moving || queueing)) ||
        tries_way_round(&officer->walker, tile))
        return true;
    /* In a file, one man's place is as good as another's. */
    if (yields && mate_yields)
        return waited < WAIT_IN_QUEUE || !movement_in_doorway(bot->terrain, bot->self->at);
    return officer_body(bot->senses, mate)->control == CONTROL_PLAYER && waited < WAIT_FOR_PLAYER;
}

static void note_step(Bot *bot, Point tile)
{
    bot->officer->stepping_to = tile;
    bot->officer->stepped = bot->senses->now;
    bot->officer->held_up_since = NEVER;
    bot->officer->attempt_state = ATTEMPT_NONE;
}

/* His route may be older than what he knows of a suspect, so he looks once for another. */
static bool shies_from(Bot *bot, Point tile)
{
    Officer *officer = bot->officer;
    if (bot->self->control != CONTROL_BOT || point_equal(officer->shied_from, tile) ||
        !hides_from(bot, tile) || hides_from(bot, bot->self->at))
        return false;
    officer->shied_from = tile;
    officer->walker.route.count = 0;
    return true;
}

/* Looks over what the walker has just asked for, and takes it back if it is unwise. */
static void vet_move(Bot *bot, int first)
{
    Officer *officer = bot->officer;
    Command *move = &bot->out->entries[bot->out->count - 1].command;
    if (move->kind == COMMAND_OPEN) {
        if (side_knows_trap(bot->senses->known, move->at))
            *move = (Command){.kind = COMMAND_DISARM_TRAP, .at = move->at};
        return;
    }
    Point tile = nav_step(bot->terrain, bot->self->at,
                          move->kind == COMMAND_CLIMB ? ROUTE_CLIMB : move->option);
    officer->held_up_since = min_int(officer->held_up_since, bot->senses->now);
    if ((is_in_burst(bot, tile) && !is_in_burst(bot, bot->self->at)) || shies_from(bot, tile) ||
        gives_way(bot, tile)) {
        bot->out->count = first;
        officer->stepping_to = tile;
        officer->walker.setbacks = 0;
        officer->walker.retry_at = bot->senses->now + YIELD;
    } else {
        note_step(bot, tile);
    }
}

/* He picks a lock, works a barricade loose or pulls a wedge, once he has found no way round. */
static bool gets_through_door(Bot *bot)
{
    Point door = bot->officer->walker.barred_by;
    Tile tile = terrain_tile(bot->terrain, door);
    if (bot->self->control != CONTROL_BOT || !door_is_barred(tile) ||
        movement_rules(bot).toll_dm[tile] == NAV_BARRED ||
        !within_reach(bot->terrain, bot->self->at, door) || bot->officer->walker.setbacks < 2)
        return false;
    CommandKind work = door_allows(tile, DOOR_UNWEDGE) ? COMMAND_WEDGE : COMMAND_PICK;
    return bot_perform(bot, (Command){.kind = work, .at = door}) == PROGRESS_RUNNING;
}

static bool is_rooted(const Person *self)
{
    return self->stance == STANCE_STACKED || point_is_somewhere(self->peeking);
}

static void uproot(Bot *bot)
{
    if (bot->self->stance == STANCE_STACKED)
        bot_try(bot, (Command){.kind = COMMAND_STANCE, .option = STANCE_STANDING});
    if (point_is_somewhere(bot->self->peeking))
        bot_try(bot, (Command){.kind = COMMAND_STOP});
}

void movement_yield(Bot *bot)
{
    bot->officer->yielded_at = bot->senses->now;
}

static NavRules rules_of(const void *bot)
{
    return movement_rules(bot);
}

Progress movement_go(Bot *bot, Point goal, bool beside)
{
    Walker *walker = &bot->officer->walker;
    Point at = bot->self->at;
    if (beside ? within_reach(bot->terrain, at, goal) : point_equal(at, goal)) {
        walker_reset(walker);
        return PROGRESS_DONE;
    }
    bot->officer->travelled_at = bot->senses->now;
    if (bot->senses->now < max_int(bot->self->step_ready, walker->retry_at) ||
        bot_is_stunned(bot) || bot->self->work.command.kind == COMMAND_DISARM_TRAP ||
        gets_through_door(bot))
        return PROGRESS_RUNNING;

    /* Two who are to change places could not, if both stayed rooted. */
    uproot(bot);

    Walk walk = {.world = bot->senses->world,
                 .self = bot->self,
                 .now = bot->senses->now,
                 .terrain = bot->terrain,
                 .rules = rules_of,
                 .context = bot,
                 .nav = bot->nav,
                 .out = bot->out,
                 .who = bot->id,
                 .pace = choose_pace(bot)};
    int first = bot->out->count;
    Progress progress = walker_go(walker, &walk, goal, beside);
    if (bot->out->count > first)
        vet_move(bot, first);
    if (progress == PROGRESS_FAILED && bot->task->kind == TASK_FOLLOW &&
        walker->route.length_dm == 0)
        bot->officer->pulls_wedges_until = bot->senses->now + CUT_OFF;
    return progress;
}

bool movement_bars_teammate(const Bot *bot)
{
    FOR_EACH_OFFICER (id, bot->senses) {
        const Walker *other = &officer_of(bot->squad, id)->walker;
        if (bot->senses->now <= other->retry_at && times_avoided(other, bot->self->at) > 1)
            return true;
    }
    return false;
}

void movement_let_by(Bot *bot)
{
    if (is_rooted(bot->self) && movement_bars_teammate(bot))
        uproot(bot);
}

static bool is_resting_place(const void *context, Point at)
{
    const Bot *bot = context;
    return !movement_in_doorway(bot->terrain, at) && taker_of(bot, at) == NOBODY &&
           tile_set_has(&bot->squad->knowledge.swept, at);
}

void movement_stand(Bot *bot)
{
    enum { LOOK_DM = 60 };
    Officer *officer = bot->officer;
    movement_yield(bot);
    if (bot->self->control != CONTROL_BOT ||
        bot->senses->now < max_int(officer->balked_until, bot->self->step_ready) ||
        !movement_in_doorway(bot->terrain, bot->self->at))
        return;
    NavRules rules = movement_room_rules();
    Point aside = nav_nearest(bot->nav, bot->terrain, &rules, bot->self->at, LOOK_DM,
                              is_resting_place, bot, NULL);
    if (!point_is_somewhere(aside) || movement_go(bot, aside, false) == PROGRESS_FAILED)
        officer->balked_until = bot->senses->now + BALK;
}

bool movement_post_is_taken(const Bot *bot, PersonId id)
{
    Point post = officer_of(bot->squad, id)->post;
    PersonId other = senses_occupant(bot->senses, post);
    if (other == NOBODY || other == id || !within_m(officer_body(bot->senses, id)->at, post, 2))
        return false;
    if (!senses_is_officer(bot->senses, other))
        return !senses_can_swap(bot->senses, id, other);
    return officer_body(bot->senses, other)->control == CONTROL_PLAYER ||
           point_equal(officer_of(bot->squad, other)->post, post);
}

bool movement_keep_post(Bot *bot)
{
    Officer *officer = bot->officer;
    if (!point_is_somewhere(officer->post) || movement_post_is_taken(bot, bot->id)) {
        movement_stand(bot);
        return true;
    }
    if (bot->senses->now < officer->balked_until)
        return true;
    Progress progress = movement_go(bot, officer->post, false);
    if (progress == PROGRESS_FAILED)
        officer->balked_until = bot->senses->now + BALK;
    return progress != PROGRESS_RUNNING;
}

/* How many other officers are nearer to the one whom he follows. */
static int place_in_file(const Bot *bot, PersonId leader)
{

    int own = distance_squared(bot->self->at, officer_body(bot->senses, leader)->at), place = 0;
    FOR_EACH_OFFICER (id, bot->senses) {
        if (id == leader || !officer_is_able(bot->senses, id))
            continue;
        int other = distance_squared(officer_body(bot->senses, id)->at,
                                     officer_body(bot->senses, leader)->at);
        place += other < own || (other == own && id < bot->id);
    }
    return place;
}

/* Walking where the leader walked keeps the file out of any view that he kept out of. The trail
 * ends at stairs, or they would wait below for as long as he stood at the top. */
static Point place_on_trail(const Bot *bot, PersonId leader, int place)
{
    const Point *trail = officer_of(bot->squad, leader)->trail;
    Point found = NOWHERE;
    for (int i = 1; i < TRAIL_LENGTH && distance_steps(trail[i - 1], trail[i]) <= 1 &&
                    point_is_somewhere(trail[i]) && place >= 0;
         i++) {
        if (!point_equal(trail[i], trail[0]) && !movement_in_doorway(bot->terrain, trail[i])) {
            found = trail[i];
            place--;
        }
    }
    return found;
}

void movement_follow(Bot *bot, PersonId leader)
{
    Officer *officer = bot->officer;
    Ticks now = bot->senses->now;
    movement_yield(bot);
    if (now < max_int(bot->self->step_ready, officer->walker.retry_at))
        return;
    Point lead = officer_body(bot->senses, leader)->at;
    int place = place_in_file(bot, leader);
    bool near = distance_steps(bot->self->at, lead) <= place + 2;
    if (near && senses_sees(bot->senses, bot->id, leader) &&
        !movement_in_doorway(bot->terrain, bot->self->at))
        return;

    officer->post = place_on_trail(bot, leader, place);
    if (point_is_somewhere(officer->post))
        movement_keep_post(bot);
    else if (near || now < officer->balked_until)
        movement_stand(bot);
    else if (movement_go(bot, lead, true) == PROGRESS_FAILED)
        officer->balked_until = now + BALK;
}

const char *movement_why_stuck(const Bot *bot, Point goal)
{
    NavRules rules = movement_rules(bot);
    Route route;
    if (door_allows(terrain_tile(bot->terrain, goal), DOOR_UNLOCK) &&
        within_reach(bot->terrain, bot->self->at, goal))
        return REFUSAL_TEXTS[REFUSAL_DOOR_LOCKED];
    if (nav_route(bot->nav, bot->terrain, &rules, bot->self->at, goal, true, &route))
        return REFUSAL_TEXTS[terrain_has(bot->terrain, goal, BLOCKS_WALK) ? REFUSAL_BLOCKED
                                                                          : REFUSAL_OCCUPIED];
    for (int tile = 0; tile < TILE_COUNT; tile++) {
        if (!door_is_barred((Tile)tile))
            continue;
        rules.toll_dm[tile] = 0;
        if (nav_route(bot->nav, bot->terrain, &rules, bot->self->at, goal, true, &route))
            return REFUSAL_TEXTS[door_obstacle((Tile)tile)];
    }
    return "there is no way there";
}

static bool may_start_locked(const MapDef *map, Point at)
{
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (int i = 0; i < door->at.tile_count; i++)
            if (door->locked_chance > 0 && point_equal(door->at.tiles[i], at))
                return true;
    return door_allows(map_tile(map, at), DOOR_UNLOCK);
}

static bool is_suspects_doing(const Bot *bot, Point at)
{
    DoorAction needed = door_next_action(terrain_tile(bot->terrain, at));
    return needed == DOOR_UNBARRICADE ||
           (needed == DOOR_UNLOCK && !may_start_locked(&bot->senses->content->map, at));
}

Point movement_barred_by_suspects(const Bot *bot, Point goal)
{
    NavRules rules = nav_walking_rules();
    nav_toll_doors(&rules, DOOR_UNLOCK, LOCK_TOLL_DM);
    nav_toll_doors(&rules, DOOR_UNBARRICADE, BARRICADE_TOLL_DM);
    Route route;
    Point at = bot->self->at;
    if (!terrain_contains(bot->terrain, goal) ||
        !nav_route(bot->nav, bot->terrain, &rules, at, goal, true, &route))
        return NOWHERE;
    for (int i = 0; i <= route.count; i++) {
        at = i < route.count ? nav_step(bot->terrain, at, route.steps[i]) : goal;
        if (door_is_barred(terrain_tile(bot->terrain, at)))
            return is_suspects_doing(bot, at) ? at : NOWHERE;
    }
    return NOWHERE;
}
