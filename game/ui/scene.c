#include "game/ui/scene.h"

enum { OWN_NOISE_TICKS = SECONDS(1) };

bool person_is_standing(const ViewPerson *person)
{
    return status_is_up(person->status);
}

bool person_is_danger(const ViewPerson *person)
{
    return person->role == ROLE_SUSPECT && person->status == STATUS_ACTIVE;
}

const char *person_doing(const ViewPerson *person)
{
    static const char *const STATES[STATUS_COUNT] = {
        [STATUS_CUFFED] = "cuffed", [STATUS_DOWN] = "down", [STATUS_DEAD] = "dead"};
    if (STATES[person->status])
        return STATES[person->status];
    return person->tell[0] ? person->tell : ROLE_NAMES[person->role];
}

const char *person_gear(const ViewPerson *person)
{
    if (person->role != ROLE_SUSPECT)
        return "";
    if (person->armoured)
        return person->radio ? "vest, radio" : "vest";
    return person->radio ? "radio" : "";
}

const char *scene_go_code(const MapScene *scene, int code)
{
    const Blueprint *blueprint = scene->blueprint;
    return code > 0 && code <= blueprint->go_code_count ? blueprint->go_codes[code - 1].title
                                                        : NULL;
}

Ink noise_ink(int noise_m)
{
    enum { QUIET_M = 2, LOUD_M = 10 };
    return noise_m <= QUIET_M ? INK_GOOD : noise_m < LOUD_M ? INK_WARNING : INK_BAD;
}

Ink team_ink(Team team)
{
    return team == TEAM_RED ? INK_RED_TEAM : team == TEAM_BLUE ? INK_BLUE_TEAM : INK_OFFICER;
}

const char *work_title(CommandKind work)
{
    static const char *const TITLES[COMMAND_KIND_COUNT] = {
        [COMMAND_NONE] = "",
        [COMMAND_OPEN] = "opening",
        [COMMAND_CLOSE] = "closing",
        [COMMAND_PICK] = "picking",
        [COMMAND_KICK] = "kicking",
        [COMMAND_RAM] = "ramming",
        [COMMAND_BLAST_LOCK] = "breaching",
        [COMMAND_CHARGE] = "setting",
        [COMMAND_MIRROR] = "mirror",
        [COMMAND_WEDGE] = "wedging",
        [COMMAND_DISARM_TRAP] = "disarming",
        [COMMAND_RELOAD] = "reloading",
        [COMMAND_SWITCH] = "switching",
        [COMMAND_THROW] = "throwing",
        [COMMAND_BANG] = "throwing",
        [COMMAND_PICK_UP] = "bagging",
        [COMMAND_CUFF] = "cuffing",
        [COMMAND_REVIVE] = "reviving",
        [COMMAND_LISTEN] = "listening",
        [COMMAND_KNOCK] = "knocking",
        [COMMAND_CALL_OUT] = "calling",
        [COMMAND_FEED_GAS] = "gassing",
    };
    return TITLES[work] ? TITLES[work] : "working";
}

static bool is_predicted(const MapScene *scene, const ViewPerson *person)
{
    return person->id == scene->you && point_is_somewhere(scene->you_at);
}

Point scene_place(const MapScene *scene, const ViewPerson *person)
{
    return is_predicted(scene, person) ? scene->you_at : person->at;
}

Point scene_origin(const MapScene *scene)
{
    if (!scene->view || scene->view->teammate_count == 0)
        return NOWHERE;
    const ViewPerson *you = view_person(scene->view, scene->you);
    return scene_place(scene, you ? you : &scene->view->people[0]);
}

Point scene_centre(const MapScene *scene)
{
    return point_is_somewhere(scene->focus) ? scene->focus : scene_origin(scene);
}

bool scene_is_stunned(const MapScene *scene, const ViewPerson *person)
{
    return person->status == STATUS_ACTIVE && person->stunned_until > scene->now;
}

Eye scene_eye(const MapScene *scene, const ViewPerson *person)
{
    return eye_of(person->role, person->status, person->stunned_until > scene->now,
                  scene_place(scene, person),
                  is_predicted(scene, person) ? scene->you_facing : person->facing);
}

bool scene_in_view(const MapScene *scene, Point at)
{
    return sight_sees(scene->terrain, eye_all_round(scene_origin(scene)), at);
}

bool scene_shows_cone(const MapScene *scene, const ViewPerson *person)
{
    return (scene->shown & SHOW_CONES) && person_is_danger(person) && person->in_sight &&
           !scene_is_stunned(scene, person);
}

int scene_own_noise_m(const MapScene *scene)
{
    const ViewTeammate *you = scene->view ? view_teammate(scene->view, scene->you) : NULL;
    return you && scene->now - you->noise_at < OWN_NOISE_TICKS ? you->noise_m : 0;
}

const ViewPerson *scene_person_at(const MapScene *scene, Point at)
{
    const ViewPerson *found = NULL;
    for (int i = 0; scene->view && i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (person->status != STATUS_EXTRACTED && point_equal(scene_place(scene, person), at) &&
            (!found || !person_is_standing(found)))
            found = person;
    }
    return found;
}

const ViewThing *scene_thing_at(const MapScene *scene, ThingKind kind, Point at)
{
    for (int i = 0; scene->view && i < scene->view->thing_count; i++)
        if (scene->view->things[i].kind == kind && point_equal(scene->view->things[i].at, at))
            return &scene->view->things[i];
    return NULL;
}

const FixtureCard *scene_fixture_at(const MapScene *scene, Point at)
{
    for (int i = 0; i < scene->blueprint->fixture_count; i++)
        if (point_equal(scene->blueprint->fixtures[i].at, at))
            return &scene->blueprint->fixtures[i];
    return NULL;
}

