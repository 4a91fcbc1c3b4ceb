/* After a mission: its figures, the advice, and a timeline and score sheet from any line of which
 * the mission can be watched or taken over. */
#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/debrief/figures.h"
#include "game/ui/screens/debrief/still.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"

enum {
    WATCH_FROM_BEFORE = SECONDS(3),
    TAKE_OVER_FROM_BEFORE = SECONDS(5),
    CLOCK_COLUMNS = 6,
    WIDEST = 150,
    SIDE_BY_SIDE = 120,
    LEAST_SHEET_ROWS = 8,
    LEAST_STILL_ROWS = 10,
};

typedef enum { SHEET_TIMELINE, SHEET_SCORE, SHEET_COUNT } Sheet;

typedef struct {
    Sheet sheet;
    ListCursor lists[SHEET_COUNT];
    int seen_messages;
    Still still;
} Review;

static int line_count(const Debrief *debrief, Sheet sheet)
{
    return sheet == SHEET_TIMELINE ? debrief->moment_count : debrief->score_line_count;
}

/* A line of either sheet. */
static Moment line_at(const Debrief *debrief, Sheet sheet, int index)
{
    if (sheet == SHEET_TIMELINE)
        return debrief->moments[index];
    const ScoreLine *line = &debrief->score_lines[index];
    Moment moment = {.tick = line->tick,
                     .tone = line->points < 0                ? TONE_BAD
                             : line->points < line->possible ? TONE_WARNING
                                                             : TONE_PLAIN};
    if (line->possible > 0)
        text_format(moment.text, sizeof moment.text, "%3d/%-2d  %s", line->points, line->possible,
                    line->text);
    else
        text_format(moment.text, sizeof moment.text, "%6d  %s", line->points, line->text);
    return moment;
}

static Moment selected_line(const Review *review, const Debrief *debrief)
{
    return line_at(debrief, review->sheet, review->lists[review->sheet].selected);
}

static const MapCard *lesson_for(const Client *client, const Debrief *debrief, int advice)
{
    const MapList *list = link_maps(client->link);
    for (int i = 0; advice < debrief->advice_count && i < list->count; i++)
        if (text_same_name(list->maps[i].teaches, SKILL_NAMES[debrief->advice[advice].skill]))
            return &list->maps[i];
    return NULL;
}

/* In a campaign any win leads on, whatever its score. */
static bool has_earned_the_next(const Client *client)
{
    const Debrief *debrief = link_debrief(client->link);
    if (client_campaign(client))
        return debrief->result == RESULT_WIN && !debrief->practice;
    return debrief_is_a_pass(debrief) && !link_lobby(client->link)->demonstration;
}

static const char *what_is_next(const Client *client)
{
    if (client_campaign(client))
        return has_earned_the_next(client) ? "what comes next" : "campaign";
    if (!client_may(client, REQUEST_NEXT_MAP) || link_lobby(client->link)->chapter[0])
        return NULL;
    return link_blueprint(client->link)->teaches[0] ? "next lesson" : "next mission";
}

static KeyBar keys_of(const Review *review, const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    bool leads = client_may(client, REQUEST_START),
         recorded = link_recording(client->link).length > 0;
    bool moves_on = has_earned_the_next(client);
    const char *next = what_is_next(client);
    const char *readiness =
        link_participant(client->link)->ready ? "not ready" : "ready for another";
    KeyBar bar = {0};
    key_bar_add(&bar, 'n', moves_on ? next : NULL);
    key_bar_add(&bar, 'r',
                lobby->demonstration                ? "try it yourself"
                : leads                             ? "try again"
                : client_may(client, REQUEST_READY) ? readiness
                                                    : NULL);
    key_bar_add(&bar, 'n', moves_on ? NULL : next);
    key_bar_add(&bar, PRESS_ENTER, recorded ? "watch from here" : NULL);
    key_bar_add(&bar, 'g',
                client_may(client, REQUEST_REWIND) && !lobby->demonstration ? "take over from here"
                                                                            : NULL);
    key_bar_add(&bar, PRESS_TAB, review->sheet == SHEET_TIMELINE ? "score sheet" : "timeline");
    key_bar_add(&bar, 'v', recorded ? "replay" : NULL);
    if (client->autosave.round.recording_saved)
        key_bar_add(&bar, 'K', client->autosave.round.recording_kept ? "let it go" : "keep it");
    key_bar_add(&bar, 'D', demonstration_is_offered(client) ? "demonstration" : NULL);
    key_bar_add(&bar, 'b', leads ? "briefing" : NULL);
    key_bar_add(&bar, 't', lobby->solo ? NULL : "chat");
    key_bar_add(&bar, PRESS_ESCAPE, "menu");
    return bar;
}

