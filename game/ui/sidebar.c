#include "game/ui/sidebar.h"

#include <math.h>
#include <string.h>

#include "game/base/text.h"
#include "game/terrain/storeys.h"
#include "game/ui/crew_status.h"
#include "game/ui/hats/looks.h"
#include "game/ui/map/map_view.h"
#include "game/ui/squad_status.h"
#include "game/ui/stuns.h"
#include "game/ui/terminal/input.h"

enum { NARROW = 26, WIDE = 36, WIDE_FROM = 120, NAME_X = 3, MAX_CONTACTS = 32 };
enum { LEAST_CONTACT_ROWS = 3, AMPLE_CONTACT_ROWS = 5 };

/* The rows still free, from the top down. */
typedef struct {
    Canvas canvas;
    const MapScene *scene;
    int y;
} Column;

int sidebar_width(Canvas body, const Blueprint *blueprint)
{
    if (body.width < WIDE_FROM)
        return NARROW;
    Canvas map = canvas_part(body, 0, 0, body.width - NARROW, body.height);
    int spare = body.width - map_view_wanted_columns(map, blueprint);
    return look_is_painted(body.look) ? clamp_int(spare, NARROW, WIDE) : WIDE;
}

/* The law forgives a shot just after a man gives up, but that is no advice to fire. */
const char *force_verdict(const ViewPerson *person, Ink *ink)
{
    Force force = person->status == STATUS_ACTIVE ? person->force : FORCE_NONE;
    *ink = force == FORCE_LETHAL ? INK_BAD : force == FORCE_LESSER ? INK_WARNING : INK_GOOD;
    if (force == FORCE_LETHAL)
        return "threat: you may fire";
    return force == FORCE_LESSER ? "less-lethal only" : "no threat: hold fire";
}

static const char *officer_doing(const ViewPerson *person, const ViewTeammate *officer)
{
    if (person->status != STATUS_ACTIVE)
        return person_doing(person);
    if (officer->work != COMMAND_NONE)
        return work_title(officer->work);
    if (officer->bot && person->tell[0])
        return person->tell;
    if (person->has_coffee)
        return "coffee";
    return person->stance == STANCE_CROUCHED  ? "crouch"
           : person->stance == STANCE_STACKED ? "stacked"
                                              : PACE_NAMES[officer->pace];
}

/* The go-code that is all he still needs, or NULL. */
static const char *awaited_title(const MapScene *scene, const ViewPerson *person,
                                 const ViewTeammate *officer)
{
    bool waits = officer->bot ? strcmp(officer_doing(person, officer), TELL_AWAITING_GO) == 0
                              : officer->work == COMMAND_NONE;
    int code = scene_awaited_code(scene, (int)(officer - scene->view->teammates));
    return waits ? scene_go_code(scene, code) : NULL;
}

static void draw_officer(Column *column, const ViewPerson *person, const ViewTeammate *officer)
{
    Canvas row = canvas_part(column->canvas, 0, column->y++, column->canvas.width, 1);
    bool roomy = row.width > NARROW + 2, you = person->id == column->scene->you;
    int name_width = roomy ? 10 : 7, bar_width = roomy ? 5 : 3;
    canvas_hotspot(row, PRESS_ITEM + (uint32_t)person->id);
    scene_draw_figure(column->scene, row, 0, 0, person);
    scene_draw_other_storey(column->scene, row, TILE_COLUMNS, 0, scene_origin(column->scene),
                            person);
    int name_end =
        canvas_text_fit(row, NAME_X, 0, name_width - officer->ready,
                        you ? INK_BRIGHT : team_ink(officer->team), you ? "You" : person->title);
    if (officer->ready)
        canvas_text(row, name_end + (name_end + 1 < NAME_X + name_width), 0, INK_GOOD,
                    canvas_glyph(row, GLYPH_DONE));

    /* A long word takes its room from the bar, whose colour still tells his health. */
    int bar_x = NAME_X + name_width + 1, most_columns = row.width - bar_x - 2;
    const char *code = awaited_title(column->scene, person, officer);
    char doing[TITLE_SIZE + 8];
    text_format(doing, sizeof doing, "%s%s",
                code && text_columns(code) + 3 <= most_columns ? "on " : "",
                code ? code : officer_doing(person, officer));
    const TeamNotes *notes = column->scene->notes;
    bool cut_off = notes && notes->cut_off[officer - column->scene->view->teammates];
    if (cut_off && person->status == STATUS_ACTIVE)
        text_copy(doing, sizeof doing, "cut off");
    bar_width = clamp_int(most_columns + 1 - text_columns(doing), 1, bar_width);
    int x = canvas_bar(row, bar_x, 0, bar_width, health_ink(person->health), person->health,
                       FULL_HEALTH) +
            1;
    canvas_text_fit(row, x, 0, row.width - x,
                    person->status != STATUS_ACTIVE ? INK_BAD
                    : code || cut_off               ? INK_WARNING
                                                    : INK_PLAIN,
                    doing);
}

