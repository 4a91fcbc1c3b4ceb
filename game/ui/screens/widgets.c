#include "game/ui/screens/widgets.h"

#include "game/base/text.h"

enum { HINT_GAP = 2, PAGE_ROWS = 8, WHEEL_ROWS = 1, ALL_ROWS = 100000 };

static void add_hint(KeyBar *bar, KeyHint hint)
{
    if (hint.text && bar->count < MAX_HINTS_SHOWN)
        bar->hints[bar->count++] = hint;
}

void key_bar_add(KeyBar *bar, uint32_t code, const char *text)
{
    add_hint(bar, (KeyHint){.code = code, .text = text});
}

void key_bar_name(KeyBar *bar, const char *name, const char *text)
{
    add_hint(bar, (KeyHint){.name = name, .text = text});
}

void key_bar_break(KeyBar *bar)
{
    bar->second_group = bar->count;
}

uint32_t key_bar_match(const KeyBar *bar, Press press)
{
    for (int i = 0; i < bar->count && !press.control; i++)
        if (bar->hints[i].code == press.code)
            return press.code;
    return PRESS_NONE;
}

static int hint_columns(const KeyHint *hint)
{
    char name[KEY_NAME_SIZE];
    key_name(hint->code, name, sizeof name);
    return text_columns(hint->name ? hint->name : name) + 1 + text_columns(hint->text);
}

static int lay_out_keys(Canvas canvas, const KeyBar *bar, bool in_groups)
{
    int x = 0, y = 0;
    for (const KeyHint *hint = bar->hints; hint < bar->hints + bar->count; hint++) {
        bool breaks = in_groups && hint == bar->hints + bar->second_group;
        if (x > 0 && (breaks || x + hint_columns(hint) > canvas.width)) {
            x = 0;
            y++;
        }
        canvas_hints(canvas, x, y, hint, 1);
        x += hint_columns(hint) + HINT_GAP;
    }
    return y + 1;
}

/* Returns the rows that they take, clipped or not. Grouping them never costs one. */
static int wrap_keys(Canvas canvas, const KeyBar *bar)
{
    Canvas unseen = {.width = canvas.width};
    return lay_out_keys(canvas, bar,
                        lay_out_keys(unseen, bar, true) == lay_out_keys(unseen, bar, false));
}

Canvas frame_draw(Canvas canvas, const char *title, const char *note, const KeyBar *bar)
{
    int width = canvas.width, rows = wrap_keys((Canvas){.width = width - 2}, bar);
    canvas_fill(canvas_part(canvas, 0, 0, width, 1), PAPER_BAR);
    int x = canvas_text_fit(canvas, 1, 0, width / 2, INK_TITLE, title) + 2;
    canvas_text_fit(canvas, x, 0, width - x - 1, INK_DIM, note);
    canvas_rest_cursor(canvas, 1, 0);

    canvas_fill(canvas_part(canvas, 0, canvas.height - rows, width, rows), PAPER_BAR);
    wrap_keys(canvas_part(canvas, 1, canvas.height - rows, width - 2, rows), bar);
    return canvas_part(canvas, 0, 1, width, canvas.height - 1 - rows);
}

Canvas frame_draw_box(Canvas canvas, const char *title, int width, int rows, const KeyBar *bar)
{
    int key_rows = wrap_keys((Canvas){.width = width - 4}, bar);
    canvas_fade(canvas);
    Canvas inside = canvas_box(canvas_centred(canvas, width, rows + key_rows + 3), title);
    canvas_rest_cursor(inside, 0, 0);
    wrap_keys(canvas_part(inside, 0, inside.height - key_rows, inside.width, key_rows), bar);
    return canvas_part(inside, 0, 0, inside.width, inside.height - key_rows - 1);
}

