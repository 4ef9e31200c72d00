/* The tables of a player aid: charts, figures, cards, spaces and forces. */
#include "paper/aid_parts.h"

#include "core/model/heading.h"
#include "core/script/compiler.h"
#include "game/record/json.h"
#include "paper/sheet.h"

#include <limits.h>
#include <string.h>

void aid_add(Aid *aid, const char *markup, ...)
{
    va_list arguments;

    va_start(arguments, markup);

    g_autofree char *escaped = g_markup_vprintf_escaped(markup, arguments);
    g_autoptr(GString) text = g_string_new(escaped);

    va_end(arguments);
    g_string_replace(text, "&#x1;", "<var>", 0); /* PROSE_NAME_START and PROSE_NAME_END */
    g_string_replace(text, "&#x2;", "</var>", 0);
    g_string_append(aid->page, text->str);
}

char *aid_title(const Node *node)
{
    GString *title = g_string_new(node_attribute(node, "title"));

    if (title->len == 0)
        prose_words(title,
                    node_attribute_or(node, "name", node_attribute_or(node, "id", node->name)));
    *title->str = g_ascii_toupper(*title->str);
    return g_string_free(title, FALSE);
}

static const char *source_words(const Node *node)
{
    const char *source =
        node_attribute_or(node, "source", node_attribute_or_blank(node->document->root, "source"));

    return strcmp(source, "own") == 0 ? "your own" : source;
}

/* Only the forms that no printed chart has are reworded. */
static void add_heading(Aid *aid, const char *scope, const char *heading)
{
    Range range;

    aid_add(aid, "<th scope=\"%s\">", scope);
    if (!strstr(heading, "..") || !range_read(heading, &range))
        aid_add(aid, "%s", heading);
    else if (range.low == INT_MIN)
        aid_add(aid, "%d or less", range.high);
    else if (range.high == INT_MAX)
        aid_add(aid, "%d or more", range.low);
    else
        aid_add(aid, "%d to %d", range.low, range.high);
    aid_add(aid, "</th>");
}

static void open_block(Aid *aid, const Node *node)
{
    g_autofree char *title = aid_title(node);
    const Node *about = node_child(node, "about");

    aid_add(aid, "<section class=\"block\">\n<h3>%s <small>%s</small>", title,
            node_attribute_or_blank(node, "rule"));
    if (*source_words(node))
        aid_add(aid, " <small>%s values</small>", source_words(node));
    aid_add(aid, "</h3>\n");
    if (about)
        aid_add(aid, "<p>%s</p>\n", about->text);
}

void aid_add_chart(Aid *aid, const Node *table)
{
    g_autoptr(GArray) sheet = sheet_of_table(table, true, NULL);
    const char *by = node_attribute(node_child(table, "columns"), "by");
    const Node *row = node_child(node_child(table, "rows"), "row");
    bool starred = false;

    if (!sheet) /* no lookup reads it, or it would not have loaded */
        return;
    open_block(aid, table);
    aid_add(aid, "<table class=\"grid\">\n<thead>\n");
    if (by && sheet_width(sheet) > 2)
        aid_add(aid, "<tr><td></td><th colspan=\"%u\">%s</th></tr>\n", sheet_width(sheet) - 1, by);
    aid_add(aid, "<tr>");
    for (guint column = 0; column < sheet_width(sheet); column++)
        add_heading(aid, "col", sheet_cell(sheet, 0, column));
    aid_add(aid, "</tr>\n</thead>\n");
    for (guint line = 1; line < sheet->len; line++, row = node_sibling(row)) {
        aid_add(aid, "<tr>");
        add_heading(aid, "row", sheet_cell(sheet, line, 0));
        for (guint column = 1; column < sheet_width(sheet); column++) {
            aid_add(aid, "<td>%s</td>", sheet_cell(sheet, line, column));
            starred |= g_str_has_suffix(sheet_cell(sheet, line, column), "*");
        }
        if (node_attribute(row, "source"))
            aid_add(aid, "<td><small>%s</small></td>", source_words(row));
        aid_add(aid, "</tr>\n");
    }
    aid_add(aid, "</table>\n");
    if (starred && strcmp(source_words(table), "house") == 0)
        aid_add(aid, "<p><small>* Stated in the published description.</small></p>\n");
    aid_add(aid, "</section>\n");
}

