/* The evidence room: a tagged box on the shelves for each thing that the player has seized. */
#include "game/base/text.h"
#include "game/ui/screens/record_parts.h"
#include "game/ui/screens/screens.h"
#include "game/ui/stage.h"

enum { BOX_WIDTH = 26, BOX_ROWS = 4 };

typedef struct {
    TrainingRecord record;
    int top_shelf;
} EvidenceRoom;

static void draw_exhibit(Canvas box, const Exhibit *exhibit, int number)
{
    char tag[32];
    text_format(tag, sizeof tag, exhibit->times > 1 ? "No. %d, seized %d times" : "No. %d", number,
                exhibit->times);
    Canvas inside = canvas_box(box, tag);
    canvas_text_fit(inside, 0, 0, inside.width, INK_ITEM, exhibit->title);
    canvas_text_fit(inside, 0, 1, inside.width, INK_DIM, exhibit->map_name);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    EvidenceRoom *room = state;
    canvas = stage_draw(canvas, NULL);
    int count = room->record.exhibit_count, across = max_int(1, (canvas.width - 2) / BOX_WIDTH);
    int hidden = max_int(0, (count + across - 1) / across - (canvas.height - 3) / BOX_ROWS);
    KeyBar bar = {0};
    key_bar_name(&bar, "Up/Down", hidden > 0 ? "other shelves" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body = frame_draw(canvas, "Evidence room", "", &bar);
    room->top_shelf = clamp_int(room->top_shelf, 0, hidden);
    for (int i = room->top_shelf * across; i < count; i++)
        draw_exhibit(canvas_part(body, 1 + i % across * BOX_WIDTH,
                                 1 + (i / across - room->top_shelf) * BOX_ROWS, BOX_WIDTH,
                                 BOX_ROWS),
                     &room->record.exhibits[count - 1 - i], count - i);
    scroll_marks_draw(body, room->top_shelf > 0, room->top_shelf < hidden);
    if (count == 0)
        canvas_text_centred(
            body, body.height / 2, INK_DIM,
            "The shelves are bare. What you bag or disarm on a mission comes here.");
}

static void press_key(void *state, Client *client, Press press)
{
    EvidenceRoom *room = state;
    room->top_shelf += press_rows(client, press);
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
}

static const Screen EVIDENCE_ROOM = {.draw = draw, .press = press_key, .pauses = true};

void evidence_open(Client *client)
{
    EvidenceRoom *room = client_push(client, &EVIDENCE_ROOM, sizeof *room);
    record_load_or_tell(client, &room->record);
}
