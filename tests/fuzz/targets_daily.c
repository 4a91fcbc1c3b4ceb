/* The target that reads a daily result. */
#include <string.h>

#include "game/content/ini/decode.h"
#include "game/content/page.h"
#include "game/match/daily/daily_result.h"
#include "tests/fuzz/targets.h"

static void sow_daily(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "tests/daily/fixtures/*.ini");
}

static void require_it_shares_the_same(const DailyResult *result, Diagnostics *problems)
{
    char first[DAILY_SHARE_SIZE], second[DAILY_SHARE_SIZE];
    Writer page = {0};
    DailyResult again;
    daily_result_write(&page, result);
    require(daily_result_parse(&again, "again", page_text(&page), problems),
            "what is saved is read");
    daily_result_share(first, 0, result, 1);
    daily_result_share(second, 0, &again, 1);
    require(strcmp(first, second) == 0, "saving changes nothing");
    for (const char *it = first; *it; it++)
        require(*it == '\n' || (*it >= ' ' && *it <= '~'), "what is shared is plain text");
    writer_free(&page);
}

static bool feed_daily(Rig *rig, Reader input)
{
    (void)rig;
    Arena arena = {0};
    Diagnostics problems = {0};
    DailyResult result;
    const char *text = decode_text(input.data, input.length, &arena, &(Failure){0});
    bool read = text && daily_result_parse(&result, "daily", text, &problems);
    if (read)
        require_it_shares_the_same(&result, &problems);
    require_safe_problems(&problems);
    arena_free(&arena);
    return read;
}

const FuzzTarget DAILY_TARGET = {"daily", sow_daily, feed_daily};
