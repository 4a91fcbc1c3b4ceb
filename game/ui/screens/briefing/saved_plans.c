#include "game/ui/screens/briefing/saved_plans.h"

#include <string.h>

#include "game/base/text.h"
#include "game/content/page.h"
#include "game/content/share/format.h"
#include "game/ui/screens/briefing/item_names.h"

#define PLAN_INFIX "-plan-"

void sketch_step_text(const Command *step, const Blueprint *blueprint, char out[STEP_TEXT_SIZE])
{
    const char *verb = STEP_NAMES[step->option];
    if (step->option == STEP_PACE)
        text_format(out, STEP_TEXT_SIZE, "%s %s", verb, PACE_NAMES[step->code]);
    else if (step->option == STEP_AWAIT || step->option == STEP_SIGNAL)
        text_format(out, STEP_TEXT_SIZE, "%s %s", verb, blueprint->go_codes[step->code].title);
    else if (step->option == STEP_WAIT)
        text_format(out, STEP_TEXT_SIZE, "%s %ds", verb, step->code);
    else if (step->option == STEP_BANG)
        text_format(out, STEP_TEXT_SIZE, "%s %d,%d %d,%d", verb, step->at.x, step->at.y, step->to.x,
                    step->to.y);
    else if (step->option == STEP_THROW)
        text_format(out, STEP_TEXT_SIZE, "%s %s %d,%d", verb, blueprint->items[step->item].name,
                    step->at.x, step->at.y);
    else if (step->option == STEP_MARKSMAN)
        text_format(out, STEP_TEXT_SIZE, "%s %d,%d %s", verb, step->at.x, step->at.y,
                    blueprint->go_codes[step->code].title);
    else if (step->option == STEP_SHOUT)
        text_copy(out, STEP_TEXT_SIZE, verb);
    else
        text_format(out, STEP_TEXT_SIZE, "%s %d,%d", verb, step->at.x, step->at.y);
}

/* The map's file, if this machine has it. One that came from a host, or by chance, has none.
 * `format` gets what a file needs in order to include it. */
static bool find_original(const Blueprint *blueprint, const Paths *paths, char out[PATH_SIZE],
                          int *format)
{
    char found[PATH_SIZE];
    Failure why;
    Content *content = catalogue_locate(paths, blueprint->id, found, &why)
                           ? content_load_plain(paths, found, &why)
                           : NULL;
    if (!content)
        return false;
    char *whole = realpath(found, NULL);
    bool usable =
        whole && content->map.width == blueprint->width && content->map.height == blueprint->height;
    /* A name still holds when the game is moved, or the plan goes to a friend. */
    bool listed = catalogue_find_file(paths, blueprint->id, out) && strcmp(out, found) == 0;
    if (usable)
        text_copy(out, PATH_SIZE, listed ? blueprint->id : whole);
    usable = usable && !strchr(out, '"');
    if (usable)
        *format = format_needed_to_include(content, paths);
    free(whole);
    content_free(content);
    return usable;
}

static void write_layout(Writer *page, const Blueprint *blueprint)
{
    page_print(page, "\n[layout]\n");
    for (Point at = {.y = 1}; at.y <= blueprint->height; at.y++) {
        for (at.x = 1; at.x <= blueprint->width; at.x++) {
            Tile tile = (Tile)blueprint->tiles[(at.y - 1) * blueprint->width + at.x - 1];
            char symbol = tile_symbol(tile == TILE_OUTSIDE ? TILE_WALL : tile);
            for (int i = 0; i < blueprint->entrance_count; i++)
                if (point_equal(at, blueprint->entrances[i].at))
                    symbol = '@';
            page_print(page, "%c", symbol);
        }
        page_print(page, "\n");
    }
    for (int i = 0; i < blueprint->stairs_count; i++) {
        StairLink ends = blueprint->stairs[i];
        page_print(page, "\n[stairs flight%d]\nat = %d,%d, %d,%d\n", i + 1, ends.a.x, ends.a.y,
                   ends.b.x, ends.b.y);
    }
}

/* A grenade that only the host's map has is declared, or the plan would not load. */
static void write_grenades(Writer *page, const Sketch *sketch, const Blueprint *blueprint,
                           const Paths *paths)
{
    Failure why;
    Content *config = content_load_plain(paths, NULL, &why);
    bool thrown[MAX_ITEMS] = {0};
    for (int i = 0; i < sketch->count; i++)
        thrown[sketch->steps[i].item] |= sketch->steps[i].option == STEP_THROW;
    for (ItemId item = NO_ITEM + 1; config && item < blueprint->item_count; item++) {
        const ItemCard *card = &blueprint->items[item];
        if (thrown[item] && content_find_item(config, card->name) == NO_ITEM)
            page_print(page, "\n[item %s]\nkind = %s\n", card->name, ITEM_KIND_NAMES[card->kind]);
    }
    content_free(config);
}

