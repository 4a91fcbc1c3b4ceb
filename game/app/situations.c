#include "game/app/situations.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/match.h"

enum { MAP_TEXT_SIZE = 2048, LONGEST_RUN = SECONDS(40) };

/* The subject is at X. The other suspect and the other hostage are props, who do nothing. */
static const char MAP_FORMAT_TEXT[] = "[map]\n"
                                      "kit = pistol, flashbang\n"
                                      "triggers = none\n"
                                      "[layout]\n"
                                      "##########################\n"
                                      "#...W...#..........#.....#\n"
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
                                      "at = P\n"
                                      "archetype = situation_prop\n"
                                      "[hostage captive]\n"
                                      "at = H\n"
                                      "archetype = situation_captive\n"
                                      "[plan visit]\n"
                                      "%s";

#define STEP(text) "step = " text "\n"

const Situation SITUATIONS[SITUATION_COUNT] = {
    {"left alone", "Nothing happens.", "west", STEP("wait 3s")},
    {"hears steps", "An officer runs up to the closed door and away.", "west",
     STEP("pace run") STEP("go B") STEP("pace sneak") STEP("go W") STEP("wait 2s")},
    {"hears shots", "An officer fires twice at the wall of the next room.", "west",
     STEP("fire W") STEP("fire W") STEP("wait 3s")},
    {"glimpses you", "An officer opens the door, stands in view for a moment and steps aside.",
     "west",
     STEP("pace sneak") STEP("go B") STEP("open 9,4") STEP("wait 0.5s") STEP("pace run")
         STEP("go 8,2") STEP("wait 4s")},
    {"faces you", "An officer walks in and stands 7 m off.", "west",
     STEP("pace sneak") STEP("go C") STEP("wait 3s")},
    {"cornered", "An officer walks up to 2 m from him, beside a hostage.", "west",
     STEP("pace sneak") STEP("go C") STEP("pace run") STEP("go 15,4") STEP("wait 2s")},
    {"shouted at", "An officer creeps up to 3 m behind him and shouts.", "east",
     STEP("pace sneak") STEP("go F") STEP("shout") STEP("wait 1s")},
    {"left uncuffed", "The same, and then the officer walks out.", "east",
     STEP("pace sneak") STEP("go F") STEP("shout") STEP("pace run") STEP("go W") STEP("wait 6s")},
    {"flashed", "An officer shows himself, throws a flashbang and keeps out of sight.", "west",
     STEP("pace sneak") STEP("go B") STEP("open 9,4") STEP("throw flashbang F") STEP("pace run")
         STEP("go 8,2") STEP("wait 8s")},
    {"shot at", "An officer fires once at him from behind, from 7 m.", "east",
     STEP("pace sneak") STEP("go C") STEP("fire subject") STEP("wait 3s")},
};

/* Everyone ducks from a grenade, reloads and passes word, which would only hide what sets him
 * apart. */
static bool is_reflex(const ActionDef *action)
{
    return action->activity == ACTIVITY_FLEE_GRENADE || action->activity == ACTIVITY_TURN_AWAY ||
           action->activity == ACTIVITY_RELOAD || action->activity == ACTIVITY_PASS_WORD;
}

static const char *tell_of_run(Match *match, Workspace *work, const Content *content, uint64_t seed)
{
    MatchSetup setup = match_setup(content, seed);
    match_setup_use_plan(&setup, content, 0);
    setup.give_up_at = LONGEST_RUN;
    match_start(match, content, &setup, work);

    const char *tell = "nothing";
    double highest = 0;
    while (!match_is_over(match)) {
        match_tick(match, work);
        for (int i = 0; i < match->log.count; i++) {
            const Event *event = &match->log.events[i];
            if (event->kind != EVENT_ACTION ||
                event->who != set_next(&match->world.from_map, NOBODY) ||
                event->action.score <= highest)
                continue;
            const ActionDef *action =
                &content->actions[content_find_action(content, event->action.name)];
            if (!is_reflex(action)) {
                highest = event->action.score;
                tell = action->tell;
            }
        }
    }
    return tell;
}

static int find_response(const Conduct *conduct, const char *tell)
{
    for (int i = 0; i < conduct->count; i++)
        if (strcmp(conduct->responses[i].tell, tell) == 0)
            return i;
    return NO_INDEX;
}

static void count_response(Conduct *conduct, const char *tell)
{
    Response response = {0};
    text_copy(response.tell, sizeof response.tell, tell);
    int i = find_response(conduct, response.tell);
    if (i == NO_INDEX)
        i = conduct->count++;
    response.runs = conduct->responses[i].runs + 1;
    for (; i > 0 && conduct->responses[i - 1].runs < response.runs; i--)
        conduct->responses[i] = conduct->responses[i - 1];
    conduct->responses[i] = response;
}

bool situation_play(const ContentRequest *brains, const ArchetypeDef *archetype,
                    const Situation *situation, int runs, Conduct *conduct, Diagnostics *problems)
{
    char text[MAP_TEXT_SIZE];
    snprintf(text, sizeof text, MAP_FORMAT_TEXT, ROLE_NAMES[archetype->role], archetype->name,
             situation->facing, situation->steps);
    ContentRequest request = *brains;
    request.map = situation->name;
    request.map_text = text;
    Content *content = content_load(&request, problems);
    if (!content)
        return false;

    Match *match = memory_alloc(1, sizeof *match);
    Workspace *work = memory_alloc(1, sizeof *work);
    *conduct = (Conduct){.runs = runs};
    for (int run = 0; run < runs; run++)
        count_response(conduct, tell_of_run(match, work, content, (uint64_t)run + 1));
    free(work);
    free(match);
    content_free(content);
    return true;
}

int conduct_difference(const Conduct *a, const Conduct *b)
{
    int alike = 0;
    for (int i = 0; i < a->count; i++) {
        int other = find_response(b, a->responses[i].tell);
        alike += other == NO_INDEX ? 0 : min_int(a->responses[i].runs, b->responses[other].runs);
    }
    return 100 * (a->runs - alike) / a->runs;
}
