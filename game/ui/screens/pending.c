/* Screens that are still to come. */
#include "game/ui/dialog.h"
#include "game/ui/screens/screens.h"

void briefing_open(Client *client)
{
    dialog_tell(client, "briefing", "Not built yet.");
}

void debrief_open(Client *client)
{
    dialog_tell(client, "debrief", "Not built yet.");
}

void menu_open(Client *client)
{
    dialog_tell(client, "menu", "Not built yet.");
}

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

void password_open(Client *client, bool was_wrong)
{
    client_fail(client, was_wrong ? "wrong password" : "it needs a password");
}

const char *first_map(const Paths *paths, char id[MAP_ID_SIZE])
{
    (void)paths;
    (void)id;
    return NULL;
}
