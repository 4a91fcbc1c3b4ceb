/* After a mission: its figures, the advice or the coach's word, his graph, and a timeline and score
 * sheet from any line of which the mission can be watched or taken over. */
#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/debrief/figures.h"
#include "game/ui/screens/debrief/graph.h"
#include "game/ui/screens/debrief/sheets.h"
#include "game/ui/screens/debrief/still.h"
#include "game/ui/screens/debrief/together.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"

enum {
    WATCH_FROM_BEFORE = SECONDS(3),
    TAKE_OVER_FROM_BEFORE = SECONDS(5),
    BEFORE_A_MISTAKE = SECONDS(2),
    REDRAW_MS = 100, /* while the coach is at work */
    WIDEST = 150,
    TALL = 28,
    LEAST_SHEET_ROWS = 8,
    LEAST_STILL_ROWS = 10,
};

typedef struct {
    Sheets sheets;
    int seen_messages;
    Still still;
    bool reviewing; /* as the server was last told */
    int followed;   /* the participant whose showing of the replay he has been taken to, or 0 */
} DebriefPage;

/* NULL until the recording has come, and if it cannot be run again. */
static const Review *review_of(const Client *client)
{
    const Review *review = client->coach ? coach_review(client->coach) : NULL;
    return review && review->stage != REVIEW_REFUSED ? review : NULL;
}

/* The player's own. Alone, he answers for his squad's too, if he has made none. May be NULL. */
static const Finding *worst_mistake(const Client *client)
{
    const Review *review = review_of(client);
    if (!review)
        return NULL;
    const Finding *own = review_worst_mistake(review, client->autosave.round.officer);
    return own || !link_lobby(client->link)->solo ? own : review_worst_mistake(review, NOBODY);
}

/* The one on the chosen line, or else the worst; or NULL. */
static const Finding *mistake_in_hand(const DebriefPage *page, const Client *client)
{
    const Finding *chosen = sheets_chosen(&page->sheets).finding;
    if (!review_of(client))
        return NULL;
    return chosen && chosen->kind == FINDING_MISTAKE ? chosen : worst_mistake(client);
}

/* For that piece of advice, if he may go to it. */
static const MapCard *lesson_for(const DebriefPage *page, const Client *client, int number)
{
    const Debrief *debrief = link_debrief(client->link);
    const Finding *mistake = mistake_in_hand(page, client);
    const MapList *list = link_maps(client->link);
    if (number >= (mistake ? 1 : debrief->advice_count) || !client_may(client, REQUEST_MAP))
        return NULL;
    Skill skill = mistake ? HABITS[mistake->habit].skill : debrief->advice[number].skill;
    for (int i = 0; i < list->count; i++)
        if (text_same_name(list->maps[i].teaches, SKILL_NAMES[skill]))
            return &list->maps[i];
    return NULL;
}

/* In a campaign any win leads on, whatever its score; and with no retries, any loss. */
static bool has_earned_the_next(const Client *client)
{
    const Debrief *debrief = link_debrief(client->link);
    if (client_campaign(client))
        return (debrief->result == RESULT_WIN || client_campaign(client)->progress.one_try) &&
               !debrief->practice;
    return debrief_is_a_pass(debrief) && !link_lobby(client->link)->demonstration;
}

/* The room's map in the server's list, if it is a lesson from which he may go to the career. The
 * missions follow the lessons there, so it is never the last card. */
static const MapCard *own_lesson(const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    const MapList *list = link_maps(client->link);
    if (!client->serving || !lobby->solo || lobby->chapter[0] || lobby->editing)
        return NULL;
    for (const MapCard *it = list->maps; it + 1 < list->maps + list->count; it++)
        if (it->shelf == SHELF_LESSONS && text_same_name(it->id, lobby->map_id))
            return it;
    return NULL;
}

static bool has_more_lessons(const Client *client)
{
    const MapCard *lesson = own_lesson(client);
    return lesson && lesson[1].shelf == SHELF_LESSONS;
}

