#include "ai/squad/knowledge.h"

#include <string.h>

enum { STANDOFF_LAPSES = 15 * TICKS_PER_SECOND, FIGHT_LINGERS = 2 * TICKS_PER_SECOND };
enum { SLIP_AWAY_M = 5 }; /* how far someone who is lost from sight is first looked for */

/* Floor that is in view, but too dark to make out, has not been seen. */
static void add_view(TileSet *set, const SquadSenses *senses, PersonId id, const Fov *view,
                     bool in_mirror)
{
    if (!point_is_somewhere(view->centre))
        return;
    if (!senses->content->map.has_shadows) {
        tile_set_add_view(set, view);
        return;
    }
    for (int row = 0; row < FOV_SIDE; row++)
        for (uint64_t bits = view->rows[row]; bits != 0; bits &= bits - 1) {
            Point at = fov_tile(view, row, __builtin_ctzll(bits));
            if (!tile_set_has(set, at) && (terrain_has(&senses->known->terrain, at, BLOCKS_WALK) ||
                                           senses_makes_out_tile(senses, id, in_mirror, at)))
                tile_set_put(set, at, true);
        }
}

static void add_views(TileSet *set, const Squad *squad, const SquadSenses *senses, PersonId id)
{
    const Officer *officer = &squad->officers[officer_place(id)];
    add_view(set, senses, id, &officer->sight, false);
    add_view(set, senses, id, &officer->mirror, true);
}

void knowledge_add_views(TileSet *set, const Squad *squad, const SquadSenses *senses)
{
    FOR_EACH_OFFICER (id, senses)
        add_views(set, squad, senses, id);
}

void knowledge_forget_ground(Squad *squad, const SquadSenses *senses)
{
    memset(&squad->knowledge.swept, 0, sizeof squad->knowledge.swept);
    knowledge_add_views(&squad->knowledge.swept, squad, senses);
    squad->knowledge.doubts_renewed++;
}

/* What his own beam shows he takes in as it turns, and any other change of light within a moment.
 */
static bool light_may_have_changed(Officer *officer, const SquadSenses *senses, PersonId id)
{
    enum { GLANCE = TICKS_PER_SECOND / 3 };
    const Person *body = officer_body(senses, id);
    bool turned = body->aid == AID_TORCH && body->facing != officer->looked_toward;
    officer->looked_toward = body->facing;
    return turned || (senses->now + id) % GLANCE == 0;
}

static void follow_officers(Squad *squad, const SquadSenses *senses)
{
    SquadKnowledge *knowledge = &squad->knowledge;
    bool changed = knowledge->terrain_version != senses->terrain_version;
    knowledge->terrain_version = senses->terrain_version;

    FOR_EACH_OFFICER (id, senses) {
        Point at = officer_body(senses, id)->at;
        Officer *officer = officer_of(squad, id);
        if (!point_equal(officer->trail[0], at)) {
            memmove(&officer->trail[1], officer->trail, sizeof officer->trail - sizeof(Point));
            officer->trail[0] = at;
        }
        bool relit =
            senses->content->map.has_shadows && light_may_have_changed(officer, senses, id);
        if (!senses_update_views(senses, id, changed, &knowledge->recent_views, &officer->sight,
                                 &officer->mirror) &&
            !relit && senses->now > knowledge->redraw_until)
            continue;
        add_views(&knowledge->swept, squad, senses, id);
        FOR_EACH_FIRETEAM (fireteam, squad)
            if (fireteam->task.kind == TASK_CLEAR)
                add_views(&fireteam->seen, squad, senses, id);
    }
}

static bool knows_of_officers(const SquadSenses *senses, PersonId who)
{
    const Contact *suspect = contact_of(senses, who);
    if (suspect->aiming_at != NOBODY || suspect->intent != INTENT_NONE ||
        suspect->status != STATUS_ACTIVE || contact_is_stunned(senses, who) ||
        suspect->threat_until >= senses->now)
        return true;
    FOR_EACH_OFFICER (id, senses)
        if (officer_is_able(senses, id) && senses_is_seen_by(senses, id, who))
            return true;
    return false;
}

