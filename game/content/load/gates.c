#include "game/content/load/gates.h"

#include <string.h>

enum { LARGEST = 1000000 };

bool gates_are_joined(const Value *value)
{
    for (Value rest = *value, word; value_next_word(&rest, &word);)
        if (value_is(&word, "and") || value_is(&word, "or"))
            return true;
    return strpbrk(value->text, "&|") != NULL;
}

static bool split_comparison(const Value *value, const char *sign, Gate *gate, Value *subject,
                             Value *limit)
{
    static const char *const SIGNS[] = {"<", "<=", ">", ">=", "=", "!=", "=="};
    const char *after = sign + strspn(sign, "<>=!");
    Value symbol = value_part(value, sign, after);
    *subject = value_part(value, value->text, sign);
    *limit = value_part(value, after, after + strlen(after));
    int index;
    if (!value_word(&symbol, "comparison", SIGNS, COUNT_OF(SIGNS), &index))
        return false;
    gate->kind = index == COUNT_OF(SIGNS) - 1 ? GATE_EQUAL : (GateKind)(GATE_BELOW + index);
    return true;
}

bool gate_split(const Value *value, Gate *gate, Value *subject, Value *limit)
{
    const char *sign = strpbrk(value->text, "<>=!");
    Value rest = *value, first;
    bool negated = value_next_word(&rest, &first) && value_is(&first, "not");
    gate->kind = negated ? GATE_NO : GATE_YES;
    *subject = negated ? rest : *value;
    if (!sign)
        return true;
    return negated ? value_fail(value, "'not' takes a plain input; turn the comparison round")
                   : split_comparison(value, sign, gate, subject, limit);
}

bool read_amount(const Value *value, double *out)
{
    double seconds;
    if (!scan_seconds(value->text, &seconds) || seconds < -LARGEST || seconds > LARGEST)
        return value_number(value, -LARGEST, LARGEST, out);
    const char *unit = scan_number(value->text, true, out);
    if (text_same_name(skip_blanks(unit), "m"))
        return value_fail(value, "'%.60s' is ambiguous; write metres as a bare number",
                          value->text);
    if (*unit)
        *out = seconds;
    return true;
}

bool gate_read_limit(const Value *limit, Gate *gate)
{
    bool yes;
    if (!scan_bool(limit->text, &yes))
        return read_amount(limit, &gate->limit);
    gate->limit = yes;
    return true;
}
