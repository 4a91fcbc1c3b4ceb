#include "game/base/failure.h"

#include "game/base/text.h"

bool fail_with(Failure *why, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
    return false;
}
