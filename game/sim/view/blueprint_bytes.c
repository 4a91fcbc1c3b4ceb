/* A Blueprint as bytes: its fields, then its grids as runs of equal values. */
#include <string.h>

#include "game/sim/view/blueprint.h"

static const Field SLOT_FIELDS[] = {ENUM_FIELD(KitSlot, item, MAX_ITEMS),
                                    INT_FIELD(KitSlot, count, 0, 1000)};
static const Shape SLOT_SHAPE = SHAPE(KitSlot, SLOT_FIELDS);
static const Field KIT_FIELDS[] = {LIST_FIELD(Kit, slots, count, SLOT_SHAPE)};
const Shape KIT_SHAPE = SHAPE(Kit, KIT_FIELDS);

static const Field ITEM_FIELDS[] = {
    TEXT_FIELD(ItemCard, name),
    TEXT_FIELD(ItemCard, title),
    TEXT_FIELD(ItemCard, help),
    ENUM_FIELD(ItemCard, kind, ITEM_KIND_COUNT),
    AMOUNT_FIELD(ItemCard, allowed),
    AMOUNT_FIELD(ItemCard, bulk),
    AMOUNT_FIELD(ItemCard, noise_m),
    INT_FIELD(ItemCard, radius_m, 0, MAX_THING_RADIUS_M),
    INT_FIELD(ItemCard, range_m, 0, 10000),
    AMOUNT_FIELD(ItemCard, magazine),
    DURATION_FIELD(ItemCard, use_time),
    DURATION_FIELD(ItemCard, settle),
    DURATION_FIELD(ItemCard, interval),
    BOOL_FIELD(ItemCard, lethal),
    DURATION_FIELD(ItemCard, stun),
    BOOL_FIELD(ItemCard, needs_skin),
};
static const Shape ITEM_SHAPE = SHAPE(ItemCard, ITEM_FIELDS);

static const Field LOADOUT_FIELDS[] = {TEXT_FIELD(LoadoutCard, title),
                                       TEXT_FIELD(LoadoutCard, help),
                                       STRUCT_FIELD(LoadoutCard, kit, KIT_SHAPE)};
static const Shape LOADOUT_SHAPE = SHAPE(LoadoutCard, LOADOUT_FIELDS);

static const Field METHOD_FIELDS[] = {
    ENUM_FIELD(MethodCard, command, COMMAND_KIND_COUNT),
    BOOL_FIELD(MethodCard, flag),
    TEXT_FIELD(MethodCard, title),
    ENUM_FIELD(MethodCard, needs, MAX_ITEMS),
    DURATION_FIELD(MethodCard, time),
    AMOUNT_FIELD(MethodCard, noise_m),
    ENUM_FIELD(MethodCard, action, DOOR_ACTION_COUNT),
};
static const Shape METHOD_SHAPE = SHAPE(MethodCard, METHOD_FIELDS);

static const Field OBJECTIVE_FIELDS[] = {TEXT_FIELD(ObjectiveCard, title),
                                         BOOL_FIELD(ObjectiveCard, optional)};
static const Shape OBJECTIVE_SHAPE = SHAPE(ObjectiveCard, OBJECTIVE_FIELDS);

static const Field LABEL_FIELDS[] = {TEXT_FIELD(Label, title), POINT_FIELD(Label, at)};
static const Shape LABEL_SHAPE = SHAPE(Label, LABEL_FIELDS);

static const Field STAIRS_FIELDS[] = {POINT_FIELD(StairLink, a), POINT_FIELD(StairLink, b)};
static const Shape STAIRS_SHAPE = SHAPE(StairLink, STAIRS_FIELDS);

static const Field FIXTURE_FIELDS[] = {TEXT_FIELD(FixtureCard, title),
                                       ENUM_FIELD(FixtureCard, kind, FIXTURE_KIND_COUNT),
                                       POINT_FIELD(FixtureCard, at)};
static const Shape FIXTURE_SHAPE = SHAPE(FixtureCard, FIXTURE_FIELDS);

static const Field LINE_FIELDS[] = {TEXT_FIELD(BriefingLine, text),
                                    BOOL_FIELD(BriefingLine, continues)};
static const Shape LINE_SHAPE = SHAPE(BriefingLine, LINE_FIELDS);

