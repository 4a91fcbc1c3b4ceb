#include "net/server/admin/bans.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

#include "game/base/paths.h"
#include "game/base/text.h"
#include "game/content/ini/decode.h"
#include "game/content/page.h"

static bool read_address(const char *text, uint32_t *host)
{
    return inet_pton(AF_INET, text, host) == 1;
}

bool bans_can_name(const char *whom)
{
    size_t digits = strspn(whom, "0123456789abcdefABCDEF");
    return (digits == FINGERPRINT_SIZE - 1 && !whom[digits]) || read_address(whom, &(uint32_t){0});
}

bool bans_names(const char *whom, const CryptoKey *key, uint32_t host)
{
    char fingerprint[FINGERPRINT_SIZE];
    uint32_t named;
    key_fingerprint(key, fingerprint);
    return read_address(whom, &named) ? named == host : text_same_name(whom, fingerprint);
}

bool bans_bar(const Bans *bans, const CryptoKey *key, uint32_t host)
{
    for (int i = 0; i < bans->count; i++)
        if (bans_names(bans->list[i].whom, key, host))
            return true;
    return false;
}

bool bans_add(Bans *bans, const char *whom, const char *name)
{
    bans_lift(bans, whom);
    if (bans->count == MAX_BANS)
        return false;
    bans->list = memory_grow(bans->list, &bans->capacity, bans->count + 1, sizeof *bans->list);
    Ban *ban = &bans->list[bans->count++];
    text_copy(ban->whom, sizeof ban->whom, whom);
    text_copy(ban->name, sizeof ban->name, name);
    return true;
}

int bans_lift(Bans *bans, const char *whom)
{
    int before = bans->count;
    bool by_name = !bans_can_name(whom);
    bans->count = 0;
    for (int i = 0; i < before; i++)
        if (!text_same_name(by_name ? bans->list[i].name : bans->list[i].whom, whom))
            bans->list[bans->count++] = bans->list[i];
    return before - bans->count;
}

static bool read_line(Bans *bans, char *whom, int number, Failure *why)
{
    char *name = whom + strcspn(whom, " ");
    if (*name)
        *name++ = '\0';
    if (!whom[0])
        return true;
    if (!bans_can_name(whom))
        return fail_with(why, "line %d: '%s' is neither a key nor an address", number, whom);
    return bans_add(bans, whom, name + strspn(name, " ")) ||
           fail_with(why, "line %d: there may be only %d bans", number, MAX_BANS);
}

bool bans_read(Bans *bans, const char *text, Failure *why)
{
    for (int number = 1; *text; number++) {
        char line[ADDRESS_SIZE + 2 * NAME_SIZE];
        text_copy_bytes(line, sizeof line, text, strcspn(text, "\r\n"));
        text += strcspn(text, "\n");
        text += *text == '\n';
        text_trim(line);
        if (number == 1 && strcmp(line, BANS_HEADING) != 0)
            return fail_with(why, "its first line must be '" BANS_HEADING "'");
        if (number > 1 && !read_line(bans, line, number, why))
            return false;
    }
    return true;
}

bool bans_load(Bans *bans, const char *folder, Failure *why)
{
    if (!folder || !path_join(bans->path, folder, "bans") || file_is_missing(bans->path))
        return true;
    Arena arena = {0};
    Failure cause;
    const char *text = decode_file(bans->path, &arena, &cause);
    bool good = text && bans_read(bans, text, &cause);
    arena_free(&arena);
    return good || fail_with(why, "%s: %s", bans->path, cause.text);
}

bool bans_save(const Bans *bans, Failure *why)
{
    if (!bans->path[0])
        return fail_with(why, "the server has no state_folder");
    Writer page = {0};
    page_print(&page, BANS_HEADING "\n");
    for (int i = 0; i < bans->count; i++)
        page_print(&page, "%s %s\n", bans->list[i].whom, bans->list[i].name);
    bool saved = file_replace(bans->path, page.data, page.length, why);
    writer_free(&page);
    return saved;
}

void bans_free(Bans *bans)
{
    free(bans->list);
    *bans = (Bans){0};
}