static int draw_advice(const Client *client, const Debrief *debrief, Canvas canvas)
{
    int y = 0;
    for (int i = 0; i < debrief->advice_count; i++) {
        const Advice *advice = &debrief->advice[i];
        const MapCard *lesson =
            client_may(client, REQUEST_MAP) ? lesson_for(client, debrief, i) : NULL;
        char gain[48] = "", leads_to[MAP_NAME_SIZE + 16] = "", text[400];
        if (advice->risk_without_permille < debrief->risk_permille)
            text_format(gain, sizeof gain, " Risk without it: %d%%.",
                        risk_percent(advice->risk_without_permille));
        if (lesson)
            text_format(leads_to, sizeof leads_to, " Press `%d` for its lesson.", i + 1);
        text_format(text, sizeof text, "%s%s%s", advice->text, gain, leads_to);
        canvas_text(canvas, 0, y, INK_KEY, canvas_glyph(canvas, GLYPH_BULLET));
        int rows = canvas_wrap(canvas, 2, y, INK_PLAIN, text);
        canvas_hotspot(canvas_part(canvas, 0, y, canvas.width, rows), '1' + (uint32_t)i);
        y += rows;
    }
    return y;
}

static int line_rows(const Debrief *debrief, Sheet sheet, int index, Canvas area)
{
    return max_int(
        1, wrapped_rows(line_at(debrief, sheet, index).text, area.width - 3 - CLOCK_COLUMNS));
}

/* Lines differ in height, so the top is found by counting back from the selected one. */
static void scroll_lines(ListCursor *list, const Debrief *debrief, Sheet sheet, Canvas area)
{
    int highest = list->selected, rows = line_rows(debrief, sheet, highest, area);
    while (highest > 0 && (rows += line_rows(debrief, sheet, highest - 1, area)) <= area.height)
        highest--;
    list->top = clamp_int(list->top, highest, list->selected);
}

static void draw_sheet(Review *review, const Debrief *debrief, Sheet sheet, Canvas canvas)
{
    Canvas area = canvas_part(canvas, 0, 1, canvas.width, canvas.height - 1);
    ListCursor *list = &review->lists[sheet];
    const ListCursor *shown = sheet == review->sheet ? list : &(ListCursor){.selected = NO_INDEX};
    int count = line_count(debrief, sheet), y = 0;
    heading_draw(canvas, 0,
                 sheet == SHEET_TIMELINE         ? "Timeline"
                 : debrief->result == RESULT_WIN ? "Score sheet"
                                                 : "Score sheet, which counts only in a win");
    if (count == 0)
        return;
    scroll_lines(list, debrief, sheet, area);
    int index = list->top;
    for (; index < count && y < area.height; index++) {
        Moment line = line_at(debrief, sheet, index);
        int rows = line_rows(debrief, sheet, index, area);
        Canvas item = list_item(shown, area, index, y, rows);
        char clock[16];
        text_clock(clock, sizeof clock, line.tick);
        canvas_text(item, 0, 0, line.roll ? INK_BRIGHT : INK_DIM, clock);
        canvas_wrap(item, CLOCK_COLUMNS, 0,
                    index == shown->selected ? INK_BRIGHT : tone_ink(line.tone), line.text);
        y += rows;
    }
    scroll_marks_draw(area, list->top > 0, index < count || y > area.height);
    if (sheet != review->sheet)
        canvas_hotspot(canvas, PRESS_TAB);
}