static int draw_chat(Canvas body, const Client *client)
{
    int rows = clamp_int(body.height / 8, 2, 6);
    Canvas log = canvas_part(body, 0, body.height - rows, body.width, rows);
    canvas_fill(log, PAPER_PANEL);
    messages_draw(&client->messages, canvas_part(log, 1, 0, log.width - 2, rows),
                  link_tick(client->link));
    if (link_state(client->link) != LINK_JOINED)
        canvas_alarm_row(log, 0, link_status(client->link));
    return rows;
}

static int draw_latest_message(Canvas body, const Client *client)
{
    const LogLine *message = messages_back(&client->messages, 0);
    int rows = wrapped_rows(message->text, body.width - 2);
    Canvas log = canvas_part(body, 0, body.height - rows, body.width, rows);
    canvas_fill(log, PAPER_PANEL);
    canvas_wrap(canvas_part(log, 1, 0, log.width - 2, rows), 0, 0, message->ink, message->text);
    return rows;
}

Canvas frame_draw_messages(Canvas body, const Client *client, int seen_total)
{
    int rows = !link_lobby(client->link)->solo       ? draw_chat(body, client)
               : client->messages.total > seen_total ? draw_latest_message(body, client)
                                                     : 0;
    return canvas_part(body, 0, 0, body.width, body.height - rows);
}

void heading_draw(Canvas canvas, int y, const char *text)
{
    int x = canvas_text_fit(canvas, 0, y, canvas.width, INK_TITLE, text) + 1;
    canvas_rule(canvas, x, y, canvas.width - x);
}

int tab_draw(Canvas canvas, int x, int y, const char *title, bool chosen, uint32_t code)
{
    Canvas tab = canvas_part(canvas, x, y, text_columns(title) + 2, 1);
    canvas_fill(tab, chosen ? PAPER_SELECTED : PAPER_BAR);
    canvas_text(tab, 1, 0, chosen ? INK_BRIGHT : INK_PLAIN, title);
    canvas_hotspot(tab, code);
    return x + tab.width + 1;
}

/* The player's own keys for the four straight steps count as arrows. */
static Point step_of(const Client *client, Press press)
{
    static const uint32_t ARROWS[] = {PRESS_UP, PRESS_RIGHT, PRESS_DOWN, PRESS_LEFT};
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2)
        if (press.code == ARROWS[dir / 2])
            return DIR_OFFSETS[dir];
    Dir dir;
    bool steps = keymap_direction(&client->settings.keymap, press, &dir) && !dir_is_diagonal(dir);
    return steps ? DIR_OFFSETS[dir] : (Point){0, 0};
}

int press_rows(const Client *client, Press press)
{
    switch (press.code) {
    case PRESS_WHEEL_UP:
        return -WHEEL_ROWS;
    case PRESS_WHEEL_DOWN:
        return WHEEL_ROWS;
    case PRESS_PAGE_UP:
        return -PAGE_ROWS;
    case PRESS_PAGE_DOWN:
        return PAGE_ROWS;
    case PRESS_HOME:
        return -ALL_ROWS;
    case PRESS_END:
        return ALL_ROWS;
    default:
        return step_of(client, press).y;
    }
}

int press_columns(const Client *client, Press press)
{
    return step_of(client, press).x;
}

Point press_map_cursor(const Client *client, Press press, const MapView *map,
                       const Blueprint *blueprint, Point cursor)
{
    enum { LEAP_TILES = 5 };
    bool shifted = false;
    Binding binding = keymap_find(&client->settings.keymap, press, &shifted);
    Point by = binding <= BIND_NORTHWEST
                   ? DIR_OFFSETS[binding]
                   : (Point){press_columns(client, press), sign_of(press_rows(client, press))};
    int tiles = shifted ? LEAP_TILES : 1;
    Point clicked = press.code == PRESS_CLICK ? map_view_tile_at(map, press.x, press.y) : NOWHERE;
    if (point_is_somewhere(clicked))
        return clicked;
    return (Point){clamp_int(cursor.x + by.x * tiles, 1, blueprint->width),
                   clamp_int(cursor.y + by.y * tiles, 1, blueprint->height)};
}

