/* Fills a view's lists from their columns. */
#include "kit/lists.h"

#include "core/model/field.h"

#include <glib.h>
#include <string.h>

void cell_id(const Row *row, Line *cell)
{
    line_add(cell, "%s", domain_id(row->at->world, row->domain, row->member));
}

void cell_title(const Row *row, Line *cell)
{
    line_add(cell, "%s", domain_title(row->at, row->domain, row->member));
}

static void cell_field(const Row *row, const char *field, Line *cell)
{
    const World *world = row->at->world;
    int group = (int)strcspn(field, ".");
    g_autofree char *path = g_strdup_printf(
        "%.*s.%s%s", group, field, domain_id(world, row->domain, row->member), field + group);
    const Slot *slot = slot_find(world, path);

    g_return_if_fail(slot != NULL);
    value_show(row->at, &slot->field->type, slot_get(row->at->state, slot), cell);
}

List list_start(View *view, const Position *at, int viewer, const Domain *domain,
                const Column *columns, const char *id, int side, const char *title)
{
    Line headings = {0};

    for (const Column *column = columns; column->heading; column++)
        line_join(&headings, "|", "%s", column->heading);
    view_list(view, id, side, title, headings.text);
    return (List){view, columns, {at, viewer, domain, NONE}};
}

void list_add(const List *list, int member)
{
    g_autoptr(GString) cells = g_string_new(NULL);
    Row row = list->row;

    row.member = member;
    for (const Column *column = list->columns; column->heading; column++) {
        Line cell = {0};

        if (column->fill)
            column->fill(&row, &cell);
        else
            cell_field(&row, column->field, &cell);
        if (column > list->columns)
            g_string_append_c(cells, '\t');
        g_string_append(cells, cell.text);
    }
    view_row(list->view, "%s", cells->str);
}

Line line_of(const char *format, ...)
{
    Line line = {0};
    va_list args;

    va_start(args, format);
    line_add_list(&line, format, args);
    va_end(args);
    return line;
}

Line line_of_value(const Position *at, Type type, int value)
{
    Line line = {0};

    value_show(at, &type, value, &line);
    return line;
}

void line_join(Line *line, const char *separator, const char *format, ...)
{
    va_list args;

    if (line && line->length > 0)
        line_add(line, "%s", separator);
    va_start(args, format);
    line_add_list(line, format, args);
    va_end(args);
}

void note_if(Line *notes, bool holds, const char *note)
{
    if (holds)
        line_join(notes, ", ", "%s", note);
}
