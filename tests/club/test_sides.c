/* Versus in a room: who is on which side, and what each side's traffic holds. */
#include <string.h>

#include "tests/support/frozen.h"
#include "tests/support/homes.h"
#include "tests/support/net_table.h"

static const ServerCoreOptions YARD = {.room = {.map = "yard"}};

static Side side_of(const Player *player)
{
    return player->client->self.side;
}

static const World *world_of(const Player *player)
{
    return &room_match(player_room(player))->world;
}

static void play_a_round(Table *table, Player *leader)
{
    table_ask(table, leader, REQUEST_START, 0);
    Player *police = table->players;
    while (side_of(police) != SIDE_POLICE)
        police++;
    table_ask(table, police, REQUEST_ABANDON, 0);
    table_ask(table, leader, REQUEST_BRIEFING, 0);
    table_run(table, 6000);
}

/* What one side has truly had in sight, worked out from the world and not from its knowledge. */
typedef struct {
    Side side;
    PersonSet ever;
    uint8_t stood[MAX_PERSON_IDS][GRID_CELLS]; /* he was seen on that tile */
    int strangers, leaks;
} Witness;

static void witness_look(Witness *witness, const World *world)
{
    FOR_EACH_PERSON (who, world) {
        const Person *person = &world->people[who];
        /* A muzzle's flash shows a man on a tile that is too dark to see. */
        bool seen = world_side_sees(world, witness->side, person->at);
        FOR_EACH_IN_SET (member, &world->members[witness->side])
            seen |= world_eye_sees_person(world, world_eye(world, member), who) ||
                    world_eye_sees_person(world, world_mirror(world, member), who);
        if (person_on_map(person) && seen) {
            set_put(&witness->ever, who, true);
            witness->stood[who][cell_of(person->at)] = true;
        }
    }
}

/* The crew knows where it left its hostages. */
static bool is_stranger(const Witness *witness, const World *world, PersonId who)
{
    return who != NOBODY && (witness->side == SIDE_POLICE ? !world_is_officer(world, who)
                                                          : world_is_officer(world, who));
}

static void witness_read_view(Witness *witness, const World *world, const View *view)
{
    bool crew = witness->side == SIDE_SUSPECTS;
    for (const ViewPerson *it = view->people; it < view->people + view->person_count; it++) {
        if (!is_stranger(witness, world, it->id))
            continue;
        witness->strangers++;
        witness->leaks += !witness->stood[it->id][cell_of(it->at)] ||
                          it->order != CREW_ORDER_NONE || view_teammate(view, it->id);
    }
    for (const ViewThing *it = view->things; it < view->things + view->thing_count; it++)
        witness->leaks += is_stranger(witness, world, it->owner) &&
                          (it->kind == THING_PING || it->kind == THING_CHARGE ||
                           !set_has(&witness->ever, it->owner));
    witness->leaks += view->tie_count + (crew ? view->objective_count + view->order_count
                                              : view->traps_left + view->crew_score);
}

static void witness_read_room(Witness *witness, const ClientCore *client)
{
    const Lobby *lobby = &client->lobby_base;
    const Board *board = &client->board_base;
    for (const Participant *it = lobby->participants;
         it < lobby->participants + lobby->participant_count; it++)
        if (it->side != witness->side && it->seat == SEAT_PLAYER)
            witness->leaks +=
                (it->officer != NOBODY) + it->kit.count + (board_pointer(board, it->id) != NULL);
    if (witness->side == SIDE_SUSPECTS)
        witness->leaks += board->sketch.count + lobby->bots + lobby->entrance;
}

/* A client refuses bytes that it does not use, so what it holds after each packet is all that came.
 */
static void witness_read(Witness *witness, const World *world, Player *player)
{
    witness_read_room(witness, player->client);
    if (player->client->has_view)
        witness_read_view(witness, world, &player->client->view);
    for (Notice notice; client_core_take_notice(player->client, &notice);) {
        PersonId named[] = {notice.who, notice.other};
        for (int i = 0; i < COUNT_OF(named); i++)
            witness->leaks +=
                is_stranger(witness, world, named[i]) && !set_has(&witness->ever, named[i]);
        witness->leaks += witness->side == SIDE_POLICE
                              ? notice.kind == EVENT_ROLL
                              : notice.kind == EVENT_ORDER || notice.kind == EVENT_REPORT ||
                                    notice.kind == EVENT_CALLOUT;
    }
}

static bool was_sent(const Player *player, const void *bytes, size_t length)
{
    return memmem(player->messages.data, player->messages.length, bytes, length) ||
           memmem(player->snapshots.data, player->snapshots.length, bytes, length);
}

