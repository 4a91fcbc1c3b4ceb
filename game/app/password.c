#include "game/app/password.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "game/base/paths.h"
#include "game/base/text.h"
#include "game/content/folder.h"
#include "game/content/ini/decode.h"

enum { MAX_TYPED_BYTES = 4096 };

static bool take_first_line(char out[PASSWORD_SIZE], const char *text, size_t size, Failure *why)
{
    size_t length = 0;
    while (length < size && text[length] != '\n' && text[length] != '\r')
        length++;
    if (length == 0)
        return fail_with(why, "the password is empty");
    if (length >= PASSWORD_SIZE)
        return fail_with(why, "the password is longer than %d bytes", PASSWORD_SIZE - 1);
    text_copy_bytes(out, PASSWORD_SIZE, text, length);
    return true;
}

static bool read_from_file(char out[PASSWORD_SIZE], const char *path, Failure *why)
{
    Arena arena = {0};
    Failure cause;
    const char *text = decode_file(path, &arena, &cause);
    bool good = text && take_first_line(out, text, strlen(text), &cause);
    arena_free(&arena);
    return good || fail_with(why, "%s: %s", path, cause.text);
}

/* systemd reads a secret as root, and hands the service a copy. Where the file is not there, the
 * unit has it hand over NO_CREDENTIAL. */
static bool find_credential(const char *name, char path[PATH_SIZE])
{
    static const char NO_CREDENTIAL[] = "\n";
    const char *folder = getenv("CREDENTIALS_DIRECTORY");
    if (!folder || !path_join(path, folder, name) || file_is_missing(path))
        return false;
    Arena arena = {0};
    Failure unused;
    const char *text = decode_file(path, &arena, &unused);
    bool given = !text || strcmp(text, NO_CREDENTIAL) != 0;
    arena_free(&arena);
    return given;
}

/* Ctrl-C ends the line instead of the program, so that the echo always comes back. */
static bool read_from_terminal(char out[PASSWORD_SIZE], Failure *why)
{
    struct termios usual, quiet;
    int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal < 0)
        return fail_with(why, "there is no terminal on which to ask for the password");
    if (tcgetattr(terminal, &usual) != 0) {
        close(terminal);
        return fail_with(why, "cannot ask for the password: %s", strerror(errno));
    }
    quiet = usual;
    quiet.c_lflag &= ~(tcflag_t)(ECHO | ISIG);
    quiet.c_cc[VEOL] = usual.c_cc[VINTR];
    tcsetattr(terminal, TCSAFLUSH, &quiet);

    char typed[MAX_TYPED_BYTES];
    dprintf(terminal, "Password: ");
    ssize_t length = read(terminal, typed, sizeof typed);
    dprintf(terminal, "\n");
    tcsetattr(terminal, TCSAFLUSH, &usual);
    close(terminal);
    if (length <= 0 || typed[length - 1] != '\n')
        return fail_with(why, "no password was given");
    return take_first_line(out, typed, (size_t)length, why);
}

static bool get(char out[PASSWORD_SIZE], bool ask, const char *file, const char *variable,
                const char *credential_name, Failure *why)
{
    const char *set = getenv(variable);
    char credential[PATH_SIZE];
    out[0] = '\0';
    if (ask)
        return read_from_terminal(out, why);
    if (file && access(file, R_OK) != 0 && find_credential(path_file_name(file), credential))
        return read_from_file(out, credential, why);
    if (file)
        return read_from_file(out, file, why);
    if (set && set[0])
        return take_first_line(out, set, strlen(set), why);
    return !find_credential(credential_name, credential) || read_from_file(out, credential, why);
}

bool password_get(char out[PASSWORD_SIZE], bool ask, const char *file, Failure *why)
{
    return get(out, ask, file, "BREACH_PASSWORD", "password", why);
}

bool password_get_admins(char out[PASSWORD_SIZE], bool ask, const char *file, Failure *why)
{
    return get(out, ask, file, "BREACH_ADMIN_PASSWORD", "admin-password", why);
}
