/* Names and furnishes a building's rooms, and writes it all out as a map. */
#include "game/content/generate/generate.h"

#include <inttypes.h>
#include <string.h>

#include "game/content/generate/generator.h"
#include "game/content/load/loader.h"
#include "game/content/page.h"
#include "game/content/share/format.h"

const char *const MAP_SIZE_NAMES[MAP_SIZE_COUNT] = {"small", "medium", "large"};

static const char *const STREETS[] = {"Harbour",  "Mill Lane", "Northgate", "Canal Street",
                                      "Parkside", "Old Town",  "Riverside", "Station Road"};

static void name_room(Generator *generator, int index, const char *name, const BuiltRoom *room,
                      RoomUse use)
{
    NamedRoom *named = &generator->rooms[index];
    *named = (NamedRoom){.mark = (char)('a' + index), .built = *room, .use = use};
    text_copy(named->name, sizeof named->name, name);
    MapDef map = building_map(&generator->building);
    Point at = {room->box.left, room->box.top};
    while (!room_has(room, at) || map_tile(&map, at) != TILE_FLOOR)
        at.x++;
    generator->marks[at.y][at.x] = named->mark;
}

static void fit_out_rooms(Generator *generator)
{
    int named[ROOM_CLASS_COUNT] = {0}, first = rng_below(&generator->rng, THEME_ROOMS);
    name_room(generator, 0, "corridor", &(BuiltRoom){.box = generator->building.corridor},
              (RoomUse){.floor = generator->theme->corridor});
    for (int i = 0; i < generator->building.room_count; i++) {
        const BuiltRoom *room = &generator->building.rooms[i];
        int area = box_width(room->box) * box_height(room->box);
        RoomClass class = area <= 18 ? ROOM_SMALL : area < 40 ? ROOM_MIDDLING : ROOM_BIG;
        int turn = named[class]++;
        const RoomUse *use = &generator->theme->rooms[class][(first + turn) % THEME_ROOMS];
        char name[40];
        if (turn < THEME_ROOMS)
            text_copy(name, sizeof name, use->name);
        else
            text_format(name, sizeof name, "%s_%d", use->name, turn / THEME_ROOMS + 1);
        building_furnish(&generator->building, &generator->rng, room, use->furnishing);
        name_room(generator, i + 1, name, room, *use);
    }
}

static char symbol_of(Tile tile)
{
    int i = 0;
    while (TILE_SYMBOLS[i].tile != tile)
        i++;
    return TILE_SYMBOLS[i].symbol;
}

static void write_layout(Generator *generator, Writer *out)
{
    const Building *building = &generator->building;
    MapDef map = building_map(building);
    for (int i = 0; i < building->start_count; i++)
        generator->marks[building->starts[i].y][building->starts[i].x] = '@';
    page_print(out,
               "\n; Small letters mark rooms, and capitals mark people and things.\n[layout]\n");
    for (Point at = {1, 1}; at.y <= map.height; at.y++) {
        for (at.x = 1; at.x <= map.width; at.x++) {
            char mark = generator->marks[at.y][at.x];
            write_u8(out, (uint8_t)(mark ? mark : symbol_of(map_tile(&map, at))));
        }
        write_u8(out, '\n');
    }
}

static void write_header(Generator *generator, uint64_t seed, Writer *out)
{
    const char *difficulty = DIFFICULTY_NAMES[generator->difficulty];
    page_print(out, "; breach generate --seed %" PRIu64 " --size %s --difficulty %s\n\n", seed,
               MAP_SIZE_NAMES[generator->size], difficulty);
    page_print(out, "[map]\nformat = %d\nname = %s %s\nbriefing = %s\n", MAP_FORMAT,
               PICK(generator, STREETS), generator->theme->title, generator->theme->story);
    page_print(out,
               "briefing = Expect %d suspects and %d hostage%s. There are doors to the west, "
               "east and south. Bring everyone out to the west.\n",
               generator->suspects, generator->hostages, generator->hostages == 1 ? "" : "s");
    for (int i = 0; i < COUNT_OF(generator->intelligence); i++)
        if (generator->intelligence[i])
            page_print(out, "briefing = %s\n", generator->intelligence[i]);
    if (generator->sky != SKY_DAY)
        page_print(out, "briefing = %s The breaker is %s.\n",
                   generator->sky == SKY_NIGHT ? "It is night." : "The light is going.",
                   generator->breaker_indoors ? "in the corridor" : "on an outside wall");
    page_print(out, "difficulty = %s\nbots = %d\n", difficulty, 1 + (int)generator->size);
    page_print(out, "grenades = %d\n", 2 + generator->hostages + generator->suspects / 3);
    generator_write_conditions(generator, out);
}

void generate_map(Writer *out, uint64_t seed, MapSize size, Difficulty difficulty)
{
    Generator generator = {.rng = rng_stream(seed, (int)size, 0),
                           .scenery_rng = rng_stream(seed, (int)size, 1),
                           .size = size,
                           .difficulty = difficulty};
    generator.theme = &PICK(&generator, THEMES);
    building_raise(&generator.building, &generator.rng, size);
    fit_out_rooms(&generator);
    terrain_init(&generator.terrain, generator.building.width, generator.building.height,
                 generator.building.tiles);
    generator_populate(&generator);
    generator_choose_sky(&generator);

    Writer text = {0};
    write_header(&generator, seed, &text);
    write_layout(&generator, &text);
    generator_write_scenery(&generator, &text);
    write_bytes(&text, generator.sections.data, generator.sections.length);
    format_write_map(out, page_text(&text), OLDEST_MAP_FORMAT);
    writer_free(&generator.sections);
    writer_free(&text);
}