static const Field PACE_FIELDS[] = {INT_FIELD(PaceCard, step, 0, SECONDS(60)),
                                    INT_FIELD(PaceCard, noise_m, 0, 1000)};
static const Shape PACE_SHAPE = SHAPE(PaceCard, PACE_FIELDS);

static const Field LOSS_FIELDS[] = {INT_FIELD(NoiseLoss, door_m, 0, 1000),
                                    INT_FIELD(NoiseLoss, wall_m, 0, 1000)};
static const Shape LOSS_SHAPE = SHAPE(NoiseLoss, LOSS_FIELDS);

static const Field SHARES_FIELDS[] = {
    INT_FIELD(FlashShares, at_edge, 0, 100), INT_FIELD(FlashShares, behind_cover, 0, 100),
    INT_FIELD(FlashShares, facing_away, 0, 100), INT_FIELD(FlashShares, turned_away, 0, 100),
    INT_FIELD(FlashShares, second, 0, 100)};
static const Shape SHARES_SHAPE = SHAPE(FlashShares, SHARES_FIELDS);

static const Field WAY_FIELDS[] = {POINT_FIELD(WayIn, at), POINT_FIELD(WayIn, inside)};
static const Shape WAY_SHAPE = SHAPE(WayIn, WAY_FIELDS);

#define PLACE_FIELD(type, name) INT_FIELD(type, name, 0, MAX_MAP_SIDE)
#define SHIFT_FIELD(type, name) \
    INT_FIELD(type, name, -MAX_STOREYS *MAX_MAP_SIDE, MAX_STOREYS *MAX_MAP_SIDE)
#define RGB_FIELD(type, name) INT_FIELD(type, name, 0, RGB_WHITE)

static const Field STOREY_FIELDS[] = {
    TEXT_FIELD(StoreyCard, title),
    PLACE_FIELD(StoreyCard, storey.bounds.x),
    PLACE_FIELD(StoreyCard, storey.bounds.y),
    PLACE_FIELD(StoreyCard, storey.bounds.width),
    PLACE_FIELD(StoreyCard, storey.bounds.height),
    ENUM_FIELD(StoreyCard, storey.stack, MAX_STOREYS),
    ENUM_FIELD(StoreyCard, storey.level, MAX_STOREYS),
    SHIFT_FIELD(StoreyCard, storey.shift.x),
    SHIFT_FIELD(StoreyCard, storey.shift.y),
};
static const Shape STOREY_SHAPE = SHAPE(StoreyCard, STOREY_FIELDS);

static const Field SWITCH_FIELDS[] = {TEXT_FIELD(SwitchCard, title),
                                      POINT_FIELD(SwitchCard, wiring.at),
                                      BOOL_FIELD(SwitchCard, wiring.is_breaker),
                                      STRUCT_FIELD(SwitchCard, wiring.controls, CIRCUITS_SHAPE)};
static const Shape SWITCH_SHAPE = SHAPE(SwitchCard, SWITCH_FIELDS);

static const Field LAMP_FIELDS[] = {
    POINT_FIELD(Lamp, at), INT_FIELD(Lamp, range_m, 0, MAX_LAMP_RANGE_M), RGB_FIELD(Lamp, colour)};
static const Shape LAMP_SHAPE = SHAPE(Lamp, LAMP_FIELDS);

static const Field PROP_FIELDS[] = {
    INT_FIELD(Prop, area.x, -BEYOND_M, MAX_MAP_SIDE + BEYOND_M),
    INT_FIELD(Prop, area.y, -BEYOND_M, MAX_MAP_SIDE + BEYOND_M),
    INT_FIELD(Prop, area.width, 0, MAX_MAP_SIDE + 2 * BEYOND_M),
    INT_FIELD(Prop, area.height, 0, MAX_MAP_SIDE + 2 * BEYOND_M),
    INT_FIELD(Prop, surface, 0, MAX_SURFACES),
    BOOL_FIELD(Prop, is_floor),
};
static const Shape PROP_SHAPE = SHAPE(Prop, PROP_FIELDS);

static const Field SWATCH_FIELDS[] = {RGB_FIELD(Swatch, rgb)};
static const Shape SWATCH_SHAPE = SHAPE(Swatch, SWATCH_FIELDS);

