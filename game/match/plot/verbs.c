/* What a plot can do. Each row of game/content/list_verbs.h has its `do_` here. */
#include "ai/minds/cues.h"
#include "game/match/plot/parts.h"
#include "game/sim/staging.h"

typedef struct {
    Match *match;
    World *world;
    EventLog *log;
    Plot *plot;
    int when;
    const PlotStep *step;
    const PlotArguments *with;
} Deed;

static bool is_active(const World *world, PersonId who)
{
    return world->people[who].status == STATUS_ACTIVE;
}

static void revise(const Deed *deed, PersonId who, const Setting *setting)
{
    int object = world_person_def(deed->world, who)->object;
    staging_revise(deed->world, who, setting);
    if (world_person_def(deed->world, who)->object != object)
        cues_drop_object(&deed->match->minds, who);
    cues_note_setting(&deed->match->minds, deed->world, who, setting);
}

static void bring_on(const Deed *deed, int section)
{
    PersonSetup setup = {.spec.section = 1 + section, .control = CONTROL_BOT};
    PersonId who = match_bring_in(deed->match, &setup);
    if (who == NOBODY)
        return;
    for (int i = 0; i < deed->plot->setting_count; i++)
        if (world_is_among(deed->world, deed->plot->settings[i]->with.people, who))
            revise(deed, who, &deed->plot->settings[i]->with.setting);
    events_add(deed->log, (Event){EVENT_SPAWNED, .who = who, .at = deed->world->people[who].at});
}

static void do_spawn(const Deed *deed)
{
    const MapDef *map = &deed->world->content->map;
    Rng *dice = &deed->plot->whens[deed->when].dice;
    for (int section = 0; section < map->person_count; section++)
        if (people_include_section(map, deed->with->people, section))
            for (int left = staging_draw_arrivals(deed->world, section, dice); left > 0; left--)
                bring_on(deed, section);
    squad_take_heart(&deed->match->squad);
}

static void do_trigger(const Deed *deed)
{
    FOR_EACH_OF (who, deed->with->people, deed->world)
        if (is_active(deed->world, who))
            cues_trigger(&deed->match->minds, who, plot_def(deed->match)->whens[deed->when].name);
}

static void do_alert(const Deed *deed)
{
    FOR_EACH_OF (who, deed->with->people, deed->world)
        if (is_active(deed->world, who))
            cues_alert(&deed->match->minds, deed->world, deed->log, who,
                       (CrewAlert)deed->with->index);
}

/* Several who are sent together take a tile each, as far as the place has them. */
static Point destination(const World *world, const Place *place, int nth)
{
    if (place->kind == PLACE_OBJECT)
        return world->objects[place->index].at;
    FOR_EACH_IN_SET (who, &world->from_map)
        if (world_place_names(world, place, who))
            return world->people[who].at;
    Point middle = tiles_middle(place->tiles, place->tile_count);
    int first = 0;
    while (!point_equal(place->tiles[first], middle))
        first++;
    return place->tiles[(first + nth) % place->tile_count];
}

static void do_send(const Deed *deed)
{
    int nth = 0;
    FOR_EACH_OF (who, deed->with->people, deed->world) {
        if (!is_active(deed->world, who))
            continue;
        staging_relieve(deed->world, who);
        cues_send(&deed->match->minds, who, destination(deed->world, &deed->with->place, nth++));
        set_put(&deed->plot->leaving_on_arrival, who, false);
    }
}

void steps_note_arrival(Match *match, PersonId who)
{
    staging_post_here(&match->world, who);
    if (set_has(&match->plot.leaving_on_arrival, who))
        set_put(&match->plot.leaving, who, true);
}

/* A stun keeps him for as long as it lasts, and anything worse for good. */
bool steps_see_off(Match *match)
{
    World *world = &match->world;
    bool any = false;
    FOR_EACH_IN_SET (who, &match->plot.leaving) {
        if (is_active(world, who) && world_is_stunned(world, who))
            continue;
        set_put(&match->plot.leaving, who, false);
        if (is_active(world, who) && !world->people[who].freed && !match_is_over(match)) {
            staging_take_off(world, &match->log, who);
            any = true;
        }
    }
    return any;
}

