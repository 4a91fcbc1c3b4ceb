/* Missions and lessons: the server's maps, each with the player's bests, and his own campaigns. */
#include "game/base/text.h"
#include "game/match/training_record_file.h"
#include "game/ui/screens/record_parts.h"
#include "game/ui/screens/screens.h"
#include "game/ui/stage.h"

enum { WIDEST = 110, SUMMARY_ROWS = 3 };
/* Each shelf of maps is a tab too. */
enum { FIRST_TAB = SHELF_LESSONS, TAB_CAMPAIGNS = SHELF_COUNT, TAB_COUNT };

typedef struct {
    TrainingRecord record;
    Catalogue campaigns; /* empty in a game that another serves */
    int tab;
    ListCursor lists[TAB_COUNT];
    bool placed; /* the cursor, once the list has come */
} MissionsPage;

static const char *const SHELF_TITLES[SHELF_COUNT] = {
    [SHELF_LESSONS] = "Lessons", [SHELF_MISSIONS] = "Missions", [SHELF_CUSTOM] = "Your maps"};

static int cards_on(const Client *client, int shelf, const MapCard *out[MAX_LISTED_MAPS])
{
    const MapList *list = link_maps(client->link);
    int count = 0;
    for (int i = 0; i < list->count; i++)
        if ((int)list->maps[i].shelf == shelf)
            out[count++] = &list->maps[i];
    return count;
}

static int item_count(const MissionsPage *page, const Client *client)
{
    const MapCard *cards[MAX_LISTED_MAPS];
    return page->tab == TAB_CAMPAIGNS ? min_int(page->campaigns.count, MAX_LISTED_MAPS)
                                      : cards_on(client, page->tab, cards);
}

static bool has_passed(const TrainingRecord *record, const char *map_id)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const TrainingBest *best = training_best(record, map_id, difficulty);
        if (best && best->passed)
            return true;
    }
    return false;
}

static void draw_tabs(const MissionsPage *page, const Client *client, Canvas row)
{
    const MapCard *cards[MAX_LISTED_MAPS];
    int x = 0;
    for (int shelf = FIRST_TAB; shelf < SHELF_COUNT; shelf++) {
        int count = cards_on(client, shelf, cards), passed = 0, total = 0;
        char title[48];
        for (int i = 0; i < count; i++) {
            if (text_same_name(cards[i]->id, RANDOM_MAP_ID))
                continue;
            total++;
            passed += has_passed(&page->record, cards[i]->id);
        }
        if (total > 0)
            text_format(title, sizeof title, "%s %d/%d", SHELF_TITLES[shelf], passed, total);
        else
            text_copy(title, sizeof title, SHELF_TITLES[shelf]);
        x = tab_draw(row, x, 0, title, shelf == page->tab,
                     PRESS_ITEM + MAX_LISTED_MAPS + (uint32_t)shelf);
    }
    if (page->campaigns.count > 0)
        tab_draw(row, x, 0, "Campaigns", page->tab == TAB_CAMPAIGNS,
                 PRESS_ITEM + MAX_LISTED_MAPS + TAB_CAMPAIGNS);
}

static void draw_campaign(Canvas row, const CatalogueEntry *campaign)
{
    int x = canvas_text_right(row, row.width, 0, INK_DIM,
                              campaign->shelf == SHELF_CUSTOM           ? "your own"
                              : text_same_name(campaign->id, CAREER_ID) ? "the career"
                                                                        : "");
    canvas_text_fit(row, 0, 0, x - 1, INK_PLAIN, campaign->name);
}

const MapCard *listed_map(const Client *client, const char *id)
{
    const MapList *list = link_maps(client->link);
    for (int i = 0; i < list->count; i++)
        if (text_same_name(list->maps[i].id, id))
            return &list->maps[i];
    return NULL;
}

const char *listed_map_name(const Client *client, const char *id)
{
    const MapCard *card = listed_map(client, id);
    return card ? card->name : id;
}

