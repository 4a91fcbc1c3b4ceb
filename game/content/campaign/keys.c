/* The sections and keys of a campaign.ini, and how each value is read. */
#include <stdio.h>
#include <string.h>

#include "game/content/campaign/parts.h"
#include "game/content/folder.h"
#include "game/content/load/gates.h"

static bool add_text(const Value *value, Paragraphs *list, const char *what, int most_bytes)
{
    const char **text =
        value_next_repeat(value, &list->texts, &list->count, sizeof *text, MAX_PARAGRAPHS);
    if (!text)
        return false;
    *text = reading_keep(value->reading, value->text);
    return strlen(value->text) <= (size_t)most_bytes ||
           value_fail(value, "this %s is longer than the limit of %d bytes", what, most_bytes);
}

static bool read_paragraph(const Value *value, void *member)
{
    return add_text(value, member, "paragraph", MAX_PARAGRAPH_BYTES);
}

static bool read_line(const Value *value, void *member)
{
    return add_text(value, member, "line", OFFICER_LINE_SIZE - 1);
}

static bool leads_outside(const char *path)
{
    return path[0] == '/' || strncmp(path, "../", 3) == 0 || strstr(path, "/../");
}

static bool find_beside(const char *campaign, const char *name, char path[PATH_SIZE])
{
    int folder_length = (int)(path_file_name(campaign) - campaign);
    return snprintf(path, PATH_SIZE, "%.*s%s%s", folder_length, campaign, name,
                    path_is_ini(name) ? "" : ".ini") < PATH_SIZE &&
           !file_is_missing(path);
}

static bool fail_unknown_map(const Value *name, const Paths *shipped_only, const char *campaign)
{
    char folder[PATH_SIZE];
    Suggestion suggestion = {.word = name->text};
    Catalogue shipped;
    path_folder(campaign, folder);
    FileNames beside = folder_list_ini(folder, name->reading->scratch);
    for (int i = 0; i < beside.count; i++)
        suggestion_offer(&suggestion, beside.names[i]);
    catalogue_scan(&shipped, shipped_only, NULL);
    for (int i = 0; i < shipped.count; i++)
        suggestion_offer(&suggestion, shipped.entries[i].id);
    value_fail_unknown(name, "map", &suggestion);
    catalogue_free(&shipped);
    return false;
}

/* The user's own maps do not count, so that a campaign is the same for whoever is given it. */
static bool read_map(const Value *value, void *member)
{
    const CampaignRequest *request = ((const CampaignDraft *)value->reading->context)->request;
    Paths shipped_only = *request->paths;
    char path[PATH_SIZE];
    shipped_only.user_data[0] = '\0';
    ((Chapter *)value->record)->map_origin = reading_keep_origin(value->reading, value->origin);
    if (!value->text[0])
        return value_fail(value, "the name of the map is missing");
    if (leads_outside(value->text))
        return value_fail(value, "a chapter's map must lie in the campaign's folder, or be a "
                                 "shipped one; copy it here");
    bool beside = find_beside(request->path, value->text, path);
    if (!beside && !catalogue_find_file(&shipped_only, value->text, path))
        return fail_unknown_map(value, &shipped_only, request->path);
    if (!beside && value_is(value, STATION_MAP_ID))
        return value_fail(value, "the station cannot be won, so it can be no chapter");
    *(const char **)member = arena_text(value->reading->kept, path, strlen(path));
    return true;
}

/* Its place among the sections of that kind. */
static bool find_named(const Value *name, int kind, int *index)
{
    const SectionList *list = &((const CampaignDraft *)name->reading->context)->sections[kind];
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < list->count; i++)
        if (value_is(name, list->all[i]->name)) {
            *index = i;
            return true;
        }
    for (int i = 0; i < list->count && reading_wants_suggestions(name->reading); i++)
        suggestion_offer(&suggestion, list->all[i]->name);
    return value_fail_unknown(name, CAMPAIGN_SECTIONS[kind].word, &suggestion);
}

/* A bit for each that the list names. */
static bool find_all_named(const Value *list, int kind, uint64_t *set)
{
    int index = 0;
    if (value_list_room(list) == 0)
        return false;
    for (Value rest = *list, name; value_next_item(&rest, &name); *set |= (uint64_t)1 << index)
        if (!find_named(&name, kind, &index))
            return false;
    return true;
}

static bool read_chapters(const Value *value, void *member)
{
    return find_all_named(value, CAMPAIGN_SECTION_CHAPTER, member) &&
           (*(ChapterSet *)member != 0 || value_fail(value, "expected a chapter"));
}

static bool read_traits(const Value *value, void *member)
{
    uint64_t traits = 0;
    bool found = find_all_named(value, CAMPAIGN_SECTION_TRAIT, &traits);
    *(TraitSet *)member = (TraitSet)traits;
    return found;
}

static bool read_speaker(const Value *value, void *member)
{
    return find_named(value, CAMPAIGN_SECTION_OFFICER, member);
}

