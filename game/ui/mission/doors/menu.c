/* The menu of all that can be done here: a page of ways in, each with its time, its noise and whom
 * it may make roll, and under them the rest. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum {
    TITLE_X = 2,
    TIME_X = 20,
    NOISE_X = 27,
    ROLLS_X = 34,
    NARROW_WIDTH = 48,
    WIDE_WIDTH = 62,
    WIDE_FROM = 120,
    MOST_DIGITS = 9,
    FIRST_CLICK = PRESS_ITEM + MAX_PERSON_IDS, /* those before it are on people */
};

static const char OTHER_WAYS[] = "other ways";

static int ways_shown(const DoorMenu *menu)
{
    return min_int(MOST_WAYS_SHOWN, menu->ways.count - menu->page * MOST_WAYS_SHOWN);
}

static bool has_pages(const DoorMenu *menu)
{
    return menu->ways.count > MOST_WAYS_SHOWN;
}

static int offer_count(const DoorMenu *menu)
{
    return ways_shown(menu) + menu->rest.count;
}

static int row_count(const DoorMenu *menu)
{
    return offer_count(menu) + has_pages(menu);
}

/* NULL for the last row, which turns the page. */
static const Offer *offer_in_row(const DoorMenu *menu, int row)
{
    if (row < ways_shown(menu))
        return &menu->ways.entries[menu->page * MOST_WAYS_SHOWN + row];
    return row < offer_count(menu) ? &menu->rest.entries[row - ways_shown(menu)] : NULL;
}

static void turn_page(DoorMenu *menu)
{
    menu->page = (menu->page + 1) * MOST_WAYS_SHOWN < menu->ways.count ? menu->page + 1 : 0;
    menu->selected = 0;
}

static void pick(Play *play, int row)
{
    const Offer *picked = offer_in_row(&play->menu, row);
    if (!picked) {
        turn_page(&play->menu);
        return;
    }
    Offer offer = *picked;
    if (offer.command.kind == COMMAND_BANG) /* the player aims it himself */
        offer.command.item = NO_ITEM;
    play_prompt(play, NULL, NOWHERE);
    act_on_offer(play, &offer);
}

static bool press_menu(Play *play, Press press, Binding binding)
{
    DoorMenu *menu = &play->menu;
    int count = row_count(menu), picked = NO_INDEX;
    if (press.code >= PRESS_ITEM)
        picked = (int)(press.code - PRESS_ITEM) - MAX_PERSON_IDS;
    else if (press.code >= '1' && press.code <= '9')
        picked = (int)(press.code - '1') < offer_count(menu) ? (int)(press.code - '1') : NO_INDEX;
    else if (binding == BIND_USE || binding == BIND_TRAVEL)
        picked = menu->selected;
    else if (binding == BIND_TARGET && has_pages(menu))
        turn_page(menu);
    else if (binding == BIND_NORTH || binding == BIND_SOUTH)
        menu->selected = (menu->selected + count + (binding == BIND_SOUTH ? 1 : -1)) % count;
    else if (binding == BIND_MORE)
        play_prompt(play, NULL, NOWHERE);
    else
        return false;

    if (picked >= 0 && picked < count)
        pick(play, picked);
    return true;
}

/* As many names as fit in that many columns, and a count of the rest. Empty for nobody. */
static void name_guards(const View *view, const PersonSet *guards, int columns, char *out,
                        size_t size)
{
    enum { TALLY_COLUMNS = 3 };
    int left = 0;
    FOR_EACH_IN_SET (id, guards)
        left++;
    out[0] = '\0';
    FOR_EACH_IN_SET (id, guards) {
        const char *title = view_person(view, id)->title, *comma = out[0] ? ", " : "";
        if (text_columns(out) + text_columns(comma) + text_columns(title) >
            columns - (left > 1 ? TALLY_COLUMNS : 0))
            break;
        text_append_item(out, size, title);
        left--;
    }
    char tally[24];
    text_format(tally, sizeof tally, out[0] ? " +%d" : left == 1 ? "%d guard" : "%d guards", left);
    text_append(out, size, left > 0 ? tally : "");
}

static void draw_offer(Play *play, Canvas row, const Offer *offer, int index)
{
    if (index < MOST_DIGITS)
        canvas_print(row, 0, 0, INK_KEY, "%d", index + 1);
    canvas_text_fit(row, TITLE_X, 0, (offer->timed ? TIME_X : row.width) - TITLE_X, INK_PLAIN,
                    offer->title);
    if (!offer->timed)
        return;
    canvas_print(row, TIME_X, 0, INK_PLAIN, "%4.1f s", ticks_to_seconds(offer->time));
    canvas_print(row, NOISE_X, 0, noise_ink(offer->noise_m), "%3d m", offer->noise_m);

    char names[120];
    PersonSet guards = rolls_risked(play, offer);
    name_guards(play->scene.view, &guards, row.width - ROLLS_X, names, sizeof names);
    if (offer->method)
        canvas_text(row, ROLLS_X, 0, names[0] ? INK_BAD : INK_DIM, names[0] ? names : "-");
}

