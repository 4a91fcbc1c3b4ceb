/* Help: the player's own keys, and a legend of the map. */
#include "game/base/text.h"
#include "game/ui/map/legend.h"
#include "game/ui/mission/mission_screen.h"

enum { PAGE_WIDTH = 80, PAGE_HEIGHT = 24, KEY_COLUMNS = 6 };

typedef enum { PAGE_KEYS, PAGE_LEGEND, PAGE_COUNT } Page;

typedef struct {
    Page page;
} Help;

static void draw_key(Canvas column, int y, const char *name, const char *help)
{
    canvas_text_right(column, max_int(KEY_COLUMNS, text_columns(name)), y, INK_KEY, name);
    canvas_text(column, max_int(KEY_COLUMNS, text_columns(name)) + 1, y, INK_PLAIN, help);
}

/* Returns the row after it. */
static int draw_group(Canvas column, int y, const Keymap *keymap, BindingGroup group)
{
    for (Binding binding = BIND_NORTHWEST + 1; binding < BIND_COUNT; binding++) {
        char name[KEY_NAME_SIZE];
        key_name(keymap_key(keymap, binding), name, sizeof name);
        if (BINDINGS[binding].group == group)
            draw_key(column, y++, name, BINDINGS[binding].help);
    }
    return y;
}

static int draw_titled_group(Canvas column, int y, const Keymap *keymap, BindingGroup group,
                             const char *title)
{
    canvas_text(column, 0, y, INK_TITLE, title);
    return draw_group(column, y + 1, keymap, group) + 1;
}

static void draw_keys(Canvas page, const Keymap *keymap)
{
    Canvas left = canvas_part(page, 0, 0, 28, page.height),
           middle = canvas_part(page, 29, 0, 28, page.height);
    Canvas right = canvas_part(page, 58, 0, page.width - 58, page.height);
    char text[400];
    canvas_text(left, 0, 0, INK_TITLE, "Moving");
    keymap_move_name(keymap, text, sizeof text);
    draw_key(left, 1, text, "step; or number pad");
    draw_key(left, 2, "Shift", "with it: keep going");
    key_name(keymap_key(keymap, BIND_STOP), text, sizeof text);
    draw_key(left, 3, text, "then step: keep going");
    draw_key(left, 4, "Click", "go there");
    draw_titled_group(left, draw_group(left, 5, keymap, GROUP_MOVING) + 1, keymap, GROUP_GAME,
                      "The game");
    draw_titled_group(middle, draw_titled_group(middle, 0, keymap, GROUP_ACTING, "Acting"), keymap,
                      GROUP_TEAM, "The team");
    draw_titled_group(right, 0, keymap, GROUP_CALLOUTS, "Callouts");
    canvas_text(page, 0, page.height - 2, INK_PLAIN,
                "One entry of many, with five seconds from a bang within 3 m:");
    keymap_fill(keymap,
                "{sneak} sneak, {stack} stack, {throw} {throw} crack and bang, {use} go in, "
                "{shout} shout, {use} cuff.",
                text, sizeof text);
    canvas_wrap(page, 0, page.height - 1, INK_PLAIN, text);
}

static void draw_legend(Canvas page)
{
    legend_draw_all(page);
    canvas_wrap(page, 0, page.height - 3, INK_PLAIN,
                "Each time that a guard sees you, hears you or comes out of a stun, he may go for "
                "a hostage. "
                "Give him no such chance. Fire only at someone who is a threat.");
}

static void draw(void *state, Client *client, Canvas canvas)
{
    const Help *help = state;
    canvas_fade(canvas);
    Canvas frame = canvas_centred(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    Canvas page = canvas_box(frame, help->page == PAGE_KEYS ? "Keys" : "Legend");
    if (help->page == PAGE_KEYS)
        draw_keys(page, &client->settings.keymap);
    else
        draw_legend(page);
    KeyHint hints[] = {{.code = PRESS_TAB, .text = help->page == PAGE_KEYS ? "legend" : "keys"},
                       {.code = PRESS_ESCAPE, .text = "back"}};
    int width = canvas_hints((Canvas){.width = frame.width}, 0, 0, hints, COUNT_OF(hints));
    Canvas footer = canvas_part(frame, frame.width - width - 2, frame.height - 1, width, 1);
    canvas_fill(footer, PAPER_PANEL);
    canvas_hints(footer, 1, 0, hints, COUNT_OF(hints));
}

static void press_key(void *state, Client *client, Press press)
{
    Help *help = state;
    if (press.code == PRESS_TAB || press.code == PRESS_LEFT || press.code == PRESS_RIGHT)
        help->page = (help->page + 1) % PAGE_COUNT;
    else
        client_pop(client);
}

static const Screen HELP = {.draw = draw, .press = press_key, .overlay = true, .pauses = true};

void help_open(Client *client)
{
    client_push(client, &HELP, sizeof(Help));
}
