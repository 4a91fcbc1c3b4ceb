#include "game/app/situations.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/match.h"

enum { MAP_TEXT_SIZE = 2048, LONGEST_RUN = SECONDS(40) };

/* The subject is at X, and is the first of its people. The other suspect and the other hostage are
 * props, who do nothing. */
static const char MAP_FORMAT_TEXT[] = "[map]\n"
                                      "kit = pistol, flashbang\n"
                                      "triggers = none\n"
                                      "[layout]\n"
                                      "##########################\n"
                                      "#...W...#..Q.......#....R#\n"
                                      "#.......#.....&....#.....#\n"
                                      "#@..A..B+C.E.F..X../.....#\n"
                                      "#.......#........H.#.....#\n"
                                      "#...D...#...&.....P#.....#\n"
                                      "##########################\n"
                                      "[archetype situation_prop]\n"
                                      "role = suspect\n"
                                      "morale = 10\n"
                                      "actions = situation_wait\n"
                                      "[archetype situation_captive]\n"
                                      "role = hostage\n"
                                      "actions = situation_wait\n"
                                      "[action situation_wait]\n"
                                      "activity = wait\n"
                                      "[%s subject]\n"
                                      "at = X\n"
                                      "archetype = %s\n"
                                      "facing = %s\n"
                                      "[suspect prop]\n"
                                      "at = %s\n"
                                      "archetype = situation_prop\n"
                                      "[hostage captive]\n"
                                      "at = H\n"
                                      "archetype = situation_captive\n"
                                      "[plan visit]\n"
                                      "%s";

#define STEP(text) "step = " text "\n"

const Situation SITUATIONS[SITUATION_COUNT] = {
    {"left alone", "Nothing happens.", "west", STEP("wait 3s"), "P"},
    {"hears steps", "An officer runs up to the closed door and away.", "west",
     STEP("pace run") STEP("go B") STEP("pace sneak") STEP("go W") STEP("wait 2s"), "P"},
    {"hears shots", "An officer fires twice at the wall of the next room.", "west",
     STEP("fire W") STEP("fire W") STEP("wait 3s"), "P"},
    {"glimpses you", "An officer opens the door, stands in view for a moment and steps aside.",
     "west",
     STEP("pace sneak") STEP("go B") STEP("open 9,4") STEP("wait 0.5s") STEP("pace run")
         STEP("go 8,2") STEP("wait 4s"),
     "P"},
    {"faces you", "An officer walks in and stands 7 m off.", "west",
     STEP("pace sneak") STEP("go C") STEP("wait 3s"), "P"},
    {"cornered", "An officer walks up to 2 m from him, beside a hostage.", "west",
     STEP("pace sneak") STEP("go C") STEP("pace run") STEP("go 15,4") STEP("wait 2s"), "P"},
    {"shouted at", "An officer creeps up to 3 m behind him and shouts.", "east",
     STEP("pace sneak") STEP("go F") STEP("shout") STEP("wait 1s"), "P"},
    {"left uncuffed", "The same, and then the officer walks out.", "east",
     STEP("pace sneak") STEP("go F") STEP("shout") STEP("pace run") STEP("go W") STEP("wait 6s"),
     "P"},
    {"flashed", "An officer shows himself, throws a flashbang and keeps out of sight.", "west",
     STEP("pace sneak") STEP("go B") STEP("open 9,4") STEP("throw flashbang F") STEP("pace run")
         STEP("go 8,2") STEP("wait 8s"),
     "P"},
    {"shot at", "An officer fires once at him from behind, from 7 m.", "east",
     STEP("pace sneak") STEP("go C") STEP("fire subject") STEP("wait 3s"), "P"},
    {"found alone", "An officer walks in while the other suspect is out, and later shouts.", "west",
     STEP("pace sneak") STEP("go C") STEP("wait 1s") STEP("shout") STEP("wait 1s"), "R"},
    {"loses a friend", "An officer shoots the other suspect down, in front of him.", "west",
     STEP("pace sneak") STEP("go C") STEP("fire prop") STEP("fire prop") STEP("fire prop")
         STEP("fire prop") STEP("wait 2s"),
     "Q"},
};

/* Everyone ducks from a grenade, reloads and passes word, which would only hide what sets him
 * apart. */
static bool is_reflex(const ActionDef *action)
{
    return action->activity == ACTIVITY_FLEE_GRENADE || action->activity == ACTIVITY_TURN_AWAY ||
           action->activity == ACTIVITY_RELOAD || action->activity == ACTIVITY_PASS_WORD;
}

typedef struct {
    const char *tell;
    double score;
} ConductPhase;

typedef struct {
    const char *at_start; /* NULL until he has chosen anything */
    ConductPhase first, second;
} RunPhases;

