/* breach lsp: the order of its messages, and what it does with broken ones. */
#include <stdlib.h>
#include <string.h>

#include "game/app/lsp/rpc.h"
#include "tests/support/editor.h"

static void expect_error(Editor *editor, RpcError code, const char *words)
{
    const json_t *reply = editor_receive(editor);
    assert_int_equal(json_int_at(reply, "error.code"), code);
    assert_contains(json_text_at(reply, "error.message"), words);
}

/* Jansson's own test is a macro, which would send a request twice. */
static void expect_null(const json_t *json)
{
    assert_true(json_is_null(json));
}

static void expect_to_go_on(Editor *editor)
{
    expect_null(json_at(editor_request(editor, "shutdown", NULL), "result"));
    editor_notify(editor, "exit", NULL);
    assert_int_equal(editor_leave(editor), 0);
}

static void exit_fails_unless_shutdown_came_first(void **state)
{
    (void)state;
    Editor editor = editor_start();
    editor_notify(&editor, "exit", NULL);
    editor_send_text(&editor, "{\"id\":9,\"method\":\"shutdown\"}");
    assert_int_equal(editor_leave(&editor), 1);
}

static void input_that_ends_inside_a_message_ends_the_server(void **state)
{
    (void)state;
    Editor editor = editor_start();
    fputs("Content-Length: 500\r\n\r\n{", editor.to);
    assert_int_equal(editor_leave(&editor), 1);
}

static void requests_are_taken_only_between_initialize_and_shutdown(void **state)
{
    (void)state;
    Editor editor = editor_spawn();
    assert_int_equal(json_int_at(editor_request(&editor, "shutdown", NULL), "error.code"),
                     RPC_NOT_INITIALISED);
    assert_non_null(json_at(editor_request(&editor, "initialize", NULL), "result.capabilities"));
    assert_int_equal(json_int_at(editor_request(&editor, "initialize", NULL), "error.code"),
                     RPC_INVALID_REQUEST);
    editor_request(&editor, "shutdown", NULL);
    assert_int_equal(json_int_at(editor_request(&editor, "textDocument/hover", NULL), "error.code"),
                     RPC_INVALID_REQUEST);
    assert_int_equal(editor_leave(&editor), 0);
}

static void an_unknown_request_is_refused_and_an_unknown_notification_is_dropped(void **state)
{
    (void)state;
    Editor editor = editor_start();
    editor_notify(&editor, "$/cancelRequest", NULL);
    editor_send_text(&editor, "{\"id\":null,\"error\":{}}");
    editor_send_text(&editor, "{\"id\":\"seven\",\"method\":\"textDocument/rename\"}");
    expect_error(&editor, RPC_METHOD_NOT_FOUND, "textDocument/rename");
    assert_string_equal(json_text_at(editor.received, "id"), "seven");
    expect_to_go_on(&editor);
}

static void a_broken_message_gets_an_error_and_the_server_goes_on(void **state)
{
    (void)state;
    static const struct {
        const char *bytes;
        RpcError code;
    } BROKEN[] = {
        {"Content-Length: 3\r\n\r\n{]}", RPC_PARSE_ERROR},
        {"Content-Length: 3\r\n\r\n\"\377\"", RPC_PARSE_ERROR},
        {"Content-Length: 0\r\n\r\n", RPC_PARSE_ERROR},
        {"Content-Length: 4\r\n\r\n{\"id\":1,\"method\":\"cut short\"}", RPC_PARSE_ERROR},
        {"Content-Length: -2\r\n\r\n{}", RPC_PARSE_ERROR},
        {"Content-Length: two\r\n\r\n{}", RPC_PARSE_ERROR},
        {"Content-Length: 99999999999999999999999\r\n\r\n{}", RPC_PARSE_ERROR},
        {"Content-Type: text\r\n\r\n{}", RPC_PARSE_ERROR},
        {"content-length:2\nContent-Type: text\n\n[]", RPC_INVALID_REQUEST},
        {"Content-Length: 22\r\n\r\n{\"id\":[],\"method\":\"a\"}", RPC_INVALID_REQUEST},
    };
    Editor editor = editor_start();
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        fputs(BROKEN[i].bytes, editor.to);
        expect_error(&editor, BROKEN[i].code, "message");
        expect_null(json_at(editor.received, "id"));
    }
    expect_to_go_on(&editor);
}

