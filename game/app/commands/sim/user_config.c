#include "game/app/commands/sim/user_config.h"

#include <stdlib.h>
#include <string.h>

#include "game/app/commands/sim/report.h"
#include "game/app/commands/sim/trial.h"
#include "game/content/folder.h"

static bool is_the_users(const Cli *cli, const Source *source)
{
    char path[PATH_SIZE];
    return source->kind == SOURCE_CONFIG &&
           path_join(path, cli->paths.user_config, path_file_name(source->path)) &&
           strcmp(path, source->path) == 0;
}

static bool has_any_of_the_users(const Cli *cli, const Content *content)
{
    for (int i = 0; i < content->source_count; i++)
        if (is_the_users(cli, &content->sources[i]))
            return true;
    return false;
}

/* The same map with none of the user's files but `kept`, which may be NULL; or NULL if it does not
 * load so. It is made from the texts already read, since a pipe can be read only once. */
static Content *load_with_only(const Cli *cli, const Content *content, const Source *kept)
{
    const char *overrides[MAX_FLAGS_GIVEN];
    Source *sources = memory_alloc((size_t)content->source_count, sizeof *sources);
    ContentRequest request = {.paths = &cli->paths,
                              .sources = sources,
                              .overrides = overrides,
                              .override_count = cli_texts(cli, "set", overrides)};
    for (const Source *it = content->sources; it < content->sources + content->source_count; it++)
        if (it == kept || !is_the_users(cli, it))
            sources[request.source_count++] = *it;
    Diagnostics ignored = {0};
    Content *loaded = content_load(&request, &ignored);
    diagnostics_free(&ignored);
    free(sources);
    return loaded;
}

/* Either may be NULL. */
static bool use_the_same_definitions(const Content *a, const Content *b)
{
    if (!a || !b)
        return a == b;
    bool same = a->digest_count == b->digest_count;
    for (int i = 0; same && i < a->digest_count; i++)
        same = strcmp(a->digest[i].text, b->digest[i].text) == 0;
    return same;
}

static void add_path(json_t *files, const char *path)
{
    char safe[PATH_SIZE];
    text_copy(safe, sizeof safe, path);
    json_array_append_new(files, json_string(safe));
}

/* Those that each change a definition which the map uses; or all, if they do so only together. */
static json_t *files_that_matter(const Cli *cli, const Content *content, const Content *bare)
{
    json_t *alone = json_array(), *all = json_array();
    for (const Source *it = content->sources; it < content->sources + content->source_count; it++) {
        if (!is_the_users(cli, it))
            continue;
        Content *with_it = load_with_only(cli, content, it);
        if (!use_the_same_definitions(with_it, bare))
            add_path(alone, it->path);
        add_path(all, it->path);
        content_free(with_it);
    }
    bool any_alone = json_array_size(alone) > 0;
    json_decref(any_alone ? all : alone);
    return any_alone ? alone : all;
}

/* NULL if it was interrupted, and so is of other runs. */
static json_t *report_on(const Cli *cli, const Content *content)
{
    Batch batch;
    if (trial_was_interrupted() || !trial_set_up(cli, content, &batch))
        return NULL;
    BatchSummary *summary = memory_alloc(1, sizeof *summary);
    trial_run(&batch, summary);
    json_t *report = trial_was_interrupted() ? NULL : sim_summary_json(summary, content);
    free(summary);
    return report;
}

static ConfigEffect effect_against(const Cli *cli, const Batch *batch, const BatchSummary *summary,
                                   const Content *bare)
{
    if (use_the_same_definitions(batch->content, bare))
        return (ConfigEffect){0};
    json_t *with = sim_summary_json(summary, batch->content);
    ConfigEffect effect = {.without = bare ? report_on(cli, bare) : NULL, .needed = !bare};
    if (json_equal(with, effect.without))
        user_config_effect_free(&effect);
    else
        effect.files = files_that_matter(cli, batch->content, bare);
    json_decref(with);
    return effect;
}

ConfigEffect user_config_effect(const Cli *cli, const Batch *batch, const BatchSummary *summary)
{
    if (!has_any_of_the_users(cli, batch->content))
        return (ConfigEffect){0};
    Content *bare = load_with_only(cli, batch->content, NULL);
    ConfigEffect effect = effect_against(cli, batch, summary, bare);
    content_free(bare);
    return effect;
}

void user_config_effect_free(ConfigEffect *effect)
{
    json_decref(effect->files);
    json_decref(effect->without);
    *effect = (ConfigEffect){0};
}

void user_config_print_files(const json_t *files, FILE *out)
{
    for (size_t i = 0; i < json_array_size(files); i++)
        fprintf(out, "  %s\n", json_string_value(json_array_get(files, i)));
}

static double metric_in(const json_t *report, Metric metric)
{
    return json_number_value(json_object_get(report, METRICS[metric].name));
}

static void print_figures_without(const json_t *report, FILE *out)
{
    double runs = json_number_value(json_object_get(report, "runs"));
    fprintf(out, "Without it: %.1f%% won, a hostage killed in %.1f%%, mean score %.1f.\n",
            100 * metric_in(report, METRIC_WINS) / runs,
            100 * metric_in(report, METRIC_RUNS_WITH_HOSTAGE_KILLED) / runs,
            metric_in(report, METRIC_SCORE));
}

void user_config_print(const ConfigEffect *effect, FILE *out)
{
    if (!effect->files)
        return;
    fprintf(out, "Your own config %s this result:\n",
            effect->without || effect->needed ? "changes" : "may change");
    user_config_print_files(effect->files, out);
    if (effect->without)
        print_figures_without(effect->without, out);
    fprintf(out, "%s\n\n",
            effect->needed ? "The map does not load without it."
                           : "To leave it out, add --no-user-config.");
}

void user_config_add_json(const ConfigEffect *effect, json_t *report)
{
    if (effect->files)
        json_object_set_new(
            report, "user_config",
            json_pack("{sOsO?}", "files", effect->files, "without", effect->without));
}
