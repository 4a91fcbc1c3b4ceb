/* Aiming, the chance to hit, and where a bullet goes. */
#include "game/sim/rules.h"

enum { LONGEST_FLIGHT = 60 };

static bool is_low(const Person *person)
{
    return posture_is_low(person->status, person->stance);
}

/* He must put his head up to aim or fire. */
bool is_sheltered(const World *world, const Person *person, Point shooter)
{
    return is_low(person) && person->aiming_at == NOBODY && world->tick >= person->muzzle_until &&
           terrain_gives_hard_cover(&world->terrain, person->at, shooter);
}

/* A suspect whose player, and no passed roll, decides where he fires. */
static bool is_driven(const Person *person)
{
    return !person_is_officer(person) && person->control == CONTROL_PLAYER &&
           person->intent == INTENT_NONE;
}

/* An officer cannot pick out a stranger whom the dark hides from the whole team, and no more can a
 * driven suspect. A mind may go by where it believes its man to be. */
bool can_pick_out(const World *world, PersonId who, PersonId other)
{
    const Person *self = &world->people[who];
    if (!set_has(&world->lines[who], other))
        return false;
    if (is_driven(self))
        return set_has(&world->knowledge[self->side].in_sight, other);
    return !person_is_officer(self) || world_is_officer(world, other) ||
           world_could_see(world, who, other) ||
           set_has(&world->knowledge[SIDE_POLICE].in_sight, other);
}

/* There is no telling a player's stray bullet from one that he meant, so his strike only officers.
 */
static bool spares(const World *world, PersonId shooter, PersonId other)
{
    return is_driven(&world->people[shooter]) && !world_is_officer(world, other);
}

/* The share that rises from `least` to 100 as `done` goes from 0 to `whole`. */
static int rising(int least, int done, int whole)
{
    return done >= whole ? 100 : least + (100 - least) * done / whole;
}

/* In hundredths of a percent, so that rounding does not add up. */
static int steadiness(const World *world, const Person *self, const ItemDef *gun, Point at)
{
    const Tuning *tuning = &world->content->tuning;
    int range_squared = gun->range_m * gun->range_m, squared = distance_squared(self->at, at);
    if (squared > 4 * range_squared)
        return 0;
    int chance = (int)(100LL * gun->accuracy * range_squared / (range_squared + squared));

    int unsettled = self->pace == PACE_RUN ? percent_of(tuning->aim_unsettled, tuning->aim_running)
                                           : tuning->aim_unsettled;
    chance = percent_of(chance, rising(unsettled, world->tick - self->stepped_at, gun->settle));
    chance = percent_of(chance, rising(tuning->aim_wounded, self->health, FULL_HEALTH));
    if (self->holding != NOBODY)
        chance = percent_of(chance, tuning->aim_holding);
    bool blinded = world->tick < max_int(self->gassed_until, self->dazzled_until);
    if (blinded && distance_steps(self->at, at) > 1)
        chance = percent_of(chance, tuning->aim_gassed);
    return chance;
}

int world_hit_chance(const World *world, PersonId shooter, PersonId target)
{
    const Tuning *tuning = &world->content->tuning;
    const Person *self = &world->people[shooter], *them = &world->people[target];
    if (!person_weapon(self))
        return 0;
    int chance = steadiness(world, self, world_item(world, person_weapon(self)->item), them->at);
    /* A hostage does not shoot back, so nothing hurries his aim. */
    if (!world_is_officer(world, shooter) && world_is_officer(world, target))
        chance = percent_of(chance, tuning->aim_suspects[world->difficulty]);
    if (world->tick < them->step_ready)
        chance = percent_of(chance, tuning->aim_moving_target);
    if (!world_could_see(world, shooter, target))
        chance = percent_of(chance, tuning->light_unseen_target);
    if (is_sheltered(world, them, self->at))
        return 0;
    if (terrain_gives_cover(&world->terrain, them->at, self->at))
        chance = percent_of(chance, is_low(them) ? tuning->aim_crouched_cover : tuning->aim_cover);
    return min_int(percent_of(chance, 100 + self->aptitude.aim) / 100, 100);
}

static Refusal check_line(const Attempt *attempt)
{
    PersonId target = attempt->command->target;
    if (!person_weapon(attempt->self))
        return REFUSAL_NO_WEAPON;
    bool clear = target == NOBODY || (can_pick_out(attempt->world, attempt->who, target) &&
                                      !spares(attempt->world, attempt->who, target));
    return clear ? REFUSAL_NONE : REFUSAL_NO_LINE;
}

static Refusal check_aim(const Attempt *attempt)
{
    return attempt->command->target == NOBODY ? REFUSAL_NONE : check_line(attempt);
}

static void aim(const Act *act)
{
    act->self->aiming_at = act->command->target;
    if (act->command->target == NOBODY)
        return;
    act->self->facing = dir_toward(act->self->at, act->world->people[act->command->target].at);
    unmask(act->world, act->log, act->who);
    note_threat(act->world, act->who);
}

