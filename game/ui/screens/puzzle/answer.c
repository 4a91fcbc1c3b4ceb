/* A puzzle after it is played: how each way in does over many runs, beside the one that was taken.
 */
#include "game/base/text.h"
#include "game/ui/screens/screens.h"
#include "game/ui/screens/widgets.h"
#include "game/ui/stage.h"

enum { WIDEST = 100, WORDS_COLUMNS = 38, FIGURES_COLUMNS = 22 };

static void option_words(const PuzzleOption *option, char *out, size_t size)
{
    text_copy(out, size, MOVE_INFO[option->move.kind].words);
    text_capitalise(out);
}

static void draw_option(Canvas row, const PuzzleOption *option, bool best, bool taken)
{
    char words[80];
    Ink ink = best ? INK_GOOD : option->win >= 0.6 ? INK_WARNING : INK_BAD;
    option_words(option, words, sizeof words);
    canvas_text_fit(row, 0, 0, WORDS_COLUMNS - 1, best || taken ? INK_BRIGHT : INK_PLAIN, words);
    int x = canvas_bar(row, WORDS_COLUMNS, 0, row.width - WORDS_COLUMNS - FIGURES_COLUMNS, ink,
                       (int)option->score, 100);
    x = canvas_print(row, x, 0, INK_PLAIN, " %5.0f %4.0f%%", option->score, 100 * option->win);
    canvas_text(row, x + 2, 0, taken ? INK_KEY : INK_GOOD, taken ? "yours" : best ? "best" : "");
}

static int draw_verdict(Canvas body, const Client *client, const Puzzle *puzzle,
                        const PuzzleOption *taken)
{
    const Debrief *debrief = link_debrief(client->link);
    bool solved = taken == puzzle->options, won = debrief->result == RESULT_WIN;
    char text[300];
    int x = canvas_text(body, 0, 0, solved ? INK_GOOD : INK_BAD,
                        solved  ? "THE BEST WAY IN"
                        : taken ? "NOT THE BEST WAY IN"
                                : "NO ANSWER");
    if (client->autosave.round.rated)
        canvas_print(body, x + 2, 0, INK_BRIGHT, "Your rating is %d (%+d)%s.",
                     client->autosave.round.rating, client->autosave.round.rating_change,
                     link_lobby(client->link)->round > 1 ? ", since you started again" : "");
    else if (client->autosave.complained)
        canvas_text(body, x + 2, 0, INK_WARNING, "Your rating cannot be saved.");
    else
        canvas_text(body, x + 2, 0, INK_DIM, "Only a first try is rated.");
    text_format(text, sizeof text, "%s %s", debrief->reason,
                !taken ? "You took none of these ways."
                : solved && !won
                    ? "The choice was right all the same, and it is the choice that is rated."
                : !solved && won ? "It worked this time, but it is the choice that is rated."
                                 : "");
    return 1 + canvas_wrap(body, 0, 1, INK_PLAIN, text);
}

static void draw(void *state, Client *client, Canvas canvas)
{
    ListCursor *list = state;
    const Puzzle *puzzle = client_puzzle(client);
    if (!puzzle || !link_debrief(client->link))
        return;
    const PuzzleOption *taken = puzzle_option_named(puzzle, link_debrief(client->link)->way_in);
    KeyBar bar = {0};
    key_bar_add(&bar, 'n', "next puzzle");
    key_bar_add(&bar, PRESS_ENTER, "watch this way");
    key_bar_add(&bar, 'r', "try again");
    key_bar_add(&bar, PRESS_ESCAPE, "debrief");
    Canvas body = frame_draw(stage_draw(canvas, NULL), puzzle->script.content->map.name,
                             ROOM_KIND_TITLES[puzzle->kind], &bar);
    body = canvas_centred(body, min_int(WIDEST, body.width - 2), puzzle->option_count + 8);
    int y = draw_verdict(body, client, puzzle, taken) + 1;
    char heading[80];
    text_format(heading, sizeof heading, "A bot took each way %d times", puzzle->options[0].runs);
    canvas_text(body, 0, y, INK_TITLE, heading);
    canvas_text(body, body.width - FIGURES_COLUMNS, y, INK_DIM, "score   won");
    Canvas rows = canvas_part(body, 0, y + 1, body.width, puzzle->option_count);
    for (int i = 0; i < puzzle->option_count; i++)
        draw_option(list_item(list, rows, i, i, 1), &puzzle->options[i], i == 0,
                    &puzzle->options[i] == taken);
}

static void watch(Client *client, const Puzzle *puzzle, const PuzzleOption *option)
{
    Writer recording = {0};
    char words[80], caption[160];
    option_words(option, words, sizeof words);
    text_format(caption, sizeof caption, "%s: %.0f%%.", words, 100 * option->win);
    puzzle_record_option(puzzle, option, &recording);
    viewer_open_example(client, &recording, 0, NOBODY, caption);
}

static void press_key(void *state, Client *client, Press press)
{
    ListCursor *list = state;
    const Puzzle *puzzle = client_puzzle(client);
    if (!puzzle || press.code == PRESS_ESCAPE)
        client_pop(client);
    else if (press.code == 'n')
        puzzle_open_next(client);
    else if (press.code == 'r')
        link_ask(client->link, REQUEST_START, 0);
    else if (list_press(list, client, press, puzzle->option_count))
        watch(client, puzzle, &puzzle->options[list->selected]);
}

static const Screen ANSWER = {.draw = draw, .press = press_key};

void puzzle_answer_open(Client *client)
{
    client_push(client, &ANSWER, sizeof(ListCursor));
}
