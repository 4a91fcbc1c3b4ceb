/* The tools of a map's author, some of which an instructor has too, under his own. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { PANEL_WIDTH = 30, SAMPLE_X = 1, MAX_PROBES = 32 };

static const struct {
    char key;
    unsigned shown;
    const char *title;
} OVERLAYS[] = {
    {'c', SHOW_COORDINATES, "coordinates"},
    {'v', SHOW_CONES, "view cones"},
    {'p', SHOW_PATROLS, "patrols"},
    {'l', SHOW_LINKS, "guards' links"},
};

typedef struct {
    const char *title;
    int noise_m;
} Probe;

/* The noises that an officer can make on this map, after a first that stands for none. */
static int list_probes(const Blueprint *blueprint, Probe probes[MAX_PROBES])
{
    int count = 0;
    probes[count++] = (Probe){"off", 0};
    for (Pace pace = 0; pace < PACE_COUNT; pace++)
        if (blueprint->paces[pace].noise_m > 1)
            probes[count++] = (Probe){PACE_NAMES[pace], blueprint->paces[pace].noise_m};
    for (int i = 0; i < blueprint->method_count; i++)
        if (blueprint->methods[i].command == COMMAND_KICK)
            probes[count++] = (Probe){"kick", blueprint->methods[i].noise_m};
    for (int i = 0; i < blueprint->kit.count && count < MAX_PROBES; i++) {
        const ItemCard *item = &blueprint->items[blueprint->kit.slots[i].item];
        if (item->noise_m > 1)
            probes[count++] = (Probe){item->title, item->noise_m};
    }
    return count;
}

static Probe chosen_probe(const Play *play)
{
    Probe probes[MAX_PROBES];
    return probes[play->probe % list_probes(play->scene.blueprint, probes)];
}

static bool press_teleport(Play *play, Press press, Binding binding)
{
    bool moved = play_move_cursor(play, press);
    if (binding != BIND_TRAVEL && binding != BIND_USE && press.code != PRESS_CLICK)
        return moved;
    play_send(play, (Command){.kind = COMMAND_TELEPORT, .at = play->cursor});
    play_prompt(play, NULL, NOWHERE);
    return true;
}

static void describe_teleport(Play *play, KeyLine *line)
{
    describe_tile(play, play->cursor, line);
    line_binding(line, play, BIND_TRAVEL, "teleport here");
    line_move(line, play, "point");
}

static const Prompt TELEPORT_PROMPT = {.press = press_teleport, .describe = describe_teleport};

static bool can_teleport(const Play *play)
{
    return play_lobby(play)->editing && play_officer(play);
}

static bool toggle_overlay(Play *play, uint32_t code)
{
    for (int i = 0; i < COUNT_OF(OVERLAYS); i++)
        if (code == (uint32_t)OVERLAYS[i].key) {
            play->shown ^= OVERLAYS[i].shown;
            if (play->shown & OVERLAYS[i].shown & (SHOW_PATROLS | SHOW_LINKS))
                link_ask(play->client->link, REQUEST_SCOPE, SCOPE_EVERYTHING);
            return true;
        }
    return false;
}

static bool press_tools(Play *play, Press press, Binding binding)
{
    Link *link = play->client->link;
    if (press.code == 'f') {
        link_ask(link, REQUEST_SCOPE,
                 play->scene.view->scope == SCOPE_SIDE ? SCOPE_EVERYTHING : SCOPE_SIDE);
    } else if (press.code == 'n') {
        play->probe++;
    } else if (press.code == 'i') {
        play->inspecting = !play->inspecting;
        if (play->inspecting)
            link_ask(link, REQUEST_SCOPE, SCOPE_EVERYTHING);
        play_prompt(play, NULL, NOWHERE);
    } else if (press.code == 't' && can_teleport(play)) {
        play_prompt(play, &TELEPORT_PROMPT, play->scene.you_at);
    } else if (binding == BIND_TOOLS) {
        play_prompt(play, NULL, NOWHERE);
    } else {
        return (teaching_is_allowed(play) && teaching_press(play, press.code)) ||
               toggle_overlay(play, press.code);
    }
    return true;
}

void tools_draw_switch(Canvas panel, int y, char key, const char *title, bool on)
{
    layout_panel_row(panel, y, (uint32_t)key, INK_PLAIN, title);
    canvas_text_right(panel, panel.width, y, on ? INK_GOOD : INK_DIM, on ? "on" : "off");
}

/* How an overlay looks on the map, in the margin beside its key. */
static void draw_sample(Canvas panel, int y, unsigned shown)
{
    if (shown == SHOW_CONES)
        map_draw_area(panel, SAMPLE_X, y, AREA_CONE);
    else if (shown == SHOW_PATROLS)
        canvas_text(panel, SAMPLE_X, y, INK_TITLE, canvas_glyph(panel, GLYPH_ARROW + DIR_EAST));
    else if (shown == SHOW_LINKS)
        canvas_text(panel, SAMPLE_X, y, INK_BAD, canvas_glyph(panel, GLYPH_BULLET));
}

