/* Before a mission: the floor plan, the briefing, the choices, and on a LAN who is ready. */
#include "game/base/text.h"
#include "game/content/page.h"
#include "game/ui/dialog.h"
#include "game/ui/map/pointers.h"
#include "game/ui/screens/briefing/floor_plan.h"
#include "game/ui/screens/briefing/roster.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { VALUE_SIZE = 80, LABEL_COLUMNS = 13, WIDEST_TEXT = 110, LEAST_PLAN_ROWS = 8, TALL = 40 };

typedef struct {
    MapView map;
    Pointers pointers;
    int scrolled_rows, hidden_rows;
    int seen_messages;
} Briefing;

/* A row of the panel. Its key asks the server for the next value, or opens a screen. */
typedef struct {
    uint32_t key;
    RequestKind request;
    const char *label;
    /* Writes the value, and returns the next; or NO_INDEX if there is nothing to choose. */
    int (*describe)(const Client *client, char value[VALUE_SIZE]);
    void (*open)(Client *client);
} Dial;

static bool is_police(const Client *client)
{
    return link_participant(client->link)->side == SIDE_POLICE;
}

static int describe_difficulty(const Client *client, char value[VALUE_SIZE])
{
    Difficulty difficulty = link_lobby(client->link)->difficulty;
    text_copy(value, VALUE_SIZE, DIFFICULTY_NAMES[difficulty]);
    return ring_step((int)difficulty, 1, DIFFICULTY_COUNT);
}

static int describe_mode(const Client *client, char value[VALUE_SIZE])
{
    Mode mode = link_lobby(client->link)->mode;
    text_copy(value, VALUE_SIZE, MODE_NAMES[mode]);
    return link_lobby(client->link)->chapter[0] ? NO_INDEX : ring_step((int)mode, 1, MODE_COUNT);
}

static int describe_entrance(const Client *client, char value[VALUE_SIZE])
{
    int entrance = link_lobby(client->link)->entrance;
    int count = link_blueprint(client->link)->entrance_count;
    text_format(value, VALUE_SIZE, "%d of %d", entrance + 1, count);
    return count > 1 && is_police(client) ? ring_step(entrance, 1, count) : NO_INDEX;
}

static int describe_bots(const Client *client, char value[VALUE_SIZE])
{
    const Lobby *lobby = link_lobby(client->link);
    int places = MAX_OFFICERS - lobby_side_players(lobby, SIDE_POLICE),
        bots = min_int(lobby->bots, places);
    text_format(value, VALUE_SIZE, bots == 0 ? "no bots" : bots == 1 ? "%d bot" : "%d bots", bots);
    return is_police(client) && !lobby_is_in_career(lobby) ? ring_step(bots, 1, places + 1)
                                                           : NO_INDEX;
}

static int describe_squad(const Client *client, char value[VALUE_SIZE])
{
    const Lobby *lobby = link_lobby(client->link);
    int going =
        min_int(lineup_going(&lobby->squad), MAX_OFFICERS - lobby_side_players(lobby, SIDE_POLICE));
    text_format(value, VALUE_SIZE, "%d of %d go", going, lobby->squad.count);
    return lobby_is_in_career(lobby) ? 0 : NO_INDEX;
}

static int describe_loadout(const Client *client, char value[VALUE_SIZE])
{
    const Blueprint *blueprint = link_blueprint(client->link);
    const Participant *participant = link_participant(client->link);
    const char *title = participant->kit.count == 0 ? "as issued" : "your own";
    for (int i = 0; i < blueprint->loadout_count && participant->kit.count > 0; i++)
        if (fields_equal(&KIT_SHAPE, &participant->kit, &blueprint->loadouts[i].kit))
            title = blueprint->loadouts[i].title;
    text_copy(value, VALUE_SIZE, title);
    return client_may(client, REQUEST_KIT) && is_police(client) ? 0 : NO_INDEX;
}

static int describe_plan(const Client *client, char value[VALUE_SIZE])
{
    const Blueprint *blueprint = link_blueprint(client->link);
    const Sketch *sketch = &link_board(client->link)->sketch;
    if (sketch_is_blank(sketch))
        text_copy(value, VALUE_SIZE, "none");
    else if (sketch->follows_map_plan)
        text_copy(value, VALUE_SIZE, blueprint->plans[sketch->map_plan].title);
    else
        text_format(value, VALUE_SIZE, "%d step%s", sketch->count, sketch->count == 1 ? "" : "s");
    return is_police(client) ? 0 : NO_INDEX;
}

