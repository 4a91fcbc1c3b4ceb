/* A day's result so far and the streak, and the way to its briefing. */
#include <string.h>

#include "game/match/daily/daily_mission.h"
#include "game/match/daily/daily_tries.h"
#include "game/ui/dialog.h"
#include "game/ui/screens/widgets.h"

enum { BOX_WIDTH = 60, TEXT_WIDTH = BOX_WIDTH - 4 };

typedef struct {
    Day day;
    bool leads_on;
    char share[DAILY_SHARE_SIZE];
    Failure trouble; /* instead of it */
} DailyPage;

static const char RULES[] = "Everyone has this building and these dice today. You have one scored "
                            "try, which is used up once you start from the briefing.";
static const char KEY[] = "+ a gain   ? a roll   x a setback\n"
                          "`breach daily --result` prints this, to paste.";

static void draw(void *state, Client *client, Canvas canvas)
{
    const DailyPage *page = state;
    const char *reason = daily_why_practice(client->paths, page->day, day_today());
    char practice[100];
    text_format(practice, sizeof practice, "This will be practice: %s.", reason ? reason : "");
    const char *head = page->trouble.text[0] ? page->trouble.text : page->share;
    const char *foot = !page->leads_on ? KEY : reason ? practice : RULES;
    KeyBar bar = {0};
    key_bar_add(&bar, PRESS_ENTER, page->leads_on ? "to the briefing" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, client->link ? "back" : "quit");
    int head_rows = wrapped_rows(head, TEXT_WIDTH);
    Canvas inside = frame_draw_box(canvas, "Daily mission", BOX_WIDTH,
                                   head_rows + wrapped_rows(foot, TEXT_WIDTH) + 2, &bar);
    canvas_wrap(inside, 0, 1, page->trouble.text[0] ? INK_WARNING : INK_BRIGHT, head);
    canvas_wrap(inside, 0, head_rows + 2, INK_PLAIN, foot);
}

static bool play(Client *client, Day day, Failure *why)
{
    DailyMission mission = {0};
    bool started = daily_mission_make(&mission, client->paths, day, why) &&
                   client_play(client,
                               &(RoomSetup){DAILY_MAP_ID, (const char *)mission.map.data,
                                            .fixed_terms = true, .seed = mission.seed},
                               false, why);
    writer_free(&mission.map);
    return started;
}

/* Building it holds up the client's loop, so this frame is shown from here. */
static void show_wait(Client *client)
{
    Canvas canvas = terminal_begin(client->terminal, settings_look(&client->settings));
    Canvas inside = frame_draw_box(canvas, "Daily mission", BOX_WIDTH, 2, &(KeyBar){0});
    canvas_text(inside, 0, 1, INK_BRIGHT, "Drawing up the building...");
    terminal_show(client->terminal, client->settings.cursor);
}

static void go_to_briefing(const DailyPage *page, Client *client)
{
    Failure why;
    show_wait(client);
    if (!play(client, page->day, &why)) {
        dialog_tell(client, "That did not start", why.text);
        return;
    }
    DailyPlay fresh = {.day = page->day};
    memcpy(fresh.share, client->daily.share, sizeof fresh.share);
    client->daily = fresh;
}

static void press_key(void *state, Client *client, Press press)
{
    const DailyPage *page = state;
    if (press.code == PRESS_ENTER && page->leads_on)
        go_to_briefing(page, client);
    else if (press.code == PRESS_ENTER || press.code == PRESS_ESCAPE)
        client_pop(client);
}

static const Screen DAILY_PAGE = {
    .draw = draw, .press = press_key, .overlay = true, .pauses = true};

static DailyPage *open_page(Client *client, Day day)
{
    DailyPage *page = client_push(client, &DAILY_PAGE, sizeof *page);
    page->day = day;
    if (daily_is_scored(client) && day == client->daily.day)
        memcpy(page->share, client->daily.share, sizeof page->share);
    else if (daily_share(client->paths, day, day_today(), page->share, &page->trouble) &&
             daily_was_tried(client->paths, day) && !client->daily.share[0])
        memcpy(client->daily.share, page->share, sizeof page->share);
    return page;
}

void daily_open(Client *client, Day day)
{
    open_page(client, day)->leads_on = true;
}

void daily_open_today(Client *client)
{
    daily_open(client, day_today());
}

void daily_open_result(Client *client)
{
    open_page(client, client->daily.day);
}