static void lose_track_of(Squad *squad, const SquadSenses *senses, Point at)
{
    tile_set_put_square(&squad->knowledge.swept, at, SLIP_AWAY_M, false);
    FOR_EACH_FIRETEAM (fireteam, squad)
        tile_set_put_square(&fireteam->seen, at, SLIP_AWAY_M, false);
    squad->knowledge.redraw_until = senses->now + 1;
    squad->knowledge.doubts_renewed++;
}

static bool is_face_to_face(const SquadKnowledge *knowledge, const SquadSenses *senses,
                            PersonId who)
{
    FOR_EACH_OFFICER (id, senses)
        if (senses_sees(senses, id, who) &&
            (set_has(&knowledge->alerted, who) ||
             within_m(officer_body(senses, id)->at, known_position(senses, who),
                      knowledge_challenge_m(senses))))
            return true;
    return false;
}

static void watch(SquadKnowledge *knowledge, const SquadSenses *senses, PersonId who)
{
    if (!set_has(&knowledge->alerted, who))
        set_put(&knowledge->alerted, who, knows_of_officers(senses, who));
    if (!is_face_to_face(knowledge, senses, who))
        return;
    if (senses->now > knowledge->standoffs[who].latest + STANDOFF_LAPSES)
        knowledge->standoffs[who].began = senses->now;
    knowledge->standoffs[who].latest = senses->now;
}

/* A glimpse is enough to keep a man in mind for a moment. */
static void note_sighting(SquadKnowledge *knowledge, const SquadSenses *senses, PersonId who)
{
    enum { KEPT_IN_MIND = TICKS_PER_SECOND };
    if (!knowledge_is_covered(senses, who))
        return;
    bool anew = senses->now > knowledge->sightings[who].latest + KEPT_IN_MIND;
    if (anew)
        knowledge->sightings[who].in_view = senses->now;
    if (anew || senses->now > contact_of(senses, who)->threat_until)
        knowledge->sightings[who].dangerous = senses->now;
    knowledge->sightings[who].latest = senses->now;
}

static Ticks reaction_of(const SquadSenses *senses, const Person *officer)
{
    return aptitude_lessens(senses->content->tuning.squad_reaction, officer->aptitude.reflexes);
}

bool knowledge_has_taken_in(const SquadKnowledge *knowledge, const SquadSenses *senses,
                            const Person *officer, PersonId who)
{
    return senses->now >= knowledge->sightings[who].in_view + reaction_of(senses, officer);
}

bool knowledge_sees_danger(const SquadKnowledge *knowledge, const SquadSenses *senses,
                           const Person *officer, PersonId who)
{
    return senses->now < contact_of(senses, who)->threat_until &&
           senses->now >= knowledge->sightings[who].dangerous + reaction_of(senses, officer);
}

static void note_intent(SquadKnowledge *knowledge, const SquadSenses *senses, PersonId who)
{
    const Contact *suspect = contact_of(senses, who);
    if (suspect->intent != INTENT_NONE && suspect->status == STATUS_ACTIVE &&
        !contact_is_stunned(senses, who)) {
        knowledge->news |= knowledge_runner(knowledge, senses) == NOBODY;
        knowledge->runner = who;
        knowledge->runner_intent = suspect->intent;
        knowledge->runner_until = senses->now + senses->content->tuning.squad_chase_time;
    } else if (who == knowledge->runner) {
        knowledge->runner_until = 0;
    }
}

static bool is_dealt_with(const SquadKnowledge *knowledge, const Contact *suspect, PersonId id)
{
    return suspect->status == STATUS_CUFFED && !set_has(&knowledge->at_large, id) &&
           !set_has(&knowledge->to_cuff, id);
}