static int describe_versus(const Client *client, char value[VALUE_SIZE])
{
    const Lobby *lobby = link_lobby(client->link);
    text_copy(value, VALUE_SIZE,
              !lobby->versus      ? "off"
              : is_police(client) ? "as police"
                                  : "as the crew");
    return lobby->solo || lobby->chapter[0] ? NO_INDEX : 0;
}

static void toggle_versus(Client *client)
{
    link_ask(client->link, REQUEST_VERSUS, !link_lobby(client->link)->versus);
}

static void offer_versus(Client *client)
{
    if (link_lobby(client->link)->versus || sketch_is_blank(&link_board(client->link)->sketch) ||
        !client_may(client, REQUEST_VERSUS))
        toggle_versus(client);
    else
        dialog_confirm(client, "Versus?", "The plan will be wiped, since the crew would know it.",
                       "wipe it", toggle_versus);
}

static const Dial DIALS[] = {
    {'d', REQUEST_DIFFICULTY, "Difficulty", .describe = describe_difficulty},
    {'g', REQUEST_MODE, "Game mode", .describe = describe_mode},
    {'v', REQUEST_VERSUS, "Versus", .describe = describe_versus, .open = offer_versus},
    {'e', REQUEST_ENTRANCE, "Entrance", .describe = describe_entrance},
    {'s', REQUEST_BOTS, "Squad", .describe = describe_bots},
    {'s', REQUEST_SQUAD, "Squad", .describe = describe_squad, .open = squad_open_for_briefing},
    {'l', REQUEST_KIT, "Loadout", .describe = describe_loadout, .open = loadout_open},
    {'p', REQUEST_PLAN, "Plan", .describe = describe_plan, .open = planner_open},
};

static KeyBar keys_of(const Briefing *briefing, const Client *client)
{
    bool solo = link_lobby(client->link)->solo, leads = client_may(client, REQUEST_START);
    const char *readiness = link_participant(client->link)->ready ? "not ready" : "ready";
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER,
                solo                                ? "start"
                : client_may(client, REQUEST_READY) ? readiness
                                                    : NULL);
    key_bar_add(&bar, 'S', leads && !solo ? "start now" : NULL);
    key_bar_add(&bar, 'D', demonstration_is_offered(client) ? "demonstration" : NULL);
    key_bar_add(&bar, 'p',
                solo                               ? NULL
                : client_may(client, REQUEST_PLAN) ? "plan together"
                                                   : "floor plan");
    if (solo && client_campaign(client))
        key_bar_add(&bar, 'c',
                    campaign_is_career(client_campaign(client)->campaign) ? "career" : "campaign");
    else
        key_bar_add(&bar, 'm', leads ? "missions" : "vote for a map");
    key_bar_add(&bar, 'c',
                !solo && client_may(client, REQUEST_TEAM)
                    ? (link_lobby(client->link)->versus ? "team or side" : "change team")
                    : NULL);
    key_bar_add(&bar, 'T', link_evening(client->link)->count > 0 ? "table" : NULL);
    key_bar_add(&bar, 'o', solo ? NULL : "people");
    key_bar_add(&bar, 't', solo ? NULL : "chat");
    key_bar_name(&bar, "Up/Down", briefing->hidden_rows > 0 ? "read on" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "menu");
    return bar;
}

/* Each of these returns the row after it. */
static int draw_dials(const Client *client, Canvas panel, int y)
{
    for (const Dial *dial = DIALS; dial < DIALS + COUNT_OF(DIALS); dial++) {
        char value[VALUE_SIZE];
        if (dial->describe(client, value) == NO_INDEX)
            continue;
        if (client_may(client, dial->request))
            canvas_print(panel, 0, y, INK_KEY, "%c", (char)dial->key);
        canvas_text(panel, 2, y, INK_DIM, dial->label);
        canvas_text_fit(panel, LABEL_COLUMNS, y, panel.width - LABEL_COLUMNS, INK_BRIGHT, value);
        canvas_hotspot(canvas_part(panel, 0, y++, panel.width, 1), dial->key);
    }
    return y;
}

