#include "game/content/dressing.h"

#include <string.h>

#include "game/base/text.h"
#include "game/content/check/survey.h"

enum { WORD_SIZE = 48, MOST_CHOICES = 8 };

typedef struct {
    int surfaces[MOST_CHOICES];
    int count;
} Choices;

/* Moves `text` past the word, and past what separates it from the next. */
static bool next_word(const char **text, char word[WORD_SIZE])
{
    static const char GAPS[] = " _-,.'0123456789";
    *text += strspn(*text, GAPS);
    size_t length = strcspn(*text, GAPS);
    text_copy_bytes(word, WORD_SIZE, *text, length);
    *text += length;
    return length > 0;
}

static bool lists_word(const char *list, const char *word)
{
    for (char listed[WORD_SIZE]; next_word(&list, listed);)
        if (text_same_name(listed, word))
            return true;
    return false;
}

/* The last word says what a room is: a "kitchen yard" is a yard. */
static Choices choices_by_words(const Content *content, const char *words, int first, int end)
{
    Choices chosen = {0};
    for (char word[WORD_SIZE]; next_word(&words, word);) {
        Choices found = {0};
        for (int i = first; i < end && found.count < MOST_CHOICES; i++)
            if (lists_word(content->surfaces[i].rooms, word))
                found.surfaces[found.count++] = i;
        chosen = found.count > 0 ? found : chosen;
    }
    return chosen;
}

static Choices choices_for(const Content *content, int room, bool outdoors, int first, int end)
{
    const RoomDef *def = room == NO_INDEX ? NULL : &content->map.rooms[room];
    const char *clues[] = {def ? def->title : "", def ? def->name : "",
                           outdoors ? "outdoors" : "indoors"};
    Choices choices = {0};
    for (int i = 0; i < COUNT_OF(clues) && choices.count == 0; i++)
        choices = choices_by_words(content, clues[i], first, end);
    return choices;
}

typedef struct {
    int floor;
    Choices furniture;
    int pieces; /* that have been given a kind */
    bool known;
} Dress;

/* What is guessed must not pass for more than the low cover that it is. */
static Dress dress_for(const Content *content, int room, bool outdoors)
{
    Dress dress = {room == NO_INDEX ? NO_INDEX : content->map.rooms[room].floor, .known = true};
    Choices floors = choices_for(content, room, outdoors, 0, content->material_count);
    if (dress.floor == NO_INDEX && floors.count > 0)
        dress.floor = floors.surfaces[max_int(room, 0) % floors.count];
    outdoors |= dress.floor != NO_INDEX && content->surfaces[dress.floor].outdoors;
    Choices kinds =
        choices_for(content, room, outdoors, content->material_count, content->surface_count);
    for (int i = 0; i < kinds.count; i++)
        if (content->surfaces[kinds.surfaces[i]].height == HEIGHT_LOW)
            dress.furniture.surfaces[dress.furniture.count++] = kinds.surfaces[i];
    return dress;
}

/* Low cover that touches is one piece. Any of it further up the drawing has its kind already. */
static int kind_of_piece(const MapDef *map, const uint8_t *furniture_at, Point at, Dress *dress)
{
    for (Point it = at; map_tile(map, it) == TILE_COVER; it.x++) {
        Point before[] = {point_step(it, DIR_WEST), point_step(it, DIR_NORTH)};
        for (int i = 0; i < COUNT_OF(before); i++)
            if (map_tile(map, before[i]) == TILE_COVER &&
                !map->furniture_at[tile_index(map, before[i])] &&
                furniture_at[tile_index(map, before[i])])
                return furniture_at[tile_index(map, before[i])];
    }
    const Choices *kinds = &dress->furniture;
    return kinds->count > 0 ? kinds->surfaces[dress->pieces++ % kinds->count] + 1 : 0;
}

int dressing_choose(const Content *content, uint8_t *floor_at, uint8_t *furniture_at)
{
    enum { UNNAMED_INDOORS = MAX_ROOMS, UNNAMED_OUTDOORS };
    const MapDef *map = &content->map;
    Dress dresses[UNNAMED_OUTDOORS + 1] = {0};
    memcpy(floor_at, map->floor_at, (size_t)map->width * (size_t)map->height);
    memcpy(furniture_at, map->furniture_at, (size_t)map->width * (size_t)map->height);
    for (Point at = {1, 1}; at.y <= map->height; at.y++)
        for (at.x = 1; at.x <= map->width; at.x++) {
            int room = map_room(map, at), space = map_space(map, at), index = tile_index(map, at);
            if (space == NO_INDEX)
                continue;
            bool outdoors = map->spaces[space].outdoors;
            Dress *dress = &dresses[room != NO_INDEX ? room : UNNAMED_INDOORS + outdoors];
            if (!dress->known)
                *dress = dress_for(content, room, outdoors);
            if (!floor_at[index])
                floor_at[index] = (uint8_t)(dress->floor + 1);
            if (map_tile(map, at) == TILE_COVER && !furniture_at[index])
                furniture_at[index] = (uint8_t)kind_of_piece(map, furniture_at, at, dress);
        }
    Choices around = choices_by_words(content, "surroundings", 0, content->material_count);
    return 1 + (map->surroundings != NO_INDEX ? map->surroundings
                : around.count > 0            ? around.surfaces[0]
                                              : NO_INDEX);
}
