/* breach archetypes: every archetype in the same situations, and what it did how often. */
#include <stdlib.h>
#include <string.h>

#include "game/app/brains.h"
#include "game/app/json_output.h"
#include "game/app/output.h"
#include "game/app/situations.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/content/catalogue.h"

enum { USUAL_RUNS = 20, CELL_SIZE = 1024 };

typedef struct {
    const ArchetypeDef *archetype;
    Conduct conduct[SITUATION_COUNT];
    bool wanted; /* the rest are played only to be compared with */
} Row;

typedef struct {
    Row *rows;
    int count, runs;
} Table;

/* The other archetype of his role that he is hardest to tell from, and where they differ most. */
typedef struct {
    const Row *row; /* NULL when there is no other */
    int situation, difference;
} Likeness;

static Likeness likeness_of(const Row *a, const Row *b)
{
    Likeness likeness = {.row = b};
    for (int i = 0; i < SITUATION_COUNT; i++) {
        int difference = conduct_difference(&a->conduct[i], &b->conduct[i]);
        if (difference > likeness.difference)
            likeness = (Likeness){b, i, difference};
    }
    return likeness;
}

static Likeness most_like(const Table *table, const Row *row)
{
    Likeness closest = {0};
    for (const Row *other = table->rows; other < table->rows + table->count; other++) {
        Likeness likeness = likeness_of(row, other);
        if (other != row && other->archetype->role == row->archetype->role &&
            (!closest.row || likeness.difference < closest.difference))
            closest = likeness;
    }
    return closest;
}

/* The share is left out when it is of all that `whole` counts. */
static void append_tell(char out[CELL_SIZE], const char *before, const char *tell, int runs,
                        int whole, const Conduct *conduct)
{
    char part[CELL_SIZE];
    if (runs == whole)
        text_format(part, sizeof part, "%s%s", before, tell);
    else
        text_format(part, sizeof part, "%s%s %d%%", before, tell, 100 * runs / conduct->runs);
    text_append(out, CELL_SIZE, part);
}

static void append_second_phases(char out[CELL_SIZE], const Conduct *conduct, const Response *first)
{
    bool any = false;
    for (const Response *it = conduct->phased.kinds;
         it < conduct->phased.kinds + conduct->phased.count; it++)
        if (strcmp(it->tell, first->tell) == 0) {
            append_tell(out, any ? " or " : " (then ", it->then, it->runs, first->runs, conduct);
            any = true;
        }
    text_append(out, CELL_SIZE, any ? ")" : "");
}

/* "cowering 70% (then aiming 45%), fleeing 30%" */
static void describe(const Conduct *conduct, char out[CELL_SIZE])
{
    out[0] = '\0';
    for (int i = 0; i < conduct->first.count; i++) {
        const Response *first = &conduct->first.kinds[i];
        append_tell(out, i > 0 ? ", " : "", first->tell, first->runs, conduct->runs, conduct);
        append_second_phases(out, conduct, first);
    }
}

static bool have_same_second_phases(const Row *a, const Row *b)
{
    for (int i = 0; i < SITUATION_COUNT; i++)
        if (!conduct_has_same_second_phases(&a->conduct[i], &b->conduct[i]))
            return false;
    return true;
}

static void print_row(const Table *table, const Row *row)
{
    printf("\n%s (%s)\n%s\n", row->archetype->name, ROLE_NAMES[row->archetype->role],
           row->archetype->description);
    for (int i = 0; i < SITUATION_COUNT; i++) {
        char lead[32], cell[CELL_SIZE];
        text_format(lead, sizeof lead, "    %-14s ", SITUATIONS[i].name);
        describe(&row->conduct[i], cell);
        print_wrapped(lead, cell);
    }
    Likeness like = most_like(table, row);
    if (like.row && like.difference > 0)
        printf("    Most like %s; in \"%s\", %d%% of runs differ.\n", like.row->archetype->name,
               SITUATIONS[like.situation].name, like.difference);
    else if (like.row && !have_same_second_phases(row, like.row))
        printf("    Only his second phase tells him from %s.\n", like.row->archetype->name);
    else if (like.row)
        printf("    No situation tells him from %s.\n", like.row->archetype->name);
}

static void print_text(const Table *table)
{
    printf("The most urgent thing that each did, and then next, over %d runs of each:\n",
           table->runs);
    for (int i = 0; i < SITUATION_COUNT; i++)
        printf("    %-14s %s\n", SITUATIONS[i].name, SITUATIONS[i].help);
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].wanted)
            print_row(table, &table->rows[i]);
}

