/* What the player's officer could do from where he stands, most pressing first. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { ERRAND_RANGE_M = 15, ENTRY_RANGE_M = 5, FIXTURE_RANGE_M = 2 };

/* What an errand is worth. One that is out of reach ranks below a door that is in reach, unless
 * it is an arrest: that is what the five seconds are for. */
typedef enum { RANK_NONE, RANK_CHORE, RANK_TASK, RANK_ARREST } Rank;

static Rank offer_for_person(const ViewPerson *person, Offer *offer)
{
    const char *verb = NULL;
    Rank rank = RANK_TASK;
    *offer = (Offer){.at = person->at, .command.target = person->id, .obvious = true};
    if (person->staff != STAFF_NO) {
        verb = "talk to";
        offer->command.kind = COMMAND_TALK;
    } else if (person->role == ROLE_OFFICER && person->status == STATUS_DOWN) {
        verb = "revive";
        offer->command.kind = COMMAND_REVIVE;
    } else if (person->role == ROLE_SUSPECT && person->cuffable) {
        verb = "cuff";
        offer->command.kind = COMMAND_CUFF;
        rank = person_is_standing(person) ? RANK_ARREST : RANK_TASK;
    } else if (person->role >= ROLE_HOSTAGE && person_is_standing(person) &&
               person->held_by == NOBODY) {
        bool follows = person->freed && person->escort != NOBODY;
        verb = follows                        ? "leave"
               : person->freed                ? "fetch"
               : person->role == ROLE_HOSTAGE ? "free"
                                              : "evacuate";
        offer->command.kind = COMMAND_ESCORT;
        offer->command.flag = follows;
        offer->obvious = !follows;
        rank = follows ? RANK_CHORE : RANK_TASK;
    }
    if (!verb || !person->in_sight)
        return RANK_NONE;
    text_format(offer->title, sizeof offer->title, "%s %s%s", verb, person->title,
                offer->command.flag ? " here" : "");
    return rank;
}

static Rank offer_for_thing(const ViewThing *thing, Offer *offer)
{
    static const char *const TITLES[OBJECT_KIND_COUNT] = {[OBJECT_BOMB] = "disarm the bomb",
                                                          [OBJECT_EVIDENCE] = "bag the evidence",
                                                          [OBJECT_ALARM] = "cut the alarm",
                                                          [OBJECT_KEY] = "take the key"};
    bool weapon = thing->kind == THING_WEAPON;
    if (!weapon && (thing_object(thing) == OBJECT_KIND_COUNT || thing->state != OBJECT_LIVE))
        return RANK_NONE;
    *offer = (Offer){.at = thing->at,
                     .command = {.kind = weapon ? COMMAND_PICK_UP : COMMAND_USE, .at = thing->at},
                     .obvious = true};
    text_copy(offer->title, sizeof offer->title,
              weapon ? "bag the weapon" : TITLES[thing->variant]);
    return weapon ? RANK_CHORE : RANK_TASK;
}

static Rank offer_for_fixture(const FixtureCard *fixture, Offer *offer)
{
    *offer = (Offer){
        .at = fixture->at, .command = {.kind = COMMAND_USE, .at = fixture->at}, .obvious = true};
    text_copy(offer->title, sizeof offer->title, fixture->title);
    return RANK_TASK;
}

static Offer offer_for_stairs(Point at)
{
    return (Offer){
        .title = "take the stairs", .at = at, .command.kind = COMMAND_CLIMB, .obvious = true};
}

/* People, then things, then switches, then fixtures, as one list. */
static int errand_count(const MapScene *scene)
{
    return scene->view->person_count + scene->view->thing_count + scene->blueprint->switch_count +
           scene->blueprint->fixture_count;
}

