/* The targets that read what an editor sends to the language server. */
#include <stdlib.h>
#include <string.h>

#include "game/app/lsp/answers.h"
#include "game/app/lsp/language_server.h"
#include "game/app/lsp/rpc.h"
#include "game/content/page.h"
#include "tests/fuzz/targets.h"

#define DOCUMENT "\"textDocument\":{\"uri\":\"file:///no%20such/m.ini\""
#define AT_WORD "\"params\":{" DOCUMENT "},\"position\":{\"line\":1,\"character\":6}}}"

static void sow_messages(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    static const char *const BODIES[] = {
        "{\"id\":1,\"method\":\"initialize\",\"params\":{\"capabilities\":{\"textDocument\":"
        "{\"hover\":{\"contentFormat\":[\"markdown\"]}}}}}",
        "{\"method\":\"textDocument/didOpen\",\"params\":{" DOCUMENT ",\"text\":\"[map\"}}}",
        "{\"method\":\"textDocument/didChange\",\"params\":{" DOCUMENT "},\"contentChanges\":"
        "[{\"text\":\"\\ufeff[room \\ud83d\\ude00]\\r\\nat = S\\r[layout]\\n#@S#\"}]}}",
        "{\"id\":2,\"method\":\"textDocument/completion\"," AT_WORD,
        "{\"id\":3,\"method\":\"textDocument/hover\"," AT_WORD,
        "{\"id\":4,\"method\":\"textDocument/definition\"," AT_WORD,
        "{\"id\":\"5\",\"method\":\"textDocument/documentSymbol\"," AT_WORD,
        "{\"method\":\"textDocument/didSave\"," AT_WORD,
        "{\"method\":\"textDocument/didClose\"," AT_WORD,
        "{\"id\":6,\"method\":\"shutdown\"}",
        "{\"method\":\"exit\"}"};
    Writer stream = {0};
    for (int i = 0; i < COUNT_OF(BODIES); i++)
        page_print(&stream, "Content-Length: %zu\r\n\r\n%s", strlen(BODIES[i]), BODIES[i]);
    sow_bytes(bed, stream.data, stream.length);
    writer_free(&stream);
}

static void require_sound_messages(char *bytes, size_t length)
{
    FILE *stream = fmemopen(bytes, length, "r");
    json_t *message;
    Failure why;
    for (RpcRead read; (read = rpc_read(stream, &message, &why)) != RPC_READ_END;) {
        require(read == RPC_READ_MESSAGE, "the server writes only whole messages");
        json_decref(message);
    }
    fclose(stream);
}

static bool feed_messages(Rig *rig, Reader input)
{
    if (input.length == 0)
        return false;
    char *written;
    size_t length;
    FILE *in = fmemopen((void *)input.data, input.length, "r");
    FILE *out = open_memstream(&written, &length);
    bool was_shut_down = language_server_run(&rig->paths, in, out);
    fclose(in);
    fclose(out);
    if (length > 0)
        require_sound_messages(written, length);
    free(written);
    return was_shut_down;
}

const FuzzTarget LSP_TARGET = {"lsp", sow_messages, feed_messages};

static void sow_buffer(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "[lay|out]\n#######\n#@|.+H|S#\n#######\n[sus|pect s|am]\nat = |S\ncount = 2\n"
                  "hostages = h|al\nwea|pon = s|mg\ngroup = |a\n[hostage hal]\nat = 5,|2\n"
                  "[plan p]\nstep = red: ba|ng 4,2 |H fl|ashbang\nstep = cuff sa|m.2 ; |\n"
                  "step = await al|pha\n");
    sow_text(bed, "\357\273\277[map]\r\ninclude = ya|rd\r\n|\r\n");
    sow_text(bed, "[action a|]\nactivity = w|ait\nconsider = hea|lth curve lin|ear\n[sen|ses]\n|");
    sow_text(bed, "[ser|ver]\npo|rt = 1\n[rooms]\nmode = |map");
}

static void require_answer(json_t *answer)
{
    require(answer != NULL, "every question has an answer");
    json_decref(answer);
}

static void ask_everything(const OpenFile *file, Origin cursor)
{
    Arena arena = {0};
    LspQuery query = {.file = file,
                      .question = {.analysis = file->analysis,
                                   .content = file->content,
                                   .line = cursor.line,
                                   .column = cursor.column,
                                   .arena = &arena}};
    require_safe_lines(assist_explain(&query.question).markdown);
    require_answer(answer_hover(&query));
    require_answer(answer_completion(&query));
    require_answer(answer_definition(&query));
    require_answer(answer_outline(&query));
    arena_free(&arena);
}

/* The input is a file's text, in which each `|` marks a place to ask about. */
static bool feed_buffer(Rig *rig, Reader input)
{
    enum { MOST_CURSORS = 16 };
    Origin cursors[MOST_CURSORS], at = {.line = 1, .column = 1};
    int count = 0;
    Writer text = {0};
    while (reader_left(&input) > 0) {
        uint8_t byte = read_u8(&input);
        if (byte == '|' && count < MOST_CURSORS) {
            cursors[count++] = at;
            continue;
        }
        write_u8(&text, byte);
        at.line += byte == '\n';
        at.column = byte == '\n' ? 1 : at.column + 1;
    }
    OpenFile *file = open_file_make("file:///no%20such/m.ini");
    open_file_set_text(file, &rig->paths, reader_over(text.data, text.length));
    require_answer(list_diagnostics(file));
    for (int i = 0; i < count; i++)
        ask_everything(file, cursors[i]);
    bool sound = file->problems.errors == 0;
    open_file_free(file);
    writer_free(&text);
    return sound;
}

const FuzzTarget LSP_BUFFER_TARGET = {"lsp_buffer", sow_buffer, feed_buffer};
