/* JSON-RPC as the Language Server Protocol frames it: a Content-Length header, a blank line, and
 * that many bytes of JSON. */
#pragma once

#include <jansson.h>

#include "game/base/failure.h"

/* Room for the largest file that loads, even with every byte of it escaped. */
enum { MAX_RPC_BYTES = 8 * 1024 * 1024 };

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALISED = -32002
} RpcError;

typedef enum { RPC_READ_MESSAGE, RPC_READ_BROKEN, RPC_READ_END } RpcRead;

/* The caller releases `message`. After a broken one, which sets `why`, the next call looks for the
 * next header, so a length that is wrong or past the limit is never waited for. */
RpcRead rpc_read(FILE *in, json_t **message, Failure *why);
/* These two take over their last argument. */
void rpc_reply(FILE *out, json_t *id, json_t *result);
void rpc_notify(FILE *out, const char *method, json_t *params);
/* `id` is NULL when the request's could not be read. */
void rpc_refuse(FILE *out, json_t *id, RpcError code, const char *reason);
