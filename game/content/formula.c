/* sum     = product {("+" | "-") product}
 * product = signed {("*" | "/") signed}
 * signed  = ("+" | "-") signed | atom ["^" signed]
 * atom    = number | "x" | "pi" | "(" sum ")" | function "(" sum {"," sum} ")" */
#include "game/content/formula.h"

#include <math.h>
#include <string.h>

#include "game/content/words.h"

typedef enum {
    /* In the order of NAMES. */
    OP_MIN,
    OP_MAX,
    OP_ABS,
    OP_SQRT,
    OP_EXP,
    OP_LOG,
    OP_SIN,
    OP_COS,
    OP_X,
    OP_PI,
    OP_NUMBER,
    OP_NEGATE,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_POWER
} Op;

static const char *const NAMES[] = {"min", "max", "abs", "sqrt", "exp",
                                    "log", "sin", "cos", "x",    "pi"};

typedef struct {
    Op op;
    int slot; /* where its result goes; its operands are there and in the next */
    double number;
} Step;

struct Formula {
    const Step *steps;
    int count;
};

typedef struct {
    const Value *value;
    const char *at;
    Step steps[MAX_FORMULA_STEPS];
    int count, height, depth;
} Compiler;

static Value here(const Compiler *compiler)
{
    return value_part(compiler->value, compiler->at, compiler->at + strlen(compiler->at));
}

static bool fail_expected(const Compiler *compiler, const char *what)
{
    Value rest = here(compiler);
    return rest.text[0] ? value_fail(&rest, "expected %s at '%.20s'", what, rest.text)
                        : value_fail(&rest, "the formula ends where %s should be", what);
}

static bool accept(Compiler *compiler, char symbol)
{
    compiler->at = skip_blanks(compiler->at);
    if (*compiler->at != symbol)
        return false;
    compiler->at++;
    return true;
}

static bool emit(Compiler *compiler, Op op, int operands, double number)
{
    if (compiler->count == MAX_FORMULA_STEPS)
        return value_fail(compiler->value, "this formula is longer than the limit of %d terms",
                          MAX_FORMULA_STEPS);
    compiler->height -= operands;
    compiler->steps[compiler->count++] = (Step){op, compiler->height++, number};
    return true;
}

static bool compile_sum(Compiler *compiler);

static bool compile_call(Compiler *compiler, Op op)
{
    if (!accept(compiler, '('))
        return fail_expected(compiler, "'('");
    if (!compile_sum(compiler))
        return false;
    if (op > OP_MAX)
        return accept(compiler, ')') ? emit(compiler, op, 1, 0) : fail_expected(compiler, "')'");
    if (!accept(compiler, ','))
        return fail_expected(compiler, "','");
    do {
        if (!compile_sum(compiler) || !emit(compiler, op, 2, 0))
            return false;
    } while (accept(compiler, ','));
    return accept(compiler, ')') || fail_expected(compiler, "')'");
}

static bool compile_atom(Compiler *compiler)
{
    if (accept(compiler, '('))
        return compile_sum(compiler) && (accept(compiler, ')') || fail_expected(compiler, "')'"));
    double number;
    const char *start = compiler->at, *end = scan_number(start, false, &number);
    if (end) {
        compiler->at = end;
        return emit(compiler, OP_NUMBER, 0, number);
    }
    end = start + strspn(start, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (end == start)
        return fail_expected(compiler, "a number, x or '('");
    Value word = value_part(compiler->value, start, end);
    int op;
    compiler->at = end;
    return value_word(&word, "function or name", NAMES, COUNT_OF(NAMES), &op) &&
           (op >= OP_X ? emit(compiler, (Op)op, 0, 0) : compile_call(compiler, (Op)op));
}

/* Every way to nest passes through here. */
static bool compile_signed(Compiler *compiler)
{
    if (++compiler->depth > MAX_FORMULA_DEPTH)
        return value_fail(compiler->value, "this formula is nested deeper than the limit of %d",
                          MAX_FORMULA_DEPTH);
    bool ok;
    if (accept(compiler, '-'))
        ok = compile_signed(compiler) && emit(compiler, OP_NEGATE, 1, 0);
    else if (accept(compiler, '+'))
        ok = compile_signed(compiler);
    else
        ok = compile_atom(compiler) && (!accept(compiler, '^') || (compile_signed(compiler) &&
                                                                   emit(compiler, OP_POWER, 2, 0)));
    compiler->depth--;
    return ok;
}

static bool compile_product(Compiler *compiler)
{
    bool ok = compile_signed(compiler);
    for (bool times; ok && ((times = accept(compiler, '*')) || accept(compiler, '/'));)
        ok = compile_signed(compiler) && emit(compiler, times ? OP_MULTIPLY : OP_DIVIDE, 2, 0);
    return ok;
}

static bool compile_sum(Compiler *compiler)
{
    bool ok = compile_product(compiler);
    for (bool plus; ok && ((plus = accept(compiler, '+')) || accept(compiler, '-'));)
        ok = compile_product(compiler) && emit(compiler, plus ? OP_ADD : OP_SUBTRACT, 2, 0);
    return ok;
}

const Formula *formula_compile(const Value *value)
{
    Compiler compiler = {.value = value, .at = value->text};
    if (!compile_sum(&compiler) ||
        (*skip_blanks(compiler.at) && !fail_expected(&compiler, "one of + - * / ^")))
        return NULL;
    Formula *formula = arena_alloc(value->reading->kept, 1, sizeof *formula);
    Step *steps = arena_alloc(value->reading->kept, (size_t)compiler.count, sizeof *steps);
    memcpy(steps, compiler.steps, (size_t)compiler.count * sizeof *steps);
    *formula = (Formula){steps, compiler.count};
    return formula;
}

static double apply(const Step *step, const double *operands, double x)
{
    switch (step->op) {
    /* clang-format off */
    case OP_MIN: return fmin(operands[0], operands[1]);
    case OP_MAX: return fmax(operands[0], operands[1]);
    case OP_ABS: return fabs(operands[0]);
    case OP_SQRT: return sqrt(operands[0]);
    case OP_EXP: return exp(operands[0]);
    case OP_LOG: return log(operands[0]);
    case OP_SIN: return sin(operands[0]);
    case OP_COS: return cos(operands[0]);
    case OP_X: return x;
    case OP_PI: return M_PI;
    case OP_NUMBER: return step->number;
    case OP_NEGATE: return -operands[0];
    case OP_ADD: return operands[0] + operands[1];
    case OP_SUBTRACT: return operands[0] - operands[1];
    case OP_MULTIPLY: return operands[0] * operands[1];
    case OP_DIVIDE: return operands[0] / operands[1];
    case OP_POWER: return pow(operands[0], operands[1]);
        /* clang-format on */
    }
    return 0;
}

double formula_value(const Formula *formula, double x)
{
    /* A level of nesting holds at most an argument, a sum and a product that are waiting. */
    double stack[3 * MAX_FORMULA_DEPTH + 2] = {0};
    for (const Step *step = formula->steps; step < formula->steps + formula->count; step++)
        stack[step->slot] = apply(step, &stack[step->slot], x);
    return stack[0];
}