static bool was_told(const Player *player, const char *text)
{
    return was_sent(player, text, strlen(text));
}

static bool was_sent_seed(const Player *player, uint64_t seed)
{
    uint8_t bytes[16];
    Writer packed = writer_over(bytes, sizeof bytes);
    write_uint(&packed, seed);
    return was_sent(player, bytes, packed.length);
}

static void lay_plans(Table *table, Player *police, Player *crew)
{
    table_ask(table, police, REQUEST_BOTS, 3);
    table_ask(table, police, REQUEST_ENTRANCE,
              player_room(police)->content->map.entrance_count - 1);
    table_request(table, police, (Request){.kind = REQUEST_KIT, .kit = {{{1, 1}}, 1}});
    table_request(
        table, police,
        (Request){.kind = REQUEST_PLAN,
                  .edit.added = {.count = 1,
                                 .steps = {{COMMAND_PLAN_STEP, STEP_PACE, .team = TEAM_RED}}}});
    table_ask_text(table, police, REQUEST_CHAT, "Back door.");
    table_ask_text(table, crew, REQUEST_CHAT, "Trap the vault.");
    table_ask_text(table, crew, REQUEST_CHAT, "!Good luck.");
    table_ask(table, police, REQUEST_START, 0);
}

static Point any_tile(Table *table, const World *world)
{
    return (Point){rng_between(&table->dice, 1, world->terrain.width),
                   rng_between(&table->dice, 1, world->terrain.height)};
}

/* The police send their bots from room to room, and the crew is sent about and driven. */
static void stir(Table *table, Player *police, Player *crew)
{
    const World *world = world_of(police);
    PersonId man = rng_between(&table->dice, FIRST_OTHER, world->people_end - 1);
    Point at = any_tile(table, world);
    DirectionKind kind = world->tick > 0                ? DIRECTION_SEND
                         : rng_chance(&table->dice, 50) ? DIRECTION_PLACE
                                                        : DIRECTION_TRAP;
    client_core_request(crew->client,
                        &(Request){.kind = REQUEST_DIRECT, .direction = {kind, man, at}});
    client_core_request(crew->client,
                        &(Request){.kind = REQUEST_TAKE_OVER,
                                   .number = rng_chance(&table->dice, 30) ? man : NOBODY});
    client_core_request(crew->client, &(Request){.kind = REQUEST_POINT, .at = at});
    client_core_request(police->client, &(Request){.kind = REQUEST_POINT, .at = at});
    client_core_command(police->client, &(Command){.kind = COMMAND_CALLOUT, .at = at},
                        table->now_ms);
    if (world->tick > 0 && rng_chance(&table->dice, 10))
        client_core_command(
            police->client,
            &(Command){.kind = COMMAND_ORDER, .option = ORDER_TAKE, .at = world->people[man].at},
            table->now_ms);
}

enum { POLICE, CREW, ALL_AS_POLICE, ALL_AS_CREW, WITNESSES };

static void watch_a_round(const char *map, uint64_t seed, Witness *witnesses)
{
    enum { TURN_MS = 5, PLACING_TURNS = 4000, MOST_TURNS = 30000, STIR_TURNS = 200 };
    Paths paths = home_paths();
    Table *table = table_open(
        (ServerCoreOptions){.paths = &paths, .room = {.map = map, .has_seed = true, .seed = seed}});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Player *instructor = table_join_with(table, (LinkOptions){.watch = true}, 3);
    Player *readers[WITNESSES] = {ash, bo, instructor, instructor};
    table_ask(table, ash, REQUEST_INSTRUCTOR, instructor->client->participant);
    table_ask(table, ash, REQUEST_VERSUS, 1);
    lay_plans(table, ash, bo);
    for (int turn = 0; turn < MOST_TURNS && !match_is_over(room_match(player_room(ash))); turn++) {
        for (int i = 0; i < WITNESSES; i++) {
            witness_look(&witnesses[i], world_of(ash));
            witness_read(&witnesses[i], world_of(ash), readers[i]);
        }
        if (turn == PLACING_TURNS)
            client_core_request(bo->client, &(Request){.kind = REQUEST_READY, .number = 1});
        if (turn % STIR_TURNS == 0) {
            assert_false(was_sent_seed(ash, seed) || was_sent_seed(bo, seed));
            stir(table, ash, bo);
        }
        table_run(table, TURN_MS);
    }
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_true(was_sent_seed(bo, seed));
    assert_false(was_told(bo, "Back door") || was_told(ash, "Trap the vault"));
    assert_true(was_told(ash, "Good luck") && was_told(instructor, "Back door") &&
                was_told(instructor, "Trap the vault"));
    table_close(table);
}

