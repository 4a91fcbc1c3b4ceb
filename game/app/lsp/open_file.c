#include "game/app/lsp/open_file.h"

#include <stdlib.h>
#include <string.h>

#include "game/app/file_checks.h"
#include "game/app/lsp/uri.h"
#include "game/content/page.h"

OpenFile *open_file_make(const char *uri)
{
    OpenFile *file = memory_alloc(1, sizeof *file);
    file->uri = memcpy(memory_alloc(strlen(uri) + 1, 1), uri, strlen(uri));
    if (uri_to_path(uri, file->path))
        return file;
    open_file_free(file);
    return NULL;
}

void open_file_free(OpenFile *file)
{
    analysis_free(file->analysis);
    content_free(file->content);
    diagnostics_free(&file->problems);
    writer_free(&file->text);
    free(file->line_starts);
    free((char *)file->uri);
    free(file);
}

static void add_line(OpenFile *file, size_t start)
{
    file->line_starts =
        memory_grow(file->line_starts, &file->line_capacity, file->line_count + 1, sizeof(int));
    file->line_starts[file->line_count++] = (int)start;
}

void open_file_set_text(OpenFile *file, const Paths *paths, Reader text)
{
    file->text.length = 0;
    write_bytes(&file->text, text.data, text.length);
    const char *copy = page_text(&file->text);
    file->line_count = 0;
    add_line(file, 0);
    for (size_t i = 0; i < file->text.length; i++)
        if (copy[i] == '\n' || (copy[i] == '\r' && copy[i + 1] != '\n'))
            add_line(file, i + 1);
    open_file_check(file, paths);
}

static void load(OpenFile *file)
{
    ContentRequest request = analysis_request(file->analysis);
    request.warn = true;
    request.warn_further = warn_of_texts;
    Content *content = content_load(&request, &file->problems);
    if (request.map)
        warn_if_hidden(request.paths, file->path, &file->problems);
    if (content) {
        content_free(file->content);
        file->content = content;
    }
}

void open_file_check(OpenFile *file, const Paths *paths)
{
    diagnostics_free(&file->problems);
    analysis_free(file->analysis);
    file->analysis = analysis_make(paths, file->path, open_file_from_line(file, 1), own_keys_of,
                                   &file->problems);
    if (file->problems.errors > 0)
        return;
    const KeyTable *own_keys = analysis_own_keys(file->analysis);
    if (own_keys)
        own_keys_check(own_keys, paths, file->path, analysis_text(file->analysis), &file->problems);
    else
        load(file);
}

Reader open_file_from_line(const OpenFile *file, int line)
{
    if (line < 1 || line > file->line_count)
        return reader_over("", 0);
    size_t start = (size_t)file->line_starts[line - 1];
    return reader_over(file->text.data + start, file->text.length - start);
}
