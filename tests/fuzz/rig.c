#include "tests/fuzz/rig.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/ui/sidebar.h"
#include "tests/support/net_data.h"

enum { MOST_SOURCES = 32 };

/* With the names of tests/campaign/fixtures/format-2.progress. */
static const char CAREER[] =
    "[campaign]\ntakes = 2\n[chapter one]\nmap = yard\n[chapter two]\nmap = annex\nafter = one\n"
    "[chapter raid]\nmap = yard\nuntil = two\n[trait brew]\nfixture = coffee\nrest = 20\n"
    "[officer ann]\nsays_mourning = Poor {lost}.\n[officer bo]\n[officer cy]\n";

static const char SHOP[] = "[layout]\n"
                           "####################\n"
                           "#@@.....#...#......#\n"
                           "#@@.....#...#.S....#\n"
                           "#.......+...+......#\n"
                           "#.......#...#....H.#\n"
                           "####################\n"
                           "[suspect sam]\nat = S\nhostages = hal\nhostage_shoot_chance = 40\n"
                           "[hostage hal]\nat = H\n"
                           "[when late]\nafter = 1s\ndo = say sam \"Quiet.\"\n";

static Source without_comments(Source source, Arena *arena)
{
    char *lean = arena_alloc(arena, source.length + 1, 1);
    size_t kept = 0, length;
    for (const char *line = source.text; *line; line += length) {
        length = strcspn(line, "\n");
        length += line[length] == '\n';
        if (line[0] != ';' && line[0] != '\n') {
            memcpy(lean + kept, line, length);
            kept += length;
        }
    }
    return (Source){source.kind, source.path, lean, kept};
}

Rig *rig_open(void)
{
    Rig *rig = memory_alloc(1, sizeof *rig);
    Diagnostics problems = {0};
    Source lean[MOST_SOURCES];
    char path[PATH_SIZE];
    rig->paths = net_data_make();
    net_data_write(&rig->paths, "maps/missions/00-shop.ini", SHOP, path);
    net_data_write(&rig->paths, "maps/heist/campaign.ini", CAREER, path);
    Content *full = content_load(&(ContentRequest){.paths = &rig->paths}, &problems);
    require(full && full->source_count < MOST_SOURCES, "config/ loads");
    for (int i = 0; i < full->source_count; i++)
        lean[i] = without_comments(full->sources[i], &full->arena);
    rig->config = content_load(
        &(ContentRequest){.sources = lean, .source_count = full->source_count}, &problems);
    require(rig->config, "config/ loads without its comments");
    content_free(full);
    diagnostics_free(&problems);
    return rig;
}

void rig_free(Rig *rig)
{
    content_free(rig->config);
    free(rig);
}

Content *rig_load(const Rig *rig, const Source *files, int count, const char *override)
{
    Source sources[2 * MOST_SOURCES];
    int shipped = rig->config->source_count;
    memcpy(sources, rig->config->sources, shipped * sizeof *sources);
    memcpy(sources + shipped, files, count * sizeof *sources);

    Diagnostics problems = {0};
    Content *content = content_load(&(ContentRequest){.sources = sources,
                                                      .source_count = shipped + count,
                                                      .overrides = &override,
                                                      .override_count = override != NULL,
                                                      .warn = true},
                                    &problems);
    require((content == NULL) == (problems.errors > 0), "a refusal, and only that, has an error");
    require_safe_problems(&problems);
    return content;
}

void rig_write(const Rig *rig, const char *name, Reader bytes, char path[PATH_SIZE])
{
    Failure why;
    require(path_join(path, rig->paths.user_data, name) && file_make_parents(path, &why),
            "the scratch folder can be made");
    /* file_replace would wait for the disk. */
    FILE *file = fopen(path, "wb");
    require(file && (!bytes.length || fwrite(bytes.data, bytes.length, 1, file) == 1) &&
                fclose(file) == 0,
            "the scratch file can be written");
}

Canvas rig_canvas(Rig *rig)
{
    return canvas_over(rig->cells, RIG_COLUMNS, RIG_ROWS, (Look){.depth = DEPTH_24_BIT});
}

void rig_draw(Rig *rig, const Blueprint *blueprint, const View *view, PersonId you)
{
    Canvas canvas = rig_canvas(rig);
    MapScene scene = {.blueprint = blueprint,
                      .view = view,
                      .now = view ? view->tick : 0,
                      .you = you,
                      .shown = SHOW_USUAL | SHOW_PATROLS | SHOW_LINKS | SHOW_ENTRANCES};
    /* Plain, painted and zoomed take turns, by the map. */
    canvas.look.plain = blueprint->width % 3 == 0;
    canvas.look.ascii = blueprint->width % 3 == 1;
    map_view_draw(&rig->map, canvas, &scene);
    scene.terrain = rig->map.terrain;
    if (view)
        sidebar_draw(canvas_part(canvas, 0, 0, sidebar_width(canvas, blueprint), RIG_ROWS), &scene);
    map_view_reset(&rig->map);
}

void sow_bytes(const Seedbed *bed, const void *bytes, size_t length)
{
    bed->take(bed->context, reader_over(bytes, length));
}

void sow_text(const Seedbed *bed, const char *text)
{
    sow_bytes(bed, text, strlen(text));
}

void sow_files(const Seedbed *bed, const char *pattern)
{
    glob_t found;
    require(glob(pattern, 0, NULL, &found) == 0, pattern);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Writer bytes = {0};
        Failure why;
        require(file_read(found.gl_pathv[i], MAX_FILE_BYTES, &bytes, &why), found.gl_pathv[i]);
        sow_bytes(bed, bytes.data, bytes.length);
        writer_free(&bytes);
    }
    globfree(&found);
}

void require(bool holds, const char *rule)
{
    if (holds)
        return;
    fprintf(stderr, "broken: %s\n", rule);
    abort();
}

void require_safe(const char *text)
{
    size_t size = strlen(text) + 1;
    char *safe = memory_alloc(size, 1);
    text_copy(safe, size, text);
    require(strcmp(safe, text) == 0, "text is safe to print");
    free(safe);
}

void require_safe_lines(const char *text)
{
    char *lines = strdup(text), *rest = lines;
    while (rest)
        require_safe(strsep(&rest, "\n"));
    free(lines);
}

void require_safe_problems(Diagnostics *problems)
{
    for (int i = 0; i < problems->count; i++) {
        char line[400];
        problem_describe(&problems->problems[i], line, sizeof line);
        require_safe(problems->problems[i].message);
    }
    diagnostics_free(problems);
}