void aid_add_figures(Aid *aid, const Node *sheet)
{
    aid_add(aid, "<table>\n<thead><tr><th>Figure</th><th>Is</th><th>Means</th><th>Rule</th>"
                 "<th>Source</th></tr></thead>\n");
    EACH_CHILD (figure, sheet, "figure") {
        g_autofree char *title = aid_title(figure);

        aid_add(aid,
                "<tr><th scope=\"row\">%s</th><td>%s</td><td>%s</td><td>%s</td><td>%s</td></tr>\n",
                title, node_attribute(figure, "value"), figure->text,
                node_attribute_or_blank(figure, "rule"), source_words(figure));
    }
    aid_add(aid, "</table>\n");
}

/* Every attribute that any of the elements has, but for those that only serve the drawing. */
static GPtrArray *columns_of(const Node *parent, const char *name, bool *worded)
{
    GPtrArray *columns = g_ptr_array_new();

    EACH_CHILD (node, parent, name) {
        *worded |= *node->text || node->child;
        for (const char *const *pair = node->attributes; *pair; pair += 2)
            if (!script_listed("at style symbol label one show", *pair) &&
                !g_ptr_array_find_with_equal_func(columns, *pair, g_str_equal, NULL))
                g_ptr_array_add(columns, (gpointer)(uintptr_t)*pair);
    }
    return columns;
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the XML, which is limited. */

void aid_add_records(Aid *aid, const Node *parent, const char *name)
{
    bool worded = false, cards = script_listed("card chit", name);
    g_autoptr(GPtrArray) columns = columns_of(parent, name, &worded);

    if (!node_child(parent, name))
        return;
    aid_add(aid, "<table>\n<thead><tr>");
    for (guint i = 0; i < columns->len; i++) {
        g_autoptr(GString) heading = g_string_new(NULL);

        prose_words(heading, strcmp(columns->pdata[i], "name") ? columns->pdata[i] : name);
        aid_add(aid, "<th>%s</th>", heading->str);
    }
    aid_add(aid, worded ? "<th></th></tr></thead>\n" : "</tr></thead>\n");
    EACH_CHILD (node, parent, name) {
        aid_add(aid, "<tr>");
        for (guint i = 0; i < columns->len; i++)
            aid_add(aid, "<td>%s</td>",
                    node_attribute_or(node, columns->pdata[i],
                                      strcmp(columns->pdata[i], "copies") == 0 ? "1" : ""));
        if (worded) {
            g_autofree char *text = cards ? aid_sentence(aid, node, "[{}]") : g_strdup(node->text);

            aid_add(aid, "<td>%s", text);
            (cards ? aid_add_steps : aid_add_all_records)(aid, node);
            aid_add(aid, "</td>");
        }
        aid_add(aid, "</tr>\n");
    }
    aid_add(aid, "</table>\n");
}

void aid_add_all_records(Aid *aid, const Node *parent)
{
    for (const Node *node = parent->child; node; node = node->next) {
        if (node != node_child(parent, node->name) || strcmp(node->name, "about") == 0)
            continue;
        if (parent == parent->document->root) {
            g_autofree char *title = g_strdup(node->name);

            *title = g_ascii_toupper(*title);
            aid_add(aid, "<h3>%s</h3>\n", title);
        }
        aid_add_records(aid, parent, node->name);
    }
}

/* NOLINTEND(misc-no-recursion) */

static void add_cell(Aid *aid, const char *tag, const json_t *cell)
{
    if (json_is_number(cell))
        aid_add(aid, "<%s>%.10g</%s>", tag, json_number_value(cell), tag);
    else
        aid_add(aid, "<%s>%s</%s>", tag, json_is_string(cell) ? json_string_value(cell) : "", tag);
}

void aid_add_lists(Aid *aid, const json_t *view)
{
    EACH (list, view, "lists") {
        if (json_array_size(json_object_get(list, "rows")) == 0)
            continue;
        aid_add(aid, "<h3>%s <small>%s</small></h3>\n<table>\n<thead><tr>",
                member_text(list, "title"), member_text(list, "side"));
        EACH (column, list, "columns")
            add_cell(aid, "th", column);
        aid_add(aid, "</tr></thead>\n");
        EACH (row, list, "rows") {
            aid_add(aid, "<tr>");
            EACH_ITEM (cell, row)
                add_cell(aid, "td", cell);
            aid_add(aid, "</tr>\n");
        }
        aid_add(aid, "</table>\n");
    }
}
