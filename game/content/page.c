#include "game/content/page.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/base/memory.h"

void page_print(Writer *page, const char *format, ...)
{
    char line[256], *text = line;
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)max_int(0, vsnprintf(line, sizeof line, format, arguments));
    va_end(arguments);

    if (length >= sizeof line) {
        text = memory_alloc(length + 1, 1);
        va_start(arguments, format);
        vsnprintf(text, length + 1, format, arguments);
        va_end(arguments);
    }
    write_bytes(page, text, length);
    if (text != line)
        free(text);
}

const char *page_text(Writer *page)
{
    write_u8(page, '\0');
    if (page->failed)
        return "";
    page->length--;
    return (const char *)page->data;
}
