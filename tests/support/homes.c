#include "tests/support/homes.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "game/base/files.h"
#include "game/base/text.h"

#include <cmocka.h>

enum { LARGEST_COPY = 1 << 20 };

int move_to_new_home(void **state)
{
    (void)state;
    char home[PATH_SIZE];
    const char *scratch = getenv("TMPDIR");
    return path_join(home, scratch ? scratch : "/tmp", "home-XXXXXX") && mkdtemp(home)
               ? setenv("HOME", home, 1)
               : -1;
}

Paths home_paths(void)
{
    Paths paths = {.shipped = "."};
    assert_true(path_join(paths.user_config, getenv("HOME"), ".config/breach"));
    assert_true(path_join(paths.user_data, getenv("HOME"), ".local/share/breach"));
    return paths;
}

const char *home_data_path(const char *name)
{
    static char path[PATH_SIZE];
    Paths paths = home_paths();
    assert_true(path_join(path, paths.user_data, name));
    return path;
}

void home_copy_in(const char *from, const char *name)
{
    Writer bytes = {0};
    Failure why;
    if (!file_read(from, LARGEST_COPY, &bytes, &why) ||
        !file_make_parents(home_data_path(name), &why) ||
        !file_replace(home_data_path(name), bytes.data, bytes.length, &why))
        fail_msg("%s", why.text);
    writer_free(&bytes);
}

const char *breach_output(const char *arguments, int status)
{
    static char output[1 << 16];
    char command[2 * PATH_SIZE];
    text_format(command, sizeof command, "\"$BREACH_BUILD/breach\" %s 2>&1", arguments);
    FILE *pipe = popen(command, "r"); // NOLINT(cert-env33-c): the tests' own words
    assert_non_null(pipe);
    output[fread(output, 1, sizeof output - 1, pipe)] = '\0';
    int ended = pclose(pipe);
    if (!WIFEXITED(ended) || WEXITSTATUS(ended) != status)
        fail_msg("breach %s ended with %d:\n%s", arguments, ended, output);
    return output;
}
