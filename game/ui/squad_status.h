/* What a View tells of the bots' orders and conduct, as marks and in words. */
#pragma once

#include "game/ui/scene.h"

enum { ORDER_TEXT_SIZE = 256 };

/* How bots go about whatever they are told to do. Zeroed, it is how they start. */
typedef struct {
    Engagement engagement; /* ENGAGEMENT_COUNT for a team whose men differ */
    bool loud;
    bool partly_loud; /* some of the team are, and `loud` is false */
} BotConduct;

/* Whether view->teammates[teammate] is a bot, on his feet, whom an order to that team reaches. */
bool squad_takes_orders(const View *view, int teammate, Team team);
bool squad_has_team(const View *view, Team team);
/* The same two for an order from `you`, which only reaches the bots that he commands. */
bool squad_obeys_you(const MapScene *scene, int teammate, Team team);
bool squad_has_your_team(const MapScene *scene, Team team);
/* Of red's or blue's bots. NULL when there are none, or no player commands them. */
const ViewPerson *squad_commander(const View *view, Team team);
/* Of those whom `you` command. */
BotConduct squad_conduct(const MapScene *scene, Team team);
const char *engagement_title(Engagement engagement);

/* 1 for what a team is doing, 2 for what it does next, and so on. */
int order_turn(const View *view, const TeamOrder *order);
/* The first to be carried out of those at that place, or NULL. */
const TeamOrder *order_at(const MapScene *scene, Point at);
/* The team's initial and the turn, in two columns. Returns the x after them. */
int order_draw_mark(Canvas canvas, int x, int y, Ink ink, Team team, int turn);
/* All at that place: "red now: stack up; blue next: cover on alpha". Empty for none. */
void orders_describe_at(const MapScene *scene, Point at, char out[ORDER_TEXT_SIZE]);

/* With several players, a row for who commands. Then one for each conduct that is not the usual,
 * and one for each order. The queue is cut short to keep to `spare_rows`, and the rest only by the
 * canvas. Returns the rows that it takes. */
int squad_draw_status(Canvas canvas, const MapScene *scene, int spare_rows);
