/* The panel of orders, and the key for each. An order is on the key with which the player would do
 * the like himself, so the keys that move the cursor stay free whatever the bindings. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"
#include "game/ui/sidebar.h"

enum { FRAME_COLUMNS = 4, NARROW_COLUMN_X = 13, WIDE_COLUMN_X = 17, WIDE_FROM = 30 };

typedef struct {
    Binding binding;
    Order order;
    bool beside; /* in the panel, the one before it, if there is room */
} OrderKey;

/* Taking a room has no like, and borrows the key for chat, which is `t` in every preset. */
static const OrderKey ORDER_KEYS[] = {
    {BIND_CHAT, ORDER_TAKE, false},     {BIND_USE, ORDER_OPEN, false},
    {BIND_BREACH, ORDER_BREACH, false}, {BIND_THROW, ORDER_BANG, false},
    {BIND_STACK, ORDER_STACK, false},   {BIND_MIRROR, ORDER_MIRROR, true},
    {BIND_TRAVEL, ORDER_MOVE, false},   {BIND_SWITCH, ORDER_COVER, true},
    {BIND_FIRE, ORDER_FALL_IN, false},  {BIND_STOP, ORDER_HOLD, true},
    {BIND_SHOUT, ORDER_CUFF, false},    {BIND_MORE, ORDER_ESCORT, true},
    {BIND_SNEAK, ORDER_COLLECT, false}, {BIND_RUN, ORDER_WEDGE, true},
};

Order order_on_key(Binding binding)
{
    for (int i = 0; i < COUNT_OF(ORDER_KEYS); i++)
        if (ORDER_KEYS[i].binding == binding)
            return ORDER_KEYS[i].order;
    return ORDER_COUNT;
}

/* Rows are few, so short entries share one, to leave the sidebar's officers in view. */
typedef struct {
    Canvas canvas;
    const Keymap *keymap;
    int rows, end_x; /* the second is of the last row */
} KeyList;

static void add_entry(KeyList *list, Binding binding, Ink ink, const char *text, bool beside)
{
    uint32_t code = keymap_key(list->keymap, binding);
    char name[KEY_NAME_SIZE];
    key_name(code, name, sizeof name);
    int width = text_columns(name) + 1 + text_columns(text);
    int x =
        max_int(list->end_x + 1, list->canvas.width >= WIDE_FROM ? WIDE_COLUMN_X : NARROW_COLUMN_X);
    if (!beside || x + width > list->canvas.width) {
        x = 0;
        list->rows++;
    }
    Canvas entry = canvas_part(list->canvas, x, list->rows - 1, list->canvas.width - x, 1);
    int text_x = canvas_text(entry, 0, 0, INK_KEY, name) + 1;
    canvas_text_fit(entry, text_x, 0, entry.width - text_x, ink, text);
    canvas_hotspot(entry, code);
    list->end_x = x + width;
}

/* The team whose bots obey another player, or TEAM_LEAD for none. */
static Team team_of_another(const Play *play)
{
    for (Team team = TEAM_RED; team < TEAM_COUNT; team++)
        if (squad_commander(play->scene.view, team) && !squad_has_your_team(&play->scene, team))
            return team;
    return TEAM_LEAD;
}

static void add_other_commander(KeyList *list, const Play *play)
{
    Team team = team_of_another(play);
    if (team != TEAM_LEAD)
        canvas_print(list->canvas, 0, list->rows++, INK_DIM, "%s obeys %s",
                     team == TEAM_RED ? "Red" : "Blue",
                     squad_commander(play->scene.view, team)->title);
}

static void add_address(KeyList *list, const Play *play)
{
    static const char *const TITLES[TEAM_COUNT] = {"Everyone", "Red team", "Blue team"};
    const OrderDraft *draft = &play->order;
    const char *code = scene_go_code(&play->scene, draft->code);
    char text[TITLE_SIZE + 16];
    add_entry(list, BIND_ORDER_TEAM, team_ink(draft->team),
              draft->team == TEAM_LEAD && team_of_another(play) != TEAM_LEAD ? "Your bots"
                                                                             : TITLES[draft->team],
              false);
    text_format(text, sizeof text, "%s queue",
                canvas_glyph(list->canvas, draft->queued ? GLYPH_DONE : GLYPH_OPEN));
    add_entry(list, BIND_ORDER_QUEUE, draft->queued ? INK_WARNING : INK_PLAIN, text, true);
    if (code)
        text_format(text, sizeof text, "%son %s", draft->queued ? "queued, " : "", code);
    else
        text_copy(text, sizeof text, draft->queued ? "after this" : "at once");
    add_entry(list, BIND_GO, code || draft->queued ? INK_WARNING : INK_BRIGHT, text, false);
}

static void add_conduct(KeyList *list, BotConduct conduct)
{
    add_entry(list, BIND_ORDER_ENGAGEMENT,
              conduct.engagement == ENGAGE_FREELY ? INK_PLAIN : INK_WARNING,
              engagement_title(conduct.engagement), false);
    add_entry(list, BIND_ORDER_NOISE, conduct.loud || conduct.partly_loud ? INK_WARNING : INK_PLAIN,
              conduct.loud          ? "loud"
              : conduct.partly_loud ? "mixed"
                                    : "quiet",
              true);
}

/* Returns the rows that they take. */
static int draw_entries(const Play *play, Canvas canvas, bool ruled)
{
    KeyList list = {.canvas = canvas, .keymap = &play->client->settings.keymap};
    for (const OrderKey *key = ORDER_KEYS; key < ORDER_KEYS + COUNT_OF(ORDER_KEYS); key++)
        add_entry(&list, key->binding, key->order == ORDER_TAKE ? INK_BRIGHT : INK_PLAIN,
                  ORDER_NAMES[key->order], key->beside);
    if (ruled)
        canvas_rule(canvas, 0, list.rows++, canvas.width);
    add_address(&list, play);
    add_conduct(&list, order_conduct(play));
    add_other_commander(&list, play);
    return list.rows;
}

/* In words, since the panel may hide the sidebar and the terminal may have no colour. */
static void draw_teams(const Play *play, Canvas row)
{
    static const char *const TITLES[TEAM_COUNT] = {[TEAM_RED] = " Red ", [TEAM_BLUE] = " Blue "};
    const View *view = play->scene.view;
    int x = 0;
    for (Team team = TEAM_RED; team < TEAM_COUNT; team++) {
        if (!squad_has_your_team(&play->scene, team))
            continue;
        x -= x > 0 && view->teammate_count == MAX_TEAMMATES;
        x = canvas_text(row, x, 0, team_ink(team), TITLES[team]);
        for (int i = 0; i < view->teammate_count; i++)
            if (squad_obeys_you(&play->scene, i, team))
                x = canvas_print(row, x, 0, team_ink(team), "%s ",
                                 scene_figure(&play->scene, row, &view->people[i]).glyph);
    }
}

void order_panel_draw(Play *play, Canvas body)
{
    int width = sidebar_width(body, play->scene.blueprint);
    int rows = draw_entries(play, (Canvas){.width = width - FRAME_COLUMNS}, true);
    bool ruled = rows + 2 <= body.height;
    rows -= !ruled;
    Canvas panel = layout_panel(body, "Order", width, rows);
    draw_entries(play, panel, ruled);
    draw_teams(play, canvas_part(body, body.width - width + 1, body.height - 1, width - 2, 1));
}
