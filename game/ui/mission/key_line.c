/* The bottom line, which always says what the keys would do here. The most useful come first, and
 * those that do not fit are left out. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"
#include "game/ui/sidebar.h"
#include "game/ui/stuns.h"

void line_lead(KeyLine *line, Ink ink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_vformat(line->lead, sizeof line->lead, format, arguments);
    va_end(arguments);
    line->lead_ink = ink;
}

void line_key(KeyLine *line, uint32_t code, const char *text)
{
    if (line->count == MAX_HINTS_SHOWN)
        return;
    text_copy(line->texts[line->count], sizeof line->texts[0], text);
    line->hints[line->count] = (KeyHint){.code = code, .text = line->texts[line->count]};
    line->count++;
}

void line_keys_named(KeyLine *line, const char *name, const char *text)
{
    if (line->count < MAX_HINTS_SHOWN) {
        line_key(line, PRESS_NONE, text);
        line->hints[line->count - 1].name = name;
    }
}

void line_binding(KeyLine *line, const Play *play, Binding binding, const char *text)
{
    line_key(line, keymap_key(&play->client->settings.keymap, binding), text);
}

void line_move(KeyLine *line, const Play *play, const char *text)
{
    keymap_move_name(&play->client->settings.keymap, line->move_name, sizeof line->move_name);
    line_keys_named(line, line->move_name, text);
}

void line_storeys(KeyLine *line, const Play *play)
{
    const Keymap *keymap = &play->client->settings.keymap;
    char up[KEY_NAME_SIZE], down[KEY_NAME_SIZE];
    if (play->scene.blueprint->storey_count < 2)
        return;
    key_name(keymap_key(keymap, BIND_UPSTAIRS), up, sizeof up);
    key_name(keymap_key(keymap, BIND_DOWNSTAIRS), down, sizeof down);
    text_format(line->storeys_name, sizeof line->storeys_name, "%s %s", up, down);
    line_keys_named(line, line->storeys_name, "storeys");
}

static void describe_watchers_use(Play *play, KeyLine *line)
{
    if (play_lobby(play)->demonstration)
        line_binding(line, play, BIND_USE, "try it yourself");
    else if (teaching_is_allowed(play))
        line_binding(line, play, BIND_USE, "point");
    else if (squad_has_team(play->scene.view, TEAM_LEAD) &&
             client_may(play->client, REQUEST_TAKE_OVER))
        line_binding(line, play, BIND_USE, "take over a bot");
}

static void describe_watching(Play *play, KeyLine *line)
{
    const ViewPerson *you = view_person(play->scene.view, play->scene.you);
    if (play_lobby(play)->demonstration)
        line_lead(line, INK_BRIGHT, "Demonstration:");
    else if (teaching_is_allowed(play))
        line_lead(line, INK_BRIGHT, "Instructor:");
    else
        line_lead(line, you ? INK_BAD : INK_BRIGHT, "%s",
                  !you                         ? "Watching:"
                  : you->status == STATUS_DOWN ? "You are down:"
                                               : "You are out:");
    describe_watchers_use(play, line);
    line_binding(line, play, BIND_TARGET,
                 play->inspecting               ? "next mind"
                 : scene_is_crews(&play->scene) ? "next man"
                                                : "next officer");
    if (client_may(play->client, REQUEST_PAUSE) && !play_lobby(play)->paused)
        line_binding(line, play, BIND_PAUSE, "pause");
    line_move(line, play, "scroll");
    line_storeys(line, play);
}

static void describe_waiting(Play *play, KeyLine *line)
{
    line_lead(line, INK_WARNING, "Waiting for the crew:");
    line_binding(line, play, BIND_TRAVEL, "look");
    line_binding(line, play, BIND_CHAT, "chat");
    line_binding(line, play, BIND_PING, "mark the map");
}

static void describe_go_code(Play *play, KeyLine *line)
{
    char go[TITLE_SIZE + 24];
    int code = awaited_code(play);
    if (code == 0)
        return;
    text_format(go, sizeof go, "%s, %s!", scene_go_code(&play->scene, code),
                code != marksman_awaited_code(play) ? "go"
                : code == squad_code(play)          ? "shoot and go"
                                                    : "shoot");
    line_binding(line, play, BIND_GO, go);
}

static void describe_choices_in_pause(Play *play, KeyLine *line)
{
    Offers offers;
    offers_list(play, &offers);
    const Offer *obvious = offers_obvious(&offers);
    if (obvious && !act_is_waiting(play) && !offer_is_under_way(play, obvious))
        line_binding(line, play, BIND_USE, obvious->title);
    if (offers.count > 0)
        line_binding(line, play, BIND_MORE, "more");
    if (has_squad(play))
        line_binding(line, play, BIND_ORDER, "order");
    describe_go_code(play, line);
}

static void describe_pause(Play *play, KeyLine *line)
{
    bool waiting = act_is_waiting(play);
    line_lead(line, INK_WARNING, "Paused%s%s:", waiting ? ", then " : "", play->next.title);
    if (client_may(play->client, REQUEST_PAUSE))
        line_binding(line, play, BIND_PAUSE, "play on");
    if (waiting || client_may(play->client, REQUEST_INSPECT))
        line_binding(line, play, BIND_STOP, waiting ? "cancel" : "one tick");
    if (play->inspecting)
        line_binding(line, play, BIND_TARGET, "next mind");
    if (play_officer(play))
        describe_choices_in_pause(play, line);
    else
        describe_watchers_use(play, line);
    if (play_lobby(play)->participant_count > 1)
        line_binding(line, play, BIND_CHAT, "chat");
    line_binding(line, play, BIND_TRAVEL, "look");
}

static void describe_answers(Play *play, const ViewPerson *target, KeyLine *line)
{
    if (vest_defeats_weapon(play, target))
        line_binding(line, play, BIND_SWITCH, "switch: a vest");
    else if (target->force == FORCE_LETHAL)
        line_binding(line, play, BIND_FIRE, "fire");
    line_binding(line, play, BIND_SHOUT, "shout");
}

static void describe_threat(Play *play, const ViewPerson *target, KeyLine *line)
{
    Ink ink;
    char stun[STUN_VERDICT_SIZE];
    const char *verdict = force_verdict(target, &ink);
    if (scene_is_stunned(&play->scene, target)) {
        ink = stun_verdict(&play->scene, target, false, stun);
        verdict = stun;
    }
    line_lead(line, ink, "%s, %s", target->title, verdict);
    describe_answers(play, target, line);
}

static void describe_threat_pause(Play *play, KeyLine *line)
{
    const ViewPerson *target = view_person(play->scene.view, play->target);
    line_lead(line, INK_WARNING, "%s",
              threat_pause_awaits_release(play) ? "Let go, then act:" : "Act to play on:");
    if (target && scene_in_view(&play->scene, target->at))
        describe_answers(play, target, line);
    describe_go_code(play, line);
    line_move(line, play, "move");
    line_binding(line, play, BIND_PAUSE, "play on");
    if (has_squad(play))
        line_binding(line, play, BIND_ORDER, "order first");
}

static bool has_more_here(const Play *play, const Offers *offers)
{
    return offers->count - offers->about_light > 1 &&
           terrain_has(play->scene.terrain, offers->door, BLOCKS_WALK);
}

static void describe_pace(Play *play, KeyLine *line)
{
    if (play->pace == PACE_RUN)
        line_binding(line, play, BIND_RUN, "walk");
    else
        line_binding(line, play, BIND_SNEAK, play->pace == PACE_SNEAK ? "walk" : "sneak");
}

/* Force comes last at a door that would simply open. */
static void describe_door(Play *play, const Offers *offers, KeyLine *line)
{
    const Offer *breach = offers_breach(offers);
    bool forced = !offers_find(offers, COMMAND_OPEN) || offers_find(offers, COMMAND_DETONATE);
    if (offers_find(offers, COMMAND_BANG) && play->scene.now >= play->burst_due)
        line_binding(line, play, BIND_THROW, "crack and bang");
    if (breach && forced)
        line_binding(line, play, BIND_BREACH, breach->title);
    describe_pace(play, line);
    if (has_more_here(play, offers))
        line_binding(line, play, BIND_MORE, "more");
    if (offers_find(offers, COMMAND_MIRROR) && !play_is_peeking(play))
        line_binding(line, play, BIND_MIRROR, "mirror");
    if (breach && !forced)
        line_binding(line, play, BIND_BREACH, breach->title);
}

