/* What every part of the mission screen uses. */
#include "game/ui/mission/play.h"

#include "game/base/text.h"
#include "game/terrain/storeys.h"

enum { LONGEST_FUSE = SECONDS(4), CURSOR_LEAP = 5 };

static Point find_focus(const Play *play)
{
    if (point_is_somewhere(play->cursor))
        return play->cursor;
    if (play_officer(play))
        return NOWHERE;
    const ViewPerson *followed = view_person(play->scene.view, play->followed);
    return point_is_somewhere(play->panned) || !followed ? play->panned : followed->at;
}

static void note_hats(Play *play)
{
    const Lobby *lobby = play_lobby(play);
    const View *view = play->scene.view;
    for (int i = 0; i < lobby->participant_count; i++) {
        const ViewTeammate *wearer = view_teammate(view, lobby->participants[i].officer);
        if (wearer)
            play->scene.hats[wearer - view->teammates] = lobby->participants[i].hat;
    }
}

void play_refresh(Play *play)
{
    const Link *link = play->client->link;
    Predicted you = link_predicted(link);
    play->scene = (MapScene){
        .blueprint = link_blueprint(link),
        .view = link_view(link),
        .terrain = link_terrain(link),
        .now = link_tick(link),
        .you = you.id,
        .you_at = you.at,
        .you_facing = you.facing,
        .target = play->target,
        .cursor = play->cursor,
        .shown = play->shown,
        .less_flashing = play->client->settings.less_flashing,
    };
    play->pace = you.pace;
    play->scene.notes = &play->notes;
    if (!play->scene.view)
        return;
    play->scene.focus = find_focus(play);
    note_hats(play);
}

const ViewTeammate *play_officer(const Play *play)
{
    const ViewPerson *you = view_person(play->scene.view, play->scene.you);
    return you && you->status == STATUS_ACTIVE ? view_teammate(play->scene.view, you->id) : NULL;
}

const Lobby *play_lobby(const Play *play)
{
    return link_lobby(play->client->link);
}

bool play_runs_crew(const Play *play)
{
    const Participant *you = link_participant(play->client->link);
    return you->side == SIDE_SUSPECTS && you->seat == SEAT_PLAYER;
}

/* Only an officer has a radio to call out by. */
void play_ping(Play *play, Point at)
{
    if (play->scene.you != NOBODY && !play_runs_crew(play) && !play_lobby(play)->placing)
        play_send(play, (Command){.kind = COMMAND_CALLOUT, .option = CALLOUT_PING, .at = at});
    else
        pointers_send(play->client, at, true);
}

Point play_middle(const Play *play)
{
    const Terrain *terrain = play->scene.terrain;
    Point centre = scene_centre(&play->scene);
    return point_is_somewhere(centre)
               ? centre
               : (Point){(terrain->width + 1) / 2, (terrain->height + 1) / 2};
}

bool play_is_peeking(const Play *play)
{
    const ViewTeammate *you = play_officer(play);
    return you && point_is_somewhere(you->peeking);
}

int play_carried(const Play *play, ItemId item)
{
    const ViewTeammate *you = play_officer(play);
    for (int i = 0; you && i < you->kit_count; i++)
        if (you->kit[i].item == item)
            return you->kit[i].count;
    return 0;
}

const ItemCard *play_weapon(const Play *play)
{
    const ViewTeammate *you = play_officer(play);
    bool armed = you && you->in_hand >= 0 && you->in_hand < you->kit_count;
    return armed ? &play->scene.blueprint->items[you->kit[you->in_hand].item] : NULL;
}

