#include "game/content/campaign/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/campaign/chapter_map.h"
#include "game/content/campaign/parts.h"
#include "game/content/folder.h"
#include "game/content/ini/decode.h"
#include "game/content/load/gates.h"

/* A Reading's context. */
typedef struct {
    const CampaignRequest *request;
    Section *chapters[MAX_CHAPTERS];
    int chapter_count;
} CampaignDraft;

static bool read_paragraph(const Value *value, void *member)
{
    Paragraphs *list = member;
    const char **text =
        value_next_repeat(value, &list->texts, &list->count, sizeof *text, MAX_PARAGRAPHS);
    if (!text)
        return false;
    if (strlen(value->text) > MAX_PARAGRAPH_BYTES)
        return value_fail(value, "this paragraph is longer than the limit of %d bytes",
                          MAX_PARAGRAPH_BYTES);
    *text = reading_keep(value->reading, value->text);
    return true;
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

static bool add_chapter_named(const Value *name, ChapterSet *set)
{
    const CampaignDraft *draft = name->reading->context;
    Suggestion suggestion = {.word = name->text};
    for (int i = 0; i < draft->chapter_count; i++)
        if (value_is(name, draft->chapters[i]->name)) {
            *set |= chapter_bit(i);
            return true;
        }
    for (int i = 0; i < draft->chapter_count && reading_wants_suggestions(name->reading); i++)
        suggestion_offer(&suggestion, draft->chapters[i]->name);
    return value_fail_unknown(name, "chapter", &suggestion);
}

static bool read_after(const Value *value, void *member)
{
    Chapter *chapter = value->record;
    Prerequisite *after =
        value_next_repeat(value, member, &chapter->after_count, sizeof *after, MAX_CHAPTER_TERMS);
    if (!after || value_list_room(value) == 0)
        return false;
    after->origin = reading_keep_origin(value->reading, value->origin);
    for (Value rest = *value, name; value_next_item(&rest, &name);)
        if (!add_chapter_named(&name, &after->any_of))
            return false;
    return after->any_of != 0 ||
           value_fail(value, "expected a chapter; with no 'after' it is open from the start");
}

static bool read_if(const Value *value, void *member)
{
    Chapter *chapter = value->record;
    FlagTest *test =
        value_next_repeat(value, member, &chapter->test_count, sizeof *test, MAX_CHAPTER_TERMS);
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

    {"map", KEY_AT(Chapter, map_path), VALUE_CUSTOM, .read = read_map, .required = true,
     .form = "a path, or the name of a shipped map", .section = "chapter",
     .help = "What is played. A file must lie in the campaign's folder, or below it."},
    {"title", KEY_AT(Chapter, title), VALUE_TEXT, .free_text = true, .section = "chapter",
     .help = "What players see it called. Its map's `name` unless set."},
    {"after", offsetof(Chapter, afters), .type = VALUE_CUSTOM, .read = read_after, .repeats = true,
     .form = "chapters", .section = "chapter",
     .help = "It opens once any one of these is won. If repeated, each line must be met. With "
             "none, it is open from the start."},
    {"if", offsetof(Chapter, tests), .type = VALUE_CUSTOM, .read = read_if, .repeats = true,
     .form = "`remembered FLAG` or `not remembered FLAG`", .section = "chapter",
     .help = "It is open only while all of these hold."},
    {"briefing", KEY_AT(Chapter, briefing), PARAGRAPHS, .section = "chapter",
     .help = "A paragraph that players read once it is open. The first of its map's unless set."},
    {"ending", KEY_AT(Chapter, ending), PARAGRAPHS, .section = "chapter",
     .help = "Instead of the campaign's, if this is the last chapter to be won."},
};

const KeyTable CAMPAIGN_KEYS = KEY_TABLE(ROWS);

const SectionSpec CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_COUNT] = {
    {"campaign", &CAMPAIGN_KEYS, "The campaign as a whole.", .most = 1, .unnamed = true},
    {"chapter", &CAMPAIGN_KEYS, "One mission of it, and when that opens.", .most = MAX_CHAPTERS},
};

const SectionSpec *campaign_spec_of(const Section *section)
{
    for (int i = 0; i < CAMPAIGN_SECTION_COUNT; i++)
        if (text_same_name(CAMPAIGN_SECTIONS[i].word, section->kind))
            return &CAMPAIGN_SECTIONS[i];
    return NULL;
}

/* False past the limit on chapters. */
static bool sort_section(const Reading *reading, Section *section)
{
    CampaignDraft *draft = reading->context;
    const SectionSpec *spec = campaign_spec_of(section);
    Value header = {.text = section->kind, .origin = section->origin, .reading = reading};
    if (!spec)
        value_fail(&header,
                   "a campaign has no section '%.60s'; it has [campaign] and [chapter "
                   "NAME]",
                   section->kind);
    else if (spec->unnamed && section->name[0])
        value_fail(&header, "[%s] takes no name; set its key 'name'", spec->word);
    else if (spec->unnamed)
        return true;
    else if (!plot_flag_is_well_formed(section->name))
        value_fail(&header,
                   "a chapter needs a name of up to %d bytes with no punctuation, as in "
                   "[chapter one]",
                   FLAG_SIZE - 1);
    else if (draft->chapter_count == spec->most)
        return value_fail(&header, "there are more chapters than the limit of %d", spec->most);
    else
        draft->chapters[draft->chapter_count++] = section;
    return true;
}

