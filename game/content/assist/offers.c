#include "game/content/assist/offers.h"

#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/content/folder.h"

static void add(WordOffers *list, WordOffer offer)
{
    list->offers = memory_grow(list->offers, &list->capacity, list->count + 1, sizeof offer);
    list->offers[list->count++] = offer;
}

static void add_once(WordOffers *list, WordOffer offer)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->offers[i].word, offer.word) == 0)
            return;
    if (offer.word[0])
        add(list, offer);
}

static void offer_section_kinds(WordOffers *list, const Analysis *analysis)
{
    for (int i = 0; analysis_is_of_campaign(analysis) && i < CAMPAIGN_SECTION_COUNT; i++)
        add(list, (WordOffer){OFFER_SECTION_KIND, CAMPAIGN_SECTIONS[i].word,
                              .spec = &CAMPAIGN_SECTIONS[i]});
    for (int kind = 0; !analysis->own_keys && kind < SECTION_TUNING; kind++)
        if (SECTION_SPECS[kind].homes & (int)analysis->home)
            add(list, (WordOffer){OFFER_SECTION_KIND, SECTION_SPECS[kind].word,
                                  .spec = &SECTION_SPECS[kind]});
    const KeyTable *grouped = analysis_grouped_keys(analysis);
    for (int i = 0; i < grouped->count; i++)
        add_once(list, (WordOffer){.kind = OFFER_SECTION_KIND, .word = grouped->rows[i].section});
}

static WordOffer offer_of_section(const Section *section)
{
    return (WordOffer){OFFER_NAME, section->written, .section = section};
}

/* A header's name is new, unless it changes a section of another file. */
static void offer_names_to_override(WordOffers *list, const Analysis *analysis,
                                    const Section *header)
{
    const Document *merged = &analysis->loader.document;
    for (int i = 0; i < merged->count; i++) {
        const Section *section = merged->sections[i];
        if (section->name[0] && text_same_name(section->kind, header->kind) &&
            !analysis_holds(analysis, section->origin))
            add(list, offer_of_section(section));
    }
}

static void offer_keys(WordOffers *list, const Analysis *analysis, const TextCursor *cursor)
{
    const Key *row;
    for (int i = 0; (row = analysis_row_at(analysis, cursor->section, i)) != NULL; i++)
        if (row->repeats || row == cursor->row || !section_entry(cursor->section, row->key))
            add(list, (WordOffer){OFFER_KEY, row->key, .row = row});
}

static bool is_within_limits(const Section *section, unsigned flags, Arena *arena)
{
    if (!(flags & (EXPECT_ONLY_GUNS | EXPECT_ONLY_GRENADES)))
        return true;
    int kind =
        word_find(ITEM_KIND_NAMES, ITEM_KIND_COUNT, section_text(section, "kind", false, arena));
    return kind == NO_INDEX ||
           (flags & EXPECT_ONLY_GUNS ? kind == ITEM_GUN : item_is_grenade((ItemKind)kind));
}

static void offer_sections(WordOffers *list, const AuthorQuestion *question,
                           const Expected *expected)
{
    for (int kind = 0; kind < SECTION_KIND_COUNT; kind++) {
        const Sections *of = &question->analysis->loader.of[kind];
        for (int i = 0; expected->kinds & KIND_BIT(kind) && i < of->count; i++)
            if (is_within_limits(of->sections[i], expected->flags, question->arena))
                add(list, offer_of_section(of->sections[i]));
    }
}

/* What config defines is offered by its sections, which are known even when it does not load. */
static void offer_terms(WordOffers *list, unsigned glossaries)
{
    GlossaryTerm term;
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        for (int k = 0; glossaries >> i & 1 && glossary_term(&GLOSSARIES[i], NULL, k, &term); k++)
            add_once(list, (WordOffer){OFFER_WORD, term.name, .term = term});
}

static void offer_markers(WordOffers *list, const AuthorQuestion *question)
{
    for (int symbol = 0; symbol < MARKER_COUNT; symbol++)
        if (question->analysis->loader.markers[symbol].tiles)
            add(list, (WordOffer){.kind = OFFER_MARKER,
                                  .word = arena_text(question->arena, &(char){(char)symbol}, 1)});
}

static void offer_groups(WordOffers *list, const AuthorQuestion *question, const TextCursor *cursor)
{
    const Sections *suspects = &question->analysis->loader.of[SECTION_SUSPECT];
    for (int i = 0; i < suspects->count; i++) {
        const Section *suspect = suspects->sections[i];
        if (suspect->origin.line != cursor->section->origin.line ||
            !analysis_holds(question->analysis, suspect->origin))
            add_once(list,
                     (WordOffer){.kind = OFFER_WORD,
                                 .word = section_text(suspect, "group", false, question->arena)});
    }
}

