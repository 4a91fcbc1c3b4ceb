#include "game/content/reference.h"

#include <string.h>

#include "game/content/campaign/parts.h"
#include "game/content/glossary.h"
#include "game/content/markup.h"

enum { CELL_SIZE = GLOSSARY_TEXT_SIZE };

#define CELLS(...) \
    (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))

const Key REMOVE_ROW = {"remove", .type = VALUE_BOOL, .fallback = "no",
                        .help = "With yes, it drops the section that came from an include."};

static void write_term(Markup *markup, const char *name, const char *help)
{
    char code[CELL_SIZE];
    text_format(code, sizeof code, "`%s`", name);
    markup_row(markup, CELLS(code, help));
}

static void begin_terms(Markup *markup, const char *heading, const char *about)
{
    markup_heading(markup, 2, heading);
    markup_paragraph(markup, about);
    markup_table(markup, CELLS("name", "meaning"));
}

static void write_key(Markup *markup, const Key *row, const char *fallback)
{
    char key[CELL_SIZE], form[CELL_SIZE], initial[CELL_SIZE] = "";
    text_format(key, sizeof key, "`%s`", row->key);
    key_describe_form(row, form);
    if (fallback && fallback[0])
        text_format(initial, sizeof initial, "`%s`", fallback);
    else if (row->required)
        text_append(form, sizeof form, "; required");
    markup_row(markup, CELLS(key, form, initial, row->help ? row->help : ""));
}

static void begin_keys(Markup *markup, const char *heading, const char *about)
{
    markup_heading(markup, 2, heading);
    if (about)
        markup_paragraph(markup, about);
    markup_table(markup, CELLS("key", "value", "default", "meaning"));
}

static void write_keys(Markup *markup, const char *heading, const char *about, const KeyTable *keys)
{
    begin_keys(markup, heading, about);
    for (int i = 0; i < keys->count; i++)
        write_key(markup, &keys->rows[i], keys->rows[i].fallback);
}

static void write_layout(Markup *markup)
{
    begin_terms(markup, "`[layout]`",
                "The drawing: its lines as they stand, less their common indentation, up to the "
                "next `[`. Blank lines and `;` lines are skipped. A letter or digit is a marker on "
                "a floor tile.");
    for (int i = 0; i < TILE_SYMBOL_COUNT; i++)
        write_term(markup,
                   TILE_SYMBOLS[i].symbol == ' ' ? "space" : (char[]){TILE_SYMBOLS[i].symbol, '\0'},
                   TILE_SYMBOLS[i].meaning);
}

static void write_section(Markup *markup, const SectionSpec *spec)
{
    char header[CELL_SIZE], about[CELL_SIZE];
    text_format(header, sizeof header, "`[%s%s]`", spec->word, spec->unnamed ? "" : " NAME");
    text_format(about, sizeof about, "%s%s", spec->help,
                spec->keys->more ? " It also takes the keys under Traits." : "");
    begin_keys(markup, header, about);
    for (const Key *row = spec->keys->rows; row < spec->keys->rows + spec->keys->count; row++)
        if (!row->section || strcmp(row->section, spec->word) == 0)
            write_key(markup, row, row->fallback);
}

static void write_surface_names(Markup *markup, const SurfaceDef *surfaces, int count)
{
    Writer names = {0};
    for (int i = 0; i < count; i++)
        page_print(&names, "%s%s", i == 0 ? "The game has " : ", ", surfaces[i].name);
    markup_paragraph(markup, page_text(&names));
    writer_free(&names);
}

static void write_shipped_names(Markup *markup, SectionKind kind, const Content *shipped)
{
    int materials = shipped->material_count;
    if (kind == SECTION_MATERIAL)
        write_surface_names(markup, shipped->surfaces, materials);
    if (kind == SECTION_KIND)
        write_surface_names(markup, shipped->surfaces + materials,
                            shipped->surface_count - materials);
    if (kind != SECTION_ARCHETYPE)
        return;
    markup_paragraph(markup, "The game has these. `breach archetypes NAME` shows one in action.");
    markup_table(markup, CELLS("name", "role", "description"));
    for (const ArchetypeDef *it = shipped->archetypes;
         it < shipped->archetypes + shipped->archetype_count; it++)
        if (it->role != ROLE_OFFICER)
            markup_row(markup, CELLS(it->name, ROLE_NAMES[it->role], it->description));
}

