#include "game/ui/messages.h"

#include <string.h>

#include "game/base/text.h"

enum {
    FRESH_TICKS = SECONDS(5),
    MOMENT_TICKS = SECONDS(3),
    MOST_FLOWED = 12,
    CLOCK_COLUMNS = 7,
    COUNTED_SIZE = MESSAGE_SIZE + 16
};

Ink tone_ink(Tone tone)
{
    static const Ink INKS[TONE_COUNT] = {[TONE_PLAIN] = INK_PLAIN,
                                         [TONE_GOOD] = INK_GOOD,
                                         [TONE_WARNING] = INK_WARNING,
                                         [TONE_BAD] = INK_BAD,
                                         [TONE_SPEECH] = INK_SPEECH};
    return INKS[tone];
}

static void add(Messages *log, LogLineKind kind, Ticks tick, Ink ink, const char *text)
{
    if (!text[0])
        return;
    LogLine *last = &log->ring[(log->total + MAX_MESSAGES - 1) % MAX_MESSAGES];
    if (log->total > 0 && !last->filed && strcmp(last->text, text) == 0) {
        last->times += kind != LOG_LINE_REPLY;
        last->tick = tick;
        return;
    }
    LogLine *message = &log->ring[log->total++ % MAX_MESSAGES];
    *message = (LogLine){.kind = kind, .ink = ink, .tick = tick, .times = 1};
    text_copy(message->text, sizeof message->text, text);
}

void messages_add(Messages *log, Ticks tick, Ink ink, const char *text)
{
    add(log, LOG_LINE_EVENT, tick, ink, text);
}

void messages_add_reply(Messages *log, Ticks tick, const char *text)
{
    add(log, LOG_LINE_REPLY, tick, INK_WARNING, text);
}

void messages_file(Messages *log, Ticks tick, Ink ink, const char *text)
{
    messages_add(log, tick, ink, text);
    if (text[0])
        log->ring[(log->total - 1) % MAX_MESSAGES].filed = true;
}

void messages_turn_page(Messages *log)
{
    for (int i = 0; i < messages_count(log); i++)
        log->ring[i].filed = true;
}

void messages_keep_chat(Messages *log)
{
    for (int i = 0; i < messages_count(log); i++)
        log->ring[i].filed |= log->ring[i].kind != LOG_LINE_CHAT;
}

void messages_add_chat(Messages *log, Ticks tick, const ChatLine *line)
{
    char text[MESSAGE_SIZE];
    bool said = line->kind == CHAT_SAID || line->kind == CHAT_SAID_TO_SIDE;
    if (said)
        text_format(text, sizeof text, "<%s%s> %s", line->from,
                    line->kind == CHAT_SAID ? "" : " (side)", line->text);
    else
        text_copy(text, sizeof text, line->text);
    add(log, line->kind == CHAT_PASSING ? LOG_LINE_EVENT : LOG_LINE_CHAT, tick,
        line->kind == CHAT_REFUSAL ? INK_WARNING
        : said                     ? INK_BRIGHT
                                   : INK_PLAIN,
        text);
}

int messages_count(const Messages *log)
{
    return min_int(log->total, MAX_MESSAGES);
}

const LogLine *messages_back(const Messages *log, int age)
{
    return &log->ring[(log->total - 1 - age) % MAX_MESSAGES];
}

static void describe(const LogLine *message, char out[COUNTED_SIZE])
{
    if (message->times > 1)
        text_format(out, COUNTED_SIZE, "%s (x%d)", message->text, message->times);
    else
        text_copy(out, COUNTED_SIZE, message->text);
}

void messages_draw_timed(const Messages *log, Canvas canvas, int skipped)
{
    for (int age = skipped, y = canvas.height; age < messages_count(log) && y > 0; age++) {
        const LogLine *message = messages_back(log, age);
        char text[COUNTED_SIZE];
        describe(message, text);
        y -= wrapped_rows(text, canvas.width - CLOCK_COLUMNS);
        canvas_wrap(canvas, CLOCK_COLUMNS, y, message->ink, text);
        text_clock(text, sizeof text, message->tick);
        canvas_text_right(canvas, CLOCK_COLUMNS - 2, y, INK_DIM, text);
    }
}

/* Messages of one moment share a row, or a busy second would push its own start off a short log.
 * Returns the rows taken, and in `newest_row` where the newest begins. */
static int flow(const Messages *log, Canvas canvas, Ticks now, int *newest_row)
{
    int rows = 0, x = canvas.width;
    Ticks row_tick = LONG_AGO;
    for (int age = min_int(messages_count(log), MOST_FLOWED) - 1; age >= 0; age--) {
        const LogLine *message = messages_back(log, age);
        char text[COUNTED_SIZE];
        bool stale = now - message->tick > FRESH_TICKS || message->tick > now + FRESH_TICKS;
        if (message->filed || (stale && message->kind == LOG_LINE_REPLY))
            continue;
        describe(message, text);
        if (x + text_columns(text) > canvas.width || abs(message->tick - row_tick) > MOMENT_TICKS) {
            x = 0;
            rows++;
            row_tick = message->tick;
        }
        *newest_row = rows - 1;
        rows += canvas_wrap(canvas, x, rows - 1, stale ? INK_DIM : message->ink, text) - 1;
        x += text_columns(text) + 2;
    }
    return rows;
}

void messages_draw(const Messages *log, Canvas canvas, Ticks now)
{
    int newest_row = 0, rows = flow(log, (Canvas){.width = canvas.width}, now, &newest_row);
    /* Of one that is too long alone, the start matters most. */
    int top = max_int(canvas.height - rows, -newest_row);
    flow(log, canvas_part(canvas, 0, top, canvas.width, rows), now, &newest_row);
}