/* After the last of the basic lessons, and after the last of all. */
static bool career_is_next(const Client *client)
{
    const MapCard *lesson = own_lesson(client);
    return lesson && (!has_more_lessons(client) ||
                      (skill_is_basic(lesson->teaches) && !skill_is_basic(lesson[1].teaches)));
}

static const char *what_is_next(const Client *client)
{
    if (client_campaign(client))
        return has_earned_the_next(client)                             ? "what comes next"
               : campaign_is_career(client_campaign(client)->campaign) ? "career"
                                                                       : "campaign";
    if (client_puzzle(client))
        return "next puzzle";
    if (career_is_next(client))
        return "on to the career";
    if (!client_may(client, REQUEST_NEXT_MAP) || daily_is_on(client) ||
        link_lobby(client->link)->chapter[0])
        return NULL;
    if (lobby_favourite_map(link_lobby(client->link)))
        return "the map voted for";
    return link_blueprint(client->link)->teaches[0] ? "next lesson" : "next mission";
}

static void add_keys_to_look_back(KeyBar *bar, const DebriefPage *page, const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    bool recorded = link_recording(client->link).length > 0;
    key_bar_add(bar, PRESS_ENTER, recorded ? "watch" : NULL);
    key_bar_add(bar, 'g',
                !client_may(client, REQUEST_REWIND) || lobby->demonstration ? NULL
                : lobby->solo                                               ? "take over"
                                                                            : "rewind to here");
    key_bar_add(bar, 'c', mistake_in_hand(page, client) ? "coach's way" : NULL);
    key_bar_add(bar, PRESS_TAB, page->sheets.shown == SHEET_TIMELINE ? "score sheet" : "timeline");
    key_bar_add(bar, 'v',
                !recorded                                           ? NULL
                : together_presenter(client)                        ? "watch together"
                : client_may(client, REQUEST_START) && !lobby->solo ? "show the replay"
                                                                    : "replay");
    key_bar_add(bar, 'T',
                !lobby->solo                                    ? "table"
                : link_debrief(client->link)->officer_count > 1 ? "officers"
                                                                : NULL);
}

static KeyBar keys_of(const DebriefPage *page, const Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    bool leads = client_may(client, REQUEST_START), moves_on = has_earned_the_next(client);
    const char *next = what_is_next(client);
    const char *readiness =
        link_participant(client->link)->ready ? "not ready" : "ready for another";
    KeyBar bar = {0};
    key_bar_add(&bar, 'n', moves_on ? next : NULL);
    key_bar_add(&bar, 'r',
                lobby->demonstration  ? "try it yourself"
                : daily_is_on(client) ? "practise it"
                : leads ? (lobby->versus && !link_debrief(client->link)->practice ? "swap sides"
                                                                                  : "try again")
                : client_may(client, REQUEST_READY) ? readiness
                                                    : NULL);
    key_bar_add(&bar, 'n', moves_on ? NULL : next);
    key_bar_add(&bar, 'N',
                career_is_next(client) && has_more_lessons(client) ? "more lessons" : NULL);
    key_bar_add(&bar, 'A',
                client_puzzle(client) ? "answer"
                : daily_is_on(client) ? "daily result"
                                      : NULL);
    key_bar_add(&bar, 'D', demonstration_is_offered(client) ? "demonstration" : NULL);
    key_bar_add(&bar, 'b', leads && !lobby->versus ? "briefing" : NULL);
    key_bar_add(&bar, 'm', lobby->solo || lobby->chapter[0] ? NULL : leads ? "missions" : "vote");
    key_bar_add(&bar, 't', lobby->solo ? NULL : "chat");
    key_bar_add(&bar, PRESS_ESCAPE, "menu");
    key_bar_break(&bar);
    add_keys_to_look_back(&bar, page, client);
    return bar;
}

