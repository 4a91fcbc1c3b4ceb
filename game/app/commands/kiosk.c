/* `breach kiosk`: the game for a visitor who has come by ssh, and may have nothing else. */
#include <pwd.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/app/kiosk/admission.h"
#include "game/app/kiosk/login.h"
#include "game/app/password.h"
#include "game/app/subcommands.h"
#include "game/base/quota.h"
#include "game/ui/client.h"

enum {
    USUAL_VISITORS = 200,
    USUAL_SESSIONS = 16, /* a server's max_connections_per_address */
    USUAL_SESSIONS_PER_KEY = 2,
    USUAL_DISK_MIB = 16,
    USUAL_IDLE_S = 900,
    LAST_WORDS_S = 5,
};

typedef struct {
    Paths paths;
    char password[PASSWORD_SIZE];
} Visit;

/* By the account, since the environment is the visitor's. */
static void find_kiosk_folder(const Cli *cli, char folder[PATH_SIZE])
{
    const struct passwd *account = cli_has(cli, "folder") ? NULL : getpwuid(geteuid());
    if (!path_join(folder, account ? account->pw_dir : "", ".local/share/breach/kiosk"))
        snprintf(folder, PATH_SIZE, "%s", cli_text(cli, "folder", ""));
}

static bool admit(const Cli *cli, Visit *visit, Failure *why)
{
    char fingerprint[SSH_FINGERPRINT_SIZE], folder[PATH_SIZE];
    Failure names_a_path;
    if (!login_identify(fingerprint, why))
        return false;
    bool was_redirected = getenv("BREACH_DATA") != NULL;
    login_replace_environment();
    visit->paths = cli->paths;
    if (was_redirected && !paths_find(&visit->paths, cli->program, &names_a_path))
        return fail_with(why, "the kiosk cannot find the game's files, and takes no BREACH_DATA");
    if (!password_get(visit->password, false, cli_text(cli, "password-file", NULL), &names_a_path))
        return fail_with(why, "the kiosk cannot read a password from its --password-file; please "
                              "tell whoever runs it");

    AdmissionLimits limits = {
        .visitors = (int)cli_number(cli, "max-visitors", USUAL_VISITORS),
        .sessions = (int)cli_number(cli, "max-sessions", USUAL_SESSIONS),
        .sessions_per_key = (int)cli_number(cli, "max-sessions-per-key", USUAL_SESSIONS_PER_KEY),
    };
    find_kiosk_folder(cli, folder);
    quota_set(".", cli_number(cli, "disk", USUAL_DISK_MIB) << 20);
    return admission_enter(folder, fingerprint, limits, &visit->paths, why);
}

static bool load_settings(Client *client, Failure *why)
{
    Diagnostics problems = {0};
    bool loaded = settings_load(&client->settings, client->paths, &problems);
    if (!loaded)
        problem_describe(diagnostics_first_error(&problems), why->text, sizeof why->text);
    diagnostics_free(&problems);
    client->saved_settings = client->settings;
    return loaded;
}

static void tell_newcomer_of_colours(Client *client)
{
    if (!client->settings.name[0] && !getenv("COLORTERM") && !getenv("NO_COLOR"))
        client->tip = "For a finer picture, try Esc, Settings, Colours: truecolor.";
}

static bool play(const Cli *cli, const Visit *visit, Failure *why)
{
    Client *client = memory_alloc(1, sizeof *client);
    client_init_visitor(client, &visit->paths, (int)cli_number(cli, "idle", USUAL_IDLE_S));
    client->wishes = (LinkOptions){.room = cli_text(cli, "room", NULL),
                                   .password = visit->password[0] ? visit->password : NULL};
    const char *address = cli->operand_count > 0 ? cli->operands[0] : "127.0.0.1";
    bool started = load_settings(client, why) && client_join(client, address, NULL, why) &&
                   client_open(client, why);
    if (started) {
        tell_newcomer_of_colours(client);
        client_run(client);
        *why = client->failure;
    }
    client_close(client);
    free(client);
    return started && !why->text[0];
}

static ExitStatus run(const Cli *cli)
{
    /* A core would hold the password, and lie outside the limit on disk. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
    umask(S_IRWXG | S_IRWXO);
    Visit visit;
    Failure why;
    bool fine = admit(cli, &visit, &why) && play(cli, &visit, &why);
    /* A terminal that has stopped reading must not keep his place. */
    alarm(LAST_WORDS_S);
    ExitStatus status = fine ? EXIT_FINE : cli_fail(cli, "%s", why.text);
    alarm(0);
    return status;
}

/* clang-format off */
#define LIMIT_FLAG(flag, unit, largest, text) \
    {.name = (flag), .value = (unit), .kind = FLAG_NUMBER, .least = 1, .most = (largest), .help = (text)}
/* clang-format on */

static const Flag FLAGS[] = {
    {.name = "folder",
     .value = "DIR",
     .kind = FLAG_PATH,
     .help = "For the visitors' files, and not ~/.local/share/breach/kiosk."},
    {.name = "room", .value = "NAME", .kind = FLAG_TEXT, .help = "A room other than the main one."},
    {.name = "password-file",
     .value = "FILE",
     .kind = FLAG_PATH,
     .help = "The server's password, so that visitors are not asked for it."},
    LIMIT_FLAG("disk", "MIB", 65536, "What each visitor may store; 16 unless set."),
    LIMIT_FLAG("idle", "SECONDS", 86400, "End a visit after so long with no key; 900 unless set."),
    LIMIT_FLAG("max-visitors", "N", 100000, "How many keys may have a folder; 200 unless set."),
    LIMIT_FLAG("max-sessions", "N", 1000, "How many may be in at once; 16 unless set."),
    LIMIT_FLAG("max-sessions-per-key", "N", 1000, "The same for one key; 2 unless set."),
};

const Subcommand KIOSK_COMMAND = {
    .name = "kiosk",
    .operands = "[HOST[:PORT]]",
    .most_operands = 1,
    .summary = "As sshd's ForceCommand, take a visitor into a server's lobby.",
    .example = "breach kiosk 127.0.0.1 --room club --idle 600",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
    /* The account's config is not the visitor's, and a warning would name its path. */
    .tells_of_strays = true,
};
