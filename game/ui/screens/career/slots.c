/* The saved games of a career, and the beginning of a new one. */
#include <stdio.h>

#include "game/ui/dialog.h"
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 90, SLOT_ROWS = 3, TERMS_WIDTH = 66, TERM_ROWS = 4 };

typedef struct {
    enum { SLOT_EMPTY, SLOT_BEGUN, SLOT_UNREADABLE } state;
    char title[200], detail[400];
} Slot;

typedef struct {
    const Playthrough *sibling;
    Slot slots[CAREER_SLOTS];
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
    {"No retries",
     "Each call is played once. What happens stands, and a call that you quit is lost."},
};

static void take_up(Client *client, Playthrough *career)
{
    client_pop_to(client, SESSION_AND_PHASE_SCREENS);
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
        frame_draw_box(canvas, "A new career", TERMS_WIDTH, COUNT_OF(TERMS) * TERM_ROWS + 2, &bar);
    canvas_text(inside, 2, 1, INK_PLAIN,
                "You lead one squad through a story of missions, or calls.");
    for (int i = 0; i < COUNT_OF(TERMS); i++) {
        Canvas row = list_item(&terms->list, inside, i, 3 + i * TERM_ROWS, TERM_ROWS - 1);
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
        take_up(client, terms->career);
        career_tell_if_unsaved(client, saved, &why);
    }
}

static const Screen TERMS_SCREEN = {
    .draw = draw_terms, .press = press_terms, .overlay = true, .pauses = true};

/* The one whose call is the room's map, or NULL. */
static const Playthrough *career_on_call(const Client *client)
{
    const Playthrough *playing = client_campaign(client);
    return playing && playing->slot != NO_SLOT ? playing : NULL;
}

/* So that no result goes to a career but the one on the screen, the room first leaves the call. */
static void go_by_the_station(Client *client, const Playthrough *career)
{
    if (!client_may(client, REQUEST_MAP)) {
        dialog_tell(client, "Not now", "Only the leader can take the room off this call.");
        return;
    }
    snprintf(client->campaigns.opens, sizeof client->campaigns.opens, "%s", career->campaign->path);
    client->campaigns.slot = career->slot;
    link_ask_text(client->link, REQUEST_MAP, STATION_MAP_ID);
}

/* NULL once it has said why not. */
static Playthrough *load_slot(Client *client, const Playthrough *sibling, int slot)
{
    Failure why;
    Playthrough *career = playthrough_open(&client->campaigns.all, client->paths,
                                           sibling->campaign->path, slot, &why);
    if (!career)
        dialog_tell(client, "That career does not open", why.text);
    return career;
}

static void open_slot(Client *client, const Playthrough *sibling, int slot)
{
    Playthrough *career = load_slot(client, sibling, slot);
    if (!career)
        return;
    if (career_on_call(client) && (career_on_call(client) != career || !career->begun)) {
        go_by_the_station(client, career);
    } else if (career->begun) {
        take_up(client, career);
    } else {
        Terms *terms = client_push(client, &TERMS_SCREEN, sizeof *terms);
        terms->career = career;
    }
}

static void describe(const Playthrough *career, Slot *slot)
{
    const CampaignProgress *progress = &career->progress;
    const Campaign *campaign = career->campaign;
    Roster roster;
    int lost = 0;
    roster_make(&roster, campaign, progress, NULL);
    for (int i = 0; i < roster.count; i++)
        lost += roster.officers[i].post > POST_SERVING;
    *slot = (Slot){SLOT_BEGUN, .title = "Complete"};
    for (int i = campaign->chapter_count - 1; i >= 0; i--)
        if (progress_standing(progress, campaign, i) == CHAPTER_OPEN)
            text_format(slot->title, sizeof slot->title, "Next: %s", campaign->chapters[i].title);
    text_format(slot->detail, sizeof slot->detail, "%d of %d call%s won, %d officer%s lost, %s",
                progress_wins(progress), progress->count, progress->count == 1 ? "" : "s", lost,
                lost == 1 ? "" : "s", progress->one_try ? "no retries" : "with retries");
}

