/* A turn, and what came of it, in a player's words. */
#include <math.h>
#include <string.h>

#include "game/base/text.h"
#include "game/match/coach/rooms.h"
#include "game/match/coach/study.h"
#include "game/match/debrief/history.h"

enum { PHRASE_SIZE = 128 };

static bool falls_in(const Turn *turn, const Event *event)
{
    return event->tick > turn->begin && event->tick <= turn->end;
}

const Lapse *lapse_in_turn(const Study *study, const Turn *turn)
{
    const Lapse *heaviest = NULL;
    for (int i = 0; i < study->lapse_count; i++) {
        const Lapse *it = &study->lapses[i];
        bool of_leaving = it->habit == HABIT_LEAVING_UNCUFFED;
        bool belongs =
            turn->deed == DEED_LEAVING
                ? of_leaving && it->origin->who == turn->suspect
                : falls_in(turn, of_leaving ? it->event : it->origin) || falls_in(turn, it->event);
        if (belongs && (!heaviest || it->weight > heaviest->weight))
            heaviest = it;
    }
    return heaviest;
}

/* How much of a stroke of luck it is likely to be: for the team, or below 0 against it. */
static int fortune_of(const World *world, const Event *event)
{
    int side = world->people[event->who].role == ROLE_SUSPECT ? 1 : -1;
    switch (event->kind) {
    case EVENT_ROLL:
        return event->roll.die.chance % 100 == 0 ? 0 : event->roll.die.passed ? -9 : 9;
    case EVENT_OBJECT_ROLL:
        return event->object_roll.die.chance % 100 == 0 ? 0
               : event->object_roll.die.passed          ? -8
                                                        : 8;
    case EVENT_KILLED:
    case EVENT_DOWNED:
        return 7 * side;
    case EVENT_SURRENDERED:
    case EVENT_STUNNED:
        return side > 0 ? 6 : 0;
    case EVENT_OBJECT_USED:
    case EVENT_RESUMED:
    case EVENT_GRABBED:
    case EVENT_SPAWNED:
    case EVENT_BARRICADED:
        return -5;
    case EVENT_WOUNDED:
        return 4 * side;
    case EVENT_SHOT:
        return event->shot.hit || event->shot.target == NOBODY ? 0 : 3 * side;
    default:
        return 0;
    }
}

const Event *dice_in_turn(const Study *study, const Turn *turn, bool for_team)
{
    const Event *most = NULL;
    int its_fortune = 0;
    for (const Event *it = study->history.first; it < study->history.end && it->tick <= turn->end;
         it++) {
        int fortune = fortune_of(study->history.world, it) * (for_team ? 1 : -1);
        if (falls_in(turn, it) && fortune > its_fortune) {
            most = it;
            its_fortune = fortune;
        }
    }
    return most;
}

/* As "Quay Street" is, and "Staff room" is not. */
static bool is_proper_name(const char *title)
{
    for (const char *space = strchr(title, ' '); space; space = strchr(space + 1, ' '))
        if (space[1] >= 'A' && space[1] <= 'Z')
            return true;
    return false;
}

void word_room(const MapDef *map, Point at, char *out, size_t size)
{
    int room = map_room(map, at);
    char title[TITLE_SIZE];
    text_copy(title, sizeof title, room == NO_INDEX ? "room" : map->rooms[room].title);
    if (!is_proper_name(title))
        text_lower(title);
    bool stands_alone = is_proper_name(title) || text_starts_with(title, "the ") ||
                        text_starts_with(title, "room ");
    text_format(out, size, "%s%s", stands_alone ? "" : "the ", title);
}

static const char *entry_words(CommandKind how)
{
    switch (how) {
    case COMMAND_OPEN:
        return "Opening the door to";
    case COMMAND_BANG:
        return "That flashbang into";
    case COMMAND_THROW:
        return "That throw into";
    case COMMAND_KICK:
        return "Kicking a way into";
    case COMMAND_KNOCK:
        return "Knocking at";
    case COMMAND_CALL_OUT:
        return "Calling into";
    case COMMAND_FEED_GAS:
        return "Putting gas into";
    default:
        return "Breaching";
    }
}

