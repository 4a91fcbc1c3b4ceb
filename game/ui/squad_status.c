#include "game/ui/squad_status.h"

#include "game/base/text.h"

enum { TEXT_X = 3, LAST_DIGIT = 9, LEAST_ORDER_ROWS = 2 };

static const char *const TEAM_WORDS[TEAM_COUNT] = {"everyone", "red", "blue"};

bool squad_takes_orders(const View *view, int teammate, Team team)
{
    return view->teammates[teammate].bot && view->people[teammate].status == STATUS_ACTIVE &&
           (team == TEAM_LEAD || view->teammates[teammate].team == team);
}

bool squad_has_team(const View *view, Team team)
{
    for (int i = 0; i < view->teammate_count; i++)
        if (squad_takes_orders(view, i, team))
            return true;
    return false;
}

bool squad_obeys_you(const MapScene *scene, int teammate, Team team)
{
    PersonId commander = scene->view->teammates[teammate].commander;
    return squad_takes_orders(scene->view, teammate, team) &&
           (commander == NOBODY || commander == scene->you);
}

bool squad_has_your_team(const MapScene *scene, Team team)
{
    for (int i = 0; i < scene->view->teammate_count; i++)
        if (squad_obeys_you(scene, i, team))
            return true;
    return false;
}

const ViewPerson *squad_commander(const View *view, Team team)
{
    for (int i = 0; i < view->teammate_count; i++)
        if (squad_takes_orders(view, i, team))
            return view_person(view, view->teammates[i].commander);
    return NULL;
}

BotConduct squad_conduct(const MapScene *scene, Team team)
{
    const View *view = scene->view;
    Engagement engagement = ENGAGE_FREELY;
    int men = 0, loud = 0;
    for (int i = 0; i < view->teammate_count; i++) {
        const ViewTeammate *bot = &view->teammates[i];
        if (!squad_obeys_you(scene, i, team))
            continue;
        engagement = men == 0 || bot->engagement == engagement ? bot->engagement : ENGAGEMENT_COUNT;
        loud += bot->loud;
        men++;
    }
    return (BotConduct){engagement, .loud = loud > 0 && loud == men,
                        .partly_loud = loud > 0 && loud < men};
}

const char *engagement_title(Engagement engagement)
{
    static const char *const TITLES[ENGAGEMENT_COUNT + 1] = {"weapons free", "less lethal",
                                                             "hold fire", "mixed rules"};
    return TITLES[engagement];
}

/* An order to everyone waits for both teams, and both wait for it. One that is queued is behind
 * something, if only a plan, which is not listed. */
int order_turn(const View *view, const TeamOrder *order)
{
    int red = 1, blue = 1, turn = 1;
    for (const TeamOrder *it = view->orders; order->queued && it <= order; it++) {
        if (!it->queued)
            continue;
        turn = 1 + max_int(it->team == TEAM_BLUE ? 0 : red, it->team == TEAM_RED ? 0 : blue);
        red = it->team == TEAM_BLUE ? red : turn;
        blue = it->team == TEAM_RED ? blue : turn;
    }
    return turn;
}

static bool is_at(const MapScene *scene, const TeamOrder *order, Point at)
{
    return point_equal(order->at, at) && at.x >= 1 && at.x <= scene->blueprint->width &&
           at.y >= 1 && at.y <= scene->blueprint->height;
}

const TeamOrder *order_at(const MapScene *scene, Point at)
{
    const View *view = scene->view;
    const TeamOrder *first = NULL;
    for (int i = 0; view && i < view->order_count; i++) {
        const TeamOrder *it = &view->orders[i];
        if (is_at(scene, it, at) && (!first || order_turn(view, it) < order_turn(view, first)))
            first = it;
    }
    return first;
}

/* In lower case, since `B` is a bomb. */
int order_draw_mark(Canvas canvas, int x, int y, Ink ink, Team team, int turn)
{
    return canvas_print(canvas, x, y, ink, "%c%c", TEAM_WORDS[team][0],
                        turn > LAST_DIGIT ? '+' : '0' + turn);
}

void orders_describe_at(const MapScene *scene, Point at, char out[ORDER_TEXT_SIZE])
{
    static const char *const TURNS[] = {"now", "next", "3rd"};
    const View *view = scene->view;
    out[0] = '\0';
    for (const TeamOrder *it = view->orders; it < view->orders + view->order_count; it++) {
        if (!is_at(scene, it, at))
            continue;
        const char *code = scene_go_code(scene, it->code);
        char nth[16], text[ORDER_TEXT_SIZE];
        int turn = order_turn(view, it);
        text_format(nth, sizeof nth, "%dth", turn);
        text_format(text, sizeof text, "%s%s %s: %s%s%s", out[0] ? "; " : "", TEAM_WORDS[it->team],
                    turn <= COUNT_OF(TURNS) ? TURNS[turn - 1] : nth, ORDER_NAMES[it->order],
                    code ? " on " : "", code ? code : "");
        text_append(out, ORDER_TEXT_SIZE, text);
    }
}

static bool is_bot_like(const View *view, int teammate, BotConduct conduct)
{
    return squad_takes_orders(view, teammate, TEAM_LEAD) &&
           view->teammates[teammate].engagement == conduct.engagement &&
           view->teammates[teammate].loud == conduct.loud;
}

