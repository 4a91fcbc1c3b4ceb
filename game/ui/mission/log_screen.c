/* The whole message log, to scroll through. */
#include "game/ui/mission/mission_screen.h"

enum { PAGE_MESSAGES = 15, WIDEST = 110 };

typedef struct {
    int skipped;
} LogScreen;

static void draw(void *state, Client *client, Canvas canvas)
{
    const LogScreen *screen = state;
    canvas_fade(canvas);
    Canvas inside = canvas_box(canvas_centred(canvas, WIDEST, canvas.height - 2), "Messages");
    messages_draw_timed(&client->messages,
                        canvas_part(inside, 0, 0, inside.width, inside.height - 2),
                        screen->skipped);
    KeyHint hints[] = {{.code = PRESS_UP, .text = "earlier"},
                       {.code = PRESS_DOWN, .text = "later"},
                       {.code = PRESS_ESCAPE, .text = "back"}};
    canvas_hints(inside, 0, inside.height - 1, hints, COUNT_OF(hints));
}

static void press_key(void *state, Client *client, Press press)
{
    LogScreen *screen = state;
    Binding binding = keymap_find(&client->settings.keymap, press, NULL);
    if (press.code == PRESS_PAGE_UP || press.code == PRESS_PAGE_DOWN)
        screen->skipped += press.code == PRESS_PAGE_UP ? PAGE_MESSAGES : -PAGE_MESSAGES;
    else if (binding == BIND_NORTH || press.code == PRESS_UP || press.code == PRESS_WHEEL_UP)
        screen->skipped++;
    else if (binding == BIND_SOUTH || press.code == PRESS_DOWN || press.code == PRESS_WHEEL_DOWN)
        screen->skipped--;
    else
        client_pop(client);
    screen->skipped =
        clamp_int(screen->skipped, 0, max_int(0, messages_count(&client->messages) - 1));
}

static const Screen LOG_SCREEN = {
    .draw = draw, .press = press_key, .overlay = true, .pauses = true};

void log_screen_open(Client *client)
{
    client_push(client, &LOG_SCREEN, sizeof(LogScreen));
}
