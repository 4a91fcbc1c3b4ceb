/* The words that a value can be made of, each with its meaning, and how a key's value is written.
 * The reference prints these, and the language server offers and explains them. */
#pragma once

#include "game/content/content.h"
#include "game/content/ini/keys.h"

enum { GLOSSARY_TEXT_SIZE = 400, MAX_KEYS_SERVED = 6 };

typedef struct {
    const char *name;
    /* What follows it, as in `DOOR PLACE [GRENADE]`; NULL leaves that unsaid. A word in capitals
     * stands for a name of that kind, and `on|off` is a choice of words. */
    const char *arguments;
    const char *help;
    bool help_is_code;
} GlossaryTerm;

typedef struct {
    const char *heading, *about;
    const char *serves[MAX_KEYS_SERVED]; /* each as "section.key" */
    const char *after;                   /* a term stands only after this word; or NULL */
    /* Either a function that is false past the last term, or a table. */
    bool (*term_at)(const Content *content, int index, GlossaryTerm *term);
    const GlossaryTerm *terms;
    int term_count;
    bool leads; /* a value holds one term, and all that follows is its arguments */
} Glossary;

/* In the order of the reference. */
extern const Glossary GLOSSARIES[];
extern const int GLOSSARY_COUNT;

/* False past the last. With no `content`, a glossary of what config defines is empty. */
bool glossary_term(const Glossary *glossary, const Content *content, int index, GlossaryTerm *term);
bool glossary_serves(const Glossary *glossary, const char *section, const char *key);
/* "bang DOOR PLACE [GRENADE]" */
void term_describe_usage(const GlossaryTerm *term, char out[GLOSSARY_TEXT_SIZE]);
/* In this and the next, `backticks` mark code. */
void term_describe_meaning(const GlossaryTerm *term, char out[GLOSSARY_TEXT_SIZE]);
/* "percent, 0 to 100" */
void key_describe_form(const Key *row, char out[GLOSSARY_TEXT_SIZE]);
