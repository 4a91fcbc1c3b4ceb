/* Completion: the offers at a cursor, each with what an editor shows and writes for it. */
#include <stdlib.h>
#include <string.h>

#include "game/base/text.h"
#include "game/content/assist/describe.h"

static const char *detail_of(const WordOffer *offer, Arena *arena)
{
    char detail[GLOSSARY_TEXT_SIZE] = "";
    if (offer->row)
        key_describe_form(offer->row, detail);
    else if (offer->section)
        text_copy(detail, sizeof detail, offer->section->kind);
    else if (offer->term.arguments)
        text_copy(detail, sizeof detail, offer->term.arguments);
    else if (offer->kind == OFFER_MARKER)
        text_copy(detail, sizeof detail, "marker");
    /* A detail is plain text. */
    char *plain = arena_alloc(arena, strlen(detail) + 1, 1), *end = plain;
    for (const char *at = detail; *at; at++)
        if (*at != '`')
            *end++ = *at;
    return plain;
}

/* What must follow the word, unless the line goes on already. */
static const char *suffix_of(const WordOffer *offer, const TextCursor *cursor)
{
    const char *rest = skip_blanks(cursor->token.end);
    if (offer->kind == OFFER_KEY)
        return *rest ? "" : " = ";
    if (offer->kind != OFFER_SECTION_KIND)
        return "";
    if (offer->spec && !offer->spec->unnamed)
        return is_blank(*cursor->token.end) ? "" : " ";
    return *rest ? "" : "]";
}

static Completion completion_of(const AuthorQuestion *question, const TextCursor *cursor,
                                const WordOffer *offer)
{
    Writer page = {0};
    describe_offer(&page, question, offer);
    return (Completion){.kind = offer->kind,
                        .label = arena_safe_text(question->arena, offer->word),
                        .detail = detail_of(offer, question->arena),
                        .suffix = suffix_of(offer, cursor),
                        .explanation = description_keep(&page, question->arena)};
}

Completions assist_complete(const AuthorQuestion *question)
{
    TextCursor cursor = cursor_find(question);
    Completions found = {.replaced = cursor_stretch(&cursor)};
    /* On a header's `[`, the word lies ahead, and an editor cannot replace that. */
    if (found.replaced.start.column > cursor.origin.column)
        return found;
    WordOffers list = offers_at(question, &cursor);
    found.items = arena_alloc(question->arena, (size_t)list.count, sizeof *found.items);
    for (; found.count < list.count; found.count++)
        found.items[found.count] = completion_of(question, &cursor, &list.offers[found.count]);
    free(list.offers);
    return found;
}
