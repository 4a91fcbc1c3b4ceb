/* Which round of a daily mission is the scored one. */
#include "game/match/daily/daily_tries.h"
#include "game/ui/client.h"

bool daily_is_on(const Client *client)
{
    const Lobby *lobby = client->serving ? link_lobby(client->link) : NULL;
    return lobby && lobby->fixed_terms;
}

bool daily_is_scored(const Client *client)
{
    return daily_is_on(client) && client->daily.scored_round > 0 &&
           client->daily.scored_round == link_lobby(client->link)->round;
}

bool daily_is_practice(const Client *client)
{
    return daily_is_on(client) && !daily_is_scored(client);
}

/* He has seen inside, even if that try could not be saved. */
static const char *why_practice(const Client *client)
{
    const char *reason = daily_why_practice(client->paths, client->daily.day, day_today());
    return reason || client->daily.round == 0 ? reason : "only a first try is scored";
}

void daily_describe_next_try(const Client *client, char *out, size_t size)
{
    const char *reason = why_practice(client);
    if (reason)
        text_format(out, size, "Practice: %s", reason);
    else
        text_copy(out, size, "Daily mission: your one scored try");
}

static void keep_to_share(Client *client, const DailyResult *result)
{
    DailyPlay *daily = &client->daily;
    daily_result_share(daily->share, daily->day, result,
                       daily_streak(client->paths, daily->day, day_today()));
}

static void begin_round(Client *client, int round)
{
    DailyPlay *daily = &client->daily;
    const char *reason = why_practice(client);
    daily->round = round;
    daily->told = false;
    if (reason) {
        fail_with(&daily->why_practice, "%s", reason);
    } else if (daily_begin(client->paths, daily->day, day_today(), &daily->why_practice)) {
        daily->scored_round = round;
        keep_to_share(client, &(DailyResult){0});
    }
}

static void tell_of_round(Client *client)
{
    char text[sizeof client->daily.why_practice.text + 16];
    client->daily.told = true;
    text_format(text, sizeof text, "Practice: %s.", client->daily.why_practice.text);
    messages_add(&client->messages, link_tick(client->link), INK_WARNING,
                 daily_is_scored(client) ? "This is today's one scored try." : text);
}

static void file_result(Client *client, const Debrief *debrief)
{
    DailyResult result = daily_result_of(debrief);
    Failure why;
    client->daily.filed = true;
    keep_to_share(client, &result);
    if (!daily_finish(client->paths, client->daily.day, &result, &why))
        fail_with(&client->autosave.round.trouble,
                  "The daily result cannot be saved: %s. It is printed when you quit.", why.text);
}

void daily_update(Client *client)
{
    const Lobby *lobby = link_lobby(client->link);
    const Debrief *debrief = link_debrief(client->link);
    if (!daily_is_on(client) || lobby->phase == PHASE_BRIEFING)
        return;
    /* Not as it begins, since the mission's screen then clears the messages. */
    if (lobby->round != client->daily.round)
        begin_round(client, lobby->round);
    else if (!client->daily.told && lobby->phase == PHASE_PLAYING && link_view(client->link) &&
             link_tick(client->link) > 0)
        tell_of_round(client);
    if (debrief && daily_is_scored(client) && !client->daily.filed)
        file_result(client, debrief);
}
