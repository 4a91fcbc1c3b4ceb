/* The mission screen's life: what a key, a Notice and the passing of time each lead to. */
#include "game/ui/mission/mission_screen.h"

#include <string.h>

#include "game/base/text.h"
#include "game/ui/hats/hat_stand.h"
#include "game/ui/inspector.h"
#include "game/ui/map/place_names.h"
#include "game/ui/mission/play.h"
#include "game/ui/screens/screens.h"

enum { FRAME_MS = 33, PAN_TILES = 4 };

static void begin_round(Play *play)
{
    /* An author who saves wants to see what that did to the same mind. */
    PersonId watched = play->inspecting ? play->inspected : NOBODY;
    memset(&play->target, 0, offsetof(Play, map) - offsetof(Play, target));
    map_view_reset(&play->map);
    play->chosen = watched;
    play->prompt = NULL;
    play->walking = (Walking){0};
    messages_turn_page(&play->client->messages);
}

/* Once he has gone through the door that he worked on, it is just a door. */
static void forget_worked_door(Play *play)
{
    Point door = play->worked_door, at = play->scene.you_at;
    if (point_is_somewhere(door) && is_beyond_worked_door(play, at))
        play->worked_door = NOWHERE;
}

static void show_hint(Play *play, const Notice *notice)
{
    char filled[HINT_SIZE];
    if (scene_is_crews(&play->scene))
        return;
    keymap_fill(&play->client->settings.keymap, notice->text, filled, sizeof filled);
    messages_file(&play->client->messages, play->scene.now, INK_BRIGHT, filled);
    hints_add(&play->client->hints, notice);
}

/* The lessons that lead to a career are played alone. */
static void introduce_squad(Play *play)
{
    const Playthrough *story = client_campaign(play->client);
    if (play->client->hints.count > 0 || play->scene.now > TICKS_PER_SECOND || !story ||
        story->progress.count > 0 || !play_officer(play) || !has_squad(play))
        return;
    show_hint(play, &(Notice){.tick = play->scene.now,
                              .text = "Your squad follows you in, and shouts and cuffs by itself. "
                                      "To send it through a door first, press {order} then {chat}: "
                                      "take the room."});
}

/* False while there is no View, as between two rounds. */
static bool catch_up(Play *play)
{
    play_refresh(play);
    if (!play->scene.view)
        return false;
    if (play->had_officer ? !play_officer(play) : play_officer(play) && play_runs_crew(play))
        play_prompt(play, NULL, NOWHERE);
    play->had_officer = play_officer(play) != NULL;
    past_update(play);
    introduce_squad(play);
    own_steps_update(play);
    target_update(play);
    banner_update(play);
    threat_pause_update(play);
    tools_update(play);
    teaching_update(play);
    driving_update(play);
    commanding_update(play);
    pointers_show(&play->pointers, play->client, &play->scene, false);
    forget_worked_door(play);
    play->scene.throw = throw_update(play) ? &play->throw : NULL;
    play->scene.watch = marksman_preview(play);
    return true;
}

static void update(void *state, Client *client, unsigned changed)
{
    Play *play = state;
    if (changed & CHANGED_ROUND)
        begin_round(play);
    if (!client_is_top(client, play))
        play->walking.held = 0;
    if (!catch_up(play))
        return;
    act_update(play);
    walking_update(play);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Play *play = state;
    if (!catch_up(play))
        return;
    if (play->prompt == &TRAVEL_PROMPT && play_officer(play)) {
        walking_trace(play, play->cursor, &play->trail);
        play->scene.trail = &play->trail;
    }
    own_steps_trace(play);
    layout_draw(play, canvas);
    explored_note(&play->past.explored, &play->map, play->scene.now);

    const Lobby *lobby = play_lobby(play);
    Ticks to_next_second = TICKS_PER_SECOND - play->scene.now % TICKS_PER_SECOND;
    if (!lobby->paused)
        client_wake_in(client, map_view_is_moving(&play->map, &play->scene) || play->walking.held
                                   ? FRAME_MS
                                   : to_next_second * FRAME_MS);
}

static void use_fixture(Play *play, const Notice *notice)
{
    static void (*const OPENERS[FIXTURE_KIND_COUNT])(Client *) = {
        [FIXTURE_DISPATCH] = dispatch_open,
        [FIXTURE_LOCKERS] = loadout_open,
        [FIXTURE_SURVEILLANCE] = surveillance_open,
        [FIXTURE_RECORD] = record_open,
        [FIXTURE_HATS] = hat_stand_open,
        [FIXTURE_EVIDENCE] = evidence_open};
    bool opens = OPENERS[notice->fixture] != NULL;
    career_note_fixture(play->client, notice->at);
    if (opens && notice->who == play->scene.you && client_is_top(play->client, play))
        OPENERS[notice->fixture](play->client);
    else if (!opens && notice->text[0])
        show_hint(play, notice);
    if (notice->hat != HAT_NONE)
        hat_find(play->client, notice->hat);
}