static Slot read_slot(const Client *client, const Playthrough *sibling, int number)
{
    Slot slot = {SLOT_EMPTY, .title = "A new career"};
    Playthrough scratch = {0};
    Failure why;
    const Playthrough *career =
        playthrough_peek(client->campaigns.all, sibling, number, &scratch, &why);
    if (!career) {
        slot = (Slot){SLOT_UNREADABLE, .title = "This cannot be read"};
        text_copy(slot.detail, sizeof slot.detail, why.text);
    } else if (career->begun) {
        describe(career, &slot);
    }
    progress_free(&scratch.progress);
    return slot;
}

static KeyBar keys_of(const Slots *slots, const Client *client)
{
    bool begun = slots->slots[slots->list.selected].state == SLOT_BEGUN;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, begun ? "carry on" : "begin");
    key_bar_name(&bar, "Up/Down", "choose");
    key_bar_add(&bar, 'R', begun && client_may(client, REQUEST_MAP) ? "start again" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    return bar;
}

static void draw(void *state, Client *client, Canvas canvas)
{
    static const Ink INKS[] = {
        [SLOT_EMPTY] = INK_PLAIN, [SLOT_BEGUN] = INK_BRIGHT, [SLOT_UNREADABLE] = INK_WARNING};
    Slots *slots = state;
    KeyBar bar = keys_of(slots, client);
    Canvas body =
        frame_draw(stage_draw(canvas, NULL), slots->sibling->campaign->name, "Careers", &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), CAREER_SLOTS * SLOT_ROWS);
    for (int i = 0; i < CAREER_SLOTS; i++) {
        const Slot *slot = &slots->slots[i];
        Canvas row = list_item(&slots->list, body, i, i * SLOT_ROWS, SLOT_ROWS - 1);
        int x = canvas_print(row, 0, 0, INK_KEY, "%d  ", i + 1);
        canvas_text_fit(row, x, 0, row.width - x, INKS[slot->state], slot->title);
        canvas_text_fit(row, x, 1, row.width - x, INK_DIM, slot->detail);
    }
}

/* Once the question has closed, the list is the top screen again. */
static void start_again(Client *client)
{
    const Slots *slots = client->stack[client->depth - 1].state;
    Playthrough *career = load_slot(client, slots->sibling, slots->list.selected + 1);
    Failure why;
    if (!career)
        return;
    if (!playthrough_start_again(career, &why)) {
        dialog_tell(client, "That did not work", why.text);
        return;
    }
    client_pop_to(client, SESSION_AND_PHASE_SCREENS);
    client->campaigns.career = client->campaigns.shown = NULL;
    open_slot(client, career, career->slot);
}

static void press_key(void *state, Client *client, Press press)
{
    Slots *slots = state;
    KeyBar bar = keys_of(slots, client);
    bool by_number = press.code >= '1' && press.code < '1' + CAREER_SLOTS;
    if (by_number)
        slots->list.selected = (int)(press.code - '1');
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (key_bar_match(&bar, press) == 'R')
        dialog_confirm(client, "Start again?",
                       "This career's calls, and all that came of them, are forgotten.",
                       "start again", start_again);
    else if (by_number || list_press(&slots->list, client, press, CAREER_SLOTS))
        open_slot(client, slots->sibling, slots->list.selected + 1);
}

static const Screen SLOTS = {.draw = draw, .press = press_key, .pauses = true};

/* Among empty slots there is nothing to choose. */
static void offer_slots(Client *client, const Playthrough *sibling)
{
    Slots slots = {.sibling = sibling};
    bool all_empty = true;
    for (int i = 0; i < CAREER_SLOTS; i++) {
        slots.slots[i] = read_slot(client, sibling, i + 1);
        all_empty &= slots.slots[i].state == SLOT_EMPTY;
    }
    int slot = sibling->slot != NO_SLOT
                   ? sibling->slot
                   : playthrough_latest_slot(client->paths, sibling->campaign->id);
    slots.list.selected = max_int(0, slot - 1);
    if (all_empty)
        open_slot(client, sibling, 1);
    else
        *(Slots *)client_push(client, &SLOTS, sizeof slots) = slots;
}

void slots_open(Client *client, const Playthrough *sibling, int slot)
{
    if (career_on_call(client) && link_lobby(client->link)->phase == PHASE_PLAYING)
        dialog_tell(client, "Not now", "Finish this call first.");
    else if (slot == NO_SLOT)
        offer_slots(client, sibling);
    else
        open_slot(client, sibling, slot);
}
