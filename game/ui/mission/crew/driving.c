/* A player of the crew in one man's body: what that man can do, and how he is lost. Walking, aiming
 * and firing are as for an officer. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { TOLD_TICKS = SECONDS(4) };

void driving_let_go(Play *play)
{
    walking_stop(play);
    link_ask(play->client->link, REQUEST_TAKE_OVER, NOBODY);
}

/* By the nearest way out that he can get to. */
static void get_away(Play *play)
{
    const View *view = play->scene.view;
    Point best = NOWHERE;
    int least_dm = NAV_ANY_LENGTH_DM;
    for (const ViewThing *it = view->things; it < view->things + view->thing_count; it++) {
        Route route;
        if (it->kind == THING_LEFTOVER &&
            walking_route(play, walking_all_rules(), it->at, false, &route) &&
            route.length_dm < least_dm) {
            best = it->at;
            least_dm = route.length_dm;
        }
    }
    if (!point_is_somewhere(best)) {
        play_say(play, "There is no way out from here.");
        return;
    }
    if (play->scene.now < view->getaway_at)
        play_say(play, "He must wait there until the getaway comes.");
    walking_travel(play, best);
}

static void add_door_work(const Play *play, Offers *offers)
{
    static const struct {
        DoorAction action;
        CommandKind kind;
        bool flag;
        const char *title;
    } WORKS[] = {
        {DOOR_OPEN, COMMAND_OPEN, false, "open"},
        {DOOR_CLOSE, COMMAND_CLOSE, false, "close"},
        {DOOR_UNLOCK, COMMAND_LOCK, true, "unlock"},
        {DOOR_UNBARRICADE, COMMAND_BARRICADE, true, "clear the barricade"},
        {DOOR_LOCK, COMMAND_LOCK, false, "lock"},
        {DOOR_BARRICADE, COMMAND_BARRICADE, false, "barricade"},
        {DOOR_FORCE, COMMAND_KICK, false, "kick"},
    };
    Tile tile = terrain_tile(play->scene.terrain, offers->door);
    for (int i = 0; i < COUNT_OF(WORKS); i++) {
        Offer offer = {
            .at = offers->door,
            .command = {.kind = WORKS[i].kind, .at = offers->door, .flag = WORKS[i].flag},
            .obvious = WORKS[i].action == door_next_action(tile)};
        text_copy(offer.title, sizeof offer.title, WORKS[i].title);
        if (door_allows(tile, WORKS[i].action))
            offers_add(offers, offer);
    }
}

static void add_comrade(Offers *offers, const ViewPerson *person)
{
    Offer offer = {.at = person->at,
                   .command = {.kind = COMMAND_UNCUFF, .target = person->id},
                   .obvious = true};
    text_format(offer.title, sizeof offer.title, "cut %s free", person->title);
    if (person->role == ROLE_SUSPECT && person->status == STATUS_CUFFED)
        offers_add(offers, offer);
}

static void add_what_is_in_reach(const Play *play, Offers *offers)
{
    const MapScene *scene = &play->scene;
    const View *view = scene->view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->in_sight && within_reach(scene->terrain, scene->you_at, it->at))
            add_comrade(offers, it);
    for (int i = 0; i < scene->blueprint->switch_count; i++)
        if (within_reach(scene->terrain, scene->you_at, scene->blueprint->switches[i].wiring.at))
            offers_add(offers, darkness_work_switch(scene, &scene->blueprint->switches[i]));
    for (const ViewThing *it = view->things; it < view->things + view->thing_count; it++)
        if (it->kind == THING_WEAPON && within_reach(scene->terrain, scene->you_at, it->at))
            offers_add(offers, (Offer){.title = "take the weapon",
                                       .at = it->at,
                                       .command = {.kind = COMMAND_PICK_UP, .at = it->at},
                                       .obvious = !play_weapon(play)});
}

static void give_up(Play *play)
{
    walking_stop(play);
    play_send(play, (Command){.kind = COMMAND_SURRENDER});
}

void driving_offers(const Play *play, Offers *offers)
{
    add_what_is_in_reach(play, offers);
    add_door_work(play, offers);
    offers_add(offers, (Offer){.title = "get away", .instead = get_away});
    offers_add(offers, (Offer){.title = "give up", .instead = give_up});
    offers_add(offers, (Offer){.title = "command the crew", .instead = driving_let_go});
}

static bool press_turn(Play *play, Press press, Binding binding)
{
    (void)press;
    if (binding > BIND_NORTHWEST)
        return false;
    play_prompt(play, NULL, NOWHERE);
    walking_stop(play);
    play_send(play, (Command){.kind = COMMAND_FACE, .option = (int)binding});
    return true;
}

