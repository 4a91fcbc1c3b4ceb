#include "game/app/lsp/uri.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "game/content/page.h"

static const char *skip_scheme_and_host(const char *uri)
{
    if (strncasecmp(uri, "file:", strlen("file:")) != 0)
        return uri;
    const char *rest = uri + strlen("file:");
    return strncmp(rest, "//", 2) == 0 ? rest + 2 + strcspn(rest + 2, "/") : rest;
}

bool uri_to_path(const char *uri, char path[PATH_SIZE])
{
    size_t length = 0;
    for (const char *at = skip_scheme_and_host(uri); *at; at++) {
        char c = *at;
        if (c == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            c = (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        if (c == '\0' || length == PATH_SIZE - 1)
            return false;
        path[length++] = c;
    }
    path[length] = '\0';
    return true;
}

json_t *uri_of_file(const char *path)
{
    char *absolute = realpath(path, NULL);
    if (!absolute)
        return NULL;
    Writer text = {0};
    page_print(&text, "file://");
    for (const unsigned char *at = (unsigned char *)absolute; *at; at++)
        if (*at < 0x80 && (isalnum(*at) || strchr("/-._~", *at)))
            write_u8(&text, *at);
        else
            page_print(&text, "%%%02X", *at);
    json_t *uri = json_string(page_text(&text));
    writer_free(&text);
    free(absolute);
    return uri;
}
