#include "game/content/assist/describe.h"

#include <string.h>

#include "game/content/folder.h"

enum { MOST_LINES_QUOTED = 10, MOST_SECTIONS_QUOTED = 3, QUOTED_LINE_SIZE = 160 };

void describe_key(Writer *page, const Key *row)
{
    char form[GLOSSARY_TEXT_SIZE];
    key_describe_form(row, form);
    page_print(page, "`%s`: %s", row->key, form);
    if (row->fallback && row->fallback[0])
        page_print(page, "; default `%s`", row->fallback);
    else if (row->required && !row->section)
        page_print(page, "; required");
    page_print(page, "\n\n");
    if (row->help)
        page_print(page, "%s\n\n", row->help);
}

static void describe_term(Writer *page, const GlossaryTerm *term)
{
    char usage[GLOSSARY_TEXT_SIZE], meaning[GLOSSARY_TEXT_SIZE];
    term_describe_usage(term, usage);
    term_describe_meaning(term, meaning);
    page_print(page, "`%s`\n\n%s\n\n", usage, meaning);
}

static void quote_line(Writer *page, Origin origin)
{
    char line[QUOTED_LINE_SIZE];
    text_copy(line, sizeof line, skip_blanks(origin.source));
    page_print(page, "    %s\n", line);
}

static void quote_section(Writer *page, const Analysis *analysis, const Section *section)
{
    if (!analysis_holds(analysis, section->origin)) {
        char name[QUOTED_LINE_SIZE];
        text_copy(name, sizeof name, path_file_name(section->origin.file));
        page_print(page, "    ; %s\n", name);
    }
    quote_line(page, section->origin);
    int quoted = 0;
    for (const Entry *entry = section->first; entry; entry = entry->next) {
        if (quoted++ == MOST_LINES_QUOTED) {
            page_print(page, "    ...\n");
            break;
        }
        quote_line(page, entry->origin);
    }
    page_print(page, "\n");
}

void describe_section(Writer *page, const AuthorQuestion *question, const Section *section)
{
    describe_odds(page, question, section);
    quote_section(page, question->analysis, section);
}

void describe_marker_uses(Writer *page, const AuthorQuestion *question, MarkerUses found)
{
    const Section *last = NULL;
    for (int i = 0, quoted = 0; i < found.count && quoted < MOST_SECTIONS_QUOTED; i++)
        if (found.uses[i].section != last) {
            last = found.uses[i].section;
            describe_section(page, question, last);
            quoted++;
        }
}

/* Such a section has no help of its own. */
static void describe_group_of_keys(Writer *page, const Analysis *analysis, const char *kind)
{
    const Section section = {.kind = kind};
    const Key *row;
    page_print(page, "`[%s]`\n\nIt takes", kind);
    for (int i = 0; (row = analysis_row_at(analysis, &section, i)) != NULL; i++)
        page_print(page, "%s `%s`", i ? "," : "", row->key);
    page_print(page, ".\n\n");
}

void describe_offer(Writer *page, const AuthorQuestion *question, const WordOffer *offer)
{
    if (offer->spec)
        page_print(page, "`[%s%s]`\n\n%s\n\n", offer->spec->word,
                   offer->spec->unnamed ? "" : " NAME", offer->spec->help);
    else if (offer->kind == OFFER_SECTION_KIND)
        describe_group_of_keys(page, question->analysis, offer->word);
    else if (offer->row)
        describe_key(page, offer->row);
    else if (offer->section)
        describe_section(page, question, offer->section);
    else if (offer->term.name)
        describe_term(page, &offer->term);
    else if (offer->kind == OFFER_MARKER)
        describe_marker_uses(page, question, drawing_sections_on(question, offer->word[0]));
}

const char *description_keep(Writer *page, Arena *arena)
{
    const char *text = page_text(page);
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == '\n')
        length--;
    text = arena_text(arena, text, length);
    writer_free(page);
    return text;
}