static bool read_after(const Value *value, void *member)
{
    Chapter *chapter = value->record;
    Prerequisite *after =
        value_next_repeat(value, member, &chapter->after_count, sizeof *after, MAX_CHAPTER_TERMS);
    if (!after || !find_all_named(value, CAMPAIGN_SECTION_CHAPTER, &after->any_of))
        return false;
    after->origin = reading_keep_origin(value->reading, value->origin);

    return after->any_of != 0 ||
           value_fail(value, "expected a chapter; with no 'after' it is open from the start");
}

static bool read_if(const Value *value, void *member)
{
    FlagTests *tests = member;
    FlagTest *test =
        value_next_repeat(value, &tests->all, &tests->count, sizeof *test, MAX_CHAPTER_TERMS);
    Gate gate = {0};
    Value subject, limit, fact, flag;
    if (!test || !gate_split(value, &gate, &subject, &limit))
        return false;
    if (gates_are_joined(value))
        return value_fail(value, "write each condition on a line of its own, and all must hold; "
                                 "for either of two, write two chapters");
    if (gate.kind > GATE_NO || !value_next_word(&subject, &fact) ||
        !value_is(&fact, PLOT_FACT_NAMES[PLOT_FACT_REMEMBERED]) ||
        !value_next_word(&subject, &flag) || value_next_word(&subject, &limit))
        return value_fail(value, "expected 'remembered FLAG' or 'not remembered FLAG'");
    if (!plot_flag_is_well_formed(flag.text))
        return value_fail(&flag,
                          "no map could remember this: a flag has up to %d bytes, and no "
                          "punctuation",
                          FLAG_SIZE - 1);
    *test = (FlagTest){.flag = name_keep_lower(&flag),
                       .wanted = gate.kind == GATE_YES,
                       .origin = reading_keep_origin(value->reading, flag.origin)};
    return true;
}

#define PARAGRAPHS \
    .type = VALUE_CUSTOM, .read = read_paragraph, .form = "text", .repeats = true, .free_text = true

#define FLAG_TESTS                                          \
    .type = VALUE_CUSTOM, .read = read_if, .repeats = true, \
    .form = "`remembered FLAG` or `not remembered FLAG`"
#define LINES(mood)                                                                    \
    KEY_AT(OfficerDef, lines[mood]), VALUE_CUSTOM, .read = read_line, .form = "text",  \
                                                   .repeats = true, .free_text = true, \
                                                   .section = "officer"
#define PERCENT_BETTER(member)                                                               \
    KEY_AT(TraitDef, member), VALUE_PERCENT, .least = -MOST_APTITUDE, .most = MOST_APTITUDE, \
                                             .fallback = "0", .section = "trait"

static const char *const RESULT_WORDS[] = {
    [AFTER_EITHER] = "either", [AFTER_A_WIN] = "won", [AFTER_A_LOSS] = "lost"};