static const Field SURFACE_FIELDS[] = {
    TEXT_FIELD(SurfaceCard, title),
    LIST_FIELD(SurfaceCard, texture.colours, texture.colour_count, SWATCH_SHAPE),
    TEXT_FIELD(SurfaceCard, texture.texels),
    INT_FIELD(SurfaceCard, texture.width, 0, MAX_TEXTURE_SIDE),
    INT_FIELD(SurfaceCard, texture.grain, 0, 100),
    BOOL_FIELD(SurfaceCard, texture.stretches),
    TEXT_FIELD(SurfaceCard, texture.glyphs),
    BOOL_FIELD(SurfaceCard, outdoors),
};
static const Shape SURFACE_SHAPE = SHAPE(SurfaceCard, SURFACE_FIELDS);

static const Field BLUEPRINT_FIELDS[] = {
    TEXT_FIELD(Blueprint, id),
    TEXT_FIELD(Blueprint, name),
    TEXT_FIELD(Blueprint, author),
    TEXT_FIELD(Blueprint, teaches),
    ENUM_FIELD(Blueprint, mode, MODE_COUNT),
    ENUM_FIELD(Blueprint, difficulty, DIFFICULTY_COUNT),
    DURATION_FIELD(Blueprint, time_limit),
    DURATION_FIELD(Blueprint, par),
    INT_FIELD(Blueprint, pass_mark, 0, 100),
    INT_FIELD(Blueprint, bots, 0, MAX_OFFICERS),
    INT_FIELD(Blueprint, throw_range_m, 0, MAX_FLIGHT_TILES),
    INT_FIELD(Blueprint, officer_stun_radius_m, 0, MAX_THING_RADIUS_M),
    AMOUNT_FIELD(Blueprint, most_bulk),
    STRUCT_FIELD(Blueprint, noise_loss, LOSS_SHAPE),
    STRUCT_FIELD(Blueprint, kit, KIT_SHAPE),
    INT_FIELD(Blueprint, width, 0, MAX_MAP_SIDE),
    INT_FIELD(Blueprint, height, 0, MAX_MAP_SIDE),
    LIST_FIELD(Blueprint, briefing, briefing_count, LINE_SHAPE),
    LIST_FIELD(Blueprint, objectives, objective_count, OBJECTIVE_SHAPE),
    LIST_FIELD(Blueprint, rooms, room_count, LABEL_SHAPE),
    LIST_FIELD(Blueprint, entrances, entrance_count, LABEL_SHAPE),
    LIST_FIELD(Blueprint, plans, plan_count, LABEL_SHAPE),
    LIST_FIELD(Blueprint, go_codes, go_code_count, LABEL_SHAPE),
    LIST_FIELD(Blueprint, stairs, stairs_count, STAIRS_SHAPE),
    LIST_FIELD(Blueprint, fixtures, fixture_count, FIXTURE_SHAPE),
    LIST_FIELD(Blueprint, items, item_count, ITEM_SHAPE),
    LIST_FIELD(Blueprint, loadouts, loadout_count, LOADOUT_SHAPE),
    LIST_FIELD(Blueprint, methods, method_count, METHOD_SHAPE),
    LIST_FIELD(Blueprint, paces, pace_count, PACE_SHAPE),
    INT_FIELD(Blueprint, charge_kill_radius_m, 0, MAX_THING_RADIUS_M),
    INT_FIELD(Blueprint, charge_wound_radius_m, 0, MAX_THING_RADIUS_M),
    AMOUNT_FIELD(Blueprint, glass_noise_m),
    AMOUNT_FIELD(Blueprint, bounce_noise_m),
    STRUCT_FIELD(Blueprint, flash_shares, SHARES_SHAPE),
    BOOL_FIELD(Blueprint, limits_grenades),
    AMOUNT_FIELD(Blueprint, grenades),
    LIST_FIELD(Blueprint, windows, window_count, WAY_SHAPE),
    DURATION_FIELD(Blueprint, force_cuff),
    BOOL_FIELD(Blueprint, dressed),
    ENUM_FIELD(Blueprint, sky, SKY_COUNT),
    BOOL_FIELD(Blueprint, has_shadows),
    INT_FIELD(Blueprint, surroundings, 0, MAX_SURFACES),
    STRUCT_FIELD(Blueprint, off_at_start, CIRCUITS_SHAPE),
    LIST_FIELD(Blueprint, storeys, storey_count, STOREY_SHAPE),
    LIST_FIELD(Blueprint, switches, switch_count, SWITCH_SHAPE),
    LIST_FIELD(Blueprint, lamps, lamp_count, LAMP_SHAPE),
    LIST_FIELD(Blueprint, surfaces, surface_count, SURFACE_SHAPE),
    LIST_FIELD(Blueprint, props, prop_count, PROP_SHAPE),
    LIST_FIELD(Blueprint, locks, lock_count, LABEL_SHAPE),
};
static const Shape BLUEPRINT_SHAPE = SHAPE(Blueprint, BLUEPRINT_FIELDS);

