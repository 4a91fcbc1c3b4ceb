#include "game/match/campaign/roster.h"

enum {
    POINTS_FOR_GOING = 2, /* and one for a win, and one for each arrest */
    STRESS_OF_A_CALL = 18,
    STRESS_OF_A_LOSS = 15,
    STRESS_OF_A_KILLING = 15,
    STRESS_OF_AN_INNOCENT = 20,
    STRESS_OF_A_LOST_FRIEND = 25,
    RELIEF_OF_A_CALL_OFF = 15,
    DOWNINGS_THAT_INVALID = 3,
};

const char *const RANK_NAMES[RANK_COUNT] = {"probationer", "constable", "senior", "sergeant",
                                            "old hand"};
static const int RANK_POINTS[RANK_COUNT] = {0, 8, 22, 42, 70};
static const Aptitude EACH_RANK = {.aim = 5, .hands = 5, .reflexes = 7};

static const struct {
    int stress, calls_off;
} COST_OF[FATE_COUNT] = {[FATE_HURT] = {10, 1}, [FATE_DOWNED] = {25, 3}};

/* All of his traits, as one. */
static TraitDef nature_of(const Roster *roster, const RosterOfficer *officer)
{
    TraitDef sum = {0};
    for (int i = 0; i < roster->campaign->trait_count; i++) {
        const TraitDef *trait = &roster->campaign->traits[i];
        if (!(officer->traits >> i & 1))
            continue;
        aptitude_add(&sum.aptitude, trait->aptitude);
        sum.nerves = clamp_int(sum.nerves + trait->nerves, -MOST_APTITUDE, MOST_APTITUDE);
        sum.rest = clamp_int(sum.rest + trait->rest, -MOST_APTITUDE, MOST_APTITUDE);
        sum.learning = clamp_int(sum.learning + trait->learning, -MOST_APTITUDE, MOST_APTITUDE);
    }
    return sum;
}

static void strain(const Roster *roster, RosterOfficer *officer, int stress)
{
    officer->stress = min_int(
        MOST_STRESS, officer->stress + aptitude_lessens(stress, nature_of(roster, officer).nerves));
}

static void relieve(const Roster *roster, RosterOfficer *officer, int relief)
{
    officer->stress =
        max_int(0, officer->stress - percent_of(relief, 100 + nature_of(roster, officer).rest));
}

static int hours_watched(const CampaignProgress *progress, const char *chapter)
{
    return clamp_int(named_number(&progress->watched, chapter), 0, HOURS_IN_HAND);
}

int roster_hours_watched(const CampaignProgress *progress, const Chapter *chapter)
{
    return chapter ? hours_watched(progress, chapter->name) : 0;
}

static void sleep_before_call(Roster *roster, int watched_hours)
{
    for (int i = 0; i < roster->count; i++)
        relieve(roster, &roster->officers[i], (HOURS_IN_HAND - watched_hours) * RELIEF_OF_AN_HOUR);
}

static void hand_out_finds(Roster *roster, const CampaignProgress *progress, int found_by)
{
    for (int trait = 0; trait < roster->campaign->trait_count; trait++) {
        int found = named_number(&progress->found, roster->campaign->traits[trait].name);
        for (int i = 0; found != NO_INDEX && found <= found_by && i < roster->count; i++)
            roster->officers[i].traits |= (TraitSet)1 << trait;
    }
}

static void post(const Roster *roster, RosterOfficer *officer, RosterPost to)
{
    officer->post = to;
    officer->since = roster->calls;
}

static void fill_vacancies(Roster *roster)
{
    int serving = 0;
    for (int i = 0; i < roster->count; i++)
        serving += roster->officers[i].post == POST_SERVING;
    for (int i = 0; i < roster->count && serving < roster->campaign->roster_size; i++)
        if (roster->officers[i].post == POST_RESERVE) {
            post(roster, &roster->officers[i], POST_SERVING);
            serving++;
        }
}

static void serve(const Roster *roster, RosterOfficer *officer, const ChapterResult *call,
                  const Service *service)
{
    int points = POINTS_FOR_GOING + !call->lost + service->arrests;
    officer->experience_percent += points * (100 + nature_of(roster, officer).learning);
    officer->calls++;
    officer->arrests += service->arrests;
    officer->calls_off = COST_OF[service->fate].calls_off;
    officer->times_downed += service->fate == FATE_DOWNED;
    officer->shaken = call->lost || call->innocents_killed > 0 || service->kills > 0;
    strain(roster, officer,
           STRESS_OF_A_CALL + COST_OF[service->fate].stress + (call->lost ? STRESS_OF_A_LOSS : 0) +
               (service->kills > 0 ? STRESS_OF_A_KILLING : 0) +
               call->innocents_killed * STRESS_OF_AN_INNOCENT);
    /* On a call that is lost, nobody is free to get him out in time. */
    if (service->fate == FATE_KILLED)
        post(roster, officer, POST_KILLED);
    else if (service->fate == FATE_DOWNED &&
             (call->lost || officer->times_downed >= DOWNINGS_THAT_INVALID))
        post(roster, officer, POST_INVALIDED);
}