static void draw_card(Canvas row, const MissionsPage *page, const Client *client,
                      const MapCard *card)
{
    int votes = lobby_votes_for(link_lobby(client->link), card->id), x = 0;
    bool own = text_same_name(link_participant(client->link)->vote, card->id);
    if (card->broken)
        x = canvas_text(row, x, 0, INK_BAD, "broken ");
    if (votes > 0)
        x = canvas_print(row, x, 0, own ? INK_GOOD : INK_KEY, "%d vote%s ", votes,
                         votes == 1 ? "" : "s");
    bests_draw_row(canvas_part(row, x, 0, row.width - x, 1), &page->record, card->id, card->name);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    MissionsPage *page = state;
    const MapCard *cards[MAX_LISTED_MAPS];
    const CatalogueEntry *campaigns = page->tab == TAB_CAMPAIGNS ? page->campaigns.entries : NULL;
    int count = campaigns ? item_count(page, client) : cards_on(client, page->tab, cards);
    bool leads = client_may(client, REQUEST_MAP);
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER,
                campaigns    ? "open it"
                : count == 0 ? NULL
                : leads      ? "play"
                             : "vote for it");
    key_bar_add(&bar, 'v',
                leads && !campaigns && count > 0 && !link_lobby(client->link)->solo ? "vote for it"
                                                                                    : NULL);
    key_bar_add(&bar, PRESS_TAB, "next list");
    key_bar_add(&bar, 'c', career_is_offered(client) ? "career" : NULL);
    key_bar_add(&bar, 'r', leads ? "random mission" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body =
        frame_draw(stage_draw(canvas, NULL), "Missions and lessons",
                   leads ? "" : "The leader chooses, or more than half of the room.", &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
    draw_tabs(page, client, canvas_part(body, 0, 1, body.width, 1));
    if (count == 0) {
        canvas_wrap(body, 2, 3, INK_DIM,
                    "None yet. `breach new NAME --menu` starts a map of your own.");
        return;
    }

    ListCursor *cursor = &page->lists[page->tab];
    Canvas list =
        canvas_part(body, 0, 3, body.width, min_int(count, body.height - 3 - SUMMARY_ROWS));
    int end = list_scroll(cursor, count, list.height);
    if (!campaigns)
        bests_draw_titles(canvas_part(body, 2, 2, body.width - 3, 1));
    for (int i = cursor->top; i < end; i++) {
        Canvas row = list_item(cursor, list, i, i - cursor->top, 1);
        if (campaigns)
            draw_campaign(row, &campaigns[i]);
        else
            draw_card(row, page, client, cards[i]);
    }
    scroll_marks_draw(list, cursor->top > 0, end < count);
    canvas_rule(body, 0, 3 + list.height, body.width);
    canvas_wrap(body, 2, 4 + list.height, INK_PLAIN,
                campaigns ? campaigns[cursor->selected].summary : cards[cursor->selected]->summary);
}

/* A second vote for the same takes it back. */
static void vote(Client *client, const char *id)
{
    link_ask_text(client->link, REQUEST_VOTE,
                  text_same_name(link_participant(client->link)->vote, id) ? "" : id);
    menu_pop_chosen(client);
}

static void choose(Client *client, const char *id)
{
    if (client_may(client, REQUEST_MAP))
        menu_choose_map(client, id);
    else
        vote(client, id);
}

static void choose_item(const MissionsPage *page, Client *client, int item)
{
    const MapCard *cards[MAX_LISTED_MAPS];
    if (page->tab == TAB_CAMPAIGNS)
        campaign_open(client, page->campaigns.entries[item].path);
    else if (item < cards_on(client, page->tab, cards))
        choose(client, cards[item]->id);
}

static void press_key(void *state, Client *client, Press press)
{
    MissionsPage *page = state;
    ListCursor *cursor = &page->lists[page->tab];
    int tabs = (page->campaigns.count > 0 ? TAB_COUNT : TAB_CAMPAIGNS) - FIRST_TAB;
    int turn = press.code != PRESS_TAB ? press_columns(client, press) : press.shift ? -1 : 1;
    const MapCard *cards[MAX_LISTED_MAPS];
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (press.code == 'v' && !link_lobby(client->link)->solo &&
             cursor->selected < cards_on(client, page->tab, cards))
        vote(client, cards[cursor->selected]->id);
    else if (press.code == 'c' && career_is_offered(client))
        career_open(client);
    else if (press.code == 'r' && client_may(client, REQUEST_MAP))
        choose(client, RANDOM_MAP_ID);
    else if (press.code >= PRESS_ITEM + MAX_LISTED_MAPS)
        page->tab = (int)(press.code - PRESS_ITEM - MAX_LISTED_MAPS);
    else if (turn != 0)
        page->tab = FIRST_TAB + ring_step(page->tab - FIRST_TAB, turn, tabs);
    else if (list_press(cursor, client, press, item_count(page, client)))
        choose_item(page, client, cursor->selected);
}

/* On the map in hand, else on the first that has not been passed. */
static void update(void *state, Client *client, unsigned changed)
{
    (void)changed;
    MissionsPage *page = state;
    bool on_this_map = false;
    for (int shelf = SHELF_COUNT - 1; shelf >= FIRST_TAB && !page->placed; shelf--) {
        const MapCard *cards[MAX_LISTED_MAPS];
        for (int i = cards_on(client, shelf, cards) - 1; i >= 0 && !on_this_map; i--) {
            on_this_map = text_same_name(cards[i]->id, link_lobby(client->link)->map_id);
            if (!on_this_map && has_passed(&page->record, cards[i]->id))
                continue;
            page->tab = shelf;
            page->lists[shelf].selected = i;
        }
    }
    page->placed = link_maps(client->link)->count > 0;
}

static void release(void *state)
{
    catalogue_free(&((MissionsPage *)state)->campaigns);
}

static const Screen MISSIONS_PAGE = {
    .draw = draw, .press = press_key, .update = update, .close = release, .pauses = true};

void missions_open(Client *client)
{
    MissionsPage *page = client_push(client, &MISSIONS_PAGE, sizeof *page);
    const char *named = client->campaigns.named;
    page->tab = SHELF_MISSIONS;
    if (client->serving)
        catalogue_scan_campaigns(&page->campaigns, client->paths, named[0] ? named : NULL);
    record_load_or_tell(client, &page->record);
    update(page, client, 0);
}

const char *first_map(const Paths *paths, char id[MAP_ID_SIZE])
{
    Catalogue catalogue = {0};
    id[0] = '\0';
    if (!training_exists(paths->user_data) && playthrough_latest_slot(paths, CAREER_ID) == NO_SLOT)
        catalogue_scan(&catalogue, paths, NULL);
    for (int i = 0; i < catalogue.count && !id[0]; i++)
        if (catalogue.entries[i].shelf == SHELF_LESSONS)
            text_copy(id, MAP_ID_SIZE, catalogue.entries[i].id);
    catalogue_free(&catalogue);
    return id[0] ? id : NULL;
}