/* "hold fire, loud: 2 4". False, with nothing drawn, when it is nobody's. */
static bool draw_conduct(Canvas canvas, int y, const MapScene *scene, BotConduct conduct)
{
    const View *view = scene->view;
    char how[32] = "", spaced[2 * MAX_TEAMMATES + 1] = "", packed[MAX_TEAMMATES + 1] = "";
    bool all = true;
    for (int i = 0; i < view->teammate_count; i++) {
        Figure figure = scene_figure(scene, canvas, &view->people[i]);
        if (is_bot_like(view, i, conduct)) {
            text_append(spaced, sizeof spaced, spaced[0] ? " " : "");
            text_append(spaced, sizeof spaced, figure.glyph);
            text_append(packed, sizeof packed, figure.glyph);
        } else if (squad_takes_orders(view, i, TEAM_LEAD)) {
            all = false;
        }
    }
    if (!packed[0])
        return false;
    if (conduct.engagement != ENGAGE_FREELY)
        text_append_item(how, sizeof how, engagement_title(conduct.engagement));
    if (conduct.loud)
        text_append_item(how, sizeof how, "loud");
    int x = canvas_print(canvas, 0, y, INK_WARNING, "%s: ", how), room = canvas.width - x;
    canvas_text_fit(canvas, x, y, room, INK_BRIGHT,
                    all                            ? "all"
                    : text_columns(spaced) <= room ? spaced
                                                   : packed);
    return true;
}

static const char *name_of(const MapScene *scene, const ViewPerson *person)
{
    return person->id == scene->you ? "you" : person->title;
}

/* "Red: you  Blue: Bo". False, with nothing drawn, for a player who is alone with his bots. */
static bool draw_commanders(Canvas canvas, const MapScene *scene)
{
    const View *view = scene->view;
    const ViewPerson *red = squad_commander(view, TEAM_RED),
                     *blue = squad_commander(view, TEAM_BLUE);
    int players = 0, half = canvas.width / 2;
    for (int i = 0; i < view->teammate_count; i++)
        players += !view->teammates[i].bot;
    if (players < 2 || (!red && !blue))
        return false;
    if (red && blue && red != blue) {
        int x = canvas_text(canvas, 0, 0, INK_RED_TEAM, "Red: ");
        canvas_text_fit(canvas, x, 0, half - x - 1, INK_PLAIN, name_of(scene, red));
        x = canvas_text(canvas, half, 0, INK_BLUE_TEAM, "Blue: ");
        canvas_text_fit(canvas, x, 0, canvas.width - x, INK_PLAIN, name_of(scene, blue));
    } else {
        int x = canvas_text(canvas, 0, 0, INK_DIM, "Bots obey ");
        canvas_text_fit(canvas, x, 0, canvas.width - x, INK_PLAIN,
                        name_of(scene, red ? red : blue));
    }
    return true;
}

static int draw_conducts(Canvas canvas, const MapScene *scene)
{
    int y = draw_commanders(canvas, scene);
    for (Engagement engagement = 0; engagement < ENGAGEMENT_COUNT; engagement++)
        for (int loud = engagement == ENGAGE_FREELY; loud <= 1; loud++)
            y += draw_conduct(canvas, y, scene, (BotConduct){engagement, .loud = loud});
    return y;
}

static void draw_order(Canvas row, const MapScene *scene, const TeamOrder *order, int more)
{
    static const char *const SHORT_NAMES[ORDER_COUNT] = {[ORDER_OPEN] = "open",
                                                         [ORDER_BREACH] = "breach",
                                                         [ORDER_BANG] = "bang",
                                                         [ORDER_TAKE] = "take"};
    const char *code = scene_go_code(scene, order->code), *name = ORDER_NAMES[order->order];
    char tally[16] = "", when[TITLE_SIZE + 8] = "";
    if (more > 0)
        text_format(tally, sizeof tally, " +%d", more);
    if (code)
        text_format(when, sizeof when, " on %s", code);
    int right = row.width - text_columns(tally);
    if (TEXT_X + text_columns(name) + text_columns(when) > right && SHORT_NAMES[order->order])
        name = SHORT_NAMES[order->order];
    order_draw_mark(row, 0, 0, team_ink(order->team), order->team, order_turn(scene->view, order));
    int x = canvas_text(row, TEXT_X, 0, order->queued ? INK_PLAIN : INK_BRIGHT, name);
    x = canvas_text_fit(row, x, 0, right - x, INK_WARNING, when);
    canvas_text(row, x, 0, INK_DIM, tally);
}

int squad_draw_status(Canvas canvas, const MapScene *scene, int spare_rows)
{
    const View *view = scene->view;
    int top = draw_conducts(canvas, scene);
    int room = min_int(max_int(LEAST_ORDER_ROWS, spare_rows - top), canvas.height - top);
    int shown = clamp_int(room, 0, view->order_count);
    for (int i = 0; i < shown; i++)
        draw_order(canvas_part(canvas, 0, top + i, canvas.width, 1), scene, &view->orders[i],
                   i == shown - 1 ? view->order_count - shown : 0);
    return min_int(top + shown, canvas.height);
}
