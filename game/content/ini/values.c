#include "game/content/ini/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/words.h"

static bool starts_comment(const char *at, const char *raw, bool free_text)
{
    return (*at == ';' || *at == '#') && at > raw && is_blank(at[-1]) &&
           (!free_text || at[1] == '\0' || is_blank(at[1]));
}

static const char *find_comment(const char *raw, bool free_text)
{
    for (const char *at = raw;; at++) {
        at += strcspn(at, ";#\"");
        if (*at == '\0' || starts_comment(at, raw, free_text))
            return at;
        const char *close = *at == '"' ? strchr(at + 1, '"') : NULL;
        if (close)
            at = close;
    }
}

/* The quote that closes the one at `open`, if only a comment follows it. */
static const char *find_closing_quote(const char *open)
{
    const char *close = *open == '"' || *open == '\'' ? strchr(open + 1, *open) : NULL;
    const char *after = close ? skip_blanks(close + 1) : NULL;
    return after && (*after == '\0' || *after == ';' || *after == '#') ? close : NULL;
}

const char *entry_value_end(const Entry *entry, bool free_text)
{
    const char *start = skip_blanks(entry->raw), *close = find_closing_quote(start);
    return close ? close + 1 : trim_end(start, find_comment(entry->raw, free_text));
}

Value value_of_entry(const Reading *reading, const Entry *entry, bool free_text)
{
    const char *start = skip_blanks(entry->raw), *end = entry_value_end(entry, free_text);
    if (find_closing_quote(start)) {
        start++;
        end--;
    }
    return (Value){.text = arena_text(reading->scratch, start, (size_t)(end - start)),
                   .origin = origin_at(entry->origin, start),
                   .reading = reading,
                   .key = entry->row,
                   .count = 1,
                   .removals = entry->removals};
}

Value value_part(const Value *whole, const char *start, const char *end)
{
    while (start < end && is_blank(*start))
        start++;
    end = trim_end(start, end);
    if (end - start >= 2 && (*start == '"' || *start == '\'') && end[-1] == *start) {
        start++;
        end--;
    }
    Value part = *whole;
    part.text = arena_text(whole->reading->scratch, start, (size_t)(end - start));
    part.origin.column += characters_between(whole->text, start);
    return part;
}

static bool split_at(Value *rest, const char *start, const char *end, Value *part)
{
    if (start == end)
        return false;
    *part = value_part(rest, start, end);
    end = skip_blanks(end);
    rest->origin.column += characters_between(rest->text, end);
    rest->text = end;
    return true;
}

static const char *item_start(const Value *rest)
{
    return rest->text + strspn(rest->text, ", \t");
}

bool value_next_item(Value *rest, Value *part)
{
    const char *start = item_start(rest);
    const char *close = *start == '"' ? strchr(start + 1, '"') : NULL;
    const char *from = close ? close : start;
    return split_at(rest, start, from + strcspn(from, ","), part);
}

bool value_next_place(Value *rest, Value *part)
{
    const char *start = item_start(rest), *comma = start + strspn(start, "0123456789");
    if (comma == start || comma[0] != ',' || !is_digit(comma[1]))
        return value_next_item(rest, part);
    const char *end = comma + 1 + strcspn(comma + 1, ",");
    if (*end && is_digit(end[1]) && memchr(comma, '-', (size_t)(end - comma)))
        end += 1 + strcspn(end + 1, ",");
    return split_at(rest, start, end, part);
}

bool value_next_word(Value *rest, Value *part)
{
    const char *start = skip_blanks(rest->text);
    return split_at(rest, start, start + strcspn(start, " \t"), part);
}

int value_list_room(const Value *list)
{
    int room = 1;
    for (const char *comma = list->text; (comma = strchr(comma, ',')) != NULL; comma++)
        room++;
    if (room <= MAX_LIST_ITEMS)
        return room;
    value_fail(list, "this list is longer than the limit of %d items", MAX_LIST_ITEMS);
    return 0;
}

bool value_is(const Value *value, const char *word)
{
    return text_same_name(value->text, word);
}

const char *reading_keep(const Reading *reading, const char *text)
{
    return arena_safe_text(reading->kept, text);
}

Origin reading_keep_origin(const Reading *reading, Origin origin)
{
    origin.source = origin.source ? reading_keep(reading, origin.source) : NULL;
    return origin;
}

