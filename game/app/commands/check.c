/* breach check: every error in maps, campaigns and config files, and what is legal but surely
 * unmeant. */

#include "game/app/file_checks.h"
#include "game/app/json_output.h"
#include "game/app/map_files.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/content/campaign/campaign.h"
#include "game/content/config_folder.h"
#include "game/content/folder.h"
#include "game/ui/settings.h"
#include "net/server/server_config.h"

typedef struct {
    const Cli *cli;
    json_t *maps; /* NULL unless --json */
    bool ok;
} Checker;

/* What one file holds. */
typedef struct {
    char file[PATH_SIZE];
    Content *content;
    Campaign *campaign;
    bool is_map, is_campaign;
    Diagnostics problems;
} Verdict;

static int count_people(const MapDef *map, Role role)
{
    int count = 0;
    for (int i = 0; i < map->person_count; i++)
        count += map->people[i].role == role ? map->people[i].count_most : 0;
    return count;
}

static json_t *verdict_to_json(const Verdict *verdict, bool ok)
{
    static const MapDef NO_MAP = {.name = ""};
    const MapDef *map = verdict->content && verdict->is_map ? &verdict->content->map : &NO_MAP;
    const char *kind = verdict->is_map ? "map" : verdict->is_campaign ? "campaign" : "config";
    const char *name = verdict->campaign ? verdict->campaign->name : map->name;
    json_t *json = json_pack(
        "{s:s, s:s, s:b, s:s, s:i, s:i, s:i, s:i, s:i, s:o}", "file", verdict->file, "kind", kind,
        "ok", ok, "name", name, "width", map->width, "height", map->height, "suspects",
        count_people(map, ROLE_SUSPECT), "hostages", count_people(map, ROLE_HOSTAGE), "civilians",
        count_people(map, ROLE_CIVILIAN), "problems", problems_json(&verdict->problems));
    if (verdict->is_campaign)
        json_object_set_new(json, "chapters",
                            json_integer(verdict->campaign ? verdict->campaign->chapter_count : 0));
    return json;
}