static char *repeated(char c, size_t count)
{
    return memset(memory_alloc(count + 1, 1), c, count);
}

static void a_message_past_the_limit_is_refused_and_one_at_it_is_read(void **state)
{
    (void)state;
    Editor editor = editor_start();
    char *body = repeated('[', MAX_RPC_BYTES + 1);
    editor_send_text(&editor, body);
    expect_error(&editor, RPC_PARSE_ERROR, "limit of 8 MiB");
    editor_send_text(&editor, body + 1);
    expect_error(&editor, RPC_PARSE_ERROR, "not JSON");
    free(body);
    expect_to_go_on(&editor);
}

static void a_file_too_large_to_load_says_so(void **state)
{
    (void)state;
    Editor editor = editor_start();
    char *text = repeated(';', MAX_FILE_BYTES + 1);
    const json_t *problems = editor_open(&editor, "m.ini", text);
    assert_int_equal(json_array_size(problems), 1);
    assert_contains(json_text_at(problems, "0.message"), "limit of 1 MiB");
    expect_null(editor_ask(&editor, "hover", 0, 5));
    free(text);
    expect_to_go_on(&editor);
}

static void wrong_parameters_are_refused_or_logged(void **state)
{
    (void)state;
    Editor editor = editor_start();
    editor_request(&editor, "textDocument/hover", editor_file(&editor));
    assert_int_equal(json_int_at(editor.received, "error.code"), RPC_INVALID_PARAMS);
    editor_open(&editor, "m.ini", TWO_ROOMS);
    editor_request(&editor, "textDocument/hover", editor_file(&editor));
    assert_contains(json_text_at(editor.received, "error.message"), "position");
    editor_notify(&editor, "textDocument/didChange", editor_file(&editor));
    assert_string_equal(json_text_at(editor_receive(&editor), "method"), "window/logMessage");
    expect_null(editor_ask(&editor, "hover", INT32_MAX, INT32_MAX));
    expect_to_go_on(&editor);
}

static void closing_a_file_clears_its_problems_and_forgets_it(void **state)
{
    (void)state;
    Editor editor = editor_start();
    assert_true(json_array_size(editor_open(&editor, "m.ini", "[nonsense]\n")) > 0);
    editor_notify(&editor, "textDocument/didClose", editor_file(&editor));
    const json_t *problems = json_at(editor_receive(&editor), "params.diagnostics");
    assert_true(json_is_array(problems) && json_array_size(problems) == 0);
    editor_request(&editor, "textDocument/documentSymbol", editor_file(&editor));
    assert_int_equal(json_int_at(editor.received, "error.code"), RPC_INVALID_PARAMS);
    expect_to_go_on(&editor);
}

static void markdown_goes_only_to_an_editor_that_shows_it(void **state)
{
    (void)state;
    Editor plain = editor_spawn(), rich = editor_start();
    editor_request(&plain, "initialize", NULL);
    editor_open(&plain, "m.ini", TWO_ROOMS);
    editor_open(&rich, "m.ini", TWO_ROOMS);
    assert_string_equal(json_text_at(editor_ask(&plain, "hover", 0, 2), "contents.kind"),
                        "plaintext");
    assert_string_equal(json_text_at(editor_ask(&rich, "hover", 0, 2), "contents.kind"),
                        "markdown");
    expect_to_go_on(&plain);
    expect_to_go_on(&rich);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(exit_fails_unless_shutdown_came_first),
        cmocka_unit_test(input_that_ends_inside_a_message_ends_the_server),
        cmocka_unit_test(requests_are_taken_only_between_initialize_and_shutdown),
        cmocka_unit_test(an_unknown_request_is_refused_and_an_unknown_notification_is_dropped),
        cmocka_unit_test(a_broken_message_gets_an_error_and_the_server_goes_on),
        cmocka_unit_test(a_message_past_the_limit_is_refused_and_one_at_it_is_read),
        cmocka_unit_test(a_file_too_large_to_load_says_so),
        cmocka_unit_test(wrong_parameters_are_refused_or_logged),
        cmocka_unit_test(closing_a_file_clears_its_problems_and_forgets_it),
        cmocka_unit_test(markdown_goes_only_to_an_editor_that_shows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
