/* The replay viewer. */
#include <string.h>

#include "game/base/text.h"
#include "game/terrain/storeys.h"
#include "game/ui/dialog.h"
#include "game/ui/inspector.h"
#include "game/ui/screens/debrief/together.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/sidebar.h"
#include "game/ui/stage.h"

enum { FRAME_MS = 33, SEEK_TICKS = SECONDS(5), CAPTION_TICKS = SECONDS(4), STATUS_COLUMNS = 16 };

typedef struct {
    Playback playback;
    Writer bytes;
    PersonId followed;
    Canvas track; /* of the latest frame, for clicks */
    bool inspecting, inspected;
    Ticks inspected_at;
    Inspection inspection;
    int inspector_scroll;
    char caption[200];     /* what it is an example of, or empty */
    Failure no_inspection; /* why there is none, or empty */

    Together together;
} Viewer;

static const Screen VIEWER;

static const View *view_of(const Viewer *viewer)
{
    return replay_view(viewer->playback.replay, viewer->playback.scope);
}

/* To take over any other than the room's own would leave the game for one alone. */
static bool may_take_over(const Viewer *viewer, const Client *client)
{
    return !client->link || (client_may(client, REQUEST_REWIND) &&
                             (viewer->together.of_the_room || link_lobby(client->link)->solo));
}

static KeyBar keys_of(const Viewer *viewer, const Client *client)
{
    const Playback *playback = &viewer->playback;
    KeyBar bar = {0};
    if (together_has_the_keys(&viewer->together)) {
        together_add_keys(&viewer->together, client, &bar);
        key_bar_add(&bar, PRESS_ESCAPE, "back");
        return bar;
    }
    key_bar_add(&bar, ' ', playback->running ? "pause" : "play ");
    key_bar_name(&bar, "Left/Right", "seek");
    key_bar_name(&bar, "Up/Down", "speed");
    key_bar_name(&bar, ", .", "step");
    key_bar_name(&bar, "[ ]", "event");
    key_bar_add(&bar, PRESS_TAB, "follow");
    key_bar_add(&bar, 'v', playback->scope == SCOPE_SIDE ? "see everything" : "team's view");
    key_bar_add(&bar, 'i', viewer->inspecting ? "sidebar" : "inspect a mind");
    key_bar_add(&bar, 'g',
                may_take_over(viewer, client)
                    ? (viewer->together.of_the_room ? "rewind the room" : "take over")
                    : NULL);
    together_add_keys(&viewer->together, client, &bar);
    key_bar_add(&bar, PRESS_ESCAPE, viewer->inspecting ? "close" : "back");
    return bar;
}

static int track_x(const Viewer *viewer, Ticks tick)
{
    return (int)((int64_t)tick * (viewer->track.width - 1) /
                 max_int(1, replay_length(viewer->playback.replay)));
}

/* Rolls are drawn last, so that no other event hides one. */
static void draw_track(Viewer *viewer, Canvas row)
{
    const Playback *playback = &viewer->playback;
    char now[16], length[16];
    text_clock(now, sizeof now, playback->tick);
    text_clock(length, sizeof length, replay_length(playback->replay));
    canvas_print(row, 1, 0, INK_BRIGHT, "%s.%d / %s", now,
                 playback->tick % TICKS_PER_SECOND * 10 / TICKS_PER_SECOND, length);

    Canvas track = viewer->track =
        canvas_part(row, STATUS_COLUMNS, 0, row.width - STATUS_COLUMNS - 1, 1);
    int head = track_x(viewer, playback->tick);
    canvas_rule(track, 0, 0, track.width);
    for (int x = 0; x < head; x++)
        canvas_text(track, x, 0, INK_TITLE, canvas_picture(track, (Picture){"━", "="}));
    for (int rolls = 0; rolls < 2; rolls++)
        for (const Moment *event = playback->events;
             event < playback->events + playback->event_count; event++)
            if (event->roll == rolls)
                canvas_text(track, track_x(viewer, event->tick), 0, tone_ink(event->tone),
                            rolls ? "!" : canvas_glyph(track, GLYPH_BULLET));
    canvas_shade(canvas_part(track, head, 0, 1, 1), PAPER_CURSOR);
}