static void print_count(const char *before, int count, const char *noun)
{
    printf("%s%d %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_verdict(const Verdict *verdict)
{
    const Diagnostics *problems = &verdict->problems;
    fflush(stdout);
    diagnostics_print(problems, stderr);
    printf("%s: ", verdict->file);
    if (problems->errors > 0)
        print_count("", problems->errors, "error");
    if (problems->warnings > 0)
        print_count(problems->errors > 0 ? ", " : "", problems->warnings, "warning");
    if (problems->count == 0)
        printf("ok");
    if (verdict->content && verdict->is_map) {
        const MapDef *map = &verdict->content->map;
        printf(" (%s, %d x %d", map->name, map->width, map->height);
        print_count(", ", count_people(map, ROLE_SUSPECT), "suspect");
        print_count(", ", count_people(map, ROLE_HOSTAGE), "hostage");
        putchar(')');
    }
    if (verdict->campaign) {
        printf(" (%s", verdict->campaign->name);
        print_count(", ", verdict->campaign->chapter_count, "chapter");
        putchar(')');
    }
    putchar('\n');
}

static void report(Checker *checker, Verdict *verdict)
{
    bool ok = verdict->problems.errors == 0 &&
              (verdict->problems.warnings == 0 || !cli_has(checker->cli, "strict"));
    checker->ok = checker->ok && ok;
    if (checker->maps)
        json_array_append_new(checker->maps, verdict_to_json(verdict, ok));
    else
        print_verdict(verdict);
    content_free(verdict->content);
    campaign_free(verdict->campaign);
    diagnostics_free(&verdict->problems);
}

static void check_file(Checker *checker, const char *path)
{
    const KeyTable *own_keys = own_keys_of_file(path);
    Verdict verdict = {.is_map = !own_keys && !content_looks_like_config(path),
                       .is_campaign = own_keys == &CAMPAIGN_KEYS};
    ContentRequest request = {
        .paths = &checker->cli->paths, .warn = true, .warn_further = warn_of_texts};
    text_copy(verdict.file, sizeof verdict.file, path);
    *(verdict.is_map ? &request.map : &request.config_file) = path;
    if (verdict.is_campaign)
        verdict.campaign =
            campaign_load(&(CampaignRequest){.paths = request.paths, .path = path, .check = true},
                          &verdict.problems);
    else if (own_keys == &SERVER_KEYS)
        server_config_check_file(path, &verdict.problems);
    else if (own_keys)
        settings_check_file(path, &verdict.problems);
    else
        verdict.content = content_load(&request, &verdict.problems);
    if (verdict.is_map)
        warn_if_hidden(request.paths, path, &verdict.problems);
    report(checker, &verdict);
}

static void check_folder(Checker *checker, const char *folder)
{
    Arena arena = {0};
    FileNames files = map_files_in(&checker->cli->paths, folder, &arena);
    if (files.trouble.text[0] || files.count == 0) {
        Verdict verdict = {.is_map = true};
        text_copy(verdict.file, sizeof verdict.file, folder);
        diagnostics_error(&verdict.problems, (Origin){.file = folder}, "%s",
                          files.trouble.text[0]
                              ? files.trouble.text
                              : "it is a folder that holds no map or config file");
        report(checker, &verdict);
    }
    for (int i = 0; i < files.count; i++)
        check_file(checker, files.names[i]);
    arena_free(&arena);
}

static void check_own_formats_in(Checker *checker, const char *folder)
{
    Arena arena = {0};
    FileNames files = folder_list_ini(folder, &arena);
    char path[PATH_SIZE];
    for (int i = 0; i < files.count; i++)
        if (config_has_own_reader(files.names[i]) && path_join(path, folder, files.names[i]))
            check_file(checker, path);
    arena_free(&arena);
}

static void check_own_campaigns(Checker *checker)
{
    char folder[PATH_SIZE];
    Catalogue campaigns;
    catalogue_scan_campaigns(&campaigns, &checker->cli->paths, NULL);
    for (int i = 0; i < campaigns.count; i++) {
        path_folder(campaigns.entries[i].path, folder);
        if (campaigns.entries[i].shelf == SHELF_CUSTOM)
            check_folder(checker, folder);
    }
    catalogue_free(&campaigns);
}

/* A campaign's own file stands for itself alone, as any file does. */
static void check_operand(Checker *checker, const char *operand)
{
    char folder[PATH_SIZE];
    bool is_file = file_exists(operand) && !path_is_folder(operand);
    if (!is_file && operand_folder(&checker->cli->paths, operand, folder))
        check_folder(checker, folder);
    else
        check_file(checker, operand);
}

/* The shipped config, the user's, and the user's maps and campaigns. */
static void check_everything(Checker *checker)
{
    const Paths *paths = &checker->cli->paths;
    char shipped[PATH_SIZE];
    Verdict verdict = {.file = "config"};
    verdict.content =
        content_load(&(ContentRequest){.paths = paths, .warn = true}, &verdict.problems);
    bool config_loads = verdict.content != NULL;
    config_warn_of_strays(paths->user_config, &verdict.problems);
    Catalogue catalogue;
    catalogue_scan(&catalogue, paths, NULL);
    if (catalogue.trouble.text[0])
        diagnostics_error(&verdict.problems, (Origin){.file = "maps"}, "%s",
                          catalogue.trouble.text);
    report(checker, &verdict);
    path_join(shipped, paths->shipped, "config");
    check_own_formats_in(checker, shipped);
    check_own_formats_in(checker, paths->user_config);

    for (int i = 0; config_loads && i < catalogue.count; i++)
        if (catalogue.entries[i].shelf == SHELF_CUSTOM)
            check_file(checker, catalogue.entries[i].path);
    catalogue_free(&catalogue);
    if (config_loads)
        check_own_campaigns(checker);
}

static ExitStatus run(const Cli *cli)
{
    Checker checker = {.cli = cli, .maps = cli_has(cli, "json") ? json_array() : NULL, .ok = true};
    if (cli->operand_count == 0)
        check_everything(&checker);
    for (int i = 0; i < cli->operand_count; i++)
        check_operand(&checker, cli->operands[i]);
    if (checker.maps) {
        json_t *result = json_pack("{s:b, s:o}", "ok", checker.ok, "maps", checker.maps);
        json_print(result);
    }
    return checker.ok ? EXIT_FINE : EXIT_FAILED;
}

static const Flag FLAGS[] = {{.name = "strict", .help = "Fail on warnings too."}, JSON_FLAG};

const Subcommand CHECK_COMMAND = {
    .name = "check",
    .operands = "[MAP...]",
    .most_operands = INT32_MAX,
    .summary = "Find mistakes in maps, campaigns, config or folders; with none, in all your own.",
    .example = "breach check --strict heist.ini",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
    .tells_of_strays = true,
};
