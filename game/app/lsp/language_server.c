#include "game/app/lsp/language_server.h"

#include <string.h>

#include "game/app/lsp/answers.h"
#include "game/app/lsp/positions.h"
#include "game/app/lsp/rpc.h"

/* The protocol's numbers. */
enum { LSP_SYNC_WHOLE_TEXT = 1, LSP_MESSAGE_ERROR = 1 };

typedef enum { BEFORE_INITIALIZE, SERVING, AFTER_SHUTDOWN } ServingStage;

typedef struct {
    const Paths *paths;
    FILE *out;
    ServingStage stage;
    bool exiting;
    MarkdownSupport markdown;
    OpenFile *files;
} LanguageServer;

static const char *uri_in(const json_t *params)
{
    return json_string_value(json_object_get(json_object_get(params, "textDocument"), "uri"));
}

/* The link to the file that a message is about; or the last, empty one. */
static OpenFile **link_to_file(LanguageServer *server, const json_t *params)
{
    const char *uri = uri_in(params);
    OpenFile **link = &server->files;
    while (*link && (!uri || strcmp((*link)->uri, uri) != 0))
        link = &(*link)->next;
    return link;
}

static bool fail_not_open(Failure *why)
{
    return fail_with(why, "textDocument.uri names no open file");
}

static void publish(const LanguageServer *server, const OpenFile *file, json_t *diagnostics)
{
    rpc_notify(server->out, "textDocument/publishDiagnostics",
               json_pack("{s:s, s:o}", "uri", file->uri, "diagnostics", diagnostics));
}

static void take_text(const LanguageServer *server, OpenFile *file, const json_t *text)
{
    open_file_set_text(file, server->paths,
                       reader_over(json_string_value(text), json_string_length(text)));
    publish(server, file, list_diagnostics(file));
}

static bool did_open(LanguageServer *server, const json_t *params, Failure *why)
{
    const json_t *text = json_object_get(json_object_get(params, "textDocument"), "text");
    if (!uri_in(params) || !json_is_string(text))
        return fail_with(why, "textDocument needs a uri and a text");
    OpenFile **link = link_to_file(server, params);
    if (!*link)
        *link = open_file_make(uri_in(params));
    if (!*link)
        return fail_with(why, "the path holds a NUL, or is longer than the limit of %d bytes",
                         PATH_SIZE - 1);
    take_text(server, *link, text);
    return true;
}

static bool did_change(LanguageServer *server, const json_t *params, Failure *why)
{
    OpenFile *file = *link_to_file(server, params);
    const json_t *changes = json_object_get(params, "contentChanges");
    const json_t *last = json_array_get(changes, json_array_size(changes) - 1);
    const json_t *text = json_object_get(last, "text"), *range = json_object_get(last, "range");
    if (!file)
        return fail_not_open(why);
    if (!json_is_string(text) || json_is_object(range))
        return fail_with(why, "a change must give the whole text");
    take_text(server, file, text);
    return true;
}

/* Any other file may include the one that was saved, or stand on it as config. */
static bool did_save(LanguageServer *server, const json_t *params, Failure *why)
{
    if (!*link_to_file(server, params))
        return fail_not_open(why);
    for (OpenFile *file = server->files; file; file = file->next) {
        open_file_check(file, server->paths);
        publish(server, file, list_diagnostics(file));
    }
    return true;
}

static void forget_file(OpenFile **link)
{
    OpenFile *file = *link;
    *link = file->next;
    open_file_free(file);
}

static bool did_close(LanguageServer *server, const json_t *params, Failure *why)
{
    OpenFile **link = link_to_file(server, params);
    if (!*link)
        return fail_not_open(why);
    publish(server, *link, json_array());
    forget_file(link);
    return true;
}

static const struct {
    const char *method;
    bool (*take)(LanguageServer *server, const json_t *params, Failure *why);
} NOTIFICATIONS[] = {
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didSave", did_save},
    {"textDocument/didClose", did_close},
};

/* A notification can have no reply, so its error goes to the editor's log. The protocol has one
 * that is unknown, or out of its time, dropped. */
static void take_notification(LanguageServer *server, const char *method, const json_t *params)
{
    server->exiting = strcmp(method, "exit") == 0;
    Failure why;
    for (int i = 0; server->stage == SERVING && i < COUNT_OF(NOTIFICATIONS); i++)
        if (strcmp(method, NOTIFICATIONS[i].method) == 0 &&
            !NOTIFICATIONS[i].take(server, params, &why))
            rpc_notify(server->out, "window/logMessage",
                       json_pack("{s:i, s:s++}", "type", LSP_MESSAGE_ERROR, "message", method, ": ",
                                 why.text));
}

typedef struct {
    const char *method;
    json_t *(*answer)(const LspQuery *query);
    bool has_position;
} FileRequest;

static const FileRequest FILE_REQUESTS[] = {
    {"textDocument/completion", answer_completion, .has_position = true},
    {"textDocument/hover", answer_hover, .has_position = true},
    {"textDocument/definition", answer_definition, .has_position = true},
    {"textDocument/documentSymbol", answer_outline, .has_position = false},
};

