/* [material] and [kind], and colours. */
#include <stdlib.h>
#include <string.h>

#include "game/content/load/loader.h"

static const char *const HEIGHT_NAMES[HEIGHT_COUNT] = {"flat", "low", "tall"};

bool read_colour(const Value *value, void *member)
{
    static const char *const NAMES[] = {"white", "warm",  "amber",  "orange",  "yellow",
                                        "red",   "pink",  "purple", "magenta", "blue",
                                        "cyan",  "green", "grey",   "black"};
    static const Rgb COLOURS[COUNT_OF(NAMES)] = {0xf4f6ff, 0xffd9a0, 0xffb44c, 0xff8c3a, 0xffe860,
                                                 0xff3c34, 0xff7ab8, 0xa860ff, 0xff48e0, 0x4878ff,
                                                 0x58e0f0, 0x58e878, 0x888888, 0x101010};
    enum { DIGITS = 6 };
    const char *digits = value->text + (value->text[0] == '#');
    int named = word_find(NAMES, COUNT_OF(NAMES), value->text);
    if (named != NO_INDEX) {
        *(Rgb *)member = COLOURS[named];
        return true;
    }
    if (strlen(digits) == DIGITS && strspn(digits, "0123456789abcdefABCDEF") == DIGITS) {
        *(Rgb *)member = (Rgb)strtol(digits, NULL, 16);
        return true;
    }
    char choices[200];
    words_join(choices, sizeof choices, NAMES, COUNT_OF(NAMES));
    return value_fail(value, "expected a colour such as #ffd9a0, or %s; not '%.60s'", choices,
                      value->text);
}

static bool read_colours(const Value *value, void *member)
{
    Texture *texture = member;
    texture->colour_count = 0;
    for (Value rest = *value, item; value_next_item(&rest, &item);) {
        if (texture->colour_count == TEXTURE_COLOURS)
            return value_fail(&item, "there are more colours than the limit of %d",
                              TEXTURE_COLOURS);
        if (!read_colour(&item, &texture->colours[texture->colour_count++].rgb))
            return false;
    }
    return texture->colour_count > 0 || value_fail(value, "a colour is missing");
}

static bool read_pattern(const Value *value, void *member)
{
    Texture *texture = member;
    int width = (int)strlen(value->text);
    if (width == 0 || strspn(value->text, "abcdefABCDEF.") != (size_t)width)
        return value_fail(value,
                          "a pattern is made of the letters a to f, one for each colour, and "
                          "of '.' where the floor shows");
    if (width > MAX_TEXTURE_SIDE || value->index >= MAX_TEXTURE_SIDE)
        return value_fail(value, "this pattern is larger than the limit of %d x %d",
                          MAX_TEXTURE_SIDE, MAX_TEXTURE_SIDE);
    if (texture->width > 0 && width != texture->width)
        return value_fail(value, "this row has %d letters, and the first has %d", width,
                          texture->width);
    texture->width = width;
    text_append(texture->texels, sizeof texture->texels, value->text);
    text_lower(texture->texels);
    return true;
}

static bool read_glyphs(const Value *value, void *member)
{
    Texture *texture = member;
    int characters = characters_between(value->text, value->text + strlen(value->text));
    if (characters < 1 || characters > 2 || text_columns(value->text) != characters)
        return value_fail(value, "expected one or two characters, each one column wide");
    text_copy(texture->glyphs, sizeof texture->glyphs, value->text);
    return true;
}

#define SURFACE(member) KEY_AT(SurfaceDef, member)
/* clang-format off */
#define SURFACE_ROWS                                                                               \
    TITLE_ROW(SurfaceDef),                                                                         \
    {"colours", SURFACE(texture), VALUE_CUSTOM, .read = read_colours, .form = "colours",           \
     .free_text = true, .fallback = "grey",                                                        \
     .help = "Up to six, as they look in full light. The first stands for the whole of it."},      \
    {"pattern", SURFACE(texture), VALUE_CUSTOM, .read = read_pattern, .form = "letters",           \
     .repeats = true,                                                                              \
     .help = "One row of its picture, at four letters to the metre: `a` is the first colour."},    \
    {"grain", SURFACE(texture.grain), VALUE_PERCENT, 0, 50, .fallback = "0",                       \
     .help = "How much its brightness varies from spot to spot."},                                 \
    {"rooms", SURFACE(rooms), VALUE_TEXT, .fallback = "", .form = "words",                         \
     .help = "A room that sets none gets it, in looks only, if its name or title has one of "      \
             "these words. `indoors` and `outdoors` stand for any other room."}
