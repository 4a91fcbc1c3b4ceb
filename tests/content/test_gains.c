/* What a shipped map has gained gives way to a variant, and a map that the game has gained to a
 * user's of its name. The shipped maps here are this file's own. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "game/base/files.h"
#include "game/content/campaign/campaign.h"
#include "game/content/catalogue.h"
#include "tests/support/authoring.h"
#include "tests/support/homes.h"

#define DRAWING(marks)      \
    "[layout]\n"            \
    "#############\n"       \
    "#@@..#.S.H..#\n"       \
    "#_...+.BB" marks "#\n" \
    "#############\n"
#define OLD_DRAWING DRAWING("...")

static const char SHIPPED[] = DRAWING(
    ".N.") "[map]\nkit = pistol, flashbang\n"
           "[suspect boss]\nat = S\nfacing = east\nhostages = owner, flat.maid\n"
           "hostage_shoot_chance = 20\ncarries = flat.tag\n"
           "[suspect lookout]\nat = B\nfacing = east\ncount = 2\ngroup = hired\npatrol = S, N, "
           "9,2\n"
           "[hostage owner]\nat = H\n"
           "[hostage flat.maid]\nat = N\n"
           "[suspect flat.friend]\nat = N\nfacing = east\n"
           "[object flat.tag]\nkind = evidence\n"
           "[lamp desk]\nat = N\n"
           "[objective flat.rescue]\nkind = rescue\n"
           "[objective flat.clear]\nkind = clear\ntarget = boss, lookout\n"
           "[objective flat.hold]\nkind = plot\n"
           "[when phone]\nafter = 5s\ndo = say boss \"The lookout is late.\"\n"
           "[when call]\non = cuffed lookout.2\ndo = alert hired alarmed\n"
           "[when backup]\non = when call\ndo = spawn flat.friend\ndo = complete flat.hold\n"
           "[plan flat.loud]\nstep = bang 6,3 9,3\nstep = cuff lookout\n"
           "[plan flat.idle]\nstep = wait 1s\n"
           "[expect balance]\nruns = 4\nwins = >= 1\n"
           "[expect loud]\nplan = flat.loud\nruns = 4\nwins = >= 1\n";

#define VARIANT "[map]\ninclude = flat\n"
#define OLD_SECTIONS "boss lookout owner "
#define WHOLE                                                                                  \
    OLD_SECTIONS "flat.maid flat.friend flat.tag flat.rescue flat.clear flat.hold phone call " \
                 "backup flat.loud flat.idle "

static Paths paths;

static int ship_a_flat(void **state)
{
    char config[PATH_SIZE];
    assert_int_equal(move_to_new_home(state), 0);
    paths = home_paths();
    authoring_write("game/maps/missions/01-flat.ini", SHIPPED);
    authoring_write("game/maps/missions/03-showroom.ini", SHIPPED);
    char *real = realpath("config", NULL);
    assert_true(path_join(paths.shipped, getenv("HOME"), "game") &&
                path_join(config, paths.shipped, "config"));
    int failed = symlink(real, config);
    free(real);
    return failed;
}

static ContentRequest request_for(const char *variant, const char *const *override)
{
    return (ContentRequest){.paths = &paths,
                            .map = variant ? authoring_write("variant.ini", variant) : "flat",
                            .overrides = override,
                            .override_count = override != NULL,
                            .warn = true};
}

/* With no problem of any kind. With no `variant`, the shipped map itself. */
static Content *load(const char *variant, const char *override)
{
    ContentRequest request = request_for(variant, override ? &override : NULL);
    assert_string_equal(authoring_problems_of(request), "");
    return authoring_load_request(request);
}

#define ADD_NAMES(list, count)        \
    for (int i = 0; i < (count); i++) \
    page_print(&names, "%s ", (list)[i].name)

