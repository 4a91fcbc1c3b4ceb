#include "game/ui/screens/question.h"

#include "game/base/text.h"
#include "game/ui/screens/widgets.h"

enum { BOX_WIDTH = 60 };

typedef struct {
    Question question;
    char help[300], line[CHAT_SIZE];
} Asking;

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    const Asking *asking = state;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, asking->question.verb);
    key_bar_add(&bar, PRESS_ESCAPE, "cancel");
    int rows = wrapped_rows(asking->help, BOX_WIDTH - 4);
    Canvas inside = frame_draw_box(canvas, asking->question.title, BOX_WIDTH, rows + 2, &bar);
    canvas_wrap(inside, 0, 0, INK_PLAIN, asking->help);

    Canvas field = canvas_part(inside, 0, rows + 1, inside.width, 1);
    int columns = text_columns(asking->line), start = min_int(0, field.width - 1 - columns);
    canvas_fill(field, PAPER_BAR);
    for (int x = 0; asking->question.secret && x < columns; x++)
        canvas_text(field, start + x, 0, INK_BRIGHT, canvas_glyph(field, GLYPH_BULLET));
    if (!asking->question.secret)
        canvas_text(field, start, 0, INK_BRIGHT, asking->line);
    canvas_shade(canvas_part(field, start + columns, 0, 1, 1), PAPER_CURSOR);
    canvas_rest_cursor(field, start + columns, 0);
}

static void press_key(void *state, Client *client, Press press)
{
    Asking *asking = state;
    if (press.code == PRESS_ENTER || press.code == PRESS_ESCAPE)
        client_pop(client);
    else
        press_edit_line(press, asking->line, asking->question.size);
    if (press.code == PRESS_ENTER)
        asking->question.answer(client, asking->line);
}

static bool takes_text(const void *state)
{
    (void)state;
    return true;
}

static const Screen QUESTION = {
    .draw = draw, .press = press_key, .takes_text = takes_text, .overlay = true, .pauses = true};

void question_open(Client *client, Question question)
{
    Asking *asking = client_push(client, &QUESTION, sizeof *asking);
    asking->question = question;
    text_copy(asking->help, sizeof asking->help, question.help ? question.help : "");
    text_copy(asking->line, question.size, question.initial ? question.initial : "");
}

static void say(Client *client, const char *text)
{
    link_ask_text(client->link, REQUEST_CHAT, text);
}

void chat_open(Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    bool has_sides = lobby->versus && lobby->phase != PHASE_DEBRIEF;
    question_open(
        client,
        (Question){.title = "Chat",
                   .help = has_sides ? "Only your side hears it, unless it begins with !" : NULL,
                   .verb = "say it",
                   .size = CHAT_SIZE,
                   .answer = say});
}