static void word_deed(const World *world, const Turn *turn, char out[PHRASE_SIZE])
{
    static const char *const DOING[DEED_COUNT] = {
        [DEED_WAITING] = "Staying put", [DEED_SNEAKING] = "Moving on",
        [DEED_WALKING] = "Walking",     [DEED_RUNNING] = "Running",
        [DEED_FIRING] = "Firing",       [DEED_SHOUTING] = "Shouting"};
    const MapDef *map = &world->content->map;
    const char *suspect = world->people[turn->suspect].title;
    char room[TITLE_SIZE + 8];
    word_room(map, turn->deed == DEED_ENTERING ? turn->inside : turn->at, room, sizeof room);
    if (turn->deed == DEED_ENTERING)
        text_format(out, PHRASE_SIZE, "%s %s", entry_words(turn->how), room);
    else if (turn->deed == DEED_LEAVING)
        text_format(out, PHRASE_SIZE, "Leaving %s uncuffed", suspect);
    else if (turn->suspect != NOBODY)
        text_format(out, PHRASE_SIZE, "Firing on %s", suspect);
    else if (map_room(map, turn->at) != NO_INDEX && map->rooms[map_room(map, turn->at)].outdoors)
        text_format(out, PHRASE_SIZE, "%s outside", DOING[turn->deed]);
    else if (map_room(map, turn->at) != NO_INDEX)
        text_format(out, PHRASE_SIZE, "%s in %s", DOING[turn->deed], room);
    else
        text_format(out, PHRASE_SIZE, "%s there", DOING[turn->deed]);
}

/* For a turn that went unpunished. */
static const char *what_it_risked(const Turn *turn)
{
    static const char *const RISKS[DEED_COUNT] = {[DEED_WAITING] = "gave them time",
                                                  [DEED_SNEAKING] = "let a better chance go",
                                                  [DEED_WALKING] = "risked being noticed",
                                                  [DEED_RUNNING] = "risked being heard",
                                                  [DEED_FIRING] = "risked more than it could gain",
                                                  [DEED_SHOUTING] = "risked being overheard",
                                                  [DEED_ENTERING] = "was the wrong way to take it",
                                                  [DEED_LEAVING] = "gave him the chance to get up"};
    return RISKS[turn->deed];
}

static void word_consequence(const World *world, const Turn *turn, const Lapse *lapse,
                             char out[PHRASE_SIZE])
{
    text_copy(out, PHRASE_SIZE, what_it_risked(turn));
    if (!lapse || turn->deed == DEED_LEAVING)
        return;
    const Event *event = lapse->event;
    if (event->kind == EVENT_OBJECT_USED && falls_in(turn, lapse->origin))
        event = lapse->origin;
    const char *who = world->people[event->who].title;
    if (lapse->habit == HABIT_MISSED_THROW)
        text_format(out, PHRASE_SIZE, "missed %s, and let him roll", who);
    else if (lapse->habit == HABIT_CROSSFIRE)
        text_copy(out, PHRASE_SIZE, "led into a crossfire");
    else if (event->kind == EVENT_ROLL && event->roll.cause.trigger == TRIGGER_FLASH)
        text_format(out, PHRASE_SIZE, "let %s come round, and roll", who);
    else if (event->kind == EVENT_ROLL && event->roll.cause.trigger == TRIGGER_SIGHT)
        text_format(out, PHRASE_SIZE, "let %s see %s, and roll", who,
                    world->people[event->roll.cause.by].title);
    else if (event->kind == EVENT_ROLL)
        text_format(out, PHRASE_SIZE, "let %s roll", who);
    else if (event->kind == EVENT_OBJECT_ROLL)
        text_format(out, PHRASE_SIZE, "set %s off for %s", who,
                    object_phrase(world, event->object_roll.object).text);
    else if (event->kind == EVENT_OBJECT_USED)
        text_format(out, PHRASE_SIZE, "let %s get to %s", who,
                    object_phrase(world, event->object.name).text);
    else if (event->kind == EVENT_PENALTY)
        text_format(out, PHRASE_SIZE, "cost a penalty, as %s", event->penalty.reason);
    else if (event->kind == EVENT_BARRICADED)
        text_format(out, PHRASE_SIZE, "let %s barricade a door", who);
    else if (event->kind == EVENT_SPOTTED || event->kind == EVENT_CREW_ALERT)
        text_format(out, PHRASE_SIZE, "gave the team away to %s", who);
    else if (event->kind == EVENT_DOWNED)
        text_format(out, PHRASE_SIZE, "left %s under %s's fire", who,
                    world->people[event->harm.by].title);
}

