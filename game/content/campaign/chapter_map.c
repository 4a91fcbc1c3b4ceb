#include "game/content/campaign/chapter_map.h"

#include "game/base/text.h"

FlagNames flag_names_of(const PlotDef *plot, uint32_t flags)
{
    FlagNames named = {.count = 0};
    for (int i = 0; i < plot->flag_count; i++)
        if (flags >> i & 1)
            text_copy(named.names[named.count++], FLAG_SIZE, plot->flags[i]);
    return named;
}

bool flag_names_have(const FlagNames *flags, const char *flag)
{
    for (int i = 0; i < flags->count; i++)
        if (text_same_name(flags->names[i], flag))
            return true;
    return false;
}

/* It is loaded twice, since the key takes only flags that the map mentions. Being a key, it goes
 * into the recording with the rest of the map. */
Content *chapter_map_load(ContentRequest request, const FlagNames *remembered,
                          Diagnostics *problems)
{
    char list[MAX_PLOT_FLAGS * (FLAG_SIZE + 2)] = "", override[sizeof list + 32];
    Diagnostics told_below = {0};
    Content *plain = content_load(&request, &told_below);
    diagnostics_free(&told_below);
    for (int i = 0; plain && i < plain->map.plot.flag_count; i++)
        if (flag_names_have(remembered, plain->map.plot.flags[i]))
            text_append_item(list, sizeof list, plain->map.plot.flags[i]);
    text_format(override, sizeof override, "map.remembered=%s", list);
    request.overrides = (const char *const[]){override};
    request.override_count = plain && plain->map.plot.flag_count > 0;
    content_free(plain);
    return content_load(&request, problems);
}
