/* A box over the screen that tells or asks one thing. */
#pragma once

#include "game/ui/client.h"

typedef void Deed(Client *client);

/* Only Esc and Enter close it, since it may open under fingers that are still in a fight. */
void dialog_tell(Client *client, const char *title, const char *text);
/* `y` closes it and does the deed, which `verb` names; `n` and Esc only close it. */
void dialog_confirm(Client *client, const char *title, const char *text, const char *verb,
                    Deed *deed);
/* Whether the top screen is asking about that deed. */
bool dialog_is_asking(const Client *client, Deed *deed);
