/* breach new: a commented starter map, or a copy of another. */
#include <string.h>

#include "game/app/output.h"
#include "game/app/subcommands.h"
#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/content/folder.h"
#include "game/content/share/format.h"

static const char STARTER[] =
    "; A map for Breach. Edit it, save it, and then:\n"
    ";   breach check FILE          finds mistakes\n"
    ";   breach play FILE --edit    plays it, and reloads it on every save\n"
    ";   breach odds FILE           shows who may shoot whom\n"
    ";   breach sim FILE            has bots play it, and tells how it went\n"
    ";   breach test FILE           holds it to its [expect]s\n"
    "; `breach reference suspect` lists its keys, and so for any section.\n"
    "\n"
    "[map]\n"
    "format = 1\n"
    "; name = What the menus call it, in place of the file's name\n"
    "briefing = A lookout waits in the shop, and a guard holds the owner in the back.\n"
    "kit = suppressed_smg, flashbang 3, mirror\n"
    "\n"
    "; # wall       . floor       + door         / open door        * locked door\n"
    "; = window     % weak wall   & low cover    @ officers start   _ extraction\n"
    "; A letter or digit marks a floor tile, which a section below can name.\n"
    "[layout]\n"
    "###########################\n"
    "#...#..........#..........#\n"
    "#@@.#..&&&&....#.b.....H..#\n"
    "#@@.+.......L..+......G...#\n"
    "#...#..........#...&&.....#\n"
    "#__.#..s..&&...#...&&.....#\n"
    "#__.#..........%..........#\n"
    "###########################\n"
    "\n"
    "[room shop]\n"
    "at = s\n"
    "\n"
    "[room back_room]\n"
    "at = b\n"
    "\n"
    "[suspect lookout]\n"
    "at = L\n"
    "facing = north\n"
    "archetype = jumpy            ; `breach reference archetype` lists them\n"
    "\n"
    "[suspect guard]\n"
    "at = G\n"
    "facing = west\n"
    "hostages = owner             ; he stays by her\n"
    "hostage_shoot_chance = 40    ; each time you alarm him; 20 on recruit, 60 on elite\n"
    "\n"
    "[hostage owner]\n"
    "at = H\n"
    "\n"
    "; [expect fair]\n"
    "; tactic = dynamic\n"
    "; wins = >= 70%\n";

/* In the current folder, unless --menu or a path says otherwise. */
static bool choose_path(const Cli *cli, const char *name, char path[PATH_SIZE], Failure *why)
{
    bool bare = !strchr(name, '/') && !path_is_ini(name);
    if (path_file_name(name)[0] == '\0' || path_file_name(name)[0] == '.')
        return fail_with(why, "'%s' is no name for a map", name);
    if (bare && strlen(name) >= MAP_ID_SIZE)
        return fail_with(why, "a map's name has a limit of %d bytes", MAP_ID_SIZE - 1);
    if (snprintf(path, PATH_SIZE, "%s%s", name, path_is_ini(name) ? "" : ".ini") >= PATH_SIZE)
        return fail_with(why, "the path is longer than the limit of %d bytes", PATH_SIZE - 1);
    if (!cli_has(cli, "menu"))
        return true;
    char folder[PATH_SIZE], file[PATH_SIZE];
    memcpy(file, path, PATH_SIZE);
    if (strchr(name, '/'))
        return fail_with(why, "with --menu, give a name and not a path");
    char id[MAP_ID_SIZE];
    path_map_id(file, id, sizeof id);
    if (catalogue_hides(&cli->paths, id))
        return fail_with(why, "the game has a map called '%s', which would hide yours", id);
    return (path_join(folder, cli->paths.user_data, "maps") && path_join(path, folder, file)) ||
           fail_with(why, "there is no home folder to keep maps in");
}

/* The copy must stand alone, wherever it is put. */
static bool read_original(const Cli *cli, const char *map, Writer *text)
{
    Content *content = cli_load(cli, map, NULL, 0);
    bool ok = content != NULL;
    for (int i = 0; ok && i < content->source_count; i++) {
        const Source *source = &content->sources[i];
        if (source->kind == SOURCE_MAP)
            format_write_map(text, source->text, OLDEST_MAP_FORMAT);
        if (source->kind == SOURCE_INCLUDE) {
            cli_fail(
                cli,
                "%s includes %s, which a copy might lose; 'breach pack' makes one file of them",
                map, source->path);
            ok = false;
        }
    }
    content_free(content);
    return ok;
}

static void print_next_steps(const Cli *cli, const char *path)
{
    char shown[PATH_SIZE], argument[2 * PATH_SIZE] = "", folder[PATH_SIZE];
    text_copy(shown, sizeof shown, path);
    append_shell_word(argument, sizeof argument, shown);
    printf("Wrote %s. Open it in an editor, and see each save with:\n\n"
           "  breach play %s --edit\n",
           shown, argument);
    text_format(folder, sizeof folder, "%s/maps/", cli->paths.user_data);
    if (!cli_has(cli, "menu") && cli->paths.user_data[0])
        printf("\nMaps in %s appear in the game's menus.\n", folder);
}

static ExitStatus run(const Cli *cli)
{
    char path[PATH_SIZE];
    Failure why;
    if (!choose_path(cli, cli->operands[0], path, &why))
        return cli_fail(cli, "%s", why.text);
    Writer text = {0};
    ExitStatus status = EXIT_FINE;
    if (!cli_has(cli, "from"))
        format_write_map(&text, STARTER, OLDEST_MAP_FORMAT);
    else if (!read_original(cli, cli_text(cli, "from", ""), &text))
        status = EXIT_FAILED;
    if (status == EXIT_FINE && !file_create(path, text.data, text.length, &why))
        status = cli_fail(cli, "%s", why.text);
    if (status == EXIT_FINE)
        print_next_steps(cli, path);
    writer_free(&text);
    return status;
}

static const Flag FLAGS[] = {
    {"from", "MAP", "Start from a copy of this map.", .kind = FLAG_PATH},
    {"menu", .help = "Put it in your maps folder, where the game's menus find it."},
};

const Subcommand NEW_COMMAND = {
    .name = "new",
    .operands = "NAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Write NAME.ini, a small commented map to start from. It never overwrites.",
    .example = "breach new heist",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