/* NULL when the parameters are wrong. */
static json_t *ask_of_file(LanguageServer *server, const FileRequest *request, const json_t *params,
                           Failure *why)
{
    const OpenFile *file = *link_to_file(server, params);
    if (!file) {
        fail_not_open(why);
        return NULL;
    }
    Arena arena = {0};
    LspQuery query = {.file = file,
                      .question = {.analysis = file->analysis,
                                   .content = file->content,
                                   .content_is_old = file->problems.errors > 0,
                                   .arena = &arena},
                      .markdown = server->markdown};
    if (request->has_position &&
        !position_read(file, json_object_get(params, "position"), &query.question)) {
        fail_with(why, "position needs a line and a character, each a whole number from 0");
        return NULL;
    }
    json_t *result = request->answer(&query);
    arena_free(&arena);
    return result;
}

static void answer_file_request(LanguageServer *server, json_t *id, const char *method,
                                const json_t *params)
{
    Failure why;
    for (int i = 0; i < COUNT_OF(FILE_REQUESTS); i++) {
        if (strcmp(method, FILE_REQUESTS[i].method) != 0)
            continue;
        json_t *result = ask_of_file(server, &FILE_REQUESTS[i], params, &why);
        if (result)
            rpc_reply(server->out, id, result);
        else
            rpc_refuse(server->out, id, RPC_INVALID_PARAMS, why.text);
        return;
    }
    fail_with(&why, "there is no method '%s'", method);
    rpc_refuse(server->out, id, RPC_METHOD_NOT_FOUND, why.text);
}

static bool lists_markdown(const json_t *formats)
{
    for (size_t i = 0; i < json_array_size(formats); i++) {
        const char *format = json_string_value(json_array_get(formats, i));
        if (format && strcmp(format, "markdown") == 0)
            return true;
    }
    return false;
}

static json_t *initialize(LanguageServer *server, const json_t *params)
{
    const json_t *can = json_object_get(json_object_get(params, "capabilities"), "textDocument");
    const json_t *item = json_object_get(json_object_get(can, "completion"), "completionItem");
    server->markdown = (MarkdownSupport){
        .in_hover = lists_markdown(json_object_get(json_object_get(can, "hover"), "contentFormat")),
        .in_completion = lists_markdown(json_object_get(item, "documentationFormat"))};
    server->stage = SERVING;
    json_t *sync = json_pack("{s:b, s:i, s:b}", "openClose", true, "change", LSP_SYNC_WHOLE_TEXT,
                             "save", true);
    json_t *capabilities =
        json_pack("{s:o, s:{s:[s, s]}, s:b, s:b, s:b}", "textDocumentSync", sync,
                  "completionProvider", "triggerCharacters", "[", " ", "hoverProvider", true,
                  "definitionProvider", true, "documentSymbolProvider", true);
    return json_pack("{s:o, s:{s:s, s:s}}", "capabilities", capabilities, "serverInfo", "name",
                     "breach", "version", BREACH_VERSION);
}

static json_t *shut_down(LanguageServer *server)
{
    server->stage = AFTER_SHUTDOWN;
    return json_null();
}

static void take_request(LanguageServer *server, json_t *id, const char *method,
                         const json_t *params)
{
    bool initializes = strcmp(method, "initialize") == 0;
    if (server->stage == AFTER_SHUTDOWN)
        rpc_refuse(server->out, id, RPC_INVALID_REQUEST, "only exit may follow shutdown");
    else if (server->stage == BEFORE_INITIALIZE && !initializes)
        rpc_refuse(server->out, id, RPC_NOT_INITIALISED, "initialize must come first");
    else if (server->stage == SERVING && initializes)
        rpc_refuse(server->out, id, RPC_INVALID_REQUEST, "initialize may come only once");
    else if (initializes)
        rpc_reply(server->out, id, initialize(server, params));
    else if (strcmp(method, "shutdown") == 0)
        rpc_reply(server->out, id, shut_down(server));
    else
        answer_file_request(server, id, method, params);
}

/* Refusing a reply could set the two ends refusing each other for ever. */
static bool is_reply(const json_t *message)
{
    return json_object_get(message, "result") || json_object_get(message, "error");
}

static void take_message(LanguageServer *server, const json_t *message)
{
    const char *method = json_string_value(json_object_get(message, "method"));
    const json_t *params = json_object_get(message, "params");
    json_t *id = json_object_get(message, "id");
    bool has_id = json_is_integer(id) || json_is_string(id);
    if (method && has_id)
        take_request(server, id, method, params);
    else if (method && !id)
        take_notification(server, method, params);
    else if (!is_reply(message))
        rpc_refuse(server->out, has_id ? id : NULL, RPC_INVALID_REQUEST,
                   "a message needs a method, and its id must be a whole number or a string");
}

bool language_server_run(const Paths *paths, FILE *in, FILE *out)
{
    LanguageServer server = {.paths = paths, .out = out};
    while (!server.exiting && !ferror(out)) {
        json_t *message = NULL;
        Failure why;
        RpcRead read = rpc_read(in, &message, &why);
        if (read == RPC_READ_END)
            break;
        if (read == RPC_READ_BROKEN)
            rpc_refuse(out, NULL, RPC_PARSE_ERROR, why.text);
        else
            take_message(&server, message);
        json_decref(message);
    }
    while (server.files)
        forget_file(&server.files);
    return server.stage == AFTER_SHUTDOWN;
}
