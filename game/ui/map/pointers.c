#include "game/ui/map/pointers.h"

#include "game/base/clock.h"
#include "game/ui/map/place_names.h"

enum { PING_MS = 5000 };

static PointerSeen last_seen(const Pointers *before, const Pointer *pointer)
{
    for (int i = 0; i < before->count; i++)
        if (before->seen[i].participant == pointer->participant)
            return before->seen[i];
    return (PointerSeen){pointer->participant, .pings = before->begun ? 0 : pointer->pings};
}

static void log_ping(Client *client, const MapScene *scene, const Participant *owner, Point at)
{
    char text[MESSAGE_SIZE];
    bool own = owner->id == link_participant(client->link)->id;
    place_describe_ping(scene, own ? NULL : owner->name, at, text, sizeof text);
    messages_add(&client->messages, link_tick(client->link), INK_SPEECH, text);
    client->stale = true;
}

void pointers_show(Pointers *pointers, Client *client, MapScene *scene, bool cursors)
{
    const Board *board = link_board(client->link);
    const Pointers before = *pointers;
    int64_t now_ms = clock_now_ms();
    *pointers = (Pointers){.begun = true};
    scene->pointers = pointers->shown;
    scene->pointer_count = 0;
    for (const Pointer *it = board->pointers; it < board->pointers + board->pointer_count; it++) {
        const Participant *owner = lobby_participant(link_lobby(client->link), it->participant);
        PointerSeen seen = last_seen(&before, it);
        if (owner && point_is_somewhere(it->pinged) && it->pings > 0 && it->pings != seen.pings) {
            seen.fades_ms = now_ms + PING_MS;
            log_ping(client, scene, owner, it->pinged);
        }
        seen.pings = it->pings;
        pointers->seen[pointers->count++] = seen;
        if (!owner)
            continue;
        bool pinged = now_ms < seen.fades_ms, own = owner->id == link_participant(client->link)->id;
        if (pinged) {
            client_wake_in(client, (int)(seen.fades_ms - now_ms));
            pointers->shown[scene->pointer_count++] = (MapPointer){owner->name, it->pinged, true};
        }
        if (point_is_somewhere(it->at) && !(pinged && point_equal(it->at, it->pinged)) &&
            (owner->seat == SEAT_INSTRUCTOR || (cursors && !own)))
            pointers->shown[scene->pointer_count++] = (MapPointer){owner->name, it->at, false};
    }
}

void pointers_send(Client *client, Point at, bool pings)
{
    link_request(client->link, &(Request){.kind = REQUEST_POINT, .number = pings, .at = at});
}