/* clang-format on */

static const Key MATERIAL_ROWS[] = {
    SURFACE_ROWS,
    {"step_noise", SURFACE(step_noise), VALUE_PERCENT, 0, 300, .fallback = "100",
     .help = "How far steps on it carry, as a share of the usual."},
    {"outdoors", SURFACE(outdoors), VALUE_BOOL, .fallback = "no",
     .help = "A room that gets it for its name is dressed as lying out of doors."},
};

static const Key KIND_ROWS[] = {
    SURFACE_ROWS,
    {"height", SURFACE(height), KEY_WORDS(HEIGHT_NAMES), .fallback = "low",
     .help = "`flat` is walked over, `low` is cover, and `tall` also blocks sight and light."},
    {"stops_bullets", SURFACE(stops_bullets), VALUE_BOOL, .fallback = "no",
     .help = "Nobody is hit through it if it is tall, or while he is down behind it if it is low."},
    {"stretches", SURFACE(texture.stretches), VALUE_BOOL, .fallback = "no",
     .help = "Its pattern covers a whole piece once, from end to end, and does not repeat."},
    {"glyphs", SURFACE(texture), VALUE_CUSTOM, .read = read_glyphs, .free_text = true,
     .form = "one or two characters", .help = "What stands for it where the map is not zoomed."},
};

const KeyTable MATERIAL_KEYS = KEY_TABLE(MATERIAL_ROWS), KIND_KEYS = KEY_TABLE(KIND_ROWS);

static void load_surface(Loader *loader, SectionKind kind, Section *section, SurfaceDef *surface)
{
    *surface = (SurfaceDef){.name = section_name(loader, section),
                            .title = section_title(loader, section)};
    if (!keys_read(&loader->reading, SECTION_SPECS[kind].keys, section, surface))
        return;
    const Texture *texture = &surface->texture;
    for (const char *texel = texture->texels; *texel; texel++)
        if (*texel == CLEAR_TEXEL ? kind == SECTION_MATERIAL
                                  : *texel - 'a' >= texture->colour_count) {
            diagnostics_error(loader->reading.problems, key_origin(section, "pattern"),
                              "the pattern has a '%c', and no colour for it", *texel);
            return;
        }
    if (kind == SECTION_KIND && surface->height == HEIGHT_FLAT && surface->stops_bullets)
        section_refuse_key(loader, section, "stops_bullets", "what is flat gives no cover");
    if (kind == SECTION_KIND && surface->height != HEIGHT_LOW)
        section_refuse_key(loader, section, "rooms", "only a low kind is chosen for low cover");
    if (texture->stretches && texture->width == 0)
        section_refuse_key(loader, section, "stretches", "it has no 'pattern'");
}

void load_surfaces(Loader *loader)
{
    Content *content = loader->content;
    const Sections *materials = &loader->of[SECTION_MATERIAL], *kinds = &loader->of[SECTION_KIND];
    content->material_count = materials->count;
    content->surface_count = materials->count + kinds->count;
    SurfaceDef *surfaces = LOADER_KEEP(loader, content->surface_count, SurfaceDef);
    content->surfaces = surfaces;
    for (int i = 0; i < materials->count; i++)
        load_surface(loader, SECTION_MATERIAL, materials->sections[i], surfaces++);
    for (int i = 0; i < kinds->count; i++)
        load_surface(loader, SECTION_KIND, kinds->sections[i], surfaces++);
}

bool read_material(const Value *value, void *member)
{
    return loader_resolve(value, SECTION_MATERIAL, member);
}

bool read_kind(const Value *value, void *member)
{
    if (!loader_resolve(value, SECTION_KIND, member))
        return false;
    *(int *)member += loader_of(value)->content->material_count;
    return true;
}