const Rule AIM_RULE = {.check = check_aim, .perform = aim, .manner = MANNER_LIGHT};

typedef struct {
    const Act *act;
    ItemId weapon;
    const ItemDef *gun;
    PersonId target;
    Point toward;
    int chance;
    bool lawful;
} Shot;

static bool is_thin_door(const World *world, Point at)
{
    const MapDef *map = &world->content->map;
    for (const DoorDef *door = map->doors; door < map->doors + map->door_count; door++)
        for (int i = 0; i < door->at.tile_count; i++)
            if (point_equal(door->at.tiles[i], at))
                return door->thin;
    return terrain_has(&world->terrain, at, IS_DOOR);
}

ItemId world_raised_shield(const World *world, PersonId who)
{
    const Carried *weapon = person_weapon(&world->people[who]);
    bool raised = !weapon || world_item(world, weapon->item)->one_handed;
    return raised ? world_carried(world, who, ITEM_SHIELD) : NO_ITEM;
}

static int shield_protection(const World *world, PersonId who)
{
    return world_item(world, world_raised_shield(world, who))->protection;
}

static void strike(const Shot *shot, PersonId who, bool weakened)
{
    const Act *act = shot->act;
    const Person *them = &act->world->people[who];
    Rng *dice = &act->self->dice;
    if (shield_faces(them->at, them->facing, act->self->at)) {
        if (them->holding != NOBODY && rng_chance(dice, act->tuning->aim_human_shield))
            who = them->holding;
        else if (!shot->gun->pierces && rng_chance(dice, shield_protection(act->world, who)))
            return;
    }
    const Person *struck = &act->world->people[who];
    if (shot->gun->needs_skin && struck->role == ROLE_SUSPECT && struck->armour > 0) {
        events_add(act->log, (Event){EVENT_SHRUGGED_OFF, .who = who, .at = struck->at,
                                     .shrugged_off.by = act->who});
        return;
    }
    Harm harm = harm_of(act->world, shot->weapon, act->who);
    harm.damage /= weakened ? 2 : 1;
    harm.excused = shot->lawful;
    harm_person(act->world, act->log, who, harm);
}

/* Whom a bullet strikes on that tile, if anyone. */
static PersonId struck_at(const Shot *shot, Point at, int step)
{
    const Act *act = shot->act;
    const Person *target = &act->world->people[shot->target];
    if (shot->target != NOBODY && point_equal(target->at, at))
        return rng_chance(&act->self->dice, shot->chance) ? shot->target : NOBODY;

    PersonId who = world_occupant(act->world, at);
    const Person *them = &act->world->people[who];
    /* He fires over the shoulder of whoever is next to him; a shield is allowed for in strike. */
    if (who == NOBODY || step == 1 || them->held_by != NOBODY ||
        spares(act->world, act->who, who) || is_sheltered(act->world, them, act->self->at))
        return NOBODY;
    int chance = is_low(them) ? act->tuning->aim_crouched_bystander : act->tuning->aim_bystander;
    return rng_chance(&act->self->dice, chance) ? who : NOBODY;
}

typedef struct {
    Point end;
    PersonId struck;
    bool weakened;
} Bullet;

static Bullet fly(const Shot *shot)
{
    World *world = shot->act->world;
    Point from = shot->act->self->at;
    Bullet bullet = {.end = from};
    if (point_equal(from, shot->toward))
        bullet.struck = struck_at(shot, from, 1);
    int reach =
        point_equal(from, shot->toward) ? 0 : min_int(LONGEST_FLIGHT, 2 * shot->gun->range_m);
    for (int step = 1; step <= reach && bullet.struck == NOBODY; step++) {
        Point at = line_point(from, shot->toward, step);
        if (!within_reach(&world->terrain, bullet.end, at))
            break;
        if (terrain_tile(&world->terrain, at) == TILE_WINDOW)
            break_glass(world, shot->act->log, shot->act->who, at, NOISE_IMPACT);
        if (terrain_has(&world->terrain, at, BLOCKS_SHOTS)) {
            if (bullet.weakened || !shot->gun->pierces || !is_thin_door(world, at))
                break;
            bullet.weakened = true;
        }
        bullet.end = at;
        bullet.struck = struck_at(shot, at, step);
    }
    return bullet;
}

static bool aims_at_lamp(const Command *command)
{
    return command->flag && command->target == NOBODY;
}

static int lamp_aimed_at(const World *world, const Command *command)
{
    return lamp_at(&world->content->map.lights, &world->lights, command->at);
}

static bool has_lamp_in_line(const Attempt *attempt)
{
    return lamp_aimed_at(attempt->world, attempt->command) != NO_INDEX &&
           sight_sees(&attempt->world->terrain, eye_all_round(attempt->self->at),
                      attempt->command->at);
}

