#include "game/match/mission.h"

#include <stdlib.h>

#include "game/sim/view/blueprint.h"

/* The View that is shown, and room to make the next beside it. */
typedef struct {
    View *shown, *draft;
    int version;
} ViewPair;

struct Mission {
    Match *match;
    Workspace *work;
    ViewPair views[VIEWPOINT_COUNT]; /* the suspects' is left empty outside versus */
    Event *events;
    int event_count, event_capacity;
    Debrief *debrief;
    bool practice;
    Recording *recording; /* NULL on a map with nothing to do, which never ends */
    Writer entry;
};

static void record(Mission *mission, EntryKind kind)
{
    if (mission->recording)
        recording_add(mission->recording, kind, mission->match->world.tick,
                      reader_over(mission->entry.data, mission->entry.length));
    mission->entry.length = 0;
}

static void record_origins(Mission *mission, const Content *content, const MatchSetup *setup)
{
    Blueprint *blueprint = memory_alloc(1, sizeof *blueprint);
    blueprint_make(blueprint, content, setup->mode, setup->difficulty);
    blueprint_write(&mission->entry, blueprint);
    free(blueprint);
    record(mission, ENTRY_BLUEPRINT);

    for (const Source *it = content->digest; it < content->digest + content->digest_count; it++) {
        write_uint(&mission->entry, it->kind);
        write_text(&mission->entry, it->path);
        write_blob(&mission->entry, it->text, it->length);
        record(mission, ENTRY_SOURCE);
    }
    fields_write(&mission->entry, &MATCH_SETUP_SHAPE, NULL, setup);
    record(mission, ENTRY_SETUP);
}

static void record_notice(Mission *mission, unsigned scopes, const Notice *notice)
{
    write_uint(&mission->entry, scopes);
    fields_write(&mission->entry, &NOTICE_SHAPE, NULL, notice);
    record(mission, ENTRY_NOTICE);
}

static void record_notices(Mission *mission, const Event *event)
{
    const World *world = &mission->match->world;
    Notice full, team;
    if (!mission->recording ||
        !notice_from_event(&full, world, event, VIEWPOINT_EVERYTHING, NOBODY))
        return;
    bool perceived = notice_from_event(&team, world, event, VIEWPOINT_POLICE, NOBODY);
    bool same = perceived && fields_equal(&NOTICE_SHAPE, &full, &team);
    record_notice(mission, 1U << SCOPE_EVERYTHING | (unsigned)same << SCOPE_SIDE, &full);
    if (perceived && !same)
        record_notice(mission, 1U << SCOPE_SIDE, &team);
}

static void refresh_view(Mission *mission, Viewpoint viewpoint)
{
    ViewPair *pair = &mission->views[viewpoint];
    View *before = pair->shown, *after = pair->draft;
    match_view(mission->match, viewpoint_side(viewpoint), viewpoint_scope(viewpoint), after);
    *pair = (ViewPair){after, before, pair->version};
    if (fields_equal(&VIEW_SHAPE, before, after))
        return;
    pair->version++;
    if (viewpoint == VIEWPOINT_SUSPECTS)
        return;
    write_uint(&mission->entry, viewpoint_scope(viewpoint));
    fields_write(&mission->entry, &VIEW_SHAPE, before, after);
    record(mission, ENTRY_VIEW);
}

/* Takes in what the latest call on the match made happen. */
static void catch_up(Mission *mission)
{
    const EventLog *log = &mission->match->log;
    mission->events = memory_grow(mission->events, &mission->event_capacity,
                                  mission->event_count + log->count, sizeof(Event));
    for (int i = 0; i < log->count; i++) {
        mission->events[mission->event_count++] = log->events[i];
        record_notices(mission, &log->events[i]);
    }
    for (Viewpoint viewpoint = VIEWPOINT_POLICE; viewpoint < VIEWPOINT_COUNT; viewpoint++)
        if (mission->views[viewpoint].shown)
            refresh_view(mission, viewpoint);

    if (match_is_over(mission->match)) {
        mission->debrief = memory_alloc(1, sizeof *mission->debrief);
        debrief_make(mission->debrief, mission->match, mission->events, mission->event_count,
                     mission->practice);
        fields_write(&mission->entry, &DEBRIEF_SHAPE, NULL, mission->debrief);
        record(mission, ENTRY_DEBRIEF);
    }
}