/* What a mark is on is worked out here, so it names nothing that this player cannot see. */
static void log_notice(Play *play, const Notice *notice)
{
    const ViewPerson *caller = play->scene.view ? view_person(play->scene.view, notice->who) : NULL;
    char text[MESSAGE_SIZE];
    text_copy(text, sizeof text, notice->text);
    if (notice->kind == EVENT_CALLOUT && notice->callout == CALLOUT_PING && caller)
        place_describe_ping(&play->scene, caller->id == play->scene.you ? NULL : caller->title,
                            notice->at, text, sizeof text);
    messages_add(&play->client->messages, notice->tick, tone_ink(notice->tone), text);
}

static void take_notice(void *state, Client *client, const Notice *notice)
{
    Play *play = state;
    Ticks now = play->scene.now;
    map_view_notice(&play->map, play->scene.blueprint, notice, now);
    if (notice->kind == EVENT_BURST || notice->kind == EVENT_REFUSED)
        play->burst_due = 0;
    if (notice->kind == EVENT_REFUSED)
        walking_stop(play);
    banner_notice(play, notice);
    past_notice(play, notice);

    if (notice->kind == EVENT_HINT ||
        (notice->kind == EVENT_TALKED && notice->other == play->scene.you))
        show_hint(play, notice);
    else if (notice->kind == EVENT_FIXTURE_USED)
        use_fixture(play, notice);
    else if (notice->kind == EVENT_REFUSED)
        messages_add_reply(&client->messages, notice->tick, notice->text);
    else if (notice->kind != EVENT_JOINED) /* the room has said so already */
        log_notice(play, notice);
    if (notice->kind == EVENT_DANGER_OVER && play_officer(play) && !play_runs_crew(play))
        play_say(play,
                 "What is left to do is marked on the map. {end} skips it, for fewer points.");
    /* An officer who walks by himself may be waiting for this. */
    client_wake_in(client, 0);
}

/* A watcher of the crew follows its men, who are not all among the View's teammates. */
static void follow_next(Play *play)
{
    const View *view = play->scene.view;
    const ViewPerson *followed = view_person(view, play->followed);
    int from = followed ? (int)(followed - view->people) : 0;
    for (int i = view->person_count; i >= 1; i--) {
        const ViewPerson *person = &view->people[(from + i) % view->person_count];
        if (scene_is_friend(&play->scene, person))
            play->followed = person->id;
    }
    play->panned = NOWHERE;
}

static void pan(Play *play, Dir dir)
{
    Point from = play_middle(play);
    play->panned =
        (Point){clamp_int(from.x + DIR_OFFSETS[dir].x * PAN_TILES, 1, play->scene.terrain->width),
                clamp_int(from.y + DIR_OFFSETS[dir].y * PAN_TILES, 1, play->scene.terrain->height)};
}

static void press_as_watcher(Play *play, Binding binding)
{
    const ViewTeammate *followed = view_teammate(play->scene.view, play->followed);
    if (binding <= BIND_NORTHWEST)
        pan(play, (Dir)binding);
    else if (teaching_is_allowed(play) && (binding == BIND_PING || binding == BIND_USE))
        teaching_point(play);
    else if (binding == BIND_USE && play_lobby(play)->demonstration)
        link_ask(play->client->link, REQUEST_START, 0);
    else if (binding == BIND_USE)
        link_ask(play->client->link, REQUEST_TAKE_OVER,
                 followed && followed->bot ? followed->id : NOBODY);
}

/* These work while paused too. */
static bool press_radio(Play *play, Binding binding)
{
    const ViewPerson *target = view_person(play->scene.view, play->target);
    if (binding >= BIND_SAY_READY && binding <= BIND_SAY_HELP) {
        Callout callout = CALLOUT_READY + (binding - BIND_SAY_READY);
        Point at = callout == CALLOUT_CONTACT && target                  ? target->at
                   : callout == CALLOUT_ON_ME || callout == CALLOUT_HELP ? play->scene.you_at
                                                                         : NOWHERE;
        play_send(play, (Command){.kind = COMMAND_CALLOUT, .option = (int)callout, .at = at});
    } else if (binding == BIND_COUNTDOWN || binding == BIND_END) {
        play_send(play,
                  (Command){.kind = binding == BIND_END ? COMMAND_END_MISSION : COMMAND_COUNTDOWN});
    } else if (binding == BIND_PING) {
        play_prompt(play, &PING_PROMPT, target ? target->at : play->scene.you_at);
    } else if (binding == BIND_ORDER) {
        order_begin(play, NOWHERE);
    } else if (binding == BIND_GO) {
        order_signal(play);
    } else {
        return false;
    }
    return true;
}

static void look_at_other_storey(Play *play, Press press, Point origin)
{
    if (play->scene.blueprint->storey_count < 2) {
        play_say(play, "There is no other storey.");
        return;
    }
    play_prompt(play, &TRAVEL_PROMPT, origin);
    play_move_cursor(play, press);
}