static void borrow_from_map(const Reading *reading, Chapter *chapter)
{
    CatalogueEntry map = {0};
    snprintf(map.path, sizeof map.path, "%s", chapter->map_path);
    path_map_id(map.path, map.id, sizeof map.id);
    catalogue_describe(&map);
    if (!chapter->title[0])
        chapter->title = reading_keep(reading, map.name);
    if (chapter->briefing.count > 0 || !map.summary[0])
        return;
    const char **summary = arena_alloc(reading->kept, 1, sizeof *summary);
    *summary = reading_keep(reading, map.summary);
    chapter->briefing = (Paragraphs){.texts = summary, .count = 1};
}

static Chapter load_chapter(const Reading *reading, Section *section)
{
    Chapter chapter = {.name = reading_keep(reading, section->name),
                       .title = "",
                       .tests = arena_alloc(reading->kept, 0, sizeof(FlagTest)),
                       .origin = reading_keep_origin(reading, section->origin)};
    if (keys_read(reading, &CAMPAIGN_KEYS, section, &chapter) && chapter.map_path)
        borrow_from_map(reading, &chapter);
    return chapter;
}

static void read_document(const Reading *reading, const Document *document, Campaign *campaign)
{
    const CampaignDraft *draft = reading->context;
    Origin file = {.file = draft->request->path};
    Section *head = document_find(document, CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_HEAD].word, "");
    /* Of a file from a newer game nothing else is reported, since its keys are no mistakes. */
    const Entry *format = section_entry(head, ROWS[0].key);
    if (format && !keys_read_value(&ROWS[0], value_of_entry(reading, format, false), campaign))
        return;
    for (int i = 0; i < document->count; i++)
        if (!sort_section(reading, document->sections[i]))
            return;
    if (head)
        keys_read(reading, &CAMPAIGN_KEYS, head, campaign);
    if (draft->chapter_count == 0)
        diagnostics_error(reading->problems, file, "a campaign needs at least one [chapter NAME]");
    Chapter *chapters = arena_alloc(reading->kept, (size_t)draft->chapter_count, sizeof *chapters);
    for (int i = 0; i < draft->chapter_count; i++)
        chapters[i] = load_chapter(reading, draft->chapters[i]);
    campaign->chapters = chapters;
    campaign->chapter_count = draft->chapter_count;
}

static void read_file(const CampaignRequest *request, Campaign *campaign, Diagnostics *problems)
{
    Arena scratch = {0};
    CampaignDraft draft = {.request = request};
    Reading reading = {
        .problems = problems, .scratch = &scratch, .kept = &campaign->arena, .context = &draft};
    Document document = {.arena = &scratch, .problems = problems};
    Failure why;
    const char *text = request->text ? request->text : decode_file(request->path, &scratch, &why);
    if (text) {
        document_parse(&document, request->path, text);
        read_document(&reading, &document, campaign);
    } else {
        diagnostics_error(problems, (Origin){.file = request->path}, "%s", why.text);
    }
    arena_free(&scratch);
}

Campaign *campaign_load(const CampaignRequest *request, Diagnostics *problems)
{
    int errors_before = problems->errors;
    Campaign *campaign = memory_alloc(1, sizeof *campaign);
    CatalogueEntry entry = catalogue_campaign_at(request->paths, request->path);
    campaign->path = arena_text(&campaign->arena, request->path, strlen(request->path));
    campaign->name = campaign->author = "";
    read_file(request, campaign, problems);
    text_copy(campaign->id, sizeof campaign->id, entry.id);
    if (!campaign->name[0])
        campaign->name = arena_text(&campaign->arena, entry.name, strlen(entry.name));
    if (problems->errors == errors_before)
        campaign_refuse_cycles(campaign, problems);
    if (problems->errors == errors_before && request->check)
        campaign_check_with_maps(campaign, request->paths, problems);
    if (problems->errors == errors_before)
        return campaign;
    campaign_free(campaign);
    return NULL;
}

void campaign_free(Campaign *campaign)
{
    if (campaign)
        arena_free(&campaign->arena);
    free(campaign);
}

int campaign_find_chapter(const Campaign *campaign, const char *name)
{
    for (int i = 0; i < campaign->chapter_count; i++)
        if (text_same_name(campaign->chapters[i].name, name))
            return i;
    return NO_INDEX;
}

bool chapter_follows(const Chapter *chapter, ChapterSet won)
{
    for (int i = 0; i < chapter->after_count; i++)
        if (!(chapter->afters[i].any_of & won))
            return false;
    return true;
}
