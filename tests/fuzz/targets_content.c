/* The targets that read what an author writes. */
#include <string.h>

#include "game/base/text.h"
#include "game/content/catalogue.h"
#include "game/content/curves.h"
#include "game/content/generate/generate.h"
#include "game/ui/settings.h"
#include "net/server/server_config.h"
#include "tests/fuzz/targets.h"

enum { MAP_TICKS = 12, PLAN_TICKS = SECONDS(10) };

static void sow_ini(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    static const char UTF16[] = "\377\376;\0\351\0\r\0\n\0";
    sow_files(bed, "config/se*.ini");
    sow_bytes(bed, UTF16, sizeof UTF16 - 1);
    sow_text(bed, "\357\273\277[Server]\r\n\tNAME: \"caf\303\251\" ; note\rport=4000");
    sow_text(bed, "[server]\nname = caf\351\n");
}

static bool feed_ini(Rig *rig, Reader input)
{
    char path[PATH_SIZE], folder[PATH_SIZE];
    Diagnostics problems = {0};
    Catalogue catalogue = {0};
    rig_write(rig, "listed/input.ini", input, path);
    content_looks_like_config(path);
    path_join(folder, rig->paths.user_data, "listed");
    catalogue_scan(&catalogue, &rig->paths, folder);
    for (int i = 0; i < catalogue.count; i++)
        require_safe(catalogue.entries[i].summary);
    catalogue_free(&catalogue);
    bool settings = settings_check_file(path, &problems);
    bool server = server_config_check_file(path, &problems);
    require_safe_problems(&problems);
    return settings || server;
}

const FuzzTarget INI_TARGET = {"ini", sow_ini, feed_ini};

static void play(Rig *rig, const Content *content, const MatchSetup *setup, Ticks ticks)
{
    match_start(&rig->match, content, setup, &rig->work);
    for (Ticks tick = 0; tick < ticks; tick++)
        match_tick(&rig->match, &rig->work);
    const char *broken = world_broken_invariant(&rig->match.world);
    require(!broken, broken);
}

/* Whatever loads must also get through to a client. */
static void send_to_client(Rig *rig, const Content *content)
{
    Writer bytes = {0};
    blueprint_make(&rig->blueprint, content, content->map.mode, content->map.difficulty);
    blueprint_write(&bytes, &rig->blueprint);
    match_view(&rig->match, SIDE_POLICE, SCOPE_EVERYTHING, &rig->view);
    fields_write(&bytes, &VIEW_SHAPE, NULL, &rig->view);
    Reader reader = reader_over(bytes.data, bytes.length);
    require(blueprint_read(&reader, &rig->blueprint), "a map's Blueprint can be read back");
    require(fields_read(&reader, &VIEW_SHAPE, &rig->view), "a match's View can be read back");
    writer_free(&bytes);
}

static void sow_map(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    static const char EVERY_PART[] =
        "[map]\ninclude = more.ini\n[layout]\n#######\n#@.+.S#\n#######\n"
        "[suspect sam]\nat = S\narchetype = timid\n\0"
        "[curve pain]\npoints = 0:1, 0.6:0.9, 1:0\n[archetype timid]\n\0"
        "[item rifle]\nbulk = 2\n\0"
        "suspect.sam.facing=west";
    Writer generated = {0};
    generate_map(&generated, 1, SIZE_SMALL, DIFFICULTY_RECRUIT);
    sow_bytes(bed, generated.data, generated.length);
    writer_free(&generated);
    sow_bytes(bed, EVERY_PART, sizeof EVERY_PART - 1);
    sow_files(bed, "tests/match/fixtures/*.ini");
    sow_files(bed, "maps/*.ini");
    sow_files(bed, "maps/lessons/*.ini");
    sow_files(bed, "maps/tutorial/auction.ini");
    sow_files(bed, "tests/release/maps/plot.ini");
    sow_files(bed, "maps/missions/0*.ini");
}

/* Up to the next zero byte. */
static Source next_file(Reader *input, SourceKind kind, const char *path)
{
    size_t left = reader_left(input);
    const char *text = left > 0 ? (const char *)input->data + input->position : "";
    size_t length = strnlen(text, left);
    input->position += length + (length < left);
    return (Source){kind, path, text, length};
}