static Rank errand_of(const MapScene *scene, int index, Offer *offer)
{
    if (index < scene->view->person_count)
        return offer_for_person(&scene->view->people[index], offer);
    index -= scene->view->person_count;
    if (index < scene->view->thing_count)
        return offer_for_thing(&scene->view->things[index], offer);
    index -= scene->view->thing_count;
    if (index >= scene->blueprint->switch_count)
        return offer_for_fixture(
            &scene->blueprint->fixtures[index - scene->blueprint->switch_count], offer);
    *offer = darkness_work_switch(scene, &scene->blueprint->switches[index]);
    return RANK_CHORE;
}

bool offer_at(const Play *play, Point at, Offer *offer)
{
    for (int i = 0; !scene_is_crews(&play->scene) && i < errand_count(&play->scene); i++)
        if (errand_of(&play->scene, i, offer) != RANK_NONE && offer->obvious &&
            point_equal(offer->at, at))
            return true;
    *offer = offer_for_stairs(at);
    return terrain_tile(play->scene.terrain, at) == TILE_STAIRS;
}

bool offer_is_under_way(const Play *play, const Offer *offer)
{
    CommandKind work = play_officer(play)->work;
    return work != COMMAND_NONE && work == offer->command.kind &&
           within_reach(play->scene.terrain, play->scene.you_at, offer->at);
}

void offers_add(Offers *offers, Offer offer)
{
    for (int i = 0; i < offers->count; i++)
        if (point_equal(offers->entries[i].at, offer.at) &&
            strcmp(offers->entries[i].title, offer.title) == 0)
            return;
    if (offers->count < MAX_OFFERS)
        offers->entries[offers->count++] = offer;
}

static bool faces_a_shut_door(const MapScene *scene)
{
    Tile ahead = terrain_tile(scene->terrain, point_step(scene->you_at, scene->you_facing));
    return tile_has(ahead, IS_DOOR) && tile_has(ahead, IS_SHUT);
}

/* By a man who is in sight, able to act, and nearer to her than the player is. */
static bool is_guarded(const MapScene *scene, Point hostage)
{
    const View *view = scene->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->in_sight && person_is_danger(it) && !scene_is_stunned(scene, it) &&
            distance_squared(it->at, hostage) < distance_squared(scene->you_at, hostage))
            return true;
    return false;
}

/* The nearest errand of that rank, in reach or out of it. The target comes before any other. Space
 * never walks him out under fire, or past a guard to his hostage. */
static void add_errand(Play *play, Offers *offers, Rank rank, bool in_reach)
{
    const MapScene *scene = &play->scene;
    const ViewPerson *target = view_person(scene->view, play->target);
    if (!in_reach && target && target->force == FORCE_LETHAL && person_is_danger(target) &&
        !scene_is_stunned(scene, target))
        return;

    Offer best = {0}, offer;
    int best_distance = ERRAND_RANGE_M * ERRAND_RANGE_M + 1;
    for (int i = 0; i < errand_count(scene); i++) {
        if (errand_of(scene, i, &offer) != rank ||
            within_reach(scene->terrain, scene->you_at, offer.at) != in_reach)
            continue;
        bool fixture = i >= scene->view->person_count + scene->view->thing_count;
        bool chat = offer.command.kind == COMMAND_TALK;
        if ((fixture || chat) && !within_m(scene->you_at, offer.at, FIXTURE_RANGE_M))
            continue;
        if (chat && faces_a_shut_door(scene))
            continue;
        if (!in_reach && offer.command.kind == COMMAND_ESCORT && is_guarded(scene, offer.at))
            continue;
        bool targeted = offer.command.target != NOBODY && offer.command.target == play->target;
        int distance = targeted ? -1 : distance_squared(scene->you_at, offer.at);
        /* Someone who walks up to a fixture does not take its place. */
        bool wins_tie = fixture && distance == best_distance && best.command.kind == COMMAND_TALK;
        if (in_reach && rank == RANK_CHORE)
            offers_add(offers, offer);
        else if ((distance < best_distance || wins_tie) && offer.obvious &&
                 (in_reach || scene_in_view(scene, offer.at))) {
            best = offer;
            best_distance = distance;
        }
    }
    if (best.command.kind != COMMAND_NONE && walking_can_reach(play, best.at))
        offers_add(offers, best);
}

