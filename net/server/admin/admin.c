#include "net/server/admin/admin.h"

#include <string.h>

#include "game/base/text.h"

typedef struct {
    ServerCore *core;
    const char *operand;
    Writer *reply;
} AdminOrder;

/* Returns `done`. */
static bool say_back(const AdminOrder *order, bool done, const char *format, ...) PRINTF_LIKE(3, 4);

static bool say_back(const AdminOrder *order, bool done, const char *format, ...)
{
    char line[ADMIN_LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line, sizeof line, format, arguments);
    va_end(arguments);
    write_text(order->reply, line);
    return done;
}

static void list_room(const AdminOrder *order, Room *room)
{
    const Lobby *lobby = &room->lobby;
    say_back(order, true, "Room %s: %s, %s", lobby->room, lobby->map_id, PHASE_NAMES[lobby->phase]);
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++) {
        const ParticipantState *state = participant_state(room, it);
        char fingerprint[FINGERPRINT_SIZE];
        key_fingerprint(&state->known->key, fingerprint);
        say_back(order, true, "  %s  %-21s  %-10s  %s%s", fingerprint,
                 state->connection ? state->connection->address : "away", SEAT_NAMES[it->seat],
                 it->name, it->id == lobby->leader ? " (leads)" : "");
    }
}

static bool list_people(const AdminOrder *order)
{
    size_t before = order->reply->length;
    for (int i = 0; i < order->core->room_count; i++)
        if (order->core->rooms[i]->lobby.participant_count > 0)
            list_room(order, order->core->rooms[i]);
    return order->reply->length > before || say_back(order, true, "Nobody is on.");
}

/* A name that looks like a key or an address cannot stand in for another's. */
static bool is_named(Room *room, const Participant *participant, const char *whom)
{
    const ParticipantState *state = participant_state(room, participant);
    return bans_can_name(whom) ? bans_names(whom, &state->known->key, state->host)
                               : text_same_name(whom, participant->name);
}

/* Whom the operand means, by key or address, and what he is called if he is on. */
static bool find_whom(const AdminOrder *order, Ban *found)
{
    int count = 0;
    *found = (Ban){0};
    for (int i = 0; i < order->core->room_count; i++) {
        Room *room = order->core->rooms[i];
        for (const Participant *it = room->lobby.participants;
             it < room->lobby.participants + room->lobby.participant_count; it++)
            if (is_named(room, it, order->operand)) {
                key_fingerprint(&participant_state(room, it)->known->key, found->whom);
                text_copy(found->name, sizeof found->name, it->name);
                count++;
            }
    }
    if (bans_can_name(order->operand))
        text_copy(found->whom, sizeof found->whom, order->operand);
    else if (count == 0)
        return say_back(order, false,
                        "Nobody called '%s' is on. `who` lists names, keys and addresses.",
                        order->operand);
    else if (count > 1)
        return say_back(order, false, "%d people are called '%s'. Give the key, from `who`.", count,
                        order->operand);
    return true;
}

/* Returns how many. */
static int put_out(const AdminOrder *order, const char *whom, Farewell farewell)
{
    int count = 0;
    for (int i = 0; i < order->core->room_count; i++) {
        Room *room = order->core->rooms[i];
        for (int place = room->lobby.participant_count - 1; place >= 0; place--) {
            Participant *participant = &room->lobby.participants[place];
            if (!is_named(room, participant, whom))
                continue;
            say_back(order, true, "%s is out of the room %s.", participant->name, room->lobby.room);
            room_remove(room, participant, farewell,
                        farewell == FAREWELL_BANNED ? "was banned" : "was put out by the admin");
            count++;
        }
    }
    return count;
}

static bool kick(const AdminOrder *order)
{
    Ban found;
    return find_whom(order, &found) && (put_out(order, found.whom, FAREWELL_REMOVED) > 0 ||
                                        say_back(order, false, "Nobody at %s is on.", found.whom));
}

