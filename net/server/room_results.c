/* What is kept of a mission that has ended: each player's line of the evening, and the server's
 * archive. */
#include <time.h>

#include "game/base/text.h"
#include "game/match/versus/versus.h"
#include "net/server/admin/archive.h"
#include "net/server/room.h"

static ResultLine line_of(Room *room, const Participant *participant, const Debrief *debrief)
{
    bool police = participant->side == SIDE_POLICE;
    ResultLine line = {
        .round = room->lobby.round,
        .player = participant->player,
        .ended_s = (uint64_t)time(NULL),
        .difficulty = debrief->difficulty,
        .side = participant->side,
        .practice = debrief->practice,
        .won = versus_has_won(room_match(room), participant->side),
        .score = police ? debrief->score : debrief->crew_score,
        .time = debrief->time,
        .deeds = room_deeds_of(room, participant),
    };
    text_copy(line.name, sizeof line.name, participant->name);
    text_copy(line.map_id, sizeof line.map_id, room->lobby.map_id);
    return line;
}

static bool took_part(Room *room, const Participant *participant)
{
    const KnownPlayer *known = participant_state(room, participant)->known;
    return known->round.was_officer ||
           (participant->side == SIDE_SUSPECTS && participant->seat == SEAT_PLAYER &&
            !known->round.seen_whole);
}

static void archive(const Room *room, const ResultLine *lines, int count)
{
    const ServerContext *context = room->context;
    Archive archive = {context->options.state_folder, context->options.keep_bytes};
    Reader recording = reader_over(room->recording.data, room->recording.length);
    Failure why;
    if (!archive.folder || archive.most_bytes == 0)
        return;
    if (!archive_keep_results(&archive, room->lobby.room, lines, count, &why))
        server_context_log(context, "[%s] cannot keep the results: %s", room->lobby.room, why.text);
    if (recording.length > 0 &&
        !archive_keep_recording(&archive, room->lobby.map_id, recording, &why))
        server_context_log(context, "[%s] cannot keep the recording: %s", room->lobby.room,
                           why.text);
}

void room_file_results(Room *room, const Debrief *debrief)
{
    const Lobby *lobby = &room->lobby;
    ResultLine lines[MAX_PARTICIPANTS];
    int count = 0;
    if (lobby->solo)
        return;
    if (!room->evening)
        room->evening = memory_alloc(1, sizeof *room->evening);
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++)
        if (took_part(room, it)) {
            lines[count] = line_of(room, it, debrief);
            evening_add(room->evening, &lines[count++]);
        }
    room->evening_version++;
    archive(room, lines, count);
}