static void describe_dark_and_team(Play *play, const Offers *offers, KeyLine *line)
{
    if (play->scene.blueprint->has_shadows && darkness_matters(play))
        line_binding(line, play, BIND_TORCH, darkness_next_aid(play).title);
    if (offers->about_light > 1 && !has_more_here(play, offers))
        line_binding(line, play, BIND_MORE, "lights");
    if (has_squad(play))
        line_binding(line, play, BIND_ORDER, "order");
    if (play_lobby(play)->participant_count > 1)
        line_binding(line, play, BIND_CHAT, "chat");
}

static void describe_grenade(Play *play, KeyLine *line)
{
    ItemId grenade = throw_grenade(play);
    if (grenade != NO_ITEM && !play_lobby(play)->station)
        line_binding(line, play, BIND_THROW,
                     play->scene.blueprint->items[grenade].kind == ITEM_FLASHBANG ? "flashbang"
                                                                                  : "grenade");
}

/* With nothing at hand, there is room for the ways of getting about. */
static void describe_roaming(Play *play, const Offers *offers, KeyLine *line)
{
    line_move(line, play, "move");
    if (play_lobby(play)->station)
        line_binding(line, play, BIND_MENU, "missions and more");
    else
        line_binding(line, play, BIND_STACK, "stack on a door");
    describe_dark_and_team(play, offers, line);
    describe_pace(play, line);
    line_binding(line, play, BIND_TRAVEL, "travel");
    line_storeys(line, play);
    if (play->pace != PACE_RUN)
        line_binding(line, play, BIND_RUN, "run");
    describe_grenade(play, line);
    line_binding(line, play, BIND_STOP, walking_is_still(play) ? "keep going" : "stop");
    if (!play_lobby(play)->station && offers->about_light <= 1 &&
        offers_find(offers, COMMAND_MARKSMAN))
        line_binding(line, play, BIND_MORE, "marksman");
}

