/* What a random building is made of, and how it is lit. It has dice of its own, so that the floor
 * plan and the people do not depend on it. */
#include "game/content/generate/generator.h"
#include "game/content/page.h"

enum { DUSK_PERCENT = 20, NIGHT_PERCENT = 30, UNLIT_PERCENT = 60, BREAKER_INDOORS_PERCENT = 25 };

void generator_choose_sky(Generator *generator)
{
    int roll = rng_below(&generator->scenery_rng, 100);
    generator->sky = roll < NIGHT_PERCENT                  ? SKY_NIGHT
                     : roll < NIGHT_PERCENT + DUSK_PERCENT ? SKY_DUSK
                                                           : SKY_DAY;
    generator->breaker_indoors = rng_chance(&generator->scenery_rng, BREAKER_INDOORS_PERCENT);
}

static bool has_furniture(const Generator *generator, const BuiltRoom *room)
{
    for (Point at = {0, room->box.top}; at.y <= room->box.bottom; at.y++)
        for (at.x = room->box.left; at.x <= room->box.right; at.x++)
            if (room_has(room, at) && terrain_tile(&generator->terrain, at) == TILE_COVER)
                return true;
    return false;
}

static bool is_occupied(const Generator *generator, const BuiltRoom *room)
{
    for (Point at = {0, room->box.top}; at.y <= room->box.bottom; at.y++)
        for (at.x = room->box.left; at.x <= room->box.right; at.x++)
            if (generator->marks[at.y][at.x] >= 'A' && generator->marks[at.y][at.x] <= 'Z')
                return true;
    return false;
}

/* Along the middle of a room, over floor, and close enough together to light most of it. */
static void hang_lamps(const Generator *generator, const char *name, const BuiltRoom *room,
                       Writer *out)
{
    enum { APART_M = 8 };
    Box box = room->box;
    int count = (box_width(box) + APART_M - 1) / APART_M, hung = 0;
    for (int i = 0; i < count; i++) {
        Point middle = {box.left + (2 * i + 1) * box_width(box) / (2 * count),
                        (box.top + box.bottom) / 2};
        Point best = NOWHERE;
        for (Point at = {0, box.top}; at.y <= box.bottom; at.y++)
            for (at.x = box.left; at.x <= box.right; at.x++)
                if (room_has(room, at) && terrain_tile(&generator->terrain, at) == TILE_FLOOR &&
                    (!point_is_somewhere(best) ||
                     distance_squared(at, middle) < distance_squared(best, middle)))
                    best = at;
        if (hung++ == 0)
            page_print(out, "\n[lamp %s_lamps]\nat = ", name);
        page_print(out, "%s%d,%d", hung > 1 ? ", " : "", best.x, best.y);
    }
    page_print(out, "\nrange = %d\ncolour = %s\n", clamp_int(box_height(box) / 2 + 2, 3, 5),
               generator->theme->lamp_colour);
}

/* After dark, a room with nobody in it may have been left unlit. */
static void write_room(Generator *generator, const NamedRoom *named, Writer *out)
{
    const BuiltRoom *room = &named->built;
    bool lit =
        generator->sky != SKY_DAY && (named == generator->rooms || is_occupied(generator, room) ||
                                      !rng_chance(&generator->scenery_rng, UNLIT_PERCENT));
    page_print(out, "\n[room %s]\nat = %c\nfloor = %s\n", named->name, named->mark,
               named->use.floor);
    if (lit && generator->sky == SKY_NIGHT)
        page_print(out, "light = dim\n");
    if (lit)
        hang_lamps(generator, named->name, room, out);
    if (has_furniture(generator, room))
        page_print(out, "\n[furniture %s_furniture]\nat = %s\nkind = %s\n", named->name,
                   named->name, named->use.kind);
}

/* Outside by one of the corridor's doors, or just inside the far one. */
static Point breaker_place(Generator *generator)
{
    Box corridor = generator->building.corridor;
    if (generator->breaker_indoors)
        return (Point){corridor.right, corridor.top};
    return (Point){rng_chance(&generator->scenery_rng, 50) ? corridor.left - 2 : corridor.right + 2,
                   corridor.top - 2};
}

static void write_yard(Generator *generator, Writer *out)
{
    Box corridor = generator->building.corridor;
    page_print(out, "\n[room yard]\nat = 2,2\nfloor = %s\n", generator->theme->yard);
    page_print(out, "\n[furniture squad_car]\nat = yard\nkind = police_car\n");
    if (generator->sky == SKY_DAY)
        return;
    page_print(out, "\n[lamp porch_lamps]\nat = %d,%d, %d,%d\nrange = 1\n", corridor.left - 2,
               corridor.top, corridor.right + 2, corridor.bottom);
    Point breaker = breaker_place(generator);
    page_print(out, "\n[object breaker]\nat = %d,%d\nkind = switch\n", breaker.x, breaker.y);
}

void generator_write_scenery(Generator *generator, Writer *out)
{
    for (int i = 0; i <= generator->building.room_count; i++)
        write_room(generator, &generator->rooms[i], out);
    write_yard(generator, out);
}

void generator_write_conditions(const Generator *generator, Writer *out)
{
    page_print(out, "surroundings = %s\n", generator->theme->surroundings);
    if (generator->sky != SKY_DAY)
        page_print(out, "light = %s\n", SKY_NAMES[generator->sky]);
    if (generator->sky != SKY_NIGHT)
        return;
    page_print(out, "kit = suppressed_smg, night_vision, flashbang 2, charge\n"
                    "armoury = pistol, smg, rifle, shotgun, beanbag, taser, flashbang 9, frag 9, "
                    "stinger 9, gas 9, smoke 9, charge 9, ram, breaching_shotgun, mirror, wedge 9, "
                    "shield\n");
}
