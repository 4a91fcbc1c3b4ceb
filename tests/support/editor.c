#include "tests/support/editor.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "game/base/text.h"

static void open_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Editor editor_spawn(void)
{
    char program[PATH_SIZE];
    int to[2], from[2];
    assert_true(path_join(program, getenv("BREACH_BUILD"), "breach"));
    open_pipe(to);
    open_pipe(from);
    pid_t server = fork();
    assert_true(server >= 0);
    if (server == 0) {
        dup2(to[0], STDIN_FILENO);
        dup2(from[1], STDOUT_FILENO);
        execl(program, program, "lsp", (char *)NULL);
        _exit(127);
    }
    close(to[0]);
    close(from[1]);
    return (Editor){.server = server, .to = fdopen(to[1], "w"), .from = fdopen(from[0], "r")};
}

Editor editor_start(void)
{
    Editor editor = editor_spawn();
    json_t *params = json_pack("{s:{s:{s:{s:[s]}}}}", "capabilities", "textDocument", "hover",
                               "contentFormat", "markdown");
    assert_non_null(json_at(editor_request(&editor, "initialize", params), "result.capabilities"));
    editor_notify(&editor, "initialized", json_object());
    return editor;
}

int editor_leave(Editor *editor)
{
    int status;
    fclose(editor->to);
    assert_int_equal(getc(editor->from), EOF);
    fclose(editor->from);
    json_decref(editor->received);
    assert_int_equal(waitpid(editor->server, &status, 0), editor->server);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

void editor_send_text(Editor *editor, const char *body)
{
    fprintf(editor->to, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
}

static void send_message(Editor *editor, json_t *id, const char *method, json_t *params)
{
    json_t *message = json_pack("{s:s, s:o*, s:s, s:o*}", "jsonrpc", "2.0", "id", id, "method",
                                method, "params", params);
    char *body = json_dumps(message, 0);
    editor_send_text(editor, body);
    free(body);
    json_decref(message);
}

void editor_notify(Editor *editor, const char *method, json_t *params)
{
    send_message(editor, NULL, method, params);
}

json_t *editor_receive(Editor *editor)
{
    static const char HEADER[] = "Content-Length: ";
    char line[64], *end;
    fflush(editor->to);
    assert_non_null(fgets(line, sizeof line, editor->from));
    assert_memory_equal(line, HEADER, strlen(HEADER));
    size_t length = strtoul(line + strlen(HEADER), &end, 10);
    assert_string_equal(end, "\r\n");
    assert_non_null(fgets(line, sizeof line, editor->from));
    assert_string_equal(line, "\r\n");

    char *body = memory_alloc(length, 1);
    assert_int_equal(fread(body, 1, length, editor->from), length);
    json_decref(editor->received);
    editor->received = json_loadb(body, length, 0, NULL);
    free(body);
    assert_string_equal(json_text_at(editor->received, "jsonrpc"), "2.0");
    return editor->received;
}

json_t *editor_request(Editor *editor, const char *method, json_t *params)
{
    send_message(editor, json_integer(++editor->last_id), method, params);
    assert_int_equal(json_int_at(editor_receive(editor), "id"), editor->last_id);
    return editor->received;
}

static json_t *receive_diagnostics(Editor *editor)
{
    const json_t *message = editor_receive(editor);
    assert_string_equal(json_text_at(message, "method"), "textDocument/publishDiagnostics");
    assert_string_equal(json_text_at(message, "params.uri"), editor->uri);
    return json_at(message, "params.diagnostics");
}

json_t *editor_open(Editor *editor, const char *name, const char *text)
{
    text_format(editor->uri, sizeof editor->uri, "file://%s/%s", getenv("HOME"), name);
    editor_notify(editor, "textDocument/didOpen",
                  json_pack("{s:{s:s, s:s}}", "textDocument", "uri", editor->uri, "text", text));
    return receive_diagnostics(editor);
}

json_t *editor_file(const Editor *editor)
{
    return json_pack("{s:{s:s}}", "textDocument", "uri", editor->uri);
}

json_t *editor_change(Editor *editor, const char *text)
{
    json_t *params = editor_file(editor);
    json_object_set_new(params, "contentChanges", json_pack("[{s:s}]", "text", text));
    editor_notify(editor, "textDocument/didChange", params);
    return receive_diagnostics(editor);
}

json_t *editor_ask(Editor *editor, const char *method, int line, int character)
{
    char full[64];
    text_format(full, sizeof full, "textDocument/%s", method);
    json_t *params = editor_file(editor);
    json_object_set_new(params, "position",
                        json_pack("{s:i, s:i}", "line", line, "character", character));
    json_t *result = json_at(editor_request(editor, full, params), "result");
    assert_non_null(result);
    return result;
}

json_t *json_at(const json_t *json, const char *path)
{
    char key[64];
    size_t length = strcspn(path, ".");
    text_copy_bytes(key, sizeof key, path, length);
    json_t *member = json_is_array(json) ? json_array_get(json, strtoul(key, NULL, 10))
                                         : json_object_get(json, key);
    return path[length] ? json_at(member, path + length + 1) : member;
}

int json_int_at(const json_t *json, const char *path)
{
    assert_true(json_is_integer(json_at(json, path)));
    return (int)json_integer_value(json_at(json, path));
}

const char *json_text_at(const json_t *json, const char *path)
{
    const char *text = json_string_value(json_at(json, path));
    return text ? text : "";
}

const char *range_text(const json_t *range)
{
    static char text[64];
    text_format(text, sizeof text, "%d:%d-%d:%d", json_int_at(range, "start.line"),
                json_int_at(range, "start.character"), json_int_at(range, "end.line"),
                json_int_at(range, "end.character"));
    return text;
}