static int draw_note(const DebriefPage *page, const Client *client, Canvas canvas, int number,
                     const char *text)
{
    char whole[700];
    text_copy(whole, sizeof whole, text);
    if (lesson_for(page, client, number))
        text_format(whole, sizeof whole, "%s Press `%d` for its lesson.", text, number + 1);
    canvas_text(canvas, 0, 0, INK_KEY, canvas_glyph(canvas, GLYPH_BULLET));
    int rows = canvas_wrap(canvas, 2, 0, INK_PLAIN, whole);
    canvas_hotspot(canvas_part(canvas, 0, 0, canvas.width, rows), '1' + (uint32_t)number);
    return rows;
}

/* What the coach has found out takes the place of what the events suggest. */
static int draw_advice(const DebriefPage *page, const Client *client, Canvas canvas)
{
    const Debrief *debrief = link_debrief(client->link);
    const Finding *mistake = mistake_in_hand(page, client);
    char text[600], gain[48], clock[16];
    if (mistake) {
        text_clock(clock, sizeof clock, mistake->tick);
        text_format(text, sizeof text, "%s %s: %s %s", clock, mistake->name, mistake->text,
                    mistake->better.text);
        return draw_note(page, client, canvas, 0, text);
    }
    int y = 0;
    for (int i = 0; i < debrief->advice_count; i++) {
        const Advice *advice = &debrief->advice[i];
        text_format(gain, sizeof gain, " Risk without it: %d%%.",
                    risk_percent(advice->risk_without_permille));
        text_format(text, sizeof text, "%s%s", advice->text,
                    advice->risk_without_permille < debrief->risk_permille ? gain : "");
        y += draw_note(page, client, canvas_part(canvas, 0, y, canvas.width, canvas.height), i,
                       text);
    }
    return y;
}

/* Returns the rows that it takes, which are none where they would leave the timeline too few. */
static int draw_graph(const DebriefPage *page, const Client *client, Canvas area)
{
    enum { LEAST_ROWS_OF_GRAPH = 4, MOST_ROWS_OF_GRAPH = 9, FOR_THE_TIMELINE = 3 };
    const Review *review = review_of(client);
    int rows = clamp_int(area.height / 4 + 1, LEAST_ROWS_OF_GRAPH, MOST_ROWS_OF_GRAPH);
    if (client->coach && !review) {
        canvas_print(area, 0, 0, INK_DIM, "No review: %s.",
                     coach_review(client->coach)->refusal.text);
        return 1;
    }
    if (!review || area.height < rows + FOR_THE_TIMELINE)
        return 0;
    review_graph_draw(canvas_part(area, 0, 0, area.width, rows), review,
                      sheets_chosen(&page->sheets).moment.tick);
    return rows;
}

static DebriefReader reader_of(const Client *client)
{
    const Evening *evening = link_evening(client->link);
    DebriefReader reader = {.new_best = client->autosave.round.new_best,
                            .of_crew = link_participant(client->link)->side == SIDE_SUSPECTS};
    for (const ResultLine *it = evening->lines; it < evening->lines + evening->count; it++)
        reader.crew_won |=
            it->round == link_lobby(client->link)->round && it->side == SIDE_SUSPECTS && it->won;
    return reader;
}