/* Over the map. A roll takes its place for a while. */
static void draw_caption(const Viewer *viewer, Canvas map)
{
    const Playback *playback = &viewer->playback;
    const char *text = viewer->caption;
    for (const Moment *event = playback->events; event < playback->events + playback->event_count;
         event++)
        if (event->roll && event->tick <= playback->tick &&
            playback->tick - event->tick < CAPTION_TICKS)
            text = event->text;
    if (!text[0])
        return;
    Canvas band = canvas_part(map, 0, 0, map.width, wrapped_rows(text, map.width - 2));
    canvas_fill(band, PAPER_HINT);
    canvas_wrap(canvas_part(band, 1, 0, band.width - 2, band.height), 0, 0, INK_BRIGHT, text);
}

static void draw_mind(Viewer *viewer, Canvas side)
{
    Playback *playback = &viewer->playback;
    if (!viewer->inspected || viewer->inspected_at != playback->tick) {
        viewer->inspection.who = NOBODY;
        if (replay_inspect(playback->replay, viewer->followed, &viewer->inspection,
                           &viewer->no_inspection))
            viewer->no_inspection.text[0] = '\0';
        viewer->inspected = true;
        viewer->inspected_at = playback->tick;
    }
    if (!viewer->no_inspection.text[0]) {
        inspector_draw(side, &viewer->inspection, playback->tick, &viewer->inspector_scroll);
        return;
    }
    canvas_fill(side, PAPER_PANEL);
    canvas_wrap(side, 2, 1, INK_WARNING, viewer->no_inspection.text);
}

static void draw_body(Viewer *viewer, Client *client, Canvas body)
{
    Playback *playback = &viewer->playback;
    MapScene scene = playback_scene(playback, viewer->followed);
    scene.less_flashing = client->settings.less_flashing;
    together_add_pointers(&viewer->together, client, &scene);
    int side = viewer->inspecting ? INSPECTOR_WIDTH : sidebar_width(body, scene.blueprint);
    Canvas map = canvas_part(body, 0, 0, body.width - side, body.height);
    map_view_draw(&playback->map, map, &scene);
    scene.terrain = playback->map.terrain;
    draw_caption(viewer, map);
    if (viewer->inspecting)
        draw_mind(viewer, canvas_part(body, map.width, 0, side, body.height));
    else
        sidebar_draw(canvas_part(body, map.width, 0, side, body.height), &scene);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Viewer *viewer = state;
    Playback *playback = &viewer->playback;
    char mode[64], speed[24] = "", note[140];
    if (playback_speed_percent(playback) != FULL_SPEED_PERCENT)
        text_format(speed, sizeof speed, " at %d%%", playback_speed_percent(playback));
    together_describe(&viewer->together, client, mode, sizeof mode);
    text_format(note, sizeof note, "%s%s%s, %s%s", mode,
                replay_is_damaged(playback->replay) ? " (damaged)"
                : replay_debrief(playback->replay)  ? ""
                                                    : " (cut short)",
                playback->scope == SCOPE_SIDE ? ", team's view" : "",
                playback->running ? "playing" : "paused", speed);
    KeyBar bar = keys_of(viewer, client);
    if (!viewer->inspecting)
        canvas = stage_draw(canvas, replay_blueprint(playback->replay));
    Canvas body = frame_draw(canvas, replay_blueprint(playback->replay)->name, note, &bar);
    if (viewer->together.of_the_room)
        body = frame_draw_messages(body, client, 0);
    int log_rows = clamp_int(body.height / 8, viewer->together.of_the_room ? 1 : 2, 4),
        log_top = body.height - 1 - log_rows;
    draw_body(viewer, client, canvas_part(body, 0, 0, body.width, log_top));
    if (playback->map.storey != NO_STOREY)
        canvas_text_right(canvas, canvas.width - 1, 0, INK_BRIGHT,
                          replay_blueprint(playback->replay)->storeys[playback->map.storey].title);
    canvas_fill(canvas_part(body, 0, log_top, body.width, log_rows + 1), PAPER_PANEL);
    messages_draw(&playback->log, canvas_part(body, 1, log_top, body.width - 2, log_rows),
                  playback->tick);
    draw_track(viewer, canvas_part(body, 0, body.height - 1, body.width, 1));
    if (playback->running)
        client_wake_in(client, FRAME_MS);
}

