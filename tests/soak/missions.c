/* missions FIRST COUNT
 * Plays numbered bot missions, and prints each that goes wrong with the command that shows it. Each
 * map in turn is played with every tactic at every difficulty. Every other map is a new generated
 * one, and the rest are the shipped missions, round and round. */
#include <stdlib.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "tests/soak/rounds.h"

enum { MISSIONS_PER_MAP = BOT_TACTICS * DIFFICULTY_COUNT, REPORT_EVERY = 1000 };

typedef struct {
    Catalogue catalogue;
    const CatalogueEntry *shipped;
    int shipped_count;
    Content *content;
    char command[PATH_SIZE]; /* that runs this map, less the flags */
    Round round;
    int played, faults, generated, results[RESULT_COUNT];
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
    int nth = number / 2;
    content_free(soak->content);
    if (number % 2 == 0) {
        const CatalogueEntry *entry = &soak->shipped[nth % soak->shipped_count];
        text_format(soak->command, PATH_SIZE, "breach sim %s", entry->id);
        soak->content = round_load(entry->path);
    } else {
        MapSize size = nth % MAP_SIZE_COUNT;
        Difficulty difficulty = nth / MAP_SIZE_COUNT % DIFFICULTY_COUNT;
        text_format(soak->command, PATH_SIZE,
                    "breach generate --seed %d --size %s --difficulty %s | breach sim /dev/stdin",
                    nth + 1, MAP_SIZE_NAMES[size], DIFFICULTY_NAMES[difficulty]);
        soak->content = round_generate(nth + 1, size, difficulty);
        soak->generated++;
    }
    return soak->content != NULL;
}

static void play(Soak *soak, int number)
{
    const World *world = &soak->round.match.world;
    MatchSetup setup = round_setup(soak->content, number + 1, TACTIC_DYNAMIC + number % BOT_TACTICS,
                                   number / BOT_TACTICS % DIFFICULTY_COUNT);
    setup.entrance =
        number / MISSIONS_PER_MAP / 2 / soak->shipped_count % soak->content->map.entrance_count;
    const char *fault = round_play(&soak->round, soak->content, &setup);
    soak->played++;
    soak->ticks += world->tick;
    soak->results[world->result]++;
    if (!fault)
        return;
    soak->faults++;
    printf("mission %d, tick %d: %s\n    %s --seed %d --tactic %s --difficulty %s --entrance %d\n",
           number, world->tick, fault, soak->command, number + 1, TACTIC_NAMES[setup.tactic],
           DIFFICULTY_NAMES[setup.difficulty], setup.entrance + 1);
}

static void report(const Soak *soak)
{
    printf("%d missions (%d generated maps, %.0f hours of play): %d won, %d lost, %d out of time, "
           "%d stalled or broke a rule\n",
           soak->played, soak->generated, (double)soak->ticks / SECONDS(3600),
           soak->results[RESULT_WIN], soak->results[RESULT_LOSS], soak->results[RESULT_TIMEOUT],
           soak->faults);
}

int main(int count, char **arguments)
{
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