/* In a shared game. Returns the rows that it takes. */
static int draw_own_line(const Client *client, Canvas canvas)
{
    const Debrief *debrief = link_debrief(client->link);
    const Evening *evening = link_evening(client->link);
    char text[300] = "";
    if (link_participant(client->link)->side == SIDE_SUSPECTS)
        return 0;
    if (debrief->versus) {
        text_format(text, sizeof text, "The crew scores %d: %s", debrief->crew_score,
                    debrief->crew_reason);
        return canvas_wrap(canvas, 0, 0, INK_WARNING, text);
    }
    for (const ResultLine *it = evening->lines; it < evening->lines + evening->count; it++)
        if (it->round == link_lobby(client->link)->round &&
            it->player == link_participant(client->link)->player)
            text_format(
                text, sizeof text,
                "You: arrests %d, shots %d, hits %d, rolls caused %d, penalties %d. `T` for all.",
                it->deeds.arrests, it->deeds.shots, it->deeds.hits, it->deeds.rolls_caused,
                it->deeds.penalties);
    return text[0] ? canvas_wrap(canvas, 0, 0, INK_PLAIN, text) : 0;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    DebriefPage *page = state;
    const Debrief *debrief = link_debrief(client->link);
    if (!debrief)
        return;
    /* Before the findings are taken in, so that the last of them is never missed. */
    if (review_of(client) && review_of(client)->stage != REVIEW_DONE)
        client_wake_in(client, REDRAW_MS);
    sheets_follow_review(&page->sheets, review_of(client), worst_mistake(client));
    char note[100];
    text_format(note, sizeof note, "Debrief, %s%s", DIFFICULTY_NAMES[debrief->difficulty],
                debrief->practice || daily_is_practice(client) ? ", practice: not recorded" : "");
    KeyBar bar = keys_of(page, client);
    Canvas body = frame_draw(canvas, debrief->map_name, note, &bar);
    body = frame_draw_messages(body, client, page->seen_messages);
    body = canvas_centred(body, WIDEST, body.height);

    int gap = body.height >= TALL, y = gap, width = body.width - 2;
    Canvas head = canvas_part(body, 0, y, body.width, body.height);
    y += body.height < TALL && sheets_are_being_read(&page->sheets)
             ? debrief_figures_draw_folded(head, debrief, reader_of(client))
             : debrief_figures_draw(head, debrief, reader_of(client)) + gap;
    y += draw_own_line(client, canvas_part(body, 1, y, width, body.height));
    int advice_rows = draw_advice(page, client, canvas_part(body, 1, y, width, body.height));
    y += advice_rows > 0 ? advice_rows + gap : 0;
    y += draw_graph(page, client, canvas_part(body, 1, y, width, body.height - y));
    int left = body.height - y,
        lines = max_int(page->sheets.counts[SHEET_TIMELINE], debrief->score_line_count);
    int still_rows = left - clamp_int(lines + 2, LEAST_SHEET_ROWS, left * 2 / 5);
    if (still_rows < LEAST_STILL_ROWS)
        still_rows = 0;
    sheets_draw(&page->sheets, canvas_part(body, 1, y, width, left - still_rows));
    Moment line = sheets_chosen(&page->sheets).moment;
    if (still_rows > 0)
        still_draw(&page->still, canvas_part(body, 1, body.height - still_rows, width, still_rows),
                   link_recording(client->link), &line);
}

static void watch(Client *client, Ticks from, PersonId who, bool follows)
{
    Failure why;
    if (!viewer_open_latest(client, max_int(0, from), who, follows, &why))
        dialog_tell(client, "No replay", why.text);
}

static void watch_better(Client *client, const Finding *mistake)
{
    Writer recording = {0};
    coach_record_better(client->coach, mistake, &recording);
    viewer_open_example(client, &recording, max_int(0, mistake->tick - BEFORE_A_MISTAKE),
                        mistake->who, mistake->better.text);
}

/* A mistake is timed from its first step, and so needs less of a run-up than an event. */
static void take_over(const DebriefPage *page, Client *client)
{
    SheetLine line = sheets_chosen(&page->sheets);
    bool mistake = line.finding && line.finding->kind == FINDING_MISTAKE;
    link_ask(client->link, REQUEST_REWIND,
             max_int(0, line.moment.tick - (mistake ? BEFORE_A_MISTAKE : TAKE_OVER_FROM_BEFORE)));
}

