#include "game/content/generate/building.h"

enum { YARD = 4, NARROWEST = 3, WIDEST = 9, LEAST_HALL = 14, WIDEST_HALL = 19 };

static const struct {
    int least_width, most_width, least_depth, most_depth;
} SIZES[MAP_SIZE_COUNT] = {{20, 25, 5, 7}, {32, 38, 7, 10}, {46, 54, 8, 11}};

MapDef building_map(const Building *building)
{
    return (MapDef){.width = building->width, .height = building->height, .tiles = building->tiles};
}

static uint8_t *tile_at(Building *building, Point at)
{
    return &building->tiles[(at.y - 1) * building->width + at.x - 1];
}

static void fill(Building *building, Box box, Tile tile)
{
    for (int y = box.top; y <= box.bottom; y++)
        for (int x = box.left; x <= box.right; x++)
            *tile_at(building, (Point){x, y}) = (uint8_t)tile;
}

static Box grown(Box box, int by)
{
    return (Box){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

static void wall_in(Building *building, Box floor)
{
    fill(building, grown(floor, 1), TILE_WALL);
    fill(building, floor, TILE_FLOOR);
}

/* Away from the ends where there is room, which leaves a place to stack on each side of a door. */
static int along(Rng *rng, int low, int high)
{
    return high - low >= 2 ? rng_between(rng, low + 1, high - 1) : low;
}

static Point hang_door(Building *building, Rng *rng, Point at)
{
    enum { LOCKED_PERCENT = 15 };
    *tile_at(building, at) = rng_chance(rng, LOCKED_PERCENT) ? TILE_LOCKED_DOOR : TILE_DOOR;
    return at;
}

/* A hall has a door near each end, and a long room one near an end. */
static void add_room(Building *building, Rng *rng, Box box, int door_y)
{
    BuiltRoom *room = &building->rooms[building->room_count++];
    *room = (BuiltRoom){.box = box};
    wall_in(building, box);
    int ends[2] = {box.left + rng_between(rng, 1, 2), box.right - rng_between(rng, 1, 2)};
    int first = rng_below(rng, 2);
    int x = box_width(box) >= WIDEST - 1 ? ends[first] : along(rng, box.left, box.right);
    room->door = hang_door(building, rng, (Point){x, door_y});
    if (box_width(box) >= LEAST_HALL && rng_chance(rng, 90))
        room->second_door = hang_door(building, rng, (Point){ends[1 - first], door_y});
}

/* A deep bay may hold a back room, which is reached through the front one. */
static void add_bay(Building *building, Rng *rng, Box bay, bool north, int spare_rooms)
{
    int depth = box_height(bay);
    int percent = box_width(bay) < 6 ? 90 : box_width(bay) < LEAST_HALL ? 20 : 0;
    if (depth > 2 * NARROWEST && spare_rooms > 0 && rng_chance(rng, percent)) {
        int front_depth = rng_between(rng, NARROWEST, depth - NARROWEST - 1);
        int wall = north ? bay.bottom - front_depth : bay.top + front_depth;
        Box upper = {bay.left, bay.top, bay.right, wall - 1};
        Box lower = {bay.left, wall + 1, bay.right, bay.bottom};
        add_room(building, rng, north ? lower : upper, north ? bay.bottom + 1 : bay.top - 1);
        add_room(building, rng, north ? upper : lower, wall);
    } else {
        add_room(building, rng, bay, north ? bay.bottom + 1 : bay.top - 1);
    }
}

/* A branch of the corridor, with an outer door at its end. */
static void add_passage(Building *building, Rng *rng, Box bay)
{
    building->passage = bay;
    wall_in(building, bay);
    fill(building, (Box){bay.left, bay.bottom + 1, bay.right, bay.bottom + 1}, TILE_FLOOR);
    hang_door(building, rng, (Point){bay.left, bay.top - 1});
}

/* Bays of uneven depth keep the building from being a plain box. */
static Box set_back(Rng *rng, Box bay, bool north)
{
    enum { SHALLOWEST = 4 };
    int most = box_height(bay) - SHALLOWEST;
    int by = rng_chance(rng, box_width(bay) >= LEAST_HALL ? 75 : 40)
                 ? rng_between(rng, min_int(2, most), most)
                 : 0;
    *(north ? &bay.top : &bay.bottom) += north ? by : -by;
    return bay;
}

static void add_band(Building *building, Rng *rng, Box band, bool north)
{
    enum { PASSAGE = 2 };
    int room_limit = north ? MOST_BUILT_ROOMS / 2 : MOST_BUILT_ROOMS;
    bool wants_passage = north && box_width(band) > 2 * LEAST_HALL && rng_chance(rng, 50);
    bool wants_hall = box_width(band) > 2 * LEAST_HALL || !north;
    for (int left = band.left; left <= band.right;) {
        int rest = band.right - left + 1;
        if (wants_passage && rest < box_width(band) * 2 / 3 && rest > PASSAGE + WIDEST) {
            add_passage(building, rng, (Box){left, band.top, left + PASSAGE - 1, band.bottom});
            left += PASSAGE + 1;
            wants_passage = false;
            continue;
        }
        bool hall = wants_hall && rng_chance(rng, rest < LEAST_HALL + WIDEST ? 70 : 35);
        wants_hall &= !hall;
        int width = min_int(rest, hall ? rng_between(rng, LEAST_HALL, WIDEST_HALL)
                                       : rng_between(rng, NARROWEST, WIDEST));
        if (rest - width <= NARROWEST || building->room_count == room_limit - 1)
            width = rest;
        Box bay = set_back(rng, (Box){left, band.top, left + width - 1, band.bottom}, north);
        int bays_to_come = (rest - width) / 6;
        add_bay(building, rng, bay, north, room_limit - building->room_count - 2 - bays_to_come);
        left += width + 1;
    }
}

/* Doors and weak walls between neighbours give a second way into some rooms. */
static void join_neighbours(Building *building, Rng *rng)
{
    const BuiltRoom *end = building->rooms + building->room_count;
    for (const BuiltRoom *a = building->rooms; a < end; a++)
        for (const BuiltRoom *b = a + 1; b < end; b++) {
            int top = max_int(a->box.top, b->box.top);
            int bottom = min_int(a->box.bottom, b->box.bottom);
            if (a->box.right + 2 != b->box.left || bottom - top < 2 || !rng_chance(rng, 55))
                continue;
            Point at = {a->box.right + 1, along(rng, top, bottom)};
            if (room_has(a, point_step(at, DIR_WEST)) && room_has(b, point_step(at, DIR_EAST)))
                *tile_at(building, at) = rng_chance(rng, 55) ? TILE_DOOR : TILE_WEAK_WALL;
        }
}

static bool is_on_outer_wall(const Building *building, Box room, bool north)
{
    for (int i = 0; i < building->room_count; i++) {
        Box other = building->rooms[i].box;
        if (other.left == room.left && (north ? other.top < room.top : other.top > room.top))
            return false;
    }
    return true;
}

static bool is_indoors(const Building *building, Point at)
{
    bool indoors = box_has(building->corridor, at) || box_has(building->passage, at);
    for (int i = 0; i < building->room_count; i++)
        indoors |= room_has(&building->rooms[i], at);
    return indoors;
}

/* Whatever no longer encloses a room becomes yard. */
static void pull_down(Building *building, Box notch)
{
    Box around = grown(notch, 1);
    for (Point at = {0, around.top}; at.y <= around.bottom; at.y++)
        for (at.x = around.left; at.x <= around.right; at.x++) {
            bool encloses = false;
            for (int dir = 0; dir < DIR_COUNT; dir++)
                encloses |= is_indoors(building, point_step(at, (Dir)dir));
            *tile_at(building, at) = encloses ? *tile_at(building, at) : TILE_FLOOR;
        }
}

/* The corner straight across from the door goes to the yard, which leaves the far end of the room
 * round a bend. */
static void cut_notch(Building *building, Rng *rng, BuiltRoom *room, bool north)
{
    Box box = room->box, notch = box;
    bool west = room->door.x - box.left < box.right - room->door.x;
    int width = rng_between(rng, NARROWEST, box_width(box) - NARROWEST);
    int depth = box_height(box) - NARROWEST;
    *(west ? &notch.right : &notch.left) = west ? box.left + width - 1 : box.right - width + 1;
    *(north ? &notch.bottom : &notch.top) = north ? box.top + depth - 1 : box.bottom - depth + 1;
    room->notch = notch;
    fill(building, notch, TILE_WALL);
    pull_down(building, notch);
}

static void bend_rooms(Building *building, Rng *rng)
{
    for (BuiltRoom *room = building->rooms; room < building->rooms + building->room_count; room++) {
        bool north = room->box.top < building->corridor.top;
        if (box_width(room->box) >= 2 * NARROWEST && box_height(room->box) >= 2 * NARROWEST &&
            is_on_outer_wall(building, room->box, north) && rng_chance(rng, 55))
            cut_notch(building, rng, room, north);
    }
}

static void add_start(Building *building, Point corner)
{
    for (int i = 0; i < 4; i++)
        building->starts[building->start_count++] = (Point){corner.x + i % 2, corner.y + i / 2};
}

/* The part of its width that reaches the outer wall. */
static Box outer_bay(const BuiltRoom *room)
{
    Box box = room->box;
    if (room_is_notched(room) && room->notch.left == box.left)
        box.left = room->notch.right + 1;
    else if (room_is_notched(room))
        box.right = room->notch.left - 1;
    return box;
}

/* Windows, at the end away from the door; and a back door for the first room past the middle on the
 * south side. */
static void open_outer_walls(Building *building, Rng *rng)
{
    bool has_back_door = false;
    for (BuiltRoom *room = building->rooms; room < building->rooms + building->room_count; room++) {
        Box box = outer_bay(room);
        bool north = box.top < building->corridor.top;
        if (!is_on_outer_wall(building, room->box, north))
            continue;
        int middle = (box.left + box.right) / 2;
        Point at = {room->door.x <= middle ? along(rng, middle, box.right)
                                           : along(rng, box.left, middle),
                    north ? box.top - 1 : box.bottom + 1};
        if (!north && !has_back_door && room->box.right > building->width / 2) {
            has_back_door = true;
            *tile_at(building, at) = rng_chance(rng, 50) ? TILE_LOCKED_DOOR : TILE_DOOR;
            room->second_door = point_is_somewhere(room->second_door) ? room->second_door : at;
            add_start(building, (Point){at.x, building->height - 2});
        } else if (rng_chance(rng, box_width(room->box) > NARROWEST ? 80 : 25)) {
            int wide = box_width(box) >= 6;
            fill(building, (Box){at.x, at.y, at.x + wide, at.y}, TILE_WINDOW);
            room->window = at;
        }
    }
}

static void open_corridor(Building *building, Rng *rng)
{
    Box corridor = building->corridor;
    *tile_at(building, (Point){corridor.left - 1, corridor.top}) = TILE_DOOR;
    *tile_at(building, (Point){corridor.right + 1, corridor.bottom}) =
        rng_chance(rng, 50) ? TILE_LOCKED_DOOR : TILE_DOOR;
    add_start(building, (Point){2, corridor.top});
    add_start(building, (Point){building->width - 2, corridor.top});
    fill(building, (Box){2, corridor.top + 2, 3, corridor.top + 4}, TILE_EXTRACTION);
    /* A parked car. */
    fill(building, (Box){2, corridor.top - 4, 3, corridor.top - 2}, TILE_COVER);
}

void building_raise(Building *building, Rng *rng, MapSize size)
{
    int width = rng_between(rng, SIZES[size].least_width, SIZES[size].most_width);
    int north = rng_between(rng, SIZES[size].least_depth, SIZES[size].most_depth);
    int south = rng_between(rng, SIZES[size].least_depth, SIZES[size].most_depth);
    int corridor_depth = size == SIZE_LARGE ? rng_between(rng, 2, 3) : 2;

    /* From the edge: the fence, the yard and the outer wall. The north yard is a narrow path. */
    int left = YARD + 3, right = left + width - 1, top = YARD + 1;
    Box corridor = {left, top + north + 1, right, top + north + corridor_depth};
    Box south_band = {left, corridor.bottom + 2, right, corridor.bottom + 1 + south};
    *building = (Building){
        .width = right + YARD + 2, .height = south_band.bottom + YARD + 1, .corridor = corridor};

    wall_in(building, (Box){2, 2, building->width - 1, building->height - 1});
    wall_in(building, corridor);
    add_band(building, rng, (Box){left, top, right, top + north - 1}, true);
    add_band(building, rng, south_band, false);
    bend_rooms(building, rng);
    join_neighbours(building, rng);
    open_corridor(building, rng);
    open_outer_walls(building, rng);
}

static bool touches_opening(Building *building, Point at)
{
    for (int dir = 0; dir < DIR_COUNT; dir++) {
        Tile tile = (Tile)*tile_at(building, point_step(at, (Dir)dir));
        if (tile != TILE_FLOOR && tile != TILE_WALL)
            return true;
    }
    return false;
}

static void furnish_corners(Building *building, Rng *rng, const BuiltRoom *room, int percent)
{
    Box box = room->box;
    for (int i = 0; i < 4; i++) {
        Point at = {i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top};
        if (room_has(room, at) && !touches_opening(building, at) && rng_chance(rng, percent))
            *tile_at(building, at) = TILE_COVER;
    }
}

/* Pieces stand apart from the walls and from each other. */
static void set_out(Building *building, Box area, int width, int height, int gap)
{
    int across = (box_width(area) + gap) / (width + gap),
        down = (box_height(area) + 1) / (height + 1);
    int left = area.left + (box_width(area) + gap - across * (width + gap)) / 2;
    int top = area.top + (box_height(area) + 1 - down * (height + 1)) / 2;
    for (int i = 0; i < across * down; i++) {
        int x = left + i % across * (width + gap), y = top + i / across * (height + 1);
        fill(building, (Box){x, y, x + width - 1, y + height - 1}, TILE_COVER);
    }
}

void building_furnish(Building *building, Rng *rng, const BuiltRoom *room, Furnishing furnishing)
{
    Box inner = grown(outer_bay(room), -1);
    int width = box_width(inner), height = box_height(inner);
    if (width < 2 || height < 2)
        furnishing = FURNISH_CORNERS;
    if (furnishing == FURNISH_TABLE)
        set_out(building, inner, max_int(2, width - 2), height > 3 ? 2 : 1, 1);
    else if (furnishing == FURNISH_DESKS)
        set_out(building, inner, 2, 1, 2);
    else if (furnishing == FURNISH_SHELVES)
        set_out(building, inner, 1, min_int(height, 4), 2);
    else if (furnishing == FURNISH_COUNTER)
        set_out(building,
                (Box){inner.left, inner.top + height / 2, inner.right, inner.top + height / 2},
                width, 1, 1);
    furnish_corners(building, rng, room, furnishing == FURNISH_CORNERS ? 55 : 25);
}