/* It hangs over everyone's head, so only glass is in the way. */
static Bullet fly_at_lamp(const Shot *shot)
{
    const Act *act = shot->act;
    for (int step = 1; step < distance_steps(act->self->at, shot->toward); step++) {
        Point at = line_point(act->self->at, shot->toward, step);
        if (terrain_tile(&act->world->terrain, at) == TILE_WINDOW)
            break_glass(act->world, act->log, act->who, at, NOISE_IMPACT);
    }
    int lamp = lamp_aimed_at(act->world, act->command);
    if (lamp != NO_INDEX && shot->gun->damage > 0 && rng_chance(&act->self->dice, shot->chance))
        break_lamp(act->world, act->log, act->who, lamp);
    return (Bullet){.end = shot->toward};
}

static Refusal check_fire(const Attempt *attempt)
{
    const Person *self = attempt->self;
    Refusal refusal = check_line(attempt);
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (attempt->command->target == NOBODY &&
        !terrain_contains(&attempt->world->terrain, attempt->command->at))
        return REFUSAL_NO_TARGET;
    if (aims_at_lamp(attempt->command) && !has_lamp_in_line(attempt))
        return REFUSAL_NO_LAMP;
    if (self->work.command.kind == COMMAND_RELOAD)
        return REFUSAL_RELOADING;
    if (attempt->world->tick < self->fire_ready || self->work.command.kind == COMMAND_SWITCH)
        return REFUSAL_NOT_YET;
    return person_weapon(self)->loaded + person_weapon(self)->spare > 0 ? REFUSAL_NONE
                                                                        : REFUSAL_NO_AMMO;
}

static Shot take_aim(const Act *act)
{
    World *world = act->world;
    ItemId weapon = person_weapon(act->self)->item;
    Shot shot = {act, weapon, world_item(world, weapon), act->command->target,
                 .toward = act->command->at};
    PersonId there = world_occupant(world, shot.toward);
    if (shot.target == NOBODY && !aims_at_lamp(act->command) &&
        set_has(&world->lines[act->who], there) && !spares(world, act->who, there))
        shot.target = there;
    if (shot.target == NOBODY) {
        shot.chance = steadiness(world, act->self, shot.gun, shot.toward) / 100;
        return shot;
    }
    shot.toward = world->people[shot.target].at;
    shot.chance = world_hit_chance(world, act->who, shot.target);
    shot.lawful = world_force_is_lawful(world, shot.target, weapon);
    feel(world, shot.target, act->who)->shot_at = true;
    return shot;
}

static void fire(const Act *act)
{
    enum { MOST_PELLETS = 32 };
    World *world = act->world;
    Carried *weapon = &act->self->kit[act->self->in_hand];
    if (weapon->loaded == 0) {
        world_apply(world, act->log, act->who, &(Command){.kind = COMMAND_RELOAD});
        return;
    }

    unmask(world, act->log, act->who);
    Shot shot = take_aim(act);
    weapon->loaded--;
    act->self->fire_ready = world->tick + shot.gun->interval;
    act->self->facing = dir_toward(act->self->at, shot.toward);
    note_threat(world, act->who);
    flash_muzzle(act, shot.gun);
    act_noise(act, NOISE_SHOT, shot.gun->noise_m, "firing");

    /* Every pellet flies before any does harm, so that the shot is logged ahead of its wounds. */
    Bullet bullets[MOST_PELLETS] = {0};
    int pellets = clamp_int(shot.gun->pellets, 1, MOST_PELLETS);
    bool hit = false;
    PersonId first_struck = NOBODY;
    for (int i = 0; i < pellets; i++) {
        bullets[i] = aims_at_lamp(act->command) ? fly_at_lamp(&shot) : fly(&shot);
        first_struck = first_struck != NOBODY ? first_struck : bullets[i].struck;
        hit = hit || (shot.target != NOBODY && bullets[i].struck == shot.target);
    }
    Point end = hit ? shot.toward : bullets[0].end;
    act_log(act,
            (Event){EVENT_SHOT, .to = end, .shot = {weapon->item, shot.target, shot.chance, hit}});
    make_noise(world,
               (Noise){NOISE_IMPACT, act->who, end,
                       min_int(act->tuning->noise_impact, shot.gun->noise_m), .cause = "firing"});
    /* A shot at a tile is answered for as a shot at whoever it strikes. */
    judge_shot(world, act->log, act->who, shot.target != NOBODY ? shot.target : first_struck,
               weapon->item);
    for (int i = 0; i < pellets; i++)
        if (bullets[i].struck != NOBODY)
            strike(&shot, bullets[i].struck, bullets[i].weakened);
    drill_count_shot(act, shot.toward, shot.chance);
}

const Rule FIRE_RULE = {.check = check_fire, .perform = fire};
