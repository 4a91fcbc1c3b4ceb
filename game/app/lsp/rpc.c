#include "game/app/lsp/rpc.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/base/memory.h"

enum { KEPT_OF_LINE = 64, NO_LENGTH = -1 };

/* Keeps only the end of a long line. What is left of a broken message runs straight into the next
 * header, so that is where a header can be. */
static bool read_end_of_line(FILE *in, char line[2 * KEPT_OF_LINE])
{
    size_t length = 0;
    for (int c; (c = getc(in)) != '\n';) {
        if (c == EOF)
            return false;
        if (length == 2 * KEPT_OF_LINE - 1) {
            memmove(line, line + length - KEPT_OF_LINE, KEPT_OF_LINE);
            length = KEPT_OF_LINE;
        }
        if (c != '\r')
            line[length++] = (char)(c ? c : '?');
    }
    line[length] = '\0';
    return true;
}

static long long length_in(const char *line)
{
    static const char NAME[] = "Content-Length";
    const size_t name_length = sizeof NAME - 1;
    const char *colon = strrchr(line, ':');
    if (!colon || (size_t)(colon - line) < name_length ||
        strncasecmp(colon - name_length, NAME, name_length) != 0)
        return NO_LENGTH;
    char *end;
    long long length = strtoll(colon + 1, &end, 10);
    return end > colon + 1 && !end[strspn(end, " \t")] && length >= 0 ? length : NO_LENGTH;
}

static bool read_headers(FILE *in, long long *length)
{
    char line[2 * KEPT_OF_LINE];
    *length = NO_LENGTH;
    for (bool begun = false; read_end_of_line(in, line); begun = begun || line[0]) {
        if (begun && !line[0])
            return true;
        long long given = length_in(line);
        *length = given == NO_LENGTH ? *length : given;
    }
    return false;
}

static RpcRead read_body(FILE *in, size_t length, json_t **message, Failure *why)
{
    char *body = memory_alloc(length, 1);
    bool whole = fread(body, 1, length, in) == length;
    json_error_t error;
    *message = whole ? json_loadb(body, length, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error) : NULL;
    free(body);
    if (!whole)
        return RPC_READ_END;
    if (*message)
        return RPC_READ_MESSAGE;
    fail_with(why, "the message is not JSON: %s", error.text);
    return RPC_READ_BROKEN;
}

RpcRead rpc_read(FILE *in, json_t **message, Failure *why)
{
    long long length;
    if (!read_headers(in, &length))
        return RPC_READ_END;
    if (length == NO_LENGTH)
        fail_with(why, "the message has no valid Content-Length");
    else if (length > MAX_RPC_BYTES)
        fail_with(why, "the message is larger than the limit of %d MiB", MAX_RPC_BYTES >> 20);
    else
        return read_body(in, (size_t)length, message, why);
    return RPC_READ_BROKEN;
}

static void send_message(FILE *out, json_t *message)
{
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    char *body = json_dumps(message, JSON_COMPACT);
    fprintf(out, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
    fflush(out);
    free(body);
    json_decref(message);
}

void rpc_reply(FILE *out, json_t *id, json_t *result)
{
    send_message(out, json_pack("{s:O, s:o}", "id", id, "result", result));
}

void rpc_notify(FILE *out, const char *method, json_t *params)
{
    send_message(out, json_pack("{s:s, s:o}", "method", method, "params", params));
}

void rpc_refuse(FILE *out, json_t *id, RpcError code, const char *reason)
{
    send_message(
        out, json_pack("{s:O?, s:{s:i, s:s}}", "id", id, "error", "code", code, "message", reason));
}
