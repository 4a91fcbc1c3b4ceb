/* Help: the few keys that an entry needs, then every key, a legend of the map, the squad's orders,
 * and the dark. The crew and an instructor each have a page of their own. */
#include "game/base/text.h"
#include "game/ui/map/legend.h"
#include "game/ui/mission/mission_screen.h"

enum { PAGE_WIDTH = 80, PAGE_HEIGHT = 24, KEY_COLUMNS = 6 };

typedef struct {
    const char *title, *as_next;
    void (*draw)(Canvas page, const Keymap *keymap);
} Page;

typedef struct {
    const Page *pages;
    int page;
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
    char text[KEY_LIST_SIZE];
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
}

static void draw_crews_legend(Canvas page, const Keymap *keymap)
{
    (void)keymap;
    legend_draw_all(page, SIDE_SUSPECTS);
}

static void draw_legend(Canvas page, const Keymap *keymap)
{
    (void)keymap;
    legend_draw_all(page, SIDE_POLICE);
}

typedef struct {
    const char *title, *text;
} Topic;

static void draw_topics(Canvas page, int y, const Keymap *keymap, const Topic *topics, int count)
{
    enum { TEXT_X = 11 };
    char text[400];
    for (const Topic *topic = topics; topic < topics + count; topic++) {
        keymap_fill(keymap, topic->text, text, sizeof text);
        canvas_text(page, 0, y, INK_TITLE, topic->title);
        y += canvas_wrap(page, TEXT_X, y, INK_PLAIN, text) + 1;
    }
}

/* The title of each is its keys. Returns the row after them. */
static int draw_steps(Canvas page, int y, const Keymap *keymap, const Topic *steps, int count)
{
    enum { KEYS_X = 2, TEXT_X = 11 };
    char keys[2 * KEY_LIST_SIZE];
    for (const Topic *step = steps; step < steps + count; step++, y++) {
        keymap_fill(keymap, step->title, keys, sizeof keys);
        canvas_wrap(page, KEYS_X, y, INK_PLAIN, keys);
        canvas_text(page, max_int(TEXT_X, KEYS_X + text_columns(keys) - 1), y, INK_PLAIN,
                    step->text);
    }
    return y;
}

static void draw_basics(Canvas page, const Keymap *keymap)
{
    static const Topic ENTRY[] = {
        {"{sneak}", "Sneak, so that they do not hear you coming."},
        {"{stack}", "Walk to the next door, and stack beside it."},
        {"{throw} {throw}", "Aim a flashbang, and toss it in. It buys you five seconds."},
        {"{use}", "Go in on the bang."},
        {"{shout}", "Shout at them to give up."},
        {"{use}", "Cuff each man. Then free the hostage, and lead her out."},
    };
    static const Topic OTHERS[] = {
        {"{move}", "Step. A click on the map walks there."},
        {"{more}", "List all that you can do here, with its time and noise."},
        {"{fire}", "Fire, but only at a man who is a threat."},
        {"{order} {chat}", "Have your squad, if you have one, take the next room."},
        {"{pause}", "Pause a solo game."},
    };
    int y = 1 + canvas_wrap(page, 0, 1, INK_PLAIN,
                            "Each time that a guard sees you, hears you or comes out of a stun, he "
                            "may go for his hostage. Give him no such chance.");
    canvas_text(page, 0, y + 1, INK_TITLE, "To take a room");
    y = draw_steps(page, y + 2, keymap, ENTRY, COUNT_OF(ENTRY));
    canvas_text(page, 0, y + 1, INK_TITLE, "At any time");
    y = draw_steps(page, y + 2, keymap, OTHERS, COUNT_OF(OTHERS));
    canvas_text(page, 0, y + 1, INK_PLAIN,
                "The bottom line says what the keys would do where you stand.");
}

static void draw_orders(Canvas page, const Keymap *keymap)
{
    static const Topic TOPICS[] = {
        {"Take it", "{order} points at a door, and {chat} has the squad take that room. They look, "
                    "choose the way in, and say why. The panel lists the other orders."},
        {"Where", "{target} goes to the next door, and {move} to any tile."},
        {"Who", "{reload} picks everyone, the red team or the blue."},
        {"When",
         "{go} makes the order wait for a go-code, which {go} gives once the panel is shut."},
        {"Queue", "{countdown} puts orders behind what they are doing, and keeps the panel open. "
                  "An order that is not queued drops that team's queue."},
        {"How", "{crouch} goes round weapons free, hold fire and less lethal first, and {log} "
                "switches between quiet and loud. They carry on with their orders."},
        {"Marks", "On the map and in the sidebar, r is red, b is blue and e is everyone. "
                  "r1 is what red is doing, and r2 what it does next."},
    };
    draw_topics(page, 0, keymap, TOPICS, COUNT_OF(TOPICS));
}