static void follow(Viewer *viewer, PersonId who)
{
    viewer->followed = who;
    viewer->inspected = false;
}

static void follow_next(Viewer *viewer, int way)
{
    const View *view = view_of(viewer);
    const ViewPerson *followed = view_person(view, viewer->followed);
    if (view->person_count > 0)
        follow(viewer, view->people[followed ? ring_step((int)(followed - view->people), way,
                                                         view->person_count)
                                             : 0]
                           .id);
}

/* A player has no mind to show, so it begins with the first who is no officer. */
static void toggle_inspector(Viewer *viewer)
{
    const View *view = view_of(viewer);
    const ViewTeammate *officer = view_teammate(view, viewer->followed);
    viewer->inspecting = !viewer->inspecting;
    if (viewer->inspecting && (viewer->followed == NOBODY || (officer && !officer->bot)) &&
        view->person_count > view->teammate_count)
        follow(viewer, view->people[view->teammate_count].id);
}

static void jump_to_event(Viewer *viewer, int way)
{
    Playback *playback = &viewer->playback;
    const Moment *event = playback_event_from(playback, playback->tick, way);
    playback->running = false;
    playback_seek(playback, event ? event->tick : way < 0 ? 0 : NEVER);
    if (event && event->who != NOBODY)
        follow(viewer, event->who);
}

/* The new game gives only the hints that are still to come. */
static void recall_hints(const Viewer *viewer, Hints *hints, Ticks tick)
{
    int count;
    const Notice *notices = replay_notices(viewer->playback.replay, SCOPE_SIDE, &count);
    for (int i = 0; i < count && notices[i].tick < tick; i++)
        if (notices[i].kind == EVENT_HINT)
            hints_add(hints, &notices[i]);
}

static void leave(Viewer *viewer, Client *client)
{
    together_end(&viewer->together, client);
    client_pop(client);
}

static void take_over(Viewer *viewer, Client *client)
{
    Reader own = reader_over(viewer->bytes.data, viewer->bytes.length);
    Reader latest =
        client->link && link_debrief(client->link) ? link_recording(client->link) : (Reader){0};
    /* At its last tick a mission is over. */
    Ticks tick = clamp_int(replay_length(viewer->playback.replay) - 1, 0, viewer->playback.tick);
    Failure why;
    if (latest.data && latest.length == own.length &&
        memcmp(latest.data, own.data, own.length) == 0) {
        link_ask(client->link, REQUEST_REWIND, tick);
        leave(viewer, client);
    } else if (client_play(client, &(RoomSetup){.recording = own, .resume_at = tick}, false,
                           &why)) {
        recall_hints(viewer, &client->hints, tick);
    } else {
        dialog_tell(client, "It cannot be taken over", why.text);
    }
}

static void click(Viewer *viewer, Press press)
{
    Playback *playback = &viewer->playback;
    const MapScene scene = {.blueprint = replay_blueprint(playback->replay),
                            .view = view_of(viewer)};
    const ViewPerson *person =
        scene_person_at(&scene, map_view_tile_at(&playback->map, press.x, press.y));
    if (press.code >= PRESS_ITEM)
        follow(viewer, (PersonId)(press.code - PRESS_ITEM));
    else if (press.y == viewer->track.top)
        playback_seek(playback, (Ticks)((int64_t)(press.x - viewer->track.left) *
                                        replay_length(playback->replay) /
                                        max_int(1, viewer->track.width - 1)));
    else if (person)
        follow(viewer, person->id);
}

static void press_transport(Viewer *viewer, const Client *client, Press press)
{
    Playback *playback = &viewer->playback;
    if (press.code == ' ' || press.code == 'p') {
        playback_run(playback, !playback->running);
    } else if (press.code == ',' || press.code == '.') {
        playback->running = false;
        playback_seek(playback, playback->tick + (press.code == '.' ? 1 : -1));
    } else if (press.code == '[' || press.code == ']') {
        jump_to_event(viewer, press.code == ']' ? 1 : -1);
    } else if (press.code == PRESS_HOME || press.code == PRESS_END) {
        playback_seek(playback, press.code == PRESS_HOME ? 0 : NEVER);
    } else if (press_columns(client, press) != 0) {
        playback_seek(playback, playback->tick + press_columns(client, press) * SEEK_TICKS);
    } else if (press_rows(client, press) != 0) {
        playback_change_speed(playback, -sign_of(press_rows(client, press)));
    }
}

