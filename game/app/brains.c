#include "game/app/brains.h"

#include "game/content/folder.h"

Content *brains_load(const Cli *cli)
{
    const char *path = cli_text(cli, "map", NULL);
    if (!path || !content_looks_like_config(path))
        return cli_load(cli, path, NULL, 0);
    Diagnostics problems = {0};
    Content *content =
        content_load(&(ContentRequest){.paths = &cli->paths, .config_file = path}, &problems);
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    return content;
}

ExitStatus brains_fail_undefined(const Cli *cli, const char *what, const Suggestion *suggestion)
{
    ExitStatus status = cli_fail_unknown(cli, what, suggestion);
    if (!cli_has(cli, "map"))
        fprintf(stderr, "If a map defines it, add --map MAP.\n");
    return status;
}

ExitStatus brains_fail_archetype(const Cli *cli, const Content *content, const char *name)
{
    const MapDef *map = &content->map;
    for (int i = 0; i < map->person_count; i++)
        if (text_same_name(map->people[i].name, name))
            return cli_fail(cli, "'%s' is a person; name an archetype, such as his own, '%s'", name,
                            content->archetypes[map->people[i].archetypes[0].archetype].name);
    if (path_is_ini(name))
        return cli_misuse(cli, "name an archetype, and give its map as --map %s", name);
    Suggestion suggestion = {.word = name};
    for (int i = 0; i < content->archetype_count; i++)
        suggestion_offer(&suggestion, content->archetypes[i].name);
    return brains_fail_undefined(cli, "archetype", &suggestion);
}
