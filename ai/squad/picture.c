#include "ai/squad/picture.h"

#include <string.h>

enum { STANDOFF_LAPSES = 15 * TICKS_PER_SECOND };
enum { SLIP_AWAY_M = 5 }; /* how far someone who is lost from sight is first looked for */

static void add_views(TileSet *set, const SquadPicture *team, int index)
{
    if (point_is_somewhere(team->sight[index].centre))
        tile_set_add_view(set, &team->sight[index]);
    if (point_is_somewhere(team->mirror[index].centre))
        tile_set_add_view(set, &team->mirror[index]);
}

void picture_add_views(TileSet *set, const SquadPicture *picture)
{
    for (int i = 0; i < MAX_OFFICERS; i++)
        add_views(set, picture, i);
}

void picture_forget_ground(SquadPicture *picture)
{
    memset(&picture->swept, 0, sizeof picture->swept);
    picture_add_views(&picture->swept, picture);
}

/* Views change only with a step, a mirror or the terrain, and the team's lag by a tick. */
static void follow_officers(Squad *squad, const World *world)
{
    SquadPicture *picture = &squad->picture;
    bool changed = picture->terrain_version != world->terrain_version;
    if (changed)
        picture->redraw_until = world->tick + 1;
    picture->terrain_version = world->terrain_version;

    FOR_EACH_OFFICER (id) {
        const Person *person = &world->people[id];
        Eye own = world_eye(world, id), mirror = eye_of_mirror(person->peeking);
        if (changed || !point_equal(own.at, picture->sight[officer_place(id)].centre))
            fov_compute(&picture->sight[officer_place(id)], &world->terrain, own);
        if (changed || !point_equal(mirror.at, picture->mirror[officer_place(id)].centre))
            fov_compute(&picture->mirror[officer_place(id)], &world->terrain, mirror);
        if (!person_on_map(person))
            continue;
        Officer *officer = officer_of(squad, id);
        if (!point_equal(officer->trail[0], person->at)) {
            memmove(&officer->trail[1], officer->trail, sizeof officer->trail - sizeof(Point));
            officer->trail[0] = person->at;
        }
        int index = id - FIRST_OFFICER;
        Point eyes = picture->sight[index].centre;
        if (world->tick > picture->redraw_until && point_equal(eyes, officer->looked_from) &&
            !point_is_somewhere(person->peeking))
            continue;
        officer->looked_from = eyes;
        add_views(&picture->swept, picture, index);
        for (Crew *crew = squad->crews; crew < squad->crews + TEAM_COUNT; crew++)
            if (crew->task.kind == TASK_CLEAR)
                add_views(&crew->seen, picture, index);
    }
}

static bool knows_of_officers(const World *world, PersonId who)
{
    const Person *suspect = &world->people[who];
    if (suspect->aiming_at != NOBODY || suspect->intent != INTENT_NONE ||
        suspect->status != STATUS_ACTIVE || world_is_stunned(world, who) ||
        suspect->threat_until >= world->tick)
        return true;
    FOR_EACH_OFFICER (id)
        if (officer_is_able(world, id) && world_sees(world, who, id))
            return true;
    return false;
}

static void lose_track_of(Squad *squad, const World *world, Point at)
{
    tile_set_put_square(&squad->picture.swept, at, SLIP_AWAY_M, false);
    for (int team = 0; team < TEAM_COUNT; team++)
        tile_set_put_square(&squad->crews[team].seen, at, SLIP_AWAY_M, false);
    squad->picture.redraw_until = world->tick + 1;
}

static bool is_face_to_face(const SquadPicture *picture, const World *world, PersonId who)
{
    FOR_EACH_OFFICER (id)
        if (world_sees(world, id, who) &&
            (set_has(&picture->alerted, who) ||
             within_m(world->people[id].at, world->people[who].at, picture_challenge_m(world))))
            return true;
    return false;
}

static void watch(SquadPicture *picture, const World *world, PersonId who)
{
    if (!set_has(&picture->alerted, who))
        set_put(&picture->alerted, who, knows_of_officers(world, who));
    if (!is_face_to_face(picture, world, who))
        return;
    if (world->tick > picture->standoffs[who].latest + STANDOFF_LAPSES)
        picture->standoffs[who].began = world->tick;
    picture->standoffs[who].latest = world->tick;
}

static void note_intent(SquadPicture *picture, const World *world, PersonId who)
{
    const Person *suspect = &world->people[who];
    if (suspect->intent != INTENT_NONE && suspect->status == STATUS_ACTIVE &&
        !world_is_stunned(world, who)) {
        picture->news |= picture_runner(picture, world) == NOBODY;
        picture->runner = who;
        picture->runner_intent = suspect->intent;
        picture->runner_until = world->tick + world->content->tuning.squad_chase_time;
    } else if (who == picture->runner) {
        picture->runner_until = 0;
    }
}

static void follow_suspects(Squad *squad, const World *world)
{
    SquadPicture *picture = &squad->picture;
    picture->news = false;
    FOR_EACH_IN_SET (id, &world->knowledge[SIDE_POLICE].known) {
        if (world->people[id].role != ROLE_SUSPECT)
            continue;
        const Contact *contact = &world->knowledge[SIDE_POLICE].contacts[id];
        bool loose = contact->status == STATUS_ACTIVE;
        if (contact->gone && (set_has(&picture->at_large, id) || set_has(&picture->to_cuff, id)))
            lose_track_of(squad, world, contact->at);
        picture->news |= loose && !contact->gone && !set_has(&picture->at_large, id);
        set_put(&picture->at_large, id, loose && !contact->gone);
        set_put(&picture->to_cuff, id,
                contact->cuffable && !contact->gone && (contact->in_sight || !loose));
        if (contact->in_sight)
            note_intent(picture, world, id);
        if (loose && contact->in_sight)
            watch(picture, world, id);
    }
}

