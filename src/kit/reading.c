/* Reading attributes and charts into the rules. */
#include "kit/reading.h"

int load_named(Loader *loader, const Node *node, const char *attribute, const Domain *domain)
{
    return load_value(loader, node, attribute, (Type)NAMED(domain));
}

int load_named_or(Loader *loader, const Node *node, const char *attribute, const Domain *domain,
                  int fallback)
{
    return load_value_or(loader, node, attribute, (Type)NAMED(domain), fallback);
}

int load_number_or(Loader *loader, const Node *node, const char *attribute, int least, int most,
                   int fallback)
{
    return load_value_or(loader, node, attribute, (Type)NUMBER(least, most), fallback);
}

bool load_flag(Loader *loader, const Node *node, const char *attribute)
{
    return load_value_or(loader, node, attribute, (Type)FLAG, false);
}

static Shape shape_of(Loader *loader, const Domain *rows, const Figure *headings, bool dashes)
{
    int count = 0;

    while (headings[count].name)
        count++;

    const char **words = load_alloc(loader, count + 1, sizeof *words);
    Type *types = load_alloc(loader, count, sizeof *types);
    Domain *columns = load_alloc(loader, 1, sizeof *columns);

    for (int column = 0; column < count; column++) {
        words[column] = headings[column].name;
        types[column] = headings[column].type;
    }
    *columns = (Domain){.name = "column", .words = words};
    return (Shape){
        .rows = NAMED(rows), .columns = NAMED(columns), .cells_by_column = types, .dashes = dashes};
}

void load_chart(Loader *loader, const char *id, const Domain *rows, const Figure *headings,
                void *array, size_t stride, bool dashes)
{
    const Table *table = load_table(loader, NULL, id, shape_of(loader, rows, headings, dashes));

    for (int row = 0; row < domain_count(load_world(loader), rows); row++) {
        char *record = (char *)array + (size_t)row * stride;

        for (int column = 0; headings[column].name; column++)
            *(int *)(record + headings[column].offset) =
                max_int(table_cell(table, row, column), headings[column].type.min);
    }
}