static void follow_suspects(Squad *squad, const SquadSenses *senses)
{
    SquadKnowledge *knowledge = &squad->knowledge;
    knowledge->news = false;
    FOR_EACH_IN_SET (id, &senses->known->known) {
        const Contact *contact = contact_of(senses, id);
        if (contact->role != ROLE_SUSPECT || is_dealt_with(knowledge, contact, id))
            continue;
        bool loose = contact->status == STATUS_ACTIVE;
        if (contact->gone &&
            (set_has(&knowledge->at_large, id) || set_has(&knowledge->to_cuff, id)))
            lose_track_of(squad, senses, contact->at);
        knowledge->news |= loose && !contact->gone && !set_has(&knowledge->at_large, id);
        set_put(&knowledge->at_large, id, loose && !contact->gone);
        set_put(&knowledge->to_cuff, id,
                contact->cuffable && !contact->gone && (contact->in_sight || !loose));
        if (contact->in_sight) {
            note_sighting(knowledge, senses, id);
            note_intent(knowledge, senses, id);
        }
        if (loose && contact->in_sight)
            watch(knowledge, senses, id);
        set_put(&knowledge->fighting, id,
                loose && !contact->gone && senses->now < contact->threat_until + FIGHT_LINGERS &&
                    !contact_is_stunned(senses, id));
    }
}

void knowledge_note_shout(SquadKnowledge *knowledge, const SquadSenses *senses, PersonId officer)
{
    knowledge->shouted_at = senses->now;
    FOR_EACH_IN_SET (id, &knowledge->at_large) {
        if (senses_sees(senses, officer, id)) {
            set_put(&knowledge->challenged, id, true);
            set_put(&knowledge->alerted, id, true);
        }
    }
}

static void follow_team(Squad *squad, const SquadSenses *senses)
{
    SquadKnowledge *knowledge = &squad->knowledge;
    knowledge->grenade_live = false;
    knowledge->downed = (PersonSet){0};
    FOR_EACH_OFFICER (id, senses) {
        const Person *officer = officer_body(senses, id);
        set_put(&knowledge->downed, id, officer->status == STATUS_DOWN);

        if (officer->shout_ready > senses->now && officer_body(senses, id)->control != CONTROL_BOT)
            knowledge_note_shout(knowledge, senses, id);
    }
    for (const Grenade *it = senses->grenades; it < senses->grenades + senses->grenade_slots;
         it++) {
        if (it->item == NO_ITEM)
            continue;
        ItemKind kind = senses_item(senses, it->item)->kind;
        knowledge->grenade_live = true;
        if (item_is_stun_grenade(kind) && it->bursts > knowledge->bursts) {
            knowledge->burst_at = it->at;
            knowledge->bursts = it->bursts;
        }
    }
}

void knowledge_start(SquadKnowledge *knowledge)
{
    knowledge->shouted_at = LONG_AGO;
    knowledge->terrain_version = -1;
    for (PersonId id = 0; id < MAX_PERSON_IDS; id++)
        knowledge->standoffs[id].latest = knowledge->sightings[id].latest = LONG_AGO;
}

void knowledge_update(Squad *squad, const SquadSenses *senses)
{
    follow_suspects(squad, senses);
    follow_team(squad, senses);
    follow_officers(squad, senses);
}

bool knowledge_is_covered(const SquadSenses *senses, PersonId who)
{
    if (!set_has(&senses->known->in_sight, who))
        return false;
    FOR_EACH_OFFICER (id, senses)
        if (senses_sees(senses, id, who))
            return true;
    return false;
}

PersonId knowledge_runner(const SquadKnowledge *knowledge, const SquadSenses *senses)
{
    return senses->now < knowledge->runner_until ? knowledge->runner : NOBODY;
}

bool knowledge_is_wanted(const SquadSenses *senses, PersonId who)
{
    for (int i = 0; i < senses->objective_count; i++)
        if (senses->objectives[i].kind == OBJECTIVE_ARREST && !senses->objectives[i].hidden &&
            set_has(&senses->objectives[i].people, who))
            return true;
    return false;
}

