#include "tests/support/authoring.h"

#include <stdlib.h>
#include <string.h>

Paths authoring_paths(void)
{
    Paths paths = {.shipped = "."};
    const char *home = getenv("HOME");
    assert_true(home && path_join(paths.user_config, home, "config") &&
                path_join(paths.user_data, home, "data"));
    return paths;
}

const char *authoring_write(const char *name, const char *text)
{
    static char path[PATH_SIZE];
    Failure why;
    const char *home = getenv("HOME");
    assert_true(home && path_join(path, home, name) && file_make_parents(path, &why));
    FILE *file = fopen(path, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

Content *authoring_load_request(ContentRequest request)
{
    Diagnostics problems = {0};
    Content *content = content_load(&request, &problems);
    if (!content)
        diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    assert_non_null(content);
    return content;
}

Content *authoring_load(const char *text)
{
    Paths paths = authoring_paths();
    return authoring_load_request((ContentRequest){.paths = &paths, .map = "m", .map_text = text});
}

const char *authoring_problems_of(ContentRequest request)
{
    static Writer lines;
    Paths paths = authoring_paths();
    Diagnostics problems = {0};
    request.paths = request.paths ? request.paths : &paths;
    Content *content = content_load(&request, &problems);
    assert_int_equal(content == NULL, problems.errors > 0);
    lines.length = 0;
    for (int i = 0; i < problems.count; i++) {
        char line[1000];
        problem_describe(&problems.problems[i], line, sizeof line);
        page_print(&lines, "%s\n", line);
    }
    content_free(content);
    diagnostics_free(&problems);
    return page_text(&lines);
}

const char *authoring_problems(const char *text)
{
    return authoring_problems_of((ContentRequest){.map = "m", .map_text = text, .warn = true});
}

void authoring_assert_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part))
        return;
    print_error("expected \"%s\" in:\n%s\n", part, text);
    _fail(file, line);
}
