#include "game/ui/scene.h"

#include "game/base/text.h"
#include "game/terrain/storeys.h"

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

int scene_awaited_code(const MapScene *scene, int teammate)
{
    int planned = scene->notes ? scene->notes->awaited_codes[teammate] : 0;
    return planned != 0 ? planned : scene->view->teammates[teammate].awaited_code;
}

const char *storey_arrow(Canvas canvas, int rise)
{
    return canvas_picture(canvas, rise > 0   ? (Picture){"▲", "^"}
                                  : rise < 0 ? (Picture){"▼", "v"}
                                             : (Picture){"≡", "="});
}

bool scene_storey_way(const Blueprint *blueprint, const Terrain *terrain, Canvas canvas, Point from,
                      Point to, char out[STOREY_WAY_SIZE])
{
    int storey = storey_at(terrain, to);
    if (storey == NO_STOREY || storey == storey_at(terrain, from))
        return false;
    text_format(out, STOREY_WAY_SIZE, "%s %s",
                storey_arrow(canvas, storeys_between(terrain, from, to)),
                blueprint->storeys[storey].title);
    return true;
}

Ink noise_ink(int noise_m)
{
    enum { QUIET_M = 2, LOUD_M = 10 };
    return noise_m <= QUIET_M ? INK_GOOD : noise_m < LOUD_M ? INK_WARNING : INK_BAD;
}

Ink health_ink(int health)
{
    return health > 66 ? INK_GOOD : health > 33 ? INK_WARNING : INK_BAD;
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
        [COMMAND_LOCK] = "at the lock",
        [COMMAND_BARRICADE] = "dragging",
        [COMMAND_UNCUFF] = "sawing",
    };
    return TITLES[work] ? TITLES[work] : "working";
}

Hat scene_hat(const MapScene *scene, PersonId who)
{
    const ViewTeammate *wearer = view_teammate(scene->view, who);
    return wearer ? scene->hats[wearer - scene->view->teammates] : HAT_NONE;
}

bool scene_is_crews(const MapScene *scene)
{
    return scene->view && view_side(scene->view) == SIDE_SUSPECTS;
}

bool scene_is_friend(const MapScene *scene, const ViewPerson *person)
{
    return person->role == (scene_is_crews(scene) ? ROLE_SUSPECT : ROLE_OFFICER);
}

bool scene_is_enemy(const MapScene *scene, const ViewPerson *person)
{
    return person->role == (scene_is_crews(scene) ? ROLE_OFFICER : ROLE_SUSPECT) &&
           person->status == STATUS_ACTIVE;
}

static bool is_predicted(const MapScene *scene, const ViewPerson *person)
{
    return person->id == scene->you && point_is_somewhere(scene->you_at);
}

Point scene_place(const MapScene *scene, const ViewPerson *person)
{
    return is_predicted(scene, person) ? scene->you_at : person->at;
}

