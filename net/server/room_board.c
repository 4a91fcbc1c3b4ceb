/* The plan that a room lays together, where its people point, and the replay that they watch. */
#include <string.h>

#include "game/base/text.h"
#include "net/server/room.h"

static bool wants_bots(const Room *room, Team team)
{
    return sketch_last_step(&room->board.sketch, team) &&
           !lobby_team_has_player(&room->lobby, team);
}

/* Bots join red and blue by turns, so a plan for blue needs two. They go with their steps. */
static void bring_bots(Room *room)
{
    int bots = room->board.sketch.follows_map_plan || wants_bots(room, TEAM_BLUE)
                   ? 2
                   : wants_bots(room, TEAM_RED);
    int chosen = room->lobby.bots - room->bots_brought;
    room->lobby.bots = max_int(chosen, bots);
    room->bots_brought = room->lobby.bots - chosen;
}

void room_drop_plan(Room *room)
{
    room->board.sketch = (Sketch){0};
    for (KnownPlayer *it = room->known; it < room->known + MAX_KNOWN_PLAYERS; it++)
        it->knows_plan = false;
    room->shared_version++;
}

const char *room_edit_plan(const Asked *asked)
{
    Room *room = asked->room;
    if (room->lobby.phase != PHASE_BRIEFING)
        return "A plan is laid in the briefing.";
    if (!sketch_edit(&room->board.sketch, &asked->request->edit))
        return "The plan has no room for more steps.";
    if (sketch_is_blank(&room->board.sketch))
        room_drop_plan(room);
    bring_bots(room);
    text_copy(room->sketched_map, MAP_ID_SIZE, room->lobby.map_id);
    room->shared_version++;
    return NULL;
}

static Pointer *pointer_of(Board *board, const Participant *participant)
{
    const Pointer *known = board_pointer(board, participant->id);
    if (known)
        return &board->pointers[known - board->pointers];
    board->pointers[board->pointer_count] = (Pointer){.participant = participant->id};
    return &board->pointers[board->pointer_count++];
}

const char *room_point(const Asked *asked)
{
    Room *room = asked->room;
    Pointer *pointer = pointer_of(&room->board, asked->participant);
    pointer->at = asked->request->at;
    if (asked->request->number == 1) {
        pointer->pinged = pointer->at;
        pointer->pings = pointer->pings % INT32_MAX + 1;
    }
    room->shared_version++;
    return NULL;
}

const char *room_show(const Asked *asked)
{
    Room *room = asked->room;
    Showing *showing = &room->board.showing;
    bool stops = asked->request->showing.by == 0, his = showing->by == asked->participant->id;
    /* His client may not know yet that the room has moved on. */
    if (room->lobby.phase != PHASE_DEBRIEF || (stops && !his))
        return NULL;
    if (showing->by != 0 && !his)
        return "Someone else is showing the replay.";
    *showing = stops ? (Showing){0} : asked->request->showing;
    showing->by = stops ? 0 : asked->participant->id;
    room->shared_version++;
    return NULL;
}

void room_wipe_board(Room *room)
{
    room->board.pointer_count = 0;
    room->board.showing = (Showing){0};
    if (!room->lobby.station && strcmp(room->sketched_map, room->lobby.map_id) != 0)
        room_drop_plan(room);
    room->shared_version++;
}

void room_take_off_board(Room *room, const Participant *participant)
{
    Pointer *pointer = pointer_of(&room->board, participant);
    *pointer = room->board.pointers[--room->board.pointer_count];
    if (room->board.showing.by == participant->id)
        room->board.showing = (Showing){0};
    room->shared_version++;
}

static bool has_bot(const World *world, Team team)
{
    FOR_EACH_IN_SET (who, &world->members[SIDE_POLICE])
        if (world->people[who].control == CONTROL_BOT && world->people[who].team == team)
            return true;
    return false;
}

/* The steps of a team with no bots are for its players, whose clients show them. In a team
 * that has both, a go-code is the player's to give, and the bots wait for it. */
void room_give_plan(Room *room)
{
    const Sketch *sketch = &room->board.sketch;
    const World *world = &room_match(room)->world;
    PersonId speaker = officer_in_place(0);
    if (room->lobby.station)
        return;
    if (sketch->follows_map_plan)
        mission_submit(room->mission, speaker,
                       &(Command){.kind = COMMAND_FOLLOW_PLAN, .option = sketch->map_plan}, 0);
    for (int i = 0; i < sketch->count; i++) {
        Command step = sketch->steps[i];
        if (step.option == STEP_SIGNAL && lobby_team_has_player(&room->lobby, step.team))
            step.option = STEP_AWAIT;
        if (step.kind == COMMAND_PLAN_STEP && has_bot(world, step.team))
            mission_submit(room->mission, speaker, &step, 0);
    }
}
