#include "game/ui/hats/wardrobe.h"

#include "game/base/paths.h"
#include "game/content/ini/ini_file.h"
#include "game/content/page.h"

static const char FILE_NAME[] = "hats.ini";

static bool read_found(const Value *value, void *member)
{
    bool *found = member;
    int hat;
    if (!value_word(value, "hat", HAT_NAMES, HAT_COUNT, &hat))
        return false;
    found[hat] = true;
    return true;
}

static const Key ROWS[] = {
    FORMAT_KEY("hats", WARDROBE_FORMAT),
    {"worn", KEY_AT(Wardrobe, worn), KEY_WORDS(HAT_NAMES), .section = "hats"},
    {"found", KEY_AT(Wardrobe, found), VALUE_CUSTOM, .read = read_found, .repeats = true,
     .section = "hats"},
};
static const KeyTable KEYS = KEY_TABLE(ROWS);

static bool read_over(Wardrobe *wardrobe, const char *path, Failure *why)
{
    Wardrobe both = *wardrobe;
    Diagnostics problems = {0};
    bool sound = file_is_missing(path) || ini_read_file(path, &KEYS, &both, &problems);
    if (sound)
        *wardrobe = both;
    else
        fail_with_first_error(why, &problems);
    diagnostics_free(&problems);
    wardrobe->found[wardrobe->worn] = true;
    return sound;
}

void wardrobe_load(Wardrobe *wardrobe, const char *folder)
{
    char path[PATH_SIZE];
    Failure unused;
    if (path_join(path, folder, FILE_NAME))
        read_over(wardrobe, path, &unused);
}

bool wardrobe_save(Wardrobe *wardrobe, const char *folder, Failure *why)
{
    char path[PATH_SIZE];
    Hat worn = wardrobe->worn;
    if (!path_join(path, folder, FILE_NAME))
        return fail_with(why, "there is no home folder to keep them in");
    if (!read_over(wardrobe, path, why))
        return false;
    wardrobe->worn = worn;

    Writer page = {0};
    page_print(&page, "[hats]\nformat = %d\nworn = %s\n", WARDROBE_FORMAT, HAT_NAMES[worn]);
    for (Hat hat = HAT_NONE + 1; hat < HAT_COUNT; hat++)
        if (wardrobe->found[hat])
            page_print(&page, "found = %s\n", HAT_NAMES[hat]);
    bool saved = file_replace(path, page.data, page.length, why);
    writer_free(&page);
    return saved;
}

int wardrobe_count(const Wardrobe *wardrobe)
{
    int count = 0;
    for (Hat hat = HAT_NONE + 1; hat < HAT_COUNT; hat++)
        count += wardrobe->found[hat];
    return count;
}
