/* Steps of a plan that cannot be done, whatever the dice say. */

#include "game/content/check/check.h"
#include "game/content/check/plot/causes.h"

typedef struct {
    const Content *content;
    const PlanDef *plan;
    const bool *reachable;
    int used[TEAM_COUNT][MAX_ITEMS];
} Walkthrough;

static bool allows(const StepForm *form, Tile tile)
{
    return door_allows(tile, form->action) || door_allows(tile, form->or_else);
}

/* A door may be in any state by then, but a window or a weak wall is what it is. */
static const char *fault_of_door(const MapDef *map, const StepDef *step)
{
    static const char *const MISSING[2][2] = {
        {"there is no door there", "there is no door or weak wall there"},
        {"there is no door or window there", "there is no door, window or weak wall there"}};
    const StepForm *form = &STEP_FORMS[step->kind];
    for (int i = 0; i < step->place.tile_count; i++) {
        Tile tile = map_tile(map, step->place.tiles[i]);
        if (!tile_has(tile, IS_DOOR) && !allows(form, tile))
            return MISSING[allows(form, TILE_WINDOW)][allows(form, TILE_WEAK_WALL)];
    }
    return NULL;
}

static bool is_barred_to(const MapDef *map, const StepDef *step)
{
    const StepForm *form = &STEP_FORMS[step->kind];
    for (int i = 0; i < step->place.tile_count; i++) {
        Tile tile = map_tile(map, step->place.tiles[i]);
        if (!door_is_barred(tile) || allows(form, tile))
            return false;
    }
    return door_action_opens(form->action);
}

/* Teams run in parallel, so another's step may come first wherever it is written. */
static bool may_come_before(const StepDef *other, const StepDef *step)
{
    return other < step || other->team != step->team;
}

static bool is_unlocked_by_then(const MapDef *map, const PlanDef *plan, const StepDef *step)
{
    Tile door = map_tile(map, step->place.tiles[0]);
    for (const StepDef *other = plan->steps; other < plan->steps + plan->step_count; other++) {
        bool forces = other->kind != STEP_STACK &&
                      !door_is_barred(door_after(door, STEP_FORMS[other->kind].action));
        bool own_judgement = other->kind == STEP_CLEAR;
        if (may_come_before(other, step) &&
            (own_judgement || (forces && point_equal(other->place.tiles[0], step->place.tiles[0]))))
            return true;
    }
    return plot_unlocks(map, step->place.tiles[0]);
}

/* Whoever clears a room or cuffs a man may come by a key as he does. */
static bool lacks_key(const MapDef *map, const PlanDef *plan, const StepDef *step)
{
    int key = step->kind == STEP_PICK ? map_key_for(map, step->place.tiles[0]) : NO_INDEX;
    for (const StepDef *other = plan->steps; other < plan->steps + plan->step_count; other++) {
        bool takes = other->kind == STEP_USE && other->place.kind == PLACE_OBJECT &&
                     other->place.index == key;
        bool carries = key != NO_INDEX && other->kind == STEP_CUFF &&
                       other->place.kind == PLACE_PERSON &&
                       map->people[other->place.index].carries >> key & 1;
        if (may_come_before(other, step) && (takes || carries || other->kind == STEP_CLEAR))
            return false;
    }
    return key != NO_INDEX && !is_unlocked_by_then(map, plan, step);
}

static const char *fault_of_place(const Walkthrough *walk, const StepDef *step)
{
    const MapDef *map = &walk->content->map;
    const Place *place = &step->place;
    StepKind kind = step->kind;

    if (kind == STEP_MARKSMAN)
        return way_find(map->outer_windows, map->outer_window_count, place->tiles[0])
                   ? NULL
                   : "there is no outer window there that a marksman could watch";
    bool from_afar =
        kind == STEP_FACE || kind == STEP_FIRE || kind == STEP_THROW || kind == STEP_COVER;
    if (STEP_FORMS[kind].action != DOOR_NO_ACTION && fault_of_door(map, step))
        return fault_of_door(map, step);
    if (is_barred_to(map, step) && !is_unlocked_by_then(map, walk->plan, step))
        return "the door is locked, and no step before this one unlocks it";
    if (lacks_key(map, walk->plan, step))
        return "the door takes a key, and no step before this one fetches it";
    bool beside = kind != STEP_GO || place->kind != PLACE_TILES;
    if (!from_afar && !place_is_reachable(map, walk->reachable, place, beside))
        return "that place cannot be reached";
    if (kind == STEP_ESCORT && map->people[place->index].appears_as == ROLE_SUSPECT)
        return "a suspect is cuffed, not escorted";
    if ((kind == STEP_ESCORT || kind == STEP_CUFF) && map->people[place->index].staff != STAFF_NO)
        return "staff are neither cuffed nor led";
    return NULL;
}

