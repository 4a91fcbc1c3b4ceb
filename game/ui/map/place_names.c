#include "game/ui/map/place_names.h"

#include <string.h>

#include "game/base/text.h"

static bool is_capital(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

/* "Stock room" is "the stock room", and "Room 2" is "room 2". "Quay Street" stays as it is. */
static void name_title(const char *title, char out[PLACE_NAME_SIZE])
{
    const char *space = strrchr(title, ' '), *last = space ? space + 1 : "";
    bool numbered = (last[0] >= '0' && last[0] <= '9') || (is_capital(last[0]) && !last[1]);
    bool proper = !numbered && is_capital(last[0]);
    const char *article = numbered || proper || text_starts_with(title, "The ") ? "" : "the ";
    text_format(out, PLACE_NAME_SIZE, "%s%s", article, title);
    char *first = out + strlen(article);
    if (!proper && is_capital(first[0]) && !is_capital(first[1]))
        *first += 'a' - 'A';
}

static Tile tile_at(const Blueprint *blueprint, Point at)
{
    bool inside = at.x >= 1 && at.x <= blueprint->width && at.y >= 1 && at.y <= blueprint->height;
    return inside ? (Tile)blueprint->tiles[(at.y - 1) * blueprint->width + at.x - 1] : TILE_OUTSIDE;
}

/* How little its name says of one of its doors or windows: a corridor has many doors, and outdoors
 * borders on everything. Of two rooms alike, the larger says less. */
static int64_t vagueness(const Blueprint *blueprint, Point inside)
{
    const SurfaceCard *floor = blueprint_floor(blueprint, inside);
    int room = blueprint_room(blueprint, inside), size = 0;
    int64_t doors = floor && floor->outdoors ? GRID_CELLS : 0;
    for (int i = 0; i < blueprint->width * blueprint->height; i++) {
        Point at = {i % blueprint->width + 1, i / blueprint->width + 1};
        if (blueprint->room_at[i] != room + 1)
            continue;
        size++;
        for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2)
            doors += tile_has(tile_at(blueprint, point_step(at, dir)), IS_DOOR);
    }
    return doors * GRID_CELLS + size;
}

static int room_beside(const Blueprint *blueprint, Point at)
{
    int best = NO_INDEX;
    int64_t least = INT64_MAX;
    for (Dir dir = DIR_NORTH; dir < DIR_COUNT; dir += 2) {
        Point beside = point_step(at, dir);
        int room = blueprint_room(blueprint, beside);
        if (room == NO_INDEX || tile_has(tile_at(blueprint, beside), BLOCKS_WALK | IS_DOOR))
            continue;
        int64_t vague = vagueness(blueprint, beside);
        if (vague < least) {
            best = room;
            least = vague;
        }
    }
    return best;
}

bool place_name(const Blueprint *blueprint, Point at, char out[PLACE_NAME_SIZE])
{
    Tile tile = tile_at(blueprint, at);
    bool door = tile_has(tile, IS_DOOR);
    const char *part = door                     ? "a door"
                       : tile == TILE_WINDOW    ? "a window"
                       : tile == TILE_WEAK_WALL ? "a weak wall"
                       : tile == TILE_WALL      ? "a wall"
                                                : NULL;
    int room = part ? room_beside(blueprint, at) : blueprint_room(blueprint, at);
    char title[PLACE_NAME_SIZE];
    name_title(room == NO_INDEX ? "" : blueprint->rooms[room].title, title);
    bool landmark = tile == TILE_STAIRS || tile == TILE_EXTRACTION;
    if (landmark)
        text_copy(out, PLACE_NAME_SIZE, tile == TILE_STAIRS ? "the stairs" : "the way out");
    else if (room == NO_INDEX)
        text_format(out, PLACE_NAME_SIZE, "%s at %d,%d", part ? part : "the spot", at.x, at.y);
    else if (door && text_starts_with(title, "the "))
        text_format(out, PLACE_NAME_SIZE, "%s door", title);
    else if (part)
        text_format(out, PLACE_NAME_SIZE, "%s of %s", door ? "the door" : part, title);
    else
        text_copy(out, PLACE_NAME_SIZE, title);
    return landmark || room != NO_INDEX;
}

/* Marks and noises come and go, and a trap is known by its door. */
static const char *title_of_thing(const MapScene *scene, Point at)
{
    const FixtureCard *fixture = scene_fixture_at(scene, at);
    const SwitchCard *fitting = blueprint_switch(scene->blueprint, at);
    for (int i = 0; scene->view && i < scene->view->thing_count; i++) {
        const ViewThing *thing = &scene->view->things[i];
        if (point_equal(thing->at, at) && thing_title(thing) && thing->kind != THING_PING &&
            thing->kind != THING_SOUND && thing->kind != THING_TRAP)
            return thing_title(thing);
    }
    return fixture ? fixture->title : fitting ? fitting->title : NULL;
}

void place_name_in_scene(const MapScene *scene, Point at, char out[PLACE_NAME_SIZE])
{
    const ViewPerson *person = scene_person_at(scene, at);
    const char *thing = title_of_thing(scene, at);
    if (person && person->id != scene->you)
        text_copy(out, PLACE_NAME_SIZE, person->title);
    else if (thing)
        name_title(thing, out);
    else
        place_name(scene->blueprint, at, out);
}

void place_describe_ping(const MapScene *scene, const char *name, Point at, char *out, size_t size)
{
    char place[PLACE_NAME_SIZE];
    place_name_in_scene(scene, at, place);
    text_format(out, size, "%s mark%s %s.", name ? name : "You", name ? "s" : "", place);
}
