#include "game/content/markup.h"
#include "game/base/text.h"
#include <string.h>

static void write_roff(Writer *page, const char *text)
{
    bool in_code = false;
    page_print(page, "\\&");
    for (; *text; text++)
        if (*text == '`')
            page_print(page, (in_code = !in_code) ? "\\fB" : "\\fR");
        else if (*text == '\\' || (*text == '-' && in_code))
            page_print(page, *text == '-' ? "\\-" : "\\e");
        else
            write_u8(page, (uint8_t)*text);
}

/* Its first word, less the ending that a plural has or changes. */
static void find_stem(const char *text, char *out, size_t size)
{
    text += strspn(text, "`[");
    text_copy_bytes(out, size, text, strcspn(text, " ]"));
    text_lower(out);
    size_t length = strlen(out);
    if (length > 3 && strcmp(out + length - 3, "ies") == 0)
        memcpy(out + length - 3, "y", 2);
    else if (length > 1 && out[length - 1] == 's')
        out[length - 1] = '\0';
}

static bool is_about(const char *heading, const char *topic)
{
    char one[64], other[64];
    find_stem(heading, one, sizeof one);
    find_stem(topic, other, sizeof other);
    return strcmp(one, other) == 0;
}

static bool is_left_out(const Markup *markup)
{
    return markup->topic && !markup->in_topic;
}

static void write_styled(const Markup *markup, const char *text)
{
    if (markup->style == MARKUP_MANUAL) {
        write_roff(markup->page, text);
        return;
    }
    for (; *text; text++)
        if (*text != '`' || markup->style == MARKUP_MARKDOWN)
            write_u8(markup->page, (uint8_t)*text);
}

static void write_line(const Markup *markup, const char *lead, const char *text)
{
    page_print(markup->page, "%s", lead);
    write_styled(markup, text);
    write_u8(markup->page, '\n');
}

void markup_heading(Markup *markup, int level, const char *text)
{
    static const char *const LEADS[][2] = {[MARKUP_MARKDOWN] = {"\n## ", "\n### "},
                                           [MARKUP_MANUAL] = {".SH\n", ".SS\n"},
                                           [MARKUP_PLAIN] = {"\n", "\n"}};
    markup->in_topic = markup->topic && level == 2 && is_about(text, markup->topic);
    if (!is_left_out(markup))
        write_line(markup, LEADS[markup->style][level - 1], text);
}

void markup_paragraph(Markup *markup, const char *text)
{
    if (!is_left_out(markup))
        write_line(markup, markup->style == MARKUP_MANUAL ? ".PP\n" : "\n", text);
}

void markup_table(Markup *markup, const char *const *titles, int count)
{
    if (markup->style == MARKUP_MANUAL || is_left_out(markup))
        return;
    write_u8(markup->page, '\n');
    if (markup->style == MARKUP_PLAIN)
        return;
    markup_row(markup, titles, count);
    for (int i = 0; i < count; i++)
        page_print(markup->page, "|---");
    page_print(markup->page, "|\n");
}

static void write_tagged_paragraph(const Markup *markup, const char *const *cells, int count)
{
    bool manual = markup->style == MARKUP_MANUAL;
    page_print(markup->page, manual ? ".TP\n" : "  ");
    for (int i = 0; i < count - 1; i++)
        if (cells[i][0]) {
            page_print(markup->page, "%s", i == 0 ? "" : i == 1 ? ": " : "; default ");
            write_styled(markup, cells[i]);
        }
    write_line(markup, manual ? "\n" : "\n      ", cells[count - 1]);
}

void markup_row(Markup *markup, const char *const *cells, int count)
{
    if (is_left_out(markup))
        return;
    if (markup->style != MARKUP_MARKDOWN) {
        write_tagged_paragraph(markup, cells, count);
        return;
    }
    for (int i = 0; i < count; i++) {
        page_print(markup->page, "| ");
        for (const char *c = cells[i]; *c; c++)
            page_print(markup->page, "%s%c", *c == '|' ? "\\" : "", *c);
        write_u8(markup->page, ' ');
    }
    page_print(markup->page, "|\n");
}