static void describe_playing(Play *play, KeyLine *line)
{
    Offers offers;
    offers_list(play, &offers);
    const Offer *obvious = offers_obvious(&offers);
    const ViewPerson *target = view_person(play->scene.view, play->target);
    bool facing_him = target && person_is_danger(target) && scene_in_view(&play->scene, target->at);
    if (facing_him)
        describe_threat(play, target, line);
    else if (point_is_somewhere(offers.door) && (!obvious || point_equal(obvious->at, offers.door)))
        describe_tile(play, offers.door, line);

    if (target_of_drill(play))
        line_binding(line, play, BIND_FIRE, "fire");
    describe_go_code(play, line);
    if (play_is_peeking(play))
        line_binding(line, play, BIND_MIRROR, "take it out");
    if (obvious && offer_is_under_way(play, obvious))
        line_binding(line, play, BIND_STOP, "stop");
    else if (obvious)
        line_binding(line, play, BIND_USE, obvious->title);
    if (play->scene.view->danger_over)
        line_binding(line, play, BIND_END, "end the mission");

    if (offers_breach(&offers) || has_more_here(play, &offers)) {
        describe_door(play, &offers, line);
    } else if (line->count == 0 || (play_lobby(play)->station && line->count == 1)) {
        describe_roaming(play, &offers, line);
        return;
    } else {
        describe_pace(play, line);
    }
    describe_dark_and_team(play, &offers, line);
    if (!offers_find(&offers, COMMAND_BANG) &&
        !door_is_barred(terrain_tile(play->scene.terrain, offers.door)))
        describe_grenade(play, line);
    if (!walking_is_still(play) && play_officer(play)->work == COMMAND_NONE)
        line_binding(line, play, BIND_STOP, "stop");
}

/* Returns the x after it. */
static int draw_work(const Play *play, Canvas row, int x)
{
    enum { BAR_WIDTH = 8 };
    const ViewTeammate *you = play_officer(play);
    if (!you || you->work == COMMAND_NONE || you->work_ends <= play->scene.now)
        return x;
    x = canvas_text(row, x, 0, INK_BRIGHT, work_title(you->work)) + 1;
    return canvas_bar(row, x, 0, BAR_WIDTH, INK_TITLE, play->scene.now - you->work_began,
                      you->work_ends - you->work_began) +
           2;
}

/* At the right end, where there is always room for it. Returns where it begins. */
static int draw_last_hint(const Play *play, Canvas row)
{
    const Keymap *keymap = &play->client->settings.keymap;
    KeyHint hint = {.code = keymap_key(keymap, BIND_HELP), .text = "help"};
    if (play->prompt)
        hint = (KeyHint){.code = PRESS_ESCAPE, .text = "back"};
    else if (play->inspecting)
        hint = (KeyHint){.code = PRESS_ESCAPE, .text = "close"};
    else if (client_may(play->client, REQUEST_SCOPE))
        hint = (KeyHint){.code = keymap_key(keymap, BIND_TOOLS),
                         .text = teaching_is_allowed(play) ? "teach" : "tools"};
    int x = row.width + 1 - canvas_hints((Canvas){.width = row.width}, 0, 0, &hint, 1);
    canvas_hints(row, x, 0, &hint, 1);
    return x;
}

void key_line_draw(Play *play, Canvas row)
{
    KeyLine line = {0};
    canvas_fill(row, PAPER_BAR);
    if (play->scene.view->result != RESULT_NONE)
        return;
    if (play->prompt)
        play->prompt->describe(play, &line);
    else if (threat_pause_holds(play))
        describe_threat_pause(play, &line);
    else if (commanding_now(play))
        commanding_describe(play, &line);
    else if (play_lobby(play)->placing && play_officer(play))
        describe_waiting(play, &line);
    else if (play_runs_crew(play))
        driving_describe(play, &line);
    else if (client_is_paused(play->client))
        describe_pause(play, &line);
    else if (play_officer(play))
        describe_playing(play, &line);
    else
        describe_watching(play, &line);

    row = canvas_part(row, 0, 0, draw_last_hint(play, row) - 2, 1);
    int x = play->prompt || threat_pause_holds(play) ? 1 : draw_work(play, row, 1);
    if (line.lead[0] && x == 1)
        x = canvas_text_fit(row, x, 0, row.width - 19, line.lead_ink, line.lead) + 2;
    if (play->prompt == &CHAT_PROMPT)
        canvas_rest_cursor(row, x - 3, 0);
    canvas_hints(row, x, 0, line.hints, line.count);
}