static Figure upright_figure(const MapScene *scene, const ViewPerson *person)
{
    static const Figure FIGURES[ROLE_COUNT] = {
        [ROLE_SUSPECT] = {.glyph = "S", .ink = INK_SUSPECT},
        [ROLE_HOSTAGE] = {.glyph = "H", .ink = INK_HOSTAGE},
        [ROLE_CIVILIAN] = {.glyph = "C", .ink = INK_CIVILIAN},
    };
    if (person->id == scene->you)
        return (Figure){.glyph = "@", .ink = INK_YOU};
    if (person->role != ROLE_OFFICER)
        return FIGURES[person->role];
    const ViewTeammate *officer = scene->view ? view_teammate(scene->view, person->id) : NULL;
    return (Figure){.glyph = {(char)('0' + person->id % 10)},
                    .ink = team_ink(officer ? officer->team : TEAM_LEAD)};
}

static const char *figure_state(const MapScene *scene, Canvas canvas, const ViewPerson *person)
{
    static const Picture STATES[STATUS_COUNT] = {
        [STATUS_SURRENDERED] = {"_", "_"}, [STATUS_CUFFED] = {"∞", "="},
        [STATUS_DOWN] = {"+", "+"},        [STATUS_DEAD] = {"†", "x"},
        [STATUS_EXTRACTED] = {"✓", " "},
    };
    if (STATES[person->status].ascii)
        return canvas_picture(canvas, STATES[person->status]);
    if (!person->in_sight)
        return "?";
    if (scene_is_stunned(scene, person))
        return "*";
    if (person->intent != INTENT_NONE)
        return "!";
    if (person->role == ROLE_HOSTAGE || person->role == ROLE_CIVILIAN)
        return person->freed ? canvas_glyph(canvas, GLYPH_BULLET) : " ";
    return canvas_glyph(
        canvas, GLYPH_ARROW + (is_predicted(scene, person) ? scene->you_facing : person->facing));
}

Figure scene_figure(const MapScene *scene, Canvas canvas, const ViewPerson *person)
{
    Figure figure = upright_figure(scene, person);
    figure.state = figure_state(scene, canvas, person);
    if (person->role == ROLE_SUSPECT && person->status != STATUS_ACTIVE)
        figure.glyph[0] = 's';

    bool suspect = person->role == ROLE_SUSPECT;
    if (person->status == STATUS_DEAD ||
        (suspect && person->status >= STATUS_CUFFED && !person->cuffable))
        figure.ink = INK_DIM;
    else if (suspect && (person->status != STATUS_ACTIVE || scene_is_stunned(scene, person)))
        figure.ink = INK_SUBDUED;
    else if (person->status == STATUS_DOWN)
        figure.ink = INK_BAD;
    else if (suspect)
        figure.alarming = person->intent != INTENT_NONE || person->aiming_at != NOBODY;
    return figure;
}

int scene_draw_figure(const MapScene *scene, Canvas canvas, int x, int y, const ViewPerson *person)
{
    Figure figure = scene_figure(scene, canvas, person);
    if (figure.alarming)
        canvas_shade(canvas_part(canvas, x, y, 2, 1), PAPER_ALARM);
    return canvas_text(canvas, canvas_text(canvas, x, y, figure.ink, figure.glyph), y, figure.ink,
                       figure.state);
}

int scene_draw_marksman(const Marksman *marksman, Canvas canvas, int x, int y)
{
    return canvas_print(canvas, x, y, INK_OFFICER, "M%s",
                        canvas_glyph(canvas, GLYPH_ARROW + marksman->facing));
}

const char *tile_title(Tile tile)
{
    static const char *const TITLES[TILE_COUNT] = {[TILE_OUTSIDE] = "Outside",
                                                   [TILE_WALL] = "Wall",
                                                   [TILE_FLOOR] = "Floor",
                                                   [TILE_DOOR] = "Door",
                                                   [TILE_OPEN_DOOR] = "Open door",
                                                   [TILE_LOCKED_DOOR] = "Locked door",
                                                   [TILE_WINDOW] = "Window",
                                                   [TILE_WEAK_WALL] = "Weak wall",
                                                   [TILE_COVER] = "Low cover",
                                                   [TILE_EXTRACTION] = "Extraction",
                                                   [TILE_STAIRS] = "Stairs",
                                                   [TILE_AJAR_DOOR] = "Door ajar",
                                                   [TILE_WEDGED_DOOR] = "Wedged door",
                                                   [TILE_BROKEN_DOOR] = "Broken door",
                                                   [TILE_BROKEN_WINDOW] = "Broken window",
                                                   [TILE_RUBBLE] = "Rubble",
                                                   [TILE_BARRICADED_DOOR] = "Barricaded door"};
    return TITLES[tile];
}

ObjectKind thing_object(const ViewThing *thing)
{
    bool known =
        thing->kind == THING_OBJECT && thing->variant >= 0 && thing->variant < OBJECT_KIND_COUNT;
    return known ? (ObjectKind)thing->variant : OBJECT_KIND_COUNT;
}

const char *thing_title(const ViewThing *thing)
{
    static const char *const TITLES[THING_KIND_COUNT] = {
        [THING_GRENADE] = "Grenade",       [THING_CHARGE] = "Charge",
        [THING_WEAPON] = "Weapon",         [THING_TRAP] = "Trapped door",
        [THING_SOUND] = "Something heard", [THING_PING] = "A teammate's mark",
        [THING_TARGET] = "Target"};
    static const char *const OBJECTS[OBJECT_KIND_COUNT + 1] = {"Bomb", "Evidence", "Alarm"};
    return thing->kind == THING_OBJECT ? OBJECTS[thing_object(thing)] : TITLES[thing->kind];
}
