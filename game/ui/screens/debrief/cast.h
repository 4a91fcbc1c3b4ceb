/* A recording as what a terminal would be sent to show it, frame by frame. */
#pragma once

#include "game/base/bytes.h"
#include "game/match/recording/replay.h"

typedef struct {
    int width, height;
    ViewScope scope;
    /* Gets text that is valid UTF-8, and when it is to be shown. */
    void (*take_frame)(void *context, Ticks tick, const Writer *text);
    void *context;
} CastOptions;

/* In 24-bit colour and the default palette, whatever the player's settings. */
void cast_play(Replay *replay, const CastOptions *options);