static void assert_holds(const char *variant, const char *override, const char *wanted)
{
    Content *content = load(variant, override);
    const MapDef *map = &content->map;
    Writer names = {0};
    ADD_NAMES(map->people, map->person_count);
    ADD_NAMES(map->objects, map->object_count);
    ADD_NAMES(map->objectives, map->objective_count);
    ADD_NAMES(map->plot.whens, map->plot.when_count);
    ADD_NAMES(map->plans, map->plan_count);
    ADD_NAMES(content->expectations, content->expectation_count);
    assert_string_equal(page_text(&names), wanted);
    writer_free(&names);
    content_free(content);
}

static void a_variant_that_is_in_nobodys_way_gets_all_but_the_expectations(void **state)
{
    (void)state;
    assert_holds(NULL, NULL, WHOLE "balance loud ");
    assert_holds(NULL, "map.par=1m", WHOLE "balance loud ");
    assert_holds(VARIANT "[suspect boss]\nweapon = shotgun\n", NULL, WHOLE);
}

static void an_expectation_that_the_variant_names_is_inherited(void **state)
{
    (void)state;
    assert_holds(VARIANT "[expect balance]\n", NULL, WHOLE "balance ");
    assert_holds(VARIANT, "expect.loud.runs=9", WHOLE "loud ");
    assert_holds(VARIANT "[expect loud]\nremove = yes\n", NULL, WHOLE);
}

static void a_drawing_of_its_own_gets_no_gain_and_no_key_that_names_one(void **state)
{
    (void)state;
    assert_holds(VARIANT OLD_DRAWING, NULL, OLD_SECTIONS);
    Content *content = load(VARIANT OLD_DRAWING, NULL);
    const PersonDef *boss = &content->map.people[0], *lookout = &content->map.people[1];
    assert_int_equal(boss->hostages.count, 1);
    assert_int_equal(lookout->patrol.count, 2);
    assert_string_equal(lookout->patrol.places[1].text, "9,2");
    content_free(content);
}

static void objectives_of_its_own_are_the_only_ones(void **state)
{
    (void)state;
    assert_holds(VARIANT "[objective arrest]\n", NULL, OLD_SECTIONS "arrest ");
    Content *content = load(VARIANT "[objective arrest]\n", NULL);
    assert_int_equal(content->map.lights.lamp_count, 1);
    content_free(content);
}

static void an_objective_joins_the_others_if_release_1_could_not_have_written_it(void **state)
{
    (void)state;
    static const char *const VARIANTS[] = {VARIANT "[objective my.arrest]\nkind = arrest\n",
                                           "[map]\ninclude = showroom\n[objective arrest]\n"};
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        Content *content = load(VARIANTS[i], NULL);
        assert_int_equal(content->map.objective_count, 4);
        assert_int_equal(content->map.plot.when_count, 3);
        content_free(content);
    }
}

static void whom_the_gained_objectives_leave_out_brings_back_the_usual_ones(void **state)
{
    (void)state;
    assert_holds(VARIANT "[object bomb]\nat = S\n", NULL,
                 OLD_SECTIONS "flat.maid flat.tag bomb phone call flat.loud flat.idle ");
    Content *covered = load(VARIANT "[hostage clerk]\nat = B\n", NULL);
    Content *left_out = load(VARIANT "[suspect extra]\nat = B\nfacing = east\n", NULL);
    assert_int_equal(covered->map.objective_count, 3);
    assert_int_equal(left_out->map.objective_count, 0);
    content_free(covered);
    content_free(left_out);
}

static void what_names_a_removed_section_goes_and_so_does_what_waits_for_that(void **state)
{
    (void)state;
#define REST "boss owner flat.maid flat.tag flat.rescue flat.clear phone flat.idle "
    assert_holds(VARIANT "[suspect lookout]\nremove = yes\n", NULL, REST);
    assert_holds(NULL, "suspect.lookout.remove=yes", REST "balance ");
}