Point offers_door(const Play *play)
{
    const MapScene *scene = &play->scene;
    Point best = NOWHERE;
    int best_score = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point at = point_step(scene->you_at, dir);
        Tile tile = terrain_tile(scene->terrain, at);

        int score = 1 + 8 * (dir == scene->you_facing) + 4 * tile_has(tile, IS_SHUT) +
                    2 * tile_has(tile, IS_DOOR) + !dir_is_diagonal(dir);
        if (door_is_workable(tile) && score > best_score &&
            within_reach(scene->terrain, scene->you_at, at)) {
            best = at;
            best_score = score;
        }
    }
    return best;
}

static bool method_applies(const MethodCard *method, Tile tile, bool trapped)
{
    return door_allows(tile, method->action) && (trapped || method->action != DOOR_DISARM);
}

static bool is_equipped_for(const Play *play, const MethodCard *method)
{
    if (method->command == COMMAND_BANG)
        return throw_grenade(play) != NO_ITEM;
    return method->needs == NO_ITEM || play_carried(play, method->needs) > 0;
}

/* Whether the command does this by itself at his pace: one who sneaks can only ease a door open. */
static bool comes_unasked(const Play *play, const MethodCard *method, Tile tile)
{
    const DoorMethod *meant = door_method(&(Command){.kind = method->command}, play->pace, tile);
    return meant && method->flag == (meant->when != ALWAYS);
}

/* The key stands in for the pick, and is offered even while it is lacking, so as to say so. */
static bool suits_the_lock(const Play *play, Offer *offer)
{
    bool has_key;
    const Label *lock = scene_lock(&play->scene, offer->at, &has_key);
    if (offer->command.kind != COMMAND_PICK || offer->method->action != DOOR_UNLOCK)
        return true;
    if (lock) {
        text_format(offer->title, sizeof offer->title, "%s %s", has_key ? "use" : "needs",
                    lock->title);
        offer->obvious = has_key && !scene_thing_at(&play->scene, THING_TRAP, offer->at);
    }
    return offer->method->flag == (lock != NULL);
}

static void add_methods(const Play *play, Offers *offers)
{
    const Blueprint *blueprint = play->scene.blueprint;
    Point door = offers->door;
    Tile tile = terrain_tile(play->scene.terrain, door);
    bool trapped = scene_thing_at(&play->scene, THING_TRAP, door) != NULL;
    for (const MethodCard *method = blueprint->methods;
         method < blueprint->methods + blueprint->method_count; method++) {
        if (!method_applies(method, tile, trapped) || !is_equipped_for(play, method))
            continue;
        bool unasked = comes_unasked(play, method, tile);
        if (!unasked && !method->flag)
            continue;
        Offer offer = {.at = door,
                       .command = {.kind = method->command, .at = door, .flag = method->flag},
                       .method = method,
                       .time = method->time,
                       .noise_m =
                           blueprint_method_noise_m(blueprint, method, tile, throw_grenade(play)),
                       .timed = true,
                       .obvious = unasked && method->action ==
                                                 (trapped ? DOOR_DISARM : door_next_action(tile))};
        const ViewThing *trap = trap_sprung_by(play, &offer.command);
        offer.crash_m = trap ? trap->radius_m : 0;
        offer.noise_m = max_int(offer.noise_m, offer.crash_m);
        text_copy(offer.title, sizeof offer.title, method->title);
        if (offer.title[0] >= 'A' && offer.title[0] <= 'Z')
            offer.title[0] += 'a' - 'A';
        if (suits_the_lock(play, &offer))
            offers_add(offers, offer);
    }
}

/* Through the way that he has just made, or is making, for as long as he is on this side of it. An
 * errand that he can see in there comes first. */
