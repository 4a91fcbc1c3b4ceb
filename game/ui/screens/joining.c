/* What a player is asked on his way into a game: its password, and the first time his name. */
#include <string.h>

#include "game/base/text.h"
#include "game/ui/screens/question.h"
#include "game/ui/screens/screens.h"

static void join_with(Client *client, const char *password)
{
    Failure why;
    if (!client_join(client, client->address, password, &why))
        client_fail(client, why.text);
}

void password_open(Client *client, bool was_wrong)
{
    char help[200];
    text_format(help, sizeof help,
                was_wrong ? "That password is wrong for the game at %.100s."
                          : "The game at %.100s needs a password.",
                client->address);
    question_open(client, (Question){.title = "Password",
                                     .verb = "join",
                                     .help = help,
                                     .size = PASSWORD_SIZE,
                                     .secret = true,
                                     .answer = join_with});
}

/* Settings that cannot be saved only mean that he is asked again another day. */
static void join_as(Client *client, const char *typed)
{
    char usual[PLAYER_NAME_SIZE];
    Failure unused;
    settings_player_name(&client->settings, usual);
    typed += strspn(typed, " ");
    text_copy(client->settings.name, PLAYER_NAME_SIZE, typed[0] ? typed : usual);
    if (settings_save(&client->saved_settings, &client->settings, client->paths, &unused))
        client->saved_settings = client->settings;
    join_with(client, NULL);
}

void naming_open(Client *client)
{
    char usual[PLAYER_NAME_SIZE], help[200];
    settings_player_name(&client->settings, usual);
    text_format(help, sizeof help,
                "What should the others call you? Enter alone makes it %s. You are asked only "
                "once, and can change it in the settings.",
                usual);
    question_open(client, (Question){.title = "Your name",
                                     .verb = "join",
                                     .help = help,
                                     .size = PLAYER_NAME_SIZE,
                                     .answer = join_as});
}