static void what_a_removed_man_carried_goes_with_him(void **state)
{
    (void)state;
    assert_holds(NULL, "suspect.boss.remove=yes",
                 "lookout owner flat.maid flat.friend flat.rescue flat.clear flat.hold call backup "
                 "flat.loud flat.idle balance loud ");
}

static void a_plot_gives_way_to_a_copy_or_a_group_that_is_no_longer_there(void **state)
{
    (void)state;
    static const char *const CHANGES[] = {"suspect.lookout.count=1", "suspect.lookout.group=mine"};
    for (int i = 0; i < COUNT_OF(CHANGES); i++)
        assert_holds(VARIANT, CHANGES[i],
                     OLD_SECTIONS "flat.maid flat.tag flat.rescue flat.clear phone flat.loud "
                                  "flat.idle ");
}

static void a_variant_is_still_told_of_its_own_mistakes(void **state)
{
    (void)state;
    static const char *const CASES[][2] = {
        {VARIANT "[hostage owner]\nremove = yes\n", "there is no hostage 'owner', since"},
        {VARIANT "[suspect lookout]\ncount = 1\n[when call]\nafter = 1s\n", "01-flat.ini:"},
        {VARIANT OLD_DRAWING "[when mine]\ndo = spawn flat.friend\n",
         "variant.ini:3 removes [suspect flat.friend]"},
        {VARIANT "[layout]\n#######\n#@.B.H#\n#######\n", "there is no marker 'S'"},
        {VARIANT "[layout]\n#############\n#@@..#.H..#S#\n#_...+.BB.###\n#############\n",
         "'boss' cannot be reached"},
        {VARIANT "[suspect boss]\nweapon = none\nhostage_shoot_chance = 5\n", "but no weapon"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(authoring_problems_of(request_for(CASES[i][0], NULL)), CASES[i][1]);
}

static void a_variant_is_not_warned_of_shipped_lines(void **state)
{
    (void)state;
    assert_holds(VARIANT "kit = pistol\n[suspect boss]\nweapon = none\n", NULL, WHOLE);
}

static void a_users_own_include_gives_way_to_nothing(void **state)
{
    (void)state;
    authoring_write("flat.ini", SHIPPED);
    const char *variant = "[map]\ninclude = flat.ini\n[suspect lookout]\nremove = yes\n";
    assert_contains(authoring_problems_of(request_for(variant, NULL)), "there is no");
}

static void a_variant_that_is_packed_or_recorded_is_what_was_played(void **state)
{
    (void)state;
    Writer packed = {0};
    ContentRequest request = request_for(VARIANT OLD_DRAWING, NULL);
    request.packed = &packed;
    Content *played = authoring_load_request(request);
    assert_holds(page_text(&packed), NULL, OLD_SECTIONS);
    ContentRequest again[] = {
        {.sources = played->digest, .source_count = played->digest_count},
        {.paths = &paths, .sources = played->sources, .source_count = played->source_count}};
    for (int i = 0; i < COUNT_OF(again); i++) {
        Content *content = authoring_load_request(again[i]);
        assert_string_equal(content->digest[1].text, played->digest[1].text);
        content_free(content);
    }
    content_free(played);
    writer_free(&packed);
}

static void assert_named(ContentRequest request, const char *name)
{
    request.paths = &paths;
    Content *content = authoring_load_request(request);
    assert_string_equal(content->map.name, name);
    content_free(content);
}

static void a_users_map_keeps_a_name_that_a_later_release_has_taken(void **state)
{
    (void)state;
    assert_false(catalogue_hides(&paths, "showroom"));
    assert_true(catalogue_hides(&paths, "flat"));
    authoring_write(".local/share/breach/maps/showroom.ini", "[map]\nname = Mine\n" OLD_DRAWING);
    authoring_write(".local/share/breach/maps/flat.ini", "[map]\nname = Mine\n" OLD_DRAWING);
    assert_named((ContentRequest){.map = "showroom"}, "Mine");
    assert_named((ContentRequest){.map_text = "[map]\ninclude = showroom\n"}, "Mine");
    assert_named((ContentRequest){.map = "03-showroom"}, "03-showroom");
    assert_named((ContentRequest){.map = "flat"}, "flat");

    Catalogue menu;
    catalogue_scan(&menu, &paths, NULL);
    assert_int_equal(catalogue_find(&menu, "showroom")->shelf, SHELF_CUSTOM);
    assert_ptr_equal(catalogue_find(&menu, menu.entries[1].id), &menu.entries[1]);
    assert_int_equal(menu.entries[1].shelf, SHELF_MISSIONS);
    catalogue_free(&menu);
}

static void assert_id(const char *map, const char *id)
{
    Content *content = authoring_load_request((ContentRequest){.paths = &paths, .map = map});
    assert_string_equal(content->map.id, id);
    content_free(content);
}

/* Best scores, saved plans and the next map all go by the id. */
static void a_later_map_never_shares_its_id_with_a_users(void **state)
{
    (void)state;
    assert_id("03-showroom", "showroom");
    authoring_write(".local/share/breach/maps/showroom.ini", OLD_DRAWING);
    authoring_write(".local/share/breach/maps/flat.ini", OLD_DRAWING);
    assert_id("03-showroom", "03-showroom");
    assert_id("showroom", "showroom");
    assert_id("01-flat", "flat");
}

static void a_campaign_gets_the_shipped_map_and_hides_no_users_map(void **state)
{
    (void)state;
    char path[PATH_SIZE];
    authoring_write("game/maps/career/campaign.ini", "[campaign]\n[chapter one]\nmap = showroom\n");
    assert_true(catalogue_locate_campaign(&paths, "career", path));
    authoring_write(".local/share/breach/maps/showroom.ini", "[map]\nname = Mine\n" OLD_DRAWING);
    authoring_write(".local/share/breach/maps/career.ini", "[map]\nname = Mine\n" OLD_DRAWING);
    assert_named((ContentRequest){.map = "career"}, "Mine");
    assert_named((ContentRequest){.map_text = "[map]\ninclude = career\n"}, "Mine");

    Diagnostics problems = {0};
    Campaign *career = campaign_load(&(CampaignRequest){.paths = &paths, .path = path}, &problems);
    assert_non_null(career);
    assert_contains(career->chapters[0].map_path, "03-showroom.ini");
    campaign_free(career);
    diagnostics_free(&problems);
}

#define SHIPPING(test) cmocka_unit_test_setup(test, ship_a_flat)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPING(a_variant_that_is_in_nobodys_way_gets_all_but_the_expectations),
        SHIPPING(an_expectation_that_the_variant_names_is_inherited),
        SHIPPING(a_drawing_of_its_own_gets_no_gain_and_no_key_that_names_one),
        SHIPPING(objectives_of_its_own_are_the_only_ones),
        SHIPPING(an_objective_joins_the_others_if_release_1_could_not_have_written_it),
        SHIPPING(whom_the_gained_objectives_leave_out_brings_back_the_usual_ones),
        SHIPPING(what_names_a_removed_section_goes_and_so_does_what_waits_for_that),
        SHIPPING(what_a_removed_man_carried_goes_with_him),
        SHIPPING(a_plot_gives_way_to_a_copy_or_a_group_that_is_no_longer_there),
        SHIPPING(a_variant_is_still_told_of_its_own_mistakes),
        SHIPPING(a_variant_is_not_warned_of_shipped_lines),
        SHIPPING(a_users_own_include_gives_way_to_nothing),
        SHIPPING(a_variant_that_is_packed_or_recorded_is_what_was_played),
        SHIPPING(a_users_map_keeps_a_name_that_a_later_release_has_taken),
        SHIPPING(a_later_map_never_shares_its_id_with_a_users),
        SHIPPING(a_campaign_gets_the_shipped_map_and_hides_no_users_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
