/* A campaign's screen: its story, and the chapters that are played or open. The rest are not shown,
 * nor even counted, since that there are any would tell the player how the story goes. */
#include <stdio.h>

#include "game/base/text.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/briefing/floor_plan.h"
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, LEAST_LIST_COLUMNS = 28 };

typedef struct {
    int chapters[MAX_CHAPTERS]; /* those played, in that order, and then those that are open */
    int count, played_count;
    bool is_over;
    ListCursor list;
    int results_listed; /* of the progress, when this was made */
    int scrolled_rows, hidden_rows;
    int sketched;        /* the chapter whose floor plan this is, or NO_INDEX */
    Blueprint blueprint; /* of no width, if its map does not load */
    MapView map;
} CampaignPage;

static void list_chapters(CampaignPage *board, const Playthrough *playthrough)
{
    const Campaign *campaign = playthrough->campaign;
    const CampaignProgress *progress = &playthrough->progress;
    board->count = 0;
    for (int i = 0; i < progress->count; i++) {
        int chapter = campaign_find_chapter(campaign, progress->results[i].chapter);
        if (chapter != NO_INDEX)
            board->chapters[board->count++] = chapter;
    }
    board->played_count = board->count;
    for (int i = 0; i < campaign->chapter_count; i++)
        if (progress_standing(progress, campaign, i) == CHAPTER_OPEN)
            board->chapters[board->count++] = i;
    board->is_over = progress_is_over(progress, campaign);
    board->list.selected = max_int(0, min_int(board->played_count, board->count - 1));
    /* A call that was lost, and may be tried again, is not passed over by one key too many. */
    if (board->played_count > 0 && !progress->one_try &&
        progress->results[progress->count - 1].lost)
        board->list.selected = board->played_count - 1;
    board->results_listed = progress->count;
    board->scrolled_rows = 0;
}

/* NULL when there is none. */
static const Chapter *chosen_chapter(const CampaignPage *board, const Playthrough *playthrough)
{
    return board->count > 0
               ? &playthrough->campaign->chapters[board->chapters[board->list.selected]]
               : NULL;
}

static bool chosen_would_count(const CampaignPage *board, const Playthrough *playthrough)
{
    return board->count > 0 && progress_would_count(&playthrough->progress, playthrough->campaign,
                                                    board->chapters[board->list.selected]);
}

static bool may_play_chosen(const CampaignPage *board, const Client *client)
{
    const Playthrough *playthrough = client->campaigns.shown;
    return board->count > 0 && client_may(client, REQUEST_CHAPTER) &&
           (!playthrough->progress.one_try || chosen_would_count(board, playthrough));
}

static KeyBar keys_of(const CampaignPage *board, const Client *client)
{
    const Playthrough *playthrough = client->campaigns.shown;
    const char *play = board->list.selected < board->played_count ? "play again" : "play";
    bool career = campaign_is_career(playthrough->campaign);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, may_play_chosen(board, client) ? play : NULL);
    key_bar_add(&bar, 's', career ? "squad" : NULL);
    key_bar_add(&bar, 'w',
                career && chosen_would_count(board, playthrough) ? "surveillance" : NULL);
    key_bar_name(&bar, "Up/Down", board->count > 1 ? "choose" : NULL);
    key_bar_add(&bar, ' ', board->hidden_rows > 0 ? "read on" : NULL);
    key_bar_break(&bar);
    key_bar_add(&bar, 'h',
                career && !link_lobby(client->link)->station && client_may(client, REQUEST_MAP)
                    ? "station"
                    : NULL);
    key_bar_add(&bar, 'm', career ? "missions" : NULL);
    key_bar_add(&bar, 'C', career ? "careers" : NULL);
    key_bar_add(&bar, 'R', board->results_listed > 0 && !career ? "start again" : NULL);
    key_bar_add(&bar, 't', link_lobby(client->link)->solo ? NULL : "chat");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

/* Each of these returns the row after it, clipped or not, with one left blank. */
static int draw_paragraphs(Canvas page, int y, Ink ink, Paragraphs paragraphs)
{
    for (int i = 0; i < paragraphs.count; i++)
        y += canvas_wrap(page, 0, y, ink, paragraphs.texts[i]) + 1;
    return y;
}

static int draw_remark(Canvas page, int y, Ink ink, const char *text)
{
    return draw_paragraphs(page, y, ink, (Paragraphs){.texts = &text, .count = 1});
}