/* The kind of item that a step needs, or ITEM_KIND_COUNT. */
static ItemKind kind_needed(const Content *content, const StepDef *step)
{
    switch (step->kind) {
    case STEP_THROW:
    case STEP_BANG:
        return content->items[step->item].kind;
    case STEP_CHARGE:
        return ITEM_CHARGE;
    case STEP_PEEK:
        return ITEM_MIRROR;
    case STEP_GAS:
        return ITEM_GAS;
    case STEP_WEDGE:
        return ITEM_WEDGE;
    case STEP_FIRE:
        return ITEM_GUN;
    default:
        return ITEM_KIND_COUNT;
    }
}

static bool take_item(Walkthrough *walk, const StepDef *step, ItemKind kind)
{
    const Kit *kit = &walk->content->map.kit;
    for (const KitSlot *slot = kit->slots; slot < kit->slots + kit->count; slot++) {
        int *used = &walk->used[step->team][slot->item];
        if (walk->content->items[slot->item].kind == kind && *used < slot->count &&
            (step->item == NO_ITEM || step->item == slot->item)) {
            *used += kind != ITEM_GUN && kind != ITEM_MIRROR;
            return true;
        }
    }
    return false;
}

/* A `wedge` step pulls the one that an earlier step left in that door. */
static bool pulls_wedge(const PlanDef *plan, const StepDef *step)
{
    bool wedged = false;
    for (const StepDef *other = plan->steps; step->kind == STEP_WEDGE && other < step; other++)
        if (other->kind == STEP_WEDGE && point_equal(other->place.tiles[0], step->place.tiles[0]))
            wedged = !wedged;
    return wedged;
}

static void give_item_back(Walkthrough *walk, const StepDef *step, ItemKind kind)
{
    const Kit *kit = &walk->content->map.kit;
    for (const KitSlot *slot = kit->slots; slot < kit->slots + kit->count; slot++)
        if (walk->content->items[slot->item].kind == kind) {
            walk->used[step->team][slot->item]--;
            return;
        }
}

static void warn_of_step(Walkthrough *walk, const StepDef *step, Diagnostics *problems)
{
    const Content *content = walk->content;
    const char *fault = step->place.kind == PLACE_NONE ? NULL : fault_of_place(walk, step);
    ItemKind kind = kind_needed(content, step);
    if (fault)
        diagnostics_warn(problems, step->origin, "the step '%s' cannot be done: %s", step->text,
                         fault);
    else if (pulls_wedge(walk->plan, step))
        give_item_back(walk, step, kind);
    else if (kind != ITEM_KIND_COUNT && !take_item(walk, step, kind))
        diagnostics_warn(problems, step->origin,
                         "the step '%s' cannot be done: by then the kit has no %s", step->text,
                         step->item ? content->items[step->item].name : ITEM_KIND_NAMES[kind]);
}

void warn_of_plans(const Ground *ground)
{
    const Loader *loader = ground->loader;
    for (int n = 0; n < ground->map->plan_count; n++) {
        const PlanDef *plan = &ground->map->plans[n];
        Walkthrough walk = {
            .content = loader->content, .plan = plan, .reachable = ground->reachable};
        for (int i = 0; !loader->of[SECTION_PLAN].sections[n]->faulty && i < plan->step_count; i++)
            warn_of_step(&walk, &plan->steps[i], loader->reading.problems);
    }
}
