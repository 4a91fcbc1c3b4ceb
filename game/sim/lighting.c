/* Light in play: switches, broken lamps, torches and muzzle flash, how well each person is lit, and
 * what each side knows of it. The rule itself is game/terrain/light.h. */
#include "game/sim/rules.h"

static const LightPlan *plan_of(const World *world)
{
    return &world->content->map.lights;
}

Light world_light(const World *world, Point at)
{
    if (!world->content->map.has_shadows)
        return LIGHT_LIT;
    Light light = light_fixed(plan_of(world), &world->lights, &world->terrain, at);
    FOR_EACH_IN_SET (who, &world->torches) {
        const Person *bearer = &world->people[who];
        if (light != LIGHT_LIT)
            light = light_brighter(light,
                                   light_of_torch(&world->terrain, bearer->at, bearer->facing, at));
    }
    return light;
}

bool world_eye_sees(const World *world, Eye eye, Point at)
{
    return sight_sees(&world->terrain, eye, at) &&
           (sight_makes_out(eye, at, LIGHT_DARK) ||
            sight_makes_out(eye, at, world_light(world, at)));
}

bool world_eye_sees_person(const World *world, Eye eye, PersonId who)
{
    const Person *person = &world->people[who];
    return sight_makes_out(eye, person->at, person->light) &&
           sight_sees(&world->terrain, eye, person->at);
}

Light world_glare_on(const World *world, PersonId who, bool with_own_torch)
{
    const Person *person = &world->people[who];
    Light light = person->tile_light;
    FOR_EACH_IN_SET (bearer, &world->torches)
        if (bearer == who ? with_own_torch : set_has(&world->lines[bearer], who))
            light = light_brighter(light, light_in_beam(world->people[bearer].at,
                                                        world->people[bearer].facing, person->at));
    return light;
}

void refresh_light(World *world)
{
    if (!world->content->map.has_shadows)
        return;
    FOR_EACH_IN_SET (who, &world->moved)
        world->people[who].tile_light =
            light_fixed(plan_of(world), &world->lights, &world->terrain, world->people[who].at);
    /* A torch may have turned, and dazzled night vision may have cleared. */
    bool changed = !set_is_empty(&world->torches);
    FOR_EACH_PERSON (who, world) {
        Person *person = &world->people[who];
        person->glare = world_glare_on(world, who, true);
        Light light = light_brighter(person->glare, person_muzzle_light(person, world->tick));
        changed |= light != person->light || person->dazzled_until == world->tick;
        if (light != person->light)
            stir(world, who);
        person->light = light;
    }
    if (changed)
        side_knowledge_outdate(world);
}

void set_aid(World *world, PersonId who, SightAid aid)
{
    world->people[who].aid = aid;
    set_put(&world->torches, who, aid == AID_TORCH);
    side_knowledge_outdate(world);
}

static Refusal check_see_by(const Attempt *attempt)
{
    if (attempt->command->option >= SIGHT_AID_COUNT || attempt->self->side == SIDE_NONE)
        return REFUSAL_INVALID;
    return attempt->command->option == AID_NIGHT_VISION ? check_tool(attempt, ITEM_NIGHT_VISION)
                                                        : REFUSAL_NONE;
}

static void see_by(const Act *act)
{
    set_aid(act->world, act->who, (SightAid)act->command->option);
}

const Rule SEE_BY_RULE = {.check = check_see_by, .perform = see_by, .manner = MANNER_LIGHT};

void flash_muzzle(const Act *act, const ItemDef *gun)
{
    act->self->muzzle =
        light_brighter(gun->muzzle_flash, person_muzzle_light(act->self, act->world->tick));
    act->self->muzzle_until = act->world->tick + act->tuning->light_muzzle_flash;
}

void relight_everyone(World *world)
{
    FOR_EACH_PERSON (who, world)
        set_put(&world->moved, who, true);
    side_knowledge_outdate(world);
}