static int draw_story(const CampaignPage *board, const Playthrough *playthrough, Canvas page, int y)
{
    if (!board->is_over)
        return draw_paragraphs(page, y, INK_PLAIN, playthrough->campaign->briefing);
    Paragraphs ending = progress_ending(&playthrough->progress, playthrough->campaign);
    bool career = campaign_is_career(playthrough->campaign);
    heading_draw(page, y, "The end");
    y = news_draw(playthrough, page, draw_paragraphs(page, y + 1, INK_BRIGHT, ending));
    if (career)
        y = news_draw_tally(playthrough, page, y);
    return draw_remark(page, y, INK_GOOD,
                       career ? "The career is complete. `C` leads to another."
                              : "The campaign is complete. `R` starts it again.");
}

static const char *remark_on_played(const CampaignPage *board, const Playthrough *playthrough)
{
    bool counts = chosen_would_count(board, playthrough);
    if (progress_standing(&playthrough->progress, playthrough->campaign,
                          board->chapters[board->list.selected]) == CHAPTER_LOST)
        return counts ? "Lost. Play it again, or take the next call and live with it."
                      : "Lost. The story has moved on.";
    return counts ? "Won. Another win would take the place of this one."
           : playthrough->progress.one_try
               ? "Won."
               : "Won. The story has moved on, so another win changes nothing.";
}

static int draw_deadline(const CampaignPage *board, const Campaign *campaign,
                         const Chapter *chapter, Canvas page, int y)
{
    char text[200];
    for (int i = board->played_count; i < board->count; i++)
        if (chapter->until & chapter_bit(board->chapters[i]) &&
            chapter != &campaign->chapters[board->chapters[i]]) {
            text_format(text, sizeof text, "This will not wait until after %s.",
                        campaign->chapters[board->chapters[i]].title);
            return draw_remark(page, y, INK_WARNING, text);
        }
    return y;
}

static int draw_chapter(const CampaignPage *board, const Playthrough *playthrough, Canvas page,
                        int y)
{
    const Chapter *chapter = chosen_chapter(board, playthrough);
    if (!chapter)
        return draw_remark(page, y, INK_WARNING, "No chapter is open. `breach check` says why.");
    bool played = board->list.selected < board->played_count;
    heading_draw(page, y, chapter->title);
    y = draw_paragraphs(page, y + 1, played ? INK_PLAIN : INK_BRIGHT, chapter->briefing);
    return played ? draw_remark(page, y, INK_BRIGHT, remark_on_played(board, playthrough))
                  : draw_deadline(board, playthrough->campaign, chapter, page, y);
}

static void sketch_chapter(CampaignPage *board, const Playthrough *playthrough, int chapter)
{
    Failure told_on_playing;
    Content *content = content_load_plain(
        playthrough->paths, playthrough->campaign->chapters[chapter].map_path, &told_on_playing);
    board->sketched = chapter;
    board->blueprint.width = 0;
    if (content)
        blueprint_make(&board->blueprint, content, content->map.mode, content->map.difficulty);
    map_view_reset(&board->map);
    content_free(content);
}

/* In what room the text has left, if all of it fits there. */
static void draw_floor_plan(CampaignPage *board, const Playthrough *playthrough, Canvas area)
{
    if (board->count == 0 || area.height == 0)
        return;
    if (board->sketched != board->chapters[board->list.selected])
        sketch_chapter(board, playthrough, board->chapters[board->list.selected]);
    if (board->blueprint.width > 0 && floor_plan_fits(area, &board->blueprint))
        floor_plan_draw(&board->map, area, &board->blueprint, 0);
}

/* What came of the latest chapter, if there is anything to tell. */
static int draw_news(const CampaignPage *board, const Playthrough *playthrough, Canvas page, int y)
{
    char title[200];
    int end = news_draw(playthrough, page, y + 1);
    if (end == y + 1)
        return y;
    text_format(title, sizeof title, "After %s",
                playthrough->campaign->chapters[board->chapters[board->played_count - 1]].title);
    heading_draw(page, y, title);
    return end;
}

/* Once the story is under way, the chapter matters more than how it all began. */
static int draw_under_way(const CampaignPage *board, const Playthrough *playthrough, Canvas page,
                          int y)
{
    const Campaign *campaign = playthrough->campaign;
    int chosen = board->list.selected, latest = board->played_count - 1;
    if (chosen > latest)
        y = draw_news(board, playthrough, page, y);
    y = draw_chapter(board, playthrough, page, y);
    if (chosen == latest)
        y = draw_news(board, playthrough, page, y);
    if (campaign->briefing.count > 0 &&
        (campaign->passage_count == 0 || (chosen == 0 && latest > 0))) {
        heading_draw(page, y, "How it began");
        y = draw_story(board, playthrough, page, y + 1);
    }
    return y;
}

