/* Go to definition. */
#include "game/content/assist/drawing.h"
#include "game/content/assist/offers.h"

/* This file's own header for a merged section, and the first one in any other file. */
static Definitions headers_of(const AuthorQuestion *question, const Section *merged, bool with_own)
{
    const Analysis *analysis = question->analysis;
    const Section *own = document_find(&analysis->document, merged->kind, merged->name);
    Definitions found = {.stretches = arena_alloc(question->arena, 2, sizeof(Stretch))};
    if (own && with_own)
        found.stretches[found.count++] = stretch_of_header(own->origin);
    if (!analysis_holds(analysis, merged->origin))
        found.stretches[found.count++] = stretch_of_header(merged->origin);
    else if (merged->replaced && !with_own)
        found.stretches[found.count++] = stretch_of_header(merged->replaced->origin);
    return found;
}

static Definitions define_marker(const AuthorQuestion *question, char symbol)
{
    MarkerUses found = drawing_marker_uses(question, symbol);
    Stretch *stretches = arena_alloc(question->arena, (size_t)found.count, sizeof *stretches);
    for (int i = 0; i < found.count; i++) {
        const MarkerUse *use = &found.uses[i];
        stretches[i] =
            found.stand_there ? headers_of(question, use->section, true).stretches[0] : use->word;
    }
    return (Definitions){stretches, found.count};
}

/* To the section that it changes, or else to where it stands in the drawing. */
static Definitions define_header(const AuthorQuestion *question, const Section *section)
{
    const Section *merged =
        document_find(&question->analysis->loader.document, section->kind, section->name);
    if (!merged)
        return (Definitions){0};
    Definitions earlier = headers_of(question, merged, false);
    if (earlier.count > 0)
        return earlier;
    return drawing_find_place(question, section_text(merged, "at", false, question->arena));
}

static Definitions define_include(const AuthorQuestion *question, const TextCursor *cursor)
{
    Entry entry = {.raw = cursor->value.start, .origin = cursor->origin};
    Value name = value_of_entry(&(Reading){.scratch = question->arena}, &entry, false);
    char *path = arena_alloc(question->arena, PATH_SIZE, 1);
    include_locate(&question->analysis->request, question->analysis->path, name.text, path);
    Stretch *top = arena_alloc(question->arena, 1, sizeof *top);
    top->start = (Origin){.file = path, .line = 1, .column = 1, .source = ""};
    return (Definitions){top, name.text[0] && file_exists(path)};
}

static Definitions define_value(const AuthorQuestion *question, const TextCursor *cursor)
{
    Expected expected = expected_at(cursor, question->arena);
    if (expected.flags & EXPECT_FILES)
        return define_include(question, cursor);
    WordOffer offer = {0};
    if (offer_under(question, cursor, &offer) && offer.section)
        return headers_of(question, offer.section, true);
    if (offer.kind == OFFER_MARKER || expected.flags & EXPECT_MARKERS)
        return drawing_find_place(question, cursor->word);
    return (Definitions){0};
}

Definitions assist_define(const AuthorQuestion *question)
{
    TextCursor cursor = cursor_find(question);
    if (cursor.part == CURSOR_IN_DRAWING)
        return define_marker(question, cursor.word[0]);
    if (cursor.part == CURSOR_IN_SECTION_KIND || cursor.part == CURSOR_IN_SECTION_NAME)
        return define_header(question, cursor.section);
    return cursor.part == CURSOR_IN_VALUE ? define_value(question, &cursor) : (Definitions){0};
}