static int draw_objectives(const Blueprint *blueprint, Mode mode, Canvas panel, int y)
{
    bool has_options = false;
    heading_draw(panel, y++, "Objectives");
    for (int i = 0; i < blueprint->objective_count; i++) {
        const ObjectiveCard *objective = &blueprint->objectives[i];
        char text[2 * OBJECTIVE_TITLE_SIZE];
        if (!objective->title[0])
            continue;
        text_format(text, sizeof text, "%s%s", objective->title,
                    objective->optional ? " (optional)" : "");
        canvas_text(panel, 0, y, INK_DIM, canvas_glyph(panel, GLYPH_OPEN));
        y += canvas_wrap(panel, 2, y, objective->optional ? INK_DIM : INK_PLAIN, text);
        has_options |= objective->optional;
    }
    if (has_options)
        y += canvas_wrap(panel, 2, y, INK_DIM, "The last required one ends the mission");
    if (mode == MODE_RESCUE)
        y += canvas_wrap(panel, 2, y, INK_WARNING, "Any suspect may shoot any hostage");
    char clock[16];
    text_clock(clock, sizeof clock, blueprint->time_limit);
    if (blueprint->time_limit > 0)
        canvas_print(panel, 2, y++, INK_WARNING, "Time limit %s", clock);
    if (blueprint->sky != SKY_DAY)
        canvas_print(panel, 2, y++, INK_SHADOW, "At %s", SKY_NAMES[blueprint->sky]);
    if (blueprint->limits_grenades)
        canvas_print(panel, 2, y++, INK_WARNING, "Team's grenades: %d", blueprint->grenades);
    text_clock(clock, sizeof clock, blueprint->par);
    int x = canvas_print(panel, 2, y, INK_DIM, "Pass mark %d", blueprint->pass_mark);
    if (blueprint->par > 0)
        canvas_print(panel, x, y, INK_DIM, ", par %s", clock);
    return y + 1;
}

static int draw_crews_aims(Canvas panel, int y)
{
    static const char *const AIMS[] = {"Hold the building", "Get your men away",
                                       "Let no hostage die: that ends your scoring"};
    heading_draw(panel, y++, "The crew's aims");
    for (int i = 0; i < COUNT_OF(AIMS); i++) {
        canvas_text(panel, 0, y, INK_DIM, canvas_glyph(panel, GLYPH_OPEN));
        y += canvas_wrap(panel, 2, y, INK_PLAIN, AIMS[i]);
    }
    return y;
}

static int draw_people(const Client *client, Canvas panel, int y)
{
    const Lobby *lobby = link_lobby(client->link);
    const char *favourite = lobby_favourite_map(lobby);
    heading_draw(panel, y++, "People");
    for (int i = 0; i < lobby->participant_count; i++)
        roster_draw_participant(canvas_part(panel, 0, y++, panel.width, 1), client,
                                &lobby->participants[i]);
    if (favourite) {
        int x = canvas_print(panel, 2, y, INK_KEY, "%d for ", lobby_votes_for(lobby, favourite));
        canvas_text_fit(panel, x, y++, panel.width - x, INK_PLAIN,
                        listed_map_name(client, favourite));
    }
    return y;
}

static void draw_panel(const Client *client, Canvas side)
{
    const Lobby *lobby = link_lobby(client->link);
    int gap = lobby->solo || side.height > 24;
    canvas_fill(side, PAPER_PANEL);
    Canvas panel = canvas_part(side, 1, gap, side.width - 2, side.height - gap);
    int y = draw_dials(client, panel, 0) + gap;
    if (!lobby->solo)
        y = draw_people(client, panel, y) + gap;
    y = is_police(client) ? draw_objectives(link_blueprint(client->link), lobby->mode, panel, y)
                          : draw_crews_aims(panel, y);
    scroll_marks_draw(side, false, y > panel.height);
}

static void join_lines(Writer *page, const Blueprint *blueprint, const char *between_paragraphs)
{
    for (int i = 0; i < blueprint->briefing_count; i++)
        page_print(page, "%s%s",
                   i > 0 && !blueprint->briefing[i].continues ? between_paragraphs : "",
                   blueprint->briefing[i].text);
    if (blueprint->author[0])
        page_print(page, "%sMap by %s.", blueprint->briefing_count > 0 ? between_paragraphs : "",
                   blueprint->author);
}