static void neither_side_is_sent_anything_that_it_did_not_perceive(void **state)
{
    (void)state;
    static const char *const MAPS[] = {FROZEN("flat"), FROZEN("bank"), FROZEN("garage")};
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Witness *witnesses = memory_alloc(WITNESSES, sizeof *witnesses);
        for (int each = 0; each < WITNESSES; each++)
            witnesses[each].side = each % 2 ? SIDE_SUSPECTS : SIDE_POLICE;
        watch_a_round(MAPS[i], UINT64_C(0x1badc0ffee5eed42) + i, witnesses);
        assert_true(witnesses[POLICE].strangers > 0 && witnesses[CREW].strangers > 0);
        assert_int_equal(witnesses[POLICE].leaks, 0);
        assert_int_equal(witnesses[CREW].leaks, 0);
        /* The instructor, who is sent everything, shows that the search would find it. */
        assert_true(witnesses[ALL_AS_POLICE].leaks > 0 && witnesses[ALL_AS_CREW].leaks > 0);
        free(witnesses);
    }
}

static void time_stands_still_until_the_crew_is_ready_or_its_time_is_up(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_VERSUS, 1);
    for (int ready = 0; ready <= 1; ready++) {
        table_ask(table, ash, REQUEST_START, 0);
        table_ask(table, ash, REQUEST_READY, 1);
        table_run(table, ready ? 1000 : 89000);
        assert_true(ash->client->lobby.placing);
        assert_int_equal(world_of(ash)->tick + client_core_tick(ash->client, table->now_ms), 0);
        table_ask(table, bo, REQUEST_READY, ready);
        table_run(table, 1000);
        assert_false(ash->client->lobby.placing);
        assert_true(world_of(ash)->tick > 0);
        table_ask(table, ash, REQUEST_ABANDON, 0);
        table_ask(table, bo, REQUEST_READY, 1);
        table_ask(table, ash, REQUEST_BRIEFING, 0);
        table_ask(table, ash, REQUEST_SIDE, SIDE_POLICE);
        table_ask(table, bo, REQUEST_SIDE, SIDE_SUSPECTS);
    }
    table_close(table);
}

static void sides_swap_each_round_and_everyone_gets_his_turn_in_a_crew_of_at_most_four(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    for (int i = 0; i < 6; i++)
        table_join(table, "Ash");
    Player *players = table->players;
    table_ask(table, players, REQUEST_VERSUS, 1);
    assert_int_equal(lobby_side_players(&players->client->lobby, SIDE_SUSPECTS), 3);
    table_ask(table, &players[2], REQUEST_SIDE, SIDE_SUSPECTS);
    table_ask(table, &players[1], REQUEST_SIDE, SIDE_SUSPECTS);
    assert_int_equal(player_heard(&players[1], "four players"), 1);
    for (int i = 2; i < 5; i++)
        table_ask(table, &players[i], REQUEST_SIDE, SIDE_POLICE);

    static const char *const CREWS[] = {"xxxx..", "....xx", "xxxx.."};
    table_request(table, players,
                  (Request){.kind = REQUEST_PLAN,
                            .edit.added = {.count = 1, .steps = {{COMMAND_PLAN_STEP, STEP_PACE}}}});
    for (int round = 0; round < COUNT_OF(CREWS); round++) {
        play_a_round(table, players);
        for (int i = 0; i < table->count; i++)
            assert_int_equal(side_of(&players[i]),
                             CREWS[round][i] == 'x' ? SIDE_SUSPECTS : SIDE_POLICE);
        assert_int_equal(player_room(players)->board.sketch.count, 0);
    }
    table_close(table);
}

static void whoever_has_seen_the_plan_stays_with_the_police(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    Request step = {.kind = REQUEST_PLAN,
                    .edit.added = {.count = 1, .steps = {{COMMAND_PLAN_STEP, STEP_PACE}}}};
    table_request(table, bo, step);
    table_ask(table, ash, REQUEST_VERSUS, 1);
    assert_int_equal(ash->client->board.sketch.count, 0);
    table_request(table, ash, step);
    table_ask(table, bo, REQUEST_SIDE, SIDE_POLICE);
    table_ask(table, bo, REQUEST_SIDE, SIDE_SUSPECTS);
    assert_int_equal(player_heard(bo, "seen the police's plan"), 1);
    table_disconnect(table, bo, true);
    assert_int_equal(side_of(table_join_with(table, (LinkOptions){.key = &bo->key}, 9)),
                     SIDE_POLICE);
    assert_int_equal(side_of(table_join(table, "Cy")), SIDE_SUSPECTS);
    table_close(table);
}

