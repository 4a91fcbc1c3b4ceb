#include "game/ui/hats/hat_stand.h"

#include "game/base/text.h"
#include "game/ui/hats/looks.h"
#include "game/ui/screens/widgets.h"

enum { HATS_TO_FIND = HAT_COUNT - 1 };

static void wear(Client *client, Hat hat)
{
    Failure why;
    char text[MESSAGE_SIZE];
    client->wardrobe.found[hat] = true;
    client->wardrobe.worn = hat;
    client_wake_in(client, 0);
    if (wardrobe_save(&client->wardrobe, client->paths->user_data, &why))
        return;
    text_format(text, sizeof text, "Hats cannot be saved: %s", why.text);
    messages_add(&client->messages, link_tick(client->link), INK_WARNING, text);
}

void hat_find(Client *client, Hat hat)
{
    char text[MESSAGE_SIZE];
    bool is_new = !client->wardrobe.found[hat];
    if (is_new)
        text_format(text, sizeof text,
                    "You put on the %s: %d of %d hats. The hat stand keeps them.", hat_title(hat),
                    wardrobe_count(&client->wardrobe) + 1, HATS_TO_FIND);
    else
        text_format(text, sizeof text, "You have had the %s already.", hat_title(hat));
    messages_add(&client->messages, link_tick(client->link), is_new ? INK_GOOD : INK_DIM, text);
    if (is_new)
        wear(client, hat);
}

static bool can_be_worn(const Client *client, Hat hat)
{
    return hat == HAT_NONE || client->wardrobe.found[hat];
}

static void draw_peg(Canvas row, const Client *client, Hat hat)
{
    if (!can_be_worn(client, hat)) {
        canvas_text(row, HAT_COLUMNS + 2, 0, INK_DIM, "an empty peg");
        return;
    }
    hat_draw(canvas_part(row, 0, 0, HAT_COLUMNS, 1), hat);
    int x = canvas_text(row, HAT_COLUMNS + 2, 0, INK_BRIGHT, hat_title(hat));
    if (hat == client->wardrobe.worn)
        canvas_text(row, x + 1, 0, INK_GOOD, canvas_glyph(row, GLYPH_DONE));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    enum { WIDTH = 44 };
    ListCursor *list = state;
    KeyBar bar = {0};
    char title[48];
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, PRESS_ENTER, can_be_worn(client, (Hat)list->selected) ? "wear" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    text_format(title, sizeof title, "Hat stand: %d of %d found", wardrobe_count(&client->wardrobe),
                HATS_TO_FIND);
    Canvas body = frame_draw_box(canvas, title, WIDTH, 2 * HAT_COUNT - 1, &bar);
    for (Hat hat = HAT_NONE; hat < HAT_COUNT; hat++)
        draw_peg(list_item(list, body, (int)hat, 2 * (int)hat, 1), client, hat);
}

static void press_key(void *state, Client *client, Press press)
{
    ListCursor *list = state;
    bool chosen = list_press(list, client, press, HAT_COUNT) || press.code == ' ';
    bool worn = chosen && can_be_worn(client, (Hat)list->selected);
    if (worn)
        wear(client, (Hat)list->selected);
    if (worn || press.code == PRESS_ESCAPE)
        client_pop(client);
}

static const Screen HAT_STAND = {.draw = draw, .press = press_key, .overlay = true, .pauses = true};

void hat_stand_open(Client *client)
{
    ListCursor *list = client_push(client, &HAT_STAND, sizeof *list);
    list->selected = (int)client->wardrobe.worn;
}
