/* The settings screen, and the one for keys. A change shows at once, and is saved at once. */
#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum {
    BOX_WIDTH = 64,
    VALUE_COLUMN = 24,
    HELP_ROWS = 4,
    SPEED_STEP_PERCENT = 25,
    KEYS_WIDTH = 76,
    KEYS_COLUMN = 40
};

typedef enum {
    ROW_NAME,
    ROW_PALETTE,
    ROW_COLOURS,
    ROW_PLAIN,
    ROW_ASCII,
    ROW_FLASHING,
    ROW_SPEED,
    ROW_THREAT_PAUSE,
    ROW_SELF_HARM,
    ROW_CURSOR,
    ROW_PRESET,
    ROW_KEYS,
    ROW_COUNT
} SettingRow;

static const struct {
    const char *label, *help;
} ROWS[ROW_COUNT] = {
    [ROW_NAME] = {"Name", "What the others, and the debrief, call you."},
    [ROW_PALETTE] = {"Palette",
                     "There is one for colour blindness, and one for a light background."},
    [ROW_COLOURS] = {"Colours", "How many the terminal has. Over ssh it cannot tell of truecolor."},
    [ROW_PLAIN] = {"Plain map",
                   "Unzoomed and in flat colours, which sends far less over a slow link."},
    [ROW_ASCII] = {"ASCII only", "For a font that lacks the lines and blocks."},
    [ROW_FLASHING] = {"Less flashing",
                      "A burst shows as a quiet outline, and shots leave no tracers."},
    [ROW_CURSOR] = {"Show the cursor", "It rests on your officer or on what is selected, for a "
                                       "screen reader or a magnifier to follow."},
    [ROW_SPEED] = {"Game speed", "Slows the game down when you play alone."},
    [ROW_THREAT_PAUSE] = {"Pause on a threat", "When you play alone, the game stands still on a "
                                               "new threat, until you act."},
    [ROW_SELF_HARM] = {"Self-harm scenes", "A suspect in crisis may turn a weapon on himself. This "
                                           "counts in games that you lead, from the next start."},
    [ROW_PRESET] = {"Key layout", "Arrows and WASD; vi's hjkl and yubn; or arrows and ZQSD, for "
                                  "AZERTY. Changing it drops the keys that you set yourself."},
    [ROW_KEYS] = {"Keys", "Put any control on any key."},
};

typedef struct {
    ListCursor list;
    bool awaiting_key;
    Failure note; /* in place of the help */
} SettingsPage;

/* Leaves the note empty if it was saved. */
static void save(Client *client, Failure *note)
{
    Failure why;
    note->text[0] = '\0';
    if (settings_save(&client->saved_settings, &client->settings, client->paths, &why))
        client->saved_settings = client->settings;
    else
        fail_with(note, "This holds only until you quit: %s.", why.text);
}

static void describe(const Settings *settings, SettingRow row, char out[PLAYER_NAME_SIZE])
{
    const char *const words[ROW_COUNT] = {
        [ROW_PALETTE] = PALETTE_NAMES[settings->palette],
        [ROW_COLOURS] = COLOURS_NAMES[settings->colours],
        [ROW_PLAIN] = settings->plain ? "yes" : "no",
        [ROW_ASCII] = settings->ascii ? "yes" : "no",
        [ROW_FLASHING] = settings->less_flashing ? "yes" : "no",
        [ROW_CURSOR] = settings->cursor ? "yes" : "no",
        [ROW_THREAT_PAUSE] = settings->pause_on_threat ? "yes" : "no",
        [ROW_SELF_HARM] = settings->self_harm ? "included" : "left out",
        [ROW_PRESET] = PRESET_NAMES[settings->preset],
        [ROW_KEYS] = "...",
    };
    if (row == ROW_NAME)
        settings_player_name(settings, out);
    else if (row == ROW_SPEED)
        text_format(out, PLAYER_NAME_SIZE, "%d%%", settings->speed_percent);
    else
        text_copy(out, PLAYER_NAME_SIZE, words[row]);
}

static void set_name(Client *client, const char *name)
{
    char shown[PLAYER_NAME_SIZE];
    Failure note;
    text_copy(client->settings.name, sizeof client->settings.name, name);
    settings_player_name(&client->settings, shown);
    if (client_may(client, REQUEST_NAME))
        link_ask_text(client->link, REQUEST_NAME, shown);
    save(client, &note);
    if (note.text[0])
        dialog_tell(client, "Not saved", note.text);
}

static void change(Settings *settings, SettingRow row, int by)
{
    if (row == ROW_PALETTE)
        settings->palette = (Palette)ring_step((int)settings->palette, by, PALETTE_COUNT);
    if (row == ROW_COLOURS)
        settings->colours = ring_step(settings->colours, by, COLOURS_COUNT);
    if (row == ROW_SPEED)
        settings->speed_percent =
            SPEED_STEP_PERCENT * (1 + ring_step(settings->speed_percent / SPEED_STEP_PERCENT - 1,
                                                by, FULL_SPEED_PERCENT / SPEED_STEP_PERCENT));
    if (row == ROW_PRESET) {
        settings->preset = (KeyPreset)ring_step((int)settings->preset, by, PRESET_COUNT);
        settings->keymap = keymap_preset(settings->preset);
    }
    settings->plain ^= row == ROW_PLAIN;
    settings->ascii ^= row == ROW_ASCII;
    settings->less_flashing ^= row == ROW_FLASHING;
    settings->cursor ^= row == ROW_CURSOR;
    settings->pause_on_threat ^= row == ROW_THREAT_PAUSE;
    settings->self_harm ^= row == ROW_SELF_HARM;
}