static void press_key(void *state, Client *client, Press press)
{
    Viewer *viewer = state;
    if (together_press(&viewer->together, client, &viewer->playback, viewer->followed, press))
        return;
    if (press.code == 'i' || (press.code == PRESS_ESCAPE && viewer->inspecting))
        toggle_inspector(viewer);
    else if (press.code == PRESS_ESCAPE || press.code == 'q')
        leave(viewer, client);
    else if (press.code == PRESS_TAB)
        follow_next(viewer, press.shift ? -1 : 1);
    else if (press.code == 'v')
        playback_change_scope(&viewer->playback);
    else if (press.code == 'g' && may_take_over(viewer, client))
        take_over(viewer, client);
    else if (press.code == PRESS_CLICK || press.code >= PRESS_ITEM)
        click(viewer, press);
    else if (!viewer->inspecting || !inspector_press(press, &viewer->inspector_scroll))
        press_transport(viewer, client, press);
}

static void update(void *state, Client *client, unsigned changed)
{
    (void)changed;
    Viewer *viewer = state;
    PersonId followed = viewer->followed;
    if (!client_is_top(client, viewer) && viewer->together.mode == WATCH_ALONE)
        viewer->playback.running = false;
    playback_update(&viewer->playback);
    together_update(&viewer->together, client, &viewer->playback, &followed);
    if (followed != viewer->followed)
        follow(viewer, followed);
}

static void release(void *state)
{
    Viewer *viewer = state;
    replay_free(viewer->playback.replay);
    writer_free(&viewer->bytes);
}

static const Screen VIEWER = {
    .draw = draw, .press = press_key, .update = update, .close = release, .pauses = true};

bool viewer_open(Client *client, Reader recording, Ticks start, PersonId who, Failure *why)
{
    Replay *replay = replay_open(recording.data, recording.length, why);
    if (!replay)
        return false;
    Viewer *viewer = client_push(client, &VIEWER, sizeof *viewer);
    write_bytes(&viewer->bytes, recording.data, recording.length);
    viewer->playback.replay = replay;
    viewer->followed = who;
    playback_begin(&viewer->playback, start);
    if (replay_is_damaged(replay))
        dialog_tell(client, "This recording is damaged", "Only what is sound plays.");
    return true;
}

bool viewer_open_latest(Client *client, Ticks start, PersonId who, bool follows, Failure *why)
{
    int depth = client->depth;
    if (!viewer_open(client, link_recording(client->link), start, who, why))
        return false;
    Viewer *viewer = client->stack[depth].state;
    if (!link_lobby(client->link)->solo)
        together_begin(&viewer->together, client, follows);
    return true;
}

bool viewer_is_open(const Client *client)
{
    for (int i = 0; i < client->depth; i++)
        if (client->stack[i].screen == &VIEWER)
            return true;
    return false;
}

void viewer_open_example(Client *client, Writer *recording, Ticks start, PersonId who,
                         const char *caption)
{
    Failure why;
    if (viewer_open(client, reader_over(recording->data, recording->length), start, who, &why)) {
        Viewer *viewer = client->stack[client->depth - 1].state;
        text_format(viewer->caption, sizeof viewer->caption, "Bots show it. %s", caption);
    } else {
        dialog_tell(client, "No replay", why.text);
    }
    writer_free(recording);
}

bool viewer_open_file(Client *client, const char *path, Failure *why)
{
    Writer bytes = {0};
    Failure cause;
    bool opened = file_read(path, MAX_RECORDING_BYTES, &bytes, &cause) &&
                  viewer_open(client, reader_over(bytes.data, bytes.length), 0, NOBODY, &cause);
    writer_free(&bytes);
    return opened || fail_with(why, "%s: %s", path, cause.text);
}
