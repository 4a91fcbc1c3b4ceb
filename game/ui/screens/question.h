/* A box that asks for one line of text. */
#pragma once

#include "game/ui/client.h"

typedef struct {
    const char *title, *verb;   /* these two must outlive the box */
    const char *help, *initial; /* either may be NULL */
    size_t size;                /* of the answer, with its terminator; at most CHAT_SIZE */
    bool secret;
    /* Called on Enter, once the box has closed. */
    void (*answer)(Client *client, const char *text);
} Question;

void question_open(Client *client, Question question);
void chat_open(Client *client);