static void write_sections(Markup *markup, const char *heading, int homes, const Content *shipped)
{
    markup_heading(markup, 1, heading);
    for (const SectionSpec *spec = SECTION_SPECS; spec < SECTION_SPECS + SECTION_TUNING; spec++) {
        if (spec->homes != homes)
            continue;
        if (spec->keys)
            write_section(markup, spec);
        else
            write_layout(markup);
        if (markup->topic)
            write_shipped_names(markup, (SectionKind)(spec - SECTION_SPECS), shipped);
    }
}

static void write_glossary(Markup *markup, const Glossary *glossary, const Content *shipped)
{
    begin_terms(markup, glossary->heading, glossary->about);
    GlossaryTerm term;
    for (int i = 0; glossary_term(glossary, shipped, i, &term); i++) {
        char usage[CELL_SIZE], meaning[CELL_SIZE];
        term_describe_usage(&term, usage);
        term_describe_meaning(&term, meaning);
        write_term(markup, usage, meaning);
    }
}

static void write_names(Markup *markup, const Content *shipped)
{
    markup_heading(markup, 1, "Names");
    for (int i = 0; i < GLOSSARY_COUNT; i++)
        write_glossary(markup, &GLOSSARIES[i], shipped);
}

/* The rows of a table for several sections, under each section in turn. */
static void write_grouped(Markup *markup, const KeyTable *keys)
{
    for (int first = 0; first < keys->count; first++) {
        const char *section = keys->rows[first].section;
        if (keys_have_section(&(KeyTable){.rows = keys->rows, .count = first}, section))
            continue;
        char header[CELL_SIZE];
        text_format(header, sizeof header, "`[%s]`", section);
        begin_keys(markup, header, NULL);
        for (int i = first; i < keys->count; i++) {
            Key row = keys->rows[i];
            row.required = false;
            if (strcmp(row.section, section) == 0)
                write_key(markup, &row, row.fallback);
        }
    }
}

static void write_opening(Markup *markup)
{
    if (markup->style == MARKUP_MANUAL)
        page_print(markup->page,
                   ".TH BREACH-MAP 5 \"\" \"Breach " BREACH_VERSION "\" \"File Formats\"\n"
                   ".SH NAME\nbreach-map \\- maps and config files of Breach\n"
                   ".SH DESCRIPTION\n");
    else
        page_print(markup->page,
                   "# Reference\n\nEvery section, key and name in Breach's INI files. `breach "
                   "reference` prints this page from the tables that read them, and `make docs` "
                   "rewrites it. [The map format](map-format.md) has the rules of the files.\n");
    markup_paragraph(markup,
                     "A file is `[sections]` of `key = value` lines. A time is `5s`, `500ms`, `2m` "
                     "or bare seconds. A percent is `40` or `40%`. Lists take commas, and three "
                     "values are for recruit, veteran and elite. A place is a marker, a section's "
                     "name, or `x,y` counted from 1 at the drawing's top left. `breach reference "
                     "archetype` lists the shipped archetypes, and so for `material` and `kind`.");
}

void reference_write(Markup markup, const Content *shipped, const ReferenceFile *files,
                     int file_count)
{
    if (!markup.topic)
        write_opening(&markup);
    write_sections(&markup, "In a map", IN_MAPS, shipped);
    write_keys(&markup, "Any section but `[map]`",
               "A map may also hold items, loadouts and the sections of numbers below, which then "
               "count for it alone.",
               &(KeyTable){.rows = &REMOVE_ROW, .count = 1});
    write_sections(&markup, "In a map or in config", IN_ANY, shipped);
    write_keys(&markup, "Traits", "Set in an archetype, and overridden by a suspect's own section.",
               &TRAIT_KEYS);
    write_names(&markup, shipped);
    markup_heading(&markup, 1, "Numbers in config");
    markup_paragraph(
        &markup,
        "The files in `config/` hold the values that the game is played with, and any INI file in "
        "`~/.config/breach/` overrides them key by key. The default may differ from those. It is "
        "used only where no file sets the key, "
        "as in a recording that was made before the key existed.");
    write_grouped(&markup, &TUNING_KEYS);
    markup_heading(&markup, 1, "In campaign.ini");
    for (int i = 0; i < CAMPAIGN_SECTION_COUNT; i++)
        write_section(&markup, &CAMPAIGN_SECTIONS[i]);
    for (int i = 0; i < file_count; i++) {
        markup_heading(&markup, 1, files[i].name);
        write_grouped(&markup, files[i].keys);
    }
}
