#include "game/app/kiosk/login.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/base/files.h"
#include "game/base/text.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

enum { MOST_AUTH_BYTES = 64 * 1024, TERM_SIZE = 64 };

/* There is a line for each method that he passed. That of a key is "publickey TYPE BASE64". */
static bool find_key(char fingerprint[SSH_FINGERPRINT_SIZE], const char *lines)
{
    static const char METHOD[] = "publickey ";
    while (*lines && !text_starts_with(lines, METHOD)) {
        lines += strcspn(lines, "\n");
        lines += *lines == '\n';
    }
    if (!*lines)
        return false;
    const char *type = lines + strlen(METHOD), *gap = type + strcspn(type, " \n");
    return *gap == ' ' && ssh_key_fingerprint(fingerprint, gap + 1, strcspn(gap + 1, " \n"));
}

bool login_identify(char fingerprint[SSH_FINGERPRINT_SIZE], Failure *why)
{
    const char *path = getenv("SSH_USER_AUTH");
    if (getenv("SSH_ORIGINAL_COMMAND"))
        return fail_with(why, "this account only plays Breach: it runs no command and copies no "
                              "file. Connect with ssh and nothing after the host's name");
    if (!path)
        return fail_with(why, "the kiosk is for sshd's ForceCommand, and needs 'ExposeAuthInfo "
                              "yes' there to tell whose key this is");
    Writer lines = {0};
    Failure unused;
    bool read = file_read(path, MOST_AUTH_BYTES, &lines, &unused);
    write_u8(&lines, '\0');
    bool found = read && find_key(fingerprint, (const char *)lines.data);
    writer_free(&lines);
    if (!found)
        return fail_with(why, "visitors are known by their ssh keys, and you logged in without "
                              "one. ssh-keygen makes one");
    return (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)) ||
           fail_with(why, "the game needs a terminal; connect with ssh -t");
}

/* ncurses makes a path of it. PuTTY and others say only "xterm", and have 256 colours. */
static const char *harmless_term(const char *term)
{
    static const char ALLOWED[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-_.";
    bool is_name = term && term[0] && term[0] != '.' && !term[strspn(term, ALLOWED)];
    return is_name && strcmp(term, "xterm") != 0 ? term : "xterm-256color";
}

/* Few clients send COLORTERM, but some terminals can be told by their names. */
static bool has_24_bit(const char *term, const char *claim)
{
    static const char *const KNOWN[] = {"alacritty", "contour",       "foot",
                                        "wezterm",   "xterm-ghostty", "xterm-kitty"};
    for (int i = 0; i < COUNT_OF(KNOWN); i++)
        if (text_starts_with(term, KNOWN[i]))
            return true;
    return claim && (strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0);
}

/* The visitor's own locale may not be installed here. A terminal that does not speak UTF-8 gives
 * itself away when it is asked where its cursor is. */
static void choose_locale(void)
{
    static const char *const LOCALES[] = {"C.UTF-8", "en_US.UTF-8"};
    for (int i = 0; i < COUNT_OF(LOCALES); i++)
        if (setlocale(LC_CTYPE, LOCALES[i])) {
            setenv("LC_CTYPE", LOCALES[i], 1);
            return;
        }
}

void login_replace_environment(void)
{
    static char *nothing[] = {NULL};
    char term[TERM_SIZE];
    text_copy(term, sizeof term, harmless_term(getenv("TERM")));
    const char *no_colour = getenv("NO_COLOR");
    bool mono = no_colour && no_colour[0], direct = has_24_bit(term, getenv("COLORTERM"));

    environ = nothing;
    setenv("TERM", term, 1);
    if (direct)
        setenv("COLORTERM", "truecolor", 1);
    if (mono)
        setenv("NO_COLOR", "1", 1);
    choose_locale();
}