static const Key ROWS[] = {
    FORMAT_KEY("campaign", CAMPAIGN_FORMAT),
    {"name", KEY_AT(Campaign, name), VALUE_TEXT, .free_text = true, .section = "campaign",
     .help = "What the menus call it. Its folder's name unless set."},
    {"author", KEY_AT(Campaign, author), VALUE_TEXT, .free_text = true, .section = "campaign",
     .help = "Who made it. Its screen says so."},
    {"briefing", KEY_AT(Campaign, briefing), PARAGRAPHS, .section = "campaign",
     .help = "A paragraph that stands above the chapters. The menus show the first."},
    {"ending", KEY_AT(Campaign, ending), PARAGRAPHS, .section = "campaign",
     .help = "A paragraph that takes the briefing's place once no chapter is left open."},
    {"roster", KEY_AT(Campaign, roster_size), VALUE_INT, .least = 1, .most = MAX_LINEUP,
     .fallback = "7", .section = "campaign",
     .help = "How many of its officers serve at one time. The next joins when one is lost."},
    {"takes", KEY_AT(Campaign, takes), VALUE_INT, .least = 1, .most = MAX_LINEUP - 1,
     .fallback = "4", .section = "campaign", .help = "How many of them may go on one call."},

    {"map", KEY_AT(Chapter, map_path), VALUE_CUSTOM, .read = read_map, .required = true,
     .form = "a path, or the name of a shipped map", .section = "chapter",
     .help = "What is played. A file must lie in the campaign's folder, or below it."},
    {"title", KEY_AT(Chapter, title), VALUE_TEXT, .free_text = true, .section = "chapter",
     .help = "What players see it called. Its map's `name` unless set."},
    {"after", offsetof(Chapter, afters), .type = VALUE_CUSTOM, .read = read_after, .repeats = true,
     .form = "chapters", .section = "chapter",
     .help = "It opens once any one of these is won. If repeated, each line must be met. With "
             "none, it is open from the start."},
    {"if", offsetof(Chapter, tests), FLAG_TESTS, .section = "chapter",
     .help = "It is open only while all of these hold."},
    {"until", KEY_AT(Chapter, until), VALUE_CUSTOM, .read = read_chapters, .form = "chapters",
     .section = "chapter",
     .help = "It closes unplayed once any one of these has been played, as a trail goes cold."},
    {"briefing", KEY_AT(Chapter, briefing), PARAGRAPHS, .section = "chapter",
     .help = "A paragraph that players read once it is open. The first of its map's unless set."},
    {"ending", KEY_AT(Chapter, ending), PARAGRAPHS, .section = "chapter",
     .help = "Instead of the campaign's, if this is the last chapter to be won."},

    {"after", KEY_AT(Passage, after), VALUE_CUSTOM, .read = read_chapters, .required = true,
     .form = "chapters", .section = "passage",
     .help = "It is told while one of these is the latest to have been played."},
    {"result", KEY_AT(Passage, result), KEY_WORDS(RESULT_WORDS), .fallback = "either",
     .section = "passage",
     .help = "How that chapter must have ended. Only a career goes on after a loss."},
    {"if", offsetof(Passage, tests), FLAG_TESTS, .section = "passage",
     .help = "It is told only if all of these hold."},
    {"text", KEY_AT(Passage, text), PARAGRAPHS, .required = true, .section = "passage",
     .help = "A paragraph of it."},
    {"by", KEY_AT(Passage, speaker), VALUE_CUSTOM, .read = read_speaker, .form = "an officer",
     .section = "passage",
     .help = "He says it in the station, as one line, unless he has worse on his mind. Otherwise "
             "it stands on the campaign's screen."},

    {"title", KEY_AT(OfficerDef, title), VALUE_CHARS, .free_text = true, .section = "officer",
     .help = "What the radio calls him. His name unless set."},
    {"about", KEY_AT(OfficerDef, about), VALUE_TEXT, .free_text = true, .section = "officer",
     .help = "Who he is, for the squad's screen."},
    {"traits", KEY_AT(OfficerDef, traits), VALUE_CUSTOM, .read = read_traits, .form = "traits",
     .section = "officer", .help = "What sets him apart."},
    {"experience", KEY_AT(OfficerDef, experience), VALUE_INT, .most = 1000, .fallback = "0",
     .section = "officer", .help = "What he starts with. A call brings 2 or more."},
    {"says", LINES(MOOD_CALM),
     .help = "What he says in the station. He takes each key's lines in turn."},
    {"says_strained", LINES(MOOD_STRAINED), .help = "Instead, when he needs a rest."},
    {"says_shaken", LINES(MOOD_SHAKEN),
     .help =
         "Instead, after a call of his that was lost, or on which he killed or an innocent died."},
    {"says_hurt", LINES(MOOD_HURT), .help = "Instead, while he is off with a wound."},
    {"says_mourning", LINES(MOOD_MOURNING),
     .help = "Instead, when an officer has just been lost, for whom `" LOST_OFFICER_PLACEHOLDER
             "` stands."},

    {"title", KEY_AT(TraitDef, title), VALUE_TEXT, .free_text = true, .section = "trait",
     .help = "What players see it called. Its name unless set."},
    {"description", KEY_AT(TraitDef, description), VALUE_TEXT, .free_text = true,
     .section = "trait", .help = "What it means, in a sentence."},
    {"fixture", KEY_AT(TraitDef, fixture), VALUE_TEXT, .section = "trait",
     .help = "The whole squad has it once the player has used this fixture of the station."},
    {"aim", PERCENT_BETTER(aptitude.aim),
     .help = "Percent more chance to hit. This and those below are worse when negative."},
    {"hands", PERCENT_BETTER(aptitude.hands),
     .help = "Percent less time for locks, cuffs, reloading and other slow work."},
    {"reflexes", PERCENT_BETTER(aptitude.reflexes), .help = "Percent less time to react."},
    {"armour", PERCENT_BETTER(aptitude.armour), .help = "Percent less damage from each wound."},
    {"tread", PERCENT_BETTER(aptitude.tread), .help = "Percent less far that his steps carry."},
    {"nerves", PERCENT_BETTER(nerves), .help = "Percent less stress from a call."},
    {"rest", PERCENT_BETTER(rest),
     .help = "Percent more stress that sleep and a call off take away."},
    {"learning", PERCENT_BETTER(learning), .help = "Percent more experience."},
};

const KeyTable CAMPAIGN_KEYS = KEY_TABLE(ROWS);

const SectionSpec CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_COUNT] = {
    {"campaign", &CAMPAIGN_KEYS, "The campaign as a whole.", .most = 1, .unnamed = true},
    {"chapter", &CAMPAIGN_KEYS, "One mission of it, and when that opens.", .most = MAX_CHAPTERS},
    {"passage", &CAMPAIGN_KEYS, "A piece of the story, told between chapters.",
     .most = MAX_PASSAGES},
    {"officer", &CAMPAIGN_KEYS, "One of the squad. With any, the campaign is a career.",
     .most = MAX_CAREER_OFFICERS},
    {"trait", &CAMPAIGN_KEYS, "Something that sets an officer apart.", .most = MAX_CAREER_TRAITS},
};
