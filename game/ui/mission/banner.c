/* The strip at the top of the map, for what must not be missed in the log. */
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum { NOTICE_TICKS = SECONDS(2), RUNNER_TICKS = SECONDS(10) };

void banner_notice(Play *play, const Notice *notice)
{
    Banner *banner = &play->banner;
    bool alarming = notice->kind == EVENT_THREAT || notice->kind == EVENT_PENALTY ||
                    notice->kind == EVENT_GRABBED || notice->kind == EVENT_RESUMED ||
                    notice->kind == EVENT_UNMASKED || notice->kind == EVENT_UNCUFFED ||
                    notice->kind == EVENT_LEFT;
    bool news = notice->kind == EVENT_COUNTDOWN || notice->kind == EVENT_REVEALED;
    /* "Up again" follows at once on being cut free, and says less. */
    bool told = notice->kind == EVENT_RESUMED && notice->who == banner->about &&
                play->scene.now < banner->until;
    bool stopped = notice->kind == EVENT_DOWNED || notice->kind == EVENT_KILLED ||
                   notice->kind == EVENT_SURRENDERED;
    if (stopped && notice->who == banner->about)
        banner->until = 0;
    if (told || (!alarming && !news))
        return;
    *banner = (Banner){.paper = alarming ? PAPER_ALARM : PAPER_SELECTED,
                       .about = notice->kind == EVENT_UNCUFFED ? notice->other : notice->who,
                       .until = play->scene.now + NOTICE_TICKS};
    text_copy(banner->text, sizeof banner->text, notice->text);
}

/* A View says nothing of what an unseen man is doing, so without this the screen would go calm
 * while he is at the bomb. */
void banner_update(Play *play)
{
    const View *view = play->scene.view;
    Banner *runner = &play->runner;
    if (scene_is_crews(&play->scene))
        return;
    for (const ViewPerson *person = view->people; person < view->people + view->person_count;
         person++) {
        if (person->intent != INTENT_NONE) {
            *runner = (Banner){
                .paper = PAPER_ALARM, .about = person->id, .until = play->scene.now + RUNNER_TICKS};
            text_format(runner->text, sizeof runner->text, "%s is out of sight: stop him!",
                        person->title);
        } else if (person->in_sight && person->id == runner->about) {
            runner->until = 0;
        }
    }
}

static bool has_lost_runner(const Play *play)
{
    const ViewPerson *runner = view_person(play->scene.view, play->runner.about);
    return play->scene.now < play->runner.until && !(runner && runner->in_sight);
}

static void draw_strip(Canvas map, Paper paper, const char *text)
{
    int width = text_columns(text) + 4;
    Canvas banner =
        canvas_part(map, max_int(0, (map.width - width) / 2), 0, min_int(width, map.width), 1);
    canvas_fill(banner, paper);
    canvas_text_centred(banner, 0, INK_BRIGHT, text);
}

/* NULL for nobody, or one who has left. */
static const char *name_of(const Play *play, int participant)
{
    const Participant *it = lobby_participant(play_lobby(play), participant);
    return !it ? NULL : it->id == link_participant(play->client->link)->id ? "you" : it->name;
}

/* False when the instructor is doing nothing to tell of. */
static bool describe_class(const Play *play, char *out, size_t size)
{
    const Lobby *lobby = play_lobby(play);
    const char *pauser = lobby->solo ? NULL : name_of(play, lobby->paused_by);
    const char *shower = name_of(play, lobby->shown_by);
    bool own = lobby->shown_by == link_participant(play->client->link)->id;
    char view[NAME_SIZE + 32] = "";
    out[0] = '\0';
    if (client_is_paused(play->client))
        text_format(out, size, "PAUSED%s%s%s", pauser ? " by " : "", pauser ? pauser : "",
                    shower ? ". " : "");
    if (shower)
        text_format(view, sizeof view, own ? "Everyone has %sr view" : "You have %s's view",
                    shower);
    text_append(out, size, view);
    return out[0] != '\0';
}

/* A loss for the police, as by a dead hostage, need be no win for the crew. */
static void draw_result_for_crew(const Play *play, Canvas map, Result result)
{
    const View *view = play->scene.view;
    int men = 0, away = 0;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        men += it->role == ROLE_SUSPECT;
        away += it->role == ROLE_SUSPECT && it->status == STATUS_ESCAPED;
    }
    char tally[48];
    text_format(tally, sizeof tally, "%d OF %d GOT AWAY", away, men);
    if (away > 0)
        draw_strip(map, PAPER_SELECTED, away == men ? "THE CREW GOT AWAY" : tally);
    else if (result == RESULT_WIN)
        draw_strip(map, PAPER_ALARM, "THE POLICE HAVE WON");
    else
        draw_strip(map, PAPER_SELECTED,
                   result == RESULT_TIMEOUT ? "THE CREW HELD OUT" : "THE POLICE HAVE FAILED");
}

static void draw_result(const Play *play, Canvas map, Result result)
{
    if (result == RESULT_PLAN_ENDED)
        draw_strip(map, PAPER_SELECTED, "THE END");
    else if (link_participant(play->client->link)->side == SIDE_SUSPECTS)
        draw_result_for_crew(play, map, result);
    else if (result == RESULT_WIN)
        draw_strip(map, PAPER_SELECTED, "MISSION COMPLETE");
    else
        draw_strip(map, PAPER_ALARM, "MISSION FAILED");
}

static void draw_placing(const Play *play, Canvas map)
{
    char text[80];
    bool ready = link_participant(play->client->link)->ready;
    text_format(text, sizeof text, "%s: %d s",
                !play_runs_crew(play) ? "The crew is taking its places"
                : ready               ? "Ready. Waiting for the rest of the crew"
                                      : "Place your men and traps",
                play_lobby(play)->wait_s);
    draw_strip(map, PAPER_SELECTED, text);
}

/* The round goes on while the police have hostages to lead out, or evidence to bag. */
static bool crew_is_out_of_it(const Play *play)
{
    if (!play_runs_crew(play))
        return false;
    const View *view = play->scene.view;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++)
        if (it->role == ROLE_SUSPECT && it->status <= STATUS_SURRENDERED)
            return false;
    return true;
}

void banner_draw(const Play *play, Canvas map)
{
    const Link *link = play->client->link;
    Result result = play->scene.view->result;
    char why[sizeof play->threat_pause.reason + 16], class[2 * NAME_SIZE + 48];
    text_format(why, sizeof why, "PAUSED: %s!", play->threat_pause.reason);
    if (result != RESULT_NONE)
        draw_result(play, map, result);
    else if (link_state(link) != LINK_JOINED)
        draw_strip(map, PAPER_ALARM, link_status(link));
    else if (play_lobby(play)->placing && !client_is_paused(play->client))
        draw_placing(play, map);
    else if (threat_pause_holds(play))
        draw_strip(map, PAPER_ALARM, why);
    else if (describe_class(play, class, sizeof class) &&
             (client_is_paused(play->client) || play->scene.now >= play->banner.until))
        draw_strip(map, PAPER_SELECTED, class);
    else if (play->scene.now < play->banner.until)
        draw_strip(map, play->banner.paper, play->banner.text);
    else if (crew_is_out_of_it(play))
        draw_strip(map, PAPER_ALARM, "You have no man left. The police are finishing.");
    else if (has_lost_runner(play))
        draw_strip(map, play->runner.paper, play->runner.text);
}
