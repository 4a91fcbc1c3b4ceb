#include "game/content/campaign/campaign.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/content/campaign/chapter_map.h"
#include "game/content/campaign/parts.h"
#include "game/content/folder.h"
#include "game/content/ini/decode.h"

const SectionSpec *campaign_spec_of(const Section *section)
{
    for (int i = 0; i < CAMPAIGN_SECTION_COUNT; i++)
        if (text_same_name(CAMPAIGN_SECTIONS[i].word, section->kind))
            return &CAMPAIGN_SECTIONS[i];
    return NULL;
}

/* False past the limit on its kind. */
static bool sort_section(const Reading *reading, Section *section)
{
    const SectionSpec *spec = campaign_spec_of(section);
    Value header = {.text = section->kind, .origin = section->origin, .reading = reading};
    if (!spec) {
        value_fail(&header,
                   "a campaign has no section '%.60s'; it has [campaign] and [chapter NAME], and "
                   "may have [passage NAME], [officer NAME] and [trait NAME]",
                   section->kind);
        return true;
    }
    SectionList *list = &((CampaignDraft *)reading->context)->sections[spec - CAMPAIGN_SECTIONS];
    if (spec->unnamed && section->name[0])
        value_fail(&header, "[%s] takes no name; set its key 'name'", spec->word);
    else if (spec->unnamed)
        return true;
    else if (!section->name[0])
        value_fail(&header, "this section needs a name, as in [%s one]", spec->word);
    else if (!plot_flag_is_well_formed(section->name))
        value_fail(&header,
                   "%s %s needs a name of up to %d bytes with no punctuation, as in [%s one]",
                   spec->word[0] == 'o' ? "an" : "a", spec->word, FLAG_SIZE - 1, spec->word);
    else if (list->count == spec->most)
        return value_fail(&header, "there are more %ss than the limit of %d", spec->word,
                          spec->most);
    else
        list->all[list->count++] = section;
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

static void load_chapter(const Reading *reading, Section *section, void *record)
{
    Chapter *chapter = record;
    *chapter = (Chapter){.name = reading_keep(reading, section->name),
                         .title = "",
                         .tests.all = arena_alloc(reading->kept, 0, sizeof(FlagTest)),
                         .origin = reading_keep_origin(reading, section->origin)};
    if (keys_read(reading, &CAMPAIGN_KEYS, section, chapter) && chapter->map_path)
        borrow_from_map(reading, chapter);
}

static void load_passage(const Reading *reading, Section *section, void *record)
{
    Passage *passage = record;
    *passage =
        (Passage){.speaker = NO_INDEX, .origin = reading_keep_origin(reading, section->origin)};
    if (keys_read(reading, &CAMPAIGN_KEYS, section, passage) && passage->speaker != NO_INDEX &&
        passage->text.count > 0 &&
        (passage->text.count > 1 || strlen(passage->text.texts[0]) >= OFFICER_LINE_SIZE))
        diagnostics_error(reading->problems, section->origin,
                          "what an officer says is one 'text', of up to %d bytes",
                          OFFICER_LINE_SIZE - 1);
}

static void load_officer(const Reading *reading, Section *section, void *record)
{
    OfficerDef *officer = record;
    *officer = (OfficerDef){.name = reading_keep(reading, section->name), .about = ""};
    keys_read(reading, &CAMPAIGN_KEYS, section, officer);
    if (!officer->title[0])
        text_copy(officer->title, sizeof officer->title, section->written);
    /* A debrief tells them apart by that. */
    const SectionList *all =
        &((CampaignDraft *)reading->context)->sections[CAMPAIGN_SECTION_OFFICER];
    for (int back = 1, i = 0; all->all[i] != section; i++, back++)
        if (strcmp(officer[-back].title, officer->title) == 0)
            diagnostics_error(reading->problems, section->origin, "two officers are called '%s'",
                              officer->title);
}

static void load_trait(const Reading *reading, Section *section, void *record)
{
    TraitDef *trait = record;
    *trait = (TraitDef){.name = reading_keep(reading, section->name),
                        .title = reading_keep(reading, section->written),
                        .description = "",
                        .fixture = "",
                        .origin = reading_keep_origin(reading, section->origin)};
    keys_read(reading, &CAMPAIGN_KEYS, section, trait);
}

/* An array with a record of that size for each section of the kind. */
static const void *load_all(const Reading *reading, int kind, size_t size, int *count,
                            void (*load)(const Reading *reading, Section *section, void *record))
{
    const SectionList *list = &((CampaignDraft *)reading->context)->sections[kind];
    char *records = arena_alloc(reading->kept, (size_t)list->count, size);
    for (int i = 0; i < list->count; i++)
        load(reading, list->all[i], records + (size_t)i * size);
    *count = list->count;
    return records;
}

static void read_document(const Reading *reading, const Document *document, Campaign *campaign)
{
    const CampaignDraft *draft = reading->context;
    Origin file = {.file = draft->request->path};
    Section *head = document_find(document, CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_HEAD].word, "");
    /* Of a file from a newer game nothing else is reported, since its keys are no mistakes. */
    const Entry *format = section_entry(head, CAMPAIGN_KEYS.rows[0].key);
    if (format &&
        !keys_read_value(&CAMPAIGN_KEYS.rows[0], value_of_entry(reading, format, false), campaign))
        return;
    for (int i = 0; i < document->count; i++)
        if (!sort_section(reading, document->sections[i]))
            return;
    keys_read(reading, &CAMPAIGN_KEYS,
              head ? head
                   : &(Section){.kind = CAMPAIGN_SECTIONS[CAMPAIGN_SECTION_HEAD].word, .name = ""},
              campaign);
    campaign->chapters = load_all(reading, CAMPAIGN_SECTION_CHAPTER, sizeof(Chapter),
                                  &campaign->chapter_count, load_chapter);
    campaign->passages = load_all(reading, CAMPAIGN_SECTION_PASSAGE, sizeof(Passage),
                                  &campaign->passage_count, load_passage);
    campaign->officers = load_all(reading, CAMPAIGN_SECTION_OFFICER, sizeof(OfficerDef),
                                  &campaign->officer_count, load_officer);
    campaign->traits = load_all(reading, CAMPAIGN_SECTION_TRAIT, sizeof(TraitDef),
                                &campaign->trait_count, load_trait);
    if (campaign->chapter_count == 0)
        diagnostics_error(reading->problems, file, "a campaign needs at least one [chapter NAME]");
    const Entry *squad_key = section_entry(head, "roster") ? section_entry(head, "roster")
                                                           : section_entry(head, "takes");
    if (squad_key && !campaign_is_career(campaign))
        diagnostics_error(reading->problems, squad_key->origin,
                          "'%s' does nothing with no [officer NAME]", squad_key->key);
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
