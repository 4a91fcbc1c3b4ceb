#include "game/content/ini/keys.h"

#include <stdlib.h>
#include <string.h>

#include "game/content/words.h"

static bool belongs_in(const Key *row, const Section *section)
{
    return !row->section || text_same_name(row->section, section->kind);
}

bool keys_have_section(const KeyTable *table, const char *kind)
{
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].section && text_is_keyword(table->rows[i].section, kind))
            return true;
    return false;
}

static int count_rows(const KeyTable *table)
{
    return table ? table->count + count_rows(table->more) : 0;
}

/* Rows are numbered on through `more`. */
static const Key *row_at(const KeyTable *table, int index)
{
    return index < table->count ? &table->rows[index] : row_at(table->more, index - table->count);
}

static int find_row(const KeyTable *table, const Section *section, const char *key)
{
    for (int first = 0; table; first += table->count, table = table->more)
        for (const Key *row = table->rows; row < table->rows + table->count; row++)
            if (text_is_keyword(row->key, key) && belongs_in(row, section))
                return first + (int)(row - table->rows);
    return NO_INDEX;
}

static void list_keys(const KeyTable *table, const Section *section, char *out, size_t size)
{
    enum { MOST_LISTED = 32 };
    const char *keys[MOST_LISTED + 1];
    int count = 0;
    for (int i = 0; i < count_rows(table) && count < COUNT_OF(keys); i++)
        if (belongs_in(row_at(table, i), section))
            keys[count++] = row_at(table, i)->key;
    char choices[450];
    words_join(choices, sizeof choices, keys, count);
    if (count <= MOST_LISTED)
        text_format(out, size, "; it takes %s", choices);
    else
        text_format(out, size, SEE_REFERENCE, section->kind);
}

/* A map and a campaign have a `name`, and what is in them has a `title`. */
static const char *synonym_of(const char *key)
{
    return text_same_name(key, "title") ? "name" : text_same_name(key, "name") ? "title" : key;
}

/* Returns the row that was probably meant, or NO_INDEX. */
static int report_unknown(const Reading *reading, const KeyTable *table, const Section *section,
                          const Entry *entry)
{
    const char *synonym = synonym_of(entry->key);
    bool has_synonym = find_row(table, section, synonym) != NO_INDEX;
    Suggestion suggestion = {.word = has_synonym ? synonym : entry->key};
    const char *containing = NULL, *home = NULL;
    for (int i = 0; i < count_rows(table) && reading_wants_suggestions(reading); i++) {
        const Key *row = row_at(table, i);
        if (!belongs_in(row, section)) {
            home = text_same_name(row->key, entry->key) ? row->section : home;
            continue;
        }
        suggestion_offer(&suggestion, row->key);
        if (!containing && strlen(entry->key) > 3 && strstr(row->key, entry->key))
            containing = row->key;
    }
    bool close = suggestion.best && (suggestion.best_edits <= 2 || !containing);
    const char *meant = close ? suggestion.best : containing;
    char advice[500] = "";
    if (home && !has_synonym)
        text_format(advice, sizeof advice, "; did you mean to put it in [%s]?", home);
    else if (meant)
        text_format(advice, sizeof advice, "; did you mean '%s'?", meant);
    else if (reading_wants_suggestions(reading))
        list_keys(table, section, advice, sizeof advice);
    diagnostics_error(reading->problems, entry->origin, "[%s] has no key '%s'%s", section->kind,
                      entry->key, advice);
    return meant ? find_row(table, section, meant) : NO_INDEX;
}

typedef struct {
    const Entry *winner; /* the first entry of the highest layer */
    bool misspelt;
} Use;

static void match_entry(const Reading *reading, const KeyTable *table, const Section *section,
                        Entry *entry, Use *uses)
{
    int index = find_row(table, section, entry->key);
    entry->row = NULL;
    if (index == NO_INDEX) {
        index = report_unknown(reading, table, section, entry);
        if (index != NO_INDEX)
            uses[index].misspelt = true;
        return;
    }
    const Key *row = row_at(table, index);
    const Entry *earlier = uses[index].winner;
    if (!earlier || earlier->layer < entry->layer)
        uses[index].winner = entry;
    if (uses[index].winner == entry || row->repeats)
        entry->row = row;
    else
        diagnostics_error(reading->problems, entry->origin,
                          "the key '%s' is repeated; it is already set on line %d", row->key,
                          earlier->origin.line);
}

void keys_match(const Reading *reading, const KeyTable *table, Section *section)
{
    int count = count_rows(table);
    Use *uses = memory_alloc((size_t)count, sizeof *uses);
    for (Entry *entry = section->first; entry; entry = entry->next)
        match_entry(reading, table, section, entry, uses);
    for (Entry *entry = section->first; entry; entry = entry->next)
        if (entry->row && entry->layer < section->last->layer &&
            entry->layer < uses[find_row(table, section, entry->key)].winner->layer)
            entry->row = NULL;
    for (int i = 0; i < count; i++) {
        const Key *row = row_at(table, i);
        if (row->required && !uses[i].winner && !uses[i].misspelt && belongs_in(row, section))
            diagnostics_error(reading->problems, section->origin, "[%s%s%s] needs the key '%s'",
                              section->kind, section->name[0] ? " " : "", section->written,
                              row->key);
    }
    free(uses);
}

static bool read_int_like(const Value *value, bool time, int *out)
{
    const Key *row = value->key;
    return time ? value_time(value, row->least, row->most, out)
                : value_percent(value, (int)row->least, (int)row->most, out);
}