static void draw_page(CampaignPage *board, const Playthrough *playthrough, Canvas area)
{
    Canvas page = canvas_part(area, 0, 0, area.width - 2, area.height);
    int top = -board->scrolled_rows;
    int y = board->played_count == 0 || board->is_over
                ? draw_chapter(board, playthrough, page, draw_story(board, playthrough, page, top))
                : draw_under_way(board, playthrough, page, top);
    draw_floor_plan(board, playthrough,
                    canvas_part(page, 0, y, page.width, max_int(0, page.height - y)));
    board->hidden_rows = max_int(0, y - top - 1 - area.height);
    board->scrolled_rows = min_int(board->scrolled_rows, board->hidden_rows);
    scroll_marks_draw(area, board->scrolled_rows > 0, board->scrolled_rows < board->hidden_rows);
}

static void draw_list(CampaignPage *board, const Playthrough *playthrough, Canvas side)
{
    const Campaign *campaign = playthrough->campaign;
    int squad_rows = campaign_is_career(campaign) ? campaign->takes + 1 : 0;
    canvas_fill(side, PAPER_PANEL);
    heading_draw(canvas_part(side, 1, 1, side.width - 2, 1), 0,
                 squad_rows > 0 ? "Calls" : "Chapters");
    Canvas list = canvas_part(side, 1, 2, side.width - 1, side.height - 3 - squad_rows);
    int end = list_scroll(&board->list, board->count, list.height);
    for (int i = board->list.top; i < end; i++) {
        ChapterStanding standing =
            progress_standing(&playthrough->progress, campaign, board->chapters[i]);
        bool open = i >= board->played_count, lost = standing == CHAPTER_LOST;
        Canvas row = list_item(&board->list, list, i, i - board->list.top, 1);
        canvas_text(row, 0, 0,
                    open   ? INK_KEY
                    : lost ? INK_BAD
                           : INK_GOOD,
                    canvas_glyph(row, open   ? GLYPH_OPEN
                                      : lost ? GLYPH_FAILED
                                             : GLYPH_DONE));
        canvas_text_fit(row, 2, 0, row.width - 2, open ? INK_BRIGHT : INK_PLAIN,
                        campaign->chapters[board->chapters[i]].title);
    }
    scroll_marks_draw(list, board->list.top > 0, end < board->count);
    if (squad_rows > 0)
        news_draw_going(playthrough, board->is_over ? NULL : chosen_chapter(board, playthrough),
                        canvas_part(side, 1, side.height - squad_rows, side.width - 2, squad_rows));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    CampaignPage *board = state;
    const Playthrough *playthrough = client->campaigns.shown;
    const Campaign *campaign = playthrough->campaign;
    const Lobby *lobby = link_lobby(client->link);
    char note[200] = "Campaign";
    char words[JOIN_WORDS_SIZE];
    lobby_join_words(lobby, words);
    if (playthrough->unsaved)
        text_copy(note, sizeof note, "Not saved");
    else if (!client_may(client, REQUEST_CHAPTER))
        text_copy(note, sizeof note, "Only the leader can choose from these");
    else if (lobby->address[0])
        text_format(note, sizeof note, "To join: breach join %s", words);
    else if (campaign_is_career(campaign))
        text_format(note, sizeof note, "Career %d, %s", playthrough->slot,
                    playthrough->progress.one_try ? "no retries" : "with retries");
    else if (campaign->author[0])
        text_format(note, sizeof note, "A campaign by %s", campaign->author);
    canvas = stage_draw(canvas, NULL);
    /* How much of the page is hidden decides the keys, so they are laid out twice. */
    for (int pass = 0; pass < 2; pass++) {
        KeyBar bar = keys_of(board, client);
        canvas_fill(canvas, PAPER_SCREEN);
        Canvas body = frame_draw(canvas, campaign->name, note, &bar);
        /* With nobody to chat to, the only news would be the hints of the station below. */
        body = frame_draw_messages(body, client, client->messages.total);
        int side = max_int(LEAST_LIST_COLUMNS, body.width * 3 / 10);
        draw_page(board, playthrough,
                  canvas_part(body, side + 2, 1, min_int(WIDEST, body.width - side - 3),
                              body.height - 2));
        draw_list(board, playthrough, canvas_part(body, 0, 0, side, body.height));
    }
}

static void play_chapter(Client *client, const Chapter *chapter)
{
    Playthrough *playthrough = client->campaigns.shown;
    Failure why;
    Content *content = content_load_plain(client->paths, chapter->map_path, &why);
    if (!content) {
        dialog_tell(client, "Its map does not load", why.text);
        return;
    }
    uint32_t flags = progress_flags_for(&playthrough->progress, chapter, &content->map.plot);
    content_free(content);
    Request request = {.kind = REQUEST_CHAPTER, .number = (int)flags};
    text_format(request.text, sizeof request.text, "%s/%s", playthrough->campaign->id,
                chapter->name);
    link_request(client->link, &request);
    client->campaigns.playing = playthrough;
    if (client->campaigns.skips_briefings)
        text_copy(client->campaigns.starts, sizeof client->campaigns.starts, chapter->name);
    client_pop_to(client, SESSION_AND_PHASE_SCREENS);
}

