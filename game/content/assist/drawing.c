#include "game/content/assist/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/assist/expected.h"

static void find_uses_in(const AuthorQuestion *question, const Section *section, const Entry *entry,
                         char symbol, MarkerUses *found)
{
    const Key *row = analysis_find_row(question->analysis, section, entry->key);
    const char *end = entry_value_end(entry, false);
    Token word = {entry->raw, entry->raw};
    /* A longer list is an error, and each word of it is judged by all those before it. */
    for (int i = 0; row && i < MAX_LIST_ITEMS && token_next(&word, end); i++) {
        if (*word.start != symbol || word.end != word.start + 1 || found->count == MAX_MARKER_USES)
            continue;
        Token before = {entry->raw, word.start};
        if (!(expected_in_value(section, row, before, question->arena).flags & EXPECT_MARKERS))
            return;
        found->uses[found->count++] = (MarkerUse){
            .section = section, .word = stretch_between(entry->origin, word.start, word.end)};
    }
}

/* Layers only rise along a section, and a later one replaces a key's whole list. */
static bool is_overridden(const Section *section, const Entry *entry)
{
    return entry->layer < section->last->layer &&
           entry->layer < section_entry(section, entry->key)->layer;
}

static MarkerUses find_uses(const AuthorQuestion *question, char symbol, bool only_at)
{
    const Document *merged = &question->analysis->loader.document;
    MarkerUses found = {.uses = arena_alloc(question->arena, MAX_MARKER_USES, sizeof(MarkerUse)),
                        .stand_there = only_at};
    for (int i = 0; is_marker(symbol) && i < merged->count; i++) {
        const Section *section = merged->sections[i];
        for (const Entry *entry = section->first; entry; entry = entry->next)
            if (entry->key && (!only_at || text_same_name(entry->key, "at")) &&
                strchr(entry->raw, symbol) && !is_overridden(section, entry))
                find_uses_in(question, section, entry, symbol, &found);
    }
    return found;
}

MarkerUses drawing_sections_on(const AuthorQuestion *question, char symbol)
{
    return find_uses(question, symbol, true);
}

MarkerUses drawing_marker_uses(const AuthorQuestion *question, char symbol)
{
    MarkerUses standing = drawing_sections_on(question, symbol);
    return standing.count > 0 ? standing : find_uses(question, symbol, false);
}

static bool scan_point(const MapDef *map, const char *word, Point *point)
{
    char *comma;
    long x = strtol(word, &comma, 10), y = *comma == ',' ? strtol(comma + 1, NULL, 10) : 0;
    if (x < 1 || y < 1 || x > map->width || y > map->height)
        return false;
    *point = (Point){(int)x, (int)y};
    return true;
}

Definitions drawing_find_place(const AuthorQuestion *question, const char *word)
{
    const Loader *loader = &question->analysis->loader;
    Point point;
    Marker marker = {0};
    if (is_marker(word[0]) && !word[1])
        marker = loader->markers[(int)word[0]];
    else if (loader->tiles && scan_point(loader->map, word, &point))
        marker = (Marker){.tiles = &point, .tile_count = 1};
    Stretch *tiles = arena_alloc(question->arena, (size_t)marker.tile_count, sizeof *tiles);
    for (int i = 0; i < marker.tile_count; i++)
        tiles[i] = (Stretch){tile_origin(loader, marker.tiles[i]), 1};
    return (Definitions){tiles, marker.tile_count};
}

bool drawing_point_at(const Analysis *analysis, Origin origin, Point *point)
{
    const Loader *loader = &analysis->loader;
    for (int y = 1; loader->tiles && y <= loader->map->height; y++) {
        Origin row = loader->rows[y - 1]->origin;
        if (row.line == origin.line && analysis_holds(analysis, row)) {
            *point = (Point){origin.column - loader->indent, y};
            return map_contains(loader->map, *point);
        }
    }
    return false;
}
