/* A map's own items and tuning reach its players, and end with it. */
#include "game/ui/screens/briefing/item_names.h"
#include "game/ui/screens/briefing/saved_plans.h"
#include "tests/support/net_table.h"

#define HALL "[layout]\n######\n#@@..#\n######\n"

static Table *open_on_forge(void)
{
    static Paths paths;
    char path[PATH_SIZE];
    paths = net_data_make();
    net_data_write(&paths, "maps/missions/03-forge.ini",
                   HALL "[item nailgun]\nkind = gun\nmagazine = 77\n[item dart]\nkind = gun\n"
                        "[item cracker]\nkind = flashbang\n"
                        "[item rifle]\nmagazine = 3\n[kit]\nthrow_range = 2\n",
                   path);
    net_data_write(&paths, "maps/missions/04-range.ini",
                   HALL "[item dart]\nkind = gun\n[item bow]\nkind = gun\n", path);
    return table_open((ServerCoreOptions){.paths = &paths, .room = {.map = "forge"}});
}

static void choose(Table *table, Player *player, const char *first, const char *second)
{
    const Blueprint *blueprint = &player->client->blueprint;
    Kit kit = {.slots = {{item_named(blueprint, first), 1}, {item_named(blueprint, second), 1}},
               .count = 2};
    client_core_request(player->client, &(Request){.kind = REQUEST_KIT, .kit = kit});
    table_run(table, 200);
}

static void a_maps_items_and_tuning_are_told_to_players_and_end_with_it(void **state)
{
    (void)state;
    Table *table = open_on_forge();
    Player *ash = table_join(table, "Ash");
    const Blueprint *told = &ash->client->blueprint;
    ItemId rifle = item_named(told, "rifle");
    ItemCard changed = told->items[rifle];
    int most_bulk = told->most_bulk;
    assert_int_equal(changed.magazine, 3);
    assert_int_equal(told->throw_range_m, 2);
    choose(table, ash, "nailgun", "rifle");
    table_ask(table, ash, REQUEST_READY, 1);
    assert_int_equal(ash->client->view.teammates[0].kit[0].loaded, 77);

    table_ask_text(table, ash, REQUEST_MAP, "annex");
    assert_int_equal(item_named(told, "nailgun"), NO_ITEM);
    assert_true(told->items[rifle].magazine > 3 && told->throw_range_m > 2);
    assert_int_equal(told->items[rifle].range_m, changed.range_m);
    assert_int_equal(told->most_bulk, most_bulk);
    table_close(table);
}

static void a_chosen_kit_goes_to_the_next_map_by_name(void **state)
{
    (void)state;
    Table *table = open_on_forge();
    Player *ash = table_join(table, "Ash");
    choose(table, ash, "nailgun", "dart");
    table_ask_text(table, ash, REQUEST_MAP, "range");
    const Kit *kit = &ash->client->lobby.participants[0].kit;
    assert_int_equal(kit->count, 1);
    assert_string_equal(ash->client->blueprint.items[kit->slots[0].item].name, "dart");
    table_ask_text(table, ash, REQUEST_MAP, "annex");
    assert_int_equal(kit->count, 0);
    table_close(table);
}

static void a_guests_saved_plan_may_throw_a_grenade_that_only_the_host_has(void **state)
{
    (void)state;
    Table *table = open_on_forge();
    const Blueprint *told = &table_join(table, "Ash")->client->blueprint;
    Paths guest = net_data_make();
    Sketch laid = {0}, loaded;
    SavedPlan file = {0};
    laid.steps[laid.count++] = (Command){.kind = COMMAND_PLAN_STEP,
                                         .option = STEP_THROW,
                                         .item = item_named(told, "cracker"),
                                         .at = {5, 2}};
    CatalogueEntry saved = {.id = "forge-plan-noisy", .shelf = SHELF_CUSTOM};
    Failure why;
    assert_true(sketch_save(&laid, &file, told, &guest, "noisy", saved.path, &why));
    assert_true(sketch_load(&loaded, &file, told, &guest, &saved, &why));
    assert_string_equal(told->items[loaded.steps[0].item].name, "cracker");
    table_close(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maps_items_and_tuning_are_told_to_players_and_end_with_it),
        cmocka_unit_test(a_chosen_kit_goes_to_the_next_map_by_name),
        cmocka_unit_test(a_guests_saved_plan_may_throw_a_grenade_that_only_the_host_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
