#include "net/evening.h"

#include <string.h>
#include <time.h>

#include "game/base/text.h"

static const Field LINE_FIELDS[] = {
    INT_FIELD(ResultLine, round, 0, INT32_MAX),
    INT_FIELD(ResultLine, player, 0, INT32_MAX),
    TEXT_FIELD(ResultLine, name),
    TEXT_FIELD(ResultLine, map_id),
    U64_FIELD(ResultLine, ended_s),
    ENUM_FIELD(ResultLine, difficulty, DIFFICULTY_COUNT),
    ENUM_FIELD(ResultLine, side, SIDE_COUNT),
    BOOL_FIELD(ResultLine, practice),
    BOOL_FIELD(ResultLine, won),
    INT_FIELD(ResultLine, score, 0, 100),
    DURATION_FIELD(ResultLine, time),
    STRUCT_FIELD(ResultLine, deeds, DEEDS_SHAPE),
};
static const Shape LINE_SHAPE = SHAPE(ResultLine, LINE_FIELDS);

static const Field EVENING_FIELDS[] = {LIST_FIELD(Evening, lines, count, LINE_SHAPE)};
const Shape EVENING_SHAPE = SHAPE(Evening, EVENING_FIELDS);

void evening_add(Evening *evening, const ResultLine *line)
{
    if (evening->count == MAX_RESULT_LINES)
        memmove(evening->lines, evening->lines + 1, (size_t)--evening->count * sizeof *line);
    evening->lines[evening->count++] = *line;
}

static int best_first(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    int order[] = {b->points - a->points, a->deeds.penalties - b->deeds.penalties,
                   b->deeds.arrests - a->deeds.arrests};
    for (int i = 0; i < COUNT_OF(order); i++)
        if (order[i] != 0)
            return order[i];
    return a->player - b->player;
}

int evening_standings(const Evening *evening, Standing out[MAX_STANDINGS])
{
    int count = 0;
    for (int i = evening->count - 1; i >= 0; i--) {
        const ResultLine *line = &evening->lines[i];
        Standing *his = out;
        while (his < out + count && his->player != line->player)
            his++;
        if (line->practice || his == out + MAX_STANDINGS)
            continue;
        if (his == out + count) {
            out[count++] = (Standing){.player = line->player};
            text_copy(his->name, sizeof his->name, line->name);
        }
        his->missions++;
        his->wins += line->won;
        his->points += line->score;
        deeds_add(&his->deeds, &line->deeds, 1);
    }
    qsort(out, (size_t)count, sizeof *out, best_first);
    return count;
}

static void write_string(Writer *csv, const char *text)
{
    write_bytes(csv, text, strlen(text));
}

/* Whether no spreadsheet could take it for a formula, a number, a date or a truth value. */
static bool is_plainly_text(const char *text)
{
    enum { FIRST_SYMBOLS = 0x2000, AFTER_SYMBOLS = 0x3040, FIRST_WIDE_FORMS = 0xfe00 };
    uint32_t first;
    utf8_decode(text, strlen(text) + 1, &first);
    bool letter = ((first | 0x20) >= 'a' && (first | 0x20) <= 'z') ||
                  (first >= 0xc0 && first < FIRST_SYMBOLS) ||
                  (first >= AFTER_SYMBOLS && first < FIRST_WIDE_FORMS);
    return letter && !strpbrk(text, "0123456789") && !text_same_name(text, "true") &&
           !text_same_name(text, "false");
}

/* An apostrophe marks a cell as text. Where the list separator is a semicolon, one of those begins
 * another cell, quoted or not. */
static void write_text_cell(Writer *csv, const char *text)
{
    write_string(csv, is_plainly_text(text) ? "\"" : "\"'");
    for (; *text; text++) {
        write_u8(csv, (uint8_t)*text);
        if (*text == '"' || *text == ';')
            write_u8(csv, *text == '"' ? '"' : '\'');
    }
    write_string(csv, "\",");
}

void results_write_heading(Writer *csv)
{
    write_string(csv, "\xef\xbb\xbf"
                      "name,room,map,ended,difficulty,side,result,practice,score,seconds,arrests,"
                      "shots,hits,rolls_caused,penalties\r\n");
}

void results_write_line(Writer *csv, const ResultLine *line, const char *room)
{
    char ended[32] = "", rest[256];
    struct tm local;
    if (localtime_r(&(time_t){(time_t)line->ended_s}, &local))
        strftime(ended, sizeof ended, "%Y-%m-%d %H:%M:%S", &local);
    write_text_cell(csv, line->name);
    write_text_cell(csv, room);
    write_text_cell(csv, line->map_id);
    text_format(rest, sizeof rest, "%s,%s,%s,%s,%s,%d,%d,%d,%d,%d,%d,%d", ended,
                DIFFICULTY_NAMES[line->difficulty], line->side == SIDE_SUSPECTS ? "crew" : "police",
                line->won ? "won" : "lost", line->practice ? "yes" : "no", line->score,
                line->time / TICKS_PER_SECOND, line->deeds.arrests, line->deeds.shots,
                line->deeds.hits, line->deeds.rolls_caused, line->deeds.penalties);
    write_string(csv, rest);
    write_string(csv, "\r\n");
}
