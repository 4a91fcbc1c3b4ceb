/* Aiming a grenade. Beside a closed door, a tile behind it makes the throw a crack and bang. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"
#include "game/ui/stuns.h"

/* What a landing place is worth. */
enum {
    PER_SUSPECT = 2000,
    PER_FULL_STUN = 4000, /* on top: one man who can be cuffed is worth two who only blink */
    PER_HIDDEN_TILE = 8,
    THROUGH_THE_DOOR = 1000,
    AHEAD = 60,
    AHEAD_DEGREES = 60,
    BEST_SMOKE_M = 4
};

static const ItemCard *card_of(const Play *play, ItemId item)
{
    return &play->scene.blueprint->items[item];
}

static bool can_throw(const Play *play, ItemId item)
{
    return item_is_grenade(card_of(play, item)->kind) && play_carried(play, item) > 0;
}

/* The one he used last, else a flashbang, else any; but a frag only by choice, or when it is all
 * he has. */
ItemId throw_grenade(const Play *play)
{
    ItemId best = NO_ITEM;
    int best_rank = 0;
    for (ItemId item = NO_ITEM + 1; item < MAX_ITEMS; item++) {
        ItemKind kind = card_of(play, item)->kind;
        int rank = kind == ITEM_FRAG        ? 1
                   : item == play->grenade  ? 4
                   : kind == ITEM_FLASHBANG ? 3
                                            : 2;
        if (rank > best_rank && can_throw(play, item)) {
            best = item;
            best_rank = rank;
        }
    }
    return best;
}

Throw throw_trace(const Play *play, const Command *command)
{
    const MapScene *scene = &play->scene;
    int range_m = scene->blueprint->throw_range_m;
    Flight flight =
        command->kind == COMMAND_BANG
            ? flight_through_door(scene->terrain, scene->you_at, command->at, command->to, range_m)
            : flight_trace(scene->terrain, scene->you_at, command->to, range_m);
    return (Throw){flight, blueprint_burst(scene->blueprint, command->item, flight.lands),
                   card_of(play, command->item)->stun};
}

bool throw_harms(const Play *play, const Throw *throw, const ViewPerson *person)
{
    return person_is_standing(person) &&
           burst_effect(play->scene.terrain, &throw->burst, person->role,
                        scene_place(&play->scene, person)) == BURST_HITS;
}

static Command throw_command(const Play *play, ItemId grenade, Point door, Point to)
{
    const MapScene *scene = &play->scene;
    Command command = {.kind = COMMAND_THROW, .item = grenade, .to = to};
    Tile tile = terrain_tile(scene->terrain, door);
    if (!door_allows(tile, DOOR_CRACK))
        return command;
    Point inside = terrain_far_side(scene->terrain, door, scene->you_at);
    bool behind =
        (to.x - door.x) * (inside.x - door.x) + (to.y - door.y) * (inside.y - door.y) >= 0;
    if (behind && !point_equal(throw_trace(play, &command).flight.lands, to)) {
        command.kind = COMMAND_BANG;
        command.at = door;
    }
    return command;
}

/* Floor that it would cover and that the team cannot see, where anyone might be: in percent of a
 * tile, since a man at the edge is hardly stunned. */
static int hidden_percent(const Play *play, const Throw *throw)
{
    const Terrain *terrain = play->scene.terrain;
    Point centre = throw->flight.lands;
    int radius_m = throw->burst.radius_m, sum = 0;
    for (Point at = {.y = centre.y - radius_m}; at.y <= centre.y + radius_m; at.y++)
        for (at.x = centre.x - radius_m; at.x <= centre.x + radius_m; at.x++)
            if (!terrain_has(terrain, at, BLOCKS_WALK) && play->map.fog[cell_of(at)] != FOG_SEEN &&
                burst_covers(terrain, &throw->burst, at))
                sum += least_strength(terrain, &throw->burst, at);
    return sum;
}

static int catch_worth(const MapScene *scene, const Throw *throw, const ViewPerson *person)
{
    int strength = scene_strength(scene, &throw->burst, person);
    return percent_of(PER_SUSPECT, strength) + (strength == FULL_STRENGTH ? PER_FULL_STUN : 0) -
           distance_squared(throw->flight.lands, person->at);
}

/* 0 for a throw that would harm a teammate, or kill someone who must live. */
static int throw_worth(const Play *play, const Command *command, const Throw *throw)
{
    const MapScene *scene = &play->scene;
    ItemKind kind = card_of(play, command->item)->kind;
    Point lands = throw->flight.lands;
    int worth = 10000 + THROUGH_THE_DOOR * (command->kind == COMMAND_BANG) +
                AHEAD * within_cone(scene->you_at, scene->you_facing, lands, AHEAD_DEGREES);
    for (int i = 0; i < scene->view->person_count; i++) {
        const ViewPerson *person = &scene->view->people[i];
        if (!throw_harms(play, throw, person))
            continue;
        if (person->role == ROLE_OFFICER || (kind == ITEM_FRAG && !person_is_danger(person)))
            return 0;
        worth += person_is_danger(person) ? catch_worth(scene, throw, person) : 0;
    }
    if (kind == ITEM_SMOKE)
        return worth - abs(distance_squared(scene->you_at, lands) - BEST_SMOKE_M * BEST_SMOKE_M);
    return worth + PER_HIDDEN_TILE * hidden_percent(play, throw) / FULL_STRENGTH -
           distance_steps(scene->you_at, lands);
}

