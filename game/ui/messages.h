/* The message log: what happened and what was said, newest last. */
#pragma once

#include "game/match/notice.h"
#include "game/ui/canvas.h"
#include "net/lobby.h"

enum { MAX_MESSAGES = 256, MESSAGE_SIZE = 448 };

typedef enum {
    LOG_LINE_EVENT,
    LOG_LINE_CHAT,  /* stays up from a mission into its debrief and the next briefing */
    LOG_LINE_REPLY, /* to a key; goes once stale, or it would pass for the reply to a later one */
} LogLineKind;

typedef struct {
    LogLineKind kind;
    char text[MESSAGE_SIZE];
    Ink ink;
    Ticks tick;
    int times;  /* that it came in a row */
    bool filed; /* shown only in the timed list */
} LogLine;

/* Zeroed, it is empty. The oldest give way. */
typedef struct {
    LogLine ring[MAX_MESSAGES];
    int total;
} Messages;

Ink tone_ink(Tone tone);

/* Empty text adds nothing. */
void messages_add(Messages *log, Ticks tick, Ink ink, const char *text);
/* Why a key did nothing, or what to press instead. */
void messages_add_reply(Messages *log, Ticks tick, const char *text);
/* For what is already on the screen in another way. */
void messages_file(Messages *log, Ticks tick, Ink ink, const char *text);
/* Files every message so far. */
void messages_turn_page(Messages *log);
/* Files all but the chat. */
void messages_keep_chat(Messages *log);
void messages_add_chat(Messages *log, Ticks tick, const ChatLine *line);
int messages_count(const Messages *log);
/* 0 is the newest. */
const LogLine *messages_back(const Messages *log, int age);
/* As many of the latest as fit. Those from well before `now` are dim. */
void messages_draw(const Messages *log, Canvas canvas, Ticks now);
/* Each with its clock, ending with the one `skipped` before the newest. */
void messages_draw_timed(const Messages *log, Canvas canvas, int skipped);