Mission *mission_start(const Content *content, const MatchSetup *setup, Workspace *work)
{
    Mission *mission = memory_alloc(1, sizeof *mission);
    mission->match = memory_alloc(1, sizeof *mission->match);
    mission->work = work;
    mission->practice = setup->editing;
    for (Viewpoint viewpoint = VIEWPOINT_POLICE; viewpoint < VIEWPOINT_COUNT; viewpoint++)
        if (viewpoint != VIEWPOINT_SUSPECTS || setup->versus)
            mission->views[viewpoint] = (ViewPair){.shown = memory_alloc(1, sizeof(View)),
                                                   .draft = memory_alloc(1, sizeof(View))};
    match_start(mission->match, content, setup, work);
    if (mission->match->world.objective_count > 0 || setup->plan != NO_INDEX ||
        setup->give_up_at > 0 || setup->versus) {
        mission->recording = recording_begin();
        record_origins(mission, content, setup);
    }
    catch_up(mission);
    return mission;
}

void mission_free(Mission *mission)
{
    if (!mission)
        return;
    for (Viewpoint viewpoint = VIEWPOINT_POLICE; viewpoint < VIEWPOINT_COUNT; viewpoint++) {
        free(mission->views[viewpoint].shown);
        free(mission->views[viewpoint].draft);
    }
    recording_free(mission->recording);
    writer_free(&mission->entry);
    free(mission->debrief);
    free(mission->events);
    free(mission->match);
    free(mission);
}

/* One that the match has just taken. */
static void follow_input(Mission *mission, const MatchInput *input)
{
    fields_write(&mission->entry, &MATCH_INPUT_SHAPE, NULL, input);
    record(mission, ENTRY_INPUT);
    mission->practice |= input->kind == FROM_RESEEDING || input->kind == FROM_HANDING_TO_BOTS ||
                         (input->kind == FROM_DIRECTING && input->director == DIRECTOR_INSTRUCTOR);
    /* A command that only waits for the next tick gives nothing new to show. */
    if (input->kind != FROM_COMMAND || mission->match->log.count > 0 ||
        COMMAND_USERS[input->command.kind] == BY_RADIO)
        catch_up(mission);
}

PersonId mission_input(Mission *mission, const MatchInput *input)
{
    if (mission->debrief)
        return NOBODY;
    PersonId added = match_take_input(mission->match, mission->work, input);
    follow_input(mission, input);
    return added;
}

void mission_submit(Mission *mission, PersonId who, const Command *command, int sequence)
{
    if (who > NOBODY && who < MAX_PERSON_IDS && command->kind < COMMAND_KIND_COUNT)
        mission_input(mission, &(MatchInput){FROM_COMMAND, who, *command, .sequence = sequence});
}

PersonId mission_add_person(Mission *mission, const PersonSetup *person)
{
    return mission_input(mission, &(MatchInput){FROM_JOINING, .person = *person});
}

void mission_remove_officer(Mission *mission, PersonId officer)
{
    mission_input(mission, &(MatchInput){FROM_LEAVING, .who = officer});
}

void mission_set_control(Mission *mission, PersonId who, Control control)
{
    mission_input(mission, &(MatchInput){FROM_CONTROL, who, .person.control = control});
}

const char *mission_direct(Mission *mission, Director director, const Direction *direction)
{
    const char *why = match_direct(mission->match, mission->work, director, direction);
    if (why)
        return why;
    /* A member that its kind does not read may hold what no recording could. */
    Direction sound = {
        direction->kind, clamp_int(direction->who, NOBODY, MAX_PERSON_IDS - 1),
        terrain_contains(&mission->match->world.terrain, direction->at) ? direction->at : NOWHERE};
    follow_input(mission, &(MatchInput){FROM_DIRECTING, .director = director, .direction = sound});
    return NULL;
}

void mission_reseed(Mission *mission, uint64_t seed)
{
    mission_input(mission, &(MatchInput){FROM_RESEEDING, .seed = seed});
}

void mission_abandon(Mission *mission)
{
    mission_input(mission, &(MatchInput){.kind = FROM_ABANDONING});
}

void mission_tick(Mission *mission)
{
    if (mission->debrief)
        return;
    match_tick(mission->match, mission->work);
    catch_up(mission);
    if (mission->recording && mission->match->world.tick == LONGEST_MISSION)
        mission_abandon(mission);
}

const Match *mission_match(const Mission *mission)
{
    return mission->match;
}

bool mission_is_practice(const Mission *mission)
{
    return mission->practice;
}

Deeds mission_deeds(const Mission *mission, PersonId officer)
{
    return deeds_count(&mission->match->world, mission->events, mission->event_count, officer);
}

const View *mission_view(const Mission *mission, Viewpoint viewpoint)
{
    return mission->views[viewpoint].shown;
}

int mission_view_version(const Mission *mission, Viewpoint viewpoint)
{
    return mission->views[viewpoint].version;
}

const Event *mission_events(const Mission *mission, int *count)
{
    *count = mission->event_count;
    return mission->events;
}

const Debrief *mission_debrief(const Mission *mission)
{
    return mission->debrief;
}

Reader mission_recording(Mission *mission)
{
    return mission->recording ? recording_flush(mission->recording) : (Reader){0};
}