/* Whoever works it knows what it does, seen or not. */
void work_switch(const Act *act, const SwitchDef *def)
{
    static const char *const OUTCOMES[2][2] = {{"the lights off", "the lights on"},
                                               {"the power off", "the power on"}};
    World *world = act->world;
    bool on = !switch_is_on(plan_of(world), &world->lights, &def->wiring);
    switch_set(plan_of(world), &world->lights, &def->wiring, on);
    if (world->upkeep[act->self->side].kept)
        switch_set(plan_of(world), &world->knowledge[act->self->side].lights, &def->wiring, on);
    relight_everyone(world);
    act_log(act, (Event){EVENT_SWITCHED, .at = def->wiring.at,
                         .switched = {world->content->map.objects[def->object].name,
                                      OUTCOMES[def->wiring.is_breaker][on], on}});
}

void break_lamp(World *world, EventLog *log, PersonId by, int lamp)
{
    Point at = plan_of(world)->lamps[lamp].at;
    circuits_put(&world->lights.broken, lamp, true);
    relight_everyone(world);
    events_add(log, (Event){EVENT_LAMP_BROKEN, .who = by, .at = at});
}

void break_lamps_around(World *world, EventLog *log, PersonId by, Point centre, int radius_m)
{
    const LightPlan *plan = plan_of(world);
    for (int i = 0; i < plan->lamp_count; i++)
        if (!circuits_have(&world->lights.broken, i) &&
            burst_catches(&world->terrain, centre, radius_m, plan->lamps[i].at))
            break_lamp(world, log, by, i);
}

void reset_lights(World *world)
{
    world->lights = (LightState){0};
    FOR_EACH_KEPT_SIDE (side, world)
        world->knowledge[side].lights = world->lights;
    relight_everyone(world);
}

static void learn_circuit(LightState *known, const LightState *real, int circuit)
{
    circuits_put(&known->flipped, circuit, circuits_have(&real->flipped, circuit));
    circuits_put(&known->broken, circuit, circuits_have(&real->broken, circuit));
}

/* A room whose lights are off looks the same with the power or without. */
static bool shows_the_power(const World *world, Point at)
{
    LightState otherwise = world->lights;
    otherwise.power_cut = !otherwise.power_cut;
    return map_space(&world->content->map, at) != NO_INDEX &&
           light_fixed(plan_of(world), &world->lights, &world->terrain, at) !=
               light_fixed(plan_of(world), &otherwise, &world->terrain, at);
}

/* That a place is dark shows from any distance, so only the line to it counts. */
static void learn_from(const World *world, Eye eye, LightState *known)
{
    if (!point_is_somewhere(eye.at))
        return;
    const LightPlan *plan = plan_of(world);
    Circuits rooms = {0};
    Fov fov;
    fov_compute(&fov, &world->terrain, eye);
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = fov.rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(&fov, row, __builtin_ctzll(bits));
            int room = map_room(&world->content->map, at);
            if (room != NO_INDEX) {
                learn_circuit(known, &world->lights, circuit_of_room(room));
                circuits_put(&rooms, room, true);
            }
            if (known->power_cut != world->lights.power_cut && shows_the_power(world, at))
                known->power_cut = world->lights.power_cut;
        }
    for (int i = 0; i < plan->lamp_count; i++) {
        int room = map_room(&world->content->map, plan->lamps[i].at);
        if (fov_has(&fov, plan->lamps[i].at) || (room != NO_INDEX && circuits_have(&rooms, room)))
            learn_circuit(known, &world->lights, i);
    }
}

void notice_lights(World *world, EventLog *log, Side side)
{
    LightState *known = &world->knowledge[side].lights;
    if (light_state_equal(known, &world->lights))
        return;
    bool was_cut = known->power_cut;
    FOR_EACH_IN_SET (who, &world->members[side]) {
        learn_from(world, world_eye(world, who), known);
        learn_from(world, world_mirror(world, who), known);
    }
    if (side == SIDE_POLICE)
        learn_from(world, eye_of_marksman(&world->marksman, world->tick), known);
    if (side == SIDE_POLICE && was_cut != known->power_cut)
        events_add(log, (Event){EVENT_POWER, .power = {was_cut ? "The power is back on."
                                                               : "Someone has cut the power.",
                                                       was_cut}});
}