/* Frees it too. */
static bool play_if_loaded(Rig *rig, Content *content)
{
    if (!content)
        return false;
    MatchSetup setup = match_setup(content, 1);
    setup.tactic = TACTIC_DYNAMIC;
    match_setup_add_bots(&setup, content, 2);
    play(rig, content, &setup, MAP_TICKS);
    send_to_client(rig, content);
    content_free(content);
    return true;
}

/* Zero bytes part a map, a file that it may include, a user's config, and an override. */
static bool feed_map(Rig *rig, Reader input)
{
    Arena arena = {0};
    Source files[3];
    files[0] = next_file(&input, SOURCE_MAP, "map.ini");
    files[1] = next_file(&input, SOURCE_INCLUDE, "more.ini");
    files[2] = next_file(&input, SOURCE_CONFIG, "user.ini");
    Source last = next_file(&input, SOURCE_CONFIG, "");
    Content *content = rig_load(rig, files, COUNT_OF(files),
                                last.length ? arena_text(&arena, last.text, last.length) : NULL);
    arena_free(&arena);
    return play_if_loaded(rig, content);
}

const FuzzTarget MAP_TARGET = {"map", sow_map, feed_map};

/* Of each run of sections of one kind in config/, the first. */
static void sow_config(Rig *rig, const Seedbed *bed)
{
    for (int i = 0; i < rig->config->source_count; i++) {
        const char *before = "";
        for (const char *at = rig->config->sources[i].text, *end; *at; before = at, at = end) {
            end = strstr(at, "\n[");
            end = end ? end + 1 : at + strlen(at);
            if (strncmp(at, before, strcspn(at, " ]") + 1) != 0)
                sow_bytes(bed, at, end - at);
        }
    }
}

static bool feed_config(Rig *rig, Reader input)
{
    static const char MAP[] = "[layout]\n#######\n#@@.SH#\n#######\n"
                              "[suspect sam]\nat = S\nhostages = hal\n[hostage hal]\nat = H\n";
    Source files[] = {next_file(&input, SOURCE_CONFIG, "user.ini"),
                      {SOURCE_MAP, "map.ini", MAP, strlen(MAP)}};
    return play_if_loaded(rig, rig_load(rig, files, COUNT_OF(files), NULL));
}

const FuzzTarget CONFIG_TARGET = {"config", sow_config, feed_config};

/* Frees the text. */
static Content *load_written(Rig *rig, Writer *text)
{
    Content *content =
        rig_load(rig, &(Source){SOURCE_MAP, "map.ini", (char *)text->data, text->length}, 1, NULL);
    writer_free(text);
    return content;
}

static void sow_pack(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_files(bed, "maps/missions/01-*.ini");
    sow_files(bed, "tests/content/fixtures/format-2.ini");
    sow_files(bed, "tests/match/fixtures/*.ini");
    sow_files(bed, "tests/release/maps/plot.ini");
    sow_text(bed, "[map]\ninclude = annex\n[objective cross]\nremove = yes\n"
                  "[archetype thug]\npatch = yes\nmorale = 2\n[suspect sam]\nat = E\n");
}

/* What the game writes of a map that loads must load too: as one file, and in a recording. */
static bool feed_pack(Rig *rig, Reader input)
{
    Arena arena = {0};
    Writer packed = {0};
    Diagnostics problems = {0};
    ContentRequest request = {.paths = &rig->paths, .map = "map.ini", .packed = &packed};
    request.map_text = arena_text(&arena, (const char *)input.data, input.length);
    /* An include by its path could name any file of this machine. */
    Content *content = strchr(request.map_text, '/') && strcasestr(request.map_text, "include")
                           ? NULL
                           : content_load(&request, &problems);
    bool loads = content != NULL;
    if (loads) {
        ContentRequest digest = {.sources = content->digest, .source_count = content->digest_count};
        Content *recorded = content_load(&digest, &problems);
        require(recorded, "a map's digest loads");
        content_free(recorded);
        require(play_if_loaded(rig, load_written(rig, &packed)), "a packed map loads");
    }
    content_free(content);
    writer_free(&packed);
    diagnostics_free(&problems);
    arena_free(&arena);
    return loads;
}

