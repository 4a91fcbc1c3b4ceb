#include "game/ui/dialog.h"

#include "game/base/text.h"

enum { DIALOG_WIDTH = 56 };

typedef struct {
    char title[64], text[800], verb[32];
    DialogAction *action;
} Dialog;

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    const Dialog *dialog = state;
    int rows = wrapped_rows(dialog->text, DIALOG_WIDTH - 4);
    canvas_fade(canvas);
    Canvas inside = canvas_box(canvas_centred(canvas, DIALOG_WIDTH, rows + 5), dialog->title);
    canvas_wrap(inside, 0, 1, INK_PLAIN, dialog->text);
    canvas_rest_cursor(inside, 0, 1);
    KeyHint hints[] = {{.code = 'y', .text = dialog->action ? dialog->verb : NULL},
                       {.code = PRESS_ESCAPE, .text = "back"}};
    canvas_hints(inside, 0, inside.height - 1, hints, COUNT_OF(hints));
}

static void press_key(void *state, Client *client, Press press)
{
    const Dialog *dialog = state;
    bool agreed = press.code == 'y' || press.code == 'Y';
    bool answered = dialog->action ? agreed || press.code == 'n' : press.code == PRESS_ENTER;
    if (answered || press.code == PRESS_ESCAPE)
        client_pop(client);
    if (dialog->action && agreed)
        dialog->action(client);
}

static const Screen DIALOG = {.draw = draw, .press = press_key, .overlay = true, .pauses = true};

void dialog_confirm(Client *client, const char *title, const char *text, const char *verb,
                    DialogAction *action)
{
    Dialog *dialog = client_push(client, &DIALOG, sizeof *dialog);
    text_copy(dialog->title, sizeof dialog->title, title);
    text_copy(dialog->text, sizeof dialog->text, text);
    text_copy(dialog->verb, sizeof dialog->verb, verb);
    dialog->action = action;
}

void dialog_tell(Client *client, const char *title, const char *text)
{
    dialog_confirm(client, title, text, "", NULL);
}

bool dialog_is_asking(const Client *client, DialogAction *action)
{
    const OpenScreen *top = client->depth > 0 ? &client->stack[client->depth - 1] : NULL;
    return top && top->screen == &DIALOG && ((const Dialog *)top->state)->action == action;
}