static void a_leader_can_neither_void_a_round_nor_look_at_the_other_side(void **state)
{
    (void)state;
    static const RequestKind WAYS_OUT[] = {REQUEST_START, REQUEST_BRIEFING, REQUEST_NEXT_MAP,
                                           REQUEST_INSTRUCTOR};
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_VERSUS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, bo, REQUEST_READY, 1);
    for (Player *leader = ash; leader <= bo; leader++) {
        table_ask(table, ash, REQUEST_LEADER, leader->client->participant);
        for (int i = 0; i < COUNT_OF(WAYS_OUT); i++)
            table_ask(table, leader, WAYS_OUT[i], leader->client->participant);
        assert_int_equal(player_heard(leader, "played to its end"), COUNT_OF(WAYS_OUT));
    }
    table_ask(table, bo, REQUEST_ABANDON, 0);
    assert_int_equal(bo->client->lobby.phase, PHASE_PLAYING);
    table_ask(table, ash, REQUEST_ABANDON, 0);
    assert_true(!bo->client->evening.lines[0].won && bo->client->evening.lines[1].won);
    table_close(table);
}

static void a_moment_as_instructor_brings_nobody_to_the_other_side(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_VERSUS, 1);
    table_ask(table, ash, REQUEST_LEADER, bo->client->participant);
    table_ask(table, bo, REQUEST_START, 0);
    for (int i = 0; i < 2; i++)
        client_core_request(
            bo->client, &(Request){.kind = REQUEST_INSTRUCTOR, .number = bo->client->participant});
    table_ask(table, bo, REQUEST_SEAT, SEAT_PLAYER);
    assert_int_equal(bo->client->self.officer, NOBODY);
    table_close(table);
}

static void the_entrance_is_drawn_again_when_one_who_knew_it_joins_the_crew(void **state)
{
    (void)state;
    Paths paths = home_paths();
    Table *table = table_open((ServerCoreOptions){.paths = &paths, .room.map = FROZEN("flat")});
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    int changes = 0;
    table_ask(table, ash, REQUEST_VERSUS, 1);
    for (int i = 0; i < 40; i++) {
        table_ask(table, bo, REQUEST_SIDE, SIDE_POLICE);
        int seen = bo->client->lobby.entrance;
        table_ask(table, bo, REQUEST_SIDE, SIDE_SUSPECTS);
        changes += ash->client->lobby.entrance != seen;
    }
    assert_in_range(changes, 1, 39);
    table_close(table);
}

static void nobody_crosses_over_in_mid_round(void **state)
{
    (void)state;
    Table *table = table_open(YARD);
    Player *ash = table_join(table, "Ash"), *bo = table_join(table, "Bo");
    table_ask(table, ash, REQUEST_VERSUS, 1);
    table_ask(table, ash, REQUEST_START, 0);
    table_ask(table, bo, REQUEST_SIDE, SIDE_POLICE);
    table_ask(table, bo, REQUEST_SEAT, SEAT_WATCHER);
    assert_true(bo->client->view.of_crew);
    table_disconnect(table, bo, true);
    bo = table_join_with(table, (LinkOptions){.name = "Not Bo", .key = &bo->key}, 9);
    assert_true(bo->client->view.of_crew);
    table_ask(table, bo, REQUEST_TAKE_OVER, ash->client->self.officer);
    table_ask(table, ash, REQUEST_TAKE_OVER, FIRST_OTHER);
    assert_int_equal(bo->client->self.officer, NOBODY);
    assert_int_equal(ash->client->self.officer, FIRST_OFFICER);
    assert_int_equal(side_of(table_join(table, "Cy")), SIDE_POLICE);
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_side_is_sent_anything_that_it_did_not_perceive),
        cmocka_unit_test(time_stands_still_until_the_crew_is_ready_or_its_time_is_up),
        cmocka_unit_test(
            sides_swap_each_round_and_everyone_gets_his_turn_in_a_crew_of_at_most_four),
        cmocka_unit_test(whoever_has_seen_the_plan_stays_with_the_police),
        cmocka_unit_test(a_leader_can_neither_void_a_round_nor_look_at_the_other_side),
        cmocka_unit_test(a_moment_as_instructor_brings_nobody_to_the_other_side),
        cmocka_unit_test(the_entrance_is_drawn_again_when_one_who_knew_it_joins_the_crew),
        cmocka_unit_test(nobody_crosses_over_in_mid_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