const FuzzTarget PACK_TARGET = {"pack", sow_pack, feed_pack};

static void sow_formula(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "min(x, 0.5, -abs(x - 1)) + max(sqrt(x), log(x)) * sin(+2^-x)");
    sow_text(bed, "1 / (1 + exp(6 - 12 * x))");
    sow_text(bed, "(1 - cos(pi * x)) / 2");
}

static bool feed_formula(Rig *rig, Reader input)
{
    (void)rig;
    Arena arena = {0};
    Diagnostics problems = {0};
    Reading reading = {.problems = &problems, .scratch = &arena, .kept = &arena};
    const char *text = arena_text(&arena, (const char *)input.data, input.length);
    Origin origin = {.file = "formula", .line = 1, .column = 1, .source = text};
    CurveDef curve = {
        .formula = formula_compile(&(Value){.text = text, .origin = origin, .reading = &reading})};
    require((curve.formula == NULL) == (problems.errors > 0), "a refusal has an error");
    for (int quarter = 0; quarter <= 4 && curve.formula; quarter++) {
        double y = curve_value(&curve, quarter / 4.0);
        require(y >= 0 && y <= 1, "a curve stays within 0 to 1");
    }
    require_safe_problems(&problems);
    arena_free(&arena);
    return curve.formula != NULL;
}

const FuzzTarget FORMULA_TARGET = {"formula", sow_formula, feed_formula};

/* Small, so that many steps fit in PLAN_TICKS. */
static const char PLAN_GROUND[] = "[layout]\n"
                                  "###########\n"
                                  "#@..A..S.H#\n"
                                  "#@..#.....#\n"
                                  "#@.E+..C..#\n"
                                  "###########\n"
                                  "[door vault]\nat = A\n"
                                  "[room back]\nat = C\n"
                                  "[suspect sam]\nat = S\nhostages = hal\n"
                                  "[hostage hal]\nat = H\n"
                                  "[civilian cy]\nat = C\n"
                                  "[object cash]\nat = E\nkind = evidence\n"
                                  "[plan fuzz]\n";

static void sow_plan(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "pace run\nkick vault\nshout\nfire S\nclear back\ncuff sam\nescort hal");
    sow_text(bed, "pace sneak\nuse cash\npeek 5,4\nopen 5,4\nclose 5,4\nface A\nwait 0.5s");
    sow_text(bed, "red: await alpha\nred: charge vault\nblue: bang 5,4 back\nsignal alpha");
    sow_text(bed, "pick A\nthrow flashbang 3,3\ngo E");
}

/* Each line is a step. */
static bool feed_plan(Rig *rig, Reader input)
{
    Writer text = {0};
    write_bytes(&text, PLAN_GROUND, strlen(PLAN_GROUND));
    for (size_t i = 0; i < input.length; i++) {
        if (i == 0 || input.data[i - 1] == '\n')
            write_bytes(&text, "step = ", strlen("step = "));
        write_u8(&text, input.data[i]);
    }
    Content *content = load_written(rig, &text);
    if (!content)
        return false;
    MatchSetup setup = match_setup(content, 1);
    match_setup_use_plan(&setup, content, 0);
    play(rig, content, &setup, PLAN_TICKS);
    content_free(content);
    return true;
}

const FuzzTarget PLAN_TARGET = {"plan", sow_plan, feed_plan};

/* One of each thing that a plot can name. */
static const char PLOT_GROUND[] = "[layout]\n"
                                  "#############\n"
                                  "#@.K#..S.H.L#\n"
                                  "#@..A.......#\n"
                                  "#.P.#.M..C.V#\n"
                                  "#############\n"
                                  "[door vault]\nat = A\n"
                                  "[room back]\nat = C\n"
                                  "[lamp bulb]\nat = L\n"
                                  "[suspect sam]\nat = S\nhostages = hal\ngroup = gang\n"
                                  "[suspect mole]\nat = M\nappears_as = civilian\n"
                                  "[suspect van]\nat = V\n"
                                  "[hostage hal]\nat = H\n"
                                  "[civilian cy]\nat = C\n"
                                  "[object card]\nat = K\nkind = key\n"
                                  "[fixture phone]\nat = P\n"
                                  "[objective rescue]\n"
                                  "[plan wait]\nstep = use phone\nstep = wait 9s\n";

