#include "tests/soak/ugly_plans.h"

#include <string.h>

#include "game/base/geometry.h"
#include "game/base/rng.h"
#include "game/content/page.h"

enum { MOST_WIDTH = 44, MOST_HEIGHT = 24, YARD = 5 };

typedef struct {
    Rng rng;
    int width, height;
    char rows[MOST_HEIGHT + 2][MOST_WIDTH + 2];
    bool reached[MOST_HEIGHT + 2][MOST_WIDTH + 2];
} Plan;

static bool is_inside(const Plan *plan, Point at)
{
    return at.x > YARD && at.x < plan->width && at.y > 1 && at.y < plan->height;
}

static void draw(Plan *plan, Point at, char symbol)
{
    if (is_inside(plan, at))
        plan->rows[at.y][at.x] = symbol;
}

static Point anywhere(Plan *plan)
{
    int x = rng_between(&plan->rng, YARD + 1, plan->width - 1);
    return (Point){x, rng_between(&plan->rng, 2, plan->height - 1)};
}

static char any_of(Plan *plan, const char *symbols)
{
    return symbols[rng_below(&plan->rng, (int)strlen(symbols))];
}

static char any_opening(Plan *plan)
{
    return any_of(plan, "+++++**//=%");
}

/* Straight or diagonal; single, double, or a pair with a corridor one tile wide between. */
static void draw_wall(Plan *plan)
{
    Dir dir = (Dir)(rng_chance(&plan->rng, 30) ? rng_below(&plan->rng, DIR_COUNT)
                                               : 2 * rng_below(&plan->rng, 4));
    Point at = anywhere(plan), aside = DIR_OFFSETS[dir_turn(dir, dir_is_diagonal(dir) ? 1 : 2)];
    int twin = rng_below(&plan->rng, 3);
    for (int left = rng_between(&plan->rng, 4, 30); left > 0; left--, at = point_step(at, dir)) {
        draw(plan, at, '#');
        draw(plan, (Point){at.x + twin * aside.x, at.y + twin * aside.y}, '#');
    }
}

/* Down to one tile of floor, with its doors anywhere round it, corners too, or with none. */
static void draw_room(Plan *plan)
{
    Point corner = anywhere(plan), rim[64];
    int width = rng_between(&plan->rng, 2, 9), height = rng_between(&plan->rng, 2, 6), count = 0;
    for (int y = 0; y <= height; y++)
        for (int x = 0; x <= width; x++) {
            bool edge = x % width == 0 || y % height == 0;
            rim[count] = (Point){corner.x + x, corner.y + y};
            draw(plan, rim[count], edge ? '#' : '.');
            count += edge;
        }
    for (int doors = rng_below(&plan->rng, 4); doors > 0; doors--) {
        int nth = rng_below(&plan->rng, count - 1);
        draw(plan, rim[nth], any_opening(plan));
        if (rng_chance(&plan->rng, 30))
            draw(plan, rim[nth + 1], any_opening(plan));
    }
}

static void scatter(Plan *plan, int count, char on, const char *symbols)
{
    while (count-- > 0) {
        Point at = anywhere(plan);
        if (plan->rows[at.y][at.x] == on)
            draw(plan, at, any_of(plan, symbols));
    }
}

static void flood(Plan *plan, Point at)
{
    if (plan->reached[at.y][at.x] || !strchr(".@_+*/", plan->rows[at.y][at.x]))
        return;
    plan->reached[at.y][at.x] = true;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2)
        flood(plan, point_step(at, dir));
}

static void draw_building(Plan *plan)
{
    for (Point at = {1, 1}; at.y <= plan->height; at.y++)
        for (at.x = 1; at.x <= plan->width; at.x++)
            plan->rows[at.y][at.x] =
                is_inside(plan, at) || (at.x > 1 && at.x < YARD && at.y > 1 && at.y < plan->height)
                    ? '.'
                    : '#';
    int area = plan->width * plan->height;
    for (int i = rng_between(&plan->rng, area / 70, area / 25); i > 0; i--)
        (rng_chance(&plan->rng, 50) ? draw_wall : draw_room)(plan);
    scatter(plan, area / 8, '#', "+++*/=%");
    scatter(plan, area / 25, '.', "#&&");
    for (int doors = 3; doors > 0; doors--) {
        Point at = {YARD, rng_between(&plan->rng, 2, plan->height - 1)};
        plan->rows[at.y][at.x] = any_of(plan, "++*");
        draw(plan, point_step(at, DIR_EAST), '.');
    }
    memcpy(&plan->rows[2][2], "@@", 2);
    memcpy(&plan->rows[3][2], "@@", 2);
    memcpy(&plan->rows[plan->height - 1][2], "__", 2);
}

static bool mark_floor(Plan *plan, char mark)
{
    for (int tries = 0; tries < 100; tries++) {
        Point at = anywhere(plan);
        if (plan->reached[at.y][at.x] && plan->rows[at.y][at.x] == '.') {
            draw(plan, at, mark);
            return true;
        }
    }
    return false;
}

/* Whether any of them gives the team something to do. */
static bool add_people(Plan *plan, Writer *out)
{
    static const char *const KINDS[] = {"suspect",   "coward", "runner",  "hardened",
                                        "jailer",    "hunter", "captor",  "possum",
                                        "trickster", "sentry", "fanatic", "ambusher"};
    bool has_hostage = mark_floor(plan, 'H');
    if (has_hostage)
        page_print(out, "[hostage clerk]\nat = H\n");
    if (mark_floor(plan, 'V'))
        page_print(out, "[civilian visitor]\nat = V\n");
    bool has_suspect = false;
    for (int nth = rng_between(&plan->rng, 1, 4); nth > 0; nth--)
        if (mark_floor(plan, (char)('A' + nth))) {
            has_suspect = true;
            page_print(out, "[suspect man%d]\nat = %c\narchetype = %s\n", nth, 'A' + nth,
                       KINDS[rng_below(&plan->rng, COUNT_OF(KINDS))]);
            if (has_hostage && nth == 1)
                page_print(out, "hostages = clerk\nhostage_shoot_chance = 10\n");
        }
    return has_hostage || has_suspect;
}

static bool try_plan(Writer *out, Rng rng, bool walls_in)
{
    Plan plan = {.rng = rng};
    plan.width = rng_between(&plan.rng, 18, MOST_WIDTH);
    plan.height = rng_between(&plan.rng, 10, MOST_HEIGHT);
    draw_building(&plan);
    Point closet = {plan.width - 1, plan.height - 1};
    for (Dir dir = DIR_NORTH; walls_in && dir < DIR_COUNT; dir++)
        draw(&plan, point_step(closet, dir), '#');
    if (walls_in) {
        draw(&plan, closet, 'Z');
        page_print(out, "[suspect hermit]\nat = Z\n");
    }
    flood(&plan, (Point){2, 2});
    if (!add_people(&plan, out) && !walls_in)
        return false;
    page_print(out, "[layout]\n");
    for (int y = 1; y <= plan.height; y++)
        page_print(out, "%s\n", &plan.rows[y][1]);
    page_text(out);
    return true;
}

/* A map with nothing to do never ends, so one with no room for anybody is drawn again. */
void ugly_plan(Writer *out, uint64_t seed, bool walls_in)
{
    for (int attempt = 0; !try_plan(out, rng_stream(seed, attempt, 0), walls_in); attempt++)
        writer_free(out);
}
