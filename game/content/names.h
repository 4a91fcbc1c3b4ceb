/* The dots in the name of a section, and how players read it. */
#pragma once

#include <stdbool.h>
#include <string.h>

/* As in `guard.2`, which is the second copy of `guard`. */
static inline bool ends_like_a_copy(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && dot[1 + strspn(dot + 1, "0123456789")] == '\0';
}

/* What players read of it. The rest only keeps `kerr.driver` apart from other drivers. */
static inline const char *name_last_part(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/* "cash_book" becomes "cash book". */
static inline void name_space_out(char *name)
{
    for (char *gap = name; (gap = strchr(gap, '_')) != NULL;)
        *gap = ' ';
}
