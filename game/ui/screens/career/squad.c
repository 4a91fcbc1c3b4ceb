/* A career's roster: how each officer is, and who goes on the next call. */
#include "game/ui/screens/career/career.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum {
    WIDEST = 100,
    NAME_X = 2,
    RANK_X = 11,
    STRESS_X = 24,
    STRESS_COLUMNS = 8,
    STATE_X = 33,
    TRAITS_X = 50
};

typedef struct {
    Playthrough *career;
    const Chapter *chapter;
    ListCursor list;
    const char *objection; /* to the latest key, or NULL */
} SquadPage;

Ink squad_describe_state(const RosterOfficer *officer, char *out, size_t size)
{
    if (officer->calls_off > 0) {
        text_format(out, size, "wounded: %d call%s", officer->calls_off,
                    officer->calls_off == 1 ? "" : "s");
        return INK_BAD;
    }
    bool fit = roster_is_fit(officer), strained = officer->stress > STRESS_THAT_TELLS;
    text_copy(out, size, !fit ? "must rest" : strained ? "strained" : "fit");
    return !fit ? INK_BAD : strained ? INK_WARNING : INK_GOOD;
}

/* Returns how many. */
static int list_serving(Roster *roster, RosterOfficer *out[MAX_LINEUP])
{
    int count = 0;
    for (int i = 0; i < roster->count; i++)
        if (roster->officers[i].post == POST_SERVING)
            out[count++] = &roster->officers[i];
    return count;
}

static void draw_row(Canvas row, const Campaign *campaign, const RosterOfficer *officer)
{
    char state[32], traits[200] = "";
    Ink ink = squad_describe_state(officer, state, sizeof state);
    for (int i = 0; i < campaign->trait_count; i++)
        if (officer->def->traits >> i & 1)
            text_append_item(traits, sizeof traits, campaign->traits[i].title);
    if (officer->goes || roster_is_fit(officer))
        canvas_text(row, 0, 0, officer->goes ? INK_GOOD : INK_DIM,
                    canvas_glyph(row, officer->goes ? GLYPH_DONE : GLYPH_OPEN));
    canvas_text_fit(row, NAME_X, 0, RANK_X - NAME_X - 1, officer->goes ? INK_BRIGHT : INK_PLAIN,
                    officer->def->title);
    canvas_text(row, RANK_X, 0, INK_PLAIN, RANK_NAMES[roster_rank(officer)]);
    canvas_bar(row, STRESS_X, 0, STRESS_COLUMNS,
               officer->stress > STRESS_THAT_TELLS ? INK_WARNING : INK_PLAIN, officer->stress,
               MOST_STRESS);
    canvas_text(row, STATE_X, 0, ink, state);
    canvas_text_fit(row, TRAITS_X, 0, row.width - TRAITS_X, INK_DIM, traits);
}

static void draw_aptitude(Canvas page, int y, Aptitude aptitude)
{
    const struct {
        const char *label;
        int percent;
    } parts[] = {{"Aim", aptitude.aim},
                 {"Hands", aptitude.hands},
                 {"Reflexes", aptitude.reflexes},
                 {"Armour", aptitude.armour},
                 {"Quiet", aptitude.tread}};
    int x = 0;
    for (int i = 0; i < COUNT_OF(parts); i++) {
        int percent = parts[i].percent;
        x = canvas_text(page, x, y, INK_DIM, parts[i].label);
        x = canvas_print(page, x, y,
                         percent > 0   ? INK_GOOD
                         : percent < 0 ? INK_WARNING
                                       : INK_PLAIN,
                         " %+d%%   ", percent);
    }
}

