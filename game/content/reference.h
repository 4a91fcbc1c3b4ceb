/* The reference to every section, key and name, written from the tables that read them. */
#pragma once

#include "game/base/bytes.h"
#include "game/content/content.h"
#include "game/content/ini/keys.h"

/* A file that another layer reads with ini_file.h. */
typedef struct {
    const char *name;
    const KeyTable *keys;
} ReferenceFile;

/* `shipped` is config/ with no overrides. With `manual`, it is the page breach-map(5). */
void reference_write(Writer *page, const Content *shipped, const ReferenceFile *files,
                     int file_count, bool manual);
