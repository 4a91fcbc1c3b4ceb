#include "game/content/markup.h"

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

static void write_roff_line(Writer *page, const char *request, const char *text)
{
    page_print(page, "%s\n", request);
    write_roff(page, text);
    write_u8(page, '\n');
}

void markup_heading(Markup *markup, int level, const char *text)
{
    if (markup->manual)
        write_roff_line(markup->page, level == 1 ? ".SH" : ".SS", text);
    else
        page_print(markup->page, "\n%s %s\n", level == 1 ? "##" : "###", text);
}

void markup_paragraph(Markup *markup, const char *text)
{
    if (markup->manual)
        write_roff_line(markup->page, ".PP", text);
    else
        page_print(markup->page, "\n%s\n", text);
}

void markup_table(Markup *markup, const char *const *titles, int count)
{
    if (markup->manual)
        return;
    write_u8(markup->page, '\n');
    markup_row(markup, titles, count);
    for (int i = 0; i < count; i++)
        page_print(markup->page, "|---");
    page_print(markup->page, "|\n");
}

static void write_tagged_paragraph(Writer *page, const char *const *cells, int count)
{
    page_print(page, ".TP\n");
    for (int i = 0; i < count - 1; i++)
        if (cells[i][0]) {
            page_print(page, "%s", i == 0 ? "" : i == 1 ? ": " : "; default ");
            write_roff(page, cells[i]);
        }
    write_roff_line(page, "", cells[count - 1]);
}

void markup_row(Markup *markup, const char *const *cells, int count)
{
    if (markup->manual) {
        write_tagged_paragraph(markup->page, cells, count);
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