/* Rows are grouped by the name up to its first dot, and those with no dot go together. */
static int prefix_length(const Row *row)
{
    const char *name = row->archetype->name, *dot = strchr(name, '.');
    return dot ? (int)(dot - name) + 1 : 0;
}

static bool is_in_group_of(const Row *row, const Row *first)
{
    return row->wanted && prefix_length(row) == prefix_length(first) &&
           strncmp(row->archetype->name, first->archetype->name, (size_t)prefix_length(row)) == 0;
}

static bool begins_group(const Table *table, const Row *row)
{
    for (const Row *earlier = table->rows; earlier < row; earlier++)
        if (is_in_group_of(earlier, row))
            return false;
    return row->wanted;
}

static void print_conduct_row(const Row *row)
{
    printf("| `%s` |", row->archetype->name);
    for (int i = 0; i < SITUATION_COUNT; i++) {
        char cell[CELL_SIZE];
        describe(&row->conduct[i], cell);
        printf(" %s |", cell);
    }
    putchar('\n');
}

static void print_group(const Table *table, const Row *first)
{
    if (prefix_length(first) > 0)
        printf("\n### `%.*s*`\n", prefix_length(first), first->archetype->name);
    else
        printf("\n### Plain archetypes\n");
    printf("\n| archetype | how to recognise and handle |\n|---|---|\n");
    for (const Row *row = first; row < table->rows + table->count; row++)
        if (is_in_group_of(row, first))
            printf("| `%s` (%s) | %s |\n", row->archetype->name, ROLE_NAMES[row->archetype->role],
                   row->archetype->description);
    printf("\n| archetype |");
    for (int i = 0; i < SITUATION_COUNT; i++)
        printf(" %s |", SITUATIONS[i].name);
    printf("\n|---|");
    for (int i = 0; i < SITUATION_COUNT; i++)
        printf("---|");
    putchar('\n');
    for (const Row *row = first; row < table->rows + table->count; row++)
        if (is_in_group_of(row, first))
            print_conduct_row(row);
}

static void print_markdown(const Table *table)
{
    printf("| situation | what happens |\n|---|---|\n");
    for (int i = 0; i < SITUATION_COUNT; i++)
        printf("| %s | %s |\n", SITUATIONS[i].name, SITUATIONS[i].help);
    for (const Row *row = table->rows; row < table->rows + table->count; row++)
        if (begins_group(table, row))
            print_group(table, row);
}

static json_t *first_phases_json(const Responses *responses)
{
    json_t *tells = json_object();
    for (const Response *it = responses->kinds; it < responses->kinds + responses->count; it++)
        json_object_set_new(tells, it->tell, json_integer(it->runs));
    return tells;
}

static json_t *second_phases_json(const Responses *responses)
{
    json_t *list = json_array();
    for (const Response *it = responses->kinds; it < responses->kinds + responses->count; it++)
        json_array_append_new(list, json_pack("{s:s,s:s,s:i}", "first", it->tell, "then", it->then,
                                              "runs", it->runs));
    return list;
}

static json_t *row_json(const Table *table, const Row *row)
{
    json_t *situations = json_object(), *second_phases = json_object();
    for (int i = 0; i < SITUATION_COUNT; i++) {
        char key[CELL_SIZE];
        text_copy(key, sizeof key, SITUATIONS[i].name);
        for (char *gap = key; (gap = strchr(gap, ' ')) != NULL;)
            *gap = '_';
        json_object_set_new(situations, key, first_phases_json(&row->conduct[i].first));
        json_object_set_new(second_phases, key, second_phases_json(&row->conduct[i].phased));
    }
    Likeness like = most_like(table, row);
    return json_pack("{s:s,s:s,s:s,s:o,s:s?,s:i,s:o}", "name", row->archetype->name, "role",
                     ROLE_NAMES[row->archetype->role], "description", row->archetype->description,
                     "situations", situations, "most_like",
                     like.row ? like.row->archetype->name : NULL, "difference", like.difference,
                     "second_phases", second_phases);
}

static void print_json(const Table *table)
{
    json_t *rows = json_array();
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].wanted)
            json_array_append_new(rows, row_json(table, &table->rows[i]));
    json_t *root = json_pack("{s:i,s:o}", "runs", table->runs, "archetypes", rows);
    json_print(root);
}

