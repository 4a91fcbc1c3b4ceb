/* The career in hand, while no screen of its own is open: its squad in the room, and its finds. */
#include <string.h>

#include "game/ui/dialog.h"
#include "game/ui/screens/career/career.h"

void career_tell_if_unsaved(Client *client, bool saved, const Failure *why)
{
    char text[sizeof why->text + 100];
    if (saved)
        return;
    text_format(text, sizeof text, "%s. You can play on, and it will be tried again.", why->text);
    dialog_tell(client, "The career cannot be saved", text);
}

void career_open(Client *client)
{
    char path[PATH_SIZE];
    if (client->serving)
        career_resume(client);
    const Playthrough *career = client->campaigns.career;
    if (!client->serving)
        dialog_tell(client, "The career is the host's",
                    "He chooses the calls. To play your own, leave this game.");
    else if (career)
        slots_open(client, career, career->slot);
    else if (catalogue_locate_career(client->paths, path))
        campaign_open(client, path);
    else
        dialog_tell(client, "There is no career", "The game's maps/career/ is missing.");
}

void dispatch_open(Client *client)
{
    if (client->serving && client->campaigns.career)
        career_open(client);
    else
        missions_open(client);
}

/* A file that cannot be read is told of when the player asks for it. */
void career_resume(Client *client)
{
    char path[PATH_SIZE];
    Failure told_later;
    int slot = playthrough_latest_slot(client->paths, CAREER_ID);
    if (slot != NO_SLOT && !client->campaigns.career &&
        catalogue_locate_career(client->paths, path))
        client->campaigns.career =
            playthrough_open(&client->campaigns.all, client->paths, path, slot, &told_later);
}

void career_send_squad(Client *client, SentSquad *sent)
{
    const Lobby *lobby = link_lobby(client->link);
    const Playthrough *playing = client_campaign(client);
    const Playthrough *career = playing ? playing : client->campaigns.career;
    if (!client->serving || (lobby->phase == PHASE_PLAYING && !lobby->station) ||
        !client_may(client, REQUEST_SQUAD))
        return;
    SentSquad now = {.chapter = NO_INDEX};
    if (career && campaign_is_career(career->campaign)) {
        now.career = career;
        now.revision = career->revision;
        now.chapter = playing ? campaign_find_chapter(career->campaign, lobby->chapter) : NO_INDEX;
    }
    if (now.career == sent->career && now.revision == sent->revision &&
        now.chapter == sent->chapter)
        return;
    if (now.career)
        lineup_make(&now.lineup, career->campaign, &career->progress,
                    now.chapter == NO_INDEX ? NULL : &career->campaign->chapters[now.chapter]);
    if (!fields_equal(&LINEUP_SHAPE, &now.lineup, &sent->lineup))
        link_request(client->link, &(Request){.kind = REQUEST_SQUAD, .squad = now.lineup});
    *sent = now;
}

static bool is_fixture_at(const MapDef *map, const char *name, Point at)
{
    for (const FixtureDef *it = map->fixtures; it < map->fixtures + map->fixture_count; it++)
        for (int i = 0; text_same_name(it->name, name) && i < it->at.tile_count; i++)
            if (point_equal(it->at.tiles[i], at))
                return true;
    return false;
}

static void hand_out(Client *client, Playthrough *career, const TraitDef *trait)
{
    char text[MESSAGE_SIZE];
    Failure why;
    text_format(text, sizeof text, "For the whole squad: %s. %s", trait->title, trait->description);
    messages_add(&client->messages, link_tick(client->link), INK_GOOD, text);
    career_tell_if_unsaved(client, playthrough_note_find(career, trait, &why), &why);
}

/* A Blueprint has no names in it, so the station is read for those. */
void career_note_fixture(Client *client, Point at)
{
    Playthrough *career = client->campaigns.career;
    Failure unused;
    if (!career || !client->serving || !link_lobby(client->link)->station)
        return;
    Content *station = content_load_plain(client->paths, STATION_MAP_ID, &unused);
    for (int i = 0; station && i < career->campaign->trait_count; i++) {
        const TraitDef *trait = &career->campaign->traits[i];
        if (is_fixture_at(&station->map, trait->fixture, at) &&
            named_number(&career->progress.found, trait->name) == NO_INDEX)
            hand_out(client, career, trait);
    }
    content_free(station);
}
