#include "game/content/check/check.h"

void warn_of_content(Loader *loader)
{
    if (!faults_find(loader))
        return;
    warn_of_replacements(loader);
    warn_of_curves(loader);
    warn_of_brains(loader);
    warn_of_roles(loader);
    warn_of_names(loader);
    warn_of_idle_config(loader);
    if (!loader->map_path)
        return;
    warn_of_suspects(loader);
    warn_of_triggers(loader);
    warn_of_plot(loader);
    warn_of_map(loader);
    warn_of_idle_sections(loader);
    for (int i = 0; i < loader->map->plan_count; i++)
        if (!loader->of[SECTION_PLAN].sections[i]->faulty)
            warn_of_go_codes(loader, &loader->map->plans[i]);
    if (loader->request->warn_further)
        loader->request->warn_further(loader->map, loader->reading.problems);
}
