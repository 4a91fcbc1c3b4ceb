/* A box over the screen that tells or asks one thing. */
#pragma once

#include "game/ui/client.h"

typedef void DialogAction(Client *client);

/* Only Esc and Enter close it, since it may open under fingers that are still in a fight. */
void dialog_tell(Client *client, const char *title, const char *text);
/* `y` closes it and does the action, which `verb` names; `n` and Esc only close it. */
void dialog_confirm(Client *client, const char *title, const char *text, const char *verb,
                    DialogAction *action);
/* Whether the top screen is asking about that action. */
bool dialog_is_asking(const Client *client, DialogAction *action);