Dir scene_facing(const MapScene *scene, const ViewPerson *person)
{
    return is_predicted(scene, person) ? scene->you_facing : person->facing;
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
    const ViewTeammate *officer = scene->view ? view_teammate(scene->view, person->id) : NULL;
    Eye eye = eye_of(person->role, person->status, person->stunned_until > scene->now,
                     scene_place(scene, person), scene_facing(scene, person));
    eye.vision = (uint8_t)(officer ? officer->vision : VISION_NAKED);
    return eye;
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
        if (status_is_on_map(person->status) && point_equal(scene_place(scene, person), at) &&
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
    if (person->staff >= STAFF_POLICE)
        return (Figure){.glyph = "P",
                        .ink = person->staff == STAFF_SQUAD ? INK_BLUE_TEAM : INK_OFFICER};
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
    return canvas_glyph(canvas, GLYPH_ARROW + scene_facing(scene, person));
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

/* The team's are deep, and all others bright. A suspect's has the most contrast of anything on the
 * map: white, or on a light screen black; and red once he is about to do harm. */
Badge scene_badge(const MapScene *scene, Canvas canvas, const ViewPerson *person)
{
    static const struct {
        Rgb front, backs[PALETTE_COUNT];
    } BADGES[INK_COUNT] = {
        [INK_YOU] = {RGB_WHITE, {0x1c68f0, 0x1c68f0, 0x1c68f0}},
        [INK_OFFICER] = {RGB_WHITE, {0x11708c, 0x11708c, 0x11708c}},
        [INK_BLUE_TEAM] = {RGB_WHITE, {0x1450c0, 0x1450c0, 0x1450c0}},
        [INK_RED_TEAM] = {RGB_WHITE, {0xa02488, 0x7c28a8, 0xa02488}},
        [INK_HOSTAGE] = {0x08200c, {0x68e880, 0x60e0f0, 0x48d868}},
        [INK_CIVILIAN] = {0x182008, {0xb8d098, 0xa8c8d0, 0xb8d098}},
        [INK_SUBDUED] = {0x201800, {0xf0c840, 0xf0e060, 0xf0c020}},
        [INK_BAD] = {0xffb0a8, {0x701820, 0x704010, 0x701820}},
        [INK_DIM] = {0xc0c0c4, {0x34363c, 0x34363c, 0x70727c}},
    };
    Palette palette = canvas.look.palette;
    Figure figure = scene_figure(scene, canvas, person);
    Rgb danger = palette == PALETTE_COLOUR_BLIND ? 0xe86000 : 0xe01018;
    if (figure.alarming)
        return (Badge){RGB_WHITE, danger, true};
    if (!person->in_sight && figure.ink != INK_DIM)
        return (Badge){style_ink_colour(palette, figure.ink),
                       style_paper_colour(palette, PAPER_BAR), false};
    if (figure.ink != INK_SUSPECT)
        return (Badge){BADGES[figure.ink].front, BADGES[figure.ink].backs[palette],
                       figure.ink != INK_DIM};
    Rgb back = palette == PALETTE_LIGHT ? RGB_BLACK : RGB_WHITE;
    bool is_aside = scene->target != NOBODY && scene->target != person->id;
    return (Badge){rgb_mix(danger, RGB_WHITE - back, palette == PALETTE_LIGHT ? 45 : 15),
                   is_aside ? rgb_mix(back, danger, 25) : back, true};
}

int scene_draw_figure(const MapScene *scene, Canvas canvas, int x, int y, const ViewPerson *person)
{
    Figure figure = scene_figure(scene, canvas, person);
    Canvas cells = canvas_part(canvas, x, y, 2, 1);
    if (figure.alarming)
        canvas_shade(cells, PAPER_ALARM);
    canvas_text(cells, canvas_text(cells, 0, 0, figure.ink, figure.glyph), 0, figure.ink,
                figure.state);
    if (look_is_painted(canvas.look)) {
        Badge badge = scene_badge(scene, canvas, person);
        canvas_tint(cells, badge.front, badge.back);
    }
    return x + 2;
}

void scene_draw_other_storey(const MapScene *scene, Canvas canvas, int x, int y, Point from,
                             const ViewPerson *person)
{
    Point at = scene_place(scene, person);
    if (point_is_somewhere(from) &&
        storey_at(scene->terrain, from) != storey_at(scene->terrain, at))
        canvas_text(canvas, x, y, INK_KEY,
                    storey_arrow(canvas, storeys_between(scene->terrain, from, at)));
}

int scene_draw_marksman(const Marksman *marksman, Canvas canvas, int x, int y)
{
    return canvas_print(canvas, x, y, INK_OFFICER, "M%s",
                        canvas_glyph(canvas, GLYPH_ARROW + marksman->facing));
}

int scene_draw_title(const MapScene *scene, Canvas row, int x, int most_columns)
{
    int storey = storey_at(scene->terrain, scene_centre(scene));
    x = canvas_text_fit(row, x, 0, most_columns, INK_TITLE, scene->blueprint->name) + 2;
    if (storey != NO_STOREY)
        x = canvas_text(row, x, 0, INK_BRIGHT, scene->blueprint->storeys[storey].title) + 2;
    return x;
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
                                                   [TILE_BARRICADED_DOOR] = "Barricaded door",
                                                   [TILE_HARD_COVER] = "Hard cover",
                                                   [TILE_SCREEN] = "Blocks sight",
                                                   [TILE_BULK] = "Tall and solid"};
    return TITLES[tile];
}

const Label *scene_lock(const MapScene *scene, Point door, bool *has_key)
{
    int lock = door_allows(terrain_tile(scene->terrain, door), DOOR_UNLOCK)
                   ? blueprint_lock(scene->blueprint, door)
                   : NO_INDEX;
    *has_key = lock != NO_INDEX && scene->view && (scene->view->keys >> lock & 1);
    return lock == NO_INDEX ? NULL : &scene->blueprint->locks[lock];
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
    static const char *const OBJECTS[OBJECT_KIND_COUNT + 1] = {"Bomb", "Evidence",
                                                               "Alarm", [OBJECT_KEY] = "Key"};
    if (thing->kind == THING_TRAP && thing->variant == TRAP_BOTTLES)
        return "Bottles on the door";
    return thing->kind == THING_OBJECT ? OBJECTS[thing_object(thing)] : TITLES[thing->kind];
}
