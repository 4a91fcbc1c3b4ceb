#include "game/ui/screens/record_parts.h"

#include "game/base/text.h"
#include "game/match/training_record_file.h"
#include "game/ui/dialog.h"

enum { BEST_COLUMNS = 16, LEVELS = GLYPH_COUNT - GLYPH_LEVEL };

void record_load_or_tell(Client *client, TrainingRecord *record)
{
    Failure why;
    if (training_load(client->paths->user_data, record, &why) != FILING_DONE)
        dialog_tell(client, "Training record", why.text);
}

static int column_of(Canvas row, Difficulty difficulty)
{
    return row.width - BEST_COLUMNS * (DIFFICULTY_COUNT - (int)difficulty) + 1;
}

void bests_draw_titles(Canvas row)
{
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        canvas_text(row, column_of(row, difficulty) + 2, 0, INK_DIM, DIFFICULTY_NAMES[difficulty]);
}

void bests_draw_row(Canvas row, const TrainingRecord *record, const char *map_id, const char *name)
{
    canvas_text_fit(row, 0, 0, column_of(row, 0) - 1, INK_PLAIN, name);
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const TrainingBest *best = training_best(record, map_id, difficulty);
        int x = column_of(row, difficulty);
        if (!best || best->wins == 0) {
            canvas_text(row, x + 2, 0, INK_DIM, best ? "not won" : canvas_glyph(row, GLYPH_DOT));
            continue;
        }
        x = canvas_print(row, x, 0, best->passed ? INK_GOOD : INK_WARNING, "%s %-3d ",
                         best->passed ? canvas_glyph(row, GLYPH_DONE) : " ", best->score);
        canvas_print(row, x, 0, best->risk_permille > 0 ? risk_ink(best->risk_permille) : INK_DIM,
                     "risk %d%%", risk_percent(best->risk_permille));
    }
}

bool lesson_find(const Paths *paths, Skill skill, CatalogueEntry *lesson)
{
    Catalogue catalogue = {0};
    bool found = false;
    if (skill != SKILL_COUNT)
        catalogue_scan(&catalogue, paths, NULL);
    for (int i = 0; i < catalogue.count && !found; i++) {
        found = text_same_name(catalogue.entries[i].teaches, SKILL_NAMES[skill]);
        if (found)
            *lesson = catalogue.entries[i];
    }
    catalogue_free(&catalogue);
    return found;
}

bool habit_lesson_find(const Paths *paths, Habit habit, CatalogueEntry *lesson)
{
    return habit != HABIT_NONE && lesson_find(paths, HABITS[habit].skill, lesson);
}

Glyph level_glyph(int percent)
{
    return (Glyph)(GLYPH_LEVEL +
                   clamp_int((percent * (LEVELS - 1) + 50) / 100, percent > 0, LEVELS - 1));
}