bool finding_is_of_score(const Finding *finding)
{
    return fabs(finding->change) < 0.05;
}

/* "82% to 51% chance to win", or the score where that is what moved. */
static Finding compared(const Study *study, FindingKind kind, const Turn *turn,
                        const Continuation *from, const Continuation *to, const char *what)
{
    double before = continuation_win(from), after = continuation_win(to);
    Finding finding = {kind,
                       turn->begin,
                       turn->who,
                       .change = after - before,
                       .score_change = continuation_score(to) - continuation_score(from),
                       .lasts_until = turn->end};
    text_copy(finding.name, sizeof finding.name, study->history.world->people[turn->who].title);
    if (!finding_is_of_score(&finding))
        text_format(finding.text, sizeof finding.text, "%s: %.0f%% to %.0f%% chance to win.", what,
                    100 * before, 100 * after);
    else
        text_format(finding.text, sizeof finding.text, "%s: %.0f to %.0f points.", what,
                    continuation_score(from), continuation_score(to));
    return finding;
}

static Habit habit_of(const Turn *turn, const Lapse *lapse)
{
    static const Habit BY_DEED[DEED_COUNT] = {[DEED_WAITING] = HABIT_LETTING_EVENTS_RUN,
                                              [DEED_SNEAKING] = HABIT_SHOWING_YOURSELF,
                                              [DEED_WALKING] = HABIT_LOUD_STEPS,
                                              [DEED_RUNNING] = HABIT_LOUD_STEPS,
                                              [DEED_FIRING] = HABIT_GUNFIRE,
                                              [DEED_SHOUTING] = HABIT_SHOUTING,
                                              [DEED_ENTERING] = HABIT_WRONG_WAY_IN,
                                              [DEED_LEAVING] = HABIT_LEAVING_UNCUFFED};
    if (!lapse || turn->deed == DEED_LEAVING)
        return BY_DEED[turn->deed];
    if (falls_in(turn, lapse->origin))
        return lapse->habit;
    return lapse->event->kind == EVENT_ROLL ? habit_behind_trigger(lapse->event->roll.cause)
                                            : BY_DEED[turn->deed];
}

/* The suspect whom it was about: as the events say, or else the nearest to where it was aimed. */
static PersonId suspect_of(const World *world, const Turn *turn, const Lapse *lapse)
{
    if (turn->suspect != NOBODY)
        return turn->suspect;
    if (lapse && world->people[lapse->event->who].role == ROLE_SUSPECT)
        return lapse->event->who;
    Point near = point_is_somewhere(turn->inside) ? turn->inside : turn->at;
    PersonId nearest = NOBODY;
    FOR_EACH_IN_SET (who, &world->members[SIDE_SUSPECTS])
        if (world->people[who].status == STATUS_ACTIVE &&
            (nearest == NOBODY || distance_squared(world->people[who].at, near) <
                                      distance_squared(world->people[nearest].at, near)))
            nearest = who;
    return nearest;
}

/* It is named for what a guard noticed, which need not be the most that anyone did in it. */
static Turn as_it_was_noticed(const World *world, const Turn *turn, const Lapse *lapse)
{
    Turn told = *turn;
    const Event *roll = lapse ? lapse->origin : NULL;
    if (!roll || !falls_in(turn, roll) || turn->deed == DEED_LEAVING ||
        (roll->kind != EVENT_ROLL && roll->kind != EVENT_OBJECT_ROLL))
        return told;
    Cause cause = roll->kind == EVENT_ROLL ? roll->roll.cause : roll->object_roll.cause;
    Habit habit = habit_behind_trigger(cause);
    if (habit == HABIT_LOUD_STEPS || (habit == HABIT_SHOUTING && turn->how != COMMAND_CALL_OUT)) {
        bool runs = strcmp(cause.doing, GAIT_NAMES[PACE_RUN]) == 0;
        told.deed = habit == HABIT_SHOUTING ? DEED_SHOUTING : runs ? DEED_RUNNING : DEED_WALKING;
        told.at = turn->deed == DEED_ENTERING ? turn->inside : turn->at;
        told.suspect = NOBODY;
    }
    if (told.deed != DEED_ENTERING && cause.trigger != TRIGGER_FLASH &&
        world_is_officer(world, cause.by))
        told.who = cause.by;
    return told;
}

/* With no event to go by: who was left to do what, while the team only moved or stood. */
typedef struct {
    PersonId who;
    Habit habit;
    const char *words; /* after his name */
} Neglect;