static void draw_sheets(Review *review, const Debrief *debrief, Canvas area)
{
    int left = area.width * 3 / 5;
    if (area.width < SIDE_BY_SIDE) {
        draw_sheet(review, debrief, review->sheet, area);
        return;
    }
    draw_sheet(review, debrief, SHEET_TIMELINE, canvas_part(area, 0, 0, left - 2, area.height));
    draw_sheet(review, debrief, SHEET_SCORE,
               canvas_part(area, left, 0, area.width - left, area.height));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    Review *review = state;
    const Debrief *debrief = link_debrief(client->link);
    if (!debrief)
        return;
    char note[100];
    text_format(note, sizeof note, "Debrief, %s%s", DIFFICULTY_NAMES[debrief->difficulty],
                debrief->practice ? ", practice: not recorded" : "");
    KeyBar bar = keys_of(review, client);
    Canvas body = frame_draw(canvas, debrief->map_name, note, &bar);
    body = frame_draw_messages(body, client, review->seen_messages);
    body = canvas_centred(body, WIDEST, body.height);

    int gap = body.height >= 28, y = gap, width = body.width - 2;
    y += debrief_figures_draw(canvas_part(body, 0, y, body.width, body.height), debrief,
                              client->autosave.round.new_best) +
         gap;
    if (debrief->advice_count > 0)
        y += draw_advice(client, debrief, canvas_part(body, 1, y, width, body.height)) + gap;
    int left = body.height - y, lines = max_int(debrief->moment_count, debrief->score_line_count);
    int still_rows = left - clamp_int(lines + 2, LEAST_SHEET_ROWS, left * 2 / 5);
    if (still_rows < LEAST_STILL_ROWS)
        still_rows = 0;
    draw_sheets(review, debrief, canvas_part(body, 1, y, width, left - still_rows));
    Moment line = selected_line(review, debrief);
    if (still_rows > 0)
        still_draw(&review->still,
                   canvas_part(body, 1, body.height - still_rows, width, still_rows),
                   link_recording(client->link), &line);
}

static void watch(Client *client, Ticks from, PersonId who)
{
    Failure why;
    if (!viewer_open(client, link_recording(client->link), max_int(0, from), who, &why))
        dialog_tell(client, "No replay", why.text);
}

static void toggle_keeping(Client *client)
{
    Failure why;
    if (!autosave_keep_recording(client, !client->autosave.round.recording_kept, &why))
        dialog_tell(client, "That did not work", why.text);
}

static void press_unlisted(Review *review, Client *client, const Debrief *debrief, Press press)
{
    ListCursor *list = &review->lists[review->sheet];
    bool is_advice = press.code >= '1' && press.code < '1' + MAX_ADVICE;
    const MapCard *lesson = is_advice ? lesson_for(client, debrief, (int)(press.code - '1')) : NULL;
    if (lesson) {
        link_ask_text(client->link, REQUEST_MAP, lesson->id);
    } else if (list_press(list, client, press, line_count(debrief, review->sheet)) &&
               link_recording(client->link).length > 0) {
        Moment line = selected_line(review, debrief);
        watch(client, line.tick - WATCH_FROM_BEFORE, line.who);
    }
}

static void press_key(void *state, Client *client, Press press)
{
    Review *review = state;
    Link *link = client->link;
    const Debrief *debrief = link_debrief(link);
    if (!debrief)
        return;
    KeyBar bar = keys_of(review, client);
    Ticks tick = selected_line(review, debrief).tick;
    uint32_t code = key_bar_match(&bar, press);
    if (lobby_press(client, code))
        return;
    switch (code) {
    case 'r':
        link_ask(link, client_may(client, REQUEST_START) ? REQUEST_START : REQUEST_READY,
                 !link_participant(link)->ready);
        break;
    case 'n':
        if (client_campaign(client))
            campaign_return(client);
        else
            link_ask(link, REQUEST_NEXT_MAP, 0);
        break;
    case 'b':
        link_ask(link, REQUEST_BRIEFING, 0);
        break;
    case 'g':
        link_ask(link, REQUEST_REWIND, max_int(0, tick - TAKE_OVER_FROM_BEFORE));
        break;
    case 'v':
        watch(client, 0, NOBODY);
        break;
    case 'K':
        toggle_keeping(client);
        break;
    case PRESS_TAB:
        review->sheet = review->sheet == SHEET_TIMELINE ? SHEET_SCORE : SHEET_TIMELINE;
        break;
    default:
        press_unlisted(review, client, debrief, press);
    }
}

static void update(void *state, Client *client, unsigned changed)
{
    (void)state;
    (void)changed;
    autosave_tell_trouble(client);
}

static void release(void *state)
{
    still_free(&((Review *)state)->still);
}

static const Screen DEBRIEF = {
    .draw = draw, .press = press_key, .update = update, .close = release};

void debrief_open(Client *client)
{
    Review *review = client_push(client, &DEBRIEF, sizeof *review);
    const Debrief *debrief = link_debrief(client->link);
    review->seen_messages = client->messages.total;
    /* It opens on the first roll that mattered, which is where there is most to learn. */
    for (int i = debrief->moment_count - 1; i >= 0; i--)
        if (debrief->moments[i].roll && debrief->moments[i].tone != TONE_PLAIN)
            review->lists[SHEET_TIMELINE].selected = i;
}