static void draw_page_turn(const Play *play, Canvas row)
{
    KeyHint hint = {.code = keymap_key(&play->client->settings.keymap, BIND_TARGET),
                    .text = OTHER_WAYS};
    if (canvas_hints(row, 0, 0, &hint, 1) == 0)
        canvas_text(row, TITLE_X, 0, INK_PLAIN, OTHER_WAYS);
}

static void draw_row(Play *play, Canvas row, int index)
{
    const Offer *offer = offer_in_row(&play->menu, index);
    if (index == play->menu.selected) {
        canvas_shade(row, PAPER_SELECTED);
        canvas_rest_cursor(row, 0, 0);
    }
    if (offer)
        draw_offer(play, row, offer, index);
    else
        draw_page_turn(play, row);
    canvas_hotspot(row, FIRST_CLICK + (uint32_t)index);
}

static void draw_menu(Play *play, Canvas body)
{
    enum { FRAME_ROWS = 2 };
    const DoorMenu *menu = &play->menu;
    Point at = menu->ways.door;
    int head = point_is_somewhere(at), ways = ways_shown(menu);
    int rule = ways > 0 && menu->rest.count > 0;
    int rows = min_int(head + row_count(menu) + rule, body.height - FRAME_ROWS);
    Canvas panel =
        layout_panel(body, head ? tile_title(terrain_tile(play->scene.terrain, at)) : "Here",
                     !head                     ? NARROW_WIDTH - (ROLLS_X - TIME_X)
                     : body.width >= WIDE_FROM ? WIDE_WIDTH
                                               : NARROW_WIDTH,
                     rows);
    if (head)
        canvas_text(panel, TIME_X + 2, 0, INK_DIM, "time noise  may roll");

    Canvas list = canvas_part(panel, 0, head, panel.width, rows - head);
    int scroll = max_int(0, menu->selected + rule + 1 - list.height);
    if (rule)
        canvas_rule(list, 0, ways - scroll, list.width);
    for (int i = 0; i < row_count(menu); i++)
        draw_row(play, canvas_part(list, 0, i + (i >= ways ? rule : 0) - scroll, list.width, 1), i);
}

static void describe_menu(Play *play, KeyLine *line)
{
    enum { NAME_COLUMNS = 30 };
    const Offer *offer = offer_in_row(&play->menu, play->menu.selected);
    PersonSet guards = offer ? rolls_risked(play, offer) : (PersonSet){0};
    char names[120];
    name_guards(play->scene.view, &guards, NAME_COLUMNS, names, sizeof names);
    if (names[0])
        line_lead(line, INK_BAD, "%s may roll:", names);
    line_binding(line, play, BIND_USE, offer ? offer->title : OTHER_WAYS);
    line_move(line, play, "choose");
}

static const Prompt MENU_PROMPT = {
    .press = press_menu, .describe = describe_menu, .draw_panel = draw_menu};

/* Whom it would stun depends on where it lands, which is too dear to work out for every frame. */
static void aim_the_bang(const Play *play, Offers *ways)
{
    for (Offer *it = ways->entries; it < ways->entries + ways->count; it++)
        if (it->command.kind == COMMAND_BANG) {
            it->command.item = throw_grenade(play);
            it->command.to = throw_best(play, it->command.item).to;
        }
}

/* Last, so that the other rows have the same digits with a squad as without. */
static void offer_the_squad(const Play *play, Offers *rest)
{
    if (has_squad(play) && point_is_somewhere(rest->door) && rest->count < MAX_OFFERS)
        rest->entries[rest->count++] =
            (Offer){.title = "squad: take this room",
                    .command = {.kind = COMMAND_ORDER, .option = ORDER_TAKE, .at = rest->door},
                    .at = rest->door};
}

bool door_menu_open(Play *play, const Offers *offers)
{
    DoorMenu *menu = &play->menu;
    if (offers->count == 0)
        return false;
    ways_choose(play, offers, &menu->ways, &menu->rest);
    if (scene_is_crews(&play->scene)) /* who weigh no time, noise or rolls */
        menu->ways.door = NOWHERE;
    aim_the_bang(play, &menu->ways);
    offer_the_squad(play, &menu->rest);
    menu->page = menu->selected = 0;
    const Offer *obvious = offers_obvious(offers);
    for (int i = 0; obvious && i < offer_count(menu); i++)
        if (fields_equal(&COMMAND_SHAPE, &offer_in_row(menu, i)->command, &obvious->command))
            menu->selected = i;
    play_prompt(play, &MENU_PROMPT, NOWHERE);
    return true;
}
