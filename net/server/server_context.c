#include "net/server/server_context.h"

#include <string.h>
#include <time.h>

#include "game/base/text.h"

static const MapCard RANDOM_CARD = {
    .id = RANDOM_MAP_ID,
    .name = "Random mission",
    .summary = "A building that nobody has seen before.",
    .shelf = SHELF_MISSIONS,
};

void server_context_init(ServerContext *context, const ServerCoreOptions *options)
{
    *context = (ServerContext){
        .options = *options,
        .work = memory_alloc(1, sizeof *context->work),
        .scratch = memory_alloc(1, sizeof *context->scratch),
    };
    if (options->max_rooms == 0)
        context->options.max_rooms = DEFAULT_MAX_ROOMS;
    if (options->max_connections_per_address == 0)
        context->options.max_connections_per_address = DEFAULT_CONNECTIONS_PER_ADDRESS;
}

void server_context_free(ServerContext *context)
{
    catalogue_free(&context->catalogue);
    writer_free(&context->map_list);
    free(context->work);
    free(context->scratch);
}

void keep_if_new(Writer *kept, Writer *fresh, int *version)
{
    if (fresh->length == kept->length &&
        (kept->length == 0 || memcmp(fresh->data, kept->data, kept->length) == 0)) {
        writer_free(fresh);
        return;
    }
    writer_free(kept);
    *kept = *fresh;
    ++*version;
}

static void list_shelf(MapList *list, const Catalogue *catalogue, Shelf shelf, int limit)
{
    for (int i = 0; i < catalogue->count && list->count < limit; i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        if (entry->shelf != shelf)
            continue;
        MapCard *card = &list->maps[list->count++];
        text_copy(card->id, sizeof card->id, entry->id);
        text_copy(card->name, sizeof card->name, entry->name);
        text_copy(card->summary, sizeof card->summary, entry->summary);
        text_copy(card->teaches, sizeof card->teaches, entry->teaches);
        card->shelf = shelf;
    }
}

void server_context_scan_maps(ServerContext *context)
{
    Catalogue *catalogue = &context->catalogue;
    Failure known = catalogue->trouble;
    catalogue_free(catalogue);
    catalogue_scan(catalogue, context->options.paths, context->options.maps_folder);
    if (context->map_list_version > 0 && catalogue->trouble.text[0] &&
        strcmp(known.text, catalogue->trouble.text) != 0)
        server_context_log(context, "%s", catalogue->trouble.text);

    MapList *list = memory_alloc(1, sizeof *list);
    list_shelf(list, catalogue, SHELF_LESSONS, MAX_LISTED_MAPS - 1);
    list_shelf(list, catalogue, SHELF_MISSIONS, MAX_LISTED_MAPS - 1);
    list->maps[list->count++] = RANDOM_CARD;
    list_shelf(list, catalogue, SHELF_CUSTOM, MAX_LISTED_MAPS);

    Writer bytes = {0};
    fields_write(&bytes, &MAP_LIST_SHAPE, NULL, list);
    keep_if_new(&context->map_list, &bytes, &context->map_list_version);
    free(list);
}

const char *server_context_next_map(const ServerContext *context, const char *id)
{
    const Catalogue *catalogue = &context->catalogue;
    const CatalogueEntry *now = catalogue_find(catalogue, id);
    int first = now ? (int)(now - catalogue->entries) + 1 : 0;
    for (int i = 0; i < catalogue->count && strcmp(id, RANDOM_MAP_ID) != 0; i++) {
        const CatalogueEntry *entry = &catalogue->entries[(first + i) % catalogue->count];
        if (entry->shelf != SHELF_STATION)
            return entry->id;
    }
    return RANDOM_MAP_ID;
}

void server_context_log(const ServerContext *context, const char *format, ...)
{
    if (!context->options.log)
        return;
    char line[600];
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    size_t stamp = strftime(line, sizeof line, "%Y-%m-%d %H:%M:%S ", &local);

    va_list arguments;
    va_start(arguments, format);
    text_vformat(line + stamp, sizeof line - stamp, format, arguments);
    va_end(arguments);
    server_log_line(context->options.log, line);
}
