/* What the keys of the player's own officer do. */
#include "game/ui/mission/play.h"

static const char NOTHING_TO_DO[] = "There is nothing to do here.";

void act_on_offer(Play *play, const Offer *offer)
{
    bool aimed = offer->command.item != NO_ITEM;
    if (offer->instead) {
        offer->instead(play);
        return;
    }
    if (offer->command.kind == COMMAND_MARKSMAN) {
        marksman_begin(play);
        return;
    }
    if (offer->command.kind == COMMAND_ORDER ||
        (offer->command.kind == COMMAND_SEE_BY && !client_is_paused(play->client))) {
        play_send(play, offer->command);
        return;
    }
    walking_stop(play);
    if (offer->command.kind == COMMAND_BANG && !aimed)
        throw_begin(play);
    else if (client_is_paused(play->client))
        play->next = *offer;
    else if (!point_is_somewhere(offer->at))
        walking_leave(play);
    else if (offer->command.kind == COMMAND_NONE)
        walking_travel(play, offer->at);
    else if (offer->command.kind == COMMAND_STEP)
        walking_enter(play, offer->at);
    else if (offer->command.kind == COMMAND_FIRE)
        play_send(play, offer->command);
    else if (offer->command.kind == COMMAND_DETONATE || aimed)
        play_attempt(play, offer->command);
    else
        walking_errand(play, offer->at, offer->command);
}

bool act_is_waiting(const Play *play)
{
    return play->next.title[0] != '\0';
}

void act_update(Play *play)
{
    Offer next = play->next;
    if (!act_is_waiting(play) || (play_officer(play) && play_lobby(play)->paused))
        return;
    play->next = (Offer){0};
    if (play_officer(play))
        act_on_offer(play, &next);
}

void act_on_tile(Play *play, Point at)
{
    const ViewPerson *person = scene_person_at(&play->scene, at);
    Offer offer;
    if (offer_at(play, at, &offer))
        act_on_offer(play, &offer);
    else if (person && person->in_sight && scene_is_enemy(&play->scene, person))
        target_choose(play, person->id);
    else
        act_on_offer(play, &(Offer){.title = "go there", .at = at});
}

/* A second press of the key that began some work would only begin it again. */
static void act_or_say(Play *play, const Offer *offer, const char *otherwise)
{
    if (!offer)
        play_say(play, "%s", otherwise);
    else if (offer_is_under_way(play, offer))
        threat_pause_end(play);
    else
        act_on_offer(play, offer);
}

static const char *why_no_mirror(const Play *play, const Offers *offers)
{
    return terrain_has(play->scene.terrain, offers->door, IS_SHUT)
               ? "You carry no mirror."
               : "There is no closed door here to look under.";
}

/* It is easy to stop a step short of a door, and take oneself to be at it. */
static const char *why_nothing(Play *play, const char *otherwise)
{
    enum { NEAR_M = 3 };
    Point door = stack_door(play);
    bool short_of_it = !scene_is_crews(&play->scene) && point_is_somewhere(door) &&
                       within_m(play->scene.you_at, door, NEAR_M) &&
                       !within_reach(play->scene.terrain, play->scene.you_at, door);
    return short_of_it ? "Nothing is in reach. {stack} walks up to the way in." : otherwise;
}

static void use(Play *play, const Offers *offers)
{
    const ViewPerson *target = view_person(play->scene.view, play->target);
    const Offer *obvious = offers_obvious(offers);
    Tile door = terrain_tile(play->scene.terrain, offers->door);
    if (!obvious && door_is_barred(door))
        play_explain_door(play, door_obstacle(door));
    else
        act_or_say(play, obvious,
                   target && person_is_danger(target)
                       ? "He can be cuffed once he gives up or is stunned."
                       : why_nothing(play, NOTHING_TO_DO));
}

static void act_here(Play *play, Binding binding)
{
    Offers offers;
    offers_list(play, &offers);
    if (binding == BIND_USE)
        use(play, &offers);
    else if (binding == BIND_BREACH)
        act_or_say(play, offers_breach(&offers),
                   why_nothing(play, "There is nothing here that you can breach."));
    else if (binding == BIND_MIRROR && play_is_peeking(play) && !client_is_paused(play->client))
        play_send(play, (Command){.kind = COMMAND_STOP});
    else if (binding == BIND_MIRROR)
        act_or_say(play, offers_find(&offers, COMMAND_MIRROR), why_no_mirror(play, &offers));
    else if (!door_menu_open(play, &offers))
        play_say(play, "%s", why_nothing(play, NOTHING_TO_DO));
}

static void toggle_pace(Play *play, Pace pace)
{
    bool already = play->pace == pace;
    play_send(play, (Command){.kind = COMMAND_PACE, .option = (int)(already ? PACE_WALK : pace)});
}

static void toggle_crouch(Play *play)
{
    bool already = view_person(play->scene.view, play->scene.you)->stance == STANCE_CROUCHED;
    walking_stop(play);
    play_send(play, (Command){.kind = COMMAND_STANCE,
                              .option = already ? STANCE_STANDING : STANCE_CROUCHED});
}

static bool acts_here(Binding binding)
{
    return binding == BIND_USE || binding == BIND_MORE || binding == BIND_BREACH ||
           binding == BIND_MIRROR;
}

/* With nothing to stop, the key is the prefix that stands in for Shift, which some terminals
 * cannot send with an arrow. */
static void stop(Play *play)
{
    if (walking_is_still(play) && play_officer(play)->work == COMMAND_NONE)
        play_prompt(play, &KEEP_GOING_PROMPT, NOWHERE);
    walking_stop(play);
    play_send(play, (Command){.kind = COMMAND_STOP});
}

void act_on_binding(Play *play, Binding binding)
{
    static const CommandKind PLAIN[BIND_COUNT + 1] = {[BIND_SHOUT] = COMMAND_SHOUT,
                                                      [BIND_RELOAD] = COMMAND_RELOAD,
                                                      [BIND_SWITCH] = COMMAND_SWITCH};
    if (PLAIN[binding] != COMMAND_NONE)
        play_send(play, (Command){.kind = PLAIN[binding]});
    else if (binding == BIND_TORCH)
        play_send(play, darkness_next_aid(play).command);
    else if (binding == BIND_STOP)
        stop(play);
    else if (acts_here(binding))
        act_here(play, binding);
    else if (binding == BIND_SNEAK || binding == BIND_RUN)
        toggle_pace(play, binding == BIND_SNEAK ? PACE_SNEAK : PACE_RUN);
    else if (binding == BIND_CROUCH)
        toggle_crouch(play);
    else if (binding == BIND_STACK)
        stack_up(play);
    else if (binding == BIND_THROW)
        throw_begin(play);
    else if (binding == BIND_FIRE)
        target_fire(play);
}

void act_in_pause(Play *play, Binding binding)
{
    if (acts_here(binding) || binding == BIND_THROW)
        act_on_binding(play, binding);
    else if (binding == BIND_STOP && act_is_waiting(play))
        play->next = (Offer){0};
    else if (binding != BIND_NOTHING)
        play_say(play, "The game is paused.");
}