static void draw_tools(Play *play, Canvas body)
{
    int y = teaching_is_allowed(play) ? TEACHING_TOOL_COUNT + 1 : 0;
    Canvas panel =
        layout_panel(body, "Tools", PANEL_WIDTH, y + COUNT_OF(OVERLAYS) + 3 + can_teleport(play));
    if (teaching_is_allowed(play)) {
        teaching_draw_tools(play, panel);
        canvas_rule(panel, 0, y - 1, panel.width);
    }
    tools_draw_switch(panel, y++, 'f', "fog", play->scene.view->scope == SCOPE_SIDE);
    for (int i = 0; i < COUNT_OF(OVERLAYS); i++) {
        draw_sample(panel, y, OVERLAYS[i].shown);
        tools_draw_switch(panel, y++, OVERLAYS[i].key, OVERLAYS[i].title,
                          (play->shown & OVERLAYS[i].shown) != 0);
    }
    Probe probe = chosen_probe(play);
    char noise[TITLE_SIZE + 16];
    text_format(noise, sizeof noise, "%s %d m", probe.title, probe.noise_m);
    map_draw_area(panel, SAMPLE_X, y, AREA_NOISE);
    layout_panel_row(panel, y, 'n', INK_PLAIN, "noise");
    canvas_text_right(panel, panel.width, y++, probe.noise_m ? INK_GOOD : INK_DIM,
                      probe.noise_m ? noise : probe.title);
    tools_draw_switch(panel, y++, 'i', "inspector", play->inspecting);
    if (can_teleport(play))
        layout_panel_row(panel, y, 't', INK_PLAIN, "teleport");
}

static void describe_tools(Play *play, KeyLine *line)
{
    line_lead(line, INK_BRIGHT, "Tools: %s",
              teaching_is_allowed(play) ? "above the line, for the whole class."
                                        : "switch as many as you like.");
}

static const Prompt TOOLS_PROMPT = {
    .press = press_tools, .describe = describe_tools, .draw_panel = draw_tools};

void tools_begin(Play *play)
{
    if (client_may(play->client, REQUEST_SCOPE))
        play_prompt(play, &TOOLS_PROMPT, NOWHERE);
    else
        play_say(play, "The tools are for an instructor, and for 'breach play MAP --edit'.");
}

void tools_update(Play *play)
{
    play->inspecting &= client_may(play->client, REQUEST_INSPECT);
    play->scene.probe_m = chosen_probe(play).noise_m;
    PersonId wanted = play->inspecting ? play->target : NOBODY;
    if (wanted != play->inspected && client_may(play->client, REQUEST_INSPECT))
        link_ask(play->client->link, REQUEST_INSPECT, wanted);
    play->inspected = wanted;
}

/* The author knows where his files are, and the panel is narrow. */
static const char *without_folders(const char *problem)
{
    const char *start = problem;
    for (const char *at = problem; *at && *at != ':'; at++)
        start = *at == '/' ? at + 1 : start;
    return start;
}

/* Returns the rows that it takes. */
static int draw_errors(Canvas canvas, const MapErrors *errors)
{
    int y = 0;
    for (const MapError *error = errors->errors; error < errors->errors + errors->count; error++) {
        y += canvas_wrap(canvas, 0, y, INK_BAD, without_folders(error->text));
        if (error->source[0]) {
            canvas_text(canvas, 2, y++, INK_PLAIN, error->source);
            canvas_text(canvas, 1 + max_int(1, error->column), y++, INK_WARNING, "^");
        }
    }
    return y;
}

/* They may stand for a whole evening, so they take only the foot of the map. */
static void draw_warnings(Canvas canvas, const MapErrors *warnings)
{
    enum { MOST_ROWS = 3 };
    char text[sizeof warnings->errors[0].text + 64];
    text_format(text, sizeof text, "%s%s", without_folders(warnings->errors[0].text),
                warnings->count > 1 ? " ('breach check' has more)" : "");
    int rows = min_int(wrapped_rows(text, canvas.width - 2), MOST_ROWS);
    Canvas band = canvas_part(canvas, 0, canvas.height - rows, canvas.width, rows);
    canvas_fill(band, PAPER_BAR);
    canvas_wrap(canvas_part(band, 1, 0, band.width - 2, rows), 0, 0, INK_WARNING, text);
}

void tools_draw_errors(const Play *play, Canvas canvas)
{
    const MapErrors *errors = link_map_errors(play->client->link);
    if (!errors || errors->count == 0)
        return;
    if (errors->total == 0) {
        draw_warnings(canvas_part(canvas, 0, 0, play->map.canvas.width, canvas.height), errors);
        return;
    }
    char title[80];
    text_format(title, sizeof title, "%d error%s: this is still the last good map", errors->total,
                errors->total == 1 ? "" : "s");
    int rows = draw_errors((Canvas){.width = canvas.width - 4}, errors);
    draw_errors(canvas_box(canvas_part(canvas, 0, 0, canvas.width,
                                       min_int(rows + 2, canvas.height * 2 / 3)),
                           title),
                errors);
}
