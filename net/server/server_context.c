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
    free(context->broken);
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

static BrokenMap *find_broken(const ServerContext *context, const char *id)
{
    for (int i = 0; i < context->broken_count; i++)
        if (strcmp(context->broken[i].id, id) == 0)
            return &context->broken[i];
    return NULL;
}

static void list_shelf(MapList *list, const ServerContext *context, Shelf shelf, int limit)
{
    const Catalogue *catalogue = &context->catalogue;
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
        card->broken = find_broken(context, entry->id) != NULL;
    }
}

static void list_maps(ServerContext *context)
{
    MapList *list = memory_alloc(1, sizeof *list);
    list_shelf(list, context, SHELF_LESSONS, MAX_LISTED_MAPS - 1);
    list_shelf(list, context, SHELF_MISSIONS, MAX_LISTED_MAPS - 1);
    list->maps[list->count++] = RANDOM_CARD;
    list_shelf(list, context, SHELF_CUSTOM, MAX_LISTED_MAPS);

    Writer bytes = {0};
    fields_write(&bytes, &MAP_LIST_SHAPE, NULL, list);
    keep_if_new(&context->map_list, &bytes, &context->map_list_version);
    free(list);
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
    list_maps(context);
}

void server_context_mark_map(ServerContext *context, const char *id, const Failure *why)
{
    BrokenMap *known = find_broken(context, id);
    if (!known && !why)
        return;
    if (known)
        *known = context->broken[--context->broken_count];
    if (why) {
        server_context_log(context, "the map '%s' is broken: %s", id, why->text);
        context->broken = memory_grow(context->broken, &context->broken_capacity,
                                      context->broken_count + 1, sizeof *context->broken);
        BrokenMap *marked = &context->broken[context->broken_count++];
        text_copy(marked->id, sizeof marked->id, id);
        marked->why = *why;
    }
    list_maps(context);
}

void server_context_check_maps(ServerContext *context)
{
    const Catalogue *catalogue = &context->catalogue;
    context->broken_count = 0;
    list_maps(context);
    for (int i = 0; i < min_int(catalogue->count, MAX_LISTED_MAPS); i++) {
        const CatalogueEntry *entry = &catalogue->entries[i];
        Failure why;
        if (entry->shelf != SHELF_CUSTOM)
            continue;
        Content *content = content_load_plain(context->options.paths, entry->path, &why);
        server_context_mark_map(context, entry->id, content ? NULL : &why);
        content_free(content);
    }
}

const char *server_context_next_map(const ServerContext *context, const char *id)
{
    const Catalogue *catalogue = &context->catalogue;
    const CatalogueEntry *now = catalogue_find(catalogue, id);
    int first = now ? (int)(now - catalogue->entries) + 1 : 0;
    for (int i = 0; i < catalogue->count && strcmp(id, RANDOM_MAP_ID) != 0; i++) {
        const CatalogueEntry *entry = &catalogue->entries[(first + i) % catalogue->count];
        if (entry->shelf != SHELF_STATION && !find_broken(context, entry->id))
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