static Neglect neglect_in(const World *then)
{
    Neglect worst = {.who = NOBODY};
    Urgency most = URGENCY_ARMED;
    FOR_EACH_IN_SET (who, &then->members[SIDE_SUSPECTS]) {
        Urgency urgency = world_urgency(then, who);
        Intent intent = then->people[who].intent;
        if (urgency == URGENCY_STUNNED && worst.who == NOBODY)
            worst = (Neglect){who, HABIT_SLOW_ENTRY, "time to come round"};
        if (urgency <= most)
            continue;
        most = urgency;
        worst = intent == INTENT_NONE
                    ? (Neglect){who, HABIT_FIGHTING_ALONE, "free to fire"}
                    : (Neglect){who, HABIT_LETTING_HIM_RUN,
                                intent == INTENT_HOSTAGE ? "free to go for a hostage"
                                                         : "free to finish his run"};
    }
    return worst;
}

Finding word_mistake(const Study *study, const Turn *turn, const Continuation *from,
                     const Continuation *to)
{
    const World *world = study->history.world, *then = &study->before->match.world;
    const Lapse *lapse = lapse_in_turn(study, turn);
    Turn told = as_it_was_noticed(world, turn, lapse);
    Neglect neglect =
        turn->deed < FIRST_SHARP_DEED && !lapse ? neglect_in(then) : (Neglect){.who = NOBODY};
    char deed[PHRASE_SIZE], consequence[PHRASE_SIZE], what[2 * PHRASE_SIZE];
    word_deed(world, &told, deed);
    if (neglect.who == NOBODY)
        word_consequence(world, &told, lapse, consequence);
    else
        text_format(consequence, sizeof consequence, "left %s %s", then->people[neglect.who].title,
                    neglect.words);
    text_format(what, sizeof what, "%s %s", deed, consequence);
    Finding finding = compared(study, FINDING_MISTAKE, &told, from, to, what);
    finding.habit = neglect.who == NOBODY ? habit_of(&told, lapse) : neglect.habit;
    finding.suspect = neglect.who == NOBODY ? suspect_of(then, turn, lapse) : neglect.who;
    finding.room = room_kind_of(world, finding.suspect);
    return finding;
}

Finding word_wrong_room(const Study *study, const Turn *turn, PersonId guard,
                        const Continuation *from, const Continuation *to)
{
    const World *world = study->history.world;
    char room[TITLE_SIZE + 8], what[2 * PHRASE_SIZE];
    word_room(&world->content->map, turn->inside, room, sizeof room);
    text_format(what, sizeof what, "Taking %s first, within earshot of %s, made the rest harder",
                room, world->people[guard].title);
    Finding finding = compared(study, FINDING_MISTAKE, turn, from, to, what);
    finding.habit = HABIT_WRONG_ROOM_FIRST;
    finding.suspect = guard;
    finding.room = room_kind_of(world, guard);
    return finding;
}

Finding word_good_move(const Study *study, const Turn *turn, const Continuation *from,
                       const Continuation *to)
{
    char deed[PHRASE_SIZE], what[2 * PHRASE_SIZE];
    word_deed(study->history.world, turn, deed);
    text_format(what, sizeof what, "%s did better than the bots would have", deed);
    return compared(study, FINDING_GOOD, turn, from, to, what);
}

Finding word_luck(const Study *study, const Turn *turn, const Continuation *from,
                  const Continuation *to)
{
    const World *world = study->history.world;
    bool good = continuation_win(to) > continuation_win(from);
    const Event *event = dice_in_turn(study, turn, good);
    Moment moment = {.text = "Things might have gone otherwise."};
    Turn told = *turn;
    if (event) {
        PersonId cause = event->kind == EVENT_ROLL ? event->roll.cause.by : event->who;
        told.who = world_is_officer(world, cause) ? cause : turn->who;
        told.begin = event->tick;
        moment = timeline_moment(world, event);
    }
    if (event && event->kind == EVENT_SHOT)
        text_format(moment.text, sizeof moment.text, "%s missed %s.",
                    world->people[event->who].title, world->people[event->shot.target].title);
    char what[2 * PHRASE_SIZE];
    text_format(what, sizeof what, "%s %s luck", moment.text, good ? "Good" : "Bad");
    return compared(study, FINDING_LUCK, &told, from, to, what);
}
