#include "game/app/file_checks.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/campaign/campaign.h"
#include "game/content/folder.h"
#include "game/content/ini/ini_file.h"
#include "game/sim/objective.h"
#include "game/ui/settings.h"
#include "net/server/server_config.h"

const KeyTable *own_keys_of(const char *path, const Document *document)
{
    if (document_find(document, "layout", ""))
        return NULL;
    if (document_is_campaign(path, document))
        return &CAMPAIGN_KEYS;
    if (text_same_name(path_file_name(path), "server.ini"))
        return &SERVER_KEYS;
    if (text_same_name(path_file_name(path), "settings.ini"))
        return &SETTINGS_KEYS;
    if (document_find(document, "server", "") || document_find(document, "rooms", ""))
        return &SERVER_KEYS;
    if (document_find(document, "settings", "") || document_find(document, "keys", ""))
        return &SETTINGS_KEYS;
    return NULL;
}

void own_keys_check(const KeyTable *keys, const Paths *paths, const char *path, const char *text,
                    Diagnostics *problems)
{
    if (keys == &CAMPAIGN_KEYS) {
        CampaignRequest request = {.paths = paths, .path = path, .text = text, .check = true};
        campaign_free(campaign_load(&request, problems));
        return;
    }
    size_t record_size = 0;
    for (const Key *row = keys->rows; row < keys->rows + keys->count; row++)
        if (row->offset + row->size > record_size)
            record_size = row->offset + row->size;
    void *record = memory_alloc(1, record_size);
    ini_read_text(path, text, keys, record, problems);
    free(record);
}

static void warn_of_placeholder(const char *word, Origin origin, Diagnostics *problems)
{
    Suggestion suggestion = {.word = word};
    for (int i = 0; i <= BIND_COUNT; i++) {
        const char *name = i < BIND_COUNT ? BINDINGS[i].name : "move";
        if (text_same_name(word, name))
            return;
        suggestion_offer(&suggestion, name);
    }
    if (suggestion.best)
        diagnostics_warn(problems, origin, "{%s} names no control; did you mean {%s}?", word,
                         suggestion.best);
    else
        diagnostics_warn(problems, origin, "{%s} names no control, so players will see the braces",
                         word);
}

static void warn_of_placeholders(const char *text, Origin origin, Diagnostics *problems)
{
    while (text && (text = strchr(text, '{')) != NULL) {
        char word[2 * KEY_NAME_SIZE];
        size_t length = strcspn(++text, "{}");
        text_copy_bytes(word, sizeof word, text, length);
        if (text[length] == '}')
            warn_of_placeholder(word, origin, problems);
    }
}

static void warn_if_cut(const char *text, size_t size, Origin origin, Diagnostics *problems)
{
    char shown[OBJECTIVE_TITLE_SIZE];
    if (!text || strlen(text) < size)
        return;
    text_copy(shown, size < sizeof shown ? size : sizeof shown, text);
    diagnostics_warn(
        problems, origin,
        "players will see only '%s' of this title; give it a 'title' of at most %zu bytes", shown,
        size - 1);
}

static void warn_of_titles(const MapDef *map, Diagnostics *problems)
{
    for (int i = 0; i < map->objective_count; i++)
        warn_if_cut(map->objectives[i].title, OBJECTIVE_TITLE_SIZE, map->objectives[i].origin,
                    problems);
    for (int i = 0; i < map->person_count; i++)
        warn_if_cut(map->people[i].title, TITLE_SIZE, map->people[i].origin, problems);
    for (int i = 0; i < map->room_count; i++)
        warn_if_cut(map->rooms[i].title, TITLE_SIZE, map->rooms[i].origin, problems);
    for (int i = 0; i < map->object_count; i++)
        warn_if_cut(map->objects[i].title, TITLE_SIZE, map->objects[i].origin, problems);
    for (int i = 0; i < map->fixture_count; i++)
        warn_if_cut(map->fixtures[i].title, TITLE_SIZE, map->fixtures[i].origin, problems);
}

void warn_of_texts(const MapDef *map, Diagnostics *problems)
{
    for (int i = 0; i < map->hint_count; i++)
        warn_of_placeholders(map->hints[i].text, map->hints[i].origin, problems);
    for (int i = 0; i < map->fixture_count; i++)
        warn_of_placeholders(map->fixtures[i].text, map->fixtures[i].origin, problems);
    warn_of_titles(map, problems);
}

void warn_if_hidden(const Paths *paths, const char *path, Diagnostics *problems)
{
    char id[MAP_ID_SIZE], folder[PATH_SIZE], kept[PATH_SIZE];
    path_map_id(path, id, sizeof id);
    if (path_join(folder, paths->user_data, "maps") &&
        path_join(kept, folder, path_file_name(path)) && file_is_same(path, kept) &&
        catalogue_hides(paths, id))
        diagnostics_warn(problems, (Origin){.file = path},
                         "the game has a map called '%s', which hides this one; rename the file",
                         id);
}