int ring_step(int index, int by, int count)
{
    return count > 0 ? ((index + by) % count + count) % count : 0;
}

bool list_press(ListCursor *list, const Client *client, Press press, int count)
{
    int before = list->selected;
    bool clicked = press.code >= PRESS_ITEM;
    int wanted = clicked ? (int)(press.code - PRESS_ITEM) : before + press_rows(client, press);
    list->selected = clamp_int(wanted, 0, max_int(0, count - 1));
    return count > 0 && (press.code == PRESS_ENTER || (clicked && wanted == before));
}

int list_scroll(ListCursor *list, int count, int rows)
{
    list->selected = clamp_int(list->selected, 0, max_int(0, count - 1));
    list->top = clamp_int(list->top, list->selected - rows + 1, list->selected);
    list->top = clamp_int(list->top, 0, max_int(0, count - rows));
    return min_int(count, list->top + rows);
}

Canvas list_item(const ListCursor *list, Canvas area, int index, int y, int rows)
{
    Canvas item = canvas_part(area, 0, y, area.width, rows);
    if (index == list->selected) {
        canvas_fill(item, PAPER_SELECTED);
        canvas_text(item, 0, 0, INK_KEY, canvas_glyph(item, GLYPH_POINTER));
        canvas_rest_cursor(item, 2, 0);
    }
    canvas_hotspot(item, PRESS_ITEM + (uint32_t)index);
    return canvas_part(item, 2, 0, item.width - 3, rows);
}

void scroll_marks_draw(Canvas area, bool above, bool below)
{
    if (above)
        canvas_text(area, area.width - 1, 0, INK_KEY, canvas_glyph(area, GLYPH_ARROW + DIR_NORTH));
    if (below)
        canvas_text(area, area.width - 1, area.height - 1, INK_KEY,
                    canvas_glyph(area, GLYPH_ARROW + DIR_SOUTH));
}

int large_number_draw(Canvas canvas, int x, int y, Ink ink, int number)
{
    enum { DIGIT_COLUMNS = 3 };
    /* clang-format off */
    static const Picture DIGITS[10][LARGE_ROWS] = {
        {{"┏━┓", " _ "}, {"┃ ┃", "| |"}, {"┗━┛", "|_|"}},
        {{"╺┓ ", "   "}, {" ┃ ", " | "}, {"╺┻╸", " | "}},
        {{"╺━┓", " _ "}, {"┏━┛", " _|"}, {"┗━╸", "|_ "}},
        {{"╺━┓", " _ "}, {" ━┫", " _|"}, {"╺━┛", " _|"}},
        {{"╻ ╻", "   "}, {"┗━┫", "|_|"}, {"  ╹", "  |"}},
        {{"┏━╸", " _ "}, {"┗━┓", "|_ "}, {"╺━┛", " _|"}},
        {{"┏━╸", " _ "}, {"┣━┓", "|_ "}, {"┗━┛", "|_|"}},
        {{"╺━┓", " _ "}, {"  ┃", "  |"}, {"  ╹", "  |"}},
        {{"┏━┓", " _ "}, {"┣━┫", "|_|"}, {"┗━┛", "|_|"}},
        {{"┏━┓", " _ "}, {"┗━┫", "|_|"}, {"╺━┛", " _|"}},
    };
    /* clang-format on */
    char digits[16];
    text_format(digits, sizeof digits, "%d", max_int(0, number));
    for (const char *digit = digits; *digit; digit++, x += DIGIT_COLUMNS)
        for (int row = 0; row < LARGE_ROWS; row++)
            canvas_text(canvas, x, y + row, ink, canvas_picture(canvas, DIGITS[*digit - '0'][row]));
    return x;
}

Ink risk_ink(int permille)
{
    return permille == 0 ? INK_GOOD : permille < 500 ? INK_WARNING : INK_BAD;
}
