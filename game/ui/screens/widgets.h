/* The parts that the screens are made of: a frame with a title and a line of keys, lists, and a
 * few ways of showing figures. */
#pragma once

#include "game/ui/client.h"
#include "game/ui/map/map_view.h"

enum { MAX_HINTS_SHOWN = 20 };

/* The keys that apply on a screen just now. It shows them and obeys them from the one list. */
typedef struct {
    KeyHint hints[MAX_HINTS_SHOWN];
    int count;
    int second_group; /* where it begins; 0 if there is only one */
} KeyBar;

/* With no text it adds nothing. */
void key_bar_add(KeyBar *bar, uint32_t code, const char *text);
/* For several keys under one name: "Arrows". */
void key_bar_name(KeyBar *bar, const char *name, const char *text);
/* The keys that follow are of another kind, and get a row of their own unless all fit on one. */
void key_bar_break(KeyBar *bar);
/* The key's code if the bar offers it, else PRESS_NONE. */
uint32_t key_bar_match(const KeyBar *bar, Press press);

/* Draws the title bar and the keys, on as many rows as they need, and returns what is between. */
Canvas frame_draw(Canvas canvas, const char *title, const char *note, const KeyBar *bar);
/* A box over the screen below, with the keys at its foot. Returns its `rows` rows. */
Canvas frame_draw_box(Canvas canvas, const char *title, int width, int rows, const KeyBar *bar);
/* Takes rows from the foot of `body` for the chat; or, in a solo game, for a message that has come
 * since `client->messages` had that total. Returns the rest. */
Canvas frame_draw_messages(Canvas body, const Client *client, int seen_total);
/* "Objectives ─────" */
void heading_draw(Canvas canvas, int y, const char *text);
/* One of a row of tabs, on which a click comes as `code`. Returns the x for the next. */
int tab_draw(Canvas canvas, int x, int y, const char *title, bool chosen, uint32_t code);

/* How far a key moves down a list, or along a setting; negative for back, and 0 for other keys. */
int press_rows(const Client *client, Press press);
int press_columns(const Client *client, Press press);
/* Where that key or click takes a cursor on a map. */
Point press_map_cursor(const Client *client, Press press, const MapView *map,
                       const Blueprint *blueprint, Point cursor);
/* The place that is `by` on from `index`, in a ring of `count`. */
int ring_step(int index, int by, int count);

/* Zeroed, it is at its first item. */
typedef struct {
    int selected, top;
} ListCursor;

/* Moves the selection. True when the item is chosen, by Enter or by a click on the selected one. */
bool list_press(ListCursor *list, const Client *client, Press press, int count);
/* Scrolls the selection into `rows` rows, and returns the item after the last that shows. */
int list_scroll(ListCursor *list, int count, int rows);
/* Prepares that item's rows, with a pointer if it is selected, and returns the part for its text.
 */
Canvas list_item(const ListCursor *list, Canvas area, int index, int y, int rows);
/* Arrows at the right edge where there is more above or below. */
void scroll_marks_draw(Canvas area, bool above, bool below);

enum { LARGE_ROWS = 3 };

/* Digits, LARGE_ROWS high. Returns the x after them. */
int large_number_draw(Canvas canvas, int x, int y, Ink ink, int number);
Ink risk_ink(int permille);