bool knowledge_is_innocent(const SquadSenses *senses, PersonId who)
{
    const Contact *contact = contact_of(senses, who);
    Role role = contact->role;
    return (role == ROLE_HOSTAGE || role == ROLE_CIVILIAN) && contact->known && !contact->gone &&
           contact->status == STATUS_ACTIVE;
}

bool knowledge_burst_hits(const SquadSenses *senses, ItemId grenade, Point lands, Point at)
{
    Burst burst = burst_of(senses->content, grenade, lands);
    return burst_effect(&senses->known->terrain, &burst, ROLE_OFFICER, at) == BURST_HITS;
}

const Grenade *knowledge_burst_over(const SquadSenses *senses, Point at)
{
    for (const Grenade *grenade = senses->grenades;
         grenade < senses->grenades + senses->grenade_slots; grenade++)
        if (grenade->item != NO_ITEM &&
            knowledge_burst_hits(senses, grenade->item, grenade->at, at))
            return grenade;
    return NULL;
}

Light knowledge_light(const SquadSenses *senses, Point at)
{
    const MapDef *map = &senses->content->map;
    return map->has_shadows
               ? light_fixed(&map->lights, &senses->known->lights, &senses->known->terrain, at)
               : LIGHT_LIT;
}

bool knowledge_would_be_seen(const SquadSenses *senses, Eye by, SightAid aid, Point at)
{
    if (!sight_sees(&senses->known->terrain, by, at))
        return false;
    Light beam = aid == AID_TORCH ? light_in_beam(by.at, by.facing, at) : LIGHT_DARK;
    return sight_makes_out(by, at, light_brighter(beam, knowledge_light(senses, at)));
}

bool knowledge_is_watched(const SquadKnowledge *knowledge, const SquadSenses *senses, Point at)
{
    FOR_EACH_IN_SET (id, &knowledge->at_large) {
        const Contact *suspect = contact_of(senses, id);
        if (!set_has(&knowledge->alerted, id) &&
            knowledge_would_be_seen(senses, eye_facing(suspect->at, suspect->facing), suspect->aid,
                                    at))
            return true;
    }
    return false;
}

Ticks knowledge_time_left(const SquadSenses *senses)
{
    const MapDef *map = &senses->content->map;
    Ticks ends = min_int(map->time_limit > 0 ? map->time_limit : NEVER, senses->deadline);
    for (int i = 0; i < map->object_count; i++)
        if (map->objects[i].timer > 0 && senses->known->objects[i].state == OBJECT_LIVE)
            ends = min_int(ends, map->objects[i].timer);
    return ends == NEVER ? NEVER : ends - senses->now;
}

int knowledge_stakes(const SquadSenses *senses, const TileSet *but_in)
{
    const MapDef *map = &senses->content->map;
    PersonSet people = {0};
    uint64_t objects = 0;
    for (const Objective *it = senses->objectives;
         it < senses->objectives + senses->objective_count; it++) {
        if (it->state != GOAL_OPEN || it->hidden)
            continue;
        objects |= it->objects;
        FOR_EACH_IN_SET (id, &it->people)
            if (it->kind == OBJECTIVE_RESCUE)
                set_put(&people, id, true);
    }
    int stakes = 0;
    FOR_EACH_IN_SET (id, &people) {
        const Contact *contact = contact_of(senses, id);
        stakes +=
            !contact->known || (contact->status == STATUS_ACTIVE && !contact->freed &&
                                (contact->gone || !but_in || !tile_set_has(but_in, contact->at)));
    }
    for (int i = 0; i < map->object_count; i++)
        stakes += (objects >> i & 1) != 0 && senses->known->objects[i].state == OBJECT_LIVE &&
                  !(but_in && senses->known->objects[i].known &&
                    tile_set_has(but_in, senses->known->objects[i].at));
    return stakes;
}
