#include "game/content/assist/expected.h"

#include <ctype.h>
#include <string.h>

#include "game/content/glossary.h"

_Static_assert(SECTION_KIND_COUNT <= 32, "Expected.kinds has a bit for each");

/* The nouns that mean more than the kind of section, or the glossary, of that name. */
static const struct {
    const char *noun;
    unsigned kinds, flags;
    const char *const *words;
    int word_count;
} NOUNS[] = {
    {"place", .kinds = ANY_SITE, .flags = EXPECT_MARKERS},
    {"marker", .flags = EXPECT_MARKERS},
    {"door", .flags = EXPECT_MARKERS},
    {"person", .kinds = ANY_PERSON},
    {"people", .kinds = ANY_PERSON},
    {"light", .kinds = KIND_BIT(SECTION_ROOM) | KIND_BIT(SECTION_LAMP)},
    {"gun", .kinds = KIND_BIT(SECTION_ITEM), .flags = EXPECT_ONLY_GUNS},
    {"grenade", .kinds = KIND_BIT(SECTION_ITEM), .flags = EXPECT_ONLY_GRENADES},
    {"group", .flags = EXPECT_GROUPS},
    {"code", .flags = EXPECT_GO_CODES},
    {"path", .flags = EXPECT_FILES},
    {"chapter", .flags = EXPECT_CHAPTERS},
    {"pace", .words = PACE_NAMES, .word_count = PACE_COUNT},
    {"team", .words = TEAM_NAMES, .word_count = TEAM_COUNT},
    {"method", .words = METHOD_NAMES, .word_count = METHOD_COUNT},
};

/* A form gives these without backticks. */
static const char *const PLAIN_WORDS[] = {"yes", "no", "none"};

static void expect_words(Expected *expected, const char *const *words, int count)
{
    for (int i = 0; i < count && expected->word_count < MAX_EXPECTED_WORDS; i++)
        expected->words[expected->word_count++] = words[i];
}

static void make_singular(const char *noun, char out[MAX_NAME_LENGTH])
{
    text_copy(out, MAX_NAME_LENGTH, noun);
    text_lower(out);
    size_t length = strlen(out);
    if (length > 1 && out[length - 1] == 's')
        out[length - 1] = '\0';
}

static bool is_same_noun(const char *a, const char *b)
{
    char one[MAX_NAME_LENGTH], other[MAX_NAME_LENGTH];
    make_singular(a, one);
    make_singular(b, other);
    return strcmp(one, other) == 0;
}

static void expect_noun(Expected *expected, const char *noun)
{
    for (int i = 0; i < COUNT_OF(NOUNS); i++)
        if (is_same_noun(noun, NOUNS[i].noun)) {
            expected->kinds |= NOUNS[i].kinds;
            expected->flags |= NOUNS[i].flags;
            expect_words(expected, NOUNS[i].words, NOUNS[i].word_count);
        }
    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++)
        if (!SECTION_SPECS[kind].unnamed && is_same_noun(noun, SECTION_SPECS[kind].word))
            expected->kinds |= KIND_BIT(kind);
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        if (is_same_noun(noun, GLOSSARIES[i].heading))
            expected->glossaries |= 1U << i;
}

static void expect_any_name(Expected *expected)
{
    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++)
        if (!SECTION_SPECS[kind].unnamed && SECTION_SPECS[kind].homes == IN_MAPS)
            expected->kinds |= KIND_BIT(kind);
}

static bool is_in_word(char c)
{
    return isalpha((unsigned char)c) || c == '_';
}

/* In prose a word is a noun. In code, which backticks open and close, a word in capitals is a noun
 * and any other stands for itself. */
static void expect_form(Expected *expected, const char *form, bool in_code, Arena *arena)
{
    for (const char *start = form, *end; *start; start = end > start ? end : start + 1) {
        in_code ^= *start == '`';
        for (end = start; is_in_word(*end);)
            end++;
        if (end == start)
            continue;
        const char *word = token_text((Token){start, end}, arena);
        if (in_code ? islower((unsigned char)*word)
                    : word_find(PLAIN_WORDS, COUNT_OF(PLAIN_WORDS), word) != NO_INDEX)
            expect_words(expected, &word, 1);
        else
            expect_noun(expected, word);
    }
}

static Expected expected_of_row(const Section *section, const Key *row, Arena *arena)
{
    Expected expected = {0};
    expect_words(&expected, row->words, row->word_count);
    if (row->form)
        expect_form(&expected, row->form, false, arena);
    if (row->type == VALUE_BOOL)
        expect_form(&expected, "yes or no", false, arena);
    /* A group is made by being named, so its key's form can only be "any name". */
    if (strcmp(row->key, "group") == 0)
        expect_noun(&expected, row->key);
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        if (!GLOSSARIES[i].after && glossary_serves(&GLOSSARIES[i], section->kind, row->key))
            expected.glossaries |= 1U << i;
    return expected;
}

/* Empty past the last, unless that one ends in "...", and so repeats. */
static const char *argument_at(const char *arguments, int index, Arena *arena)
{
    Token argument = {arguments, arguments};
    for (; index >= 0 && *argument.end; index--) {
        argument.start = skip_blanks(argument.end);
        argument.end = argument.start + strcspn(argument.start, " ");
    }
    const char *text = token_text(argument, arena);
    return index < 0 || strstr(text, "...") ? text : "";
}

static Expected expected_as_argument(const GlossaryTerm *term, Token between, Arena *arena)
{
    int index = 0;
    for (Token word = {between.start, between.start}; token_next(&word, between.end);)
        index++;
    const char *argument = term->arguments ? argument_at(term->arguments, index, arena) : "NAME";
    Expected expected = {0};
    expect_form(&expected, argument, true, arena);
    if (strstr(argument, "NAME"))
        expect_any_name(&expected);
    return expected;
}

static bool find_term_with_arguments(unsigned glossaries, const char *word, GlossaryTerm *term)
{
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        for (int k = 0; glossaries >> i & 1 && glossary_term(&GLOSSARIES[i], NULL, k, term); k++)
            if ((GLOSSARIES[i].leads || term->arguments) && text_same_name(term->name, word))
                return true;
    return false;
}

static int glossary_after(const Section *section, const Key *row, const char *word)
{
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        if (GLOSSARIES[i].after && text_same_name(GLOSSARIES[i].after, word) &&
            glossary_serves(&GLOSSARIES[i], section->kind, row->key))
            return i;
    return NO_INDEX;
}

Expected expected_in_value(const Section *section, const Key *row, Token before, Arena *arena)
{
    Expected expected = expected_of_row(section, row, arena);
    const char *previous = "";
    for (Token word = {before.start, before.start}; token_next(&word, before.end);) {
        GlossaryTerm term;
        previous = token_text(word, arena);
        if (find_term_with_arguments(expected.glossaries, previous, &term))
            return expected_as_argument(&term, (Token){word.end, before.end}, arena);
    }
    int glossary = glossary_after(section, row, previous);
    if (glossary != NO_INDEX) {
        expected = (Expected){.glossaries = 1U << glossary};
        expect_noun(&expected, previous);
    }
    return expected;
}

Expected expected_at(const TextCursor *cursor, Arena *arena)
{
    Token before = {cursor->value.start, cursor->token.start};
    return expected_in_value(cursor->section, cursor->row, before, arena);
}
