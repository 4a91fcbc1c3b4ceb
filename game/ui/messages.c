#include "game/ui/messages.h"

#include <string.h>

#include "game/base/text.h"

enum { FRESH_TICKS = SECONDS(5), CLOCK_COLUMNS = 7 };

Ink tone_ink(Tone tone)
{
    static const Ink INKS[TONE_COUNT] = {[TONE_PLAIN] = INK_PLAIN,
                                         [TONE_GOOD] = INK_GOOD,
                                         [TONE_WARNING] = INK_WARNING,
                                         [TONE_BAD] = INK_BAD,
                                         [TONE_SPEECH] = INK_SPEECH};
    return INKS[tone];
}

void messages_add(Messages *log, Ticks tick, Ink ink, const char *text)
{
    if (!text[0])
        return;
    Message *last = &log->ring[(log->total + MAX_MESSAGES - 1) % MAX_MESSAGES];
    if (strcmp(last->text, text) == 0) {
        last->times++;
        last->tick = tick;
        return;
    }
    Message *message = &log->ring[log->total++ % MAX_MESSAGES];
    *message = (Message){.ink = ink, .tick = tick, .times = 1};
    text_copy(message->text, sizeof message->text, text);
}

void messages_add_chat(Messages *log, Ticks tick, const ChatLine *line)
{
    char text[MESSAGE_SIZE];
    if (line->kind == CHAT_SAID)
        text_format(text, sizeof text, "<%s> %s", line->from, line->text);
    else
        text_copy(text, sizeof text, line->text);
    messages_add(log, tick,
                 line->kind == CHAT_REFUSAL ? INK_WARNING
                 : line->kind == CHAT_SAID  ? INK_BRIGHT
                                            : INK_PLAIN,
                 text);
}

int messages_count(const Messages *log)
{
    return min_int(log->total, MAX_MESSAGES);
}

const Message *messages_back(const Messages *log, int age)
{
    return &log->ring[(log->total - 1 - age) % MAX_MESSAGES];
}

void messages_draw(const Messages *log, Canvas canvas, Ticks now, int skipped, bool timed)
{
    int left = timed ? CLOCK_COLUMNS : 0;
    for (int age = skipped, y = canvas.height; age < messages_count(log) && y > 0; age++) {
        const Message *message = messages_back(log, age);
        char text[MESSAGE_SIZE + 16];
        if (message->times > 1)
            text_format(text, sizeof text, "%s (x%d)", message->text, message->times);
        else
            text_copy(text, sizeof text, message->text);
        y -= wrapped_rows(text, canvas.width - left);
        bool stale = !timed && now - message->tick > FRESH_TICKS;
        /* Of one that is too long alone, the start matters most. */
        canvas_wrap(canvas, left, age == skipped ? max_int(0, y) : y,
                    stale ? INK_DIM : message->ink, text);
        if (timed) {
            text_clock(text, sizeof text, message->tick);
            canvas_text_right(canvas, left - 2, y, INK_DIM, text);
        }
    }
}
