#include "game/ui/crew_status.h"

#include "game/base/text.h"
#include "game/ui/terminal/input.h"

enum { NAME_X = 3, ROOMY = 29 };

static int draw_score(Canvas canvas, const MapScene *scene)
{
    const View *view = scene->view;
    char clock[16], score[32];
    if (scene->notes && scene->notes->placing) {
        int x = canvas_text(canvas, 0, 0, INK_PLAIN, "Traps to set ");
        canvas_print(canvas, x, 0, view->traps_left > 0 ? INK_BRIGHT : INK_DIM, "%d",
                     view->traps_left);
        return 1;
    }
    text_clock(clock, sizeof clock, view->held_s * TICKS_PER_SECOND);
    text_format(score, sizeof score, "%d", view->crew_score);
    canvas_text(canvas, canvas_text(canvas, 0, 0, INK_PLAIN, "Held "), 0, INK_BRIGHT, clock);
    canvas_text_right(canvas, canvas_text_right(canvas, canvas.width, 0, INK_GOOD, score), 0,
                      INK_PLAIN, "Score ");
    return 1;
}

/* For one whom a player drives, that player's name. */
static const char *man_doing(const MapScene *scene, const ViewPerson *man, Ink *ink)
{
    static const char *const ORDERS[CREW_ORDER_COUNT] = {[CREW_ORDER_SENT] = "on his way",
                                                         [CREW_ORDER_HOLDING] = "holding",
                                                         [CREW_ORDER_ESCAPING] = "escaping"};
    const ViewTeammate *driven = view_teammate(scene->view, man->id);
    const char *driver =
        driven && scene->notes ? scene->notes->players[driven - scene->view->teammates] : NULL;
    *ink = man->status == STATUS_ESCAPED ? INK_GOOD : INK_BAD;
    if (man->status == STATUS_ESCAPED)
        return "got away";
    if (man->status != STATUS_ACTIVE || man->compelled || scene_is_stunned(scene, man))
        return person_doing(man);
    *ink = driven || ORDERS[man->order] ? INK_BRIGHT : INK_PLAIN;
    if (driven && driven->work != COMMAND_NONE)
        return work_title(driven->work);
    if (driver)
        return driver;
    if (!man->tell[0] && !ORDERS[man->order])
        return "waiting";
    return ORDERS[man->order] && man->aiming_at == NOBODY ? ORDERS[man->order] : person_doing(man);
}

/* A long word takes its room from the bar, whose colour still tells his health. */
static void draw_man(Canvas row, const MapScene *scene, const ViewPerson *man)
{
    int name_width = row.width >= ROOMY ? 12 : 8, bar_x = NAME_X + name_width + 1;
    Ink ink;
    const char *doing = man_doing(scene, man, &ink);
    bool picked = man->id == scene->target ||
                  (scene->notes && scene->notes->picks_all && person_is_danger(man));
    if (picked)
        canvas_shade(row, PAPER_SELECTED);
    canvas_hotspot(row, PRESS_ITEM + (uint32_t)man->id);
    scene_draw_other_storey(scene, row, scene_draw_figure(scene, row, 0, 0, man), 0,
                            scene_centre(scene), man);
    canvas_text_fit(row, NAME_X, 0, name_width,
                    picked || man->id == scene->you ? INK_BRIGHT : INK_PLAIN, man->title);
    int x = canvas_bar(row, bar_x, 0, clamp_int(row.width - bar_x - 1 - text_columns(doing), 1, 3),
                       health_ink(man->health), man->health, FULL_HEALTH) +
            1;
    canvas_text_fit(row, x, 0, row.width - x, ink, doing);
}

/* In the order in which Tab goes through them, wherever the View has them. */
static int list_men(const MapScene *scene, const ViewPerson *men[MAX_PERSON_IDS], int *marked)
{
    int count = 0;
    for (PersonId id = NOBODY + 1; id < MAX_PERSON_IDS; id++) {
        const ViewPerson *man = view_person(scene->view, id);
        if (!man || !scene_is_friend(scene, man))
            continue;
        if (id == scene->target || id == scene->you)
            *marked = count;
        men[count++] = man;
    }
    return count;
}

int crew_draw_status(Canvas canvas, const MapScene *scene)
{
    const ViewPerson *men[MAX_PERSON_IDS];
    int marked = 0, count = list_men(scene, men, &marked), y = draw_score(canvas, scene);
    int shown = y + count <= canvas.height ? count : max_int(0, canvas.height - y - 1);
    int first = clamp_int(marked - shown / 2, 0, count - shown);
    for (int i = first; i < first + shown; i++)
        draw_man(canvas_part(canvas, 0, y++, canvas.width, 1), scene, men[i]);
    if (shown < count)
        canvas_print(canvas, NAME_X, y++, INK_DIM, "and %d more", count - shown);
    return y;
}