static void draw_file(Canvas page, const Roster *roster, const RosterOfficer *officer)
{
    int y = 0, rank = roster_rank(officer);
    heading_draw(page, y++, officer->def->title);
    y += canvas_wrap(page, 0, y, INK_PLAIN, officer->def->about);
    int x = canvas_print(page, 0, y, INK_DIM, "Calls %d, arrests %d, stress %d.", officer->calls,
                         officer->arrests, officer->stress);
    if (rank + 1 < RANK_COUNT)
        canvas_print(page, x, y, INK_DIM, " Experience to %s: %d more.", RANK_NAMES[rank + 1],
                     roster_points_to_rank(officer));
    draw_aptitude(page, ++y, roster_aptitude(roster, officer));
    y++;
    for (int i = 0; i < roster->campaign->trait_count; i++) {
        const TraitDef *trait = &roster->campaign->traits[i];
        if (!(officer->traits >> i & 1))
            continue;
        x = canvas_print(page, 0, y, trait->fixture[0] ? INK_ITEM : INK_BRIGHT,
                         "%s: ", trait->title);
        y += max_int(1, canvas_wrap(page, x, y, INK_PLAIN, trait->description));
    }
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    SquadPage *screen = state;
    const Campaign *campaign = screen->career->campaign;
    Roster roster;
    RosterOfficer *serving[MAX_LINEUP];
    char note[200];
    roster_make(&roster, campaign, &screen->career->progress, screen->chapter);
    int count = list_serving(&roster, serving);
    const RosterOfficer *chosen =
        screen->list.selected < count ? serving[screen->list.selected] : NULL;
    KeyBar bar = {0};
    key_bar_add(&bar, ' ', !chosen ? NULL : chosen->goes ? "leave behind, to rest" : "take along");
    key_bar_name(&bar, "Up/Down", count > 1 ? "choose" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    text_format(note, sizeof note, "%d of %d places taken", roster_going(&roster).count,
                campaign->takes);
    Canvas body = frame_draw(stage_draw(canvas, NULL), "The squad", note, &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), body.height);
    canvas_text(body, 2 + RANK_X, 0, INK_DIM, "Rank");
    canvas_text(body, 2 + STRESS_X, 0, INK_DIM, "Stress");
    canvas_text(body, 2 + TRAITS_X, 0, INK_DIM, "Traits");
    for (int i = 0; i < count; i++)
        draw_row(list_item(&screen->list, body, i, 1 + i, 1), campaign, serving[i]);
    canvas_text(body, 2, 1 + count, INK_WARNING,
                !chosen             ? "Nobody is left. You go alone."
                : screen->objection ? screen->objection
                                    : "");
    if (chosen)
        draw_file(canvas_part(body, 2, 2 + count, body.width - 3, body.height - 2 - count), &roster,
                  chosen);
}

/* Why not, or NULL. */
static const char *toggle(SquadPage *screen, Client *client, Roster *roster, RosterOfficer *officer)
{
    Failure why;
    if (!officer->goes && !roster_is_fit(officer))
        return "Not fit to go. Each call that an officer sits out helps.";
    if (!officer->goes && roster_going(roster).count == roster->campaign->takes)
        return "The van is full. Leave someone behind first.";
    officer->goes = !officer->goes;
    FlagNames going = roster_going(roster);
    career_tell_if_unsaved(client, playthrough_choose(screen->career, &going, &why), &why);
    return NULL;
}

static void press_key(void *state, Client *client, Press press)
{
    SquadPage *screen = state;
    Roster roster;
    RosterOfficer *serving[MAX_LINEUP];
    roster_make(&roster, screen->career->campaign, &screen->career->progress, screen->chapter);
    int count = list_serving(&roster, serving);
    screen->objection = NULL;
    press.code = press.code == ' ' ? PRESS_ENTER : press.code;
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (list_press(&screen->list, client, press, count) && screen->list.selected < count)
        screen->objection = toggle(screen, client, &roster, serving[screen->list.selected]);
}

static const Screen SQUAD_PAGE = {.draw = draw, .press = press_key, .pauses = true};

void squad_open(Client *client, Playthrough *career, const Chapter *chapter)
{
    SquadPage *screen = client_push(client, &SQUAD_PAGE, sizeof *screen);
    *screen = (SquadPage){.career = career, .chapter = chapter};
}

void squad_open_for_briefing(Client *client)
{
    Playthrough *career = client_campaign(client);
    int chapter = career
                      ? campaign_find_chapter(career->campaign, link_lobby(client->link)->chapter)
                      : NO_INDEX;
    if (chapter != NO_INDEX)
        squad_open(client, career, &career->campaign->chapters[chapter]);
}
