/* What a plot can ask. Each row of game/content/list_facts.h has its `fact_` here. */
#include "game/match/plot/parts.h"

typedef struct {
    const Match *match;
    const World *world;
    const PlotArguments *of;
} Question;

static bool is_free(const Person *person)
{
    return person->side == SIDE_NONE ? person->freed && person->status != STATUS_DEAD
                                     : person->status == STATUS_ACTIVE;
}

static bool is_dead(const Person *person)
{
    return person->status == STATUS_DEAD;
}

static bool is_alive(const Person *person)
{
    return !is_dead(person);
}

static bool is_cuffed(const Person *person)
{
    return person->status == STATUS_CUFFED || person->searched;
}

static bool has_left(const Person *person)
{
    return person->status == STATUS_ESCAPED;
}

static int count_among(const World *world, People people, bool (*counts)(const Person *))
{
    int count = 0;
    FOR_EACH_OF (who, people, world)
        count += counts(&world->people[who]);
    return count;
}

/* clang-format off */
#define COUNTS(name, whom, test)                        \
    static double fact_##name(const Question *asked)    \
    {                                                   \
        return count_among(asked->world, (whom), test); \
    }
#define ALL(role) ((People){PEOPLE_OF_ROLE, .index = (role)})

COUNTS(free, asked->of->people, is_free)
COUNTS(present, asked->of->people, person_on_map)
COUNTS(alive, asked->of->people, is_alive)
COUNTS(dead, asked->of->people, is_dead)
COUNTS(cuffed, asked->of->people, is_cuffed)
COUNTS(secured, asked->of->people, person_is_secured)
COUNTS(left, asked->of->people, has_left)
COUNTS(disguised, asked->of->people, person_is_disguised)
COUNTS(hostages_freed, ALL(ROLE_HOSTAGE), is_free)
COUNTS(hostages_killed, ALL(ROLE_HOSTAGE), is_dead)
COUNTS(suspects_free, ALL(ROLE_SUSPECT), is_free)
COUNTS(officers_down, ALL(ROLE_OFFICER), person_is_secured)
/* clang-format on */

static double fact_seen(const Question *asked)
{
    int count = 0;
    FOR_EACH_OF (who, asked->of->people, asked->world)
        count += set_has(&asked->world->knowledge[SIDE_POLICE].known, who);
    return count;
}

static double fact_inside(const Question *asked)
{
    int count = 0;
    FOR_EACH_OF (who, asked->of->people, asked->world)
        count += person_is_up(&asked->world->people[who]) &&
                 world_is_at(asked->world, &asked->of->place, asked->world->people[who].at);
    return count;
}

static double fact_alert(const Question *asked)
{
    int highest = CREW_CALM;
    FOR_EACH_OF (who, asked->of->people, asked->world)
        if (is_free(&asked->world->people[who]))
            highest = max_int(highest, (int)asked->match->minds.minds[who].known.crew.level);
    return highest;
}

static double fact_team_has(const Question *asked)
{
    return world_team_has(asked->world, asked->of->index);
}

static double fact_used(const Question *asked)
{
    return asked->world->objects[asked->of->index].state == OBJECT_USED;
}

static bool stands_open(Tile door)
{
    return !tile_has(door, IS_SHUT);
}

static int count_doors(const Question *asked, bool (*counts)(Tile))
{
    int count = 0;
    for (int i = 0; i < asked->of->place.tile_count; i++)
        count += counts(terrain_tile(&asked->world->terrain, asked->of->place.tiles[i]));
    return count;
}

static double fact_open(const Question *asked)
{
    return count_doors(asked, stands_open);
}

static double fact_locked(const Question *asked)
{
    return count_doors(asked, door_is_barred);
}

static double fact_done(const Question *asked)
{
    return asked->world->objectives[asked->of->index].state == GOAL_DONE;
}

static double fact_failed(const Question *asked)
{
    return asked->world->objectives[asked->of->index].state == GOAL_FAILED;
}

static double fact_fired(const Question *asked)
{
    return asked->match->plot.whens[asked->of->index].fired;
}

static double fact_pending(const Question *asked)
{
    return asked->match->plot.whens[asked->of->index].due != NEVER;
}

static double fact_remembered(const Question *asked)
{
    return asked->match->plot.remembered >> asked->of->index & 1;
}

static double fact_spotted(const Question *asked)
{
    return asked->world->spotted;
}

static double fact_time(const Question *asked)
{
    return ticks_to_seconds(asked->world->tick);
}

static double fact_difficulty(const Question *asked)
{
    return asked->world->difficulty;
}

bool condition_holds(const Match *match, const Condition *condition)
{
    static double (*const FACTS[PLOT_FACT_COUNT])(const Question *) = {
#define PLOT_FACT(id, name, arguments, help) fact_##name,
#include "game/content/list_facts.h"
#undef PLOT_FACT
    };
    Question asked = {match, &match->world, &condition->of};
    return gate_admits(&condition->gate, FACTS[condition->fact](&asked));
}

bool conditions_hold(const Match *match, const WhenDef *when, int first)
{
    for (int i = first; i < when->condition_count; i++)
        if (!condition_holds(match, &when->conditions[i]))
            return false;
    return true;
}
