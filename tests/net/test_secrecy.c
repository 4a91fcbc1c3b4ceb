/* Decodes every byte that a client was sent, as a modified client could. */
#include <string.h>

#include "game/base/text.h"
#include "tests/support/net_table.h"

static const uint64_t SEED = UINT64_C(0x1badc0ffee5eed42);

typedef struct {
    int views, hidden_people, whole_views, rolls, hidden_notices, spoilers, names, seeds;
} Findings;

static int count_bytes(const Writer *in, const void *bytes, size_t length)
{
    int count = 0;
    for (size_t i = 0; i + length <= in->length; i++)
        count += memcmp(in->data + i, bytes, length) == 0;
    return count;
}

static void search_bytes(const Writer *in, Findings *found)
{
    char decimal[32];
    Writer packed = {0};
    write_uint(&packed, SEED);
    text_format(decimal, sizeof decimal, "%llu", (unsigned long long)SEED);
    found->seeds += count_bytes(in, packed.data, packed.length) + count_bytes(in, &SEED, 8) +
                    count_bytes(in, decimal, strlen(decimal));
    found->names += count_bytes(in, &HIDDEN_GUARD[1], strlen(HIDDEN_GUARD) - 1);
    writer_free(&packed);
}

static void search_snapshot(Reader body, SnapshotHistory *history, View *view, Findings *found)
{
    Snapshot snapshot;
    assert_true(fields_read(&body, &SNAPSHOT_SHAPE, &snapshot));
    if (reader_finished(&body))
        return;
    assert_true(
        snapshot_history_load(history, snapshot.back ? snapshot.id - snapshot.back : 0, view));
    assert_true(fields_read_changes(&body, &VIEW_SHAPE, view) && reader_finished(&body));
    snapshot_history_add(history, snapshot.id, view);
    found->views++;
    found->whole_views += view->scope != SCOPE_SIDE || view->tie_count > 0;
    for (int i = 0; i < view->person_count; i++)
        found->hidden_people += view->people[i].id >= FIRST_OTHER;
}

static void search_message(Message *message, Findings *found)
{
    Notice notice;
    found->spoilers += message->kind == MESSAGE_DEBRIEF || message->kind == MESSAGE_RECORDING ||
                       message->kind == MESSAGE_INSPECTION;
    if (message->kind != MESSAGE_NOTICE)
        return;
    assert_true(protocol_read(&message->body, &NOTICE_SHAPE, &notice));
    found->rolls += notice.kind == EVENT_ROLL;
    found->hidden_notices += notice.who >= FIRST_OTHER || notice.other >= FIRST_OTHER;
}

static Findings search(const Player *player)
{
    Findings found = {0};
    SnapshotHistory history = {0};
    View *view = memory_alloc(1, sizeof *view);
    for (Reader all = reader_over(player->snapshots.data, player->snapshots.length);
         reader_left(&all) > 0;)
        search_snapshot(read_blob(&all), &history, view, &found);

    Queue queue = {.bytes = player->messages};
    for (Message message; queue_take(&queue, MAX_SERVER_MESSAGE_BYTES, &message) == TAKE_MESSAGE;)
        search_message(&message, &found);
    assert_int_equal(queue_size(&queue), 0);
    search_bytes(&player->messages, &found);
    search_bytes(&player->snapshots, &found);
    snapshot_history_free(&history);
    free(view);
    return found;
}

static void assert_told_nothing(const Player *player)
{
    Findings found = search(player);
    assert_true(found.views > 5);
    assert_int_equal(found.hidden_people + found.whole_views, 0);
    assert_int_equal(found.hidden_notices, 0);
    assert_int_equal(found.names, 0);
    assert_int_equal(found.rolls + found.spoilers + found.seeds, 0);
}

/* The instructor, who is sent all of it, shows that the search would find it. */
static void nothing_unperceived_is_sent_before_the_debrief(void **state)
{
    (void)state;
    Table *table =
        table_open((ServerCoreOptions){.room = {.map = "yard", .has_seed = true, .seed = SEED}});
    Player *ash = table_join(table, "Ash");
    Player *watcher = table_join_with(table, (LinkOptions){.watch = true}, 2);
    Player *instructor = table_join_with(table, (LinkOptions){.watch = true}, 3);
    table_ask(table, ash, REQUEST_INSTRUCTOR, instructor->client->participant);
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, ash, REQUEST_SCOPE, SCOPE_EVERYTHING);
    table_ask(table, watcher, REQUEST_INSPECT, FIRST_OTHER);
    table_ask(table, watcher, REQUEST_SEAT, SEAT_INSTRUCTOR);
    table_walk(table, ash, DIR_EAST, 9);
    table_do(table, ash, (Command){.kind = COMMAND_FIRE, .at = {2, 2}});
    table_do(table, ash, (Command){.kind = COMMAND_AIM, .target = FIRST_OTHER});
    table_do(table, ash, (Command){.kind = COMMAND_CUFF, .target = FIRST_OTHER});
    table_run(table, 5000);

    assert_true(mission_match(player_room(ash)->mission)->tally.rolls > 0);
    assert_told_nothing(ash);
    assert_told_nothing(watcher);
    Findings all = search(instructor);
    assert_true(all.hidden_people && all.whole_views && all.names);
    assert_true(all.hidden_notices);

    table_ask(table, ash, REQUEST_ABANDON, 0);
    Findings after = search(ash);
    assert_true(after.seeds && after.spoilers && after.names);
    assert_true(ash->client->debrief.rolls > 0);
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_unperceived_is_sent_before_the_debrief),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