void campaign_skip_briefing(Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    if (lobby->phase != PHASE_BRIEFING || !client_campaign(client) ||
        !text_same_name(lobby->chapter, client->campaigns.starts))
        return;
    client->campaigns.starts[0] = '\0';
    link_ask(client->link, REQUEST_START, 0);
}

static void start_again(Client *client)
{
    Failure why;
    if (!playthrough_start_again(client->campaigns.shown, &why))
        dialog_tell(client, "That did not work", why.text);
}

/* Another campaign can be opened from there, and only one is shown at a time. */
static void swap_for_missions(Client *client)
{
    client_pop(client);
    missions_open(client);
}

/* A page at a time, and then back to the top. */
static void read_on(CampaignPage *board)
{
    enum { STEP_ROWS = 10 };
    board->scrolled_rows = board->scrolled_rows == board->hidden_rows
                               ? 0
                               : min_int(board->hidden_rows, board->scrolled_rows + STEP_ROWS);
}

static void press_key(void *state, Client *client, Press press)
{
    CampaignPage *board = state;
    KeyBar bar = keys_of(board, client);
    uint32_t code = key_bar_match(&bar, press);
    Playthrough *playthrough = client->campaigns.shown;
    int selected = board->list.selected;
    if (code == PRESS_ESCAPE)
        client_pop(client);
    else if (code == ' ')
        read_on(board);
    else if (code == 'R')
        dialog_confirm(client, "Start again?",
                       "The chapters that you have won, and all that came of them, are forgotten.",
                       "start again", start_again);
    else if (code == 's')
        squad_open(client, playthrough,
                   chosen_would_count(board, playthrough) ? chosen_chapter(board, playthrough)
                                                          : NULL);
    else if (code == 'w')
        surveillance_open_on(client, playthrough, chosen_chapter(board, playthrough));
    else if (code == 'm')
        swap_for_missions(client);
    else if (code == 'h')
        link_ask_text(client->link, REQUEST_MAP, STATION_MAP_ID);
    else if (code == 'C')
        slots_open(client, playthrough, NO_SLOT);
    else if (!lobby_press(client, code) && list_press(&board->list, client, press, board->count) &&
             may_play_chosen(board, client))
        play_chapter(client, chosen_chapter(board, playthrough));
    if (board->list.selected != selected)
        board->scrolled_rows = 0;
}

static void update(void *state, Client *client, unsigned changed)
{
    (void)changed;
    CampaignPage *board = state;
    if (board->results_listed != client->campaigns.shown->progress.count)
        list_chapters(board, client->campaigns.shown);
}

static const Screen CAMPAIGN_PAGE = {
    .draw = draw, .press = press_key, .update = update, .pauses = true};

void campaign_show(Client *client, Playthrough *playthrough)
{
    client->campaigns.shown = playthrough;
    CampaignPage *board = client_push(client, &CAMPAIGN_PAGE, sizeof *board);
    board->sketched = NO_INDEX;
    list_chapters(board, playthrough);
}

void campaign_open(Client *client, const char *path)
{
    Failure why;
    Playthrough *playthrough =
        playthrough_open(&client->campaigns.all, client->paths, path, NO_SLOT, &why);
    int slot = client->campaigns.slot;
    client->campaigns.slot = NO_SLOT;
    if (!playthrough)
        dialog_tell(client, "That campaign does not open", why.text);
    else if (campaign_is_career(playthrough->campaign))
        slots_open(client, playthrough, slot);
    else
        campaign_show(client, playthrough);
}

void campaign_return(Client *client)
{
    const Playthrough *in_hand =
        client_campaign(client) ? client_campaign(client) : client->campaigns.shown;
    if (!in_hand)
        career_open(client);
    else if (in_hand->slot != NO_SLOT)
        slots_open(client, in_hand, in_hand->slot);
    else
        campaign_open(client, in_hand->campaign->path);
}

bool campaign_begin_with(Client *client, const char *path, bool skips_briefings, Failure *why)
{
    snprintf(client->campaigns.named, sizeof client->campaigns.named, "%s", path);
    client->campaigns.skips_briefings = skips_briefings;
    snprintf(client->campaigns.opens, sizeof client->campaigns.opens, "%s", path);
    return playthrough_open(&client->campaigns.all, client->paths, path, NO_SLOT, why) != NULL;
}
