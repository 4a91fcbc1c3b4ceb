/* The reference to every section, key and name, written from the tables that read them. */
#pragma once

#include "game/base/bytes.h"
#include "game/content/content.h"
#include "game/content/ini/keys.h"
#include "game/content/markup.h"

/* No section's table has it, since merging takes it out before any key is read. */
extern const Key REMOVE_ROW;

/* A file that another layer reads with ini_file.h. */
typedef struct {
    const char *name;
    const KeyTable *keys;
} ReferenceFile;

/* `shipped` is config/ with no overrides. As a manual page it is breach-map(5). A topic also gives
 * the names that config/ has for that kind of section. */
void reference_write(Markup markup, const Content *shipped, const ReferenceFile *files,
                     int file_count);
