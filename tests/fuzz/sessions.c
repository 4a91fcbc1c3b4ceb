#include "tests/fuzz/sessions.h"

enum { ASH, BO, BOS_ID = 2 };

/* He gives the command if there is one, and else makes the request. */
typedef struct {
    const Command *command;
    int who;
    Request request;
} Deed;

static const Command STEP_EAST = {.kind = COMMAND_STEP, .option = DIR_EAST};
static const Command ORDER = {.kind = COMMAND_ORDER, .option = ORDER_MOVE, .at = {4, 4}};

/* clang-format off */
#define ASKS(player, ...) {.who = (player), .request = {.kind = __VA_ARGS__}}
#define DIRECTS(...) ASKS(BO, REQUEST_DIRECT, .direction = {__VA_ARGS__})

static const Deed TOGETHER[] = {
    ASKS(ASH, REQUEST_CHAT, .text = "Go."),
    ASKS(BO, REQUEST_NAME, .text = "Bea"),
    ASKS(BO, REQUEST_TEAM, TEAM_BLUE),
    ASKS(BO, REQUEST_KIT, .kit.count = 1, .kit.slots = {{0, 1}}),
    ASKS(BO, REQUEST_HAT, HAT_CONE),
    ASKS(ASH, REQUEST_MODE, MODE_RESCUE),
    ASKS(ASH, REQUEST_DIFFICULTY, DIFFICULTY_ELITE),
    ASKS(ASH, REQUEST_ENTRANCE, 0),
    ASKS(ASH, REQUEST_SELF_HARM, 0),
    ASKS(ASH, REQUEST_BOTS, 2),
    ASKS(ASH, REQUEST_PLAN, .edit.added.count = 1,
         .edit.added.steps = {{COMMAND_PLAN_STEP, STEP_GO, .team = TEAM_RED, .at = {4, 3}}}),
    ASKS(ASH, REQUEST_POINT, 1, .at = {4, 3}),
    ASKS(BO, REQUEST_READY, 1),
    ASKS(ASH, REQUEST_READY, 1),
    {&STEP_EAST, .who = ASH},
    {&ORDER, .who = ASH},
    ASKS(BO, REQUEST_TAKE_OVER, NOBODY),
    ASKS(ASH, REQUEST_ABANDON),
    ASKS(BO, REQUEST_REVIEW, 1),
    ASKS(ASH, REQUEST_SHOW, .showing = {.by = 1, .tick = 2, .speed_percent = 100}),
    ASKS(BO, REQUEST_VOTE, .text = "annex"),
    ASKS(ASH, REQUEST_NEXT_MAP),
    ASKS(ASH, REQUEST_KICK, BOS_ID + 1),
    ASKS(ASH, REQUEST_LEADER, BOS_ID),
};

static const Deed VERSUS[] = {
    ASKS(ASH, REQUEST_VERSUS, 1),
    ASKS(BO, REQUEST_SIDE, SIDE_SUSPECTS),
    ASKS(ASH, REQUEST_START),
    DIRECTS(DIRECTION_PLACE, FIRST_OTHER, {16, 3}),
    ASKS(BO, REQUEST_READY, 1),
    DIRECTS(DIRECTION_SEND, FIRST_OTHER, {15, 2}),
    DIRECTS(DIRECTION_RELEASE, FIRST_OTHER, {15, 2}),
    DIRECTS(DIRECTION_ESCAPE, NOBODY, {15, 2}),
    ASKS(BO, REQUEST_TAKE_OVER, FIRST_OTHER),
    {&STEP_EAST, .who = BO},
    ASKS(BO, REQUEST_CHAT, .text = "Hold."),
    ASKS(ASH, REQUEST_ABANDON),
    ASKS(ASH, REQUEST_BRIEFING),
};

static const Deed INSTRUCTOR[] = {
    ASKS(BO, REQUEST_SEAT, SEAT_WATCHER),
    ASKS(ASH, REQUEST_INSTRUCTOR, BOS_ID),
    ASKS(BO, REQUEST_START),
    ASKS(BO, REQUEST_INSPECT, FIRST_OTHER),
    ASKS(BO, REQUEST_SHARE_VIEW, 1),
    ASKS(BO, REQUEST_PAUSE, 1),
    DIRECTS(DIRECTION_ADD, NOBODY, {16, 3}),
    DIRECTS(DIRECTION_LOCK, NOBODY, {13, 4}),
    DIRECTS(DIRECTION_TRAP, NOBODY, {13, 4}),
    ASKS(BO, REQUEST_STEP),
    ASKS(BO, REQUEST_REWIND, 2),
};

static const Deed AUTHOR[] = {
    ASKS(ASH, REQUEST_START),
    ASKS(ASH, REQUEST_SCOPE, SCOPE_EVERYTHING),
    ASKS(ASH, REQUEST_INSPECT, FIRST_OTHER),
    {&STEP_EAST, .who = ASH},
    ASKS(ASH, REQUEST_ABANDON),
    ASKS(ASH, REQUEST_REWIND, 3),
};

static const Deed CAREER[] = {
    ASKS(ASH, REQUEST_MAP, .text = STATION_MAP_ID),
    ASKS(ASH, REQUEST_SQUAD, .squad = {"heist", .count = 2,
                                       .officers = {{"Al", "Hm.", .goes = true}, {.name = "Cy"}}}),
    ASKS(ASH, REQUEST_CHAPTER, 1, .text = "heist/raid"),
    ASKS(ASH, REQUEST_START),
    ASKS(ASH, REQUEST_SPEED, 50),
    ASKS(ASH, REQUEST_ABANDON),
    ASKS(ASH, REQUEST_MAP, .text = "annex"),
    ASKS(ASH, REQUEST_DEMONSTRATE, 0),
};
/* clang-format on */

static const struct {
    const Deed *deeds;
    int count;
    Hosting hosting;
} SESSIONS[SESSION_COUNT] = {
    [SESSION_TOGETHER] = {TOGETHER, COUNT_OF(TOGETHER), HOSTING_LAN},
    [SESSION_VERSUS] = {VERSUS, COUNT_OF(VERSUS), HOSTING_LAN},
    [SESSION_INSTRUCTOR] = {INSTRUCTOR, COUNT_OF(INSTRUCTOR), HOSTING_LAN},
    [SESSION_AUTHOR] = {AUTHOR, COUNT_OF(AUTHOR), HOSTING_AUTHOR},
    [SESSION_CAREER] = {CAREER, COUNT_OF(CAREER), HOSTING_SOLO},
};

ServerCoreOptions session_options(const Rig *rig, Hosting hosting)
{
    return (ServerCoreOptions){
        .paths = &rig->paths,
        .solo = hosting != HOSTING_LAN,
        .room = {.map = "shop", .edit = hosting == HOSTING_AUTHOR, .has_seed = true}};
}

Hosting session_hosting(Session session)
{
    return SESSIONS[session].hosting;
}

Table *session_play(const Rig *rig, Session session,
                    void (*told)(void *context, Table *table, bool commanded), void *context)
{
    Table *table = table_open(session_options(rig, session_hosting(session)));
    table_join(table, "Ash");
    if (session_hosting(session) == HOSTING_LAN)
        table_join(table, "Bo");
    for (int i = 0; i < SESSIONS[session].count; i++) {
        const Deed *deed = &SESSIONS[session].deeds[i];
        if (deed->command)
            table_do(table, &table->players[deed->who], *deed->command);
        else
            table_request(table, &table->players[deed->who], deed->request);
        told(context, table, deed->command != NULL);
    }
    return table;
}