static void describe_turn(Play *play, KeyLine *line)
{
    line_lead(line, INK_WARNING, "Turn on the spot:");
    line_move(line, play, "which way");
}

static const Prompt TURN_PROMPT = {.press = press_turn, .describe = describe_turn};

static bool is_for_officers(Binding binding)
{
    return binding == BIND_MIRROR || binding == BIND_THROW || binding == BIND_SHOUT ||
           binding == BIND_GO || binding == BIND_COUNTDOWN || binding == BIND_END ||
           (binding >= BIND_SAY_READY && binding <= BIND_SAY_HELP);
}

bool driving_press(Play *play, Binding binding)
{
    if (binding == BIND_ORDER)
        driving_let_go(play);
    else if (binding == BIND_STACK)
        play_prompt(play, &TURN_PROMPT, NOWHERE);
    else if (is_for_officers(binding))
        play_say(play, "That key is the police's. {help} has the crew's.");
    else
        return false;
    return true;
}

void driving_describe(Play *play, KeyLine *line)
{
    Offers offers;
    offers_list(play, &offers);
    const Offer *obvious = offers_obvious(&offers);
    const ViewPerson *target = view_person(play->scene.view, play->target);
    if (target && scene_in_view(&play->scene, target->at) && play_weapon(play)) {
        line_lead(line, INK_BAD, "%s:", target->title);
        line_binding(line, play, BIND_FIRE, "fire");
    } else if (point_is_somewhere(offers.door)) {
        describe_tile(play, offers.door, line);
    }
    if (obvious && offer_is_under_way(play, obvious))
        line_binding(line, play, BIND_STOP, "stop");
    else if (obvious)
        line_binding(line, play, BIND_USE, obvious->title);
    if (line->count == 0)
        line_move(line, play, "move");
    line_binding(line, play, BIND_MORE, "more");
    line_binding(line, play, BIND_ORDER, "command the crew");
    line_binding(line, play, BIND_STACK, "turn");
    line_binding(line, play, BIND_CHAT, "chat");
    line_binding(line, play, BIND_RUN, play->pace == PACE_RUN ? "walk" : "run");
    line_binding(line, play, BIND_TRAVEL, "travel");
    line_storeys(line, play);
}

/* NULL while he does as the player says. */
static const char *why_lost(const Play *play, const ViewPerson *man)
{
    static const char *const ENDS[STATUS_COUNT] = {
        [STATUS_CUFFED] = "is cuffed", [STATUS_DOWN] = "is down", [STATUS_DEAD] = "is dead"};
    if (man->status == STATUS_SURRENDERED)
        return play->last_sent.kind == COMMAND_SURRENDER ? "has given up" : "has lost his nerve";
    if (man->status != STATUS_ACTIVE)
        return ENDS[man->status] ? ENDS[man->status] : "has got away";
    if (!man->compelled)
        return NULL;
    return man->intent == INTENT_OBJECT ? "runs to his task" : "passed the hostage roll";
}

static void tell_of_loss(Play *play, const ViewPerson *man, const char *why)
{
    Banner *banner = &play->banner;
    *banner = (Banner){.paper = PAPER_ALARM, .until = play->scene.now + TOLD_TICKS};
    text_format(banner->text, sizeof banner->text, "%s %s: out of your hands", man->title, why);
    play_say(play, "%s.", banner->text);
}

static void note_players(Play *play)
{
    const Lobby *lobby = play_lobby(play);
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++) {
        const ViewTeammate *man = view_teammate(play->scene.view, it->officer);
        if (!man)
            continue;
        ptrdiff_t place = man - play->scene.view->teammates;
        play->notes.players[place] = man->id == play->scene.you ? "you" : it->name;
        play->notes.cut_off[place] = it->away;
    }
}

/* The server may take the man away before the View shows why, or after. */
void driving_update(Play *play)
{
    enum { GRACE = TICKS_PER_SECOND / 2 };
    play->notes.placing = play_lobby(play)->placing;
    note_players(play);
    if (!play_runs_crew(play))
        return;
    if (play_officer(play))
        play->panned = play->scene.you_at;
    if (play->scene.you != NOBODY && play->scene.you != play->driven.lost) {
        play->driven.man = play->scene.you;
        play->driven.until = play->scene.now + GRACE;
    }
    const ViewPerson *man = view_person(play->scene.view, play->driven.man);
    const char *why = man && play->scene.now <= play->driven.until ? why_lost(play, man) : NULL;
    if (why) {
        tell_of_loss(play, man, why);
        play->driven.lost = man->id;
        play->driven.man = NOBODY;
    }
    if (why && play->scene.you == man->id)
        driving_let_go(play);
    if (play->scene.you != play->driven.lost)
        play->driven.lost = NOBODY;
}