static void add_entry(Play *play, Offers *offers)
{
    const MapScene *scene = &play->scene;
    Point door = play->worked_door;
    bool throwing = scene->now < play->burst_due;
    if (!point_is_somewhere(door) || !within_m(scene->you_at, door, ENTRY_RANGE_M) ||
        (terrain_has(scene->terrain, door, BLOCKS_WALK) && !throwing))
        return;
    Offers errands = {0};
    add_errand(play, &errands, RANK_TASK, false);
    if (!throwing && errands.count > 0 && is_beyond_worked_door(play, errands.entries[0].at))
        offers_add(offers, errands.entries[0]);

    Offer entry = {.at = door, .command.kind = COMMAND_STEP, .obvious = true};
    text_copy(entry.title, sizeof entry.title, throwing ? "go in on the bang" : "go in");
    offers_add(offers, entry);
}

static void add_detonation(const Play *play, Offers *offers)
{
    for (int i = 0; i < play->scene.view->thing_count; i++) {
        const ViewThing *thing = &play->scene.view->things[i];
        if (thing->kind == THING_CHARGE && thing->owner == play->scene.you) {
            offers_add(offers, (Offer){.title = "fire the charge",
                                       .at = thing->at,
                                       .command.kind = COMMAND_DETONATE,
                                       .noise_m = play->scene.blueprint->items[thing->item].noise_m,
                                       .timed = true});
            return;
        }
    }
}

static bool is_leading(const Play *play)
{
    return set_next(&play->followers, NOBODY) != NOBODY;
}

/* Someone out of sight for a moment, as on the stairs, is taken to be following still. */
static void note_followers(Play *play)
{
    const View *view = play->scene.view;
    PersonSet before = play->followers;
    play->followers = (PersonSet){0};
    for (const ViewPerson *person = view->people; person < view->people + view->person_count;
         person++)
        set_put(&play->followers, person->id,
                person_is_standing(person) && (person->in_sight ? person->escort == play->scene.you
                                                                : set_has(&before, person->id)));
}

static void add_stairs(const Play *play, Offers *offers, int steps_away)
{
    const Terrain *terrain = play->scene.terrain;
    for (int i = 0; i < 2 * terrain->stairs_count; i++) {
        Point end = i % 2 ? terrain->stairs[i / 2].a : terrain->stairs[i / 2].b;
        if (distance_steps(play->scene.you_at, end) == steps_away)
            offers_add(offers, offer_for_stairs(end));
    }
}

static void add_way_out(const Play *play, Offers *offers)
{
    const MapScene *scene = &play->scene;
    const Blueprint *blueprint = scene->blueprint;
    const ViewPerson *follower = view_person(scene->view, set_next(&play->followers, NOBODY));
    if (!follower || terrain_tile(scene->terrain, scene->you_at) == TILE_EXTRACTION ||
        !memchr(blueprint->tiles, TILE_EXTRACTION,
                (size_t)blueprint->width * (size_t)blueprint->height))
        return;
    Offer offer = {.obvious = true};
    text_format(offer.title, sizeof offer.title, "lead %s out",
                set_next(&play->followers, follower->id) != NOBODY ? "them" : follower->title);
    offers_add(offers, offer);
}

static void add_leftover(const Play *play, Offers *offers)
{
    const View *view = play->scene.view;
    for (int i = 0; view->danger_over && i < view->thing_count; i++) {
        Point at = view->things[i].at;
        Offer offer;
        if (view->things[i].kind != THING_LEFTOVER || distance_steps(play->scene.you_at, at) <= 1)
            continue;
        if (!offer_at(play, at, &offer))
            offer = (Offer){.title = "go to what is left", .at = at, .obvious = true};
        offers_add(offers, offer);
        return;
    }
}