/* The text gets the rows that it needs, so long as that leaves the floor plan a few. */
static void draw_dossier(Briefing *briefing, const Client *client, Canvas area)
{
    const Blueprint *blueprint = link_blueprint(client->link);
    Writer prose = {0};
    join_lines(&prose, blueprint, area.height >= TALL ? "\n\n" : "\n");
    int width = min_int(area.width - 3, WIDEST_TEXT), rows = wrapped_rows(page_text(&prose), width);
    int plan_rows = clamp_int(blueprint->height, LEAST_PLAN_ROWS, area.height / 2);
    int shown = min_int(rows, area.height - plan_rows - 1);
    briefing->hidden_rows = rows - shown;
    briefing->scrolled_rows = clamp_int(briefing->scrolled_rows, 0, briefing->hidden_rows);

    Canvas text = canvas_part(area, 1, 1, width + 2, shown);
    canvas_wrap(canvas_part(text, 0, -briefing->scrolled_rows, width, rows), 0, 0, INK_PLAIN,
                page_text(&prose));
    writer_free(&prose);
    scroll_marks_draw(text, briefing->scrolled_rows > 0,
                      briefing->scrolled_rows < briefing->hidden_rows);
    int plan_top = min_int(shown + (area.height >= TALL ? 2 : 1), area.height - plan_rows);
    floor_plan_draw(&briefing->map,
                    canvas_part(area, 0, plan_top, area.width, area.height - plan_top), blueprint,
                    link_lobby(client->link)->entrance);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Briefing *briefing = state;
    const Lobby *lobby = link_lobby(client->link);
    char note[2 * ADDRESS_SIZE + NAME_SIZE] = "Briefing", words[JOIN_WORDS_SIZE];
    lobby_join_words(lobby, words);
    if (lobby->address[0] && !client->visitor)
        text_format(note, sizeof note, "To join: breach join %s", words);
    if (daily_is_on(client))
        daily_describe_next_try(client, note, sizeof note);
    canvas = stage_draw(canvas, link_blueprint(client->link));
    /* How much of the text is hidden decides the keys, so they are laid out twice. */
    for (int pass = 0; pass < 2; pass++) {
        KeyBar bar = keys_of(briefing, client);
        canvas_fill(canvas, PAPER_SCREEN);
        Canvas body = frame_draw(canvas, link_blueprint(client->link)->name, note, &bar);
        body = frame_draw_messages(body, client, briefing->seen_messages);
        int side = clamp_int(body.width / 4, 28, 40);
        draw_dossier(briefing, client, canvas_part(body, 0, 0, body.width - side, body.height));
        draw_panel(client, canvas_part(body, body.width - side, 0, side, body.height));
    }
}

static bool press_dial(Client *client, Press press)
{
    for (const Dial *dial = DIALS; dial < DIALS + COUNT_OF(DIALS); dial++) {
        char value[VALUE_SIZE];
        int next = dial->describe(client, value);
        if (dial->key != press.code || next == NO_INDEX)
            continue;
        if (dial->open)
            dial->open(client);
        else
            link_ask(client->link, dial->request, next);
        return true;
    }
    return false;
}

static void press_key(void *state, Client *client, Press press)
{
    Briefing *briefing = state;
    Link *link = client->link;
    KeyBar bar = keys_of(briefing, client);
    press.code = press.code == ' ' ? PRESS_ENTER : press.code;
    uint32_t code = key_bar_match(&bar, press);
    if (lobby_press(client, code))
        return;
    switch (code) {
    case PRESS_ENTER:
        link_ask(link, link_lobby(link)->solo ? REQUEST_START : REQUEST_READY,
                 !link_participant(link)->ready);
        break;
    case 'S':
        link_ask(link, REQUEST_START, 0);
        break;
    case 'c':
        (link_lobby(link)->solo ? campaign_return : roster_change_team)(client);
        break;
    case 'p':
        planner_open(client);
        break;
    case 'o':
        roster_open(client);
        break;
    default:
        if (!press_dial(client, press))
            briefing->scrolled_rows += press_rows(client, press);
    }
}

static void update(void *state, Client *client, unsigned changed)
{
    Briefing *briefing = state;
    /* A ping is told in the chat here, and in the planner by the planner. */
    if (client_is_top(client, briefing))
        pointers_show(&briefing->pointers, client,
                      &(MapScene){.blueprint = link_blueprint(client->link)}, false);
    else
        briefing->pointers = (Pointers){0};
    if (changed & CHANGED_BLUEPRINT) {
        briefing->scrolled_rows = 0;
        messages_keep_chat(&client->messages);
    }
}

static const Screen BRIEFING = {.draw = draw, .press = press_key, .update = update};

void briefing_open(Client *client)
{
    Briefing *briefing = client_push(client, &BRIEFING, sizeof *briefing);
    briefing->seen_messages = client->messages.total;
}