/* The keys of anyone who is looking at the screen. */
static bool press_as_anyone(Play *play, Press press, Binding binding)
{
    static void (*const OPENERS[BIND_COUNT + 1])(Client *) = {
        [BIND_MENU] = menu_open, [BIND_HELP] = help_open, [BIND_LOG] = log_screen_open};
    Client *client = play->client;
    Point origin = play_middle(play);
    if (press.code == PRESS_ESCAPE && play->inspecting)
        play->inspecting = false;
    else if (OPENERS[binding])
        OPENERS[binding](client);
    else if (binding == BIND_CHAT)
        play_prompt(play, &CHAT_PROMPT, NOWHERE);
    else if (binding == BIND_TRAVEL)
        play_prompt(play, &TRAVEL_PROMPT, origin);
    else if (binding == BIND_UPSTAIRS || binding == BIND_DOWNSTAIRS)
        look_at_other_storey(play, press, origin);
    else if (binding == BIND_TOOLS)
        tools_begin(play);
    else if (binding == BIND_PAUSE)
        client_toggle_pause(client);
    else if (binding == BIND_STOP && play_lobby(play)->paused && !act_is_waiting(play) &&
             client_may(client, REQUEST_INSPECT))
        link_ask(client->link, REQUEST_STEP, 0);
    else if (binding == BIND_TARGET && (play_officer(play) || play->inspecting))
        target_next(play, press.shift ? -1 : 1);
    else if (binding == BIND_TARGET)
        follow_next(play);
    else
        return false;
    return true;
}

static void click(Play *play, Press press)
{
    Point at = map_view_tile_at(&play->map, press.x, press.y);
    const ViewPerson *person =
        press.code >= PRESS_ITEM
            ? view_person(play->scene.view, (PersonId)(press.code - PRESS_ITEM))
            : scene_person_at(&play->scene, at);
    if (person && (press.code >= PRESS_ITEM || play->inspecting)) {
        target_choose(play, person->id);
        play->followed = person->id;
        play->panned = NOWHERE;
    } else if (press.code >= PRESS_ITEM || !point_is_somewhere(at)) {
        return;
    } else if (!play_officer(play)) {
        play->panned = at;
    } else if (press.code == PRESS_CLICK) {
        act_on_tile(play, at);
    } else if (has_squad(play)) {
        order_begin(play, at);
    } else {
        play_ping(play, at);
    }
}

static void press_unprompted(Play *play, Press press, Binding binding, bool shifted)
{
    if (commanding_now(play)) {
        if (!commanding_press(play, press, binding) && binding != BIND_TRAVEL)
            press_as_anyone(play, press, binding);
        return;
    }
    if (play_runs_crew(play) && driving_press(play, binding))
        return;
    if (press.code == PRESS_CLICK || press.code == PRESS_RIGHT_CLICK || press.code >= PRESS_ITEM)
        click(play, press);
    else if (press_as_anyone(play, press, binding) ||
             (play->scene.you != NOBODY && press_radio(play, binding)))
        return;
    else if (!play_officer(play))
        press_as_watcher(play, binding);
    else if (client_is_paused(play->client))
        act_in_pause(play, binding);
    else if (binding <= BIND_NORTHWEST)
        walking_press(play, press, (Dir)binding, shifted);
    else
        act_on_binding(play, binding);
}

static void press_key(void *state, Client *client, Press press)
{
    Play *play = state;
    bool shifted;
    Binding binding = keymap_find(&client->settings.keymap, press, &shifted);
    if (!catch_up(play) || play->scene.view->result != RESULT_NONE)
        return;
    if (press.stroke == STROKE_RELEASE) {
        if (binding <= BIND_NORTHWEST)
            walking_press(play, press, (Dir)binding, shifted);
        return;
    }
    bool may_repeat = binding <= BIND_NORTHWEST || binding == BIND_FIRE ||
                      (binding == BIND_STOP && play_lobby(play)->paused) ||
                      play->prompt == &CHAT_PROMPT;
    if (threat_pause_takes(play, press, binding) || (press.stroke == STROKE_REPEAT && !may_repeat))
        return;

    if (play->inspecting && inspector_press(press, &play->inspector_scroll))
        return;
    if (play->prompt && press.code != PRESS_ESCAPE && play->prompt->press(play, press, binding))
        return;
    bool only_cancels =
        play->prompt && (press.code == PRESS_ESCAPE || press.code == PRESS_RIGHT_CLICK);
    if (play->prompt)
        play_prompt(play, NULL, NOWHERE);
    if (!only_cancels)
        press_unprompted(play, press, binding, shifted);
}

static bool takes_text(const void *state)
{
    return ((const Play *)state)->prompt == &CHAT_PROMPT;
}

static bool holds(const void *state)
{
    return threat_pause_holds(state);
}

static const Screen MISSION = {.draw = draw,
                               .press = press_key,
                               .update = update,
                               .notice = take_notice,
                               .takes_text = takes_text,
                               .holds = holds,
                               .releases = true};

void mission_screen_open(Client *client)
{
    Play *play = client_push(client, &MISSION, sizeof *play);
    play->client = client;
    play->shown = SHOW_USUAL;
    messages_turn_page(&client->messages);
    play_refresh(play);
}