static bool is_wanted(const Cli *cli, const ArchetypeDef *archetype)
{
    for (int i = 0; i < cli->operand_count; i++)
        if (text_same_name(cli->operands[i], archetype->name))
            return true;
    return cli->operand_count == 0;
}

static bool role_is_wanted(const Cli *cli, const Content *content, Role role)
{
    for (int i = 0; role != ROLE_OFFICER && i < content->archetype_count; i++)
        if (content->archetypes[i].role == role && is_wanted(cli, &content->archetypes[i]))
            return true;
    return false;
}

static bool play_situation(Table *table, const ContentRequest *brains, int situation,
                           Diagnostics *problems)
{
    Content *maps[ROLE_COUNT] = {NULL};
    bool loaded = true;
    for (Row *row = table->rows; loaded && row < table->rows + table->count; row++) {
        Content **map = &maps[row->archetype->role];
        if (!*map)
            *map = situation_load(brains, row->archetype, &SITUATIONS[situation], problems);
        loaded = *map != NULL;
        if (loaded)
            situation_play(*map, row->archetype->name, table->runs, &row->conduct[situation]);
    }
    for (int role = 0; role < ROLE_COUNT; role++)
        content_free(maps[role]);
    return loaded;
}

static bool fill_table(const Cli *cli, const ContentRequest *brains, const Content *content,
                       Table *table)
{
    for (int i = 0; i < content->archetype_count; i++) {
        if (!role_is_wanted(cli, content, content->archetypes[i].role))
            continue;
        Row *row = &table->rows[table->count++];
        row->archetype = &content->archetypes[i];
        row->wanted = is_wanted(cli, row->archetype);
    }
    Diagnostics problems = {0};
    bool loaded = true;
    for (int i = 0; loaded && i < SITUATION_COUNT; i++)
        loaded = play_situation(table, brains, i, &problems);
    if (!loaded)
        diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    return loaded;
}

static bool names_are_known(const Cli *cli, const Content *content)
{
    for (int i = 0; i < cli->operand_count; i++) {
        int found = content_find_archetype(content, cli->operands[i]);
        if (found == NO_INDEX)
            brains_fail_archetype(cli, content, cli->operands[i]);
        else if (content->archetypes[found].role == ROLE_OFFICER)
            cli_fail(cli, "the situations are not for officers, such as '%s'", cli->operands[i]);
        else
            continue;
        return false;
    }
    return true;
}

/* What --map adds to config/. `path` holds the name that it refers to. */
static ContentRequest request_brains(const Cli *cli, char path[PATH_SIZE])
{
    ContentRequest request = {.paths = &cli->paths};
    const char *map = cli_text(cli, "map", NULL);
    Failure unused;
    if (map && content_looks_like_config(map))
        request.config_file = map;
    else if (map && catalogue_locate(&cli->paths, map, path, &unused))
        request.brains_of = path;
    return request;
}

static ExitStatus run(const Cli *cli)
{
    Content *content = brains_load(cli);
    if (!content)
        return EXIT_FAILED;
    char path[PATH_SIZE];
    ContentRequest brains = request_brains(cli, path);
    Table table = {.rows = memory_alloc((size_t)content->archetype_count + 1, sizeof(Row)),
                   .runs = (int)cli_number(cli, "runs", USUAL_RUNS)};
    bool played = names_are_known(cli, content) && fill_table(cli, &brains, content, &table);
    if (played && cli_has(cli, "json"))
        print_json(&table);
    else if (played && cli_has(cli, "markdown"))
        print_markdown(&table);
    else if (played)
        print_text(&table);
    free(table.rows);
    content_free(content);
    return played ? EXIT_FINE : EXIT_FAILED;
}

static const Flag FLAGS[] = {
    BRAINS_FLAG,
    {.name = "runs",
     .value = "N",
     .kind = FLAG_NUMBER,
     .least = 1,
     .most = 10000,
     .help = "Runs of each situation; 20 unless set."},
    {.name = "markdown", .help = "Print tables, as in the manual.", .not_with = "json"},
    JSON_FLAG,
};

const Subcommand ARCHETYPES_COMMAND = {
    .name = "archetypes",
    .operands = "[ARCHETYPE...]",
    .most_operands = INT32_MAX,
    .summary = "Show what archetypes do in the same twelve situations.",
    .example = "breach archetypes thug jumpy --runs 50",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
