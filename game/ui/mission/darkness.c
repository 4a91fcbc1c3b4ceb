/* What the player can do about light: his torch and night vision, switches, and lamps to shoot. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

static bool has_night_vision(const Play *play)
{
    const Blueprint *blueprint = play->scene.blueprint;
    for (ItemId item = NO_ITEM + 1; item < blueprint->item_count; item++)
        if (blueprint->items[item].kind == ITEM_NIGHT_VISION && play_carried(play, item) > 0)
            return true;
    return false;
}

static SightAid present_aid(const Play *play)
{
    return view_person(play->scene.view, play->scene.you)->aid;
}

/* Night vision comes first, since it gives nothing away. */
Offer darkness_next_aid(const Play *play)
{
    SightAid now = present_aid(play);
    SightAid next = now == AID_TORCH                            ? AID_NONE
                    : now == AID_NONE && has_night_vision(play) ? AID_NIGHT_VISION
                                                                : AID_TORCH;
    static const char *const TITLES[SIGHT_AID_COUNT] = {"torch off", "torch on", "night vision"};
    Offer offer = {.command = {.kind = COMMAND_SEE_BY, .option = (int)next}};
    text_copy(offer.title, sizeof offer.title, TITLES[next]);
    return offer;
}

Offer darkness_work_switch(const MapScene *scene, const SwitchCard *card)
{
    static const char *const TITLES[2][2] = {{"turn the lights on", "turn the lights off"},
                                             {"restore the power", "cut the power"}};
    LightPlan plan = blueprint_lights(scene->blueprint);
    Point at = card->wiring.at;
    Offer offer = {.at = at, .command = {.kind = COMMAND_USE, .at = at}, .obvious = true};
    text_copy(
        offer.title, sizeof offer.title,
        TITLES[card->wiring.is_breaker][switch_is_on(&plan, &scene->view->lights, &card->wiring)]);
    return offer;
}

bool darkness_shoot_lamp(const Play *play, Point at, Offer *offer)
{
    const MapScene *scene = &play->scene;
    const ItemCard *gun = play_weapon(play);
    LightPlan plan = blueprint_lights(scene->blueprint);
    int lamp = lamp_at(&plan, &scene->view->lights, at);
    if (lamp < 0 || !scene->blueprint->has_shadows || !gun || gun->needs_skin ||
        !lamp_shines(&plan, &scene->view->lights, lamp) || !scene_in_view(scene, at) ||
        terrain_tile(scene->terrain, at) == TILE_OUTSIDE)
        return false;
    *offer = (Offer){.title = "shoot out the lamp",
                     .at = at,
                     .command = {.kind = COMMAND_FIRE, .at = at, .flag = true}};
    return true;
}

bool darkness_nearest_lamp(const Play *play, Offer *offer)
{
    const Blueprint *blueprint = play->scene.blueprint;
    int least = INT32_MAX;
    for (const Lamp *it = blueprint->lamps; it < blueprint->lamps + blueprint->lamp_count; it++) {
        int distance = distance_squared(play->scene.you_at, it->at);
        if (distance < least && darkness_shoot_lamp(play, it->at, offer))
            least = distance;
    }
    return least < INT32_MAX;
}

bool darkness_matters(const Play *play)
{
    return present_aid(play) != AID_NONE ||
           view_person(play->scene.view, play->scene.you)->light != LIGHT_LIT;
}