/* The step after the next has a row only in a tall sidebar. */
static void draw_own_steps(Column *column)
{
    enum { TALL = 26, MOST_ROWS = 2 };
    const TeamNotes *notes = column->scene->notes;
    if (!notes || notes->step == 0)
        return;
    Canvas rows = canvas_part(column->canvas, 0, column->y, column->canvas.width, MOST_ROWS);
    int x = canvas_print(rows, 0, 0, INK_KEY, "%d/%d ", notes->step, notes->step_count);
    column->y += min_int(
        MOST_ROWS, canvas_wrap(rows, x, 0, notes->waits ? INK_WARNING : INK_BRIGHT, notes->next));
    if (!notes->then[0] || column->canvas.height < TALL)
        return;
    x = canvas_text(column->canvas, x, column->y, INK_DIM, "then ");
    canvas_text_fit(column->canvas, x, column->y++, column->canvas.width - x, INK_DIM, notes->then);
}

static void draw_marksman(Column *column)
{
    const MapScene *scene = column->scene;
    const Marksman *marksman = &scene->view->marksman;
    const char *code = scene_go_code(scene, marksman->code);
    if (!point_is_somewhere(marksman->window) || !code)
        return;
    Canvas row = canvas_part(column->canvas, 0, column->y++, column->canvas.width, 1);
    scene_draw_marksman(marksman, row, 0, 0);
    int x = canvas_text(row, NAME_X, 0, INK_OFFICER, "Marksman") + 1;
    Ticks wait = marksman->ready_at - scene->now;
    if (wait > 0)
        canvas_print(row, x, 0, INK_PLAIN, "moving %d s",
                     (wait + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    else
        canvas_print(row, x, 0, INK_WARNING, "on %s", code);
}

/* It stands in the rule over the contacts, since rows are few. The team hears only what is said
 * within earshot, so calm is not claimed. */
static void draw_crew(Column *column)
{
    static const struct {
        const char *text;
        Ink ink;
    } ALERTS[CREW_ALERT_COUNT] = {[CREW_CALM] = {"Suspects: no alarm heard", INK_DIM},
                                  [CREW_UNEASY] = {"Suspects: uneasy", INK_WARNING},
                                  [CREW_ALARMED] = {"Suspects: alarmed", INK_BAD},
                                  [CREW_SIEGE] = {"Suspects: under siege", INK_BAD}};
    const View *view = column->scene->view;
    Canvas canvas = column->canvas;
    int x = view->objective_count == 0 || view->danger_over
                ? 0
                : canvas_text(canvas, 0, column->y, ALERTS[view->crew_alert].ink,
                              ALERTS[view->crew_alert].text) +
                      1;
    canvas_rule(canvas, x, column->y++, canvas.width - x);
    if (view->listening_in && !view->danger_over)
        canvas_text(canvas, 0, column->y++, INK_SPEECH, "Listening to their radio");
}

static void draw_weapon(Column *column, const ViewTeammate *officer)
{
    enum { AIM_WIDTH = 3 };
    if (officer->in_hand < 0 || officer->in_hand >= officer->kit_count)
        return;
    const Carried *gun = &officer->kit[officer->in_hand];
    const ItemCard *card = &column->scene->blueprint->items[gun->item];
    Canvas canvas = column->canvas;
    int y = column->y++, bar_x = canvas.width - AIM_WIDTH;
    int x = canvas_text_fit(canvas, 0, y, canvas.width - 14, INK_PLAIN, card->title) + 1;
    canvas_print(canvas, x, y, gun->loaded * 4 <= card->magazine ? INK_BAD : INK_BRIGHT, "%d/%d",
                 gun->loaded, gun->spare);
    Ticks settle = max_int(1, card->settle),
          still = clamp_int(column->scene->now - officer->stepped_at, 0, settle);
    canvas_text_right(canvas, bar_x - 1, y, INK_DIM, "aim");
    canvas_bar(canvas, bar_x, y, AIM_WIDTH, still == settle ? INK_GOOD : INK_WARNING, still,
               settle);
}

static void draw_kit(Column *column, const ViewTeammate *officer)
{
    int x = 0;
    draw_weapon(column, officer);
    for (int i = 0; i < officer->kit_count; i++) {
        const Carried *carried = &officer->kit[i];
        const ItemCard *card = &column->scene->blueprint->items[carried->item];
        if (!item_is_grenade(card->kind) && card->kind != ITEM_CHARGE && card->kind != ITEM_WEDGE)
            continue;
        if (x > 0 && x + text_columns(card->title) + 2 > column->canvas.width) {
            x = 0;
            column->y++;
        }
        x = canvas_text(column->canvas, x, column->y, carried->count > 0 ? INK_PLAIN : INK_DIM,
                        card->title);
        x = canvas_print(column->canvas, x + 1, column->y,
                         carried->count > 0 ? INK_BRIGHT : INK_DIM, "%d", carried->count) +
            2;
    }
    column->y += x > 0;
}

/* One key may open several doors. */
static void draw_keys(Column *column)
{
    const Blueprint *blueprint = column->scene->blueprint;
    uint64_t held = column->scene->view->keys;
    char keys[4 * TITLE_SIZE] = "";
    for (int i = 0; i < blueprint->lock_count; i++) {
        bool listed = false;
        for (int before = 0; before < i; before++)
            listed |= strcmp(blueprint->locks[before].title, blueprint->locks[i].title) == 0;
        if (held >> i & 1 && !listed)
            text_append_item(keys, sizeof keys, blueprint->locks[i].title);
    }
    if (keys[0])
        canvas_text_fit(column->canvas, 0, column->y++, column->canvas.width, INK_ITEM, keys);
}

/* It stands in the rule over his kit, and only where there is any shadow to stand in. */
static void draw_light(Column *column, const ViewPerson *you)
{
    static const char *const SEEN_BY[LIGHT_COUNT] = {"In the light", "In shadow: seen at 8 m",
                                                     "In the dark: seen at 3 m"};
    _Static_assert(DIM_SIGHT_M == 8 && DARK_SIGHT_M == 3, "as those say");
    Canvas canvas = column->canvas;
    int y = column->y++, x = 0;
    Vision vision = scene_eye(column->scene, you).vision;
    if (you->aid == AID_TORCH)
        x = canvas_text(canvas, 0, y, INK_WARNING, "Torch on: it shows you") + 1;
    else if (column->scene->blueprint->has_shadows)
        x = canvas_text(canvas, 0, y, you->light == LIGHT_LIT ? INK_WARNING : INK_SHADOW,
                        SEEN_BY[you->light]) +
            1;
    canvas_rule(canvas, x, y, canvas.width - x);
    if (vision != VISION_NAKED)
        canvas_text(canvas, 0, column->y++, vision == VISION_NIGHT ? INK_GOOD : INK_BAD,
                    vision == VISION_NIGHT ? "Night vision on" : "Night vision: dazzled");
}

/* The higher, the sooner he needs a look. */
static int importance(const MapScene *scene, const ViewPerson *person)
{
    int rank = person->id == scene->target                                  ? 5
               : scene_is_enemy(scene, person)                              ? 4
               : person->cuffable                                           ? 3
               : person->role != ROLE_SUSPECT && person_is_standing(person) ? 2
                                                                            : 1;
    return rank * 1000 + min_int(person->urgency, 999);
}

static int list_contacts(const MapScene *scene, const ViewPerson *out[MAX_CONTACTS])
{
    int count = 0;
    for (int i = scene->view->teammate_count; i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (!person->in_sight || !status_is_on_map(person->status) ||
            scene_is_friend(scene, person))
            continue;
        int place = count;
        for (; place > 0 && importance(scene, out[place - 1]) < importance(scene, person); place--)
            if (place < MAX_CONTACTS)
                out[place] = out[place - 1];
        if (place < MAX_CONTACTS)
            out[place] = person;
        count = min_int(count + 1, MAX_CONTACTS);
    }
    return count;
}

static void draw_stun(const MapScene *scene, Canvas row, const ViewPerson *person)
{
    enum { LEAST_FOR_WORDS = 20 };
    char verdict[STUN_VERDICT_SIZE];
    Ink ink = stun_verdict(scene, person, row.width < LEAST_FOR_WORDS, verdict);
    canvas_text(row, 0, 0, ink, verdict);
}

static void draw_tell(const Column *column, const ViewPerson *person, int x, int y)
{
    const MapScene *scene = column->scene;
    Canvas row = canvas_part(column->canvas, x, y, column->canvas.width - x, 1);
    Stun foreseen = scene->throw ? scene_stun_foreseen(scene, scene->throw, person) : (Stun){0};
    if (foreseen.time > 0)
        canvas_print(row, 0, 0, foreseen.full ? INK_GOOD : INK_WARNING, "%.1f s %s",
                     ticks_to_seconds(foreseen.time), foreseen.full ? "in full" : "in part");
    else if (scene_is_stunned(scene, person))
        draw_stun(scene, row, person);
    else
        canvas_text_fit(row, 0, 0, row.width,
                        scene_figure(scene, row, person).alarming ? INK_BAD : INK_DIM,
                        person_doing(person));
}

static int name_columns(Canvas canvas)
{
    enum { DISTANCE_COLUMNS = 5 };
    return canvas.width - NAME_X - DISTANCE_COLUMNS;
}

static bool gear_needs_a_row(Canvas canvas, const ViewPerson *person)
{
    const char *gear = person_gear(person);
    return gear[0] && text_columns(person->title) + 1 + text_columns(gear) > name_columns(canvas);
}

static void draw_particulars(Column *column, const ViewPerson *person, int name_end)
{
    Canvas canvas = column->canvas;
    int top = column->y - 1;
    const Terrain *terrain = column->scene->terrain;
    Point origin = scene_origin(column->scene);
    if (point_is_somewhere(origin))
        canvas_print(canvas, canvas.width - 5, top, INK_PLAIN, "%3ld m",
                     lround(sqrt(storey_distance_squared(terrain, origin, person->at))));
    if (gear_needs_a_row(canvas, person))
        canvas_text(canvas, NAME_X, column->y++, INK_ITEM, person_gear(person));
    else
        canvas_text(canvas, name_end + 1, top, INK_ITEM, person_gear(person));
    draw_tell(column, person, NAME_X, column->y++);
}

static void draw_contact(Column *column, const ViewPerson *person, bool two_rows)
{
    const MapScene *scene = column->scene;
    Canvas canvas = column->canvas;
    bool target = person->id == scene->target;
    int top = column->y++,
        name_width = two_rows || target ? name_columns(canvas) - 1 : canvas.width / 3 - 1;
    if (target)
        canvas_shade(canvas_part(canvas, 0, top, canvas.width, 1), PAPER_SELECTED);
    scene_draw_figure(scene, canvas, 0, top, person);
    scene_draw_other_storey(scene, canvas, TILE_COLUMNS, top, scene_origin(scene), person);
    int x = canvas_text_fit(canvas, NAME_X, top, name_width, target ? INK_BRIGHT : INK_PLAIN,
                            person->title);
    if (two_rows || target)
        draw_particulars(column, person, x);
    else
        draw_tell(column, person, NAME_X + name_width + 1, top);
    if (target && person->role != ROLE_HOSTAGE && !scene_is_crews(scene)) {
        Ink ink;
        const char *verdict = force_verdict(person, &ink);
        canvas_text(canvas, NAME_X, column->y++, ink, verdict);
    }
    canvas_hotspot(canvas_part(canvas, 0, top, canvas.width, column->y - top),
                   PRESS_ITEM + (uint32_t)person->id);
}

static void draw_contacts(Column *column, int bottom)
{
    const ViewPerson *contacts[MAX_CONTACTS];
    int count = list_contacts(column->scene, contacts);
    int rows_in_full = 1;
    for (int i = 0; i < count; i++)
        rows_in_full += 2 + gear_needs_a_row(column->canvas, contacts[i]);
    bool two_rows = column->y + rows_in_full <= bottom;
    for (int i = 0; i < count && column->y < bottom; i++)
        if (i > 0 && i < count - 1 && column->y == bottom - 1)
            canvas_print(column->canvas, NAME_X, column->y++, INK_DIM, "and %d more", count - i);
        else
            draw_contact(column, contacts[i], two_rows);
}

/* Returns the rows that it takes. */
static int draw_objective(Canvas canvas, int y, const ObjectiveCard *card,
                          const ViewObjective *objective, bool whole)
{
    static const Glyph MARKS[GOAL_STATE_COUNT] = {GLYPH_OPEN, GLYPH_DONE, GLYPH_FAILED};
    static const Ink INKS[GOAL_STATE_COUNT] = {INK_PLAIN, INK_GOOD, INK_BAD};
    if (objective->hidden)
        return 0;
    bool can_wait = card->optional || objective->waiting;
    Ink ink = can_wait && objective->state == GOAL_OPEN ? INK_DIM : INKS[objective->state];
    char title[OBJECTIVE_TITLE_SIZE + 8];
    text_format(title, sizeof title, "%s%s", objective->waiting ? "Then: " : "",
                card->title[0] ? card->title : objective->title);
    char tally[32] = "", text[OBJECTIVE_TITLE_SIZE + 48];
    if (objective->total > 1)
        text_format(tally, sizeof tally, " %d/%d", objective->done, objective->total);
    canvas_text(canvas, 0, y, ink, canvas_glyph(canvas, MARKS[objective->state]));
    if (!whole) {
        canvas_text(
            canvas,
            canvas_text_fit(canvas, 2, y, canvas.width - 2 - text_columns(tally), ink, title), y,
            ink, tally);
        return 1;
    }
    text_format(text, sizeof text, "%s%s%s", title, tally, card->optional ? " (optional)" : "");
    return canvas_wrap(canvas, 2, y, ink, text);
}

/* Returns the rows that it takes. */
static int draw_countdown(Canvas canvas, int y, const ViewCountdown *countdown, Ticks now,
                          bool whole)
{
    enum { SOON = SECONDS(20) };
    Ticks left = max_int(0, countdown->until - now);
    Ink ink = left <= SOON ? INK_BAD : INK_WARNING;
    char clock[16];
    text_clock(clock, sizeof clock, left + TICKS_PER_SECOND - 1);
    int x = canvas_text(canvas, 0, y, ink, clock) + 1;
    if (whole)
        return canvas_wrap(canvas, x, y, ink, countdown->text);
    canvas_text_fit(canvas, x, y, canvas.width - x, ink, countdown->text);
    return 1;
}

/* How much the foot of the sidebar says. */
typedef enum { DETAIL_WHOLE, DETAIL_ONE_ROW_EACH, DETAIL_SOONEST_COUNTDOWN } Detail;

/* Returns the rows that they take. */
static int draw_bomb_timers(Canvas canvas, const MapScene *scene)
{
    int rows = 0;
    for (int i = 0; i < scene->view->thing_count; i++) {
        const ViewThing *thing = &scene->view->things[i];
        char clock[16];
        if (thing->kind != THING_OBJECT || thing->state != OBJECT_LIVE ||
            thing->until <= scene->now || thing->until == NEVER)
            continue;
        text_clock(clock, sizeof clock, thing->until - scene->now);
        canvas_print(canvas, 0, rows++, INK_BAD, "B Bomb goes off in %s", clock);
    }
    return rows;
}

/* Clocks come first, since a full sidebar cuts from the bottom. Returns the rows taken. */
static int draw_objectives(Canvas canvas, const MapScene *scene, Detail detail)
{
    const View *view = scene->view;
    bool whole = detail == DETAIL_WHOLE;
    int rows = draw_bomb_timers(canvas, scene);
    for (int i = 0; i < view->countdown_count && (i == 0 || detail < DETAIL_SOONEST_COUNTDOWN); i++)
        rows += draw_countdown(canvas, rows, &view->countdowns[i], scene->now, whole);
    for (int i = 0; i < min_int(scene->blueprint->objective_count, view->objective_count); i++)
        rows += draw_objective(canvas, rows, &scene->blueprint->objectives[i], &view->objectives[i],
                               whole);
    return rows;
}

static int objective_rows(const Column *column, Detail detail)
{
    return draw_objectives((Canvas){.width = column->canvas.width}, column->scene, detail);
}

static void draw_kit_and_crew(Column *column)
{
    const ViewTeammate *you = view_teammate(column->scene->view, column->scene->you);
    if (you) {
        draw_light(column, view_person(column->scene->view, you->id));
        draw_kit(column, you);
        draw_keys(column);
    }
    draw_crew(column);
}

static int kit_and_crew_rows(const Column *column)
{
    Column measure = {.canvas.width = column->canvas.width, .scene = column->scene};
    draw_kit_and_crew(&measure);
    return measure.y;
}

/* The queue has the rows that those in sight and the objectives can spare. Even the present orders
 * give way to the first contact and the first objective. */
static void draw_orders(Column *column)
{
    enum { TARGET_ROWS = 4 };
    const MapScene *scene = column->scene;
    const ViewPerson *contacts[MAX_CONTACTS];
    Canvas canvas = column->canvas;
    int count = list_contacts(scene, contacts);
    int left = canvas.height - column->y - kit_and_crew_rows(column) - 1;
    int spare = left - max_int(LEAST_CONTACT_ROWS, 2 * count + 1) -
                objective_rows(column, DETAIL_ONE_ROW_EACH);
    int most = max_int(0, left - 1 - (count > 0 ? TARGET_ROWS : 0));
    column->y +=
        squad_draw_status(canvas_part(canvas, 0, column->y, canvas.width, most), scene, spare);
}

/* In a mission, only a tall sidebar has a row to spare for it. */
static void draw_hat(Column *column, PersonId who)
{
    enum { TALL = 30 };
    Hat hat = scene_hat(column->scene, who);
    if (hat != HAT_NONE &&
        (column->scene->view->objective_count == 0 || column->canvas.height >= TALL))
        canvas_print(column->canvas, NAME_X, column->y++, INK_DIM, "in a %s", hat_title(hat));
}

static void draw_team(Column *column)
{
    const View *view = column->scene->view;
    for (int i = 0; i < view->teammate_count; i++) {
        draw_officer(column, &view->people[i], &view->teammates[i]);
        draw_hat(column, view->people[i].id);
    }
    draw_marksman(column);
    draw_own_steps(column);
    draw_orders(column);
}

/* Their list scrolls, so it gives way to all the rest. */
static void draw_men(Column *column)
{
    enum { LEAST_ROWS = 5 };
    Canvas canvas = column->canvas;
    int rest = kit_and_crew_rows(column) + LEAST_CONTACT_ROWS + 1 +
               objective_rows(column, DETAIL_ONE_ROW_EACH);
    column->y += crew_draw_status(
        canvas_part(canvas, 0, 0, canvas.width, max_int(LEAST_ROWS, canvas.height - rest)),
        column->scene);
}

/* The objectives at the foot, and the contacts above them. Returns the rows left between. */
static Canvas draw_contacts_and_objectives(Column *column)
{
    const ViewPerson *contacts[MAX_CONTACTS];
    Canvas canvas = column->canvas;
    int left = canvas.height - column->y - 1;
    int most = left - (list_contacts(column->scene, contacts) > 0 ? LEAST_CONTACT_ROWS : 0);
    Detail detail = objective_rows(column, DETAIL_WHOLE) <= left - AMPLE_CONTACT_ROWS ? DETAIL_WHOLE
                    : objective_rows(column, DETAIL_ONE_ROW_EACH) <= most
                        ? DETAIL_ONE_ROW_EACH
                        : DETAIL_SOONEST_COUNTDOWN;
    int rows = min_int(objective_rows(column, detail), max_int(1, most));
    int bottom = canvas.height - rows - (rows > 0);
    draw_contacts(column, bottom);
    Canvas below = canvas_part(canvas, 0, bottom, canvas.width, rows + 1);
    canvas_fill(below, PAPER_PANEL);
    canvas_rule(below, 0, 0, below.width);
    draw_objectives(canvas_part(below, 0, 1, below.width, rows), column->scene, detail);
    return canvas_part(canvas, 0, column->y, canvas.width, bottom - column->y);
}

Canvas sidebar_draw(Canvas canvas, const MapScene *scene)
{
    canvas_side_panel(canvas);
    if (!scene->view)
        return (Canvas){0};

    Column column = {.canvas = canvas_part(canvas, 2, 0, canvas.width - 2 - (canvas.width > NARROW),
                                           canvas.height),
                     .scene = scene};
    if (scene_is_crews(scene))
        draw_men(&column);
    else
        draw_team(&column);
    draw_kit_and_crew(&column);
    return draw_contacts_and_objectives(&column);
}
