/* What the files of this folder share. Each looks for one family of things that are legal but
 * surely unmeant. A warning says what is wrong, and what to write instead. */
#pragma once

#include "game/content/load/loader.h"
#include "game/terrain/sight.h"

#define WARN(loader, ...) diagnostics_warn((loader)->reading.problems, __VA_ARGS__)

/* A map whose drawing, doors and stairs have no error. */
typedef struct {
    Loader *loader;
    const MapDef *map;
    const Terrain *terrain;
    const bool *reachable; /* for each tile, by officers */
} Ground;

/* faults.c. Marks each section that an error has left half read. Nothing may be concluded from
 * those, nor from the absence of something that one of them might hold. False when there are too
 * many errors to tell. */
bool faults_find(Loader *loader);
/* Whether every section of those kinds, a bit each, was read in full. */
bool kinds_are_sound(const Loader *loader, unsigned kinds);
bool site_is_sound(const Site *site);
/* Whether it is sound, and this load answers for it: a map does only for what it says itself. */
bool section_is_judged(const Loader *loader, const Section *section);

#define ANY_BRAIN (KIND_BIT(SECTION_ARCHETYPE) | KIND_BIT(SECTION_ACTION) | KIND_BIT(SECTION_CURVE))

void warn_of_brains(Loader *loader);
void warn_of_curves(Loader *loader);
void warn_of_roles(Loader *loader);
void warn_of_replacements(Loader *loader);
/* warn_replacements.c. Whether it replaces a shipped action or archetype that it seems to mean to
 * patch. Whatever else is then wrong with it needs no warning of its own. */
bool action_lacks_patch(const Loader *loader, int action);
bool archetype_lacks_patch(const Loader *loader, int archetype);
void warn_of_idle_config(Loader *loader);
void warn_of_idle_sections(Loader *loader);
void warn_of_names(Loader *loader);
/* warn_names.c. The shipped section of that kind whose name this one's nearly is, or NULL. */
const char *shipped_name_near(const Loader *loader, SectionKind kind, const char *name);

void warn_of_suspects(Loader *loader);
void warn_of_triggers(Loader *loader);
void warn_of_go_codes(Loader *loader, const PlanDef *plan);
void warn_of_plot(Loader *loader);
void warn_of_plot_flow(Loader *loader);
void warn_of_map(Loader *loader);
void warn_of_keys(const Ground *ground);
void warn_of_plans(const Ground *ground);
void warn_of_routes(const Ground *ground);
void warn_of_crowds(const Ground *ground);
void warn_of_storeys(const Ground *ground);
void warn_of_lights(const Ground *ground);
/* warn_map.c. Whether that eye would see someone on that tile, in the light of the start. */
bool sees_at_first(const Ground *ground, Eye eye, Point at);
/* warn_map.c. Whether any tile of the place can be got to, or got beside. */
bool place_is_reachable(const MapDef *map, const bool *reachable, const Place *place, bool beside);