static void sit_out(const Roster *roster, RosterOfficer *officer)
{
    officer->calls_off = max_int(0, officer->calls_off - 1);
    officer->shaken = false;
    relieve(roster, officer, RELIEF_OF_A_CALL_OFF);
}

static const Service *service_of(const ChapterResult *call, const OfficerDef *officer)
{
    for (int i = 0; i < call->service_count; i++)
        if (text_same_name(call->services[i].officer, officer->name))
            return &call->services[i];
    return NULL;
}

static void answer_call(Roster *roster, const ChapterResult *call)
{
    RosterOfficer *end = roster->officers + roster->count;
    bool bereaved = false;
    roster->calls++;
    for (RosterOfficer *officer = roster->officers; officer < end; officer++) {
        const Service *service = service_of(call, officer->def);
        if (service)
            serve(roster, officer, call, service);
        else
            sit_out(roster, officer);
        bereaved |= service && officer->post > POST_SERVING;
    }
    for (RosterOfficer *officer = roster->officers; bereaved && officer < end; officer++)
        if (officer->post == POST_SERVING)
            strain(roster, officer, STRESS_OF_A_LOST_FRIEND);
    fill_vacancies(roster);
}

void roster_make_after(Roster *roster, const Campaign *campaign, const CampaignProgress *progress,
                       int calls)
{
    *roster = (Roster){.campaign = campaign, .count = campaign->officer_count};
    for (int i = 0; i < roster->count; i++) {
        const OfficerDef *def = &campaign->officers[i];
        roster->officers[i] = (RosterOfficer){def, .traits = def->traits,
                                              .experience_percent = 100 * def->experience};
    }
    fill_vacancies(roster);
    for (int i = 0; i < calls; i++) {
        hand_out_finds(roster, progress, i);
        sleep_before_call(roster, hours_watched(progress, progress->results[i].chapter));
        answer_call(roster, &progress->results[i]);
    }
}

static RosterOfficer *freshest_spare(Roster *roster)
{
    RosterOfficer *best = NULL;
    for (RosterOfficer *it = roster->officers; it < roster->officers + roster->count; it++)
        if (!it->goes && roster_is_fit(it) && (!best || it->stress < best->stress))
            best = it;
    return best;
}

/* For each who was chosen and cannot go, the freshest of the rest does. */
static void send_chosen(Roster *roster, const FlagNames *chosen)
{
    int places = min_int(chosen->count, roster->campaign->takes);
    for (RosterOfficer *it = roster->officers; it < roster->officers + roster->count; it++) {
        it->goes = places > 0 && roster_is_fit(it) && flag_names_have(chosen, it->def->name);
        places -= it->goes;
    }
    for (RosterOfficer *spare; places > 0 && (spare = freshest_spare(roster)) != NULL; places--)
        spare->goes = true;
}

void roster_make(Roster *roster, const Campaign *campaign, const CampaignProgress *progress,
                 const Chapter *chapter)
{
    roster_make_after(roster, campaign, progress,
                      chapter ? progress_place_of(progress, chapter->name) : progress->count);
    hand_out_finds(roster, progress, progress->count);
    sleep_before_call(roster, roster_hours_watched(progress, chapter));
    send_chosen(roster, &progress->chosen);
}

int roster_rank(const RosterOfficer *officer)
{
    int rank = RANK_COUNT - 1;
    while (officer->experience_percent < 100 * RANK_POINTS[rank])
        rank--;
    return rank;
}

int roster_points_to_rank(const RosterOfficer *officer)
{
    int next = roster_rank(officer) + 1;
    return next == RANK_COUNT ? 0 : RANK_POINTS[next] - officer->experience_percent / 100;
}

Aptitude roster_aptitude(const Roster *roster, const RosterOfficer *officer)
{
    Aptitude aptitude = nature_of(roster, officer).aptitude;
    int excess = max_int(0, officer->stress - STRESS_THAT_TELLS);
    for (int rank = roster_rank(officer); rank > 0; rank--)
        aptitude_add(&aptitude, EACH_RANK);
    aptitude_add(&aptitude,
                 (Aptitude){.aim = -excess / 2, .hands = -excess / 2, .reflexes = -excess});
    return aptitude;
}

bool roster_is_fit(const RosterOfficer *officer)
{
    return officer->post == POST_SERVING && officer->calls_off == 0 &&
           officer->stress < STRESS_THAT_UNFITS;
}

FlagNames roster_going(const Roster *roster)
{
    FlagNames going = {.count = 0};
    for (int i = 0; i < roster->count; i++)
        if (roster->officers[i].goes)
            text_copy(going.names[going.count++], FLAG_SIZE, roster->officers[i].def->name);
    return going;
}