bool value_fail(const Value *value, const char *format, ...)
{
    char message[500];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(message, sizeof message, format, arguments);
    va_end(arguments);
    diagnostics_error(value->reading->problems, value->origin, "%s", message);
    return false;
}

static bool fail_removed(const Value *value, const char *what, const Removal *removal)
{
    char line[16] = "";
    if (removal->origin.line > 0)
        text_format(line, sizeof line, ":%d", removal->origin.line);
    return value_fail(value,
                      "there is no %s '%s', since %.200s%s removes [%s %s]; override what still "
                      "names it, or remove that too",
                      what, value->text, removal->origin.file, line, removal->kind, removal->name);
}

bool value_fail_unlisted(const Value *value, const char *what, const Suggestion *suggestion,
                         const char *topic)
{
    if (value->text[0] == '\0')
        return value_fail(value, "the %s is missing", what);
    for (const Removal *removal = value->removals; removal; removal = removal->next)
        if (value_is(value, removal->name))
            return fail_removed(value, what, removal);
    if (suggestion->best)
        return value_fail(value, "there is no %s '%.200s'; did you mean '%s'?", what, value->text,
                          suggestion->best);
    if (topic && !strchr(value->text, ' '))
        return value_fail(value, "there is no %s '%.200s'" SEE_REFERENCE, what, value->text, topic);
    return value_fail(value, "there is no %s '%.200s'%s", what, value->text,
                      strchr(value->text, ' ') ? "; a name is one word, and a list takes commas"
                                               : "");
}

bool value_fail_unknown(const Value *value, const char *what, const Suggestion *suggestion)
{
    return value_fail_unlisted(value, what, suggestion, NULL);
}

bool reading_wants_suggestions(const Reading *reading)
{
    enum { MOST_READ = 50 };
    return reading->problems->errors < MOST_READ;
}

static bool fail_expected(const Value *value, const char *what)
{
    if (value->text[0] == '\0')
        return value_fail(value, "the value is missing: expected %s", what);
    return value_fail(value, "expected %s, not '%.60s'", what, value->text);
}

static const char *scan_exponent(const char *text, int *exponent)
{
    const char *at = text + 1;
    if (*text != 'e' && *text != 'E')
        return text;
    int sign = *at == '-' ? -1 : 1, size = 0;
    at += *at == '-' || *at == '+';
    if (!is_digit(*at))
        return text;
    for (; is_digit(*at); at++)
        size = min_int(size * 10 + (*at - '0'), 1000);
    *exponent += sign * size;
    return at;
}

const char *scan_number(const char *text, bool comma, double *out)
{
    double sign = *text == '-' ? -1 : 1, digits = 0;
    int exponent = 0, count = 0;
    text += *text == '-' || *text == '+';
    for (; is_digit(*text); text++, count++)
        digits = digits * 10 + (*text - '0');
    if (*text == '.' || (comma && *text == ',' && count > 0 && is_digit(text[1])))
        for (text++; is_digit(*text); text++, count++)
            if (digits < 1e15) {
                digits = digits * 10 + (*text - '0');
                exponent--;
            }
    text = scan_exponent(text, &exponent);
    /* Both are exact for any number that a person would write, so there is one rounding. */
    double scale = 1;
    for (int left = abs(exponent); left > 0; left--)
        scale *= 10;
    *out = sign * (exponent < 0 ? digits / scale : digits * scale);
    return count > 0 && isfinite(*out) ? text : NULL;
}

static bool check_limits(const Value *value, double number, double least, double most,
                         const char *unit)
{
    return (number >= least && number <= most) ||
           value_fail(value, "%.60s is outside the limits of %.10g%s to %.10g%s", value->text,
                      least, unit, most, unit);
}

bool value_number(const Value *value, double least, double most, double *out)
{
    double number;
    const char *end = scan_number(value->text, true, &number);
    if (end && strcmp(skip_blanks(end), "%") == 0)
        return value_fail(value, "expected a number, not a percentage; did you mean '%g'?",
                          number / 100);
    if (!end || *end)
        return fail_expected(value, "a number");
    if (!check_limits(value, number, least, most, ""))
        return false;
    *out = number;
    return true;
}

