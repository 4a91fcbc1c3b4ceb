#include "game/content/load/bounds.h"

#include <math.h>
#include <string.h>

#include "game/base/text.h"

/* Stands for no limit, and is more than any sum can be. */
static const double ENDLESS = 1e18;

typedef struct {
    double low, high;
    bool strict; /* written with < or > */
    bool in_percent;
} WrittenBound;

/* Moves `text` past the word and any blanks after it, if it is there. */
static bool take(const char **text, const char *word)
{
    if (!text_starts_with(*text, word))
        return false;
    *text = skip_blanks(*text + strlen(word));
    return true;
}

static bool take_number(const char **text, double *number, bool *in_percent)
{
    const char *end = is_digit(**text) || **text == '.' ? scan_number(*text, true, number) : NULL;
    if (!end)
        return false;
    *text = skip_blanks(end);
    *in_percent = take(text, "%");
    return true;
}

static bool scan_comparison(const char *text, WrittenBound *bound)
{
    bool below = *text++ == '<';
    *bound = (WrittenBound){.low = -ENDLESS, .high = ENDLESS, .strict = *text != '='};
    text = skip_blanks(text + !bound->strict);
    return take_number(&text, below ? &bound->high : &bound->low, &bound->in_percent) && !*text;
}

/* An editor that tidies text makes an en dash of the hyphen. */
static bool scan_range(const char *text, WrittenBound *bound)
{
    bool low_in_percent;
    *bound = (WrittenBound){0};
    if (!take_number(&text, &bound->low, &low_in_percent))
        return false;
    bound->high = bound->low;
    bound->in_percent = low_in_percent;
    if ((take(&text, "-") || take(&text, "\xe2\x80\x93")) &&
        !take_number(&text, &bound->high, &bound->in_percent))
        return false;
    return !*text && (bound->in_percent || !low_in_percent);
}

static bool scan_bound(const char *text, WrittenBound *bound)
{
    return *text == '<' || *text == '>' ? scan_comparison(text, bound) : scan_range(text, bound);
}

bool is_bound(const char *text)
{
    WrittenBound unused;
    return scan_bound(text, &unused);
}

static bool suits_its_kind(const Value *value, const WrittenBound *bound, MetricKind kind)
{
    if (kind == METRIC_IS_MEAN_POINTS && bound->in_percent)
        return value_fail(value, "a score is in points, from 0 to 100; leave out the %%");
    if (!metric_is_mean(kind) && !bound->in_percent && strpbrk(value->text, ".,"))
        return value_fail(value,
                          "a sum is a whole number, not '%.60s'; a share of the runs takes a %%",
                          value->text);
    return bound->low <= bound->high ||
           value_fail(value, "'%.60s' cannot hold: the lower end comes first", value->text);
}

/* 7% of 100 runs is 7, and not the 7.000000000000001 that the arithmetic gives. */
static double as_sum(double number, const WrittenBound *bound, MetricKind kind, int runs)
{
    if (fabs(number) >= ENDLESS)
        return copysign(2 * ENDLESS, number);
    double sum = number * metric_sum_of_one(kind, runs, bound->in_percent);
    return fabs(sum - round(sum)) <= 1e-14 * sum ? round(sum) : sum;
}

static bool fail_past_the_highest(const Value *value, const char *verdict, MetricKind kind,
                                  int runs)
{
    if (kind == METRIC_IS_RUNS)
        return value_fail(value, "'%.60s' %s: the most is all %d runs, or 100%%", value->text,
                          verdict, runs);
    return value_fail(value, "'%.60s' %s: %s", value->text, verdict,
                      kind == METRIC_IS_SUM           ? "no sum is so large"
                      : kind == METRIC_IS_MEAN_POINTS ? "the most is 100"
                                                      : "the most is 1, or 100%");
}

bool read_bound(const Value *value, MetricKind kind, int runs, SumBound *bound)
{
    WrittenBound written;
    if (!scan_bound(value->text, &written))
        return value_fail(value, "expected a bound, such as 0, 70-90%% or >= 5, not '%.60s'",
                          value->text);
    if (!suits_its_kind(value, &written, kind))
        return false;
    double low = as_sum(written.low, &written, kind, runs);
    double high = as_sum(written.high, &written, kind, runs);
    double highest = fmin(ENDLESS, metric_highest_sum(kind, runs));
    double least = fmax(0, written.strict ? floor(low) + 1 : ceil(low));
    double most = fmin(highest, written.strict ? ceil(high) - 1 : floor(high));

    if (least > highest)
        return fail_past_the_highest(value, "cannot hold", kind, runs);
    if (least > most)
        return value_fail(value, "'%.60s' cannot hold: no result of %d runs is that", value->text,
                          runs);
    if (least == 0 && most == highest)
        return value_fail(value, "'%.60s' cannot fail: every result of %d runs is that",
                          value->text, runs);
    if (written.high < ENDLESS && high > highest)
        return fail_past_the_highest(value, "goes too far", kind, runs);
    *bound = (SumBound){.text = reading_keep(value->reading, value->text),
                        .origin = reading_keep_origin(value->reading, value->origin),
                        .in_percent = written.in_percent,
                        .least = (int64_t)least,
                        .most = (int64_t)most};
    return true;
}
