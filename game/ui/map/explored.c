#include "game/ui/map/explored.h"

#include <string.h>

static void note_field(Explored *explored, const Terrain *terrain, const Fov *fov, Ticks tick)
{
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = fov->rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(fov, row, __builtin_ctzll(bits));
            if (terrain_contains(terrain, at) && !explored->seen_before[cell_of(at)])
                explored->seen_before[cell_of(at)] = tick + 1;
        }
}

/* An eye looks again when it moves, and now and then for the sake of doors and smoke. */
static void survey_tick(Explored *explored, Replay *replay, Ticks tick)
{
    enum { SECOND_LOOK = TICKS_PER_SECOND / 5 };
    replay_seek(replay, tick);
    const MapScene scene = {.view = replay_view(replay, SCOPE_SIDE), .now = tick};
    Eye eyes[MAX_EYES];
    bool drawn = false;
    for (int i = 0, count = map_view_eyes(&scene, &explored->terrain, eyes); i < count; i++) {
        if (!point_is_somewhere(eyes[i].at) ||
            (eye_equal(eyes[i], explored->eyes[i]) && tick % SECOND_LOOK != 0))
            continue;
        if (!drawn)
            blueprint_terrain(replay_blueprint(replay), scene.view, &explored->terrain);
        drawn = true;
        Fov fov;
        fov_compute(&fov, &explored->terrain, eyes[i]);
        note_field(explored, &explored->terrain, &fov, tick);
        explored->eyes[i] = eyes[i];
    }
}

static void set_fog(const Explored *explored, Ticks tick, MapView *map)
{
    for (int cell = 0; cell < GRID_CELLS; cell++) {
        Ticks before = explored->seen_before[cell];
        map->fog[cell] = before > 0 && before <= tick + 1 ? FOG_REMEMBERED : FOG_UNSEEN;
    }
    map->eye_count = 0;
}

void explored_recall(Explored *explored, Replay *replay, Ticks tick, MapView *map)
{
    tick = clamp_int(tick, 0, replay_length(replay));
    for (; explored->surveyed_before <= tick; explored->surveyed_before++)
        survey_tick(explored, replay, explored->surveyed_before);
    replay_seek(replay, tick);
    set_fog(explored, tick, map);
}

void explored_recall_from(Explored *explored, Reader recording, const Blueprint *blueprint,
                          Ticks tick, MapView *map)
{
    Failure unused;
    Replay *replay = replay_open(recording.data, recording.length, &unused);
    if (!replay)
        return;
    if (strcmp(replay_blueprint(replay)->id, blueprint->id) == 0 && replay_length(replay) >= tick)
        explored_recall(explored, replay, tick, map);
    replay_free(replay);
}

void explored_note(Explored *explored, const MapView *map, Ticks tick)
{
    for (int i = 0; map->fogged && i < map->eye_count; i++)
        note_field(explored, map->terrain, &map->eyes[i], tick);
}

void explored_rewind(Explored *explored, Ticks tick, MapView *map)
{
    for (int cell = 0; cell < GRID_CELLS; cell++)
        if (explored->seen_before[cell] > tick + 1)
            explored->seen_before[cell] = 0;
    set_fog(explored, tick, map);
}