static void write_grid(Writer *writer, const uint8_t *cells, size_t count)
{
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && cells[end] == cells[start])
            end++;
        write_uint(writer, end - start - 1);
        write_uint(writer, cells[start]);
    }
}

static void read_grid(Reader *reader, uint8_t *cells, size_t count, int largest)
{
    for (size_t at = 0; at < count;) {
        size_t run = (size_t)read_uint(reader, count - at - 1) + 1;
        memset(cells + at, (int)read_uint(reader, (uint64_t)largest), run);
        at += run;
    }
}

void blueprint_write(Writer *writer, const Blueprint *blueprint)
{
    size_t area = (size_t)blueprint->width * (size_t)blueprint->height;
    fields_write(writer, &BLUEPRINT_SHAPE, NULL, blueprint);
    write_grid(writer, blueprint->tiles, area);
    write_grid(writer, blueprint->room_at, area);
    if (!blueprint->dressed)
        return;
    write_grid(writer, blueprint->ambient_at, area);
    write_grid(writer, blueprint->floor_at, area);
    write_grid(writer, blueprint->furniture_at, area);
}

static bool is_on_map(const Blueprint *blueprint, Point at)
{
    return at.x >= 1 && at.y >= 1 && at.x <= blueprint->width && at.y <= blueprint->height;
}

/* Whole rows, with a colour for each letter. */
static bool is_sound(const Texture *texture)
{
    size_t length = strlen(texture->texels), width = (size_t)texture->width;
    for (const char *texel = texture->texels; *texel; texel++)
        if (*texel != CLEAR_TEXEL && (*texel < 'a' || *texel - 'a' >= texture->colour_count))
            return false;
    return texture->colour_count > 0 &&
           (width == 0 ? length == 0
                       : length > 0 && length % width == 0 && length / width <= MAX_TEXTURE_SIDE);
}

static bool scenery_is_sound(const Blueprint *blueprint)
{
    bool sound = blueprint->surroundings <= blueprint->surface_count;
    for (int i = 0; i < blueprint->surface_count; i++)
        sound = sound && is_sound(&blueprint->surfaces[i].texture);
    for (int i = 0; i < blueprint->prop_count; i++)
        sound = sound && blueprint->props[i].surface <= blueprint->surface_count;
    for (int i = 0; i < blueprint->lamp_count; i++)
        sound = sound && is_on_map(blueprint, blueprint->lamps[i].at);
    for (int i = 0; i < blueprint->switch_count; i++)
        sound = sound && is_on_map(blueprint, blueprint->switches[i].wiring.at);
    return sound;
}

bool blueprint_read(Reader *reader, Blueprint *blueprint)
{
    fields_read(reader, &BLUEPRINT_SHAPE, blueprint);
    size_t area = (size_t)blueprint->width * (size_t)blueprint->height;
    read_grid(reader, blueprint->tiles, area, TILE_COUNT - 1);
    read_grid(reader, blueprint->room_at, area, blueprint->room_count);
    if (blueprint->dressed) {
        read_grid(reader, blueprint->ambient_at, area, AMBIENT_MOST);
        read_grid(reader, blueprint->floor_at, area, blueprint->surface_count);
        read_grid(reader, blueprint->furniture_at, area, blueprint->surface_count);
    }
    for (int i = 0; i < blueprint->stairs_count; i++)
        if (!is_on_map(blueprint, blueprint->stairs[i].a) ||
            !is_on_map(blueprint, blueprint->stairs[i].b))
            reader->failed = true;
    reader->failed = reader->failed || area == 0 || !scenery_is_sound(blueprint);
    return !reader->failed;
}
