#include <string.h>

#include "game/base/text.h"
#include "game/content/campaign/campaign.h"
#include "game/content/generate/generate.h"
#include "net/secret.h"
#include "net/server/room.h"

/* `remembered` is NULL unless it is a chapter. */
static Content *load_file(const Room *room, const char *path, const FlagNames *remembered,
                          Diagnostics *problems)
{
    ContentRequest request = {.paths = room->context->options.paths,
                              .map = path,
                              .drop_config_text = true,
                              .warn = room->lobby.editing};
    return remembered ? chapter_map_load(request, remembered, problems)
                      : content_load(&request, problems);
}

static Content *load_text(const Room *room, const char *id, const char *text, bool shipped_config,
                          Diagnostics *problems)
{
    Paths paths = *room->context->options.paths;
    if (shipped_config)
        paths.user_config[0] = '\0';
    char name[MAP_ID_SIZE + 8];
    text_format(name, sizeof name, "%s.ini", id);
    return content_load(
        &(ContentRequest){.paths = &paths, .map = name, .map_text = text, .drop_config_text = true},
        problems);
}

static Content *load_random(const Room *room, Diagnostics *problems)
{
    const RoomSetup *setup = &room->setup;
    Writer text = {0};
    generate_map(&text, setup->has_seed ? setup->seed : secret_seed(),
                 lobby_players(&room->lobby) > 4 ? SIZE_LARGE : SIZE_MEDIUM,
                 setup->has_difficulty ? setup->difficulty : DIFFICULTY_VETERAN);
    Content *content = load_text(room, RANDOM_MAP_ID, (const char *)text.data, false, problems);
    writer_free(&text);
    return content;
}

static void watch_sources(Room *room)
{
    for (int i = 0; room->lobby.editing && i < room->content->source_count; i++)
        file_watch_add(&room->watch, room->content->sources[i].path);
}

static void set_map_errors(Room *room, const Diagnostics *problems)
{
    MapErrors errors = {.total = problems->errors};
    for (int i = 0; i < problems->count && errors.count < MAX_LISTED_ERRORS; i++) {
        const Problem *problem = &problems->problems[i];
        if (problem->severity != SEVERITY_ERROR && (problems->errors > 0 || !room->lobby.editing))
            continue;
        MapError *error = &errors.errors[errors.count++];
        problem_describe(problem, error->text, sizeof error->text);
        text_copy(error->source, sizeof error->source,
                  problem->origin.source ? problem->origin.source : "");
        error->column = clamp_int(problem->origin.column, 0, MAX_FILE_BYTES);
        /* It may be in a file that the last good map did not include. */
        if (problem->origin.file)
            file_watch_add(&room->watch, problem->origin.file);
    }
    Writer bytes = {0};
    fields_write(&bytes, &MAP_ERRORS_SHAPE, NULL, &errors);
    keep_if_new(&room->map_errors, &bytes, &room->map_errors_version);
    room->restless = true;
}

void room_make_blueprint(Room *room, Mode mode, Difficulty difficulty)
{
    Blueprint *blueprint = memory_alloc(1, sizeof *blueprint);
    Writer bytes = {0};
    blueprint_make(blueprint, room->content, mode, difficulty);
    blueprint_write(&bytes, blueprint);
    keep_if_new(&room->blueprint, &bytes, &room->blueprint_version);
    free(blueprint);
}

/* Each map numbers its own items, so a choice goes from one to the next by name. */
static Kit carry_kit_over(const Kit *kit, const Content *from, const Content *to)
{
    Kit carried = {.count = 0};
    for (const KitSlot *slot = kit->slots; slot < kit->slots + kit->count; slot++) {
        bool exists = slot->item > NO_ITEM && slot->item < from->item_count;
        ItemId item = exists ? content_find_item(to, from->items[slot->item].name) : NO_ITEM;
        if (item != NO_ITEM)
            carried.slots[carried.count++] = (KitSlot){.item = item, .count = slot->count};
    }
    return carried;
}

void room_set_content(Room *room, Content *content)
{
    room_drop_mission(room);
    for (int i = 0; room->content && i < room->lobby.participant_count; i++) {
        Kit *kit = &room->lobby.participants[i].kit;
        *kit = carry_kit_over(kit, room->content, content);
    }
    if (room->content)
        content_free(room->content);
    room->content = content;

    const RoomSetup *setup = &room->setup;
    Lobby *lobby = &room->lobby;
    lobby->mode = setup->has_mode ? setup->mode : content->map.mode;
    lobby->difficulty = setup->has_difficulty ? setup->difficulty : content->map.difficulty;
    lobby->bots = clamp_int(setup->has_bots ? setup->bots : content->map.bots, 0, MAX_OFFICERS);
    room->bots_brought = 0;
    if (lobby->entrance >= content->map.entrance_count)
        lobby->entrance = 0;
}