static void sow_plot(Rig *rig, const Seedbed *bed)
{
    (void)rig;
    sow_text(bed, "[when a]\nafter = 2s\ncountdown = Van\nchance = 70\ndo = spawn van\n"
                  "do = send van back\ndo = leave van\ndo = trigger sam\ndo = unmask mole\n"
                  "[when b]\non = fixture_used phone\nrepeat = yes\ndo = delay a -1s\n"
                  "do = say sam \"Talk.\"\ndo = set sam hostage_shoot_chance 90\n");
    sow_text(bed, "[when a]\nafter = 1s\nrepeat = yes\nif = time > 2\nwhile = free sam\n"
                  "do = lock vault\ndo = unlock vault\ndo = open vault\ndo = close vault\n"
                  "do = lights off bulb\ndo = alert gang siege\ndo = remember late\n"
                  "[when b]\non = when a\non = entered officer back\nif = remembered late\n"
                  "do = cancel a\ndo = lose \"Too late.\"\n");
    sow_text(bed, "[objective ask]\nkind = use\ntarget = phone\n"
                  "[objective story]\nkind = plot\nhidden = yes\nafter = ask\n"
                  "[when a]\non = objective ask done\ndo = reveal story\ndo = complete story\n"
                  "[when b]\non = roll sam passed=yes\nif = team_has card\ndo = fail rescue\n"
                  "do = win \"Done.\"\n");
    sow_text(bed, "[when a]\nafter = 1s\nif = present sam\nif = alive hal\nif = not dead cy\n"
                  "if = not cuffed sam\nif = secured sam < 1\nif = not left van\n"
                  "if = disguised mole\nif = seen cy < 2\nif = inside hal back\n"
                  "if = alert gang < siege\ndo = delay b 1s\ndo = fail rescue\n"
                  "[when b]\nafter = 2s\ndo = win \"Done.\"\n");
    sow_text(bed, "[when a]\nafter = 1s\nif = hostages_freed = 0\nif = hostages_killed < 1\n"
                  "if = suspects_free > 0\nif = not officers_down\nif = not used card\n"
                  "if = not open vault\nif = not locked vault\nif = not done rescue\n"
                  "if = not failed rescue\nif = not fired b\nif = pending b\nif = spotted < 2\n"
                  "if = difficulty != elite\ndo = delay b 1s\n"
                  "[when b]\nafter = 2s\ndo = win \"Done.\"\n");
    sow_text(bed, "[expect a]\ntactic = rush\nbots = 2\ndifficulty = elite\nruns = 10\n"
                  "wins = 70-90%\nhostages_killed = 0\nmean_risk = .1-.5\ntimeouts = < 2,5%\n"
                  "runs_with = crew_alert sam level=siege 1 - 50 %\nbeats = plan wait\n");
}

/* The input goes on from PLOT_GROUND. */
static bool feed_plot(Rig *rig, Reader input)
{
    Writer text = {0};
    write_bytes(&text, PLOT_GROUND, strlen(PLOT_GROUND));
    write_bytes(&text, input.data, input.length);
    Content *content = load_written(rig, &text);
    if (!content)
        return false;
    MatchSetup setup = match_setup(content, 1);
    if (input.length % 2) {
        match_setup_use_plan(&setup, content, 0);
    } else {
        setup.tactic = TACTIC_RUSH;
        match_setup_add_bots(&setup, content, 2);
    }
    play(rig, content, &setup, PLAN_TICKS);
    send_to_client(rig, content);
    content_free(content);
    return true;
}

const FuzzTarget PLOT_TARGET = {"plot", sow_plot, feed_plot};
