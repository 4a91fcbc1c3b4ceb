/* json_fields LABEL
 * Reads JSON values, one to a line, and prints "json LABEL PATH TYPE" for every field in them. An
 * event's fields go under its own name, as "event NAME PATH TYPE". A null tells no type, and is
 * left out. */
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

enum { LINE_SIZE = 400 };

static const char *const TYPES[] = {
    [JSON_OBJECT] = "object",   [JSON_ARRAY] = "array", [JSON_STRING] = "string",
    [JSON_INTEGER] = "integer", [JSON_REAL] = "real",   [JSON_TRUE] = "boolean",
    [JSON_FALSE] = "boolean"};

static void note_field(json_t *seen, const char *path, json_t *value);

static void note_members(json_t *seen, const char *path, char joint, json_t *object)
{
    const char *key;
    json_t *member;
    json_object_foreach(object, key, member)
    {
        char inner[LINE_SIZE];
        snprintf(inner, sizeof inner, "%s%c%s", path, joint, key);
        note_field(seen, inner, member);
    }
}

static void note_field(json_t *seen, const char *path, json_t *value)
{
    char line[LINE_SIZE];
    if (json_is_null(value))
        return;
    snprintf(line, sizeof line, "%s %s", path, TYPES[json_typeof(value)]);
    json_object_set_new(seen, line, json_true());

    note_members(seen, path, '.', value);
    snprintf(line, sizeof line, "%s[]", path);
    for (size_t i = 0; i < json_array_size(value); i++)
        note_field(seen, line, json_array_get(value, i));
}

int main(int argc, char **argv)
{
    json_t *seen = json_object();
    char *text = NULL;
    for (size_t size = 0; argc == 2 && getline(&text, &size, stdin) > 0;) {
        json_t *value = json_loads(text, 0, NULL);
        const char *event = json_string_value(json_object_get(value, "event"));
        char path[LINE_SIZE];
        if (!json_is_object(value))
            fprintf(stderr, "%s: this is no JSON object: %s", argv[1], text);
        snprintf(path, sizeof path, "%s %s", event ? "event" : "json", event ? event : argv[1]);
        note_members(seen, path, ' ', value);
        json_decref(value);
    }
    for (void *it = json_object_iter(seen); it; it = json_object_iter_next(seen, it))
        puts(json_object_iter_key(it));
    free(text);
    json_decref(seen);
    return 0;
}