static bool has_just_been_sent(const Deed *deed, PersonId who)
{
    for (const PlotStep *it = plot_def(deed->match)->whens[deed->when].steps; it < deed->step; it++)
        if (it->verb == VERB_SEND && world_is_among(deed->world, it->with.people, who))
            return true;
    return false;
}

static void do_leave(const Deed *deed)
{
    Plot *plot = deed->plot;
    FOR_EACH_OF (who, deed->with->people, deed->world)
        set_put(has_just_been_sent(deed, who) ? &plot->leaving_on_arrival : &plot->leaving, who,
                true);
    steps_see_off(deed->match);
}

static void do_unmask(const Deed *deed)
{
    FOR_EACH_OF (who, deed->with->people, deed->world)
        staging_unmask(deed->world, deed->log, who);
}

static void do_set(const Deed *deed)
{
    Plot *plot = deed->plot;
    int kept = 0;
    for (int i = 0; i < plot->setting_count; i++)
        if (plot->settings[i] != deed->step)
            plot->settings[kept++] = plot->settings[i];
    plot->settings[kept] = deed->step;
    plot->setting_count = kept + 1;
    FOR_EACH_OF (who, deed->with->people, deed->world)
        revise(deed, who, &deed->with->setting);
}

static void do_open(const Deed *deed)
{
    staging_work_door(deed->world, deed->log, &deed->with->place, DOOR_OPEN);
}

static void do_close(const Deed *deed)
{
    staging_work_door(deed->world, deed->log, &deed->with->place, DOOR_CLOSE);
}

static void do_lock(const Deed *deed)
{
    staging_work_door(deed->world, deed->log, &deed->with->place, DOOR_LOCK);
}

static void do_unlock(const Deed *deed)
{
    staging_work_door(deed->world, deed->log, &deed->with->place, DOOR_UNLOCK);
}

static void do_lights(const Deed *deed)
{
    staging_work_lights(deed->world, &deed->with->lights, deed->with->index != 0);
}

/* Of several, the first who is able says it. */
static void do_say(const Deed *deed)
{
    World *world = deed->world;
    if (deed->with->people.kind == PEOPLE_NONE)
        events_add(deed->log, (Event){EVENT_ANNOUNCED, .announced.text = deed->with->text});
    FOR_EACH_OF (who, deed->with->people, world)
        if (person_is_up(&world->people[who]) && !world_is_stunned(world, who)) {
            staging_call_out(world, deed->log, who, deed->with->text);
            return;
        }
}

static void do_reveal(const Deed *deed)
{
    staging_reveal(deed->world, deed->log, deed->with->index);
    squad_take_heart(&deed->match->squad);
}

static void do_complete(const Deed *deed)
{
    staging_force_objective(deed->world, deed->with->index, GOAL_DONE);
}

static void do_fail(const Deed *deed)
{
    staging_force_objective(deed->world, deed->with->index, GOAL_FAILED);
}

static void do_cancel(const Deed *deed)
{
    WhenState *other = &deed->plot->whens[deed->with->index];
    other->due = NEVER;
    other->spent = true;
}

/* However often it is delayed, a wait stays within what a clock can count. */
static void do_delay(const Deed *deed)
{
    enum { LONGEST = SECONDS(7 * 86400) };
    WhenState *other = &deed->plot->whens[deed->with->index];
    Ticks now = deed->world->tick;
    if (other->due == NEVER)
        other->postponed = clamp_int(other->postponed + deed->with->time, -LONGEST, LONGEST);
    else
        other->due = now + clamp_int(other->due - now + deed->with->time, 0, LONGEST);
}

static void do_remember(const Deed *deed)
{
    deed->plot->remembered |= 1U << deed->with->index;
    events_add(deed->log,
               (Event){EVENT_REMEMBERED,
                       .remembered.flag = plot_def(deed->match)->flags[deed->with->index]});
}

static void do_win(const Deed *deed)
{
    world_finish(deed->world, RESULT_WIN, deed->with->text);
}

static void do_lose(const Deed *deed)
{
    world_finish(deed->world, RESULT_LOSS, deed->with->text);
}

void step_perform(Match *match, int when, const PlotStep *step)
{
    static void (*const VERBS[VERB_COUNT])(const Deed *) = {
#define VERB(id, name, arguments, help) do_##name,
#include "game/content/list_verbs.h"
#undef VERB
    };
    VERBS[step->verb](
        &(Deed){match, &match->world, &match->log, &match->plot, when, step, &step->with});
}
