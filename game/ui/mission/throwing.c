/* Aiming a grenade. Beside a closed door, a tile behind it makes the throw a crack and bang. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

/* What a landing place is worth. */
enum {
    PER_SUSPECT = 2000,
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
    return (Throw){flight, blueprint_burst(scene->blueprint, command->item, flight.lands)};
}

bool throw_harms(const Play *play, const Throw *throw, const ViewPerson *person)
{
    return person_is_standing(person) &&
           burst_effect(play->scene.terrain, &throw->burst, person->role,
                        scene_place(&play->scene, person)) == BURST_HITS;
}

static Command throw_command(const Play *play, Point door, Point to)
{
    const MapScene *scene = &play->scene;
    Command command = {.kind = COMMAND_THROW, .item = play->grenade, .to = to};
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

/* Floor that it would cover and that the team cannot see, where anyone might be. */
static int hidden_tiles(const Play *play, const Throw *throw)
{
    Point centre = throw->flight.lands;

    int count = 0;

    for (int y = centre.y - throw->burst.radius_m; y <= centre.y + throw->burst.radius_m; y++)
        for (int x = centre.x - throw->burst.radius_m; x <= centre.x + throw->burst.radius_m; x++) {
            Point at = {x, y};
            count += !terrain_has(play->scene.terrain, at, BLOCKS_WALK) &&
                     play->map.light[cell_of(at)] != LIGHT_SEEN &&
                     burst_covers(play->scene.terrain, &throw->burst, at);
        }
    return count;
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
        worth += person_is_danger(person) ? PER_SUSPECT - distance_squared(lands, person->at) : 0;
    }
    if (kind == ITEM_SMOKE)
        return worth - abs(distance_squared(scene->you_at, lands) - BEST_SMOKE_M * BEST_SMOKE_M);
    return worth + PER_HIDDEN_TILE * hidden_tiles(play, throw) -
           distance_steps(scene->you_at, lands);
}

/* His own tile when no throw is safe. */
static Point best_tile(const Play *play)
{
    Point from = play->scene.you_at, best = from, door = offers_door(play);
    int range_m = play->scene.blueprint->throw_range_m, best_worth = 0;
    for (int y = from.y - range_m; y <= from.y + range_m; y++)
        for (int x = from.x - range_m; x <= from.x + range_m; x++) {
            Point to = {x, y};
            if (terrain_has(play->scene.terrain, to, BLOCKS_THINGS))
                continue;
            Command command = throw_command(play, door, to);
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
    bool again = press.code == PRESS_CLICK &&
                 point_equal(map_view_tile_at(&play->map, press.x, press.y), play->cursor);
    if (binding == BIND_TARGET) {
        play->grenade = next_grenade(play);
        play->cursor = best_tile(play);
    } else if (binding == BIND_THROW || binding == BIND_USE || binding == BIND_TRAVEL || again) {
        Command command = throw_command(play, offers_door(play), play->cursor);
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

/* Returns whether an officer is among them. */
static bool list_caught(const Play *play, char *out, size_t size)
{
    bool officer = false;
    out[0] = '\0';
    for (Role role = 0; role < ROLE_COUNT; role++)
        for (int i = 0; i < play->scene.view->person_count; i++) {
            const ViewPerson *person = &play->scene.view->people[i];
            if (person->role != role || !throw_harms(play, &play->throw, person))
                continue;
            text_append(out, size, out[0] ? ", " : " catches ");
            text_append(out, size, person->id == play->scene.you ? "YOU" : person->title);
            officer |= role == ROLE_OFFICER;
        }
    return officer;
}

static void describe_throw(Play *play, KeyLine *line)
{
    char caught[40];
    bool friendly = list_caught(play, caught, sizeof caught);
    Command command = throw_command(play, offers_door(play), play->cursor);
    line_lead(line, friendly ? INK_BAD : INK_BRIGHT, "%s%s:", card_of(play, play->grenade)->title,
              caught);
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
    Command command = throw_command(play, offers_door(play), play->cursor);
    play->throw = throw_trace(play, &command);
    return true;
}

void throw_begin(Play *play)
{
    Tile door = terrain_tile(play->scene.terrain, offers_door(play));
    play->grenade = throw_grenade(play);
    if (play->grenade == NO_ITEM) {
        play_say(play, "You have no grenade left.");
    } else if (door_is_barred(door) && play->target == NOBODY) {
        play_say(play,
                 door_allows(door, DOOR_UNLOCK)
                     ? "The door is locked. First pick it with {use}, or breach it with {breach}."
                     : "The door is wedged.");
    } else {
        walking_stop(play);
        play_prompt(play, &THROW_PROMPT, best_tile(play));
    }
}