/* One value stands for all three. */
static bool read_by_difficulty(const Value *value, bool time, int *out)
{
    Value rest = *value, items[DIFFICULTY_COUNT + 1];
    int count = 0;
    while (count < COUNT_OF(items) && value_next_item(&rest, &items[count]))
        count++;
    double number;
    bool single = count == 1 || (count == 2 && scan_seconds(value->text, &number));
    if (!single && count != DIFFICULTY_COUNT)
        return value_fail(value, "expected three values, for recruit, veteran and elite");
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        if (!read_int_like(single ? value : &items[i], time, &out[i]))
            return false;
    return true;
}

static bool read_chars(const Value *value, char *out)
{
    if (strlen(value->text) >= value->key->size) {
        char *fits = arena_alloc(value->reading->scratch, value->key->size, 1);
        text_copy(fits, value->key->size, value->text);
        return value_fail(value,
                          "this is longer than the limit of %zu bytes, which its first %d "
                          "characters fill",
                          value->key->size - 1, characters_between(fits, fits + strlen(fits)));
    }
    text_copy(out, value->key->size, value->text);
    return true;
}

/* What one of a key's words is called: "event", for `on`, whose form is "an event". */
static const char *noun_of(const Key *row)
{
    const char *space = row->form ? strrchr(row->form, ' ') : NULL;
    return space ? space + 1 : row->key;
}

static bool read_value(const Value *value)
{
    const Key *row = value->key;
    void *member = (char *)value->record + row->offset;
    switch (row->type) {
    case VALUE_INT:
        return value_int(value, (int)row->least, (int)row->most, member);
    case VALUE_PERCENT:
    case VALUE_TIME:
        return read_int_like(value, row->type == VALUE_TIME, member);
    case VALUE_NUMBER:
        return value_number(value, row->least, row->most, member);
    case VALUE_BOOL:
        return value_bool(value, member);
    case VALUE_TIMES:
    case VALUE_PERCENTS:
        return read_by_difficulty(value, row->type == VALUE_TIMES, member);
    case VALUE_WORD:
        return value_word(value, noun_of(row), row->words, row->word_count, member);
    case VALUE_CHARS:
        return read_chars(value, member);
    case VALUE_TEXT:
        *(const char **)member = reading_keep(value->reading, value->text);
        return true;
    case VALUE_CUSTOM:
        return row->read(value, member);
    case VALUE_APART:
        return true;
    }
    return false;
}

void *value_next_repeat(const Value *value, void *member, int *count, size_t size, int most)
{
    if (value->index >= most) {
        if (value->index == most)
            value_fail(value, "'%s' is repeated more than the limit of %d times", value->key->key,
                       most);
        return NULL;
    }
    char *list;
    if (value->index == 0) {
        *count = min_int(value->count, most);
        list = arena_alloc(value->reading->kept, (size_t)*count, size);
        memcpy(member, &list, sizeof list);
    }
    memcpy(&list, member, sizeof list);
    return list + (size_t)value->index * size;
}

bool keys_read_value(const Key *row, Value value, void *record)
{
    value.key = row;
    value.record = record;
    return read_value(&value);
}

/* With a section, only its own rows: another's may be for another struct. */
static void read_fallbacks(const Reading *reading, const KeyTable *table, const Section *section,
                           void *record)
{
    for (const Key *row = table->rows; row < table->rows + table->count; row++)
        if (row->fallback && (!section || belongs_in(row, section)))
            read_value(&(Value){.text = row->fallback,
                                .origin.file = "a key's default",
                                .reading = reading,
                                .key = row,
                                .record = record,
                                .count = 1});
}

void keys_read_fallbacks(const Reading *reading, const KeyTable *table, void *record)
{
    read_fallbacks(reading, table, NULL, record);
}

static int index_in(const KeyTable *table, const Key *row)
{
    for (int i = 0; row && i < table->count; i++)
        if (row == &table->rows[i])
            return i;
    return NO_INDEX;
}

bool keys_read_entries(const Reading *reading, const KeyTable *table, const Section *section,
                       void *record)
{
    struct {
        int read, count;
    } *tally = memory_alloc((size_t)table->count, sizeof *tally);
    for (const Entry *entry = section->first; entry; entry = entry->next)
        if (entry->row && entry->row->repeats && index_in(table, entry->row) != NO_INDEX)
            tally[index_in(table, entry->row)].count++;

    bool ok = true;
    for (const Entry *entry = section->first; entry; entry = entry->next) {
        int index = index_in(table, entry->row);
        if (index == NO_INDEX)
            continue;
        Value value = value_of_entry(reading, entry, table->rows[index].free_text);
        value.record = record;
        value.index = tally[index].read++;
        value.count = max_int(1, tally[index].count);
        ok = read_value(&value) && ok;
    }
    free(tally);
    return ok;
}

bool keys_read(const Reading *reading, const KeyTable *table, Section *section, void *record)
{
    keys_match(reading, table, section);
    read_fallbacks(reading, table, section, record);
    return keys_read_entries(reading, table, section, record);
}

bool keys_read_format(const Value *value, void *unused)
{
    (void)unused;
    int format, latest = (int)value->key->most;
    return value_int(value, 1, INT32_MAX, &format) &&
           (format <= latest ||
            value_fail(value,
                       "this file is in format %d, and needs a newer Breach: this one reads "
                       "format %d",
                       format, latest));
}
