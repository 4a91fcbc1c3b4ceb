/* Plays an editor to the real `breach lsp`, over pipes. Whatever goes wrong fails the test. */
#pragma once

#include <jansson.h>
#include <sys/types.h>

#include "tests/support/authoring.h"

typedef struct {
    pid_t server;
    FILE *to, *from;
    int last_id;
    json_t *received;        /* the latest message */
    char uri[3 * PATH_SIZE]; /* of the file that was last opened */
} Editor;

/* Starts the server, and says nothing to it yet. */
Editor editor_spawn(void);
/* The same, past `initialize`, as an editor that shows Markdown. */
Editor editor_start(void);
/* Closes the server's input, and returns its exit status. */
int editor_leave(Editor *editor);

void editor_send_text(Editor *editor, const char *body);
/* These take over `params`, which may be NULL. */
void editor_notify(Editor *editor, const char *method, json_t *params);
/* The whole reply. What this and those below return lasts until the next message is received. */
json_t *editor_request(Editor *editor, const char *method, json_t *params);
json_t *editor_receive(Editor *editor);

/* These return the diagnostics. `name` is under $HOME, and is written as in a URI. */
json_t *editor_open(Editor *editor, const char *name, const char *text);
json_t *editor_change(Editor *editor, const char *text);
/* Parameters that name the file. */
json_t *editor_file(const Editor *editor);
/* The result of "textDocument/" and that method, at a position as the protocol counts it. */
json_t *editor_ask(Editor *editor, const char *method, int line, int character);

/* The member at a path such as "range.start.line", or NULL. */
json_t *json_at(const json_t *json, const char *path);
int json_int_at(const json_t *json, const char *path);
/* Empty when it is no string. */
const char *json_text_at(const json_t *json, const char *path);
/* "2:4-2:9", which lasts until the next call. */
const char *range_text(const json_t *range);
