#include "game/match/daily/daily_tries.h"

#include "game/base/text.h"
#include "game/content/ini/decode.h"

/* A try further ahead than this was made under a wrong clock, and must not shut him out until then.
 */
enum { DAYS_AHEAD_HEEDED = 7 };

/* False with no home folder. */
static bool path_of(const Paths *paths, Day day, char out[PATH_SIZE])
{
    char date[DATE_SIZE], name[32];
    day_format(day, date);
    text_format(name, sizeof name, "daily/%s.ini", date);
    return path_join(out, paths->user_data, name);
}

bool daily_was_tried(const Paths *paths, Day day)
{
    char path[PATH_SIZE];
    return day >= 0 && path_of(paths, day, path) && file_exists(path);
}

const char *daily_why_practice(const Paths *paths, Day day, Day today)
{
    if (day < today)
        return "that day is over";
    if (daily_was_tried(paths, day))
        return "you have had today's scored try";
    bool gone_back = day > today;
    for (int ahead = 1; ahead <= DAYS_AHEAD_HEEDED; ahead++)
        gone_back |= daily_was_tried(paths, day + ahead);
    return gone_back ? "the clock has gone back" : NULL;
}

typedef bool FileWriter(const char *path, const void *bytes, size_t length, Failure *why);

static bool save(FileWriter *put, const Paths *paths, Day day, const DailyResult *result,
                 Failure *why)
{
    char path[PATH_SIZE];
    if (!path_of(paths, day, path))
        return fail_with(why, "there is no home folder");
    Writer page = {0};
    daily_result_write(&page, result);
    bool saved = put(path, page.data, page.length, why);
    writer_free(&page);
    return saved;
}

bool daily_begin(const Paths *paths, Day day, Day today, Failure *why)
{
    if (!daily_why_practice(paths, day, today) &&
        save(file_create, paths, day, &(DailyResult){0}, why))
        return true;
    /* Another game may have got there in between. */
    const char *reason = daily_why_practice(paths, day, today);
    return reason ? fail_with(why, "%s", reason) : false;
}

bool daily_finish(const Paths *paths, Day day, const DailyResult *result, Failure *why)
{
    return save(file_replace, paths, day, result, why);
}

bool daily_read(const Paths *paths, Day day, DailyResult *result, Failure *why)
{
    char path[PATH_SIZE];
    Arena arena = {0};
    Diagnostics problems = {0};
    Failure cause;
    path_of(paths, day, path);
    const char *text = decode_file(path, &arena, &cause);
    bool read = text ? daily_result_parse(result, path, text, &problems) ||
                           fail_with_first_error(why, &problems)
                     : fail_with(why, "%s: %s", path, cause.text);
    diagnostics_free(&problems);
    arena_free(&arena);
    return read;
}

int daily_streak(const Paths *paths, Day day, Day today)
{
    Day last = day == today && !daily_was_tried(paths, day) ? day - 1 : day;
    int streak = 0;
    while (daily_was_tried(paths, last - streak))
        streak++;
    return streak;
}

bool daily_share(const Paths *paths, Day day, Day today, char out[DAILY_SHARE_SIZE], Failure *why)
{
    DailyResult result;
    bool tried = daily_was_tried(paths, day);
    if (tried && !daily_read(paths, day, &result, why))
        return false;
    daily_result_share(out, day, tried ? &result : NULL, daily_streak(paths, day, today));
    return true;
}
