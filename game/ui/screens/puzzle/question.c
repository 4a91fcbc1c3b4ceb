/* A puzzle before it is played: the room with everyone in it, and what the team knows of them. */
#include <stdlib.h>

#include "game/base/parallel.h"
#include "game/base/text.h"
#include "game/match/puzzle/intel.h"
#include "game/match/training_record_file.h"
#include "game/match/training_trends.h"
#include "game/ui/dialog.h"
#include "game/ui/map/map_view.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"
#include "net/secret.h"

enum { WIDEST = 120, SEEDS = 1000000 }; /* few enough to pass on by word of mouth */

typedef struct {
    Puzzle puzzle;
    Intel intel;
    int own_rating;
    Blueprint blueprint;
    View view;
    MapView map;
} PuzzlePage;

/* One that cannot be read is as good as none here; filing the result will say so. */
static TrainingRecord *load_record(const Paths *paths)
{
    TrainingRecord *record = memory_alloc(1, sizeof *record);
    Failure unused;
    training_load(paths->user_data, record, &unused);
    return record;
}

uint64_t puzzle_seed_for_player(const Paths *paths)
{
    TrainingRecord *record = load_record(paths);
    int weights[ROOM_KIND_COUNT];
    training_room_weights(record, weights);
    free(record);
    return puzzle_choose_seed(secret_seed() % SEEDS, weights);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    PuzzlePage *page = state;
    char note[100];
    text_format(note, sizeof note, "Which way in is best? It is rated %d, and you %d.",
                page->puzzle.rating, page->own_rating);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, "play: the first thing that you do to the room is your answer");
    key_bar_add(&bar, PRESS_ESCAPE, client->link ? "back" : "quit");
    Canvas body = frame_draw(stage_draw(canvas, NULL), page->blueprint.name, note, &bar);
    body = canvas_centred(body, WIDEST, body.height);
    int rows = 0;
    for (int i = 0; i < page->intel.count; i++)
        rows += wrapped_rows(page->intel.lines[i], body.width - 4);
    int y = body.height - rows;
    map_view_draw(
        &page->map, canvas_part(body, 0, 0, body.width, y),
        &(MapScene){.blueprint = &page->blueprint,
                    .view = &page->view,
                    .you = officer_in_place(0),
                    .shown = SHOW_CONES,
                    .less_flashing = true,
                    .focus = {(page->blueprint.width + 1) / 2, (page->blueprint.height + 1) / 2}});
    for (int i = 0; i < page->intel.count; i++) {
        canvas_text(body, 1, y, INK_KEY, canvas_glyph(body, GLYPH_BULLET));
        y += canvas_wrap(canvas_part(body, 0, 0, body.width - 1, body.height), 3, y, INK_PLAIN,
                         page->intel.lines[i]);
    }
}

static void press_key(void *state, Client *client, Press press)
{
    PuzzlePage *page = state;
    Failure why;
    RoomSetup room = {PUZZLE_MAP_ID, (const char *)page->puzzle.map.data, .skip_briefing = true};
    if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (press.code == PRESS_ENTER && !client_play(client, &room, false, &why)) {
        dialog_tell(client, "That did not start", why.text);
    } else if (press.code == PRESS_ENTER) {
        puzzle_free(&client->puzzle);
        client->puzzle = page->puzzle;
        page->puzzle = (Puzzle){0};
    }
}

static void release(void *state)
{
    puzzle_free(&((PuzzlePage *)state)->puzzle);
}

static const Screen PUZZLE_PAGE = {
    .draw = draw, .press = press_key, .close = release, .pauses = true};

static void take_picture(PuzzlePage *page)
{
    const Script *script = &page->puzzle.script;
    Workspace *work = memory_alloc(1, sizeof *work);
    Match *match = memory_alloc(1, sizeof *match);
    match_start(match, script->content, &script->setup, work);
    match_view(match, SIDE_POLICE, SCOPE_EVERYTHING, &page->view);
    blueprint_make(&page->blueprint, script->content, script->setup.mode, script->setup.difficulty);
    free(match);
    free(work);
}

bool puzzle_open(Client *client, uint64_t seed, Failure *why)
{
    Puzzle puzzle = {0};
    if (!puzzle_set(&puzzle, client->paths, seed, parallel_cores(), why)) {
        puzzle_free(&puzzle);
        return false;
    }
    PuzzlePage *page = client_push(client, &PUZZLE_PAGE, sizeof *page);
    TrainingRecord *record = load_record(client->paths);
    page->puzzle = puzzle;
    page->own_rating = training_puzzle_rating(record);
    free(record);
    intel_write(&page->intel, puzzle.script.content);
    take_picture(page);
    return true;
}

void puzzle_open_next(Client *client)
{
    Failure why;
    if (!puzzle_open(client, puzzle_seed_for_player(client->paths), &why))
        dialog_tell(client, "No puzzle", why.text);
}