static bool save_bans(const AdminOrder *order)
{
    Failure why;
    return bans_save(&order->core->bans, &why) ||
           say_back(order, true, "That holds only until the server stops: %s.", why.text);
}

static bool ban(const AdminOrder *order)
{
    Ban found;
    if (!find_whom(order, &found))
        return false;
    if (!bans_add(&order->core->bans, found.whom, found.name))
        return say_back(order, false, "There are %d bans, which is the limit.", MAX_BANS);
    put_out(order, found.whom, FAREWELL_BANNED);
    say_back(order, true, "%s is banned.", found.whom);
    return save_bans(order);
}

static bool unban(const AdminOrder *order)
{
    if (bans_lift(&order->core->bans, order->operand) == 0)
        return say_back(order, false, "'%s' is not banned. `bans` lists those who are.",
                        order->operand);
    say_back(order, true, "%s may join again.", order->operand);
    return save_bans(order);
}

static bool list_bans(const AdminOrder *order)
{
    const Bans *bans = &order->core->bans;
    for (int i = 0; i < bans->count; i++)
        say_back(order, true, "%-16s  %s", bans->list[i].whom, bans->list[i].name);
    return bans->count > 0 || say_back(order, true, "Nobody is banned.");
}

static bool announce(const AdminOrder *order)
{
    int told = 0;
    for (int i = 0; i < order->core->room_count; i++) {
        room_announce(order->core->rooms[i], CHAT_NEWS, "From the server's admin: %s",
                      order->operand);
        told += order->core->rooms[i]->lobby.participant_count;
    }
    return say_back(order, true, "Told %d %s.", told, told == 1 ? "person" : "people");
}

static bool reload(const AdminOrder *order)
{
    ServerContext *context = &order->core->context;
    server_context_scan_maps(context);
    server_context_check_maps(context);
    for (int i = 0; i < order->core->room_count; i++)
        room_reload_briefing(order->core->rooms[i]);
    for (int i = 0; i < context->broken_count; i++)
        say_back(order, true, "%s is broken: %s", context->broken[i].id,
                 context->broken[i].why.text);
    return say_back(order, true,
                    "Read %d maps, and found %d broken. A mission under way keeps the map that "
                    "it began with.",
                    context->catalogue.count, context->broken_count);
}

static bool help(const AdminOrder *order);

static const struct {
    const char *name, *operand;
    bool (*obey)(const AdminOrder *order);
    const char *help;
} COMMANDS[] = {
    {"who", "", list_people, "List who is on: key, address, seat and name."},
    {"kick", "WHOM", kick, "Put out a name, a key or an address."},
    {"ban", "WHOM", ban, "The same, and keep that key or address out."},
    {"unban", "WHOM", unban, "Lift a ban."},
    {"bans", "", list_bans, "List the bans."},
    {"say", "TEXT", announce, "Tell every room."},
    {"reload", "", reload, "Read the maps again, and mark those that are broken."},
    {"help", "", help, "This list."},
};

static bool help(const AdminOrder *order)
{
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say_back(order, true, "%-6s %-4s  %s", COMMANDS[i].name, COMMANDS[i].operand,
                 COMMANDS[i].help);
    return true;
}

bool admin_obey(ServerCore *core, const char *command, int64_t now_ms, Writer *reply)
{
    char line[CHAT_SIZE];
    text_copy(line, sizeof line, command);
    text_trim(line);
    char *operand = line + strcspn(line, " ");
    if (*operand)
        *operand++ = '\0';
    AdminOrder order = {core, operand + strspn(operand, " "), reply};
    for (int i = 0; i < core->room_count; i++)
        core->rooms[i]->now_ms = now_ms;

    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (!text_same_name(line, COMMANDS[i].name))
            continue;
        if (!COMMANDS[i].operand[0] != !order.operand[0])
            return say_back(&order, false, "Write it as: %s %s", COMMANDS[i].name,
                            COMMANDS[i].operand);
        return COMMANDS[i].obey(&order);
    }
    return line[0] && say_back(&order, false, "There is no command '%s'. `help` lists them.", line);
}
