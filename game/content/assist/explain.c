/* Hover: what the word or the tile at a cursor means. */
#include "game/content/assist/describe.h"

static void explain_tile(Writer *page, const AuthorQuestion *question, const TextCursor *cursor)
{
    char symbol = cursor->word[0];
    const char *meaning = is_marker(symbol) ? "a marker" : NULL;
    for (int i = 0; i < TILE_SYMBOL_COUNT; i++)
        if (TILE_SYMBOLS[i].symbol == symbol)
            meaning = TILE_SYMBOLS[i].meaning;
    if (!meaning)
        return;
    page_print(page, "`%c`: %s", symbol, meaning);
    Point point;
    if (drawing_point_at(question->analysis, cursor->origin, &point))
        page_print(page, ", at `%d,%d`", point.x, point.y);
    page_print(page, "\n\n");
    describe_marker_uses(page, question, drawing_marker_uses(question, symbol));
}

/* With what it takes from the files below this one. */
static void explain_own_name(Writer *page, const AuthorQuestion *question, const Section *section)
{
    const Analysis *analysis = question->analysis;
    const Section *merged = document_find(&analysis->loader.document, section->kind, section->name);
    if (merged && !analysis_holds(analysis, merged->origin))
        describe_section(page, question, merged);
    else
        describe_odds(page, question, section);
    const SectionSpec *spec = analysis_spec(analysis, section);
    if (spec && page->length == 0)
        describe_offer(page, question, &(WordOffer){.spec = spec});
}

static void explain_word(Writer *page, const AuthorQuestion *question, const TextCursor *cursor)
{
    WordOffer offer;
    if (offer_under(question, cursor, &offer))
        describe_offer(page, question, &offer);
    if (cursor->row && page->length == 0)
        describe_key(page, cursor->row);
    if (cursor->part == CURSOR_IN_SECTION_KIND ||
        (cursor->row && text_same_name(cursor->row->key, "hostage_shoot_chance")))
        describe_odds(page, question, cursor->section);
}

Explanation assist_explain(const AuthorQuestion *question)
{
    TextCursor cursor = cursor_find(question);
    Writer page = {0};
    if (cursor.part == CURSOR_IN_DRAWING)
        explain_tile(&page, question, &cursor);
    else if (cursor.part == CURSOR_IN_SECTION_NAME)
        explain_own_name(&page, question, cursor.section);
    else if (cursor.word[0])
        explain_word(&page, question, &cursor);
    return (Explanation){description_keep(&page, question->arena), cursor_stretch(&cursor)};
}