static void write_map(Writer *out, const Sketch *sketch, const Blueprint *blueprint,
                      const Paths *paths, const char *name)
{
    char original[PATH_SIZE], step[STEP_TEXT_SIZE];
    int format = OLDEST_MAP_FORMAT;
    Writer page = {0};
    page_print(&page, "; A plan laid in the briefing. The floor plan there offers it again.\n\n");
    page_print(&page, "[map]\nformat = %d\nname = Plan %s: %s\n", format, name, blueprint->name);
    if (find_original(blueprint, paths, original, &format)) {
        page_print(&page, "include = \"%s\"\n", original);
    } else {
        write_layout(&page, blueprint);
        write_grenades(&page, sketch, blueprint, paths);
    }
    page_print(&page, "\n[plan %s]\n", name);
    for (int i = 0; i < sketch->count; i++) {
        sketch_step_text(&sketch->steps[i], blueprint, step);
        page_print(&page, "step = %s: %s\n", TEAM_NAMES[sketch->steps[i].team], step);
    }
    format_write_map(out, page_text(&page), format);
    writer_free(&page);
}

/* What a host calls its map must not choose where a file goes. */
static void file_prefix(const Blueprint *blueprint, char out[MAP_ID_SIZE])
{
    text_copy(out, MAP_ID_SIZE - SKETCH_NAME_SIZE - strlen(PLAN_INFIX), blueprint->id);
    for (char *at = out; (at = strpbrk(at, "/.")) != NULL;)
        *at = '_';
    text_append(out, MAP_ID_SIZE, PLAN_INFIX);
}

const char *saved_plan_name(const SavedPlan *saved, const Blueprint *blueprint)
{
    return strcmp(saved->map_id, blueprint->id) == 0 ? saved->name : "";
}

static void note_file(SavedPlan *saved, const Blueprint *blueprint, const char *name)
{
    text_copy(saved->map_id, sizeof saved->map_id, blueprint->id);
    text_copy(saved->name, sizeof saved->name, name);
}

bool sketch_save(const Sketch *sketch, SavedPlan *saved, const Blueprint *blueprint,
                 const Paths *paths, const char *name, char path[PATH_SIZE], Failure *why)
{
    char prefix[MAP_ID_SIZE], file[2 * MAP_ID_SIZE];
    if (!name[0] ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")])
        return fail_with(why, "a plan's name is one word of the letters a to z, digits, - and _");
    file_prefix(blueprint, prefix);
    text_format(file, sizeof file, "maps/%s%s.ini", prefix, name);
    if (!path_join(path, paths->user_data, file))
        return fail_with(why, "there is no home folder");

    Writer page = {0};
    write_map(&page, sketch, blueprint, paths, name);
    bool replaces = strcmp(name, saved_plan_name(saved, blueprint)) == 0;
    bool written = (replaces ? file_replace : file_create)(path, page.data, page.length, why);
    writer_free(&page);
    if (written)
        note_file(saved, blueprint, name);
    return written;
}

const char *sketch_saved_name(const CatalogueEntry *entry, const Blueprint *blueprint)
{
    char prefix[MAP_ID_SIZE];
    file_prefix(blueprint, prefix);
    bool matches = entry->shelf == SHELF_CUSTOM && text_starts_with(entry->id, prefix);
    return matches ? entry->id + strlen(prefix) : NULL;
}

/* A file that was edited by hand may have steps that name people, which a blueprint has none of. */
static bool read_step(const StepDef *def, const Content *content, const Blueprint *blueprint,
                      Command *step)
{
    *step = (Command){.kind = COMMAND_PLAN_STEP, .option = (int)def->kind, .team = def->team};
    step->code = def->kind == STEP_PACE   ? (int)def->pace
                 : def->kind == STEP_WAIT ? def->time / TICKS_PER_SECOND
                                          : def->code;
    if (def->kind == STEP_THROW)
        step->item = item_named(blueprint, content->items[def->item].name);
    if (def->place.tile_count > 0)
        step->at = def->place.tiles[def->place.tile_count / 2];
    if (def->second.tile_count > 0)
        step->to = def->second.tiles[def->second.tile_count / 2];
    return def->place.kind <= PLACE_ROOM && def->second.kind <= PLACE_ROOM &&
           def->code < blueprint->go_code_count &&
           (def->kind != STEP_THROW || step->item != NO_ITEM);
}

static bool read_plan(Sketch *sketch, const char *name, const Content *content,
                      const Blueprint *blueprint, Failure *why)
{
    int index = content_find_plan(content, name);
    if (index == NO_INDEX)
        return fail_with(why, "its file has no [plan %s]", name);
    if (content->map.width != blueprint->width || content->map.height != blueprint->height)
        return fail_with(why, "it was laid on another floor plan");
    const PlanDef *plan = &content->map.plans[index];
    if (plan->step_count > MAX_SKETCH_STEPS)
        return fail_with(why, "it has more than the limit of %d steps", MAX_SKETCH_STEPS);
    for (; sketch->count < plan->step_count; sketch->count++)
        if (!read_step(&plan->steps[sketch->count], content, blueprint,
                       &sketch->steps[sketch->count]))
            return fail_with(
                why, "'%s' cannot be laid on a blueprint. Play the plan's own map to follow it",
                plan->steps[sketch->count].text);
    return true;
}

bool sketch_load(Sketch *sketch, SavedPlan *saved, const Blueprint *blueprint, const Paths *paths,
                 const CatalogueEntry *entry, Failure *why)
{
    Content *content = content_load_plain(paths, entry->path, why);
    if (!content)
        return false;
    Sketch loaded = {0};
    const char *name = sketch_saved_name(entry, blueprint);
    bool read = read_plan(&loaded, name, content, blueprint, why);
    content_free(content);
    if (read) {
        *sketch = loaded;
        note_file(saved, blueprint, name);
    }
    return read;
}
