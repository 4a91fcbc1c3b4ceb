/* `breach daily`: today's mission, or how it went. */
#include "game/app/front.h"
#include "game/app/json_output.h"
#include "game/app/subcommands.h"
#include "game/match/daily/daily_tries.h"

/* False for a --date that is none. */
static bool chosen_day(const Cli *cli, Day *day)
{
    *day = day_today();
    return !cli_has(cli, "date") || day_parse(cli_text(cli, "date", ""), day);
}

static json_t *figures_json(const DailyResult *result)
{
    if (!result || result->outcome == DAILY_UNFINISHED)
        return json_pack("{sn sn sn sn}", "score", "time", "risk", "strip");
    return json_pack("{si si so ss}", "score", result->score, "time", result->seconds, "risk",
                     json_decimal(result->risk_percent / 100.0), "strip", result->strip);
}

static void print_json(Day day, const DailyResult *result, int streak, const char *share)
{
    char date[DATE_SIZE];
    day_format(day, date);
    json_t *report = json_pack("{ss ss? si ss}", "date", date, "outcome",
                               result ? DAILY_OUTCOME_NAMES[result->outcome] : NULL, "streak",
                               streak, "text", share);
    json_t *figures = figures_json(result);
    json_object_update(report, figures);
    json_decref(figures);
    json_print(report);
}

static ExitStatus print_result(const Cli *cli, Day day)
{
    DailyResult read;
    const DailyResult *result = daily_was_tried(&cli->paths, day) ? &read : NULL;
    Failure why;
    if (result && !daily_read(&cli->paths, day, &read, &why))
        return cli_fail(cli, "%s", why.text);
    char share[DAILY_SHARE_SIZE];
    int streak = daily_streak(&cli->paths, day, day_today());
    daily_result_share(share, day, result, streak);
    if (cli_has(cli, "json"))
        print_json(day, result, streak, share);
    else
        puts(share);
    return EXIT_FINE;
}

static bool start(Client *client, const Cli *cli, Failure *why)
{
    (void)why;
    Day day;
    chosen_day(cli, &day);
    daily_open(client, day);
    return true;
}

static ExitStatus run(const Cli *cli)
{
    Day day;
    char today[DATE_SIZE];
    day_format(day_today(), today);
    if (!chosen_day(cli, &day))
        return cli_misuse(cli, "--date takes a year, month and day such as %s, not '%s'", today,
                          cli_text(cli, "date", ""));
    if (cli_has(cli, "result") || cli_has(cli, "json"))
        return print_result(cli, day);
    if (day > day_today())
        return cli_fail(cli, "that day has not come: by UTC it is %s", today);
    return front_run(cli, start);
}

static const Flag FLAGS[] = {
    {.name = "date",
     .value = "YYYY-MM-DD",
     .kind = FLAG_TEXT,
     .help = "That day's, which is practice once it is over."},
    {.name = "result", .help = "Print how it went, to paste to friends."},
    {.name = "json", .help = "Print that as JSON."},
};

const Subcommand DAILY_COMMAND = {
    .name = "daily",
    .operands = "",
    .summary = "Play today's mission, the same for everyone, with one scored try.",
    .example = "breach daily",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .run = run,
};