static void draw_dark(Canvas page, const Keymap *keymap)
{
    static const Topic TOPICS[] = {
        {"Seeing", "{torch} turns on your torch, which shows you as well as him; or night vision, "
                   "if you carry it, which a lit room or a flashbang dazzles. A shot shows whoever "
                   "fired it."},
        {"Lamps", "{more} offers to shoot out the nearest. For another, point at it with {travel} "
                  "and press {fire}."},
        {"Power",
         "{use} works a switch, and {more} sends you to the breaker. They notice the dark: "
         "they grow uneasy, get out torches, and send a man to see to it."},
        {"Storeys", "{upstairs} and {downstairs} look at the others. Someone up or down there is "
                    "marked on this one, with an arrow."},
    };
    draw_topics(page, legend_draw_places(page) + 1, keymap, TOPICS, COUNT_OF(TOPICS));
}

static void draw_crew(Canvas page, const Keymap *keymap)
{
    static const Topic TOPICS[] = {
        {"Placing",
         "{target} picks a man, and {use} puts him at the cursor, or turns him. On a door, "
         "{use} sets or lifts a trap; {stack} goes to the next. {travel} says ready."},
        {"Orders",
         "{use} sends him to the cursor, and {reload} picks all the crew. {stop} leaves "
         "him to his own judgement, and {run} tells him to get away. {more} lists these."},
        {"One man", "{travel} takes him over, and {order} goes back to commanding. He sees only "
                    "ahead: {stack} turns him. {target} picks an officer and {fire} fires. {use} "
                    "works a door, and {more} has the rest: lock, barricade, get away, give up."},
        {"His nerve", "He may still give up, or pass the hostage roll, and is then out of your "
                      "hands. You cannot make him harm a hostage."},
        {"Score", "For the time held, and for each man who gets away."},
        {"Talk", "{ping} marks the map. {chat} talks to your side, or after a ! to both."},
    };
    draw_topics(page, 0, keymap, TOPICS, COUNT_OF(TOPICS));
}

static void draw_teaching(Canvas page, const Keymap *keymap)
{
    static const Topic TOPICS[] = {
        {"Pause", "{pause} stops the room, and says who did. {stop} then runs one tick."},
        {"Point", "{use} takes out your pointer, and {use} again marks the place by name. In a "
                  "pause, everyone's map follows it."},
        {"Show",
         "{tools} `s` gives the class your view, with nothing hidden, until you do it again."},
        {"The scene", "{tools} `m` moves a suspect, {tools} `a` adds one, and {tools} `d` locks or "
                      "unlocks a door. The mission then counts as practice."},
        {"Rewind", "{tools} `r` takes the room back, by seconds or to just before an event. It "
                   "comes back paused, with everyone in his own officer."},
        {"The map", "{menu} restarts it, or chooses another."},
    };
    draw_topics(page, 0, keymap, TOPICS, COUNT_OF(TOPICS));
}

/* Each list is for one kind of reader, and ends in a blank. */
static const Page *pages_for(const Client *client)
{
    static const Page CREW[] = {
        {"The crew", "the crew", draw_crew}, {"Legend", "legend", draw_crews_legend}, {0}};
    static const Page INSTRUCTOR[] = {{"Teaching", "teaching", draw_teaching},
                                      {"The basics", "the basics", draw_basics},
                                      {"Keys", "every key, and more", draw_keys},
                                      {"Legend", "legend", draw_legend},
                                      {"Orders", "orders", draw_orders},
                                      {"Light and places", "light", draw_dark},
                                      {0}};
    const Page *officer = INSTRUCTOR + 1;
    if (client_may(client, REQUEST_SHARE_VIEW))
        return INSTRUCTOR;
    return client_may(client, REQUEST_DIRECT) ? CREW : officer;
}

static int page_after(const Help *help, int step)
{
    int count = 0;
    while (help->pages[count].title)
        count++;
    return (help->page + count + step) % max_int(1, count);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    const Help *help = state;
    const Page *page = &help->pages[help->page];
    canvas_fade(canvas);
    Canvas frame = canvas_centred(canvas, PAGE_WIDTH, PAGE_HEIGHT);
    page->draw(canvas_box(frame, page->title), &client->settings.keymap);
    KeyHint hints[] = {{.code = PRESS_TAB, .text = help->pages[page_after(help, 1)].as_next},
                       {.code = PRESS_ESCAPE, .text = "back"}};
    int width = canvas_hints((Canvas){.width = frame.width}, 0, 0, hints, COUNT_OF(hints));
    Canvas footer = canvas_part(frame, frame.width - width - 2, frame.height - 1, width, 1);
    canvas_fill(footer, PAPER_PANEL);
    canvas_hints(footer, 1, 0, hints, COUNT_OF(hints));
}

static void press_key(void *state, Client *client, Press press)
{
    Help *help = state;
    if (press.code == PRESS_TAB || press.code == PRESS_RIGHT)
        help->page = page_after(help, 1);
    else if (press.code == PRESS_LEFT)
        help->page = page_after(help, -1);
    else
        client_pop(client);
}

static const Screen HELP = {.draw = draw, .press = press_key, .overlay = true, .pauses = true};

void help_open(Client *client)
{
    Help *help = client_push(client, &HELP, sizeof *help);
    help->pages = pages_for(client);
}