/* `path` is empty for a map that is no file. */
static void take_map(Room *room, Content *content, const char *path, bool station,
                     const Diagnostics *problems)
{
    Lobby *lobby = &room->lobby;
    lobby->entrance = 0;
    lobby->station = station;
    lobby->fixed_terms = false;
    lobby->campaign[0] = lobby->chapter[0] = '\0';
    room_set_content(room, content);
    text_copy(room->map_path, sizeof room->map_path, path);
    text_copy(lobby->map_id, MAP_ID_SIZE, content->map.id);
    /* Two maps that are no files may have one id. */
    if (!path[0])
        room->sketched_map[0] = '\0';
    room_wipe_board(room);
    room_clear_votes(room);
    room_carry_versus_over(room);
    file_watch_free(&room->watch);
    if (path[0])
        watch_sources(room);
    set_map_errors(room, problems);
}

bool room_load_map(Room *room, const char *map, Diagnostics *problems, Failure *why)
{
    const char *text = room->content ? NULL : room->setup.map_text;
    const CatalogueEntry *entry = text ? NULL : catalogue_find(&room->context->catalogue, map);
    bool random = !entry && strcmp(map, RANDOM_MAP_ID) == 0;
    const char *path = entry ? entry->path : map;
    Content *content = text     ? load_text(room, map, text, room->setup.fixed_terms, problems)
                       : random ? load_random(room, problems)
                                : load_file(room, path, NULL, problems);
    if (!content) {
        const Problem *error = diagnostics_first_error(problems);
        return fail_with(why, "the map '%s' does not load: %s", map, error ? error->message : "");
    }
    take_map(room, content, random || text ? "" : path, entry && entry->shelf == SHELF_STATION,
             problems);
    room->lobby.fixed_terms = text && room->setup.fixed_terms;
    return true;
}

/* Only what the catalogue lists: a client never names a path. */
static Campaign *load_campaign(const Room *room, const char *id, Diagnostics *problems)
{
    const Paths *paths = room->context->options.paths;
    Campaign *campaign = NULL;
    Catalogue listed;
    catalogue_scan_campaigns(&listed, paths, room->setup.campaign);
    for (int i = 0; i < listed.count && !campaign; i++)
        if (strcmp(listed.entries[i].id, id) == 0)
            campaign = campaign_load(
                &(CampaignRequest){.paths = paths, .path = listed.entries[i].path}, problems);
    catalogue_free(&listed);
    return campaign;
}

static bool take_chapter(Room *room, const Campaign *campaign, const Chapter *chapter,
                         uint32_t flags, Diagnostics *problems)
{
    Failure unused;
    Content *plain = content_load_plain(room->context->options.paths, chapter->map_path, &unused);
    if (!plain)
        return false;
    FlagNames remembered = flag_names_of(&plain->map.plot, flags);
    content_free(plain);
    Content *content = load_file(room, chapter->map_path, &remembered, problems);
    if (!content)
        return false;
    take_map(room, content, chapter->map_path, false, problems);
    room_end_versus(room);
    room->remembered = remembered;
    text_copy(room->lobby.campaign, sizeof room->lobby.campaign, campaign->id);
    text_copy(room->lobby.chapter, sizeof room->lobby.chapter, chapter->name);
    return true;
}

bool room_load_chapter(Room *room, const char *address, uint32_t flags, Failure *why)
{
    char id[MAP_ID_SIZE];
    size_t id_length = strcspn(address, "/");
    const char *name = address + id_length + (address[id_length] == '/');
    text_copy_bytes(id, sizeof id, address, id_length);
    Diagnostics problems = {0};
    Campaign *campaign = load_campaign(room, id, &problems);
    int chapter = campaign ? campaign_find_chapter(campaign, name) : NO_INDEX;
    bool loaded = chapter != NO_INDEX &&
                  take_chapter(room, campaign, &campaign->chapters[chapter], flags, &problems);
    if (!loaded && (problems.errors > 0 || chapter != NO_INDEX))
        fail_with(why, "That campaign has errors. On the server, `breach check` lists them.");
    else if (!loaded)
        fail_with(why, "The server has no such chapter.");
    campaign_free(campaign);
    diagnostics_free(&problems);
    return loaded;
}

static Content *load_again(const Room *room, Diagnostics *problems)
{
    return load_file(room, room->map_path, room->lobby.chapter[0] ? &room->remembered : NULL,
                     problems);
}

void room_reload_if_saved(Room *room)
{
    if (!room->map_path[0] || !file_watch_poll(&room->watch))
        return;
    Diagnostics problems = {0};
    Content *content = load_again(room, &problems);
    set_map_errors(room, &problems);
    diagnostics_free(&problems);
    if (!content)
        return;
    room_restart_in_place(room, content);
    watch_sources(room);
    room_announce(room, CHAT_NEWS, "Reloaded %s.", content->map.name);
}

void room_reload_briefing(Room *room)
{
    if (!room->map_path[0] || room->lobby.phase != PHASE_BRIEFING || room->lobby.station)
        return;
    Diagnostics problems = {0};
    Content *content = load_again(room, &problems);
    diagnostics_free(&problems);
    if (!content)
        return;
    Lobby chosen = room->lobby;
    room_set_content(room, content);
    room->lobby.mode = chosen.mode;
    room->lobby.bots = chosen.bots;
    room_brief(room);
}