static void draw_settings(void *state, Client *client, Canvas canvas)
{
    const SettingsPage *page = state;
    KeyBar bar = {0};
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, PRESS_ENTER, "change");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas inside = frame_draw_box(canvas, "Settings", BOX_WIDTH, 1 + ROW_COUNT + HELP_ROWS, &bar);
    for (int i = 0; i < ROW_COUNT; i++) {
        char value[PLAYER_NAME_SIZE];
        Canvas row = list_item(&page->list, inside, i, i + 1, 1);
        describe(&client->settings, (SettingRow)i, value);
        canvas_text(row, 0, 0, INK_PLAIN, ROWS[i].label);
        canvas_text(row, VALUE_COLUMN, 0, INK_BRIGHT, value);
    }
    bool noted = page->note.text[0];
    canvas_wrap(inside, 2, ROW_COUNT + 2, noted ? INK_WARNING : INK_DIM,
                noted ? page->note.text : ROWS[page->list.selected].help);
}

static void press_settings(void *state, Client *client, Press press)
{
    SettingsPage *page = state;
    int by = list_press(&page->list, client, press, ROW_COUNT) || press.code == ' '
                 ? 1
                 : press_columns(client, press);
    page->note.text[0] = '\0';
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    if (by == 0)
        return;
    if (page->list.selected == ROW_NAME) {
        question_open(client,
                      (Question){.title = "Your name",
                                 .verb = "change it",
                                 .help = client->visitor ? "It is kept with your ssh key."
                                                         : "Leave it empty for your login name.",
                                 .initial = client->settings.name,
                                 .size = PLAYER_NAME_SIZE,
                                 .answer = set_name});
    } else if (page->list.selected == ROW_KEYS) {
        rebinding_open(client);
    } else {
        change(&client->settings, (SettingRow)page->list.selected, by);
        save(client, &page->note);
    }
}

static const Screen SETTINGS_PAGE = {
    .draw = draw_settings, .press = press_settings, .overlay = true, .pauses = true};

void settings_open(Client *client)
{
    client_push(client, &SETTINGS_PAGE, sizeof(SettingsPage));
}

static void draw_keys(void *state, Client *client, Canvas canvas)
{
    SettingsPage *page = state;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, page->awaiting_key ? NULL : "add a key");
    key_bar_add(&bar, PRESS_BACKSPACE, page->awaiting_key ? NULL : "clear");
    key_bar_add(&bar, 'r', page->awaiting_key ? NULL : "as it came");
    key_bar_add(&bar, PRESS_ESCAPE, page->awaiting_key ? "cancel" : "back");
    Canvas body = frame_draw(stage_draw(canvas, NULL), "Keys", "", &bar);
    body = canvas_centred(body, KEYS_WIDTH, body.height);
    Canvas list = canvas_part(body, 0, 1, body.width, min_int(BIND_COUNT, body.height - 3));
    int end = list_scroll(&page->list, BIND_COUNT, list.height);
    for (int i = page->list.top; i < end; i++) {
        char names[KEY_LIST_SIZE];
        Canvas row = list_item(&page->list, list, i, i - page->list.top, 1);
        keymap_names(&client->settings.keymap, (Binding)i, names, sizeof names);
        canvas_text(row, 0, 0, INK_PLAIN, BINDINGS[i].help);
        canvas_text(row, KEYS_COLUMN, 0, INK_KEY,
                    page->awaiting_key && i == page->list.selected ? "press the new key" : names);
    }
    scroll_marks_draw(list, page->list.top > 0, end < BIND_COUNT);
    canvas_wrap(body, 2, list.height + 1, INK_WARNING, page->note.text);
}

static void bind_key(SettingsPage *page, Client *client, Press press)
{
    Keymap *keymap = &client->settings.keymap;
    Binding binding = (Binding)page->list.selected,
            loser = keymap_find(keymap, (Press){.code = press.code}, NULL);
    if (press.code == PRESS_ESCAPE || press.code >= PRESS_CLICK || press.control)
        return;
    keymap_bind(keymap, binding, press.code);
    save(client, &page->note);
    if (!page->note.text[0] && loser != BIND_NOTHING && loser != binding)
        fail_with(&page->note, "That key was for: %s.", BINDINGS[loser].help);
}

static void press_keys(void *state, Client *client, Press press)
{
    SettingsPage *page = state;
    Binding binding = (Binding)page->list.selected;
    bool clears = press.code == PRESS_BACKSPACE || press.code == PRESS_DELETE;
    page->note.text[0] = '\0';
    if (page->awaiting_key) {
        page->awaiting_key = false;
        bind_key(page, client, press);
    } else if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (clears && binding == BIND_MENU) {
        fail_with(&page->note, "Without a key for the menu there would be no way back here.");
    } else if (clears || press.code == 'r') {
        char names[KEY_LIST_SIZE];
        Keymap preset = keymap_preset(client->settings.preset);
        keymap_names(&preset, binding, names, sizeof names);
        keymap_bind_names(&client->settings.keymap, binding, clears ? "none" : names, &page->note);
        save(client, &page->note);
    } else {
        page->awaiting_key = list_press(&page->list, client, press, BIND_COUNT);
    }
}

static const Screen KEYS_PAGE = {.draw = draw_keys, .press = press_keys, .pauses = true};

void rebinding_open(Client *client)
{
    client_push(client, &KEYS_PAGE, sizeof(SettingsPage));
}
