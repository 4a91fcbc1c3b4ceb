#include "game/match/coach/position.h"

static void add_clue(Position *position, Point at, unsigned clues)
{
    if (terrain_contains(&position->match.world.terrain, at))
        position->clues.tiles[cell_of(at)] |= (uint8_t)clues;
}

/* The people whom it found are among the team's contacts already. */
static void note_surveillance(Position *position, Intelligence intelligence)
{
    const Terrain *terrain = &position->match.world.terrain;
    for (Point at = {0, 1}; intelligence > INTELLIGENCE_NONE && at.y <= terrain->height; at.y++)
        for (at.x = 1; at.x <= terrain->width; at.x++) {
            add_clue(position, at, CLUE_LOCK | CLUE_TRAP);
            tile_set_put(&position->searched, at, intelligence == INTELLIGENCE_SUSPECTS);
        }
}

void position_start(Position *position, const Script *script, Workspace *work)
{
    position->script = script;
    position->rest = script->inputs;
    memory_clear(&position->clues, sizeof position->clues);
    memory_clear(&position->searched, sizeof position->searched);
    memory_clear(position->watched_for, sizeof position->watched_for);
    match_start(&position->match, script->content, &script->setup, work);
    position->match.setup.plan = NO_INDEX;
    position->match.setup.give_up_at = 0;
    note_surveillance(position, script->setup.intelligence);
}

/* An ear at the door counts whoever is within its reach, and so rules out anyone else. */
static void note_listening(Position *position, const Event *event)
{
    const World *world = &position->match.world;
    const MapDef *map = &world->content->map;
    int room =
        map_space(map, terrain_far_side(&world->terrain, event->at, world->people[event->who].at));
    int reach_m = world->content->tuning.noise_listen;
    for (int i = 0; room != NO_INDEX && i < map->spaces[room].tile_count; i++) {
        Point at = map->spaces[room].tiles[i];
        if (!within_m(event->at, at, reach_m))
            continue;
        tile_set_put(&position->searched, at, true);
        set_put(&position->clues.heard, world_occupant(world, at), true);
    }
}

static void note_event(Position *position, const Event *event)
{
    switch (event->kind) {
    case EVENT_LISTENED:
        note_listening(position, event);
        break;
    case EVENT_PEEKED:
        add_clue(position, event->at, CLUE_TRAP);
        break;
    case EVENT_OPENED:
    case EVENT_BREACHED:
        add_clue(position, event->at,
                 world_is_officer(&position->match.world, event->who) ? CLUE_LOCK | CLUE_TRAP
                                                                      : CLUE_LOCK);
        break;
    case EVENT_LOCKED:
    case EVENT_UNLOCKED:
    case EVENT_BARRICADED:
        add_clue(position, event->at, CLUE_LOCK);
        break;
    default:
        break;
    }
}

static void note_behaviour(Position *position, PersonId who)
{
    enum { TELLING = SECONDS(1) };
    const World *world = &position->match.world;
    const Person *person = &world->people[who];
    if (world->tick - person->stepped_at < TELLING || world_urgency(world, who) >= URGENCY_FIGHTING)
        set_put(&position->clues.watched, who, ++position->watched_for[who] >= TELLING);
}

static void gather_clues(Position *position)
{
    enum { GLANCE = TICKS_PER_SECOND / 3 };
    const Match *match = &position->match;
    const World *world = &match->world;
    FOR_EACH_IN_SET (who, &world->knowledge[SIDE_POLICE].heard)
        set_put(&position->clues.heard, who, true);
    FOR_EACH_IN_SET (who, &world->knowledge[SIDE_POLICE].in_sight)
        note_behaviour(position, who);
    for (int i = 0; i < match->log.count; i++)
        note_event(position, &match->log.events[i]);
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE]) {
        const Person *officer = &world->people[who];
        for (Dir dir = DIR_NORTH; officer->stepped_at == world->tick && dir < DIR_COUNT; dir++)
            add_clue(position, point_step(officer->at, dir), CLUE_LOCK);
        if (officer->work.command.kind == COMMAND_BANG && officer->work.ends == world->tick + 1)
            add_clue(position, officer->work.command.at, CLUE_LOCK | CLUE_TRAP);
    }
    if (world->tick % GLANCE == 0)
        squad_add_swept(&match->squad, &world->terrain, &position->searched);
}

void position_step(Position *position, Workspace *work)
{
    MatchInput input;
    for (Ticks given; script_next_input(&position->rest, position_tick(position), &given, &input);)
        match_take_input(&position->match, work, &input);
    match_tick(&position->match, work);
    gather_clues(position);
}

void position_seek(Position *position, Ticks tick, Workspace *work)
{
    const World *world = &position->match.world;
    if (position_tick(position) > tick)
        position_start(position, position->script, work);

    while (position_tick(position) < tick && !match_is_over(&position->match))
        position_step(position, work);

    position->clues.seen = world->knowledge[SIDE_POLICE].known;
    squad_add_swept(&position->match.squad, &world->terrain, &position->searched);
    for (Point at = {0, 1}; at.y <= world->terrain.height; at.y++)
        for (at.x = 1; at.x <= world->terrain.width; at.x++)
            if (tile_set_has(&position->searched, at))
                add_clue(position, at, CLUE_SEARCHED);
}
