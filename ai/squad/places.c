#include "ai/squad/places.h"

static Point nearest_tile(const Point *tiles, int count, Point to)
{
    Point best = NOWHERE;
    for (int i = 0; i < count; i++)
        if (i == 0 || distance_squared(tiles[i], to) < distance_squared(best, to))
            best = tiles[i];
    return best;
}

Point place_nearest(const Bot *bot, const Place *place)
{
    if (place->kind == PLACE_OBJECT)
        return senses_plan_object(bot->senses, place->index);
    if (place->kind != PLACE_PERSON)
        return nearest_tile(place->tiles, place->tile_count, bot->self->at);
    PersonId who = senses_plan_nearest(bot->senses, bot->self->at, place);
    return who == NOBODY ? NOWHERE : senses_plan_position(bot->senses, who);
}

Point place_middle(const Bot *bot, const Place *place)
{
    if ((place->kind != PLACE_TILES && place->kind != PLACE_ROOM) || place->tile_count == 0)
        return place_nearest(bot, place);
    return tiles_middle(place->tiles, place->tile_count);
}
