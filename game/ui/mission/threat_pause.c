/* Solo play stands still by itself on a new threat, until the player does something about it. */
#include "game/base/clock.h"
#include "game/base/text.h"
#include "game/ui/mission/play.h"

enum {
    /* A key that comes sooner was on its way before the player could have read anything. */
    READING_MS = 600,
    /* A key that comes again sooner is being held, or hammered. */
    SAME_KEY_MS = 300,
    FIGHT_LAPSES = SECONDS(10),
    /* Those who aim this soon after a pause are part of what it showed. */
    SAME_MOMENT = TICKS_PER_SECOND / 3,
};

bool threat_pause_holds(const Play *play)
{
    return play->threat_pause.reason[0] != '\0';
}

void threat_pause_end(Play *play)
{
    play->threat_pause.reason[0] = '\0';
}

static bool is_wanted(const Play *play)
{
    const Lobby *lobby = play_lobby(play);
    return play->client->settings.pause_on_threat && lobby->solo && !lobby->demonstration &&
           play_officer(play) && !play->inspecting && play->scene.view->result == RESULT_NONE;
}

static bool aims_anew(const Play *play, const ViewPerson *person, const LastSeen *before)
{
    const ThreatPause *pause = &play->threat_pause;
    bool just_paused = pause->began_ms != 0 && play->scene.now < pause->began + SAME_MOMENT;
    return person->aiming_at != NOBODY && play->scene.now >= before->fighting_until && !just_paused;
}

static const char *name_of(const Play *play, PersonId id)
{
    const ViewPerson *person = view_person(play->scene.view, id);
    return id == play->scene.you ? "you" : person ? person->title : "someone";
}

/* False when there is nothing new in him. */
static bool describe_news(const Play *play, const ViewPerson *person, char *out, size_t size)
{
    const LastSeen *before = &play->last_seen[person->id];
    bool known = before->status != STATUS_ABSENT;
    if (person->intent != INTENT_NONE && person->intent != before->intent)
        text_format(out, size, "%s is going for %s", person->title,
                    person->intent == INTENT_HOSTAGE ? "a hostage" : "a bomb, alarm or evidence");
    else if (known && before->role != ROLE_SUSPECT)
        text_format(out, size, "%s is one of them", person->title);
    else if (known && before->status != STATUS_ACTIVE)
        text_format(out, size, "%s is %s", person->title,
                    before->status == STATUS_CUFFED ? "cut free" : "up again");
    else if (person->holding != NOBODY && !before->holding)
        text_format(out, size, "%s has grabbed %s", person->title, name_of(play, person->holding));
    else if (aims_anew(play, person, before))
        text_format(out, size, "%s aims at %s", person->title, name_of(play, person->aiming_at));
    else
        return false;
    return true;
}

static void remember(Play *play, const ViewPerson *person)
{
    LastSeen *seen = &play->last_seen[person->id];
    bool fighting = person->aiming_at != NOBODY || person->intent != INTENT_NONE;
    *seen = (LastSeen){.role = person->role,
                       .status = person->status,
                       .intent = person->intent,
                       .armed = person->armed,
                       .holding = person->holding != NOBODY,
                       .fighting_until =
                           fighting ? play->scene.now + FIGHT_LAPSES : seen->fighting_until};
}

static void begin(Play *play, const ViewPerson *person)
{
    ThreatPause *pause = &play->threat_pause;
    if (!describe_news(play, person, pause->reason, sizeof pause->reason))
        return;
    pause->began = play->scene.now;
    pause->began_ms = clock_now_ms();
    play->client->stale = true;
}

void threat_pause_update(Play *play)
{
    const View *view = play->scene.view;
    bool wanted = is_wanted(play) && !client_is_paused(play->client);
    if (!is_wanted(play))
        threat_pause_end(play);
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        if (!it->in_sight)
            continue;
        if (wanted && person_is_danger(it) && !threat_pause_holds(play))
            begin(play, it);
        remember(play, it);
    }
}

/* Whether the key was pressed before the player could have taken in the pause, or has been held or
 * hammered since then. */
static bool is_unwitting(const ThreatPause *pause, Press press, int64_t now_ms)
{
    return now_ms - pause->began_ms < READING_MS || press.stroke == STROKE_REPEAT ||
           (press.code == pause->last_key && now_ms - pause->last_key_ms < SAME_KEY_MS);
}

bool threat_pause_awaits_release(const Play *play)
{
    const ThreatPause *pause = &play->threat_pause;
    int64_t left_ms = pause->last_key_ms + SAME_KEY_MS - clock_now_ms();
    if (pause->last_key == PRESS_NONE || left_ms <= 0)
        return false;
    client_wake_in(play->client, (int)left_ms);
    return true;
}

bool threat_pause_takes(Play *play, Press press, Binding binding)
{
    ThreatPause *pause = &play->threat_pause;
    int64_t now_ms = clock_now_ms();
    if (!threat_pause_holds(play) || play->prompt == &CHAT_PROMPT || press.code == PRESS_ESCAPE)
        return false;
    bool unwitting = is_unwitting(pause, press, now_ms);
    pause->last_key = unwitting ? press.code : PRESS_NONE;
    pause->last_key_ms = now_ms;
    if (!unwitting && binding == BIND_PAUSE)
        threat_pause_end(play);
    return unwitting || binding == BIND_PAUSE;
}
