#include "game/app/kiosk/admission.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "game/base/text.h"

/* Whoever is being let in locks its first byte, and each session one of those after it. The kernel
 * frees them however a process ends. */
static const char LOCK_FILE[] = "sessions.lock";
enum { DOOR_BYTE = 0 };

static const char FOLDER_PREFIX[] = "SHA256-";
static const Paths VISITORS_PATHS = {
    .shipped = "shipped", .user_config = "config", .user_data = "data"};

static bool fail_unusable(Failure *why)
{
    return fail_with(why, "the kiosk cannot use its folder (%s); please tell whoever runs it",
                     strerror(errno));
}

static bool lock_byte(int file, int command, short type, int byte)
{
    struct flock lock = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
    return fcntl(file, command, &lock) == 0;
}

static bool take_place(int file, int places)
{
    for (int place = 1; place <= places; place++)
        if (lock_byte(file, F_SETLK, F_WRLCK, DOOR_BYTE + place))
            return true;
    return false;
}

/* That of the working folder. It is never closed, which would give up the place. */
static int open_lock_file(void)
{
    return open(LOCK_FILE, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

static int count_visitors(DIR *folder)
{
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        count += text_starts_with(entry->d_name, FOLDER_PREFIX);
    return count;
}

static bool make_own_folder(const char *name, int most_visitors, Failure *why)
{
    DIR *folder = opendir(".");
    if (!folder)
        return fail_unusable(why);
    int count = count_visitors(folder);
    closedir(folder);
    if (count >= most_visitors)
        return fail_with(why, "this club has no room for another new visitor; please tell whoever "
                              "runs it");
    return mkdir(name, 0700) == 0 || fail_unusable(why);
}

/* The game may have been moved since his last visit. */
static bool link_shipped(const char *shipped, Failure *why)
{
    const char *link = VISITORS_PATHS.shipped;
    if (file_is_same(link, shipped))
        return true;
    unlink(link);
    return symlink(shipped, link) == 0 || fail_unusable(why);
}

static bool enter_own_folder(const char *fingerprint, AdmissionLimits limits, Failure *why)
{
    char name[sizeof FOLDER_PREFIX + SSH_FINGERPRINT_SIZE];
    text_format(name, sizeof name, "%s%s", FOLDER_PREFIX, fingerprint);
    if (file_is_missing(name) && !make_own_folder(name, limits.visitors, why))
        return false;
    int locks = chdir(name) == 0 ? open_lock_file() : -1;
    if (locks < 0)
        return fail_unusable(why);
    return take_place(locks, limits.sessions_per_key) ||
           fail_with(why,
                     "your key is already in use here, in %d session%s. Close one; if it was cut "
                     "off, try again in a minute",
                     limits.sessions_per_key, limits.sessions_per_key == 1 ? "" : "s");
}

static int enter_kiosk_folder(const char *folder)
{
    char inside[PATH_SIZE];
    Failure unused;
    errno = ENOENT;
    return path_join(inside, folder, LOCK_FILE) && file_make_parents(inside, &unused) &&
                   chdir(folder) == 0
               ? open_lock_file()
               : -1;
}

bool admission_enter(const char *kiosk_folder, const char fingerprint[SSH_FINGERPRINT_SIZE],
                     AdmissionLimits limits, Paths *paths, Failure *why)
{
    int locks = enter_kiosk_folder(kiosk_folder);
    if (locks < 0 || !lock_byte(locks, F_SETLKW, F_WRLCK, DOOR_BYTE))
        return fail_unusable(why);
    bool admitted = (take_place(locks, limits.sessions) ||
                     fail_with(why, "every place in this club is taken; try again later")) &&
                    enter_own_folder(fingerprint, limits, why) && link_shipped(paths->shipped, why);
    if (!admitted) {
        close(locks);
        return false;
    }
    lock_byte(locks, F_SETLK, F_UNLCK, DOOR_BYTE);
    *paths = VISITORS_PATHS;
    return true;
}
