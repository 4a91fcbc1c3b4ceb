/* The saved games of a career, and the beginning of a new one. */
#include <stdio.h>

#include "game/ui/dialog.h"
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 90, SLOT_ROWS = 3, TERMS_WIDTH = 66, TERM_ROWS = 4 };

typedef struct {
    char path[PATH_SIZE], name[MAP_NAME_SIZE];
    struct {
        char title[200], detail[400];
        Ink ink;
    } slots[CAREER_SLOTS];
    ListCursor list;
} Slots;

typedef struct {
    Playthrough *career;
    ListCursor list;
} Terms;

static const struct {
    const char *title, *text;
} TERMS[] = {
    {"With retries", "A call that went badly can be played again, until you take the next. Its "
                     "wounds and losses are then undone."},
    {"No retries", "Each call is played once. What happens stands, and the story goes on from it."},
};

static void take_up(Client *client, Playthrough *career)
{
    client->campaigns.career = career;
    campaign_show(client, career);
}

static void draw_terms(void *state, Client *client, Canvas canvas)
{
    (void)client;
    Terms *terms = state;
    KeyBar bar = {0};
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, PRESS_ENTER, "begin");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas inside =
        frame_draw_box(canvas, "A new career", TERMS_WIDTH, COUNT_OF(TERMS) * TERM_ROWS + 1, &bar);
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        Canvas row = list_item(&terms->list, inside, i, 1 + i * TERM_ROWS, TERM_ROWS - 1);
        canvas_text(row, 0, 0, INK_BRIGHT, TERMS[i].title);
        canvas_wrap(row, 0, 1, INK_PLAIN, TERMS[i].text);
    }
}

static void press_terms(void *state, Client *client, Press press)
{
    Terms *terms = state;
    Failure why;
    if (press.code == PRESS_ESCAPE) {
        client_pop(client);
    } else if (list_press(&terms->list, client, press, COUNT_OF(TERMS))) {
        bool saved = playthrough_begin(terms->career, terms->list.selected == 1, &why);
        client_pop_to(client, SESSION_AND_PHASE_SCREENS);
        take_up(client, terms->career);
        career_tell_if_unsaved(client, saved, &why);
    }
}

static const Screen TERMS_SCREEN = {
    .draw = draw_terms, .press = press_terms, .overlay = true, .pauses = true};

static void open_slot(Client *client, const char *path, int slot)
{
    Failure why;
    Playthrough *career = playthrough_open(&client->campaigns.all, client->paths, path, slot, &why);
    if (!career) {
        dialog_tell(client, "That career does not open", why.text);
    } else if (career->begun) {
        client_pop_to(client, SESSION_AND_PHASE_SCREENS);
        take_up(client, career);
    } else {
        Terms *terms = client_push(client, &TERMS_SCREEN, sizeof *terms);
        terms->career = career;
    }
}

static void describe(const Playthrough *career, char *title, size_t title_size, char *detail,
                     size_t detail_size)
{
    const CampaignProgress *progress = &career->progress;
    const Campaign *campaign = career->campaign;
    Roster roster;
    int lost = 0;
    roster_make(&roster, campaign, progress, NULL);
    for (int i = 0; i < roster.count; i++)
        lost += roster.officers[i].post > POST_SERVING;
    text_copy(title, title_size, "Complete");
    for (int i = campaign->chapter_count - 1; i >= 0; i--)
        if (progress_standing(progress, campaign, i) == CHAPTER_OPEN)
            text_format(title, title_size, "Next: %s", campaign->chapters[i].title);
    text_format(detail, detail_size, "%d of %d call%s won, %d officer%s lost, %s",
                progress_wins(progress), progress->count, progress->count == 1 ? "" : "s", lost,
                lost == 1 ? "" : "s", progress->one_try ? "no retries" : "with retries");
}

static void survey_slot(Slots *slots, Client *client, int index)
{
    Failure why;
    const Playthrough *career =
        playthrough_open(&client->campaigns.all, client->paths, slots->path, index + 1, &why);
    char *title = slots->slots[index].title, *detail = slots->slots[index].detail;
    size_t title_size = sizeof slots->slots[index].title,
           detail_size = sizeof slots->slots[index].detail;
    slots->slots[index].ink = !career ? INK_WARNING : career->begun ? INK_BRIGHT : INK_PLAIN;
    text_copy(title, title_size, career ? "A new career" : "This cannot be read");
    text_copy(detail, detail_size, career ? "" : why.text);
    if (career && career->begun)
        describe(career, title, title_size, detail, detail_size);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    Slots *slots = state;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, "take it up");
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body = frame_draw(stage_draw(canvas, NULL), slots->name, "Careers", &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), CAREER_SLOTS * SLOT_ROWS);
    for (int i = 0; i < CAREER_SLOTS; i++) {
        Canvas row = list_item(&slots->list, body, i, i * SLOT_ROWS, SLOT_ROWS - 1);
        int x = canvas_print(row, 0, 0, INK_KEY, "%d  ", i + 1);
        canvas_text_fit(row, x, 0, row.width - x, slots->slots[i].ink, slots->slots[i].title);
        canvas_text_fit(row, x, 1, row.width - x, INK_DIM, slots->slots[i].detail);
    }
}

static void press_key(void *state, Client *client, Press press)
{
    Slots *slots = state;
    bool by_number = press.code >= '1' && press.code < '1' + CAREER_SLOTS;
    if (by_number)
        slots->list.selected = (int)(press.code - '1');
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (by_number || list_press(&slots->list, client, press, CAREER_SLOTS))
        open_slot(client, slots->path, slots->list.selected + 1);
}

static const Screen SLOTS = {.draw = draw, .press = press_key, .pauses = true};

/* So that no result goes to a career but the one on the screen, the room first leaves the call. */
static void go_by_the_station(Client *client, const char *path, int slot)
{
    if (link_lobby(client->link)->phase == PHASE_PLAYING || !client_may(client, REQUEST_MAP)) {
        dialog_tell(client, "Not now", "Finish this call before you turn to another career.");
        return;
    }
    snprintf(client->campaigns.opens, sizeof client->campaigns.opens, "%s", path);
    client->campaigns.slot = slot;
    link_ask_text(client->link, REQUEST_MAP, STATION_MAP_ID);
}

/* `path` may be a Campaign's own, which opening it again frees. */
void slots_open(Client *client, const char *path, int slot)
{
    char own_path[PATH_SIZE];
    snprintf(own_path, sizeof own_path, "%s", path);
    const Playthrough *on_call = client_campaign(client);
    if (on_call && on_call->slot != NO_SLOT && on_call->slot != slot) {
        go_by_the_station(client, own_path, slot);
        return;
    }
    if (slot != NO_SLOT) {
        open_slot(client, own_path, slot);
        return;
    }
    CatalogueEntry entry = catalogue_campaign_at(client->paths, own_path);
    client_pop_to(client, SESSION_AND_PHASE_SCREENS);
    Slots *slots = client_push(client, &SLOTS, sizeof *slots);
    snprintf(slots->path, sizeof slots->path, "%s", own_path);
    text_copy(slots->name, sizeof slots->name, entry.name);
    slots->list.selected = max_int(0, playthrough_latest_slot(client->paths, entry.id) - 1);
    for (int i = 0; i < CAREER_SLOTS; i++)
        survey_slot(slots, client, i);
}
