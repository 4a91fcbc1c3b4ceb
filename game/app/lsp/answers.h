/* What game/content/assist says of an open file, in the protocol's JSON. */
#pragma once

#include <jansson.h>

#include "game/app/lsp/open_file.h"

/* Where the editor has said that it can show Markdown. */
typedef struct {
    bool in_hover, in_completion;
} MarkdownSupport;

typedef struct {
    const OpenFile *file;
    AuthorQuestion question;
    MarkdownSupport markdown;
} LspQuery;

json_t *answer_completion(const LspQuery *query);
json_t *answer_hover(const LspQuery *query);
json_t *answer_definition(const LspQuery *query);
json_t *answer_outline(const LspQuery *query);
json_t *list_diagnostics(const OpenFile *file);
