/* A file as the editor holds it, saved or not, with what `breach check` would say of it. */
#pragma once

#include "game/content/assist/assist.h"

typedef struct OpenFile {
    const char *uri; /* as the editor spells it */
    char path[PATH_SIZE];
    Writer text;      /* as the editor sent it */
    int *line_starts; /* in `text` */
    int line_count, line_capacity;
    Analysis *analysis;
    Diagnostics problems;
    Content *content; /* of the latest version that had no error; or NULL */
    struct OpenFile *next;
} OpenFile;

/* NULL when the URI can be no path. Give it a text before anything else. */
OpenFile *open_file_make(const char *uri);
void open_file_free(OpenFile *file);
void open_file_set_text(OpenFile *file, const Paths *paths, Reader text);
/* Reads its includes and config from the disk again. */
void open_file_check(OpenFile *file, const Paths *paths);
/* From the start of a line, counted from 1, to the end of the text. Empty past the last. */
Reader open_file_from_line(const OpenFile *file, int line);
