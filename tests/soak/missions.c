/* missions FIRST COUNT, or missions --ugly SEED to print that plan
 * Plays numbered bot missions, and prints each that goes wrong with the command that shows it. Each
 * map in turn is played with every tactic at every difficulty, by one to seven bots. The maps are
 * by turns a shipped mission, a new generated one and a new ugly one. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "tests/soak/rounds.h"
#include "tests/soak/ugly_plans.h"

enum { MISSIONS_PER_MAP = BOT_TACTICS * DIFFICULTY_COUNT, MAP_KINDS = 3, REPORT_EVERY = 1000 };

typedef struct {
    Catalogue catalogue;
    const CatalogueEntry *shipped;
    int shipped_count;
    Content *content;
    char command[PATH_SIZE]; /* that runs this map, less the flags */
    Round round;
    int played, faults, called_off, results[RESULT_COUNT];
    int64_t ticks;
} Soak;

static void find_missions(Soak *soak)
{
    catalogue_scan(&soak->catalogue, &(Paths){.shipped = "."}, NULL);
    for (int i = 0; i < soak->catalogue.count; i++)
        if (soak->catalogue.entries[i].shelf == SHELF_MISSIONS && soak->shipped_count++ == 0)
            soak->shipped = &soak->catalogue.entries[i];
}

static bool change_map(Soak *soak, int number)
{
    int nth = number / MAP_KINDS;
    content_free(soak->content);
    if (number % MAP_KINDS == 0) {
        const CatalogueEntry *entry = &soak->shipped[nth % soak->shipped_count];
        text_format(soak->command, PATH_SIZE, "breach sim %s", entry->id);
        soak->content = round_load(entry->path);
    } else if (number % MAP_KINDS == 1) {
        text_format(soak->command, PATH_SIZE, "missions --ugly %d | breach sim /dev/stdin",
                    nth + 1);
        soak->content = round_draw_ugly(nth + 1, false);
    } else {
        MapSize size = nth % MAP_SIZE_COUNT;
        Difficulty difficulty = nth / MAP_SIZE_COUNT % DIFFICULTY_COUNT;
        text_format(soak->command, PATH_SIZE,
                    "breach generate --seed %d --size %s --difficulty %s | breach sim /dev/stdin",
                    nth + 1, MAP_SIZE_NAMES[size], DIFFICULTY_NAMES[difficulty]);
        soak->content = round_generate(nth + 1, size, difficulty);
    }
    return soak->content != NULL;
}

static void play(Soak *soak, int number)
{
    const World *world = &soak->round.match.world;
    MatchSetup setup = round_setup(soak->content, number + 1, TACTIC_DYNAMIC + number % BOT_TACTICS,
                                   number / BOT_TACTICS % DIFFICULTY_COUNT, 1 + number % MOST_BOTS);
    setup.entrance = number / MISSIONS_PER_MAP / MAP_KINDS / soak->shipped_count %
                     soak->content->map.entrance_count;
    const char *fault = round_play(&soak->round, soak->content, &setup);
    soak->played++;
    soak->ticks += world->tick;
    soak->results[world->result]++;
    bool called_off = squad_gave_up(&soak->round.match.squad);
    soak->faults += fault != NULL;
    soak->called_off += called_off;
    if (fault || called_off)
        printf("mission %d, tick %d: %s\n    %s --seed %d --tactic %s --difficulty %s --entrance "
               "%d --bots %d\n",
               number, world->tick, fault ? fault : "called off", soak->command, number + 1,
               TACTIC_NAMES[setup.tactic], DIFFICULTY_NAMES[setup.difficulty], setup.entrance + 1,
               setup.officer_count);
}

static void report(const Soak *soak)
{
    printf("%d missions (%.0f hours of play): %d won, %d lost, %d of those called off, %d out of "
           "time, "
           "%d stalled or broke a rule\n",
           soak->played, (double)soak->ticks / SECONDS(3600), soak->results[RESULT_WIN],
           soak->results[RESULT_LOSS], soak->called_off, soak->results[RESULT_TIMEOUT],
           soak->faults);
}

static int print_ugly_plan(const char *seed)
{
    Writer text = {0};
    ugly_plan(&text, strtoull(seed, NULL, 10), false);
    fputs((const char *)text.data, stdout);
    writer_free(&text);
    return EXIT_SUCCESS;
}

int main(int count, char **arguments)
{
    if (count == 3 && strcmp(arguments[1], "--ugly") == 0)
        return print_ugly_plan(arguments[2]);
    int first = count == 3 ? (int)strtol(arguments[1], NULL, 10) : -1;
    int wanted = count == 3 ? (int)strtol(arguments[2], NULL, 10) : 0;
    Soak *soak = memory_alloc(1, sizeof *soak);
    find_missions(soak);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (first < 0 || wanted < 1 || soak->shipped_count == 0) {
        fputs("Usage, from the top of the tree: missions FIRST COUNT\n", stderr);
        wanted = 0;
    }
    for (int number = first; number < first + wanted; number++) {
        if ((number == first || number % MISSIONS_PER_MAP == 0) &&
            !change_map(soak, number / MISSIONS_PER_MAP))
            break;
        play(soak, number);
        if (soak->played % REPORT_EVERY == 0 || soak->played == wanted)
            report(soak);
    }
    bool passed = wanted > 0 && soak->played == wanted && soak->faults == 0;
    content_free(soak->content);
    catalogue_free(&soak->catalogue);
    free(soak);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
