#include "game/app/lsp/answers.h"

#include "game/app/lsp/positions.h"
#include "game/content/folder.h"

/* The protocol's numbers. */
enum { LSP_ERROR = 1, LSP_WARNING = 2, LSP_INFORMATION = 3 };
enum { LSP_SYMBOL_MODULE = 2 };
enum {
    LSP_ITEM_VARIABLE = 6,
    LSP_ITEM_MODULE = 9,
    LSP_ITEM_PROPERTY = 10,
    LSP_ITEM_VALUE = 12,
    LSP_ITEM_FILE = 17,
    LSP_ITEM_CONSTANT = 21
};

static const int ITEM_KINDS[OFFER_KIND_COUNT] = {
    [OFFER_SECTION_KIND] = LSP_ITEM_MODULE, [OFFER_KEY] = LSP_ITEM_PROPERTY,
    [OFFER_WORD] = LSP_ITEM_VALUE,          [OFFER_NAME] = LSP_ITEM_VARIABLE,
    [OFFER_MARKER] = LSP_ITEM_CONSTANT,     [OFFER_FILE] = LSP_ITEM_FILE};

static json_t *markup_of(const char *text, bool markdown)
{
    return json_pack("{s:s, s:s}", "kind", markdown ? "markdown" : "plaintext", "value", text);
}

static json_t *completion_to_json(const LspQuery *query, const Completion *item, json_t *range,
                                  int rank)
{
    json_t *json = json_pack("{s:s, s:i, s:o, s:{s:O, s:s+}}", "label", item->label, "kind",
                             ITEM_KINDS[item->kind], "sortText", json_sprintf("%05d", rank),
                             "textEdit", "range", range, "newText", item->label, item->suffix);
    if (item->detail[0])
        json_object_set_new(json, "detail", json_string(item->detail));
    if (item->explanation[0])
        json_object_set_new(json, "documentation",
                            markup_of(item->explanation, query->markdown.in_completion));
    return json;
}

json_t *answer_completion(const LspQuery *query)
{
    Completions found = assist_complete(&query->question);
    json_t *items = json_array(), *range = range_of(query->file, found.replaced);
    for (int i = 0; i < found.count; i++)
        json_array_append_new(items, completion_to_json(query, &found.items[i], range, i));
    json_decref(range);
    return items;
}

json_t *answer_hover(const LspQuery *query)
{
    Explanation found = assist_explain(&query->question);
    if (!found.markdown[0])
        return json_null();
    return json_pack("{s:o, s:o}", "contents", markup_of(found.markdown, query->markdown.in_hover),
                     "range", range_of(query->file, found.subject));
}

json_t *answer_definition(const LspQuery *query)
{
    Definitions found = assist_define(&query->question);
    json_t *locations = json_array();
    for (int i = 0; i < found.count; i++) {
        json_t *location = location_of(query->file, found.stretches[i]);
        if (location)
            json_array_append_new(locations, location);
    }
    return locations;
}

/* As SymbolInformation, which every editor takes: sections do not nest. */
json_t *answer_outline(const LspQuery *query)
{
    const OpenFile *file = query->file;
    FileOutline outline = assist_outline(file->analysis, query->question.arena);
    json_t *symbols = json_array();
    for (const OutlineItem *item = outline.items; item < outline.items + outline.count; item++)
        json_array_append_new(symbols,
                              json_pack("{s:s, s:i, s:{s:s, s:o}}", "name", item->title, "kind",
                                        LSP_SYMBOL_MODULE, "location", "uri", file->uri, "range",
                                        range_between(file, item->header, item->last_line)));
    return symbols;
}

static json_t *diagnostic_at(const OpenFile *file, Origin origin, int severity, json_t *message)
{
    return json_pack("{s:o, s:i, s:s, s:o}", "range",
                     range_of(file, analysis_place_problem(file->analysis, origin)), "severity",
                     severity, "source", "breach", "message", message);
}

/* One in another file says where it is, and links there. */
static json_t *problem_to_json(const OpenFile *file, const Problem *problem)
{
    Origin origin = problem->origin;
    int severity = problem->severity == SEVERITY_ERROR ? LSP_ERROR : LSP_WARNING;
    if (analysis_holds(file->analysis, origin))
        return diagnostic_at(file, origin, severity, json_string(problem->message));
    json_t *message = json_sprintf("%s:%d: %s", path_file_name(origin.file),
                                   max_int(1, origin.line), problem->message);
    json_t *diagnostic = diagnostic_at(file, origin, severity, message);
    json_t *location = location_of(file, (Stretch){.start = origin});
    if (location)
        json_object_set_new(
            diagnostic, "relatedInformation",
            json_pack("[{s:o, s:s}]", "location", location, "message", problem->message));
    return diagnostic;
}

json_t *list_diagnostics(const OpenFile *file)
{
    const Diagnostics *all = &file->problems;
    json_t *list = json_array();
    for (int i = 0; i < all->count; i++)
        json_array_append_new(list, problem_to_json(file, &all->problems[i]));
    int unlisted = all->errors + all->warnings - all->count;
    if (unlisted > 0)
        json_array_append_new(list,
                              diagnostic_at(file, (Origin){.file = file->path}, LSP_INFORMATION,
                                            json_sprintf("%d more are not shown", unlisted)));
    return list;
}