/* His own tile when no throw is safe. */
static Point best_tile(const Play *play, ItemId grenade)
{
    Point from = play->scene.you_at, best = from, door = offers_door(play);
    int range_m = play->scene.blueprint->throw_range_m, best_worth = 0;
    for (int y = from.y - range_m; y <= from.y + range_m; y++)
        for (int x = from.x - range_m; x <= from.x + range_m; x++) {
            Point to = {x, y};
            if (terrain_has(play->scene.terrain, to, BLOCKS_THINGS))
                continue;
            Command command = throw_command(play, grenade, door, to);
            Throw throw = throw_trace(play, &command);
            int worth =
                point_equal(throw.flight.lands, to) ? throw_worth(play, &command, &throw) : 0;
            if (worth > best_worth) {
                best = to;
                best_worth = worth;
            }
        }
    return best;
}

Command throw_best(const Play *play, ItemId grenade)
{
    return throw_command(play, grenade, offers_door(play), best_tile(play, grenade));
}

static Command aimed_command(const Play *play)
{
    return throw_command(play, play->grenade, offers_door(play), play->cursor);
}

static ItemId next_grenade(const Play *play)
{
    for (int i = 1; i < MAX_ITEMS; i++)
        if (can_throw(play, (play->grenade + i) % MAX_ITEMS))
            return (play->grenade + i) % MAX_ITEMS;
    return play->grenade;
}

static const char *throw_title(const Command *command)
{
    return command->kind == COMMAND_BANG ? "crack and bang" : "throw";
}

static bool press_throw(Play *play, Press press, Binding binding)
{
    bool again = play_clicks_cursor(play, press);
    if (binding == BIND_TARGET) {
        play->grenade = next_grenade(play);
        play->cursor = best_tile(play, play->grenade);
    } else if (binding == BIND_THROW || binding == BIND_USE || binding == BIND_TRAVEL || again) {
        Command command = aimed_command(play);
        if (throw_trace(play, &command).flight.count == 0) {
            play_say(play, "That would drop at your feet. Aim it first.");
            return true;
        }
        Offer offer = {.at = play->cursor, .command = command};
        text_copy(offer.title, sizeof offer.title, throw_title(&command));
        play_prompt(play, NULL, NOWHERE);
        act_on_offer(play, &offer);
    } else {
        return play_move_cursor(play, press);
    }
    return true;
}

/* Whom a throw would catch, in words. */
typedef struct {
    char officers[80], names[200];
    int in_full, in_part;
} Catch;

static void add_caught(const Play *play, const ViewPerson *person, Catch *caught)
{
    const char *name = person->id == play->scene.you ? "YOU" : person->title;
    Stun stun = scene_stun_foreseen(&play->scene, &play->throw, person);
    char entry[TITLE_SIZE + 24];
    text_format(entry, sizeof entry, "%s", name);
    if (stun.time > 0)
        text_format(entry, sizeof entry, stun.full ? "%s %.2g s" : "%s only %.1f s", name,
                    ticks_to_seconds(stun.time));
    text_append_item(caught->names, sizeof caught->names, entry);
    if (person->role == ROLE_OFFICER)
        text_append_item(caught->officers, sizeof caught->officers, name);
    caught->in_full += stun.time > 0 && stun.full;
    caught->in_part += stun.time > 0 && !stun.full;
}

static Catch list_caught(const Play *play)
{
    const View *view = play->scene.view;
    Catch caught = {0};
    for (Role role = 0; role < ROLE_COUNT; role++)
        for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
            if (it->role == role && throw_harms(play, &play->throw, it))
                add_caught(play, it, &caught);
    return caught;
}

/* Where the names do not fit, the map and the sidebar still have each man's seconds. */
static void describe_catch(const Play *play, KeyLine *line)
{
    enum { MOST_COLUMNS = 49 };
    const char *title = card_of(play, play->grenade)->title;
    Catch caught = list_caught(play);
    Ink ink = caught.officers[0] ? INK_BAD : INK_BRIGHT;
    line_lead(line, ink, "%s%s%s:", title, caught.names[0] ? " catches " : "", caught.names);
    if (text_columns(line->lead) > MOST_COLUMNS && caught.in_full + caught.in_part > 0)
        line_lead(line, ink, "%s catches %s%s%d in full, %d in part:", title, caught.officers,
                  caught.officers[0] ? ", " : "", caught.in_full, caught.in_part);
}

static void describe_throw(Play *play, KeyLine *line)
{
    Command command = aimed_command(play);
    describe_catch(play, line);
    line_binding(line, play, BIND_THROW, throw_title(&command));
    line_move(line, play, "aim");
    if (next_grenade(play) != play->grenade)
        line_binding(line, play, BIND_TARGET, card_of(play, next_grenade(play))->title);
}

static const Prompt THROW_PROMPT = {.press = press_throw, .describe = describe_throw};

bool throw_update(Play *play)
{
    if (play->prompt != &THROW_PROMPT)
        return false;
    Command command = aimed_command(play);
    play->throw = throw_trace(play, &command);
    return true;
}

/* One who is seen only in a mirror, or by the marksman, is nobody to throw at from here. */
static bool faces_a_suspect(const Play *play)
{
    const ViewPerson *target = view_person(play->scene.view, play->target);
    return target && scene_in_view(&play->scene, target->at);
}

void throw_begin(Play *play)
{
    Tile door = terrain_tile(play->scene.terrain, offers_door(play));
    play->grenade = throw_grenade(play);
    if (play->grenade == NO_ITEM) {
        play_say(play, "You have no grenade left.");
    } else if (door_is_barred(door) && !faces_a_suspect(play)) {
        play_explain_door(play, door_obstacle(door));
    } else {
        walking_stop(play);
        play_prompt(play, &THROW_PROMPT, best_tile(play, play->grenade));
    }
}
