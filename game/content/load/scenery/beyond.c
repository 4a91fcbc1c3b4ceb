/* The `beyond` of a [furniture]: scenery round the drawing, in looks only. */
#include <stdlib.h>
#include <string.h>

#include "game/content/load/loader.h"

/* These move `text` past what they read. */
static bool scan_whole(const char **text, int *number)
{
    char *end;
    if (!is_digit((*text)[**text == '-']))
        return false;
    long read = strtol(*text, &end, 10);
    *number = labs(read / 2) > MAX_MAP_SIDE ? INT16_MAX : (int)read;
    *text = end;
    return true;
}

static bool scan_point(const char **text, Point *point)
{
    *text = skip_blanks(*text);
    return scan_whole(text, &point->x) && *(*text)++ == ',' && scan_whole(text, &point->y);
}

static bool scan_area(const char **text, Rect *area)
{
    Point a, b;
    if (!scan_point(text, &a))
        return false;
    b = a;
    *text = skip_blanks(*text);
    if (strspn(*text, "toTO") == 2) {
        *text += 2;
        if (!scan_point(text, &b))
            return false;
    }
    *area = (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
    *text = skip_blanks(*text);
    return **text == '\0' || *(*text)++ == ',';
}

static bool lies_within(Rect area, Rect bounds)
{
    return rect_has(bounds, (Point){area.x, area.y}) &&
           rect_has(bounds, (Point){area.x + area.width - 1, area.y + area.height - 1});
}

/* So that it runs on into the solid outside of the drawing. */
static void fill_outside(Loader *loader, Prop prop)
{
    const MapDef *map = loader->map;
    uint8_t *grid = prop.is_floor ? loader->floor_at : loader->furniture_at;
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++)
            if (rect_has(prop.area, at) && map_tile(map, at) == TILE_OUTSIDE)
                grid[tile_index(map, at)] = (uint8_t)prop.surface;
}

static bool add_prop(const Value *value, Rect area, int surface, bool is_floor)
{
    Loader *loader = loader_of(value);
    if (surface == NO_INDEX)
        return true;
    if (loader->map->prop_count == MAX_PROPS)
        return value_fail(value, "there are more areas 'beyond' than the limit of %d", MAX_PROPS);
    Prop prop = {area, surface + 1, is_floor};
    loader->props[loader->map->prop_count++] = prop;
    fill_outside(loader, prop);
    return true;
}

void load_beyond(const Value *value, FurnitureDraft draft)
{
    const MapDef *map = loader_of(value)->map;
    Rect allowed = {1 - BEYOND_M, 1 - BEYOND_M, map->width + 2 * BEYOND_M,
                    map->height + 2 * BEYOND_M};
    const char *rest = value->text;
    bool ok;
    do {
        Rect area;
        if (!scan_area(&rest, &area))
            ok = value_fail(value, "expected coordinates and areas such as '4,0, -3,-2 to 9,-1'");
        else if (!lies_within(area, allowed))
            ok = value_fail(value, "this reaches more than the limit of %d m beyond the drawing",
                            BEYOND_M);
        else if (lies_within(area, (Rect){1, 1, map->width, map->height}) &&
                 map_tile(map, (Point){area.x, area.y}) != TILE_OUTSIDE)
            ok = value_fail(value, "%d,%d is on the drawing; give it as 'at'", area.x, area.y);
        else
            ok = add_prop(value, area, draft.floor, true) &&
                 add_prop(value, area, draft.kind, false);
    } while (ok && *rest);
}