/* He may be a suspect in disguise, which only the player can judge, so Space never picks it. */
static void add_precautions(const Play *play, Offers *offers)
{
    const MapScene *scene = &play->scene;
    const View *view = scene->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        if (it->role != ROLE_CIVILIAN || it->staff != STAFF_NO || !it->in_sight ||
            it->status == STATUS_CUFFED || !person_is_standing(it) ||
            !within_reach(scene->terrain, scene->you_at, it->at))
            continue;
        Offer offer = {.at = it->at, .command = {.kind = COMMAND_CUFF, .target = it->id}};
        text_format(offer.title, sizeof offer.title, "cuff %s", it->title);
        offers_add(offers, offer);
    }
}

static void add_marksman(const Play *play, Offers *offers)
{
    Offer offer = {.command.kind = COMMAND_MARKSMAN};
    text_format(offer.title, sizeof offer.title, "%s the marksman",
                point_is_somewhere(play->scene.view->marksman.window) ? "move" : "post");
    if (play->scene.blueprint->window_count > 0)
        offers_add(offers, offer);
}

/* The breaker is offered from anywhere, since going to it is a way in. Space never picks these. */
static void add_ways_of_the_dark(const Play *play, Offers *offers)
{
    const Blueprint *blueprint = play->scene.blueprint;
    Offer offer;
    int before = offers->count;
    if (!blueprint->has_shadows)
        return;
    for (int i = 0; i < blueprint->switch_count; i++)
        if (blueprint->switches[i].wiring.is_breaker && !play->scene.view->lights.power_cut) {
            offer = darkness_work_switch(&play->scene, &blueprint->switches[i]);
            offer.obvious = false;
            offers_add(offers, offer);
            break;
        }
    if (darkness_nearest_lamp(play, &offer))
        offers_add(offers, offer);
    offers_add(offers, darkness_next_aid(play));
    offers->about_light = offers->count - before;
}

void offers_list(Play *play, Offers *offers)
{
    offers->count = offers->about_light = 0;
    offers->door = offers_door(play);
    if (scene_is_crews(&play->scene)) {
        add_stairs(play, offers, 0);
        add_stairs(play, offers, 1);
        driving_offers(play, offers);
        return;
    }
    note_followers(play);
    add_errand(play, offers, RANK_ARREST, true);
    add_errand(play, offers, RANK_ARREST, false);
    add_errand(play, offers, RANK_TASK, true);
    add_entry(play, offers);
    add_stairs(play, offers, 0);
    add_detonation(play, offers);
    add_methods(play, offers);
    if (!is_leading(play))
        add_stairs(play, offers, 1);
    add_errand(play, offers, RANK_TASK, false);
    add_errand(play, offers, RANK_CHORE, true);
    add_precautions(play, offers);
    add_way_out(play, offers);
    add_leftover(play, offers);
    add_ways_of_the_dark(play, offers);
    add_marksman(play, offers);
}

const Offer *offers_obvious(const Offers *offers)
{
    for (int i = 0; i < offers->count; i++)
        if (offers->entries[i].obvious)
            return &offers->entries[i];
    /* With nothing better to do, a lock says which key it needs. */
    const Offer *lock = offers_find(offers, COMMAND_PICK);
    return lock && lock->command.flag ? lock : offers_find(offers, COMMAND_CLOSE);
}

const Offer *offers_find(const Offers *offers, CommandKind kind)
{
    for (int i = 0; i < offers->count; i++)
        if (offers->entries[i].command.kind == kind)
            return &offers->entries[i];
    return NULL;
}

const Offer *offers_breach(const Offers *offers)
{
    static const CommandKind SUREST_FIRST[] = {COMMAND_DETONATE, COMMAND_BLAST_LOCK, COMMAND_RAM,
                                               COMMAND_KICK, COMMAND_CHARGE};
    const Offer *offer = NULL;
    for (int i = 0; i < COUNT_OF(SUREST_FIRST) && !offer; i++)
        offer = offers_find(offers, SUREST_FIRST[i]);
    return offer;
}