static void press_unlisted(DebriefPage *page, Client *client, Press press)
{
    bool is_advice = press.code >= '1' && press.code < '1' + MAX_ADVICE;
    const MapCard *lesson = is_advice ? lesson_for(page, client, (int)(press.code - '1')) : NULL;
    if (lesson) {
        link_ask_text(client->link, REQUEST_MAP, lesson->id);
    } else if (sheets_press(&page->sheets, client, press) &&
               link_recording(client->link).length > 0) {
        Moment line = sheets_chosen(&page->sheets).moment;
        watch(client, line.tick - WATCH_FROM_BEFORE, line.who, false);
    }
}

static void go_on(Client *client)
{
    if (client_campaign(client))
        campaign_return(client);
    else if (client_puzzle(client))
        puzzle_open_next(client);
    else if (career_is_next(client))
        career_open(client);
    else
        link_ask(client->link, REQUEST_NEXT_MAP, 0);
}

static void press_key(void *state, Client *client, Press press)
{
    DebriefPage *page = state;
    Link *link = client->link;
    if (!link_debrief(link))
        return;
    sheets_follow_review(&page->sheets, review_of(client), worst_mistake(client));
    KeyBar bar = keys_of(page, client);
    uint32_t code = key_bar_match(&bar, press);
    if (lobby_press(client, code))
        return;
    switch (code) {
    case 'r':
        link_ask(link,
                 !client_may(client, REQUEST_START) ? REQUEST_READY
                 : link_lobby(link)->versus         ? REQUEST_BRIEFING
                                                    : REQUEST_START,
                 !link_participant(link)->ready);
        break;
    case 'n':
        go_on(client);
        break;
    case 'N':
        link_ask(link, REQUEST_NEXT_MAP, 0);
        break;
    case 'b':
        link_ask(link, REQUEST_BRIEFING, 0);
        break;
    case 'g':
        take_over(page, client);
        break;
    case 'c':
        watch_better(client, mistake_in_hand(page, client));
        break;
    case 'A':
        (client_puzzle(client) ? puzzle_answer_open : daily_open_result)(client);
        break;
    case 'v':
        watch(client, 0, NOBODY, true);
        break;
    case PRESS_TAB:
        page->sheets.shown = page->sheets.shown == SHEET_TIMELINE ? SHEET_SCORE : SHEET_TIMELINE;
        break;
    default:
        press_unlisted(page, client, press);
    }
}

/* Someone who is at the debrief itself is taken along, once. One who is busy elsewhere is left
 * there. */
static void follow_showing(DebriefPage *page, Client *client)
{
    const Participant *presenter = together_presenter(client);
    if (presenter && presenter->id != page->followed && link_recording(client->link).length == 0)
        return;
    if (presenter && presenter->id != page->followed && client_is_top(client, page))
        watch(client, 0, NOBODY, true);
    else if (presenter && presenter->id != page->followed)
        messages_add_chat(&client->messages, link_tick(client->link),
                          &(ChatLine){CHAT_NEWS, .text = "The replay is being shown to the room."});
    page->followed = presenter ? presenter->id : 0;
}

static void update(void *state, Client *client, unsigned changed)
{
    DebriefPage *page = state;
    autosave_tell_trouble(client);
    if (link_lobby(client->link)->solo)
        return;
    follow_showing(page, client);
    if (page->reviewing != viewer_is_open(client) || changed & CHANGED_STATE) {
        page->reviewing = viewer_is_open(client);
        link_ask(client->link, REQUEST_REVIEW, page->reviewing);
    }
}

static void release(void *state)
{
    still_free(&((DebriefPage *)state)->still);
}

static const Screen DEBRIEF = {
    .draw = draw, .press = press_key, .update = update, .close = release};

void debrief_open(Client *client)
{
    DebriefPage *page = client_push(client, &DEBRIEF, sizeof *page);
    page->seen_messages = client->messages.total;
    sheets_start(&page->sheets, link_debrief(client->link));
    if (client_puzzle(client))
        puzzle_answer_open(client);
    if (daily_is_scored(client))
        daily_open_result(client);
}
