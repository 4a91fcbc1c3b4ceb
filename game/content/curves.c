/* The built-in curves, and [curve]. */
#include "game/content/curves.h"

#include <math.h>
#include <string.h>

#include "game/content/load/loader.h"

/* clang-format off */
static double linear(double x) { return x; }
static double inverse(double x) { return 1 - x; }
static double exponential(double x) { return (exp2(10 * x) - 1) / 1023; }
static double sine(double x) { return (1 - cos(M_PI * x)) / 2; }
static double logistic(double x) { return 1 / (1 + exp(6 - 12 * x)); }
static double bell(double x) { return 4 * x * (1 - x); }
static double step(double x) { return x >= 0.5; }
static double quad(double x) { return x * x; }
static double cubic(double x) { return x * x * x; }
static double quarter_sine(double x) { return x >= 1 ? 1 : 1 - cos(M_PI * x / 2); }
static double expo(double x) { return x <= 0 ? 0 : exp2(10 * x - 10); }

#define EASINGS(family, shape, text) \
    {"ease_in_" family, shape, text, .ease = EASE_IN}, \
    {"ease_out_" family, shape, "1 - ease_in_" family "(1 - x)", .ease = EASE_OUT}, \
    {"ease_in_out_" family, shape, "ease_in_" family " up to 0.5, then ease_out_" family, \
     .ease = EASE_IN_OUT}
/* clang-format on */

const CurveDef BUILT_IN_CURVES[BUILT_IN_CURVE_COUNT] = {
    {"linear", linear, .help = "x"},
    {"inverse", inverse, .help = "1 - x"},
    {"exponential", exponential, .help = "(2^(10 * x) - 1) / 1023"},
    {"sine", sine, .help = "(1 - cos(pi * x)) / 2"},
    {"logistic", logistic, .help = "1 / (1 + exp(6 - 12 * x))"},
    {"bell", bell, .help = "4 * x * (1 - x)"},
    {"step", step, .help = "0 below 0.5, and 1 from there up"},
    EASINGS("quad", quad, "x^2"),
    EASINGS("cubic", cubic, "x^3"),
    EASINGS("sine", quarter_sine, "1 - cos(pi * x / 2)"),
    EASINGS("expo", expo, "2^(10 * x - 10), and 0 at 0"),
};

static double held(double value)
{
    return value > 1 ? 1 : value > 0 ? value : 0;
}

static double eased(const CurveDef *curve, double x)
{
    if (curve->ease == EASE_IN)
        return curve->function(x);
    if (curve->ease == EASE_OUT)
        return 1 - curve->function(1 - x);
    return x < 0.5 ? curve->function(2 * x) / 2 : 1 - curve->function(2 - 2 * x) / 2;
}

static double between_points(const CurveDef *curve, double x)
{
    const CurvePoint *right = curve->points, *end = right + curve->point_count;
    while (right < end && right->x <= x)
        right++;
    if (right == curve->points)
        return right->y;
    const CurvePoint *left = right - 1;
    return right == end ? left->y
                        : left->y + (right->y - left->y) * (x - left->x) / (right->x - left->x);
}

double curve_value(const CurveDef *curve, double x)
{
    if (curve->function)
        return held(eased(curve, held(x)));
    return held(curve->formula ? formula_value(curve->formula, held(x))
                               : between_points(curve, held(x)));
}

const char *curve_name(const CurveDef *curve)
{
    return curve->name;
}

static bool read_point(const Value *item, CurvePoint *point)
{
    enum { FAR = 1000 };
    const char *colon = strchr(item->text, ':');
    if (!colon)
        return value_fail(item, "expected a point such as 0.5:0.2, not '%.60s'", item->text);
    Value x = value_part(item, item->text, colon);
    Value y = value_part(item, colon + 1, colon + strlen(colon));
    return value_number(&x, -FAR, FAR, &point->x) && value_number(&y, -FAR, FAR, &point->y);
}

static bool read_points(const Value *value, void *member)
{
    CurveDef *curve = value->record;
    int room = value_list_room(value), count = 0;
    CurvePoint *points = LOADER_KEEP(loader_of(value), room, CurvePoint);
    for (Value rest = *value, item; count < room && value_next_item(&rest, &item); count++) {
        if (!read_point(&item, &points[count]))
            return false;
        if (count > 0 && points[count].x <= points[count - 1].x)
            return value_fail(&item, "each point's x must be above that of the one before");
    }
    *(const CurvePoint **)member = points;
    curve->point_count = count;
    return room > 0 && (count > 0 || value_fail(value, "expected points, such as 0:1, 1:0"));
}

static bool read_formula(const Value *value, void *member)
{
    return (*(const Formula **)member = formula_compile(value)) != NULL;
}

static const Key CURVE_ROWS[] = {
    {"points", offsetof(CurveDef, points), .type = VALUE_CUSTOM, .read = read_points,
     .form = "X:Y, X:Y...", .help = "Joined by straight lines, and flat beyond the ends."},
    {"formula", offsetof(CurveDef, formula), .type = VALUE_CUSTOM, .read = read_formula,
     .form = "a formula in x",
     .help = "In place of points: `+ - * / ^`, brackets, `min max abs sqrt exp log sin cos` and "
             "`pi`, with the precedence of mathematics. NaN counts as 0."},
};

const KeyTable CURVE_KEYS = KEY_TABLE(CURVE_ROWS);

static const CurveDef *load_curve(Loader *loader, Section *section)
{
    CurveDef *curve = LOADER_KEEP(loader, 1, CurveDef);
    curve->name = section_name(loader, section);
    keys_read(&loader->reading, &CURVE_KEYS, section, curve);
    const Entry *points = section_entry(section, "points");
    const Entry *formula = section_entry(section, "formula");
    if ((points && formula && points->layer == formula->layer) || !section->first)
        diagnostics_error(loader->reading.problems, section->origin,
                          "a curve needs either 'points' or 'formula'%s",
                          points ? ", not both" : "");
    else if (points && formula && points->layer > formula->layer)
        curve->formula = NULL;
    /* The one overrides the other, as if they were one key. */
    for (Entry *entry = section->first; points && formula && entry; entry = entry->next)
        entry->row = entry->layer < max_int(points->layer, formula->layer) ? NULL : entry->row;
    return curve;
}

void load_curves(Loader *loader)
{
    Content *content = loader->content;
    const Sections *list = &loader->of[SECTION_CURVE];
    const CurveDef **curves =
        LOADER_KEEP(loader, BUILT_IN_CURVE_COUNT + list->count, const CurveDef *);
    content->curves = curves;
    for (int i = 0; i < BUILT_IN_CURVE_COUNT; i++)
        curves[content->curve_count++] = &BUILT_IN_CURVES[i];
    for (int i = 0; i < list->count; i++) {
        int replaced = content_find_curve(content, list->sections[i]->name);
        curves[replaced == NO_INDEX ? content->curve_count++ : replaced] =
            load_curve(loader, list->sections[i]);
    }
}