void play_say(Play *play, const char *format, ...)
{
    char text[MESSAGE_SIZE], filled[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    keymap_fill(&play->client->settings.keymap, text, filled, sizeof filled);
    messages_add_reply(&play->client->messages, play->scene.now, filled);
}

void play_explain_door(Play *play, Refusal obstacle)
{
    if (obstacle == REFUSAL_DOOR_CLOSED)
        play_say(play, "The door is closed. {use} opens it.");
    else if (obstacle != REFUSAL_DOOR_WEDGED && scene_is_crews(&play->scene))
        play_say(play, "Can't: %s. {use} undoes that.", REFUSAL_TEXTS[obstacle]);
    else if (obstacle == REFUSAL_DOOR_LOCKED)
        play_say(play, "The door is locked. {use} picks it, and {breach} breaks it open.");
    else if (obstacle == REFUSAL_DOOR_BARRICADED)
        play_say(play,
                 "Barricaded. {use} works it loose, {breach} breaks it in, {more} has other ways.");
    else
        play_say(play, "The door is wedged.");
}

bool is_beyond_worked_door(const Play *play, Point at)
{
    Point inside = terrain_far_side(play->scene.terrain, play->worked_door, play->worked_from);
    return distance_squared(at, inside) < distance_squared(at, play->worked_door);
}

/* A held key repeats faster than a gun fires. Queued up, its shots would go on after it was let
 * go, and hold up the next step. */
static bool is_surplus(const Play *play, const Command *command)
{
    return command->kind != COMMAND_STEP && COMMAND_USERS[command->kind] != BY_RADIO &&
           !link_predicted(play->client->link).settled &&
           fields_equal(&COMMAND_SHAPE, command, &play->last_sent);
}

/* Several of these may be given in one pause. */
static bool is_preparation(CommandKind kind)
{
    return kind == COMMAND_ORDER || kind == COMMAND_MARKSMAN || kind == COMMAND_CALLOUT;
}

void play_send(Play *play, Command command)
{
    if (play_lobby(play)->placing) {
        walking_stop(play);
        play_say(play, "Wait: the crew is taking its places.");
        return;
    }
    if (!is_preparation(command.kind))
        threat_pause_end(play);
    if (is_surplus(play, &command))
        return;
    play->last_sent = command;
    if (command_opens_door(&command)) {
        play->worked_door = command.at;
        play->worked_from = play->scene.you_at;
    }
    if (command.kind == COMMAND_THROW || command.kind == COMMAND_BANG)
        play->burst_due = play->scene.now + LONGEST_FUSE;

    Refusal refusal = link_command(play->client->link, &command);
    if (refusal == REFUSAL_DOOR_CLOSED || refusal == REFUSAL_DOOR_LOCKED ||
        refusal == REFUSAL_DOOR_BARRICADED)
        play_explain_door(play, refusal);
    else if (refusal != REFUSAL_NONE && refusal != REFUSAL_BLOCKED)
        play_say(play, "Can't: %s.", REFUSAL_TEXTS[refusal]);
    play->client->stale = true;
    play_refresh(play);
}

void play_attempt(Play *play, Command command)
{
    if (command_is_risky(play, &command, play->warning, sizeof play->warning)) {
        play->risky = command;
        play_prompt(play, &RISK_PROMPT, NOWHERE);
    } else {
        play_send(play, command);
    }
}

void play_prompt(Play *play, const Prompt *prompt, Point cursor)
{
    play->prompt = prompt;
    play->cursor = cursor;
    play->walking.held = 0;
}

/* The place on the next storey that way. Where none lies on another, they go in the map's order. */
static Point on_next_storey(const Terrain *terrain, Point from, int rise)
{
    int own = storey_at(terrain, from), count = terrain->storey_count, next = NO_STOREY;
    bool is_stacked = false;
    for (int i = 0; i < count; i++) {
        bool stacked = i != own && storeys_are_stacked(terrain, own, i);
        is_stacked |= stacked;
        if (stacked && terrain->storeys[i].level == terrain->storeys[own].level + rise &&
            (next == NO_STOREY || point_is_somewhere(storey_tile_over(terrain, from, i))))
            next = i;
    }
    if (!is_stacked && count > 1)
        next = (own + rise + 2 * count) % count;
    if (next == NO_STOREY)
        return from;
    Point over = storey_tile_over(terrain, from, next);
    Rect bounds = terrain->storeys[next].bounds;
    return point_is_somewhere(over)
               ? over
               : (Point){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

bool play_clicks_cursor(const Play *play, Press press)
{
    return press.code == PRESS_CLICK &&
           point_equal(map_view_tile_at(&play->map, press.x, press.y), play->cursor);
}

bool play_move_cursor(Play *play, Press press)
{
    bool shifted;
    Binding binding = keymap_find(&play->client->settings.keymap, press, &shifted);
    if (press.code == PRESS_CLICK) {
        Point at = map_view_tile_at(&play->map, press.x, press.y);
        play->cursor = point_is_somewhere(at) ? at : play->cursor;
    } else if (binding <= BIND_NORTHWEST) {
        int leap = shifted ? CURSOR_LEAP : 1;
        const Terrain *terrain = play->scene.terrain;
        play->cursor.x =
            clamp_int(play->cursor.x + DIR_OFFSETS[binding].x * leap, 1, terrain->width);
        play->cursor.y =
            clamp_int(play->cursor.y + DIR_OFFSETS[binding].y * leap, 1, terrain->height);
    } else if (binding == BIND_UPSTAIRS || binding == BIND_DOWNSTAIRS) {
        play->cursor =
            on_next_storey(play->scene.terrain, play->cursor, binding == BIND_UPSTAIRS ? 1 : -1);
    } else {
        return false;
    }
    return true;
}