void picture_note_shout(SquadPicture *picture, const World *world, PersonId officer)
{
    picture->shouted_at = world->tick;
    FOR_EACH_IN_SET (id, &picture->at_large) {
        if (world_sees(world, officer, id)) {
            set_put(&picture->challenged, id, true);
            set_put(&picture->alerted, id, true);
        }
    }
}

static void follow_team(Squad *squad, const World *world)
{
    SquadPicture *picture = &squad->picture;
    picture->officer_down = picture->grenade_live = false;
    FOR_EACH_OFFICER (id) {
        const Person *officer = &world->people[id];
        set_put(&picture->downed, id, officer->status == STATUS_DOWN);
        picture->officer_down |= officer->status == STATUS_DOWN;
        if (officer->shout_ready > world->tick && squad_control(squad, id) != CONTROL_BOT)
            picture_note_shout(picture, world, id);
    }
    for (int i = 0; i < MAX_GRENADES; i++)
        picture->grenade_live |= world->grenades[i].item != NO_ITEM;
}

void picture_start(SquadPicture *picture)
{
    picture->shouted_at = LONG_AGO;
    picture->terrain_version = -1;
    for (PersonId id = 0; id < MAX_PERSON_IDS; id++)
        picture->standoffs[id].latest = LONG_AGO;
}

void picture_update(Squad *squad, const World *world)
{
    follow_suspects(squad, world);
    follow_team(squad, world);
    follow_officers(squad, world);
}

bool picture_doubts(const SquadPicture *picture, const Terrain *terrain, Point at)
{
    return !tile_set_has(&picture->swept, at) && !terrain_has(terrain, at, BLOCKS_WALK);
}

static bool in_doubt(const void *context, Point at)
{
    const Bot *bot = context;
    return picture_doubts(&bot->squad->picture, bot->terrain, at);
}

/* One search looks a little further than asked, and its answer then serves for a few steps. */
bool picture_risks_noise(Bot *bot, int range_m)
{
    enum { MARGIN_M = 2, SPARE_M = 3, KEEPS = TICKS_PER_SECOND };
    Officer *officer = bot->officer;
    int reach_dm = (range_m + MARGIN_M) * STRAIGHT_DM;
    int moved_dm = distance_walk_dm(officer->hush_at, bot->self->at);
    if (officer->hush_dm - moved_dm > reach_dm)
        return false;
    if (officer->hush_found && moved_dm == 0 && bot->world->tick < officer->hush_until)
        return true;

    int search_m = range_m + MARGIN_M + SPARE_M;
    int nearest_dm = noise_nearest_dm(bot->flood, bot->terrain, noise_loss(bot->tuning),
                                      bot->self->at, search_m, in_doubt, bot);
    officer->hush_found = nearest_dm != NOISE_FALLS_SHORT;
    officer->hush_dm = officer->hush_found ? nearest_dm : search_m * STRAIGHT_DM;
    officer->hush_at = bot->self->at;
    officer->hush_until = bot->world->tick + KEEPS;
    return officer->hush_dm <= reach_dm;
}

static bool anything_is_at_stake(const World *world)
{
    for (const Objective *objective = world->objectives;
         objective < world->objectives + world->objective_count; objective++)
        if (objective->state == GOAL_OPEN && objective->kind != OBJECTIVE_CLEAR &&
            objective->kind != OBJECTIVE_ARREST && objective->kind != OBJECTIVE_REACH)
            return true;
    return false;
}

bool picture_is_covered(const World *world, PersonId who)
{
    FOR_EACH_OFFICER (id)
        if (world_sees(world, id, who))
            return true;
    return false;
}

PersonId picture_runner(const SquadPicture *picture, const World *world)
{
    return world->tick < picture->runner_until ? picture->runner : NOBODY;
}

bool picture_is_wanted(const World *world, PersonId who)
{
    for (int i = 0; i < world->objective_count; i++)
        if (world->objectives[i].kind == OBJECTIVE_ARREST &&
            set_has(&world->objectives[i].people, who))
            return true;
    return false;
}

bool picture_risks_shout(Bot *bot)
{
    const World *world = bot->world;
    if (bot->squad->tactic == TACTIC_RUSH || !anything_is_at_stake(world))
        return false;
    FOR_EACH_IN_SET (id, &bot->squad->picture.at_large) {
        if (!picture_is_covered(world, id) &&
            within_m(known_position(world, id), bot->self->at, bot->tuning->noise_shout))
            return true;
    }
    return picture_risks_noise(bot, bot->tuning->noise_shout);
}

bool picture_calls_for_silence(Bot *bot)
{
    return bot->squad->tactic != TACTIC_NONE && picture_risks_shout(bot);
}

bool picture_is_innocent(const World *world, PersonId who)
{
    Role role = world->people[who].role;
    const Contact *contact = &world->knowledge[SIDE_POLICE].contacts[who];
    return (role == ROLE_HOSTAGE || role == ROLE_CIVILIAN) && contact->known && !contact->gone &&
           contact->status == STATUS_ACTIVE;
}

bool picture_burst_hits(const World *world, ItemId grenade, Point lands, Point at)
{
    Burst burst = burst_of(world->content, grenade, lands);
    return burst_effect(&world->knowledge[SIDE_POLICE].terrain, &burst, ROLE_OFFICER, at) ==
           BURST_HITS;
}

const Grenade *picture_burst_over(const World *world, Point at)
{
    for (const Grenade *grenade = world->grenades; grenade < world->grenades + MAX_GRENADES;
         grenade++)
        if (grenade->item != NO_ITEM && picture_burst_hits(world, grenade->item, grenade->at, at))
            return grenade;
    return NULL;
}