static void note_action(RunPhases *phases, const ActionDef *action, double score)
{
    if (!phases->at_start)
        phases->at_start = action->tell;
    if (is_reflex(action))
        return;
    bool is_news = strcmp(action->tell, phases->first.tell) != 0;
    if (score > phases->first.score) {
        phases->first = (ConductPhase){.tell = action->tell, .score = score};
        if (is_news)
            phases->second = (ConductPhase){.tell = ""};
    } else if (score > phases->second.score && is_news &&
               strcmp(action->tell, phases->at_start) != 0) {
        phases->second = (ConductPhase){.tell = action->tell, .score = score};
    }
}

static RunPhases play_run(Match *match, Workspace *work, const Content *content, uint64_t seed)
{
    MatchSetup setup = match_setup(content, seed);
    match_setup_use_plan(&setup, content, 0);
    setup.give_up_at = LONGEST_RUN;
    match_start(match, content, &setup, work);

    RunPhases phases = {.first.tell = "nothing", .second.tell = ""};
    PersonId subject = set_next(&match->world.from_map, NOBODY);
    while (!match_is_over(match)) {
        match_tick(match, work);
        for (const Event *event = match->log.events; event < match->log.events + match->log.count;
             event++)
            if (event->kind == EVENT_ACTION && event->who == subject)
                note_action(&phases,
                            &content->actions[content_find_action(content, event->action.name)],
                            event->action.score);
    }
    return phases;
}

static int find_response(const Responses *responses, const Response *response)
{
    for (int i = 0; i < responses->count; i++)
        if (strcmp(responses->kinds[i].tell, response->tell) == 0 &&
            strcmp(responses->kinds[i].then, response->then) == 0)
            return i;
    return NO_INDEX;
}

static void count_response(Responses *responses, const char *tell, const char *then)
{
    Response response = {0};
    text_copy(response.tell, sizeof response.tell, tell);
    text_copy(response.then, sizeof response.then, then);
    int i = find_response(responses, &response);
    if (i == NO_INDEX && responses->count == MAX_RESPONSES)
        return;
    if (i == NO_INDEX)
        i = responses->count++;
    response.runs = responses->kinds[i].runs + 1;
    for (; i > 0 && responses->kinds[i - 1].runs < response.runs; i--)
        responses->kinds[i] = responses->kinds[i - 1];
    responses->kinds[i] = response;
}

static void count_run(Conduct *conduct, RunPhases phases)
{
    count_response(&conduct->first, phases.first.tell, "");
    if (phases.second.tell[0])
        count_response(&conduct->phased, phases.first.tell, phases.second.tell);
}

Content *situation_load(const ContentRequest *brains, const ArchetypeDef *example,
                        const Situation *situation, Diagnostics *problems)
{
    char text[MAP_TEXT_SIZE];
    snprintf(text, sizeof text, MAP_FORMAT_TEXT, ROLE_NAMES[example->role], example->name,
             situation->facing, situation->friend_at, situation->steps);
    ContentRequest request = *brains;
    request.map = situation->name;
    request.map_text = text;
    return content_load(&request, problems);
}

void situation_play(const Content *loaded, const char *archetype, int runs, Conduct *conduct)
{
    int index = content_find_archetype(loaded, archetype);
    ArchetypeChoice choice = {
        .archetype = index, .weight = 1, .traits = loaded->archetypes[index].traits};
    size_t count = (size_t)loaded->map.person_count;
    PersonDef *people = memory_alloc(count, sizeof *people);
    memcpy(people, loaded->map.people, count * sizeof *people);
    people[0].archetypes = &choice;
    Content content = *loaded;
    content.map.people = people;

    Match *match = memory_alloc(1, sizeof *match);
    Workspace *work = memory_alloc(1, sizeof *work);
    *conduct = (Conduct){.runs = runs};
    for (int run = 0; run < runs; run++)
        count_run(conduct, play_run(match, work, &content, (uint64_t)run + 1));
    free(work);
    free(match);
    free(people);
}

static int runs_alike(const Responses *a, const Responses *b)
{
    int alike = 0;
    for (int i = 0; i < a->count; i++) {
        int other = find_response(b, &a->kinds[i]);
        alike += other == NO_INDEX ? 0 : min_int(a->kinds[i].runs, b->kinds[other].runs);
    }
    return alike;
}

int conduct_difference(const Conduct *a, const Conduct *b)
{
    return 100 * (a->runs - runs_alike(&a->first, &b->first)) / a->runs;
}

bool conduct_has_same_second_phases(const Conduct *a, const Conduct *b)
{
    int alike = runs_alike(&a->phased, &b->phased);
    return alike == runs_alike(&a->phased, &a->phased) &&
           alike == runs_alike(&b->phased, &b->phased);
}
