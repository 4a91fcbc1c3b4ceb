/* The evidence room: what the player has seized, case by case, and which exhibits are alike. */
#include <string.h>

#include "game/base/text.h"
#include "game/content/words.h"
#include "game/ui/screens/record_parts.h"
#include "game/ui/screens/screens.h"
#include "game/ui/stage.h"

enum { CASE_COLUMNS = 23, NUMBER_COLUMNS = 8, TAG_ROWS = 6, MOST_WORDS = TITLE_SIZE / 2 };
enum { SHORTEST_WORD = 3 };

typedef struct {
    TrainingRecord record;
    int shelved[MAX_EXHIBITS]; /* the exhibits by case, the latest case first */
    int case_count;
    ListCursor list;
} EvidenceRoom;

static bool of_one_case(const Exhibit *one, const Exhibit *other)
{
    return strcmp(one->map_name, other->map_name) == 0;
}

static void shelve(EvidenceRoom *room)
{
    const Exhibit *exhibits = room->record.exhibits;
    bool placed[MAX_EXHIBITS] = {false};
    for (int latest = room->record.exhibit_count - 1, count = 0; latest >= 0; latest--) {
        if (placed[latest])
            continue;
        room->case_count++;
        for (int i = 0; i <= latest; i++)
            if (of_one_case(&exhibits[i], &exhibits[latest])) {
                placed[i] = true;
                room->shelved[count++] = i;
            }
    }
}

typedef struct {
    char words[MOST_WORDS][TITLE_SIZE];
    int count;
} Words;

/* In the singular, and less those that say nothing of what a thing is. */
static Words words_of(const char *title)
{
    static const char *const SLIGHT[] = {"and", "for", "from", "the", "with"};
    Words found = {.count = 0};
    while (*title && found.count < MOST_WORDS) {
        size_t length = strcspn(title, " ,.:;()'");
        char *word = found.words[found.count];
        text_copy_bytes(word, TITLE_SIZE, title, length - (length > 0 && title[length - 1] == 's'));
        found.count += strlen(word) >= SHORTEST_WORD && strspn(word, "0123456789") == 0 &&
                       word_find(SLIGHT, COUNT_OF(SLIGHT), word) == NO_INDEX;
        title += length + (title[length] != '\0');
    }
    return found;
}

/* Of different cases, with a word in common, as "tag". */
static bool are_alike(const Exhibit *one, const Exhibit *other)
{
    Words first = words_of(one->title), second = words_of(other->title);
    for (int i = 0; i < first.count && !of_one_case(one, other); i++)
        for (int k = 0; k < second.count; k++)
            if (text_same_name(first.words[i], second.words[k]))
                return true;
    return false;
}

static const Exhibit *exhibit_at(const EvidenceRoom *room, int place)
{
    return &room->record.exhibits[room->shelved[place]];
}

static void draw_shelves(EvidenceRoom *room, Canvas area)
{
    int count = room->record.exhibit_count, end = list_scroll(&room->list, count, area.height);
    const Exhibit *chosen = exhibit_at(room, room->list.selected);
    for (int i = room->list.top; i < end; i++) {
        const Exhibit *exhibit = exhibit_at(room, i);
        Canvas row = list_item(&room->list, area, i, i - room->list.top, 1);
        int x = CASE_COLUMNS + NUMBER_COLUMNS;
        if (i == room->list.top || !of_one_case(exhibit, exhibit_at(room, i - 1)))
            canvas_text_fit(row, 0, 0, CASE_COLUMNS - 1, INK_TITLE, exhibit->map_name);
        canvas_print(row, CASE_COLUMNS, 0, INK_DIM, "No. %d", room->shelved[i] + 1);
        x = canvas_text_fit(row, x, 0, row.width - x, INK_ITEM, exhibit->title);
        if (are_alike(chosen, exhibit))
            canvas_text(row, x + 1, 0, INK_KEY, "*");
    }
    scroll_marks_draw(area, room->list.top > 0, end < count);
}

static void draw_likenesses(const TrainingRecord *record, const Exhibit *chosen, Canvas rows)
{
    char cases[4 * TRAINING_NAME_SIZE] = "", text[sizeof cases + 64];
    int count = 0;
    for (const Exhibit *it = record->exhibits; it < record->exhibits + record->exhibit_count; it++)
        if (are_alike(chosen, it)) {
            count++;
            text_append_item(cases, sizeof cases, it->map_name);
        }
    text_format(text, sizeof text, "* %d more like it, from %s.", count, cases);
    canvas_wrap(rows, 0, 0, count > 0 ? INK_KEY : INK_DIM,
                count > 0 ? text : "Nothing like it has turned up elsewhere.");
}

static void draw_tag(const EvidenceRoom *room, Canvas box)
{
    const Exhibit *chosen = exhibit_at(room, room->list.selected);
    char title[32];
    text_format(title, sizeof title, "Exhibit %d", room->shelved[room->list.selected] + 1);
    Canvas tag = canvas_box(box, title);
    canvas_text(tag, 0, 0, INK_BRIGHT, chosen->title);
    int x = canvas_print(tag, 0, 1, INK_PLAIN, "From %s", chosen->map_name);
    if (chosen->times > 1)
        canvas_print(tag, x, 1, INK_PLAIN, ", seized %d times", chosen->times);
    draw_likenesses(&room->record, chosen, canvas_part(tag, 0, 2, tag.width, tag.height - 2));
}

static void draw(void *state, Client *client, Canvas canvas)
{
    (void)client;
    EvidenceRoom *room = state;
    int count = room->record.exhibit_count;
    char note[64];
    text_format(note, sizeof note, "%d exhibit%s from %d case%s", count, count == 1 ? "" : "s",
                room->case_count, room->case_count == 1 ? "" : "s");
    KeyBar bar = {0};
    key_bar_name(&bar, "Up/Down", count > 1 ? "read a tag" : NULL);
    key_bar_add(&bar, PRESS_ESCAPE, "back");
    Canvas body =
        frame_draw(stage_draw(canvas, NULL), "Evidence room", count > 0 ? note : "", &bar);
    if (count == 0) {
        canvas_text_centred(
            body, body.height / 2, INK_DIM,
            "The shelves are bare. What you bag or disarm on a mission comes here.");
        return;
    }
    draw_shelves(room, canvas_part(body, 0, 1, body.width, body.height - TAG_ROWS - 1));
    draw_tag(room, canvas_part(body, 1, body.height - TAG_ROWS, body.width - 2, TAG_ROWS));
}

static void press_key(void *state, Client *client, Press press)
{
    EvidenceRoom *room = state;
    if (room->record.exhibit_count > 0)
        list_press(&room->list, client, press, room->record.exhibit_count);
    if (press.code == PRESS_ESCAPE)
        client_pop(client);
}

static const Screen EVIDENCE_ROOM = {.draw = draw, .press = press_key, .pauses = true};

void evidence_open(Client *client)
{
    EvidenceRoom *room = client_push(client, &EVIDENCE_ROOM, sizeof *room);
    record_load_or_tell(client, &room->record);
    shelve(room);
}