bool value_int(const Value *value, int least, int most, int *out)
{
    double number;
    const char *end = scan_number(value->text, true, &number), *mark = strpbrk(value->text, ",.");
    bool may_be_thousands = mark && strlen(mark) == 4;
    if (!end || *end || number != floor(number) || may_be_thousands)
        return fail_expected(value, "a whole number");
    if (!check_limits(value, number, least, most, ""))
        return false;
    *out = (int)number;
    return true;
}

bool value_percent(const Value *value, int least, int most, int *out)
{
    double number;
    const char *end = scan_number(value->text, true, &number);
    if (!end || (*end && strcmp(skip_blanks(end), "%") != 0))
        return fail_expected(value, "a chance, such as 40 or 40%");
    if (!*end && number > 0 && number <= 1 && strpbrk(value->text, ".,"))
        return value_fail(value,
                          "%.60s is ambiguous, as chances run to 100; did you mean '%.0f%%'?",
                          value->text, number * 100);
    if (number != floor(number))
        return fail_expected(value, "a whole number of percent");
    if (!check_limits(value, number, least, most, "%"))
        return false;
    *out = (int)number;
    return true;
}

bool scan_seconds(const char *text, double *out)
{
    static const struct {
        const char *unit;
        double ms;
    } UNITS[] = {{"", 1000}, {"s", 1000},  {"sec", 1000},  {"second", 1000},  {"seconds", 1000},
                 {"ms", 1},  {"m", 60000}, {"min", 60000}, {"minute", 60000}, {"minutes", 60000}};
    const char *end = scan_number(text, true, out);
    for (int i = 0; end && i < COUNT_OF(UNITS); i++)
        if (text_same_name(skip_blanks(end), UNITS[i].unit)) {
            *out = *out * UNITS[i].ms / 1000;
            return true;
        }
    return false;
}

/* `1:30` or `1m30s`, which it only suggests a form for: `1:30` could be hours. */
static bool scan_minutes_and_seconds(const char *text, double *out)
{
    double minutes;
    const char *end = scan_number(text, false, &minutes);
    if (!end || (*end != ':' && *end != 'm') || !scan_seconds(skip_blanks(end + 1), out))
        return false;
    *out += 60 * minutes;
    return true;
}

bool value_time(const Value *value, double least_s, double most_s, Ticks *out)
{
    double seconds;
    if (!scan_seconds(value->text, &seconds))
        return scan_minutes_and_seconds(value->text, &seconds)
                   ? value_fail(value, "a time has one unit; did you mean '%gs'?", seconds)
                   : fail_expected(value, "a time, such as 5s, 500ms or 2m");
    if (!check_limits(value, seconds, least_s, most_s, "s"))
        return false;
    *out = max_int(seconds > 0, (Ticks)lround(seconds * TICKS_PER_SECOND));
    return true;
}

bool scan_bool(const char *text, bool *out)
{
    static const char *const SPELLINGS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    int found = word_find(SPELLINGS, COUNT_OF(SPELLINGS), text);
    if (found != NO_INDEX)
        *out = found % 2 == 1;
    return found != NO_INDEX;
}

bool value_bool(const Value *value, bool *out)
{
    return scan_bool(value->text, out) || fail_expected(value, "yes or no");
}

void words_join(char *out, size_t size, const char *const *words, int count)
{
    out[0] = '\0';
    for (int i = 0; i < count; i++) {
        text_append(out, size, i == 0 ? "" : i == count - 1 ? " or " : ", ");
        text_append(out, size, words[i]);
    }
}

bool value_word(const Value *value, const char *what, const char *const *words, int count, int *out)
{
    enum { MOST_LISTED = 24 };
    int found = word_find(words, count, value->text);
    if (found != NO_INDEX) {
        *out = found;
        return true;
    }
    Suggestion suggestion = {.word = value->text};
    for (int i = 0; i < count && reading_wants_suggestions(value->reading); i++)
        suggestion_offer(&suggestion, words[i]);
    if (suggestion.best || count > MOST_LISTED)
        return value_fail_unlisted(value, what, &suggestion, what);
    char choices[300];
    words_join(choices, sizeof choices, words, count);
    if (value->text[0] == '\0')
        return fail_expected(value, choices);
    return value_fail(value, "there is no %s '%.60s'; choose from %s", what, value->text, choices);
}
