/* Screens that are still to come. */
#include "game/ui/dialog.h"
#include "game/ui/screens/aide.h"
#include "game/ui/screens/screens.h"

void missions_open(Client *client)
{
    dialog_tell(client, "missions", "Not built yet.");
}

void loadout_open(Client *client)
{
    dialog_tell(client, "loadout", "Not built yet.");
}

void record_open(Client *client)
{
    dialog_tell(client, "record", "Not built yet.");
}

void evidence_open(Client *client)
{
    dialog_tell(client, "evidence", "Not built yet.");
}

void servers_open(Client *client)
{
    dialog_tell(client, "servers", "Not built yet.");
}

const char *first_map(const Paths *paths, char id[MAP_ID_SIZE])
{
    (void)paths;
    (void)id;
    return NULL;
}

void settings_open(Client *client)
{
    dialog_tell(client, "settings", "Not built yet.");
}

void rebinding_open(Client *client)
{
    dialog_tell(client, "rebinding", "Not built yet.");
}

void planner_open(Client *client)
{
    dialog_tell(client, "planner", "Not built yet.");
}

void recordings_open(Client *client)
{
    dialog_tell(client, "recordings", "Not built yet.");
}

bool viewer_open(Client *client, Reader recording, Ticks start, PersonId who, Failure *why)
{
    (void)client, (void)recording, (void)start, (void)who;
    return fail_with(why, "Not built yet.");
}

void aide_update(Client *client, unsigned changed)
{
    (void)client, (void)changed;
}

void aide_notice(Client *client, const Notice *notice)
{
    (void)client, (void)notice;
}
