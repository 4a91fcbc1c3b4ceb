/* The reference's words on one thing, as Markdown. What an author wrote is set as code, so that it
 * is shown and not obeyed. */
#pragma once

#include "game/content/assist/drawing.h"
#include "game/content/assist/offers.h"
#include "game/content/page.h"

/* Writes nothing of a word that has no meaning but itself. */
void describe_offer(Writer *page, const AuthorQuestion *question, const WordOffer *offer);
void describe_key(Writer *page, const Key *row);
void describe_section(Writer *page, const AuthorQuestion *question, const Section *section);
void describe_marker_uses(Writer *page, const AuthorQuestion *question, MarkerUses found);
/* Nothing, unless it is a suspect's. */
void describe_odds(Writer *page, const AuthorQuestion *question, const Section *section);
/* Moves a page into the arena, less its last blank lines. */
const char *description_keep(Writer *page, Arena *arena);