static void offer_go_codes(WordOffers *list, const Content *content)
{
    for (int i = 0; content && i < content->map.go_code_count; i++)
        add_once(list, (WordOffer){.kind = OFFER_WORD, .word = content->map.go_codes[i]});
}

static void offer_other_chapters(WordOffers *list, const Analysis *analysis, const Section *own)
{
    for (int i = 0; i < analysis->document.count; i++) {
        const Section *section = analysis->document.sections[i];
        if (section != own && section->name[0] &&
            campaign_spec_of(section) == &CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_CHAPTER])
            add(list, offer_of_section(section));
    }
}

static void offer_files(WordOffers *list, const AuthorQuestion *question)
{
    const char *path = question->analysis->path, *own_name = path_file_name(path);
    FileNames beside =
        folder_list_ini(token_text((Token){path, own_name}, question->arena), question->arena);
    for (int i = 0; i < beside.count; i++)
        if (strcmp(beside.names[i], own_name) != 0)
            add(list, (WordOffer){.kind = OFFER_FILE, .word = beside.names[i]});
    Catalogue catalogue;
    catalogue_scan(&catalogue, question->analysis->request.paths, NULL);
    for (int i = 0; i < catalogue.count; i++)
        if (catalogue.entries[i].shelf != SHELF_CUSTOM ||
            !analysis_is_of_campaign(question->analysis))
            add(list,
                (WordOffer){.kind = OFFER_FILE,
                            .word = arena_safe_text(question->arena, catalogue.entries[i].id)});
    catalogue_free(&catalogue);
}

static void offer_values(WordOffers *list, const AuthorQuestion *question, const TextCursor *cursor)
{
    Expected expected = expected_at(cursor, question->arena);
    offer_sections(list, question, &expected);
    offer_terms(list, expected.glossaries);
    for (int i = 0; i < expected.word_count; i++)
        add_once(list, (WordOffer){.kind = OFFER_WORD, .word = expected.words[i]});
    if (expected.flags & EXPECT_MARKERS)
        offer_markers(list, question);
    if (expected.flags & EXPECT_GROUPS)
        offer_groups(list, question, cursor);
    if (expected.flags & EXPECT_GO_CODES)
        offer_go_codes(list, question->content);
    if (expected.flags & EXPECT_CHAPTERS)
        offer_other_chapters(list, question->analysis, cursor->section);
    if (expected.flags & EXPECT_FILES)
        offer_files(list, question);
}

WordOffers offers_at(const AuthorQuestion *question, const TextCursor *cursor)
{
    WordOffers list = {0};
    if (cursor->part == CURSOR_IN_SECTION_KIND)
        offer_section_kinds(&list, question->analysis);
    else if (cursor->part == CURSOR_IN_SECTION_NAME)
        offer_names_to_override(&list, question->analysis, cursor->section);
    else if (cursor->part == CURSOR_IN_KEY)
        offer_keys(&list, question->analysis, cursor);
    else if (cursor->part == CURSOR_IN_VALUE)
        offer_values(&list, question, cursor);
    return list;
}

/* A marker wins over a name, and letter case matters only to a marker. */
static const WordOffer *find_offer(const WordOffers *list, const char *word)
{
    const WordOffer *found = NULL;
    for (int i = 0; i < list->count; i++) {
        const WordOffer *offer = &list->offers[i];
        if (offer->kind == OFFER_MARKER ? strcmp(offer->word, word) == 0
                                        : !found && text_same_name(offer->word, word))
            found = offer;
    }
    return found;
}

/* A form names what is usual, and a reader may take more: a fixture where it says OBJECT, or the
 * marker that a person stands on. */
static void offer_any_site(WordOffers *list, const AuthorQuestion *question)
{
    offer_sections(list, question, &(Expected){.kinds = ANY_SITE});
    offer_markers(list, question);
}

bool offer_under(const AuthorQuestion *question, const TextCursor *cursor, WordOffer *offer)
{
    WordOffers list = offers_at(question, cursor);
    if (cursor->part == CURSOR_IN_VALUE && !find_offer(&list, cursor->word) &&
        expected_at(cursor, question->arena).kinds & ANY_SITE)
        offer_any_site(&list, question);
    const WordOffer *found = find_offer(&list, cursor->word);
    const char *dot = strrchr(cursor->word, '.');
    if (!found && dot && is_digit(dot[1]))
        found = find_offer(&list, token_text((Token){cursor->word, dot}, question->arena));
    if (found)
        *offer = *found;
    free(list.offers);
    return found != NULL;
}
