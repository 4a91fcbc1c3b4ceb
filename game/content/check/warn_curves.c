/* Curves that were written for some other span than 0 to 1. */
#include <math.h>

#include "game/content/check/check.h"
#include "game/content/curves.h"

enum { SAMPLES = 200, ADVICE_SIZE = 300 };

static bool is_fraction(double value)
{
    return value >= 0 && value <= 1;
}

/* A consideration with that curve whose range holds all of its points, or NULL. */
static const Consideration *find_fitting_range(const Loader *loader, const CurveDef *curve)
{
    const Content *content = loader->content;
    for (int n = 0; n < content->action_count; n++)
        for (int i = 0; i < content->actions[n].consideration_count; i++) {
            const Consideration *each = &content->actions[n].considerations[i];
            if (each->curve == curve && each->low < each->high && each->low <= curve->points[0].x &&
                curve->points[curve->point_count - 1].x <= each->high)
                return each;
        }
    return NULL;
}

static void advise_points(const CurveDef *curve, const Consideration *user, char out[ADVICE_SIZE])
{
    enum { MOST_SHOWN = 8 };
    if (!user || curve->point_count > MOST_SHOWN) {
        text_copy(out, ADVICE_SIZE, "write each x as a share of the input's 'range'");
        return;
    }
    text_format(out, ADVICE_SIZE, "for 'range %g %g', write 'points =", user->low, user->high);
    for (int i = 0; i < curve->point_count; i++) {
        char point[64];
        text_format(point, sizeof point, " %.3g:%g%s",
                    (curve->points[i].x - user->low) / (user->high - user->low), curve->points[i].y,
                    i + 1 < curve->point_count ? "," : "'");
        text_append(out, ADVICE_SIZE, point);
    }
}

static bool warn_of_points(Loader *loader, const CurveDef *curve, Origin origin)
{
    for (const CurvePoint *point = curve->points; point < curve->points + curve->point_count;
         point++) {
        char advice[ADVICE_SIZE];
        if (!is_fraction(point->x)) {
            advise_points(curve, find_fitting_range(loader, curve), advice);
            WARN(loader, origin, "x runs from 0 to 1, so the curve '%s' never comes to %g:%g; %s",
                 curve->name, point->x, point->y, advice);
            return true;
        }
        if (!is_fraction(point->y)) {
            WARN(loader, origin,
                 "a curve's result is held within 0 to 1, so '%s' is cut off at %g:%g; keep y "
                 "within that, and give the consideration a 'weight'",
                 curve->name, point->x, point->y);
            return true;
        }
    }
    return false;
}

/* To clip one end is a fair way to draw a ramp. To clip nearly all is to mistake the scale. */
static bool warn_of_formula(Loader *loader, const CurveDef *curve, Origin origin)
{
    enum { MOST_CLIPPED_PERCENT = 75 };
    int clipped = 0;
    for (int i = 0; i < SAMPLES; i++)
        clipped += !is_fraction(formula_value(curve->formula, (i + 0.5) / SAMPLES));
    if (100 * clipped <= MOST_CLIPPED_PERCENT * SAMPLES)
        return false;
    WARN(loader, origin,
         "x runs from 0 to 1, and over %d%% of that the curve '%s' is outside 0 to 1 and is cut "
         "off; write x as a share of the input's 'range', or use min and max if you mean it",
         100 * clipped / SAMPLES, curve->name);
    return true;
}

static bool is_flat(const CurveDef *curve)
{
    static const double UNNOTICED = 1e-9;
    double first = curve_value(curve, 0), most = 0;
    for (int i = 1; i <= SAMPLES; i++)
        most = fmax(most, fabs(curve_value(curve, (double)i / SAMPLES) - first));
    for (int i = 0; i < curve->point_count; i++)
        most = fmax(most, fabs(curve_value(curve, curve->points[i].x) - first));
    return most < UNNOTICED;
}

static void warn_of_curve(Loader *loader, const CurveDef *curve, const Section *section)
{
    Origin origin = key_origin(section, curve->formula ? "formula" : "points");
    bool told = curve->formula ? warn_of_formula(loader, curve, origin)
                               : warn_of_points(loader, curve, origin);
    if (!told && is_flat(curve))
        WARN(loader, origin,
             "the curve '%s' is %g for every x from 0 to 1, so its input counts for nothing; make "
             "it rise or fall there, or use 'base' for a constant",
             curve->name, curve_value(curve, 0));
}

void warn_of_curves(Loader *loader)
{
    const Content *content = loader->content;
    for (int i = 0; i < loader->of[SECTION_CURVE].count; i++) {
        const Section *section = loader->of[SECTION_CURVE].sections[i];
        if (section_is_judged(loader, section))
            warn_of_curve(loader, content->curves[content_find_curve(content, section->name)],
                          section);
    }
}
