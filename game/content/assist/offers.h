/* The words that may stand at a cursor. Completion lists them; hover and go to definition look
 * among them for the word that is there. */
#pragma once

#include "game/content/assist/expected.h"
#include "game/content/glossary.h"

/* At most one of the members after `word` is set, and says what the word stands for. */
typedef struct {
    OfferKind kind;
    const char *word;
    const SectionSpec *spec;
    const Key *row;
    const Section *section;
    GlossaryTerm term;
} WordOffer;

typedef struct {
    WordOffer *offers;
    int count, capacity;
} WordOffers;

/* Release `offers` with free(). */
WordOffers offers_at(const AuthorQuestion *question, const TextCursor *cursor);
/* What the word at the cursor stands for. False when that is not known. */
bool offer_under(const AuthorQuestion *question, const TextCursor *cursor, WordOffer *offer);
